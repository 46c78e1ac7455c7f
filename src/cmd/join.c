/* gomoku join: takes up a game offered over TCP. */
#include <stdio.h>

#include "base/i18n.h"
#include "cmd/host_setup.h"

static int run(const options *o)
{
    char host[SOCKET_HOST_TEXT], name[SOCKET_HOST_TEXT + 16];
    int port = SOCKET_DEFAULT_PORT;
    const char *code = NULL, *why = "";
    if (!socket_split(o->operands[0], host, &port))
        return command_misused(o, _("\"%s\" is not HOST, HOST:PORT or [ADDRESS]:PORT"),
                               o->operands[0]);
    if (!host_read_code(o, &code))
        return EXIT_USAGE;
    socket_address addresses[SOCKET_MAX_ADDRESSES];
    const int count = socket_resolve(host, port, addresses, &why);
    if (count == 0)
        return command_fail(_("cannot find %s: %s"), host, why);
    app a;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;

    const bool watches = options_extra(o, "watch") != NULL;
    const remote_setup setup = {
        .play = a.play, .ticket = &TICKET_NONE, .name = host_player_name(&a)};
    ticket *t = setup.ticket;
    snprintf(name, sizeof name, "join-%s-%d", host, port);
    ticket_open(t, watches ? NULL : a.folder, name);
    if (host_may_evict(t, GUEST_SEAT, setup.name))
        ticket_take_over(t);
    if (t->holder)
        ticket_clear(t);
    if (code)
        state_copy_text(t->code, sizeof t->code, code);
    if (!*t->code) {
        ticket_close(t);
        app_free(&a);
        return command_misused(o, _("give the code that the host shows, with --code"));
    }
    buffer error = {0};
    if (remote_join(&setup, addresses, count, watches ? ROLE_WATCH : ROLE_PLAY, &error))
        return launch_run(&a);
    app_free(&a);
    command_fail(_("cannot join %s: %s"), o->operands[0], buffer_text(&error));
    buffer_free(&error);
    return EXIT_FAILED;
}

static const extra_option extras[] = {
    {"code", "WORD", N_("The join code that the host shows")},
    {"watch", NULL, N_("Watch, even if the seat is free")},
    {0},
};

const command command_join = {.name = "join",
                              .operands = "HOST[:PORT]",
                              .summary = N_("Join a game that a friend hosts"),
                              .min_operands = 1,
                              .max_operands = 1,
                              .takes = OPTS_FRONT_END | OPT_RESUME,
                              .extras = extras,
                              .run = run};
