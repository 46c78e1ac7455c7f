#include <gomoku/gomoku.h>

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/lines.h"
#include "support/run.h"

#define READY "START 15\nINFO max_node 2000\n"
/* Black to move makes two open threes at g8 (6,7), where White threatens five. */
#define FORCED_FOUL                                                                                \
    "BOARD\n7,7,1\n5,8,2\n8,7,1\n4,9,2\n6,6,1\n3,10,2\n6,5,1\n7,6,2\n2,11,1\n0,14,2\nDONE\n"

/* The replies to `commands`, without remarks, each followed by '|'. Valid until the next call. */
static const char *replies(const char *commands)
{
    static buffer joined;
    buffer_clear(&joined);
    run r = run_program(commands, ARGV("pbrain-gomoku", "--seed", "1"));
    assert_int_equal(r.status, 0);
    assert_string_equal(buffer_text(&r.err), "");
    char *rest = r.out.data;
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*line && strncmp(line, "MESSAGE", 7) != 0)
            buffer_printf(&joined, "%s|", line);
    run_free(&r);
    return buffer_text(&joined);
}

static int count_of(const char *text, char letter)
{
    int count = 0;
    while (*text)
        count += *text++ == letter;
    return count;
}

TEST(commands_read_in_any_case_with_any_line_end)
{
    assert_string_equal(
        replies("about\r\n\r\n  start 22 \rrectstart 5,5\nplay 1 , 2\nEnd\nABOUT\n"),
        "name=\"gomoku\", version=\"" GMK_VERSION "\"|OK|OK|1,2|");
}

