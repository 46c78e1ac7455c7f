#include "app/line_check.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "play/replica.h"

enum { ASK_AFTER_MS = 1000, ASK_AGAIN_MS = 10000, LONG_SILENCE_MS = 10000, MOST_REFUND_MS = 20000 };

static bool is_over_ssh(const app *a)
{
    return play_is_remote(a->game->play) && play_own_seat(a->game->play) != SEAT_NONE &&
           getenv("SSH_CONNECTION");
}

static bool is_worth_asking(const line_check *line)
{
    const play *p = line->app->game->play;
    return play_running_clock(p) != SEAT_NONE ||
           (!line->asks_seldom && play_result(p) == GMK_OPEN && !play_is_away(p, SEAT_A) &&
            !play_is_away(p, SEAT_B));
}

/* May shorten `*timeout_ms`. False while the players must not be served. */
static bool tend(line_check *line, int *timeout_ms)
{
    const app *a = line->app;
    if (!is_over_ssh(a)) {
        line->turn_began_at = 0;
        return true;
    }
    const int64_t now = clock_ms();
    if (play_running_clock(a->game->play) != play_own_seat(a->game->play))
        line->turn_began_at = 0;
    else if (!line->turn_began_at)
        line->turn_began_at = now;
    if (line->asked_at ? !line->answers : !is_worth_asking(line))
        return true;
    /* An answer can be lost, as when the program is suspended. */
    int64_t due = line->asked_at ? line->asked_at + ASK_AGAIN_MS : line->heard_at + ASK_AFTER_MS;
    if (now >= due) {
        line->answers &= line->ask(line->context);
        line->silent_since = line->asked_at ? line->silent_since : now;
        line->asked_at = now;
        due = now + ASK_AGAIN_MS;
    }
    if (*timeout_ms < 0 || due - now < *timeout_ms)
        *timeout_ms = (int)(due - now);
    return !line->asked_at || !line->answers;
}

void line_check_wait(line_check *line, struct pollfd *fds, int count, int timeout_ms)
{
    if (tend(line, &timeout_ms))
        app_wait(line->app, fds, count, timeout_ms);
    else
        poll(fds, (nfds_t)count, timeout_ms);
}

void line_check_hear(line_check *line, line_news news)
{
    const bool held = line->asked_at && line->answers;
    line->answers |= line->asked_at && news == HEARD_POSITION;
    line->heard_at = clock_ms();
    const int64_t silence_ms = line->heard_at - line->silent_since;
    if (line->answers)
        line->asked_at = 0;
    /* The clocks are settled before a move that was typed meanwhile is timed by them. */
    if (held)
        app_wait(line->app, NULL, 0, 0);
    if (held && silence_ms >= LONG_SILENCE_MS && play_is_remote(line->app->game->play))
        app_say(line->app, SAY_NEWS, _("Your connection was silent for %d seconds."),
                (int)(silence_ms / 1000));
}

void line_check_hang_up(line_check *line)
{
    const app *a = line->app;
    const seat own = play_own_seat(a->game->play);
    if (line->answers || !line->turn_began_at || !is_over_ssh(a) ||
        play_running_clock(a->game->play) != own)
        return;
    const int64_t silent =
        clock_ms() - (line->heard_at > line->turn_began_at ? line->heard_at : line->turn_began_at);
    play_set_clock(a->game->play, own,
                   play_clock_ms(a->game->play, own) +
                       (silent < MOST_REFUND_MS ? silent : MOST_REFUND_MS));
}
