/* The engine object: its memory, its threads, and the choice between table and search. */
#include "engine/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/thread.h"
#include "base/util.h"
#include "core/game.h"
#include "core/judge.h"
#include "engine/search/searcher.h"
#include "engine/weights/weights.h"

enum {
    KIB = 1024,
    DEFAULT_MEMORY = 32 * KIB * KIB,
    SMALLEST_TABLES = 256 * KIB,
    LARGEST_MEMOS = 4 * KIB * KIB, /* more is no faster */
    CHANCE_UNIT = 280,             /* the score that multiplies the odds of a result by e */
    STACK_IN_USE = KIB * KIB,      /* more than a search ever touches */
    /* A table larger than its search can fill only misses the cache more. */
    TABLE_BYTES_PER_NODE = 48,
    TABLE_BYTES_PER_MS = 64 * KIB,
    TOP_LEVEL_MS = 3000 /* for gmk_engine_move */
};

struct gmk_engine {
    rng random;
    bool scalar;
    int threads;
    size_t memory;
    size_t table_bytes; /* of these two together */
    hash_table hash;
    memo_tables memos;
    searcher *searchers[ENGINE_MAX_THREADS];
};

gmk_status gmk_engine_new(uint64_t seed, gmk_engine **engine)
{
    *engine = calloc(1, sizeof **engine);
    if (!*engine)
        return GMK_ERR_MEMORY;
    engine_reset(*engine, seed);
    engine_configure(*engine, 1, 0);
    return GMK_OK;
}

static void release(gmk_engine *engine)
{
    hash_free(&engine->hash);
    memo_free(&engine->memos);
    engine->table_bytes = 0;
    for (int i = 0; i < ENGINE_MAX_THREADS; i++) {
        free(engine->searchers[i]);
        engine->searchers[i] = NULL;
    }
}

void gmk_engine_free(gmk_engine *engine)
{
    if (engine)
        release(engine);
    free(engine);
}

static size_t memory_for_threads(int threads)
{
    return (size_t)threads * (sizeof(searcher) + STACK_IN_USE);
}

void engine_configure(gmk_engine *engine, int threads, size_t memory)
{
    memory = memory ? memory : DEFAULT_MEMORY;
    threads = clamp_int(threads, 1, ENGINE_MAX_THREADS);
    while (threads > 1 && memory_for_threads(threads) > memory / 2)
        threads--;
    if (threads != engine->threads || memory != engine->memory)
        release(engine);
    engine->threads = threads;
    engine->memory = memory;
}

void engine_reset(gmk_engine *engine, uint64_t seed)
{
    release(engine);
    engine->random = (rng){seed};
}

void engine_use_scalar_kernel(gmk_engine *engine)
{
    engine->scalar = true;
}

rng *engine_random(gmk_engine *engine)
{
    return &engine->random;
}

static bool resize_tables(gmk_engine *engine, size_t bytes)
{
    const size_t for_memos = bytes / 2 < LARGEST_MEMOS ? bytes / 2 : LARGEST_MEMOS;
    const bool made =
        hash_resize(&engine->hash, bytes - for_memos) && memo_resize(&engine->memos, for_memos);
    engine->table_bytes = made ? bytes : 0;
    return made;
}

static bool prepare_tables(gmk_engine *engine, const engine_request *request)
{
    const size_t taken = memory_for_threads(engine->threads);
    const uint64_t room = engine->memory > taken ? engine->memory - taken : 0;
    uint64_t wanted = room;
    if (request->nodes && request->nodes < room / TABLE_BYTES_PER_NODE)
        wanted = request->nodes * TABLE_BYTES_PER_NODE;
    else if (request->time_ms && (uint64_t)request->time_ms < room / TABLE_BYTES_PER_MS)
        wanted = (uint64_t)request->time_ms * TABLE_BYTES_PER_MS;
    wanted = wanted < SMALLEST_TABLES ? SMALLEST_TABLES : wanted;
    /* Growing forgets everything, so it is done only for twice the room. */
    const bool grows = wanted >= 2 * engine->table_bytes;
    while (grows && wanted >= SMALLEST_TABLES && !resize_tables(engine, wanted))
        wanted /= 2;
    engine->hash.age++;
    return engine->table_bytes > 0;
}

static searcher *prepare_searcher(gmk_engine *engine, int index, search_job *job, const board *b,
                                  gmk_color to_move)
{
    if (!engine->searchers[index])
        engine->searchers[index] = calloc(1, sizeof(searcher));
    searcher *s = engine->searchers[index];
    if (!s)
        return NULL;
    position_init(&s->pos, b, to_move);
    s->evaluator.kernel = engine->scalar ? &kernel_scalar : kernel_best();
    s->job = job;
    s->index = index;
    s->nodes = s->nodes_shared = 0;
    s->depth = 0;
    s->stopped = false;
    for (int cell = 0; cell < CELLS; cell++) {
        s->history[GMK_BLACK][cell] /= 2;
        s->history[GMK_WHITE][cell] /= 2;
    }
    return s;
}

static void *run_helper(void *s)
{
    deepen(s);
    return NULL;
}

