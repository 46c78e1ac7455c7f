#include "tui/stage.h"

#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/wording.h"
#include "tui/board_paint.h"
#include "tui/graph.h"
#include "tui/panel.h"

enum { KEY_GAP = 2, MOST_MESSAGE_ROWS = 8, BAR_WIDTH = 20, PERCENT = 100 };

static bool is_control(const control *c)
{
    return c && (c->action || c->key);
}

static const char *label_of(const tui *t, const control *c)
{
    return c->label ? c->label : app_label(t->app, c->action);
}

static target meaning_of(const control *c)
{
    return c->action ? (target){TARGET_LINK, .link.action = c->action}
                     : (target){TARGET_KEY, .value = c->key};
}

/* Draws "u Undo" if `room` holds it, and returns its width either way. A control without a key is
 * a button. */
static int draw_key(const tui *t, rect room, const control *c)
{
    char name[KEY_NAME_SIZE];
    key_format(c->action ? app_key_of_action(t->app, c->action) : c->key, name);
    const int indent = *name ? width_of(name) + 1 : 2, width = indent + width_of(label_of(t, c));
    if (width <= room.width && !*name) {
        draw_button(room.x, room.y, label_of(t, c), false, meaning_of(c));
    } else if (width <= room.width) {
        draw_text(room.x, room.y, width, theme_look(LOOK_ACCENT), name);
        draw_text(room.x + indent, room.y, width, theme_look(LOOK_DIM), label_of(t, c));
        draw_target((rect){room.x, room.y, width, 1}, meaning_of(c));
    }
    return width + KEY_GAP;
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

void stage_draw_keys(tui *t, const control *keys)
{
    const rect row = t->layout.keys;

    if (row.height)
        draw_keys(t, row, keys);
}

rect stage_take_status(tui *t, int rows)
{
    rect area = t->layout.status;
    const int bottom = area.y + area.height;
    area.height = min_int(max_int(rows, area.height), bottom);
    area.y = bottom - area.height;
    const rect whole = {0, area.y, draw_screen().width, area.height};
    draw_fill(whole, theme_look(LOOK_TEXT));
    draw_target(whole, (target){.kind = TARGET_NONE});
    return area;
}

void stage_draw_buttons(rect room, const control *buttons)
{
    for (const control *c = buttons; is_control(c) && room.height; c++) {
        const int width = width_of(c->label) + 2;
        if (c > buttons && width > room.width)
            return;
        draw_button(room.x, room.y, c->label, false, meaning_of(c));
        room.x += width + 1;
        room.width -= width + 1;
    }
}

/* ---- The row of controls. ---- */

/* The three that are on every page. */
typedef struct {
    control items[4];
} common_controls;

static common_controls common_of(const tui *t, const page *p)
{
    const action_id way_out = app_can(t->app, ACTION_RETURN) ? ACTION_RETURN : ACTION_QUIT;
    return (common_controls){{{.action = ACTION_MENU},
                              {.action = ACTION_HELP},
                              {.action = way_out, .label = p->working ? _("Stop") : NULL}}};
}

static int width_of_keys(const tui *t, const control *keys)
{
    int width = 0;
    for (const control *c = keys; is_control(c); c++)
        width += draw_key(t, (rect){0}, c);
    return width;
}

static void draw_controls(tui *t, const page *p)
{
    const common_controls common = common_of(t, p);
    rect row = t->layout.keys;
    if (!row.height || t->top)
        return;
    row.width -= width_of_keys(t, common.items);
    const int used = draw_keys(t, row, p->controls);
    draw_keys(t, (rect){row.x + used, row.y, t->layout.keys.width - used, 1}, common.items);
}

/* ---- The status. ---- */

/* What stands under the board. */
typedef struct {
    buffer status, aside;
    const char *message;
    int width, status_rows, message_rows;
    int aside_width;
    int room; /* the rows that can be had without covering a point or the panel */
} status_plan;

static const page_section *verdict_of(const page *p)
{
    return p->sections.count && p->sections.items[0]->is_verdict ? p->sections.items[0] : NULL;
}

static void add_status(const tui *t, const page *p, buffer *out)
{
    const layout *l = &t->layout;
    if (!l->panel.height) {
        if (verdict_of(p))
            buffer_add_text(out, buffer_text(&verdict_of(p)->text));
        wording_add(out, "%s", buffer_text(&p->brief));
        buffer_add_text(out, p->brief.length ? "\n" : "");
    }
    if (p->working) {
        wording_add(out, "%s ", p->working);
        if (p->percent >= 0)
            graph_add_bar(out, BAR_WIDTH, (double)p->percent / PERCENT);
        return;
    }
    wording_add(out, "%s", buffer_text(&p->status));
    const char *label =
        point_is_pass(p->cursor) ? "" : p->scene.marks[p->cursor.y][p->cursor.x].label;
    if (!p->scene.numbered && width_of(label) >= l->cell_width && label[width_glyph(label).bytes])
        wording_add(out, _("The label on %s is \"%s\"."), POINT_NAME(p->cursor), label);
}

static void measure(const layout *l, status_plan *plan)
{
    plan->aside_width =
        l->panel.height || !plan->aside.length ? 0 : width_of(plan->aside.data) + KEY_GAP;
    if (plan->aside_width > l->status.width / 2)
        plan->aside_width = 0;
    plan->width = l->status.width - (l->title.height ? 0 : plan->aside_width);
    plan->room = l->status.y + l->status.height -
                 max_int(l->cells.y + l->cells.height, l->panel.y + l->panel.height);
    plan->status_rows = width_count_lines(buffer_text(&plan->status), plan->width);
    plan->message_rows = min_int(width_count_lines(plan->message, plan->width), MOST_MESSAGE_ROWS);
}

/* The board is not to move for the sake of text, so what does not fit under it goes to the panel.
 * A status of several lines holds a line to be copied, which needs the whole width. Without a
 * panel, a short status gives way to the message, which soon goes. */
static void make_room(const tui *t, page *p, status_plan *plan)
{
    const layout *l = &t->layout;
    if (plan->status.length && strstr(plan->message, plan->status.data))
        buffer_clear(&plan->status);
    measure(l, plan);
    if (plan->status_rows + plan->message_rows <= plan->room)
        return;
    if (!l->panel.height && plan->message_rows && plan->status_rows < 3)
        buffer_clear(&plan->status);
    if (l->panel.height && plan->status_rows > plan->room && !strchr(plan->status.data, '\n')) {
        buffer_add_text(&page_add_first(p, NULL, FOR_THE_EYE)->text, plan->status.data);
        buffer_clear(&plan->status);
        measure(l, plan);
    }
    if (l->panel.height && plan->message_rows &&
        plan->status_rows + plan->message_rows > plan->room) {
        page_section *moved = page_add_first(p, NULL, FOR_THE_EYE);
        buffer_add_text(&moved->text, plan->message);
        moved->look = t->message_look;
        plan->message = "";
    }
    measure(l, plan);
}

static void draw_status(tui *t, const page *p, const status_plan *plan)
{
    const layout *l = &t->layout;
    const char *status = buffer_text(&plan->status);
    if (!l->status.height)
        return;
    rect area = stage_take_status(t, min_int(plan->status_rows + plan->message_rows, plan->room));
    area.width = plan->width;
    if (plan->aside_width)
        draw_text(area.x + l->status.width - plan->aside_width + KEY_GAP,
                  l->title.height ? l->title.y : area.y, plan->aside_width, theme_look(LOOK_TEXT),
                  plan->aside.data);
    const int used = width_of_span(status, strcspn(status, "\n")) + KEY_GAP;
    const int cursor_width = width_of(_("Cursor")) + GMK_POINT_TEXT;
    const int board_end = min_int(l->board.x + l->board.width - area.x, plan->width);
    const int cursor_x = l->keys.height ? max_int(used, board_end - cursor_width) : used;
    if (p->names_cursor && !point_is_pass(p->cursor) && !t->top && plan->status_rows &&
        cursor_x + cursor_width <= plan->width)
        draw_printf(area.x + cursor_x, area.y, cursor_width, theme_look(LOOK_TEXT), "%s %s",
                    _("Cursor"), POINT_NAME(p->cursor));
    const rect status_rows = rect_take_top(&area, plan->status_rows);
    draw_wrapped(status_rows, theme_look(p->status_look), status, 0);
    const page_section *verdict = l->panel.height ? NULL : verdict_of(p);
    if (verdict && status_rows.height && strstr(status, buffer_text(&verdict->text)) == status)
        draw_wrapped(status_rows, theme_banner(verdict->look), buffer_text(&verdict->text), 0);
    draw_wrapped(area, theme_look(t->message_look), plan->message, 0);

    /* With no row of their own, the controls that lead everywhere else share the status's. */
    const common_controls common = common_of(t, p);
    const int keys_width = width_of_keys(t, common.items) - KEY_GAP,
              keys_x = plan->width - keys_width;
    if (!l->keys.height && !plan->message_rows && !t->top && keys_x >= used + cursor_width + 1)
        draw_keys(t, (rect){area.x + keys_x, l->status.y, keys_width, 1}, common.items);
}

/* ---- The whole. ---- */

static void draw_title(const layout *l, const page *p)
{
    const rect row = l->title;
    if (!row.height)
        return;
    const int used =
        draw_text(row.x, row.y, row.width, theme_look(LOOK_ACCENT), _("Gomoku")) + KEY_GAP;
    draw_clipped(row.x + used, row.y, row.width - used, theme_look(LOOK_DIM),
                 buffer_text(&p->title));
    const int width = width_of(_("Not saved.")) + KEY_GAP;
    if (p->is_unsaved && l->panel.height)
        draw_printf(row.x + row.width - width, row.y, width, theme_look(LOOK_BAD), "  %s",
                    _("Not saved."));
}

void stage_draw(tui *t, page *p, gmk_point hover)
{
    const layout before = t->layout;
    const scene *shown = &p->scene;
    /* While a record is looked through, the board keeps the width that any of its labels needed. */
    const bool keeps_width = p->is_looked_through && !shown->numbered;
    t->label_width =
        max_int(board_label_width(shown), keeps_width ? min_int(t->label_width, 2) : 0);
    layout_request request = {.width = draw_screen().width,
                              .height = draw_screen().height,
                              .size = shown->board.size,
                              .label_width = t->label_width,
                              .large_stones = board_can_grow(),
                              .is_picture = theme_pictures() != PICTURES_NONE,
                              .focus = point_is_pass(p->cursor) ? shown->last : p->cursor};
    layout_update(&t->layout, request);

    status_plan plan = {.message = buffer_text(&t->message)};
    add_status(t, p, &plan.status);
    panel_add_summary(&plan.aside, p);
    make_room(t, p, &plan);
    request.status_rows = plan.status_rows + plan.message_rows;
    if (request.status_rows > plan.room) {
        t->layout = before;
        layout_update(&t->layout, request);
        measure(&t->layout, &plan);
    }

    const int lit =
        t->won_ms ? (int)((clock_ms() - t->won_ms) / STAGE_LIGHT_MS) + 1 : shown->line.length;
    draw_title(&t->layout, p);
    const gmk_point cursor = point_is_pass(p->cursor) ? hover : p->cursor;
    board_paint((board_view){shown, cursor, max_int(shown->line.length - lit, 0)}, &t->layout);
    if (t->layout.panel.height)
        panel_draw(p, t->layout.panel);
    draw_status(t, p, &plan);
    draw_controls(t, p);
    buffer_free(&plan.status);
    buffer_free(&plan.aside);
}
