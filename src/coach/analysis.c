/* One thread serves an analysis for its whole life, since an outside engine's program ends with
 * the thread that started it. */
#include "coach/analysis.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/job.h"
#include "coach/fates.h"
#include "coach/fifths.h"
#include "core/judge.h"

enum {
    /* While the search goes on, proofs get a node for every two of its own, and these to start. */
    PROOF_NODES = 4000,
    NODES_PER_MS = 500, /* for an analyst that does not count them */
    LAST_PROOFS_SHARE = 10,
    SOLVER_MEMORY_SHARE = 4,
    PROOF_NEWS_MS = 100,
    /* A search for balance first looks at every move, with this share of its limits or so many
     * nodes, and then goes on with the most even. */
    FIRST_LOOK_SHARE = 3,
    FIRST_LOOK_NODES = 1500000,
    SHORTLIST = 20
};

typedef struct {
    hint_request subject;
    analysis_limits limits;
    int64_t began_ms;
    uint64_t number; /* of the latest start or stop */
} order;

struct analysis {
    job worker;
    atomic_bool interrupt;
    analysis_report shown; /* the caller's */

    pthread_mutex_t lock; /* over these */
    pthread_cond_t ordered;
    order wanted;
    bool pending, has_news;
    analysis_report latest;

    /* The worker's. */
    analyst *ranker;
    order taken;
    solver *solver;
    size_t solver_memory;
    fates fates;
    analysis_lines found, kept;
};

int analysis_same_points(const board *b, gmk_point at, gmk_point same[SYMMETRIES])
{
    int count = 0;
    for (int way = 0; way < SYMMETRIES; way++) {
        const gmk_point image = symmetry_apply(way, at, b->size);
        int known = 0;
        while (known < count && !point_equal(same[known], image))
            known++;
        if (known == count && (way == 0 || symmetry_keeps(way, b)))
            same[count++] = image;
    }
    return count;
}

void analysis_exclude(hint_request *subject, gmk_point at)
{
    for (int i = 0; !subject->limited && i < COUNT_OF(subject->allowed); i++)
        subject->allowed[i] = true;
    subject->limited = true;
    gmk_point same[SYMMETRIES];
    for (int i = analysis_same_points(&subject->b, at, same); i-- > 0;)
        subject->allowed[same[i].y * subject->b.size + same[i].x] = false;
}

static bool may_play(const hint_request *subject, gmk_point at)
{
    return !point_is_pass(at) && judge_legal(&subject->b, at, subject->to_move) == GMK_OK &&
           (!subject->limited || subject->allowed[at.y * subject->b.size + at.x]);
}

/* Sure and quick wins first, and such losses last; the others stay in the analyst's order. For
 * balance, a move without a chance comes last. */
static double worth_of(const analysis_line *line, analysis_goal goal)
{
    if (goal == ANALYSIS_BALANCE)
        return isnan(line->chance) ? -1 : -fabs(line->chance - 0.5);
    const int worth = (1 + line->proved) * SCORE_WIN - line->moves;
    return line->outcome == SOLVER_WIN ? worth : line->outcome == SOLVER_LOSS ? -worth : 0;
}

static void sort_lines(analysis_lines *lines, analysis_goal goal)
{
    for (int i = 1; i < lines->count; i++) {
        const analysis_line line = lines->lines[i];
        int place = i;
        for (; place > 0 && worth_of(&lines->lines[place - 1], goal) < worth_of(&line, goal);
             place--)
            lines->lines[place] = lines->lines[place - 1];
        lines->lines[place] = line;
    }
}

static void keep_allowed(analysis *a, int most, hint_request *left)
{
    a->kept = a->found;
    if (a->taken.limits.goal == ANALYSIS_BALANCE)
        sort_lines(&a->kept, ANALYSIS_BALANCE);
    a->kept.count = 0;
    for (int i = 0; i < a->found.count && a->kept.count < most; i++) {
        const gmk_point move = a->kept.lines[i].line.moves[0];
        if (may_play(left, move)) {
            a->kept.lines[a->kept.count++] = a->kept.lines[i];
            analysis_exclude(left, move);
        }
    }
}

static void keep_wanted(analysis *a)
{
    hint_request left = a->taken.subject;
    keep_allowed(a, a->taken.limits.lines, &left);
    /* An outside engine ranks only the moves that it finds worth a look. */
    const bool wants_all = a->taken.limits.lines == ENGINE_ALL_LINES && a->kept.count > 0;
    for (int i = 0; wants_all && i < left.b.size * left.b.size; i++) {
        const gmk_point move = board_point(&left.b, i);
        if (may_play(&left, move)) {
            a->kept.lines[a->kept.count++] = (analysis_line){.line = {0, 1, {move}}, .chance = NAN};
            analysis_exclude(&left, move);
        }
    }
}

