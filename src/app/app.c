/* The app's life, and its loop: waiting, hearing what has happened, and making the page. */
#include "app/app.h"

#include <limits.h>

#include "app/work.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "base/xdg.h"

enum { PROGRESS_TICK_MS = 250 };

void app_init(app *a, const front_end *front)
{
    *a = (app){.front = front, .setup = default_settings, .computer = {.seed = rng_fresh_seed()}};
    keymap_init(&a->keys);
    buffer folder = {0};
    if (xdg_path(XDG_STATE, NULL, &folder) == GMK_OK) {
        a->folder = folder.data;
    } else {
        buffer_free(&folder);
        app_warn(a, _("There is no home folder, so games are not saved by themselves."));
    }
}

static void forget_unsaid(app *a)
{
    for (int i = 0; i < a->unsaid.count; i++)
        free(a->unsaid.items[i].text);
    ARRAY_FREE(&a->unsaid);
}

void app_free(app *a)
{
    while (a->top != a->game)
        activity_make_way(a);
    while (a->aids)
        aid_drop(a->aids);
    if (a->top)
        activity_make_way(a);
    for (int i = 0; i < a->unsaved.count; i++)
        play_free(a->unsaved.items[i]);
    ARRAY_FREE(&a->unsaved);
    forget_unsaid(a);
    buffer_free(&a->last_said);
    sound_free(a->sound);
    free(a->folder);
    *a = (app){0};
}

void app_attach(app *a, void *view)
{
    a->view = view;
    if (!view)
        return;
    app_catch_up(a);
    for (int i = 0; i < a->unsaid.count; i++)
        a->front->say(a, a->unsaid.items[i].kind, a->unsaid.items[i].text);
    forget_unsaid(a);
}

static void hear_from_bottom(activity *self)
{
    if (!self)
        return;
    hear_from_bottom(self->below);
    for (play_event event; play_next_event(self->play, &event);) {
        if (self->type->hear)
            self->type->hear(self, &event);
    }
}

/* An activity that hears an event says something, and that calls this again. */
void app_catch_up(app *a)
{
    if (a->is_catching_up || !a->view)
        return;
    a->is_catching_up = true;
    hear_from_bottom(a->top);
    a->is_catching_up = false;
}

static void update_aids(aid *first)
{
    for (aid *each = first, *next; each; each = next) {
        next = each->next;
        if (each->type->update)
            each->type->update(each);
    }
}

void app_update(app *a)
{
    app_catch_up(a);
    work_finish_ended(a);
    update_aids(a->aids);
    if (a->game != a->top && a->game->type->update)
        a->game->type->update(a->game);
    if (a->top->type->update)
        a->top->type->update(a->top);
    update_aids(a->top->aids);
    app_catch_up(a);
}

static int watch_aids(aid *first, struct pollfd *fds, int count, int64_t *deadline)
{
    for (aid *each = first; each; each = each->next) {
        if (each->type->watch && count + AID_MOST_FDS <= PLAY_MAX_CALLER_FDS)
            count += each->type->watch(each, fds + count, deadline);
    }
    return count;
}

/* Only the game has players and clocks to wait for. */
void app_wait(app *a, struct pollfd *fds, int count, int timeout_ms)
{
    struct pollfd all[PLAY_MAX_CALLER_FDS];
    int total = count = min_int(count, APP_MOST_CALLER_FDS);
    for (int i = 0; i < count; i++)
        all[i] = fds[i];
    int64_t deadline = timeout_ms < 0 ? INT64_MAX : clock_ms() + timeout_ms;
    for (const work *w = a->works; w && total < PLAY_MAX_CALLER_FDS; w = w->next) {
        all[total++] = (struct pollfd){.fd = job_fd(&w->job), .events = POLLIN};
        if (w->plan.limit_ms)
            deadline = min_int64(deadline, clock_ms() + PROGRESS_TICK_MS);
    }
    total = watch_aids(a->aids, all, total, &deadline);
    total = watch_aids(a->top->aids, all, total, &deadline);
    if (a->top != a->game)
        play_wait(a->top->play, NULL, 0, 0); /* which saves what is due */
    app_catch_up(a);
    const int64_t left = max_int64(deadline - clock_ms(), 0);
    play_wait(a->game->play, all, total, left > INT_MAX ? -1 : (int)left);
    for (int i = 0; i < count; i++)
        fds[i] = all[i];
    const char *warning = a->kiosk_warning ? a->kiosk_warning() : NULL;
    if (warning)
        app_warn(a, warning);
}

static bool has_unsaved_board(const app *a)
{
    bool found = a->unsaved.count > 0;
    for (const activity *each = a->top; each; each = each->below)
        found |= each->type->is_saved && play_is_unsaved(each->play);
    return found;
}

static void describe_aids(const aid *first, page *out)
{
    for (const aid *each = first; each; each = each->next) {
        if (each->type->describe)
            each->type->describe(each, out);
    }
}

void app_describe(const app *a, page *out)
{
    const activity *top = a->top;
    *out = (page){.app = a,
                  .cursor = activity_cursor(top),
                  .moment = top->serial << 32 ^ play_revision(top->play),
                  .is_unsaved = a->folder && has_unsaved_board(a),
                  .percent = -1};
    scene_from_game(&out->scene, play_game(top->play));
    top->type->describe(top, out);
    describe_aids(top->aids, out);
    describe_aids(a->aids, out);
    if (work_in_sight(a))
        work_describe(work_in_sight(a), out);
}

static aid *busy_aid(const app *a)
{
    aid *const lists[] = {a->top->aids, a->aids};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (aid *each = lists[i]; each; each = each->next) {
            if (each->type->is_busy && each->type->is_busy(each))
                return each;
        }
    }
    return NULL;
}

bool app_is_busy(const app *a)
{
    return work_in_sight(a) || busy_aid(a);
}

bool app_hurry(app *a)
{
    aid *busy = busy_aid(a);
    if (work_in_sight(a))
        work_stop(work_in_sight(a));
    else if (busy && busy->type->hurry)
        busy->type->hurry(busy);
    else
        return false;
    return true;
}

void app_hold(app *a, bool held)
{
    activity *game = a->game;
    sound_hold(a->sound, held);
    if (a->top != game)
        return;
    if (!held && game->was_paused)
        play_pause(game->play, false);
    game->was_paused = held && play_running_clock(game->play) != SEAT_NONE &&
                       play_pause(game->play, true) == PLAY_DONE;
}

bool app_save_again(app *a, void (*unsaved)(const app *a, const play *p))
{
    for (int i = a->unsaved.count; i-- > 0;) {
        play *p = a->unsaved.items[i];
        if (play_save_again(p)) {
            play_free(p);
            a->unsaved.items[i] = a->unsaved.items[--a->unsaved.count];
        } else if (unsaved) {
            unsaved(a, p);
        }
    }
    for (const activity *each = a->top; each; each = each->below) {
        if (each->type->is_saved && !play_save_again(each->play) && unsaved)
            unsaved(a, each->play);
    }
    return !has_unsaved_board(a);
}
