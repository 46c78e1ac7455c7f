#include <string.h>

#include "base/util.h"
#include "support/check.h"
#include "tui/paste.h"

enum { MOST = 256 };

typedef struct {
    decoder decoder;
    decoded out[MOST];
    int count;
    int64_t now_ms;
} reader;

/* The bytes come `gap_ms` apart, and a lone escape expires as it would in the loop. */
static void feed(reader *r, const char *bytes, int gap_ms)
{
    for (; *bytes; bytes++) {
        r->now_ms += gap_ms;
        r->count += decoder_expire(&r->decoder, r->now_ms, &r->out[r->count]);
        r->count += decoder_feed(&r->decoder, (uint8_t)*bytes, r->now_ms, &r->out[r->count]);
    }
}

static reader read_at_once(const char *bytes)
{
    reader r = {.now_ms = 1};
    feed(&r, bytes, 0);
    return r;
}

TEST(keys_are_known_in_every_common_spelling)
{
    static const struct {
        const char *bytes;
        int key;
    } cases[] = {{"\033[A", UI_KEY_UP},
                 {"\033OB", UI_KEY_DOWN},
                 {"\033[1;5C", UI_KEY_RIGHT},
                 {"\233D", UI_KEY_LEFT},
                 {"\033[1~", UI_KEY_HOME},
                 {"\033[8~", UI_KEY_END},
                 {"\033[3~", UI_KEY_DELETE},
                 {"\033[6~", UI_KEY_PAGE_DOWN},
                 {"\033OP", UI_KEY_F1},
                 {"\033[24~", UI_KEY_F1 + 11},
                 {"\r\n", UI_KEY_ENTER},
                 {"\n", UI_KEY_ENTER},
                 {"\177", UI_KEY_BACKSPACE},
                 {"\b", UI_KEY_BACKSPACE},
                 {"棋", 0x68cb},
                 {"\xe6q", 'q'}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const reader r = read_at_once(cases[i].bytes);
        assert_int_equal(r.count, 1);
        assert_int_equal(r.out[0].key, cases[i].key);
    }
}

TEST(no_part_of_an_unknown_sequence_is_a_key_however_slowly_it_comes)
{
    static const char *const sequences[] = {
        "\033[99;99x",
        "\033[2 q",
        "\033[13;2u",
        "\033[?1;2$y",
        "\033OM",
        "\033Oq",
        "\033[[A",
        "\033[?1;2;4c",
        "\033[>1;4000;35c",
        "\033[4;720;1000t",
        "\033[200;q",
        "\033[<0;5;5m",
        "\033[5;5A",
        "\033[\r q",
        "\033[99999999999999999999999999999999999999999999;1;2;3;4~"};
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        for (int gap_ms = 0; gap_ms <= 600; gap_ms += 20) {
            reader r = {0};
            feed(&r, sequences[i], gap_ms);
            feed(&r, "j", gap_ms);
            assert_int_equal(r.out[r.count - 1].key, 'j');
            assert_true(r.count == 1 || (r.count == 2 && r.out[0].key == UI_KEY_ESCAPE));
        }
    }
}

TEST(strings_and_keys_with_alt_are_dropped)
{
    const reader r =
        read_at_once("\033]11;rgb:q \r\a\033P1$rq\033\\\033_q\033\\\033q\033\r\033(qj");
    assert_int_equal(r.count, 1);
    assert_int_equal(r.out[0].key, 'j');
}

TEST(answers_tell_what_the_terminal_can_draw)
{
    static const struct {
        const char *bytes;
        int kind; /* -1 for nothing */
    } cases[] = {{"\033[?63;1;2;4;6;9;15;16;17;18;21;22;28;29c", DECODED_HAS_SIXEL},
                 {"\033[?65;1;9;42c", -1},
                 {"\033[?4;1c", -1},
                 {"\033[>65;7006;1c", DECODED_HAS_MOSAICS},
                 {"\033[>61;7800;1c", DECODED_HAS_MOSAICS},
                 {"\033[>65;5402;1c", -1},
                 {"\033[>65;379;0c", -1},
                 {"\033_Gi=31;OK\033\\", DECODED_HAS_KITTY},
                 {"\033_Gi=31;ENOTSUPPORTED:no\033\\", -1},
                 {"\033]11;rgb:1e1e/0000/3030\a", DECODED_IS_DARK},
                 {"\033]11;rgb:00/00/ff\033\\", -1},
                 {"\033]11;rgb:\033\\", -1},
                 {"\033[6;20;10t", DECODED_CELL_SIZE},
                 {"\033[I", DECODED_FOCUS},
                 {"\033[<35;3;4M", DECODED_HOVER}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const reader r = read_at_once(cases[i].bytes);
        assert_int_equal(r.count, cases[i].kind >= 0);
        if (r.count)
            assert_int_equal(r.out[0].kind, cases[i].kind);
    }
}

