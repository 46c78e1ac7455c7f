/* What other programs and the web's boards write. */
#include "record/load.h"
#include "record/reading.h"

static void assert_game(const char *text, gmk_rule rule, const char *main_line)
{
    assert_reads(text, strlen(text), main_line, "");
    record read = read_text(text);
    assert_int_equal(gmk_game_rule(read.game), rule);
    record_free(&read);
}

TEST(playok_gomoku_is_exact_five)
{
    assert_game("[Site \"PlayOK\"]\n1. h8 h7 2. l9 white 3. -- g9", GMK_STANDARD,
                "Bh8 Wh7 Bl9 Wg9");
    assert_game("[Event \"?\"]\n[GameType \"60,15\"]\n1. h8", GMK_STANDARD, "Bh8");
    assert_game("[Site \"kurnik\"]\n[Rule \"caro\"]\n1. h8", GMK_CARO, "Bh8");
    assert_game("[Site \"Home\"]\n1. h8", GMK_FREESTYLE, "Bh8");
}

TEST(playok_renju_lists_both_offers_and_then_the_one_kept)
{
    assert_game("[Site \"PlayOK\"]\n1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. i7 -- 6. g9 g9 7. -- "
                "i7 8. k6",
                GMK_RENJU, "Bh8 Wi9 Bj8 Wi8 Bg9 Wi7 Bk6");
    assert_game("1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 0-1", GMK_RENJU,
                "Bh8 Wh9 Bh7 Wh6");
    record read = read_text("1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. i8 -- 7. g8");
    assert_string_equal(tree_of(read.game), ";B[hh];W[hg];B[hi];W[hj]TR[ih][jh];B[ih];W[gh]");
    record_free(&read);
}

TEST(a_title_may_name_the_rule_but_a_player_does_not)
{
    assert_game("(;GN[Ann-Bob(B) : RIF rule];B[hh])", GMK_RENJU, "Bh8");
    assert_game("(;GN[Soosyrv-8, round 2];B[hh])", GMK_RENJU, "Bh8");
    assert_game("(;GN[Sakata-Caro : standard rule];B[hh])", GMK_STANDARD, "Bh8");
    assert_game("(;GN[Caro-Sakata, terrific];B[hh])", GMK_FREESTYLE, "Bh8");
    assert_game("(;GN[RIF rule]RU[caro];B[hh])", GMK_CARO, "Bh8");
}

TEST(marks_after_a_move_are_kept_and_stand_for_no_move)
{
    record read = read_text("h8! i9?? j10!?");
    assert_string_equal(tree_of(read.game), ";B[hh]TE[1];W[ig]BM[2];B[jf]IT[]");
    record_free(&read);
    assert_reads(BYTES("h8 i9 ? j10"), "Bh8 Wi9", "f:1:7: \"?\" is not a point (move 3)\n");
}

TEST(a_yixin_save_counts_rows_from_the_top)
{
    assert_game("15\n15\n3\n7 7\n6 8\n7 9\n", GMK_FREESTYLE, "Bh8 Wi9 Bj8");
    assert_game("20\r\n20\r\n1\r\n0 19\r\n", GMK_FREESTYLE, "Bt20");
    assert_game("15\n15\n0\n", GMK_FREESTYLE, "");
    assert_reads(BYTES("15\n15\n2\n7 7\n"), "Bh8",
                 "f:4: the file ends in the middle of the game\n");
    assert_refused(BYTES("15\n13\n1\n7 7\n"), GMK_ERR_FORMAT, "the board is 13x15");
    assert_refused(BYTES("15\n15\n3\n7\n"), GMK_ERR_FORMAT, "not a game record");
}

