/* gomoku analyse: the best moves at the end of a game's main line. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "app/settings/settings.h"
#include "app/study/analysis_session.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "coach/fifths.h"
#include "core/names.h"
#include "gomocup/engine_analyst.h"
#include "text/analysis_words.h"
#include "text/progress_bar.h"

enum { USUAL_MS = 5000 };

typedef struct {
    progress bar; /* of no total where there is no time limit */
    int depth_shown;
} display;

/* With no bar to fill, a terminal gets a line for each depth. */
static void show_progress(const analysis_report *report, void *context)
{
    display *d = context;
    const analysis_lines *found = &report->found;
    buffer note = {0};
    if (found->count) {
        buffer_printf(&note, _("depth %d: %s "), found->depth,
                      POINT_NAME(found->lines[0].line.moves[0]));
        analysis_words_verdict(&note, &found->lines[0]);
    }
    if (d->bar.total)
        progress_update(&d->bar, report->elapsed_ms / 1000, buffer_text(&note));
    else if (found->count && found->depth > d->depth_shown && isatty(STDERR_FILENO))
        fprintf(stderr, "%s\n", buffer_text(&note));
    d->depth_shown = found->depth;
    buffer_free(&note);
}

static const analysis_report *await(analysis *search, int64_t time_ms)
{
    display d = {0};
    if (time_ms)
        progress_begin(&d.bar, _("Analysing"), 0, (time_ms + 999) / 1000);
    const analysis_report *report = analysis_session_await(search, show_progress, &d);
    progress_clear(&d.bar);
    return report;
}

/* Our own search's opinion of a win is left to its chance; an outside engine's is passed on. */
static void add_json_line(buffer *out, const board *b, const analysis_line *line, bool outside)
{
    static const char *const outcomes[] = {"unknown", "win", "loss"};
    static const double doubt = 0.0001;
    const solver_outcome outcome = line->proved || outside ? line->outcome : SOLVER_UNKNOWN;
    json_object(out, NULL);
    json_text(out, "move", POINT_NAME(line->line.moves[0]));
    json_real(out, "chance",
              line->proved || outside ? line->chance : fmin(fmax(line->chance, doubt), 1 - doubt),
              4);
    json_text(out, "outcome", outcomes[outcome]);
    if (outcome != SOLVER_UNKNOWN) {
        json_int(out, "win_in", line->moves);
        json_bool(out, "proved", line->proved);
    }
    command_json_points(out, "line", line->line.moves, line->line.length);
    gmk_point same[SYMMETRIES];
    const int count = analysis_same_points(b, line->line.moves[0], same);
    command_json_points(out, "same", same + 1, count - 1);
    json_end_object(out);
}

static void add_json(buffer *out, const hint_request *subject, const analysis_report *report)
{
    const analysis_lines *found = &report->found;
    json_object(out, NULL);
    json_text(out, "to_move", color_name(subject->to_move));
    json_text(out, "engine", *found->analyst ? found->analyst : NULL);
    json_int(out, "depth", found->depth);
    json_int(out, "nodes", (int64_t)found->nodes);
    json_real(out, "seconds", (double)report->elapsed_ms / 1000, 3);
    if (report->goal == ANALYSIS_FIFTHS) {
        const fifths_count count = fifths_count_of(found);
        json_int(out, "playable", count.playable);
        json_bool(out, "may_be_more", count.may_be_more);
        json_int(out, "declare", count.declare);
    }
    json_array(out, "lines");
    for (int i = 0; i < found->count; i++)
        add_json_line(out, &subject->b, &found->lines[i], *found->analyst);
    json_end_array(out);
    json_end_object(out);
}

