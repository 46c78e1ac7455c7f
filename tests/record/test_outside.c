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
    assert_game("https://renju-note.com/#gid:3%2Cg%3AH8I9,o:i,c:2", GMK_RENJU, "Wh8 Bi9");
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
    assert_refused(BYTES("\x04\x22\x4d\x18\x64"), GMK_ERR_FORMAT, "Rapfi");
    assert_refused(BYTES("\2\0\0\0\3\0\0\0\0\x14\0"), GMK_ERR_FORMAT, "Rapfi");
    assert_refused(BYTES("\x1f\x8b\x08\0\0\0\0\0\0\x03"), GMK_ERR_FORMAT, "gomoku library add");
}

TEST(a_renju_note_link_stops_at_its_cursor)
{
    assert_game("https://renju-note.com/#g:h8i9j8,c:9", GMK_RENJU, "Bh8 Wi9 Bj8");
    assert_game("https://renju-note.com/#g:h8i9j8", GMK_RENJU, "Bh8 Wi9 Bj8");
    record read = read_text("https://renju-note.com/#g:h8i9j8,c:1");
    assert_string_equal(main_line_of(read.game), "Bh8");
    assert_ok(gmk_game_redo(read.game));
    assert_string_equal(main_line_of(read.game), "Bh8 Wi9");
    record_free(&read);
}

TEST(a_playok_link_holds_moves_or_a_whole_export)
{
    assert_game("See https://www.playok.com/p/?g=gm+h8i9j10#1 first", GMK_STANDARD, "Bh8 Wi9 Bj10");
    assert_game("playok.com/p/?g=gm%2Bh8i9", GMK_STANDARD, "Bh8 Wi9");
    record read = read_text("https://www.playok.com/p/"
                            "?g=gm.W0JsYWNrICJhbm4_Pz8iXQpbR2FtZVR5cGUgIjYxLDE5Il0KCjEuIGg4IGk5");
    assert_string_equal(main_line_of(read.game), "Bh8 Wi9");
    assert_string_equal(record_header_of(read.game).black, "ann???");
    assert_int_equal(gmk_game_size(read.game), 19);
    record_free(&read);
    assert_argument_fails("https://www.playok.com/p/?g=gm12345#3", "nothing is fetched");
    assert_argument_fails("https://www.playok.com/p/?g=gm.AAAA", "not a game record");
}

TEST(a_contest_result_may_lack_its_brackets)
{
    record read = read_text("{[C5][a][b]平局[2021-07-08 09:30 合肥][cup];B(H,8)}");
    const record_header header = record_header_of(read.game);
    assert_int_equal(header.winner, GMK_DRAW);
    assert_string_equal(header.date, "2021-07-08");
    assert_string_equal(header.event, "cup");
    record_free(&read);
    assert_game("{[C5][a][b] 先手胜 2021;B(H,8)}", GMK_RENJU, "Bh8");
    assert_game("{[C5][a][b]B(H,8);W(I,9)}", GMK_RENJU, "Bh8 Wi9");
}

static void assert_becomes(const char *text, int number, const char *sgf)
{
    record read;
    assert_ok(record_read(text, strlen(text), &(record_options){.game = number}, &read));
    assert_string_equal(warnings_of(&read), "");
    assert_string_equal(strstr(written(read.game, GMK_FORMAT_SGF), "SZ["), sgf);
    record_free(&read);
}

TEST(renjutool_links_and_codes_keep_their_stones)
{
    static const char *const forms[] = {"https://renjutool.asia/renju.html#H8I9&E5E6&F6&15&0",
                                        "renju.pages.dev/renju.html#H8I9%E5E6%F6%15%0",
                                        "https://renjumap.com/#h8i9%26e5e6%26f6%2615%260",
                                        "H8I9\n{E5E6}{F6}",
                                        "Today's problem\r\nH8I9\r\n{E5E6}{F6}\r\n",
                                        "H8I9{E5E6}{F6}"};
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_becomes(forms[i], 1, "SZ[15]RU[renju]AB[ek][ej]AW[fj]PL[B]\n;B[hh];W[ig])\n");
    assert_becomes("https://renjumap.com/#A15&&I7&9&0", 1, "SZ[9]RU[renju]AW[ii]PL[B]\n;B[aa])\n");
    assert_becomes("H8\n{}{}\n\n{A1}{}", 2, "SZ[15]RU[renju]AB[ao])\n");
    assert_game("H8A0I9\n{}{}", GMK_RENJU, "Bh8 Wpass Bi9");
    assert_game("h8 i9\nj10\n{a1}{b2}", GMK_FREESTYLE, "Bh8 Wi9 Bj10");
    assert_argument_fails("{A1}{A1}", "\"A1\" is not an empty point");
}

