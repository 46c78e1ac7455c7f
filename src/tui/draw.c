#include "tui/draw.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/width.h"
#include "tui/board/pictures.h"
#include "tui/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { MAX_PAIRS = 255, MAX_TARGETS = 512, DIALOG_MARGIN = 2 };

static struct {
    style pairs[MAX_PAIRS]; /* curses counts them from 1 */
    int pair_count;
    struct {
        rect area;
        target meaning;
    } targets[MAX_TARGETS];
    int target_count;
    int caret_x, caret_y;
    bool caret_visible;
    rect mover, old_mover;
    rect within;
} frame;

static short pair_of(style s)
{
    if (s.ink == OWN_COLOR && s.paper == OWN_COLOR)
        return 0;
    for (int i = 0; i < frame.pair_count; i++)
        if (frame.pairs[i].ink == s.ink && frame.pairs[i].paper == s.paper)
            return (short)(i + 1);
    if (frame.pair_count >= min_int(MAX_PAIRS, COLOR_PAIRS - 1))
        return 0;
    frame.pairs[frame.pair_count++] = s;
    init_pair((short)frame.pair_count, s.ink, s.paper);
    return (short)frame.pair_count;
}

static attr_t attributes_of(style s)
{
    return (s.flags & STYLE_BOLD ? A_BOLD : 0) | (s.flags & STYLE_REVERSE ? A_REVERSE : 0) |
           (s.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0) | (s.flags & STYLE_FAINT ? A_DIM : 0);
}

static void use_style(style s)
{
    wattr_set(stdscr, attributes_of(s), pair_of(s), NULL);
}

void draw_finish(void)
{
    frame.pair_count = 0;
    pictures_free();
}

void draw_begin(void)
{
    const style paper = theme_look(LOOK_TEXT);
    if (frame.pair_count > MAX_PAIRS * 3 / 4) {
        frame.pair_count = 0;
        terminal_invalidate();
    }
    terminal_use_pictures(theme_pictures());
    pictures_begin();
    draw_only_within(draw_screen());
    erase();
    if (paper.paper != OWN_COLOR)
        draw_fill(draw_screen(), paper);
    draw_forget_targets();
    draw_caret(0, 0, false);
    frame.old_mover = frame.mover;
    frame.mover = (rect){0};
}

void draw_mover(rect area)
{
    frame.mover = area;
}

/* Curses goes row by row, and would change colours twice in each row that the old place and the new
 * have in common. So the place that was left goes out by itself. */
static void send_vacated(void)
{
    const rect old = frame.old_mover, now = frame.mover;
    if (!old.width || !now.width || old.y != now.y || abs(old.x - now.x) != old.width)
        return;
    WINDOW *part = derwin(stdscr, old.height, old.width, old.y, old.x);
    if (!part)
        return;
    leaveok(part, TRUE);
    touchwin(part);
    wrefresh(part);
    delwin(part);
}

void draw_end(void)
{
    send_vacated();
    /* A cursor that cannot be hidden rests where it is of use; any other is left where it falls.
     * But xterm wipes a sixel wherever it draws its cursor, so that is shown only once it has
     * arrived. */
    if (!frame.caret_visible)
        curs_set(0);
    leaveok(stdscr,
            !frame.caret_visible && terminal_get_powers().hides_cursor && !theme_pictures());
    move(frame.caret_y, frame.caret_x);
    pictures_refresh();
    curs_set(frame.caret_visible);
}

rect draw_screen(void)
{
    return (rect){0, 0, COLS, LINES};
}

void draw_only_within(rect area)
{
    frame.within = area;
}

static bool may_draw_on(int y)
{
    return y >= frame.within.y && y < frame.within.y + frame.within.height;
}

/* Curses keeps the half of a wide character that is not written over, and the row then shifts. So
 * one that lies across the left side of column `x` is blanked. */
