/* Bytes from a terminal, as keys, clicks and reports. However the bytes are split between reads,
 * no part of an escape sequence comes out as a key. */
#ifndef TUI_DECODER_H
#define TUI_DECODER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DECODED_KEY,      /* `key`, as in app/actions.h */
    DECODED_CLICK,    /* `x` and `y`, from 0 */
    DECODED_WHEEL,    /* `key` is UI_KEY_UP or UI_KEY_DOWN */
    DECODED_HOVER,    /* the mouse has moved to `x`, `y` */
    DECODED_POSITION, /* the terminal says that its cursor is at `x`, `y` */
    DECODED_FOCUS,    /* `key` is 1 if the window has gained it, and 0 if it has lost it */
    /* The terminal's answers to what it was asked. */
    DECODED_CELL_SIZE, /* a character is `x` by `y` pixels */
    DECODED_IS_DARK,   /* its background is */
    DECODED_HAS_KITTY,
    DECODED_HAS_SIXEL,
    DECODED_HAS_MOSAICS
} decoded_kind;

typedef struct {
    decoded_kind kind;
    int key, x, y;
    bool pasted;    /* the key is part of a paste */
    bool secondary; /* the click is of the right button */
} decoded;

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* the Escape key has been given out, yet a sequence may still follow */
    DECODER_CONTROL,     /* after ESC [ or ESC O */
    DECODER_LAST_BYTE,
    DECODER_STRING,
    DECODER_OLD_MOUSE,
    DECODER_CHARACTER
} decoder_state;

/* Start from {0}. */
typedef struct {
    decoder_state state;
    char bytes[96];
    int length;
    bool in_paste, after_return;
    int64_t last_ms;
} decoder;

/* Takes a byte that arrived at `now_ms`; true if it completes something. */
bool decoder_feed(decoder *d, uint8_t byte, int64_t now_ms, decoded *out);

/* The time at which to call decoder_expire if no byte has come, or INT64_MAX. */
int64_t decoder_deadline(const decoder *d);

/* True if a lone escape has waited long enough to be the Escape key. */
bool decoder_expire(decoder *d, int64_t now_ms, decoded *out);

#endif
