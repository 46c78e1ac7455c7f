/* What there is to see at each point of a scene. Every painter starts from this, and none reads the
 * scene's marks or bands itself. */
#ifndef TUI_POINT_LOOK_H
#define TUI_POINT_LOOK_H

#include "app/scene.h"

/* A scene, and what the screen adds to it. */
typedef struct {
    const scene *scene;
    gmk_point cursor; /* POINT_PASS for none */
    int unlit;        /* how many stones of a five are yet to light up */
} board_view;

/* The pieces of a band that can cross a point's cell: eight from the point to a neighbour, and four
 * between two neighbours, which cut a corner. The ends are steps from the point, with y upwards. */
enum { LINK_FIRST_CORNER = 8, LINK_COUNT = 12 };
typedef struct {
    gmk_point from, to;
} band_link;
extern const band_link band_links[LINK_COUNT];

/* In a look, a band is its band_kind plus one. The greater covers the lesser. */
enum { NO_BAND = 0 };

/* It is all bytes, and unused ones are zero, so memcmp tells whether two points look alike. */
typedef struct {
    char label[MARK_LABEL_SIZE];
    uint8_t stone, ghost; /* gmk_color. The ghost is the stone that the cursor would place. */
    uint8_t mark, heat;   /* as in scene_mark */
    uint8_t band, links[LINK_COUNT];
    bool goes_left, goes_right, goes_up, goes_down; /* the grid's lines */
    bool is_star, is_last, has_cursor;
} point_look;

point_look point_look_at(board_view shown, gmk_point at);

/* A stone or a bare scrap of board, away from any grid. */
point_look point_look_alone(gmk_color stone);

void point_look_set_label(point_look *point, const char *label);

/* The columns that the widest label needs. */
int point_look_label_width(const scene *s);

/* The label to write in `width` columns: a move's number that is too long keeps its last digits. */
const char *point_look_label(const point_look *point, const scene *s, int width);

#endif
