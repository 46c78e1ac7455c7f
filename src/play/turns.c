/* Whose turn it is: requests, clocks, and the one poll. */
#include <limits.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "play/inside.h"
#include "play/replica.h"

enum { MAX_CALLER_FDS = 16, MESSAGES_PER_WAKE = 32 };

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
    turn_request request = {++p->requests, next, p->game, &p->state, NULL};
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

static seat clock_to_watch(const play *p)
{
    return play_is_remote(p) ? SEAT_NONE : play_running_clock(p);
}

void play_check_clock(play *p)
{
    const seat s = clock_to_watch(p);
    if (s != SEAT_NONE && play_clock_ms(p, s) == 0)
        play_submit(p, &(player_message){.kind = MESSAGE_TIMEOUT, .seat = s});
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

static void turn_down(play *p, player *who, const player_message *tried, refusal why)
{
    buffer text = {0};
    if (tried->kind != MESSAGE_MOVE)
        buffer_add_text(&text, _("Your opponent did something that the rules do not allow now."));
    else if (why == REFUSED_OFF_BOARD)
        buffer_add_text(&text, _("Your opponent played off the board."));
    else if (why == REFUSED_OCCUPIED)
        buffer_printf(&text, _("Your opponent played %s, which is taken."), POINT_NAME(tried->at));
    else
        buffer_printf(&text, _("Your opponent played %s, which the rules do not allow."),
                      POINT_NAME(tried->at));
    if (who->ops->refused)
        who->ops->refused(who, tried, buffer_text(&text));
    else
        play_submit(p, &(player_message){
                           .kind = MESSAGE_FAIL, .seat = tried->seat, .text = buffer_text(&text)});
    buffer_free(&text);
}

static void take_messages(play *p, seat s)
{
    player *who = p->players[s];
    for (int taken = 0; taken < MESSAGES_PER_WAKE; taken++) {
        player_message d = {.seat = s, .left_ms = NODE_NO_TIME};
        if (!who->ops->take || !who->ops->take(who, &d))
            return;
        play_check_clock(p);
        const bool answers = d.kind == MESSAGE_MOVE || d.kind == MESSAGE_CHOOSE;
        if (answers && (p->asked == SEAT_NONE || d.turn != p->requests))
            continue;
        const refusal why = play_submit(p, &d);
        if (why != PLAY_DONE)
            turn_down(p, who, &d, why);
    }
    p->more_messages = true;
}

static seat last_distinct_seat(const play *p)
{
    return p->players[SEAT_A] == p->players[SEAT_B] ? SEAT_A : SEAT_B;
}

int play_wait(play *p, struct pollfd *fds, int count, int timeout_ms)
{
    struct pollfd all[MAX_CALLER_FDS + SEATS * PLAYER_MAX_FDS];
    count = min_int(count, MAX_CALLER_FDS);
    if (p->save_due && p->events.length == 0)
        play_save(p);
    int total = 0;
    for (; total < count; total++)
        all[total] = (struct pollfd){fds[total].fd, fds[total].events, 0};

    int64_t deadline = timeout_ms < 0 ? INT64_MAX : clock_ms() + timeout_ms;
    for (seat s = SEAT_A; s <= last_distinct_seat(p); s++) {
        if (p->players[s]->ops->watch)
            total += p->players[s]->ops->watch(p->players[s], all + total, &deadline);
    }
    const int64_t now = clock_ms();
    const seat running = clock_to_watch(p);
    if (running != SEAT_NONE && now + play_clock_ms(p, running) < deadline)
        deadline = now + play_clock_ms(p, running);
    if (p->events.length > 0 || p->more_messages || deadline < now)
        deadline = now;
    const int wait_ms = deadline == INT64_MAX      ? -1
                        : deadline - now > INT_MAX ? INT_MAX
                                                   : (int)(deadline - now);
    const bool woken = poll(all, (nfds_t)total, wait_ms) > 0;

    p->more_messages = false;
    for (seat s = SEAT_A; s <= last_distinct_seat(p); s++)
        take_messages(p, s);
    play_check_clock(p);

    int ready = 0;
    for (int i = 0; i < count; i++) {
        fds[i].revents = woken ? all[i].revents : 0;
        ready += fds[i].revents != 0;
    }
    return ready;
}
