/* The engine's book, which is built into the program from book.txt. That has a line for each
 * position: the rule, the number of stones, the moves that lead there, and the engine's best
 * replies, each with the mover's chance in percent:
 *
 *     renju 4 h8h9h10i9 i10=71 g9=66
 */
#ifndef LIBRARY_BOOK_H
#define LIBRARY_BOOK_H

#include "library/answer.h"

enum {
    BOOK_SIZE = 15,
    BOOK_START = 3, /* the stones of the shortest lines */
    BOOK_DEPTH = 16,
    BOOK_REPLIES = 3,
    BOOK_ANY_LENGTH = -1
};

typedef struct {
    gmk_point at;
    int chance;
} book_reply;

typedef struct {
    gmk_rule rule;
    int length, reply_count;
    gmk_point moves[BOOK_DEPTH];
    book_reply replies[BOOK_REPLIES]; /* the best first */
} book_line;

/* Reads the next line that has `length` stones, and steps past it. False at the end. */
bool book_next_line(const char **text, int length, book_line *line);
void book_format_line(const book_line *line, buffer *out);

/* Adds what the book has on the answer's position under `rule`. If it has nothing there, and
 * `any_rule` allows, it adds what it has under another, which the answer then names. */
void book_consult(library_answer *answer, gmk_rule rule, bool any_rule);

/* How many positions it holds. */
int book_positions(void);

#endif
