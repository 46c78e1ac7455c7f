/* The root of the search: iterative deepening, the best lines, and when to stop. */
#include "base/clock.h"
#include "base/util.h"
#include "engine/search/searcher.h"

/* Iterations to go on for after the game is decided, in search of a shorter win. */
enum { DECIDED_ITERATIONS = 3 };

static int64_t elapsed_us(const search_job *job)
{
    return clock_us() - job->began_us;
}

void deepen_check_limits(searcher *s)
{
    search_job *job = s->job;
    const engine_request *request = &job->request;
    const uint64_t fresh = s->nodes - s->nodes_shared;
    const uint64_t nodes =
        atomic_fetch_add_explicit(&job->nodes, fresh, memory_order_relaxed) + fresh;
    s->nodes_shared = s->nodes;
    s->stopped = atomic_load_explicit(&job->finished, memory_order_relaxed) ||
                 (request->stop && atomic_load_explicit(request->stop, memory_order_relaxed)) ||
                 (request->nodes && nodes >= request->nodes && s->depth > 0) ||
                 (request->time_ms && elapsed_us(job) / 1000 >= request->time_ms);
}

static int score_root(searcher *s, const root_move *root, int number, int depth, int alpha,
                      int beta)
{
    if (position_threat(&s->pos, position_to_move(&s->pos), root->cell) == THREAT_FIVE) {
        s->lines[1].length = 0;
        return SCORE_WIN - 1;
    }
    const search_try move = {root->cell, number, root->surprise, depth - PLY, REDUCE_LESS_AT_ROOT};
    return search_move(s, move, alpha, beta, 0, false);
}

static void take_score(searcher *s, root_move *root, int score, int depth)
{
    root->depth = depth;
    root->score = score;
    root->scored = true;
    /* A score past the window comes with no line, and the last one is better than none. */
    if (s->lines[1].length)
        search_join_line(&root->line, root->cell, &s->lines[1]);
}

/* Searches the moves from `first` up to `end`, and brings the best of them to `first`. */
static int search_roots(searcher *s, int first, int end, int depth, int alpha, int beta)
{
    int best = -SCORE_INFINITE;
    for (int i = first; i < end && best < beta; i++) {
        root_move *root = &s->roots[i];
        /* A weak level's noise must not make it play a move that the policy finds very unlikely. */
        if (best > -SCORE_DECIDED && root->surprise > s->job->style->max_surprise)
            continue;
        const int score = score_root(s, root, i - first + 1, depth, alpha, beta);
        if (s->stopped)
            break;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            take_score(s, root, score, depth);
            roots_raise(s, i, first);
        }
    }
    return best;
}

static void search_with_aspiration(searcher *s, int first, int end, int depth)
{
    const int guess = s->roots[first].score;
    int window = depth < ASPIRATION_DEPTH || score_is_decided(guess) ? 2 * SCORE_INFINITE
                                                                     : ASPIRATION_WINDOW;
    int alpha = max_int(guess - window, -SCORE_INFINITE),
        beta = min_int(guess + window, SCORE_INFINITE);
    for (;;) {
        const int score = search_roots(s, first, end, depth, alpha, beta);
        if (s->stopped || (score > alpha && score < beta))
            return;
        window = score_is_decided(score) ? 2 * SCORE_INFINITE : min_int(2 * window, SCORE_INFINITE);
        if (score <= alpha)
            alpha = max_int(score - window, -SCORE_INFINITE);
        else
            beta = min_int(score + window, SCORE_INFINITE);
    }
}

static int lines_wanted(const searcher *s)
{
    return min_int(max_int(s->job->request.lines, 1), s->root_count);
}

/* Puts a root in its place among those before it, which are in order. */
static void sort_in(searcher *s, int index)
{
    int place = index;
    while (place > 0 && s->roots[index].scored && s->roots[index].score > s->roots[place - 1].score)
        place--;
    roots_raise(s, index, place);
}

/* Scores each of the best lines alone; every other move then only has to fail to beat the last of
 * them. Wherever this is stopped, the lines are in order. */
