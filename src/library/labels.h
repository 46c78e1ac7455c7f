/* Which of a book's labels mark a bad move. Each book has its own letters, so the user is asked,
 * and the answer is kept in the drill's file. A label counts without its number: c covers c2. */
#ifndef LIBRARY_LABELS_H
#define LIBRARY_LABELS_H

#include "library/book_walk.h"

enum { LABEL_SET_SIZE = 256 };

/* Labels with a space between each two. Their case matters. */
typedef struct {
    char words[LABEL_SET_SIZE];
} label_set;

/* From labels parted by blanks or commas. */
label_set label_set_of(const char *text);
bool label_set_has(const label_set *set, const char *label);

/* A question mark that starts its label or comment marks a bad move in every book. */
bool labels_condemn(const label_set *bad, const library_move *move);

/* Those that mark a losing move in most books. */
label_set labels_usually_bad(void);

typedef struct {
    label_set used; /* near the start, the commonest first; numbers are left out */
    label_set proposed;
} label_survey;

/* Proposes the labels that are usually bad, and those that the book answers with a win. */
label_survey labels_survey(const any_book *book, const board *start, gmk_color to_move);

/* False if the user has not answered for the book of this name. For a NULL name, gives the answer
 * if there is just one. */
bool labels_recall(const char *file, const char *book, label_set *bad);
gmk_status labels_remember(const char *file, const char *book, const label_set *bad);

#endif
