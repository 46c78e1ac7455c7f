/* The terminal itself: its modes, its size and the signals that concern it. It is put back as it
 * was on every way out that a program can catch, crashes included. */
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "tui/decoder.h"

typedef enum { PICTURES_NONE, PICTURES_SIXEL, PICTURES_KITTY } terminal_pictures;

typedef struct {
    int colors;   /* 0, 8 or 256 */
    bool unicode; /* stones and lines can be drawn, one column each */
    bool blocks;  /* and so can eighths of a cell */
    bool hides_cursor;
    bool allows_pictures; /* neither the user nor the kind of terminal rules them out */

    /* These come with the terminal's answers, which are never waited for. */
    bool is_dark; /* its own background is */
    bool mosaics; /* it draws the large circle and the smooth mosaics well */
    terminal_pictures pictures;
    int cell_width, cell_height; /* in pixels; a guess until it is known */
} terminal_powers;

typedef enum { TERMINAL_FINE, TERMINAL_SUSPEND, TERMINAL_LEAVE } terminal_request;

/* Text comes out in colour and beyond ASCII only where these allow it. */
bool terminal_open(bool allow_color, bool allow_unicode);
void terminal_close(void);

terminal_powers terminal_get_powers(void);

/* Readable when a signal has come; terminal_take_signals then deals with a change of size itself,
 * and says what else is wanted. */
int terminal_signal_fd(void);
terminal_request terminal_take_signals(void);

/* Hands the terminal to the shell, stops, and takes it back on being continued, unless it is then
 * to leave. */
terminal_request terminal_suspend(void);

/* Asks for a report of the cursor's position. False if this terminal cannot be asked. */
bool terminal_ask_position(void);

/* Takes note of anything that was decoded. True if it was the answer to a question. */
bool terminal_hear(const decoded *d);

/* Names the kind of pictures that will be sent, so that none outlives a clearing of the screen, a
 * suspension or the program. */
void terminal_use_pictures(terminal_pictures kind);

/* Has curses' changes sent, and then sends the commands that draw `pictures` over them. */
void terminal_update(void (*send_text)(void), const buffer *pictures);
void terminal_add_base64(buffer *out, const char *bytes, size_t length);

/* While the mouse is not reported, it selects text as it does in a shell. */
void terminal_use_mouse(bool wanted);

/* Asks the user's own terminal to put the text on its clipboard, which works over SSH too. Nothing
 * tells whether it obeyed; false if it is of a kind that has none. */
bool terminal_copy(const char *text, size_t length);

/* The screen is cleared, pictures and all, and the next frame is sent whole. */
void terminal_invalidate(void);
int terminal_count_clearings(void);
void terminal_bell(void);

#endif