static void publish(analysis *a, analysis_state state, const char *why)
{
    fates_apply(&a->fates, &a->kept);
    sort_lines(&a->kept, a->taken.limits.goal);
    pthread_mutex_lock(&a->lock);
    if (a->taken.number == a->wanted.number) {
        a->latest.state = state;
        snprintf(a->latest.why, sizeof a->latest.why, "%s", why);
        a->latest.elapsed_ms = clock_ms() - a->taken.began_ms;
        a->latest.found = a->kept;
        a->has_news = true;
    }
    pthread_mutex_unlock(&a->lock);
    job_wake(&a->worker);
}

/* An outside engine may be slow to start or to stop, so the last proofs are sure of their share. */
static void prove_lines(analysis *a, uint64_t nodes, bool are_last)
{
    const int64_t time_ms = a->taken.limits.time_ms, due_ms = a->taken.began_ms + time_ms;
    const int64_t least_ms = are_last ? clock_ms() + time_ms / LAST_PROOFS_SHARE : 0;
    const int64_t deadline_ms = due_ms > least_ms ? due_ms : least_ms;
    const fates_allowance allowance = {nodes, time_ms ? deadline_ms : 0, are_last, &a->interrupt};
    for (int64_t told_ms = clock_ms(); fates_try(&a->fates, &a->kept, &allowance);) {
        if (clock_ms() - told_ms >= PROOF_NEWS_MS) {
            publish(a, ANALYSIS_SEARCHING, "");
            told_ms = clock_ms();
        }
    }
}

static bool is_counted(const analysis_limits *limits)
{
    return limits->nodes || limits->depth;
}

static void hear_lines(UNUSED int64_t depth, UNUSED int64_t deepest, void *context)
{
    analysis *a = context;
    keep_wanted(a);
    const uint64_t timed = (uint64_t)(clock_ms() - a->taken.began_ms) * NODES_PER_MS;
    const uint64_t searched =
        is_counted(&a->taken.limits) || a->found.nodes > timed ? a->found.nodes : timed;
    prove_lines(a, PROOF_NODES + searched / 2, false);
    publish(a, ANALYSIS_SEARCHING, "");
}

static analysis_state how_it_ended(analysis *a, int64_t search_ms)
{
    fates_apply(&a->fates, &a->kept);
    bool decided = a->kept.count > 0;
    for (int i = 0; i < a->kept.count; i++)
        decided &= a->kept.lines[i].outcome != SOLVER_UNKNOWN;
    const bool late = search_ms && clock_ms() - a->taken.began_ms >= search_ms;
    return decided ? ANALYSIS_DECIDED : late ? ANALYSIS_OUT_OF_TIME : ANALYSIS_STOPPED;
}

static bool prepare_solver(analysis *a, size_t memory)
{
    if (a->solver && memory == a->solver_memory)
        return true;
    solver_free(a->solver);
    a->solver_memory = memory;
    if (solver_new(memory, &a->solver) != GMK_OK)
        a->solver = NULL;
    return a->solver != NULL;
}

/* Takes a first look at every move, and leaves the subject and the errand with only the most even,
 * and with what is left of the limits. */
static bool shortlist_even_moves(analysis *a, analyst_errand *errand, buffer *why)
{
    analysis_limits *limits = &errand->limits;
    analyst_errand first = *errand;
    first.limits.lines = ENGINE_ALL_LINES;
    first.limits.time_ms = (limits->time_ms + FIRST_LOOK_SHARE - 1) / FIRST_LOOK_SHARE;
    first.limits.nodes = limits->nodes ? limits->nodes / FIRST_LOOK_SHARE + 1 : FIRST_LOOK_NODES;
    if (!a->ranker->search(a->ranker, &first, why))
        return false;
    hint_request *subject = &a->taken.subject, left = *subject;
    keep_allowed(a, SHORTLIST + limits->lines, &left);
    for (int i = 0; a->kept.count && i < subject->b.size * subject->b.size; i++)
        subject->allowed[i] = (!subject->limited || subject->allowed[i]) && !left.allowed[i];
    subject->limited |= a->kept.count > 0;
    limits->lines = max_int(a->kept.count, 1);
    limits->nodes -= limits->nodes / FIRST_LOOK_SHARE;
    const int64_t left_ms = a->taken.began_ms + limits->time_ms - clock_ms();
    limits->time_ms = !limits->time_ms ? 0 : left_ms > 0 ? left_ms : 1;
    keep_wanted(a);
    return true;
}

static bool search(analysis *a, analyst_errand errand, buffer *why)
{
    if (errand.limits.goal == ANALYSIS_BALANCE && errand.limits.lines < ENGINE_ALL_LINES) {
        if (!shortlist_even_moves(a, &errand, why))
            return false;
        if (a->interrupt)
            return true;
        a->found.count = 0;
    }
    return a->ranker->search(a->ranker, &errand, why);
}

