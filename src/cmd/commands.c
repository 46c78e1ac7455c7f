#include "cmd/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"

#define COMMAND(name) extern const command command_##name;
#include "cmd/commands.inc"
#undef COMMAND

#define COMMAND(name) &command_##name,
const command *const commands[] = {
#include "cmd/commands.inc" // NOLINT(readability-duplicate-include)
    NULL};

enum { HELP_COLUMN = 24 };

static bool is_default(const command *c)
{
    return strcmp(c->name, "play") == 0;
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
    if (is_default(o->command))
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
    printf("%*s%s\n", HELP_COLUMN - width, "", _(help));
}

void command_print_help(const command *c)
{
    const char *operands = c->operands ? c->operands : "";
    if (is_default(c)) {
        puts(_("Usage: gomoku [OPTION]... [GAME]\n   or: gomoku COMMAND [OPTION]..."));
        printf("%s\n\n%s\n", _(c->summary), _("Commands:"));
        for (const command *const *each = commands; *each; each++) {
            if (*each != c)
                print_row("", (*each)->name, (*each)->operands, (*each)->summary);
        }
    } else {
        printf(_("Usage: gomoku %s [OPTION]... %s\n"), c->name, operands);
        puts(_(c->summary));
    }
    printf("\n%s\n", _("Options:"));
    for (const extra_option *extra = c->extras; extra && extra->name; extra++)
        print_row("--", extra->name, extra->value, extra->help);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const setting *row = setting_get(id);
        if (!(c->takes & SETTING_BIT(id)) || command_extra_index(c, row->name) >= 0)
            continue;
        buffer values = {0};
        setting_add_wanted(id, &values);
        print_row("--", row->name, row->flag_value,
                  row->flag_help ? row->flag_help : buffer_text(&values));
        buffer_free(&values);
    }
    print_row("-h, --", "help", NULL, N_("Show this help"));
    if (is_default(c))
        print_row("-V, --", "version", NULL, N_("Show the version"));
    if (strstr(operands, "GAME"))
        printf("\n%s\n",
               _("GAME is a record file, - for standard input, or moves such as h8i9j10."));
    if (is_default(c))
        puts(_("\"gomoku COMMAND --help\" shows a command's options; \"man gomoku\" has more."));
}
