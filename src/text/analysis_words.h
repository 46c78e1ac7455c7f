/* An analysis in words. A verdict that is only the analyst's opinion never reads like a proof. */
#ifndef TEXT_ANALYSIS_WORDS_H
#define TEXT_ANALYSIS_WORDS_H

#include "coach/analysis.h"

enum { ANALYSIS_MARK_SIZE = 16 };

/* "52%", "wins in 5" or "may lose in 9". */
void analysis_words_verdict(buffer *out, const analysis_line *line);

/* The same for a narrow column: "52%", "W5" or "L9?". Returns `mark`. */
const char *analysis_words_mark(const analysis_line *line, char mark[ANALYSIS_MARK_SIZE]);

/* A sentence on why it has ended, if it has. */
void analysis_words_ending(buffer *out, const analysis_report *report);

/* A sentence that counts the moves that win, are still alive and lose. */
void analysis_words_tally(buffer *out, const board *b, const analysis_lines *found);

/* Sentences on how many fifth moves hold, which they are, and what to declare. */
void analysis_words_fifths(buffer *out, const analysis_lines *found);

/* Lines of text, the last without its end: a heading, and each move with its verdict and line. Many
 * moves that lose are gathered by how soon. */
void analysis_words_table(buffer *out, const hint_request *subject, const analysis_report *report);

#endif
