/* SGF as other programs write it. */
#include "record/charset_choice.h"
#include "record/reading.h"

TEST(points_count_from_the_top_and_a_pass_is_empty_or_tt)
{
    assert_reads(BYTES("(;B[aa];W[];B[ob];W[tt])"), "Ba15 Wpass Bo14 Wpass", "");
    assert_reads(BYTES("(;SZ[20];B[tt])"), "Bt1", "");
}

TEST(loose_syntax_is_read)
{
    assert_reads(BYTES("(;GM[1]B[hh]W[ii]B[jj]SZ[19])"), "Bh12 Wi11 Bj10", "");
    assert_reads(BYTES("(;;B[hh]B[hh]5A[x];W [ ii ]\n;)"), "Bh8 Wi7", "");
    assert_reads(BYTES("(;SiZe[9];Black[aa];w[BB])"), "Ba9 Wb8", "");
    assert_reads(BYTES("(GM[4]SZ[9:9];B[aa])"), "Ba9", "");
    assert_reads(BYTES("Final (2024) [draft]\n(;B[hh])\n-- \nsent by mail"), "Bh8", "");
    assert_reads(BYTES("(;C[see [1] (or not)];B[hh])"), "Bh8", "");
}

TEST(single_set_up_stones_in_turn_are_moves)
{
    assert_reads(BYTES("(;SZ[9];;AB[aa];AW[bb];AB[cc])"), "Ba9 Wb8 Bc7", "");
    assert_reads(BYTES("(;SZ[9];AB[aa];W[bb])"), "Wb8", "");
}

TEST(set_up_stones_take_rectangles_erasing_and_a_side_to_move)
{
    record read = read_text("(;SZ[9]AB[aa:bb]AW[ii];AE[aa]PL[B])");
    assert_int_equal(game_board(read.game)->stones, 4);
    assert_int_equal(gmk_game_stone(read.game, point_named("b8")), GMK_BLACK);
    assert_int_equal(gmk_game_stone(read.game, point_named("a9")), GMK_EMPTY);
    assert_int_equal(gmk_game_to_move(read.game), GMK_BLACK);
    record_free(&read);
    assert_reads(BYTES("(;AB[zz][aa];W[hh])"), "Wh8",
                 "f:1:3: AB[zz] is not a point of the board\n");
}

TEST(the_rule_is_free_text_or_a_number)
{
    static const struct {
        const char *text;
        gmk_rule rule;
    } cases[] = {{"Renju", GMK_RENJU},     {"Soosyrv-8", GMK_RENJU},  {"RIF", GMK_RENJU},
                 {"4", GMK_RENJU},         {"1", GMK_STANDARD},       {"8", GMK_CARO_OVERLINE},
                 {"CARO", GMK_CARO},       {"Gomoku", GMK_FREESTYLE}, {"2", GMK_FREESTYLE},
                 {"Free Renju", GMK_RENJU}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer file = {0};
        buffer_printf(&file, "(;RU[%s])", cases[i].text);
        record read = read_text(file.data);
        assert_int_equal(gmk_game_rule(read.game), cases[i].rule);
        record_free(&read);
        buffer_free(&file);
    }
}

TEST(notes_and_unknown_properties_are_written_back)
{
    record read = read_text("(;AP[Other:2]RU[Soosyrv-8]XY[a][b\\]]C[one\\\r\ntwo\r\nthree]\n"
                            ";B[hh]LB[aa:x]LB[bb:y\\:z]5A[2]WL[7]BL[1.5]C[a]C[b])");
    assert_string_equal(node_comment(game_root(read.game)), "onetwo\nthree");
    assert_int_equal(node_left_ms(game_tip(read.game)), 1500);
    assert_string_equal(written(read.game, GMK_FORMAT_SGF),
                        "(;FF[4]GM[4]CA[UTF-8]GMK[1]SZ[15]RU[Soosyrv-8]AP[Other:2]XY[a][b\\]]"
                        "C[onetwo\nthree]\n"
                        ";B[hh]BL[1.500]LB[aa:x][bb:y\\:z]XXFA[2]WL[7]C[a\nb])\n");
    record_free(&read);
}

TEST(a_rule_that_was_overridden_is_kept_beside_the_new_one)
{
    record read;
    const record_options options = {.force_rule = true, .rule = GMK_CARO};
    assert_ok(record_read(BYTES("(;RU[Yamaguchi])"), &options, &read));
    assert_contains(written(read.game, GMK_FORMAT_SGF), "RU[caro]XRU[Yamaguchi]");
    record_free(&read);
}

TEST(a_bad_move_ends_its_own_line_only)
{
    record read = read_text("(;B[hh]\n(;W[ii];B[hh];W[aa](;B[bb]))\n(;W[pp])\n(;W[h8])(;W[jj]))");
    assert_string_equal(main_line_of(read.game), "Bh8 Wi7");
    assert_string_equal(warnings_of(&read), "f:2:9: h8 is already taken (move 3)\n"
                                            "f:3:3: move 2 is off the 15x15 board\n"
                                            "f:4:3: \"h8\" is not a point (move 2)\n");
    assert_int_equal(game_node_count(read.game), 4);
    record_free(&read);
}

