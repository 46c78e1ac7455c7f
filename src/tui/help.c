/* The pages that teach the game. */
#include <stdio.h>

#include "base/i18n.h"
#include "text/wording.h"
#include "tui/pager.h"
#include "tui/terminal.h"

enum { SHAPE_POINTS = 7, SHAPE_WIDTH = 2 * SHAPE_POINTS + 1, KEYS_WIDTH = 18, SIGN_WIDTH = 9 };

/* `points` is X, O and dots. */
static void write_shape(sheet *s, const char *points, const char *meaning)
{
    const int y = sheet_take_row(s), x = s->area.x;
    s->rows--;
    draw_fill((rect){x, y, SHAPE_WIDTH, 1}, theme_board(TONE_PLAIN, 0));
    for (int i = 0; i < SHAPE_POINTS; i++) {
        const gmk_color color = points[i] == 'X' ? GMK_BLACK : GMK_WHITE;
        const tone ink = points[i] == '.'     ? TONE_PLAIN
                         : color == GMK_BLACK ? TONE_BLACK
                                              : TONE_WHITE;
        draw_text(x + 1 + 2 * i, y, 1, theme_board(ink, 0),
                  ink == TONE_PLAIN ? theme_glyph("·", ".") : theme_stone(color));
    }
    sheet_entry(s, SHAPE_WIDTH + 2, "", meaning);
}

static void write_action(sheet *s, const tui *t, action_id id)
{
    buffer keys = {0};
    const int *bound = t->app->keys.keys[id];
    for (int i = 0; i < ACTION_MAX_KEYS && bound[i]; i++) {
        if (app_action_of_key(t->app, bound[i]) == id)
            buffer_printf(&keys, "%s%s", keys.length ? "  " : "",
                          key_format(bound[i], (char[KEY_NAME_SIZE]){0}));
    }
    if (keys.length && app_can(t->app, id))
        sheet_entry(s, KEYS_WIDTH + 1, keys.data, app_help(t->app, id));
    buffer_free(&keys);
}

static void write_arrows(sheet *s, const tui *t)
{
    char cursor_keys[4 * KEY_NAME_SIZE];
    snprintf(cursor_keys, sizeof cursor_keys, "%s %s %s %s", APP_KEY(t->app, ACTION_LEFT),
             APP_KEY(t->app, ACTION_DOWN), APP_KEY(t->app, ACTION_UP),
             APP_KEY(t->app, ACTION_RIGHT));
    const bool has_arrows = keymap_has(&t->app->keys, ACTION_UP, UI_KEY_UP);
    sheet_entry(s, KEYS_WIDTH + 1, has_arrows ? _("Arrows") : cursor_keys,
                _("Move the cursor, or click with the mouse"));
}

static void write_basics(sheet *s, const tui *t)
{
    sheet_paragraph(s, LOOK_TEXT,
                    _("Black and White take turns to place a stone, and Black starts. The first "
                      "to make five in a row, across, down or diagonally, wins."));
    sheet_gap(s);
    write_shape(s, ".XXXXX.", _("Five: the game is won."));
    write_shape(s, "OXXXX..", _("A four: block it at once."));
    write_shape(s, ".XXXX..", _("An open four: too late to block both ends."));
    write_shape(s, "..XXX..", _("An open three: block it before it grows."));
    write_shape(s, ".XX.X..", _("The same threat, with a gap."));
    sheet_gap(s);
    sheet_paragraph(s, LOOK_TEXT, _("To win, make two threats with one stone."));
    sheet_gap(s);

    write_arrows(s, t);
    static const action_id first[] = {ACTION_PLACE, ACTION_TYPE,   ACTION_UNDO, ACTION_HINT,
                                      ACTION_MENU,  ACTION_RETURN, ACTION_QUIT};
    for (int i = 0; i < COUNT_OF(first); i++)
        write_action(s, t, first[i]);
}

/* Only those that do something here and now. */
static void write_keys(sheet *s, const tui *t)
{
    sheet_heading(s, _(t->app->top->type->name));
    write_arrows(s, t);
    bool has_more = false;
    for (action_id id = ACTION_RIGHT + 1; id < ACTION_COUNT; id++) {
        const binding *own = activity_binding(t->app->top, id);
        has_more |= own && own->is_rare;
        if (own ? !own->is_rare : id != ACTION_GLOSSARY && id != ACTION_REDRAW)
            write_action(s, t, id);
    }
    if (!has_more)
        return;
    buffer more = {0};
    buffer_printf(&more, _("The rest is in the menu, under \"%s\"."), _(t->app->top->type->name));
    sheet_paragraph(s, LOOK_DIM, buffer_text(&more));
    buffer_free(&more);
}

