#include "coach/examiner.h"

#include <math.h>

#include "base/clock.h"
#include "base/util.h"
#include "coach/threats.h"
#include "core/judge.h"

enum {
    CALL_EFFORT = 100, /* setting a search up costs about as much as this many nodes */
    MOST_NODES_A_MICROSECOND = 4,
    DEFENCES_TRIED = 12,
    ALWAYS_SIMPLEST = 3 /* no win by threes is quicker than a win by fours in so many moves */
};

stand stand_after(const stand *s, gmk_point at)
{
    return (stand){threats_board_after(&s->b, s->to_move, at), color_other(s->to_move),
                   point_is_pass(at)};
}

bool stand_ends_with(const stand *s, gmk_point at)
{
    if (point_is_pass(at))
        return s->after_pass;
    return s->b.stones + 1 == s->b.size * s->b.size ||
           judge_legal(&s->b, at, s->to_move) != GMK_OK ||
           judge_point(&s->b, at, s->to_move).verdict == LINE_WINS;
}

gmk_status examiner_init(examiner *p, const examiner_terms *terms)
{
    *p = (examiner){.terms = *terms, .began_us = clock_us()};
    gmk_status status = gmk_engine_new(1, &p->engine);
    if (status != GMK_OK)
        return status;
    engine_configure(p->engine, terms->threads, terms->memory);
    status = solver_new(2 * terms->memory, &p->quick);
    return status == GMK_OK ? solver_new(terms->memory, &p->deep) : status;
}

void examiner_free(examiner *p)
{
    solver_free(p->quick);
    solver_free(p->deep);
    gmk_engine_free(p->engine);
}

static int64_t left_ms(const examiner *p)
{
    return p->terms.limit_ms - (clock_us() - p->began_us) / 1000;
}

bool examiner_is_over(const examiner *p)
{
    return (p->terms.stop && atomic_load(p->terms.stop)) || (p->terms.limit_ms && left_ms(p) <= 0);
}

/* False if no search may start. */
static bool allow(const examiner *p, int64_t effort, uint64_t *nodes, int64_t *time_ms)
{
    if (effort <= 0 || examiner_is_over(p))
        return false;
    *nodes = (uint64_t)effort * (p->terms.timed && effort >= 1000 ? MOST_NODES_A_MICROSECOND : 1);
    *time_ms = p->terms.limit_ms ? left_ms(p) + 1 : 0;
    if (p->terms.timed)
        *time_ms = min_int64(*time_ms, effort / 1000 + 1);
    return true;
}

static int64_t spent_with(const examiner *p, uint64_t nodes)
{
    return p->terms.timed ? clock_us() - p->began_us : p->spent + (int64_t)nodes;
}

static void report(int64_t nodes, UNUSED int64_t total, void *context)
{
    const examiner *p = context;
    if (p->terms.progress)
        p->terms.progress(spent_with(p, (uint64_t)nodes), 0, p->terms.context);
}

static void charge(examiner *p, uint64_t nodes)
{
    p->spent = spent_with(p, nodes + CALL_EFFORT);
    report(0, 0, p);
}

/* `proof` changes only if something is proved. */
static bool solve(examiner *p, solver *with, const stand *s, solver_request how, int64_t effort,
                  solver_answer *proof)
{
    if (!allow(p, effort, &how.nodes, &how.time_ms))
        return false;
    how.after_pass = s->after_pass;
    how.stop = p->terms.stop;
    how.progress = report;
    how.context = p;
    solver_answer answer;
    solver_solve(with, &s->b, s->to_move, &how, &answer);
    charge(p, answer.nodes);
    if (answer.outcome != SOLVER_UNKNOWN)
        *proof = answer;
    else if (proof->outcome == SOLVER_UNKNOWN)
        proof->complete = answer.complete;
    return answer.outcome != SOLVER_UNKNOWN;
}

bool examiner_find(examiner *p, const stand *s, solver_request how, int64_t effort,
                   solver_answer *win)
{
    how.seek = SOLVER_SEEK_WIN;
    return solve(p, p->quick, s, how, effort, win);
}

bool examiner_prove(examiner *p, const stand *s, solver_seek seek, int64_t effort,
                    solver_answer *proof)
{
    return solve(p, p->deep, s, (solver_request){.seek = seek, .keep = true}, effort, proof);
}