TEST(a_lone_escape_is_a_key_after_a_moment)
{
    reader r = read_at_once("\033");
    assert_int_equal(r.count, 0);
    assert_true(decoder_expire(&r.decoder, decoder_deadline(&r.decoder), &r.out[0]));
    assert_int_equal(r.out[0].key, UI_KEY_ESCAPE);
    assert_true(decoder_deadline(&r.decoder) == INT64_MAX);
    feed(&r, "q", 100);
    assert_int_equal(r.out[0].key, 'q');
}

TEST(an_unfinished_sequence_or_paste_does_not_hold_the_keyboard_for_good)
{
    static const char *const starts[] = {"\033[1;", "\033]0;title", "\033[200~"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        reader r = read_at_once(starts[i]);
        feed(&r, "q", 5000);
        assert_true(r.count == 1 && r.out[0].key == 'q' && !r.out[0].pasted);
    }
}

TEST(everything_between_the_brackets_is_pasted)
{
    reader r = {0};
    feed(&r, "\033[200~q\r\003\033[A\033[<0;1;1M\033\033[201~u", 20);
    assert_int_equal(r.count, 4);
    for (int i = 0; i < r.count; i++)
        assert_int_equal(r.out[i].pasted, i < 3);
}

TEST(clicks_are_read_in_both_encodings)
{
    const reader r = read_at_once("\033[<0;300;7M\033[<0;300;7m\033[M\"+q\033[M#+q\033[<65;1;1M");
    assert_int_equal(r.count, 3);
    assert_true(r.out[0].kind == DECODED_CLICK && r.out[0].x == 299 && r.out[0].y == 6);
    assert_true(r.out[1].secondary && r.out[1].x == 10 && r.out[1].y == 80);
    assert_true(r.out[2].kind == DECODED_WHEEL && r.out[2].key == UI_KEY_DOWN);
}

static bool is_paste(paste_watch *watch, const char *bytes, bool in_text, int64_t now_ms)
{
    keymap keys;
    keymap_init(&keys);
    reader r = read_at_once(bytes);
    paste_mark(watch, r.out, r.count, &keys, in_text, now_ms);
    return r.out[0].pasted;
}

TEST(text_that_comes_at_once_is_a_paste)
{
    static const char *const pastes[] = {"a quick note\r", "quit",     "h8\r",   "ok\r",
                                         "\r\r",           "   ",      "q\r",    "h8 i9 j10",
                                         "/usr/bin/env\r", "五子棋\r", "ls -l\r"};
    for (int i = 0; i < COUNT_OF(pastes); i++)
        assert_true(is_paste(&(paste_watch){0}, pastes[i], false, 1));
}

TEST(play_that_comes_at_once_is_not)
{
    static const char *const typed[] = {"q",   "\r",    "/h8\r", "/h8\r/j10\r",           "llk\r",
                                        "uuu", "\rl\r", "??",    "\033OC\033OC\r\033OA\r"};
    for (int i = 0; i < COUNT_OF(typed); i++)
        assert_false(is_paste(&(paste_watch){0}, typed[i], false, 1));
}

TEST(the_tail_of_a_paste_is_pasted_too)
{
    paste_watch watch = {0};
    assert_true(is_paste(&watch, "one line", false, 1000));
    assert_true(is_paste(&watch, "\r", false, 1010));
    assert_false(is_paste(&watch, "\r", false, 2000));
}

TEST(a_text_field_takes_one_line_as_typed_but_not_two)
{
    assert_false(is_paste(&(paste_watch){0}, "my game\r", true, 1));
    assert_true(is_paste(&(paste_watch){0}, "my game\rquit\r", true, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_known_in_every_common_spelling),
        cmocka_unit_test(no_part_of_an_unknown_sequence_is_a_key_however_slowly_it_comes),
        cmocka_unit_test(strings_and_keys_with_alt_are_dropped),
        cmocka_unit_test(answers_tell_what_the_terminal_can_draw),
        cmocka_unit_test(a_lone_escape_is_a_key_after_a_moment),
        cmocka_unit_test(an_unfinished_sequence_or_paste_does_not_hold_the_keyboard_for_good),
        cmocka_unit_test(everything_between_the_brackets_is_pasted),
        cmocka_unit_test(clicks_are_read_in_both_encodings),
        cmocka_unit_test(text_that_comes_at_once_is_a_paste),
        cmocka_unit_test(play_that_comes_at_once_is_not),
        cmocka_unit_test(the_tail_of_a_paste_is_pasted_too),
        cmocka_unit_test(a_text_field_takes_one_line_as_typed_but_not_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
