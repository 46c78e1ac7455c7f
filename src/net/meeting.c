/* What the ways of meeting have in common: handing over to a remote player, and seeing a call
 * through. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/text.h"
#include "net/meeting_inside.h"

meeting *meeting_new(const meeting_user *user)
{
    meeting *m = malloc(sizeof *m);
    if (m)
        *m = (meeting){.user = *user, .saved = SEAT_FILE_NONE};
    return m;
}

void meeting_free(meeting *m)
{
    if (!m)
        return;
    job_cancel(&m->lookup);
    if (m->call)
        remote_call_cancel(m->call);
    seat_file_close(&m->saved);
    buffer_free(&m->facts.line);
    buffer_free(&m->tables_tried);
    free(m);
}

const meeting_facts *meeting_get_facts(const meeting *m)
{
    return &m->facts;
}

meeting_status meeting_fail(meeting_status status, buffer *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(error, format, arguments);
    va_end(arguments);
    return status;
}

static meeting_status lack_memory(buffer *error)
{
    return meeting_fail(MEETING_FAILED, error, "%s", gmk_status_text(GMK_ERR_MEMORY));
}

bool meeting_may_evict(const meeting *m, const seat_file *saved, seat own)
{
    return saved->holder && saved->unfinished && getenv("SSH_CONNECTION") &&
           strcmp(saved->names[own], m->user.name) == 0;
}

bool meeting_new_game(meeting *m, const wire_terms *terms, const char *code)
{
    seat_file *saved = &m->saved;
    seat_file_clear(saved);
    state_copy_text(saved->code, sizeof saved->code, code);
    saved->log.terms = *terms;
    saved->log.terms.round = 1;
    saved->clocks[SEAT_A] = saved->clocks[SEAT_B] = terms->clock_ms;
    return secret_make(saved->log.terms.id, SECRET_TOKEN_LENGTH);
}

static remote_setup setup_of(meeting *m, const room *r)
{
    return (remote_setup){
        .play = m->user.play, .saved = &m->saved, .name = m->user.name, .room = r};
}

meeting_status meeting_serve(meeting *m, const room *r, int listener, const char *heading,
                             buffer *error)
{
    const remote_setup setup = setup_of(m, r);
    const char *line = buffer_text(&m->facts.line);
    buffer invitation = {0};
    buffer_printf(&invitation, "%s\n%s", heading, line);
    m->facts.resumed = m->saved.unfinished;
    const bool serves = remote_host(&setup, listener, buffer_text(&invitation), r ? "" : line);
    buffer_free(&invitation);
    return serves ? MEETING_SEATED : lack_memory(error);
}

meeting_status meeting_dial(meeting *m, const room *r, buffer *error)
{
    const remote_setup setup = setup_of(m, r);
    m->call = remote_call_start(&setup, m->addresses, m->address_count, m->role);
    return m->call ? MEETING_CALLING : lack_memory(error);
}

meeting_status meeting_begin(meeting *m, const meeting_request *request, buffer *error)
{
    m->facts.way = request->way;
    m->role = request->watch ? ROLE_WATCH : request->only_to_play ? ROLE_SIT : ROLE_PLAY;
    m->wanted = request->terms;
    if (request->code && !secret_is_word(request->code))
        return meeting_fail(MEETING_MISTYPED, error, _("--%s takes a word of %d to %d characters"),
                            request->way == MEET_ROOM ? "key" : "code", 1, SECRET_MAX);
    switch (request->way) {
    case MEET_HOST:
        return meeting_host(m, request, error);
    case MEET_JOIN:
        return meeting_join(m, request, error);
    case MEET_ROOM:
        return meeting_enter_room(m, request, error);
    default:
        return meeting_seek(m, error);
    }
}

int meeting_watch(meeting *m, struct pollfd fds[MEETING_MAX_FDS], int64_t *deadline)
{
    fds[0] = (struct pollfd){.fd = job_fd(&m->lookup), .events = POLLIN};
    return m->call ? remote_call_watch(m->call, fds, deadline) : 1;
}

static meeting_status step_lookup(meeting *m, buffer *error)
{
    if (!job_poll(&m->lookup))
        return MEETING_CALLING;
    if (m->address_count == 0)
        return meeting_fail(MEETING_FAILED, error, _("cannot find %s: %s"), m->host,
                            m->lookup_fault);
    return meeting_dial(m, NULL, error);
}

meeting_status meeting_step(meeting *m, buffer *error)
{
    if (!m->call)
        return step_lookup(m, error);
    buffer cause = {0};
    const call_outcome outcome = remote_call_step(m->call, &cause);
    if (outcome == CALL_GOES_ON)
        return MEETING_CALLING;
    m->call = NULL;
    meeting_status status = MEETING_SEATED;
    if (outcome == CALL_FAILED && m->facts.way == MEET_ANYONE)
        status = meeting_seek(m, error);
    else if (outcome == CALL_FAILED)
        status = meeting_fail(MEETING_FAILED, error,
                              m->facts.way == MEET_ROOM ? _("cannot enter room %s: %s")
                                                        : _("cannot join %s: %s"),
                              m->facts.place, buffer_text(&cause));
    buffer_free(&cause);
    return status;
}

meeting_status meeting_wait(meeting *m, buffer *error)
{
    meeting_status status = MEETING_CALLING;
    while (status == MEETING_CALLING) {
        struct pollfd fds[MEETING_MAX_FDS];
        int64_t deadline = clock_ms() + INT_MAX;
        const int count = meeting_watch(m, fds, &deadline);
        poll(fds, (nfds_t)count, (int)max_int64(0, deadline - clock_ms()));
        status = meeting_step(m, error);
    }
    return status;
}

/* Turns a seat file's name back into the way that it came from, and gives the user's seat. */
static seat read_seat_file_name(const char *name, unfinished_game *game)
{
    const char *rest = name + strcspn(name, "-"), *last = strrchr(name, '-');
    const int middle = last > rest ? (int)(last - rest) - 1 : 0;
    int64_t port;
    if (strncmp(name, SEAT_FILE_OF_HOST, strlen(SEAT_FILE_OF_HOST)) == 0 &&
        text_to_int(rest + 1, 0, UINT16_MAX, &port)) {
        game->way = MEET_HOST;
        game->port = (int)port;
        return HOST_SEAT;
    }
    if (middle == 0)
        return SEAT_NONE;
    if (strncmp(name, SEAT_FILE_OF_ROOM, strlen(SEAT_FILE_OF_ROOM)) == 0) {
        game->way = MEET_ROOM;
        snprintf(game->where, sizeof game->where, "%.*s", middle, rest + 1);
        return strcmp(last, "-host") == 0 ? HOST_SEAT : GUEST_SEAT;
    }
    game->way = MEET_JOIN;
    snprintf(game->where, sizeof game->where, strchr(name, ':') ? "[%.*s]:%s" : "%.*s:%s", middle,
             rest + 1, last + 1);
    return GUEST_SEAT;
}

static bool read_unfinished(const char *folder, const char *name, unfinished_game *game)
{
    *game = (unfinished_game){0};
    const seat own = read_seat_file_name(name, game);
    if (own == SEAT_NONE)
        return false;
    seat_file saved;
    room r;
    seat_file_peek(&saved, folder, name);
    /* A guest cannot bring a room back. */
    const bool reachable =
        game->way != MEET_ROOM || own == HOST_SEAT ||
        (room_find(&r, game->where, saved.code) && strcmp(r.about.id, saved.code) == 0);
    const bool found = saved.unfinished && reachable;
    memcpy(game->opponent, saved.names[seat_other(own)], sizeof game->opponent);
    game->terms = saved.log.terms;
    game->position = saved.position;
    game->moves = saved.moves;
    game->changed = saved.changed;
    seat_file_close(&saved);
    return found;
}

int meeting_list_unfinished(const char *folder, int days, unfinished_game *games, int most)
{
    buffer names = {0};
    int count = 0;
    seat_file_list(folder, days, &names);
    for (size_t at = 0; at < names.length && count < most; at += strlen(names.data + at) + 1)
        count += read_unfinished(folder, names.data + at, &games[count]);
    buffer_free(&names);
    return count;
}
