/* The loop: draw, wait for anything at all, hand it to the views. */
#include "tui/tui.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "app/friend/friend.h"
#include "app/learn/line_check.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "tui/game_view.h"
#include "tui/overlay.h"
#include "tui/paste.h"
#include "tui/terminal.h"

enum { READ_SIZE = 4096, MAX_FDS = PLAY_MAX_CALLER_FDS - 1, DOUBLE_CLICK_MS = 400 };
enum { CTRL_C = 3, CTRL_Z = 26, CTRL_BACKSLASH = 28 };

typedef struct {
    tui tui;
    decoder decoder;
    paste_watch paste;
    line_check line;
    decoded button; /* the last click that was not on the board */
    int64_t button_ms;
} loop;

/* The stack from the top, then the overlays. */
static view *next_view(const tui *t, const view *v)
{
    return !v->below && v->ops->draw ? t->overlays : v->below;
}

static void destroy(view *v)
{
    if (v && v->ops->destroy)
        v->ops->destroy(v);
}

static void drop_closed_views(tui *t)
{
    for (view **link = &t->top; *link;) {
        view *v = *link;
        if (v->closed) {
            *link = v->below;
            destroy(v);
        } else {
            link = &v->below;
        }
    }
    t->app->done |= !t->top;
}

static void update_views(tui *t)
{
    play_event event;
    while (app_next_event(t->app, &event))
        for (view *v = t->top; v; v = next_view(t, v))
            if (!v->closed && v->ops->hear)
                v->ops->hear(v, t, &event);
    overlays_follow(t);
    for (view *v = t->top; v; v = next_view(t, v))
        if (!v->closed && v->ops->update)
            v->ops->update(v, t);
    drop_closed_views(t);
    overlays_follow(t);
    overlays_say_briefly(t);
}

static void draw_view(tui *t, view *v)
{
    if (v->ops->is_dialog && v->below)
        draw_view(t, v->below);
    if (v->ops->draw)
        v->ops->draw(v, t);
}

/* Time spent in the shell is not the player's. */
static void suspend(tui *t)
{
    play *p = t->app->play;
    if (t->app->kiosk)
        return;
    const bool stops_clocks = play_running_clock(p) != SEAT_NONE && !play_is_remote(p) &&
                              play_pause(p, true) == PLAY_DONE;
    sound_hold(t->app->sound, true);
    t->app->done = terminal_suspend() == TERMINAL_LEAVE;
    sound_hold(t->app->sound, false);
    if (stops_clocks)
        play_pause(p, false);
}

/* False for a click on nothing. */
static bool read_click(loop *l, const decoded *click, input *in)
{
    const target hit = draw_target_at(click->x, click->y);
    /* The second half of a double click on a dialog must not land on the board beneath it. */
    const bool is_echo = click->x == l->button.x && click->y == l->button.y &&
                         clock_ms() < l->button_ms + DOUBLE_CLICK_MS;
    if (hit.kind != TARGET_BOARD) {
        l->button = *click;
        l->button_ms = clock_ms();
    }
    in->secondary = click->secondary;
    switch (hit.kind) {
    case TARGET_ACTION:
        in->action = (action_id)hit.value;
        break;
    case TARGET_KEY:
        in->key = hit.value;
        break;
    case TARGET_ITEM:
        in->kind = INPUT_ITEM;
        in->item = hit.value;
        break;
    case TARGET_BOARD:
        in->kind = INPUT_POINT;
        return !is_echo && layout_point(&l->tui.layout, click->x, click->y, &in->at);
    case TARGET_NONE:
        return false;
    }
    return true;
}

