#include "tui/theme.h"

#include "base/util.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, OWN = OWN_COLOR };

typedef struct {
    int16_t paper, text, dim, accent, good, bad;
    style selected;
    int16_t tones[TONE_COUNT], shades[SHADE_COUNT];
} palette;

typedef struct {
    palette rich, basic; /* of 256 colours, and of 8 */
} theme;

/* Wood keeps the terminal's own background, so its text is in middle tones that read on dark and
 * light alike, until the terminal says that it is dark. Its cursor is a basic colour, which takes
 * half the bytes to name. */
/* clang-format off */
static const theme themes[THEME_COUNT] = {
    [THEME_WOOD] = {
     {OWN, OWN, 243, 130, 28, 160, {231, 130, STYLE_BOLD},
      {52, 94, 22, 124, 18, BLACK, 16, 231},
      {179, 223, 221, 214, 208, 202, 71, CYAN, 110, 173}},
     {OWN, OWN, OWN, YELLOW, GREEN, RED, {BLACK, YELLOW, 0},
      {BLACK, BLACK, BLUE, RED, BLUE, BLACK, BLACK, BLACK},
      {YELLOW, YELLOW, GREEN, CYAN, MAGENTA, RED, GREEN, CYAN, GREEN, YELLOW}}},
    [THEME_DARK] = {
     {234, 252, 245, 110, 114, 210, {16, 110, STYLE_BOLD},
      {254, 245, 120, 217, 159, 227, 16, 231},
      {242, 60, 96, 132, 131, 160, 29, 67, 61, 131}},
     {BLACK, WHITE, WHITE, CYAN, GREEN, RED, {BLACK, CYAN, 0},
      {WHITE, CYAN, GREEN, RED, CYAN, YELLOW, BLACK, WHITE},
      {BLUE, BLUE, GREEN, CYAN, MAGENTA, RED, GREEN, MAGENTA, CYAN, BLUE}}},
    [THEME_LIGHT] = {
     {231, 235, 243, 25, 28, 160, {231, 25, STYLE_BOLD},
      {236, 137, 22, 160, 19, 20, 16, 231},
      {180, 186, 179, 215, 209, 203, 114, 110, 146, 174}},
     {WHITE, BLACK, BLACK, BLUE, GREEN, RED, {WHITE, BLUE, STYLE_BOLD},
      {BLACK, BLACK, GREEN, RED, BLUE, BLUE, BLACK, BLACK},
      {WHITE, WHITE, GREEN, YELLOW, MAGENTA, RED, GREEN, CYAN, YELLOW, WHITE}}},
    [THEME_CONTRAST] = {
     {16, 231, 231, 226, 46, 213, {16, 226, STYLE_BOLD},
      {16, 16, 22, 160, 21, 16, 16, 16},
      {231, 230, 228, 220, 214, 209, 46, 226, 153, 217}},
     {BLACK, WHITE, WHITE, YELLOW, GREEN, MAGENTA, {BLACK, YELLOW, 0},
      {BLACK, BLACK, BLUE, RED, BLUE, BLACK, BLACK, BLACK},
      {WHITE, WHITE, GREEN, CYAN, MAGENTA, RED, GREEN, YELLOW, CYAN, WHITE}}},
};

static const palette colorless = {
    OWN, OWN, OWN, OWN, OWN, OWN, {OWN, OWN, STYLE_REVERSE},
    {OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN},
    {OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN}};
/* clang-format on */

static theme_id chosen;
static stones_kind chosen_stones;

static const palette *current(void)
{
    const int colors = terminal_get_powers().colors;
    return colors == 256 ? &themes[chosen].rich : colors ? &themes[chosen].basic : &colorless;
}

void theme_choose(theme_id id, stones_kind stones)
{
    chosen = id;
    chosen_stones = stones;
}

theme_id theme_chosen(void)
{
    return chosen;
}

/* Large characters are solid, so they need a white that shows on the board. */
stones_kind theme_stones(void)
{
    const terminal_powers powers = terminal_get_powers();
    const stones_kind best = powers.pictures == PICTURES_KITTY   ? STONES_KITTY
                             : powers.pictures == PICTURES_SIXEL ? STONES_SIXEL
                             : powers.mosaics                    ? STONES_LARGE
                                                                 : STONES_PLAIN;
    const stones_kind wanted = chosen_stones == STONES_AUTO ? best : chosen_stones;
    if (wanted == STONES_LARGE)
        return powers.blocks && theme_has_lines() && !theme_is_hollow() ? wanted : STONES_PLAIN;
    return powers.allows_pictures ? wanted : STONES_PLAIN;
}

terminal_pictures theme_pictures(void)
{
    const stones_kind stones = theme_stones();
    return stones == STONES_KITTY   ? PICTURES_KITTY
           : stones == STONES_SIXEL ? PICTURES_SIXEL
                                    : PICTURES_NONE;
}

