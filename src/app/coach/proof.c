#include "app/coach/proof.h"

#include <limits.h>
#include <stdio.h>

#include "app/coach/advice.h"
#include "app/coach/proof_file.h"
#include "app/game/status.h"
#include "app/work.h"
#include "base/i18n.h"
#include "base/words.h"
#include "coach/threats.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "text/wording.h"

typedef struct {
    activity base;
    proof proof;
    int played;       /* how many moves of the line are on the board */
    buffer trial;     /* what came of the latest defence */
    uint64_t edition; /* of what is read out */

    /* What was asked for, and waits for the search that is running. */
    buffer defences; /* points, each for the loser's next move */
    size_t defences_read;
    buffer path;

    /* The search's while it runs. */
    work search;
    proof_limits limits;
    solver *solver;
    hint_request subject;
    gmk_status status;
    solver_limit limit;
    proof result;
    gmk_point defence;
    proof_tree tree;
} proof_activity;

static const activity_type type;

static proof_activity *top_proof(const app *a)
{
    return activity_on_top(a, &type);
}

/* ---- The three searches. ---- */

static bool start(proof_activity *v, const char *doing, void (*run)(void *), void (*done)(void *))
{
    app *a = v->base.app;
    const int64_t time_ms =
        advice_time_ms(a, a->computer.time_ms ? a->computer.time_ms : HINT_SOLVE_MS);
    work_cancel(&v->search);
    v->result = v->proof;
    v->limits = (proof_limits){a->computer.memory, time_ms, &v->search.job.stop};
    return work_start(a, &v->base, &v->search, (work_plan){doing, run, done, v, time_ms});
}

static void spell_out(void *context)
{
    proof_activity *v = context;
    tree_free(&v->tree);
    v->limit = proof_spell_out(&v->result, &v->limits, &v->solver, &v->tree);
}

static void end_spelling_out(void *context)
{
    proof_activity *v = context;
    if (v->limit && !v->search.was_stopped)
        app_say(v->base.app, SAY_BAD, "%s",
                v->limit == SOLVER_OUT_OF_TIME
                    ? _("Time ran out before the whole proof was spelled out, so nothing "
                        "was written; --time gives more.")
                    : _("The whole proof is too large, so nothing was written."));
    else if (!v->search.was_stopped)
        proof_file_save(v->base.app, &v->proof, &v->tree, buffer_text(&v->path));
    buffer_clear(&v->path);
}

static void refute(void *context)
{
    proof_activity *v = context;
    v->limit = proof_try(&v->result, v->played, v->defence, &v->limits, &v->solver);
}

static void end_refuting(void *context);

/* Tries `at` as move `index` of the line, or says why the loser may not play it. */
static bool try_defence(proof_activity *v, int index, gmk_point at)
{
    app *a = v->base.app;
    const proof *p = &v->proof;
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
    v->played = index;
    v->defence = at;
    return start(v, _("Looking for the answer..."), refute, end_refuting);
}

/* Starts on the next thing that was asked for, if there is one. */
static bool go_on(proof_activity *v)
{
    const char *first = buffer_text(&v->defences), *rest = first + v->defences_read;
    char word[GMK_POINT_TEXT * 4];
    gmk_point at;
    if (v->path.length)
        return start(v, _("Spelling out the proof..."), spell_out, end_spelling_out);
    if (!words_next(&rest, " \t,", word, sizeof word))
        return true;
    const int index = v->defences_read ? v->played : v->proof.found.outcome == SOLVER_WIN;
    v->defences_read = (size_t)(rest - first);
    if (app_read_point(v->base.app, word, &at) && try_defence(v, index, at))
        return true;
    v->defences_read = v->defences.length;
    return false;
}

/* The refutation is played at once, so that the defence can go on from there. */
static void end_refuting(void *context)
{
    proof_activity *v = context;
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
    v->proof = *p;
    v->played += 2;
    v->edition++;
    v->base.cursor_hidden = true;
    go_on(v);
}

static void solve(void *context)
{
    proof_activity *v = context;
    v->status = hint_solve(&v->subject, v->limits.time_ms, v->limits.stop, &v->result.found);
}

static void end_solving(void *context)
{
    proof_activity *v = context;
    app *a = v->base.app;
    const solver_answer *answer = &v->result.found;
    buffer text = {0};
    if (!v->search.was_stopped && explain_success(&text, v->status)) {
        if (answer->outcome != SOLVER_UNKNOWN) {
            proof_init(&v->proof, &v->subject.b, v->subject.to_move, answer);
            go_on(v);
            return;
        }
        explain_solution(&text, v->subject.to_move, answer);
        if (!answer->complete && !a->kiosk)
            wording_add(&text, _("The limit was %g s; --time sets it."),
                        (double)v->limits.time_ms / 1000);
    }
    activity_close(&v->base);
    app_tell(a, SAY_NOTE, &text);
}

