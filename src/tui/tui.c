/* The loop: draw, wait for anything at all, pass the input on. */
#include "tui/tui.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "app/line_check.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "tui/board/pictures.h"
#include "tui/paste.h"
#include "tui/stage.h"
#include "tui/terminal.h"

enum { READ_SIZE = 4096, DOUBLE_CLICK_MS = 400 };
enum { CTRL_C = 3, CTRL_Z = 26, CTRL_BACKSLASH = 28 };

typedef struct {
    tui tui;
    decoder decoder;
    paste_watch paste;
    line_check line;
    decoded button; /* the last click that was not on the board */
    int64_t button_ms;
    gmk_point hover; /* under the mouse since the last key or click, or POINT_PASS */
    bool has_lost_focus;

    /* Of the last frame. */
    uint64_t moment;
    int stones;
    int64_t redraw_ms; /* when a clock turns or a stone lights up, or INT64_MAX */
    bool had_input;    /* since then */
} loop;

static void drop_closed_views(tui *t, bool all)
{
    for (view **link = &t->top; *link;) {
        view *v = *link;
        if (all || v->closed || v->activity != t->app->top->serial) {
            *link = v->below;
            v->ops->destroy(v);
        } else {
            link = &v->below;
        }
    }
}

static void draw_views(tui *t, view *v)
{
    if (!v)
        return;
    draw_views(t, v->below);
    v->ops->draw(v, t);
}

/* A move that the user did not make ages the message, and one that makes five lights it up. */
static void follow_position(loop *l, const page *p)
{
    tui *t = &l->tui;
    if (p->moment != l->moment) {
        if (!l->had_input && t->is_message_seen && t->message_moves-- <= 0)
            tui_say(t, LOOK_TEXT, "");
        const bool is_new_five =
            p->scene.line.verdict == LINE_WINS && p->scene.board.stones == l->stones + 1;
        t->won_ms = is_new_five ? clock_ms() : 0;
    }
    l->moment = p->moment;
    l->stones = p->scene.board.stones;
    l->had_input = false;
    if (clock_ms() >= t->won_ms + STAGE_LIGHTS * STAGE_LIGHT_MS)
        t->won_ms = 0;
    l->redraw_ms = t->won_ms ? clock_ms() + STAGE_LIGHT_MS : INT64_MAX;
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        if (p->players[color].clock_runs)
            l->redraw_ms =
                min_int64(l->redraw_ms, clock_ms() + (p->players[color].clock_ms + 999) % 1000 + 1);
    }
}

static bool takes_stone(tui *t)
{
    return !t->top && app_can(t->app, ACTION_PLACE);
}

static void draw_frame(loop *l)
{
    tui *t = &l->tui;
    app *a = t->app;
    page p;
    app_describe(a, &p);
    follow_position(l, &p);
    theme_choose(a->setup.theme, a->setup.stones);
    terminal_use_mouse(!p.has_line_to_select);
    draw_begin();
    stage_draw(t, &p, takes_stone(t) ? l->hover : POINT_PASS);
    draw_views(t, t->top);
    draw_end();
    page_free(&p);
    t->is_message_seen = true;
    if (a->bell)
        terminal_bell();
    a->bell = false;
}

/* Time spent in the shell is not the player's. */
static void suspend(app *a)
{
    if (a->kiosk)
        return;
    app_hold(a, true);
    a->done = terminal_suspend() == TERMINAL_LEAVE;
    app_hold(a, false);
}

/* False for a click on nothing. */
static bool read_click(loop *l, const decoded *click, const target *hit, input *in)
{
    /* The second half of a double click on a dialog must not land on the board beneath it. */
    const bool is_echo = click->x == l->button.x && click->y == l->button.y &&
                         clock_ms() < l->button_ms + DOUBLE_CLICK_MS;
    if (hit->kind != TARGET_BOARD) {
        l->button = *click;
        l->button_ms = clock_ms();
    }
    in->secondary = click->secondary;
    switch (hit->kind) {
    case TARGET_LINK:
        in->action = hit->link.action;
        in->argument = hit->link.argument;
        break;
    case TARGET_KEY:
        in->key = hit->value;
        break;
    case TARGET_ITEM:
        in->kind = INPUT_ITEM;
        in->item = hit->value;
        break;
    case TARGET_BOARD:
        in->kind = INPUT_POINT;
        return !is_echo && layout_point(&l->tui.layout, click->x, click->y, &in->at);
    case TARGET_NONE:
        return false;
    }
    return true;
}

static bool takes_text(const tui *t)
{
    return t->top && t->top->ops->takes_text;
}

