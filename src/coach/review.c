/* A review spends little on most moves, and most of its effort where the game turned. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"
#include "coach/reviewer.h"
#include "record/record.h"

enum {
    PERCENT = 100,
    /* A first look is one proof and one search, a share each. A record of more positions than
     * these shares allow for is surveyed more thinly, down to the least share. */
    SHARES = 500,
    SURVEY_PERCENT = 30,
    LEAST_SHARE = 300,
    TURN_PERCENT = 82, /* each stage ends by this part of the budget */
    JUDGE_PERCENT = 94,
    STAGE_PERCENT = 16, /* and the last two take no more than this */
    MOST_NODES_A_MOVE = 800000,
    SET_STONES = 3,
    MOST_MEMORY = 128 << 20,
    LEAST_MEMORY = 16 << 20,
    TRY_MEMORY = 16 << 20,
    TRY_EFFORT = 150000
};

static const double AS_GOOD = 0.1; /* a try may be rated this much below the better move */

static void report(int64_t spent, UNUSED int64_t total, void *context)
{
    reviewer *v = context;
    const int64_t span = v->stage_to - v->stage_from;
    const int64_t gone = span * (spent - v->stage_began) / (v->stage_effort + 1);
    const int percent = v->stage_from + (int)min_int64(gone, span);
    if (percent > v->percent && v->request->progress)
        v->request->progress(percent, PERCENT, v->request->context);
    v->percent = max_int(v->percent, percent);
}

/* The stage may spend `most` percent of the budget, and is over by `end` percent of it. The bar
 * comes to `shown` percent meanwhile. */
static void begin_stage(reviewer *v, int most, int end, int shown)
{
    const int64_t wanted = v->budget * most / PERCENT,
                  left = v->budget * end / PERCENT - v->p.spent;
    v->stage_began = v->p.spent;
    v->stage_effort = min_int64(wanted, max_int64(left, 0));
    v->stage_from = v->percent;
    v->stage_to = shown;
}

static bool is_before(const spot *s, const review_move *m)
{
    return s->at.to_move == m->color && !s->over &&
           memcmp(s->at.b.cells, m->before.cells, sizeof m->before.cells) == 0;
}

static int lay_out_spots(reviewer *v)
{
    int used = 0;
    for (int i = 0; i < v->r->count; i++) {
        const review_move *m = &v->r->moves[i];
        if (used == 0 || !is_before(&v->spots[used - 1], m)) {
            spot *fresh = &v->spots[used++];
            fresh->at = (stand){m->before, m->color, m->after_pass};
            fresh->chance = 0.5;
            fresh->best = POINT_PASS;
        }
        v->first[i] = used - 1;
        spot_after(&v->spots[used - 1].at, m->move, &v->spots[used]);
        used++;
    }
    return used;
}

static void find_loser(reviewer *v)
{
    const spot *last = spot_before(v, v->r->count - 1) + 1;
    if (v->r->loser == GMK_EMPTY && last->chance <= EXAMINER_UNSURE)
        v->r->loser = last->at.to_move;
    else if (v->r->loser == GMK_EMPTY && last->chance >= 1 - EXAMINER_UNSURE)
        v->r->loser = color_other(last->at.to_move);
}

static void copy_findings(const reviewer *v)
{
    review *r = v->r;
    for (int i = r->first_seen; i < r->count; i++) {
        review_move *m = &r->moves[i];
        const spot *before = spot_before(v, i), *after = before + 1;
        m->chance_before = review_chance_for(before->at.to_move, before->chance);
        m->chance_after = review_chance_for(after->at.to_move, after->chance);
        if (spot_has_win(before))
            m->win = before->proof;
        if (spot_has_win(after))
            m->loss = after->proof;
        r->mistakes += review_is_mistake(m);
    }
    for (int i = r->count - 1; i >= r->first_seen && r->loser != GMK_EMPTY; i--) {
        if (review_chance_for(r->loser, r->moves[i].chance_after) >= 0.5)
            break;
        if (r->moves[i].color == r->loser)
            r->decline = i;
    }
}

