/* A board with everything that is shown on it, and its painter. */
#ifndef TUI_SCENE_H
#define TUI_SCENE_H

#include "app/marks.h"
#include "tui/layout.h"
#include "tui/theme.h"

/* All zero is no mark. */
typedef struct {
    char label[MARK_LABEL_SIZE]; /* UTF-8; cells are made wide enough for it if they can be */
    uint8_t tone;                /* of a label on an empty point */
    uint8_t shade;               /* 0 to SHADE_HOTTEST; it does not show without colour */
} scene_mark;

typedef struct {
    board board;
    gmk_point cursor, last; /* POINT_PASS for none */
    judge_line line;        /* marked if it wins */
    int unlit;              /* how many of its stones are yet to light up */
    bool numbered;          /* the labels on stones are the numbers of moves */
    scene_mark marks[GMK_MAX_SIZE][GMK_MAX_SIZE]; /* by row then column */
} scene;

/* Stones alone. */
void scene_from_board(scene *s, const board *b);

/* The current node, with its last move and winning line. */
void scene_from_game(scene *s, const gmk_game *game);

/* Marks the points that Black may not play, if the rule has such. */
void scene_mark_forbidden(scene *s);

void scene_add_marks(scene *s, const board_marks *marks);

/* Labels the stones with the moves that played them, up to `last`. */
void scene_number_stones(scene *s, const node *last);

/* Both do nothing off the board. A label on a stone takes the place of its picture. */
void scene_label(scene *s, gmk_point at, const char *label, tone ink);
void scene_shade(scene *s, gmk_point at, int shade);

/* The columns that a cell's face needs. */
int scene_label_width(const scene *s);

void scene_paint(const scene *s, const layout *l);

/* As much of the board as fits, around the last move, with no coordinates. */
void scene_paint_small(const scene *s, rect area);

#endif
