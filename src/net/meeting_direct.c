/* Hosting and joining a game over TCP. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "net/meeting_inside.h"
#include "net/tls.h"

enum { MAX_JOIN_LINES = 2 };

static bool has_tls(buffer *error)
{
    if (!tls_is_available())
        buffer_add_text(error, _("this gomoku was built without OpenSSL, which direct games need; "
                                 "run \"make deps\" and build it again, or meet in a room"));
    return tls_is_available();
}

static int listen_on(const char *address, int port, const char **why)
{
    socket_address found[SOCKET_MAX_ADDRESSES];
    const int count = address ? socket_resolve(address, port, found, why) : 0;
    int listener = address ? -1 : socket_listen_everywhere(port);
    for (int i = 0; i < count && listener < 0 && (i == 0 || errno != EADDRINUSE); i++)
        listener = socket_listen(&found[i]);
    if (listener < 0 && (count || !address))
        *why = strerror(errno);
    return listener;
}

static void add_shell_word(buffer *out, const char *word)
{
    const bool bare =
        !word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.")];
    buffer_add_text(out, bare ? "" : "'");
    for (; *word; word++) {
        if (*word == '\'')
            buffer_add_text(out, "'\\'");
        buffer_add_char(out, *word);
    }
    buffer_add_text(out, bare ? "" : "'");
}

static meeting_status serve(meeting *m, int listener, buffer *error)
{
    char names[MAX_JOIN_LINES][SOCKET_HOST_TEXT];
    const int count = socket_names(listener, names, MAX_JOIN_LINES);
    for (int i = 0; i < count; i++) {
        buffer_printf(&m->facts.line, "%sgomoku join %s --code ", i ? "\n" : "", names[i]);
        add_shell_word(&m->facts.line, m->saved.code);
    }
    m->saved.port = socket_port(listener);
    return meeting_serve(m, NULL, listener, _("Waiting for your friend, who types:"), error);
}

static bool start_new_game(meeting *m, const meeting_request *request)
{
    char made[SECRET_CODE_LENGTH + 1];
    return (request->code || secret_make(made, SECRET_CODE_LENGTH)) &&
           meeting_new_game(m, &request->terms, request->code ? request->code : made);
}

/* Leaves EADDRINUSE in errno where another port would do. */
static meeting_status host_on(meeting *m, const meeting_request *request, int port, buffer *error)
{
    const char *usual = getenv("GOMOKU_LISTEN");
    const char *address = request->listen ? request->listen : usual && *usual ? usual : NULL;
    const char *why = "";
    char name[32];
    snprintf(name, sizeof name, SEAT_FILE_OF_HOST "%d", port);
    seat_file *saved = &m->saved;
    seat_file_open(saved, m->user.folder, name);
    if (port && meeting_may_evict(m, saved, HOST_SEAT))
        seat_file_take_over(saved);
    const bool returning = saved->unfinished && !saved->holder && !request->afresh &&
                           (!request->code || secret_equal(request->code, saved->code));
    if (returning)
        port = saved->port;
    const int listener = listen_on(address, port, &why);
    if (listener >= 0 && (returning || start_new_game(m, request)))
        return serve(m, listener, error);
    const int cause = errno;
    if (listener >= 0) {
        why = strerror(cause);
        close(listener);
    }
    seat_file_close(saved);
    if (address)
        buffer_printf(error, _("cannot listen on %s, port %d: %s"), address, port, why);
    else
        buffer_printf(error, _("cannot listen on port %d: %s"), port, why);
    errno = returning ? 0 : cause; /* a game that goes on needs the port that its guest knows */
    return MEETING_FAILED;
}

meeting_status meeting_host(meeting *m, const meeting_request *request, buffer *error)
{
    if (!has_tls(error))
        return MEETING_FAILED;
    if (request->port != MEETING_USUAL_PORT)
        return host_on(m, request, request->port, error);
    const meeting_status status = host_on(m, request, SOCKET_DEFAULT_PORT, error);
    if (status != MEETING_FAILED || errno != EADDRINUSE)
        return status;
    buffer_clear(error);
    return host_on(m, request, 0, error);
}

static void look_up(void *context)
{
    meeting *m = context;
    m->address_count = socket_resolve(m->host, m->port, m->addresses, &m->lookup_fault);
}

meeting_status meeting_join(meeting *m, const meeting_request *request, buffer *error)
{
    if (!has_tls(error))
        return MEETING_FAILED;
    m->port = SOCKET_DEFAULT_PORT;
    if (!socket_split(request->where, m->host, &m->port))
        return meeting_fail(MEETING_MISTYPED, error,
                            _("\"%s\" is not HOST, HOST:PORT or [ADDRESS]:PORT"), request->where);
    char name[MEETING_PLACE_SIZE];
    snprintf(name, sizeof name, SEAT_FILE_OF_JOIN "%s-%d", m->host, m->port);
    state_copy_text(m->facts.place, sizeof m->facts.place, request->where);
    seat_file *saved = &m->saved;
    seat_file_open(saved, request->watch ? NULL : m->user.folder, name);
    if (meeting_may_evict(m, saved, GUEST_SEAT))
        seat_file_take_over(saved);
    if (saved->holder)
        seat_file_clear(saved);
    if (request->code)
        state_copy_text(saved->code, sizeof saved->code, request->code);
    if (!*saved->code)
        return meeting_fail(MEETING_MISTYPED, error, "%s",
                            _("give the code that the host shows, with --code"));
    if (job_start(&m->lookup, look_up, m) != GMK_OK)
        return meeting_fail(MEETING_FAILED, error, _("cannot join %s: %s"), m->facts.place,
                            strerror(errno));
    return MEETING_CALLING;
}
