#include "kiosk/visitor.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "kiosk/visit.h"
#include "net/secret.h"

enum { AUTH_LIMIT = 16384 };

bool visitor_read_command(visitor_command *c, int argc, char *const *argv)
{
    const char *line = getenv("SSH_ORIGINAL_COMMAND");
    if (argc > VISITOR_MAX_WORDS ||
        snprintf(c->text, sizeof c->text, "%s", line ? line : "") >= (int)sizeof c->text)
        return false;
    for (c->count = 0; c->count < argc; c->count++)
        c->words[c->count] = argv[c->count];
    char *rest;
    char *word = strtok_r(c->text, " \t", &rest);
    if (word && strcmp(word, "gomoku") == 0)
        word = strtok_r(NULL, " \t", &rest);
    for (; word && c->count < VISITOR_MAX_WORDS; word = strtok_r(NULL, " \t", &rest)) {
        /* ssh needs a "--" before any option of ours, and passes it on unless it comes first. */
        if (strcmp(word, "--") == 0 && rest && strncmp(rest, "--code", strlen("--code")) == 0)
            continue;
        if (strncmp(word, "--code=", strlen("--code=")) == 0)
            c->code = word + strlen("--code=");
        else if (strcmp(word, "--code") == 0 && rest && *rest)
            c->code = strtok_r(NULL, " \t", &rest);
        else
            c->words[c->count++] = word;
    }
    c->words[c->count] = NULL;
    return !word;
}

/* With ExposeAuthInfo, sshd names the key that the visitor logged in with. */
static bool add_key(buffer *identity)
{
    const char *path = getenv("SSH_USER_AUTH");
    buffer methods = {0};
    if (path && file_read(path, AUTH_LIMIT, &methods) == GMK_OK) {
        char *rest = methods.data;
        for (const char *line; !identity->length && (line = strsep(&rest, "\n"));) {
            if (strncmp(line, "publickey ", strlen("publickey ")) == 0)
                buffer_add_text(identity, line);
        }
    }
    buffer_free(&methods);
    return identity->length > 0;
}

static char own_code[SECRET_MAX + 1];

const char *visitor_code(void)
{
    return *own_code ? own_code : NULL;
}

gmk_status visitor_admit(const char *code)
{
    buffer identity = {0};
    if (code)
        snprintf(own_code, sizeof own_code, "%s", code);
    if (code || (!add_key(&identity) && secret_make(own_code, SECRET_CODE_LENGTH)))
        buffer_printf(&identity, "code %s", own_code);
    const gmk_status status = identity.length ? visit_begin(identity.data) : GMK_ERR_IO;
    const int cause = errno;
    buffer_free(&identity);
    errno = cause;
    return status;
}
