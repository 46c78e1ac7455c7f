/* Applying a message: the one way in which a player changes the game. */
#include <string.h>

#include "base/text.h"
#include "play/inside.h"
#include "play/replica.h"

static void tell_players(play *p, const player_message *done)
{
    for (seat s = SEAT_A; s <= SEAT_B && !p->quiet; s++) {
        player *who = p->players[s];
        if (who->ops->hear && (s == SEAT_A || who != p->players[SEAT_A]))
            who->ops->hear(who, p, done);
    }
}

static void emit_message(play *p, event_kind kind, const player_message *d)
{
    play_event event = {.kind = kind, .seat = d->seat, .offer = d->offer};
    state_copy_text(event.text, sizeof event.text, d->text);
    state_copy_text(event.name, sizeof event.name,
                    d->name || d->seat == SEAT_NONE ? d->name : p->state.seats[d->seat].name);
    play_emit(p, &event);
}

refusal play_judge(const play *p, gmk_point at, gmk_color color)
{
    switch (judge_legal(game_board(p->game), at, color)) {
    case GMK_OK:
        return PLAY_DONE;
    case GMK_ERR_OCCUPIED:
        return REFUSED_OCCUPIED;
    case GMK_ERR_FORBIDDEN:
        return p->state.strict ? PLAY_DONE : REFUSED_FORBIDDEN;
    case GMK_ERR_NO_PASSING:
        return REFUSED_NO_PASSING;
    default:
        return REFUSED_OFF_BOARD;
    }
}

static bool is_held(const play *p)
{
    return !p->quiet && (p->away[SEAT_A] || p->away[SEAT_B]);
}

static refusal check_turn(const play *p, const player_message *d)
{
    const task next = play_task(p);
    if (next.kind == TASK_NONE)
        return REFUSED_GAME_OVER;
    /* In a remote game a flag waits for a sign of life from the other side. */
    const bool out_of_time =
        play_is_remote(p) && play_running_clock(p) == d->seat && play_clock_ms(p, d->seat) == 0;
    if ((is_held(p) || out_of_time) && p->players[d->seat]->kind == PLAYER_KEYBOARD)
        return REFUSED_AWAY;
    if (d->kind == MESSAGE_CHOOSE && !task_is_choice(next))
        return REFUSED_NO_CHOICE;
    if (d->seat != next.seat || (d->turn != 0 && d->turn != p->requests))
        return REFUSED_NOT_YOUR_TURN;
    if (task_is_choice(next))
        return d->kind == MESSAGE_CHOOSE ? PLAY_DONE : REFUSED_MUST_CHOOSE;
    return (d->kind == MESSAGE_DECLARE) == (next.kind == TASK_DECLARE) ? PLAY_DONE
                                                                       : REFUSED_OTHER_TASK;
}

static int32_t as_node_time(int64_t ms)
{
    return ms > INT32_MAX ? INT32_MAX : (int32_t)ms;
}

/* After a step: stops the seat's clock and writes it into the message; returns the time that the
 * step took. Several steps in a row are one turn, and earn one increment. */
static int64_t end_step(play *p, player_message *d)
{
    const int64_t spent = play_stop_turn(p);
    int64_t *left = &p->state.seats[d->seat].left_ms;
    const int64_t earned = play_task(p).seat == d->seat ? 0 : p->state.increment_ms;
    if (p->state.clock_ms)
        *left = d->left_ms = as_node_time(d->left_ms >= 0 ? d->left_ms : *left + earned);
    else
        d->left_ms = NODE_NO_TIME;
    if (p->offer == OFFER_UNDO || p->offer_from != d->seat)
        p->offer = OFFER_NONE;
    p->paused = false;
    p->decisions_known = p->state.decisions.count;
    return spent;
}

static bool takes_pass(const player *who)
{
    return who->ops->takes_pass ? who->ops->takes_pass(who) : who->kind != PLAYER_ENGINE;
}

static bool has_a_move(const board *b, gmk_color color)
{
    for (int i = 0; i < b->size * b->size; i++) {
        if (judge_legal(b, board_point(b, i), color) == GMK_OK)
            return true;
    }
    return false;
}

static refusal check_point(const play *p, task next, gmk_point at)
{
    const refusal why = play_judge(p, at, next.color);
    if (why != PLAY_DONE)
        return why;
    if (task_allows(next, game_board(p->game), at))
        return point_is_pass(at) && !takes_pass(p->players[seat_other(next.seat)]) &&
                       has_a_move(game_board(p->game), next.color)
                   ? REFUSED_PASS_UNKNOWN
                   : PLAY_DONE;
    return point_is_pass(at)          ? REFUSED_NO_PASSING
           : next.kind == TASK_CENTRE ? REFUSED_NOT_CENTRE
           : next.kind == TASK_OFFER  ? REFUSED_SYMMETRIC
           : next.kind == TASK_KEEP   ? REFUSED_NOT_OFFERED
           : next.within              ? REFUSED_TOO_FAR
                                      : REFUSED_TOO_NEAR;
}

