/* The person at this keyboard. */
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
    return *text ? act(p, (player_message){.kind = MESSAGE_CHAT, .text = text}) : PLAY_DONE;
}

void play_mark_assisted(play *p)
{
    p->state.assisted = true;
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
    play_begin_turn(p);
    return PLAY_DONE;
}
