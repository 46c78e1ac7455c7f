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

int launch_friend(const options *o, meeting_way way)
{
    secret_copy code_copy, key_copy;
    const char *code = take_secret(o, "code", code_copy);
    if (way == MEET_ROOM || way == MEET_ANYONE) /* there, a code is a kiosk's visitor's own */
        code = take_secret(o, "key", key_copy);
    int64_t port = SOCKET_DEFAULT_PORT;
    app a;
    if (!options_extra_int(o, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    settings terms = a.setup;
    terms.side = options_extra(o, "white") ? GMK_WHITE : GMK_BLACK;
    const meeting_request request = {.way = way,
                                     .where = o->operand_count > 0 ? o->operands[0] : NULL,
                                     .code = code,
                                     .listen = options_extra(o, "listen"),
                                     .port = (int)port,
                                     .watch = options_extra(o, "watch") != NULL,
                                     .afresh = options_extra(o, "new") != NULL,
                                     .is_private = options_extra(o, "private") != NULL,
                                     .terms = friend_terms(&terms)};
    buffer error = {0};
    const meeting_status status = settings_agree(&terms, &error)
                                      ? friend_meet_and_wait(&a, &request, &error)
                                      : MEETING_MISTYPED;
    if (status == MEETING_SEATED)
        return launch_run(&a);
    app_free(&a);
    const int exit_status = status == MEETING_MISTYPED
                                ? command_misused(o, "%s", buffer_text(&error))
                                : command_fail("%s", buffer_text(&error));
    buffer_free(&error);
    return exit_status;
}
