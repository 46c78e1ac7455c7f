/* The terms of a game and the user's other settings, one a row. Flags, the config file, plain
 * mode's words, the forms and completion are all read from the table. */
#ifndef APP_TERMS_H
#define APP_TERMS_H

#include "play/state.h"
#include "sound/sound.h"

typedef enum { VERSUS_COMPUTER, VERSUS_PERSON, VERSUS_ENGINE, VERSUS_WATCH } versus;
typedef enum { THEME_WOOD, THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEME_COUNT } theme_id;
typedef enum { WARNINGS_AUTO, WARNINGS_ON, WARNINGS_OFF } warnings_mode;

typedef struct {
    versus opponent;
    int level;
    gmk_color side; /* White: the opponent starts */
    int size;
    gmk_rule rule;
    opening_rule opening;
    int practice; /* 0, or 1 more than a place in named_openings */
    int strict;
    int64_t clock_ms, increment_ms;

    theme_id theme;
    sound_mode sound;
    int pause; /* whether the computer takes a moment on the screen */
    warnings_mode warnings;
    char name[SEAT_NAME_SIZE]; /* the user's; may be empty */

    const char *engine; /* --engine's command, or NULL. It is no term, as no file may set it. */
    unsigned given;     /* the flags of the terms that have been read for the next game */
} settings;

/* A form's lines are in this order. */
typedef enum {
    TERM_OPPONENT,
    TERM_LEVEL,
    TERM_SIDE,
    TERM_SIZE,
    TERM_RULE,
    TERM_OPENING,
    TERM_CLOCK,
    TERM_STRICT,
    TERM_PRACTICE,
    TERM_THEME,
    TERM_SOUND,
    TERM_PAUSE,
    TERM_WARNINGS,
    TERM_NAME,
    TERM_COUNT
} term_id;

typedef enum { OF_GAME, OF_USER } term_scope;

/* Bits that say which commands take a term as a flag; cmd/options.h has the other options'. */
enum {
    OPT_LEVEL = 1 << 0, /* given by --ai too */
    OPT_SIZE = 1 << 1,
    OPT_RULE = 1 << 2,
    OPT_OPENING = 1 << 3,
    OPT_CLOCK = 1 << 4,
    OPT_THEME = 1 << 5,
    OPT_NAME = 1 << 6,
    OPT_STRICT = 1 << 7,
    OPT_PRACTICE = 1 << 8
};

/* `word` is typed and stored; `title` and `help`, which may be NULL, are passed to _(). */
typedef struct {
    int value;
    const char *word, *title, *help;
} term_choice;

/* A term is a number from `low` to `high`; or, with `choice`, one of those with the indexes 0 to
 * `high`; or whatever `read` makes of a text. Texts are passed to _(). */
typedef struct {
    const char *name, *label;
    const char *help; /* for a form, unless the choice has its own */
    term_scope scope;
    size_t field; /* the offset in `settings` of an int or an enum */
    int low, high;
    term_choice (*choice)(const settings *s, int index); /* no word: not to be had */

    unsigned flag; /* 0 if there is none */
    const char *flag_value, *flag_help;

    /* Any of these may be NULL. */
    bool (*read)(settings *s, const char *text);
    const char *wanted;                            /* by `read` */
    void (*step)(settings *s, int way);            /* to the next value or the one before */
    void (*show)(const settings *s, buffer *out);  /* the value, for people */
    void (*write)(const settings *s, buffer *out); /* the value, for `read` */
    bool (*matters)(const settings *s);
} term;

extern const settings default_settings;

const term *term_get(term_id id);
term_id term_named(const char *name); /* TERM_COUNT if there is none */

/* False, with `s` unchanged, for a text that is no value. */
bool term_read(term_id id, settings *s, const char *text);
void term_write(term_id id, const settings *s, buffer *out);

/* What term_read takes, in words: "a number from 1 to 10", "off, on or music". */
void term_add_wanted(term_id id, buffer *out);

/* For a form. A term that does not matter is one such as the level between two people. */
bool term_matters(term_id id, const settings *s);
void term_step(term_id id, settings *s, int way);
void term_show(term_id id, const settings *s, buffer *out);
const char *term_help(term_id id, const settings *s);

/* Reads NAME=VALUE words of the scope's terms. On false, the reason is added and `s` unchanged. */
bool terms_read_words(settings *s, term_scope scope, const char *words, buffer *error);

/* The terms that a game gets: with the size and rule that its opening implies, and strict only
 * under renju. */
settings terms_implied(const settings *s);
const named_opening *terms_practice(const settings *s); /* NULL for none */

/* Whether a game can be played on these terms; if not, adds why. A size or rule that the opening
 * does not allow is an error only where it was `given`. */
bool terms_agree(const settings *s, buffer *why_not);

#endif