static void run_stages(reviewer *v)
{
    const int64_t thin = v->budget * SURVEY_PERCENT / PERCENT / (5 * lay_out_spots(v) / 2);
    v->share = max_int64(min_int64(v->budget / SHARES, thin), LEAST_SHARE);
    begin_stage(v, PERCENT / 2, PERCENT / 2, PERCENT / 2);
    reviewer_survey(v);
    find_loser(v);
    begin_stage(v, PERCENT, TURN_PERCENT, TURN_PERCENT);
    reviewer_find_turn(v);
    begin_stage(v, STAGE_PERCENT, JUDGE_PERCENT, JUDGE_PERCENT);
    reviewer_judge_moves(v);
    copy_findings(v);
    begin_stage(v, STAGE_PERCENT / 2, PERCENT, PERCENT);
    reviewer_teach(v);
}

static int64_t nodes_for(const review *r, const review_request *request)
{
    const int64_t given = request->nodes ? (int64_t)request->nodes : REVIEW_NODES;
    const int64_t enough = (int64_t)r->count * MOST_NODES_A_MOVE;
    return min_int64(given, enough);
}

/* In step with the effort, so that a kiosk's shorter review fits the memory that a visit has. */
static size_t memory_for(int64_t budget)
{
    const int64_t wanted = min_int64(budget, REVIEW_NODES) * MOST_MEMORY / REVIEW_NODES;
    return (size_t)max_int64(wanted, LEAST_MEMORY);
}

gmk_status review_run(review *r, const review_request *request)
{
    if (r->count == 0)
        return GMK_OK;
    const bool timed = request->time_ms > 0;
    reviewer v = {.r = r,
                  .request = request,
                  .budget = timed ? request->time_ms * 1000 : nodes_for(r, request),
                  .spots = calloc(2 * (size_t)r->count, sizeof *v.spots),
                  .first = calloc((size_t)r->count, sizeof *v.first),
                  .turned = r->count};
    gmk_status status =
        examiner_init(&v.p, &(examiner_terms){.memory = memory_for(v.budget),
                                              .limit_ms = request->time_ms,
                                              .timed = timed,
                                              .threads = timed ? request->threads : 1,
                                              .stop = request->stop,
                                              .progress = report,
                                              .context = &v});
    if (status == GMK_OK && !(v.spots && v.first))
        status = GMK_ERR_MEMORY;
    if (status == GMK_OK)
        run_stages(&v);
    examiner_free(&v.p);
    free(v.first);
    free(v.spots);
    /* A search that was cut short has looked for nothing. */
    if (request->stop && atomic_load(request->stop))
        review_free(r);
    return status;
}

static review empty_review(void)
{
    const review_side side = {.accuracy = REVIEW_NO_ACCURACY};
    return (review){
        .loser = GMK_EMPTY, .losing_move = -1, .lost_by = -1, .decline = -1, .sides = {side, side}};
}

static void guess_opening(review *r)
{
    const review_move *first = r->moves;
    const gmk_point centre = board_centre(&first->before);
    if (first->before.stones > 0 ||
        (abs(first->move.x - centre.x) <= 1 && abs(first->move.y - centre.y) <= 1))
        return;
    for (int i = 0; i < min_int(r->count, SET_STONES); i++)
        r->moves[i].is_set = true;
}

/* A record may name a tournament opening without giving its decisions. */
static void follow_named_opening(review *r, const char *rule)
{
    enum { RULED_STONES = 5 };
    for (int o = 0; rule && o < OPENING_COUNT; o++) {
        const bool is_named = opening_rows[o].size && strcasecmp(rule, opening_rows[o].title) == 0;
        for (int i = 0; is_named && i < min_int(r->count, RULED_STONES); i++)
            r->moves[i].is_set = true;
    }
}

gmk_status review_begin(gmk_game *game, review *out)
{
    node *const shown = game_current(game), *const tip = game_tip(game);
    *out = empty_review();
    out->result = (gmk_result)tip->result;
    const gmk_result ending = out->result != GMK_OPEN ? out->result : record_header_of(game).winner;
    out->loser = ending == GMK_BLACK_WINS   ? GMK_WHITE
                 : ending == GMK_WHITE_WINS ? GMK_BLACK
                                            : GMK_EMPTY;
    out->moves = calloc((size_t)tip->number + 1, sizeof *out->moves);
    if (!out->moves)
        return GMK_ERR_MEMORY;
    for (node *n = game_root(game); n; n = n == tip ? NULL : n->first_child) {
        if (!node_has_move(n))
            continue;
        game_go_to(game, n);
        /* Field by field, since a long record never touches most of its proofs' memory. */
        review_move *m = &out->moves[out->count++];
        m->step = n;
        m->number = n->number;
        m->color = (gmk_color)n->color;
        m->move = node_point(n);
        m->before = threats_board_after(game_board(game), GMK_EMPTY, m->move);
        m->after_pass = n->parent && n->parent->after_pass;
        m->better = POINT_PASS;
        m->chance_before = m->chance_after = 0.5;
    }
    game_go_to(game, shown);
    guess_opening(out);
    follow_named_opening(out, node_get(game_root(game), "RU"));
    return GMK_OK;
}

