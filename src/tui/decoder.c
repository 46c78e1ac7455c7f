#include "tui/decoder.h"

#include <stdlib.h>
#include <string.h>

#include "app/actions.h"
#include "base/text.h"

enum {
    ESCAPE_MS = 40,     /* a lone escape is the key after this long */
    SEQUENCE_MS = 1000, /* a sequence left unfinished for this long is forgotten */
    PASTE_MS = 3000,    /* likewise a paste */
    PARAMETERS = 32,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201
};

static bool give_key(const decoder *d, int key, decoded *out)
{
    *out = (decoded){.kind = DECODED_KEY, .key = key, .pasted = d->in_paste};
    return key != 0;
}

static bool give_mouse(const decoder *d, int buttons, int column, int row, decoded *out)
{
    enum {
        LEFT = 0,
        RIGHT = 2,
        MODIFIERS = 4 | 8 | 16,
        MOVED = 35,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65
    };
    const int button = buttons & ~MODIFIERS;
    *out = (decoded){.kind = DECODED_CLICK, .x = column - 1, .y = row - 1};
    out->secondary = button == RIGHT;
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        out->kind = DECODED_WHEEL;
        out->key = button == WHEEL_UP ? UI_KEY_UP : UI_KEY_DOWN;
    } else if (button == MOVED) {
        out->kind = DECODED_HOVER;
    }
    return !d->in_paste && (button == LEFT || button == RIGHT || out->kind != DECODED_CLICK);
}

static int key_of_letter(char letter)
{
    static const char letters[] = "ABCDHFPQRS";
    static const int keys[] = {UI_KEY_UP,     UI_KEY_DOWN,  UI_KEY_RIGHT, UI_KEY_LEFT,
                               UI_KEY_HOME,   UI_KEY_END,   UI_KEY_F1,    UI_KEY_F1 + 1,
                               UI_KEY_F1 + 2, UI_KEY_F1 + 3};
    const char *found = strchr(letters, letter);
    return found ? keys[found - letters] : 0;
}

static int key_of_number(int number)
{
    static const int editing[] = {
        0,           UI_KEY_HOME, 0, UI_KEY_DELETE, UI_KEY_END, UI_KEY_PAGE_UP, UI_KEY_PAGE_DOWN,
        UI_KEY_HOME, UI_KEY_END};
    static const int functions[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(functions); i++)
        if (functions[i] == number)
            return UI_KEY_F1 + i;
    return number < COUNT_OF(editing) ? editing[number] : 0;
}

/* How many numbers `text` holds, split by semicolons; -1 if it holds anything else. */
static int read_parameters(const char *text, int values[PARAMETERS])
{
    int count = 0;
    while (*text) {
        if (count == PARAMETERS || *text < '0' || *text > '9')
            return -1;
        char *end;
        const long value = strtol(text, &end, 10);
        if (value > INT16_MAX)
            return -1;
        values[count++] = (int)value;
        text = end + (*end == ';');
    }
    return count;
}

/* The first attributes are the terminal's class and then its features. tmux, whose class is 1,
 * claims sixel whatever it runs in. The second attributes are a model and a version: VTE has
 * drawn the mosaics since 0.60. */
static bool give_attributes(char which, const int *values, int count, decoded *out)
{
    enum { SIXEL = 4, VTE = 61, OLDER_VTE = 65, VTE_WITH_MOSAICS = 6000 };
    *out = (decoded){.kind = which == '?' ? DECODED_HAS_SIXEL : DECODED_HAS_MOSAICS};
    for (int i = 1; which == '?' && i < count; i++)
        if (values[i] == SIXEL)
            return values[0] > 1;
    return which == '>' && count == 3 && (values[0] == VTE || values[0] == OLDER_VTE) &&
           values[1] >= VTE_WITH_MOSAICS;
}

