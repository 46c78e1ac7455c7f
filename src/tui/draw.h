/* Drawing a frame. Each frame is drawn whole, and curses sends only what changed. All text is cut
 * to the room it is given and to the screen, and no control character gets through. */
#ifndef TUI_DRAW_H
#define TUI_DRAW_H

#include <stddef.h>

#include "base/util.h"
#include "tui/layout.h"
#include "tui/theme.h"

/* What a click on some part of the screen means. */
typedef enum { TARGET_NONE, TARGET_LINK, TARGET_KEY, TARGET_ITEM, TARGET_BOARD } target_kind;

typedef struct {
    target_kind kind;
    int value;
    page_link link;
} target;

void draw_begin(void);
void draw_end(void);

/* Names the area that a key moves about, so that a step sideways takes fewer bytes. */
void draw_mover(rect area);

/* Once the terminal is closed. */
void draw_finish(void);

rect draw_screen(void);

/* Until it is called again, only the rows of `area` are drawn on. */
void draw_only_within(rect area);
void draw_fill(rect area, style s);

/* Each returns the columns that it used. */
int draw_span(int x, int y, int width, style s, const char *text, size_t length);
int draw_text(int x, int y, int width, style s, const char *text);
int draw_printf(int x, int y, int width, style s, const char *format, ...) PRINTF_LIKE(5, 6);

/* As draw_text, ending in an ellipsis if it does not fit. */
int draw_clipped(int x, int y, int width, style s, const char *text);

/* Wraps `text` into `area`, leaving out its first `skip` lines. Returns the rows that it used. */
int draw_wrapped(rect area, style s, const char *text, int skip);

/* A line across, with `title` in it unless that is NULL. */
void draw_rule(int x, int y, int width, const char *title);

/* A stone on a scrap of board, DRAW_STONE_WIDTH columns wide. */
enum { DRAW_STONE_WIDTH = 3 };
void draw_stone(int x, int y, gmk_color color);

/* A button two columns wider than its label. */
int draw_button(int x, int y, const char *label, bool selected, target meaning);

/* A framed box in the middle of the screen, shrunk to fit; returns the room inside it. What was
 * drawn before can no longer be clicked. */
rect draw_dialog(int width, int height, const char *title);

/* As draw_dialog, but exactly in `box`, and with nothing dimmed. */
rect draw_framed(rect box, const char *title);

/* Where the terminal's own cursor rests; it shows only where text is typed. */
void draw_caret(int x, int y, bool visible);

/* Later targets lie over earlier ones. */
void draw_target(rect area, target meaning);
void draw_link(rect area, page_link link); /* unless it leads nowhere */
void draw_forget_targets(void);
target draw_target_at(int x, int y);

#endif
