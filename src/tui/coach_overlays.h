/* Threats and the weight table, over the game's board. Each `draw` takes rows from `room`. */
#ifndef TUI_COACH_OVERLAYS_H
#define TUI_COACH_OVERLAYS_H

#include "coach/threats.h"
#include "engine/weights/weights.h"
#include "tui/view.h"

/* Worked out once for each position. */
typedef struct {
    threat_list rows[2]; /* by colour */
    uint8_t gains[2][GMK_MAX_SIZE][GMK_MAX_SIZE];
    weight_table weights;
    gmk_color to_move;
    int size;
} overlays;

void overlays_compute(overlays *o, const board *b, gmk_color to_move);

void overlays_mark_threats(const overlays *o, scene *s);
void overlays_draw_threats(const overlays *o, rect *room);

void overlays_mark_heat(const overlays *o, scene *s);
void overlays_draw_heat(const overlays *o, gmk_point cursor, rect *room);
void overlays_add_weights(const overlays *o, gmk_point at, buffer *out);

#endif
