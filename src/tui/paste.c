#include "tui/paste.h"

enum { SAME_PASTE_MS = 100, LONGEST_POINT = 4 };

/* A key that pasted text could hold. */
static bool is_text(const decoded *d)
{
    return d->kind == DECODED_KEY && !d->pasted && d->key != UI_KEY_ESCAPE && d->key < UI_KEY_UP;
}

/* A paste does no harm in a text field, unless it goes on after an Enter. */
static bool reads_as_one_line(const decoded *burst, int count)
{
    bool ended = false;
    for (int i = 0; i < count; i++) {
        if (!is_text(&burst[i]))
            continue;
        if (ended)
            return false;
        ended = burst[i].key == UI_KEY_ENTER;
    }
    return true;
}

/* The index of the last key of the typed point that starts at `start`; -1 if it is too long. */
static int end_of_point(const decoded *burst, int count, int start)
{
    for (int i = start + 1; i < count; i++) {
        if (burst[i].key == UI_KEY_ENTER)
            return i;
        if (i - start > LONGEST_POINT)
            return -1;
    }
    return count - 1;
}

static action_id first_action_of(const keymap *keys, int key)
{
    for (action_id id = ACTION_NONE; id < ACTION_COUNT; id++) {
        if (keymap_has(keys, id, key))
            return id;
    }
    return ACTION_NONE;
}

/* A word from an input method comes all at once, and counts as one key. */
static bool is_same_key(int one, int other)
{
    return one == other || (key_is_composed(one) && key_is_composed(other));
}

static bool reads_as_play(const decoded *burst, int count, const keymap *keys)
{
    action_id previous = ACTION_NONE;
    int other = 0;
    for (int i = 0; i < count; i++) {
        const action_id id =
            is_text(&burst[i]) ? first_action_of(keys, key_narrow(burst[i].key)) : ACTION_UP;
        switch (id) {
        case ACTION_UP:
        case ACTION_DOWN:
        case ACTION_LEFT:
        case ACTION_RIGHT:
        case ACTION_UNDO:
        case ACTION_REDO:
        case ACTION_BACK:
        case ACTION_FORWARD:
            break;
        case ACTION_TYPE:
            if ((i = end_of_point(burst, count, i)) < 0)
                return false;
            break;
        case ACTION_PLACE:
            if (previous == ACTION_PLACE)
                return false;
            break;
        default:
            other = burst[i].key;
        }
        previous = id;
    }
    /* Any other key is let through alone or held down, but never inside a word. */
    for (int i = 0; other && i < count; i++)
        if (is_text(&burst[i]) && !is_same_key(burst[i].key, other))
            return false;
    return true;
}

void paste_mark(paste_watch *watch, decoded *burst, int count, const keymap *keys, bool in_text,
                int64_t now_ms)
{
    if (now_ms >= watch->until_ms &&
        (in_text ? reads_as_one_line(burst, count) : reads_as_play(burst, count, keys)))
        return;
    for (int i = 0; i < count; i++) {
        if (burst[i].kind == DECODED_KEY) {
            burst[i].pasted = true;
            watch->until_ms = now_ms + SAME_PASTE_MS;
        }
    }
}
