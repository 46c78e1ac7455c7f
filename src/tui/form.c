/* A form of settings, one a line. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/board_paint.h"
#include "tui/dialog.h"
#include "tui/stage.h"

/* A click is an item of MOST_ROWS times its part, plus its row. */
enum { PART_LABEL, PART_LESS, PART_MORE };
enum { FORM_WIDTH = 56, NARROWEST_FORM = 36, VALUE_WIDTH = 34, HELP_COLUMNS = 5 * FORM_WIDTH };
enum { MOST_ROWS = SETTING_COUNT + 1 };

/* In the place of a setting: the row that brings out the rare ones. */
static const setting_id MORE = SETTING_COUNT;

typedef struct {
    view view;
    form_request request;
    settings setup;
    setting_id rows[MOST_ROWS];
    int count, row;
    int typed; /* the digits typed in this row so far */

    buffer error;
} form;

static setting_id selected_setting(const form *f)
{
    return f->rows[f->row];
}

static void add_rows(form *f, setting_set which)
{
    const setting_scope scope = setting_get(f->request.first)->scope;
    for (setting_id id = f->request.first; id < SETTING_COUNT; id++) {
        if (setting_get(id)->scope == scope && (which & SETTING_BIT(id)))
            f->rows[f->count++] = id;
    }
}

static bool can_select(const form *f, int row)
{
    return f->rows[row] == MORE || setting_matters(f->rows[row], &f->setup);
}

static void move_selection(form *f, int way)
{
    do
        f->row = (f->row + f->count + way) % f->count;
    while (!can_select(f, f->row));
}

static void show_more(form *f)
{
    f->count--;
    add_rows(f, f->request.rare);
    if (!can_select(f, f->row))
        move_selection(f, 1);
}

static void type_digit(form *f, int digit)
{
    const int longer = f->typed * 10 + digit;
    f->typed = longer <= setting_get(selected_setting(f))->high ? longer : digit;
    buffer text = {0};
    buffer_printf(&text, "%d", f->typed);
    setting_read(selected_setting(f), &f->setup, buffer_text(&text));
    buffer_free(&text);
}

static void add_rare_labels(buffer *out, const form *f)
{
    for (setting_id id = f->request.first; id < SETTING_COUNT; id++) {
        if (f->request.rare & SETTING_BIT(id))
            buffer_printf(out, "%s%s", out->length ? _(", ") : "", _(setting_get(id)->label));
    }
}

static void add_help(buffer *out, const form *f)
{
    if (selected_setting(f) == MORE) {
        add_rare_labels(out, f);
        return;
    }
    buffer_add_text(out, setting_help(selected_setting(f), &f->setup));
    if (f->request.add_note) {
        buffer_add_char(out, '\n');
        f->request.add_note(selected_setting(f), &f->setup, out);
    }
}

static int label_width(const form *f)
{
    int widest = 0;
    for (setting_id id = f->request.first; id < SETTING_COUNT; id++) {
        if (setting_get(id)->scope == setting_get(f->request.first)->scope)
            widest = max_int(widest, width_of(_(setting_get(id)->label)));
    }
    return widest + 1;
}

static target click_on(int row, int part)
{
    return (target){TARGET_ITEM, .value = MOST_ROWS * part + row};
}

static void draw_row(const form *f, int row, rect line)
{
    const setting_id id = f->rows[row];
    const bool is_selected = row == f->row, is_used = can_select(f, row);
    const int x = line.x + min_int(label_width(f), line.width / 3);
    const int width = min_int(VALUE_WIDTH, line.x + line.width - x);
    const style label = theme_look(is_selected ? LOOK_ACCENT : is_used ? LOOK_TEXT : LOOK_DIM);
    const style ink = theme_look(is_selected ? LOOK_SELECTED : LOOK_TEXT);
    if (id == MORE) {
        draw_button(x + 1, line.y, _("More"), is_selected, click_on(row, PART_MORE));
        return;
    }
    draw_clipped(line.x, line.y, x - line.x - 1, label, _(setting_get(id)->label));
    if (!is_used)
        return;

    buffer value = {0};
    setting_show(id, &f->setup, &value);
    draw_fill((rect){x, line.y, width, 1}, ink);
    draw_clipped(x + 2, line.y, width - 3, ink, buffer_text(&value));
    buffer_free(&value);
    draw_target(line, click_on(row, PART_LABEL));
    if (is_selected) {
        draw_text(x, line.y, 1, ink, "<");
        draw_text(x + width - 1, line.y, 1, ink, ">");
        draw_target((rect){x, line.y, width, 1}, click_on(row, PART_MORE));
        draw_target((rect){x - 1, line.y, 3, 1}, click_on(row, PART_LESS));
    }
}

static bool is_text(setting_id id)
{
    return setting_get(id)->read && !setting_get(id)->step && !setting_get(id)->choice;
}

