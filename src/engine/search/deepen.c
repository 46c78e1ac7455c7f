/* The root of the search: its moves, iterative deepening, and when to stop. */
#include <string.h>

#include "base/clock.h"
#include "base/rng.h"
#include "base/util.h"
#include "engine/search/picker.h"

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

static int keep_playable(const searcher *s, int16_t *cells, int count)
{
    const position *pos = &s->pos;
    const bool *allowed = s->job->request.allowed;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const gmk_point at = cell_point(cells[i]);
        if (position_is_empty(pos, cells[i]) &&
            (!allowed || allowed[at.y * pos->plain.size + at.x]) &&
            !moves_is_forbidden(pos, position_to_move(pos), cells[i]))
            cells[kept++] = cells[i];
    }
    return kept;
}

/* The first of these lists that holds a playable move. Even a lost game is played sensibly: a five
 * is blocked although there is another. */
static int root_cells(const searcher *s, int16_t *cells)
{
    const position *pos = &s->pos;
    const gmk_color mover = position_to_move(pos), waiter = color_other(mover);
    int count = keep_playable(s, cells, moves_with_threat(pos, mover, THREAT_FIVE, cells));
    if (!count && position_count(pos, waiter, THREAT_FIVE)) {
        count = keep_playable(s, cells, moves_stopping_five(pos, cells));
        if (!count)
            count = keep_playable(s, cells, moves_with_threat(pos, waiter, THREAT_FIVE, cells));
    }
    if (!count)
        count = keep_playable(s, cells, picker_candidates(pos, cells));
    if (!count)
        count = keep_playable(s, cells, moves_with_threat(pos, waiter, THREAT_OPEN_FOUR, cells));
    if (!count && !s->job->request.allowed)
        count = keep_playable(s, cells, moves_near(pos, cells));
    if (!count && pos->plain.stones == 0) {
        cells[0] = (int16_t)cell_of_point(board_centre(&pos->plain));
        count = keep_playable(s, cells, 1);
    }
    if (!count) {
        for (; count < pos->plain.size * pos->plain.size; count++)
            cells[count] = (int16_t)cell_of_point(board_point(&pos->plain, count));
        count = keep_playable(s, cells, count);
    }
    return count;
}

static void raise_root(searcher *s, int from, int to)
{
    const root_move raised = s->roots[from];
    memmove(&s->roots[to + 1], &s->roots[to], (size_t)(from - to) * sizeof raised);
    s->roots[to] = raised;
}

static void list_roots(searcher *s)
{
    int16_t cells[BOARD_MAX_POINTS];
    picker order;
    picker_rank(&order, s, cells, root_cells(s, cells));
    s->root_count = 0;
    for (int cell, surprise; (cell = picker_next(&order, &surprise)) != NO_CELL;)
        s->roots[s->root_count++] = (root_move){cell, surprise, 0, {1, {(int16_t)cell}}};
    /* The policy is not taught the wins that need no search, and may think little of one. */
    int winner;
    const int plies = moves_quick_win(&s->pos, &winner);
    for (int i = 0; plies && i < s->root_count; i++) {
        if (s->roots[i].cell == winner)
            raise_root(s, i, 0);
    }
}

static int score_root(searcher *s, search_try move, int alpha, int beta)
{
    if (position_threat(&s->pos, position_to_move(&s->pos), move.cell) != THREAT_FIVE)
        return search_move(s, move, alpha, beta, 0, false);
    s->lines[1].length = 0;
    return SCORE_WIN - 1;
}

/* Searches the moves from `first` on, and brings the best of them to `first`. */
static int search_roots(searcher *s, int first, int depth, int alpha, int beta)
{
    int best = -SCORE_INFINITE;
    for (int i = first; i < s->root_count && best < beta; i++) {
        root_move *root = &s->roots[i];
        /* Noise must not talk a weak level into a move that nobody would consider. */
        if (best > -SCORE_DECIDED && root->surprise > s->job->style->widest)
            continue;
        const search_try move = {root->cell, i - first + 1, root->surprise, depth - PLY};
        const int score = score_root(s, move, alpha, beta);
        if (s->stopped)
            break;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = root->score = score;
            search_join_line(&root->line, root->cell, &s->lines[1]);
            raise_root(s, i, first);
        }
    }
    return best;
}

static void search_with_aspiration(searcher *s, int first, int depth)
{
    const int guess = s->roots[first].score;
    int window = depth < ASPIRATION_DEPTH || score_is_decided(guess) ? 2 * SCORE_INFINITE
                                                                     : ASPIRATION_WINDOW;
    int alpha = max_int(guess - window, -SCORE_INFINITE),
        beta = min_int(guess + window, SCORE_INFINITE);
    for (;;) {
        const int score = search_roots(s, first, depth, alpha, beta);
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
    return min_int(clamp_int(s->job->request.lines, 1, ENGINE_MAX_LINES), s->root_count);
}

void deepen_answer(const searcher *s, engine_answer *answer)
{
    *answer = (engine_answer){.move = POINT_PASS, .depth = s->depth, .line_count = 1};
    answer->nodes = atomic_load(&s->job->nodes) + s->nodes - s->nodes_shared;
    answer->elapsed_ms = elapsed_us(s->job) / 1000;
    answer->lines[0] = (engine_line){0, 1, {POINT_PASS}};
    for (int i = 0; i < lines_wanted(s); i++) {
        const root_move *root = &s->roots[i];
        answer->line_count = i + 1;
        answer->lines[i].score = root->score;
        answer->lines[i].length = root->line.length;
        for (int j = 0; j < root->line.length; j++)
            answer->lines[i].moves[j] = cell_point(root->line.cells[j]);
    }
    answer->move = answer->lines[0].moves[0];
}

/* An iteration takes about as long as all before it, so none starts past half the aim. */
static bool aim_is_met(const searcher *s, int fall)
{
    const int64_t aim_us = s->job->request.aim_ms * 1000;
    const int64_t stretch = FALLING_SCORE + clamp_int(fall, 0, 2 * FALLING_SCORE);
    return aim_us && 2 * elapsed_us(s->job) >= aim_us * stretch / FALLING_SCORE;
}

void deepen(searcher *s)
{
    const engine_request *request = &s->job->request;
    list_roots(s);
    const int wanted = lines_wanted(s);
    /* An only move is played at once, unless it is the score that is asked for. */
    const int deepest = s->root_count == 1 && !request->lines ? 1
                        : request->depth                      ? min_int(request->depth, MAX_DEPTH)
                                                              : MAX_DEPTH;
    for (int depth = 1, decided = 0, peak = -SCORE_INFINITE; wanted && depth <= deepest; depth++) {
        /* Helpers run a little ahead, so that the threads do not walk in step. */
        for (int i = 0; i < wanted && !s->stopped; i++) {
            search_with_aspiration(s, i, depth * PLY + s->index % 3 * PLY / 2);
            for (int j = i; !s->stopped && j > 0 && s->roots[j].score > s->roots[j - 1].score; j--)
                raise_root(s, j, j - 1);
        }
        if (s->stopped)
            return;
        s->depth = depth;
        if (s->index > 0)
            continue;
        if (request->progress) {
            engine_answer so_far;
            deepen_answer(s, &so_far);
            request->progress(&so_far, request->context);
        }
        const int score = s->roots[0].score;
        decided = score_is_decided(s->roots[wanted - 1].score) ? decided + 1 : 0;
        if (decided > DECIDED_ITERATIONS || aim_is_met(s, peak - score))
            return;
        peak = max_int(score, (peak + score) / 2);
    }
}
