#include "tui/stage.h"

#include <string.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/terminal.h"

enum { KEY_GAP = 2, MOST_MESSAGE_ROWS = 8, POINT_BYTES = 16 };

static const control always[] = {
    {.action = ACTION_MENU}, {.action = ACTION_HELP}, {.action = ACTION_QUIT}, {0}};

static bool is_control(const control *c)
{
    return c && (c->action || c->key);
}

static const char *label_of(const control *c)
{
    return c->label ? c->label : _(action_get(c->action)->label);
}

static target meaning_of(const control *c)
{
    return c->action ? (target){TARGET_ACTION, c->action} : (target){TARGET_KEY, c->key};
}

/* Draws "u Undo" if `room` holds it, and returns its width either way. */
static int draw_key(const tui *t, rect room, const control *c)
{
    char text[KEY_NAME_SIZE];
    const char *name = c->action ? app_key_name(t->app, c->action, text) : key_format(c->key, text);
    const int name_width = width_of(name), width = name_width + 1 + width_of(label_of(c));
    if (name_width > 0 && width <= room.width) {
        draw_text(room.x, room.y, width, theme_look(LOOK_ACCENT), name);
        draw_text(room.x + name_width + 1, room.y, width, theme_look(LOOK_DIM), label_of(c));
        draw_target((rect){room.x, room.y, width, 1}, meaning_of(c));
    }
    return name_width ? width + KEY_GAP : 0;
}

/* Returns the columns used. */
static int draw_keys(const tui *t, rect row, const control *keys)
{
    int used = 0;
    for (const control *c = keys; is_control(c); c++) {
        const int width = draw_key(t, (rect){row.x + used, row.y, row.width - used, 1}, c);
        if (used + width - KEY_GAP > row.width)
            break;
        used += width;
    }
    return used;
}

/* The menu belongs to the game's own view. */
static const control *always_of(const tui *t)
{
    return always + (t->top->below != NULL);
}

static int always_width(const tui *t)
{
    int width = 0;
    for (const control *c = always_of(t); is_control(c); c++)
        width += draw_key(t, (rect){0}, c);
    return width;
}

static void draw_key_row(tui *t, const control *keys)
{
    rect row = t->layout.keys;
    if (!row.height || t->top->ops->is_dialog)
        return;
    row.width -= always_width(t);
    const int used = draw_keys(t, row, keys);
    draw_keys(t, (rect){row.x + used, row.y, t->layout.keys.width - used, 1}, always_of(t));
}

void stage_draw_keys(tui *t, const control *keys)
{
    const rect row = t->layout.keys;

    if (row.height)
        draw_keys(t, row, keys);
}

/* With no height in `room`, only counts the rows. */
static int flow_buttons(rect room, const control *buttons)
{
    int x = 0, rows = is_control(buttons);
    for (const control *c = buttons; is_control(c); c++) {
        const int width = width_of(label_of(c)) + 2;
        if (x > 0 && x + width > room.width) {
            x = 0;
            rows++;
        }
        if (rows <= room.height)
            draw_button(room.x + x, room.y + rows - 1, label_of(c), false, meaning_of(c));
        x += width + 1;
    }
    return rows;
}

int stage_draw_buttons(rect room, const control *buttons)
{
    return min_int(flow_buttons(room, buttons), room.height);
}

static void draw_panel_buttons(rect *panel, const control *buttons)
{
    const int rows = flow_buttons((rect){.width = panel->width}, buttons);
    if (rows == 0 || panel->height < 2 * rows + 4)
        return;
    flow_buttons(rect_take_bottom(panel, rows), buttons);
    rect_take_bottom(panel, 1);
}

rect stage_take_status(tui *t, int rows)
{
    rect area = t->layout.status;
    const int bottom = area.y + area.height;
    area.height = min_int(max_int(rows, area.height), bottom);
    area.y = bottom - area.height;
    const rect whole = {0, area.y, draw_screen().width, area.height};
    draw_fill(whole, theme_look(LOOK_TEXT));
    draw_target(whole, (target){TARGET_NONE, 0});
    return area;
}

typedef struct {
    int width, status_rows, message_rows;
    int aside; /* its columns */
    int room;  /* the rows that can be had without covering a point or the panel */
} status_plan;

/* Rather than crowd the board, a short status gives way to the message, which soon goes.
 * So does one that the message repeats. */
static status_plan plan_status(const tui *t, const stage *s)
{
    const layout *l = &t->layout;
    status_plan p = {.aside = l->panel.height || !s->aside ? 0 : width_of(s->aside) + KEY_GAP};
    if (p.aside > l->status.width / 2)
        p.aside = 0;
    p.width = l->status.width - (l->title.height ? 0 : p.aside);
    p.room = l->status.y + l->status.height -
             max_int(l->cells.y + l->cells.height, l->panel.y + l->panel.height);
    p.status_rows = width_count_lines(s->status ? s->status : "", p.width);
    p.message_rows =
        min_int(width_count_lines(buffer_text(&t->message), p.width), MOST_MESSAGE_ROWS);
    const bool is_crowded = p.status_rows + p.message_rows > p.room && p.status_rows < 3;
    const bool is_repeated = s->status && strstr(buffer_text(&t->message), s->status);
    if (p.message_rows && (is_crowded || is_repeated))
        p.status_rows = 0;
    return p;
}