static void draw(view *self, tui *t)
{
    form *f = (form *)self;
    if (!f->request.apply)
        f->setup = t->app->setup;
    const int width = dialog_width(t, NARROWEST_FORM, FORM_WIDTH);
    const int help_rows = HELP_COLUMNS / max_int(width, NARROWEST_FORM);
    rect room = dialog_draw(t, width, f->count + help_rows + 3, f->request.title);
    const rect foot = rect_take_bottom(&room, room.height > 3);
    rect_take_top(&room, room.height > f->count + help_rows + 1);
    for (int i = max_int(f->row - room.height + 1, 0); i < f->count && room.height; i++)
        draw_row(f, i, rect_take_top(&room, 1));

    buffer help = {0};
    add_help(&help, f);
    rect_take_top(&room, 1);
    const bool is_about_looks =
        selected_setting(f) == SETTING_THEME || selected_setting(f) == SETTING_STONES;
    if (is_about_looks && room.height > BOARD_SAMPLE_ROWS && room.width >= BOARD_SAMPLE_COLUMNS) {
        const rect sample = rect_take_top(&room, BOARD_SAMPLE_ROWS);
        board_paint_sample(sample.x, sample.y);
    }
    draw_wrapped(room, theme_look(f->error.length ? LOOK_BAD : LOOK_DIM),
                 buffer_text(f->error.length ? &f->error : &help), 0);
    buffer_free(&help);
    const control start[] = {{.label = _("Enter: start"), .key = UI_KEY_ENTER},
                             {.label = _("Esc: cancel"), .key = UI_KEY_ESCAPE},
                             {0}};
    const control close[] = {{.label = _("Esc: close"), .key = UI_KEY_ESCAPE}, {0}};
    stage_draw_buttons(foot, f->request.apply ? start : close);
}

static bool set_name(const action_call *call)
{
    settings wanted = call->app->setup;
    setting_read(SETTING_NAME, &wanted, call->argument);
    app_prefer(call->app, &wanted);
    return true;
}

static void change(form *f, tui *t, int way)
{
    const setting_id id = selected_setting(f);
    if (id == MORE) {
        show_more(f);
        return;
    }
    if (is_text(id))
        app_ask(t->app, (question){ASK_LINE, _(setting_get(id)->label), .start = f->setup.name,
                                   .limit = SEAT_NAME_SIZE - 1, .then = set_name});
    setting_step(id, &f->setup, way);
    if (!f->request.apply)
        app_prefer(t->app, &f->setup);
}

static void start(form *f, tui *t)
{
    if (!f->request.apply || selected_setting(f) == MORE) {
        change(f, t, 1);
        return;
    }
    f->view.closed = true;
    if (!f->request.apply(t->app, &f->setup))
        tui_reopen(t, &f->view, &f->error);
}

static bool handle(view *self, tui *t, const input *in)
{
    form *f = (form *)self;
    const bool is_up = in->action == ACTION_UP || in->key == UI_KEY_UP;
    buffer_clear(&f->error);
    if (in->key >= '0' && in->key <= '9' && selected_setting(f) != MORE &&
        setting_get(selected_setting(f))->low > 0) {
        type_digit(f, in->key - '0');
        return true;
    }
    f->typed = 0;
    if (in->kind == INPUT_ITEM) {
        f->row = in->item % MOST_ROWS;
        if (in->item / MOST_ROWS != PART_LABEL)
            change(f, t, in->item / MOST_ROWS == PART_LESS || in->secondary ? -1 : 1);
    } else if (is_up || in->action == ACTION_DOWN || in->key == UI_KEY_DOWN || in->key == '\t') {
        move_selection(f, is_up ? -1 : 1);
    } else if (in->action == ACTION_LEFT || in->action == ACTION_RIGHT || in->key == ' ') {
        change(f, t, in->action == ACTION_LEFT ? -1 : 1);
    } else if (in->key == UI_KEY_ENTER) {
        start(f, t);
    } else if (input_goes_back(in)) {
        self->closed = true;
    } else {
        return false;
    }
    return true;
}

static void destroy(view *self)
{
    buffer_free(&((form *)self)->error);
    free(self);
}

void tui_open_form(app *a, const form_request *request)
{
    static const view_ops ops = {.draw = draw, .handle = handle, .destroy = destroy};
    form *f = tui_push(tui_of(a), &ops, sizeof *f);
    f->request = *request;
    f->setup = a->setup;
    if (request->first != SETTING_OPPONENT)
        f->setup.opponent = VERSUS_COMPUTER;
    add_rows(f, ~request->rare);
    bool uses_rare = false;
    for (setting_id id = request->first; id < SETTING_COUNT; id++)
        uses_rare |=
            (request->rare & SETTING_BIT(id)) && setting_differs(id, &f->setup, &default_settings);
    if (uses_rare)
        add_rows(f, request->rare);
    else if (request->rare)
        f->rows[f->count++] = MORE;
}
