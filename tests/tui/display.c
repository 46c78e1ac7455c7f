#include "tui/display.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/array.h"
#include "base/buffer.h"
#include "support/check.h"

typedef struct {
    int id, width, height;
    int32_t *pixels;
} image;

typedef struct {
    int image, id, x, y, left, top, width, height;
} placement;

typedef struct {
    display shown;
    VTerm *terminal;
    ARRAY(image) images;
    ARRAY(placement) placements;
    buffer arriving; /* an image in several chunks */
    int arriving_id;
} replay;

static void set_pixel(display *d, int x, int y, int32_t color)
{
    if (x < d->width && y < d->height)
        d->pixels[y * d->width + x] = color;
}

static int wipe(VTermRect cells, void *context)
{
    for (int y = cells.start_row * DISPLAY_CELL_HEIGHT; y < cells.end_row * DISPLAY_CELL_HEIGHT;
         y++)
        for (int x = cells.start_col * DISPLAY_CELL_WIDTH; x < cells.end_col * DISPLAY_CELL_WIDTH;
             x++)
            set_pixel(context, x, y, NO_PICTURE);
    return 1;
}

static void find_cursor(const replay *r, int *x, int *y)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(r->terminal), &at);
    *x = at.col * DISPLAY_CELL_WIDTH;
    *y = at.row * DISPLAY_CELL_HEIGHT;
}

/* Also steps over a semicolon after it. */
static int take_number(const char **at)
{
    char *end;
    const int number = (int)strtol(*at, &end, 10);
    *at = end + (*end == ';');
    return number;
}

static void read_sixel(replay *r, const char *at)
{
    int32_t colors[256];
    int left, top, x = 0, y = 0, color = 0;
    memset(colors, NO_PICTURE, sizeof colors);
    find_cursor(r, &left, &top);
    at = strstr(at, "q\"1;1;") + strlen("q\"1;1;");
    const int width = take_number(&at), height = take_number(&at);
    for (char letter; (letter = *at++) != '\033';) {
        if (letter == '#') {
            color = take_number(&at);
            assert_in_range(color, 0, 255);
            if (at[-1] != ';')
                continue;
            assert_int_equal(take_number(&at), 2);
            colors[color] = 0;
            for (int i = 0; i < 3; i++)
                colors[color] = colors[color] << 8 | take_number(&at) * 255 / 100;
        } else if (letter == '$' || letter == '-') {
            x = 0;
            y += letter == '-' ? 6 : 0;
        } else {
            const int count = letter == '!' ? take_number(&at) : 1;
            const int bits = (letter == '!' ? *at++ : letter) - '?';
            assert_in_range(bits, 0, 63);
            for (int i = 0; i < count * 6; i++) {
                if (!(bits >> i % 6 & 1))
                    continue;
                assert_true(x + i / 6 < width && y + i % 6 < height && colors[color] >= 0);
                set_pixel(&r->shown, left + x + i / 6, top + y + i % 6, colors[color]);
            }
            x += count;
        }
    }
    r->shown.pictures++;
}

typedef struct {
    const uint8_t *bytes;
    int position; /* in bits */
} bit_reader;

static int take_bits(bit_reader *in, int count)
{
    int value = 0;
    for (int i = 0; i < count; i++, in->position++)
        value |= (in->bytes[in->position / 8] >> in->position % 8 & 1) << i;
    return value;
}

static int take_code(bit_reader *in, int start, int count)
{
    while (count-- > 0)
        start = start << 1 | take_bits(in, 1);
    return start;
}

static int take_symbol(bit_reader *in)
{
    int code = take_code(in, 0, 7);
    if (code < 24)
        return 256 + code;
    code = take_code(in, code, 1);
    if (code < 200)
        return code < 192 ? code - 48 : code - 192 + 280;
    return take_code(in, code, 1) - 400 + 144;
}

