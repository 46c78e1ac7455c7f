/* What every format's reader works with: the text, the game being built, and the messages. */
#ifndef RECORD_READER_H
#define RECORD_READER_H

#include <string.h>

#include "record/charset.h"
#include "record/record.h"

/* How many lines of other text may stand above a game that is told by its lines. */
enum { READER_TITLE_LINES = 40 };

/* A format is told from this many bytes. Text as long as that holds a line of any format by chance,
 * so it must show more before it counts as a record. */
enum { READER_SAMPLE = 256 << 10 };

typedef struct {
    const char *at, *end;
} span;

/* The place of the latest message, so that finding the next costs only the distance between. */
typedef struct {
    const char *at;
    int line, column;
} reader_place;

typedef enum { PLACE_BYTE, PLACE_LINE, PLACE_COLUMN } place_style;
typedef enum { RULE_UNSTATED, RULE_HINTED, RULE_STATED } rule_claim;

typedef struct {
    span text;
    charset_decoder charset;
    const char *stated_charset; /* by the options or a byte-order mark; or NULL */
    place_style style;
    reader_place place;
    record_options options;
    record *out;
    gmk_status status; /* the first failure; a reader stops when it is set */

    span defaults; /* of a problem book: the settings that its problems share */

    bool is_wanted; /* this game was asked for, or is the first of all: it gets notes on the file */

    /* A game that goes on after its end is read again, on trial, under other rules. */
    bool on_trial, rule_is_firm;
    gmk_rule trial_rule;
    const char *end;     /* of the game, in a format whose games can be cut out of the text */
    const char *overrun; /* the first move after the end, or NULL */
} reader;

typedef enum {
    INPUT_BYTES, /* as they came */
    INPUT_TEXT,  /* not UTF-16, and without a byte-order mark or colour codes */
    INPUT_LINES, /* and, further, decoded and without NULs */
    INPUT_KINDS
} input_kind;

typedef struct {
    const char *name;
    input_kind input;
    place_style style;
    /* The start of the first game; NULL if the text is in another format. */
    const char *(*find)(reader *r);
    /* Passes over the game at `start`, and gives the next or NULL. NULL where a file is one game.
     */
    const char *(*skip)(reader *r, const char *start);
    /* Builds the game, through reader_begin, and ends at its tip. */
    void (*read)(reader *r, const char *start);
} reader_format;

extern const reader_format sgf_format, psq_format, renlib_format, pos_format, moves_format,
    openings_format, diagram_format, yixin_format, contest_format, link_format, board_code_format,
    problem_book_format;

/* Reads `bytes` as one format alone. */
gmk_status record_read_as(const reader_format *format, const void *bytes, size_t length,
                          const record_options *options, record *out);

/* Moves `place` to `at`: cheap forwards, and from the start of the text backwards. */
void reader_advance(reader *r, const char *at);

/* Messages. `at` points into the text, or is NULL. A warning says that something was left out. */
void reader_fail(reader *r, gmk_status status, const char *at, const char *format, ...)
    PRINTF_LIKE(4, 5);
void reader_remark(reader *r, bool damage, const char *at, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define reader_warn(r, ...) reader_remark(r, true, __VA_ARGS__)
#define reader_note(r, ...) reader_remark(r, false, __VA_ARGS__)
void reader_warn_no_point(reader *r, const char *at, span text);

/* Each of these fails the reading, and returns false, unless all is well. */
bool reader_check(reader *r, gmk_status status);
bool reader_check_depth(reader *r, const char *at, int depth);
bool reader_begin(reader *r, const char *at, int width, int height, rule_claim claim,
                  gmk_rule rule);

/* The size for a format that states none. */
int reader_default_size(const reader *r);

/* Plays the side to move, or else warns why not. A point off the board is any such point but
 * POINT_PASS. False ends the line. */
bool reader_play(reader *r, const char *at, gmk_point move);

/* The same for a format that names the mover. */
bool reader_play_as(reader *r, const char *at, gmk_color color, gmk_point move);

/* Steps back to `ancestor`, for its next variation. */
void reader_back_to(reader *r, const node *ancestor);

/* Ends a tree at `tip`. */
void reader_end_at(reader *r, node *tip);

/* Unless `text` is empty, it becomes the comment. Frees `text`. */
void reader_set_comment(reader *r, node *n, buffer *text);

/* Adds `text` to the comment as a further line, while that is of a size to be read. */
void reader_add_comment(reader *r, const char *at, node *n, const char *text);

/* Set a property, of a node or of the root, to text that is UTF-8 already; empty text removes it.
 */
void reader_set_property(reader *r, node *n, const char *name, span value);
void reader_set_header(reader *r, const char *name, span value);

/* A point counted from 0 at the top left; never POINT_PASS. */
gmk_point reader_from_top(const reader *r, int x, int y);

/* Takes the next line that is not blank off `rest`, trimmed. */
bool span_next_line(span *rest, span *line);
span span_trimmed(span text);
const char *span_line_end(span text);

/* Where `word` first occurs, in the same case; or NULL. */
const char *span_find(span text, const char *word);

/* Each takes what it names, and any blanks before it, off the front of `text`, or else nothing.
 * Words match in any case. A number too large to mean anything reads as 999,999,999. */
bool span_take(span *text, const char *word);
bool span_take_int(span *text, int *value);

static inline span span_of(const char *text)
{
    return (span){text, text + strlen(text)};
}

static inline size_t span_length(span text)
{
    return (size_t)(text.end - text.at);
}

/* For "%.*s" in a message. */
static inline int span_excerpt(span text)
{
    return span_length(text) < 24 ? (int)span_length(text) : 24;
}

/* These do not depend on the locale, as ctype.h does. */
static inline bool is_blank(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1a';
}

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool is_letter(char letter)
{
    return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
}

#endif