style theme_look(look kind)
{
    static const palette wood_on_dark = {.paper = OWN,
                                         .text = OWN,
                                         .dim = 245,
                                         .accent = 214,
                                         .good = 114,
                                         .bad = 203,
                                         .selected = {16, 214, 0}};
    const bool is_on_dark = current() == &themes[THEME_WOOD].rich && terminal_get_powers().is_dark;
    const palette *p = is_on_dark ? &wood_on_dark : current();
    const style looks[] = {
        [LOOK_TEXT] = {p->text, p->paper, 0},
        [LOOK_STRONG] = {p->text, p->paper, STYLE_BOLD},
        [LOOK_DIM] = {p->dim, p->paper, 0},
        [LOOK_ACCENT] = {p->accent, p->paper, STYLE_BOLD},
        [LOOK_GOOD] = {p->good, p->paper, STYLE_BOLD},
        [LOOK_BAD] = {p->bad, p->paper, STYLE_BOLD},
        [LOOK_SELECTED] = p->selected,
    };
    return looks[kind];
}

style theme_board(tone ink, int shade)
{
    const palette *p = current();
    const terminal_powers powers = terminal_get_powers();
    /* Boldness costs thirty bytes on the wire, and is needed only where colours are few. */
    const bool is_mark = powers.colors < 256 && (ink == TONE_GOOD || ink == TONE_BAD ||
                                                 ink == TONE_NOTE || ink == TONE_CURSOR);
    const bool is_faint =
        ink == TONE_WHITE && !theme_is_hollow() && (powers.colors < 256 || !powers.unicode);
    /* Among eight colours, bold turns white bright and black grey. */
    const bool is_bold = (is_mark && p->tones[ink] != BLACK) || is_faint;
    const int16_t color = p->tones[ink] == p->shades[shade] ? p->tones[TONE_BLACK] : p->tones[ink];
    return (style){color, p->shades[shade], is_bold ? STYLE_BOLD : 0};
}

bool theme_is_hollow(void)
{
    return current()->tones[TONE_WHITE] == current()->tones[TONE_BLACK];
}

bool theme_has_lines(void)
{
    const terminal_powers powers = terminal_get_powers();
    return powers.unicode && powers.colors == 256 &&
           current()->tones[TONE_GRID] != current()->tones[TONE_PLAIN];
}

const char *theme_stone(gmk_color color)
{
    /* Without colour, a solid stone would look white on a dark terminal. */
    if (!terminal_get_powers().unicode || !terminal_get_powers().colors)
        return color == GMK_BLACK ? "X" : "O";
    return color == GMK_WHITE && theme_is_hollow() ? "○" : "●";
}

int theme_band_shade(band_kind kind)
{
    static const int shades[] = {
        [BAND_NOTED] = SHADE_NOTED, [BAND_DANGER] = SHADE_HOTTEST - 1, [BAND_WIN] = SHADE_WIN};
    return shades[kind];
}

style theme_ghost(gmk_color color, int shade)
{
    return (style){color == GMK_BLACK ? 24 : 159, current()->shades[shade], 0};
}

int16_t theme_last_move(void)
{
    return terminal_get_powers().colors == 256 ? 196 : RED;
}

style theme_banner(look kind)
{
    const int colors = terminal_get_powers().colors;
    const int16_t paper = kind == LOOK_GOOD     ? 28
                          : kind == LOOK_BAD    ? 124
                          : kind == LOOK_ACCENT ? 166
                                                : 240;
    if (colors == 256)
        return (style){231, paper, STYLE_BOLD};
    return colors && kind == LOOK_GOOD ? (style){BLACK, GREEN, 0} : current()->selected;
}

/* Of the 256 colours, a cube of six steps a side starts at 16, and a ramp of greys at 232. */
static int16_t greyed(int16_t color)
{
    enum { CUBE = 16, GREYS = 232, SIDE = 6 };
    if (color >= GREYS)
        return (int16_t)(GREYS + 3 + (color - GREYS) / 2);
    if (color < CUBE)
        return GREYS + 7;
    const int sum =
        (color - CUBE) / SIDE / SIDE + (color - CUBE) / SIDE % SIDE + (color - CUBE) % SIDE;
    return (int16_t)(GREYS + 4 + sum);
}

style theme_dimmed(style s)
{
    const palette *p = current();
    if (terminal_get_powers().colors < 256)
        return (style){s.ink, s.paper, (uint8_t)((s.flags & STYLE_REVERSE) | STYLE_FAINT)};
    if (s.paper == p->paper && (s.ink != s.paper || s.ink == OWN))
        return (style){p->paper == OWN ? p->dim : p->paper == 231 ? 250 : 240, p->paper, 0};
    return (style){greyed(s.ink), greyed(s.paper), s.flags & STYLE_UNDERLINE};
}

const char *theme_glyph(const char *fancy, const char *plain)
{
    return terminal_get_powers().unicode ? fancy : plain;
}