bool examiner_find_simplest(examiner *p, const stand *s, int64_t effort, solver_answer *win)
{
    const int known = win->outcome == SOLVER_WIN ? win->moves : 0;
    solver_request how = {.means = SOLVER_FOURS, .max_moves = known, .shortest = true};
    const bool by_fours = examiner_find(p, s, how, effort / 3, win);
    if (by_fours && win->moves <= ALWAYS_SIMPLEST)
        return true;
    how.means = SOLVER_THREATS;
    how.max_moves = by_fours ? win->moves - 1 : known;
    examiner_find(p, s, how, effort - effort / 3, win);
    return win->outcome == SOLVER_WIN;
}

bool examiner_choose(examiner *p, const stand *s, const bool *allowed, int64_t effort,
                     examiner_choice *choice)
{
    engine_request request = {
        .level = GMK_MAX_LEVEL, .lines = 1, .allowed = allowed, .stop = p->terms.stop};
    if (!allow(p, effort, &request.nodes, &request.time_ms))
        return false;
    request.aim_ms = request.time_ms;
    engine_answer answer;
    if (engine_think(p->engine, &s->b, s->to_move, &request, &answer) != GMK_OK)
        return false;
    charge(p, answer.nodes);
    choice->line = answer.lines[0];
    choice->line.moves[0] = answer.move;
    choice->chance =
        fmin(fmax(engine_win_chance(answer.lines[0].score), EXAMINER_UNSURE), 1 - EXAMINER_UNSURE);
    return true;
}

bool examiner_choose_no_four(examiner *p, const stand *s, int64_t effort, examiner_choice *choice)
{
    uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE];
    bool allowed[BOARD_MAX_POINTS], any = false;
    threats_map(&s->b, s->to_move, gains);
    for (int i = 0; i < s->b.size * s->b.size; i++) {
        const gmk_point at = board_point(&s->b, i);
        const threat_gain gain = (threat_gain)gains[at.y][at.x];
        allowed[i] = (gain <= GAIN_THREE || gain == GAIN_DOUBLE_THREE) &&
                     judge_legal(&s->b, at, s->to_move) == GMK_OK;
        any |= allowed[i];
    }
    return any && examiner_choose(p, s, allowed, effort, choice);
}

static bool is_refuted(examiner *p, const stand *next, defence_effort effort, int64_t end,
                       bool *tested)
{
    solver_answer win = {0};
    *tested = 2 * (end - p->spent) >= effort.test + 2 * effort.retest;
    if (examiner_prove(p, next, SOLVER_SEEK_WIN, min_int64(effort.test, end - p->spent), &win))
        return true;
    /* For either side, since a search for the win alone takes another path than `gomoku solve`. */
    if (!win.complete)
        solve(p, p->quick, next, (solver_request){.seek = SOLVER_SEEK_BOTH},
              min_int64(effort.retest, end - p->spent), &win);
    return win.outcome == SOLVER_WIN;
}

void examiner_defend(examiner *p, const stand *s, gmk_point failed, defence_effort effort,
                     defence *out)
{
    const int64_t end = p->spent + effort.total;
    bool allowed[BOARD_MAX_POINTS];
    int left = 0;
    for (int i = 0; i < s->b.size * s->b.size; i++) {
        const gmk_point at = board_point(&s->b, i);
        allowed[i] = !point_equal(at, failed) && judge_legal(&s->b, at, s->to_move) == GMK_OK;
        left += allowed[i];
    }
    *out = (defence){.outcome = DEFENCE_UNTESTED};
    for (int tries = min_int(left, DEFENCES_TRIED); tries > 0; tries--) {
        if (!examiner_choose(p, s, allowed, min_int64(effort.choose, end - p->spent), &out->choice))
            return;
        const gmk_point move = out->choice.line.moves[0];
        if (point_is_pass(move) || out->choice.line.score < -SCORE_DECIDED)
            break;
        const stand next = stand_after(s, move);
        bool tested = true;
        if (stand_ends_with(s, move) || !is_refuted(p, &next, effort, end, &tested)) {
            if (tested && !examiner_is_over(p))
                out->outcome = DEFENCE_STANDS;
            return;
        }
        allowed[move.y * s->b.size + move.x] = false;
    }
    const int64_t rest = min_int64(effort.test, end - p->spent);
    out->outcome =
        examiner_prove(p, s, SOLVER_SEEK_LOSS, rest, &out->loss) ? DEFENCE_LOST : DEFENCE_HOPELESS;
}
