/* gomoku puzzle and gomoku learn in plain mode, as a user runs them. */
#include "cmd/expect.h"
#include "support/scratch.h"

#include <stdlib.h>

#include "coach/course.h"
#include "text/lessons.h"

/* White's g5 makes a four whose block, f4, is a double three. */
static const char trap[] = "(;GM[4]SZ[15]RU[Renju]AB[fj][fk][dl][el]AW[em][dn][co]PL[W])";
/* Both sides have an open three, and Black a spare four at e1. */
static const char three[] = "(;GM[4]SZ[15]AB[hh][ih][jh][bo][co][do]AW[cc][cd][ce][ao]PL[B])";
/* White leaves an open three alone at move 6, and Black a five at move 9. */
static const char careless[] = "h8\nh9\ni8\ng7\nj8\na1\nk8\nl8\na15\ng8\n";

/* The user's moves of a built-in puzzle, a line each. */
static void add_solution(buffer *out, const puzzle_entry *entry)
{
    puzzle p;
    assert_true(puzzle_read_row(entry->row, &p));
    for (int i = 0; i < p.solution.length; i += 2)
        buffer_printf(out, "%s\n", POINT_NAME(p.solution.moves[i]));
}

static puzzle_set built_in;

TEST(a_puzzle_is_tried_solved_and_remembered)
{
    const char *path = scratch_write("problem.sgf", three);
    run r = run_start(GOMOKU("puzzle", path));
    run_expect(&r, "Puzzle 1 of 1: Black to win in 2 moves.");
    run_send(&r, "o1\n");
    run_expect(&r, "Try again.");
    run_expect(&r, "o1 misses the win, and loses. It does not stop the three c11-c13");
    run_send(&r, "g8\n");
    run_expect(&r, "You can now win in 1 move.");
    const bool left_is_blocked = strstr(r.out.data, "White f8");
    run_send(&r, left_is_blocked ? "k8\n" : "f8\n");
    run_expect(&r, "Solved!");
    run_expect(&r, "That makes 1 of 1.");
    run_finish(&r);
    assert_int_equal(r.status, 0);
    run_free(&r);
    expect(0, "Win in 2: 1 of 1 solved", NULL, GOMOKU("puzzle", "--list", path));
    expect(0, "\"unaided\": 0, \"due\": 0, \"rating\": 550", NULL,
           GOMOKU("puzzle", "--json", path));
    expect(0, "Your own mistakes: 1 of 1", NULL, GOMOKU("puzzle", "--list"));
    assert_int_equal(scratch_saved_games(NULL), 0);
}

TEST(a_wasteful_win_is_told_the_quicker_way)
{
    const char *path = scratch_write("problem.sgf", three);
    run r = run_gomoku("e1\ng8\nf8\nk8\n", "puzzle", path);
    assert_contains(buffer_text(&r.out), "was quicker, and needed only 1 more.");
    assert_contains(buffer_text(&r.out), "You took 3 moves where 2 will do");
    run_free(&r);
}

TEST(a_solution_that_is_shown_does_not_count)
{
    const char *path = scratch_write("problem.sgf", trap);
    expect(0, "The solution: g5.", "solution\n", GOMOKU("puzzle", path));
    expect(0, "That is it.", "solution\nretry\ng5\n", GOMOKU("puzzle", path));
    expect(0, "\"solved\": 0", NULL, GOMOKU("puzzle", "--json", path));
    expect(0, "Black may not block at f4.", "g5\n", GOMOKU("puzzle", path));
}

TEST(a_solve_with_any_help_is_not_unaided)
{
    static const char *const helps[] = {"", "hint\n", "threats\n", "solve\n"};
    for (int i = 0; i < COUNT_OF(helps); i++) {
        buffer input = {0};
        buffer_add_text(&input, helps[i]);
        add_solution(&input, &built_in.entries[i]);
        expect(0, i == 0 ? "Your rating: 652 (+102)." : "it is not unaided", input.data,
               GOMOKU("puzzle", "--number", (const char[]){(char)('1' + i), '\0'}));
        buffer_free(&input);
    }
    expect(0, "Puzzles: 4 of", NULL, GOMOKU("puzzle", "--list"));
    expect(0, "\"unaided\": 1,", NULL, GOMOKU("puzzle", "--json"));
}

