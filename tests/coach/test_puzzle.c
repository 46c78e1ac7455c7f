#include "support/check.h"

#include <inttypes.h>
#include <stdlib.h>

#include "coach/puzzle_set.h"
#include "coach/threats.h"
#include "core/judge.h"
#include "train/prospect.h"

static const solver_request limits = {.nodes = 100000};

static solver *prover;
static puzzle_set built_in;

static puzzle puzzle_from(gmk_rule rule, gmk_color color, const char *diagram)
{
    gmk_game *game = game_from_diagram(15, rule, diagram, color);
    puzzle_set set = {0};
    puzzle p;
    assert_ok(puzzle_set_add_problem(&set, prover, game, &limits));
    assert_true(puzzle_read_row(set.entries[0].row, &p));
    puzzle_set_free(&set);
    gmk_game_free(game);
    return p;
}

static puzzle built_in_at(int index)
{
    puzzle p;
    assert_true(puzzle_read_row(built_in.entries[index].row, &p));
    return p;
}

static puzzle_result try_move(puzzle_attempt *attempt, const char *name)
{
    puzzle_result result;
    assert_ok(puzzle_try(attempt, prover, point_named(name), NULL, &result));
    return result;
}

TEST(there_are_fifteen_hundred_of_every_kind_and_rule_easiest_first)
{
    int kinds[PUZZLE_KINDS] = {0}, rules[GMK_RENJU + 1] = {0}, long_wins = 0;
    assert_true(built_in.count >= 1500);
    for (int i = 0; i < built_in.count; i++) {
        const puzzle_entry *entry = &built_in.entries[i];
        assert_true(i == 0 || entry->rating >= entry[-1].rating);
        assert_int_equal(puzzle_set_find(&built_in, entry->id), i);
        kinds[entry->kind]++;
        rules[entry->rule]++;
        long_wins += !puzzle_is_defence(entry->kind) && entry->moves >= 10;
    }
    for (int kind = 0; kind < PUZZLE_KINDS; kind++)
        assert_true(kinds[kind] >= 50);
    assert_true(kinds[PUZZLE_PREVENTION] + kinds[PUZZLE_COUNTER] + kinds[PUZZLE_HOLD] >= 400);
    assert_true(rules[GMK_FREESTYLE] >= 400 && rules[GMK_STANDARD] >= 400);
    assert_true(rules[GMK_RENJU] >= 400 && long_wins >= 50);
    assert_true(built_in.entries[0].rule == GMK_FREESTYLE && built_in.entries[0].moves == 2);
}

TEST(each_row_can_be_played_and_its_labels_are_true)
{
    for (int i = 0; i < built_in.count; i++) {
        puzzle p = built_in_at(i);
        board b = p.start;
        gmk_color color = p.to_move;
        for (int ply = 0; ply < p.solution.length; ply++, color = color_other(color)) {
            assert_int_not_equal(judge_board(&b).verdict, LINE_WINS);
            board_set(&b, p.solution.moves[ply], color);
        }
        assert_int_equal(judge_board(&b).verdict == LINE_WINS, p.kind < PUZZLE_TRAP);
        assert_true(p.kind != PUZZLE_TRAP || (b.rule == GMK_RENJU && p.to_move == GMK_WHITE));
        buffer row = {0};
        puzzle_label(&p);
        puzzle_write_row(&p, &row);
        buffer_add_char(&row, '\n');
        assert_memory_equal(row.data, built_in.entries[i].row, row.length);
        buffer_free(&row);
    }
}

static bool wins(const board *b, gmk_color color, int moves)
{
    const solver_request request = {.seek = SOLVER_SEEK_WIN, .max_moves = moves, .nodes = 20000000};
    solver_answer win;
    solver_solve(prover, b, color, &request, &win);
    return win.outcome == SOLVER_WIN;
}

static bool is_only_defence(const board *b, gmk_color color, gmk_point move, uint64_t hold_nodes)
{
    board after = threats_board_after(b, color, move);
    solver_answer answer;
    solver_solve(prover, &after, color_other(color),
                 &(solver_request){.seek = SOLVER_SEEK_WIN, .nodes = hold_nodes}, &answer);
    bool proved = answer.outcome != SOLVER_WIN;
    for (int i = 0; i < b->size * b->size && proved; i++) {
        const gmk_point at = board_point(b, i);
        if (point_equal(at, move) || judge_legal(b, at, color) != GMK_OK)
            continue;
        after = threats_board_after(b, color, at);
        proved = wins(&after, color_other(color), 0);
    }
    return proved;
}

