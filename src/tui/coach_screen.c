#include "tui/coach_screen.h"

#include <stdlib.h>

void coach_screen_open(coach_screen *s, tui *t, const view_ops *ops)
{
    play *p = t->app->play;
    if (play_get_mode(p) == PLAY_LIVE && !play_is_paused(p) && play_pause(p, true) == PLAY_DONE)
        s->paused = p;
    s->view.ops = ops;
    tui_push(t, &s->view);
}

void coach_screen_close(coach_screen *s, tui *t)
{
    job_cancel(&s->work);
    if (s->paused)
        play_pause(s->paused, false);
    s->paused = NULL;
    tui_close(t, &s->view);
}

int coach_screen_watch(view *self, UNUSED const tui *t, UNUSED int64_t *deadline)
{
    return job_fd(&((coach_screen *)self)->work);
}

void coach_screen_hear(view *self, tui *t, const play_event *event)
{
    if (event->kind == EVENT_STARTED || event->kind == EVENT_REPLACED ||
        !play_allows_help(t->app->play))
        coach_screen_close((coach_screen *)self, t);
}

void coach_screen_destroy(view *self)
{
    job_cancel(&((coach_screen *)self)->work);
    free(self);
}

bool coach_screen_step(const input *in, int *index, int last)
{
    const action_id id = in->action;
    int wanted;
    if (in->kind == INPUT_WHEEL)
        wanted = *index + (in->key == UI_KEY_UP ? -1 : 1);
    else if (in->kind == INPUT_ITEM)
        wanted = in->item;
    else if (id == ACTION_BACK || id == ACTION_LEFT)
        wanted = *index - 1;
    else if (id == ACTION_FORWARD || id == ACTION_RIGHT || id == ACTION_PLACE)
        wanted = *index + 1;
    else if (id == ACTION_FIRST || id == ACTION_LAST)
        wanted = id == ACTION_FIRST ? 0 : last;
    else
        return false;
    *index = clamp_int(wanted, 0, last);
    return true;
}
