#include "support/run.h"
#include "support/scratch.h"

#include "app/settings/settings.h"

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
    assert_int_equal(keymap_find(&keys, 'u'), ACTION_UNDO);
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
    assert_int_equal(keymap_find(&keys, 'r'), ACTION_UNDO);
    assert_int_equal(keymap_find(&keys, UI_KEY_BACKSPACE), ACTION_UNDO);
    assert_int_equal(keymap_find(&keys, 'u'), ACTION_NONE);
    assert_int_equal(keymap_find(&keys, '#'), ACTION_HELP);
    assert_int_equal(keymap_find(&keys, '='), ACTION_SAVE);
    assert_int_equal(keymap_find(&keys, 'o'), ACTION_NONE);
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
    assert_int_equal(keymap_find(&keys, 'u'), ACTION_UNDO);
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
        scratch_test(lines_may_end_in_cr_alone_and_a_quoted_name_is_replaced_whole),
        scratch_test(a_binding_takes_its_keys_from_other_actions),
        scratch_test(bad_lines_are_named_and_the_rest_apply),
        scratch_test(storing_changes_one_value_and_keeps_the_rest),
        scratch_test(flags_override_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
