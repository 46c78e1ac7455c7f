#include "cmd/options.h"

#include <getopt.h>
#include <gomoku/gomoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "base/text.h"
#include "cmd/shared_options.h"

/* What getopt_long returns, besides 'h' and 'V'. */
enum { OPERAND = 1, FIRST_SHARED = 256, FIRST_EXTRA = 512, MAX_LONG_OPTIONS = 64 };

int command_extra_index(const command *c, const char *name)
{
    for (int i = 0; c->extras && i < MAX_EXTRA_OPTIONS && c->extras[i].name; i++) {
        if (strcmp(c->extras[i].name, name) == 0)
            return i;
    }
    return -1;
}

const char *options_extra(const options *o, const char *name)
{
    const int index = command_extra_index(o->command, name);
    return index < 0 ? NULL : o->extras[index];
}

bool options_extra_int(const options *o, const char *name, int64_t low, int64_t high,
                       int64_t *value)
{
    const char *text = options_extra(o, name);
    if (!text || text_to_int(text, low, high, value))
        return true;
    command_misused(o, _("--%s takes a number from %lld to %lld, not \"%s\""), name, (long long)low,
                    (long long)high, text);
    return false;
}

static const command *command_named(const char *name)
{
    for (const command *const *c = commands; *c; c++) {
        if (strcmp((*c)->name, name) == 0)
            return *c;
    }
    return NULL;
}

static bool takes_value(const char *argument)
{
    for (const shared_option *s = shared_options(); s->bit; s++) {
        if (strncmp(argument, "--", 2) == 0 && strcmp(argument + 2, s->spelling.name) == 0)
            return s->spelling.value != NULL;
    }
    return false;
}

/* The first argument that is neither an option nor an option's value; "" if there is none. */
static const char *first_operand(int argc, char *const *argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (argv[i][0] != '-' || argv[i][1] == '\0')
            return argv[i];
        i += takes_value(argv[i]);
    }
    return "";
}

static struct option long_option(const extra_option *spelling, int code)
{
    return (struct option){spelling->name, spelling->value ? required_argument : no_argument, NULL,
                           code};
}

static void list_long_options(const command *c, struct option *list)
{
    *list++ = (struct option){"help", no_argument, NULL, 'h'};
    *list++ = (struct option){"version", no_argument, NULL, 'V'};
    for (int i = 0; c->extras && i < MAX_EXTRA_OPTIONS && c->extras[i].name; i++)
        *list++ = long_option(&c->extras[i], FIRST_EXTRA + i);
    for (int i = 0; shared_options()[i].bit; i++) {
        if (command_extra_index(c, shared_options()[i].spelling.name) < 0)
            *list++ = long_option(&shared_options()[i].spelling, FIRST_SHARED + i);
    }
    *list = (struct option){0};
}

static int take_shared(options *o, const shared_option *s, const char *value)
{
    const char *name = s->spelling.name;
    if (!(o->command->takes & s->bit))
        return command_misused(o, _("--%s does not apply to the %s command"), name,
                               o->command->name);
    buffer wanted = {0};
    if (s->term != TERM_COUNT) {
        o->term_texts[s->term] = value ? value : "on";
        if (!*o->term_texts[s->term] || !term_read(s->term, &o->terms, o->term_texts[s->term]))
            term_add_wanted(s->term, &wanted);
    } else if (s->read && !s->read(o, value)) {
        buffer_add_text(&wanted, _(s->wanted));
    }
    o->given |= s->bit;
    const int status =
        wanted.length ? command_misused(o, _("--%s takes %s, not \"%s\""), name, wanted.data, value)
                      : EXIT_DONE;
    buffer_free(&wanted);
    return status;
}

static int take_operand(options *o, const char *text)
{
    if (o->operand_count >= o->command->max_operands)
        return command_misused(o, _("\"%s\" is one argument too many"), text);
    o->operands[o->operand_count++] = text;
    return EXIT_DONE;
}

static const char *name_of_first(unsigned bits)
{
    const shared_option *s = shared_options();
    while (!(s->bit & bits))
        s++;
    return s->spelling.name;
}

static int check_together(options *o)
{
    static const unsigned clashes[][2] = {
        {OPT_TWO_PLAYER, OPT_WATCH | OPT_AI_FIRST | OPT_ENGINE},
        {OPT_RESUME, OPTS_TERMS | OPT_GAME},
    };
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        if (options_has(o, clashes[i][0]) && options_has(o, clashes[i][1]))
            return command_misused(o, _("--%s and --%s cannot be used together"),
                                   name_of_first(clashes[i][0]),
                                   name_of_first(o->given & clashes[i][1]));
    }
    if (options_has(o, OPT_AI)) {
        if (o->search != (o->terms.level > ENGINE_LAST_TABLE_LEVEL))
            return command_misused(o,
                                   o->search ? _("--ai alphabeta has levels 4 to 10, not %d")
                                             : _("--ai table has levels 1 to 3, not %d"),
                                   o->terms.level);
        o->given |= OPT_LEVEL;
    }
    buffer why_not = {0};
    const int status = terms_agree(&o->terms, &why_not)
                           ? EXIT_DONE
                           : command_misused(o, "%s", buffer_text(&why_not));
    buffer_free(&why_not);
    if (o->operand_count < o->command->min_operands)
        return command_misused(o, _("the %s command needs %s"), o->command->name,
                               o->command->operands);
    return status;
}

static int complain_of(const options *o, int code, const char *argument)
{
    if (code == ':')
        return command_misused(o, _("%s needs a value"), argument);
    if (optopt >= FIRST_SHARED)
        return command_misused(o, _("%.*s takes no value"), (int)strcspn(argument, "="), argument);
    return command_misused(o, _("there is no option %s"), argument);
}

static void print_help_on(const char *name)
{
    const command *c = name ? command_named(name) : NULL;
    command_print_help(c ? c : command_named("play"));
}

bool options_parse(options *o, int argc, char *const *argv, int *status)
{
    const char *word = first_operand(argc, argv);
    const command *named = command_named(word);
    *o = (options){.command = named ? named : command_named("play"),
                   .terms = default_settings,
                   .threads = 1,
                   .seed = rng_fresh_seed(),
                   .game = 1};
    static const char **operands;
    free(operands);
    o->operands = operands = calloc((size_t)argc + 1, sizeof *operands);
    *status = operands ? EXIT_DONE : command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    if (argc > 1 && strcmp(argv[1], "help") == 0) {
        print_help_on(argv[2]);
        return false;
    }
    struct option list[MAX_LONG_OPTIONS];
    list_long_options(o->command, list);
    optind = 0;
    for (int at = 1; *status == EXIT_DONE; at = optind) {
        const int code = getopt_long(argc, argv, "-:hV", list, NULL);
        if (code == -1)
            break;
        if (code == 'h' || code == 'V') {
            if (code == 'h')
                command_print_help(o->command);
            else
                puts("gomoku " GMK_VERSION);
            return false;
        }
        if (code >= FIRST_EXTRA)
            o->extras[code - FIRST_EXTRA] = optarg ? optarg : "";
        else if (code >= FIRST_SHARED)
            *status = take_shared(o, &shared_options()[code - FIRST_SHARED], optarg);
        else if (code != OPERAND)
            *status = complain_of(o, code, argv[at]);
        else if (!named || optarg != word)
            *status = take_operand(o, optarg);
    }
    for (; *status == EXIT_DONE && optind < argc; optind++)
        *status = take_operand(o, argv[optind]);
    if (*status == EXIT_DONE)
        *status = check_together(o);
    return *status == EXIT_DONE;
}
