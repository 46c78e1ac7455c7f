/* Taking a line apart into words, and looking a word up. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/util.h"

typedef enum { WORDS_ANY_CASE, WORDS_EXACT } words_case;

/* The place of `word` among `count` rows of `stride` bytes, or -1. A row is a `const char *`, or a
 * struct that starts with one; NULL matches nothing. */
int words_find(const char *word, const void *rows, size_t stride, int count, words_case how);

/* The same for a whole array, in any case. */
#define WORDS_FIND(word, rows)                                                                     \
    words_find(word, rows, sizeof(rows)[0], COUNT_OF(rows), WORDS_ANY_CASE)

/* Copies the next word of `*text`, cut to `size`, and steps past it. False if none is left. */
bool words_next(const char **text, const char *separators, char *word, size_t size);

/* Splits at blanks, which quotes and backslashes protect as in a shell. `text` has room for the
 * line and `words` for half its length and two more; both start as zeros. False for an open quote.
 */
bool words_split(const char *line, char *text, const char **words);

#endif
