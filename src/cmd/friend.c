#include "cmd/friend.h"

#include <stdio.h>
#include <string.h>

#include "base/i18n.h"

/* With room for one byte too many, so that a secret that is too long is still refused. */
typedef char secret_copy[SECRET_MAX + 2];

/* Any account can list a process's arguments, so the option's value is moved out of them. */
static const char *take_secret(const options *o, const char *name, secret_copy copy)
{
    const union {
        const char *given;
        char *in_argv;
    } value = {options_extra(o, name)};
    if (!value.given)
        return NULL;
    snprintf(copy, sizeof(secret_copy), "%s", value.given);
    memset(value.in_argv, 0, strlen(value.given));
    return copy;
}

int launch_friend(const options *o, friend_starter *start)
{
    secret_copy code_copy;
    const char *code = take_secret(o, "code", code_copy);
    int64_t port = SOCKET_DEFAULT_PORT;
    app a;
    if (!options_extra_int(o, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    friend_request request = {.where = o->operand_count > 0 ? o->operands[0] : NULL,
                              .code = code,
                              .listen = options_extra(o, "listen"),
                              .port = (int)port,
                              .watch = options_extra(o, "watch") != NULL,
                              .afresh = options_extra(o, "new") != NULL,
                              .terms = a.setup};
    request.terms.side = options_extra(o, "white") ? GMK_WHITE : GMK_BLACK;
    buffer error = {0};
    friend_status status =
        settings_agree(&a.setup, &error) ? start(&a, &request, &error) : FRIEND_MISTYPED;
    if (status == FRIEND_DONE)
        status = friend_await(&a, &error);
    if (status == FRIEND_DONE)
        return launch_run(&a);

    app_free(&a);
    const int exit_status = status == FRIEND_MISTYPED
                                ? command_misused(o, "%s", buffer_text(&error))
                                : command_fail("%s", buffer_text(&error));
    buffer_free(&error);
    return exit_status;
}
