#include "cmd/kiosk.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/kiosk_visit.h"
#include "cmd/shared_options.h"
#include "net/secret.h"

enum {
    MAX_WORDS = 64,
    MAX_COMMAND = 1024,
    MAX_SEARCH_MS = 5000,
    MAX_MEMORY = 256 << 20,
    MAX_FILE = 256 << 10,
    MAX_DESCRIPTORS = 128,
    MIN_CODE = 8,
    NEW_CODE = 12,
    AUTH_LIMIT = 16384,
    NICENESS = 10
};

/* Anything added to the program later is closed to visitors until it is listed here. */
static const char *const open_commands[] = {"play", "room", "puzzle"};
static const char *const harmless_values[] = {"N", "WORD"};
static const unsigned open_options = OPT_AI_FIRST | OPT_TWO_PLAYER | OPT_WATCH | OPT_AI |
                                     OPT_LEVEL | OPTS_SEARCH | OPTS_TERMS | OPT_RESUME |
                                     OPTS_DISPLAY | OPT_NAME | OPT_JSON | OPT_KIOSK;

static bool is_among(const char *word, const char *const *list, int count)
{
    while (count > 0 && strcmp(word, list[count - 1]) != 0)
        count--;
    return count > 0;
}

/* Splits at spaces and knows nothing else of a shell. Takes --code out, since every command here
 * accepts it. The words last as long as the program, as argv does. */
static bool add_visitor_words(const char *line, char **words, int *count, const char **code)
{
    static char text[MAX_COMMAND];
    if (snprintf(text, sizeof text, "%s", line) >= (int)sizeof text)
        return false;
    char *rest;
    char *word = strtok_r(text, " \t", &rest);
    if (word && strcmp(word, "gomoku") == 0)
        word = strtok_r(NULL, " \t", &rest);
    for (; word && *count < MAX_WORDS; word = strtok_r(NULL, " \t", &rest)) {
        if (strncmp(word, "--code=", strlen("--code=")) == 0)
            *code = word + strlen("--code=");
        else if (strcmp(word, "--code") == 0 && rest && *rest)
            *code = strtok_r(NULL, " \t", &rest);
        else
            words[(*count)++] = word;
    }
    words[*count] = NULL;
    return !word;
}

static int check_request(const options *o)
{
    const command *c = o->command;
    if (!is_among(c->name, open_commands, COUNT_OF(open_commands)))
        return command_misused(o, _("the %s command is not available on a kiosk"), c->name);
    if (o->operand_count > 0 && strcmp(c->name, "room") != 0)
        return command_misused(o, _("a kiosk opens no files or move lists"));
    const char *closed = NULL;
    for (const shared_option *s = shared_options; s->bit; s++) {
        if (options_has(o, s->bit & ~open_options))
            closed = s->spelling.name;
    }
    for (int i = 0; c->extras && c->extras[i].name; i++) {
        const char *value = c->extras[i].value;
        if (o->extras[i] && value && !is_among(value, harmless_values, COUNT_OF(harmless_values)))
            closed = c->extras[i].name;
    }
    return closed ? command_misused(o, _("--%s is not available on a kiosk"), closed) : EXIT_DONE;
}

static bool cap(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

/* A sanitizer's shadow memory is far beyond any cap. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define SANITIZED 0
#endif

static bool cap_process(options *o)
{
    o->threads = 1;
    if (o->time_ms > MAX_SEARCH_MS || (!o->time_ms && options_has(o, OPT_DEPTH))) {
        o->time_ms = MAX_SEARCH_MS;
        o->given |= OPT_TIME;
    }
    (void)signal(SIGXFSZ, SIG_IGN); /* a file at the cap fails as on a full disk */
    (void)setpriority(PRIO_PROCESS, 0, NICENESS);
    umask(077);
    return cap(RLIMIT_CORE, 0) && cap(RLIMIT_FSIZE, MAX_FILE) &&
           cap(RLIMIT_NOFILE, MAX_DESCRIPTORS) && cap(RLIMIT_CPU, 2 * VISIT_CPU_SECONDS) &&
           (SANITIZED || cap(RLIMIT_DATA, MAX_MEMORY));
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

/* A visitor is a code if one is given, else a key, else a code made now. */
static int admit(options *o, const char *code)
{
    static char fresh[NEW_CODE + 1];
    buffer identity = {0};
    if (code && (!secret_is_word(code) || strlen(code) < MIN_CODE))
        return command_misused(o, _("--code takes a word of %d to %d characters"), MIN_CODE,
                               SECRET_MAX);
    if (!code && !add_key(&identity) && secret_make(fresh, NEW_CODE)) {
        code = fresh;
        fprintf(stderr, _("To come back to your games, add --code %s to your command.\n"), code);
    }
    if (code)
        buffer_printf(&identity, "code %s", code);
    if (command_extra_index(o->command, "code") >= 0)
        o->extras[command_extra_index(o->command, "code")] = code;
    const gmk_status status = identity.length ? visit_begin(identity.data) : GMK_ERR_IO;
    const int cause = errno;
    buffer_free(&identity);
    if (status == GMK_ERR_LIMIT)
        return command_fail(_("too many people are here; please try again later"));
    return status == GMK_OK
               ? EXIT_DONE
               : command_fail(_("cannot make the visitor's folder: %s"), strerror(cause));
}

bool kiosk_enter(options *o, int argc, char *const *argv, int *status)
{
    static char *words[MAX_WORDS + 1];
    if (!options_has(o, OPT_KIOSK))
        return true;
    const char *asked = getenv("SSH_ORIGINAL_COMMAND");
    const char *code = NULL;
    int count = min_int(argc, MAX_WORDS);
    memcpy(words, argv, (size_t)count * sizeof *words);
    if (argc > MAX_WORDS || !add_visitor_words(asked ? asked : "", words, &count, &code)) {
        *status = command_misused(o, _("the command is too long"));
        return false;
    }
    if (!options_parse(o, count, words, status))
        return false;
    *status = check_request(o);
    if (*status == EXIT_DONE && !cap_process(o))
        *status = command_fail(_("cannot set the kiosk's limits: %s"), strerror(errno));
    if (*status == EXIT_DONE)
        *status = admit(o, code ? code : options_extra(o, "code"));
    return *status == EXIT_DONE;
}
