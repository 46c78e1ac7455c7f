/* Going back through a game. A step is one stone, or one decision of the opening. */
#include "play/inside.h"

/* How many stones go, with `state` as it is then; -1 if `asker` has done nothing yet. */
static int find_way_back(play_state *state, const node *at, seat asker)
{
    for (int stones = 0;;) {
        seat doer;
        if (state_progress(state, at->number).just_decided) {
            state->decisions.count--;
            doer = state_task(state, at).seat;
        } else {
            while (at && !node_has_move(at))
                at = at->parent;
            if (!at)
                return -1;
            doer = state_mover(state, at);
            at = at->parent;
            stones++;
        }
        if (asker == SEAT_NONE || doer == asker)
            return stones;
    }
}

bool play_can_take_back(const play *p, seat asker)
{
    play_state state = p->state;
    return state.ruling != RULING_NONE || find_way_back(&state, game_tip(p->game), asker) >= 0;
}

/* Whose clock is saved with the move: a fifth move that is kept has that of the seat that offered
 * it. */
static seat clock_owner(const play_state *state, const node *n)
{
    const seat mover = state_mover(state, n);
    return state_progress(state, n->number - 1).step->kind == TASK_KEEP ? seat_other(mover) : mover;
}

void play_restore_clock(play *p, seat s)
{
    const node *n = game_tip(p->game);
    while (n && !(node_has_move(n) && clock_owner(&p->state, n) == s))
        n = n->parent;
    if (p->state.clock_ms)
        p->state.seats[s].left_ms = n && node_left_ms(n) > 0 ? node_left_ms(n) : p->state.clock_ms;
}

void play_take_back(play *p, seat asker)
{
    play_stop_turn(p);
    play_show_tip(p);
    int stones = 0;
    const bool keeps_clocks = p->state.ruling != RULING_NONE && p->state.ruling != RULING_TIME;
    if (p->state.ruling == RULING_NONE)
        stones = find_way_back(&p->state, game_tip(p->game), asker);
    p->state.ruling = RULING_NONE;
    for (int i = 0; i < stones; i++)
        gmk_game_undo(p->game);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (!keeps_clocks)
            play_restore_clock(p, s);
        p->failed[s] = false;
        p->score[s] = 0;
    }
    p->offer = OFFER_NONE;
    play_emit(p, &(play_event){.kind = EVENT_UNDONE, .seat = asker, .count = stones});
}
