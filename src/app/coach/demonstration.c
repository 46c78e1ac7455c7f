#include "app/coach/demonstration.h"

#include <limits.h>

#include "app/coach/advice.h"
#include "app/coach/proof_file.h"
#include "app/coach/why.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "base/words.h"
#include "text/explain.h"
#include "text/wording.h"

static const activity_type type;

static demonstration *on_top(const app *a)
{
    return activity_on_top(a, &type);
}

static proof *shown_proof(demonstration *v)
{
    return &v->claims.items[v->index].proof;
}

/* How many moves of the proof's line are on the board; negative within the lead. */
static int played_of_proof(const demonstration *v)
{
    return v->played - demonstration_claim(v)->lead_count;
}

static void go_to_step(demonstration *v, int played)
{
    v->played = clamp_int(played, 0, claim_length(demonstration_claim(v)));
    v->base.cursor_hidden = true;
}

/* A claim about a move starts with that move on the board. */
static void go_to_claim(demonstration *v, int index)
{
    v->index = index;
    buffer_clear(&v->trial);
    go_to_step(v, min_int(demonstration_claim(v)->lead_count, 1));
}

/* ---- The searches. ---- */

static void end_searching(void *context)
{
    demonstration *v = context;
    app *a = v->base.app;
    buffer why_not = {0};
    if (!v->search.was_stopped && explain_success(&why_not, v->status) && v->found.count) {
        demonstration_present(v);
        return;
    }
    activity_close(&v->base);
    app_report(a, false, &why_not);
}

static bool start(demonstration *v, const char *doing, void (*run)(void *), void (*done)(void *))
{
    app *a = v->base.app;
    const int64_t time_ms =
        advice_time_ms(a, a->computer.time_ms ? a->computer.time_ms : HINT_SOLVE_MS);
    work_cancel(&v->search);
    v->result = *shown_proof(v);
    v->limits = (proof_limits){a->computer.memory, time_ms, &v->search.job.stop};
    const int64_t may_take_ms = done == end_searching ? 0 : time_ms;
    return work_start(a, &v->base, &v->search, (work_plan){doing, run, done, v, may_take_ms});
}

static void spell_out(void *context)
{
    demonstration *v = context;
    tree_free(&v->tree);
    v->limit = proof_spell_out(&v->result, &v->limits, &v->solver, &v->tree);
}

static void end_spelling_out(void *context)
{
    demonstration *v = context;
    if (v->limit && !v->search.was_stopped)
        app_say(v->base.app, SAY_BAD, "%s",
                v->limit == SOLVER_OUT_OF_TIME
                    ? _("Time ran out before the whole proof was spelled out, so nothing "
                        "was written; --time gives more.")
                    : _("The whole proof is too large, so nothing was written."));
    else if (!v->search.was_stopped)
        proof_file_save(v->base.app, shown_proof(v), &v->tree, buffer_text(&v->path));
    buffer_clear(&v->path);
}

static void refute(void *context)
{
    demonstration *v = context;
    v->limit = proof_try(&v->result, played_of_proof(v), v->defence, &v->limits, &v->solver);
}

static void end_refuting(void *context);

/* Tries `at` as move `index` of the line, or says why the loser may not play it. */
static bool try_defence(demonstration *v, int index, gmk_point at)
{
    app *a = v->base.app;
    const proof *p = shown_proof(v);
    if (index >= p->shown.length + p->shown.by_foul)
        return app_say(a, SAY_BAD, "%s", _("It is too late for a defence: the five is made."));
    const board b = proof_board(p, index);
    const gmk_status status = judge_legal(&b, at, proof_color(p, index));
    if (status == GMK_ERR_FORBIDDEN)
        return app_say(a, SAY_BAD, _("Black may not defend at %s: it is forbidden."),
                       POINT_NAME(at));
    if (status != GMK_OK)
        return status_check(a, status == GMK_ERR_OCCUPIED ? REFUSED_OCCUPIED : REFUSED_OFF_BOARD,
                            at);
    v->played = demonstration_claim(v)->lead_count + index;
    v->defence = at;
    return start(v, _("Looking for the answer..."), refute, end_refuting);
}

