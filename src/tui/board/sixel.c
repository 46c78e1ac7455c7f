/* Sixel sends a picture in strips six pixels high, and each strip once for every colour in it. A
 * character holds one column of the strip, as six bits. */
#include <string.h>

#include "app/memory.h"
#include "tui/board/bitmap.h"

enum { STRIP = 6, NO_PIXELS = '?', SHORTEST_REPEAT = 4 };

static int percent_of(rgb color, int shift)
{
    return (int)(((color >> shift & 0xff) * 100 + 127) / 255);
}

static void add_run(buffer *out, int bits, int length)
{
    if (length >= SHORTEST_REPEAT) {
        buffer_printf(out, "!%d", length);
        length = 1;
    }
    while (length-- > 0)
        buffer_add_char(out, (char)(NO_PIXELS + bits));
}

/* Paints the pixels in `own`. Those in `unpainted` get their colour later, so a run may cross them,
 * which makes it longer. */
static void add_pass(buffer *out, const uint8_t *own, uint8_t *unpainted, int width)
{
    while (width > 0 && !own[width - 1])
        width--;
    for (int x = 0, end; x < width; x = end) {
        int bits = 0, allowed = ~0;
        for (end = x; end < width && !((bits | own[end]) & ~(allowed & unpainted[end])); end++) {
            bits |= own[end];
            allowed &= unpainted[end];
        }
        add_run(out, bits, end - x);
    }
    for (int x = 0; x < width; x++)
        unpainted[x] &= (uint8_t)~own[x];
}

/* The commonest colour goes first, as it gains most from what may be painted over. */
static void add_strip(buffer *out, const bitmap *b, rect strip, bool *is_defined)
{
    const size_t width = (size_t)strip.width;
    uint8_t *masks = memory_zeroed((BITMAP_MOST_COLORS + 1) * width);
    uint8_t *unpainted = masks + BITMAP_MOST_COLORS * width;
    int counts[BITMAP_MOST_COLORS] = {0};
    memset(unpainted, (1 << strip.height) - 1, width);
    for (int y = 0; y < strip.height; y++) {
        for (int x = 0; x < strip.width; x++) {
            const int index = b->pixels[(strip.y + y) * b->width + strip.x + x];
            masks[index * width + x] |= (uint8_t)(1 << y);
            counts[index]++;
        }
    }
    for (const char *separator = "";; separator = "$") {
        int next = 0;
        for (int i = 1; i < b->color_count; i++)
            next = counts[i] > counts[next] ? i : next;
        if (!counts[next])
            break;
        const rgb color = b->colors[next];
        buffer_add_text(out, separator);
        if (!is_defined[next])
            buffer_printf(out, "#%d;2;%d;%d;%d", next, percent_of(color, 16), percent_of(color, 8),
                          percent_of(color, 0));
        buffer_printf(out, "#%d", next);
        add_pass(out, masks + next * width, unpainted, strip.width);
        is_defined[next] = true;
        counts[next] = 0;
    }
    free(masks);
}

void bitmap_add_sixel(buffer *out, const bitmap *b, rect part)
{
    bool is_defined[BITMAP_MOST_COLORS] = {false};
    /* Pixels are square, and what the last strip does not paint is left as it is. */
    buffer_printf(out, "\033P9;1q\"1;1;%d;%d", part.width, part.height);
    while (part.height > 0) {
        add_strip(out, b, rect_take_top(&part, STRIP), is_defined);
        buffer_add_text(out, part.height ? "-" : "\033\\");
    }
}