static uint32_t word_at(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* One block with the fixed codes, as RFC 1951 has them. */
static void inflate_fixed(const uint8_t *bytes, buffer *out)
{
    bit_reader in = {bytes + 2, 0};
    assert_int_equal((bytes[0] << 8 | bytes[1]) % 31, 0);
    assert_int_equal(take_bits(&in, 3), 3);
    for (int symbol; (symbol = take_symbol(&in)) != 256;) {
        if (symbol < 256) {
            buffer_add_char(out, (char)symbol);
            continue;
        }
        int length = 3, distance = 1;
        for (int i = 257; i < symbol; i++)
            length += 1 << max_int((i - 261) / 4, 0);
        length += take_bits(&in, max_int((symbol - 261) / 4, 0));
        const int code = take_code(&in, 0, 5);
        for (int i = 0; i < code; i++)
            distance += 1 << max_int(i / 2 - 1, 0);
        distance += take_bits(&in, max_int(code / 2 - 1, 0));
        assert_in_range(distance, 1, out->length);
        while (length-- > 0)
            buffer_add_char(out, buffer_text(out)[out->length - distance]);
    }
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < out->length; i++) {
        low = (low + (uint8_t)out->data[i]) % 65521;
        high = (high + low) % 65521;
    }
    assert_int_equal(word_at(in.bytes + (in.position + 7) / 8), high << 16 | low);
}

static image read_png(const buffer *file)
{
    const uint8_t *header = (const uint8_t *)buffer_text(file) + 8;
    const uint8_t *palette = header + 12 + word_at(header), *data = palette + 12 + word_at(palette);
    assert_memory_equal(header - 8, "\x89PNG\r\n\x1a\n", 8);
    assert_memory_equal(palette + 4, "PLTE", 4);
    assert_memory_equal(data + 12 + word_at(data), "\0\0\0\0IEND\xae\x42\x60\x82", 12);
    image made = {.width = (int)word_at(header + 8), .height = (int)word_at(header + 12)};
    buffer rows = {0};
    inflate_fixed(data + 8, &rows);
    assert_int_equal(rows.length, (made.width + 1) * made.height);
    made.pixels = calloc(rows.length + 1, sizeof *made.pixels);
    assert_non_null(made.pixels);
    for (int i = 0; i < made.width * made.height; i++) {
        const int index = (uint8_t)buffer_text(&rows)[i + 1 + i / made.width];
        assert_in_range(index, 0, word_at(palette) / 3 - 1);
        made.pixels[i] = (int32_t)(word_at(palette + 8 + 3 * index) >> 8);
    }
    buffer_free(&rows);
    return made;
}

/* The text after `key` and its equals sign among a kitty command's keys, or "". */
static const char *value_of(const char *command, char key)
{
    for (const char *at = command; *at != ';' && *at != '\033'; at++)
        if (at[0] == key && at[1] == '=')
            return at + 2;
    return "";
}

static int number_of(const char *command, char key)
{
    return (int)strtol(value_of(command, key), NULL, 10);
}

static void read_chunk(replay *r, const char *command)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = strchr(command, ';') + 1;
    const int length = (int)strspn(text, digits);
    assert_in_range(length, 1, 4096);
    for (int i = 0, bits = 0; i < length; i++) {
        bits = (bits & 0xff) << 6 | (int)(strchr(digits, text[i]) - digits);
        if (i % 4)
            buffer_add_char(&r->arriving, (char)(bits >> (6 - i % 4 * 2)));
    }
    if (*value_of(command, 'i'))
        r->arriving_id = number_of(command, 'i');
    if (number_of(command, 'm'))
        return;
    image made = read_png(&r->arriving);
    made.id = r->arriving_id;
    assert_true(ARRAY_ADD(&r->images, made));
    buffer_clear(&r->arriving);
    r->shown.pictures++;
}

