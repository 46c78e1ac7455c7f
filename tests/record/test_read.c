/* What holds of every format: how it was saved, its rule, collections, and the limits. */
#include <ctype.h>
#include <stdlib.h>

#include "fuzz/round_trip.h"
#include "record/reading.h"

static const char *const samples[] = {
    "(;GM[4]SZ[15]\n;B[hh]\n;W[ig])\n",
    "Piskvorky 15x15, 8:8, 0\n8,8,0\n9,7,0\n-1\n",
    "[Event \"?\"]\n[Black \"ann\"]\n\n1. h8 i9 *\n",
    "h8\ni9\n",
    "0,0, 1,-1\n",
};

static buffer rewritten(const char *text, const char *above, const char *line_end, bool upper)
{
    buffer out = {0};
    buffer_add_text(&out, above);
    for (; *text; text++) {
        if (*text == '\n')
            buffer_add_text(&out, line_end);
        else
            buffer_add_char(&out, (char)(upper ? toupper(*text) : *text));
    }
    return out;
}

TEST(how_a_file_was_saved_changes_nothing)
{
    static const char *const tops[] = {"", "\xef\xbb\xbf", "\n\n  ",
                                       "Club final (game 2), 决赛\n\n", "\x1b[32m"};
    static const char *const ends[] = {"\n", "\r\n", "\r", " \t\n\n"};
    static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-32BE"};
    for (int i = 0; i < COUNT_OF(samples) * COUNT_OF(tops); i++) {
        for (int j = 0; j < COUNT_OF(ends) * COUNT_OF(charsets) * 2; j++) {
            buffer text = rewritten(samples[i / COUNT_OF(tops)], tops[i % COUNT_OF(tops)],
                                    ends[j % 4], j / 12);
            buffer marked = {0};
            buffer_printf(&marked, "%s%s", j / 4 % 3 ? "\xef\xbb\xbf" : "", text.data);
            buffer file = encoded(marked.data, charsets[j / 4 % 3]);
            buffer_free(&marked);
            assert_reads(file.data, file.length, "Bh8 Wi9", "");
            buffer_free(&file);
            buffer_free(&text);
        }
    }
}

