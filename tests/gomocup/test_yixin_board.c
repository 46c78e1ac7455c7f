/* pbrain as Yixin-Board uses it for comments, balancing and opening rules. */
#include <stdlib.h>

#include "support/run.h"

#define READY "START 15\nINFO max_node 20000\nINFO max_depth 225\n"
#define ABOUT_REPLY "name=\"gomoku\""
#define CENTRE_THREE "7,7\n7,6\n8,6\n"

/* All that it says to `commands`, less its comments on a search. Valid until the next call. */
static const char *replies(const char *commands)
{
    static buffer joined;
    buffer_clear(&joined);
    run r = run_program(commands, ARGV("pbrain-gomoku", "--seed", "1"));
    assert_int_equal(r.status, 0);
    char *rest = r.out.data;
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*line && !strstr(line, "MESSAGE depth") && !strstr(line, "REALTIME"))
            buffer_printf(&joined, "%.*s|", line[0] == 'n' ? (int)strcspn(line, ",") : 99, line);
    run_free(&r);
    return buffer_text(&joined);
}

/* Each # of `pattern` stands for a number, which is put in `numbers`. */
static void assert_matches(const char *text, const char *pattern, int *numbers)
{
    const char *at = text;
    for (const char *wanted = pattern; *wanted; wanted++) {
        char *end = NULL;
        if (*wanted == '#')
            *numbers++ = (int)strtol(at, &end, 10);
        if (end ? end == at : *at != *wanted)
            fail_msg("\"%s\" does not match \"%s\"", text, pattern);
        at = end ? end : at + 1;
    }
    assert_string_equal(at, "");
}

TEST(no_line_of_a_comment_or_a_file_name_is_a_command)
{
    assert_string_equal(
        replies("START 15\n"
                "yxedittextdatabase \"One.\nEnd of it\n\ndone\nsay \\\"\nend\\\\\"7,7\ndone\n"
                "yxedittextdatabase \"\"done\n"
                "yxedittextdatabase \"a\nINFO rule 99\n\"\n7,7\ndone\n"
                "yxsetdatabase\nEnd games.db\n"
                "yxshowforbid\nABOUT\n"),
        "OK|ERROR this engine has no database|FORBID .|" ABOUT_REPLY "|");
}

/* The search would take an hour. */
TEST(a_comment_typed_during_a_search_does_not_end_it)
{
    run r = run_start(ARGV("pbrain-gomoku"));
    run_send(&r, "START 15\nINFO timeout_turn 3600000\nINFO show_detail 2\nYXBOARD\n3,3,1\n4,5,2\n"
                 "DONE\nYXNBEST 1\nyxedittextdatabase \"a\nyxstop\nEnd\n\"done\n");
    run_expect(&r, "INFO DEPTH 15\n");
    run_send(&r, "YXSTOP\nABOUT\n");
    run_expect(&r, ABOUT_REPLY);
    run_finish(&r);
    assert_int_equal(r.status, 0);
    run_free(&r);
}

TEST(a_database_command_is_read_to_its_end_and_answered_once_at_most)
{
    assert_string_equal(
        replies("yxquerydatabasetext\n7,7\ndone\nyxblockpathreset\nyxeditlabeldatabase 7,7 "
                "a\n1,1\ndone\n"
                "yxdeletedatabaseall wlinstep 9\n1,1\n2,2\ndone\nyxblockpath\n1,1\ndone\nABOUT\n"),
        "ERROR this engine has no database|ERROR this engine has no database|"
        "ERROR only single points can be blocked, not paths|" ABOUT_REPLY "|");
}

TEST(rule_2_is_renju_even_if_it_comes_before_the_dialect)
{
    assert_string_equal(
        replies("START 15\nINFO rule 2\nyxboard\n7,6,1\n0,0,2\n7,8,1\n0,2,2\n6,7,1\n"
                "0,4,2\n8,7,1\n0,6,2\ndone\nyxshowforbid\n"),
        "OK|FORBID 0707.|");
}

TEST(balance_plays_one_move_or_two_and_the_game_goes_on_from_them)
{
#define THEIR_FOUR "yxboard\n1,0,2\n0,0,1\n2,0,2\n9,9,1\n3,0,2\n9,12,1\n4,0,2\ndone\n"
    int n[2];
    assert_string_equal(replies(READY THEIR_FOUR "yxbalanceone 0\ntakeback 5,0\n"), "OK|5,0|OK|");
    assert_matches(replies(READY THEIR_FOUR "yxbalancetwo 0\nturn 5,0\n"),
                   "OK|5,0 #,#|ERROR the point is already taken|", n);
    assert_contains(replies(READY "yxbalanceone even\n"), "ERROR expected the score");
}

