#include "engine/proofs.h"

#include <pthread.h>

#include "base/util.h"

static solver *prover;

static solver_answer solve(const board *b, gmk_color to_move, solver_request request)
{
    solver_answer answer;
    solver_solve(prover, b, to_move, &request, &answer);
    return answer;
}

/* ---- Exhaustive search, by the plain judge alone. ---- */

static bool loses_within(board *b, gmk_color color, int moves);

static bool wins_within(board *b, gmk_color color, int moves)
{
    const int points = b->size * b->size;
    for (int i = 0; i < points; i++) {
        if (board_is_free(b, board_point(b, i)) && makes_five(b, board_point(b, i), color))
            return true;
    }
    bool wins = false;
    for (int i = 0; i < points && moves > 1 && !wins; i++) {
        const gmk_point at = board_point(b, i);
        if (judge_legal(b, at, color) != GMK_OK)
            continue;
        board_set(b, at, color);
        wins = loses_within(b, color_other(color), moves - 1);
        board_set(b, at, GMK_EMPTY);
    }
    return wins;
}

/* A pass counts as a defence under every rule: a win that needs the loser to harm himself, for want
 * of any other move, is not one that the solver looks for. */
static bool loses_within(board *b, gmk_color color, int moves)
{
    bool loses = wins_within(b, color_other(color), moves);
    for (int i = 0; i < b->size * b->size && loses; i++) {
        const gmk_point at = board_point(b, i);
        if (judge_legal(b, at, color) != GMK_OK)
            continue;
        if (makes_five(b, at, color))
            return false;
        board_set(b, at, color);
        loses = wins_within(b, color_other(color), moves);
        board_set(b, at, GMK_EMPTY);
    }
    return loses;
}

TEST(small_boards_agree_with_exhaustive_search)
{
    rng random = {1};
    int wins = 0, losses = 0, neither = 0;
    for (int round = 0; round < rounds(150); round++) {
        const int size = 5 + round / 5 % 3, moves = size == 7 ? 3 : 4;
        const int stones = size * size - 9 - 5 * (size - 5);
        board b =
            crowded_board(size, every_rule[round % 5], stones, 2 + rng_below(&random, 5), &random);
        const gmk_color color = (gmk_color)rng_below(&random, 2);
        const solver_answer answer =
            solve(&b, color, (solver_request){.max_moves = moves, .shortest = true});
        assert_true(answer.complete);
        if (answer.outcome == SOLVER_UNKNOWN) {
            assert_false(wins_within(&b, color, moves) || loses_within(&b, color, moves));
            neither++;
            continue;
        }
        bool (*const holds)(board *, gmk_color, int) =
            answer.outcome == SOLVER_WIN ? wins_within : loses_within;
        assert_true(holds(&b, color, answer.moves));
        assert_false(answer.moves > 1 && holds(&b, color, answer.moves - 1));
        assert_line_holds(&b, color, &answer);
        wins += answer.outcome == SOLVER_WIN;
        losses += answer.outcome == SOLVER_LOSS;
    }
    assert_true(wins >= 15 && losses >= 3 && neither >= 15);
}

/* ---- Larger boards, where most defences are ruled out by zones and never tried. ---- */

/* Tries every move of the loser, then follows the win after one of the hardest. */
static int check_every_defence(board b, gmk_color loser, int moves, rng *random)
{
    const gmk_color winner = color_other(loser);
    const solver_request request = {.seek = SOLVER_SEEK_WIN, .max_moves = moves, .nodes = 200000};
    solver_answer hardest = {0};
    board chosen = b;
    int checked = 0, best = 0;
    for (int i = 0; i < b.size * b.size; i++) {
        const gmk_point at = board_point(&b, i);
        if (judge_legal(&b, at, loser) != GMK_OK)
            continue;
        assert_false(makes_five(&b, at, loser));
        const board next = after(&b, at, loser);
        const solver_answer win = solve(&next, winner, request);
        assert_true(win.outcome == SOLVER_WIN || !win.complete);
        if (win.outcome != SOLVER_WIN)
            continue;
        assert_line_holds(&next, winner, &win);
        checked++;
        const int rank = win.moves * 100 + rng_below(random, 150);
        if (rank > best) {
            best = rank;
            hardest = win;
            chosen = next;
        }
    }
    if (hardest.moves > 1)
        checked += check_every_defence(after(&chosen, hardest.line[0], winner), loser,
                                       hardest.moves - 1, random);
    return checked;
}

