/* pbrain-gomoku: the engine alone, for Gomocup managers. Like the protocol, it speaks English. */
#include <gomoku/gomoku.h>

#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "base/text.h"
#include "gomocup/serve.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: pbrain-gomoku [--level 1..10] [--seed N] [--ponder]\n"
    "Plays five in a row through the Gomocup protocol, on standard input and output.\n"
    "See pbrain-gomoku(6). To play a game yourself, run gomoku.\n";

static int misused(const char *complaint)
{
    fprintf(stderr, "pbrain-gomoku: %s\n%s", complaint, usage);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    static const struct option known[] = {
        {"level", required_argument, NULL, 'l'},
        {"seed", required_argument, NULL, 's'},
        {"ponder", no_argument, NULL, 'p'},
        /* Yixin-Board passes this; there is no other charset here. */
        {"force-utf8", no_argument, NULL, 'u'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},
        {0}};
    int64_t level = GMK_MAX_LEVEL, seed = (int64_t)rng_fresh_seed();
    bool ponders = false;
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (option == 'h' || option == 'V') {
            fputs(option == 'h' ? usage : "pbrain-gomoku " GMK_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (option == '?') {
            fputs(usage, stderr);
            return EXIT_USAGE;
        }
        ponders |= option == 'p';
        if (option == 'l' && !text_to_int(optarg, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &level))
            return misused("--level takes a number from 1 to 10");
        if (option == 's' && !text_to_int(optarg, 0, INT64_MAX, &seed))
            return misused("--seed takes a whole number");
    }
    if (optind < argc)
        return misused("commands are read from standard input, not from arguments");
    if (fcntl(STDIN_FILENO, F_GETFD) < 0)
        return EXIT_SUCCESS;

    signal(SIGPIPE, SIG_IGN);
    brain *b = brain_new((int)level, (uint64_t)seed, ponders);
    const gmk_status status = b ? serve_brain(b, STDIN_FILENO, STDOUT_FILENO) : GMK_ERR_MEMORY;
    if (status != GMK_OK)
        fprintf(stderr, "pbrain-gomoku: cannot answer: %s\n", file_cause(status));
    brain_free(b);
    return status == GMK_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