static void blank_wide_across(int x, int y)
{
    int start = x;
    cchar_t here, before;
    if (mvin_wch(y, x, &here) == ERR || wcwidth(here.chars[0]) != 2)
        return;
    while (mvin_wch(y, start - 1, &before) != ERR && wcwidth(before.chars[0]) == 2)
        start--;
    if ((x - start) % 2 == 0)
        return;
    wchar_t codes[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
    getcchar(&here, codes, &attributes, &pair, NULL);
    wattr_set(stdscr, attributes & A_ATTRIBUTES & ~A_COLOR, pair, NULL);
    mvaddstr(y, x - 1, "  ");
}

void draw_fill(rect area, style s)
{
    pictures_cover(rect_within(area, (rect){0, frame.within.y, COLS, frame.within.height}));
    for (int y = area.y; y < area.y + area.height; y++) {
        if (!may_draw_on(y) || area.width <= 0)
            continue;
        blank_wide_across(area.x, y);
        blank_wide_across(area.x + area.width, y);
        use_style(s);
        for (int x = area.x; x < area.x + area.width; x++)
            mvaddch(y, x, ' ');
    }
}

/* Punctuation that is as doubtful in width as the stones are. */
static wchar_t plain_form(wchar_t code)
{
    static const wchar_t doubtful[] = L"“”‘’…—–·×←→●○", plain[] = L"\"\"''.---x<>XO";
    const wchar_t *found = code > '~' ? wcschr(doubtful, code) : NULL;
    return found ? plain[found - doubtful] : code;
}

/* The Linux console's fonts have few symbols. */
static wchar_t console_form(wchar_t code)
{
    static const wchar_t missing[] = L"╭╮╰╯╋◂▸○★☆", present[] = L"┌┐└┘+<>O**";
    const wchar_t *found = code > '~' ? wcschr(missing, code) : NULL;
    if (found)
        return present[found - missing];
    const bool is_symbol = code >= L'←' && code < 0x2c00;
    return is_symbol && !wcschr(L"─│┌┐└┘├┤┬┴┼█░■●←→↑↓", code) ? L'#' : code;
}

int draw_span(int x, int y, int width, style s, const char *text, size_t length)
{
    const terminal_powers powers = terminal_get_powers();
    int used = 0;
    width = min_int(width, COLS - x);
    if (!may_draw_on(y) || move(y, x) == ERR)
        return 0;
    use_style(s);
    for (size_t at = 0; at < length;) {
        const glyph g = width_glyph(text + at);
        if (used + g.columns > width)
            break;
        const wchar_t code = !powers.unicode ? plain_form(g.code)
                             : powers.blocks ? g.code
                                             : console_form(g.code);
        if (g.columns > 0 || (used > 0 && x + used < COLS))
            addnwstr(&code, 1);
        used += g.columns;
        at += g.bytes;
    }
    pictures_cover((rect){x, y, used, 1});
    return used;
}

int draw_text(int x, int y, int width, style s, const char *text)
{
    return draw_span(x, y, width, s, text, strlen(text));
}

int draw_printf(int x, int y, int width, style s, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const int used = draw_clipped(x, y, width, s, buffer_text(&text));
    buffer_free(&text);
    return used;
}

int draw_clipped(int x, int y, int width, style s, const char *text)
{
    if (width_of(text) <= width)
        return draw_text(x, y, width, s, text);
    const int used = draw_text(x, y, width - 1, s, text);
    return used + draw_text(x + used, y, width - used, s, theme_glyph("…", "~"));
}

int draw_wrapped(rect area, style s, const char *text, int skip)
{
    int row = -skip;
    for (const char *next; *text && row < area.height; text = next, row++) {
        const size_t length = width_wrap(text, area.width, &next);
        if (row >= 0)
            draw_span(area.x, area.y + row, area.width, s, text, length);
    }
    return max_int(row, 0);
}

void draw_rule(int x, int y, int width, const char *title)
{
    for (int i = 0; i < width; i++)
        draw_text(x + i, y, 1, theme_look(LOOK_DIM), theme_glyph("─", "-"));
    if (title)
        draw_printf(x + 1, y, width - 2, theme_look(LOOK_DIM), " %s ", title);
}

void draw_stone(int x, int y, gmk_color color)
{
    const style s = theme_board(color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, 0);
    draw_printf(x, y, DRAW_STONE_WIDTH, s, " %s ",
                theme_stones() == STONES_LARGE ? "⬤" : theme_stone(color));
    if (theme_pictures() && may_draw_on(y))
        pictures_put((rect){x, y, DRAW_STONE_WIDTH, 1}, point_look_alone(color));
}

int draw_button(int x, int y, const char *label, bool selected, target meaning)
{
    const int width = width_of(label) + 2;
    draw_printf(x, y, width, theme_look(selected ? LOOK_SELECTED : LOOK_DIM), "[%s]", label);
    if (!selected)
        draw_text(x + 1, y, width, theme_look(LOOK_TEXT), label);
    draw_target((rect){x, y, width, 1}, meaning);
    return width;
}

static void draw_border(rect box)
{
    const style s = {theme_look(LOOK_ACCENT).ink, theme_look(LOOK_ACCENT).paper, 0};
    const int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    for (int x = box.x + 1; x < right; x++) {
        draw_text(x, box.y, 1, s, theme_glyph("─", "-"));
        draw_text(x, bottom, 1, s, theme_glyph("─", "-"));
    }
    for (int y = box.y + 1; y < bottom; y++) {
        draw_text(box.x, y, 1, s, theme_glyph("│", "|"));
        draw_text(right, y, 1, s, theme_glyph("│", "|"));
    }
    draw_text(box.x, box.y, 1, s, theme_glyph("╭", "+"));
    draw_text(right, box.y, 1, s, theme_glyph("╮", "+"));
    draw_text(box.x, bottom, 1, s, theme_glyph("╰", "+"));
    draw_text(right, bottom, 1, s, theme_glyph("╯", "+"));
}

static void dim_screen(void)
{
    pictures_dim();
    for (int i = 0; i < COLS * LINES; i++) {
        cchar_t cell;
        wchar_t codes[CCHARW_MAX + 1];
        attr_t attributes;
        short pair;
        if (mvin_wch(i / COLS, i % COLS, &cell) == ERR ||
            getcchar(&cell, codes, &attributes, &pair, NULL) == ERR || (*codes == ' ' && !pair))
            continue;
        style was = pair ? frame.pairs[pair - 1] : (style){OWN_COLOR, OWN_COLOR, 0};
        was.flags = (attributes & A_REVERSE ? STYLE_REVERSE : 0) |
                    (attributes & A_UNDERLINE ? STYLE_UNDERLINE : 0);
        const style now = theme_dimmed(was);
        chgat(1, attributes_of(now), pair_of(now), NULL);
    }
}

rect draw_framed(rect box, const char *title)
{
    draw_fill(box, theme_look(LOOK_TEXT));
    draw_forget_targets();
    draw_caret(box.x, box.y, false);
    draw_border(box);
    draw_printf(box.x + 2, box.y, box.width - 4, theme_look(LOOK_ACCENT), " %s ", title);
    return (rect){box.x + DIALOG_MARGIN, box.y + 1, max_int(box.width - 2 * DIALOG_MARGIN, 0),
                  box.height - 2};
}

rect draw_dialog(int width, int height, const char *title)
{
    rect box = {0, 0, min_int(width + 2 * DIALOG_MARGIN, COLS), min_int(height + 2, LINES)};
    box.x = (COLS - box.width) / 2;
    box.y = (LINES - box.height) / 2;
    /* Slivers of what lies beneath would only be clutter. */
    if (box.x < 2 * DIALOG_MARGIN)
        draw_fill(draw_screen(), theme_look(LOOK_TEXT));
    else
        dim_screen();
    const rect room = draw_framed(box, title);
    if (box.height >= 4 || box.height >= height + 2)
        return room;
    draw_fill(box, theme_look(LOOK_TEXT));
    return box;
}

void draw_caret(int x, int y, bool visible)
{
    frame.caret_x = x;
    frame.caret_y = y;
    frame.caret_visible = visible;
}

void draw_target(rect area, target meaning)
{
    if (frame.target_count == MAX_TARGETS)
        return;
    frame.targets[frame.target_count].area = area;
    frame.targets[frame.target_count++].meaning = meaning;
}

void draw_link(rect area, page_link link)
{
    if (link.action != ACTION_NONE)
        draw_target(area, (target){TARGET_LINK, .link = link});
}

void draw_forget_targets(void)
{
    frame.target_count = 0;
}

target draw_target_at(int x, int y)
{
    for (int i = frame.target_count - 1; i >= 0; i--)
        if (rect_has(frame.targets[i].area, x, y))
            return frame.targets[i].meaning;
    return (target){.kind = TARGET_NONE};
}
