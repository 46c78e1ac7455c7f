/* A list to pick from, with a line above it to type in. */
#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/board_paint.h"
#include "tui/dialog.h"
#include "tui/field.h"
#include "tui/stage.h"

enum { CHOOSER_WIDTH = 74, FEWEST_ROWS = 4, MOST_ROWS = 24, ERROR_ROWS = 3, TYPED_BYTES = 8192 };
enum {
    MENU_WIDTH = 46,
    NARROWEST_MENU = 27, /* which holds the two buttons */
    ROW_TRIMMINGS = 5,   /* the arrow before a label, and the key or star after it */
    NUMBER_WIDTH = 4,
    NOTE_ROWS = 4,
    PREVIEW_POINTS = 15,
    PREVIEW_WIDTH = 2 * PREVIEW_POINTS + 1
};

typedef struct {
    view view;
    listing list;
    field field;
    buffer error;
    int first, visible;
    int previewed; /* the row that `preview` is of, plus one */
    bool has_preview;
    scene preview;
} chooser;

/* The columns at the left for the groups' titles. */
static int gutter_of(const listing *l)
{
    int widest = 0;
    for (int i = 0; i < l->rows.count; i++)
        widest = max_int(widest, l->rows.items[i].group ? width_of(l->rows.items[i].group) : 0);
    return widest ? widest + 1 : 0;
}

static int count_gaps(const listing *l)
{
    int gaps = 0;
    for (int i = 1; i < l->rows.count; i++)
        gaps += l->rows.items[i].group != NULL;
    return gaps;
}

static void draw_row(const chooser *p, const tui *t, int index, rect line)
{
    const listing_row *row = &p->list.rows.items[index];
    const bool is_selected = index == p->list.selected && !p->field.text.length;
    const style ink = theme_look(is_selected ? LOOK_SELECTED : LOOK_TEXT);
    char number[16] = "", name[KEY_NAME_SIZE];
    if (p->list.is_numbered)
        snprintf(number, sizeof number, "%2d  ", index + 1);
    const char *key = p->list.is_menu && !*row->argument && row->action != ACTION_QUIT
                          ? key_format(app_key_of_action(t->app, row->action), name)
                          : "";
    const char *sign = row->is_done ? theme_glyph("★", "*") : key;
    const int sign_width = *sign ? width_of(sign) + 1 : 0;
    draw_fill(line, ink);
    draw_printf(line.x, line.y, line.width - sign_width, ink, "%c %s%s", is_selected ? '>' : ' ',
                number, row->label);
    draw_text(line.x + line.width - sign_width, line.y, sign_width,
              is_selected ? ink : theme_look(LOOK_ACCENT), sign);
    draw_target(line, (target){TARGET_ITEM, .value = index});
}

/* Blank lines part the groups, unless the list has to scroll. */
static void draw_rows(chooser *p, const tui *t, rect room)
{
    const int selected = p->list.selected, gutter = min_int(gutter_of(&p->list), room.width / 3);
    const bool has_gaps = room.height >= p->list.rows.count + count_gaps(&p->list);
    p->visible = max_int(room.height, 1);
    p->first = clamp_int(p->first, selected - p->visible + 1, selected);
    p->first = clamp_int(p->first, 0, max_int(p->list.rows.count - p->visible, 0));
    if (!p->list.rows.count && p->list.if_empty)
        draw_wrapped(room, theme_look(LOOK_DIM), p->list.if_empty, 0);

    for (int i = p->first; i < p->list.rows.count && room.height; i++) {
        const char *group = p->list.rows.items[i].group;
        rect_take_top(&room, has_gaps && group && i > 0);
        const rect line = rect_take_top(&room, 1);
        if (group && gutter)
            draw_clipped(line.x, line.y, gutter - 1, theme_look(LOOK_DIM), group);
        draw_row(p, t, i, (rect){line.x + gutter, line.y, line.width - gutter, 1});
    }
}

