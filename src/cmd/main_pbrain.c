/* pbrain-gomoku: the engine alone, for Gomocup managers. Like the protocol, it speaks English. */
#include <gomoku/gomoku.h>

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "engine/bench.h"
#include "gomocup/serve.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: pbrain-gomoku [--level 1..10] [--seed N] [--ponder] [--bench[=DEPTH]]\n"
    "Plays five in a row through the Gomocup protocol, on standard input and output.\n"
    "See pbrain-gomoku(6). To play a game yourself, run gomoku.\n";

static int misused(const char *complaint)
{
    fprintf(stderr, "pbrain-gomoku: %s\n%s", complaint, usage);
    return EXIT_USAGE;
}

static gmk_status bench(int depth)
{
    gmk_engine *engine;
    uint64_t nodes = 0;
    gmk_status status = gmk_engine_new(0, &engine);
    if (status == GMK_OK)
        status = bench_search(engine, depth, &nodes);
    if (status == GMK_OK)
        printf("%" PRIu64 " nodes\n", nodes);
    gmk_engine_free(engine);
    return status;
}

static int finish(gmk_status status)
{
    if (status == GMK_OK)
        return EXIT_SUCCESS;
    fprintf(stderr, "pbrain-gomoku: cannot answer: %s\n",
            status == GMK_ERR_IO ? strerror(errno) : gmk_status_text(status));
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    static const struct option known[] = {
        {"level", required_argument, NULL, 'l'},
        {"seed", required_argument, NULL, 's'},
        {"ponder", no_argument, NULL, 'p'},
        {"bench", optional_argument, NULL, 'b'},
        /* Yixin-Board passes this; there is no other charset here. */
        {"force-utf8", no_argument, NULL, 'u'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},
        {0}};
    int64_t level = GMK_MAX_LEVEL, depth = BENCH_DEPTH, seed = (int64_t)rng_fresh_seed();
    bool ponders = false, benches = false;
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (option == 'h' || option == 'V') {
            fputs(option == 'h' ? usage : "pbrain-gomoku " GMK_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (option == '?') {
            fputs(usage, stderr);
            return EXIT_USAGE;
        }
        benches |= option == 'b';
        ponders |= option == 'p';
        if (option == 'l' && !text_to_int(optarg, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &level))
            return misused("--level takes a number from 1 to 10");
        if (option == 'b' && optarg && !text_to_int(optarg, 1, 99, &depth))
            return misused("--bench takes a depth from 1 to 99");
        if (option == 's' && !text_to_int(optarg, 0, INT64_MAX, &seed))
            return misused("--seed takes a whole number");
    }
    if (optind < argc)
        return misused("commands are read from standard input, not from arguments");
    if (benches)
        return finish(bench((int)depth));

    brain *b = brain_new((int)level, (uint64_t)seed, ponders);
    const int exit_status = finish(b ? serve_brain(b) : GMK_ERR_MEMORY);
    brain_free(b);
    return exit_status;
}