static refusal place_stone(play *p, task next, player_message *d)
{
    if (game_play_strict(p->game, d->at) != GMK_OK)
        return REFUSED_MEMORY;
    const int64_t spent = end_step(p, d);
    node *played = game_current(p->game);
    if (next.kind == TASK_KEEP && p->state.clock_ms)
        /* The stone is the other seat's, and so is the clock that is saved with it. */
        node_set_times(played, as_node_time(p->state.seats[seat_other(d->seat)].left_ms),
                       NODE_NO_TIME);
    else
        node_set_times(played, as_node_time(d->left_ms),
                       p->state.clock_ms && !p->quiet ? as_node_time(spent)
                                                      : node_spent_ms(played));
    p->state.assisted |= d->cut_short;
    p->score[d->seat] = d->score;
    if (next.kind == TASK_KEEP)
        play_emit(p, &(play_event){.kind = EVENT_FIFTH_KEPT, .seat = d->seat, .at = d->at});
    play_emit_move(p, d->seat, false);
    play_emit_end(p, false);
    return PLAY_DONE;
}

/* `later`: how many offers were made after it. */
static refusal withdraw_offer(play *p, int later, player_message *d)
{
    opening_decision *gone = &p->state.decisions.made[--p->state.decisions.count - later];
    memmove(gone, gone + 1, (size_t)later * sizeof *gone);
    end_step(p, d);
    play_emit(p, &(play_event){.kind = EVENT_FIFTH_WITHDRAWN, .seat = d->seat, .at = d->at});
    return PLAY_DONE;
}

static refusal apply_step(play *p, player_message *d)
{
    const task next = play_task(p);
    refusal why = check_turn(p, d);
    if (why != PLAY_DONE)
        return why;
    if (task_takes_point(next))
        play_show_tip(p);
    const int offered = next.kind == TASK_OFFER ? opening_find_offer(&next.offers, d->at) : -1;
    if (offered >= 0)
        return withdraw_offer(p, next.offers.count - 1 - offered, d);
    why = task_takes_point(next) ? check_point(p, next, d->at) : PLAY_DONE;
    if (why != PLAY_DONE)
        return why;
    if (!task_is_decision(next))
        return place_stone(p, next, d);
    const opening_decision made = {d->choice, d->number, d->at};
    if (!task_allows_decision(next, game_board(p->game), made))
        return task_is_choice(next) ? REFUSED_MUST_CHOOSE : REFUSED_BAD_NUMBER;
    play_show_tip(p);
    p->state.decisions.made[p->state.decisions.count++] = made;
    end_step(p, d);
    play_emit_decision(p, next, made);
    return PLAY_DONE;
}

static refusal rule_on(play *p, ruling why, seat loser)
{
    if (play_result(p) != GMK_OPEN)
        return REFUSED_GAME_OVER;
    play_stop_turn(p);
    play_show_tip(p);
    p->state.ruling = why;
    p->state.ruled = loser == SEAT_NONE
                         ? GMK_DRAW
                         : result_win_for(state_color_of(&p->state, seat_other(loser)));
    if (why == RULING_TIME)
        p->state.seats[loser].left_ms = 0;
    p->paused = false;
    play_emit_end(p, false);
    return PLAY_DONE;
}

static refusal apply_answer(play *p, player_message *d)
{
    if (p->offer == OFFER_NONE || p->offer_from == d->seat ||
        (d->offer != OFFER_NONE && d->offer != p->offer))
        return REFUSED_NO_OFFER;
    d->offer = p->offer;
    p->offer = OFFER_NONE;
    emit_message(p, d->kind == MESSAGE_ACCEPT ? EVENT_ACCEPTED : EVENT_DECLINED, d);
    if (d->kind == MESSAGE_DECLINE)
        return PLAY_DONE;
    if (d->offer == OFFER_DRAW)
        return rule_on(p, RULING_AGREED, SEAT_NONE);
    if (d->offer == OFFER_REMATCH)
        return play_start_rematch(p);
    play_take_back(p, p->offer_from);
    return PLAY_DONE;
}

