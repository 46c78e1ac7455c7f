/* Whoever ranks the moves for an analysis: the built-in engine, or an outside one. */
#ifndef COACH_ANALYST_H
#define COACH_ANALYST_H

#include "base/buffer.h"
#include "base/progress.h"
#include "coach/hint.h"

enum { ANALYSIS_NAME_SIZE = 48 };

typedef enum {
    ANALYSIS_BEST,
    ANALYSIS_FIFTHS, /* renju's distinct fifth moves, where fifths_are_due */
    ANALYSIS_BALANCE /* the moves that leave the most even game come first */
} analysis_goal;

/* Zero is no limit, or for memory and threads the analyst's own choice. */
typedef struct {
    int lines; /* from 1 to ENGINE_ALL_LINES */
    int threads, depth;
    size_t memory;
    int64_t time_ms;
    uint64_t nodes;
    analysis_goal goal; /* an analyst need not heed it */
} analysis_limits;

/* A move, as it turns out for its player. */
typedef struct {
    engine_line line;
    double chance;          /* from 0 to 1; NAN if an outside engine did not say */
    solver_outcome outcome; /* only the analyst's opinion, unless it is `proved` */
    int moves;              /* that the winner needs, the five included */
    bool proved;
} analysis_line;

typedef struct {
    char analyst[ANALYSIS_NAME_SIZE]; /* an outside engine's name, safe on a terminal; or "" */
    int depth;
    uint64_t nodes;
    int count;
    analysis_line lines[BOARD_MAX_POINTS]; /* best first */
} analysis_lines;

typedef struct {
    const hint_request *subject;
    analysis_limits limits;
    const atomic_bool *stop;
    /* Empty at first. It may be given more lines than were asked for, mirror images and moves that
     * are not allowed. Call `progress`, with the depth, whenever it has changed. */
    analysis_lines *found;
    progress_callback *progress;
    void *context;
} analyst_errand;

/* The first member of each kind's own struct. All its searches run on one thread. */
typedef struct analyst {
    /* Blocks. False, with a translated sentence added to `why`, if it fails. */
    bool (*search)(struct analyst *self, const analyst_errand *errand, buffer *why);
    void (*destroy)(struct analyst *self);
} analyst;

/* NULL without memory. */
analyst *analyst_built_in(void);

/* Takes the outcome from the line's score. */
analysis_line analyst_line(const engine_line *line, double chance);

#endif
