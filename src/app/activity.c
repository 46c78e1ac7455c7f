#include "app/activity.h"

#include "app/app.h"
#include "app/work.h"
#include "play/browse.h"

static aid **aids_of(app *a, activity *holder)
{
    return holder ? &holder->aids : &a->aids;
}

void *aid_find(const app *a, const activity *holder, const aid_type *type)
{
    aid *each = holder ? holder->aids : a->aids;
    while (each && each->type != type)
        each = each->next;
    return each;
}

void *aid_get(app *a, activity *holder, const aid_type *type)
{
    aid **link = aids_of(a, holder);
    while (*link && (*link)->type != type)
        link = &(*link)->next;
    if (!*link) {
        *link = memory_zeroed(type->size);
        **link = (aid){type, a, holder, ++a->serials, NULL};
    }
    return *link;
}

void aid_drop(aid *self)
{
    aid **link = aids_of(self->app, self->holder);
    while (*link != self)
        link = &(*link)->next;
    *link = self->next;
    if (self->type->release)
        self->type->release(self);
    free(self);
}

bool aid_toggle(app *a, const aid_type *type)
{
    aid *old = aid_find(a, a->top, type);
    if (old)
        aid_drop(old);
    else
        aid_get(a, a->top, type);
    return !old;
}

/* A board that could not be saved outlives its activity, to be tried again or rescued. */
static void let_go_of_board(activity *self)
{
    if (self->type->is_saved && !play_save_again(self->play))
        MEMORY_ADD(&self->app->unsaved, self->play);
    else
        play_free(self->play);
}

void activity_make_way(app *a)
{
    activity *self = a->top;
    for (play_event event; a->view && play_next_event(self->play, &event);) {
        if (event.kind == EVENT_WARNING)
            app_say(a, SAY_WARNING, "%s", event.text);
    }
    work_cancel_all(self);
    while (self->aids)
        aid_drop(self->aids);
    if (self->type->release)
        self->type->release(self);
    a->top = self->below;
    if (!a->top)
        a->game = NULL;
    let_go_of_board(self);

    free(self);
}

void activity_close(activity *self)
{
    app *a = self->app;
    activity *below = self->below;
    const bool gave_way = self->type->gives_way;
    while (a->top != below)
        activity_make_way(a);
    if (!below)
        return;
    if (below->was_paused)
        play_pause(below->play, false);
    below->was_paused = false;
    if (below->type->resume && !gave_way)
        below->type->resume(below);
}

void *activity_open(app *a, const activity_type *type, size_t size)
{
    if (activity_on_top(a, type))
        activity_make_way(a);
    activity *below = a->top, *self = memory_zeroed(size);
    app_catch_up(a);
    for (aid *each = below ? below->aids : NULL; each; each = each->next) {
        if (each->type->cover)
            each->type->cover(each);
    }
    if (below && play_get_mode(below->play) == PLAY_LIVE && !play_is_paused(below->play))
        below->was_paused = play_pause(below->play, true) == PLAY_DONE;
    *self = (activity){.type = type,
                       .app = a,
                       .below = below,
                       .serial = ++a->serials,
                       .play = memory_need(play_new(type->is_saved ? a->folder : NULL)),
                       .cursor = below ? below->cursor : (gmk_point){0, 0}};
    a->top = self;
    if (!below)
        a->game = self;
    return self;
}

static void keep(UNUSED player *self)
{
}

player *activity_stand_in(const seat_state *who)
{
    static const player_ops idle = {.destroy = keep};
    static player computer = {&idle, PLAYER_COMPUTER}, engine = {&idle, PLAYER_ENGINE};
    return who->kind == PLAYER_COMPUTER ? &computer
           : who->kind == PLAYER_ENGINE ? &engine
                                        : player_keyboard();
}

void activity_show_game(activity *self, gmk_game *game)
{
    const node *shown = game_current(memory_need(game));
    play_state state;
    state_load(&state, game);
    play_start(self->play, game, &state, activity_stand_in(&state.seats[SEAT_A]),
               activity_stand_in(&state.seats[SEAT_B]), NULL);
    play_browse(self->play);
    play_go_to_node(self->play, shown);
}

activity *activity_source(activity *self)
{
    while (self->is_copy)
        self = self->below;
    return self;
}

void *activity_on_top(const app *a, const activity_type *type)
{
    return a->top && a->top->type == type ? a->top : NULL;
}

void activity_swap_boards(activity *one, activity *other)
{
    const activity before = *one;

    one->play = other->play;
    one->origin = other->origin;
    other->play = before.play;
    other->origin = before.origin;
    one->was_paused = other->was_paused = false;
}

const binding *activity_binding(const activity *self, action_id id)
{
    for (const binding *each = self->type->bindings; each->id; each++) {
        if (each->id == id)
            return each;
    }
    return NULL;
}

void activity_add_moves(buffer *out, const activity *self)
{
    ARRAY(gmk_point) moves = {0};
    for (const node *n = game_current(play_game(self->play)); n; n = n->parent) {
        if (node_has_move(n))
            MEMORY_ADD(&moves, node_point(n));
    }
    for (int i = moves.count; i-- > 0;)
        buffer_printf(out, i ? "%s " : "%s", POINT_NAME(moves.items[i]));
    ARRAY_FREE(&moves);
}

/* Another board may be smaller than the one that the cursor was moved on. */
static gmk_point within_board(const activity *self, gmk_point at)
{
    const int last = gmk_game_size(play_game(self->play)) - 1;
    return (gmk_point){clamp_int(at.x, 0, last), clamp_int(at.y, 0, last)};
}

gmk_point activity_cursor(const activity *self)
{
    const bool is_shown = self->app->front->has_cursor && !self->cursor_hidden;
    return is_shown ? within_board(self, self->cursor) : POINT_PASS;
}

void activity_show_cursor(activity *self, gmk_point at)
{
    if (!point_is_pass(at))
        self->cursor = at;
    self->cursor_hidden = false;
}

bool do_steer(const action_call *call)
{
    activity *top = call->app->top;
    gmk_point at = within_board(top, top->cursor);
    at.x += (call->id == ACTION_RIGHT) - (call->id == ACTION_LEFT);
    at.y += (call->id == ACTION_UP) - (call->id == ACTION_DOWN);
    activity_show_cursor(top, within_board(top, at));
    return true;
}
