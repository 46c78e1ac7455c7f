#include <sys/wait.h>
#include <unistd.h>

#include "support/run.h"
#include "support/scratch.h"

#include "app/settings/settings.h"
#include "base/file.h"
#include "base/rng.h"

#define CONFIG "config/gomoku/config"

static keymap keys;

static settings load_cleanly(void)
{
    settings s = default_settings;
    keymap_init(&keys);
    buffer warnings = {0};
    settings_load(&s, &keys, &warnings);
    assert_string_equal(buffer_text(&warnings), "");
    return s;
}

TEST(no_file_gives_the_defaults)
{
    const settings s = load_cleanly();
    assert_true(s.level == 3 && s.size == 15 && s.rule == GMK_FREESTYLE && s.sound == SOUND_OFF);
    assert_true(keymap_has(&keys, ACTION_UNDO, 'u'));
}

TEST(a_file_from_any_editor_is_read)
{
    scratch_write(CONFIG, "\xef\xbb\xbfLevel=7\r\n\r\n  # note\r\n\tsize = 11  # small\r\n"
                          "rule = Renju\r\ntheme = DARK\r\nsound = music\r\nname = \"梅 #1\"");
    const settings s = load_cleanly();
    assert_true(s.level == 7 && s.size == 11 && s.rule == GMK_RENJU && s.sound == SOUND_MUSIC);
    assert_int_equal(s.theme, THEME_DARK);
    assert_string_equal(s.name, "梅 #1");
}

TEST(no_break_and_wide_spaces_are_blanks)
{
    scratch_write(CONFIG, "\u3000level\u00a0=\u00a07\u3000# seven\nname = Mei\u00a0Lin\u00a0\n");
    const settings s = load_cleanly();
    assert_int_equal(s.level, 7);
    assert_string_equal(s.name, "Mei\u00a0Lin");
}

TEST(lines_may_end_in_cr_alone_and_a_quoted_name_is_replaced_whole)
{
    const char *path = scratch_write(CONFIG, "# mine\rsize = 13\rname = \"A #1\"\rlevel = 6\r");
    assert_true(load_cleanly().size == 13 && load_cleanly().level == 6);
    assert_ok(settings_store(SETTING_NAME, &(settings){.name = "Bo"}));
    assert_string_equal(scratch_read(path), "# mine\rsize = 13\rname = Bo\rlevel = 6\r");
}

TEST(a_binding_takes_its_keys_from_other_actions)
{
    scratch_write(CONFIG, "key.undo = r Backspace\nkey.help = #\nkey.save = =\nkey.open =\n");
    load_cleanly();
    assert_true(keymap_has(&keys, ACTION_UNDO, 'r'));
    assert_true(keymap_has(&keys, ACTION_UNDO, UI_KEY_BACKSPACE));
    assert_false(keymap_has(&keys, ACTION_UNDO, 'u'));
    assert_true(keymap_has(&keys, ACTION_HELP, '#'));
    assert_true(keymap_has(&keys, ACTION_SAVE, '='));
    assert_false(keymap_has(&keys, ACTION_OPEN, 'o'));
}

TEST(bad_lines_are_named_and_the_rest_apply)
{
    scratch_write(CONFIG, "level = 11\nsize = 9\nnonsense\n\033[2Jcolour = red\nkey.fly = f\n"
                          "key.undo = z Hyper\nname = a\033]0;b\n");
    settings s = default_settings;
    keymap_init(&keys);
    buffer warnings = {0};
    settings_load(&s, &keys, &warnings);
    assert_contains(warnings.data, "config:1: level must be a number from 1 to 10\n");
    assert_contains(warnings.data, "config:3: a setting is written as name = value\n");
    assert_contains(warnings.data, "config:4: no setting is called '?[2Jcolour'\n");
    assert_contains(warnings.data, "config:5: no action on the screen is called 'fly'\n");
    assert_contains(warnings.data, "config:6: no key is called 'Hyper'\n");
    assert_true(s.level == 3 && s.size == 9);
    assert_true(keymap_has(&keys, ACTION_UNDO, 'u'));
    assert_string_equal(s.name, "a?]0;b");
    buffer_free(&warnings);
}