static int deliver(const options *o, const gmk_game *game, const hint_request *subject,
                   const analysis_report *report)
{
    buffer out = {0};
    int status;
    if (report->state == ANALYSIS_FAILED || report->state == ANALYSIS_NO_MOVE) {
        analysis_words_ending(&out, report);
        status = command_fail("%s", buffer_text(&out));
    } else if (!report->found.count) {
        status =
            command_fail("%s", _("the analysis stopped before it had a line; give it more time"));
    } else {
        if (options_has(o, OPT(JSON))) {
            add_json(&out, subject, report);
        } else {
            const node *last = game_last_move(game);
            record_add_diagram(&out, &subject->b, last ? node_point(last) : POINT_PASS);
            buffer_add_char(&out, '\n');
            analysis_words_table(&out, subject, report);
        }
        buffer_add_char(&out, '\n');
        status = convert_deliver(&out, NULL);
    }
    buffer_free(&out);
    return status;
}

static int analyse(const options *o, const gmk_game *game, const analysis_limits *limits)
{
    if (gmk_game_result(game) != GMK_OPEN)
        return command_fail("%s", _("the game is over, so there is nothing to analyse; "
                                    "gomoku review goes through it"));
    hint_request subject = {.b = *game_board(game), .to_move = gmk_game_to_move(game)};
    if (limits->goal == ANALYSIS_FIFTHS) {
        /* A list of moves names no rule. */
        if (!options_has(o, OPT(RULE)) && subject.b.rule == GMK_FREESTYLE &&
            !node_get(game_root(game), "RU"))
            subject.b.rule = GMK_RENJU;
        if (!fifths_are_due(&subject.b, subject.to_move))
            return command_fail("%s",
                                _("--fifths needs a game of renju with just four stones, as in "
                                  "h8 i9 j7 g7"));
    }
    const char *excluded = options_extra(o, "exclude"), *engine = options_extra(o, "engine");
    buffer why = {0};
    if (excluded && !settings_read_excluded(&subject, excluded, &why)) {
        const int status = command_misused(o, "--exclude: %s", buffer_text(&why));
        buffer_free(&why);
        return status;
    }
    analysis *search = analysis_new(engine ? engine_analyst_new(engine) : analyst_built_in());
    if (!search)
        return command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
    analysis_start(search, &subject, limits);
    const int status = deliver(o, game, &subject, await(search, limits->time_ms));
    analysis_free(search);
    return status;
}

static int run(const options *o)
{
    analysis_limits limits = o->settings.search;
    if (!options_has(o, OPT(TIME)) && !limits.nodes && !limits.depth)
        limits.time_ms = USUAL_MS;
    const bool fifths = options_extra(o, "fifths"), balance = options_extra(o, "balance");
    if (fifths && balance)
        return command_misused(o, "%s", _("give --fifths or --balance, but not both"));
    limits.goal = fifths ? ANALYSIS_FIFTHS : balance ? ANALYSIS_BALANCE : ANALYSIS_BEST;
    if (!options_has(o, OPT(LINES)) && (fifths || balance))
        limits.lines = fifths ? FIFTHS_USUAL_LINES : ANALYSIS_BALANCE_LINES;
    loaded file = {0};
    const int status =
        load_operands(o, &file) ? analyse(o, file.record.game, &limits) : EXIT_FAILED;
    load_free(&file);
    return status;
}

static const extra_option extras[] = {
    {"fifths", NULL, N_("After four stones of renju: which fifth moves hold")},
    {"balance", NULL, N_("Rank the moves by how even a game they leave")},
    {"exclude", "POINTS", N_("Leave these moves out, as in h9,i9")},
    {"engine", "COMMAND", N_("Ask an outside engine that speaks Yixin's dialect")},
    {0}};

#define ANALYSE_COMMAND                                                                            \
    .operands = "GAME", .min_operands = 1, .max_operands = MAX_OPERANDS,                           \
    .takes = OPTS_RECORD | OPTS_SEARCH | OPT(LINES) | OPT(NODES) | OPT(MEMORY) | OPT(JSON),        \
    .extras = extras, .run = run

const command command_analyse = {
    .name = "analyse",
    .summary = N_("Rank the best moves of a position, in 5 seconds or as told"),
    ANALYSE_COMMAND};
const command command_analyze = {
    .name = "analyze", .summary = N_("The same as analyse"), ANALYSE_COMMAND};
