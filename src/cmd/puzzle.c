/* gomoku puzzle: the built-in course, the user's own mistakes, or a file of problems. */
#include <strings.h>

#include "app/learn/course_record.h"
#include "app/learn/puzzles.h"
#include "app/settings/settings.h"
#include "base/file.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/load.h"
#include "cmd/puzzle_list.h"
#include "core/names.h"
#include "text/progress_bar.h"

enum { PROBLEM_NODES = 1500000 };

typedef struct {
    puzzle_set *set;
    solver *prover; /* NULL where mistakes are wanted */
    solver_request limits;
    course_owner owner;
    progress bar;
    int left_out, other_tasks;
    gmk_status status;
} gathering;

static bool add_game(record *each, void *context)
{
    gathering *g = context;
    if (each->game && node_get(game_root(each->game), RECORD_OTHER_TASK)) {
        g->other_tasks++;
        return true;
    }
    const gmk_status status =
        !each->game ? GMK_ERR_NO_MOVE
        : g->prover ? puzzle_set_add_problem(g->set, g->prover, each->game, &g->limits)
                    : course_find_mistakes(g->set, each->game, &g->owner);
    if (status == GMK_ERR_NO_MOVE)
        g->left_out++;
    else
        g->status = status;
    progress_update(&g->bar, each->number, NULL);
    return g->status == GMK_OK;
}

static bool gather_file(const options *o, gathering *g)
{
    loaded file = {0};
    const bool read = load_operands(o, &file);
    if (read) {
        const record_options how = load_options(o);
        record_message error;
        progress_begin(&g->bar, g->prover ? _("Solving") : _("Reviewing"), 0, file.record.games);
        if (file.record.games == 1 || options_has(o, OPT(GAME)))
            add_game(&file.record, g);
        else if (record_read_all(file.bytes.data, file.bytes.length, &how, add_game, g, &error) ==
                 GMK_ERR_MEMORY)
            g->status = GMK_ERR_MEMORY;
        progress_clear(&g->bar);
    }
    if (g->left_out > 0 && g->prover)
        command_warn(P_("%s: %d problem is left out, as no forced win was found in it",
                        "%s: %d problems are left out, as no forced win was found in them",
                        g->left_out),
                     buffer_text(&file.name), g->left_out);
    if (g->other_tasks > 0)
        command_warn(P_("%s: %d problem is left out, as it does not ask for a win",
                        "%s: %d problems are left out, as they do not ask for a win",
                        g->other_tasks),
                     buffer_text(&file.name), g->other_tasks);
    load_free(&file);
    return read;
}

static void show_scan(int64_t done, int64_t total, void *context)
{
    progress *bar = context;
    if (done == 0)
        progress_begin(bar, _("Reviewing"), 0, total);
    progress_update(bar, done, NULL);
}

/* Those of a file are kept too, so that they come back. */
static bool gather_mistakes(const options *o, gathering *g)
{
    course c = {0};
    bool read = true;
    course_open(&c);
    if (o->operand_count > 0) {
        settings user = default_settings;
        buffer unused = {0};
        settings_load(&user, &(keymap){0}, &unused);
        g->owner.name = options_has(o, OPT(NAME)) ? o->settings.name : user.name;
        read = gather_file(o, g);
        g->owner.name = NULL;
        course_keep_mistakes(&c, g->set, course_today());
        buffer_free(&unused);
    } else {
        g->status = course_scan_games(&c, NULL, show_scan, &g->bar);
        progress_clear(&g->bar);
        *g->set = c.mistakes;
        c.mistakes = (puzzle_set){0};
    }
    course_free(&c);
    return read;
}

static bool gather(const options *o, gathering *g)
{
    bool read = true;
    if (options_extra(o, "missed")) {
        read = gather_mistakes(o, g);
    } else if (o->operand_count > 0) {
        g->limits = (solver_request){.time_ms = o->settings.search.time_ms,
                                     .nodes = o->settings.search.time_ms ? 0 : PROBLEM_NODES};
        g->status = solver_new(0, &g->prover);
        read = g->status == GMK_OK && gather_file(o, g);
        solver_free(g->prover);
    } else {
        g->status = puzzle_set_built_in(g->set);
    }
    if (g->status != GMK_OK)
        command_fail("%s", file_cause(g->status));
    return read && g->status == GMK_OK;
}

static int train(const options *o, puzzle_set *set, puzzle_plan plan)
{
    app a;
    if (!launch_prepare(&a, o))
        return EXIT_FAILED;
    puzzles_start(&a, set, plan);
    return launch_run(&a);
}

static int read_filter(const options *o, puzzle_filter *filter)
{
    const char *kind = options_extra(o, "kind");
    int64_t moves = 0;
    if (!options_extra_int(o, "moves", 1, PUZZLE_MOST_MOVES, &moves))
        return EXIT_USAGE;
    *filter = (puzzle_filter){.by_rule = options_has(o, OPT(RULE)),
                              .kinds = kind ? puzzle_kinds_named(kind) : 0,
                              .rule = o->settings.rule,
                              .moves = (int)moves};
    if (!kind || filter->kinds)
        return EXIT_DONE;
    buffer names = {0};
    for (int i = 0; i < PUZZLE_KINDS; i++)
        buffer_printf(&names, "%s, ", puzzle_kind_names[i]);
    buffer_add_text(&names, "defence");
    command_misused(o, _("\"%s\" is no kind of puzzle; the kinds are %s"), kind,
                    buffer_text(&names));
    buffer_free(&names);
    return EXIT_USAGE;
}

