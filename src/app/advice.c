#include "app/advice.h"

#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"
#include "text/wording.h"

enum { KIOSK_MS = 3000 };

static bool refuse(buffer *why_not, const char *reason)
{
    if (why_not)
        wording_add(why_not, "%s", reason);
    return false;
}

bool advice_allowed(const app *a, buffer *why_not)
{
    if (!play_allows_help(a->play))
        return refuse(why_not, _("Hints and analysis are off during a game with a remote player."));
    if (play_get_mode(a->play) == PLAY_SETUP)
        return refuse(why_not, _("Finish setting up the position first."));
    return true;
}

void advice_mark(app *a)
{
    if (play_result(a->play) == GMK_OPEN)
        play_mark_assisted(a->play);
}

bool advice_can_search(const app *a, buffer *why_not)
{
    if (!advice_allowed(a, why_not))
        return false;
    return gmk_game_result(play_game(a->play)) == GMK_OPEN ||
           refuse(why_not, _("The game is over here; step back to an earlier move."));
}

void advice_subject(const app *a, hint_request *subject)
{
    const gmk_game *game = play_game(a->play);
    const play_state state = play_get_state(a->play);
    const task now = state_task(&state, game_current(game));
    *subject = (hint_request){
        .b = *game_board(game),
        .to_move = gmk_game_to_move(game),
        .task = now.kind == TASK_PLACE           ? HINT_BALANCE
                : now.kind == TASK_CHOOSE        ? HINT_CHOOSE
                : now.kind == TASK_CHOOSE_OR_ADD ? HINT_CHOOSE_OR_ADD
                                                 : HINT_MOVE,
        .after_pass = game_current(game)->after_pass,
        .limited = task_is_limited(now),
        .expects_win = play_has_kind(a->play, PLAYER_TRAINER),
    };
    for (int i = 0; subject->limited && i < subject->b.size * subject->b.size; i++)
        subject->allowed[i] = task_allows(now, &subject->b, board_point(&subject->b, i));
}

bool advice_request(const app *a, hint_request *request, buffer *why_not)
{
    if (!advice_can_search(a, why_not))
        return false;
    if (play_get_mode(a->play) == PLAY_LIVE && play_is_thinking(a->play))
        return refuse(why_not, _("A hint can be given on your turn."));
    advice_subject(a, request);
    return true;
}

int64_t advice_time_ms(const app *a, int64_t wanted_ms)
{
    return a->kiosk && wanted_ms > KIOSK_MS ? KIOSK_MS : wanted_ms;
}

review_request advice_review_limits(const app *a)
{
    return (review_request){.threads = max_int(a->computer.threads, 1)};
}

bool advice_begin_review(app *a, review *r, buffer *why_not)
{
    if (!advice_allowed(a, why_not))
        return false;
    if (game_tip(play_game(a->play))->number == 0)
        return refuse(why_not, _("There are no moves to review yet."));
    advice_mark(a);
    return explain_success(why_not, review_begin(play_lend_game(a->play), r));
}

static bool is_users(const app *a, gmk_color color)
{
    const play_state state = play_get_state(a->play);
    return state.seats[state_seat_of(&state, color)].kind == PLAYER_KEYBOARD;
}

int advice_main_mistake(const app *a, const review *r)
{
    if (r->losing_move >= 0)
        return r->losing_move;
    int anyones = -1, users = -1;
    for (int i = 0; i < r->count; i++) {
        if (r->moves[i].verdict == REVIEW_SOUND)
            continue;
        anyones = i;
        users = is_users(a, r->moves[i].color) ? i : users;
    }
    return users >= 0 ? users : anyones;
}

bool advice_retry_move(app *a, const node *step, buffer *out)
{
    play *p = a->play;
    /* Asked first, since the other side may just have replaced the tree that held `step`. */
    if (play_is_remote(p) || !step->parent) {
        wording_refusal(out, a, play_is_remote(p) ? REFUSED_REMOTE : REFUSED_AT_START, POINT_PASS);
        return false;
    }
    const gmk_point tried = node_point(step);
    const gmk_color color = (gmk_color)step->color;
    const int number = step->number;
    /* The same opponent goes on where it can. */
    const bool keeps_seats = is_users(a, color) && !play_is_browsing(p);
    const node *shown = game_current(play_game(p));
    refusal why = play_go_to_node(p, step->parent);
    if (why == PLAY_DONE && keeps_seats)
        why = play_from_here(p);
    wording_refusal(out, a, why, POINT_PASS);
    if (why != PLAY_DONE || (!keeps_seats && !app_play_on(a, out))) {
        play_go_to_node(p, shown);
        return false;
    }
    wording_add(out, _("Try move %d again as %s. Last time it was %s."), number,
                wording_color(color), POINT_NAME(tried));
    return true;
}
