#include "app/work.h"

#include <errno.h>
#include <string.h>

#include "app/app.h"
#include "base/clock.h"
#include "base/i18n.h"

enum { PERCENT = 100 };

static void unlist(work *w)
{
    for (work **link = w->app ? &w->app->works : NULL; link && *link; link = &(*link)->next) {
        if (*link == w) {
            *link = w->next;
            return;
        }
    }
}

void work_cancel(work *w)
{
    job_cancel(&w->job);
    unlist(w);
}

void work_cancel_all(const activity *owner)
{
    for (work *w = owner->app->works, *next; w; w = next) {
        next = w->next;
        if (w->owner == owner)
            work_cancel(w);
    }
}

bool work_start(app *a, activity *owner, work *w, work_plan plan)
{
    work_cancel(w);
    w->plan = plan;
    w->was_stopped = false;
    w->app = a;
    w->owner = owner;
    w->began_ms = clock_ms();
    atomic_store(&w->percent, -1);
    if (job_start(&w->job, plan.run, plan.context) != GMK_OK)
        return app_say(a, SAY_BAD, _("It could not be finished: %s."), strerror(errno));
    w->next = a->works;
    a->works = w;
    return true;
}

bool work_is_running(const work *w)
{
    return w->job.running;
}

void work_report(int64_t done, int64_t total, void *context)
{
    work *w = context;
    const int percent = total > 0 ? (int)(PERCENT * done / total) : 0;
    if (atomic_exchange(&w->percent, percent) != percent)
        job_wake(&w->job);
}

work *work_in_sight(const app *a)
{
    work *w = a->works;
    while (w && !(w->plan.doing && w->owner == a->top))
        w = w->next;
    return w;
}

void work_stop(work *w)
{
    work_cancel(w);
    w->was_stopped = true;
    w->plan.done(w->plan.context);
}

void work_describe(const work *w, page *out)
{
    const int64_t limit = w->plan.limit_ms;
    out->working = w->plan.doing;
    out->percent = limit ? (int)min_int64(PERCENT * (clock_ms() - w->began_ms) / limit, PERCENT)
                         : atomic_load(&w->percent);
}

/* `done` may start or cancel any work, so the list is walked afresh after each. */
void work_finish_ended(app *a)
{
    for (work *w = a->works; w;) {
        if (job_poll(&w->job)) {
            unlist(w);
            w->plan.done(w->plan.context);
            w = a->works;
        } else {
            w = w->next;
        }
    }
}