static bool give_report(char final, const int *values, int count, decoded *out)
{
    enum { CELL_SIZE = 6 };
    if (final == 'R' && count == 2)
        *out = (decoded){.kind = DECODED_POSITION, .x = values[1] - 1, .y = values[0] - 1};
    else if (final == 't' && count == 3 && values[0] == CELL_SIZE)
        *out = (decoded){.kind = DECODED_CELL_SIZE, .x = values[2], .y = values[1]};
    else if ((final == 'I' || final == 'O') && count == 0)
        *out = (decoded){.kind = DECODED_FOCUS, .key = final == 'I'};
    else
        return false;
    return true;
}

/* `bytes` holds the introducer and the parameters. */
static bool end_control(decoder *d, char final, decoded *out)
{
    d->state = DECODER_GROUND;
    if (d->length == (int)sizeof d->bytes)
        return false;
    d->bytes[d->length] = '\0';
    if (!strcmp(d->bytes, "[") && (final == 'M' || final == '[')) {
        /* The Linux console's function keys are ESC [ [ and a letter. */
        d->state = final == 'M' ? DECODER_OLD_MOUSE : DECODER_LAST_BYTE;
        d->length = 0;
        return false;
    }

    const char leader = d->bytes[1];
    const bool has_leader = leader >= '<' && leader <= '?';
    int values[PARAMETERS] = {0};
    const int count = read_parameters(d->bytes + 1 + has_leader, values);
    if (has_leader && leader != '<')
        return final == 'c' && give_attributes(leader, values, count, out);
    if (has_leader)
        return count == 3 && final == 'M' && give_mouse(d, values[0], values[1], values[2], out);
    if (final == '~' && count == 1 && (values[0] == PASTE_BEGINS || values[0] == PASTE_ENDS)) {
        d->in_paste = values[0] == PASTE_BEGINS;
        return false;
    }
    if (d->bytes[0] == '[' && give_report(final, values, count, out))
        return true;
    if (count < 0 || count > 2 || d->in_paste)
        return false;
    if (final == '~')
        return give_key(d, key_of_number(values[0]), out);
    return values[0] <= 1 && give_key(d, key_of_letter(final), out);
}

static bool feed_ground(decoder *d, uint8_t byte, decoded *out)
{
    const bool after_return = d->after_return;
    d->after_return = byte == '\r';
    d->state = DECODER_GROUND;
    if (byte == UI_KEY_ESCAPE) {
        d->state = DECODER_ESCAPE;
    } else if (byte == '\r' || byte == '\n') {
        return !(after_return && byte == '\n') && give_key(d, UI_KEY_ENTER, out);
    } else if (byte == '\b' || byte == 0x7f) {
        return give_key(d, UI_KEY_BACKSPACE, out);
    } else if (byte < 0x80) {
        return give_key(d, byte, out);
    } else if (byte >= 0xc2 || byte == 0x9b) { /* the latter is ESC [ in eight bits */
        d->state = byte == 0x9b ? DECODER_CONTROL : DECODER_CHARACTER;
        d->bytes[0] = (char)(byte == 0x9b ? '[' : byte);
        d->length = 1;
    }
    return false;
}

static bool feed_escape(decoder *d, uint8_t byte, decoded *out)
{
    if (byte == '[' || (byte == 'O' && !d->in_paste)) {
        d->state = DECODER_CONTROL;
        d->bytes[0] = (char)byte;
        d->length = 1;
        return false;
    }
    if (d->state == DECODER_LATE_ESCAPE)
        return feed_ground(d, byte, out);
    if (byte == UI_KEY_ESCAPE) {
        d->state = d->in_paste ? DECODER_ESCAPE : DECODER_LATE_ESCAPE;
        return !d->in_paste && give_key(d, UI_KEY_ESCAPE, out);
    }
    d->bytes[0] = (char)byte;
    d->length = 1;
    if (byte && strchr("]PX^_", byte))
        d->state = DECODER_STRING;
    else if (byte == 'N' || (byte >= ' ' && byte <= '/'))
        d->state = DECODER_LAST_BYTE;
    else
        d->state = DECODER_GROUND; /* a key with Alt */
    return false;
}

