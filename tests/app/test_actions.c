#include "app/actions.h"
#include "base/util.h"
#include "support/check.h"

TEST(every_action_has_a_name_and_its_keys)
{
    keymap map;
    keymap_init(&map);
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const action *each = action_get(id);
        assert_int_equal(action_named(each->name), id);
        assert_true(!each->keys[0] || (each->place & ON_SCREEN));
        for (int i = 0; i < ACTION_MAX_KEYS && each->keys[i]; i++) {
            assert_true(keymap_has(&map, id, each->keys[i]));
            char name[KEY_NAME_SIZE];
            assert_int_equal(key_from_name(key_format(each->keys[i], name)), each->keys[i]);
        }
    }
}

TEST(binding_a_key_takes_it_from_its_old_action)
{
    keymap map;
    keymap_init(&map);
    keymap_bind(&map, ACTION_UNDO, (const int[]){UI_KEY_ENTER, 0x6094}, 2);
    assert_true(keymap_has(&map, ACTION_UNDO, UI_KEY_ENTER));
    assert_true(keymap_has(&map, ACTION_UNDO, key_from_name("悔")));
    assert_false(keymap_has(&map, ACTION_UNDO, 'u'));
    assert_false(keymap_has(&map, ACTION_PLACE, UI_KEY_ENTER));
}

TEST(what_is_no_key_has_no_code)
{
    static const char *const names[] = {"", "ab", "F13", "Ctrl-", "Ctrl-1", "\033", "\xff"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(key_from_name(names[i]), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_name_and_its_keys),
        cmocka_unit_test(binding_a_key_takes_it_from_its_old_action),
        cmocka_unit_test(what_is_no_key_has_no_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
