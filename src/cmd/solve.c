/* gomoku solve: looks for a forced win at the end of a game's main line. */
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "core/names.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "text/progress_bar.h"
#include "text/proof_tree.h"
#include "text/review_words.h"
#include "text/wording.h"

enum { DEFAULT_MS = 10000, MEMORY = 256 << 20 };

static void show_progress(UNUSED int64_t nodes, UNUSED int64_t total, void *context)
{
    progress *bar = context;
    progress_update(bar, (clock_ms() - bar->began_ms) / 1000, NULL);
}

typedef struct {
    solver_answer answer;
    proof_tree tree;         /* with --tree */
    solver_limit tree_limit; /* the limit that stopped the tree from being made, if any */
} findings;

static gmk_status solve(const options *o, const gmk_game *game, findings *found)
{
    progress bar = {0};
    const solver_request request = {
        .means = options_extra(o, "vcf")   ? SOLVER_FOURS
                 : options_extra(o, "vct") ? SOLVER_THREATS
                                           : SOLVER_QUIET,
        .max_moves = o->settings.search.depth,
        .shortest = options_extra(o, "shortest") != NULL,
        .after_pass = game_current(game)->after_pass,
        .threads = o->settings.search.threads,
        .time_ms = options_has(o, OPT(TIME)) ? o->settings.search.time_ms : DEFAULT_MS,
        .progress = show_progress,
        .context = &bar};
    solver *s;
    const gmk_status status = solver_new(MEMORY, &s);
    if (status != GMK_OK)
        return status;
    if (request.time_ms)
        progress_begin(&bar, _("Solving"), 0, (request.time_ms + 999) / 1000);
    if (options_extra(o, "tree"))
        found->tree_limit = tree_solve(s, game_board(game), gmk_game_to_move(game), &request,
                                       &found->answer, &found->tree);
    else
        solver_solve(s, game_board(game), gmk_game_to_move(game), &request, &found->answer);
    progress_clear(&bar);
    solver_free(s);
    return GMK_OK;
}

static void add_json(buffer *out, const options *o, gmk_color to_move, const solver_answer *answer)
{
    static const char *const outcomes[] = {"unknown", "win", "loss"};
    static const char *const methods[] = {
        [SOLVER_FOURS] = "vcf", [SOLVER_THREATS] = "vct", [SOLVER_QUIET] = "quiet"};
    json_object(out, NULL);
    json_text(out, "to_move", color_name(to_move));
    json_text(out, "outcome", outcomes[answer->outcome]);
    if (answer->outcome != SOLVER_UNKNOWN) {
        json_text(out, "method", methods[answer->means]);
        json_int(out, "win_in", answer->moves);
        json_bool(out, "by_foul", answer->by_foul);
    }
    json_array(out, "line");
    review_words_json_line(out, answer);
    json_end_array(out);
    json_bool(out, "complete", answer->complete);
    if (!answer->complete)
        json_text(out, "limit", answer->limit == SOLVER_OUT_OF_TIME ? "time" : "memory");
    if (o->settings.search.depth)
        json_int(out, "max_moves", o->settings.search.depth);
    json_int(out, "nodes", (int64_t)answer->nodes);
    json_real(out, "seconds", (double)answer->elapsed_us / 1e6, 6);
    json_end_object(out);
    buffer_add_char(out, '\n');
}

static void add_no_win(buffer *out, const options *o, const solver_answer *answer)
{
    if (answer->complete && o->settings.search.depth)
        wording_add(out,
                    P_("Neither side has a forced win of the kind looked for within %d move.",
                       "Neither side has a forced win of the kind looked for within %d moves.",
                       o->settings.search.depth),
                    o->settings.search.depth);
    else if (answer->complete)
        wording_add(out, "%s", _("Neither side has a forced win of the kind looked for."));
    else if (answer->limit == SOLVER_OUT_OF_TIME)
        wording_add(out, "%s", _("No forced win was found in the time; --time gives more."));
    else
        wording_add(out, "%s",
                    _("No forced win was found, but the search outgrew the solver's memory."));
}

static void add_verdict(buffer *out, const options *o, gmk_color to_move,
                        const solver_answer *answer)
{
    wording_add(out, "%s", to_move == GMK_BLACK ? _("Black to move.") : _("White to move."));
    if (answer->outcome == SOLVER_UNKNOWN) {
        add_no_win(out, o, answer);
        return;
    }
    explain_proof(out, answer->outcome == SOLVER_WIN ? to_move : color_other(to_move), answer);
    if (options_extra(o, "shortest"))
        wording_add(out, "%s",
                    answer->complete ? _("No such win is shorter.")
                    : answer->limit == SOLVER_OUT_OF_TIME
                        ? _("There was no time to rule out a shorter one.")
                        : _("There was not enough memory to rule out a shorter one."));
}

