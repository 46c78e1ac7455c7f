/* Whose turn it is: requests and clocks. */
#include "base/clock.h"
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

void play_show_tip(play *p)
{
    if (game_current(p->game) != game_tip(p->game))
        game_go_to(p->game, game_tip(p->game));
    p->revision++;
}

int64_t play_stop_turn(play *p)
{
    const seat s = p->asked;
    if (s == SEAT_NONE)
        return 0;
    p->state.seats[s].left_ms = play_clock_ms(p, s);
    const int64_t spent = clock_ms() - p->asked_at;
    p->asked = SEAT_NONE;
    if (p->players[s]->ops->cancel)
        p->players[s]->ops->cancel(p->players[s]);
    return spent;
}

static bool game_waits(const play *p)
{
    return p->paused || p->quiet || p->away[SEAT_A] || p->away[SEAT_B] ||
           (play_get_mode(p) != PLAY_LIVE && !play_is_remote(p));
}

void play_begin_turn(play *p)
{
    const task next = play_task(p);
    if (p->asked != SEAT_NONE || next.seat == SEAT_NONE || p->failed[next.seat] || game_waits(p))
        return;
    play_show_tip(p);
    p->asked = next.seat;
    p->asked_at = clock_ms();
    turn_request request = {++p->requests, next, p->game, &p->state, NULL, p->pace_ms};
    bool allowed[BOARD_MAX_POINTS];
    if (task_is_limited(next)) {
        const board *b = game_board(p->game);
        for (int i = 0; i < b->size * b->size; i++)
            allowed[i] = task_allows(next, b, board_point(b, i));
        request.allowed = allowed;
    }
    player *who = p->players[next.seat];
    if (who->ops->begin_turn)
        who->ops->begin_turn(who, &request);
}

void play_set_clock(play *p, seat s, int64_t left_ms)
{
    p->state.seats[s].left_ms =
        left_ms + (play_running_clock(p) == s ? clock_ms() - p->asked_at : 0);
}

void play_set_quiet(play *p, bool quiet)
{
    if (quiet == p->quiet)
        return;
    play_stop_turn(p);
    p->quiet = quiet;
    if (quiet)
        return;
    play_emit(p, &(play_event){.kind = EVENT_REPLACED});
    if (p->file.path || game_tip(p->game)->number > 0)
        play_save(p);
    play_begin_turn(p);
}

void play_settle(play *p)
{
    p->revision++;
    play_save(p);
    play_begin_turn(p);
}

void play_set_pace(play *p, int pace_ms)
{
    p->pace_ms = pace_ms;
}

void play_browse(play *p)
{
    play_stop_turn(p);
    p->browsing = true;
    p->state.uncounted = true;
}