static bool is_proved(const puzzle *p, uint64_t hold_nodes)
{
    const gmk_color opponent = color_other(p->to_move);
    board b = p->start;
    if (!puzzle_is_defence(p->kind)) {
        const solver_request request = {
            .seek = SOLVER_SEEK_LOSS, .max_moves = p->moves - 1, .nodes = 20000000};
        const board after = threats_board_after(&b, p->to_move, p->solution.moves[0]);
        solver_answer answer;
        solver_solve(prover, &after, opponent, &request, &answer);
        return answer.outcome == SOLVER_LOSS &&
               (p->moves > 5 || !wins(&b, p->to_move, p->moves - 1));
    }
    for (int ply = 0; ply < p->solution.length; ply++) {
        const gmk_point at = p->solution.moves[ply];
        if (ply % 2 == 0 && !is_only_defence(&b, p->to_move, at, hold_nodes))
            return false;
        board_set(&b, at, ply % 2 == 0 ? p->to_move : opponent);
    }
    return true;
}

/* The miner proved them all, and PUZZLE_STRIDE=1 does so again. */
TEST(a_sample_is_proved_afresh)
{
    const char *wanted = getenv("PUZZLE_STRIDE");
    const int stride = wanted ? max_int((int)strtol(wanted, NULL, 10), 1) : 37;
    for (int i = 0; i < built_in.count; i += stride) {
        const puzzle p = built_in_at(i);
        if (!is_proved(&p, wanted ? PROSPECT_HOLD_NODES : 20000))
            fail_msg("%016" PRIx64 " is not proved", puzzle_id(&p));
    }
}

TEST(following_the_solution_solves_each_in_time)
{
    for (int i = 0; i < built_in.count; i++) {
        const puzzle p = built_in_at(i);
        puzzle_attempt attempt;
        puzzle_result result;
        puzzle_start(&p, &attempt);
        do {
            result = try_move(&attempt, POINT_NAME(attempt.solution.moves[0]));
            assert_int_equal(result.verdict, attempt.solved ? PUZZLE_SOLVED : PUZZLE_GOES_ON);
            assert_true(attempt.solved || attempt.defends ||
                        attempt.played + attempt.moves_left <= p.moves);
        } while (!attempt.solved);
        assert_int_equal(point_is_pass(result.reply), p.kind != PUZZLE_TRAP);
    }
}

TEST(a_row_keeps_any_position_and_a_damaged_one_is_refused)
{
    static const char row[] = "1 500 renju 9 finish ~2 -a9-b9-c9e1 d9e2e9";
    static const char *const damaged[] = {"",
                                          "1 500 chess 15 fork 3 h8 i9",
                                          "1 500 renju 99 fork 3 h8 i9",
                                          "1 500 renju 15 pin 3 h8 i9",
                                          "1 500 renju 15 fork 0 h8 i9",
                                          "1 500 renju 15 fork 3 h8h8 i9",
                                          "1 500 renju 15 fork 3 h8 h8",
                                          "1 500 renju 15 fork 3 h8",
                                          "1 500 renju 15 fork 3 z8 i9",
                                          "1 500 renju 15 fork 3 h i9",
                                          "1 500 renju 15 fork 3 h99999999999 i9",
                                          "1 500 renju 15 fork 3 h8\ni9"};
    puzzle p, again;
    for (int i = 0; i < COUNT_OF(damaged); i++)
        assert_false(puzzle_read_row(damaged[i], &p));
    assert_true(puzzle_read_row(row, &p));
    assert_true(p.to_move == GMK_WHITE && p.start.stones == 4 && !p.exact);
    buffer text = {0};
    puzzle_write_row(&p, &text);
    assert_true(puzzle_read_row(text.data, &again));
    assert_true(puzzle_id(&again) == puzzle_id(&p));
    assert_point(again.last, "e1");
    buffer_free(&text);
}

TEST(only_the_defence_is_accepted_and_a_wrong_one_gets_its_refutation)
{
    puzzle p;
    assert_true(puzzle_read_row("1 900 freestyle 15 defence 4 g5f7d6g7g6g8h7i8h9h8 f8", &p));
    puzzle_attempt attempt;
    puzzle_start(&p, &attempt);
    const puzzle_result result = try_move(&attempt, "j8");
    assert_true(result.verdict == PUZZLE_REFUTED && result.refutation.moves == 4);
    assert_int_equal(try_move(&attempt, "f8").verdict, PUZZLE_SOLVED);
}