/* Starts on the next thing that was asked for, if there is one. */
static bool go_on(demonstration *v)
{
    const char *first = buffer_text(&v->defences), *rest = first + v->defences_read;
    char word[GMK_POINT_TEXT * 4];
    gmk_point at;
    if (v->path.length)
        return start(v, _("Spelling out the proof..."), spell_out, end_spelling_out);
    if (!words_next(&rest, " \t,", word, sizeof word))
        return true;
    const int index =
        v->defences_read ? played_of_proof(v) : shown_proof(v)->found.outcome == SOLVER_WIN;
    v->defences_read = (size_t)(rest - first);
    if (app_read_point(v->base.app, word, &at) && try_defence(v, index, at))
        return true;
    v->defences_read = v->defences.length;
    return false;
}

/* The refutation is played at once, so that the defence can go on from there. */
static void end_refuting(void *context)
{
    demonstration *v = context;
    const proof *p = &v->result;
    if (v->limit && !v->search.was_stopped)
        app_say(v->base.app, SAY_BAD,
                v->limit == SOLVER_OUT_OF_TIME
                    ? _("Time ran out before the answer to %s was found; --time gives more.")
                    : _("The answer to %s was not found within the solver's limits."),
                POINT_NAME(v->defence));
    if (v->limit || v->search.was_stopped) {
        v->defences_read = v->defences.length;
        return;
    }
    const int moves = proof_moves_left(p, p->tried);
    buffer_clear(&v->trial);
    buffer_printf(&v->trial,
                  P_("After %s, %s wins in %d move, with %s.",
                     "After %s, %s wins in %d moves, starting with %s.", moves),
                  POINT_NAME(v->defence), wording_color(proof_winner(p)), moves,
                  POINT_NAME(p->shown.line[p->tried + 1]));
    *shown_proof(v) = *p;
    go_to_step(v, v->played + 2);
    v->edition++;
    go_on(v);
}

static void solve(void *context)
{
    demonstration *v = context;
    v->status = hint_solve(&v->position, v->limits.time_ms, v->limits.stop, &v->result.found);
}

static void end_solving(void *context)
{
    demonstration *v = context;
    app *a = v->base.app;
    const solver_answer *answer = &v->result.found;
    buffer text = {0};
    if (!v->search.was_stopped && explain_success(&text, v->status)) {
        if (answer->outcome != SOLVER_UNKNOWN) {
            claims_add_win(&v->found, &(stand){v->position.b, v->position.to_move, false}, answer);
            demonstration_present(v);
            go_on(v);
            return;
        }
        explain_solution(&text, v->position.to_move, answer);
        if (!answer->complete && !a->kiosk)
            wording_add(&text, _("The limit was %g s; --time sets it."),
                        (double)v->limits.time_ms / 1000);
    }
    activity_close(&v->base);
    app_tell(a, SAY_NOTE, &text);
}

/* ---- Opening it, and its actions. ---- */

demonstration *demonstration_open(app *a, const stand *from)
{
    const stand start = *from; /* it may belong to the one that is open */
    const gmk_game *below = play_game(app_board(a));
    gmk_game *line = game_copy_line(below, game_current(below));
    demonstration *v = activity_open(a, &type, sizeof *v);
    v->base.is_copy = v->base.cursor_hidden = true;
    activity_show_game(&v->base, line);
    v->position =
        (hint_request){.b = start.b, .to_move = start.to_move, .after_pass = start.after_pass};
    return v;
}

void demonstration_present(demonstration *v)
{
    v->claims = v->found;
    go_to_claim(v, 0);
}

bool demonstration_search(demonstration *v, void (*run)(void *context))
{
    if (start(v, _("Looking for the answer..."), run, end_searching))
        return true;
    activity_close(&v->base);
    return false;
}

static void note_wishes(demonstration *v, const char *defences, const char *path)
{
    buffer_clear(&v->defences);
    buffer_clear(&v->path);
    buffer_add_text(&v->defences, defences);
    buffer_add_text(&v->path, path);
    v->defences_read = 0;
}

/* Does what is asked for at once if a proof is shown, and otherwise once one is found. */
static bool ask_of_proof(app *a, const char *defences, const char *path)
{
    demonstration *v = on_top(a);
    if (v) {
        note_wishes(v, defences, path);
        return work_is_running(&v->search) || go_on(v);
    }
    hint_request position;
    advice_begin(a, &position);
    v = demonstration_open(a, &(stand){position.b, position.to_move, position.after_pass});
    note_wishes(v, defences, path);
    if (start(v, _("Looking for a forced win..."), solve, end_solving))
        return true;
    activity_close(&v->base);
    return false;
}