TEST(damage_is_named_and_the_rest_is_kept)
{
    assert_reads(BYTES("(;B[hh];W[i"), "Bh8", "f:1:12: the file ends in the middle of the game\n");
    assert_reads(BYTES("(;B[hh] ?! [ ;W[ii])"), "Bh8 Wi7",
                 "f:1:9: text that is not SGF was skipped\n");
    assert_reads(BYTES("(;B[hh]);W[ii])"), "Bh8",
                 "f:1:8: the game closes here, but moves follow it\n");
}

TEST(every_prefix_of_a_game_gives_a_prefix_of_its_moves)
{
    const char *whole = "(;SZ[15]PB[Ann]C[a\\]b];B[hh]C[x];W[ii](;B[jj];W[kk])(;B[aa]))";
    for (size_t length = 2; length < strlen(whole); length++) {
        record read = read_bytes(whole, length);
        const char *line = main_line_of(read.game);
        assert_memory_equal(line, "Bh8 Wi7 Bj6 Wk5", strlen(line));
        assert_int_equal(read.warning_count, 1);
        record_free(&read);
    }
}

TEST(other_games_and_boards_are_refused_by_name)
{
    assert_refused(BYTES("(;GM[3])"), GMK_ERR_FORMAT, "f:1:3: GM[3] is another game");
    assert_refused(BYTES("(;SZ[23])"), GMK_ERR_FORMAT, "the board is 23x23");
    assert_refused(BYTES("(;SZ[15:13])"), GMK_ERR_FORMAT, "the board is 15x13");
    assert_refused(BYTES("(;SZ[big])"), GMK_ERR_FORMAT, "\"big\" is not a board size");
}

static void assert_comment(const char *bytes, size_t length, const char *comment, bool warns)
{
    record read = read_bytes(bytes, length);
    assert_string_equal(node_comment(game_root(read.game)), comment);
    assert_string_equal(main_line_of(read.game), "Bh8");
    assert_int_equal(read.warning_count, warns);
    assert_contains(warnings_of(&read), warns ? "--charset" : "");
    record_free(&read);
}

