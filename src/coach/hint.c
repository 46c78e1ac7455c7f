#include "coach/hint.h"

#include "core/judge.h"
#include "engine/tournament.h"

/* In nodes, so that a hint repeats. */
enum {
    WIN_EFFORT = 60000,
    CHOICE_EFFORT = 120000,
    LIKELY_WIN_EFFORT = 150000,
    EXPECTED_WIN_EFFORT = 3000000,
    CHECK_EFFORT = 40000,
    LOSS_EFFORT = 400000,
    THREAT_EFFORT = 20000,
    OPENING_EFFORT = 300000,
    OPENING_MS = 1500,
    MEMORY = 16 << 20,
    SOLVE_MEMORY = 32 << 20
};

/* Beyond these estimates a proof is worth the wait. */
static const double LIKELY_WIN = 0.78, LIKELY_LOSS = 0.27;

static gmk_status advise_opening(examiner *p, const hint_request *request, hint *out)
{
    const engine_request limits = {.level = GMK_MAX_LEVEL,
                                   .nodes = OPENING_EFFORT,
                                   .time_ms = OPENING_MS,
                                   .allowed = request->limited ? request->allowed : NULL,
                                   .stop = p->terms.stop};
    if (request->task == HINT_OPENING_STEP) {
        const task next = opening_task(&request->opening, request->to_move);
        const gmk_status status = opening_decide(p->engine, &request->b, request->to_move,
                                                 &request->opening, &limits, &out->decision);
        out->step = next.kind;
        out->move = task_takes_point(next) ? out->decision.at : POINT_PASS;
        return status;
    }
    if (request->task == HINT_BALANCE)
        return opening_balance(p->engine, &request->b, request->to_move, 1, &limits, &out->move);
    return opening_choose(p->engine, &request->b, request->to_move,
                          request->task == HINT_CHOOSE_OR_ADD, &limits, &out->choice);
}

static bool find_quiet_win(examiner *p, const stand *s, int64_t effort, solver_answer *win)
{
    return examiner_prove(p, s, SOLVER_SEEK_WIN, effort, win) &&
           examiner_find_simplest(p, s, WIN_EFFORT, win);
}

/* The engine prunes, so the solver has the last word on its choice. */
static void check_choice(examiner *p, const stand *s, examiner_choice *choice, hint *out)
{
    const gmk_point move = choice->line.moves[0];
    if (point_is_pass(move) || stand_ends_with(s, move))
        return;
    const stand next = stand_after(s, move);
    const bool is_bad = choice->chance <= LIKELY_LOSS;
    solver_answer reply = {0};
    if (!examiner_prove(p, &next, SOLVER_SEEK_WIN, is_bad ? LOSS_EFFORT / 3 : CHECK_EFFORT,
                        &reply) ||
        examiner_prove(p, s, SOLVER_SEEK_LOSS, LOSS_EFFORT, &out->loss))
        return;
    defence other;
    const defence_effort effort = {CHOICE_EFFORT / 4, LOSS_EFFORT / 8, 0, LOSS_EFFORT / 2};
    examiner_defend(p, s, move, effort, &other);
    out->loss = other.loss;
    out->hopeless = other.outcome == DEFENCE_HOPELESS || other.outcome == DEFENCE_UNTESTED;
    if (other.outcome == DEFENCE_STANDS)
        *choice = other.choice;
}

static void keep_fours(examiner *p, const stand *s, examiner_choice *choice)
{
    move_facts facts;
    threats_of_move(&s->b, s->to_move, choice->line.moves[0], &facts);
    if (facts.makes >= GAIN_THREE && facts.made.kind != ROW_THREE && !facts.blocks)
        examiner_choose_no_four(p, s, CHOICE_EFFORT / 4, choice);
}