static void add_words(buffer *out, const options *o, const gmk_game *game,
                      const solver_answer *answer)
{
    const node *last = game_last_move(game);
    record_add_diagram(out, game_board(game), last ? node_point(last) : POINT_PASS);
    buffer_add_char(out, '\n');
    add_verdict(out, o, gmk_game_to_move(game), answer);
    buffer_add_char(out, '\n');
    if (answer->outcome == SOLVER_UNKNOWN)
        return;
    narrate_win(out, game_board(game), gmk_game_to_move(game), answer, 2);
    review_words_line(out, answer);
}

/* The game with the line played out, or with the whole proof, to be stepped through. */
static int write_proof(const options *o, gmk_game *game, const findings *found, const char *path)
{
    const solver_answer *answer = &found->answer;
    if (answer->outcome != SOLVER_UNKNOWN && found->tree_limit != SOLVER_NO_LIMIT)
        return command_fail("%s", found->tree_limit == SOLVER_OUT_OF_TIME
                                      ? _("there was no time to spell out the whole proof, so "
                                          "nothing was written; --time gives more")
                                      : _("the whole proof is too large, so nothing was written; "
                                          "without --tree, its main line is"));
    buffer text = {0};
    const char *old = node_comment(game_current(game));
    if (old)
        buffer_printf(&text, "%s\n\n", old);
    add_verdict(&text, o, gmk_game_to_move(game), answer);
    gmk_status status = node_set_comment(game_current(game), buffer_text(&text));
    if (status == GMK_OK && options_extra(o, "tree")) {
        status = proof_tree_add(game, &found->tree, PROOF_TREE_FULL_SIZE);
        while (found->tree.place_count > 0 && game_forward(game))
            continue;
        game_commit(game);
    } else {
        for (int i = 0; i < answer->length + answer->by_foul && status == GMK_OK; i++)
            status = game_play_strict(game, i < answer->length ? answer->line[i] : answer->foul);
    }
    buffer_free(&text);
    return status == GMK_OK ? convert_save(game, path)
                            : command_fail("%s", gmk_status_text(status));
}

static int report(const options *o, gmk_game *game)
{
    if (gmk_game_result(game) != GMK_OPEN)
        return command_fail("%s", _("the game is over, so there is nothing to solve; "
                                    "gomoku review goes through it"));
    findings found = {0};
    const gmk_status solved = solve(o, game, &found);
    if (solved != GMK_OK)
        return command_fail("%s", gmk_status_text(solved));
    buffer out = {0};
    if (options_has(o, OPT(JSON)))
        add_json(&out, o, gmk_game_to_move(game), &found.answer);
    else
        add_words(&out, o, game, &found.answer);
    const char *path = options_extra(o, "output");
    int status = path && strcmp(path, "-") == 0 ? EXIT_DONE : convert_deliver(&out, NULL);
    if (status == EXIT_DONE && path)
        status = write_proof(o, game, &found, path);
    tree_free(&found.tree);
    buffer_free(&out);
    return status;
}

static int run(const options *o)
{
    if (options_extra(o, "vcf") && options_extra(o, "vct"))
        return command_misused(o, _("--vcf and --vct cannot be used together"));
    if (options_extra(o, "tree") && !options_extra(o, "output"))
        return command_misused(o, _("--tree needs --output FILE, or --output - to print it"));
    if (options_extra(o, "output") && !convert_may_save(options_extra(o, "output")))
        return EXIT_FAILED;
    loaded file = {0};
    const int status = load_operands(o, &file) ? report(o, file.record.game) : EXIT_FAILED;
    load_free(&file);
    return status;
}

static const extra_option extras[] = {
    {"vcf", NULL, N_("Look only for wins by continuous fours")},
    {"vct", NULL, N_("Look only for wins by continuous threats")},
    {"shortest", NULL, N_("Go on after the first proof, to the shortest")},
    {"output", "FILE", N_("Also write the game, with the line played out")},
    {"tree", NULL, N_("With --output, write the whole proof as variations")},
    {0}};

const command command_solve = {
    .name = "solve",
    .operands = "GAME",
    .summary = N_("Look for a forced win"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPTS_SEARCH | OPT(JSON),
    .extras = extras,
    .run = run,
};