/* Takes columns from the right of `room`. */
static void draw_preview(chooser *p, rect *room)
{
    if (p->previewed != p->list.selected + 1) {

        const listing_row *row = &p->list.rows.items[p->list.selected];
        p->has_preview = p->list.preview(*row->note ? row->argument : "", &p->preview);
        p->previewed = p->list.selected + 1;
    }
    room->width -= PREVIEW_WIDTH + 1;
    if (p->has_preview)
        board_paint_small(&p->preview,
                          (rect){room->x + room->width + 1, room->y, PREVIEW_WIDTH, room->height});
}

static void draw_foot(const chooser *p, rect row)
{
    const control buttons[] = {
        {.label = p->list.is_menu ? _("Enter: pick") : _("Enter: open"), .key = UI_KEY_ENTER},
        {.label = _("Esc: cancel"), .key = UI_KEY_ESCAPE},
        {.label = _("Delete: delete"),
         .key = p->list.remove && p->list.rows.count ? UI_KEY_DELETE : 0},
        {0}};
    char place[32];
    const int width =
        snprintf(place, sizeof place, "%d/%d", p->list.selected + 1, p->list.rows.count);
    if (p->list.rows.count > p->visible &&
        row.width >= (p->list.remove ? CHOOSER_WIDTH - 8 : NARROWEST_MENU + 1 + width))
        draw_text(row.x + row.width - width, row.y, width, theme_look(LOOK_DIM), place);
    stage_draw_buttons(row, buttons);
}

/* A list that is only picked from needs no more than its labels. */
static int width_of_list(const listing *l, const tui *t)
{
    if (l->question || l->preview)
        return dialog_width(t, CHOOSER_WIDTH, CHOOSER_WIDTH);
    int widest = 0;
    for (int i = 0; i < l->rows.count; i++)
        widest = max_int(widest, width_of(l->rows.items[i].label));
    const int least =
        clamp_int(gutter_of(l) + (l->is_numbered ? NUMBER_WIDTH : 0) + widest + ROW_TRIMMINGS,
                  NARROWEST_MENU, CHOOSER_WIDTH);
    return dialog_width(t, least, max_int(least, MENU_WIDTH));
}

static void draw(view *self, tui *t)
{
    chooser *p = (chooser *)self;
    if (self->waits)
        return;
    int width = width_of_list(&p->list, t), note_rows = 0;
    for (int i = 0; i < p->list.rows.count && note_rows < NOTE_ROWS; i++)
        note_rows =
            clamp_int(width_count_lines(p->list.rows.items[i].note, width), note_rows, NOTE_ROWS);
    const char *error = buffer_text(&p->error);
    const int error_rows = min_int(width_count_lines(error, width), ERROR_ROWS);
    const bool previews =
        p->list.preview && p->list.rows.count && draw_screen().width >= CHOOSER_WIDTH + 4;
    const int rows = clamp_int(p->list.rows.count + count_gaps(&p->list),
                               previews          ? PREVIEW_POINTS
                               : p->list.is_menu ? 1
                                                 : FEWEST_ROWS,
                               MOST_ROWS);
    width += previews ? min_int(draw_screen().width - 4 - width, PREVIEW_WIDTH / 2) : 0;
    rect room = dialog_draw(
        t, width, rows + error_rows + note_rows + (note_rows > 0) + (p->list.question ? 4 : 2),
        p->list.title);
    rect foot = rect_take_bottom(&room, room.height > 5 ? 2 - previews : 0);
    if (note_rows && room.height > note_rows + FEWEST_ROWS - 2) {
        draw_wrapped(rect_take_bottom(&room, note_rows), theme_look(LOOK_DIM),
                     p->list.rows.items[p->list.selected].note, 0);
        draw_rule(room.x, rect_take_bottom(&room, 1).y, room.width, NULL);
    }
    if (p->list.question && room.height) {
        const rect line = rect_take_top(&room, 1);
        const int used = 1 + draw_clipped(line.x, line.y, line.width / 2, theme_look(LOOK_ACCENT),
                                          p->list.question);
        field_draw(&p->field, (rect){line.x + used, line.y, line.width - used, 1}, NULL);
    }
    draw_wrapped(rect_take_top(&room, error_rows), theme_look(LOOK_BAD), error, 0);
    if (p->list.question && room.height > 2)
        draw_rule(room.x, rect_take_top(&room, 1).y, room.width, NULL);
    if (previews)
        draw_preview(p, &room);
    draw_rows(p, t, room);
    if (foot.height)
        draw_foot(p, rect_take_bottom(&foot, 1));
}

