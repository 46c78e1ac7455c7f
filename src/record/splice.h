/* Putting a game back into the file that it came from, with all else that the file holds. */
#ifndef RECORD_SPLICE_H
#define RECORD_SPLICE_H

#include "record/record.h"

typedef struct {
    const buffer *text; /* what goes in: one game or several, written in `format` */
    gmk_format format;
    record_options options; /* of the old file; `game` is the one to go, or 0 for all of... */
    int size;               /* ...this size, or with 0 all that can be read */
} splice_request;

typedef struct {
    buffer bytes;      /* the new file; the caller frees it */
    buffer losses;     /* translated sentences on what the old file held and this does not */
    int number, games; /* the place of the new text among the games of the new file */
    bool same_charset; /* the new file is read in the old one's charset */
} splice_result;

/* False, with nothing to free, if `old` holds no such game. */
bool splice_game(const buffer *old, const splice_request *request, splice_result *out);

/* Adds a sentence to those in `out`, as the user's language joins them. */
void splice_add_sentence(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
