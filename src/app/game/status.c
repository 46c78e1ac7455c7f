/* The status line. Scripts tell stones and results by a line's first word, so no other sentence
 * starts with a colour or a player's name. */
#include "app/game/status.h"

#include <string.h>

#include "app/game/opening.h"
#include "base/i18n.h"

static bool may_start_a_line(const char *name)
{
    const char *const taken[] = {"Black", "White", "Draw", wording_color(GMK_BLACK),
                                 wording_color(GMK_WHITE)};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        if (strncmp(name, taken[i], strlen(taken[i])) == 0)
            return false;
    }
    return *name != '\0';
}

void status_offer(buffer *out, const activity *g, seat from, offer_kind offer)
{
    static const char *const yours[] = {[OFFER_DRAW] = N_("You have offered a draw."),
                                        [OFFER_UNDO] = N_("You have asked to take back your move."),
                                        [OFFER_REMATCH] = N_("You have asked for a rematch.")};
    const play_state state = play_get_state(g->play);
    if (wording_is_you(&state, from)) {
        buffer_add_text(out, _(yours[offer]));
        return;
    }
    buffer name = {0};
    wording_seat(&name, &state, from);
    if (may_start_a_line(state.seats[from].name))
        buffer_printf(out,
                      offer == OFFER_DRAW   ? _("%s offers a draw.")
                      : offer == OFFER_UNDO ? _("%s asks to undo.")
                                            : _("%s asks for a rematch."),
                      buffer_text(&name));
    else
        buffer_printf(out,
                      offer == OFFER_DRAW   ? _("A draw is offered by %s.")
                      : offer == OFFER_UNDO ? _("An undo is asked for by %s.")
                                            : _("A rematch is offered by %s."),
                      buffer_text(&name));
    const bool asks_us = state.seats[seat_other(from)].kind == PLAYER_KEYBOARD;
    if (asks_us && *APP_KEY(g->app, ACTION_ACCEPT))
        wording_add(out, _("%s or %s."), APP_PROMPT(g->app, ACTION_ACCEPT),
                    APP_KEY(g->app, ACTION_DECLINE));
    buffer_free(&name);
}

static void add_own_task(buffer *out, const activity *g, const play_state *state, task next)
{
    const bool you = wording_is_you(state, next.seat);
    buffer name = {0};
    wording_seat(&name, state, next.seat);
    if (!you && next.kind != TASK_MOVE && opening_swaps(opening_rows[state->opening].steps))
        buffer_printf(out, _("Your turn, %s."), buffer_text(&name));
    if (next.kind != TASK_MOVE)
        opening_add_prompt(out, g);
    else if (you)
        buffer_add_text(out, _("Your move."));
    else if (*state->seats[next.seat].name || state->decisions.count > 0)
        buffer_printf(out, _("To move: %s (%s)."), buffer_text(&name), wording_color(next.color));
    else
        buffer_printf(out, _("To move: %s."), wording_color(next.color));
    buffer_free(&name);
}

static void add_waiting(buffer *out, const activity *g, const seat_state *mover, const char *who)
{
    if (mover->kind != PLAYER_COMPUTER) {
        buffer_printf(out, _("Waiting for %s to move..."), who);
        return;
    }
    buffer_add_text(out, _("The computer is thinking..."));
    if (mover->level == GMK_MAX_LEVEL)
        wording_add(out, _("%s to make it move now."), APP_PROMPT(g->app, ACTION_NOW));
}

static void add_other_task(buffer *out, const activity *g, const play_state *state, task next)
{
    buffer name = {0};
    wording_seat(&name, state, next.seat);
    const char *who = buffer_text(&name);
    if (play_has_failed(g->play, next.seat))
        buffer_printf(out, _("Your opponent has stopped. %s to let the computer take over."),
                      APP_PROMPT(g->app, ACTION_PLAY_ON));
    else if (!opening_add_waiting(out, next, who))
        add_waiting(out, g, &state->seats[next.seat], who);
    buffer_free(&name);
}

static void add_view(buffer *out, const activity *g)
{
    const gmk_game *game = play_game(g->play);
    const node *shown = game_current(game), *tip = game_tip(game), *n = tip;
    while (n && n != shown)
        n = n->parent;
    if (n)
        buffer_printf(out, _("Move %d of %d."), shown->number, tip->number);
    else
        buffer_printf(out, _("Move %d, in a variation."), shown->number);
    if (shown->result == GMK_OPEN && play_allows_help(g->play))
        wording_add(out, _("%s to play on from here."), APP_PROMPT(g->app, ACTION_PLAY_ON));
}

void status_line(buffer *out, const activity *g)
{
    const play *p = g->play;
    const play_state state = play_get_state(p);
    const play_mode now = play_get_mode(p);
    const task next = play_task(p);
    seat from;
    const offer_kind offer = play_offer_open(p, &from);
    buffer text = {0};
    if (offer != OFFER_NONE && (!wording_is_you(&state, from) || now == PLAY_OVER))
        status_offer(&text, g, from, offer);
    else if (now == PLAY_VIEWING)
        add_view(&text, g);
    else if (now == PLAY_OVER)
        buffer_add_text(&text, wording_result(play_result(p), state.ruling,
                                              (node_ending)game_tip(play_game(p))->ending));
    else if (play_is_away(p, SEAT_A) || play_is_away(p, SEAT_B))
        status_refusal(&text, g, REFUSED_AWAY, POINT_PASS);
    else if (play_is_paused(p))
        buffer_printf(&text, _("Paused. %s to go on."), APP_PROMPT(g->app, ACTION_PAUSE));
    else if (state.seats[next.seat].kind == PLAYER_KEYBOARD)
        add_own_task(&text, g, &state, next);
    else
        add_other_task(&text, g, &state, next);
    if (g->app->folder && g->type->is_saved && play_is_unsaved(p))
        wording_add(&text, "%s", _("Not saved."));
    buffer_add_text(out, buffer_text(&text));
    buffer_free(&text);
}