TEST(a_proof_holds_against_the_moves_it_never_tried)
{
    rng random = {2};
    int checked = 0, quiet = 0;
    for (int round = 0; round < rounds(60); round++) {
        const gmk_rule rule = round % 8 < 5 ? every_rule[round % 8] : GMK_RENJU;
        const int size = 8 + rng_below(&random, 3);
        const board b = crowded_board(size, rule, 14 + rng_below(&random, 30),
                                      3 + rng_below(&random, 3), &random);
        const gmk_color color = (gmk_color)rng_below(&random, 2);
        const solver_answer answer = solve(&b, color, (solver_request){.nodes = 10000});
        if (answer.outcome == SOLVER_UNKNOWN)
            continue;
        assert_line_holds(&b, color, &answer);
        quiet += answer.means > SOLVER_FOURS;
        if (answer.outcome == SOLVER_LOSS)
            checked += check_every_defence(b, color, answer.moves, &random);
        else
            checked += check_every_defence(after(&b, answer.line[0], color), color_other(color),
                                           answer.moves - 1, &random);
    }
    assert_true(checked > 2000 && quiet >= 5);
}

/* ---- Positions, each for one rule of the game. ---- */

static solver_answer solve_diagram(gmk_rule rule, gmk_color color, solver_means means,
                                   const char *diagram)
{
    const board b = board_from_diagram(15, rule, diagram);
    const solver_answer answer =
        solve(&b, color, (solver_request){.means = means, .shortest = true, .max_moves = 4});
    assert_true(answer.complete);
    if (answer.outcome != SOLVER_UNKNOWN)
        assert_line_holds(&b, color, &answer);
    return answer;
}

static const char two_twos[] = ". . . . . . ./"
                               ". . . . . X ./"
                               ". . . . . X ./"
                               ". . . X X . ./"
                               ". . . . . . ./"
                               ". . . . . . ./"
                               ". . . . . . .";

TEST(a_double_three_wins_by_threats_and_not_by_fours)
{
    assert_int_equal(solve_diagram(GMK_FREESTYLE, GMK_BLACK, SOLVER_FOURS, two_twos).outcome,
                     SOLVER_UNKNOWN);
    const solver_answer win = solve_diagram(GMK_FREESTYLE, GMK_BLACK, SOLVER_THREATS, two_twos);
    assert_true(win.outcome == SOLVER_WIN && win.means == SOLVER_THREATS && win.moves == 3);
    assert_point(win.line[0], "f4");
}

TEST(black_may_not_win_by_a_double_three_under_renju)
{
    const solver_answer answer = solve_diagram(GMK_RENJU, GMK_BLACK, SOLVER_QUIET, two_twos);
    assert_true(answer.outcome == SOLVER_UNKNOWN || answer.moves > 3);
}

TEST(white_wins_by_a_four_whose_block_is_forbidden)
{
    const char *diagram = ". . . . . . ./"
                          ". . . . . X ./"
                          ". . . . . X ./"
                          ". . . X X . ./"
                          ". . . . O . ./"
                          ". . . O . . ./"
                          ". . O . . . .";
    const solver_answer win = solve_diagram(GMK_RENJU, GMK_WHITE, SOLVER_FOURS, diagram);
    assert_true(win.outcome == SOLVER_WIN && win.by_foul && win.moves == 2 && win.length == 1);
    assert_point(win.line[0], "g5");
    assert_point(win.foul, "f4");
    assert_int_not_equal(solve_diagram(GMK_FREESTYLE, GMK_WHITE, SOLVER_FOURS, diagram).outcome,
                         SOLVER_WIN);
}

TEST(closing_the_far_end_stops_a_five_under_caro)
{
    const char *diagram = "O . X X X X . O";
    assert_int_equal(solve_diagram(GMK_STANDARD, GMK_WHITE, SOLVER_FOURS, diagram).outcome,
                     SOLVER_LOSS);
    assert_int_equal(solve_diagram(GMK_CARO, GMK_WHITE, SOLVER_FOURS, diagram).outcome,
                     SOLVER_UNKNOWN);
}

TEST(a_second_pass_saves_a_lost_game)
{
    const board b = board_from_diagram(15, GMK_RENJU, ". O O O O .");
    assert_int_equal(solve(&b, GMK_BLACK, (solver_request){0}).outcome, SOLVER_LOSS);
    assert_int_equal(solve(&b, GMK_BLACK, (solver_request){.after_pass = true}).outcome,
                     SOLVER_UNKNOWN);
}

TEST(wins_are_found_in_the_far_corner_of_every_size)
{
    for (int size = 7; size <= GMK_MAX_SIZE; size++) {
        board b;
        board_init(&b, size, GMK_FREESTYLE);
        for (int steps = 1; steps <= 2; steps++) {
            board_set(&b, (gmk_point){size - 3 - steps, size - 3}, GMK_WHITE);
            board_set(&b, (gmk_point){size - 3, size - 3 - steps}, GMK_WHITE);
        }
        const solver_answer win = solve(&b, GMK_WHITE, (solver_request){.shortest = true});
        assert_true(win.outcome == SOLVER_WIN && win.moves == 3);
        assert_line_holds(&b, GMK_WHITE, &win);
    }
}