static void read_kitty(replay *r, const char *command)
{
    const char kind = *value_of(command, 'a');
    const int id = number_of(command, 'p'), image_id = number_of(command, 'i');
    if (kind == 'q')
        return;
    assert_int_equal(number_of(command, 'q'), 2);
    if (kind != 'p' && kind != 'd') {
        read_chunk(r, command);
        return;
    }
    for (int i = r->placements.count - 1; i >= 0; i--) {
        placement *old = &r->placements.items[i];
        if (*value_of(command, 'd') == 'A' ||
            (old->id == id && r->images.items[old->image].id == image_id))
            *old = r->placements.items[--r->placements.count];
    }
    for (int i = 0; *value_of(command, 'd') == 'A' && i < r->images.count; i++)
        r->images.items[i].id = 0;
    if (kind == 'd')
        return;
    placement made = {.image = r->images.count - 1,
                      .id = id,
                      .left = number_of(command, 'x'),
                      .top = number_of(command, 'y'),
                      .width = number_of(command, 'c') * DISPLAY_CELL_WIDTH,
                      .height = number_of(command, 'r') * DISPLAY_CELL_HEIGHT};
    while (made.image >= 0 && r->images.items[made.image].id != image_id)
        made.image--;
    assert_true(made.image >= 0);
    find_cursor(r, &made.x, &made.y);
    assert_true(ARRAY_ADD(&r->placements, made));
}

static void show_placements(replay *r)
{
    for (int i = 0; i < r->placements.count; i++) {
        const placement p = r->placements.items[i];
        const image from = r->images.items[p.image];
        assert_true(p.left + p.width <= from.width && p.top + p.height <= from.height);
        assert_int_equal(display_at(&r->shown, p.x, p.y), NO_PICTURE);
        for (int y = 0; y < p.height; y++)
            for (int x = 0; x < p.width; x++)
                set_pixel(&r->shown, p.x + x, p.y + y,
                          from.pixels[(p.top + y) * from.width + p.left + x]);
    }
}

static void ignore_answer(UNUSED const char *bytes, UNUSED size_t length, UNUSED void *context)
{
}

display display_of(screen *s)
{
    static const VTermScreenCallbacks callbacks = {.damage = wipe};
    int columns, rows;
    screen_size(s, &columns, &rows);
    replay r = {
        .shown = {.width = columns * DISPLAY_CELL_WIDTH, .height = rows * DISPLAY_CELL_HEIGHT},
        .terminal = vterm_new(rows, columns)};
    r.shown.pixels = calloc((size_t)r.shown.width * (size_t)r.shown.height, sizeof(int32_t));
    assert_non_null(r.shown.pixels);
    vterm_set_utf8(r.terminal, 1);
    vterm_output_set_callback(r.terminal, ignore_answer, NULL);
    vterm_screen_set_callbacks(vterm_obtain_screen(r.terminal), &callbacks, &r.shown);
    vterm_screen_reset(vterm_obtain_screen(r.terminal), 1);

    const char *text = screen_output(s);
    for (const char *at = text, *end; (at = strchr(at, '\033')); at++) {
        if ((at[1] != 'P' && at[1] != '_') || !(end = strchr(at + 1, '\033')) || !end[1])
            continue;
        vterm_input_write(r.terminal, text, (size_t)(at - text));
        (at[1] == 'P' ? read_sixel : read_kitty)(&r, at + 3);
        text = end + 2;
    }
    vterm_input_write(r.terminal, text, strlen(text));
    show_placements(&r);

    for (int i = 0; i < r.images.count; i++)
        free(r.images.items[i].pixels);
    ARRAY_FREE(&r.images);
    ARRAY_FREE(&r.placements);
    buffer_free(&r.arriving);
    vterm_free(r.terminal);
    return r.shown;
}

void display_free(display *d)
{
    free(d->pixels);
    d->pixels = NULL;
}

int32_t display_at(const display *d, int x, int y)
{
    return x < d->width && y < d->height ? d->pixels[y * d->width + x] : NO_PICTURE;
}

int display_count_pictured_cells(const display *d)
{
    int count = 0;
    for (int y = 0; y < d->height; y += DISPLAY_CELL_HEIGHT)
        for (int x = 0; x < d->width; x += DISPLAY_CELL_WIDTH)
            count += display_at(d, x, y) != NO_PICTURE;
    return count;
}
