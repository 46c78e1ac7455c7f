/* The keyboard's undo and redo. */
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

/* The seat whose whole turn an undo or redo covers; SEAT_NONE where it is a single step. */
static seat lone_person(const play *p)
{
    const bool same = (p->players[SEAT_A]->kind == PLAYER_KEYBOARD) ==
                      (p->players[SEAT_B]->kind == PLAYER_KEYBOARD);
    return same ? SEAT_NONE : play_own_seat(p);
}

/* A game that is only watched would play the stone again at once. */
static void pause_if_watched(play *p)
{
    p->paused = !play_has_kind(p, PLAYER_KEYBOARD) && play_result(p) == GMK_OPEN;
}

refusal play_undo(play *p)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    if (p->browsing || play_get_mode(p) == PLAY_VIEWING)
        return play_step(p, -1);
    if (play_is_remote(p))
        return play_submit(p, &(player_message){.kind = MESSAGE_OFFER,
                                                .seat = play_own_seat(p),
                                                .offer = OFFER_UNDO});
    if (!play_can_take_back(p, lone_person(p)))
        return REFUSED_NO_UNDO;
    p->state.assisted |= game_tip(p->game)->number > PLAY_FREE_UNDO_MOVES;
    play_take_back(p, lone_person(p));
    pause_if_watched(p);
    play_settle(p);
    return PLAY_DONE;
}

static const node *next_move(const play *p)
{
    const node *next = game_tip(p->game)->preferred;
    while (next && !node_has_move(next))
        next = next->preferred;
    return next;
}

static bool can_redo(const play *p)
{
    const task next = play_task(p);
    if (task_is_decision(next))
        return p->state.decisions.count < p->decisions_known;
    const node *move = next_move(p);
    return next.kind != TASK_NONE && move &&
           task_allows(next, game_board(p->game), node_point(move));
}

static void redo_step(play *p)
{
    const task next = play_task(p);
    if (task_is_decision(next)) {
        play_emit_decision(p, next, p->state.decisions.made[p->state.decisions.count++]);
        return;
    }
    gmk_game_redo(p->game);
    play_restore_clock(p, next.seat);
    play_emit_move(p, next.seat, true);
}

refusal play_redo(play *p)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    if (p->browsing || play_get_mode(p) == PLAY_VIEWING)
        return play_step(p, 1);
    if (play_is_remote(p))
        return REFUSED_REMOTE;
    if (!can_redo(p))
        return REFUSED_NO_REDO;
    play_stop_turn(p);
    const seat person = lone_person(p);
    do
        redo_step(p);
    while (person != SEAT_NONE && play_task(p).seat != person && can_redo(p));
    p->offer = OFFER_NONE;
    play_emit_end(p, true);
    pause_if_watched(p);
    play_settle(p);
    return PLAY_DONE;
}