TEST(the_course_starts_easy_and_an_empty_line_goes_on_once_it_is_solved)
{
    buffer input = {0};
    buffer_add_text(&input, "\n");
    add_solution(&input, &built_in.entries[0]);
    buffer_add_text(&input, "\n");
    run r = run_gomoku(input.data, "puzzle");
    const char *solved = strstr(buffer_text(&r.out), "That makes 1 of");
    assert_contains(buffer_text(&r.out), "Black to win in 2 moves.");
    assert_non_null(solved);
    assert_contains(solved, "and you are rated 652.");
    run_free(&r);
    buffer_free(&input);
}

TEST(the_daily_puzzle_starts_a_streak)
{
    const int day = course_today();
    buffer input = {0};
    add_solution(&input, &built_in.entries[course_daily(&built_in, day)]);
    run r = run_gomoku(input.data, "puzzle", "--daily");
    assert_contains(buffer_text(&r.out), "Today's puzzle: ");
    if (course_today() == day) {
        assert_contains(buffer_text(&r.out), "Solved!");
        expect(0, "\"streak\": 1}", NULL, GOMOKU("puzzle", "--daily", "--json"));
    }
    run_free(&r);
    buffer_free(&input);
}

/* The puzzle that a run has just set, by the number that its opponent is named for. */
static const puzzle_entry *entry_set_in(const run *r)
{
    const char *name = NULL;
    for (const char *at = buffer_text(&r->out); (at = strstr(at, "Puzzle ")); at++)
        name = at;
    assert_non_null(name);
    return &built_in.entries[strtol(name + strlen("Puzzle "), NULL, 10) - 1];
}

static void solve_next(run *r, const char *title)
{
    buffer input = {0};
    run_expect(r, title);
    add_solution(&input, entry_set_in(r));
    run_send(r, input.data);
    run_expect(r, "Solved!");
    run_send(r, "\n");
    buffer_free(&input);
}

TEST(todays_five_go_on_where_they_were_left_and_end_in_a_summary)
{
    const int day = course_today();
    run r = run_start(GOMOKU("puzzle", "--today"));
    solve_next(&r, "Today's puzzles, 1 of 5");
    solve_next(&r, "Today's puzzles, 2 of 5");
    run_finish(&r);
    run_free(&r);
    r = run_gomoku("skip\nsolution\n\nsolution\n\nsolution\n\nlesson\n", "puzzle", "--today");
    if (course_today() == day) {
        assert_lacks(buffer_text(&r.out), "1 of 5:");
        assert_contains(buffer_text(&r.out), "2 of 5 at the first try");
        assert_contains(buffer_text(&r.out), "To work on: ");
        assert_contains(buffer_text(&r.out), " of 25, ");
        expect(0, "There are five more tomorrow.", "puzzles today\n", GOMOKU("--plain"));
        expect(0, "\"done_today\": 5", NULL, GOMOKU("puzzle", "--json"));
    }
    run_free(&r);
}

TEST(a_streak_lasts_until_a_miss_and_the_best_is_kept)
{
    run r = run_start(GOMOKU("puzzle", "--streak"));
    solve_next(&r, "Streak, puzzle 1");
    solve_next(&r, "Streak, puzzle 2");
    run_expect(&r, "A hint ends your streak.");
    run_send(&r, "hint\nskip\n");
    run_expect(&r, "2 in a row");
    run_expect(&r, "That is your best so far.");
    run_send(&r, "\nskip\n");
    run_expect(&r, "0 in a row");
    run_expect(&r, "Your best is 2.");
    run_finish(&r);
    run_free(&r);
    r = run_gomoku("skip\n\n", "puzzle", "--streak", "--kind", "trap");
    assert_contains(strstr(buffer_text(&r.out), "0 in a row"), "Black is forbidden to block.");
    run_free(&r);
    expect(0, "Your best streak is 2.", NULL, GOMOKU("stats"));
}

