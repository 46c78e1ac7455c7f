#include "tui/board_paint.h"

#include "tui/board/painters.h"
#include "tui/draw.h"

int board_label_width(const scene *s)
{
    const int widest = point_look_label_width(s);
    return theme_pictures() && widest <= pictures_label_room(2, 1) ? 1 : widest;
}

bool board_can_grow(void)
{
    return theme_stones() != STONES_PLAIN;
}

static void paint_as_chosen(board_view shown, const layout *l)
{
    if (theme_pictures())
        paint_pictures(shown, l);
    else if (theme_stones() == STONES_LARGE)
        paint_large(shown, l);
    else
        paint_plain(shown, l);
}

void board_paint(board_view shown, const layout *l)
{
    rect cell;
    paint_as_chosen(shown, l);
    if (!theme_pictures() && !point_is_pass(shown.cursor) && layout_cell(l, shown.cursor, &cell))
        draw_caret(cell.x + 1 + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2, false);
    draw_target(l->cells, (target){.kind = TARGET_BOARD});
}

static void paint_around(board_view shown, gmk_point focus, rect area)
{
    const int size = shown.scene->board.size;
    layout l = {.cell_width = 2,
                .cell_height = 1,
                .columns = min_int(size, (area.width - 1) / 2),
                .rows = min_int(size, area.height)};
    if (l.columns < 1 || l.rows < 1)
        return;
    l.board = l.cells = (rect){area.x, area.y, 2 * l.columns + 1, l.rows};
    l.corner = (gmk_point){clamp_int(focus.x - l.columns / 2, 0, size - l.columns),
                           clamp_int(focus.y + l.rows / 2, l.rows - 1, size - 1)};
    paint_as_chosen(shown, &l);
}

void board_paint_small(const scene *s, rect area)
{
    paint_around((board_view){s, POINT_PASS, 0},
                 point_is_pass(s->last) ? board_centre(&s->board) : s->last, area);
}

void board_paint_sample(int x, int y)
{
    static const gmk_point moves[] = {{6, 7}, {5, 6}, {7, 7}, {6, 8}, {5, 7}, {7, 6}};
    scene s = {.last = POINT_PASS};
    board_init(&s.board, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
    for (int i = 0; i < COUNT_OF(moves); i++)
        scene_show_move(&s, moves[i], i % 2 ? GMK_WHITE : GMK_BLACK, 0);
    paint_around((board_view){&s, {9, 7}, 0}, board_centre(&s.board),
                 (rect){x, y, BOARD_SAMPLE_COLUMNS, BOARD_SAMPLE_ROWS});
}