TEST(a_contest_record_gives_its_details_in_either_charset)
{
    for (int i = 0; i < 2; i++) {
        buffer file = encoded("{[C5][甲队][乙队][后手胜][2024.5.1 10:00 "
                              "重庆][CCGC];B(H,8);W(I,9)MARK[-1];B(j, 10)}\n{[C5][][];B(A,1)}",
                              i ? "GB2312" : "UTF-8");
        record read;
        assert_ok(record_read(file.data, file.length,
                              &(record_options){.charset = i ? "GB2312" : NULL}, &read));
        assert_string_equal(main_line_of(read.game), "Bh8 Wi9 Bj10");
        assert_int_equal(read.warning_count, 0);
        assert_int_equal(read.games, 2);
        assert_contains(written(read.game, GMK_FORMAT_SGF),
                        "RU[renju]PB[甲队]PW[乙队]DT[2024-05-01]GC[10:00]PC[重庆]EV[CCGC]RE[W+]\n;"
                        "B[hh];W[ig]MARK[-1]");
        record_free(&read);
        buffer_free(&file);
    }
    assert_reads(BYTES("{[C5][a][b];B(H,8);W(I"), "Bh8",
                 "f:1:20: \"W(I\" is not a point (move 2)\n");
    assert_refused(BYTES("{[C6][a][b];B(J,10)}"), GMK_ERR_FORMAT, "[C6] is another game");
    assert_refused(BYTES("{[HEX][a][b];R(E,7)}"), GMK_ERR_FORMAT, "[HEX] is another game");
}

TEST(a_link_holds_its_moves)
{
    assert_game("https://www.gomocalc.com/#/h8i9j10", GMK_FREESTYLE, "Bh8 Wi9 Bj10");
    assert_game("Look: <gomocalc.com/#/H8I9>.\n", GMK_FREESTYLE, "Bh8 Wi9");
    assert_game("https://v1.renjuportal.com/board/?mv=77860e", GMK_RENJU, "Bh8 Wi9 Ba1");
    assert_game("https://renjuportal.com/board?lang=ja&mvs=77E0&x=1", GMK_RENJU, "Bh8 Wo15");
    assert_game("https://renju-note.com/#gid:3%2Cg%3AH8I9,o:i,c:1", GMK_RENJU, "Wh8 Bi9");
    record read = read_text("https://renju-note.com/#g:H8,b:A1A2,w:B1");
    assert_contains(written(read.game, GMK_FORMAT_SGF), "AB[ao][an]AW[bo]PL[B]\n;B[hh])");
    record_free(&read);
}

static void assert_argument_fails(const char *argument, const char *report)
{
    loaded in = {0};
    assert_int_equal(load_game(argument, NULL, &in), GMK_ERR_FORMAT);
    assert_contains(buffer_text(&in.report), report);
    load_free(&in);
}

TEST(a_link_without_sound_moves_is_an_error)
{
    assert_argument_fails("https://example.org/game/12",
                          "link: the link holds no moves, and nothing is fetched");
    assert_argument_fails("https://www.gomocalc.com/#/h8h8", "link: h8 is already taken (move 2)");
    assert_argument_fails("https://renjuportal.com/board?mvs=778", "\"8\" is not a point (move 2)");
}

TEST(what_was_assumed_or_belongs_elsewhere_is_said)
{
    record read = read_text("7,7\n6,6\n");
    assert_contains(warnings_of(&read), "assumed to be a Gomocup opening of one stone");
    record_free(&read);
    assert_refused(BYTES("<?xml version=\"1.0\"?>\n<database>\n<move>h8 i9 j8 i8</move>"),
                   GMK_ERR_FORMAT, "gomoku library add");
    assert_refused(BYTES("<database><games><game>\n<move>\nh8 i9 j8 i8\n</move>"), GMK_ERR_FORMAT,
                   "gomoku library add");
    assert_refused(BYTES("\x1f\x8b\x08\0\0\0\0\0\0\x03"), GMK_ERR_FORMAT, "gomoku library add");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playok_gomoku_is_exact_five),
        cmocka_unit_test(playok_renju_lists_both_offers_and_then_the_one_kept),
        cmocka_unit_test(a_title_may_name_the_rule_but_a_player_does_not),
        cmocka_unit_test(marks_after_a_move_are_kept_and_stand_for_no_move),
        cmocka_unit_test(a_yixin_save_counts_rows_from_the_top),
        cmocka_unit_test(a_contest_record_gives_its_details_in_either_charset),
        cmocka_unit_test(a_link_holds_its_moves),
        cmocka_unit_test(a_link_without_sound_moves_is_an_error),
        cmocka_unit_test(what_was_assumed_or_belongs_elsewhere_is_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
