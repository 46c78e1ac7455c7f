#include "app/coach/retry.h"

#include "app/game/game.h"
#include "app/game/opponent.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/wording.h"

/* The user's move before the opponent's at `step`, or else the one after it; NULL for none. */
static const node *own_move_near(const node *step, const node *tip, gmk_color you)
{
    const node *found = NULL;
    for (const node *n = tip; n && !(found && found->number < step->number); n = n->parent)
        if (n->color == you)
            found = n;
    return found;
}

bool retry_move(app *a, int number)
{
    play *p = app_board(a);
    const node *tip = game_tip(play_game(p)), *step = tip;
    while (step && !(node_has_move(step) && step->number == number))
        step = step->parent;
    if (!step || play_is_remote(a->game->play))
        return status_check(a, step ? REFUSED_REMOTE : REFUSED_NO_SUCH_MOVE, POINT_PASS);
    const gmk_color you = opponent_own_color(activity_source(a->top));
    buffer text = {0};
    if (you != GMK_EMPTY && step->color != you) {
        wording_add(&text, _("Move %d was your opponent's."), step->number);
        step = own_move_near(step, tip, you);
        if (!step)
            return app_report(a, false, &text);
    }
    const node played = *step;
    const play_state state = play_get_state(p);
    const bool keeps_seats =
        a->top == a->game &&
        state.seats[state_seat_of(&state, (gmk_color)played.color)].kind == PLAYER_KEYBOARD;
    const node *shown = game_current(play_game(p));
    refusal why = play_go_to_node(p, step->parent);
    if (why == PLAY_DONE && keeps_seats)
        why = play_from_here(p);
    status_refusal(&text, a->top, why, POINT_PASS);
    const bool done = why == PLAY_DONE && (keeps_seats || game_play_on(a, &text));
    if (done) {
        wording_add(&text, _("Try move %d again as %s. Last time it was %s."), played.number,
                    wording_color((gmk_color)played.color), POINT_NAME(node_point(&played)));
        activity_show_cursor(a->game, node_point(&played));
    } else if (p == app_board(a)) {
        play_go_to_node(p, shown);
    }
    return app_report(a, done, &text);
}
