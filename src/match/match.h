/* A match between two sides. Games are numbered from 0; games 2N and 2N + 1 share opening N, and
 * side 0 is Black in the first of them. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "match/elo.h"
#include "match/entrant.h"
#include "match/openings.h"

enum { MATCH_SIDES = 2, MATCH_MOST_GAMES = 40000, MATCH_MOST_JOBS = 256, MATCH_NAME_SIZE = 64 };

typedef struct {
    entrant_terms sides[MATCH_SIDES];
    int size;
    gmk_rule rule;
    match_openings openings;
    uint64_t seed;
    int games, jobs;
    int64_t grace_ms;
    bool sprt; /* stop once the test has a verdict */
    double elo0, elo1;
} match_terms;

typedef struct {
    int number;
    gmk_result result;
    engine_fault forfeit; /* the loser's, if that is how the game ended */
} match_outcome;

/* Start from {0}. */
typedef struct {
    elo_tally tally;
    int forfeits[MATCH_SIDES][ENGINE_FAULT_KINDS];
    int black_wins, white_wins;
    char names[MATCH_SIDES][MATCH_NAME_SIZE]; /* safe on a terminal; empty before any game */
    uint8_t played[MATCH_MOST_GAMES];         /* 0, or 1 more than side 0's half points */
} match_score;

static inline int match_side_of(int number, gmk_color color)
{
    return (number + (int)color) % MATCH_SIDES;
}

/* "crash", "time", "illegal" or "error"; NULL for a fault that is no forfeit. */
const char *match_forfeit_name(engine_fault fault);

/* Counts a game that has not been counted, taking the names from its root. */
void match_count(match_score *score, match_outcome outcome, const gmk_game *game);

/* Hears of each game once it is counted, one call at a time. `why` explains a forfeit, or is NULL.
 * The game's root has the names and the result. */
typedef void match_listener(match_outcome outcome, gmk_game *game, const char *why, void *context);

/* Plays the games that `score` lacks, until all are played, the test has its verdict or `stop` is
 * set; it sets `stop` itself to end early. False, with the reason in `error`, if a side cannot
 * play at all. */
bool match_run(const match_terms *terms, match_score *score, atomic_bool *stop,
               match_listener *listen, void *context, buffer *error);

#endif