TEST(what_cannot_be_done_is_refused_by_cause)
{
    static const char *const cases[][2] = {
        {"DANCE\n", "UNKNOWN"},
        {"STARTLE 15\n", "UNKNOWN"},
        {"BEGIN\n", "ERROR send START first"},
        {"BOARD\n1,1,1\nDONE\n", "ERROR send START first"},
        {"START 4\n", "ERROR the size"},
        {"START 99999999999999999999\n", "ERROR the size"},
        {"RECTSTART 20,15\n", "ERROR only square"},
        {READY "TURN 15,0\n", "ERROR the point is off"},
        {READY "TURN 1,2,3\n", "ERROR expected a point"},
        {READY "TURN -1,-1\n", "ERROR only renju"},
        {READY "PLAY 1,1\nTURN 1,1\n", "ERROR the point is already taken"},
        {READY "PLAY 1,1\nBEGIN\n", "ERROR the board is not empty"},
        {READY "TAKEBACK 1,1\n", "ERROR there is no stone"},
        {READY "BOARD\n1,1,3\nDONE\n", "ERROR continuous"},
        {READY "BOARD\n1,1,1\n1,1,2\nDONE\n", "ERROR the point is already taken"},
        {READY "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\n", "ERROR the game is already won"},
        {READY "SWAP2BOARD\n1,1\nDONE\n", "ERROR SWAP2BOARD takes"},
        {READY "INFO rule 16\nBEGIN\n", "ERROR the rule is not"},
        {READY "INFO rule 2\nBEGIN\n", "ERROR the rule asks for a continuous game"},
        {READY "INFO rule 6\nBEGIN\n", "ERROR the rule asks for a continuous game"},
        {READY "SWAP2BOARD\n1,1\n-1,-1\n2,2\nDONE\n", "ERROR only renju"},
        {READY "INFO max_memory 1000\nBEGIN\n", "ERROR max_memory"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *said = replies(cases[i][0]);
        assert_contains(said, cases[i][1]);
    }
}

TEST(a_refused_command_changes_nothing)
{
    assert_string_equal(replies(READY "PLAY 1,1\nBOARD\n2,2,1\nnonsense\nDONE\nSTART 99\n"
                                      "INFO rule 16\nTURN 3,3\nTAKEBACK 3,3\nTAKEBACK 1,1\n"),
                        "OK|1,1|ERROR expected a stone as X,Y,FIELD, or DONE|"
                        "ERROR the size must be from 5 to 22|"
                        "ERROR the rule is not supported; use 0, 1, 4, 8 or 9|"
                        "ERROR there is no stone on that point|OK|");
}

TEST(each_rule_has_its_own_five)
{
    /* 3,0 makes six; 4,4 makes five that are closed at both ends; 9,9 blocks. */
    static const char six[] = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n";
    static const char closed[] = "1,4,2\n2,4,1\n3,4,1\n5,4,1\n6,4,1\n7,4,2\n";
    static const struct {
        int rule;
        const char *stones, *reply;
    } cases[] = {{0, six, "OK|3,0|"},   {1, six, "OK|9,9|"},    {8, six, "OK|3,0|"},
                 {9, six, "OK|9,9|"},   {1, closed, "OK|4,4|"}, {8, closed, "OK|9,9|"},
                 {9, closed, "OK|9,9|"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        buffer_printf(&text, "INFO rule %d\n" READY "BOARD\n%s9,7,2\n9,8,2\n9,10,2\n9,11,2\nDONE\n",
                      cases[i].rule, cases[i].stones);
        assert_string_equal(replies(buffer_text(&text)), cases[i].reply);
        buffer_free(&text);
    }
}

TEST(only_black_has_forbidden_points)
{
    assert_string_not_equal(replies(READY "INFO rule 4\n" FORCED_FOUL), "OK|6,7|");
    assert_string_equal(replies(READY
                                "INFO rule 4\nBOARD\n14,0,2\n7,7,1\n5,8,2\n8,7,1\n4,9,2\n6,6,1\n"
                                "3,10,2\n6,5,1\n7,6,2\n2,11,1\n0,14,2\nDONE\n"),
                        "OK|6,7|");
}

TEST(swap2_is_answered_in_each_of_its_three_forms)
{
    assert_int_equal(count_of(replies(READY "SWAP2BOARD\nDONE\n"), ','), 3);
    assert_string_equal(replies(READY "SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"), "OK|SWAP|");
    assert_int_equal(count_of(replies(READY "SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE\n"), ','),
                     1);
}

TEST(a_counted_search_repeats_itself)
{
    static const char game[] =
        "START 15\nINFO max_node 20000\nTURN 3,4\nTURN 11,11\nTURN 2,12\nEND\n";
    char *first = strdup(replies(game));
    assert_int_equal(count_of(first, ','), 3);
    assert_string_equal(replies(game), first);
    free(first);
}

TEST(an_overlong_line_is_refused_and_the_next_is_heard)
{
    buffer text = {0};
    buffer_printf(&text, "%*s\nSTART 15\n", 3 * LINES_LIMIT, "x");
    assert_string_equal(replies(buffer_text(&text)), "ERROR the line is longer than 64 KiB|OK|");
    buffer_free(&text);
}

/* The search would take an hour. */
TEST(end_cuts_a_search_short_and_is_not_answered)
{
    run r = run_start(ARGV("pbrain-gomoku"));
    run_send(&r, "START 15\nINFO timeout_turn 3600000\nBOARD\n3,3,1\n4,5,2\n7,3,1\n5,4,2\nDONE\n"
                 "INFO timeout_turn 3600001\nABOUT\nRESTART\nEND\n");
    run_expect(&r, "OK\n");
    siginfo_t ended;
    alarm(60);
    assert_int_equal(waitid(P_PID, (id_t)r.pid, &ended, WEXITED | WNOWAIT), 0);
    alarm(0);
    run_finish(&r);
    assert_int_equal(r.status, 0);
    assert_string_equal(buffer_text(&r.out), "OK\n");
    run_free(&r);
}

/* Without the half second, the search would take a minute. */
TEST(time_left_sent_before_a_second_start_is_kept)
{
    run r = run_program("INFO timeout_match 1000000\nSTART 15\nPLAY 7,7\nINFO time_left 500\n"
                        "START 15\nBOARD\n3,3,1\n4,5,2\nDONE\n",
                        ARGV("pbrain-gomoku"));
    assert_in_range(strtol(strstr(buffer_text(&r.out), " time ") + 6, NULL, 10), 0, 20000);
    run_free(&r);
}

TEST(black_plans_so_as_not_to_be_left_without_a_move)
{
    /* After 2,0 or 3,0 the other is an overline. */
    static const char rows[] = "11..111"
                               "2211222"
                               "1122112"
                               "2211221"
                               "1122112"
                               "2211221"
                               "122212.";
    buffer text = {0};
    buffer_add_text(&text, "START 7\nINFO rule 4\nINFO max_depth 1\nBOARD\n");
    for (int i = 0; rows[i]; i++)
        if (rows[i] != '.')
            buffer_printf(&text, "%d,%d,%c\n", i % 7, i / 7, rows[i]);
    buffer_add_text(&text, "DONE\n");
    assert_string_equal(replies(buffer_text(&text)), "OK|6,6|");
    buffer_free(&text);
}

/* Black's last two free points are overlines. */
static const char *replies_without_a_legal_move(const char *before)
{
    static const char rows[] = "111.111"
                               "2211222"
                               "1122112"
                               "2211221"
                               "1122122"
                               "2222122"
                               "111.111";
    buffer text = {0};
    buffer_printf(&text, "START 7\nINFO rule 4\n%s", before);
    for (int i = 0; rows[i]; i++)
        if (rows[i] != '.')
            buffer_printf(&text, "%d,%d,%c\n", i % 7, i / 7, rows[i]);
    buffer_add_text(&text, "DONE\n");
    const char *said = replies(buffer_text(&text));
    buffer_free(&text);
    return said;
}

TEST(black_without_a_legal_move_passes_only_where_the_manager_knows_passes)
{
    assert_string_equal(replies_without_a_legal_move("BOARD\n"), "OK|3,6|");
    assert_string_equal(replies_without_a_legal_move("BOARD\n-1,-1,1\n-1,-1,2\n"), "OK|-1,-1|");
    assert_string_equal(replies_without_a_legal_move("YXHASHCLEAR\nBOARD\n"), "OK|-1,-1|");
}

TEST(the_bench_searches_as_many_nodes_as_the_game_does)
{
    run game = run_gomoku(NULL, "bench", "--depth=6");
    run alone = run_program(NULL, ARGV("pbrain-gomoku", "--bench=6"));
    assert_contains(buffer_text(&alone.out), " nodes\n");
    assert_memory_equal(alone.out.data, game.out.data, alone.out.length);
    run_free(&game);
    run_free(&alone);
}

TEST(yixin_board_is_told_the_forbidden_points)
{
    assert_string_equal(replies("start 15 15\nINFO rule 2\nyxboard\n7,6,1\n0,0,2\n7,8,1\n0,2,2\n"
                                "6,7,1\n0,4,2\n8,7,1\n0,6,2\ndone\nyxquerydatabaseall\n7,6\ndone\n"
                                "yxshowforbid\nyxstop\nyxhashclear\nINFO rule 0\nyxshowforbid\n"
                                "start 15 16\nyxnbest 0\n"),
                        "OK|FORBID 0707.|FORBID .|ERROR only square boards are supported|"
                        "ERROR expected a number of lines, from 1 up|");
}

TEST(yixin_board_gets_each_line_and_may_block_a_move)
{
#define OPEN_FOUR "yxboard\n1,0,1\n9,9,2\n2,0,1\n9,11,2\n3,0,1\n9,13,2\n4,0,1\n0,14,2\ndone\n"
    const char *said = replies(READY "INFO show_detail 2\n" OPEN_FOUR "yxnbest 3\n");
    assert_contains(said, "INFO PV 2|INFO NUMPV 3|INFO DEPTH 1|");
    assert_contains(said, "INFO EVAL +M1|INFO WINRATE 1.0000|INFO BESTLINE 5,0|INFO PV DONE|");
    assert_string_equal(replies(READY "yxblock\n0,0\n5,0\ndone\nyxblockundo\n0,0\ndone\n" OPEN_FOUR
                                      "yxnbest 1\nyxblockreset\nyxblock\n0,0\ndone\n" OPEN_FOUR
                                      "yxnbest 1\n"),
                        "OK|0,0|5,0|");
}

TEST(yxnbest_moves_for_whoever_is_next)
{
    assert_string_equal(replies(READY "yxboard\n1,0,1\n0,0,2\n2,0,1\n9,11,2\n3,0,1\n9,13,2\n4,0,1\n"
                                      "done\nyxnbest 1\ntakeback 5,0\nyxnbest 1\n"),
                        "OK|5,0|OK|5,0|");
}

/* Each search would take an hour. */
TEST(yxstop_hurries_every_search_before_it_and_none_after)
{
    run r = run_start(ARGV("pbrain-gomoku", "--force-utf8"));
    run_send(&r, "START 15\nINFO timeout_turn 3600000\nINFO show_detail 2\nYXBOARD\n3,3,1\n4,5,2\n"
                 "DONE\nYXNBEST 2\nYXNBEST 2\nABOUT\nYXSTOP\nYXNBEST 3\n");
    run_expect(&r, "name=");
    run_expect(&r, "INFO NUMPV 3\nINFO DEPTH 5\n");
    run_send(&r, "YXSTOP\nABOUT\n");
    run_expect(&r, "name=");
    run_finish(&r);
    assert_int_equal(r.status, 0);
    run_free(&r);
}

TEST(pondering_is_silent_and_gives_way_to_any_command)
{
    run r = run_start(ARGV("pbrain-gomoku", "--ponder"));
    run_send(&r, READY "TURN 3,3\n");
    run_expect(&r, "MESSAGE depth");
    run_send(&r, "INFO time_left 100000\nTURN 14,14\n");
    run_expect(&r, "MESSAGE depth");
    run_finish(&r);
    assert_int_equal(r.status, 0);
    assert_int_equal(count_of(buffer_text(&r.out), '\n'), 5);
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_read_in_any_case_with_any_line_end),
        cmocka_unit_test(what_cannot_be_done_is_refused_by_cause),
        cmocka_unit_test(a_refused_command_changes_nothing),
        cmocka_unit_test(each_rule_has_its_own_five),
        cmocka_unit_test(only_black_has_forbidden_points),
        cmocka_unit_test(swap2_is_answered_in_each_of_its_three_forms),
        cmocka_unit_test(a_counted_search_repeats_itself),
        cmocka_unit_test(an_overlong_line_is_refused_and_the_next_is_heard),
        cmocka_unit_test(end_cuts_a_search_short_and_is_not_answered),
        cmocka_unit_test(time_left_sent_before_a_second_start_is_kept),
        cmocka_unit_test(black_plans_so_as_not_to_be_left_without_a_move),
        cmocka_unit_test(black_without_a_legal_move_passes_only_where_the_manager_knows_passes),
        cmocka_unit_test(the_bench_searches_as_many_nodes_as_the_game_does),
        cmocka_unit_test(yixin_board_is_told_the_forbidden_points),
        cmocka_unit_test(yixin_board_gets_each_line_and_may_block_a_move),
        cmocka_unit_test(yxnbest_moves_for_whoever_is_next),
        cmocka_unit_test(yxstop_hurries_every_search_before_it_and_none_after),
        cmocka_unit_test(pondering_is_silent_and_gives_way_to_any_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
