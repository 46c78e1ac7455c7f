/* Bars and graphs, from eighths of a cell down to ASCII. */
#ifndef TUI_GRAPH_H
#define TUI_GRAPH_H

#include "app/page.h"
#include "tui/layout.h"

/* Adds `width` columns of text, filled from the left by `share`, from 0 to 1. */
void graph_add_bar(buffer *out, int width, double share);

/* One row: each side's stone and chance, and a bar between them. */
void graph_draw_chances(rect row, double black);

/* Draws nothing in fewer than GRAPH_LEAST_ROWS. */
enum { GRAPH_LEAST_ROWS = 6, GRAPH_USUAL_ROWS = 8 };
void graph_draw(rect area, const page_graph *graph);

#endif