/* Returns how many started; a search goes on with fewer threads than were asked for. */
static int start_helpers(gmk_engine *engine, search_job *job, const board *b, gmk_color to_move,
                         pthread_t *helpers)
{
    if (job->request.level < GMK_MAX_LEVEL)
        return 0;
    int count = 0;
    for (; count + 1 < engine->threads; count++) {
        searcher *s = prepare_searcher(engine, count + 1, job, b, to_move);
        if (!s || thread_start(&helpers[count], run_helper, s) != 0)
            break;
    }
    return count;
}

/* Whether a thread's best move is to be preferred to another's: it is a quicker win, or neither has
 * decided the game and it was searched deeper. An iteration that was cut short counts too. */
static bool knows_better(const searcher *s, const searcher *other)
{
    const root_move *own = &s->roots[0], *theirs = &other->roots[0];
    if (!s->depth || !s->root_count)
        return false;
    if (own->score > SCORE_DECIDED || theirs->score > SCORE_DECIDED)
        return own->score > theirs->score;
    return theirs->score >= -SCORE_DECIDED && own->depth > theirs->depth;
}

static gmk_status think_by_search(gmk_engine *engine, const board *b, gmk_color to_move,
                                  const engine_request *request, engine_answer *answer)
{
    search_job job = {.request = *request,
                      .style = level_style_of(request->level),
                      .hash = &engine->hash,
                      .memos = &engine->memos,
                      .answer = answer,
                      .salt = rng_next(&engine->random),
                      .began_us = clock_us()};
    if (!request->nodes && !request->depth) {
        job.request.nodes = job.style->nodes;
        job.request.depth = job.style->depth;
    }
    searcher *leader = prepare_searcher(engine, 0, &job, b, to_move);
    if (!leader || !prepare_tables(engine, &job.request))
        return GMK_ERR_MEMORY;
    pthread_t helpers[ENGINE_MAX_THREADS];
    const int helper_count = start_helpers(engine, &job, b, to_move, helpers);
    deepen(leader);
    atomic_store(&job.finished, true);
    const searcher *deepest = leader;
    for (int i = 0; i < helper_count; i++) {
        pthread_join(helpers[i], NULL);
        const searcher *helper = engine->searchers[i + 1];
        if (request->lines <= 1 && knows_better(helper, deepest))
            deepest = helper;
    }
    deepen_answer(deepest, answer);
    /* A helper may have finished fewer iterations than the leader has already reported. */
    answer->depth = max_int(answer->depth, leader->depth);
    return GMK_OK;
}

/* A search finds much the same third move every time, though several are about as good and nothing
 * is urgent yet. So below full strength it considers only a random part of the board for it. */
static gmk_status think_with_variety(gmk_engine *engine, const board *b, gmk_color to_move,
                                     const engine_request *request, engine_answer *answer)
{
    enum { CONSIDERED_IN_100 = 45 };
    if (b->stones != 2 || request->level == GMK_MAX_LEVEL || request->allowed || request->lines)
        return think_by_search(engine, b, to_move, request, answer);
    bool considered[BOARD_MAX_POINTS];
    for (int i = 0; i < b->size * b->size; i++)
        considered[i] = rng_below(&engine->random, 100) < CONSIDERED_IN_100;
    engine_request narrowed = *request;
    narrowed.allowed = considered;
    const gmk_status status = think_by_search(engine, b, to_move, &narrowed, answer);
    /* On the smallest boards that part may hold no free point. */
    return status == GMK_OK && point_is_pass(answer->move)
               ? think_by_search(engine, b, to_move, request, answer)
               : status;
}

gmk_status engine_think(gmk_engine *engine, const board *b, gmk_color to_move,
                        const engine_request *request, engine_answer *answer)
{
    if (request->level < GMK_MIN_LEVEL || request->level > GMK_MAX_LEVEL || request->time_ms < 0 ||
        request->depth < 0)
        return GMK_ERR_ARGUMENT;
    if (b->stones == b->size * b->size)
        return GMK_ERR_NO_MOVE;
    if (request->level > ENGINE_LAST_TABLE_LEVEL)
        return think_with_variety(engine, b, to_move, request, answer);
    const gmk_point at =
        weights_choose(b, to_move, request->level, request->allowed, &engine->random);
    *answer = (engine_answer){.move = at, .line_count = 1, .lines = {{0, 1, {at}}}};
    return GMK_OK;
}

gmk_status gmk_engine_move(gmk_engine *engine, const gmk_game *game, int level, int milliseconds,
                           gmk_point *at)
{
    if (gmk_game_result(game) != GMK_OPEN)
        return GMK_ERR_GAME_OVER;
    const engine_request request = {
        .level = level,
        .time_ms = milliseconds == 0 && level == GMK_MAX_LEVEL ? TOP_LEVEL_MS : milliseconds};
    engine_answer answer;
    const gmk_status status =
        engine_think(engine, game_board(game), gmk_game_to_move(game), &request, &answer);
    if (status == GMK_OK)
        *at = answer.move;
    return status;
}

bool engine_has_legal_move(const board *b, gmk_color color)
{
    for (int i = 0; i < b->size * b->size; i++)
        if (judge_legal(b, board_point(b, i), color) == GMK_OK)
            return true;
    return false;
}

static double chance_of(int score, int unit)
{
    if (score_is_decided(score))
        return score > 0;
    return 1 / (1 + exp(-(double)score / unit));
}

double engine_win_chance(int score)
{
    return chance_of(score, CHANCE_UNIT);
}

double engine_model_chance(int score)
{
    return chance_of(score, MODEL_SCORE_UNIT);
}