static void dispatch(loop *l, const decoded *d)
{
    tui *t = &l->tui;
    input in = {.kind = INPUT_KEY, .key = d->key, .pasted = d->pasted};
    line_check_hear(&l->line, d->kind == DECODED_POSITION ? HEARD_POSITION : HEARD_INPUT);
    if (d->kind == DECODED_POSITION) {
        terminal_hear_position(d->x);
        return;
    }
    if (d->pasted && !t->top->ops->takes_text) {
        tui_say(t, LOOK_TEXT, "%s", _("Pasted text is ignored here."));
        return;
    }
    if (d->kind == DECODED_CLICK && !read_click(l, d, &in))
        return;
    if (d->kind == DECODED_WHEEL)
        in.kind = INPUT_WHEEL;

    if (d->kind == DECODED_KEY && !d->pasted) {
        t->app->done = d->key == CTRL_C || d->key == CTRL_BACKSLASH;
        if (d->key == CTRL_Z)
            suspend(t);
        if (t->app->done || d->key == CTRL_Z)
            return;
        in.action = keymap_find(&t->app->keys, d->key);
    }
    if (in.action < ACTION_UP || in.action > ACTION_RIGHT)
        buffer_clear(&t->message);
    tui_send(t, &in);
    if (!d->pasted)
        update_views(t);
}

static void hang_up(loop *l)
{
    line_check_hang_up(&l->line);
    l->tui.app->done = true;
}

static void read_keys(loop *l)
{
    static decoded burst[READ_SIZE];
    tui *t = &l->tui;
    uint8_t bytes[READ_SIZE];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN))
        hang_up(l);

    const int64_t now = clock_ms();
    int count = 0;
    for (ssize_t i = 0; i < length; i++)
        count += decoder_feed(&l->decoder, bytes[i], now, &burst[count]);
    paste_mark(&l->paste, burst, count, &t->app->keys, t->top->ops->takes_text, now);
    for (int i = 0; i < count && !t->app->done; i++)
        dispatch(l, &burst[i]);
}

static void wait_and_act(loop *l)
{
    tui *t = &l->tui;
    struct pollfd fds[MAX_FDS] = {{.fd = STDIN_FILENO, .events = POLLIN},
                                  {.fd = terminal_signal_fd(), .events = POLLIN}};
    int count = 2;
    int64_t deadline = decoder_deadline(&l->decoder);
    for (view *v = t->top; v && count < MAX_FDS; v = next_view(t, v)) {
        const int fd = v->ops->watch ? v->ops->watch(v, t, &deadline) : -1;
        if (fd >= 0)
            fds[count++] = (struct pollfd){.fd = fd, .events = POLLIN};
    }
    const int64_t left = deadline - clock_ms();
    line_check_wait(&l->line, fds, count, left > INT32_MAX ? -1 : left < 0 ? 0 : (int)left);

    const terminal_request request = terminal_take_signals();
    decoded escape;
    if (request == TERMINAL_LEAVE)
        hang_up(l);
    else if (request == TERMINAL_SUSPEND)
        suspend(t);
    else if (fds[0].revents)
        read_keys(l);
    else if (decoder_expire(&l->decoder, clock_ms(), &escape))
        dispatch(l, &escape);
}

static bool ask_position(UNUSED void *context)
{
    return terminal_ask_position();
}

int tui_run(app *a)
{
    loop l = {.line = {.app = a, .ask = ask_position}};
    tui *t = &l.tui;
    tui_attach(t, a);
    const bool is_open = tui_push(t, game_view_new()) && terminal_open(!a->no_color, !a->ascii);
    draw_reset();
    while (is_open && !a->done && !friend_ends_program(a)) {
        update_views(t);
        if (t->app->done)
            break;
        theme_choose(a->setup.theme);
        /* Whoever typed the command gets the mouse back, to select the line for the friend. One
         * who came by the menu may have nothing but the mouse, and has a button that copies it. */
        terminal_use_mouse(!*friend_line(a) || friend_is_from_inside(a));
        draw_begin();
        draw_view(t, t->top);
        draw_end();
        if (a->bell)
            terminal_bell();
        a->bell = false;
        wait_and_act(&l);
    }
    if (is_open)
        terminal_close();
    else
        fprintf(stderr, "%s\n", _("gomoku: cannot set up the terminal; try --plain"));
    for (view *v = t->top, *next; v; v = next) {
        next = next_view(t, v);
        destroy(v);
    }
    buffer_free(&t->message);
    buffer_free(&t->passing);
    friend_finish(a);
    a->front = NULL;
    return !is_open;
}