TEST(storing_changes_one_value_and_keeps_the_rest)
{
    assert_ok(settings_store(SETTING_SOUND, &(settings){.sound = SOUND_EFFECTS}));
    assert_int_equal(load_cleanly().sound, SOUND_EFFECTS);
    const char *path = scratch_write(CONFIG, "# sound = on\r\nsound=off # hush\r\nsoundless = 1");
    assert_ok(settings_store(SETTING_SOUND, &(settings){.sound = SOUND_MUSIC}));
    assert_ok(settings_store(SETTING_THEME, &(settings){.theme = THEME_LIGHT}));
    assert_string_equal(scratch_read(path),
                        "# sound = on\r\nsound= music # hush\r\nsoundless = 1\ntheme = light\n");
}

TEST(a_comment_never_gets_into_a_value)
{
    static const char *const cases[][2] = {
        {"name = \"Mei\"  # not \"Bob\"", "Mei"},
        {"name = \"Mei\"# she is 5\"", "Mei"},
        {"name = Mei # not \"Bob\"", "Mei"},
        {"name = # yours goes here", ""},
        {"name = \"\" # \"none\"", ""},
        {"name = #1", "#1"},
        {"name = \"5\"\" #1\" # \"tall\"", "5\" #1"},
        /* Release 1.1.0 stored a name's own quotes singly. */
        {"name = \"Bo \"B\" #1\"", "Bo \"B\" #1"},
        {"name = \"\"Bo\"\"", "\"Bo\""},
        {"name = \"5\"\"", "5\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(CONFIG, cases[i][0]);
        const settings s = load_cleanly();
        assert_string_equal(s.name, cases[i][1]);
    }
    scratch_write(CONFIG, "key.undo = \" # not \"u\"\n");
    load_cleanly();
    assert_true(keymap_has(&keys, ACTION_UNDO, '"'));
}

TEST(any_name_is_read_back_and_its_comment_kept)
{
    static const char letters[] = "a \"#=\\";
    static const char comment[] = " # not \"Bob\", who is 6\"\n";
    const char *path = scratch_write(CONFIG, "name = \"Mei\" # not \"Bob\", who is 6\"\n");
    rng dice = {1};
    for (int i = 0; i < 300; i++) {
        settings wanted = {0};
        for (int at = (int)rng_below(&dice, 7); at-- > 0;)
            wanted.name[at] = letters[rng_below(&dice, sizeof letters - 1)];
        assert_ok(settings_store(SETTING_NAME, &wanted));
        const settings s = load_cleanly();
        assert_string_equal(s.name, wanted.name);
        assert_contains(scratch_read(path), comment);
    }
}

TEST(a_value_that_cannot_be_read_for_sure_is_named)
{
    scratch_write(CONFIG, "name = \"Big\" Al\nname = Jos\xe9\nsize = 9 # caf\xe9\nlevel # was = 5\n"
                          "engine = rm\n");
    settings s = default_settings;
    buffer warnings = {0};
    settings_load(&s, &keys, &warnings);
    assert_contains(warnings.data, "config:1: a value that starts with a quote must end with one");
    assert_contains(warnings.data, "config:2: this line is not UTF-8 text");
    assert_contains(warnings.data, "config:4: no setting is called 'level # was'");
    assert_contains(warnings.data, "config:5: no setting is called 'engine'");
    assert_true(!*s.name && s.size == 9 && s.level == 3 && !s.engine);
    buffer_free(&warnings);
}

TEST(a_name_is_taken_whole_or_refused)
{
    const char *longest = "梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅梅";
    buffer text = {0}, warnings = {0};
    buffer_printf(&text, "name = %s\nname = x%s\n", longest, longest);
    scratch_write(CONFIG, text.data);
    settings s = default_settings;
    settings_load(&s, &keys, &warnings);
    assert_string_equal(s.name, longest);
    assert_lacks(buffer_text(&warnings), "config:1");
    assert_contains(buffer_text(&warnings), "config:2: name must be a name of up to 63 bytes");
    buffer_free(&text);
    buffer_free(&warnings);
}

TEST(a_file_in_utf16_is_not_written_to)
{
    static const char text[] = "\xff\xfe#\0\n";
    const char *path = scratch_write(CONFIG, "");
    assert_ok(file_replace(path, text, sizeof text));
    assert_int_equal(settings_store(SETTING_THEME, &default_settings), GMK_ERR_IO);
    buffer kept = {0};
    assert_ok(file_read(path, 100, &kept));
    assert_int_equal(kept.length, sizeof text);
    buffer_free(&kept);
}

/* Starts a process for each NAME=VALUE word, and has them all store their change at one moment. */
static void store_at_once(const char *const *words, int count, setting_scope scope)
{
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    settings s = default_settings;
    settings_load_last(&s);
    for (int i = 0; i < count; i++) {
        if (fork() != 0)
            continue;
        char nothing;
        buffer error = {0};
        close(gate[1]);
        bool good =
            settings_read_words(&s, scope, words[i], &error) && read(gate[0], &nothing, 1) == 0;
        if (scope == OF_GAME)
            settings_store_last(&s);
        for (setting_id id = 0; scope == OF_USER && id < SETTING_COUNT; id++)
            good &= !(s.given & SETTING_BIT(id)) || settings_store(id, &s) == GMK_OK;
        _exit(!good);
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0, status; i < count; i++)
        assert_true(wait(&status) > 0 && status == 0);
}

TEST(copies_that_change_settings_at_once_lose_none)
{
    static const char *const own[] = {"theme=dark", "name=Mei", "pause=off", "warnings=on"};
    static const char *const game[] = {"level=7", "size=11", "rule=caro", "side=white"};
    for (int round = 0; round < 10; round++) {
        scratch_write(CONFIG, "");
        scratch_write("state/gomoku/last",
                      "level = 3\nrule = freestyle\nsize = 15\nside = black\n");
        store_at_once(own, COUNT_OF(own), OF_USER);
        store_at_once(game, COUNT_OF(game), OF_GAME);
        settings s = load_cleanly();
        settings_load_last(&s);
        assert_true(s.theme == THEME_DARK && !s.pause && s.warnings == WARNINGS_ON);
        assert_string_equal(s.name, "Mei");
        assert_true(s.level == 7 && s.size == 11 && s.rule == GMK_CARO && s.side == GMK_WHITE);
    }
}

TEST(typed_words_are_read_whole_or_not_at_all)
{
    settings s = default_settings;
    buffer error = {0};
    assert_true(settings_read_words(
        &s, OF_USER, "name=\"Wolfgang Amadeus Mozart, of Salzburg\",theme=dark", &error));
    assert_string_equal(s.name, "Wolfgang Amadeus Mozart, of Salzburg");
    assert_int_equal(s.theme, THEME_DARK);
    static const char *const bad[] = {"theme=light name=\"Mei", "theme=light name",
                                      "theme=light engine=rm",
                                      "theme=light =", "theme=light size=9"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(settings_read_words(&s, OF_USER, bad[i], &error));
    assert_int_equal(s.theme, THEME_DARK);
    buffer_free(&error);
}

TEST(every_row_has_a_name_of_its_own_and_a_bad_value_changes_nothing)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const setting *row = setting_get(id);
        assert_int_equal(setting_named(row->name, ~0U), id);
        settings s = default_settings;
        if (row->scope == OF_SEARCH) {
            assert_true(setting_read(id, &s, "16"));
            assert_false(setting_read(id, &s, "16x") || setting_read(id, &s, "0"));
            buffer text = {0};
            setting_write(id, &s, &text);
            assert_string_equal(text.data, "16");
            buffer_free(&text);
        }
    }
}