/* Each game ends with a double three, an open four and the five, on a board of its own. */
TEST(wins_in_your_own_games_give_a_reach)
{
    for (int column = 'a'; column < 'f'; column++) {
        buffer moves = {0};
        buffer_printf(&moves, "f8\n%c1\ng8\na15\nh9\no15\nh10\no1\nh8\ne8\nh11\nh12\nh7\n", column);
        expect(0, "Black wins", moves.data, GOMOKU("--two-player"));
        buffer_free(&moves);
    }
    run r = run_gomoku("", "puzzle", "--missed", "--list");
    run_free(&r);
    expect(0, "You usually find a win of up to 3 moves.", NULL, GOMOKU("stats"));
}

TEST(a_review_leads_to_three_puzzles_like_its_lesson)
{
    buffer input = {0};
    buffer_printf(&input, "%sreview\nsimilar\nsolution\n\nsolution\n\nsolution\n\n", careless);
    run r = run_gomoku(input.data, "--two-player");
    assert_contains(buffer_text(&r.out), "Puzzles like it, 3 of 3");
    assert_contains(buffer_text(&r.out), "0 of 3 at the first try");
    run_free(&r);
    buffer_free(&input);
}

TEST(a_hint_costs_what_was_said)
{
    expect(0, "A hint costs 49 rating points.", "hint\n", GOMOKU("puzzle"));
    expect(0, "\"rating\": 501", NULL, GOMOKU("puzzle", "--json"));
}

TEST(a_long_defence_is_solved_only_by_its_last_move)
{
    const puzzle_entry *entry = built_in.entries;
    while (entry->kind != PUZZLE_HOLD)
        entry++;
    buffer input = {0};
    add_solution(&input, entry);
    run r = run_gomoku(input.data, "puzzle", "--kind", "hold", "--number", "1");
    const char *again = strstr(buffer_text(&r.out), "Find the only defence again.");
    assert_true(again && again < strstr(buffer_text(&r.out), "Solved!"));
    assert_lacks(buffer_text(&r.out), "You took");
    run_free(&r);
    buffer_free(&input);
}

TEST(why_plays_out_a_wrong_move_or_the_answer_and_is_help_only_before_them)
{
    expect(0, "Try a move first", "why\n", GOMOKU("puzzle", "--number", "1"));
    expect(0, "five in a row", "f7\nf11\nwhy\n", GOMOKU("puzzle", "--number", "1"));
    expect(0, "\"unaided\": 1,", NULL, GOMOKU("puzzle", "--json"));
    expect(0, "1. White e9 makes", "a1\nwhy\n", GOMOKU("puzzle", "--number", "1"));
    buffer input = {0};
    buffer_add_text(&input, "why a1\n");
    add_solution(&input, &built_in.entries[1]);
    expect(0, "it is not unaided", input.data, GOMOKU("puzzle", "--number", "2"));
    buffer_free(&input);
}

/* Each step gets two slips, a hint and its solution. */
TEST(no_term_is_used_before_its_lesson)
{
    static const struct {
        int lesson;
        const char *term;
    } terms[] = {{3, "open four"},  {4, "open three"},  {5, "closed three"},
                 {6, "open two"},   {7, "fork"},        {7, "double three"},
                 {8, "four-three"}, {9, "double four"}, {12, "continuous"}};
    for (int number = 1; number <= 8; number++) {
        buffer input = {0};
        const int steps = lesson_length(&lessons[number - 1]);
        for (int step = 0; step < steps; step++)
            buffer_add_text(&input,
                            step ? "skip\na1\nk9\nhint\nsolution\n" : "a1\nk9\nhint\nsolution\n");
        run r = run_gomoku(input.data, "learn", (const char[]){(char)('0' + number), '\0'});
        for (int i = 0; i < COUNT_OF(terms); i++) {
            if (terms[i].lesson > number)
                assert_lacks(buffer_text(&r.out), terms[i].term);
        }
        run_free(&r);
        buffer_free(&input);
    }
}