void review_follow_opening(review *r, opening_rule opening, const opening_log *decisions)
{
    for (int i = 0; i < r->count; i++) {
        const opening_progress so_far = opening_follow(opening, SEAT_A, decisions, i);
        const task next = opening_task(&so_far, r->moves[i].color);
        if (so_far.stones < i)
            return;
        r->moves[i].is_set |= next.kind != TASK_MOVE && !task_is_choice(next);
    }
}

void review_free(review *r)
{
    free(r->moves);
    *r = empty_review();
}

void review_pose(const review_move *m, review_move *question)
{
    *question = *m;
    /* A question about a danger is answered by any fair defence, though there was even a win. */
    if (m->outcome == BETTER_WINS && review_win_of(m) == &m->loss) {
        question->outcome = BETTER_HOLDS;
        question->chance_better = 0.5;
    }
    if (m->topic != TOPIC_DECISIVE_ATTACK)
        return;
    question->before = threats_board_after(&m->before, m->color, m->move);
    question->color = color_other(m->color);
    question->after_pass = point_is_pass(m->move);
    question->move = POINT_PASS;
    question->better = m->loss.line[0];
    question->outcome = BETTER_WINS;
    question->win = m->loss;
    question->loss = (solver_answer){0};
    question->why =
        (purpose){.color = question->color, .move = question->better, .next = POINT_PASS};
    threats_of_move(&question->before, question->color, question->better, &question->why.facts);
}

static try_verdict weigh_try(examiner *p, const review_move *m, const stand *next,
                             solver_answer *reply)
{
    const bool was_lost = m->outcome == BETTER_LOSES || m->verdict == REVIEW_HASTENED;
    if (was_lost) {
        const solver_request as_quick = {.max_moves = max_int(m->loss.moves, 1), .shortest = true};
        return examiner_find(p, next, as_quick, TRY_EFFORT, reply) ? TRY_LOSES : TRY_AS_GOOD;
    }
    solver_answer loss = {0};
    if (m->outcome == BETTER_WINS && examiner_prove(p, next, SOLVER_SEEK_LOSS, TRY_EFFORT, &loss))
        return TRY_AS_GOOD;
    if (examiner_prove(p, next, SOLVER_SEEK_WIN, TRY_EFFORT, reply)) {
        examiner_find_simplest(p, next, TRY_EFFORT / 3, reply);
        return TRY_LOSES;
    }
    if (m->outcome == BETTER_WINS)
        return TRY_NO_WIN;
    examiner_choice answer = {.chance = 1};
    examiner_choose(p, next, NULL, TRY_EFFORT / 3, &answer);
    const double better = review_chance_for(m->color, m->chance_better);
    return 1 - answer.chance >= better - fmin(AS_GOOD, better / 2) ? TRY_AS_GOOD : TRY_WEAKER;
}

gmk_status review_judge_try(const review_move *m, gmk_point at, review_try *out)
{
    const stand s = {m->before, m->color, m->after_pass};
    *out = (review_try){.at = at};
    if (point_equal(at, m->move) || point_equal(at, m->better)) {
        out->verdict = point_equal(at, m->move) ? TRY_SAME : TRY_FOUND;
        return GMK_OK;
    }
    if (point_is_pass(at) || judge_legal(&s.b, at, s.to_move) != GMK_OK)
        return GMK_OK;
    if (stand_ends_with(&s, at)) {
        out->verdict = TRY_AS_GOOD;
        return GMK_OK;
    }
    const stand next = stand_after(&s, at);
    examiner p;
    const gmk_status status = examiner_init(&p, &(examiner_terms){.memory = TRY_MEMORY});
    if (status == GMK_OK)
        out->verdict = weigh_try(&p, m, &next, &out->reply);
    examiner_free(&p);
    return status;
}
