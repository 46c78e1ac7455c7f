/* The folders beside this file hold what each release stored. The files are as that release wrote
 * them, but for the folder in a seat's record= line. Never write them again with a later release.
 */
#ifndef TESTS_RELEASED_STORED_H
#define TESTS_RELEASED_STORED_H

#include "net/people.h"

#define STORED "tests/released/"

/* Copies the text file STORED `name` to `place` in the scratch folder, and returns its new path. A
 * seat's record is then in the scratch folder too. */
const char *stored_restore(const char *name, const char *place);

/* Puts a saved game among the past games, resumes it in plain mode and types `input`. Then `said`
 * must have been printed, and the file must hold `saved`. Each is a list of parts split by '|'. */
void stored_assert_resumes(const char *name, const char *input, const char *said,
                           const char *saved);

/* The program ends well, warns of nothing, and prints each of the parts, which '|' splits. */
void stored_assert_prints(const char *input, const char *const *argv, const char *parts);

#endif