bool do_solve(const action_call *call)
{
    return ask_of_proof(call->app, "", "");
}

static bool is_idle(const app *a, buffer *why_not)
{
    return action_needs(!app_is_busy(a), why_not, _("The search has not ended yet."));
}

static bool has_proof(const app *a, buffer *why_not)
{
    return is_idle(a, why_not) && action_needs(claim_is_proved(demonstration_claim(on_top(a))),
                                               why_not, _("This is an estimate, and no proof."));
}

static bool show_main_line(const action_call *call)
{
    demonstration *v = on_top(call->app);
    proof *p = shown_proof(v);
    int shared = 0;
    while (shared < min_int(played_of_proof(v), p->found.length) &&
           point_equal(p->shown.line[shared], p->found.line[shared]))
        shared++;
    buffer_clear(&v->trial);
    proof_init(p, &p->b, p->to_move, &p->found);
    go_to_step(v, demonstration_claim(v)->lead_count + shared);
    return true;
}

/* Where the winner is to move, it is the defence just played that another is tried for; at the
 * start, the first one. */
static int turn_of_loser(const demonstration *v)
{
    const proof *p = &demonstration_claim(v)->proof;
    const int played = max_int(played_of_proof(v), 0);
    if (proof_color(p, played) == proof_winner(p))
        return played ? played - 1 : 1;
    const bool is_over = played == p->shown.length && !p->shown.by_foul;
    return is_over && played > 1 ? played - 2 : played;
}

static bool choose_defence(const action_call *call)
{
    demonstration *v = on_top(call->app);
    const int index = turn_of_loser(v);
    const solver_answer *line = &shown_proof(v)->shown;
    if (index >= line->length + line->by_foul)
        return try_defence(v, index, POINT_PASS); /* which says why not */
    v->played = demonstration_claim(v)->lead_count + index;
    activity_show_cursor(&v->base, index < line->length ? line->line[index] : line->foul);
    return true;
}

/* Goes back to the start, for another first move to be picked. */
static bool choose_move(const action_call *call)
{
    demonstration *v = on_top(call->app);
    v->played = 0;
    activity_show_cursor(&v->base, claim_step_at(demonstration_claim(v), 0).at);
    return true;
}

bool demonstration_picks_defence(const demonstration *v)
{
    const claim *c = demonstration_claim(v);
    return claim_is_proved(c) &&
           (played_of_proof(v) > 0 || (c->kind == CLAIM_WIN && v->base.cursor_hidden) ||
            (c->kind == CLAIM_WIN && c->proof.found.outcome == SOLVER_LOSS));
}

/* The points are the loser's first move, second move and so on. */
bool do_defend(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument)
        return app_say(a, SAY_BAD, "%s", _("Type the defence after defend, as in defend h10."));
    if (on_top(a))
        show_main_line(call);
    return ask_of_proof(a, call->argument, "");
}

static bool save_as(const action_call *call)
{
    return proof_file_check_name(call->app, call->argument) &&
           ask_of_proof(call->app, "", call->argument);
}

bool do_proof(const action_call *call)
{
    if (*call->argument)
        return save_as(call);
    return app_ask(call->app,
                   (question){ASK_FILE_NAME, _("Save the proof as:"),
                              _("Type a file's name after proof."), .fallback = "proof.sgf",
                              .note = _("Every defence becomes a variation."), .limit = PATH_MAX,
                              .then = save_as});
}

static bool place(const action_call *call)
{
    demonstration *v = on_top(call->app);
    if (v->base.cursor_hidden && !*call->argument)
        return app_say(call->app, SAY_NOTE, _("That was the last step. %s to go back."),
                       APP_PROMPT(call->app, ACTION_RETURN));
    const stand from = demonstration_claim(v)->from;
    const bool is_defence = demonstration_picks_defence(v);
    gmk_point at;
    if (!app_read_point(call->app, call->argument, &at))
        return false;
    return is_defence ? try_defence(v, turn_of_loser(v), at) : why_show_move(call->app, &from, at);
}

static bool is_at_end(const demonstration *v)
{
    return v->played == claim_length(demonstration_claim(v));
}

