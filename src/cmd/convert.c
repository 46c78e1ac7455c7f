/* gomoku convert: a game in another format, with a word on whatever that format drops. */
#include "cmd/convert.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/load.h"
#include "record/charset.h"
#include "record/renlib.h"
#include "record/save.h"

/* A collection may have a fault in each of a million games. */
enum { REPORTED_GAMES = 20 };

static bool is_file(const char *path)
{
    return path && strcmp(path, "-") != 0;
}

static int print(const buffer *text)
{
    if (text->failed)
        return command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    if (file_write_fd(STDOUT_FILENO, text->data, text->length) == GMK_OK)
        return EXIT_DONE;
    const char *cause = strerror(errno);
    return command_fail("%s: %s", _("standard output"), cause);
}

/* A command cannot ask. It replaces the file that it was told to, but refuses any further loss.
 * Frees the plan and the message. */
static int finish(save_plan *plan, bool is_planned, buffer *message)
{
    bool saved = false;
    plan->copy_is_optional = plan->risk == SAVE_OVER_OTHER;
    if (is_planned && plan->risk == SAVE_WITH_LOSS)
        buffer_printf(message, "%s\n%s", buffer_text(&plan->losses),
                      _("Nothing was written: name another file with --output."));
    else if (is_planned)
        saved = save_commit(plan, NULL, message);
    load_print_report(message);
    buffer_free(message);
    save_plan_free(plan);
    return saved ? EXIT_DONE : EXIT_FAILED;
}

static int deliver(const buffer *text, gmk_format format, int size, const char *path,
                   const game_origin *origin)
{
    if (!is_file(path))
        return print(text);
    save_plan plan = {0};
    buffer message = {0};
    return finish(&plan, save_prepare_text(&plan, text, format, size, path, origin, &message),
                  &message);
}

int convert_deliver(const buffer *text, const char *path)
{
    return deliver(text, GMK_FORMAT_TEXT, 0, path, NULL);
}

bool convert_may_save(const char *path)
{
    buffer why = {0};
    const bool may = !path || record_may_save(path, &why);
    load_print_report(&why);
    buffer_free(&why);
    return may;
}

int convert_save_back(const gmk_game *game, const char *path, const game_origin *origin)
{
    buffer text = {0};
    save_plan plan = {0};
    if (is_file(path))
        return finish(&plan, save_prepare(&plan, game, path, origin, &text), &text);
    record_write(game, GMK_FORMAT_SGF, &text);
    const int status = print(&text);
    buffer_free(&text);
    return status;
}

int convert_save(const gmk_game *game, const char *path)
{
    return convert_save_back(game, path, NULL);
}

typedef struct {
    const char *name;
    buffer *out;
    int faulty;
} collection;

static bool add_game(record *each, void *context)
{
    collection *all = context;
    if (each->game)
        record_write(each->game, GMK_FORMAT_SGF, all->out);
    /* The first game's warnings came when it was loaded. */
    const bool faulty = each->number > 1 && (!each->game || each->warning_count);
    if (faulty && ++all->faulty <= REPORTED_GAMES) {
        buffer report = {0};
        if (each->game)
            load_add_warnings(&report, all->name, each);
        else
            record_describe(&report, all->name, &each->error);
        load_print_report(&report);
        buffer_free(&report);
        if (!each->game)
            command_warn(_("%s: game %d is left out"), all->name, each->number);
    }
    return !all->out->failed;
}

static void add_collection(const options *o, loaded *file, buffer *out)
{
    const record_options how = load_options(o);
    collection all = {buffer_text(&file->name), out, 0};
    record_message error;
    record_free(&file->record);
    if (record_read_all(file->bytes.data, file->bytes.length, &how, add_game, &all, &error))
        out->failed = true;
    const int more = all.faulty - REPORTED_GAMES;
    if (more > 0)
        command_warn(P_("%s: %d more game has faults", "%s: %d more games have faults", more),
                     all.name, more);
}

int convert_write(const options *o, gmk_game *game, gmk_format format, const game_origin *origin)
{
    const char *obstacle = record_obstacle(game, format), *wanted = options_extra(o, "to-charset");
    if (obstacle)
        return command_fail("%s", obstacle);
    if (wanted && node_set(game_root(game), RENLIB_CHARSET, wanted) != GMK_OK)
        return command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    buffer out = {0};
    if (record_describe_losses(game, format, &out))
        command_warn("%s", buffer_text(&out));
    buffer_clear(&out);
    record_write(game, format, &out);
    const int status =
        deliver(&out, format, gmk_game_size(game), options_extra(o, "output"), origin);
    buffer_free(&out);
    return status;
}

int convert_choose(const options *o, gmk_format *format)
{
    const char *name = options_extra(o, "to"), *path = options_extra(o, "output");
    const char *wanted = options_extra(o, "to-charset");
    *format = path ? record_format_for_path(path) : GMK_FORMAT_SGF;
    if (name && !record_format_from_name(name, format))
        return command_misused(o, _("--to takes sgf, lib, psq, moves, text or svg, not \"%s\""),
                               name);
    if (wanted && (*format != RECORD_FORMAT_LIB || !charset_holds_ascii(wanted)))
        return command_misused(
            o, _("--to-charset takes a charset such as GB18030, and only for a library"));
    if (*format == RECORD_FORMAT_LIB && !is_file(path) && isatty(STDOUT_FILENO))
        return command_misused(o, _("a library is not text: name a file with --output"));
    buffer why = {0};
    const bool may = !is_file(path) || record_may_save_as(path, *format, &why);
    load_print_report(&why);
    buffer_free(&why);
    return may ? EXIT_DONE : EXIT_FAILED;
}

static int write_file(const options *o, loaded *file, gmk_format format)
{
    const record *read = &file->record;
    const bool several = read->games > 1 && !options_has(o, OPT(GAME));
    if (several && format == GMK_FORMAT_SGF) {
        buffer out = {0};
        add_collection(o, file, &out);
        file->origin.opened.number = 0;
        const int status = deliver(&out, format, 0, options_extra(o, "output"), &file->origin);
        buffer_free(&out);
        return status;
    }
    if (several)
        command_warn(format == RECORD_FORMAT_LIB
                         ? _("%s: only game 1 of %d is written; gomoku merge joins them all")
                         : _("%s: only game 1 of %d is written; --game N picks another"),
                     buffer_text(&file->name), read->games);
    return convert_write(o, read->game, format, &file->origin);
}

static int run(const options *o)
{
    if (!options_extra(o, "to") && !options_extra(o, "output"))
        return command_misused(o, _("name a format: --to sgf, lib, psq, moves, text or svg"));
    gmk_format format;
    int status = convert_choose(o, &format);
    loaded file = {0};
    if (status == EXIT_DONE)
        status = load_operands(o, &file) ? write_file(o, &file, format) : EXIT_FAILED;
    load_free(&file);
    return status;
}

const extra_option convert_extras[] = {
    {"to", "FORMAT", N_("sgf, lib, psq, moves, text or svg")},
    {"output", "FILE", N_("Write to FILE; without --to, its ending names the format")},
    {"to-charset", "NAME", N_("Write a library's text in this charset, such as GB18030")},
    {0},
};

const command command_convert = {
    .name = "convert",
    .operands = "GAME --to FORMAT",
    .summary = N_("Write a game in another format"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD,
    .extras = convert_extras,
    .run = run,
};
