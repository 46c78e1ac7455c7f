/* A match's result, for people and as JSON. */
#ifndef CMD_MATCH_REPORT_H
#define CMD_MATCH_REPORT_H

#include "match/match.h"

/* A few words for the progress bar. */
void match_report_brief(buffer *out, const match_terms *terms, const match_score *score);

/* Whole lines. `file` holds the games, or is NULL. */
void match_report_text(buffer *out, const match_terms *terms, const match_score *score,
                       const char *file);
void match_report_json(buffer *out, const match_terms *terms, const match_score *score,
                       const char *file, bool finished);

#endif
