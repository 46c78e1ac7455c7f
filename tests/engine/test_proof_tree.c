/* Whole proofs, written as SGF, read back, and replayed by the plain judge alone. */
#include "engine/proofs.h"

#include <string.h>

#include "record/record.h"
#include "text/proof_tree.h"

static solver *prover;
static rng random_moves = {5};
static int unlisted_tried;

static const node *child_at(const node *n, gmk_point at)
{
    const node *child = n->first_child;
    while (child && !point_equal(node_point(child), at))
        child = child->next_sibling;
    return child;
}

static int list_fives(const board *b, gmk_color color, gmk_point *fives)
{
    int count = 0;
    for (int i = 0; i < b->size * b->size; i++) {
        if (board_is_free(b, board_point(b, i)) && makes_five(b, board_point(b, i), color))
            fives[count++] = board_point(b, i);
    }
    return count;
}

/* Plays the winner's move from the tree, and then every legal move of the loser. One that is not in
 * the tree must leave a five, or lose as the pass does; `strays` of those are on the board already,
 * and further ones are only sampled. */
static void assert_wins(const board *start, const node *n, gmk_color winner, int moves, int strays)
{
    const gmk_color loser = color_other(winner);
    const node *move = n->first_child;
    assert_true(move && !move->next_sibling && move->color == winner && moves >= 1);
    assert_ok(judge_legal(start, node_point(move), winner));
    if (makes_five(start, node_point(move), winner)) {
        assert_null(move->first_child);
        return;
    }
    const board b = after(start, node_point(move), winner);
    gmk_point fives[BOARD_MAX_POINTS];
    assert_int_equal(list_fives(&b, loser, fives), 0);
    const int five_count = list_fives(&b, winner, fives);
    const node *pass = child_at(move, POINT_PASS);
    assert_true(moves >= 2 && (five_count > 0 || pass));
    if (pass)
        assert_wins(&b, pass, winner, moves - 1, strays);
    for (int i = 0; i < b.size * b.size; i++) {
        const gmk_point at = board_point(&b, i);
        if (judge_legal(&b, at, loser) != GMK_OK)
            continue;
        const board next = after(&b, at, loser);
        bool leaves_five = false;
        for (int k = 0; k < five_count && !leaves_five; k++)
            leaves_five = board_is_free(&next, fives[k]) && makes_five(&next, fives[k], winner);
        const node *listed = child_at(move, at);
        if (listed && !(strays && leaves_five)) {
            assert_wins(&next, listed, winner, moves - 1, strays);
        } else if (!leaves_five) {
            assert_non_null(pass);
            if (strays == 0 || rng_below(&random_moves, 40) == 0) {
                assert_wins(&next, pass, winner, moves - 1, strays + 1);
                unlisted_tried++;
            }
        }
    }
}

static gmk_game *game_of(const board *b, gmk_color to_move)
{
    gmk_game *game = game_from_moves(b->size, b->rule, "");
    for (int i = 0; i < b->size * b->size; i++) {
        if (!board_is_free(b, board_point(b, i)))
            assert_ok(game_set_stone(game, board_point(b, i), board_at(b, board_point(b, i))));
    }
    assert_ok(game_settle(game, to_move));
    return game;
}

static void assert_tree_holds(const board *b, const proof_tree *tree, const solver_answer *answer)
{
    gmk_game *game = game_of(b, tree->winner);
    assert_ok(proof_tree_add(game, tree, PROOF_TREE_FULL_SIZE));
    assert_int_equal(game_node_count(game), 1 + (size_t)tree->places[tree->root].size);
    buffer sgf = {0};
    record read;
    assert_ok(record_write(game, GMK_FORMAT_SGF, &sgf));
    assert_ok(record_read(sgf.data, sgf.length, &(record_options){0}, &read));
    assert_wins(b, game_root(read.game), tree->winner, answer->moves, 0);
    record_free(&read);
    buffer_free(&sgf);
    gmk_game_free(game);
}

