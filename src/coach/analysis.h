/* The best moves of a position, searched in the background and read as they improve. */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/hint.h"

typedef struct analysis analysis;

/* Each position is searched for at most `time_ms`. NULL without memory; analysis_free takes NULL.
 */
analysis *analysis_new(int threads, size_t memory, int64_t time_ms);
void analysis_free(analysis *a);

/* Turns to the request's board, side and allowed points, keeping what earlier searches learned. */
gmk_status analysis_start(analysis *a, const hint_request *subject);
void analysis_stop(analysis *a);

/* Readable when there is news; -1 while no search runs. */
int analysis_fd(const analysis *a);

/* Never blocks. Gives the deepest answer so far; false if there is none yet. */
bool analysis_read(analysis *a, engine_answer *answer);

#endif