/* Stepping past either end of a claim goes to the one beside it. */
static bool step(const action_call *call)
{
    demonstration *v = on_top(call->app);
    const bool goes_on = call->id == ACTION_FORWARD || call->id == ACTION_CONTINUE;
    int wanted = call->id == ACTION_FIRST  ? 0
                 : call->id == ACTION_LAST ? INT_MAX
                 : goes_on                 ? v->played + 1
                                           : v->played - 1;
    if (call->id == ACTION_GO_TO && !app_read_number(call, 0, &wanted))
        return false;
    if (goes_on && is_at_end(v) && v->index + 1 < v->claims.count) {
        go_to_claim(v, v->index + 1);
    } else if (wanted < 0 && v->index > 0) {
        go_to_claim(v, v->index - 1);
        go_to_step(v, INT_MAX);
    } else {
        go_to_step(v, wanted);
    }
    return true;
}

static bool steer(const action_call *call)
{
    if (!call->app->top->cursor_hidden)
        return do_steer(call);
    if (call->id == ACTION_UP || call->id == ACTION_DOWN)
        return (demonstration_picks_defence(on_top(call->app)) ? choose_defence
                                                               : choose_move)(call);
    return app_run(call->app, call->id == ACTION_LEFT ? ACTION_BACK : ACTION_FORWARD, "");
}

static bool go_back(const action_call *call)
{
    activity *top = call->app->top;
    if (top->cursor_hidden || app_is_busy(call->app))
        return do_return(call);
    top->cursor_hidden = true;
    return true;
}

static bool has_more(const app *a, buffer *why_not)
{
    const demonstration *v = on_top(a);
    return is_idle(a, why_not) && action_needs(v->base.cursor_hidden, why_not, "") &&
           action_needs(!is_at_end(v) || v->index + 1 < v->claims.count, why_not, "");
}

static bool has_left_main_line(const app *a, buffer *why_not)
{
    return has_proof(a, why_not) && action_needs(shown_proof(on_top(a))->tried >= 0, why_not,
                                                 _("This is the main line already."));
}

static bool can_save(const app *a, buffer *why_not)
{
    return has_proof(a, why_not) && can_name_files(a, why_not);
}

static bool defend(const action_call *call)
{
    return *call->argument || !call->app->front->has_cursor ? do_defend(call)
                                                            : choose_defence(call);
}

static const binding bindings[] = {
    {.id = ACTION_RETURN, go_back, .by_key_only = true},
    {.id = ACTION_UP, steer, is_idle},
    {.id = ACTION_DOWN, steer, is_idle},
    {.id = ACTION_LEFT, steer, is_idle},
    {.id = ACTION_RIGHT, steer, is_idle},
    {.id = ACTION_CONTINUE, step, has_more, N_("Next"), N_("Show the next stone"), true},
    {.id = ACTION_PLACE, place, is_idle, N_("Try it"), N_("See what this point leads to"), true},
    {.id = ACTION_WHY, choose_move, is_idle, N_("Why not...?"), N_("Ask about another move"), true},
    {.id = ACTION_TYPE},
    {.id = ACTION_FORWARD, step, is_idle, .by_key_only = true},
    {.id = ACTION_BACK, step, is_idle, .by_key_only = true},
    {.id = ACTION_FIRST, step, is_idle, .by_key_only = true},
    {.id = ACTION_LAST, step, is_idle, .help = N_("Go to the end"), .by_key_only = true},
    {.id = ACTION_GO_TO, step, is_idle, .by_key_only = true, .is_for_links = true},
    {.id = ACTION_DEFEND, defend, has_proof},
    {.id = ACTION_UNDO,
     show_main_line,
     has_left_main_line,
     N_("Main line"),
     N_("Go back to the longest defence"),
     true},
    {.id = ACTION_SAVE,
     do_proof,
     can_save,
     N_("Save proof"),
     N_("Save a whole proof as a tree"),
     true},
    {.id = ACTION_PROOF, .available = can_save, .is_for_links = true},
    {0}};

static void release(activity *self)
{
    demonstration *v = (demonstration *)self;
    solver_free(v->solver);
    tree_free(&v->tree);
    buffer_free(&v->trial);
    buffer_free(&v->defences);
    buffer_free(&v->path);
}

static const activity_type type = {.name = N_("Why"),
                                   .bindings = bindings,
                                   .gives_way = true,
                                   .describe = demonstration_describe,
                                   .release = release};
