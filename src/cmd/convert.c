/* gomoku convert: a game in another format, with a word on whatever that format drops. */
#include "cmd/convert.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/load.h"
#include "record/save.h"

/* A collection may have a fault in each of a million games. */
enum { REPORTED_GAMES = 20 };

int convert_deliver(const buffer *text, const char *path)
{
    if (text->failed)
        return command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    const bool to_file = path && strcmp(path, "-") != 0;
    const gmk_status status = to_file ? file_replace(path, text->data, text->length)
                                      : file_write_fd(STDOUT_FILENO, text->data, text->length);
    if (status == GMK_OK)
        return EXIT_DONE;
    const char *cause = strerror(errno);
    return command_fail("%s: %s", to_file ? path : _("standard output"), cause);
}

bool convert_may_save(const char *path)
{
    buffer why = {0};
    const bool may = !path || record_may_save(path, &why);
    load_print_report(&why);
    buffer_free(&why);
    return may;
}

int convert_save(const gmk_game *game, const char *path)
{
    buffer text = {0};
    int status;
    if (strcmp(path, "-") == 0) {
        record_write(game, GMK_FORMAT_SGF, &text);
        status = convert_deliver(&text, NULL);
    } else {
        status = record_save(game, path, &text) ? EXIT_DONE : EXIT_FAILED;
        load_print_report(&text);
    }
    buffer_free(&text);
    return status;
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

static void add_one(const options *o, const loaded *file, gmk_format format, buffer *out)
{
    const record *read = &file->record;
    if (read->games > 1 && !options_has(o, OPT_GAME))
        command_warn(_("%s: only game 1 of %d is written; --game N picks another"),
                     buffer_text(&file->name), read->games);
    buffer losses = {0};
    if (record_describe_losses(read->game, format, &losses))
        command_warn("%s", buffer_text(&losses));
    buffer_free(&losses);
    record_write(read->game, format, out);
}

static int run(const options *o)
{
    const char *name = options_extra(o, "to"), *path = options_extra(o, "output");
    gmk_format format = path ? record_format_for_path(path) : GMK_FORMAT_SGF;
    if (!name && !path)
        return command_misused(o, _("name a format: --to sgf, psq, moves, text or svg"));
    if (name && !record_format_from_name(name, &format))
        return command_misused(o, _("--to takes sgf, psq, moves, text or svg, not \"%s\""), name);
    loaded file = {0};
    buffer out = {0};
    int status = EXIT_FAILED;
    if (load_operands(o, &file)) {
        if (format == GMK_FORMAT_SGF && file.record.games > 1 && !options_has(o, OPT_GAME))
            add_collection(o, &file, &out);
        else
            add_one(o, &file, format, &out);
        status = convert_deliver(&out, path);
    }
    buffer_free(&out);
    load_free(&file);
    return status;
}

static const extra_option extras[] = {
    {"to", "FORMAT", N_("sgf, psq, moves, text or svg")},
    {"output", "FILE", N_("Write to FILE; without --to, its ending names the format")},
    {0},
};

const command command_convert = {
    .name = "convert",
    .operands = "GAME --to FORMAT",
    .summary = N_("Write a game in another format"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD,
    .extras = extras,
    .run = run,
};