TEST(flags_override_the_file)
{
    scratch_write(CONFIG, "size = 9\nlevel = fast\n");
    run r = run_gomoku("m13\n", "--two-player");
    assert_lacks(buffer_text(&r.out), "Black m13");
    buffer_add_text(&r.err, buffer_text(&r.out));
    assert_contains(r.err.data, "config:2: ");
    run_free(&r);
    r = run_gomoku("m13\n", "--two-player", "--size", "13");
    assert_contains(buffer_text(&r.out), "Black m13");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_file_gives_the_defaults),
        scratch_test(a_file_from_any_editor_is_read),
        scratch_test(no_break_and_wide_spaces_are_blanks),
        scratch_test(lines_may_end_in_cr_alone_and_a_quoted_name_is_replaced_whole),
        scratch_test(a_binding_takes_its_keys_from_other_actions),
        scratch_test(bad_lines_are_named_and_the_rest_apply),
        scratch_test(storing_changes_one_value_and_keeps_the_rest),
        scratch_test(a_comment_never_gets_into_a_value),
        scratch_test(any_name_is_read_back_and_its_comment_kept),
        scratch_test(a_value_that_cannot_be_read_for_sure_is_named),
        scratch_test(a_name_is_taken_whole_or_refused),
        scratch_test(a_file_in_utf16_is_not_written_to),
        scratch_test(copies_that_change_settings_at_once_lose_none),
        scratch_test(typed_words_are_read_whole_or_not_at_all),
        scratch_test(every_row_has_a_name_of_its_own_and_a_bad_value_changes_nothing),
        scratch_test(flags_override_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
