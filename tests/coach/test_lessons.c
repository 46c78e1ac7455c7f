/* Every exercise of every lesson, against the solver and the judge. */
#include "support/check.h"

#include <stdlib.h>

#include "base/words.h"
#include "core/judge.h"
#include "text/lessons.h"

enum { PROOF_NODES = 2000000, HOLD_NODES = 200000 };

static solver *prover;

static bool is_listed(const puzzle_line *points, gmk_point at)
{
    for (int i = 0; i < points->length; i++) {
        if (point_equal(points->moves[i], at))
            return true;
    }
    return false;
}

static solver_answer solve(const board *b, gmk_color to_move, solver_request request)
{
    solver_answer answer;
    solver_solve(prover, b, to_move, &request, &answer);
    return answer;
}

static bool makes(const board *b, gmk_color color, gmk_point at, threat_gain shape)
{
    move_facts facts;
    threats_of_move(b, color, at, &facts);
    return facts.makes == shape;
}

static bool wins_in(const board *b, gmk_color color, gmk_point at, int moves)
{
    if (judge_point(b, at, color).verdict == LINE_WINS || moves == 1)
        return judge_point(b, at, color).verdict == LINE_WINS;
    const board after = threats_board_after(b, color, at);
    const solver_answer answer =
        solve(&after, color_other(color),
              (solver_request){.seek = SOLVER_SEEK_LOSS, .max_moves = moves - 1});
    return answer.outcome == SOLVER_LOSS;
}

/* A choice is plainly even or plainly not, and the solver finds no win in one that is. */
static bool is_even(const board *b, gmk_color color, gmk_point at)
{
    enum { EVEN = 250, UNEVEN = 400, NODES = 100000 };
    const board after = threats_board_after(b, color, at);
    int score;
    assert_ok(lesson_estimate(b, color, at, &score));
    assert_true(abs(score) < EVEN || abs(score) > UNEVEN);
    return abs(score) < EVEN &&
           solve(&after, color_other(color), (solver_request){.nodes = NODES}).outcome ==
               SOLVER_UNKNOWN;
}

static bool is_right(const lesson_step *step, const board *b, gmk_point at, bool listed)
{
    const gmk_color opponent = color_other(step->you);
    if (step->task == STEP_FOUL)
        return board_is_free(b, at) && judge_foul(b, at) != GMK_NO_FOUL;
    if (judge_legal(b, at, step->you) != GMK_OK || !lesson_allows(step, at))
        return false;
    if (step->task == STEP_EVEN)
        return is_even(b, step->you, at);
    if (step->task == STEP_WIN)
        return wins_in(b, step->you, at, step->moves);
    if (step->task != STEP_DEFEND)
        return makes(b, step->task == STEP_MAKE ? step->you : opponent, at, step->shape);
    const board after = threats_board_after(b, step->you, at);
    const solver_request request = {.seek = SOLVER_SEEK_WIN,
                                    .nodes = listed ? HOLD_NODES : PROOF_NODES};
    return solve(&after, opponent, request).outcome != SOLVER_WIN;
}

static void check_answers(const lesson *l, const lesson_step *step, const board *b)
{
    const puzzle_line answers = lesson_answers(step);
    gmk_color winner = GMK_EMPTY;
    if (step->task == STEP_CHOOSE) {
        const solver_answer answer = solve(b, step->you, (solver_request){.nodes = PROOF_NODES});
        assert_int_not_equal(answer.outcome, SOLVER_UNKNOWN);
        winner = answer.outcome == SOLVER_WIN ? step->you : color_other(step->you);
    }
    assert_true(answers.length > 0);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        const bool listed = is_listed(&answers, at);
        if (listed !=
            (step->task == STEP_CHOOSE ? board_at(b, at) == winner : is_right(step, b, at, listed)))
            fail_msg("%s, step %d: %s is %s", l->name, (int)(step - l->steps) + 1, POINT_NAME(at),
                     listed ? "wrong" : "right too");
    }
}

TEST(the_answers_are_all_the_right_moves_and_no_other)
{
    for (const lesson *l = lessons; l < lessons + lessons_count; l++) {
        for (const lesson_step *step = l->steps; step < l->steps + lesson_length(l); step++) {
            puzzle_attempt attempt;
            lesson_start(l, step, prover, &attempt);
            assert_int_not_equal(judge_board(&attempt.now).verdict, LINE_WINS);
            if (step->task != STEP_READ)
                check_answers(l, step, &attempt.now);
            if (step->task == STEP_WIN && step->moves > 1) {
                const solver_request quicker = {.seek = SOLVER_SEEK_WIN,
                                                .max_moves = step->moves - 1};
                assert_int_equal(solve(&attempt.now, step->you, quicker).outcome, SOLVER_UNKNOWN);
            }
        }
    }
}

static void play_through(const lesson *l, const lesson_step *step, gmk_point first)
{
    puzzle_attempt attempt;
    puzzle_result result;
    lesson_start(l, step, prover, &attempt);
    for (gmk_point at = first; !attempt.solved; at = attempt.solution.moves[0]) {
        assert_ok(lesson_try(step, &attempt, prover, at, NULL, &result));
        assert_int_equal(result.verdict, attempt.solved ? PUZZLE_SOLVED : PUZZLE_GOES_ON);
    }
    assert_true(attempt.played <= max_int(step->moves, 1));
}

TEST(each_answer_is_accepted_and_a_corner_is_not)
{
    for (const lesson *l = lessons; l < lessons + lessons_count; l++) {
        for (const lesson *other = lessons; other < l; other++)
            assert_true(lesson_id(other) != lesson_id(l));
        for (const lesson_step *step = l->steps; step < l->steps + lesson_length(l); step++) {
            if (step->task == STEP_READ)
                continue;
            assert_non_null(step->moral);
            const puzzle_line answers = lesson_answers(step);
            for (int i = 0; i < answers.length; i++)
                play_through(l, step, answers.moves[i]);
            puzzle_attempt attempt;
            puzzle_result result;
            lesson_start(l, step, prover, &attempt);
            assert_ok(lesson_try(step, &attempt, prover, point_named("o15"), NULL, &result));
            assert_true(result.verdict > PUZZLE_SOLVED && attempt.played == 0);
        }
    }
}

TEST(the_hard_lessons_have_four_exercises_and_the_released_ones_their_numbers)
{
    static const char *const hard[] = {
        "see-forks", "fours",       "which-end", "threats", "initiative",   "quiet",  "fouls",
        "traps",     "swap2-place", "shape",     "no-room", "false-threes", "counter"};
    int found = 0;
    for (const lesson *l = lessons; l < lessons + lessons_count; l++) {
        int exercises = 0;
        for (int i = 0; i < lesson_length(l); i++)
            exercises += l->steps[i].task != STEP_READ;
        found += WORDS_FIND(l->name, hard) >= 0 && exercises >= 4;
    }
    assert_int_equal(found, COUNT_OF(hard));
    assert_string_equal(lessons[11].name, "fours");
    assert_string_equal(lessons[19].name, "swap2");
    assert_int_equal(lessons_number_for_theme(PUZZLE_COUNTER), 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_are_all_the_right_moves_and_no_other),
        cmocka_unit_test(each_answer_is_accepted_and_a_corner_is_not),
        cmocka_unit_test(the_hard_lessons_have_four_exercises_and_the_released_ones_their_numbers),
    };
    if (solver_new(0, &prover) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    solver_free(prover);
    return failed;
}
