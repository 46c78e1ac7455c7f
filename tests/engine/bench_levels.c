/* How long each level below full strength takes over a move, in games against itself from a random
 * first stone. The time is CPU time. */
#include <stdio.h>
#include <time.h>

#include "core/judge.h"
#include "engine/engine.h"

enum { GAMES = 10, LONGEST_GAME = 80, SPREAD = 7 };

typedef struct {
    int moves;
    double total_ms, most_ms;
} timing;

static bool time_game(gmk_engine *engine, int level, timing *t)
{
    board b;
    board_init(&b, BOARD_DEFAULT_SIZE, GMK_FREESTYLE);
    gmk_point at = board_centre(&b);
    at.x += rng_below(engine_random(engine), SPREAD) - SPREAD / 2;
    at.y += rng_below(engine_random(engine), SPREAD) - SPREAD / 2;
    for (gmk_color mover = GMK_BLACK;
         b.stones < LONGEST_GAME && judge_point(&b, at, mover).verdict != LINE_WINS;) {
        board_set(&b, at, mover);
        mover = color_other(mover);
        engine_answer answer;
        const clock_t began = clock();
        if (engine_think(engine, &b, mover, &(engine_request){.level = level}, &answer) != GMK_OK)
            return false;
        const double ms = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
        t->moves++;
        t->total_ms += ms;
        t->most_ms = ms > t->most_ms ? ms : t->most_ms;
        at = answer.move;
    }
    return true;
}

int main(void)
{
    puts("level  moves  mean ms  most ms");
    for (int level = 1; level < GMK_MAX_LEVEL; level++) {
        gmk_engine *engine;
        if (gmk_engine_new((uint64_t)level, &engine) != GMK_OK)
            return 1;
        timing t = {0};
        bool played = true;
        for (int game = 0; game < GAMES && played; game++)
            played = time_game(engine, level, &t);
        gmk_engine_free(engine);
        if (!played)
            return 1;
        printf("%5d %6d %8.3f %8.3f\n", level, t.moves, t.total_ms / t.moves, t.most_ms);
    }
    return 0;
}
