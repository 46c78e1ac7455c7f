/* A PNG with a palette. The game needs no library but curses, and a tile is mostly runs and rows
 * like the one above, so deflate's fixed codes with those two kinds of match pack it well. */
#include "app/memory.h"
#include "tui/board/bitmap.h"

enum { SHORTEST_MATCH = 3, LONGEST_MATCH = 257, END_OF_BLOCK = 256 };

typedef struct {
    buffer *out;
    uint32_t bits;
    int count;
} bit_writer;

static void put_bits(bit_writer *w, unsigned value, int count)
{
    w->bits |= value << w->count;
    for (w->count += count; w->count >= 8; w->count -= 8) {
        buffer_add_char(w->out, (char)(w->bits & 0xff));
        w->bits >>= 8;
    }
}

/* A Huffman code goes out from its highest bit. */
static void put_code(bit_writer *w, unsigned code, int length)
{
    while (length-- > 0)
        put_bits(w, code >> length & 1, 1);
}

_Static_assert(BITMAP_MOST_COLORS <= 144, "the literals from 144 up have codes of another length");

static void put_symbol(bit_writer *w, unsigned symbol)
{
    if (symbol < END_OF_BLOCK)
        put_code(w, 0x30 + symbol, 8);
    else if (symbol < 280)
        put_code(w, symbol - END_OF_BLOCK, 7);
    else
        put_code(w, 0xc0 + symbol - 280, 8);
}

/* Lengths and distances are coded alike: the leading bits choose a code, and the rest follow it. */
static int extra_bits(unsigned value, unsigned codes_a_doubling)
{
    int extra = 0;
    while (value >> extra >= 2 * codes_a_doubling)
        extra++;
    return extra;
}

static void put_match(bit_writer *w, int length, int distance)
{
    const unsigned beyond = (unsigned)(length - SHORTEST_MATCH), back = (unsigned)(distance - 1);
    int extra = extra_bits(beyond, 4);
    put_symbol(w, END_OF_BLOCK + 1 + 4 * extra + (beyond >> extra));
    put_bits(w, beyond & ((1U << extra) - 1), extra);
    extra = extra_bits(back, 2);
    put_code(w, 2 * extra + (back >> extra), 5);
    put_bits(w, back & ((1U << extra) - 1), extra);
}

static int match_length(const uint8_t *bytes, int size, int at, int distance)
{
    int length = 0;
    while (distance <= at && at + length < size && length < LONGEST_MATCH &&
           bytes[at + length] == bytes[at + length - distance])
        length++;
    return length;
}

static void add_word(buffer *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(word >> shift & 0xff));
}

static void add_zlib(buffer *out, const uint8_t *bytes, int size, int row_length)
{
    enum { LAST_BLOCK_WITH_FIXED_CODES = 3, ADLER_BASE = 65521 };
    bit_writer w = {.out = out};
    buffer_add_text(out, "\x78\x01");
    put_bits(&w, LAST_BLOCK_WITH_FIXED_CODES, 3);
    for (int at = 0, length; at < size; at += length) {
        const int run = match_length(bytes, size, at, 1);
        length = max_int(run, match_length(bytes, size, at, row_length));
        if (length >= SHORTEST_MATCH) {
            put_match(&w, length, length == run ? 1 : row_length);
        } else {
            put_symbol(&w, bytes[at]);
            length = 1;
        }
    }
    put_symbol(&w, END_OF_BLOCK);
    put_bits(&w, 0, 7);

    uint32_t sum = 1, sum_of_sums = 0;
    for (int i = 0; i < size; i++) {
        sum = (sum + bytes[i]) % ADLER_BASE;
        sum_of_sums = (sum_of_sums + sum) % ADLER_BASE;
    }
    add_word(out, sum_of_sums << 16 | sum);
}

/* `chunk` holds the name and the contents, and is left holding the next one's name. */
static void end_chunk(buffer *out, buffer *chunk, const char *next)
{
    uint32_t crc = UINT32_MAX;
    memory_check(!chunk->failed);
    for (size_t i = 0; i < chunk->length; i++) {
        crc ^= (uint8_t)chunk->data[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    add_word(out, (uint32_t)chunk->length - 4);
    buffer_add(out, chunk->data, chunk->length);
    add_word(out, ~crc);
    buffer_clear(chunk);
    buffer_add_text(chunk, next);
}

void bitmap_add_png(buffer *out, const bitmap *b)
{
    static const char eight_bits_with_palette[] = {8, 3, 0, 0, 0};
    buffer chunk = {0}, rows = {0};
    buffer_add_text(out, "\x89PNG\r\n\x1a\n");
    buffer_add_text(&chunk, "IHDR");
    add_word(&chunk, (uint32_t)b->width);
    add_word(&chunk, (uint32_t)b->height);
    buffer_add(&chunk, eight_bits_with_palette, sizeof eight_bits_with_palette);
    end_chunk(out, &chunk, "PLTE");
    for (int i = 0; i < 3 * b->color_count; i++)
        buffer_add_char(&chunk, (char)(b->colors[i / 3] >> (16 - i % 3 * 8) & 0xff));
    end_chunk(out, &chunk, "IDAT");
    for (int y = 0; y < b->height; y++) {
        buffer_add_char(&rows, 0); /* no filter */
        buffer_add(&rows, b->pixels + y * b->width, (size_t)b->width);
    }
    memory_check(!rows.failed);
    add_zlib(&chunk, (const uint8_t *)rows.data, (int)rows.length, b->width + 1);
    end_chunk(out, &chunk, "IEND");
    end_chunk(out, &chunk, "");
    buffer_free(&chunk);
    buffer_free(&rows);
}