TEST(every_defence_is_in_the_tree_or_loses_as_its_pass_does)
{
    rng random = {4};
    proof_tree tree = {0};
    int by_means[SOLVER_QUIET + 1] = {0};
    for (int round = 0; round < rounds(120); round++) {
        const gmk_rule rule = round % 8 < 5 ? every_rule[round % 8] : GMK_RENJU;
        const board b = crowded_board(8 + round % 3, rule, 10 + rng_below(&random, 25),
                                      3 + rng_below(&random, 3), &random);
        const solver_request request = {
            .seek = SOLVER_SEEK_WIN, .shortest = round % 3 == 0, .nodes = 20000};
        solver_answer answer;
        const solver_limit limit =
            tree_solve(prover, &b, (gmk_color)rng_below(&random, 2), &request, &answer, &tree);
        assert_true(limit == SOLVER_NO_LIMIT || limit == SOLVER_OUT_OF_NODES);
        if (tree.place_count > 0 && tree.places[tree.root].size < 1500) {
            assert_tree_holds(&b, &tree, &answer);
            by_means[answer.means]++;
        }
    }
    assert_true(by_means[SOLVER_FOURS] >= 10 && by_means[SOLVER_THREATS] >= 10);
    assert_in_range(unlisted_tried, 2000, INT32_MAX);
    tree_free(&tree);
}

/* White is lost, and has two threes to put that off with, in either order. */
static const char lost[] = "X O O O . . . . . . . X ./"
                           ". . . . . . . . . . . X ./"
                           ". . . . . . . . . X X X ./"
                           ". . . . . . . . . . . . ./"
                           ". . . . . . . . . . . . ./"
                           ". . . . . . . . . . . . ./"
                           "X O O O . . . . . . . . .";

TEST(a_loss_starts_with_the_defences_and_follows_the_answers_line)
{
    gmk_game *game = game_from_diagram(15, GMK_FREESTYLE, lost, GMK_WHITE);
    proof_tree tree = {0};
    solver_answer answer;
    tree_solve(prover, game_board(game), GMK_WHITE, &(solver_request){0}, &answer, &tree);
    assert_int_equal(answer.outcome, SOLVER_LOSS);
    assert_ok(proof_tree_add(game, &tree, PROOF_TREE_FULL_SIZE));
    const size_t count = game_node_count(game);
    assert_ok(proof_tree_add(game, &tree, PROOF_TREE_FULL_SIZE));
    assert_int_equal(game_node_count(game), count);
    assert_non_null(strstr(node_comment(child_at(game_root(game), POINT_PASS)), "every move"));
    for (int i = 0; i < answer.length; i++) {
        assert_true(game_forward(game));
        assert_true(point_equal(node_point(game_current(game)), answer.line[i]));
    }
    assert_int_equal(gmk_game_result(game), GMK_BLACK_WINS);
    gmk_game_free(game);

    /* Folded, each line ends in the five or says where it goes on. */
    game = game_from_diagram(15, GMK_FREESTYLE, lost, GMK_WHITE);
    assert_ok(proof_tree_add(game, &tree, 0));
    assert_true(game_node_count(game) < count);
    for (const node *n = game_root(game); n; n = node_walk(n)) {
        if (!n->first_child && n->result != GMK_BLACK_WINS)
            assert_non_null(strstr(node_comment(n), "This is the position after"));
    }
    gmk_game_free(game);
    tree_free(&tree);
}

TEST(a_tree_that_is_cut_short_is_no_tree)
{
    const board b = board_from_diagram(15, GMK_FREESTYLE, ". . X X X . .");
    const atomic_bool stop = true;
    proof_tree tree = {0};
    solver_answer answer;
    const solver_request request = {.stop = &stop};
    assert_int_equal(tree_solve(prover, &b, GMK_BLACK, &request, &answer, &tree), SOLVER_STOPPED);
    assert_true(answer.outcome == SOLVER_WIN && tree.place_count == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_defence_is_in_the_tree_or_loses_as_its_pass_does),
        cmocka_unit_test(a_loss_starts_with_the_defences_and_follows_the_answers_line),
        cmocka_unit_test(a_tree_that_is_cut_short_is_no_tree),
    };
    if (solver_new(0, &prover) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    solver_free(prover);
    return failed;
}
