/* A form of settings, one a line. */
#include <stdlib.h>

#include "base/i18n.h"
#include "tui/stage.h"

/* A click is an item of SETTING_COUNT times its part, plus its setting. */
enum { PART_LABEL, PART_LESS, PART_MORE };
enum { FORM_WIDTH = 56, LABEL_WIDTH = 14, VALUE_WIDTH = 30, HELP_ROWS = 5 };

typedef struct {
    view view;
    form_request request;
    settings setup;
    setting_id rows[SETTING_COUNT], selected; /* a scope's settings are neighbours */
    int count;
    int typed; /* the digits typed in this row so far */

    buffer error;
} form;

static void type_digit(form *f, int digit)
{
    f->typed =
        f->typed * 10 + digit <= setting_get(f->selected)->high ? f->typed * 10 + digit : digit;
    buffer text = {0};
    buffer_printf(&text, "%d", f->typed);
    setting_read(f->selected, &f->setup, buffer_text(&text));
    buffer_free(&text);
}

static void add_help(buffer *out, const form *f)
{
    buffer_add_text(out, setting_help(f->selected, &f->setup));
    if (f->request.add_note) {
        buffer_add_char(out, '\n');
        f->request.add_note(f->selected, &f->setup, out);
    }
}

static void draw_row(const form *f, setting_id r, rect line)
{
    const bool is_selected = r == f->selected, is_used = setting_matters(r, &f->setup);
    const int x = line.x + min_int(LABEL_WIDTH, line.width / 3);
    const int width = min_int(VALUE_WIDTH + 4, line.x + line.width - x);
    const style label = theme_look(is_selected ? LOOK_ACCENT : is_used ? LOOK_TEXT : LOOK_DIM);
    const style ink = theme_look(is_selected ? LOOK_SELECTED : LOOK_TEXT);
    draw_clipped(line.x, line.y, x - line.x - 1, label, _(setting_get(r)->label));
    if (!is_used)
        return;

    buffer value = {0};
    setting_show(r, &f->setup, &value);
    draw_fill((rect){x, line.y, width, 1}, ink);
    draw_clipped(x + 2, line.y, width - 4, ink, buffer_text(&value));
    buffer_free(&value);
    draw_target(line, (target){TARGET_ITEM, .value = SETTING_COUNT * PART_LABEL + r});
    if (is_selected) {
        draw_text(x, line.y, 1, ink, "<");
        draw_text(x + width - 1, line.y, 1, ink, ">");
        draw_target((rect){x, line.y, width, 1},
                    (target){TARGET_ITEM, .value = SETTING_COUNT * PART_MORE + r});
        draw_target((rect){x - 1, line.y, 3, 1},
                    (target){TARGET_ITEM, .value = SETTING_COUNT * PART_LESS + r});
    }
}

static bool is_text(setting_id id)
{
    return setting_get(id)->read && !setting_get(id)->step;
}

static void draw(view *self, tui *t)
{
    form *f = (form *)self;
    if (!f->request.apply)
        f->setup = t->app->setup;
    rect room = draw_dialog(FORM_WIDTH, f->count + HELP_ROWS + 3, f->request.title);
    const rect foot = rect_take_bottom(&room, room.height > 3);
    rect_take_top(&room, room.height > f->count + HELP_ROWS + 1);
    for (int i = max_int((int)(f->selected - f->rows[0]) - room.height + 1, 0);
         i < f->count && room.height; i++)
        draw_row(f, f->rows[i], rect_take_top(&room, 1));

    buffer help = {0};
    add_help(&help, f);
    rect_take_top(&room, 1);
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
    if (is_text(f->selected))
        app_ask(t->app,
                (question){ASK_LINE, _(setting_get(f->selected)->label), .start = f->setup.name,
                           .limit = SEAT_NAME_SIZE - 1, .then = set_name});
    setting_step(f->selected, &f->setup, way);
    if (!f->request.apply)
        app_prefer(t->app, &f->setup);
}

static void start(form *f, tui *t)
{
    if (!f->request.apply) {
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
    if (in->key >= '0' && in->key <= '9' && setting_get(f->selected)->low > 0) {
        type_digit(f, in->key - '0');
        return true;
    }
    f->typed = 0;
    if (in->kind == INPUT_ITEM) {
        f->selected = (setting_id)(in->item % SETTING_COUNT);
        if (in->item / SETTING_COUNT != PART_LABEL)
            change(f, t, in->item / SETTING_COUNT == PART_LESS || in->secondary ? -1 : 1);
    } else if (is_up || in->action == ACTION_DOWN || in->key == UI_KEY_DOWN || in->key == '\t') {
        do
            f->selected =
                f->rows[((int)(f->selected - f->rows[0]) + f->count + (is_up ? -1 : 1)) % f->count];
        while (!setting_matters(f->selected, &f->setup));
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
    for (setting_id id = request->first; id < SETTING_COUNT; id++)
        if (setting_get(id)->scope == setting_get(request->first)->scope)
            f->rows[f->count++] = id;
    f->selected = f->rows[0];
}
