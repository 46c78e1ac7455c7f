#include "tui/board/tile.h"

#include <math.h>
#include <string.h>

#include "tui/board/lettering.h"

enum { PIXELS_A_CHARACTER = 6, MOST_CHARACTERS = 4, PIXELS_A_LINE_WIDTH = 44 };

typedef struct {
    rgb body, shine, rim;
} stone_colors;

typedef struct {
    rgb board, line, text, cursor;
    stone_colors stones[2];
    float rim, shadow; /* the rim's width as a share of the radius; the shadow's opacity */
    rgb dimmed;        /* what everything fades towards behind a dialog */
} tile_theme;

// clang-format off
static const tile_theme themes[THEME_COUNT] = {
    [THEME_WOOD] = {0xdcb163, 0x6b4c20, 0x5a3410, 0x00748a,
        {{0x101012, 0x5c5c62, 0x101012}, {0xd6d5d2, 0xffffff, 0xb4ada0}}, 0.03F, 0.36F, 0x303030},
    [THEME_DARK] = {0x4b5566, 0x8894a6, 0xd0d8e4, 0x5fd7ff,
        {{0x08080a, 0x484a52, 0x000000}, {0xc8ccd2, 0xffffff, 0xb0b4bc}}, 0.03F, 0.36F, 0x1c1c1c},
    [THEME_LIGHT] = {0xf0dcb0, 0xa08558, 0x6b5530, 0x005faf,
        {{0x18181a, 0x66666c, 0x18181a}, {0xe4e4e4, 0xffffff, 0x7c7464}}, 0.06F, 0.24F, 0xf4f4f4},
    [THEME_CONTRAST] = {0xffffff, 0x000000, 0x000000, 0x0030ff,
        {{0x000000, 0x000000, 0x000000}, {0xffffff, 0xffffff, 0x000000}}, 0.15F, 0, 0x303030},
};

static const rgb band_colors[] = {
    [BAND_NOTED] = 0x4a90d9, [BAND_DANGER] = 0xe2571e, [BAND_WIN] = 0x2fa84f};
static const rgb heat_colors[MARK_HOTTEST] = {0xfff3b8, 0xffd84a, 0xff9f2e, 0xf2622a, 0xcf1f2e};
static const rgb mark_colors[] = {
    [MARK_NOTE] = 0x2458b8, [MARK_GOOD] = 0x1c7c38, [MARK_BAD] = 0xc62222, [MARK_BEST] = 0x12903c,
    [MARK_FORBIDDEN] = 0xd01818, [MARK_BLACK] = 0x202024, [MARK_WHITE] = 0xfafafa};
// clang-format on

static const rgb last_move_color = 0xe03c14, white = 0xffffff, black = 0x141414;

/* As shares of the greatest radius that the tile holds. */
static const float stone_size = 0.9F, band_size = 0.74F;

typedef struct {
    canvas canvas;
    const point_look *point;
    const tile_theme *theme;
    int character_width;
    canvas_point centre;
    float line;   /* the width of the grid's lines */
    float radius; /* of the greatest disc around the centre */
} drawing;

int tile_label_room(int width, int height)
{
    return clamp_int((min_int(width, height) - 2) / PIXELS_A_CHARACTER, 1, MOST_CHARACTERS);
}

static brush solid(rgb color)
{
    return (brush){.color = color, .opacity = 1};
}

static figure disc(const drawing *d, float size)
{
    return figure_disc(d->centre, d->radius * size);
}

static figure rounded_square(const drawing *d, float size)
{
    const float corner = d->radius * size * 0.4F, half = d->radius * size - corner;
    return (figure){{d->centre.x - half, d->centre.y - half},
                    {d->centre.x + half, d->centre.y + half},
                    corner,
                    FIGURE_BOX};
}

/* The centre of a neighbouring point, which lies off the tile. */
static canvas_point neighbour(const drawing *d, gmk_point step)
{
    return (canvas_point){d->centre.x + (float)(step.x * d->canvas.width),
                          d->centre.y - (float)(step.y * d->canvas.height)};
}

static void draw_ring(drawing *d, float size, rgb color)
{
    canvas_paint(&d->canvas, disc(d, size),
                 (brush){.color = color, .opacity = 1, .outline = fmaxf(d->radius * 0.16F, 1.7F)});
}

