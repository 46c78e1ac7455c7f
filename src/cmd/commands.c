#include "cmd/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "base/words.h"

#define COMMAND(name) extern const command command_##name;
#include "cmd/commands.inc"
#undef COMMAND

#define COMMAND(name) &command_##name,
const command *const commands[] = {
#include "cmd/commands.inc" // NOLINT(readability-duplicate-include)
    NULL};

enum { HELP_COLUMN = 24 };

const command *command_named(const char *name)
{
    for (const command *const *c = commands; *c; c++) {
        if (strcmp((*c)->name, name) == 0)
            return *c;
    }
    return NULL;
}

int command_extra_index(const command *c, const char *name)
{
    for (int i = 0; c->extras && i < MAX_EXTRA_OPTIONS && c->extras[i].name; i++) {
        if (strcmp(c->extras[i].name, name) == 0)
            return i;
    }
    return -1;
}

PRINTF_LIKE(1, 0) static void complain(const char *format, va_list arguments)
{
    buffer raw = {0}, safe = {0};
    buffer_vprintf(&raw, format, arguments);
    text_add_safe(&safe, buffer_text(&raw), TEXT_KEEP_LINES);
    fflush(stdout);
    fprintf(stderr, "gomoku: %s\n", buffer_text(&safe));
    buffer_free(&raw);
    buffer_free(&safe);
}

void command_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
}

int command_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

int command_misused(const options *o, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    if (o->command == &command_play)
        fprintf(stderr, "%s\n", _("Try \"gomoku --help\"."));
    else
        fprintf(stderr, _("Try \"gomoku %s --help\".\n"), o->command->name);
    return EXIT_USAGE;
}

static void print_row(const char *prefix, const char *name, const char *value, const char *help)
{
    int width = printf("  %s%s%s%s", prefix, name, value ? " " : "", value ? value : "");
    if (width > HELP_COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

/* What "gomoku --help" opens with: all that most players need. */
static const char *const first_commands[] = {"learn", "puzzle", "review", "host", "join"};
static const setting_id first_flags[] = {SETTING_AI_FIRST,   SETTING_LEVEL,  SETTING_RULE,
                                         SETTING_TWO_PLAYER, SETTING_RESUME, SETTING_PLAIN};

static void print_command(const command *c)
{
    print_row("", c->name, c->operands, _(c->summary));
}

/* A flag with no help of its own lists its values, from which the shells complete them. */
static void print_flag(setting_id id)
{
    const setting *row = setting_get(id);
    buffer values = {0};
    setting_add_wanted(id, &values);
    print_row("--", row->name, row->flag_value,
              row->flag_help ? _(row->flag_help) : buffer_text(&values));
    buffer_free(&values);
}

static void print_options(const command *c, setting_set flags)
{
    for (const extra_option *extra = c->extras; extra && extra->name; extra++)
        print_row("--", extra->name, extra->value, _(extra->help));
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if ((flags & SETTING_BIT(id)) && command_extra_index(c, setting_get(id)->name) < 0)
            print_flag(id);
    }
    print_row("-h, --", "help", NULL, _("Show this help"));
}

static void print_main_help(void)
{
    puts(_("Usage: gomoku [OPTION]... [GAME]\n   or: gomoku COMMAND [OPTION]..."));
    printf("%s\n\n%s\n", _(command_play.summary), _("To begin:"));
    setting_set other_flags = command_play.takes;
    for (int i = 0; i < COUNT_OF(first_flags); i++) {
        print_flag(first_flags[i]);
        other_flags &= ~SETTING_BIT(first_flags[i]);
    }
    for (int i = 0; i < COUNT_OF(first_commands); i++)
        print_command(command_named(first_commands[i]));
    printf("\n%s\n", _("More commands:"));
    for (const command *const *each = commands; *each; each++) {
        if (*each != &command_play && WORDS_FIND((*each)->name, first_commands) < 0)
            print_command(*each);
    }
    printf("\n%s\n", _("More options:"));
    print_options(&command_play, other_flags);
    print_row("-V, --", "version", NULL, _("Show the version"));
}

void command_print_help(const command *c)
{
    const char *operands = c->operands ? c->operands : "";
    if (c == &command_play) {
        print_main_help();
    } else {
        printf(_("Usage: gomoku %s [OPTION]... %s\n"), c->name, operands);
        printf("%s\n\n%s\n", _(c->summary), _("Options:"));
        print_options(c, c->takes);
    }
    if (strstr(operands, "GAME"))
        printf("\n%s\n",
               _("GAME is a record file, - for standard input, or moves such as h8i9j10."));
    if (c == &command_play)
        puts(_("\"gomoku COMMAND --help\" shows a command's options; \"man gomoku\" has more."));
}

void command_json_points(buffer *out, const char *key, const gmk_point *points, int count)
{
    json_array(out, key);
    for (int i = 0; i < count; i++)
        json_text(out, NULL, POINT_NAME(points[i]));
    json_end_array(out);
}
