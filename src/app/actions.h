/* The one table of named actions: keys, buttons, the help screen and plain mode's words. */
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include <stdbool.h>

typedef enum {
    ACTION_NONE,
    /* GROUP_BOARD */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PLACE,
    ACTION_TYPE,
    ACTION_BOARD,
    ACTION_MOVES,
    /* GROUP_GAME */
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_PASS,
    ACTION_RESIGN,
    ACTION_DRAW,
    ACTION_ACCEPT,
    ACTION_DECLINE,
    ACTION_TAKE_BLACK,
    ACTION_TAKE_WHITE,
    ACTION_ADD_TWO,
    ACTION_PAUSE,
    ACTION_CHAT,
    /* GROUP_FILES */
    ACTION_NEW,
    ACTION_REMATCH,
    ACTION_RESUME,
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_PICK_GAME,
    /* GROUP_VIEW */
    ACTION_BACK,
    ACTION_FORWARD,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_GO_TO,
    ACTION_PREVIOUS_VARIATION,
    ACTION_NEXT_VARIATION,
    ACTION_NUMBERS,
    ACTION_COMMENT,
    ACTION_SETUP,
    ACTION_PLAY_ON,
    /* GROUP_COACH */
    ACTION_HINT,
    ACTION_THREATS,
    ACTION_HEAT_MAP,
    ACTION_ANALYSIS,
    ACTION_SOLVE,
    ACTION_REVIEW,
    ACTION_RETRY,
    /* GROUP_PROGRAM */
    ACTION_STATS,
    ACTION_SOUND,
    ACTION_THEME,
    ACTION_REDRAW,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT
} action_id;

typedef enum {
    GROUP_BOARD,
    GROUP_GAME,
    GROUP_FILES,
    GROUP_VIEW,
    GROUP_COACH,
    GROUP_PROGRAM,
    GROUP_COUNT
} action_group;

/* A key is a Unicode character (Ctrl-L is 12), or one of these. */
enum {
    UI_KEY_TAB = '\t',
    UI_KEY_ENTER = '\n',
    UI_KEY_ESCAPE = 27,
    UI_KEY_UP = 0x110000,
    UI_KEY_DOWN,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_F1 /* to UI_KEY_F1 + 11 */
};

enum { ACTION_MAX_KEYS = 4, KEY_NAME_SIZE = 16 };

typedef enum { ON_SCREEN = 1, IN_PLAIN = 2, EVERYWHERE = 3 } action_place;

typedef struct {
    const char *name;     /* plain mode's word and the settings file's name; never translated */
    const char *argument; /* what follows the word in plain mode, or NULL */
    const char *label;    /* for a button; pass it and `help` to _() */
    const char *help;
    action_group group;
    action_place place;
    int keys[ACTION_MAX_KEYS]; /* the defaults; 0 ends them */
} action;

const action *action_get(action_id id);
action_id action_named(const char *name);           /* in any case; ACTION_NONE if there is none */
const char *action_group_title(action_group group); /* translated */

typedef struct {
    int keys[ACTION_COUNT][ACTION_MAX_KEYS];
} keymap;

void keymap_init(keymap *map);
action_id keymap_find(const keymap *map, int key);

/* Gives the action these keys (at most ACTION_MAX_KEYS) in place of its own, and takes them from
 * any other action. */
void keymap_bind(keymap *map, action_id id, const int *keys, int count);

/* One character, or in any case "Enter", "Space", "Tab", "Esc", "Up", "Down", "Left", "Right",
 * "Home", "End", "PgUp", "PgDn", "Backspace", "Delete", "F1" to "F12" or "Ctrl-A"; else 0. */
int key_from_name(const char *name);
char *key_format(int key, char text[KEY_NAME_SIZE]);

/* The name of the action's first key, or "" if it has none; valid to the end of the block. */
#define KEY_OF(map, id) key_format((map)->keys[id][0], (char[KEY_NAME_SIZE]){0})

#endif
