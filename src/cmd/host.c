/* gomoku host: offers a game over TCP. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cmd/host_setup.h"

enum { MAX_JOIN_LINES = 2 };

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

static int serve(app *a, ticket *t, int listener)
{
    char names[MAX_JOIN_LINES][SOCKET_HOST_TEXT];
    const int count = socket_names(listener, names, MAX_JOIN_LINES);
    buffer lines = {0}, invitation = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&lines, "%sgomoku join %s --code ", i ? "\n" : "", names[i]);
        add_shell_word(&lines, t->code);
    }
    buffer_printf(&invitation, "%s\n%s\n%s", _("Waiting for your friend, who types:"),
                  buffer_text(&lines),
                  _("This is not encrypted. Over the open internet, use \"gomoku room\" by SSH."));
    t->port = socket_port(listener);
    const remote_setup setup = {.play = a->play, .ticket = t, .name = host_player_name(a)};
    const int status =
        host_play(a, &setup, listener, buffer_text(&invitation), buffer_text(&lines));
    buffer_free(&lines);
    buffer_free(&invitation);
    return status;
}

static int run(const options *o)
{
    int64_t port = SOCKET_DEFAULT_PORT;
    const char *code = NULL, *why = "";
    app a;
    if (!options_extra_int(o, "port", 0, UINT16_MAX, &port) || !host_read_code(o, &code))
        return EXIT_USAGE;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    char name[32], fresh[SECRET_CODE_LENGTH + 1];
    snprintf(name, sizeof name, "host-%d", (int)port);
    ticket t;
    ticket_open(&t, a.folder, name);
    if (port && host_may_evict(&t, HOST_SEAT, host_player_name(&a)))
        ticket_take_over(&t);
    const bool returning = t.unfinished && !t.holder && !options_extra(o, "new") &&
                           (!code || secret_equal(code, t.code));
    if (returning)
        port = t.port;
    const char *address = options_extra(o, "listen");
    const int listener = listen_on(address, (int)port, &why);
    if (listener >= 0 && (returning || ((code || secret_make(fresh, SECRET_CODE_LENGTH)) &&
                                        host_new_game(&t, &a, o, code ? code : fresh))))
        return serve(&a, &t, listener);
    if (listener >= 0) {
        why = strerror(errno);
        close(listener);
    }
    ticket_close(&t);
    app_free(&a);
    return address ? command_fail(_("cannot listen on %s, port %d: %s"), address, (int)port, why)
                   : command_fail(_("cannot listen on port %d: %s"), (int)port, why);
}

static const extra_option extras[] = {
    {"listen", "ADDRESS", N_("Listen on this address only")},
    {"port", "N", N_("Listen on this port (7505); 0 picks a free one")},
    {"code", "WORD", N_("The join code, instead of a random one")},
    {"white", NULL, N_("Let the other player start")},
    {"new", NULL, N_("Start a new game, even if one is unfinished")},
    {0},
};

const command command_host = {.name = "host",
                              .summary = N_("Offer a game over the network (not encrypted)"),
                              .takes = OPTS_TERMS | OPTS_FRONT_END | OPT_RESUME,
                              .extras = extras,
                              .run = run};
