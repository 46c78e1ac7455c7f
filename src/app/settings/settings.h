/* Every setting is a row of one table. Flags, the config file, typed words and forms all read a
 * value through its row, so it means the same wherever it is written. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/actions.h"
#include "coach/analyst.h"
#include "play/state.h"
#include "sound/sound.h"

typedef enum { VERSUS_COMPUTER, VERSUS_PERSON, VERSUS_ENGINE, VERSUS_WATCH } versus;
typedef enum { MODE_RATED, MODE_CASUAL, MODE_COACHED } game_mode;
typedef enum { THEME_WOOD, THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEME_COUNT } theme_id;
typedef enum { STONES_AUTO, STONES_KITTY, STONES_SIXEL, STONES_LARGE, STONES_PLAIN } stones_kind;
typedef enum { WARNINGS_AUTO, WARNINGS_ON, WARNINGS_OFF } warnings_mode;

/* Where a setting may be written besides in a flag. */
typedef enum {
    OF_GAME = 1,   /* the config file, the new-game form and the words after `new` */
    OF_USER = 2,   /* the config file, the settings form and the words after `settings` */
    OF_SEARCH = 4, /* the analysis's menu and the words after `analyst` */
    OF_RUN = 8     /* nowhere else: no file may name a command to run, for one */
} setting_scope;

/* Forms and --help list the settings in this order, and flags take effect in it. */
// clang-format off
typedef enum {
    /* OF_GAME */
    SETTING_OPPONENT, SETTING_LEVEL, SETTING_MODE, SETTING_SIDE, SETTING_SIZE, SETTING_RULE,
    SETTING_OPENING, SETTING_CLOCK, SETTING_STRICT, SETTING_PRACTICE,
    /* OF_USER */
    SETTING_THEME, SETTING_STONES, SETTING_SOUND, SETTING_PAUSE, SETTING_WARNINGS, SETTING_NAME,
    /* OF_SEARCH */
    SETTING_LINES, SETTING_TIME, SETTING_NODES, SETTING_DEPTH, SETTING_THREADS, SETTING_MEMORY,
    /* OF_RUN */
    SETTING_AI_FIRST, SETTING_AI, SETTING_ENGINE, SETTING_TWO_PLAYER, SETTING_WATCH,
    SETTING_ANALYST, SETTING_SEED, SETTING_RESUME, SETTING_GAME, SETTING_CHARSET, SETTING_PLAIN,
    SETTING_ASCII, SETTING_NO_COLOR, SETTING_MUSIC, SETTING_KIOSK, SETTING_JSON,
    SETTING_COUNT
} setting_id;
// clang-format on

/* A set of settings, written as in OPT(SIZE) | OPT(RULE). */
typedef uint64_t setting_set;
#define SETTING_BIT(id) ((setting_set)1 << (id))
#define OPT(NAME) SETTING_BIT(SETTING_##NAME)

typedef struct {
    versus opponent;
    int level;
    gmk_color side; /* White: the opponent starts */
    game_mode mode;
    int size;
    gmk_rule rule;
    opening_rule opening;
    int practice; /* 0, or 1 more than a place in named_openings */
    int strict;
    int64_t clock_ms, increment_ms;

    theme_id theme;
    stones_kind stones;
    sound_mode sound;
    bool is_sound_from_file; /* an earlier run turned it on */
    int pause;               /* whether the computer takes a moment on the screen */
    warnings_mode warnings;
    char name[SEAT_NAME_SIZE]; /* the user's; may be empty */

    analysis_limits search;

    uint64_t seed;
    int game;                                       /* which of a file's games, from 1 */
    const char *engine, *analyst, *charset, *music; /* NULL, or the very text that was read */

    /* The settings that were asked for by name. For a flag such as --json, this is all there is. */
    setting_set given;
} settings;

extern const settings default_settings;

/* `word` is typed and stored; `title` and `help`, which may be NULL, are passed to _(). */
typedef struct {
    int value;
    const char *word, *title, *help;
} setting_choice;

/* A value is a number from `low` to `high`; or, with `choice`, one of the choices with the indexes
 * 0 to `high`; or whatever `read` makes of a text. The texts for people are passed to _(). */
typedef struct {
    const char *name, *label;
    const char *help; /* for a form, unless the choice has its own */
    setting_scope scope;
    size_t field; /* the offset in `settings` of an int or an enum */
    int low, high;
    setting_choice (*choice)(const settings *s, int index); /* one with no word is not offered */

    /* A setting with neither has no flag, and one with only the help is a switch, like --strict. */
    const char *flag_value, *flag_help;

    /* Any of these may be NULL. */
    bool (*read)(settings *s, const char *text);
    const char *wanted;                            /* what `read` takes, in words */
    void (*step)(settings *s, int way);            /* to the next value or the one before */
    void (*show)(const settings *s, buffer *out);  /* the value, for people */
    void (*write)(const settings *s, buffer *out); /* the value, for `read` */
    bool (*matters)(const settings *s);
} setting;

const setting *setting_get(setting_id id);

/* `scopes` is one or more setting_scope. SETTING_COUNT if none of them has such a setting. */
setting_id setting_named(const char *name, unsigned scopes);

/* Whether its flag takes no value, and stands for "on". */
bool setting_is_switch(setting_id id);

/* False, with `s` unchanged, for a text that is no value. */
bool setting_read(setting_id id, settings *s, const char *text);
void setting_write(setting_id id, const settings *s, buffer *out);

/* What setting_read takes, in words: "a number from 1 to 10", "off, on or music". */
void setting_add_wanted(setting_id id, buffer *out);

/* For a form. A setting that does not matter is one such as the level between two people. */
bool setting_matters(setting_id id, const settings *s);
void setting_step(setting_id id, settings *s, int way);
void setting_show(setting_id id, const settings *s, buffer *out);
const char *setting_help(setting_id id, const settings *s);

/* Whether the two would be written differently. */
bool setting_differs(setting_id id, const settings *one, const settings *other);

/* Reads NAME=VALUE words of one scope; a value with blanks stands in double quotes. On false, the
 * reason is added and `s` is unchanged. */
bool settings_read_words(settings *s, setting_scope scope, const char *words, buffer *error);

/* Takes the points in `text`, with or without commas or blanks between, out of an analysis. False,
 * with the reason added to `why`, if one is not a free point of the board. */
bool settings_read_excluded(hint_request *subject, const char *text, buffer *why);

/* The settings that a game gets: the size and rule that its opening implies, and strict only under
 * renju. */
settings settings_implied(const settings *s);
const named_opening *settings_practice(const settings *s); /* NULL for none */

/* Whether a game can be played with these settings; if not, adds why. A size or rule that the
 * opening does not allow is an error only where it was `given`. */
bool settings_agree(const settings *s, buffer *why_not);

/* The config file has lines of `name = value`, where the name is a setting's, or `key.` and an
 * action's. This applies every good line, and for each bad one adds "FILE:NUMBER: cause" and a
 * newline to `warnings`. A missing file is no fault. */
void settings_load(settings *s, keymap *keys, buffer *warnings);

/* Sets one value in the config file and keeps the rest as it is, with its comments and whatever
 * another running copy has stored. With GMK_ERR_IO, errno holds the cause. */
gmk_status settings_store(setting_id id, const settings *s);

/* The level, rule, size, side and mode last played on the screen. They have a file of their own, so
 * that the config file can overrule them. To lose them is no great harm, so faults are not told. */
void settings_load_last(settings *s);
void settings_store_last(const settings *s);

#endif
