/* The limits of an analysis as people write them: in flags, in plain mode and on the screen. */
#ifndef APP_ANALYSIS_TERMS_H
#define APP_ANALYSIS_TERMS_H

#include "coach/analysis.h"

enum { ANALYSIS_USUAL_LINES = 3 };

typedef struct {
    const char *name;
    const char *label, *takes; /* marked with N_(): "Threads", "a number from 1 to 64" */
    bool (*read)(analysis_limits *limits, const char *text);   /* on false nothing has changed */
    void (*write)(const analysis_limits *limits, buffer *out); /* for `read` */
    bool is_free; /* it asks no more of the machine, so a kiosk's visitor may set it */
} analysis_term;

enum { ANALYSIS_TERMS = 6 };
extern const analysis_term analysis_terms[ANALYSIS_TERMS];

/* Excludes the points in `text`, with or without commas or blanks between. False, with the reason
 * added to `why`, if one is not a free point of the board. */
bool analysis_terms_exclude(hint_request *subject, const char *text, buffer *why);

#endif
