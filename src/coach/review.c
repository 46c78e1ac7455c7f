#include "coach/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/util.h"
#include "engine/engine.h"

enum {
    MS_A_MOVE = 200,
    MOST_MS = 12000,
    /* The first pass gives each position one solve and one search, a share each. The rest of the
     * time goes to second looks at the moves that seem to be mistakes. */
    SHARES_A_MOVE = 4,
    SECOND_LOOK = 3,
    DEFENCES_TRIED = 6
};

static const double SLIP = 0.2;    /* the fall in the mover's chance that makes a mistake */
static const double UNSURE = 0.01; /* how near an estimate may come to a proof */

/* A position of the game, and what is known of it. */
typedef struct {
    board b;
    gmk_color to_move;
    bool after_pass;
    bool over;
    bool lost;     /* proved, for the side to move */
    bool hopeless; /* not proved, but no defence that was tried holds */
    double chance; /* for the side to move */
    gmk_point best;
    solver_answer win;
} stand;

typedef struct {
    const review_request *request;
    gmk_engine *engine;
    solver *prover;
    int64_t share_ms, deadline;
    int done, total;
} reviewer;

static bool is_stopped(const reviewer *v)
{
    return v->request->stop && atomic_load(v->request->stop);
}

static void report(reviewer *v)
{
    v->done++;
    if (v->request->progress)
        v->request->progress(v->done, v->total, v->request->context);
}

/* No one search takes more than a quarter of what is left, so that later ones are not starved. */
static int64_t time_for(const reviewer *v, int shares)
{
    if (v->request->nodes)
        return 0;
    const int64_t most = (v->deadline - clock_ms()) / 4, wanted = v->share_ms * shares;
    return most < 1 ? 1 : wanted < most ? wanted : most;
}

static void prove(reviewer *v, const stand *s, solver_seek seek, int shares, solver_answer *answer)
{
    const solver_request request = {.seek = seek,
                                    .shortest = seek == SOLVER_SEEK_WIN,
                                    .after_pass = s->after_pass,
                                    .time_ms = time_for(v, shares),
                                    .nodes = v->request->nodes * shares,
                                    .stop = v->request->stop};
    solver_solve(v->prover, &s->b, s->to_move, &request, answer);
}

static bool search(reviewer *v, const stand *s, const bool *allowed, int shares, engine_answer *out)
{
    const int64_t time_ms = time_for(v, shares);
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .time_ms = time_ms,
                                    .aim_ms = time_ms,
                                    .nodes = v->request->nodes * shares,
                                    .lines = 1,
                                    .allowed = allowed,
                                    .stop = v->request->stop};
    return engine_think(v->engine, &s->b, s->to_move, &request, out) == GMK_OK;
}

static double estimate(int score)
{
    const double chance = engine_win_chance(score);
    return chance < UNSURE ? UNSURE : chance > 1 - UNSURE ? 1 - UNSURE : chance;
}

static bool has_win(const stand *s)
{
    return s->win.outcome == SOLVER_WIN;
}

static void look_for_win(reviewer *v, stand *s, int shares)
{
    if (s->over || has_win(s))
        return;
    prove(v, s, SOLVER_SEEK_WIN, shares, &s->win);
    if (has_win(s)) {
        s->chance = 1;
        s->best = s->win.line[0];
    }
}

static void look_at(reviewer *v, stand *s, int shares)
{
    look_for_win(v, s, shares);
    engine_answer answer;
    if (s->over || has_win(s) || !search(v, s, NULL, shares, &answer))
        return;
    s->best = answer.move;
    s->chance = estimate(answer.lines[0].score);
    s->hopeless = answer.lines[0].score < -SCORE_DECIDED;
    if (answer.lines[0].score > SCORE_DECIDED)
        look_for_win(v, s, shares * SECOND_LOOK);
}

static void stand_init(stand *s, const board *b, gmk_color to_move, bool after_pass)
{
    *s = (stand){
        .b = *b, .to_move = to_move, .after_pass = after_pass, .chance = 0.5, .best = POINT_PASS};
}

static void stand_after(const stand *s, gmk_point at, stand *next)
{
    stand_init(next, &s->b, color_other(s->to_move), point_is_pass(at));
    if (point_is_pass(at)) {
        next->over = s->after_pass;
        return;
    }
    const bool foul = judge_legal(&s->b, at, s->to_move) == GMK_ERR_FORBIDDEN;
    next->lost = judge_point(&s->b, at, s->to_move).verdict == LINE_WINS;
    board_set(&next->b, at, s->to_move);
    next->over = foul || next->lost || next->b.stones == s->b.size * s->b.size;
    if (foul || next->lost)
        next->chance = foul;
}

