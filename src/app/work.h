/* Work that takes a while. It runs on a thread of its own, so that keys are answered and a remote
 * player is served meanwhile. The page shows its progress, and going back stops it. */
#ifndef APP_WORK_H
#define APP_WORK_H

#include "app/activity.h"
#include "base/job.h"

typedef struct {
    const char *doing;           /* translated; NULL for work that nobody waits for or sees */
    void (*run)(void *context);  /* on the thread; it returns soon after `job.stop` is set */
    void (*done)(void *context); /* afterwards, on the main thread, even if the user stopped it */
    void *context;
    int64_t limit_ms; /* unless it is 0, the progress is the share of this time that has passed */
} work_plan;

/* Start from {0}. */
typedef struct work work;
struct work {
    job job;
    work_plan plan;
    bool was_stopped; /* by the user; for `done` to read */

    app *app;
    activity *owner;
    atomic_int percent;
    int64_t began_ms;
    work *next;
};

/* The work ends with its owner, which is NULL for the app. False, with the cause said, if it cannot
 * be started. */
bool work_start(app *a, activity *owner, work *w, work_plan plan);
bool work_is_running(const work *w);

/* From the thread: `context` is the work. */
void work_report(int64_t done, int64_t total, void *context);

/* Ends it without calling `done`. */
void work_cancel(work *w);
void work_cancel_all(const activity *owner);

/* ---- For the rest of app's top. ---- */

/* The work that the user is waiting for, or NULL. */
work *work_in_sight(const app *a);
void work_stop(work *w);
void work_describe(const work *w, page *out);

/* Calls `done` for each work that has ended. */
void work_finish_ended(app *a);

#endif
