#include "tui/panel.h"

#include "app/game/opening.h"
#include "app/game/opponent.h"
#include "app/library/images.h"
#include "app/menu.h"
#include "base/i18n.h"
#include "base/width.h"
#include "play/browse.h"
#include "text/levels.h"
#include "text/wording.h"
#include "tui/overlay.h"

enum { MOVE_WIDTH = 10, ROOMY = 18, TALL = 22, FEWEST_MOVE_ROWS = 3, LOW_CLOCK_MS = 10000 };

static const char *move_name(const node *n, char text[GMK_POINT_TEXT])
{
    return point_is_pass(node_point(n)) ? _("pass") : gmk_point_format(node_point(n), text);
}

static void draw_player(const play *p, gmk_color color, rect line)
{
    const play_state state = play_get_state(p);
    const seat s = state_seat_of(&state, color);
    const bool has_turn = play_get_mode(p) == PLAY_LIVE && play_task(p).seat == s;
    const bool has_won = play_get_mode(p) == PLAY_OVER && play_result(p) == result_win_for(color);
    buffer name = {0}, note = {0};
    wording_seat(&name, &state, s);
    if (*state.seats[s].name && wording_is_you(&state, s) && !play_is_browsing(p))
        buffer_printf(&name, " %s", _("(you)"));
    if (state.seats[s].kind == PLAYER_COMPUTER && line.width > width_of(buffer_text(&name)) + 22)
        wording_add(&name, "%s", level_name(state.seats[s].level));
    if (play_is_away(p, s))
        buffer_printf(&note, "%s ", _("away"));
    if (state.clock_ms)
        wording_clock(&note, play_clock_ms(p, s));

    const bool is_worrying =
        play_is_away(p, s) || (state.clock_ms && play_clock_ms(p, s) <= LOW_CLOCK_MS);
    const style ink = theme_look(has_turn || has_won ? LOOK_STRONG : LOOK_TEXT);
    const int note_width = width_of(buffer_text(&note)), x = line.x + DRAW_STONE_WIDTH + 1;
    const int right = line.x + line.width - note_width;
    if (state_colors_chosen(&state))
        draw_stone(line.x, line.y, color);
    else
        draw_text(line.x, line.y, DRAW_STONE_WIDTH, theme_board(TONE_PLAIN, 0), " ? ");
    const int used = draw_clipped(x, line.y, right - x - 3, ink, buffer_text(&name));
    if (has_turn || has_won)
        draw_text(x + used + 1, line.y, 1, theme_look(LOOK_ACCENT),
                  has_won ? theme_glyph("★", "*") : theme_glyph("◂", "<"));
    draw_text(right, line.y, note_width, is_worrying ? theme_look(LOOK_BAD) : ink,
              buffer_text(&note));
    buffer_free(&name);
    buffer_free(&note);
}

void panel_add_summary(buffer *out, const play *p)
{
    const play_state state = play_get_state(p);
    const node *last = game_last_move(play_game(p));
    if (last && !state.clock_ms)
        buffer_printf(out, "(%s %s)", theme_stone((gmk_color)last->color),
                      move_name(last, (char[GMK_POINT_TEXT]){0}));
    for (gmk_color color = GMK_BLACK; state.clock_ms && color <= GMK_WHITE; color++) {
        buffer_printf(out, "%s%s ", color == GMK_BLACK ? "" : "  ", theme_stone(color));
        wording_clock(out, play_clock_ms(p, state_seat_of(&state, color)));
    }
}