TEST(swap2_is_answered_at_each_step)
{
    int n[8];
    assert_matches(
        replies(READY "PLAY 1,1\nyxswap2step1\n"),
        "OK|1,1|MESSAGE SWAP2 MOVE1 # #|MESSAGE SWAP2 MOVE2 # #|MESSAGE SWAP2 MOVE3 # #|", n);
    assert_string_equal(replies(READY "yxboard\n7,7,2\n0,0,1\n8,7,2\ndone\nyxswap2step2\n"
                                      "yxboard\n0,0,2\n7,7,1\n14,0,2\ndone\nyxswap2step2\n"),
                        "OK|MESSAGE SWAP2 SWAP1 YES|MESSAGE SWAP2 SWAP1 NO|");
    assert_string_equal(
        replies(READY "yxboard\n7,7,2\n0,0,1\n8,7,2\n0,14,1\n8,8,2\ndone\nyxswap2step3\n"
                      "yxboard\n0,0,2\n7,7,1\n14,0,2\n8,7,1\n0,14,2\ndone\nyxswap2step3\n"),
        "OK|MESSAGE SWAP2 SWAP2 YES|MESSAGE SWAP2 SWAP2 NO|");
    assert_contains(replies(READY "yxswap2step2\n"), "ERROR this step");
}

TEST(soosorv_opens_within_the_central_squares_and_declares_a_number)
{
    int n[6];
    assert_matches(
        replies(READY "INFO rule 2\nyxsoosorvstep1\n"),
        "OK|MESSAGE SOOSORV MOVE1 7 7|MESSAGE SOOSORV MOVE2 # #|MESSAGE SOOSORV MOVE3 # #|", n);
    for (int i = 0; i < 4; i++)
        assert_in_range(abs(n[i] - 7), 0, 1 + i / 2);
    assert_matches(replies(READY "INFO rule 2\nyxsoosorvstep3\n" CENTRE_THREE "done\n"),
                   "OK|MESSAGE SOOSORV MOVE4 # # #|", n);
    assert_in_range(n[2], 1, 8);
}

TEST(soosorv_swaps_to_the_better_colour)
{
    assert_string_equal(
        replies(READY "INFO rule 2\nyxsoosorvstep2\n7,7\n0,0\n8,7\ndone\n"
                      "yxsoosorvstep4 1\n7,7\n0,0\n8,7\n0,14\ndone\n"
                      "yxsoosorvstep4 8\n0,0\n7,7\n0,14\n8,7\ndone\n"),
        "OK|MESSAGE SOOSORV SWAP1 YES|MESSAGE SOOSORV SWAP2 NO|MESSAGE SOOSORV SWAP2 YES|");
}

TEST(soosorv_offers_distinct_fifth_moves_and_keeps_the_weakest)
{
    /* The four stones are on one line, so mirror images count once. */
    int n[6];
    assert_matches(
        replies(READY "INFO rule 2\nyxsoosorvstep5 3\n7,7\n7,6\n7,5\n7,9\ndone\n"),
        "OK|MESSAGE SOOSORV MOVE5 REFRESH|MESSAGE SOOSORV MOVE5 # #|MESSAGE SOOSORV MOVE5 # #|"
        "MESSAGE SOOSORV MOVE5 # #|MESSAGE SOOSORV MOVE5 DONE|",
        n);
    for (int i = 0; i < 6; i += 2)
        assert_false(abs(n[i] - 7) == abs(n[(i + 2) % 6] - 7) && n[i + 1] == n[(i + 3) % 6]);
    assert_string_equal(
        replies(READY "INFO rule 2\nyxsoosorvstep6\n" CENTRE_THREE "6,8\n8,7\n0,1\n8,8\ndone\n"),
        "OK|MESSAGE SOOSORV MOVE5C 0 1|");
}

TEST(a_soosorv_step_that_does_not_fit_is_refused)
{
    assert_contains(replies(READY "yxsoosorvstep2\n7,7\ndone\n"), "ERROR this step");
    assert_contains(replies(READY "yxsoosorvstep5 9\n" CENTRE_THREE "6,8\ndone\n"), "from 1 to 8");
    assert_contains(replies(READY "yxsoosorvstep6\n" CENTRE_THREE "6,8\ndone\n"), "from 1 to 8");
    assert_contains(replies(READY "yxsoosorvstep3\n7,7\n-1,-1\n8,8\ndone\n"), "has no passes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_line_of_a_comment_or_a_file_name_is_a_command),
        cmocka_unit_test(a_comment_typed_during_a_search_does_not_end_it),
        cmocka_unit_test(a_database_command_is_read_to_its_end_and_answered_once_at_most),
        cmocka_unit_test(rule_2_is_renju_even_if_it_comes_before_the_dialect),
        cmocka_unit_test(balance_plays_one_move_or_two_and_the_game_goes_on_from_them),
        cmocka_unit_test(swap2_is_answered_at_each_step),
        cmocka_unit_test(soosorv_opens_within_the_central_squares_and_declares_a_number),
        cmocka_unit_test(soosorv_swaps_to_the_better_colour),
        cmocka_unit_test(soosorv_offers_distinct_fifth_moves_and_keeps_the_weakest),
        cmocka_unit_test(a_soosorv_step_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