/* The lines along the board's edge are the heavier. */
static void draw_grid(drawing *d)
{
    const point_look *p = d->point;
    const gmk_point ends[2][2] = {{{-p->goes_left, 0}, {p->goes_right, 0}},
                                  {{0, p->goes_up}, {0, -p->goes_down}}};
    const bool is_edge[2] = {p->goes_up != p->goes_down, p->goes_left != p->goes_right};
    if (!p->goes_left && !p->goes_right)
        return;
    figure parts[3] = {[2] = figure_disc(d->centre, fmaxf(d->radius * 0.17F, 2))};
    for (int i = 0; i < 2; i++)
        parts[i] = (figure){neighbour(d, ends[i][0]), neighbour(d, ends[i][1]),
                            d->line / 2 + (is_edge[i] ? 0.35F : 0), FIGURE_BOX};
    canvas_paint_all(&d->canvas, parts, 2 + p->is_star, solid(d->theme->line));
}

/* A band swells round each of its stones, so that it shows between close neighbours too. */
static void draw_band(drawing *d, band_kind kind)
{
    figure parts[LINK_COUNT + 1];
    int count = 0;
    for (int i = 0; i < LINK_COUNT; i++) {
        if (d->point->links[i] == kind + 1)
            parts[count++] =
                (figure){neighbour(d, band_links[i].from), neighbour(d, band_links[i].to),
                         d->radius * band_size, FIGURE_LINE};
    }
    if (d->point->band == kind + 1)
        parts[count++] = disc(d, d->point->stone == GMK_EMPTY ? band_size : 1);
    if (count)
        canvas_paint_all(&d->canvas, parts, count,
                         (brush){.color = band_colors[kind], .opacity = 0.8F});
}

static void write_label(drawing *d, rgb color, float size)
{
    static const float heights[MOST_CHARACTERS + 1] = {0, 0.98F, 0.88F, 0.74F, 0.62F};
    const int length = min_int((int)strlen(d->point->label), MOST_CHARACTERS);
    const float radius = d->radius * size;
    lettering_write(&d->canvas, d->point->label,
                    (lettering){d->centre, fmaxf(radius * heights[length], 8),
                                radius * (length > 2 ? 1.7F : 1.5F), 0.14F, color, false});
}

static bool has_own_color(mark_kind mark)
{
    return mark >= MARK_NOTE && mark <= MARK_FORBIDDEN;
}

static void draw_stone(drawing *d)
{
    const point_look *p = d->point;
    const stone_colors *colors = &d->theme->stones[p->stone];
    /* Between a small stone and the tile's edge there must still be room for its band to show. */
    const float size = p->band ? fminf(stone_size, 1 - 1.6F / d->radius) : stone_size;
    const float radius = d->radius * size;
    if (!p->band) {
        const canvas_point below = {d->centre.x + radius * 0.05F, d->centre.y + radius * 0.08F};
        canvas_paint(&d->canvas, figure_disc(below, radius * 0.98F),
                     (brush){.opacity = d->theme->shadow, .blur = radius * 0.06F});
    }
    canvas_paint(&d->canvas, disc(d, size),
                 (brush){colors->body, 1, .shine = colors->shine,
                         .light = {d->centre.x - radius * 0.36F, d->centre.y - radius * 0.4F},
                         .reach = radius * (p->stone == GMK_BLACK ? 1.15F : 1.7F)});
    canvas_paint(&d->canvas, disc(d, size),
                 (brush){colors->rim, 1, .outline = fmaxf(radius * d->theme->rim, 0.5F)});
    if (has_own_color(p->mark))
        draw_ring(d, 1, mark_colors[p->mark]);
    else if (p->is_last && *p->label)
        draw_ring(d, size, last_move_color);
    if (*p->label)
        write_label(d, p->stone == GMK_BLACK ? white : black, stone_size);
    else if (p->is_last)
        canvas_paint(&d->canvas, disc(d, 0.25F), solid(last_move_color));
}

static void draw_cross(drawing *d, rgb color)
{
    const float arm = d->radius * 0.4F, pen = fmaxf(d->radius * 0.11F, 1);
    const canvas_point c = d->centre;
    const figure arms[] = {{{c.x - arm, c.y - arm}, {c.x + arm, c.y + arm}, pen, FIGURE_LINE},
                           {{c.x - arm, c.y + arm}, {c.x + arm, c.y - arm}, pen, FIGURE_LINE}};
    canvas_paint_all(&d->canvas, arms, COUNT_OF(arms), solid(color));
}

