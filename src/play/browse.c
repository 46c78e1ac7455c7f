/* Looking through a game, and playing on from anywhere in it. */
#include "play/browse.h"

#include <string.h>

#include "play/inside.h"
#include "play/study.h"

/* Follows every change of the node shown. */
static refusal arrive(play *p)
{
    p->revision++;
    if (play_is_remote(p))
        return PLAY_DONE;
    if (play_get_mode(p) != PLAY_LIVE)
        play_stop_turn(p);
    play_begin_turn(p);
    return PLAY_DONE;
}

refusal play_step(play *p, int moves)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    const node *from = game_current(p->game), *tip = game_tip(p->game);
    for (int left = moves; left < 0 && game_back(p->game);)
        left++;
    /* A long stride halts at the game as it stands; what was taken back lies one step further. */
    for (int left = moves; left > 0 && game_forward(p->game) && game_current(p->game) != tip;)
        left--;
    if (game_current(p->game) == from)
        return moves < 0 ? REFUSED_AT_START : REFUSED_AT_END;
    return arrive(p);
}

refusal play_go_to_node(play *p, const node *n)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    node *target = game_root(p->game);
    if (n->parent) {
        target = n->parent->first_child;
        while (target != n)
            target = target->next_sibling;
    }
    game_go_to(p->game, target);
    return arrive(p);
}

refusal play_go_to_move(play *p, int number)
{
    const node *n = game_current(p->game);
    while (n->parent && n->parent->number >= number)
        n = n->parent;
    while (n->number < number && n->preferred)
        n = n->preferred;
    /* The start of a game that was set up is its position, not the empty board before it. */
    while (number == 0 && n->preferred && !node_has_move(n->preferred))
        n = n->preferred;
    return n->number == number ? play_go_to_node(p, n) : REFUSED_NO_SUCH_MOVE;
}

refusal play_go_to_end(play *p)
{
    return play_go_to_node(p, game_tip(p->game));
}

refusal play_switch_variation(play *p, int way)
{
    const node *n = game_current(p->game);
    while (n->parent && !node_forks(n->parent))
        n = n->parent;
    if (!n->parent)
        return REFUSED_NO_VARIATION;
    const node *other = n->parent->first_child;
    if (way > 0 && n->next_sibling)
        other = n->next_sibling;
    while (way < 0 && other->next_sibling && other->next_sibling != n)
        other = other->next_sibling;
    return play_go_to_node(p, other);
}

refusal play_set_comment(play *p, const char *text)
{
    const char *old = node_comment(game_current(play_game(p)));
    if (strcmp(old ? old : "", text) == 0)
        return PLAY_DONE;
    if (p->browsing && !p->position)
        return study_comment(p, text);
    if (node_set_comment(game_current(play_game(p)), text) != GMK_OK)
        return REFUSED_MEMORY;
    p->revision++;
    if (p->position)
        play_save_position(p);
    else
        play_save(p);
    return PLAY_DONE;
}

refusal play_add_variation(play *p, gmk_point at)
{
    if (play_is_remote(p) && play_result(p) == GMK_OPEN)
        return REFUSED_REMOTE;
    if (gmk_game_result(p->game) != GMK_OPEN)
        return REFUSED_GAME_OVER;
    const gmk_color color = gmk_game_to_move(p->game);
    const refusal why = play_judge(p, at, color);
    if (why != PLAY_DONE)
        return why;
    if (p->browsing)
        return study_move(p, at);
    node *known = game_find_move(game_current(p->game), color, at);
    if (known)
        game_go_to(p->game, known);
    else if (game_add_move(p->game, color, at) != GMK_OK)
        return REFUSED_MEMORY;
    play_emit(p, &(play_event){.kind = EVENT_VARIATION, .color = color, .at = at});
    if (!known)
        play_save(p);
    return arrive(p);
}

refusal play_from_here(play *p)
{
    if (p->position)
        return REFUSED_IN_SETUP;
    if (play_is_remote(p) && play_result(p) == GMK_OPEN)
        return REFUSED_REMOTE;
    if (gmk_game_result(p->game) != GMK_OPEN)
        return REFUSED_GAME_OVER;
    play_stop_turn(p);
    const bool ended = play_result(p) != GMK_OPEN;
    if (ended || edit_history_has(&p->history, EDIT_DELETE))
        archive_close(&p->file, p->folder, p->game, &p->history);
    edit_history_free(&p->history);
    if (ended)
        state_set_clock(&p->state, p->state.clock_ms, p->state.increment_ms);
    p->state.uncounted |= ended || play_get_mode(p) != PLAY_LIVE;
    game_commit(p->game);
    p->state.ruling = RULING_NONE;
    state_rewind(&p->state, p->game);
    p->decisions_known = p->state.decisions.count;
    p->offer = OFFER_NONE;
    p->paused = p->browsing = false;
    play_settle(p);
    return PLAY_DONE;
}
