#include "cmd/friend.h"

#include "base/i18n.h"

int launch_friend(const options *o, friend_starter *start)
{
    int64_t port = SOCKET_DEFAULT_PORT;
    app a;
    if (!options_extra_int(o, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    if (options_has(o, OPT_RESUME))
        command_warn("%s", _("--resume has no effect here: an unfinished game goes on by itself"));
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    friend_request request = {.where = o->operand_count > 0 ? o->operands[0] : NULL,
                              .code = options_extra(o, "code"),
                              .listen = options_extra(o, "listen"),
                              .port = (int)port,
                              .watch = options_extra(o, "watch") != NULL,
                              .afresh = options_extra(o, "new") != NULL,
                              .terms = a.setup};
    request.terms.side = options_extra(o, "white") ? GMK_WHITE : GMK_BLACK;
    buffer error = {0};
    friend_status status =
        terms_agree(&a.setup, &error) ? start(&a, &request, &error) : FRIEND_MISTYPED;
    if (status == FRIEND_DONE)
        status = friend_await(&a, &error);
    if (status == FRIEND_DONE)
        return launch_run(&a);
    friend_finish(&a);
    app_free(&a);
    const int exit_status = status == FRIEND_MISTYPED
                                ? command_misused(o, "%s", buffer_text(&error))
                                : command_fail("%s", buffer_text(&error));
    buffer_free(&error);
    return exit_status;
}
