#include "tui/board/pictures.h"

#include <string.h>

#include "tui/board/bitmap.h"
#include "tui/board/tile.h"
#include "tui/terminal.h"
#include "tui/theme.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum {
    MOST_IMAGES = 1024, /* with more than these, all are forgotten and the frame is sent afresh */
    FIRST_IMAGE_ID = 7000, /* out of the way of other programs, which count from 1 */
    KITTY_CHUNK = 3072,    /* the bytes that make the 4096 of base 64 which one command may hold */
    CURSES_STRIDE = 16     /* curses may write again so many unchanged cells between two changes */
};

enum { MARGIN_COLORS = 6, FLAT_COLORS = 14 };

/* Where a tile, or what is left in sight of it, lies. */
typedef struct {
    rect area;
    int skipped_columns, skipped_rows; /* of the tile, to the left of the area and above it */
    int image;                         /* its place in `images`, once the frame is whole */
} placement;

typedef struct {
    placement at;
    tile tile;
} piece;

typedef struct {
    tile tile;
    bitmap bitmap;
} image;

typedef ARRAY(piece) pieces;

static struct {
    pieces wanted, shown;
    ARRAY(image) images; /* every tile that has been drawn, and that a kitty terminal now holds */
    int clearings;       /* of the terminal, when `shown` was sent */
    bool is_in_doubt;
} screen;

void pictures_begin(void)
{
    screen.wanted.count = 0;
}

static void keep_part(const piece *whole, rect part)
{
    piece kept = *whole;
    kept.at.area = part;
    kept.at.skipped_columns += part.x - whole->at.area.x;
    kept.at.skipped_rows += part.y - whole->at.area.y;
    if (part.width > 0 && part.height > 0)
        MEMORY_ADD(&screen.wanted, kept);
}

static void put(rect area, rect part, point_look point, bool is_margin)
{
    const tile t = {.point = point,
                    .columns = (uint8_t)area.width,
                    .rows = (uint8_t)area.height,
                    .theme = (uint8_t)theme_chosen(),
                    .is_margin = is_margin};
    pictures_cover(part);
    keep_part(&(piece){{.area = area}, t}, rect_within(part, (rect){0, 0, COLS, LINES}));
}

void pictures_put(rect area, point_look point)
{
    put(area, area, point, false);
}

void pictures_put_margin(rect area, const char *coordinate)
{
    point_look point = point_look_alone(GMK_EMPTY);
    point_look_set_label(&point, coordinate);
    put(area, area, point, true);
}

void pictures_put_corners(rect area, point_look point)
{
    for (int i = 0; i < 4; i++)
        put(area,
            (rect){area.x + i % 2 * (area.width - 1), area.y + i / 2 * (area.height - 1), 1, 1},
            point, false);
}

void pictures_cover(rect area)
{
    for (int i = screen.wanted.count - 1; i >= 0; i--) {
        const rect hole = rect_within(area, screen.wanted.items[i].at.area);
        if (!hole.width || !hole.height)
            continue;
        const piece cut = screen.wanted.items[i];
        const int right = hole.x + hole.width;
        screen.wanted.items[i] = screen.wanted.items[--screen.wanted.count];
        rect rest = cut.at.area;
        keep_part(&cut, rect_take_top(&rest, hole.y - rest.y));
        keep_part(&cut, rect_take_bottom(&rest, rest.height - hole.height));
        keep_part(&cut, (rect){rest.x, rest.y, hole.x - rest.x, rest.height});
        keep_part(&cut, (rect){right, rest.y, rest.x + rest.width - right, rest.height});
    }
}

void pictures_dim(void)
{
    for (int i = 0; i < screen.wanted.count; i++)
        screen.wanted.items[i].tile.is_dimmed = true;
}

void pictures_doubt(void)
{
    screen.is_in_doubt = true;
}

static void forget_images(void)
{
    for (int i = 0; i < screen.images.count; i++)
        bitmap_free(&screen.images.items[i].bitmap);
    screen.images.count = screen.shown.count = 0;
}

void pictures_free(void)
{
    forget_images();
    ARRAY_FREE(&screen.images);
    ARRAY_FREE(&screen.wanted);
    ARRAY_FREE(&screen.shown);
}

/* Its place in `images`, where it is drawn if it is new. Only a stone's shading needs many colours.
 */