static void draw_move(const node *n, rect cell, bool is_marked)
{
    const bool has_fork = node_forks(n->parent);
    const int digits = 3;
    int x = cell.x;
    x += draw_printf(x, cell.y, 4, theme_look(LOOK_DIM), "%*d", digits, n->number % 1000) + 1;
    /* Black's moves are on the left, unless a position was set up with White to move. */
    if (n->number % 2 != (n->color == GMK_BLACK))
        x +=
            draw_text(x, cell.y, 1, theme_board(n->color == GMK_BLACK ? TONE_BLACK : TONE_WHITE, 0),
                      theme_stone((gmk_color)n->color));
    else
        x--;
    draw_printf(x, cell.y, cell.x + cell.width - x, theme_look(is_marked ? LOOK_ACCENT : LOOK_TEXT),
                "%c%s%s%s", is_marked ? '>' : ' ', move_name(n, (char[GMK_POINT_TEXT]){0}),
                has_fork ? "+" : "", node_comment(n) ? "*" : "");
    draw_target(cell, (target){TARGET_ITEM, n->number});
}

/* Two moves a row. While looking through a game, a third of the rows show what comes next. */
static void draw_moves(const gmk_game *game, rect room, bool is_viewing)
{
    const node *current = game_current(game), *end = current;
    const int most = current->number + 2 * (room.height - 1);
    while (end != game_tip(game) && end->preferred && end->number <= most)
        end = end->preferred;
    const int last_row = (end->number - 1) / 2, current_row = max_int(current->number - 1, 0) / 2;
    const int first_row =
        max_int(min_int(last_row, current_row + room.height / 3) - room.height + 1, 0);
    const int width = min_int(room.width / 2, MOVE_WIDTH + 2);
    for (const node *n = end; n && n->number > 2 * first_row; n = n->parent) {
        const int row = (n->number - 1) / 2 - first_row, column = (n->number - 1) % 2;
        if (node_has_move(n) && row < room.height)
            draw_move(n, (rect){room.x + column * width, room.y + row, width, 1},
                      is_viewing && n->number == current->number);
    }
}

/* Takes rows from the foot of `room`. Of a text that is too long, shows the start or the end. */
static void draw_text_section(rect *room, const char *title, const char *text, bool shows_end,
                              action_id on_click)
{
    const int lines = width_count_lines(text, room->width);
    const int rows = min_int(lines, room->height - FEWEST_MOVE_ROWS - 2);
    if (rows < 1)
        return;
    const rect area = rect_take_bottom(room, rows);
    draw_rule(room->x, rect_take_bottom(room, 1).y, room->width, title);
    draw_wrapped(area, theme_look(LOOK_TEXT), text, shows_end ? lines - rows : 0);
    if (!shows_end && rows < lines)
        draw_text(area.x + area.width - 4, area.y + rows - 1, 4, theme_look(LOOK_ACCENT), " ...");
    draw_target(area, (target){TARGET_ACTION, on_click});
}

static void draw_welcome(const app *a, rect room)
{
    buffer text = {0};
    buffer_printf(&text, "%s\n\n", wording_rule_help(gmk_game_rule(play_game(a->play))));
    if (play_awaits_keyboard(a->play))
        buffer_printf(&text, _("Move the cursor with the arrows and press %s, or click a point."),
                      KEY_OF(&a->keys, ACTION_PLACE));
    if (play_awaits_keyboard(a->play) && !play_is_remote(a->play)) {
        buffer_add_text(&text, "\n\n");
        wording_add(&text, _("New to the game? Press %s for lessons and more."),
                    APP_KEY(a, ACTION_MENU));
    }
    draw_wrapped(room, theme_look(LOOK_DIM), buffer_text(&text), 0);
    buffer_free(&text);
}

static void offer_review(const app *a, rect *room)
{
    if (play_get_mode(a->play) != PLAY_OVER || !app_can(a, ACTION_REVIEW) || room->height < 4 ||
        game_tip(play_game(a->play))->number == 0 || a->mode)
        return;
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, _("Coach"));
    buffer text = {0};
    buffer_printf(&text, _("Press %s to see what decided the game."), APP_KEY(a, ACTION_REVIEW));
    const int rows = draw_wrapped(*room, theme_look(LOOK_ACCENT), buffer_text(&text), 0);
    draw_target(rect_take_top(room, rows), (target){TARGET_ACTION, ACTION_REVIEW});
    buffer_free(&text);
}

