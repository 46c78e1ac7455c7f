#include "tui/dialog.h"

enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2, FEWEST_ROWS = 12 };

/* The inside width of a frame from the column `x` to the screen's edge; 0 without a panel. */
static int width_from(const tui *t, int x)
{
    const rect screen = draw_screen();
    return t->layout.panel.height && screen.height >= FEWEST_ROWS ? screen.width - x - FRAME_COLUMNS
                                                                  : 0;
}

static int after_board(const tui *t)
{
    return t->layout.board.x + t->layout.board.width + 1;
}

/* A dialog may cover the numbers on the board's right, if it must, but none of its points. */
static int after_points(const tui *t)
{
    return t->layout.cells.x + t->layout.cells.width;
}

int dialog_width(const tui *t, int least, int most)
{
    if (width_from(t, after_points(t)) >= least)
        return clamp_int(width_from(t, after_board(t)), least, most);
    return min_int(most, max_int(draw_screen().width - FRAME_COLUMNS, 1));
}

rect dialog_draw(const tui *t, int width, int height, const char *title)
{
    const layout *l = &t->layout;
    const rect screen = draw_screen();
    draw_fill(l->panel, theme_look(LOOK_TEXT)); /* what showed of it would only be clutter */
    if (width > width_from(t, after_points(t)))
        return draw_dialog(width, height, title);
    const int under_title = l->title.height ? l->title.y + 1 : 0;
    rect box = {.width = width + FRAME_COLUMNS,
                .height = min_int(height + FRAME_ROWS, screen.height - under_title)};
    box.x = min_int(after_board(t), screen.width - box.width);
    box.y = min_int(l->panel.y, screen.height - box.height);
    return draw_framed(box, title);
}
