/* gomoku puzzle: trains on forced wins, built in, missed in past games, or from a file. */
#include <errno.h>
#include <string.h>

#include "app/puzzle_mode.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/xdg.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "play/archive.h"
#include "text/progress_bar.h"

enum {
    MOST_MOVES = SOLVER_MAX_LINE / 2,
    PROBLEM_NODES = 1500000,
    MISSED_NODES = 12000,
    PAST_GAMES = 20
};

typedef struct {
    puzzle_set *set;
    solver *prover;
    solver_request limits;
    progress bar;
    int left_out;
    gmk_status status;
} gathering;

static bool add_problem(record *each, void *context)
{
    gathering *g = context;
    const gmk_status status = each->game
                                  ? puzzle_add_problem(g->set, g->prover, each->game, &g->limits)
                                  : GMK_ERR_NO_MOVE;
    if (status == GMK_ERR_NO_MOVE)
        g->left_out++;
    else
        g->status = status;
    progress_update(&g->bar, each->number, NULL);
    return g->status == GMK_OK;
}

static bool gather_problems(const options *o, gathering *g)
{
    loaded file = {0};
    const bool read = load_operands(o, &file);
    if (read) {
        const record_options how = load_options(o);
        record_message error;
        g->limits =
            (solver_request){.time_ms = o->time_ms, .nodes = o->time_ms ? 0 : PROBLEM_NODES};
        progress_begin(&g->bar, _("Solving"), 0, file.record.games);
        if (file.record.games == 1 || options_has(o, OPT_GAME))
            add_problem(&file.record, g);
        else if (record_read_all(file.bytes.data, file.bytes.length, &how, add_problem, g,
                                 &error) == GMK_ERR_MEMORY)
            g->status = GMK_ERR_MEMORY;
        progress_clear(&g->bar);
    }
    if (g->left_out > 0)
        command_warn(P_("%s: %d problem is left out, as no forced win was found in it",
                        "%s: %d problems are left out, as no forced win was found in them",
                        g->left_out),
                     buffer_text(&file.name), g->left_out);
    load_free(&file);
    return read;
}

/* In a game between two people at one keyboard, both sides are the user's. */
static void gather_from_game(gathering *g, const char *path)
{
    loaded file = {0};
    play_state state;
    if (load_file(path, NULL, &file) == GMK_OK && state_load(&state, file.record.game)) {
        for (seat s = SEAT_A; s <= SEAT_B && g->status == GMK_OK; s++) {
            if (state.seats[s].kind == PLAYER_KEYBOARD)
                g->status = puzzle_add_missed(g->set, g->prover, file.record.game,
                                              state_color_of(&state, s), &g->limits);
        }
    }
    load_free(&file);
}

static bool gather_missed(gathering *g)
{
    buffer folder = {0};
    archive_list past = {0};
    const bool listed = xdg_path(XDG_STATE, NULL, &folder) != GMK_OK ||
                        archive_list_read(folder.data, &past) == GMK_OK;
    if (!listed)
        command_fail("%s: %s", folder.data, strerror(errno));
    const int count = min_int(past.count, PAST_GAMES);
    g->limits = (solver_request){.nodes = MISSED_NODES};
    progress_begin(&g->bar, _("Reviewing"), 0, count);
    for (int i = 0; i < count && g->status == GMK_OK; i++) {
        gather_from_game(g, past.entries[i].path);
        progress_update(&g->bar, i + 1, NULL);
    }
    progress_clear(&g->bar);
    archive_list_free(&past);
    buffer_free(&folder);
    return listed;
}

static bool gather(const options *o, puzzle_set *set)
{
    gathering g = {.set = set};
    bool read = true;
    if (o->operand_count == 0 && !options_extra(o, "missed")) {
        g.status = puzzle_add_built_in(set);
    } else {
        g.status = solver_new(options_has(o, OPT_KIOSK) ? 16 << 20 : 0, &g.prover);
        if (g.status == GMK_OK)
            read = o->operand_count > 0 ? gather_problems(o, &g) : gather_missed(&g);
        solver_free(g.prover);
    }
    if (g.status != GMK_OK)
        command_fail("%s", gmk_status_text(g.status));
    return read && g.status == GMK_OK;
}

static void narrow(const options *o, puzzle_set *set, int64_t moves)
{
    int kept = 0;
    for (int i = 0; i < set->count; i++) {
        const puzzle *p = &set->items[i];
        if ((moves == 0 || p->moves == moves) &&
            (!options_has(o, OPT_RULE) || p->start.rule == o->terms.rule))
            set->items[kept++] = *p;
    }
    set->count = kept;
}

