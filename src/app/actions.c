#include "app/actions.h"

#include <string.h>

#include "base/i18n.h"
#include "base/words.h"

#define ROW(place, run, word, argument, label, help, group, available, ...)                        \
    {word, argument, label, help, GROUP_##group, place, available, run, {__VA_ARGS__}},
#define DO(id, word, argument, label, help, group, available, handler, ...)                        \
    ROW(EVERYWHERE, do_##handler, word, argument, label, help, group, available, __VA_ARGS__)
#define SHOWN(place, id, word, argument, label, help, group, available, handler, ...)              \
    ROW(place, NULL, word, argument, label, help, group, available, __VA_ARGS__)
#define SHOW(...) SHOWN(EVERYWHERE, __VA_ARGS__)
#define SCREEN(...) SHOWN(ON_SCREEN, __VA_ARGS__)
#define PLAIN(...) SHOWN(IN_PLAIN, __VA_ARGS__)
static const action actions[ACTION_COUNT] = {
    {"", NULL, "", "", GROUP_COUNT, 0, can_always, NULL, {0}},
#include "app/actions.def"
};

const action *action_get(action_id id)
{
    return &actions[id];
}

action_id action_named(const char *name)
{
    return (action_id)max_int(WORDS_FIND(name, actions), ACTION_NONE);
}

const char *action_group_title(action_group group)
{
    static const char *const titles[GROUP_COUNT] = {
        N_("The board"),       N_("The game"),   N_("Games and files"),
        N_("Looking through"), N_("The coach"),  N_("Puzzles and lessons"),
        N_("The library"),     N_("The program")};
    return _(titles[group]);
}

void keymap_init(keymap *map)
{
    for (int id = 0; id < ACTION_COUNT; id++)
        memcpy(map->keys[id], actions[id].keys, sizeof map->keys[id]);
}

action_id keymap_find(const keymap *map, int key)
{
    for (action_id id = ACTION_NONE; id < ACTION_COUNT; id++) {
        for (int i = 0; i < ACTION_MAX_KEYS && map->keys[id][i]; i++) {
            if (map->keys[id][i] == key)
                return id;
        }
    }
    return ACTION_NONE;
}

static void unbind(keymap *map, int key)
{
    int *keys = map->keys[keymap_find(map, key)], kept = 0;
    for (int i = 0; i < ACTION_MAX_KEYS; i++) {
        if (keys[i] != key)
            keys[kept++] = keys[i];
    }
    while (kept < ACTION_MAX_KEYS)
        keys[kept++] = 0;
}

void keymap_bind(keymap *map, action_id id, const int *keys, int count)
{
    count = min_int(count, ACTION_MAX_KEYS);
    for (int i = 0; i < count; i++)
        unbind(map, keys[i]);
    for (int i = 0; i < ACTION_MAX_KEYS; i++)
        map->keys[id][i] = i < count ? keys[i] : 0;
}