TEST(a_missed_five_is_told_as_that_and_a_miss_tells_its_price)
{
    run r = run_gomoku("skip\nskip\na1\n", "learn", "2");
    assert_contains(buffer_text(&r.out), "a1 does not make five, and another point does.\n");
    assert_lacks(buffer_text(&r.out), "does not stop");
    run_free(&r);
    expect(0, "Your rating: 452 (-98).", "a1\n", GOMOKU("puzzle"));
}

TEST(an_opening_is_placed_among_the_choices)
{
    run r = run_gomoku("o15\nh9\nk11\n", "learn", "21");
    assert_contains(buffer_text(&r.out), "Choose one of these points: h9 k11 a1.");
    assert_contains(buffer_text(&r.out), "After h9 the computer gives Black about");
    assert_contains(buffer_text(&r.out), "Right!");
    run_free(&r);
}

TEST(built_in_puzzles_are_picked_and_skipped)
{
    expect(0, "Puzzle 8 of", "skip\n", GOMOKU("puzzle", "--number", "7"));
    expect(0, "to win in 4 moves", NULL, GOMOKU("puzzle", "--moves", "4", "--rule", "renju"));
    expect(0, "to find the only defence.", NULL, GOMOKU("puzzle", "--kind", "defence"));
    expect(0, "is forbidden to block. This is renju, from the opening", "puzzles trap renju\n",
           GOMOKU("--plain"));
    expect(0, "There are no such puzzles.", "puzzles trap standard\n", GOMOKU("--plain"));
    expect(0, "puzzles daily: The daily puzzle", "puzzles\n", GOMOKU("--plain"));
    expect(2, "the kinds are finish, fork,", NULL, GOMOKU("puzzle", "--kind", "pin"));
    expect(2, "cannot be narrowed", NULL, GOMOKU("puzzle", "--daily", "--kind", "fork"));
    expect(1, "there is no puzzle 9999", NULL, GOMOKU("puzzle", "--number", "9999"));
    expect(1, "no puzzle has that rule", NULL, GOMOKU("puzzle", "--rule", "caro"));
    expect(1, "1 problem is left out", NULL, GOMOKU("puzzle", "--time", "0.02", "h8h9"));
}

TEST(mistakes_in_past_games_are_set_and_come_back_in_the_course)
{
    expect(1, "no missed win", NULL, GOMOKU("puzzle", "--missed"));
    expect(0, "No mistake was found", "puzzles mistakes\n", GOMOKU("--plain"));
    expect(0, "White g8", careless, GOMOKU("--two-player"));
    expect(0, "One of your mistakes: Black to win in 1 move.", "puzzles mistakes\n",
           GOMOKU("--plain"));
    expect(0, "You went wrong here before.", NULL, GOMOKU("puzzle"));
    expect(0, "Solved!", "g8\n", GOMOKU("puzzle", "--missed", "--moves", "1"));
}

TEST(mistakes_in_a_file_are_those_of_the_user_s_side)
{
    const char *path = scratch_write(
        "game.sgf", "(;GM[4]SZ[15]PB[Mei]PW[Bo];B[hh];W[hg];B[ih];W[gi];B[jh];W[ao];B[kh];W[lh]"
                    ";B[aa];W[gh])");
    expect(0, "1 of 1: White to find a defence.", NULL,
           GOMOKU("puzzle", "--missed", path, "--name", "bo"));
    expect(0, "1 of 1: Black to win", NULL, GOMOKU("puzzle", "--missed", path, "--side", "black"));
    expect(0, "Your own mistakes: 0 of 2", NULL, GOMOKU("puzzle", "--list"));
    expect(2, "--side takes", NULL, GOMOKU("puzzle", "--missed", path, "--side", "red"));
}

TEST(progress_that_cannot_be_saved_is_said_once_and_play_goes_on)
{
    scratch_write("state/gomoku/course", "gomoku course 2\n");
    run r = run_gomoku("j8\n\nh8\n", "learn");
    assert_contains(buffer_text(&r.err), "Your progress cannot be saved");
    assert_lacks(buffer_text(&r.out), "cannot be saved");
    assert_contains(buffer_text(&r.out), "Lesson 1 is finished.");
    run_free(&r);
}

