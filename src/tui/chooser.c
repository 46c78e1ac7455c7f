/* A list to pick from, with a line above it to type in. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/field.h"
#include "tui/stage.h"

enum { CHOOSER_WIDTH = 74, FEWEST_ROWS = 4, MOST_ROWS = 24, ERROR_ROWS = 3, TYPED_BYTES = 8192 };
enum {
    MENU_WIDTH = 46,
    NOTE_ROWS = 3,
    PREVIEW_POINTS = 15,
    PREVIEW_WIDTH = 2 * PREVIEW_POINTS + 1
};

typedef struct {
    view view;
    listing list;
    field field;
    buffer error;
    int first, visible;
    int previewed; /* the row that `game` is of, plus one */
    gmk_game *game;
} chooser;

static void draw_rows(chooser *p, const tui *t, rect room)
{
    const int selected = p->list.selected;
    p->visible = max_int(room.height, 1);
    p->first = clamp_int(p->first, selected - p->visible + 1, selected);
    p->first = clamp_int(p->first, 0, max_int(p->list.count - p->visible, 0));
    if (!p->list.count && p->list.if_empty)
        draw_wrapped(room, theme_look(LOOK_DIM), p->list.if_empty, 0);

    for (int i = p->first; i < p->list.count && room.height; i++) {
        const rect line = rect_take_top(&room, 1);
        const bool is_selected = i == selected && !p->field.text.length;
        const style ink = theme_look(is_selected ? LOOK_SELECTED : LOOK_TEXT);
        draw_fill(line, ink);
        draw_printf(line.x, line.y, line.width, ink, "%c %s", is_selected ? '>' : ' ',
                    listing_get(&p->list, i)->label);
        const listing_row *row = listing_get(&p->list, i);
        char name[KEY_NAME_SIZE];
        const char *key =
            p->list.is_menu && !*row->argument ? app_key_name(t->app, row->action, name) : "";
        draw_text(line.x + line.width - width_of(key) - 1, line.y, width_of(key),
                  is_selected ? ink : theme_look(LOOK_DIM), key);
        draw_target(line, (target){TARGET_ITEM, i});
    }
}

/* Takes columns from the right of `room`. */
static void draw_preview(chooser *p, rect *room)
{
    if (p->previewed != p->list.selected + 1) {
        gmk_game_free(p->game);
        const listing_row *row = listing_get(&p->list, p->list.selected);
        p->list.preview(*row->note ? row->argument : "", &p->game);
        p->previewed = p->list.selected + 1;
    }
    room->width -= PREVIEW_WIDTH + 1;
    scene s;
    if (p->game) {
        scene_from_game(&s, p->game);
        scene_paint_small(&s,
                          (rect){room->x + room->width + 1, room->y, PREVIEW_WIDTH, room->height});
    }
}

static void draw_foot(const chooser *p, rect row)
{
    const control buttons[] = {
        {.label = _("Enter: open"), .key = UI_KEY_ENTER},
        {.label = _("Esc: cancel"), .key = UI_KEY_ESCAPE},
        {.label = _("Delete: delete"), .key = p->list.remove && p->list.count ? UI_KEY_DELETE : 0},
        {0}};
    if (p->list.count > p->visible &&
        row.width >= (p->list.remove ? CHOOSER_WIDTH - 8 : MENU_WIDTH))
        draw_printf(row.x + row.width - 16, row.y, 16, theme_look(LOOK_DIM), "%7d / %d",
                    p->list.selected + 1, p->list.count);
    stage_draw_buttons(row, buttons);
}

