/* The one poll, and what the players answer to it. */
#include <limits.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "play/inside.h"
#include "play/replica.h"

enum { MESSAGES_PER_WAKE = 32 };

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
        if (message_answers_turn(d.kind) && (p->asked == SEAT_NONE || d.turn != p->requests))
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
    struct pollfd all[PLAY_MAX_CALLER_FDS + SEATS * PLAYER_MAX_FDS];
    count = min_int(count, PLAY_MAX_CALLER_FDS);
    if (p->save_due && p->events.count == 0)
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
    const seat running = play_is_remote(p) ? SEAT_NONE : play_running_clock(p);
    if (running != SEAT_NONE && now + play_clock_ms(p, running) < deadline)
        deadline = now + play_clock_ms(p, running);
    if (p->events.count > 0 || p->more_messages || deadline < now)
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
