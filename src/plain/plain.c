/* Plain mode's loop: when a line is read, and when it has to wait. */
#include "plain/plain.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/line_check.h"
#include "app/typing_ahead.h"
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
    typist typist;
    bool was_remote;
    int64_t last_news;
} dialogue;

static atomic_int caught; /* a signal, or 0 */
static int wake[2] = {-1, -1};

static void on_signal(int number)
{
    const int cause = errno;
    atomic_store(&caught, number);
    (void)!write(wake[1], "", 1);
    errno = cause;
}

/* A signal ends the dialogue in good order, at its next wait. */
static void catch_signals(void)
{
    if (wake[0] < 0 && !portable_pipe(wake, FD_NONBLOCKING))
        return;
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

/* Ctrl-C first cuts short whatever is being worked out. */
static bool is_interrupted(app *a)
{
    char byte;
    const int number = atomic_exchange(&caught, 0);
    while (number && read(wake[0], &byte, 1) > 0)
        continue;
    return number && !(number == SIGINT && app_hurry(a));
}

static void report(dialogue *d)
{
    app *a = d->talk.app;
    app_update(a);
    page_reader_follow(&d->talk.reader, a);
    if (d->talk.has_spoken)
        d->last_news = clock_ms();
    d->talk.has_spoken = false;
    if (a->bell && isatty(STDOUT_FILENO))
        putchar('\a');
    a->bell = false;
    fflush(stdout);
}

static bool must_wait(const dialogue *d, const char *line)
{
    return ahead_must_wait(d->talk.app, plain_parse(line, NULL), d->typist);
}

static void drop_held(dialogue *d)
{
    buffer_clear(&d->held);
    d->held_start = 0;
}

/* Obeys one line, if one is ready; false if there is nothing to do but wait. */
static bool take_line(dialogue *d)
{
    const bool is_remote = ahead_is_for_remote_game(d->talk.app);
    if (d->was_remote && !is_remote && d->typist == TYPED_BY_PERSON)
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
    if (must_wait(d, line) ||
        (d->held.length > 0 &&
         !ahead_may_overtake(d->talk.app, plain_parse(line, NULL), d->typist))) {
        buffer_add(&d->held, line, strlen(line) + 1);
        if (d->typist == TYPED_BY_PERSON && is_remote && !app_is_busy(d->talk.app))
            plain_say("%s", _("That move will be played on your turn."));
    } else if (d->typist == TYPED_BY_SCRIPT && plain_parse(line, NULL) == ACTION_QUIT) {
        d->talk.app->done = true; /* it could not answer a question */
    } else {
        plain_obey(&d->talk, line);
    }
    return true;
}

/* Once the input has ended: how much longer to stay, or -1 for as long as it takes. */
static int time_to_stay(const dialogue *d)
{
    const app *a = d->talk.app;
    if (d->held.length > 0 || app_is_busy(a) || ahead_awaits_computer(a))
        return -1;
    const int64_t left = d->last_news + LINGER_MS - clock_ms();
    return d->typist == TYPED_BY_SCRIPT && ahead_awaits_remote_player(a) && left > 0 ? (int)left
                                                                                     : 0;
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
        if (is_interrupted(a))
            return;
        report(d);
        if (a->done || ferror(stdout))
            return;
        if (take_line(d)) {
            report(d);
            line_check_wait(&d->line, NULL, 0, 0);
            continue;
        }
        const int timeout = d->input_ended ? time_to_stay(d) : -1;
        if (timeout == 0)
            return;
        const bool reads = !d->input_ended && d->held.length <= MAX_HELD_BYTES;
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

void plain_run(app *a)
{
    dialogue d = {.talk.app = a,
                  .line = {a, ask_position, &d, .asks_seldom = true},
                  .typist = isatty(STDIN_FILENO) ? TYPED_BY_PERSON : TYPED_BY_SCRIPT};
    d.talk.has_person = d.typist == TYPED_BY_PERSON;
    catch_signals();
    plain_say("%s", _("Five in a row. Type a point such as h8, or help."));
    app_attach(a, &d.talk);
    converse(&d);
    if (!a->done)
        line_check_hang_up(&d.line);
    app_attach(a, NULL);
    typing_finish(&d.input);
    page_reader_free(&d.talk.reader);
    buffer_free(&d.held);
    buffer_free(&d.talk.subject);
    buffer_free(&d.talk.on_no);
}
