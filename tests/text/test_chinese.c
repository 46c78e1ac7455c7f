/* The Simplified Chinese translation: complete, and within 80x24. */
#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/run.h"
#include "support/scratch.h"
#include "support/screen.h"

/* Skips the test where the build had no gettext. */
static buffer built_file(const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/locale/%s", getenv("GOMOKU_BUILD"), name);
    if (access(path.data, R_OK) != 0) {
        buffer_free(&path);
        skip();
    }
    return path;
}

static void need_catalogue(void)
{
    buffer path = built_file("zh_CN/LC_MESSAGES/gomoku.mo");
    buffer_free(&path);
}

TEST(every_string_in_the_sources_is_translated)
{
    buffer strings = built_file("gomoku.pot");
    run r = run_program(NULL, ARGV("msgcmp", "src/text/zh_CN.po", strings.data));
    if (r.status != 0)
        fail_msg("after `make update-po`, translate these:\n%s", buffer_text(&r.err));
    run_free(&r);
    buffer_free(&strings);
}

TEST(no_space_follows_chinese_punctuation)
{
    assert_lacks(scratch_read("src/text/zh_CN.po"), "。 ");
    need_catalogue();
    setenv("LANGUAGE", "zh_CN", 1);
    run r = run_gomoku("h8\nhint\nthreats\nback\nlast\nresign\nstats\nhelp\n", "--level", "2",
                       "--clock", "9");
    unsetenv("LANGUAGE");
    assert_contains(buffer_text(&r.out), "你输了");
    assert_lacks(buffer_text(&r.out), "。 ");
    run_free(&r);
}

/* A word of English on the screen is a string that was never marked for translation. */
static void assert_no_english(const char *text)
{
    static const char names[] = " Enter Esc Tab Space Down Left Right Home End PgUp PgDn Ctrl Caro "
                                "Pro Swap gomoku sgf lib psq txt svg ";
    for (const char *at = text; *at; at++) {
        int length = 0;
        while (at[length] > 0 && isalpha(at[length]))
            length++;
        if (length < 3)
            continue;
        buffer word = {0};
        buffer_printf(&word, " %.*s ", length, at);
        if (!strstr(names, word.data))
            fail_msg("\"%s\" is not translated in:\n%s", word.data, text);
        buffer_free(&word);
        at += length - 1;
    }
}

typedef struct {
    const char *keys, *shows;
} step;

/* Each text must be there whole, and nothing else may have been cut short to fit. */
static void walk(const char *const *arguments, const step *steps)
{
    need_catalogue();
    screen *s = screen_open(
        (screen_options){.arguments = arguments, .settings = SCREEN_WORDS("LANGUAGE=zh_CN")});
    screen_wait(s, "q 退出");
    for (; steps->keys; steps++) {
        screen_type(s, steps->keys);
        screen_wait(s, steps->shows);
        if (!screen_has(s, "标签太长")) /* the page of marks explains the ellipsis itself */
            assert_lacks(screen_text(s), "…");
        assert_no_english(screen_text(s));
    }
    screen_close(s);
}

TEST(a_game_and_its_form_fit)
{
    walk(SCREEN_WORDS("--size", "20", "--rule", "renju", "--clock", "5+3", "--opening", "swap2",
                      "--two-player"),
         (const step[]){{"u", "没有可悔的棋。"},
                        {"/a1\r/c3\r/e5\r", "2 执白（下一手），3 再摆两子。"},
                        {"2n", "[Enter：开始] [Esc：取消]"},
                        {KEYS_DOWN KEYS_DOWN, "每方有这么多时间，每下一手再加若干秒。"},
                        {0}});
}

TEST(every_page_of_the_help_fits)
{
    walk(SCREEN_WORDS("--two-player"), (const step[]){{"?", "活三：要在它成为活四之前挡住。"},
                                                      {KEYS_RIGHT, "收回你的上一手"},
                                                      {KEYS_END, "退出；对局已保存"},
                                                      {KEYS_RIGHT, "长连、四四、三三禁手"},
                                                      {KEYS_RIGHT, "第二颗黑子须离天元至少三路。"},
                                                      {KEYS_RIGHT, "有变化的一手；有注释的一手"},
                                                      {0}});
}

TEST(fouls_the_coach_and_setting_up_fit)
{
    walk(SCREEN_WORDS("--two-player", "--rule", "renju", "g8a1f8b1h7c1h6d1"),
         (const step[]){{"/h8\r", "h8 是黑方的三三禁手。"},
                        {"i", "对方再下一手就成五。"},
                        {"i", "这一手挡住了冲四 a1-d1。"},
                        {"t", "冲四 a1-d1"},
                        {"t/o1\r/e1\r", "白方胜：连成五子。"},
                        {"aE", "鼠标右键摆另一种颜色的棋子。"},
                        {"ds", "扩展名决定格式"},
                        {0}});
}

TEST(errors_are_translated_and_json_is_not)
{
    need_catalogue();
    setenv("LANGUAGE", "zh_CN", 1);
    run r = run_gomoku("(;B[hh];W[hh])", "info", "--json", "-");
    unsetenv("LANGUAGE");
    assert_contains(buffer_text(&r.err), "标准输入:1:9: h8 已有棋子（第 2 手）");
    assert_contains(buffer_text(&r.out), "\"to_move\": \"white\", \"result\": \"open\"");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_string_in_the_sources_is_translated),
        scratch_test(no_space_follows_chinese_punctuation),
        scratch_test(a_game_and_its_form_fit),
        scratch_test(every_page_of_the_help_fits),
        scratch_test(fouls_the_coach_and_setting_up_fit),
        scratch_test(errors_are_translated_and_json_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
