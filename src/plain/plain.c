/* Plain mode's loop: when a line is read, and when it has to wait. */
#include "plain/plain.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend.h"
#include "app/learn/line_check.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/portable.h"
#include "plain/inside.h"
#include "plain/typing.h"

enum {
    MAX_HELD_BYTES = 1 << 20,
    /* A script whose last line was a move stays this long for a remote reply, which may end the
     * game. */
    LINGER_MS = 1500
};

typedef struct {
    plain talk;
    typing input;
    line_check line;
    bool input_ended;
    buffer held; /* lines typed ahead of the opponent, each ended by NUL */
    size_t held_start;
    bool was_remote, prompt_due;
    int64_t last_news;
} dialogue;

static atomic_bool interrupted;
static int wake[2] = {-1, -1};

static void on_signal(UNUSED int number)
{
    const int cause = errno;
    atomic_store(&interrupted, true);
    (void)!write(wake[1], "", 1);
    errno = cause;
}

void plain_catch_signals(bool caught)
{
    if (wake[0] < 0 && !portable_pipe(wake, FD_NONBLOCKING))
        return;
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &(struct sigaction){.sa_handler = caught ? on_signal : SIG_DFL},
                      NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

static void announce(dialogue *d, const play_event *event)
{
    const app *a = d->talk.app;
    buffer text = {0};
    if (event->kind == EVENT_AWAY && *play_away_text(a->play))
        buffer_add_text(&text, play_away_text(a->play));
    else
        status_event(&text, a, event);
    if (event->kind == EVENT_WARNING || event->kind == EVENT_FAILED) {
        fflush(stdout);
        fprintf(stderr, "gomoku: %s\n", buffer_text(&text));
        buffer_clear(&text);
    }
    plain_print("", &text);
    switch (event->kind) {
    case EVENT_STARTED:
    case EVENT_REPLACED:
        plain_restate(&d->talk.front, RESTATE_GAME);
        break;
    case EVENT_MOVED:
        status_short_line(&text, event->line);
        plain_print("", &text);
        break;
    case EVENT_ENDED:
        if (game_tip(play_game(a->play))->number > 0 && !a->mode)
            plain_say("%s", _("Type review to go through the game, or rematch to play again."));
        break;
    default:
        break;
    }
    d->prompt_due |= event->kind != EVENT_CHAT && event->kind != EVENT_NOTICE &&
                     event->kind != EVENT_OFFERED && event->kind != EVENT_WARNING;
}

static void prompt(const dialogue *d)
{
    const play *p = d->talk.app->play;
    buffer text = {0};
    status_line(&text, d->talk.app);
    if (play_running_clock(p) != SEAT_NONE) {
        const play_state state = play_get_state(p);
        buffer clocks[2] = {{0}, {0}};
        for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
            wording_clock(&clocks[color], state.seats[state_seat_of(&state, color)].left_ms);
        wording_add(&text, _("Clocks: Black %s, White %s."), buffer_text(&clocks[GMK_BLACK]),
                    buffer_text(&clocks[GMK_WHITE]));
        buffer_free(&clocks[GMK_BLACK]);
        buffer_free(&clocks[GMK_WHITE]);
    }
    plain_print("", &text);
}

static void report(dialogue *d)
{
    app *a = d->talk.app;
    for (play_event event; app_next_event(a, &event); d->last_news = clock_ms())
        announce(d, &event);
    const bool waits =
        play_awaits_keyboard(a->play) || play_has_failed(a->play, play_task(a->play).seat);
    if (d->prompt_due && waits) {
        prompt(d);
        a->bell |= play_is_remote(a->play);
        d->prompt_due = false;
    }
    if (a->bell && isatty(STDOUT_FILENO))
        putchar('\a');
    a->bell = false;
    fflush(stdout);
}

static bool is_turn_action(action_id id)
{
    return id == ACTION_PLACE || id == ACTION_PASS || id == ACTION_TAKE_BLACK ||
           id == ACTION_TAKE_WHITE || id == ACTION_ADD_TWO || id == ACTION_DECLARE ||
           id == ACTION_OFFER || id == ACTION_KEEP;
}

static bool asks_of_opponent(const play *p)
{
    seat from;
    return play_offer_open(p, &from) != OFFER_NONE && from == play_own_seat(p);
}

static bool computer_thinks(const app *a)
{
    return play_is_thinking(a->play) && !play_has_kind(a->play, PLAYER_EXERCISE);
}

/* While the computer thinks, all waits but the word that hurries it, unless a person only watches.
 * Against a remote player, a move waits its turn. A script's other messages wait for the opponent
 * to be there, and its moves for the answer to an undo or rematch that it has asked for. */
static bool must_wait(const dialogue *d, const char *line)
{
    const play *p = d->talk.app->play;
    const seat own = play_own_seat(p);
    const action_id id = plain_parse(line, NULL);
    if (computer_thinks(d->talk.app) && (own != SEAT_NONE || d->talk.app->scripted))
        return id != ACTION_NOW;
    if (!play_is_remote(p) || own == SEAT_NONE)
        return false;
    const bool goes_on = play_result(p) == GMK_OPEN, script = d->talk.app->scripted;
    if (!is_turn_action(id))
        return script && goes_on && play_is_away(p, seat_other(own)) &&
               (id == ACTION_UNDO || id == ACTION_DRAW || id == ACTION_CHAT);
    if (script && asks_of_opponent(p) && play_offer_open(p, NULL) != OFFER_DRAW)
        return true;
    return goes_on && !play_awaits_keyboard(p);
}

/* A person's other words do not queue behind a move; a script's do, but for an answer that the
 * opponent is waiting for. */
static bool may_overtake(const dialogue *d, const char *line)
{
    const action_id id = plain_parse(line, NULL);
    if (!d->talk.app->scripted)
        return !is_turn_action(id);
    return (id == ACTION_ACCEPT || id == ACTION_DECLINE) &&
           play_offer_open(d->talk.app->play, NULL) != OFFER_NONE;
}

static void drop_held(dialogue *d)
{
    buffer_clear(&d->held);
    d->held_start = 0;
}

/* Obeys one line, if one is ready; false if there is nothing to do but wait. */
static bool take_line(dialogue *d)
{
    const bool is_remote = play_is_remote(d->talk.app->play);
    if (d->was_remote && !is_remote && !d->talk.app->scripted)
        drop_held(d); /* they were meant for the game that has been left */
    d->was_remote = is_remote;
    if (d->held.length > 0 && !must_wait(d, d->held.data + d->held_start)) {
        const char *line = d->held.data + d->held_start;
        d->held_start += strlen(line) + 1;
        const bool quits = plain_parse(line, NULL) == ACTION_QUIT;
        if (quits)
            d->input_ended = true;
        else
            plain_obey(&d->talk, line);
        if (quits || d->held_start == d->held.length)
            drop_held(d);
        return true;
    }
    if (d->input_ended || d->held.length > MAX_HELD_BYTES)
        return false;
    char *line;
    const lines_status status = lines_next(&d->input.lines, &line);
    d->input_ended = status == LINES_END;
    if (status == LINES_TOO_LONG)
        plain_say("%s", _("That line is too long, and was left out."));
    if (status != LINES_LINE)
        return status != LINES_WAIT;
    if (must_wait(d, line) || (d->held.length > 0 && !may_overtake(d, line))) {
        buffer_add(&d->held, line, strlen(line) + 1);
        if (!d->talk.app->scripted && is_remote)
            plain_say("%s", _("That move will be played on your turn."));
    } else {
        plain_obey(&d->talk, line);
    }
    return true;
}

/* Once the input has ended: how much longer to stay, or -1 for as long as it takes. */
static int time_to_stay(const dialogue *d, bool is_busy)
{
    const play *p = d->talk.app->play;
    if (d->held.length > 0 || is_busy)
        return -1;
    const bool expects =
        play_is_remote(p) && d->talk.app->scripted &&
        (asks_of_opponent(p) || (play_result(p) == GMK_OPEN && !play_awaits_keyboard(p)));
    const int64_t left = d->last_news + LINGER_MS - clock_ms();
    return expects && left > 0 ? (int)left : 0;
}

static bool ask_position(void *context)
{
    dialogue *d = context;
    return !d->input_ended && d->held.length <= MAX_HELD_BYTES && typing_ask_position(&d->input);
}

static void read_input(dialogue *d)
{
    const bool answered = typing_fill(&d->input);
    if (!d->input.lines.ended)
        line_check_hear(&d->line, answered ? HEARD_POSITION : HEARD_INPUT);
}

static void converse(dialogue *d)
{
    app *a = d->talk.app;
    for (;;) {
        const bool is_over = friend_ends_program(a), is_calling = friend_is_calling(a);
        const bool is_busy = app_is_busy(a) || is_calling;
        report(d);
        if (a->done || atomic_load(&interrupted) || is_over || ferror(stdout))
            return;
        const bool listens = !is_busy || (computer_thinks(a) && !is_calling);
        if (listens && take_line(d)) {
            report(d);
            line_check_wait(&d->line, NULL, 0, 0);
            continue;
        }
        const int timeout = d->input_ended ? time_to_stay(d, is_busy) : -1;
        if (timeout == 0)
            return;
        const bool reads = listens && !d->input_ended && d->held.length <= MAX_HELD_BYTES;
        struct pollfd fds[] = {{reads ? STDIN_FILENO : -1, POLLIN, 0},
                               {wake[0], POLLIN, 0},
                               {d->held.length > 0 ? STDOUT_FILENO : -1, 0, 0}};
        line_check_wait(&d->line, fds, COUNT_OF(fds), timeout);
        if (fds[2].revents & (POLLERR | POLLHUP)) /* whoever typed ahead has gone */
            return;
        if (fds[0].revents)
            read_input(d);
    }
}

int plain_run(app *a)
{
    dialogue d = {.line = {.app = a, .ask = ask_position, .context = &d}};
    plain_attach(&d.talk, a);
    a->scripted = !isatty(STDIN_FILENO);
    a->plain = true;
    plain_catch_signals(true);
    plain_say("%s", _("Five in a row. Type a point such as h8, or help."));
    if (app_can_resume(a))
        plain_say("%s", _("Type resume to go on with your unfinished game."));
    converse(&d);
    if (!a->done)
        line_check_hang_up(&d.line);
    typing_finish(&d.input);
    friend_finish(a);
    buffer_free(&d.held);
    buffer_free(&d.talk.subject);
    a->front = NULL;
    return play_has_failed(a->play, SEAT_A) || play_has_failed(a->play, SEAT_B);
}