static void search_lines(searcher *s, int wanted, int depth)
{
    for (int i = 0; i < wanted; i++) {
        root_move *root = &s->roots[i];
        if (!s->stopped && root->decided <= DECIDED_ITERATIONS) {
            search_with_aspiration(s, i, i + 1, depth);
            root->decided = score_is_decided(root->score) ? root->decided + 1 : 0;
        }
        sort_in(s, i);
    }
    for (int i = wanted; i < s->root_count && !s->stopped; i++) {
        const int bar = s->roots[wanted - 1].score;
        const int score = score_root(s, &s->roots[i], i - wanted + 2, depth, bar, SCORE_INFINITE);
        if (s->stopped || score <= bar)
            continue;
        take_score(s, &s->roots[i], score, depth);
        s->roots[i].decided = 0;
        roots_raise(s, i, wanted - 1);
        sort_in(s, wanted - 1);
    }
}

void deepen_answer(const searcher *s, engine_answer *answer)
{
    engine_line *ranking = s->job->request.ranking;
    *answer = (engine_answer){.move = POINT_PASS, .depth = s->depth, .line_count = 1};
    answer->nodes = atomic_load(&s->job->nodes) + s->nodes - s->nodes_shared;
    answer->elapsed_ms = elapsed_us(s->job) / 1000;
    answer->lines[0] = (engine_line){0, 1, {POINT_PASS}};
    for (int i = 0; i < lines_wanted(s) && (i == 0 || s->roots[i].scored); i++) {
        const root_move *root = &s->roots[i];
        engine_line line = {.score = root->score, .length = root->line.length};
        for (int j = 0; j < line.length; j++)
            line.moves[j] = cell_point(root->line.cells[j]);
        if (i < ENGINE_MAX_LINES) {
            answer->lines[i] = line;
            answer->line_count = i + 1;
        }
        if (ranking && root->scored && i < s->job->request.lines)
            ranking[answer->ranked++] = line;
    }
    answer->move = answer->lines[0].moves[0];
}

static bool every_line_is_decided(const searcher *s)
{
    for (int i = 0; i < lines_wanted(s); i++)
        if (!score_is_decided(s->roots[i].score))
            return false;
    return true;
}

/* An iteration takes about as long as all before it, so none starts once half of aim_ms has gone. A
 * score that has fallen by `fall` extends that. */
static bool aim_is_met(const searcher *s, int fall)
{
    const int64_t aim_us = s->job->request.aim_ms * 1000;
    const int64_t stretch = FALLING_SCORE + clamp_int(fall, 0, 2 * FALLING_SCORE);
    return aim_us && 2 * elapsed_us(s->job) >= aim_us * stretch / FALLING_SCORE;
}

void deepen(searcher *s)
{
    const engine_request *request = &s->job->request;
    s->plies[0].value = leaf_evaluate(s, 0);
    roots_list(s);
    const int wanted = lines_wanted(s);
    /* An only move is played at once, unless it is the score that is asked for. */
    const int deepest = s->root_count == 1 && !request->lines ? 1
                        : request->depth                      ? min_int(request->depth, MAX_DEPTH)
                                                              : MAX_DEPTH;
    for (int depth = 1, decided = 0, peak = -SCORE_INFINITE; wanted && depth <= deepest; depth++) {
        /* Helper threads search up to a ply deeper, so that they do not repeat each other. */
        const int reach = depth * PLY + s->index % 3 * PLY / 2;
        if (wanted == 1)
            search_with_aspiration(s, 0, s->root_count, reach);
        else
            search_lines(s, wanted, reach);
        if (s->stopped)
            return;
        s->depth = depth;
        if (s->index > 0)
            continue;
        if (request->progress) {
            deepen_answer(s, s->job->answer);
            request->progress(depth, request->depth, request->context);
        }
        const int score = s->roots[0].score;
        decided = every_line_is_decided(s) ? decided + 1 : 0;
        if (decided > DECIDED_ITERATIONS || aim_is_met(s, peak - score))
            return;
        peak = max_int(score, (peak + score) / 2);
    }
}