static bool feed_control(decoder *d, uint8_t byte, decoded *out)
{
    /* rxvt ends some keys with a dollar sign, which otherwise ends nothing. */
    const bool is_rxvt = byte == '$' && d->length > 1 && d->length <= 3 && d->bytes[1] <= '9';
    if (is_rxvt)
        d->state = DECODER_LAST_BYTE;
    else if (byte >= '@' && byte <= '~')
        return end_control(d, (char)byte, out);
    else if (byte == UI_KEY_ESCAPE)
        d->state = DECODER_ESCAPE;
    else if (d->length < (int)sizeof d->bytes)
        d->bytes[d->length++] = (char)(byte ? byte : '?');
    return false;
}

/* Whether red, green and blue, each in hexadecimal and split by slashes, are all below a quarter.
 */
static bool is_dark(const char *color)
{
    for (const char *part = color - 1; part; part = strchr(part + 1, '/'))
        if (part[1] < '0' || part[1] > '3')
            return false;
    return true;
}

/* Two strings mean something: the background's colour, and kitty's "OK" to its protocol. */
static bool give_string(const char *text, decoded *out)
{
    static const char background[] = "]11;rgb:";
    const bool is_background = !strncmp(text, background, strlen(background));
    *out = (decoded){.kind = is_background ? DECODED_IS_DARK : DECODED_HAS_KITTY};
    return is_background ? is_dark(text + strlen(background))
                         : !strncmp(text, "_G", 2) && strstr(text, ";OK");
}

static bool feed_string(decoder *d, uint8_t byte, decoded *out)
{
    if (byte != UI_KEY_ESCAPE && byte != '\a') {
        if (d->length < (int)sizeof d->bytes - 1)
            d->bytes[d->length++] = (char)byte;
        return false;
    }
    d->state = byte == '\a' ? DECODER_GROUND : DECODER_ESCAPE;
    d->bytes[d->length] = '\0';
    return !d->in_paste && give_string(d->bytes, out);
}

static bool feed_character(decoder *d, uint8_t byte, decoded *out)
{
    if ((byte & 0xc0) != 0x80)
        return feed_ground(d, byte, out);
    d->bytes[d->length++] = (char)byte;
    uint32_t code = 0;
    const bool is_whole = text_decode(d->bytes, (size_t)d->length, &code) != 0;
    if (is_whole || d->length == 4)
        d->state = DECODER_GROUND;
    return is_whole && give_key(d, (int)code, out);
}

bool decoder_feed(decoder *d, uint8_t byte, int64_t now_ms, decoded *out)
{
    const int64_t silence = now_ms - d->last_ms;
    d->last_ms = now_ms;
    if (silence > PASTE_MS)
        d->in_paste = false;
    if (silence > SEQUENCE_MS && !d->in_paste) {
        d->state = DECODER_GROUND;
        d->after_return = false;
    }

    switch (d->state) {
    case DECODER_GROUND:
        return feed_ground(d, byte, out);
    case DECODER_ESCAPE:
    case DECODER_LATE_ESCAPE:
        return feed_escape(d, byte, out);
    case DECODER_CONTROL:
        return feed_control(d, byte, out);
    case DECODER_CHARACTER:
        return feed_character(d, byte, out);
    case DECODER_STRING:
        return feed_string(d, byte, out);
    case DECODER_LAST_BYTE:
        if (byte == UI_KEY_ESCAPE)
            d->state = DECODER_ESCAPE;
        else if (byte > '/')
            d->state = DECODER_GROUND;
        return false;
    case DECODER_OLD_MOUSE:
        d->bytes[d->length++] = (char)(byte - ' ');
        if (d->length < 3)
            return false;
        d->state = DECODER_GROUND;
        return give_mouse(d, (uint8_t)d->bytes[0], (uint8_t)d->bytes[1], (uint8_t)d->bytes[2], out);
    }
    return false;
}

int64_t decoder_deadline(const decoder *d)
{
    return d->state == DECODER_ESCAPE && !d->in_paste ? d->last_ms + ESCAPE_MS : INT64_MAX;
}

bool decoder_expire(decoder *d, int64_t now_ms, decoded *out)
{
    if (now_ms < decoder_deadline(d))
        return false;
    d->state = DECODER_LATE_ESCAPE;
    return give_key(d, UI_KEY_ESCAPE, out);
}