/* Whether the side to move is winning, by proof or by all that the engine can see. */
static bool is_winning(const stand *s)
{
    return s->chance >= 1 - UNSURE;
}

/* Looks for a move other than `failed` after which no win is found for the opponent. */
static bool find_defence(reviewer *v, stand *s, gmk_point failed)
{
    solver_answer loss;
    prove(v, s, SOLVER_SEEK_LOSS, SECOND_LOOK, &loss);
    if (loss.outcome == SOLVER_LOSS) {
        s->lost = true;
        s->chance = 0;
        return false;
    }
    bool allowed[BOARD_MAX_POINTS];
    int left = 0;
    for (int i = 0; i < s->b.size * s->b.size; i++) {
        const gmk_point at = board_point(&s->b, i);
        allowed[i] = !point_equal(at, failed) && judge_legal(&s->b, at, s->to_move) == GMK_OK;
        left += allowed[i];
    }
    engine_answer answer;
    for (int tries = min_int(left, DEFENCES_TRIED); tries > 0 && !is_stopped(v); tries--) {
        if (!search(v, s, allowed, 1, &answer) || point_is_pass(answer.move) ||
            answer.lines[0].score < -SCORE_DECIDED)
            break;
        stand next;
        stand_after(s, answer.move, &next);
        look_for_win(v, &next, SECOND_LOOK);
        if (!has_win(&next)) {
            s->best = answer.move;
            s->chance = estimate(answer.lines[0].score);
            s->hopeless = false;
            return true;
        }
        allowed[answer.move.y * s->b.size + answer.move.x] = false;
    }
    s->hopeless = true;
    s->chance = UNSURE;
    return false;
}

/* Both moves are weighed by the position after them, so that whose turn it is plays no part. */
static bool is_slip(reviewer *v, review_move *m, const stand *before, stand *after)
{
    if (before->chance - (1 - after->chance) < SLIP || point_equal(before->best, m->move) ||
        point_is_pass(before->best))
        return false;
    stand other;
    stand_after(before, before->best, &other);
    look_at(v, &other, 1);
    m->chance_better = other.to_move == GMK_BLACK ? other.chance : 1 - other.chance;
    return after->chance - other.chance >= SLIP;
}

/* The moves after this one have been judged, so `after` is known as well as it will be. */
static review_verdict judge_move(reviewer *v, review_move *m, stand *before, stand *after)
{
    const bool foul = after->over && after->chance == 1;
    if (has_win(before)) {
        if (after->lost || after->hopeless || point_equal(m->move, before->best))
            return REVIEW_SOUND;
        if (!after->over && !has_win(after)) {
            solver_answer loss;
            prove(v, after, SOLVER_SEEK_LOSS, SECOND_LOOK, &loss);
            after->lost = loss.outcome == SOLVER_LOSS;
            if (after->lost)
                after->chance = 0;
        }
        return after->lost ? REVIEW_SOUND : foul ? REVIEW_FOUL : REVIEW_MISSED_WIN;
    }
    if (after->lost) {
        look_for_win(v, before, SECOND_LOOK);
        before->chance = 1;
        return REVIEW_SOUND;
    }
    if (!foul && before->chance - (1 - after->chance) >= SLIP)
        look_for_win(v, after, SECOND_LOOK);
    if (foul || has_win(after)) {
        if (!find_defence(v, before, m->move))
            return REVIEW_SOUND;
        return foul ? REVIEW_FOUL : REVIEW_ALLOWED_WIN;
    }
    if (is_winning(after) && point_equal(before->best, m->move))
        before->chance = UNSURE;
    return is_slip(v, m, before, after) ? REVIEW_SLIP : REVIEW_SOUND;
}

static double chance_for(gmk_color color, gmk_color whose, double chance)
{
    return color == whose ? chance : 1 - chance;
}

static void find_decline(review *r)
{
    if (r->count == 0)
        return;
    const double last = r->moves[r->count - 1].chance_after;
    if (last > UNSURE && last < 1 - UNSURE)
        return;
    const gmk_color loser = last < 0.5 ? GMK_BLACK : GMK_WHITE;
    for (int i = r->count - 1; i >= 0; i--) {
        const review_move *m = &r->moves[i];
        if (chance_for(loser, GMK_BLACK, m->chance_after) >= 0.5)
            break;
        if (m->color != loser)
            continue;
        r->decline = i;
        if (m->verdict != REVIEW_SOUND && r->losing_move < 0)
            r->losing_move = i;
    }
}