static refusal apply_offer(play *p, player_message *d)
{
    const bool over = play_result(p) != GMK_OPEN;
    if (d->offer == OFFER_NONE)
        return REFUSED_NO_OFFER;
    if (is_held(p) && p->players[d->seat]->kind == PLAYER_KEYBOARD)
        return REFUSED_AWAY;
    if (p->offer == d->offer && p->offer_from != d->seat) {
        d->kind = MESSAGE_ACCEPT;
        return apply_answer(p, d);
    }
    if (p->offer != OFFER_NONE)
        return REFUSED_OFFER_OPEN;
    if (d->offer == OFFER_DRAW && over)
        return REFUSED_GAME_OVER;
    if (d->offer == OFFER_REMATCH && !over)
        return REFUSED_NOT_OVER;
    if (d->offer == OFFER_UNDO && !play_can_take_back(p, d->seat))
        return REFUSED_NO_UNDO;
    p->offer = d->offer;
    p->offer_from = d->seat;
    emit_message(p, EVENT_OFFERED, d);
    return PLAY_DONE;
}

static void apply_presence(play *p, const player_message *d)
{
    const bool away = d->kind == MESSAGE_AWAY;
    buffer text = {0};
    text_add_safe(&text, away && d->text ? d->text : "", TEXT_KEEP_LINES);
    const bool news = away != p->away[d->seat] ||
                      (away && strcmp(buffer_text(&text), buffer_text(&p->away_text)) != 0);
    p->away[d->seat] = away;
    if (away || !p->away[seat_other(d->seat)]) {
        buffer_clear(&p->away_text);
        buffer_add_text(&p->away_text, buffer_text(&text));
    }
    buffer_free(&text);
    if (away)
        play_stop_turn(p);
    if (news)
        emit_message(p, away ? EVENT_AWAY : EVENT_BACK, d);
}

/* The messages that are about a player, not the game. */
static void apply_report(play *p, const player_message *d)
{
    switch (d->kind) {
    case MESSAGE_NAME:
        state_set_name(&p->state, d->seat, d->text);
        break;
    case MESSAGE_AWAY:
    case MESSAGE_BACK:
        apply_presence(p, d);
        break;
    case MESSAGE_FAIL:
        if (p->asked == d->seat)
            play_stop_turn(p);
        p->failed[d->seat] = true;
        emit_message(p, EVENT_FAILED, d);
        break;
    case MESSAGE_ABORT:
        buffer_clear(&p->abort_text);
        buffer_add_text(&p->abort_text, d->text ? d->text : "");
        break;
    case MESSAGE_REPLACE:
        play_put_game(p, d->game, d->state, d->another_game);
        if (p->file.path || game_tip(p->game)->number > 0)
            play_save(p);
        break;
    default:
        emit_message(p, EVENT_NOTICE, d);
    }
    play_begin_turn(p);
}

static bool needs_seat(message_kind kind)
{
    return kind != MESSAGE_CHAT && kind != MESSAGE_NOTICE && kind != MESSAGE_ABORT &&
           kind != MESSAGE_REPLACE;
}

refusal play_submit(play *p, const player_message *d)
{
    if (d->seat != SEAT_A && d->seat != SEAT_B && (d->seat != SEAT_NONE || needs_seat(d->kind)))
        return REFUSED_NO_SEAT;
    player_message done = *d;
    refusal why = PLAY_DONE;
    switch (d->kind) {
    case MESSAGE_MOVE:
    case MESSAGE_CHOOSE:
    case MESSAGE_DECLARE:
        why = apply_step(p, &done);
        break;
    case MESSAGE_RESIGN:
        why = rule_on(p, RULING_RESIGNED, d->seat);
        break;
    case MESSAGE_TIMEOUT:
        why = rule_on(p, RULING_TIME, d->seat);
        break;
    case MESSAGE_OFFER:
        why = apply_offer(p, &done);
        break;
    case MESSAGE_ACCEPT:
    case MESSAGE_DECLINE:
        why = apply_answer(p, &done);
        break;
    case MESSAGE_CHAT:
        emit_message(p, EVENT_CHAT, d);
        break;
    default:
        apply_report(p, d);
        return PLAY_DONE;
    }
    if (why != PLAY_DONE)
        return why;
    /* The others hear first: a remote player should not wait for this machine's disk. */
    tell_players(p, &done);
    const bool unchanged = done.kind == MESSAGE_CHAT || done.kind == MESSAGE_OFFER ||
                           done.kind == MESSAGE_DECLINE ||
                           (done.kind == MESSAGE_ACCEPT && done.offer == OFFER_REMATCH);
    /* Nor should the user, to see a remote move: the remote player has its own copy. */
    const bool saved_later =
        done.kind == MESSAGE_MOVE && p->players[done.seat]->kind == PLAYER_REMOTE;
    p->save_due |= saved_later;
    if (unchanged || saved_later)
        play_begin_turn(p);
    else
        play_settle(p);
    return PLAY_DONE;
}

void play_check_clock(play *p)
{
    const seat s = play_running_clock(p);
    if (s != SEAT_NONE && !play_is_remote(p) && play_clock_ms(p, s) == 0)
        play_submit(p, &(player_message){.kind = MESSAGE_TIMEOUT, .seat = s});
}