TEST(a_limit_or_a_stop_gives_unknown)
{
    const board b = board_from_diagram(15, GMK_FREESTYLE, "X O");
    const atomic_bool stop = true;
    const solver_request requests[] = {{.nodes = 5000}, {.time_ms = 5}, {.stop = &stop}};
    const solver_limit limits[] = {SOLVER_OUT_OF_NODES, SOLVER_OUT_OF_TIME, SOLVER_STOPPED};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        const solver_answer answer = solve(&b, GMK_BLACK, requests[i]);
        assert_true(answer.outcome == SOLVER_UNKNOWN && !answer.complete && answer.length == 0);
        assert_int_equal(answer.limit, limits[i]);
    }
}

TEST(a_search_that_outgrows_its_memory_goes_on)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 a1 i9 a15");
    const solver_request request = {.seek = SOLVER_SEEK_WIN, .shortest = true, .nodes = 300000};
    solver *small;
    solver_answer answer;
    assert_ok(solver_new(1, &small));
    solver_solve(small, game_board(game), GMK_BLACK, &request, &answer);
    assert_true(answer.outcome == SOLVER_WIN && answer.nodes >= request.nodes);
    assert_line_holds(game_board(game), GMK_BLACK, &answer);
    solver_free(small);
    gmk_game_free(game);
}

TEST(a_small_limit_on_nodes_is_kept)
{
    const board b = board_from_diagram(15, GMK_FREESTYLE, "X O");
    assert_in_range(solve(&b, GMK_BLACK, (solver_request){.nodes = 500}).nodes, 500, 750);
}

TEST(a_kept_proof_serves_the_position_before_it_and_no_other_rule)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 a1 i9 a15");
    const board *before = game_board(game);
    solver_request request = {.seek = SOLVER_SEEK_WIN};
    const solver_answer fresh = solve(before, GMK_BLACK, request);
    board b = after(before, fresh.line[0], GMK_BLACK);
    assert_int_equal(solve(&b, GMK_WHITE, (solver_request){.seek = SOLVER_SEEK_LOSS}).outcome,
                     SOLVER_LOSS);
    request.keep = true;
    const solver_answer kept = solve(before, GMK_BLACK, request);
    assert_true(kept.outcome == SOLVER_WIN && kept.nodes * 4 < fresh.nodes);
    assert_line_holds(before, GMK_BLACK, &kept);

    request = (solver_request){.max_moves = 3, .keep = true};
    b = board_from_diagram(15, GMK_FREESTYLE, two_twos);
    assert_int_equal(solve(&b, GMK_BLACK, request).outcome, SOLVER_WIN);
    b.rule = GMK_RENJU;
    assert_int_equal(solve(&b, GMK_BLACK, request).outcome, SOLVER_UNKNOWN);
    gmk_game_free(game);
}

TEST(any_defence_to_a_proof_is_refuted_in_time)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 a1 i9 a15 j8 o1");
    const solver_answer proof = solve(game_board(game), GMK_BLACK, (solver_request){0});
    const board b = after(game_board(game), proof.line[0], GMK_BLACK);
    const solver_request request = {.means = proof.means, .max_moves = proof.moves - 1};
    solver_answer answer;
    for (int i = -1; i < b.size * b.size; i++) {
        const gmk_point at = i < 0 ? POINT_PASS : board_point(&b, i);
        const gmk_status status = solver_refute(prover, &b, GMK_WHITE, at, &request, &answer);
        assert_int_equal(status, i < 0 || board_is_free(&b, at) ? GMK_OK : GMK_ERR_OCCUPIED);
        if (status != GMK_OK)
            continue;
        const board next = after(&b, at, GMK_WHITE);
        assert_true(answer.outcome == SOLVER_WIN && answer.moves < proof.moves);
        assert_line_holds(&next, GMK_BLACK, &answer);
    }
    gmk_game_free(game);
}

TEST(a_true_defence_is_not_refuted)
{
    const board b = board_from_diagram(15, GMK_FREESTYLE, "O O O O . / X X X X .");
    const solver_request request = {.means = SOLVER_FOURS};
    solver_answer answer;
    assert_ok(solver_refute(prover, &b, GMK_WHITE, point_named("e1"), &request, &answer));
    assert_true(answer.outcome == SOLVER_UNKNOWN && answer.complete);
    assert_int_equal(solver_refute(prover, &b, GMK_WHITE, point_named("e2"), &request, &answer),
                     GMK_ERR_GAME_OVER);
}