TEST(what_is_no_game_is_refused)
{
    static const char *const texts[] = {"Dear Ann,\nsee you at A4 (the usual place).\n",
                                        "{\"size\": 15}",
                                        "<svg></svg>",
                                        "int main(void) { for (;;) f(a[1]); }",
                                        "name,age\nann,30\n",
                                        "100,200\n300,400\n",
                                        "%PDF-1.4\n"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_refused(texts[i], strlen(texts[i]), GMK_ERR_FORMAT, "f: not a game record");
    assert_refused(BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n(;"), GMK_ERR_FORMAT, "not a game record");
    assert_refused(BYTES("(\0;\0)\0"), GMK_ERR_FORMAT, "UTF-16BE, say so with --charset");
    assert_refused(BYTES(""), GMK_ERR_FORMAT, "it is empty");
    assert_refused(BYTES(" \r\n"), GMK_ERR_FORMAT, "it is empty");
    char noise[4096];
    rng random = {1};
    for (int round = 0; round < 200; round++) {
        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = (char)rng_next(&random);
        assert_refused(noise, sizeof noise, GMK_ERR_FORMAT, "not a game record");
    }
}

static void assert_rule(const char *text, gmk_rule rule, int moves, const char *warning)
{
    record read = read_text(text);
    assert_int_equal(gmk_game_rule(read.game), rule);
    assert_int_equal(gmk_game_move_count(read.game), moves);
    assert_int_equal(read.warning_count, *warning != '\0');
    assert_contains(warnings_of(&read), warning);
    record_free(&read);
}

#define SIX "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1"

TEST(a_game_that_fits_only_another_rule_is_read_under_it)
{
    assert_rule(SIX, GMK_FREESTYLE, 11, "");
    assert_rule(SIX " o15", GMK_STANDARD, 12, "under freestyle; read as standard");
    assert_rule("b1 a1 c1 g1 d1 a5 e1 c5 f1 o15", GMK_CARO, 10, "read as caro");
    assert_rule("b1 a3 c1 g3 d1 a5 e1 c5 f1 o15", GMK_FREESTYLE, 9, "o15 comes after the end");
    assert_rule(SIX " a1", GMK_FREESTYLE, 11, "a1 is already taken");
    assert_rule("[Rule \"freestyle\"]\n" SIX " o15", GMK_FREESTYLE, 11, "after the end");
    assert_rule("[Rule \"renju\"]\n" SIX " o15", GMK_RENJU, 11, "lost by a forbidden move");
}

static bool note_game(record *each, void *context)
{
    buffer_printf(context, "%d/%d %s|", each->number, each->games,
                  each->game ? main_line_of(each->game) : "bad");
    buffer_add_text(context, each->game ? warnings_of(each) : "");
    return each->number < 3;
}

TEST(a_collection_gives_any_of_its_games)
{
    const char *file = "(;B[aa])(;SZ[99])\nround two\n(;SZ[9];B[aa];W[aa])(;)";
    record read;
    assert_ok(record_read(file, strlen(file), &(record_options){.game = 3}, &read));
    assert_true(read.number == 3 && read.games == 4 && gmk_game_size(read.game) == 9);
    record_free(&read);
    assert_int_equal(record_read(file, strlen(file), &(record_options){.game = 5}, &read),
                     GMK_ERR_ARGUMENT);
    assert_string_equal(read.error.text, "there is no game 5: it holds 4 games");
    buffer seen = {0};
    assert_ok(record_read_all(file, strlen(file), NULL, note_game, &seen, &read.error));
    assert_string_equal(seen.data,
                        "1/4 Ba15|2/4 bad|3/4 Ba9|f:3:15: a9 is already taken (move 2)\n");
    for (int i = 1; i <= 2; i++) {
        buffer_clear(&seen);
        buffer_printf(&seen, "%s\n%s", samples[i], samples[i]);
        read = read_text(seen.data);
        assert_int_equal(read.games, 2);
        assert_string_equal(main_line_of(read.game), "Bh8 Wi9");
        record_free(&read);
    }
    buffer_free(&seen);
}

static buffer repeated(const char *start, const char *piece, int count, const char *closing)
{
    buffer out = {0};
    buffer_add_text(&out, start);
    for (int i = 0; i < 2 * count; i++)
        buffer_add_text(&out, i < count ? piece : closing);
    buffer_add_text(&out, *start == '(' ? ")" : "");
    return out;
}

static void assert_too_large(buffer file, const char *message)
{
    assert_refused(file.data, file.length, GMK_ERR_LIMIT, message);
    buffer_free(&file);
}

TEST(the_limits_are_enforced)
{
    buffer deepest = repeated("(;", "(;B[]", RECORD_MAX_DEPTH, ")");
    record read = read_bytes(deepest.data, deepest.length);
    assert_int_equal(gmk_game_move_count(read.game), RECORD_MAX_DEPTH);
    record_free(&read);
    buffer_free(&deepest);
    assert_too_large(repeated("(;", "(;B[]", RECORD_MAX_DEPTH + 1, ")"), "10,000 deep");
    assert_too_large(repeated("\xffRenLib\xff............", "\x01\x82", RECORD_MAX_DEPTH + 1, ""),
                     "10,000 deep");
    assert_too_large(repeated("(;SZ[22]AE", "[aa:vv]", 40000, ""), "too many stones");
    char *huge = calloc(RECORD_MAX_BYTES + 1, 1);
    assert_refused(huge, RECORD_MAX_BYTES + 1, GMK_ERR_LIMIT, "64 MiB");
    free(huge);
}

TEST(warnings_past_the_first_few_are_counted)
{
    buffer file = repeated("(;B[hh]", "(;W[hh])", 1000, "");
    record read = read_bytes(file.data, file.length);
    assert_contains(warnings_of(&read), "f: and 990 more warnings\n");
    record_free(&read);
    buffer_free(&file);
}

TEST(awkward_input_is_safe_and_reads_back)
{
    static const char *const inputs[] = {
        "(;PB[\x1b]0;x\a]DT[\302\2332J]C[\x1b[2J\xe2\x80\xae];B[\x1b[1A])",
        "Piskvorky 15x15\n1,1,0\n\x1b[2J\n\a\n",
        "h8 i9 j10 {\x1b} \x1b[2J",
    };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        record read = read_text(inputs[i]);
        record_free(&read);
        round_trip(NULL, (const uint8_t *)inputs[i], strlen(inputs[i]));
    }
}

TEST(a_record_holds_as_many_nodes_as_fit)
{
    buffer file = repeated("(;", ";", 2000001, "");
    record read = read_bytes(file.data, file.length);
    assert_int_equal(game_node_count(read.game), 2000002);
    record_free(&read);
    buffer_free(&file);
}

TEST(long_junk_is_refused_though_it_holds_brackets_and_points)
{
    buffer junk = {0};
    buffer_add_text(&junk, "title\na1 b2\n(;X[y]?\n");
    rng random = {7};
    while (junk.length < 4 * (size_t)READER_SAMPLE)
        buffer_add_char(&junk,
                        (char)(rng_below(&random, 80) ? ' ' + rng_below(&random, 95) : '\n'));
    assert_refused(junk.data, junk.length, GMK_ERR_FORMAT, "not a game record");
    buffer_add_text(&junk, "]\n\n?]\n(;GM[4];B[hh])");
    assert_reads(junk.data, junk.length, "Bh8", "");
    buffer_free(&junk);
}

TEST(a_long_file_is_converted_whole)
{
    buffer file =
        repeated("[Event \"\xcc\xec\"]\n", "h8 i9\n[Event \"\xd4\xaa\"]\n", READER_SAMPLE / 8, "");
    record read;
    assert_ok(record_read(file.data, file.length,
                          &(record_options){.game = READER_SAMPLE / 8, .charset = "GBK"}, &read));
    assert_string_equal(record_header_of(read.game).event, "元");
    record_free(&read);
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(how_a_file_was_saved_changes_nothing),
        cmocka_unit_test(what_is_no_game_is_refused),
        cmocka_unit_test(a_game_that_fits_only_another_rule_is_read_under_it),
        cmocka_unit_test(a_collection_gives_any_of_its_games),
        cmocka_unit_test(the_limits_are_enforced),
        cmocka_unit_test(warnings_past_the_first_few_are_counted),
        cmocka_unit_test(awkward_input_is_safe_and_reads_back),
        cmocka_unit_test(a_record_holds_as_many_nodes_as_fit),
        cmocka_unit_test(long_junk_is_refused_though_it_holds_brackets_and_points),
        cmocka_unit_test(a_long_file_is_converted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
