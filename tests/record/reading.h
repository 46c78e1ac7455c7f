/* Short ways to read a record and say what it should hold. */
#ifndef RECORD_READING_H
#define RECORD_READING_H

#include "record/record.h"
#include "support/run.h"

/* A literal and its length, NULs included. */
#define BYTES(literal) literal, sizeof(literal) - 1

/* These fail the test unless the record can be read. */
record read_bytes(const char *bytes, size_t length);
record read_text(const char *text);

/* Valid until the next call of any of the three. */
const char *written(const gmk_game *game, gmk_format format);
const char *main_line_of(const gmk_game *game); /* "Bh8 Wi9 Bpass" */
const char *warnings_of(const record *read);    /* a line each, for a file called "f" */

/* The SGF after the root, on one line; valid as long as those. */
const char *tree_of(const gmk_game *game);

/* The bytes give this main line and these warnings. */
void assert_reads(const char *bytes, size_t length, const char *main_line, const char *warnings);
void assert_refused(const char *bytes, size_t length, gmk_status status, const char *message);

/* `text` in another charset; the caller frees it. */
buffer encoded(const char *text, const char *charset);

#endif
