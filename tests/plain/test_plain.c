#include "support/run.h"
#include "support/scratch.h"

/* Runs the program on `input`; its output must hold each of `parts`, in order. */
static void converse(const char *const *argv, const char *input, const char *const *parts)
{
    run r = run_program(input, argv);
    assert_int_equal(r.status, 0);
    assert_lacks(buffer_text(&r.out), "\033");
    for (; *parts; parts++)
        run_expect(&r, *parts);
    run_free(&r);
}

#define TWO_PEOPLE(...) ARGV("gomoku", "--two-player", __VA_ARGS__)

TEST(stones_and_the_end_each_start_a_line)
{
    converse(TWO_PEOPLE("--plain"), "\xef\xbb\xbfH8\r\n\n  a1 \ni8\na2\nj8\na3\nk8\na4\nl8\na5",
             ARGV("\nBlack h8\n", "\nWhite a1\n", "\nBlack l8\nBlack wins", "The game is over."));
}

TEST(no_other_line_starts_like_a_stone_or_a_result)
{
    run r = run_gomoku("help\nboard\nh8\ni9\na1\nblack\ndraw\nno\ncomment Black wins\nback\nlast\n"
                       "Black wins\nDraw now\nopen\nhint\nthreats\n",
                       "--two-player", "--opening", "swap", "--clock", "60");
    int found = 0;
    for (const char *line = buffer_text(&r.out); *line; line = strchr(line, '\n') + 1)
        found +=
            !strncmp(line, "Black", 5) || !strncmp(line, "White", 5) || !strncmp(line, "Draw", 4);
    assert_int_equal(found, 3);
    run_free(&r);
}

TEST(a_bad_line_is_told_why_and_changes_nothing)
{
    converse(TWO_PEOPLE("--size", "11"),
             "undo\nh8\nh8\nl1\nwhat\033[2J\npass\nh9 h10\nundo 3\ngoto x\nsay hi\nmoves\n",
             ARGV("nothing to undo", "h8 is already taken", "l1 is off the board", "a1 to k11",
                  "\"what?[2J\" is neither", "only in renju", "one point on a line",
                  "on a line by itself", "\"x\" is not a number", "remote player", "Moves: h8\n"));
}

TEST(a_closed_input_is_an_empty_one)
{
    converse(ARGV("sh", "-c", "exec \"${GOMOKU_BUILD:-build}/gomoku\" --ai-first <&-"), "",
             ARGV("Black h8"));
}

TEST(an_endless_line_is_left_out)
{
    buffer input = {0};
    for (int i = 0; i < 200000; i++)
        buffer_add_char(&input, 'x');
    buffer_add_text(&input, "\nh8\n");
    converse(TWO_PEOPLE("--plain"), input.data, ARGV("too long", "Black h8"));
    buffer_free(&input);
}

TEST(the_computer_answers_before_the_next_line_is_read)
{
    converse(ARGV("gomoku", "--level", "4"), "h8\nundo\na1\nquit\nb2\n",
             ARGV("Black h8\nWhite ", "Took back 2 moves", "Black a1\nWhite "));
    converse(ARGV("gomoku", "--ai-first", "h8"), "", ARGV("Moves: h8\nWhite "));
}

TEST(a_seed_makes_a_game_repeatable)
{
    run a = run_gomoku(NULL, "--watch", "--seed", "7"),
        b = run_gomoku(NULL, "--watch", "--seed", "7"),
        c = run_gomoku(NULL, "--watch", "--seed", "8");
    assert_contains(buffer_text(&a.out), "rematch");
    assert_string_equal(buffer_text(&a.out), buffer_text(&b.out));
    assert_string_not_equal(buffer_text(&a.out), buffer_text(&c.out));
    run_free(&a);
    run_free(&b);
    run_free(&c);
}

TEST(each_rule_says_why)
{
    converse(TWO_PEOPLE("--rule", "renju", "g8a1h8a3i9a5i10a7"), "board\ni8\npass\npass\n",
             ARGV("Forbidden for Black: i8", "i8 is forbidden for Black: it makes a double three",
                  "Black passes", "\nDraw"));
    converse(TWO_PEOPLE("--rule", "standard", "a8a1b8a3c8c1e8c3f8e1"), "d8\n", ARGV("too long"));
    converse(TWO_PEOPLE("--rule", "caro", "b8a8c8g8d8a1e8a3"), "f8\n", ARGV("ends are closed"));
}

TEST(a_finished_record_is_looked_through_and_played_on_from)
{
    const char *path = scratch_write("two.sgf", "(;GM[4]PB[Ann]PW[Bo]RE[W+R];B[hh]C[good\033]"
                                                "(;W[ih];B[aa])(;W[gg]))(;GM[4];B[bb])");
    converse(ARGV("gomoku", path), "goto 1\nforward\nnext\nplay\na1\ngame 2\n",
             ARGV("Game 1 of 2", "Ann (Black) against Bo (White)", "White wins: Black resigned",
                  "Comment: good?", "Variations: i8 g9", "At move 2: White i8",
                  "At move 2: White g9", "You (Black) against Computer (3)", "Black a1\nWhite ",
                  "Game 2 of 2", "Moves: b14"));
}

