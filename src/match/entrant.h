/* One side of a match, a level or an outside engine, behind one blocking call. */
#ifndef MATCH_ENTRANT_H
#define MATCH_ENTRANT_H

#include "engine/engine.h"
#include "gomocup/external_engine.h"

/* A limit of 0 is none, or the level's own. */
typedef struct {
    int level;           /* 0 for an outside engine */
    const char *command; /* of an outside engine */
    int64_t time_ms, nodes, depth, threads, memory;
} entrant_terms;

typedef struct {
    const entrant_terms *terms;
    gmk_engine *engine;
    external_engine *external;
    buffer name;
} entrant;

/* `terms` is borrowed. entrant_free it whatever was returned. */
gmk_status entrant_init(entrant *e, const entrant_terms *terms, int64_t grace_ms);
void entrant_free(entrant *e);

/* "Level 6", or the engine's name. Not translated, since it goes into records. */
const char *entrant_name(const entrant *e);

bool entrant_takes_pass(const entrant *e);

void entrant_new_game(entrant *e, uint64_t seed);

/* The answer means nothing if `stop` was set meanwhile. */
external_answer entrant_move(entrant *e, const gmk_game *game, const atomic_bool *stop);

#endif