/* A label on an empty point stands on a badge, whose corners tell it from a stone. */
static void draw_badge(drawing *d)
{
    const point_look *p = d->point;
    const bool is_small = strlen(p->label) == 1 && d->radius > 12;
    const float size = is_small ? 0.68F : 0.9F;
    if (p->mark <= MARK_PLAIN) {
        if (!p->heat && !p->band)
            canvas_paint(&d->canvas, rounded_square(d, size), solid(d->theme->board));
        write_label(d, p->heat ? black : d->theme->text, stone_size);
        return;
    }
    canvas_paint(&d->canvas, rounded_square(d, size), solid(mark_colors[p->mark]));
    if (p->mark == MARK_WHITE)
        canvas_paint(&d->canvas, rounded_square(d, size), (brush){d->theme->line, 1, .outline = 1});
    write_label(d, p->mark == MARK_WHITE ? black : white, is_small ? 0.8F : stone_size);
}

/* They keep within the characters at the tile's corners, so that no more need be sent for them. */
static void draw_brackets(drawing *d)
{
    const float pen = fmaxf(roundf(d->radius * 0.14F), 2);
    const float arm = fminf((float)d->character_width, roundf(d->radius * 0.7F));
    figure bars[8];
    for (int i = 0; i < COUNT_OF(bars); i++) {
        const bool is_right = i & 1, is_low = i & 2, is_upright = i & 4;
        const canvas_point corner = {is_right ? (float)d->canvas.width : 0,
                                     is_low ? (float)d->canvas.height : 0};
        const float across = is_upright ? pen : arm, down = is_upright ? arm : pen;
        bars[i] =
            (figure){corner,
                     {corner.x + (is_right ? -across : across), corner.y + (is_low ? -down : down)},
                     0,
                     FIGURE_BOX};
    }
    canvas_paint_all(&d->canvas, bars, COUNT_OF(bars), solid(d->theme->cursor));
}

static void draw_point(drawing *d)
{
    const point_look *p = d->point;
    draw_grid(d);
    if (p->heat)
        canvas_paint(&d->canvas, rounded_square(d, 0.92F),
                     (brush){.color = heat_colors[p->heat - 1], .opacity = 0.85F});
    for (band_kind kind = BAND_NOTED; kind <= BAND_WIN; kind++)
        draw_band(d, kind);
    if (p->stone != GMK_EMPTY)
        draw_stone(d);
    else if (p->mark == MARK_FORBIDDEN)
        draw_cross(d, mark_colors[MARK_FORBIDDEN]);
    else if (*p->label)
        draw_badge(d);
    if (p->ghost != GMK_EMPTY)
        canvas_paint(&d->canvas, disc(d, stone_size),
                     (brush){.color = p->ghost == GMK_BLACK ? black : white,
                             .opacity = p->ghost == GMK_BLACK ? 0.45F : 0.62F});
    if (p->ghost != GMK_EMPTY)
        draw_ring(d, 1, d->theme->cursor);
    else if (p->has_cursor)
        draw_brackets(d);
}

canvas tile_draw(const tile *t, int width, int height)
{
    const tile_theme *theme = &themes[t->theme];
    drawing d = {.canvas = canvas_new(t->columns * width, t->rows * height, theme->board),
                 .point = &t->point,
                 .theme = theme,
                 .character_width = width};
    /* The lines are sharp only on whole pixels, which may put the centre half a pixel off. */
    const int line = max_int(min_int(d.canvas.width, d.canvas.height) / PIXELS_A_LINE_WIDTH, 1);
    const int left = (d.canvas.width - line) / 2, top = (d.canvas.height - line) / 2;
    d.line = (float)line;
    d.centre = (canvas_point){(float)left + d.line / 2, (float)top + d.line / 2};
    d.radius = fminf(d.centre.x, d.centre.y);

    if (t->is_margin)
        lettering_write(&d.canvas, t->point.label,
                        (lettering){d.centre, fmaxf((float)height * 0.56F, 8),
                                    (float)d.canvas.width - 2, 0.115F, theme->text, true});
    else
        draw_point(&d);
    for (int i = 0; t->is_dimmed && i < d.canvas.width * d.canvas.height; i++)
        d.canvas.pixels[i] = rgb_mix(d.canvas.pixels[i], theme->dimmed, 0.6F);
    return d.canvas;
}