TEST(a_lesson_is_finished_by_its_exercises_and_not_by_skipping)
{
    expect(0, "Lesson 2 of 25", "skip\nh8\n\n", GOMOKU("learn"));
    expect(0, "\"finished\": 0,", NULL, GOMOKU("learn", "--json"));
    expect(0, "Lesson 1 is finished.", "a1\nj8\nnext\nprevious\nnext\nh8\n", GOMOKU("learn"));
    expect(0, " 1  Five in a row (finished)\n 2  The four\n", NULL, GOMOKU("learn", "--list"));
    expect(0, "Lesson 2 of 25, The four, step 1", NULL, GOMOKU("learn"));
    expect(0, "Lesson 7 of 25", "learn 7\n", GOMOKU("--plain"));
    expect(0, "The lessons run from 1 to 25.", "learn 26\n", GOMOKU("--plain"));
    expect(2, "there is no lesson \"0\"", NULL, GOMOKU("learn", "0"));
}

TEST(a_foul_is_pointed_at_and_a_colour_chosen)
{
    run r = run_gomoku("h7\nh8\n", "learn", "18");
    assert_lacks(buffer_text(&r.out), "Forbidden for Black");
    assert_contains(buffer_text(&r.out), "Try again.\n  Black may play h7.\n  Right!");
    run_free(&r);
    expect(0, "That side loses by force", "\nwhite\n", GOMOKU("learn", "20"));
    expect(0, "Lesson 21 of", "\nblack\n\nwhite\n\n", GOMOKU("learn", "20"));
}

TEST(an_exercise_can_be_played_on_as_a_game)
{
    expect(0, "against Computer", "play\n", GOMOKU("learn", "7"));
    expect(0, "Moves: f8\n", "next\nsolution\ngoto 1\nplay\n", GOMOKU("learn", "3"));
    expect(0, "No puzzle is on the board.", "play\nsolution\n", GOMOKU("learn", "7"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_puzzle_is_tried_solved_and_remembered),
        scratch_test(a_wasteful_win_is_told_the_quicker_way),
        scratch_test(a_solution_that_is_shown_does_not_count),
        scratch_test(a_solve_with_any_help_is_not_unaided),
        scratch_test(the_course_starts_easy_and_an_empty_line_goes_on_once_it_is_solved),
        scratch_test(the_daily_puzzle_starts_a_streak),
        scratch_test(todays_five_go_on_where_they_were_left_and_end_in_a_summary),
        scratch_test(a_streak_lasts_until_a_miss_and_the_best_is_kept),
        scratch_test(wins_in_your_own_games_give_a_reach),
        scratch_test(a_review_leads_to_three_puzzles_like_its_lesson),
        scratch_test(a_hint_costs_what_was_said),
        scratch_test(a_long_defence_is_solved_only_by_its_last_move),
        scratch_test(why_plays_out_a_wrong_move_or_the_answer_and_is_help_only_before_them),
        scratch_test(no_term_is_used_before_its_lesson),
        scratch_test(a_missed_five_is_told_as_that_and_a_miss_tells_its_price),
        scratch_test(an_opening_is_placed_among_the_choices),
        scratch_test(built_in_puzzles_are_picked_and_skipped),
        scratch_test(mistakes_in_past_games_are_set_and_come_back_in_the_course),
        scratch_test(mistakes_in_a_file_are_those_of_the_user_s_side),
        scratch_test(progress_that_cannot_be_saved_is_said_once_and_play_goes_on),
        scratch_test(a_lesson_is_finished_by_its_exercises_and_not_by_skipping),
        scratch_test(a_foul_is_pointed_at_and_a_colour_chosen),
        scratch_test(an_exercise_can_be_played_on_as_a_game),
    };
    if (puzzle_set_built_in(&built_in) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_set_free(&built_in);
    return failed;
}
