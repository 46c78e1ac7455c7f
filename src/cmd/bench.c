/* gomoku bench: a fixed search. On one thread its node count is the same on every machine, so it
 * shows whether a change to the engine was only a refactoring. */
#include <stdio.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "engine/engine.h"
#include "engine/network/kernel.h"

enum { DEFAULT_DEPTH = 18, OPENING_STONES = 6 };

typedef struct {
    gmk_rule rule;
    int size;
    gmk_point stones[OPENING_STONES];
} bench_position;

static const bench_position positions[] = {
    {GMK_FREESTYLE, 15, {{7, 3}, {6, 7}, {4, 8}, {5, 6}, {7, 6}, {3, 5}}},
    {GMK_FREESTYLE, 15, {{8, 9}, {9, 6}, {8, 4}, {10, 8}, {11, 8}, {10, 6}}},
    {GMK_FREESTYLE, 15, {{2, 12}, {7, 8}, {2, 10}, {7, 10}, {6, 10}, {8, 11}}},
    {GMK_FREESTYLE, 15, {{11, 1}, {11, 4}, {13, 3}, {10, 2}, {8, 3}, {14, 3}}},
    {GMK_FREESTYLE, 20, {{7, 13}, {6, 12}, {5, 8}, {6, 7}, {9, 8}, {6, 10}}},
    {GMK_STANDARD, 15, {{7, 12}, {10, 8}, {9, 12}, {8, 12}, {7, 8}, {10, 10}}},
    {GMK_RENJU, 15, {{5, 8}, {5, 10}, {5, 13}, {5, 12}, {2, 12}, {4, 8}}},
    {GMK_CARO, 15, {{4, 7}, {4, 10}, {4, 13}, {2, 12}, {4, 9}, {5, 9}}},
};

typedef struct {
    uint64_t nodes;
    double per_second;
} speed;

static gmk_status search_all(gmk_engine *engine, int depth, uint64_t *nodes)
{
    for (const bench_position *p = positions; p < positions + COUNT_OF(positions); p++) {
        board b;
        board_init(&b, p->size, p->rule);
        for (int i = 0; i < OPENING_STONES; i++)
            board_set(&b, p->stones[i], i % 2 ? GMK_WHITE : GMK_BLACK);
        engine_reset(engine, 0);
        const engine_request request = {.level = GMK_MAX_LEVEL, .depth = depth};
        engine_answer answer;
        const gmk_status status = engine_think(engine, &b, GMK_BLACK, &request, &answer);
        if (status != GMK_OK)
            return status;
        *nodes += answer.nodes;
    }
    return GMK_OK;
}

static gmk_status measure(const options *o, bool scalar, speed *result)
{
    gmk_engine *engine;
    gmk_status status = gmk_engine_new(0, &engine);
    if (status != GMK_OK)
        return status;
    engine_configure(engine, o->settings.search.threads, 0);
    if (scalar)
        engine_use_scalar_kernel(engine);
    *result = (speed){0};
    const int64_t began = clock_us();
    status = search_all(engine, o->settings.search.depth ? o->settings.search.depth : DEFAULT_DEPTH,
                        &result->nodes);
    result->per_second = 1e6 * (double)result->nodes / (double)(clock_us() - began + 1);
    gmk_engine_free(engine);
    return status;
}

static int run(const options *o)
{
    if (options_has(o, OPT(DEPTH)) && !o->settings.search.depth)
        return command_misused(o, _("the bench needs a depth, or it would never end"));
    speed best, scalar;
    gmk_status status = measure(o, false, &best);
    if (status == GMK_OK)
        status = measure(o, true, &scalar);
    if (status != GMK_OK)
        return command_fail("%s", gmk_status_text(status));
    const char *name = kernel_best()->name;
    if (options_has(o, OPT(JSON))) {
        buffer out = {0};
        json_object(&out, NULL);
        json_int(&out, "nodes", (int64_t)best.nodes);
        json_real(&out, "nodes_per_second", best.per_second, 0);
        json_text(&out, "kernel", name);
        json_real(&out, "scalar_nodes_per_second", scalar.per_second, 0);
        json_end_object(&out);
        puts(buffer_text(&out));
        buffer_free(&out);
        return EXIT_DONE;
    }
    printf(_("%llu nodes\n%.0f nodes per second\nkernel: %s\n"), (unsigned long long)best.nodes,
           best.per_second, name);
    printf(_("%.2f times as fast as the scalar kernel (%llu nodes, %.0f per second)\n"),
           best.per_second / scalar.per_second, (unsigned long long)scalar.nodes,
           scalar.per_second);
    return EXIT_DONE;
}

const command command_bench = {.name = "bench",
                               .summary = N_("Time a fixed search"),
                               .takes = OPT(DEPTH) | OPT(THREADS) | OPT(JSON),
                               .run = run};
