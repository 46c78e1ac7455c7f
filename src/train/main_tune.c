/* gomoku-tune: the search's constants by SPSA. Each round pushes every constant a step up or down
 * at random, plays that engine against its mirror image from one opening with both colours, and
 * moves towards the winner. It is linked with an engine built with -DTUNING. Not installed. */
#ifndef TUNING
#define TUNING
#endif

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "core/judge.h"
#include "engine/balance.h"
#include "engine/search/tuning.h"

#define DEFINE_TUNED(name, value, step) int name = (value);
TUNED_CONSTANTS(DEFINE_TUNED)

#define LIST_TUNED(name, value, step) {#name, &(name), step},
static const struct {
    const char *name;
    int *variable, step;
} constants[] = {TUNED_CONSTANTS(LIST_TUNED)};

enum { CONSTANTS = COUNT_OF(constants), LONGEST_GAME = 90, THOUSAND = 1000, EXIT_USAGE = 2 };

/* The steps that a won round moves a constant by, at first; a third of it at the end. */
static const double pace = 0.025;

typedef struct {
    int64_t round;
    double values[CONSTANTS];
    int signs[CONSTANTS];
} tuning;

/* `way` is 1 for the pushed engine, -1 for its mirror image and 0 for neither. */
static void set_constants(const tuning *t, int way)
{
    for (int i = 0; i < CONSTANTS; i++)
        *constants[i].variable = (int)lround(t->values[i]) + way * t->signs[i] * constants[i].step;
}

/* 1 if the pushed engine wins, -1 if it loses, and otherwise 0. */
static int play(const tuning *t, gmk_engine *engines[2], board b, gmk_color pushed, uint64_t nodes)
{
    for (int i = 0; i < 2; i++)
        engine_reset(engines[i], (uint64_t)t->round);
    while (b.stones < LONGEST_GAME) {
        const gmk_color mover = (gmk_color)(b.stones % 2);
        const int way = mover == pushed ? 1 : -1;
        set_constants(t, way);
        const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = nodes};
        engine_answer answer;
        if (engine_think(engines[mover], &b, mover, &request, &answer) != GMK_OK)
            break;
        if (answer.lines[0].score > SCORE_DECIDED)
            return way;
        board_set(&b, answer.move, mover);
    }
    return 0;
}

static gmk_status play_round(tuning *t, gmk_engine *engines[2], uint64_t nodes, int64_t rounds)
{
    engine_reset(engines[0], rng_mix((uint64_t)t->round));
    for (int i = 0; i < CONSTANTS; i++)
        t->signs[i] = 2 * rng_below(engine_random(engines[0]), 2) - 1;
    set_constants(t, 0);
    board b;
    board_init(&b, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
    gmk_point stones[6];
    const int count = 3 + (int)(t->round % 4);
    const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = 4 * nodes};
    const gmk_status status = opening_balance(engines[0], &b, GMK_BLACK, count, &request, stones);
    if (status != GMK_OK)
        return status;
    for (int i = 0; i < count; i++)
        board_set(&b, stones[i], (gmk_color)(i % 2));
    const int lead = play(t, engines, b, GMK_BLACK, nodes) + play(t, engines, b, GMK_WHITE, nodes);
    const double move = pace * lead / 2 * (1 - 2 * (double)t->round++ / (3 * (double)rounds));
    for (int i = 0; i < CONSTANTS; i++)
        t->values[i] += move * t->signs[i] * constants[i].step;
    return GMK_OK;
}

/* The file is "rounds N", then a line for each constant: its name, and its value in thousandths. */
static gmk_status save(const tuning *t, const char *path)
{
    buffer text = {0};
    buffer_printf(&text, "rounds %lld\n", (long long)t->round);
    for (int i = 0; i < CONSTANTS; i++)
        buffer_printf(&text, "%s %ld\n", constants[i].name, lround(t->values[i] * THOUSAND));
    const gmk_status status =
        text.failed ? GMK_ERR_MEMORY : file_replace(path, text.data, text.length);
    buffer_free(&text);
    return status;
}

static bool read_line(FILE *file, const char *name, int64_t *value)
{
    char found[64], number[32];
    return fscanf(file, "%63s %31s", found, number) == 2 && strcmp(found, name) == 0 &&
           text_to_int(number, -INT32_MAX, INT32_MAX, value);
}

static gmk_status resume(tuning *t, const char *path)
{
    for (int i = 0; i < CONSTANTS; i++)
        t->values[i] = *constants[i].variable;
    FILE *file = fopen(path, "r");
    if (!file)
        return errno == ENOENT ? GMK_OK : GMK_ERR_IO;
    bool whole = read_line(file, "rounds", &t->round) && t->round >= 0;
    for (int i = 0; whole && i < CONSTANTS; i++) {
        int64_t value = 0;
        whole = read_line(file, constants[i].name, &value);
        t->values[i] = (double)value / THOUSAND;
    }
    fclose(file);
    return whole ? GMK_OK : GMK_ERR_FORMAT;
}

int main(int argc, char **argv)
{
    int64_t rounds, nodes;
    if (argc != 4 || !text_to_int(argv[2], 1, INT32_MAX, &rounds) ||
        !text_to_int(argv[3], 1, INT32_MAX, &nodes)) {
        fputs("usage: gomoku-tune FILE ROUNDS NODES\n", stderr);
        return EXIT_USAGE;
    }
    tuning t = {0};
    gmk_engine *engines[2] = {NULL, NULL};
    gmk_status status = resume(&t, argv[1]);
    for (int i = 0; i < 2 && status == GMK_OK; i++)
        status = gmk_engine_new(0, &engines[i]);
    while (status == GMK_OK && t.round < rounds) {
        status = play_round(&t, engines, (uint64_t)nodes, rounds);
        if (status == GMK_OK)
            status = save(&t, argv[1]);
        fprintf(stderr, "\r%lld of %lld rounds", (long long)t.round, (long long)rounds);
    }
    fputc('\n', stderr);
    if (status != GMK_OK)
        fprintf(stderr, "gomoku-tune: %s: %s\n", argv[1], file_cause(status));
    gmk_engine_free(engines[0]);
    gmk_engine_free(engines[1]);
    return status == GMK_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
