#include "app/advice.h"

#include "app/status.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"

enum { KIOSK_MS = 3000 };

void advice_mark(app *a)
{
    if (play_result(a->play) == GMK_OPEN)
        play_mark_assisted(a->play);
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
        .expects_win = play_has_kind(a->play, PLAYER_EXERCISE),
    };
    for (int i = 0; subject->limited && i < subject->b.size * subject->b.size; i++)
        subject->allowed[i] = task_allows(now, &subject->b, board_point(&subject->b, i));
}

bool advice_request(const app *a, hint_request *request, buffer *why_not)
{
    if (!can_search(a, why_not))
        return false;
    advice_subject(a, request);
    return action_needs(play_get_mode(a->play) != PLAY_LIVE || !play_is_thinking(a->play), why_not,
                        _("A hint can be given on your turn."));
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
    if (!action_needs(game_tip(play_game(a->play))->number > 0, why_not,
                      _("There are no moves to review yet.")))
        return false;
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
        status_refusal(out, a, play_is_remote(p) ? REFUSED_REMOTE : REFUSED_AT_START, POINT_PASS);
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
    status_refusal(out, a, why, POINT_PASS);
    if (why != PLAY_DONE || (!keeps_seats && !app_play_on(a, out))) {
        play_go_to_node(p, shown);
        return false;
    }
    wording_add(out, _("Try move %d again as %s. Last time it was %s."), number,
                wording_color(color), POINT_NAME(tried));
    return true;
}

void advice_read_threats(const board *b, gmk_color color, bool with_points, threat_reader *read,
                         void *context)
{
    threat_list list;
    uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE];
    threats_find(b, color, &list);
    threats_map(b, color, gains);
    buffer text = {0};
    for (const threat_row *row = list.rows; row < list.rows + list.count; row++) {
        explain_row_name(&text, row);
        if (with_points) {
            buffer_add_char(&text, ':');
            explain_points(&text, row->points, row->point_count);
        }
        read(context, color, buffer_text(&text));
        buffer_clear(&text);
    }
    for (threat_gain gain = GAIN_DOUBLE_FOUR; gain >= GAIN_DOUBLE_THREE; gain--) {
        for (int i = 0; i < b->size * b->size; i++) {
            const gmk_point at = board_point(b, i);
            if (gains[at.y][at.x] != gain)
                continue;
            if (!text.length)
                buffer_printf(&text, "%s:", explain_gain_name(gain));
            explain_points(&text, &at, 1);
        }
        if (text.length)
            read(context, color, text.data);
        buffer_clear(&text);
    }
    buffer_free(&text);
}