/* ---- Opening it, and its actions. ---- */

static proof_activity *open_on(app *a, const board *b, gmk_color to_move,
                               const solver_answer *answer)
{
    const gmk_game *below = play_game(app_board(a));
    gmk_game *line = game_copy_line(below, game_current(below));
    proof_activity *v = activity_open(a, &type, sizeof *v);
    v->base.is_copy = v->base.cursor_hidden = true;
    activity_show_game(&v->base, line);
    proof_init(&v->proof, b, to_move, answer);
    return v;
}

void proof_show(app *a, const board *b, gmk_color to_move, const solver_answer *answer)
{
    open_on(a, b, to_move, answer);
}

/* Does what is asked for at once if a proof is shown, and otherwise once one is found. */
static bool ask_of_proof(app *a, const char *defences, const char *path)
{
    proof_activity *v = top_proof(a);
    const bool is_new = !v;
    if (is_new) {
        hint_request subject;
        advice_subject(a, &subject);
        advice_mark(a);
        v = open_on(a, &subject.b, subject.to_move, &(solver_answer){0});
        v->subject = subject;
    }
    buffer_clear(&v->defences);
    buffer_clear(&v->path);
    buffer_add_text(&v->defences, defences);
    buffer_add_text(&v->path, path);
    v->defences_read = 0;
    if (!is_new)
        return work_is_running(&v->search) || go_on(v);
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

static bool show_main_line(const action_call *call)
{
    proof_activity *v = top_proof(call->app);
    const proof *p = &v->proof;
    int shared = 0;
    while (shared < min_int(v->played, p->found.length) &&
           point_equal(p->shown.line[shared], p->found.line[shared]))
        shared++;
    v->played = shared;
    v->base.cursor_hidden = true;
    buffer_clear(&v->trial);
    proof_init(&v->proof, &p->b, p->to_move, &p->found);
    return true;
}

/* Where the winner is to move, it is the defence just played that another is tried for; at the
 * start, the first one. */
static int turn_of_loser(const proof_activity *v)
{
    const proof *p = &v->proof;
    if (proof_color(p, v->played) == proof_winner(p))
        return v->played ? v->played - 1 : 1;
    const bool is_over = v->played == p->shown.length && !p->shown.by_foul;
    return is_over && v->played > 1 ? v->played - 2 : v->played;
}

static bool choose_defence(const action_call *call)
{
    proof_activity *v = top_proof(call->app);
    const int index = turn_of_loser(v);
    const solver_answer *line = &v->proof.shown;
    if (index >= line->length + line->by_foul)
        return try_defence(v, index, POINT_PASS); /* which says why not */
    v->played = index;
    activity_show_cursor(&v->base, index < line->length ? line->line[index] : line->foul);
    return true;
}

/* The points are the loser's first move, second move and so on. */
bool do_defend(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument)
        return app_say(a, SAY_BAD, "%s", _("Type the defence after defend, as in defend h10."));
    if (top_proof(a))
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
    proof_activity *v = top_proof(call->app);
    gmk_point at;
    return app_read_point(call->app, call->argument, &at) && try_defence(v, turn_of_loser(v), at);
}

static bool step(const action_call *call)
{
    proof_activity *v = top_proof(call->app);
    int wanted = call->id == ACTION_FIRST  ? 0
                 : call->id == ACTION_LAST ? v->proof.shown.length
                 : call->id == ACTION_BACK ? v->played - 1
                                           : v->played + 1;
    if (call->id == ACTION_GO_TO && !app_read_number(call, 0, &wanted))
        return false;
    v->played = clamp_int(wanted, 0, v->proof.shown.length);
    v->base.cursor_hidden = true;
    return true;
}