static void write_choices(sheet *s, setting_id id)
{
    for (int i = 0; i <= setting_get(id)->high; i++) {
        const setting_choice each = setting_get(id)->choice(&default_settings, i);
        sheet_heading(s, _(each.title));
        sheet_paragraph(s, LOOK_TEXT, _(each.help));
    }
}

static void write_rules(sheet *s, UNUSED const tui *t)
{
    write_choices(s, SETTING_RULE);
}

static void write_openings(sheet *s, UNUSED const tui *t)
{
    write_choices(s, SETTING_OPENING);
}

static void write_tint(sheet *s, int shade, const char *meaning)
{
    if (!terminal_get_powers().colors)
        return;
    draw_fill((rect){s->area.x, sheet_take_row(s), 3, 1}, theme_board(TONE_PLAIN, shade));
    s->rows--;
    sheet_entry(s, SIGN_WIDTH, "", meaning);
}

static void write_marks(sheet *s, UNUSED const tui *t)
{
    /* An entry without a sign is a heading. */
    static const struct {
        const char *sign, *meaning;
    } marks[] = {
        {NULL, N_("In a game")},
        {"[ ]", N_("The cursor; on an empty point it may be a faint stone")},
        {"( )", N_("The last move; with round stones, a red dot or tint")},
        {"+", N_("A star point, which only helps the eye")},
        {"*", N_("Where an opening's stone may go")},
        {"A B",
         N_("The moves that were tried from here; in a renju opening, the fifth moves on offer")},
        {"^ # o x", N_("A record's own marks; its labels are shown as they are written")},
        {"…", N_("A label that is too long to show; put the cursor on it")},
        {NULL, N_("In the list of moves")},
        {"+ * >", N_("A move with variations; one with a comment; the one shown")},
        {NULL, N_("From the coach")},
        {"*", N_("The move that a hint, a lesson or a review recommends")},
        {"B W", N_("Where Black or White would make five")},
        {"b w", N_("Where that side would make an open four or a fork")},
        {"!", N_("In a review, the winning reply; under its graph, the losing move")},
        {"?", N_("The move that you tried; under the graph, a mistake")},
        {"+ ^", N_("Under the graph, a good move and the move shown")},
        {"1 2 3", N_("The best moves, in order; in a win, its moves; in a heat map without colour, "
                     "the weight")},
        {"~", N_("A move that is left out of the analysis")},
        {"7 W5", N_("With every move rated: proved lost in 7 moves, or proved to win in 5")},
        {"? *", N_("With every move rated: seems lost, or still alive")},
        {NULL, N_("In the library")},
        {"1 2 3", N_("The known moves, by rank; green ones scored well, and red ones badly")},
        {"+", N_("Another known move, one from a mirror image, or a drill's answer")},
        {NULL, N_("Fouls and colours")}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].sign)
            sheet_entry(s, SIGN_WIDTH, marks[i].sign, _(marks[i].meaning));
        else
            sheet_heading(s, _(marks[i].meaning));
    }
    sheet_entry(s, SIGN_WIDTH, theme_glyph("×", "!"),
                _("A point that the rule or the opening forbids"));
    write_tint(s, SHADE_WIN, _("The winning five, or a recommended move"));
    write_tint(s, SHADE_HOTTEST - 1, _("A threat to answer; in the heat map, a heavy point"));
    write_tint(s, SHADE_NOTED, _("A row that the coach names"));
    write_tint(s, 1, _("The area that an opening allows"));
}

bool screen_help(const action_call *call)
{
    static const help_page pages[] = {{N_("How to play"), write_basics},
                                      {N_("Keys"), write_keys},
                                      {N_("Rules"), write_rules},
                                      {N_("Openings"), write_openings},
                                      {N_("Marks"), write_marks}};
    enum { KEYS_PAGE = 1 };
    const app *a = call->app;
    pager_open(tui_of(a), _("Help"), pages, COUNT_OF(pages), a->top == a->game ? 0 : KEYS_PAGE);
    return true;
}
