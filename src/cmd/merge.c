/* gomoku merge: the games and variations of several files, as one tree. */
#include "record/merge.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"

/* The first file gives the tree its size and its rule. */
static bool add_file(const char *argument, const record_options *how, gmk_game **tree,
                     merge_tally *tally)
{
    loaded file = {0};
    gmk_status status = load_game(argument, how, &file);
    const gmk_game *first = file.record.game;
    if (status == GMK_OK && !*tree)
        status = gmk_game_new(gmk_game_size(first), gmk_game_rule(first), tree);
    if (status == GMK_OK)
        status = merge_file(*tree, NULL, &file, how, tally);
    load_print_report(&file.report);
    if (status == GMK_ERR_MEMORY)
        command_warn("%s", gmk_status_text(status));
    load_free(&file);
    return status == GMK_OK;
}

static int run(const options *o)
{
    gmk_format format;
    int status = convert_choose(o, &format);
    record_options how = load_options(o);
    how.game = options_has(o, OPT_GAME) ? o->game : 0;
    gmk_game *tree = NULL;
    merge_tally tally = {0};
    for (int i = 0; status == EXIT_DONE && i < o->operand_count; i++)
        status = add_file(o->operands[i], &how, &tree, &tally) ? EXIT_DONE : EXIT_FAILED;
    if (status == EXIT_DONE)
        status = convert_write(o, tree, format);
    if (status == EXIT_DONE) {
        buffer said = {0};
        merge_describe(&said, &tally);
        load_print_report(&said);
        buffer_free(&said);
    }
    gmk_game_free(tree);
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