static void pick(chooser *p, tui *t)
{
    const char *typed = field_trimmed(&p->field);
    if (!*typed && !p->list.rows.count)
        return;
    const listing_row *row = *typed ? NULL : &p->list.rows.items[p->list.selected];
    /* What the row opens is to find the view below on top. */
    p->view.closed = true;
    if (!(row ? app_run(t->app, row->action, row->argument)
              : app_run(t->app, p->list.typed, typed)))
        tui_reopen(t, &p->view, &p->error);
    p->view.waits = p->list.is_returned_to && p->view.closed && t->top != &p->view;
    p->view.closed &= !p->view.waits;
}

static int rows_to_move(const chooser *p, const input *in)
{
    switch (in->key) {
    case UI_KEY_UP:
        return -1;
    case UI_KEY_DOWN:
        return 1;
    case UI_KEY_PAGE_UP:
        return -p->visible;
    case UI_KEY_PAGE_DOWN:
        return p->visible;
    case UI_KEY_HOME:
    case UI_KEY_END:
        return p->field.text.length     ? 0
               : in->key == UI_KEY_HOME ? -p->list.rows.count
                                        : p->list.rows.count;
    default:
        return p->list.question ? 0 : (in->action == ACTION_DOWN) - (in->action == ACTION_UP);
    }
}

/* A key that a menu names picks its row. */
static int row_of(const chooser *p, action_id id)
{
    for (int i = 0; p->list.is_menu && i < p->list.rows.count; i++) {
        const listing_row *row = &p->list.rows.items[i];
        if (row->action == id && !*row->argument)
            return i;
    }
    return -1;
}

/* The key that goes back does so here too, until something has been typed. */
static bool is_for_field(const chooser *p, const input *in)
{
    return p->list.question && (in->pasted || p->field.text.length || !input_goes_back(in));
}

static bool handle(view *self, tui *t, const input *in)
{
    chooser *p = (chooser *)self;
    const int rows = rows_to_move(p, in);
    buffer_clear(&p->error);
    if (rows || in->kind == INPUT_ITEM) {
        field_set(&p->field, "");
        p->list.selected =
            clamp_int(rows ? p->list.selected + rows : in->item, 0, p->list.rows.count - 1);
        if (!rows)
            pick(p, t);
    } else if (in->key == UI_KEY_DELETE && p->list.remove && p->list.rows.count &&
               !p->field.text.length) {
        self->closed = true;
        app_run(t->app, p->list.remove, p->list.rows.items[p->list.selected].argument);
    } else if (is_for_field(p, in) ? field_handle(&p->field, in) : in->pasted) {
        return true;
    } else if (in->key == UI_KEY_ENTER) {
        pick(p, t);
    } else if (input_goes_back(in) || in->action == ACTION_MENU) {
        self->closed = true;
    } else if (row_of(p, in->action) >= 0) {
        p->list.selected = row_of(p, in->action);
        pick(p, t);
    } else {
        return false;
    }
    return true;
}

static void destroy(view *self)
{
    chooser *p = (chooser *)self;
    listing_free(&p->list);

    field_free(&p->field);
    buffer_free(&p->error);
    free(p);
}

void tui_open_list(app *a, listing *l)
{
    static const view_ops ops = {
        .takes_text = true, .draw = draw, .handle = handle, .destroy = destroy};
    chooser *p = tui_push(tui_of(a), &ops, sizeof *p);
    p->list = *l;
    p->list.selected = clamp_int(l->selected, 0, l->rows.count - 1);
    p->field = (field){.limit = TYPED_BYTES, .is_file_name = l->takes_file_name};
}