/* A cursor that is in sight follows the mouse, unless that would scroll the board from under it.
 * One that is hidden stays so, since the keys would change their meaning: a ghost stands in. */
static void follow_mouse(loop *l, const decoded *d)
{
    tui *t = &l->tui;
    const int size = game_board(play_game(t->app->top->play))->size;
    if (draw_target_at(d->x, d->y).kind != TARGET_BOARD ||
        !layout_point(&t->layout, d->x, d->y, &l->hover))
        l->hover = POINT_PASS;
    else if (takes_stone(t) && !point_is_pass(activity_cursor(t->app->top)) &&
             t->layout.columns == size && t->layout.rows == size)
        activity_show_cursor(t->app->top, l->hover);
}

/* xterm remembers only its last sixteen sixels, so a window that has been covered lacks the rest.
 */
static void follow_focus(loop *l, const decoded *d)
{
    if (d->key && l->has_lost_focus)
        pictures_doubt();
    l->has_lost_focus = !d->key;
}

static void dispatch(loop *l, const decoded *d)
{
    tui *t = &l->tui;
    input in = {.kind = INPUT_KEY, .key = d->key, .pasted = d->pasted};
    line_check_hear(&l->line, d->kind == DECODED_POSITION ? HEARD_POSITION : HEARD_INPUT);
    if (terminal_hear(d))
        return;
    if (d->kind == DECODED_HOVER || d->kind == DECODED_FOCUS) {
        (d->kind == DECODED_HOVER ? follow_mouse : follow_focus)(l, d);
        return;
    }
    l->hover = POINT_PASS;
    if (d->pasted && !takes_text(t)) {
        tui_say(t, LOOK_TEXT, _("Pasted text is ignored here."));
        return;
    }
    const target hit = draw_target_at(d->x, d->y);
    if (d->kind == DECODED_CLICK && !read_click(l, d, &hit, &in))
        return;
    if (d->kind == DECODED_WHEEL)
        in.kind = INPUT_WHEEL;

    if (d->kind == DECODED_KEY && !d->pasted) {
        t->app->done = d->key == CTRL_C || d->key == CTRL_BACKSLASH;
        if (d->key == CTRL_Z)
            suspend(t->app);
        if (t->app->done || d->key == CTRL_Z)
            return;
        in.action = app_action_of_key(t->app, d->key);
    }
    if (in.action < ACTION_UP || in.action > ACTION_RIGHT)
        tui_say(t, LOOK_TEXT, "");
    l->had_input = true;
    tui_send(t, &in);
    if (!d->pasted)
        app_update(t->app);
    drop_closed_views(t, false);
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
    paste_mark(&l->paste, burst, count, &t->app->keys, takes_text(t), now);
    for (int i = 0; i < count && !t->app->done; i++)
        dispatch(l, &burst[i]);
}

static void wait_and_act(loop *l)
{
    tui *t = &l->tui;
    struct pollfd fds[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                           {.fd = terminal_signal_fd(), .events = POLLIN}};
    const int64_t left = min_int64(decoder_deadline(&l->decoder), l->redraw_ms) - clock_ms();
    line_check_wait(&l->line, fds, COUNT_OF(fds), left > INT32_MAX ? -1 : left < 0 ? 0 : (int)left);

    const terminal_request request = terminal_take_signals();
    decoded escape;
    if (request == TERMINAL_LEAVE)
        hang_up(l);
    else if (request == TERMINAL_SUSPEND)
        suspend(t->app);
    else if (fds[0].revents)
        read_keys(l);
    else if (decoder_expire(&l->decoder, clock_ms(), &escape))
        dispatch(l, &escape);
}

static bool ask_position(UNUSED void *context)
{
    return terminal_ask_position();
}

bool tui_run(app *a)
{
    loop l = {.tui.app = a, .hover = POINT_PASS, .line = {.app = a, .ask = ask_position}};
    if (!terminal_open(!a->no_color, !a->ascii)) {
        fprintf(stderr, "%s\n", _("gomoku: cannot set up the terminal; try --plain"));
        return false;
    }
    memory_before_failing(terminal_close);
    app_attach(a, &l.tui);
    for (app_update(a); !a->done; app_update(a)) {
        drop_closed_views(&l.tui, false);
        draw_frame(&l);
        wait_and_act(&l);
    }
    app_attach(a, NULL);
    memory_before_failing(NULL);
    terminal_close();
    draw_finish();
    drop_closed_views(&l.tui, true);
    buffer_free(&l.tui.message);
    return true;
}
