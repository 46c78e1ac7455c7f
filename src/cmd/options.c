#include "cmd/options.h"

#include <getopt.h>
#include <gomoku/gomoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "base/text.h"
#include "cmd/commands.h"

/* What getopt_long returns, besides 'h' and 'V'. */
enum { OPERAND = 1, FIRST_SETTING = 256, FIRST_EXTRA = 512 };

/* With --help, --version and the row that ends the list. */
enum { MAX_LONG_OPTIONS = SETTING_COUNT + MAX_EXTRA_OPTIONS + 3 };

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

static bool takes_value(const char *argument)
{
    const setting_id id =
        strncmp(argument, "--", 2) == 0 ? setting_named(argument + 2, ~0U) : SETTING_COUNT;
    return id != SETTING_COUNT && setting_get(id)->flag_value;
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

static struct option long_option(const char *name, bool has_value, int code)
{
    return (struct option){name, has_value ? required_argument : no_argument, NULL, code};
}

/* The flags that the command does not take are listed too, so that the error can say so. */
static void list_long_options(const command *c, struct option *list)
{
    *list++ = long_option("help", false, 'h');
    *list++ = long_option("version", false, 'V');
    for (int i = 0; c->extras && i < MAX_EXTRA_OPTIONS && c->extras[i].name; i++)
        *list++ = long_option(c->extras[i].name, c->extras[i].value, FIRST_EXTRA + i);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const setting *row = setting_get(id);
        if ((row->flag_value || row->flag_help) && command_extra_index(c, row->name) < 0)
            *list++ = long_option(row->name, row->flag_value, FIRST_SETTING + (int)id);
    }
    *list = (struct option){0};
}

bool options_read(const options *o, setting_id id, const char *text, settings *s)
{
    if (*text && setting_read(id, s, text))
        return true;
    buffer wanted = {0};
    setting_add_wanted(id, &wanted);
    command_misused(o, _("--%s takes %s, not \"%s\""), setting_get(id)->name, buffer_text(&wanted),
                    text);
    buffer_free(&wanted);
    return false;
}

/* Checks a flag's value, and keeps it for options_apply. */
static int take_flag(options *o, setting_id id, const char *value)
{
    if (!(o->command->takes & SETTING_BIT(id)))
        return command_misused(o, _("--%s does not apply to the %s command"), setting_get(id)->name,
                               o->command->name);
    o->texts[id] = value ? value : "on";
    return options_read(o, id, o->texts[id], &(settings){0}) ? EXIT_DONE : EXIT_USAGE;
}

void options_apply(const options *o, settings *s)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool keeps_music = id == SETTING_SOUND && s->sound == SOUND_MUSIC;
        if (o->texts[id] && !keeps_music)
            setting_read(id, s, o->texts[id]);
    }
}

static int take_operand(options *o, const char *text)
{
    if (o->operand_count >= o->command->max_operands)
        return command_misused(o, _("\"%s\" is one argument too many"), text);
    o->operands[o->operand_count++] = text;
    return EXIT_DONE;
}

const char *options_first_name(setting_set flags)
{
    setting_id id = 0;
    while (!(flags & SETTING_BIT(id)))
        id++;
    return setting_get(id)->name;
}

bool options_refuse(const options *o, setting_set flags, const char *use)
{
    /* A kiosk's own flags come with whatever command a visitor asks for. */
    const setting_set idle =
        o->settings.given & flags & ~(options_has(o, OPT(KIOSK)) ? OPTS_FRONT_END : 0);
    if (idle)
        command_misused(o, _("--%s does not apply to \"gomoku %s\""), options_first_name(idle),
                        use);
    return idle != 0;
}

static int check_together(options *o)
{
    static const setting_set clashes[][2] = {
        {OPT(TWO_PLAYER), OPT(WATCH) | OPT(AI_FIRST) | OPT(ENGINE)},
        {OPT(RESUME), OPTS_GAME | OPT(GAME)},
    };
    options_apply(o, &o->settings);
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        if (options_has(o, clashes[i][0]) && options_has(o, clashes[i][1]))
            return command_misused(o, _("--%s and --%s cannot be used together"),
                                   options_first_name(clashes[i][0]),
                                   options_first_name(o->settings.given & clashes[i][1]));
    }
    if (options_has(o, OPT(AI))) {
        const bool searches = strcasecmp(o->texts[SETTING_AI], "alphabeta") == 0;
        if (searches != (o->settings.level > ENGINE_LAST_TABLE_LEVEL))
            return command_misused(o,
                                   searches ? _("--ai alphabeta has levels 4 to 10, not %d")
                                            : _("--ai table has levels 1 to 3, not %d"),
                                   o->settings.level);
    }
    buffer why_not = {0};
    const int status = settings_agree(&o->settings, &why_not)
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
    if (optopt >= FIRST_SETTING)
        return command_misused(o, _("%.*s takes no value"), (int)strcspn(argument, "="), argument);
    return command_misused(o, _("there is no option %s"), argument);
}

static void print_help_on(const char *name)
{
    const command *c = name ? command_named(name) : NULL;
    command_print_help(c ? c : &command_play);
}

bool options_parse(options *o, int argc, char *const *argv, int *status)
{
    const char *word = first_operand(argc, argv);
    const command *named = command_named(word);
    *o = (options){.command = named ? named : &command_play, .settings = default_settings};
    o->settings.seed = rng_fresh_seed();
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
        else if (code >= FIRST_SETTING)
            *status = take_flag(o, (setting_id)(code - FIRST_SETTING), optarg);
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
