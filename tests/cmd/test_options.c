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
        {{"--lines", "2"}, "--lines does not apply to the play command"},
        {{"solve", "--seed", "1", "h8"}, "--seed does not apply to the solve command"},
        {{"learn", "--list", "--sound"}, "--sound does not apply to \"gomoku learn --list\""},
        {{"--kiosk", "--threads", "2"}, "--threads is not available on a kiosk"},
        {{"bench", "--depth", "none"}, "needs a depth"},
        {{"match", "3", "4", "--sprt=1"}, "--sprt takes"},
        {{"match", "3", "4", "--sprt=nan,1"}, "--sprt takes"},
        {{"match", "3", "4", "--grace=0"}, "--grace takes"},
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

TEST(a_limit_is_refused_in_the_same_words_by_every_command)
{
    static const char *const cases[][2] = {
        {"--time=86401", "--time takes seconds, from 0.001 to 86400, or none"},
        {"--depth=100", "--depth takes a number from 1 to 99, or none"},
        {"--threads=65", "--threads takes a number from 1 to 64"}};
    static const char *const lines[][3] = {
        {"play"}, {"solve", "h8"}, {"analyse", "h8"}, {"match", "3", "4"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int j = 0; j < COUNT_OF(lines); j++) {
            run r = run_gomoku(NULL, lines[j][0], cases[i][0], lines[j][1], lines[j][2]);
            assert_contains(buffer_text(&r.err), cases[i][1]);
            assert_int_equal(r.status, 2);
            run_free(&r);
        }
    }
}

TEST(flags_change_only_what_they_name)
{
    const char *const words[] = {"gomoku", "--sound", "--ai=alphabeta", "--ai-first", "--depth=4"};
    char *argv[COUNT_OF(words) + 1] = {0};
    memcpy(argv, words, sizeof words);
    options o;
    int status;
    assert_true(options_parse(&o, COUNT_OF(words), argv, &status));
    settings s = {.level = 9, .size = 11, .sound = SOUND_MUSIC};
    options_apply(&o, &s);
    assert_true(s.level == 6 && s.side == GMK_WHITE && s.search.depth == 4);
    assert_true(s.size == 11 && s.sound == SOUND_MUSIC);
}

TEST(the_help_opens_with_what_a_player_needs)
{
    run r = run_gomoku(NULL, "--help");
    char *rest = strstr(r.out.data, "More commands:");
    assert_non_null(rest);
    assert_contains(rest, "  solve GAME");
    assert_lacks(rest, "--ai-first");
    *rest = '\0';
    assert_contains(r.out.data, "  --ai-first");
    assert_contains(r.out.data, "  learn [N]");
    assert_lacks(r.out.data, "--threads");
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
        scratch_test(a_limit_is_refused_in_the_same_words_by_every_command),
        scratch_test(flags_change_only_what_they_name),
        scratch_test(the_help_opens_with_what_a_player_needs),
        scratch_test(every_command_option_and_action_is_in_the_help_and_the_manual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
