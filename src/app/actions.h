/* The actions of app/actions.def, and the keys that are bound to them. */
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include "app/key_names.h"
#include "base/buffer.h"

#define DO(id, ...) ACTION_##id,
#define KEYED DO
#define SHOW DO
#define SCREEN DO
#define PLAIN DO
typedef enum {
    ACTION_NONE,
#include "app/actions.def"
    ACTION_COUNT
} action_id;

typedef enum {
    GROUP_BOARD,
    GROUP_GAME,
    GROUP_FILES,
    GROUP_VIEW,
    GROUP_COACH,
    GROUP_PUZZLES,
    GROUP_LIBRARY,
    GROUP_PROGRAM,
    GROUP_COUNT
} action_group;

typedef struct app app;

typedef struct {
    app *app;
    action_id id;
    const char *argument; /* "" for none */
} action_call;

/* Says what there is to say, and returns false if it refused. */
typedef bool action_handler(const action_call *call);

/* Adds the reason to `why_not` if it returns false. */
typedef bool action_condition(const app *a, buffer *why_not);

#define DO(id, word, argument, label, help, group, available, handler, ...)                        \
    action_condition available;                                                                    \
    action_handler do_##handler;
#define KEYED DO
#define SHOW(id, word, argument, label, help, group, available, ...) action_condition available;
#define SCREEN SHOW
#define PLAIN SHOW
#include "app/actions.def" // NOLINT(readability-duplicate-include)

enum { ACTION_MAX_KEYS = 4 };

typedef enum { ON_SCREEN = 1, IN_PLAIN = 2, EVERYWHERE = 3 } action_place;

typedef struct {
    const char *name;     /* plain mode's word and the settings file's name; never translated */
    const char *argument; /* what follows the word in plain mode, or NULL */
    const char *label;    /* for a button; pass it and `help` to _() */
    const char *help;
    action_group group;
    action_place place;
    action_condition *available;
    action_handler *run;       /* NULL where the front end has the handler */
    int keys[ACTION_MAX_KEYS]; /* the defaults; 0 ends them */
} action;

const action *action_get(action_id id);
action_id action_named(const char *name);           /* in any case; ACTION_NONE if there is none */
const char *action_group_title(action_group group); /* translated */

/* A default key works only in the activities that list its action, so several actions may share
 * one. A key that the user has bound works everywhere. */
typedef struct {
    int keys[ACTION_COUNT][ACTION_MAX_KEYS];
    bool is_rebound[ACTION_COUNT];
} keymap;

void keymap_init(keymap *map);
bool keymap_has(const keymap *map, action_id id, int key);

/* Gives the action these keys (at most ACTION_MAX_KEYS) in place of its own, and takes them from
 * any other action. */
void keymap_bind(keymap *map, action_id id, const int *keys, int count);

#endif