static int image_of(const tile *t)
{
    for (int i = 0; i < screen.images.count; i++)
        if (!memcmp(&screen.images.items[i].tile, t, sizeof *t))
            return i;
    const terminal_powers powers = terminal_get_powers();
    const bool is_shaded = t->point.stone != GMK_EMPTY && !(t->point.has_cursor && t->rows > 1);
    const int colors = t->is_margin ? MARGIN_COLORS : is_shaded ? BITMAP_MOST_COLORS : FLAT_COLORS;
    canvas drawn = tile_draw(t, powers.cell_width, powers.cell_height);
    MEMORY_ADD(&screen.images, (image){*t, bitmap_from_canvas(&drawn, colors)});
    canvas_free(&drawn);
    return screen.images.count - 1;
}

/* Moves the terminal's cursor to `part` of a placement, and gives the image's pixels there. */
static rect go_to_part(buffer *out, const placement *at, rect part)
{
    const int width = terminal_get_powers().cell_width, height = terminal_get_powers().cell_height;
    buffer_printf(out, "\033[%d;%dH", part.y + 1, part.x + 1);
    return (rect){(at->skipped_columns + part.x - at->area.x) * width,
                  (at->skipped_rows + part.y - at->area.y) * height, part.width * width,
                  part.height * height};
}

/* Whether curses has something new for a cell. Reading moves a window's cursor, so each is put
 * back. */
static bool is_rewritten(int x, int y)
{
    WINDOW *const windows[] = {curscr, stdscr};
    cchar_t cells[2] = {{0}, {0}};
    for (int i = 0; i < 2; i++) {
        const int old_x = getcurx(windows[i]), old_y = getcury(windows[i]);
        mvwin_wch(windows[i], y, x, &cells[i]);
        wmove(windows[i], old_y, old_x);
    }
    return cells[0].attr != cells[1].attr ||
           wcsncmp(cells[0].chars, cells[1].chars, CCHARW_MAX) != 0;
}

/* Where rows have moved, curses scrolls them, and their pictures with them. It cannot be told not
 * to, but sees nothing to scroll if it is given one row at a time. */
static void send_text(void)
{
    if (screen.shown.count)
        untouchwin(stdscr);
    for (int y = 0; y < LINES && screen.shown.count; y++) {
        int x = 0;
        while (x < COLS && !is_rewritten(x, y))
            x++;
        if (x < COLS) {
            touchline(stdscr, y, 1);
            refresh();
        }
    }
    refresh();
}

/* ---- Kitty's protocol: an image is sent once, and then placed by its number. ---- */

static void add_kitty_image(buffer *out, int index)
{
    buffer png = {0};
    bitmap_add_png(&png, &screen.images.items[index].bitmap);
    for (size_t at = 0; at < png.length; at += KITTY_CHUNK) {
        const bool has_more = png.length - at > KITTY_CHUNK;
        buffer_add_text(out, "\033_G");
        if (at == 0)
            buffer_printf(out, "a=t,f=100,i=%d,", FIRST_IMAGE_ID + index);
        buffer_printf(out, "q=2,m=%d;", has_more);
        terminal_add_base64(out, png.data + at, has_more ? KITTY_CHUNK : png.length - at);
        buffer_add_text(out, "\033\\");
    }
    buffer_free(&png);
}

/* No two pieces share a corner, so it serves as the placement's number. */
static void add_kitty_command(buffer *out, const char *keys, const placement *at)
{
    buffer_printf(out, "\033_G%s,q=2,i=%d,p=%d", keys, FIRST_IMAGE_ID + at->image,
                  1 + at->area.y * COLS + at->area.x);
}

static void add_kitty_placement(buffer *out, const piece *p)
{
    const rect pixels = go_to_part(out, &p->at, p->at.area);
    add_kitty_command(out, "a=p", &p->at);
    if (p->at.area.width < p->tile.columns || p->at.area.height < p->tile.rows)
        buffer_printf(out, ",x=%d,y=%d,w=%d,h=%d", pixels.x, pixels.y, pixels.width, pixels.height);
    buffer_printf(out, ",c=%d,r=%d,C=1\033\\", p->at.area.width, p->at.area.height);
}

/* Pieces mostly keep their order from frame to frame, so the search starts at `likely`. */
static bool has_placement(const pieces *all, const placement *at, int likely)
{
    for (int i = 0; i < all->count; i++)
        if (!memcmp(&all->items[(likely + i) % all->count].at, at, sizeof *at))
            return true;
    return false;
}

