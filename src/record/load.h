/* GAME, as a person names it: a record file, "-" for standard input, a move list or a link. Nothing
 * here prints; cmd/load.h is the same for a command. */
#ifndef RECORD_LOAD_H
#define RECORD_LOAD_H

#include "record/origin.h"
#include "record/record.h"

/* Start from {0}; load_free it whatever was returned. */
typedef struct {
    record record;
    buffer bytes; /* the file, for record_read_all or another record_read */
    buffer name;  /* what messages call it; safe on a terminal */
    buffer
        report; /* the error, or the warnings, as whole lines with file and place; may be empty */
    bool from_file;     /* neither standard input nor a move list */
    game_origin origin; /* for record/save.h; {0} unless it is from a file */
} loaded;

/* Any of these. A typed move list with a bad move is an error, where a file would give a
 * warning. `options` may be NULL. */
gmk_status load_game(const char *argument, const record_options *options, loaded *out);

/* Whether load_game would take `argument` for a move list or a link. */
bool load_is_typed(const char *argument);

/* For a dialog: `path` is a regular file, never standard input or a move list. */
gmk_status load_file(const char *path, const record_options *options, loaded *out);

/* Adds the warnings of a record as `report` has them. */
void load_add_warnings(buffer *out, const char *name, const record *in);

/* Hands the game to the caller. */
gmk_game *load_take(loaded *in);
void load_free(loaded *in);

#endif
