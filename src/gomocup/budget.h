/* From the limits that a manager sets to what one search may spend. */
#ifndef GOMOCUP_BUDGET_H
#define GOMOCUP_BUDGET_H

#include "engine/engine.h"

enum { BUDGET_UNSET = -1, BUDGET_HASH_KIB_BITS = 24 };

typedef struct {
    int64_t turn_ms;  /* 0: at once */
    int64_t match_ms; /* 0: no limit */
    int64_t left_ms;  /* of the game */
    int64_t memory;   /* bytes for the whole process; this and the rest: 0 for no limit */
    int64_t nodes, depth, threads;
    int64_t increment_ms, hash_kib;
    bool yixin; /* the manager speaks that dialect, and so gives every limit, needed or not */
} budget_limits;

#define BUDGET_NO_LIMITS                                                                           \
    ((budget_limits){.turn_ms = BUDGET_UNSET, .match_ms = BUDGET_UNSET, .left_ms = BUDGET_UNSET})

/* Fills the request's time, aim, depth and nodes for a board with `free_points` left. */
void budget_search(const budget_limits *limits, int free_points, engine_request *request);

/* The threads and bytes to give the engine; false if the memory limit is too small to play. */
bool budget_engine(const budget_limits *limits, int *threads, size_t *memory);

#endif
