#include "engine/bench.h"

#include "base/util.h"

enum { OPENING_STONES = 6 };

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

gmk_status bench_search(gmk_engine *engine, int depth, uint64_t *nodes)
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