static bool steer(const action_call *call)
{
    if (!call->app->top->cursor_hidden)
        return do_steer(call);
    if (call->id == ACTION_UP || call->id == ACTION_DOWN)
        return choose_defence(call);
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

static bool is_stepping(const app *a, buffer *why_not)
{
    return is_idle(a, why_not) && action_needs(a->top->cursor_hidden, why_not, "");
}

static bool has_left_main_line(const app *a, buffer *why_not)
{
    return is_idle(a, why_not) && action_needs(top_proof(a)->proof.tried >= 0, why_not,
                                               _("This is the main line already."));
}

static bool can_save(const app *a, buffer *why_not)
{
    return is_idle(a, why_not) && can_name_files(a, why_not);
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
    {.id = ACTION_CONTINUE, step, is_stepping, .by_key_only = true},
    {.id = ACTION_PLACE, place, is_idle, N_("Try it"), N_("Try this defence"), true},
    {.id = ACTION_TYPE},
    {.id = ACTION_FORWARD, step, is_idle, .by_key_only = true},
    {.id = ACTION_BACK, step, is_idle, .by_key_only = true},
    {.id = ACTION_FIRST, step, is_idle, .by_key_only = true},
    {.id = ACTION_LAST, step, is_idle, .help = N_("Go to the end"), .by_key_only = true},
    {.id = ACTION_GO_TO, step, is_idle, .by_key_only = true, .is_for_links = true},
    {.id = ACTION_DEFEND, defend, is_idle},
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

/* ---- The page. ---- */

/* The three or the four that move `index` made, or both rows of a fork. */
static void mark_threats(const proof *p, int index, scene *s)
{
    const board before = proof_board(p, index);
    move_facts facts;
    threats_of_move(&before, proof_color(p, index), p->shown.line[index], &facts);
    if (facts.makes < GAIN_THREE || facts.makes == GAIN_FIVE)
        return;
    scene_add_band(s, facts.made.from, facts.made.to, BAND_WIN);
    if (threats_is_fork(facts.makes))
        scene_add_band(s, facts.second.from, facts.second.to, BAND_WIN);
}

static void describe_board(const proof_activity *v, scene *s)
{
    const proof *p = &v->proof;
    const board b = proof_board(p, v->played);
    scene_from_board(s, &b, v->played ? p->shown.line[v->played - 1] : POINT_PASS);
    s->numbered = true;
    for (int i = 0; i < v->played; i++)
        scene_put_number(s, p->shown.line[i], MARK_PLAIN, i + 1);
    if (v->played)
        mark_threats(p, v->played - 1, s);
    if (proof_color(p, v->played) == GMK_BLACK && s->line.verdict != LINE_WINS)
        scene_mark_forbidden(s);
}

static void add_status(const proof_activity *v, buffer *out)
{
    const proof *p = &v->proof;
    const int last = v->played - 1;
    if (!v->base.cursor_hidden) {
        wording_add(out, _("Pick any defence for %s."), wording_color(proof_color(p, v->played)));
    } else if (last >= 0) {
        const board before = proof_board(p, last);
        wording_add(out, _("%d of %d:"), v->played, p->shown.length);
        narrate_move(out, &before, proof_color(p, last), p->shown.line[last],
                     proof_color(p, last) == proof_winner(p));
    } else {
        wording_add(out, _("%s to step through it."), APP_PROMPT(v->base.app, ACTION_FORWARD));
    }
}

static void describe_line(const proof_activity *v, page *out)
{
    const proof *p = &v->proof;
    buffer *claim = &out->brief;
    if (v->trial.length)
        buffer_add_text(claim, v->trial.data);
    else
        explain_solution(claim, p->to_move, &p->found);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(claim));

    page_section *list = page_add(out, p->tried < 0 ? _("The longest defence") : _("Your defence"),
                                  FOR_THE_EYE, RANK_REST);
    list->in_pairs = true;
    for (int i = 0; i < p->shown.length; i++) {
        page_row *row = section_add_row(list, proof_color(p, i), POINT_NAME(p->shown.line[i]));
        snprintf(row->lead, sizeof row->lead, "%d", i + 1);
        row->selected = i + 1 == v->played;
        row->link = link_to_number(ACTION_GO_TO, i + 1);
    }

    page_section *spoken = page_add_text(out, NULL, FOR_THE_EAR, RANK_MAIN, buffer_text(claim));
    spoken->edition = v->edition;
    buffer_add_char(&spoken->text, '\n');
    explain_points(&spoken->text, p->shown.line, p->shown.length);
    buffer_add_char(&spoken->text, '\n');
    narrate_win(&spoken->text, &p->b, p->to_move, &p->shown, 0);
    if (p->found.length > 1 && p->tried < 0)
        page_add_text(
            out, NULL, FOR_THE_EAR, RANK_MAIN,
            _("Type defend and a point to try another defence; more points go on from it."));
}

static void describe(const activity *self, page *out)
{
    const proof_activity *v = (const proof_activity *)self;
    buffer_add_text(&out->title, _("Forced win"));
    out->status_is_narrated = true;
    if (!v->proof.found.length && v->proof.found.outcome == SOLVER_UNKNOWN)
        return;
    describe_board(v, &out->scene);
    describe_line(v, out);
    add_status(v, &out->status);
    out->names_cursor = !self->cursor_hidden;
    if (self->cursor_hidden)
        PAGE_OFFER(out, ACTION_FORWARD, ACTION_BACK, ACTION_DEFEND, ACTION_UNDO, ACTION_SAVE);
    else
        page_offer(out, ACTION_PLACE, NULL);
}

static void release(activity *self)
{
    proof_activity *v = (proof_activity *)self;
    solver_free(v->solver);
    tree_free(&v->tree);
    buffer_free(&v->trial);
    buffer_free(&v->defences);
    buffer_free(&v->path);
}

static const activity_type type = {.name = N_("Forced win"),
                                   .bindings = bindings,
                                   .gives_way = true,
                                   .describe = describe,
                                   .release = release};