static void draw_result(const app *a, rect *room)
{
    buffer text = {0};
    opponent_add_result(&text, a);
    if (text.length && room->height >= 8) {
        const bool has_won = play_result(a->play) == result_win_for(opponent_own_color(a));
        const style ink = theme_banner(has_won);
        rect_take_top(room, 1);
        const rect band = rect_take_top(room, 3);
        const int width = min_int(width_of(text.data), band.width);
        draw_fill(band, ink);
        draw_clipped(band.x + (band.width - width) / 2, band.y + 1, width, ink, text.data);
    } else if (text.length) {
        rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_ACCENT), text.data, 0));
    }
    buffer_free(&text);
}

/* Where there are rows to spare, the menu's entries are one click away. */
static void draw_shortcuts(app *a, rect *room)
{
    listing menu = menu_list(a);
    const int count = min_int(menu.count, MENU_FEATURES), rows = (count + 1) / 2;
    const rect area = rect_take_bottom(room, rows);
    draw_rule(room->x, rect_take_bottom(room, 1).y, room->width, _("Go to"));
    for (int i = 0; i < count; i++) {
        const listing_row *row = listing_get(&menu, i);
        const rect cell = {area.x + i / rows * area.width / 2, area.y + i % rows,
                           area.width / 2 - 1, 1};
        if (*row->argument)
            break;
        draw_clipped(cell.x, cell.y, cell.width, theme_look(LOOK_TEXT), row->label);
        draw_target(cell, (target){TARGET_ACTION, row->action});
    }
    rect_take_bottom(room, 1);
    listing_free(&menu);
}

static void draw_section(rect *room, const char *title, const char *text, action_id on_click)
{
    rect_take_top(room, 1);
    draw_rule(room->x, rect_take_top(room, 1).y, room->width, title);
    draw_target(rect_take_top(room, draw_wrapped(*room, theme_look(LOOK_TEXT), text, 0)),
                (target){TARGET_ACTION, on_click});
}

void panel_draw(tui *t, rect room, const char *chat)
{
    const play *p = t->app->play;
    const gmk_game *game = play_game(p);
    const char *comment = images_comment(t->app);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE && room.height; color++)
        draw_player(p, color, rect_take_top(&room, 1));
    draw_result(t->app, &room);
    offer_review(t->app, &room);
    overlays_draw(t, &room);
    const int level = opponent_level(t->app);
    if (room.height >= TALL)
        draw_shortcuts(t->app, &room);
    if (level && room.height >= ROOMY)
        draw_section(&room, level_name(level), level_manner(level), ACTION_NEW);
    if (level && room.height >= TALL)
        draw_section(&room, _("Progress"), app_standing(t->app), ACTION_STATS);
    rect_take_top(&room, t->layout.cell_height > 1);
    draw_text_section(&room, _("Chat"), chat, true, ACTION_CHAT);
    draw_text_section(&room, _("Comment"), comment ? comment : "", false, ACTION_COMMENT);
    buffer title = {0}, opening = {0};
    if (opening_describe(t->app, &title, &opening))
        draw_text_section(&room, title.data, opening.data, false, ACTION_NONE);
    buffer_free(&title);
    buffer_free(&opening);
    if (room.height < 2)
        return;
    const bool is_fresh = play_get_mode(p) == PLAY_LIVE && game_current(game)->number == 0;
    draw_rule(room.x, rect_take_top(&room, 1).y, room.width, is_fresh ? NULL : _("Moves"));
    if (is_fresh)
        draw_welcome(t->app, room);
    else
        draw_moves(game, room, play_get_mode(p) == PLAY_VIEWING);
}

void panel_draw_text(tui *t, rect room, const char *text)
{
    rect_take_top(&room, draw_wrapped(room, theme_look(LOOK_TEXT), text, 0));
    overlays_draw(t, &room);
}
