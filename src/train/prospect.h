/* Whether a position from a game makes a good puzzle. Every limit is in nodes. */
#ifndef TRAIN_PROSPECT_H
#define TRAIN_PROSPECT_H

#include "coach/puzzle.h"
#include "engine/engine.h"

/* Each move of a defence must survive a search of so many nodes for a win. */
enum { PROSPECT_HOLD_NODES = 2000000 };

typedef struct {
    solver *prover;
    gmk_engine *engine;
    /* Asked as soon as a find has a label, so that no long proof is spent on one too many. */
    bool (*is_wanted)(const puzzle *p, void *context);
    void *context;
} prospector;

/* Both take a puzzle with its start, side to move and last stone, and fill in the rest. */
bool prospect_win(const prospector *with, puzzle *p);
bool prospect_defence(const prospector *with, puzzle *p);

#endif
