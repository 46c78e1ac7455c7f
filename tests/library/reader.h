/* A library in the scratch folder, and short ways to fill it and ask it. */
#ifndef TESTS_LIBRARY_READER_H
#define TESTS_LIBRARY_READER_H

#include "library/library.h"
#include "support/run.h"
#include "support/scratch.h"

/* As scratch_test; `user_library` is then the user's library, and `complaints` are its imports'. */
extern library *user_library;
extern buffer complaints;
int library_setup(void **state);
int library_teardown(void **state);
#define library_test(name) cmocka_unit_test_setup_teardown(name, library_setup, library_teardown)

const char *library_file(void);

/* Writes the bytes to a scratch file, frees them, and gives the path. */
const char *write_bytes(const char *name, buffer *bytes);

/* Must succeed, though files may be skipped. */
library_tally add_path(const char *path);
library_tally add_text(const char *name, const char *text);

/* Looks up the position after moves on 15x15. The answer lasts until the next. */
const library_answer *find_where(const char *moves, library_filter filter);
#define find(moves) find_where(moves, (library_filter){0})

/* The row of a move or of its image, which must be there. */
const library_move *row_of(const library_answer *answer, const char *move);

#endif
