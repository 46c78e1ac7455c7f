/* Every move is scored at a small depth. Each greater depth scores again only those that are
 * nearest to the target, so one that drifts away gives its place to the next. */
#include "engine/even_moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/util.h"
#include "core/judge.h"

enum { DEEPEST = 99, ALL_MOVES_DEPTH = 4, FEWEST_MOVES = 6 };

typedef struct {
    gmk_engine *engine;
    const engine_request *request;
    int64_t began_ms;
    uint64_t nodes;
    gmk_status status;
} even_search;

/* The moves of one position, each with its latest score, nearest to the target first. */
typedef struct {
    board b;
    gmk_color to_move;
    int target;
    const bool *allowed;
    int count;
    engine_line lines[ENGINE_ALL_LINES];
    engine_line best; /* the nearest of those that the last depth scored */
} candidates;

static int distance(const candidates *c, const engine_line *line)
{
    return abs(line->score - c->target);
}

static void sort_by_distance(candidates *c, int count)
{
    for (int i = 1; i < count; i++) {
        const engine_line line = c->lines[i];
        int place = i;
        for (; place > 0 && distance(c, &c->lines[place - 1]) > distance(c, &line); place--)
            c->lines[place] = c->lines[place - 1];
        c->lines[place] = line;
    }
}

/* Gives `next` what is left of the limits; false if nothing is. */
static bool take_limits(const even_search *s, engine_request *next)
{
    const engine_request *all = s->request;
    next->stop = all->stop;
    next->nodes = all->nodes > s->nodes ? all->nodes - s->nodes : 0;
    next->time_ms = max_int64(0, all->time_ms - (clock_ms() - s->began_ms));
    return (!all->nodes || next->nodes) && (!all->time_ms || next->time_ms) &&
           !(all->stop && atomic_load(all->stop));
}

/* Call with each depth in turn, from 1. False, with `c` unchanged, if the search was cut short. */
static bool score_at_depth(even_search *s, candidates *c, int depth)
{
    engine_line scored[ENGINE_ALL_LINES];
    engine_request request = {.level = GMK_MAX_LEVEL,
                              .depth = depth,
                              .lines = ENGINE_ALL_LINES,
                              .ranking = scored,
                              .allowed = c->allowed,
                              .no_pass = s->request->no_pass};
    bool nearest[BOARD_MAX_POINTS] = {false};
    if (depth > 1) {
        const int halvings = clamp_int(depth - ALL_MOVES_DEPTH, 0, 16);
        const int kept = min_int(c->count, max_int(c->count >> halvings, FEWEST_MOVES));
        for (int i = 0; i < kept; i++)
            nearest[c->lines[i].moves[0].y * c->b.size + c->lines[i].moves[0].x] = true;
        request.allowed = nearest;
        if (!kept || !take_limits(s, &request))
            return false;
    }
    engine_answer answer;
    s->status = engine_think(s->engine, &c->b, c->to_move, &request, &answer);
    if (s->status != GMK_OK)
        return false;
    s->nodes += answer.nodes;
    if (depth > 1 && answer.depth < depth && !take_limits(s, &request))
        return false;
    c->count = max_int(c->count, answer.ranked);
    memcpy(c->lines, scored, (size_t)answer.ranked * sizeof *scored);
    sort_by_distance(c, answer.ranked);
    c->best = answer.ranked ? c->lines[0] : answer.lines[0];
    sort_by_distance(c, c->count);
    return true;
}

/* Replaces the best reply in `line` with the one nearest to the target, as seen at `depth`. */
static bool add_even_reply(even_search *s, const candidates *first, int depth, engine_line *line)
{
    candidates replies = {
        .b = first->b, .to_move = color_other(first->to_move), .target = -first->target};
    const gmk_point at = line->moves[0];
    line->length = 1;
    if (point_is_pass(at) || judge_point(&replies.b, at, first->to_move).verdict == LINE_WINS)
        return true;
    board_set(&replies.b, at, first->to_move);
    if (!engine_has_legal_move(&replies.b, replies.to_move))
        return true;
    for (int i = 1; i <= depth; i++)
        if (!score_at_depth(s, &replies, i))
            return false;
    line->score = -replies.best.score;
    line->length = min_int(replies.best.length + 1, ENGINE_LINE_LENGTH);
    memcpy(line->moves + 1, replies.best.moves, (size_t)(line->length - 1) * sizeof at);
    return true;
}

gmk_status even_moves_find(gmk_engine *engine, const board *b, gmk_color to_move, int count,
                           int target, const engine_request *request, engine_answer *answer)
{
    even_search s = {.engine = engine, .request = request, .began_ms = clock_ms()};
    candidates first = {.b = *b, .to_move = to_move, .target = target, .allowed = request->allowed};
    const int deepest = request->depth ? min_int(request->depth, DEEPEST) : DEEPEST;
    for (int depth = 1; depth <= deepest && score_at_depth(&s, &first, depth); depth++) {
        engine_line line = first.best;
        if (count > 1 && !add_even_reply(&s, &first, depth, &line))
            break;
        *answer = (engine_answer){.move = line.moves[0],
                                  .depth = depth,
                                  .nodes = s.nodes,
                                  .elapsed_ms = clock_ms() - s.began_ms,
                                  .line_count = 1,
                                  .lines = {line}};
        if (request->progress)
            request->progress(depth, request->depth, request->context);
        /* If even the nearest move decides the game, so do all the others. */
        if (score_is_decided(line.score) && depth >= ALL_MOVES_DEPTH)
            break;
    }
    return s.status;
}
