/* The engine's book, which is built into the program from book.txt. That has a line for each
 * position: the rule, the number of stones, the moves that lead there, and the engine's best
 * replies. A reply has the mover's chance in percent or, where the solver has proved it, a win or a
 * loss in so many moves. A fourth move of renju also has the number of playable fifth moves:
 *
 *     renju 3 h8h9h10 i9=29/5 g7=L14/12
 *     renju 4 h8h9h10i9 i10=71 g9=66
 */
#ifndef LIBRARY_BOOK_H
#define LIBRARY_BOOK_H

#include "library/answer.h"

enum {
    BOOK_SIZE = 15,
    BOOK_START = 3, /* the stones of the shortest lines */
    BOOK_DEPTH = 16,
    BOOK_REPLIES = 20
};

typedef struct {
    gmk_point at;
    int chance; /* 0 for a proved loss, and 100 for a proved win */
    move_verdict proved;
    bool counts_fifths;
    int fifths;
} book_reply;

typedef struct {
    gmk_rule rule;
    int length, reply_count;
    gmk_point moves[BOOK_DEPTH];
    book_reply replies[BOOK_REPLIES]; /* the best first */
} book_line;

/* Reads the next line, and steps past it. False at the end. */
bool book_next_line(const char **text, book_line *line);
void book_format_line(const book_line *line, buffer *out);

/* Adds what the book has on the answer's position under `rule`. If it has nothing there, and
 * `any_rule` allows, it adds what it has under another, which the answer then names. */
void book_consult(library_answer *answer, gmk_rule rule, bool any_rule);

/* How many positions it holds. */
int book_positions(void);

#endif