static analysis_state analyse(analysis *a, buffer *why)
{
    if (a->taken.limits.goal == ANALYSIS_FIFTHS)
        fifths_allow_distinct(&a->taken.subject);
    const hint_request *subject = &a->taken.subject;
    analyst_errand errand = {subject, a->taken.limits, &a->interrupt, &a->found, hear_lines, a};
    analysis_limits *limits = &errand.limits;
    const size_t memory = limits->memory ? limits->memory : ANALYSIS_USUAL_MEMORY;
    const bool prepared = prepare_solver(a, memory / SOLVER_MEMORY_SHARE);
    fates_begin(&a->fates, a->solver, subject);
    memset(&a->found, 0, sizeof a->found);
    keep_wanted(a);
    if (!prepared) {
        buffer_add_text(why, _("There is not enough memory for the analysis."));
        return ANALYSIS_FAILED;
    }
    bool has_move = false;
    for (int i = 0; !has_move && i < subject->b.size * subject->b.size; i++)
        has_move = may_play(subject, board_point(&subject->b, i));
    if (!has_move)
        return ANALYSIS_NO_MOVE;
    limits->memory = memory - a->solver_memory;
    limits->time_ms -= limits->time_ms / LAST_PROOFS_SHARE;
    if (!search(a, errand, why))
        return ANALYSIS_FAILED;
    const uint64_t counted = limits->nodes ? limits->nodes : a->found.nodes;
    prove_lines(a, is_counted(limits) ? a->fates.nodes + PROOF_NODES + counted : UINT64_MAX, true);
    return how_it_ended(a, limits->time_ms);
}

static bool take_order(analysis *a)
{
    pthread_mutex_lock(&a->lock);
    while (!a->pending && !a->worker.stop)
        pthread_cond_wait(&a->ordered, &a->lock);
    const bool goes_on = !a->worker.stop;
    a->taken = a->wanted;
    a->pending = false;
    a->interrupt = false;
    pthread_mutex_unlock(&a->lock);
    return goes_on;
}

static void work(void *context)
{
    analysis *a = context;
    while (take_order(a)) {
        buffer why = {0};
        const analysis_state state = analyse(a, &why);
        publish(a, state, buffer_text(&why));
        buffer_free(&why);
    }
    a->ranker->destroy(a->ranker);
    a->ranker = NULL;
}

analysis *analysis_new(analyst *ranker)
{
    analysis *a = ranker ? calloc(1, sizeof *a) : NULL;
    if (!a) {
        if (ranker)
            ranker->destroy(ranker);
        return NULL;
    }
    a->ranker = ranker;
    pthread_mutex_init(&a->lock, NULL);
    pthread_cond_init(&a->ordered, NULL);
    if (job_start(&a->worker, work, a) == GMK_OK)
        return a;
    analysis_free(a);
    return NULL;
}

/* With the lock held. */
static void supersede(analysis *a, analysis_state state)
{
    a->wanted.number++;
    a->pending = state == ANALYSIS_SEARCHING;
    a->interrupt = true;
    memset(&a->latest, 0, sizeof a->latest);
    a->latest.state = state;
    a->latest.goal = a->wanted.limits.goal;
    a->has_news = true;
    pthread_cond_signal(&a->ordered);
}

void analysis_free(analysis *a)
{
    if (!a)
        return;
    a->worker.stop = true;
    analysis_stop(a);
    job_cancel(&a->worker);
    if (a->ranker)
        a->ranker->destroy(a->ranker);
    solver_free(a->solver);
    pthread_cond_destroy(&a->ordered);
    pthread_mutex_destroy(&a->lock);
    free(a);
}

void analysis_start(analysis *a, const hint_request *subject, const analysis_limits *limits)
{
    pthread_mutex_lock(&a->lock);
    a->wanted = (order){*subject, *limits, clock_ms(), a->wanted.number};
    supersede(a, ANALYSIS_SEARCHING);
    pthread_mutex_unlock(&a->lock);
}

void analysis_hurry(analysis *a)
{
    pthread_mutex_lock(&a->lock);
    if (a->pending)
        supersede(a, ANALYSIS_STOPPED);
    a->interrupt = true;
    pthread_mutex_unlock(&a->lock);
}

void analysis_stop(analysis *a)
{
    pthread_mutex_lock(&a->lock);
    supersede(a, ANALYSIS_IDLE);
    pthread_mutex_unlock(&a->lock);
}

int analysis_fd(const analysis *a)
{
    return job_fd(&a->worker);
}

const analysis_report *analysis_read(analysis *a)
{
    job_poll(&a->worker);
    pthread_mutex_lock(&a->lock);
    if (a->has_news)
        a->shown = a->latest;
    a->has_news = false;
    if (a->shown.state == ANALYSIS_SEARCHING)
        a->shown.elapsed_ms = clock_ms() - a->wanted.began_ms;
    pthread_mutex_unlock(&a->lock);
    return &a->shown;
}
