/* Game files, for the rest of the project: collections, warnings, and what a format cannot hold.
 * docs/formats.md describes the files. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include <gomoku/record.h>

#include "base/buffer.h"
#include "core/game.h"
#include "record/charset.h"

enum {
    RECORD_MAX_BYTES = 64 << 20,
    RECORD_MAX_DEPTH = 10000,
    RECORD_KEPT_WARNINGS = 10,
    RECORD_MESSAGE_SIZE = 256
};

/* In the root of a problem that asks for certain points, such as all the threes, not for a win. */
#define RECORD_OTHER_TASK "XK"

/* {0} takes the first game as the file has it. */
typedef struct record_options {
    int game;        /* which game of a collection, from 1; 0 is the first too */
    int size;        /* for a move list, which states none; 0 is 15 */
    bool force_rule; /* read under `rule`, whatever the file says */
    gmk_rule rule;
    bool assume_rule;    /* read under `rule`, unless the file names or suggests one */
    const char *charset; /* of the file's text, by iconv's name; NULL lets the file tell */
    bool any_size;       /* RECORD_MAX_BYTES does not apply */

    /* To read a tree of any size in little memory. Each node is given to `leave` as the game's
     * current node, after its children, and is then dropped; the root comes last, and stays. Play
     * that goes on after the end is not tried under other rules. */
    void (*leave)(const gmk_game *game, void *context);
    void *context;
} record_options;

typedef struct {
    int line, column; /* from 1, in a text file; 0 where there is none to name */
    int byte;         /* from 1, in a binary file; likewise */
    bool damage;      /* part of the file was left out; otherwise this is only a note */
    char text[RECORD_MESSAGE_SIZE]; /* translated, one line, safe on a terminal */
} record_message;

typedef struct {
    gmk_game *game;     /* at its tip; to keep it past record_free, take it and set this to NULL */
    const char *format; /* as record_format_of names it */
    int number, games;  /* this is game `number`, from 1, of the `games` that the file holds */
    record_message error;
    record_message warnings[RECORD_KEPT_WARNINGS];
    int warning_count; /* of those kept */
    int more_warnings; /* those there was no room for */

    /* What a save over the file must know. */
    char charset[CHARSET_NAME_SIZE]; /* that the text was read in; "" for UTF-8 */
    bool undecoded;   /* some of the text is not in that charset, and a warning says so */
    bool damaged;     /* part of this game was left out */
    bool has_tail;    /* moves follow the game, and belong to none */
    bool has_offsets; /* the file is SGF whose games can be cut out by these: */
    size_t from, to;  /* the game's first byte, and the one after its last */
} record;

/* Reads one game of any format. On failure `game` is NULL and `error` says why: GMK_ERR_FORMAT,
 * LIMIT, MEMORY, or ARGUMENT for a game that the file does not have or an unknown charset.
 * `options` may be NULL. */
gmk_status record_read(const void *bytes, size_t length, const record_options *options,
                       record *out);
void record_free(record *in);

/* "sgf", "psq", "renlib", "pos", "moves", "diagram", "openings", "yixin", "contest", "link", "code"
 * or "problems", without reading a game; NULL if the bytes are no record. */
const char *record_format_of(const void *bytes, size_t length);

/* How many games the bytes hold, without reading one; 0 if they are no record. */
int record_count_games(const void *bytes, size_t length);

/* Reads every game in one pass, until `visit` returns false. The record is freed after each visit;
 * a game that cannot be read comes with `game` NULL and its `error`. A failure of the whole file
 * is returned, with its cause in `error`. */
typedef bool record_visitor(record *each, void *context);
gmk_status record_read_all(const void *bytes, size_t length, const record_options *options,
                           record_visitor *visit, void *context, record_message *error);

/* Adds "game.psq:14: h8 is already taken (move 13)", without a line end. `name` may be NULL. */
void record_describe(buffer *out, const char *name, const record_message *message);

/* What a game says of itself. Each is "" where it says nothing, lives as long as the root's
 * properties do, and is the file's own text: show it through base/text.h. */
typedef struct {
    const char *black, *white, *date, *event, *title;
    const char *result; /* SGF's RE ("B+R", "W+T", "0"), or else the judge's "B+", "W+" or "0" */
    gmk_result winner;  /* what `result` says; GMK_OPEN if nothing */
    int moves;          /* in the main line */
} record_header;

record_header record_header_of(const gmk_game *game);

/* RenLib's library, which is no text and so has no public name. It holds only 15x15. */
#define RECORD_FORMAT_LIB ((gmk_format)(GMK_FORMAT_SVG + 1))

/* Adds the game to `out`, whichever node is current. SGF holds the whole tree, every property
 * (node_set), the clocks, and the tip; the root's RE comes from the judge where the root has none,
 * and such an RE is not a property when read back, so it cannot outlive an undo. */
gmk_status record_write(const gmk_game *game, gmk_format format, buffer *out);

/* "sgf", "lib", "psq", "moves", "text" or "svg", in any case. */
bool record_format_from_name(const char *name, gmk_format *format);

/* The translated reason why `format` cannot hold the game at all, or NULL. */
const char *record_obstacle(const gmk_game *game, gmk_format format);

/* The format that the file's ending names (.sgf, .lib, .psq, .moves, .txt, .svg); false if none. */
bool record_format_from_ending(const char *path, gmk_format *format);

/* The same, or else SGF. */
gmk_format record_format_for_path(const char *path);

/* Adds a translated sentence that names what `format` would drop of this game; false, with nothing
 * added, if it drops nothing. */
bool record_describe_losses(const gmk_game *game, gmk_format format, buffer *out);

/* Adds the board as lines of ASCII with coordinates: X is Black, O White, `last` (or POINT_PASS)
 * is in brackets. */
void record_add_diagram(buffer *out, const board *b, gmk_point last);

/* Adds the main line as "1. h8  2. i9", in lines that fit 80 columns. */
void record_add_numbered_moves(buffer *out, const gmk_game *game);

#endif