static void draw_status(tui *t, const stage *s)
{
    const layout *l = &t->layout;
    const status_plan p = plan_status(t, s);
    if (!l->status.height)
        return;
    rect area = stage_take_status(t, min_int(p.status_rows + p.message_rows, p.room));
    area.width = p.width;
    if (p.aside)
        draw_text(area.x + l->status.width - p.aside + KEY_GAP,
                  l->title.height ? l->title.y : area.y, p.aside, theme_look(LOOK_TEXT), s->aside);
    const int used = s->status ? width_of_span(s->status, strcspn(s->status, "\n")) + KEY_GAP : 0;
    const int cursor_width = width_of(_("Cursor")) + GMK_POINT_TEXT;
    const int cursor_x =
        l->keys.height
            ? max_int(used, min_int(l->board.x + l->board.width - area.x, p.width) - cursor_width)
            : used;
    if (s->names_cursor && !t->top->ops->is_dialog && p.status_rows &&
        cursor_x + cursor_width <= p.width)
        draw_printf(area.x + cursor_x, area.y, cursor_width, theme_look(LOOK_TEXT), "%s %s",
                    _("Cursor"), POINT_NAME(t->cursor));
    draw_wrapped(rect_take_top(&area, p.status_rows), theme_look(s->status_look),
                 s->status ? s->status : "", 0);
    draw_wrapped(area, theme_look(t->message_look), buffer_text(&t->message), 0);

    /* With no row for keys, the two that lead everywhere else share the status's. */
    const int keys_width = always_width(t) - KEY_GAP, keys_x = p.width - keys_width;
    if (!l->keys.height && !p.message_rows && !t->top->ops->is_dialog &&
        keys_x >= used + cursor_width + 1)
        draw_keys(t, (rect){area.x + keys_x, l->status.y, keys_width, 1}, always_of(t));
}

/* A long status first spreads into the gap above it, so that the board seldom has to move. */
static void lay_out(tui *t, const stage *s)
{
    const scene *shown = s->scene;
    const layout before = t->layout;
    /* While a record is looked through, the board keeps the width that any of its labels needed. */
    const bool keeps_width =
        play_get_mode(t->app->play) == PLAY_VIEWING && !t->top->below && !shown->numbered;
    t->label_width =
        max_int(scene_label_width(shown), keeps_width ? min_int(t->label_width, 2) : 0);
    layout_request request = {.width = draw_screen().width,
                              .height = draw_screen().height,
                              .size = shown->board.size,
                              .label_width = t->label_width,
                              .large_stones =
                                  terminal_get_powers().blocks && terminal_get_powers().colors,
                              .focus = point_is_pass(shown->cursor) ? shown->last : shown->cursor};
    layout_update(&t->layout, request);
    const status_plan p = plan_status(t, s);
    request.status_rows = p.status_rows + p.message_rows;
    if (request.status_rows > p.room) {
        t->layout = before;
        layout_update(&t->layout, request);
    }
}

rect stage_draw(tui *t, const stage *s)
{
    const layout *l = &t->layout;
    lay_out(t, s);
    if (l->title.height) {
        const int used = draw_text(l->title.x, l->title.y, l->title.width, theme_look(LOOK_ACCENT),
                                   _("Gomoku")) +
                         KEY_GAP;
        draw_clipped(l->title.x + used, l->title.y, l->title.width - used, theme_look(LOOK_DIM),
                     s->title ? s->title : "");
    }
    scene_paint(s->scene, l);
    rect panel = l->panel;
    draw_panel_buttons(&panel, s->buttons);
    draw_status(t, s);
    draw_key_row(t, s->keys);
    return panel;
}

static void move_cursor(tui *t, action_id id, int size)
{
    gmk_point *cursor = &t->cursor;
    cursor->x = clamp_int(cursor->x + (id == ACTION_RIGHT) - (id == ACTION_LEFT), 0, size - 1);
    cursor->y = clamp_int(cursor->y + (id == ACTION_UP) - (id == ACTION_DOWN), 0, size - 1);
}

/* The view that was on top gets the point as if it had been clicked. */
static bool send_point(const action_call *call)
{
    input in = {.kind = INPUT_POINT};
    if (!app_read_point(call->app, call->argument, gmk_game_size(play_game(call->app->play)),
                        &in.at))
        return false;
    tui_send(tui_of(call), point_is_pass(in.at) ? &(input){.action = ACTION_PASS} : &in);
    return true;
}

bool screen_steer(const action_call *call)
{
    move_cursor(tui_of(call), call->id, gmk_game_size(play_game(call->app->play)));
    return call->id != ACTION_TYPE ||
           app_ask(call->app,
                   (question){ASK_LINE, _("Point:"), .limit = POINT_BYTES, .then = send_point});
}

steer stage_steer(tui *t, const input *in, int size)
{
    if (in->kind == INPUT_POINT)
        t->cursor = in->at;
    move_cursor(t, ACTION_NONE, size);
    if (in->kind == INPUT_POINT || in->action == ACTION_PLACE)
        return STEER_CHOSEN;
    if (t->front.handlers[in->action] != screen_steer)
        return STEER_NONE;
    app_run(t->app, in->action, "");
    return STEER_MOVED;
}
