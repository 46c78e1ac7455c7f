/* gomoku merge: the games and variations of several files, as one tree. */
#include "record/merge.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"

typedef struct {
    gmk_game *tree;
    merge_tally tally;
    uint64_t output;    /* the file that --output names, as its file_stamp has it; or 0 */
    game_origin origin; /* of that file, if it is one of those merged */
} merging;

static size_t count_conflicts(const merge_tally *tally)
{
    return tally->lines_cut + tally->labels_kept;
}

/* The first file gives the tree its size and its rule. */
static bool add_file(merging *m, const char *argument, const record_options *how)
{
    loaded file = {0};
    gmk_status status = load_game(argument, how, &file);
    const gmk_game *first = file.record.game;
    const size_t conflicts = count_conflicts(&m->tally);
    if (status == GMK_OK && !m->tree)
        status = gmk_game_new(gmk_game_size(first), gmk_game_rule(first), &m->tree);
    if (status == GMK_OK)
        status = merge_file(m->tree, NULL, &file, how, &m->tally);
    load_print_report(&file.report);
    if (status == GMK_ERR_MEMORY)
        command_warn("%s", gmk_status_text(status));
    if (status == GMK_OK && file.from_file && file.origin.opened.file == m->output) {
        m->origin = file.origin;
        m->origin.opened.number = how->game;
        if (count_conflicts(&m->tally) > conflicts) {
            command_warn(_("%s would lose lines or labels that the merged tree cannot hold."),
                         buffer_text(&file.name));
            command_warn("%s", _("Nothing was written: name another file with --output."));
            status = GMK_ERR_ARGUMENT;
        }
    }
    load_free(&file);
    return status == GMK_OK;
}

static int run(const options *o)
{
    gmk_format format;
    int status = convert_choose(o, &format);
    record_options how = load_options(o);
    how.game = options_has(o, OPT(GAME)) ? o->settings.game : 0;
    const char *output = options_extra(o, "output");
    merging m = {.output = output ? origin_stamp(output, &(buffer){0}, 0, NULL).file : 0};
    for (int i = 0; status == EXIT_DONE && i < o->operand_count; i++)
        status = add_file(&m, o->operands[i], &how) ? EXIT_DONE : EXIT_FAILED;
    if (status == EXIT_DONE)
        status = convert_write(o, m.tree, format, &m.origin);
    if (status == EXIT_DONE) {
        buffer said = {0};
        merge_describe(&said, &m.tally);
        load_print_report(&said);
        buffer_free(&said);
    }
    gmk_game_free(m.tree);
    return status;
}

const command command_merge = {
    .name = "merge",
    .operands = "GAME... [--output FILE]",
    .summary = N_("Join games and libraries into one tree of variations"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD,
    .extras = convert_extras,
    .run = run,
};
