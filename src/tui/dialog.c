#include "tui/dialog.h"

enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2, FEWEST_ROWS = 12 };

/* From the board to the screen's edge, under the title. */
static rect room_beside(const tui *t)
{
    const rect screen = draw_screen();
    const int x = t->layout.board.x + t->layout.board.width + 1;
    const bool has_room = t->layout.panel.height > 0 && screen.height >= FEWEST_ROWS;
    const int y = t->layout.title.height ? t->layout.title.y + 1 : 0;
    return (rect){x, y, has_room ? screen.width - x : 0, screen.height - y};
}

int dialog_width(const tui *t, int least, int most)
{
    const int beside = room_beside(t).width - FRAME_COLUMNS;
    return min_int(most,
                   beside >= least ? beside : max_int(draw_screen().width - FRAME_COLUMNS, 1));
}

rect dialog_draw(const tui *t, int width, int height, const char *title)
{
    const rect room = room_beside(t), panel = t->layout.panel;
    draw_fill(panel, theme_look(LOOK_TEXT)); /* what showed of it would only be clutter */
    if (width + FRAME_COLUMNS > room.width)
        return draw_dialog(width, height, title);
    rect box = {room.x, 0, width + FRAME_COLUMNS, min_int(height + FRAME_ROWS, room.height)};
    box.y = min_int(panel.y, room.y + room.height - box.height);
    return draw_framed(box, title);
}