static void draw(view *self, tui *t)
{
    chooser *p = (chooser *)self;
    int width = p->list.question || p->list.preview ? CHOOSER_WIDTH : MENU_WIDTH, note_rows = 0;
    for (int i = 0; width < CHOOSER_WIDTH && i < p->list.count; i++)
        width = clamp_int(width_of(listing_get(&p->list, i)->label) + 6, width, CHOOSER_WIDTH);
    for (int i = 0; i < p->list.count && note_rows < NOTE_ROWS; i++)
        note_rows = clamp_int(width_count_lines(listing_get(&p->list, i)->note, width), note_rows,
                              NOTE_ROWS);
    const char *error = buffer_text(&p->error);
    const int error_rows = min_int(width_count_lines(error, width), ERROR_ROWS);
    const bool previews =
        p->list.preview && p->list.count && draw_screen().width >= CHOOSER_WIDTH + 4;
    const int rows = clamp_int(p->list.count,
                               previews          ? PREVIEW_POINTS
                               : p->list.is_menu ? 1
                                                 : FEWEST_ROWS,
                               MOST_ROWS);
    width += previews ? min_int(draw_screen().width - 4 - width, PREVIEW_WIDTH / 2) : 0;
    rect room = draw_dialog(
        width, rows + error_rows + note_rows + (note_rows > 0) + (p->list.question ? 4 : 2),
        p->list.title);
    rect foot = rect_take_bottom(&room, room.height > 5 ? 2 - previews : 0);
    if (note_rows && room.height > note_rows + FEWEST_ROWS - 2) {
        draw_wrapped(rect_take_bottom(&room, note_rows), theme_look(LOOK_DIM),
                     listing_get(&p->list, p->list.selected)->note, 0);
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
    if (!*typed && !p->list.count)
        return;
    const listing_row *row = *typed ? NULL : listing_get(&p->list, p->list.selected);
    /* What the row opens is to find the view below on top. */
    tui_close(t, &p->view);
    if (!(row ? app_run(t->app, row->action, row->argument)
              : app_run(t->app, p->list.typed, typed))) {
        p->view.closed = false;
        buffer_add_text(&p->error, buffer_text(&t->message));
        buffer_clear(&t->message);
    }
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
        return p->field.text.length ? 0 : in->key == UI_KEY_HOME ? -p->list.count : p->list.count;
    default:
        return p->list.question ? 0 : (in->action == ACTION_DOWN) - (in->action == ACTION_UP);
    }
}

/* A key that a menu names picks its row. */
static int row_of(const chooser *p, action_id id)
{
    for (int i = 0; p->list.is_menu && i < p->list.count; i++) {
        const listing_row *row = listing_get(&p->list, i);
        if (row->action == id && !*row->argument)
            return i;
    }
    return -1;
}

static bool handle(view *self, tui *t, const input *in)
{
    chooser *p = (chooser *)self;
    const int rows = rows_to_move(p, in);
    buffer_clear(&p->error);
    if (rows || in->kind == INPUT_ITEM) {
        field_set(&p->field, "");
        p->list.selected =
            clamp_int(rows ? p->list.selected + rows : in->item, 0, p->list.count - 1);
        if (!rows)
            pick(p, t);
    } else if (in->key == UI_KEY_DELETE && p->list.remove && p->list.count &&
               !p->field.text.length) {
        tui_close(t, self);
        app_run(t->app, p->list.remove, listing_get(&p->list, p->list.selected)->argument);
    } else if (p->list.question ? field_handle(&p->field, in) : in->pasted) {
        return true;
    } else if (in->key == UI_KEY_ENTER) {
        pick(p, t);
    } else if (in->key == UI_KEY_ESCAPE || in->action == ACTION_MENU ||
               (in->action == ACTION_QUIT && !p->list.is_menu)) {
        tui_close(t, self);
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
    gmk_game_free(p->game);
    field_free(&p->field);
    buffer_free(&p->error);
    free(p);
}

void tui_open_list(front_end *self, listing *l)
{
    static const view_ops ops = {
        .is_dialog = true, .takes_text = true, .draw = draw, .handle = handle, .destroy = destroy};
    chooser *p = malloc(sizeof *p);
    l->selected = clamp_int(l->selected, 0, l->count - 1);
    if (p)
        *p = (chooser){.view.ops = &ops,
                       .list = *l,
                       .field = {.limit = TYPED_BYTES, .is_file_name = l->takes_file_name}};
    else
        listing_free(l);
    tui_push((tui *)self, (view *)p);
}
