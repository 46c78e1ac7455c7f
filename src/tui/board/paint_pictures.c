/* A board of pictures. A point's tile covers its face and the column to the right of it. Under the
 * tiles lies a sparse board of text, so the game can go on in a terminal that drops them. */
#include <stdio.h>
#include <string.h>

#include "base/width.h"
#include "tui/board/lettering.h"
#include "tui/board/painters.h"
#include "tui/board/pictures.h"
#include "tui/board/tile.h"
#include "tui/draw.h"
#include "tui/terminal.h"

int pictures_label_room(int columns, int rows)
{
    const terminal_powers powers = terminal_get_powers();
    return tile_label_room(columns * powers.cell_width, rows * powers.cell_height);
}

/* The letters stand over the middle of their tiles, which may be between two characters, so the
 * margins are pictures too. */
static void put_margins(const layout *l)
{
    const rect frame = l->board;
    const rect inner = {l->cells.x + 1, l->cells.y, l->cells.width - 1, l->cells.height};
    const int right = inner.x + inner.width, foot = inner.y + inner.height;
    const rect sides[] = {{frame.x, 0, inner.x - frame.x, 0},
                          {right, 0, frame.x + frame.width - right, 0}};
    const rect ends[] = {{0, frame.y, 0, inner.y - frame.y},
                         {0, foot, 0, frame.y + frame.height - foot}};
    char label[MARK_LABEL_SIZE];
    rect cell;
    for (int i = 0; i < 2; i++) {
        for (gmk_point at = l->corner; layout_cell(l, at, &cell); at.x++)
            pictures_put_margin((rect){cell.x + 1, ends[i].y, cell.width, ends[i].height},
                                (const char[]){(char)('a' + at.x), '\0'});
        for (gmk_point at = l->corner; layout_cell(l, at, &cell); at.y--) {
            snprintf(label, sizeof label, "%d", at.y + 1);
            pictures_put_margin((rect){sides[i].x, cell.y, sides[i].width, cell.height},
                                sides[i].width > 1 ? label : "");
        }
        for (int k = 0; k < 2; k++)
            pictures_put_margin((rect){sides[i].x, ends[k].y, sides[i].width, ends[k].height}, "");
    }
}

/* Text wipes a sixel, so the cursor shows in it only if the terminal has not claimed the pictures.
 */
static void paint_text_beneath(const point_look *point, int x, int y)
{
    const bool may_be_seen = theme_pictures() != terminal_get_powers().pictures;
    const int shade = point->has_cursor && may_be_seen ? SHADE_CURSOR : 0;
    if (point->stone == GMK_EMPTY)
        draw_text(x, y, 1, theme_board(TONE_PLAIN, shade), theme_glyph("·", "."));
    else
        draw_text(x, y, 1, paint_stone_ink(point->stone, shade), theme_stone(point->stone));
}

/* A label that the pictures' font lacks, or that is too long for them, is written as text. */
static void paint_point(const point_look *point, const scene *s, rect area)
{
    const int room = pictures_label_room(area.width, area.height);
    const int y = area.y + (area.height - 1) / 2;
    const char *label = point_look_label(point, s, max_int(room, 2));
    const bool is_lettered = lettering_has(label) && (int)strlen(label) <= room;
    point_look pictured = *point;
    point_look_set_label(&pictured, is_lettered ? label : "");
    paint_text_beneath(point, area.x + (area.width - 1) / 2, y);
    /* A stone's picture is dear, so the cursor's brackets are laid over its corners. */
    const bool has_brackets = point->has_cursor && point->ghost == GMK_EMPTY && area.height > 1;
    pictured.has_cursor &= !has_brackets;
    pictures_put(area, pictured);
    pictured.has_cursor = true;
    if (has_brackets)
        pictures_put_corners(area, pictured);
    if (is_lettered)
        return;
    const int width = clamp_int(width_of(label), 1, max_int(area.width - (area.height == 1), 2));
    paint_label(point, s, (rect){area.x + (area.width - width) / 2, y, width, 1},
                point->has_cursor ? SHADE_CURSOR : paint_shade(point));
}

void paint_pictures(board_view shown, const layout *l)
{
    rect cell;
    paint_margins(l, shown.scene->board.size, 1 + (l->cell_width - 1) / 2,
                  (l->cell_height - 1) / 2);
    put_margins(l);
    for (gmk_point at = POINT_PASS; paint_next(l, &at, &cell);) {
        const point_look point = point_look_at(shown, at);
        paint_point(&point, shown.scene, (rect){cell.x + 1, cell.y, cell.width, cell.height});
    }
}
