/* Hosting and joining a game over TCP. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/friend/friend_inside.h"
#include "base/i18n.h"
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

static friend_status serve(app *a, ticket *t, int listener, buffer *error)
{
    char names[MAX_JOIN_LINES][SOCKET_HOST_TEXT];
    const int count = socket_names(listener, names, MAX_JOIN_LINES);
    buffer *lines = &friend_get(a)->line, invitation = {0};
    buffer_clear(lines);
    for (int i = 0; i < count; i++) {
        buffer_printf(lines, "%sgomoku join %s --code ", i ? "\n" : "", names[i]);
        add_shell_word(lines, t->code);
    }
    buffer_printf(&invitation, "%s\n%s", _("Waiting for your friend, who types:"),
                  buffer_text(lines));
    t->port = socket_port(listener);
    const remote_setup setup = {a->game->play, t, .name = friend_own_name(a)};
    const friend_status status =
        friend_serve(a, &setup, listener, buffer_text(&invitation), buffer_text(lines), error);
    buffer_free(&invitation);
    return status;
}

static friend_status host_on(app *a, const friend_request *request, int port, buffer *error)
{
    const char *usual = getenv("GOMOKU_LISTEN");
    const char *address = request->listen ? request->listen : usual && *usual ? usual : NULL;
    const char *code = request->code, *why = "";
    char name[32], fresh[SECRET_CODE_LENGTH + 1];
    snprintf(name, sizeof name, TICKET_OF_HOST "%d", port);
    ticket t;
    ticket_open(&t, a->folder, name);
    if (port && friend_may_evict(&t, HOST_SEAT, friend_own_name(a)))
        ticket_take_over(&t);
    const bool returning =
        t.unfinished && !t.holder && !request->afresh && (!code || secret_equal(code, t.code));
    if (returning)
        port = t.port;
    const int listener = listen_on(address, port, &why);
    if (listener >= 0 && (returning || ((code || secret_make(fresh, SECRET_CODE_LENGTH)) &&
                                        friend_new_game(&t, &request->terms, code ? code : fresh))))
        return serve(a, &t, listener, error);
    const int cause = errno;
    if (listener >= 0) {
        why = strerror(cause);
        close(listener);
    }
    ticket_close(&t);
    if (address)
        buffer_printf(error, _("cannot listen on %s, port %d: %s"), address, port, why);
    else
        buffer_printf(error, _("cannot listen on port %d: %s"), port, why);
    errno = returning ? 0 : cause; /* a game that goes on needs the port that its guest knows */
    return FRIEND_FAILED;
}

friend_status friend_host(app *a, const friend_request *request, buffer *error)
{
    if (friend_check_code(request->code, error) != FRIEND_DONE)
        return FRIEND_MISTYPED;
    if (!has_tls(error) || !friend_get(a))
        return FRIEND_FAILED;
    if (request->port != FRIEND_USUAL_PORT)
        return host_on(a, request, request->port, error);
    const friend_status status = host_on(a, request, SOCKET_DEFAULT_PORT, error);
    if (status == FRIEND_DONE || errno != EADDRINUSE)
        return status;
    buffer_clear(error);
    return host_on(a, request, 0, error);
}

friend_status friend_join(app *a, const friend_request *request, buffer *error)
{
    friend_state *f = friend_get(a);
    if (!f || !has_tls(error))
        return FRIEND_FAILED;
    f->port = SOCKET_DEFAULT_PORT;
    if (!socket_split(request->where, f->host, &f->port))
        return friend_fail(FRIEND_MISTYPED, error,
                           _("\"%s\" is not HOST, HOST:PORT or [ADDRESS]:PORT"), request->where);
    if (friend_check_code(request->code, error) != FRIEND_DONE)
        return FRIEND_MISTYPED;
    char name[SOCKET_HOST_TEXT + 16];
    snprintf(name, sizeof name, TICKET_OF_JOIN "%s-%d", f->host, f->port);
    snprintf(f->where, sizeof f->where, "%s", request->where);
    f->role = request->watch ? ROLE_WATCH : ROLE_PLAY;
    ticket *t = &f->ticket;
    ticket_open(t, request->watch ? NULL : a->folder, name);
    if (friend_may_evict(t, GUEST_SEAT, friend_own_name(a)))
        ticket_take_over(t);
    if (t->holder)
        ticket_clear(t);
    if (request->code)
        state_copy_text(t->code, sizeof t->code, request->code);
    friend_status status = FRIEND_DONE;
    if (!*t->code)
        status = friend_fail(FRIEND_MISTYPED, error, "%s",
                             _("give the code that the host shows, with --code"));
    else if (!friend_look_up(a))
        status = FRIEND_FAILED;
    if (status != FRIEND_DONE)
        ticket_close(t);
    return status;
}
