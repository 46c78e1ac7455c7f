/* How things look, from 256 colours down to none. */
#ifndef TUI_THEME_H
#define TUI_THEME_H

#include "app/page.h"
#include "app/settings/settings.h"
#include "tui/terminal.h"

enum { OWN_COLOR = -1 }; /* the terminal's */
enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4, STYLE_FAINT = 8 };

typedef struct {
    int16_t ink, paper;
    uint8_t flags;
} style;

/* For what is drawn on the board. */
typedef enum {
    TONE_PLAIN,
    TONE_GRID,
    TONE_GOOD,
    TONE_BAD,
    TONE_NOTE,
    TONE_CURSOR,
    TONE_BLACK,
    TONE_WHITE,
    TONE_COUNT
} tone;

/* The board's own colour is shade 0, and SHADE_HOTTEST ends a ramp. Without colour, all are one. */
enum {
    SHADE_HOTTEST = MARK_HOTTEST,
    SHADE_WIN,
    SHADE_CURSOR,
    SHADE_NOTED,
    SHADE_LAST,
    SHADE_COUNT
};

void theme_choose(theme_id id, stones_kind stones);
theme_id theme_chosen(void);

/* How stones are drawn: as the user chose, if the terminal allows that at all. Never STONES_AUTO.
 */
stones_kind theme_stones(void);
terminal_pictures theme_pictures(void);

style theme_look(look kind);
style theme_board(tone ink, int shade);

/* White stones cannot be told from the board by their colour, so they are drawn as outlines. */
bool theme_is_hollow(void);

/* The grid can be faint enough to be drawn as lines; otherwise its points are dots. */
bool theme_has_lines(void);

/* The stone as one character. */
const char *theme_stone(gmk_color color);

/* Characters cannot draw a band, so its points are tinted. */
int theme_band_shade(band_kind kind);

/* The stone that the cursor would place, in large characters. */
style theme_ghost(gmk_color color, int shade);

/* The ink of the dot on the last move. */
int16_t theme_last_move(void);

style theme_banner(look kind);

/* How something looks behind a dialog. */
style theme_dimmed(style s);

/* `fancy` where the terminal can draw it, otherwise `plain`. */
const char *theme_glyph(const char *fancy, const char *plain);

#endif
