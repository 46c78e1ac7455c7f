/* What may be read of a game. */
#include "base/clock.h"
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

const gmk_game *play_game(const play *p)
{
    return p->position ? p->position : p->game;
}

gmk_game *play_lend_game(play *p)
{
    return p->game;
}

play_state play_get_state(const play *p)
{
    play_state state = p->state;
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        state.seats[s].left_ms = play_clock_ms(p, s);
    return state;
}

play_mode play_get_mode(const play *p)
{
    if (p->position)
        return PLAY_SETUP;
    if (game_current(p->game) != game_tip(p->game))
        return PLAY_VIEWING;
    if (play_result(p) != GMK_OPEN)
        return PLAY_OVER;
    return p->browsing ? PLAY_VIEWING : PLAY_LIVE;
}

task play_task(const play *p)
{
    return state_task(&p->state, game_tip(p->game));
}

gmk_result play_result(const play *p)
{
    return state_result(&p->state, game_tip(p->game));
}

seat play_running_clock(const play *p)
{
    return p->state.clock_ms ? p->asked : SEAT_NONE;
}

int64_t play_clock_ms(const play *p, seat s)
{
    const int64_t running = play_running_clock(p) == s ? clock_ms() - p->asked_at : 0;
    const int64_t left = p->state.seats[s].left_ms - running;
    return left > 0 ? left : 0;
}

bool play_has_kind(const play *p, player_kind kind)
{
    return p->players[SEAT_A]->kind == kind || p->players[SEAT_B]->kind == kind;
}

bool play_is_remote(const play *p)
{
    return play_has_kind(p, PLAYER_REMOTE);
}

player *play_remote_player(const play *p)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (p->players[s]->kind == PLAYER_REMOTE)
            return p->players[s];
    }
    return NULL;
}

bool play_is_paused(const play *p)
{
    return p->paused;
}

bool play_is_browsing(const play *p)
{
    return p->browsing;
}

bool play_is_away(const play *p, seat s)
{
    return s != SEAT_NONE && p->away[s];
}

bool play_has_failed(const play *p, seat s)
{
    return s != SEAT_NONE && p->failed[s];
}

bool play_allows_help(const play *p)
{
    const bool is_yet_to_begin =
        game_tip(p->game)->number == 0 && (p->away[SEAT_A] || p->away[SEAT_B]);
    return !play_is_remote(p) || play_result(p) != GMK_OPEN || is_yet_to_begin;
}

bool play_awaits_keyboard(const play *p)
{
    return p->asked != SEAT_NONE && p->players[p->asked]->kind == PLAYER_KEYBOARD;
}

bool play_is_thinking(const play *p)
{
    return p->asked != SEAT_NONE && !play_awaits_keyboard(p) &&
           p->players[p->asked]->kind != PLAYER_REMOTE;
}

const char *play_file(const play *p)
{
    return p->file.path;
}

const char *play_position_file(const play *p)
{
    return p->position_file.path;
}

bool play_is_unsaved(const play *p)
{
    return p->save_failed || p->position_save_failed || p->stranded.count > 0;
}

uint64_t play_revision(const play *p)
{
    return p->revision;
}

seat play_own_seat(const play *p)
{
    const bool a = p->players[SEAT_A]->kind == PLAYER_KEYBOARD;
    const bool b = p->players[SEAT_B]->kind == PLAYER_KEYBOARD;
    if (a != b)
        return a ? SEAT_A : SEAT_B;
    if (!a)
        return SEAT_NONE;
    const task next = play_task(p);
    return next.seat != SEAT_NONE ? next.seat : state_seat_of(&p->state, next.color);
}

offer_kind play_offer_open(const play *p, seat *from)
{
    if (from)
        *from = p->offer != OFFER_NONE ? p->offer_from : SEAT_NONE;
    return p->offer;
}

const char *play_away_text(const play *p)
{
    return buffer_text(&p->away_text);
}

const char *play_abort_text(const play *p)
{
    return p->abort_text.data;
}