/* Several of these characters have ']' or '\' as their second byte. */
TEST(text_is_in_the_declared_charset_or_else_utf8)
{
    static const char *const cases[][3] = {
        {"UTF-8", "", "天元"},
        {"UTF-8", "no-such", "天元"},
        {"UTF-8", "US-ASCII", "天元"},
        {"GBK", "GBK", "乚乗好乚"},
        {"GB18030", "gb2312", "五子𠀀棋"},
        {"CP932", "Shift_JIS", "ゾ表ソ"},
        {"BIG5", "Big5", "也許功"},
        {"CP1251", "windows-1251", "Рэндзю"},
        {"CP1252", "ISO-8859-1", "Soosõrv é"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        buffer_printf(&text, "(;CA[%s]C[%s];B[hh])", cases[i][1], cases[i][2]);
        buffer file = encoded(text.data, cases[i][0]);
        assert_comment(file.data, file.length, cases[i][2], false);
        buffer_free(&file);
        buffer_free(&text);
    }
}

TEST(a_cut_character_in_another_charset_costs_only_itself)
{
    buffer file = encoded("(;CA[GBK]C[天元];B[hh])", "GBK");
    const size_t cut = strlen("(;CA[GBK]C[") + 3;
    memmove(file.data + cut, file.data + cut + 1, file.length - cut - 1);
    assert_comment(file.data, file.length - 1, "天\xef\xbf\xbd", true);
    buffer_free(&file);
}

TEST(damaged_text_never_costs_the_moves)
{
    assert_comment(BYTES("\xef\xbb\xbf(;C[五子棋\xe4];B[hh])"), "五子棋\xe4", true);
    assert_comment(BYTES("(;GMK[1]C[\xe9\\] B[aa\\]];B[hh])"), "\xe9] B[aa]", true);
    assert_comment(BYTES("(;C[a\0b];B[hh])"),
                   "a\xef\xbf\xbd"
                   "b",
                   false);
}

TEST(a_stated_charset_comes_first_and_latin_is_never_guessed)
{
    static const char file[] = "(;CA[GBK]PB[J\xe9r\xf4me]PW[Jos\xe9];B[hh])";
    record read;
    assert_ok(record_read(BYTES(file), &(record_options){.charset = "latin1"}, &read));
    assert_string_equal(record_header_of(read.game).black, "Jérôme");
    assert_string_equal(record_header_of(read.game).white, "José");
    assert_int_equal(read.warning_count, 0);
    record_free(&read);
    assert_int_equal(record_read(BYTES(file), &(record_options){.charset = "no-such"}, &read),
                     GMK_ERR_ARGUMENT);
    assert_contains(read.error.text, "no charset \"no-such\"");
    assert_comment(BYTES("(;C[Jos\xe9];B[hh])"), "Jos\xe9", true);
    assert_comment(BYTES("(;CA[UTF-8]C[\xcc\xec];B[hh])"), "\xcc\xec", true);
}

TEST(renlibs_end_of_a_title_is_a_line_end)
{
    assert_comment(BYTES("(;C[\bgood];B[hh])"), "good", false);
    assert_comment(BYTES("(;C[title\btext];B[hh])"), "title\ntext", false);
    assert_comment(BYTES("(;C[title\b];B[hh])"), "title", false);
}

TEST(what_is_written_is_ff4_whatever_came_in)
{
    static const char *const cases[][2] = {
        {"(;PB[a]PB[b]5A[gg]Foo[x])", "PB[a]XXPB[b]XXFA[gg]XXFOO[x])"},
        {"(;TR[aa]SQ[bb]TR[cc]SQ[aa]CR[zz])", "TR[aa][cc]SQ[bb]XXSQ[aa]XXCR[zz])"},
        {"(;LB[aa:1][aa:2][x])", "LB[aa:1]XXLB[aa:2][x])"},
        {"(;B[hh];AB[aa]W[ii]C[x])", ";B[hh];AB[aa];W[ii]C[x])"},
        {"(;AP[My\\:App:1.0]FG[257:a\\:b]XY[a\\:b:c])",
         "AP[My\\:App:1.0]FG[257:a\\:b]XY[a\\:b:c])"},
        {"(;AP[Other]PB[a\nb]C[a\n\rb\r\nc])", "AP[Other:]PB[a b]C[a\nb\nc])"},
        {"(;DT[2019.05.??]RE[b+five]TM[10 min])", "DT[2019-05]RE[B+]XXRE[b+five]XXTM[10 min])"},
        {"(;DT[2019-05-06,07]RE[W+Resign]TM[1.5])", "DT[2019-05-06,07]RE[W+Resign]TM[1.5])"},
        {"(;DT[2019-05-00]RE[])", "]DT[2019-05])"},
        {"(;DT[May 2019]BM[1];B[hh];W[ii]WL[1]WL[-2]PB[x]TE[3])",
         "XXDT[May 2019]XXBM[1]\n;B[hh];W[ii]WL[1]XXWL[-2]XXPB[x]XXTE[3])"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        record read = read_text(cases[i][0]);
        record again = read_text(written(read.game, GMK_FORMAT_SGF));
        assert_contains(written(read.game, GMK_FORMAT_SGF), cases[i][1]);
        assert_contains(written(again.game, GMK_FORMAT_SGF), cases[i][1]);
        record_free(&read);
        record_free(&again);
    }
}

TEST(each_usual_charset_shows_the_first_comment_and_the_language_leads)
{
    static const char *const firsts[][2] = {{"ru_RU.UTF-8", "CP1251"}, {"zh_TW", "BIG5"},
                                            {"zh_CN:en", "GB18030"},   {"ja", "CP932"},
                                            {"kok_IN", "GB18030"},     {"", "GB18030"}};
    if (!charset_is_known("CP932"))
        skip();
    buffer file = encoded("(;B[aa])(;PB[Иван]C[plain];B[hh]C[1.\nНачало\nпартии])", "CP1251");
    charset_choice choices[CHARSET_CHOICES];
    for (int i = COUNT_OF(firsts) - 1; i >= 0; i--) {
        assert_true(charset_choices(&file, firsts[i][0], choices) > 5);
        assert_string_equal(choices[0].name, firsts[i][1]);
    }
    assert_string_equal(choices[0].sample, "Начало");
    assert_string_equal(choices[3].name, "BIG5");
    buffer_clear(&file);
    buffer_add_text(&file, "(;C[Начало])");
    assert_int_equal(charset_choices(&file, "ru", choices), 0);
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_count_from_the_top_and_a_pass_is_empty_or_tt),
        cmocka_unit_test(loose_syntax_is_read),
        cmocka_unit_test(single_set_up_stones_in_turn_are_moves),
        cmocka_unit_test(set_up_stones_take_rectangles_erasing_and_a_side_to_move),
        cmocka_unit_test(the_rule_is_free_text_or_a_number),
        cmocka_unit_test(notes_and_unknown_properties_are_written_back),
        cmocka_unit_test(a_rule_that_was_overridden_is_kept_beside_the_new_one),
        cmocka_unit_test(a_bad_move_ends_its_own_line_only),
        cmocka_unit_test(damage_is_named_and_the_rest_is_kept),
        cmocka_unit_test(every_prefix_of_a_game_gives_a_prefix_of_its_moves),
        cmocka_unit_test(other_games_and_boards_are_refused_by_name),
        cmocka_unit_test(text_is_in_the_declared_charset_or_else_utf8),
        cmocka_unit_test(a_cut_character_in_another_charset_costs_only_itself),
        cmocka_unit_test(damaged_text_never_costs_the_moves),
        cmocka_unit_test(a_stated_charset_comes_first_and_latin_is_never_guessed),
        cmocka_unit_test(renlibs_end_of_a_title_is_a_line_end),
        cmocka_unit_test(what_is_written_is_ff4_whatever_came_in),
        cmocka_unit_test(each_usual_charset_shows_the_first_comment_and_the_language_leads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
