/* What the user has chosen for analysis, and the search that runs with it. */
#ifndef APP_ANALYSIS_SESSION_H
#define APP_ANALYSIS_SESSION_H

#include "app/app.h"
#include "coach/analysis.h"

typedef enum { SHOW_BEST, SHOW_FATES, SHOW_FIFTHS, SHOW_BALANCE } analysis_kind;

typedef struct {
    aid base;
    uint64_t revision;    /* grows with each choice, after which a search should start again */
    hint_request subject; /* of the latest search */
    analysis *search;     /* NULL before the first, and after analysis_session_rest */
    const analysis_report *report; /* as it was last read, or NULL */
    analysis_report stopped;       /* what `report` points to once the search has been stopped */

    analysis_limits limits;
    const aid *user; /* that started the latest search */

    buffer engine;       /* an outside analyst's command, or empty */
    bool engine_changed; /* since `search` was made */
    hint_request left; /* the position in which moves were last excluded, with the others allowed */
    const char *asking; /* the setting that a question is open for */
} analysis_session;

/* The app's own. analysis_session_of makes it where analysis_session_find gives NULL. */
analysis_session *analysis_session_find(const app *a);
analysis_session *analysis_session_of(app *a);

/* Changes one setting of the app's session. False, with the reason said, if it cannot. */
bool analysis_session_set(app *a, const char *name, const char *value);

/* Takes NAME=VALUE words; the value of `engine` runs to the end. False, with the reason said, at
 * the first that is wrong. */
bool analysis_session_choose(app *a, const char *words);

/* Starts on the position shown. Where no fifth move is due, SHOW_FIFTHS is SHOW_BEST. */
void analysis_session_start(app *a, analysis_kind kind);

/* Takes the search's news. Only an update may, since nothing then wakes the front end for it. */
const analysis_report *analysis_session_read(analysis_session *s);

/* Stops the search, and keeps its lines. */
void analysis_session_stop(analysis_session *s);

/* The latest search's report, if it is of the position shown and has lines; or NULL. */
const analysis_report *analysis_session_lines(const app *a);

/* In analysis.c: takes the analysis off the top activity's board. */
void analysis_end(app *a);

/* Gives back the search's memory, and ends an outside engine. */
void analysis_session_rest(analysis_session *s);

/* Whether the user has excluded any move, or this one, from the position of the latest search. */
bool analysis_session_leaves_out(const analysis_session *s);
bool analysis_session_excludes(const analysis_session *s, gmk_point at);

/* Excludes a move of the position shown, or takes it back in; or sets the excluded ones to the
 * points in `text`, which may be "none"; with "", leaves them as they are. Each says what is now
 * excluded. */
bool analysis_session_toggle(app *a, gmk_point at);
bool analysis_session_exclude(app *a, const char *text);

/* Adds the points that are excluded from the position shown. */
void analysis_session_add_excluded(app *a, buffer *out);

/* Adds a sentence that names them. */
void analysis_session_add_exclusions(app *a, buffer *out);

/* For whoever has nothing else to do: blocks until the search ends, which Ctrl-C hurries. `tick`,
 * if not NULL, is called a few times a second. */
typedef void analysis_tick(const analysis_report *so_far, void *context);
const analysis_report *analysis_session_await(analysis *search, analysis_tick *tick, void *context);

#endif
