/* gomoku solve: looks for a forced win at the end of a game's main line. */
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "core/names.h"
#include "text/explain.h"
#include "text/progress_bar.h"
#include "text/review_words.h"
#include "text/wording.h"

enum { DEFAULT_MS = 10000, MEMORY = 256 << 20 };

static void show_progress(UNUSED uint64_t nodes, int64_t elapsed_ms, void *bar)
{
    progress_update(bar, elapsed_ms / 1000, NULL);
}

static gmk_status solve(const options *o, const gmk_game *game, solver_answer *answer)
{
    progress bar;
    const solver_request request = {.means = options_extra(o, "vcf")   ? SOLVER_FOURS
                                             : options_extra(o, "vct") ? SOLVER_THREATS
                                                                       : SOLVER_QUIET,
                                    .max_moves = o->depth,
                                    .shortest = options_extra(o, "shortest") != NULL,
                                    .after_pass = game_current(game)->after_pass,
                                    .time_ms = o->time_ms ? o->time_ms : DEFAULT_MS,
                                    .progress = show_progress,
                                    .context = &bar};
    solver *s;
    const gmk_status status = solver_new(MEMORY, &s);
    if (status != GMK_OK)
        return status;
    progress_begin(&bar, _("Solving"), 0, (request.time_ms + 999) / 1000);
    solver_solve(s, game_board(game), gmk_game_to_move(game), &request, answer);
    progress_clear(&bar);
    solver_free(s);
    return GMK_OK;
}

static void add_json(buffer *out, gmk_color to_move, const solver_answer *answer)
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
    json_int(out, "nodes", (int64_t)answer->nodes);
    json_real(out, "seconds", (double)answer->elapsed_us / 1e6, 6);
    json_end_object(out);
    buffer_add_char(out, '\n');
}

static void add_verdict(buffer *out, const options *o, gmk_color to_move,
                        const solver_answer *answer)
{
    wording_add(out, "%s", to_move == GMK_BLACK ? _("Black to move.") : _("White to move."));
    if (answer->outcome == SOLVER_UNKNOWN) {
        wording_add(out, "%s",
                    answer->complete
                        ? _("Neither side has a forced win of the kind looked for.")
                        : _("No forced win was found in the time; --time gives more."));
        return;
    }
    explain_proof(out, answer->outcome == SOLVER_WIN ? to_move : color_other(to_move), answer);
    if (options_extra(o, "shortest"))
        wording_add(out, "%s",
                    answer->complete ? _("No such win is shorter.")
                                     : _("There was no time to rule out a shorter one."));
}

static void add_words(buffer *out, const options *o, const gmk_game *game,
                      const solver_answer *answer)
{
    const node *last = game_last_move(game);
    record_add_diagram(out, game_board(game), last ? node_point(last) : POINT_PASS);
    buffer_add_char(out, '\n');
    add_verdict(out, o, gmk_game_to_move(game), answer);
    buffer_add_char(out, '\n');
    if (answer->outcome != SOLVER_UNKNOWN)
        review_words_line(out, answer);
}

/* The game with the line played out, to be stepped through. */
static int write_line(const options *o, gmk_game *game, const solver_answer *answer,
                      const char *path)
{
    buffer text = {0};
    const char *old = node_comment(game_current(game));
    if (old)
        buffer_printf(&text, "%s\n\n", old);
    add_verdict(&text, o, gmk_game_to_move(game), answer);
    gmk_status status = node_set_comment(game_current(game), buffer_text(&text));
    for (int i = 0; i < answer->length + answer->by_foul && status == GMK_OK; i++)
        status = game_play_strict(game, i < answer->length ? answer->line[i] : answer->foul);
    buffer_clear(&text);
    if (status == GMK_OK)
        status = record_write(game, record_format_for_path(path), &text);
    const int exit_status = status == GMK_OK ? convert_deliver(&text, path)
                                             : command_fail("%s", gmk_status_text(status));
    buffer_free(&text);
    return exit_status;
}

static int report(const options *o, gmk_game *game)
{
    if (gmk_game_result(game) != GMK_OPEN)
        return command_fail("%s", _("the game is over, so there is nothing to solve; "
                                    "gomoku review goes through it"));
    solver_answer answer;
    const gmk_status solved = solve(o, game, &answer);
    if (solved != GMK_OK)
        return command_fail("%s", gmk_status_text(solved));
    buffer out = {0};
    if (options_has(o, OPT_JSON))
        add_json(&out, gmk_game_to_move(game), &answer);
    else
        add_words(&out, o, game, &answer);
    const char *path = options_extra(o, "output");
    int status = path && strcmp(path, "-") == 0 ? EXIT_DONE : convert_deliver(&out, NULL);
    if (status == EXIT_DONE && path)
        status = write_line(o, game, &answer, path);
    buffer_free(&out);
    return status;
}

static int run(const options *o)
{
    if (options_extra(o, "vcf") && options_extra(o, "vct"))
        return command_misused(o, _("--vcf and --vct cannot be used together"));
    if (options_has(o, OPT_SEED))
        command_warn("%s", _("--seed has no effect here: the solver leaves nothing to chance"));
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
    {0}};

const command command_solve = {
    .name = "solve",
    .operands = "GAME",
    .summary = N_("Look for a forced win"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPTS_SEARCH | OPT_JSON,
    .extras = extras,
    .run = run,
};