TEST(a_problem_book_is_a_collection_of_positions)
{
    const char *book =
        "{\"puzzles\": [{\"mode\": 0, \"image\": \"x\", \"comment\": \"{\\\"[\"},\n"
        " {\"stones\": \"H8I9H9A0\", \"side\": 1, \"comment\": \"\\u9ed1\\ud840\\udc00<br>b\"},\n"
        " {\"blackStones\": \"A15\", \"whiteStones\": \"F10\", \"side\": 2, \"size\": 6,\n"
        "  \"rule\": 0, \"mode\": 194, \"title\": \"Own\", \"labels\": [\"B14,A\"]}],\n"
        " \"defaultSettings\": {\"title\": \"Book\", \"mode\": 32}}";
    assert_int_equal(record_count_games(book, strlen(book)), 2);
    assert_becomes(book, 1, "SZ[15]RU[renju]AB[hh][hg]AW[ig]PL[B]GN[Book]C[黑𠀀\nb])\n");
    assert_becomes(book, 2, "SZ[6]RU[freestyle]AB[aa]AW[ff]PL[W]GN[Own]LB[bb:A]XK[1])\n");
    assert_becomes("```json\n{\"puzzles\": [{\"stones\": \"A1\\u0000\"}]}\n```", 1,
                   "SZ[15]RU[renju]AB[ao])\n");
    assert_refused(BYTES("{\"defaultSettings\": {}, \"puzzles\": []}"), GMK_ERR_FORMAT,
                   "holds no problems");
    assert_reads(BYTES("{\"puzzles\": [{\"stones\": \"H8"), "",
                 "f:1: the file ends in the middle of the game\n");
}

TEST(other_kinds_of_file_are_no_games_whatever_they_hold)
{
    static const char *const files[] = {"{\n\"cells\": [\n\"A1\", \"B2\"\n]\n}",
                                        "{\"puzzles\": [{\"id\": 1}], \"sgf\": \"(;B[hh])\"}",
                                        "[\n{\"paper\":\n\"a4\"}\n]",
                                        "[\n\"sizes\",\n\"a4\",\n\"a5\"\n]",
                                        "[\n1,2,\n3,4,\n0,1\n]",
                                        "PK\3\4\x14\nh8 i9\n",
                                        "\xd0\xcf\x11\xe0\nh8 i9\n",
                                        "class Empty:\n    pass\nclass Other:\n    pass\n",
                                        "begin\n  (Name[i] = 0)\nend",
                                        "Paper sizes\nA4, A5\nand others",
                                        "{\\rtf1\nh8 i9\n}",
                                        "<!DOCTYPE html>\n<style>\nh1, h2\n",
                                        "See https://example.org/manual#usage for more."};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (record_format_of(files[i], strlen(files[i])))
            fail_msg("taken for a game: %s", files[i]);
    }
    assert_game("[1] Final\nh8 i9", GMK_FREESTYLE, "Bh8 Wi9");
    assert_game("{\"a quote\"} h8 i9", GMK_FREESTYLE, "Bh8 Wi9");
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
        cmocka_unit_test(a_renju_note_link_stops_at_its_cursor),
        cmocka_unit_test(a_playok_link_holds_moves_or_a_whole_export),
        cmocka_unit_test(a_contest_result_may_lack_its_brackets),
        cmocka_unit_test(renjutool_links_and_codes_keep_their_stones),
        cmocka_unit_test(a_problem_book_is_a_collection_of_positions),
        cmocka_unit_test(other_kinds_of_file_are_no_games_whatever_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
