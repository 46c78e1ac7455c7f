/* gomoku bench: times the fixed search of engine/bench.h. */
#include <stdio.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "engine/bench.h"
#include "engine/network/kernel.h"

typedef struct {
    uint64_t nodes;
    double per_second;
} speed;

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
    status = bench_search(engine, o->settings.search.depth ? o->settings.search.depth : BENCH_DEPTH,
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
