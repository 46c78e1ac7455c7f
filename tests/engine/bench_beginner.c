/* How a model beginner fares against the lowest levels, and each of those against the one below. */
#include <stdio.h>

#include "engine/beginner.h"

enum { GAMES = 1000, SEED = 1 };

static void print(const char *name, int level, beginner_tally t)
{
    printf("%-22s %5d %6.1f %6.1f %6.1f %6.1f\n", name, level, 100.0 * t.won / GAMES,
           100.0 * t.drawn / GAMES, 100.0 * t.lost / GAMES,
           (100.0 * t.won + 50.0 * t.drawn) / GAMES);
}

int main(void)
{
    static const char *const kinds[BEGINNER_KINDS] = {"beginner, any row", "beginner, live rows",
                                                      "beginner, open rows", "beginner, with gaps"};
    printf("%-22s level  won %% drawn %% lost %% score %%\n", "against");
    for (int level = 1; level <= 2; level++) {
        for (int kind = 0; kind < BEGINNER_KINDS; kind++)
            print(kinds[kind], level, beginner_match((beginner_kind)kind, level, GAMES, SEED));
    }
    for (int level = 1; level <= 3; level++)
        print("the level above", level, beginner_ladder(level + 1, level, GAMES, SEED));
    return 0;
}
