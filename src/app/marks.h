/* What is to be pointed out on the board shown, whichever way a front end draws it. */
#ifndef APP_MARKS_H
#define APP_MARKS_H

#include "app/actions.h"
#include "core/game.h"

typedef enum {
    MARK_NONE,
    MARK_PLAIN,
    MARK_NOTE,
    MARK_GOOD,
    MARK_BAD,
    MARK_HIGHLIGHT, /* a label on a tile of its own */
    MARK_FORBIDDEN  /* has its own sign, and no label */
} mark_kind;

enum { MARK_LABEL_SIZE = 16 };

/* By row then column. Start from {0}. */
typedef struct {
    struct {
        mark_kind kind;
        char label[MARK_LABEL_SIZE];
        bool in_area, in_danger; /* each has its tint */
    } at[GMK_MAX_SIZE][GMK_MAX_SIZE];
} board_marks;

/* Does nothing for a pass or a point off the largest board. */
void marks_put(board_marks *marks, gmk_point at, mark_kind kind, const char *label);

/* Those of the rules, the opening, the record and the mode. */
void marks_of_game(board_marks *marks, const app *a);

#endif
