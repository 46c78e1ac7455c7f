/* A temporary home for a test. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "support/check.h"

/* cmocka fixtures. The first makes a fresh folder and points HOME, XDG_STATE_HOME (its "state") and
 * XDG_CONFIG_HOME (its "config") into it, in the C.UTF-8 locale; rooms stay inside it, and
 * hosts on loopback. The second removes it. */
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, scratch_teardown)

/* The path of `name` in the folder, valid until the teardown. */
const char *scratch_path(const char *name);

/* Writes a file, making its folders, and returns its path. */
const char *scratch_write(const char *name, const char *text);

/* The file's text, valid until the teardown. */
const char *scratch_read(const char *path);

/* How many games the archive holds, and the path of the latest (NULL if none). */
int scratch_saved_games(const char **latest);

#endif