static gmk_status advise_move(examiner *p, const hint_request *request, hint *out)
{
    const stand s = {request->b, request->to_move, request->after_pass};
    const bool is_free = !request->limited;
    examiner_choice choice = {0};
    bool wins = is_free &&
                (examiner_find_simplest(p, &s, WIN_EFFORT, &out->win) ||
                 (request->expects_win && find_quiet_win(p, &s, EXPECTED_WIN_EFFORT, &out->win)));
    if (!wins) {
        if (!examiner_choose(p, &s, is_free ? NULL : request->allowed, CHOICE_EFFORT, &choice))
            return GMK_ERR_NO_MOVE;
        /* A short search is least sure of a bad position, where the move and the verdict matter
         * most. If the longer one may not start, the choice stands. */
        if (is_free && choice.chance <= LIKELY_LOSS)
            examiner_choose(p, &s, NULL, LOSS_EFFORT, &choice);
        wins = is_free && choice.chance >= LIKELY_WIN &&
               find_quiet_win(p, &s, LIKELY_WIN_EFFORT, &out->win);
    }
    if (!wins && is_free)
        check_choice(p, &s, &choice, out);
    const bool is_lost = out->loss.outcome == SOLVER_LOSS || out->hopeless;
    out->is_difficult = request->depth && out->loss.moves > request->depth;
    if (is_lost)
        keep_fours(p, &s, &choice);
    out->chance = wins ? 1 : choice.chance;
    out->move = wins ? out->win.line[0] : choice.line.moves[0];
    purpose_find(p, &s, out->move, PURPOSE_EFFORT, &out->why);
    purpose_keep_within(&out->why, request->depth);
    if (wins || is_lost)
        purpose_settle(&out->why, wins ? OUTLOOK_WON : OUTLOOK_LOST);
    else if (choice.chance <= HINT_NEARLY_LOST)
        out->why.threat.moves = 0; /* the engine expects no time for it */
    else
        purpose_add_plan(&out->why, &s, &choice.line);
    return GMK_OK;
}

gmk_status hint_find(const hint_request *request, const atomic_bool *stop, hint *out)
{
    *out = (hint){
        .task = request->task, .color = request->to_move, .move = POINT_PASS, .b = request->b};
    examiner p;
    gmk_status status = examiner_init(&p, &(examiner_terms){.memory = MEMORY, .stop = stop});
    if (status == GMK_OK)
        status = (request->task == HINT_MOVE ? advise_move : advise_opening)(&p, request, out);
    examiner_free(&p);
    return status;
}

gmk_status hint_solve(const hint_request *subject, int64_t time_ms, const atomic_bool *stop,
                      solver_answer *answer)
{
    const stand s = {subject->b, subject->to_move, subject->after_pass};
    const solver_request limits = {.after_pass = s.after_pass, .time_ms = time_ms, .stop = stop};
    *answer = (solver_answer){.foul = POINT_PASS};
    examiner p;
    const gmk_status status = examiner_init(
        &p, &(examiner_terms){.memory = SOLVE_MEMORY, .limit_ms = time_ms, .stop = stop});
    if (status == GMK_OK && !examiner_find_simplest(&p, &s, LIKELY_WIN_EFFORT, answer))
        solver_solve(p.deep, &s.b, s.to_move, &limits, answer);
    examiner_free(&p);
    return status;
}

/* Fours come first even where threes are quicker, since no three of the other side's stops them. */
purpose_win hint_threatened_win(const board *b, gmk_color color)
{
    const stand s = {*b, color, false};
    solver_request how = {.means = SOLVER_FOURS, .shortest = true};
    solver_answer win = {0};
    examiner p;
    if (examiner_init(&p, &(examiner_terms){.memory = MEMORY}) == GMK_OK &&
        judge_board(b).verdict != LINE_WINS && !examiner_find(&p, &s, how, THREAT_EFFORT, &win)) {
        how.means = SOLVER_THREATS;
        examiner_find(&p, &s, how, THREAT_EFFORT, &win);
    }
    examiner_free(&p);
    return purpose_win_of(&s, &win);
}