/* A session has an order of its own, and only a streak may be narrowed. */
static int read_session(const options *o, puzzle_plan *plan)
{
    static const struct {
        const char *flag;
        puzzle_order order;
    } sessions[] = {{"daily", ORDER_DAILY}, {"today", ORDER_TODAY}, {"streak", ORDER_STREAK}};
    const bool is_narrowed = plan->filter.by_rule || plan->filter.kinds || plan->filter.moves;
    for (int i = 0; i < COUNT_OF(sessions); i++) {
        if (!options_extra(o, sessions[i].flag))
            continue;
        if (plan->order != ORDER_COURSE || (is_narrowed && sessions[i].order != ORDER_STREAK))
            return command_misused(o, _("--%s chooses its own puzzles, so it cannot be narrowed"),
                                   sessions[i].flag);
        plan->order = sessions[i].order;
    }
    return EXIT_DONE;
}

static int read_plan(const options *o, puzzle_plan *plan, course_owner *owner)
{
    const char *side = options_extra(o, "side");
    const bool missed = options_extra(o, "missed"), has_file = o->operand_count > 0;
    int64_t number = 0;
    if (read_filter(o, &plan->filter) != EXIT_DONE ||
        !options_extra_int(o, "number", 1, INT32_MAX, &number))
        return EXIT_USAGE;
    if (has_file && options_has(o, OPT(KIOSK)))
        return command_misused(o, _("--kiosk and a FILE cannot be used together"));
    const setting_set for_file = OPT(SIZE) | OPT(GAME) | OPT(CHARSET);
    const setting_set idle =
        o->settings.given & ((has_file ? 0 : for_file) | (has_file && !missed ? 0 : OPT(TIME)));
    if (idle)
        return command_misused(o, _("--%s needs a FILE of problems"), options_first_name(idle));
    if ((options_extra(o, "list") || options_has(o, OPT(JSON))) &&
        options_refuse(o, OPTS_FRONT_END & ~(missed ? OPT(NAME) : 0), "puzzle --list"))
        return EXIT_USAGE;
    *owner =
        (course_owner){.by_color = side != NULL,
                       .color = side && strcasecmp(side, "white") == 0 ? GMK_WHITE : GMK_BLACK};
    if (side && (!missed || !has_file || strcasecmp(side, color_name(owner->color)) != 0))
        return command_misused(o, _("--side takes black or white, with --missed and a FILE"));
    plan->number = (int)number;
    plan->order = number > 0 || missed || has_file ? ORDER_IN_TURN : ORDER_COURSE;
    return read_session(o, plan);
}

static int run(const options *o)
{
    puzzle_set set = {0};
    puzzle_plan plan = {0};
    gathering g = {.set = &set};
    int status = read_plan(o, &plan, &g.owner);
    if (status != EXIT_DONE)
        return status;
    status = EXIT_FAILED;
    if (gather(o, &g)) {
        const bool none = set.count == 0;
        puzzle_set_narrow(&set, &plan.filter);
        if (none && options_extra(o, "missed"))
            command_fail("%s", o->operand_count > 0
                                   ? _("no missed win or defence was found there")
                                   : _("no missed win or defence was found in your latest games"));
        else if (set.count == 0)
            command_fail("%s", none ? _("there is no puzzle to set")
                                    : _("no puzzle has that rule, kind and number of moves"));
        else if (plan.number > set.count)
            command_fail(_("there is no puzzle %d; the last is %d"), plan.number, set.count);
        else if (options_extra(o, "list") || options_has(o, OPT(JSON)))
            status = puzzle_list(&set, options_has(o, OPT(JSON)));
        else
            status = train(o, &set, plan);
    }
    puzzle_set_free(&set);
    return status;
}

static const extra_option extras[] = {
    {"today", NULL, N_("Set today's five puzzles")},
    {"streak", NULL, N_("Set ever harder puzzles until you miss one")},
    {"daily", NULL, N_("Set the puzzle that everybody has today")},
    {"kind", "WORD", N_("Only one kind, such as fork, fours or defence")},
    {"moves", "N", N_("Only wins in N moves")},
    {"number", "N", N_("Start at puzzle N, and go on in order")},
    {"missed", NULL, N_("Set your mistakes, from your latest games or from FILE")},
    {"side", "COLOR", N_("Which side of FILE was yours")},
    {"list", NULL, N_("Show how many puzzles are solved")},
    {0}};

const command command_puzzle = {
    .name = "puzzle",
    .operands = "[FILE]",
    .summary = N_("Find the win, or the only defence"),
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPTS_FRONT_END | OPT(TIME) | OPT(JSON),
    .extras = extras,
    .run = run,
};
