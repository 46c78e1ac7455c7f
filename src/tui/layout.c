#include "tui/layout.h"

#include "base/util.h"

enum {
    NUMBERS_WIDTH = 3,
    PANEL_GAP = 2,
    PANEL_NARROWEST = 24,
    PANEL_WIDEST = 38,
    PANEL_HEIGHT = 17,
    TEXT_WIDTH = 78
};

rect rect_within(rect a, rect b)
{
    const int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (rect){x, y, max_int(min_int(a.x + a.width, b.x + b.width) - x, 0),
                  max_int(min_int(a.y + a.height, b.y + b.height) - y, 0)};
}

rect rect_take_top(rect *r, int rows)
{
    const rect taken = {r->x, r->y, r->width, clamp_int(rows, 0, r->height)};
    r->y += taken.height;
    r->height -= taken.height;
    return taken;
}

rect rect_take_bottom(rect *r, int rows)
{
    rows = clamp_int(rows, 0, r->height);
    r->height -= rows;
    return (rect){r->x, r->y + r->height, r->width, rows};
}

/* Grants as much of `wanted` as is spare. */
static int spend(int *spare, int wanted)
{
    const int granted = clamp_int(wanted, 0, max_int(*spare, 0));
    *spare -= granted;
    return granted;
}

static void choose_cell(layout *l, layout_request r)
{
    static const struct {
        int width, height;
    } cells[] = {{6, 3}, {4, 2}, {4, 1}, {3, 1}};
    for (int i = r.large_stones ? 0 : 2; i < COUNT_OF(cells); i++) {
        l->cell_width = cells[i].width;
        l->cell_height = cells[i].height;
        const int spare_columns = r.width - (NUMBERS_WIDTH + r.size * l->cell_width + 1);
        const int spare_rows = r.height - (1 + r.size * l->cell_height);
        if (l->cell_height > 1 ? spare_columns >= PANEL_GAP + PANEL_NARROWEST && spare_rows >= 3
                               : r.label_width >= l->cell_width - 1 && spare_columns >= 0)
            return;
    }
    l->cell_width = 2;
}

/* The first of `shown` lines out of `size`, keeping one in sight beyond `focus` where it can. */
static int scroll_to(int first, int shown, int size, int focus)
{
    const int margin = shown >= 3;
    if (focus >= 0)
        first = clamp_int(first, focus + margin - shown + 1, focus - margin);
    return clamp_int(first, 0, size - shown);
}

static void share_columns(layout *l, layout_request r)
{
    const int numbers = r.width >= NUMBERS_WIDTH + 3 ? NUMBERS_WIDTH : 0;
    l->columns = clamp_int((r.width - numbers - 1) / l->cell_width, 1, r.size);
    l->cells.width = l->columns * l->cell_width + 1;

    int spare = r.width - numbers - l->cells.width;
    const bool has_panel = spare >= PANEL_GAP + PANEL_NARROWEST;
    const int gap = spend(&spare, has_panel ? PANEL_GAP : 0);
    l->panel.width = spend(&spare, has_panel ? PANEL_NARROWEST : 0);
    const int margin = spend(&spare, spare >= 3 ? 2 : 0);
    const int right_edge = spend(&spare, spare >= NUMBERS_WIDTH + 4 ? NUMBERS_WIDTH : 1);
    l->panel.width +=
        spend(&spare, has_panel ? PANEL_WIDEST + 4 * (l->cell_height - 1) - l->panel.width : 0);

    l->board.x = max_int(spare + margin, 0) / 2;
    l->board.width = numbers + l->cells.width + right_edge;
    l->cells.x = l->board.x + numbers;
    l->panel.x = l->board.x + l->board.width + gap;

    const int used = l->board.width + gap + l->panel.width;
    const int text_width = min_int(max_int(used, TEXT_WIDTH), r.width);
    const rect text = {min_int(l->board.x, (r.width - text_width) / 2), 0, text_width, 0};
    l->title = l->status = l->keys = text;
}

static void share_rows(layout *l, layout_request r)
{
    int spare = r.height - l->cell_height;
    l->status.height = spend(&spare, clamp_int(r.status_rows, 1, r.height / 2));
    const int letters = spend(&spare, 1);
    l->rows = 1 + spend(&spare, (r.size - 1) * l->cell_height) / l->cell_height;
    l->cells.height = l->rows * l->cell_height;

    l->keys.height = spend(&spare, 1);
    l->status.height += spend(&spare, l->status.height < 2);
    l->title.height = spend(&spare, 1);
    l->board.height = letters + l->cells.height + spend(&spare, 1);
    const int beside = spend(&spare, l->panel.width ? PANEL_HEIGHT - l->board.height : 0);
    const int below = spend(&spare, 1);
    l->status.height += spend(&spare, l->status.height < 3);
    const int above = spend(&spare, 1);

    l->title.y = max_int(spare, 0) / 2;
    l->panel.y = l->title.y + l->title.height + above;
    l->panel.height = l->panel.width ? l->board.height + beside : 0;
    l->board.y = l->panel.y + beside / 2;
    l->cells.y = l->board.y + letters;
    l->status.y = l->panel.y + l->board.height + beside + below;
    l->keys.y = l->status.y + l->status.height;
}

/* A picture's tiles start one column into the cells, so its left margin gives up a column to match
 * the right. */
static void trim_left_margin(layout *l)
{
    if (l->title.x == l->board.x) {
        l->title.x = l->status.x = l->keys.x = l->board.x + 1;
        l->title.width = l->status.width = l->keys.width = l->title.width - 1;
    }
    l->board.x++;
    l->board.width--;
}

void layout_update(layout *l, layout_request request)
{
    const int top = request.size - 1, old_bottom = l->corner.y - l->rows + 1;
    const bool is_first = l->rows == 0;
    choose_cell(l, request);
    share_columns(l, request);
    share_rows(l, request);
    if (request.is_picture && l->rows == request.size && l->cells.x > l->board.x)
        trim_left_margin(l);
    const int left = is_first ? (request.size - l->columns) / 2 : l->corner.x;
    const int bottom = is_first ? (request.size - l->rows) / 2 : old_bottom;
    l->corner.x = scroll_to(left, l->columns, request.size, request.focus.x);
    l->corner.y =
        min_int(scroll_to(bottom, l->rows, request.size, request.focus.y) + l->rows - 1, top);
}

bool layout_cell(const layout *l, gmk_point at, rect *cell)
{
    const int column = at.x - l->corner.x, row = l->corner.y - at.y;
    *cell = (rect){l->cells.x + column * l->cell_width, l->cells.y + row * l->cell_height,
                   l->cell_width, l->cell_height};
    return column >= 0 && column < l->columns && row >= 0 && row < l->rows;
}

bool layout_point(const layout *l, int x, int y, gmk_point *at)
{
    if (!rect_has(l->cells, x, y))
        return false;
    /* The column between two faces goes to the left one, over which a round stone may spill. */
    at->x = l->corner.x + max_int(x - l->cells.x - 1, 0) / l->cell_width;
    at->y = l->corner.y - (y - l->cells.y) / l->cell_height;
    return true;
}
