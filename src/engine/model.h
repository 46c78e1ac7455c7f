/* The linear evaluation and move policy, fitted on self-play by src/train. */
#ifndef ENGINE_MODEL_H
#define ENGINE_MODEL_H

#include <gomoku/game.h>

#include "engine/shapes.h"

typedef enum { ROLE_MOVER, ROLE_WAITER, ROLES } model_role;

enum {
    /* A score of MODEL_SCORE_UNIT, and a policy of MODEL_POLICY_UNIT, multiply the odds by e. */
    MODEL_SCORE_UNIT = 200,
    MODEL_POLICY_UNIT = 64,
    /* Values are kept this many times finer than scores, as hundreds of them are added. */
    MODEL_VALUE_GRAIN = 8,
    COUNTED_THREATS = THREATS - THREAT_THREE,
    MODEL_COUNTS = 4,    /* none, one, two, more */
    MODEL_DISTANCES = 6, /* 0 to 4, and farther */
    MODEL_RECENT = 2     /* the last move, and the one before */
};

/* One colour's weights, by whether that colour is the one to move. */
typedef struct {
    int16_t value[CODES][ROLES];  /* for each empty point with this code */
    int16_t policy[CODES][ROLES]; /* for playing on a point with this code */
    int16_t counts[ROLES][COUNTED_THREATS][MODEL_COUNTS];
    int16_t nearness[MODEL_RECENT][MODEL_DISTANCES][MODEL_DISTANCES]; /* policy, as the mover */
} model;

/* Renju has a model for each colour; the other rules share one. */
const model *model_for(gmk_rule rule, gmk_color color);

#endif
