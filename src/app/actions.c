#include "app/actions.h"

#include <string.h>

#include "base/i18n.h"
#include "base/words.h"

#define ROW(place, run, word, argument, label, help, group, available, ...)                        \
    {word, argument, label, help, GROUP_##group, place, available, run, {__VA_ARGS__}},
#define DO(id, word, argument, label, help, group, available, handler, ...)                        \
    ROW(EVERYWHERE, do_##handler, word, argument, label, help, group, available, __VA_ARGS__)
#define KEYED(id, word, argument, label, help, group, available, handler, ...)                     \
    ROW(ON_SCREEN, do_##handler, word, argument, label, help, group, available, __VA_ARGS__)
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

bool keymap_has(const keymap *map, action_id id, int key)
{
    for (int i = 0; i < ACTION_MAX_KEYS && map->keys[id][i]; i++) {
        if (map->keys[id][i] == key)
            return true;
    }
    return false;
}

static void unbind(int keys[ACTION_MAX_KEYS], int key)
{
    int kept = 0;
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
    for (int i = 0; i < count; i++) {
        for (action_id other = ACTION_NONE; other < ACTION_COUNT; other++)
            unbind(map->keys[other], keys[i]);
    }
    for (int i = 0; i < ACTION_MAX_KEYS; i++)
        map->keys[id][i] = i < count ? keys[i] : 0;
    map->is_rebound[id] = true;
}
