/* The coach on fresh games between the levels. Game N is the same on every machine.
 *
 *     bench_coach reviews [COUNT [FIRST]]   is the losing move's better one refuted in 3 seconds?
 *     bench_coach hints [COUNT [FIRST]]     one hint from each game, to be read, and its time
 *
 * Times are CPU time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/util.h"
#include "coach/hint.h"
#include "coach/review.h"
#include "text/explain.h"

enum { TOP_LEVEL = 9, MOST_MOVES = 80, SOLVE_SECONDS = 3, SOLVE_MEMORY = 256 << 20 };

static const char *const rule_names[] = {"freestyle", "standard", "renju"};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* The levels are at most two apart. Every other game starts from two stones near the centre. */
static gmk_game *play_game(int number)
{
    static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU};
    rng random = {(uint64_t)number * 7919};
    const int first = 1 + (int)(rng_next(&random) % TOP_LEVEL);
    const int levels[] = {first, clamp_int(first - 2 + (int)(rng_next(&random) % 5), 1, TOP_LEVEL)};
    gmk_game *game;
    gmk_engine *engine;
    if (gmk_game_new(15, rules[number % 3], &game) || gmk_engine_new(rng_next(&random), &engine))
        exit(1);
    while (number % 2 && gmk_game_move_count(game) < 2)
        gmk_game_play(
            game, (gmk_point){5 + (int)(rng_next(&random) % 5), 5 + (int)(rng_next(&random) % 5)});
    gmk_point at;
    while (gmk_game_move_count(game) < MOST_MOVES &&
           gmk_engine_move(engine, game, levels[gmk_game_to_move(game)], 0, &at) == GMK_OK)
        gmk_game_play(game, at);
    gmk_engine_free(engine);
    printf("%d %s, levels %d and %d: ", number, rule_names[number % 3], levels[0], levels[1]);
    return game;
}

static void print_moves(const review *r, int count)
{
    for (int i = 0; i < count; i++)
        printf("%s", POINT_NAME(r->moves[i].move));
    putchar('\n');
}

typedef struct {
    double until;
    atomic_bool stop;
} cpu_limit;

static void watch(UNUSED int64_t nodes, UNUSED int64_t total, void *context)
{
    cpu_limit *limit = context;
    atomic_store(&limit->stop, cpu_seconds() >= limit->until);
}

/* As `gomoku solve --time 3` on a quiet machine. */
static bool is_refuted(const review_move *m)
{
    const stand before = {m->before, m->color, m->after_pass};
    if (stand_ends_with(&before, m->better))
        return false;
    const stand s = stand_after(&before, m->better);
    cpu_limit limit = {.until = cpu_seconds() + SOLVE_SECONDS};
    solver *fresh;
    solver_answer answer;
    if (solver_new(SOLVE_MEMORY, &fresh) != GMK_OK)
        exit(1);
    solver_solve(fresh, &s.b, s.to_move,
                 &(solver_request){.stop = &limit.stop, .progress = watch, .context = &limit},
                 &answer);
    solver_free(fresh);
    return answer.outcome == SOLVER_WIN;
}

typedef struct {
    int decided, named, refuted;
    double seconds, slowest;
} tally;

static void add_time(tally *t, double began)
{
    const double seconds = cpu_seconds() - began;
    t->seconds += seconds;
    t->slowest = seconds > t->slowest ? seconds : t->slowest;
    printf("%.2f s, ", seconds);
}

static void try_review(review *r, tally *t)
{
    const double began = cpu_seconds();
    review_run(r, &(review_request){0});
    add_time(t, began);
    const bool named = r->losing_move >= 0,
               refuted = named && is_refuted(&r->moves[r->losing_move]);
    t->decided += r->loser != GMK_EMPTY;
    t->named += named;
    t->refuted += refuted;
    printf("%d moves, losing move %d, %s: ", r->count, r->losing_move + 1,
           refuted                 ? "REFUTED"
           : named                 ? "stands"
           : r->loser != GMK_EMPTY ? "NONE NAMED"
                                   : "no loser");
    print_moves(r, r->count);
}

/* A third of the hints are asked for within the first six moves. */
static void try_hint(const review *r, int number, tally *t)
{
    rng random = {(uint64_t)number};
    const int range = number / 3 % 3 ? r->count : min_int(r->count, 6);
    const int index = (int)(rng_next(&random) % (uint64_t)range);
    const hint_request request = {.b = r->moves[index].before, .to_move = r->moves[index].color};
    const double began = cpu_seconds();
    hint h;
    buffer words = {0};
    if (hint_find(&request, NULL, &h) == GMK_OK)
        explain_hint(&words, &h);
    add_time(t, began);
    print_moves(r, index);
    printf("    %s\n", buffer_text(&words));
    buffer_free(&words);
}

int main(int argc, char **argv)
{
    const bool hints = argc > 1 && strcmp(argv[1], "hints") == 0;
    const int count = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 4;
    const int first = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 1;
    tally t = {0};
    for (int number = first; number < first + count; number++) {
        gmk_game *game = play_game(number);
        review r;
        if (review_begin(game, &r) != GMK_OK)
            return 1;
        if (hints)
            try_hint(&r, number, &t);
        else
            try_review(&r, &t);
        fflush(stdout);
        review_free(&r);
        gmk_game_free(game);
    }
    printf("%d games: %.2f s on average, %.2f s at most\n", count, t.seconds / count, t.slowest);
    if (!hints)
        printf("%d had a loser, %d a losing move, %d a better move that is refuted\n", t.decided,
               t.named, t.refuted);
    return 0;
}
