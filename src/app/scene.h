/* A board and everything that is pointed out on it, whichever way a front end paints it. */
#ifndef APP_SCENE_H
#define APP_SCENE_H

#include "base/buffer.h"
#include "core/game.h"

typedef enum {
    MARK_NONE,
    MARK_PLAIN,
    MARK_NOTE,
    MARK_GOOD,
    MARK_BAD,
    MARK_BEST,      /* a move that is recommended, or on offer */
    MARK_FORBIDDEN, /* has its own sign, and no label */
    MARK_BLACK,     /* a point that matters to that side */
    MARK_WHITE
} mark_kind;

enum { MARK_LABEL_SIZE = 16, MARK_HOTTEST = 5 };

typedef struct {
    char label[MARK_LABEL_SIZE]; /* on a stone, it is written on the stone */
    uint8_t kind;                /* a mark_kind */
    uint8_t heat;                /* a tint, from 0 for none to MARK_HOTTEST */
    bool is_shown_move;          /* a stone of `color` is drawn here, though none has been played */
    uint8_t color;               /* a gmk_color */
} scene_mark;

/* A row of stones that matters, from its first stone to its last. */
typedef enum { BAND_NOTED, BAND_DANGER, BAND_WIN } band_kind;
typedef struct {
    gmk_point from, to;
    band_kind kind;
} scene_band;

enum { SCENE_MOST_BANDS = 32 };

typedef struct {
    board board;
    gmk_point last;    /* the latest move, or POINT_PASS */
    gmk_color to_move; /* the colour of the ghost stone under the cursor */
    judge_line line;   /* the five, if its verdict is LINE_WINS */
    bool numbered;     /* the labels are numbers, and want two columns */
    bool is_heat_map; /* the tints are a scale to be read, in digits where there are too few colours
                       */
    scene_mark marks[GMK_MAX_SIZE][GMK_MAX_SIZE]; /* by row, then column */
    int band_count;
    scene_band bands[SCENE_MOST_BANDS];
} scene;

void scene_from_board(scene *s, const board *b, gmk_point last);

/* The game's current node. */
void scene_from_game(scene *s, const gmk_game *game);

/* These do nothing for a pass or a point off the board. */
void scene_put(scene *s, gmk_point at, mark_kind kind, const char *label);
void scene_put_number(scene *s, gmk_point at, mark_kind kind, int number);
mark_kind scene_kind_at(const scene *s, gmk_point at);

/* A move that is only shown: a stone of its colour that bears `number`, or nothing if that is 0.
 * The scene's board is unchanged, and a point that has a stone keeps it. */
void scene_show_move(scene *s, gmk_point at, gmk_color color, int number);

/* The stone to draw at a point of the board, whether it is played or only shown. */
gmk_color scene_stone_at(const scene *s, gmk_point at);

void scene_add_band(scene *s, gmk_point from, gmk_point to, band_kind kind);
bool scene_band_has(const scene_band *band, gmk_point at);

/* Marks the points that Black may not play, if the rule has such. */
void scene_mark_forbidden(scene *s);

/* Labels each stone that has no label with the number of its move, from `last` back. */
void scene_number_stones(scene *s, const node *last);

/* Adds the board as lines of text, and a line that names its forbidden points. */
void scene_add_diagram(buffer *out, const scene *s);

#endif