static int list(const options *o, const puzzle_set *set, const puzzle_progress *solved)
{
    const bool json = options_has(o, OPT_JSON);
    int counts[MOST_MOVES + 1] = {0}, done[MOST_MOVES + 1] = {0};
    for (int i = 0; i < set->count; i++) {
        counts[set->items[i].moves]++;
        done[set->items[i].moves] += puzzle_is_solved(solved, &set->items[i]);
    }
    buffer out = {0};
    if (json) {
        json_object(&out, NULL);
        json_int(&out, "puzzles", set->count);
        json_int(&out, "solved", puzzle_count_solved(solved, set));
        json_array(&out, "grades");
    }
    for (int moves = 1; moves <= MOST_MOVES; moves++) {
        if (counts[moves] > 0 && json) {
            json_object(&out, NULL);
            json_int(&out, "win_in", moves);
            json_int(&out, "puzzles", counts[moves]);
            json_int(&out, "solved", done[moves]);
            json_end_object(&out);
        } else if (counts[moves] > 0) {
            buffer_printf(&out, _("Win in %d: %d of %d solved"), moves, done[moves], counts[moves]);
            buffer_add_char(&out, '\n');
        }
    }
    if (json) {
        json_end_array(&out);
        json_end_object(&out);
        buffer_add_char(&out, '\n');
    }
    const int status = convert_deliver(&out, NULL);
    buffer_free(&out);
    return status;
}

static int train(const options *o, const puzzle_set *set, int64_t number)
{
    puzzle_progress solved = {0};
    buffer path = {0}, warning = {0};
    const bool has_home = xdg_make_path(XDG_STATE, "puzzles", &path) == GMK_OK;
    const gmk_status read = has_home ? puzzle_progress_load(&solved, path.data) : GMK_ERR_IO;
    if (read != GMK_OK)
        buffer_printf(&warning, _("Your progress cannot be saved (%s)."),
                      read == GMK_ERR_IO ? strerror(errno)
                                         : _("the file is damaged, or from a later version"));
    int status = EXIT_FAILED;
    app a;
    if (options_extra(o, "list") || options_has(o, OPT_JSON)) {
        if (read != GMK_OK)
            command_warn("%s: %s", buffer_text(&path), buffer_text(&warning));
        status = list(o, set, &solved);
    } else if (launch_prepare(&a, o)) {
        const int index = number > 0 ? (int)number - 1 : puzzle_next(&solved, set, -1);
        if (puzzle_mode_start(&a, set, index, &solved, read == GMK_OK ? path.data : NULL)) {
            app_warn(&a, buffer_text(&warning));
            status = launch_run(&a);
        } else {
            app_free(&a);
            command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
        }
    }
    puzzle_progress_free(&solved);
    buffer_free(&warning);
    buffer_free(&path);
    return status;
}

static int run(const options *o)
{
    int64_t moves = 0, number = 0;
    if (!options_extra_int(o, "moves", 1, MOST_MOVES, &moves) ||
        !options_extra_int(o, "number", 1, INT32_MAX, &number))
        return EXIT_USAGE;
    if (o->operand_count > 0 && options_extra(o, "missed"))
        return command_misused(o, _("--missed and a FILE cannot be used together"));
    if (o->operand_count > 0 && options_has(o, OPT_KIOSK))
        return command_misused(o, _("--kiosk and a FILE cannot be used together"));
    puzzle_set set = {0};
    int status = EXIT_FAILED;
    if (gather(o, &set)) {
        const bool none = set.count == 0;
        narrow(o, &set, moves);
        if (none && options_extra(o, "missed"))
            command_fail("%s", _("no missed win was found in your latest games"));
        else if (set.count == 0)
            command_fail("%s", none ? _("there is no puzzle to set")
                                    : _("no puzzle has that rule and number of moves"));
        else if (number > set.count)
            command_fail(_("there is no puzzle %d; the last is %d"), (int)number, set.count);
        else
            status = train(o, &set, number);
    }
    puzzle_set_free(&set);
    return status;
}

static const extra_option extras[] = {
    {"moves", "N", N_("Only wins in N moves")},
    {"number", "N", N_("Start at puzzle N, not at the first unsolved one")},
    {"missed", NULL, N_("Set the wins that you missed in your latest games")},
    {"list", NULL, N_("Show how many puzzles are solved")},
    {0}};

const command command_puzzle = {
    .name = "puzzle",
    .operands = "[FILE]",
    .summary = N_("Train on forced wins"),
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPTS_FRONT_END | OPT_TIME | OPT_JSON,
    .extras = extras,
    .run = run,
};
