/* The player's progress against the levels: a rating, its history, and streaks. */
#ifndef APP_RATING_H
#define APP_RATING_H

#include <time.h>

#include "app/learn/stats.h"
#include "play/events.h"

enum { RATING_START = 800, RATING_KEPT = 200 };

typedef struct {
    stats record;
    int games, rating;
    int count, history[RATING_KEPT]; /* the rating after each of the latest games, in order */
    int wins_in_a_row, most_wins_in_a_row;
    int days_in_a_row;  /* with a game, up to today or yesterday */
    int highest_beaten; /* 0 for none */
} rating;

/* What a level counts for. The scale is this game's own. */
int rating_of_level(int level);

/* As stats_load. `now` says which day it is. */
gmk_status rating_load(rating *r, time_t now);

/* For the first ending of a game between the player and a level: counts it, and adds either what
 * has changed or why the game could not be counted. */
void rating_report_game(int level, stats_outcome outcome, buffer *out);

/* Adds why a game is not counted. */
void rating_report_unrated(unrated_reason why, buffer *out);

/* Adds the rating, the streaks and the highest level beaten, a line each. */
void rating_describe(const rating *r, buffer *out);

#endif
