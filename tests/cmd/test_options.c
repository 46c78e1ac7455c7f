#include "cmd/commands.h"
#include "support/run.h"
#include "support/scratch.h"

TEST(bad_usage_names_its_cause_and_exits_with_2)
{
    static const struct {
        const char *words[5], *cause;
    } cases[] = {
        {{"--size", "23"}, "5 to 22, not \"23\""},
        {{"--size=4x"}, "--size"},
        {{"--size"}, "--size needs a value"},
        {{"--level", "0"}, "1 to 10"},
        {{"--ai", "table", "--level", "6"}, "levels 1 to 3"},
        {{"--level", "2", "--ai", "alphabeta"}, "levels 4 to 10"},
        {{"--time", "nan"}, "--time"},
        {{"--time", "0"}, "--time"},
        {{"--seed", "-1"}, "--seed"},
        {{"--clock", "5+"}, "such as 5+3"},
        {{"--clock", "1e9"}, "such as 5+3"},
        {{"--rule", "go\033[2J"}, "not \"go?[2J\""},
        {{"--theme", "pink"}, "wood"},
        {{"--opening", "pro", "--size", "5"}, "size 7 or more"},
        {{"--two-player", "--watch"}, "cannot be used together"},
        {{"--resume", "h8"}, "cannot be used together"},
        {{"--bogus"}, "no option --bogus"},
        {{"-x"}, "no option -x"},
        {{"--plain=1"}, "--plain takes no value"},
        {{"--json"}, "does not apply"},
        {{"info"}, "needs GAME"},
        {{"bench", "h8"}, "one argument too many"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *w = cases[i].words;
        run r = run_gomoku(NULL, w[0], w[1], w[2], w[3]);
        assert_contains(buffer_text(&r.err), cases[i].cause);
        assert_int_equal(r.status, 2);
        assert_int_equal(r.out.length, 0);
        run_free(&r);
    }
}

TEST(bad_data_exits_with_1)
{
    static const char *const cases[][3] = {{"missing.sgf", NULL, "missing.sgf"},
                                           {"h8h8", NULL, "already taken"},
                                           {"--engine", "/no/such/engine", "/no/such/engine"},
                                           {"--music", "missing.ogg", "missing.ogg"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run r = run_gomoku(NULL, cases[i][0], cases[i][1]);
        assert_contains(buffer_text(&r.err), cases[i][2]);
        assert_int_equal(r.status, 1);
        run_free(&r);
    }
}

TEST(options_may_stand_before_the_command)
{
    run r = run_gomoku(NULL, "--size", "9", "--json", "info", "e5");
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), "\"e5\"");
    run_free(&r);
}

TEST(flags_override_the_settings)
{
    scratch_write("config/gomoku/config", "size = 9\nlevel = 2\nwrong\nrule = caro\n");
    run r = run_gomoku(NULL, "--size", "11", "--ai", "alphabeta");
    assert_contains(buffer_text(&r.out), "Caro on 11x11: You (Black) against Computer (6)");
    assert_contains(buffer_text(&r.err), "config:3");
    run_free(&r);
}

static void assert_documented(const char *manual, const char *form, const char *name)
{
    buffer entry = {0};
    buffer_printf(&entry, "%s%s", form, name);
    if (!strstr(manual, entry.data))
        fail_msg("man/gomoku.6 lacks \"%s\"", entry.data);
    buffer_free(&entry);
}

TEST(every_command_option_and_action_is_in_the_help_and_the_manual)
{
    const char *manual = scratch_read("man/gomoku.6");
    for (const command *const *c = commands; *c; c++) {
        run r = run_gomoku(NULL, (*c)->name, "--help");
        assert_int_equal(r.status, 0);
        assert_documented(manual, "Cm ", (*c)->name);
        for (const extra_option *extra = (*c)->extras; extra && extra->name; extra++) {
            assert_contains(buffer_text(&r.out), extra->name);
            assert_documented(manual, "Fl -", extra->name);
        }
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            if ((*c)->takes & SETTING_BIT(id)) {
                assert_contains(buffer_text(&r.out), setting_get(id)->name);
                assert_documented(manual, "Fl -", setting_get(id)->name);
            }
        }
        run_free(&r);
    }
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++)
        assert_documented(manual, "Cm ", action_get(id)->name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(bad_usage_names_its_cause_and_exits_with_2),
        scratch_test(bad_data_exits_with_1),
        scratch_test(options_may_stand_before_the_command),
        scratch_test(flags_override_the_settings),
        scratch_test(every_command_option_and_action_is_in_the_help_and_the_manual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
