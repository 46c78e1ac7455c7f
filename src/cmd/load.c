#include "cmd/load.h"

#include <string.h>

#include "cmd/commands.h"

record_options load_options(const options *o)
{
    return (record_options){.game = o->settings.game,
                            .size = options_has(o, OPT(SIZE)) ? o->settings.size : 0,
                            .force_rule = options_has(o, OPT(RULE)),
                            .rule = o->settings.rule,
                            .charset = o->settings.charset};
}

void load_print_report(const buffer *report)
{
    for (const char *line = buffer_text(report); *line;) {
        const size_t length = strcspn(line, "\n");
        command_warn("%.*s", (int)length, line);
        line += length + (line[length] != '\0');
    }
}

bool load_and_report(const char *argument, const record_options *how, loaded *out)
{
    const gmk_status status = load_game(argument, how, out);
    load_print_report(&out->report);
    return status == GMK_OK;
}

bool load_operands(const options *o, loaded *out)
{
    buffer joined = {0};
    for (int i = 0; i < o->operand_count; i++)
        buffer_printf(&joined, "%s%s", i ? " " : "", o->operands[i]);
    const record_options how = load_options(o);
    const bool done = load_and_report(buffer_text(&joined), &how, out);
    buffer_free(&joined);
    return done;
}