static void add_kitty_changes(buffer *out, int first_new_image)
{
    for (int i = first_new_image; i < screen.images.count; i++)
        add_kitty_image(out, i);
    for (int i = 0; i < screen.shown.count; i++) {
        if (!has_placement(&screen.wanted, &screen.shown.items[i].at, i)) {
            add_kitty_command(out, "a=d,d=i", &screen.shown.items[i].at);
            buffer_add_text(out, "\033\\");
        }
    }
    for (int i = 0; i < screen.wanted.count; i++)
        if (!has_placement(&screen.shown, &screen.wanted.items[i].at, i))
            add_kitty_placement(out, &screen.wanted.items[i]);
}

/* ---- Sixel: a picture is paint on the cells, and text that is written there wipes it off. ---- */

/* A number, never 0, for what the placement shows in one of its cells. */
static int content_at(const placement *at, int x, int y)
{
    return (at->image + 1) << 16 | (at->skipped_rows + y - at->area.y) << 8 |
           (at->skipped_columns + x - at->area.x);
}

/* For each cell of the screen, the content that it will still show after curses' update, or 0. */
static int *find_lasting(void)
{
    int *cells = memory_zeroed((size_t)(LINES * COLS) * sizeof *cells);
    for (int i = 0; i < screen.shown.count && !screen.is_in_doubt; i++) {
        const placement *at = &screen.shown.items[i].at;
        for (int y = at->area.y; y < at->area.y + at->area.height; y++)
            for (int x = at->area.x; x < at->area.x + at->area.width; x++)
                cells[y * COLS + x] = content_at(at, x, y);
    }
    for (int y = 0; y < LINES; y++) {
        for (int x = 0, previous = -CURSES_STRIDE - 1; x < COLS; x++) {
            if (!is_rewritten(x, y))
                continue;
            for (int i = x - previous <= CURSES_STRIDE ? previous : x; i <= x; i++)
                cells[y * COLS + i] = 0;
            previous = x;
        }
    }
    return cells;
}

/* How many cells in a row, from this one, lack what the placement is to show. */
static int count_stale(const int *lasting, const placement *at, int x, int y)
{
    int end = x;
    while (end < at->area.x + at->area.width && lasting[y * COLS + end] != content_at(at, end, y))
        end++;
    return end - x;
}

/* Whole rows that follow each other go as one picture. None goes on the screen's last row, after
 * which a terminal may scroll to make room for its cursor. */
static void add_stale_sixels(buffer *out, const placement *at, const int *lasting)
{
    const rect area = rect_within(at->area, (rect){0, 0, COLS, LINES - 1});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            rect part = {x, y, count_stale(lasting, at, x, y), 1};
            for (; part.width == area.width && y + 1 < area.y + area.height &&
                   count_stale(lasting, at, x, y + 1) == area.width;
                 y++)
                part.height++;
            if (part.width)
                bitmap_add_sixel(out, &screen.images.items[at->image].bitmap,
                                 go_to_part(out, at, part));
            x += part.width;
        }
    }
}

static void add_sixel_changes(buffer *out)
{
    int *lasting = find_lasting();
    for (int i = 0; i < screen.wanted.count; i++)
        add_stale_sixels(out, &screen.wanted.items[i].at, lasting);
    free(lasting);
}

void pictures_refresh(void)
{
    if (screen.images.count > MOST_IMAGES)
        terminal_invalidate();
    if (screen.clearings != terminal_count_clearings())
        forget_images();
    screen.clearings = terminal_count_clearings();

    buffer out = {0};
    const int first_new_image = screen.images.count;
    for (int i = 0; i < screen.wanted.count; i++)
        screen.wanted.items[i].at.image = image_of(&screen.wanted.items[i].tile);
    if (theme_pictures() == PICTURES_KITTY)
        add_kitty_changes(&out, first_new_image);
    else if (theme_pictures() == PICTURES_SIXEL)
        add_sixel_changes(&out);
    memory_check(!out.failed);
    terminal_update(send_text, &out);
    buffer_free(&out);

    const pieces old = screen.shown;
    screen.shown = screen.wanted;
    screen.wanted = old;
    screen.is_in_doubt = false;
}
