/* --kiosk: the game as the forced command of a public account. docs/hosting.md has the set-up. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/words.h"
#include "cmd/commands.h"
#include "kiosk/visit.h"
#include "kiosk/visitor.h"
#include "net/secret.h"
#include "text/locale.h"

/* What a visitor may use; all else is refused. A command's own option is allowed if it takes no
 * value, or one whose name in the help is among `harmless_values`, since those name no file. */
static const char *const open_commands[] = {"play", "room", "puzzle", "learn"};
static const char *const harmless_operands[] = {"room", "learn"};
static const char *const harmless_values[] = {"N", "WORD"};
static const setting_set open_options =
    OPT(AI_FIRST) | OPT(TWO_PLAYER) | OPT(WATCH) | OPT(AI) | OPT(LEVEL) | OPT(TIME) | OPT(DEPTH) |
    OPT(SEED) | OPTS_GAME | OPT(RESUME) | OPTS_DISPLAY | OPT(NAME) | OPT(JSON) | OPT(KIOSK);

static int check_request(const options *o)
{
    const command *c = o->command;
    if (WORDS_FIND(c->name, open_commands) < 0)
        return command_misused(o, _("the %s command is not available on a kiosk"), c->name);
    if (o->operand_count > 0 && WORDS_FIND(c->name, harmless_operands) < 0)
        return command_misused(o, _("a kiosk opens no files or move lists"));
    const setting_set refused = o->settings.given & ~open_options;
    const char *closed = refused ? options_first_name(refused) : NULL;
    for (int i = 0; c->extras && c->extras[i].name; i++) {
        const char *value = c->extras[i].value;
        if (o->extras[i] && value && WORDS_FIND(value, harmless_values) < 0)
            closed = c->extras[i].name;
    }
    return closed ? command_misused(o, _("--%s is not available on a kiosk"), closed) : EXIT_DONE;
}

static int admit(const options *o, const char *code)
{
    const bool given = code != NULL;
    if (given && (!secret_is_word(code) || strlen(code) < VISITOR_MIN_CODE))
        return command_misused(o, _("--code takes a word of %d to %d characters"), VISITOR_MIN_CODE,
                               SECRET_MAX);
    if (!visit_cap_process())
        return command_fail(_("cannot set the kiosk's limits: %s"), strerror(errno));
    const gmk_status status = visitor_admit(code);
    if (status == GMK_ERR_LIMIT)
        return command_fail(_("too many people are here; please try again later"));
    if (status != GMK_OK)
        return command_fail(_("cannot make the visitor's folder: %s"), strerror(errno));
    if (visitor_code() && !given)
        fprintf(stderr, _("To come back to your games, end your ssh command with: -- --code %s\n"),
                visitor_code());
    return EXIT_DONE;
}

bool kiosk_enter(options *o, int argc, char *const *argv, int *status)
{
    static visitor_command asked; /* the options point into it */
    if (!options_has(o, OPT(KIOSK)))
        return true;
    /* UTF-8 unless the visitor sent a LANG. sshd's SetEnv cannot do this: it would replace theirs.
     */
    setenv("LANG", "C.UTF-8", false);
    locale_start(argv[0]);
    if (!visitor_read_command(&asked, argc, argv)) {
        *status = command_misused(o, _("the command is too long"));
        return false;
    }
    if (!options_parse(o, asked.count, asked.words, status))
        return false;
    *status = check_request(o);
    if (*status == EXIT_DONE)
        *status = admit(o, asked.code ? asked.code : options_extra(o, "code"));
    return *status == EXIT_DONE;
}