/* The shortest win here takes 49 fours and the five. */
static const char long_chain[] = "........XX............/"
                                 "........O..XX.....X.../"
                                 "..X..........X..O....X/"
                                 "..X...X.O.X....OXXXOX./"
                                 ".....X.OX........O.O../"
                                 ".......O.X....O.O...../"
                                 "..X...X.X...X..X.X.OXX/"
                                 ".........O.O...O..X..O/"
                                 "..X.........X......X../"
                                 ".................X.XO./"
                                 "........X.....XX.....O/"
                                 ".........XX.O....OX..X/"
                                 "..........O....X....../"
                                 "........O....X.O....OX/"
                                 "..XX.....X..X.X...X.X./"
                                 ".....X.....O....O.O.XO/"
                                 "........O....OX.OX..../"
                                 "......X..........OX.../"
                                 ".............X......../"
                                 ".....X..X..X.X...X..../"
                                 "..........O.X........./"
                                 ".....XX.......X.......";

static void *solve_long_chain(void *answers)
{
    const board b = board_from_diagram(22, GMK_FREESTYLE, long_chain);
    const solver_request requests[] = {{.means = SOLVER_FOURS},
                                       {.means = SOLVER_FOURS, .shortest = true}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        solver_solve(prover, &b, GMK_BLACK, &requests[i], (solver_answer *)answers + i);
    return NULL;
}

TEST(a_long_win_by_fours_is_found_on_a_small_stack)
{
    solver_answer answers[2];
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 128 << 10), 0);
    assert_int_equal(pthread_create(&thread, &attributes, solve_long_chain, answers), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    const board b = board_from_diagram(22, GMK_FREESTYLE, long_chain);
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_true(answers[i].outcome == SOLVER_WIN && answers[i].complete);
        assert_line_holds(&b, GMK_BLACK, &answers[i]);
    }
    assert_int_equal(answers[1].moves, 50);
}

/* Sparse boards where Black has many fours, and the first look for a win by them gives up. */
TEST(very_many_fours_are_gone_through_to_the_end)
{
    rng random = {6};
    const solver_request request = {
        .means = SOLVER_FOURS, .seek = SOLVER_SEEK_WIN, .nodes = 100000};
    int hard = 0;
    for (int round = 0; round < rounds(12); round++) {
        board b;
        board_init(&b, 15, round % 2 ? GMK_RENJU : GMK_FREESTYLE);
        solver_answer answer = {.complete = true};
        for (int tries = 0; tries < 400 && answer.nodes < 5000; tries++) {
            const gmk_point at = board_point(&b, rng_below(&random, b.size * b.size));
            const board next = after(&b, at, rng_below(&random, 4) ? GMK_BLACK : GMK_WHITE);
            if (!board_is_free(&b, at) || judge_board(&next).verdict == LINE_WINS)
                continue;
            answer = solve(&next, GMK_BLACK, request);
            if (answer.outcome == SOLVER_WIN)
                assert_line_holds(&next, GMK_BLACK, &answer);
            else
                b = next;
        }
        assert_true(answer.complete);
        hard += answer.nodes >= 5000;
    }
    assert_true(hard >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_exhaustive_search),
        cmocka_unit_test(a_proof_holds_against_the_moves_it_never_tried),
        cmocka_unit_test(a_double_three_wins_by_threats_and_not_by_fours),
        cmocka_unit_test(black_may_not_win_by_a_double_three_under_renju),
        cmocka_unit_test(white_wins_by_a_four_whose_block_is_forbidden),
        cmocka_unit_test(closing_the_far_end_stops_a_five_under_caro),
        cmocka_unit_test(a_second_pass_saves_a_lost_game),
        cmocka_unit_test(wins_are_found_in_the_far_corner_of_every_size),
        cmocka_unit_test(a_limit_or_a_stop_gives_unknown),
        cmocka_unit_test(a_search_that_outgrows_its_memory_goes_on),
        cmocka_unit_test(a_long_win_by_fours_is_found_on_a_small_stack),
        cmocka_unit_test(very_many_fours_are_gone_through_to_the_end),
        cmocka_unit_test(a_small_limit_on_nodes_is_kept),
        cmocka_unit_test(a_kept_proof_serves_the_position_before_it_and_no_other_rule),
        cmocka_unit_test(any_defence_to_a_proof_is_refuted_in_time),
        cmocka_unit_test(a_true_defence_is_not_refuted),
    };
    if (solver_new(0, &prover) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    solver_free(prover);
    return failed;
}
