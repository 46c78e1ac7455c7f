/* Level 10 against itself under a tournament opening, where one side swaps, declares, offers and
 * keeps at random. Both sides place their stones by searching. Limited by nodes, so it repeats.
 *
 * Usage: bench_openings [OPENING [GAMES [NODES_A_MOVE [NODES_AN_OPENING_STEP]]]] */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "engine/tournament.h"
#include "play/state.h"

enum { DRAW_AT = 200 };

static opening_decision decide_at_random(task next, const board *b, rng *random)
{
    for (;;) {
        const opening_decision made = {(opening_choice)rng_below(random, OPENING_CHOICES),
                                       1 + rng_below(random, OPENING_MAX_OFFERS),
                                       board_point(b, rng_below(random, b->size * b->size))};
        if (next.kind == TASK_KEEP ? task_allows(next, b, made.at)
                                   : task_allows_decision(next, b, made))
            return made;
    }
}

static void must(gmk_status status)
{
    if (status == GMK_OK)
        return;
    fprintf(stderr, "%s\n", gmk_status_text(status));
    exit(1);
}

/* The score of seat A, which decides by searching. */
static double play_one(opening_rule opening, int number, int64_t move_nodes, int64_t step_nodes)
{
    play_state state = {.opening = opening, .opener = (seat)(number % SEATS)};
    gmk_game *game;
    gmk_engine *engines[SEATS];
    rng random = {(uint64_t)number};
    must(gmk_game_new(BOARD_DEFAULT_SIZE, GMK_RENJU, &game));
    for (int s = 0; s < SEATS; s++)
        must(gmk_engine_new(rng_next(&random), &engines[s]));
    const board *b = game_board(game);
    for (task next; (next = state_task(&state, game_tip(game))).kind != TASK_NONE &&
                    game_tip(game)->number < DRAW_AT;) {
        const opening_progress so_far = state_progress(&state, game_tip(game)->number);
        const engine_request limits = {
            .level = GMK_MAX_LEVEL,
            .nodes = (uint64_t)(next.kind == TASK_MOVE ? move_nodes : step_nodes)};
        opening_decision made;
        if (next.seat == SEAT_B && (task_is_decision(next) || next.kind == TASK_KEEP))
            made = decide_at_random(next, b, &random);
        else
            must(opening_decide(engines[next.seat], b, next.color, &so_far, &limits, &made));
        if (task_is_decision(next))
            state.decisions.made[state.decisions.count++] = made;
        else
            must(gmk_game_play(game, made.at));
    }
    const gmk_result result = gmk_game_result(game);
    const gmk_color own = state_color_of(&state, SEAT_A);
    const double score = result == result_win_for(own)                ? 1
                         : result == result_win_for(color_other(own)) ? 0
                                                                      : 0.5;
    must(state_store(&state, game));
    printf("%2d  %.1f as %s in %3d moves  %s\n", number + 1, score,
           own == GMK_BLACK ? "Black" : "White", game_tip(game)->number,
           node_get(game_root(game), "XO"));
    fflush(stdout);
    gmk_game_free(game);
    gmk_engine_free(engines[SEAT_A]);
    gmk_engine_free(engines[SEAT_B]);
    return score;
}

int main(int argc, char **argv)
{
    opening_rule opening = OPENING_TARAGUCHI10;
    int64_t numbers[] = {40, 10000, 200000};
    bool understood = argc < 2 || opening_from_name(argv[1], &opening);
    for (int i = 2; i < argc; i++)
        understood &=
            i - 2 < COUNT_OF(numbers) && text_to_int(argv[i], 1, INT32_MAX, &numbers[i - 2]);
    if (!understood) {
        fprintf(stderr, "usage: %s [OPENING [GAMES [NODES [OPENING_NODES]]]]\n", argv[0]);
        return 2;
    }
    double total = 0;
    for (int i = 0; i < numbers[0]; i++)
        total += play_one(opening, i, numbers[1], numbers[2]);
    printf("%s: %.1f of %d, %.1f%%\n", opening_name(opening), total, (int)numbers[0],
           100 * total / (double)numbers[0]);
    return 0;
}
