/* Renju's fifth moves. Under the tournament rules Black offers several and White keeps the worst,
 * so a position of four stones is judged by how many of them leave Black a fair game. */
#ifndef COACH_FIFTHS_H
#define COACH_FIFTHS_H

#include "coach/analyst.h"

enum {
    FIFTHS_STONES = 4,
    FIFTHS_FAIR_PERCENT = 45, /* the least chance for Black that makes a fifth move playable */
    FIFTHS_USUAL_LINES = 12,  /* a few more than Taraguchi-10 asks for */
    FIFTHS_MOST_DECLARED = 8  /* under Soosyrv-8 */
};

/* Whether Black is to play the fifth stone of a game of renju. */
bool fifths_are_due(const board *b, gmk_color to_move);

/* Narrows the subject to moves that may be offered together. Of the points that a symmetry of the
 * four stones makes the same, the one nearest the centre stays. */
void fifths_allow_distinct(hint_request *subject);

typedef struct {
    int playable;
    bool may_be_more; /* every move that was ranked is playable */
    int declare;      /* the number of offers that leaves the most even game; 0 without lines */
} fifths_count;

bool fifths_is_playable(const analysis_line *line);

/* `found` is in order, the best first. */
fifths_count fifths_count_of(const analysis_lines *found);

#endif
