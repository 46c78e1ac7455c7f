/* The person at this keyboard. */
#include "base/i18n.h"
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

static refusal act(play *p, player_message d)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    if (p->browsing)
        return play_result(p) != GMK_OPEN ? REFUSED_GAME_OVER : REFUSED_NO_SEAT;
    play_check_clock(p);
    d.seat = play_own_seat(p);
    d.left_ms = NODE_NO_TIME;
    return play_submit(p, &d);
}

refusal play_move(play *p, gmk_point at)
{
    if (play_get_mode(p) == PLAY_VIEWING)
        return play_add_variation(p, at);
    return act(p, (player_message){.kind = MESSAGE_MOVE, .at = at});
}

refusal play_choose(play *p, opening_choice choice)
{
    return act(p, (player_message){.kind = MESSAGE_CHOOSE, .choice = choice});
}

refusal play_declare(play *p, int number)
{
    return act(p, (player_message){.kind = MESSAGE_DECLARE, .number = number});
}

/* Shows the game as it stands if the keyboard has a task of this kind there; or says why not. */
static refusal come_to_task(play *p, task_kind kind)
{
    const task next = play_task(p);
    if (p->position)
        return REFUSED_IN_SETUP;
    if (next.kind == TASK_NONE)
        return REFUSED_GAME_OVER;
    if (p->browsing || play_own_seat(p) == SEAT_NONE)
        return REFUSED_NO_SEAT;
    if (next.seat != play_own_seat(p))
        return REFUSED_NOT_YOUR_TURN;
    return next.kind == kind ? play_go_to_end(p) : REFUSED_OTHER_TASK;
}

static refusal pick(play *p, gmk_point at)
{
    return act(p, (player_message){.kind = MESSAGE_MOVE, .at = at});
}

refusal play_keep(play *p, gmk_point at)
{
    const refusal why = come_to_task(p, TASK_KEEP);
    return why == PLAY_DONE ? pick(p, at) : why;
}

static refusal check_fifths(const play *p, const opening_offers *offers, gmk_point fault[2])
{
    for (opening_offers before = *offers; before.count-- > 0;) {
        fault[0] = offers->at[before.count];
        const refusal why =
            point_is_pass(fault[0]) ? REFUSED_NO_PASSING : play_judge(p, fault[0], GMK_BLACK);
        if (why != PLAY_DONE)
            return why;
        const int twin = opening_find_twin(&before, game_board(p->game), fault[0]);
        if (twin >= 0) {
            fault[1] = before.at[twin];
            return REFUSED_SYMMETRIC;
        }
    }
    return PLAY_DONE;
}

refusal play_offer_fifths(play *p, const opening_offers *offers, gmk_point fault[2])
{
    const task next = play_task(p);
    fault[0] = fault[1] = POINT_PASS;
    refusal why = come_to_task(p, task_is_choice(next) ? TASK_CHOOSE_OR_OFFER : TASK_OFFER);
    if (why != PLAY_DONE)
        return why;
    why = offers->count == next.count ? check_fifths(p, offers, fault) : REFUSED_BAD_NUMBER;
    if (why == PLAY_DONE && task_is_choice(next))
        why = play_choose(p, OPENING_OFFER);
    for (int i = 0; why == PLAY_DONE && i < next.offers.count; i++) {
        if (opening_find_offer(offers, next.offers.at[i]) < 0)
            why = pick(p, next.offers.at[i]);
    }
    for (int i = 0; why == PLAY_DONE && i < offers->count; i++) {
        if (opening_find_offer(&next.offers, offers->at[i]) < 0)
            why = pick(p, offers->at[i]);
    }
    return why;
}

refusal play_hurry(play *p)
{
    if (!play_is_thinking(p) || !p->players[p->asked]->ops->hurry)
        return REFUSED_NOT_THINKING;
    p->players[p->asked]->ops->hurry(p->players[p->asked]);
    return PLAY_DONE;
}

refusal play_resign(play *p)
{
    return act(p, (player_message){.kind = MESSAGE_RESIGN});
}

refusal play_offer_draw(play *p)
{
    const seat own = play_own_seat(p);
    const refusal why = act(p, (player_message){.kind = MESSAGE_OFFER, .offer = OFFER_DRAW});
    if (why != PLAY_DONE || p->offer != OFFER_DRAW)
        return why;
    const seat other = seat_other(own);
    const player_kind kind = p->players[other]->kind;
    if (kind == PLAYER_KEYBOARD || kind == PLAYER_REMOTE)
        return PLAY_DONE;
    play_show_tip(p);
    const bool welcome = draw_is_welcome(game_board(p->game), state_color_of(&p->state, other),
                                         gmk_game_to_move(p->game), p->score[other]);
    return play_submit(
        p, &(player_message){.kind = welcome ? MESSAGE_ACCEPT : MESSAGE_DECLINE, .seat = other});
}

refusal play_answer(play *p, bool accept)
{
    play_check_clock(p);
    const seat asked = seat_other(p->offer_from);
    if (p->offer == OFFER_NONE || p->players[asked]->kind != PLAYER_KEYBOARD)
        return REFUSED_NO_OFFER;
    if (p->position)
        return REFUSED_IN_SETUP;
    if (p->away[p->offer_from])
        return REFUSED_AWAY;
    return play_submit(
        p, &(player_message){.kind = accept ? MESSAGE_ACCEPT : MESSAGE_DECLINE, .seat = asked});
}

refusal play_chat(play *p, const char *text)
{
    if (!play_is_remote(p))
        return REFUSED_NOT_REMOTE;
    const char *name =
        play_own_seat(p) == SEAT_NONE ? _("You") : NULL; /* a watcher has no seat's */
    return *text ? act(p, (player_message){.kind = MESSAGE_CHAT, .name = name, .text = text})
                 : PLAY_DONE;
}

void play_mark_assisted(play *p)
{
    const bool is_news = !p->state.assisted;
    p->state.assisted = true;
    if (is_news && p->file.path && !p->browsing)
        play_save(p);
}

refusal play_rematch(play *p)
{
    if (play_is_remote(p))
        return act(p, (player_message){.kind = MESSAGE_OFFER, .offer = OFFER_REMATCH});
    const refusal why = play_start_rematch(p);
    play_begin_turn(p);
    return why;
}

refusal play_pause(play *p, bool paused)
{
    if (play_is_remote(p))
        return REFUSED_REMOTE;
    play_check_clock(p);
    if (play_result(p) != GMK_OPEN)
        return REFUSED_GAME_OVER;
    if (paused)
        play_stop_turn(p);
    p->paused = paused;
    if (paused && p->state.clock_ms && p->file.path)
        play_save(p);
    play_begin_turn(p);
    return PLAY_DONE;
}