static bool is_same_stand(const stand *s, const review_move *m)
{
    return s->to_move == m->color && memcmp(s->b.cells, m->before.cells, sizeof s->b.cells) == 0;
}

/* `first[i]` is the stand before move i, and the next one is after it. Moves share a stand unless
 * stones were set up between them. */
static void judge_moves(reviewer *v, review *r, stand *stands, int *first)
{
    int used = 0, seen = 0;
    for (; seen < r->count; seen++) {
        const review_move *m = &r->moves[seen];
        if (used == 0 || !is_same_stand(&stands[used - 1], m)) {
            stand_init(&stands[used], &m->before, m->color, m->after_pass);
            look_at(v, &stands[used++], 1);
        }
        first[seen] = used - 1;
        stand_after(&stands[used - 1], m->move, &stands[used]);
        look_at(v, &stands[used++], 1);
        if (is_stopped(v))
            break;
        report(v);
    }
    r->count = seen;
    for (int i = r->count - 1; i >= 0 && !is_stopped(v); i--) {
        const review_verdict verdict =
            judge_move(v, &r->moves[i], &stands[first[i]], &stands[first[i] + 1]);
        /* A search that was cut short has looked for nothing. */
        r->moves[i].verdict = is_stopped(v) ? REVIEW_SOUND : verdict;
        report(v);
    }
    for (int i = 0; i < r->count; i++) {
        review_move *m = &r->moves[i];
        const stand *before = &stands[first[i]], *after = before + 1;
        m->chance_before = chance_for(GMK_BLACK, before->to_move, before->chance);
        m->chance_after = chance_for(GMK_BLACK, after->to_move, after->chance);
        m->better = m->verdict == REVIEW_SOUND ? POINT_PASS : before->best;
        m->win = before->win;
        m->loss = after->win;
        r->mistakes += m->verdict != REVIEW_SOUND;
    }
    find_decline(r);
}

gmk_status review_run(review *r, const review_request *request)
{
    r->mistakes = 0;
    r->losing_move = r->decline = -1;
    if (r->count == 0)
        return GMK_OK;
    const int64_t time_ms =
        request->time_ms ? request->time_ms : min_int(MS_A_MOVE * (r->count + 1), MOST_MS);
    reviewer v = {.request = request,
                  .share_ms = time_ms / (SHARES_A_MOVE * (r->count + 1)) + 1,
                  .deadline = clock_ms() + time_ms,
                  .total = 2 * r->count};
    stand *stands = malloc(sizeof *stands * 2 * r->count);
    int *first = malloc(sizeof *first * r->count);
    gmk_status status = stands && first ? gmk_engine_new(1, &v.engine) : GMK_ERR_MEMORY;
    if (status == GMK_OK)
        status = solver_new(0, &v.prover);
    if (status == GMK_OK) {
        engine_configure(v.engine, max_int(request->threads, 1), 0);
        judge_moves(&v, r, stands, first);
    }
    solver_free(v.prover);
    gmk_engine_free(v.engine);
    free(first);
    free(stands);
    return status;
}

gmk_status review_begin(gmk_game *game, review *out)
{
    node *const shown = game_current(game), *const tip = game_tip(game);
    *out = (review){.result = (gmk_result)tip->result, .losing_move = -1, .decline = -1};
    out->moves = calloc((size_t)tip->number + 1, sizeof *out->moves);
    if (!out->moves)
        return GMK_ERR_MEMORY;
    for (node *n = game_root(game); n; n = n == tip ? NULL : n->first_child) {
        if (!node_has_move(n))
            continue;
        game_go_to(game, n);
        review_move *m = &out->moves[out->count++];
        *m = (review_move){.step = n,
                           .number = n->number,
                           .color = (gmk_color)n->color,
                           .move = node_point(n),
                           .before = *game_board(game),
                           .after_pass = n->parent && n->parent->after_pass,
                           .better = POINT_PASS};
        if (!point_is_pass(m->move))
            board_set(&m->before, m->move, GMK_EMPTY);
    }
    game_go_to(game, shown);
    return GMK_OK;
}

void review_free(review *r)
{
    free(r->moves);
    *r = (review){.losing_move = -1, .decline = -1};
}