TEST(a_position_is_set_up_and_played)
{
    converse(ARGV("gomoku", "--plain"),
             "setup white a1 b1 c1 d1 black h8 turn=black\nsetup done\nplay\nh9\n",
             ARGV("Setting up, with Black to move", "Black h9\nWhite e1\nWhite wins"));
}

TEST(new_takes_terms_and_refuses_bad_ones_whole)
{
    converse(ARGV("gomoku", "--plain"), "new size=9 level=99\nnew rule=renju side=white level=1\n",
             ARGV("\"level=99\"", "Renju on 15x15: Computer (1) (Black) against You (White)"));
}

TEST(the_coach_hints_solves_and_offers_a_retry)
{
    converse(ARGV("gomoku", "--time", "0.05", "h8a1i8a3j8"),
             "hint\no15\nsolve\no13\nreview\nretry 6\nmoves\n",
             ARGV("Hint: ", "open three h8-j8", "White o15", "for Black", "Black wins",
                  "Type review", "move 6", "Moves: h8 a1 i8 a3 j8\n"));
}

TEST(a_game_against_a_level_goes_on_the_record_once)
{
    converse(ARGV("gomoku", "--level", "2"), "h8\nresign\nundo\nresign\nstats\n",
             ARGV("0 won, 1 lost", "Taken back", "White wins", "0 won, 1 lost"));
}

TEST(the_board_is_read_out_by_colour_and_by_line)
{
    converse(TWO_PEOPLE("h8i9j8k8a1"), "stones\nline 8\nline B\nline i9\nline 16\n",
             ARGV("Stones of Black: a1 h8 j8.\nStones of White: i9 k8.",
                  "From a8 to o8: h8 black, i8 empty, j8 black, k8 white.",
                  "From b1 to b15: no stones.", "From a1 to o15: a1 black, b2 empty",
                  "From c15 to o3: i9 white, j8 black.", "Type line and"));
}

TEST(threats_are_announced_at_the_lowest_levels_or_when_asked_for)
{
    static const char *const cases[][3] = {{"3", "", "yes"},
                                           {"4", "", ""},
                                           {"3", "settings warnings=off\n", ""},
                                           {"4", "settings warnings=on\n", "yes"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer script = {0};
        buffer_printf(&script, "%so15\n", cases[i][1]);
        run r = run_gomoku(script.data, "--level", cases[i][0], "--seed", "1", "h8a1i8a3j8");
        assert_int_equal(strstr(r.out.data, "Careful: Black has the open four") != NULL,
                         *cases[i][2] != 0);
        run_free(&r);
        buffer_free(&script);
    }
}

TEST(the_help_is_short_unless_all_of_it_is_asked_for)
{
    run r = run_gomoku("help\n", "--plain");
    assert_contains(buffer_text(&r.out), "  stones");
    assert_lacks(buffer_text(&r.out), "  setup");
    run_free(&r);
    converse(ARGV("gomoku", "--plain"), "help all\nmenu\n",
             ARGV("  setup", "  settings: Settings"));
}

TEST(a_past_game_is_deleted_only_on_a_yes_and_never_the_one_being_played)
{
    converse(TWO_PEOPLE("--plain"), "h8\nnew\na1\nforget 1\nyes\nforget 2\nno\nforget 3\n",
             ARGV("so it is kept", "The game is kept.", "from 1 to 2"));
    assert_int_equal(scratch_saved_games(NULL), 2);
    converse(TWO_PEOPLE("--plain"), "forget 2\nyes\n", ARGV("The game is deleted."));
    assert_int_equal(scratch_saved_games(NULL), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(stones_and_the_end_each_start_a_line),
        scratch_test(no_other_line_starts_like_a_stone_or_a_result),
        scratch_test(a_bad_line_is_told_why_and_changes_nothing),
        scratch_test(a_closed_input_is_an_empty_one),
        scratch_test(an_endless_line_is_left_out),
        scratch_test(the_computer_answers_before_the_next_line_is_read),
        scratch_test(a_seed_makes_a_game_repeatable),
        scratch_test(each_rule_says_why),
        scratch_test(a_finished_record_is_looked_through_and_played_on_from),
        scratch_test(a_position_is_set_up_and_played),
        scratch_test(new_takes_terms_and_refuses_bad_ones_whole),
        scratch_test(the_coach_hints_solves_and_offers_a_retry),
        scratch_test(a_game_against_a_level_goes_on_the_record_once),
        scratch_test(the_board_is_read_out_by_colour_and_by_line),
        scratch_test(threats_are_announced_at_the_lowest_levels_or_when_asked_for),
        scratch_test(the_help_is_short_unless_all_of_it_is_asked_for),
        scratch_test(a_past_game_is_deleted_only_on_a_yes_and_never_the_one_being_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
