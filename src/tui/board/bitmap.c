/* Choosing a picture's few colours. */
#include "tui/board/bitmap.h"

#include "app/memory.h"

/* One of the colours that the canvas has. */
typedef struct {
    rgb color;
    int count;        /* of its pixels; 0 in a free slot */
    int error, index; /* of the nearest colour that has been chosen */
} tally;

static int squared_distance(rgb a, rgb b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += difference * difference;
    }
    return sum;
}

/* The table's size is a power of two, and it always has a free slot. */
static tally *find_slot(tally *table, unsigned size, rgb color)
{
    unsigned at = (unsigned)((uint64_t)color * 2654435761U >> 16);
    while (table[at & (size - 1)].count && table[at & (size - 1)].color != color)
        at++;
    return &table[at & (size - 1)];
}

/* Takes the commonest colour, and then each time the one whose pixels are served worst. */
static void choose_colors(bitmap *b, tally *const *used, int count, int most_colors)
{
    while (b->color_count < min_int(most_colors, BITMAP_MOST_COLORS)) {
        const tally *worst = NULL;
        int64_t most = 0;
        for (int i = 0; i < count; i++) {
            const int64_t loss = (int64_t)used[i]->count * used[i]->error;
            if (loss > most) {
                most = loss;
                worst = used[i];
            }
        }
        if (!worst)
            return;
        for (int i = 0; i < count; i++) {
            const int error = squared_distance(used[i]->color, worst->color);
            if (error < used[i]->error) {
                used[i]->error = error;
                used[i]->index = b->color_count;
            }
        }
        b->colors[b->color_count++] = worst->color;
    }
}

bitmap bitmap_from_canvas(const canvas *c, int most_colors)
{
    const int area = c->width * c->height;
    unsigned size = 2;
    while (size <= (unsigned)area)
        size *= 2;
    tally *table = memory_zeroed(size * sizeof *table);
    ARRAY(tally *) used = {0};
    for (int i = 0; i < area; i++) {
        tally *slot = find_slot(table, size, c->pixels[i]);
        if (!slot->count) {
            *slot = (tally){.color = c->pixels[i], .error = INT32_MAX};
            MEMORY_ADD(&used, slot);
        }
        slot->count++;
    }

    bitmap b = {.width = c->width, .height = c->height, .pixels = memory_zeroed((size_t)area)};
    choose_colors(&b, used.items, used.count, most_colors);
    for (int i = 0; i < area; i++)
        b.pixels[i] = (uint8_t)find_slot(table, size, c->pixels[i])->index;
    ARRAY_FREE(&used);
    free(table);
    return b;
}

void bitmap_free(bitmap *b)
{
    free(b->pixels);
    b->pixels = NULL;
}