static const char both_have_threes[] = ". . O O O . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . . . . . . . . ./"
                                       ". . X X X . . . . ./"
                                       ". . . . . . . . . ./"
                                       "O X X X . . . . . .";

TEST(any_winning_move_is_accepted_and_no_other)
{
    const puzzle p = puzzle_from(GMK_FREESTYLE, GMK_BLACK, both_have_threes);
    assert_true(p.moves == 2 && p.exact);
    puzzle_attempt attempt;
    puzzle_start(&p, &attempt);
    assert_int_equal(try_move(&attempt, "o15").verdict, PUZZLE_REFUTED);
    assert_int_equal(attempt.played, 0);
    puzzle_result result;
    assert_int_equal(puzzle_try(&attempt, prover, point_named("c3"), NULL, &result),
                     GMK_ERR_OCCUPIED);

    attempt.strict = true;
    assert_int_equal(try_move(&attempt, "e1").verdict, PUZZLE_TOO_SLOW);
    attempt.strict = false;

    /* A needless four only delays the win. */
    result = try_move(&attempt, "e1");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 2);
    assert_int_equal(result.pace, PACE_SLOWER);
    assert_point(result.reply, "f1");
    result = try_move(&attempt, "b3");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 1);
    assert_int_equal(result.pace, PACE_KEPT);
    assert_int_equal(try_move(&attempt, result.reply.x == 0 ? "f3" : "a3").verdict, PUZZLE_SOLVED);
}

TEST(the_defence_is_the_longest)
{
    const puzzle p = puzzle_from(GMK_FREESTYLE, GMK_BLACK,
                                 ". . . . . X . . . . . . . . ./"
                                 ". . . . . X . . . . . . . . ./"
                                 ". . . X X . . . . . . . . . ./"
                                 ". . . . . . . . . . . . . . ./"
                                 ". . . . . . . . . . . . . . ./"
                                 ". . . . . . . . . . . . O O O");
    puzzle_attempt attempt;
    puzzle_start(&p, &attempt);
    const puzzle_result result = try_move(&attempt, "f4");
    assert_true(result.verdict == PUZZLE_GOES_ON && attempt.moves_left == 3);
    assert_int_equal(result.reply.y, 0);
}

TEST(a_missed_win_and_an_allowed_one_become_puzzles)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8 h9 i8 g7 j8 a1 k8 l8 a15 g8");
    review r;
    puzzle_set black = {0}, white = {0};
    puzzle p;
    assert_ok(review_begin(game, &r));
    assert_ok(review_run(&r, &(review_request){.nodes = 200000}));
    assert_ok(puzzle_set_add_mistakes(&black, &r, GMK_BLACK));
    assert_ok(puzzle_set_add_mistakes(&white, &r, GMK_WHITE));
    assert_true(black.count == 1 && puzzle_read_row(black.entries[0].row, &p));
    assert_true(p.to_move == GMK_BLACK && p.moves == 1 && p.start.stones == 8);
    assert_point(p.solution.moves[0], "g8");
    assert_point(p.last, "l8");
    assert_true(white.count == 1 && puzzle_read_row(white.entries[0].row, &p));
    assert_true(p.to_move == GMK_WHITE && p.kind == PUZZLE_BLOCK && p.start.stones == 5);
    puzzle_set_free(&black);
    puzzle_set_free(&white);
    review_free(&r);
    gmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_fifteen_hundred_of_every_kind_and_rule_easiest_first),
        cmocka_unit_test(each_row_can_be_played_and_its_labels_are_true),
        cmocka_unit_test(a_sample_is_proved_afresh),
        cmocka_unit_test(following_the_solution_solves_each_in_time),
        cmocka_unit_test(a_row_keeps_any_position_and_a_damaged_one_is_refused),
        cmocka_unit_test(only_the_defence_is_accepted_and_a_wrong_one_gets_its_refutation),
        cmocka_unit_test(any_winning_move_is_accepted_and_no_other),
        cmocka_unit_test(the_defence_is_the_longest),
        cmocka_unit_test(a_missed_win_and_an_allowed_one_become_puzzles),
    };
    if (solver_new(0, &prover) != GMK_OK || puzzle_set_built_in(&built_in) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_set_free(&built_in);
    solver_free(prover);
    return failed;
}
