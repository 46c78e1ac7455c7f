/* Asking the user: for a line of text under the board, for several in a box, or for yes or no. */

#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/dialog.h"
#include "tui/field.h"
#include "tui/stage.h"

enum {
    BOX_WIDTH = 62,
    NARROWEST_BOX = 46,
    BOX_HEIGHT = 12,
    QUESTION_WIDTH = 56,
    NARROWEST_QUESTION = 24
};

typedef struct {
    view view;
    buffer text, fallback;
    field field;
    action_handler *then;
    bool says_yes, takes_nothing;
} prompt;

static void destroy(view *self)
{
    prompt *p = (prompt *)self;
    buffer_free(&p->text);
    buffer_free(&p->fallback);
    field_free(&p->field);
    free(p);
}

static void draw_box(prompt *p, const tui *t)
{
    const control buttons[] = {{.label = _("Enter: keep"), .key = UI_KEY_ENTER},
                               {.label = _("Ctrl-N: new line"), .key = FIELD_KEY_NEW_LINE},
                               {.label = _("Esc: cancel"), .key = UI_KEY_ESCAPE},
                               {0}};
    rect room = dialog_draw(t, dialog_width(t, NARROWEST_BOX, BOX_WIDTH), BOX_HEIGHT,
                            buffer_text(&p->text));
    if (room.height > 3) {
        stage_draw_buttons(rect_take_bottom(&room, 1), buttons);
        rect_take_bottom(&room, 1);
    }
    field_draw(&p->field, room, NULL);
}

static void draw_line(view *self, tui *t)
{
    prompt *p = (prompt *)self;
    if (p->field.has_lines) {
        draw_box(p, t);
        return;
    }
    const control keys[] = {{.label = _("Done"), .key = UI_KEY_ENTER},
                            {.label = _("Cancel"), .key = UI_KEY_ESCAPE},
                            {.label = _("Complete"), .key = p->field.is_file_name ? '\t' : 0},
                            {0}};
    rect area = stage_take_status(t, 1);
    draw_forget_targets();
    stage_draw_keys(t, keys);
    rect line = rect_take_top(&area, 1);
    const int used = 1 + draw_clipped(line.x, line.y, line.width * 2 / 3, theme_look(LOOK_ACCENT),
                                      buffer_text(&p->text));
    field_draw(&p->field, (rect){line.x + used, line.y, line.width - used, 1},
               buffer_text(&p->fallback));
    draw_wrapped(area, theme_look(t->message_look), buffer_text(&t->message), 0);
}

static bool handle_line(view *self, tui *t, const input *in)
{
    prompt *p = (prompt *)self;
    if (field_handle(&p->field, in))
        return true;
    if (in->key != UI_KEY_ENTER && in->key != UI_KEY_ESCAPE)
        return false;
    self->closed = true;
    if (in->key == UI_KEY_ESCAPE)
        return true;
    const char *text = field_trimmed(&p->field);
    text = *text ? text : buffer_text(&p->fallback);
    if (*text || p->takes_nothing)
        p->then(&(action_call){t->app, ACTION_NONE, text});
    return true;
}

static void draw_question(view *self, tui *t)
{
    const prompt *p = (const prompt *)self;
    const char *text = buffer_text(&p->text), *yes = _("y: Yes"), *no = _("n: No");
    const int buttons = width_of(yes) + width_of(no) + 6;
    const int most = clamp_int(width_of(text), buttons, QUESTION_WIDTH);
    const int width = dialog_width(t, min_int(most, NARROWEST_QUESTION), most);
    rect room = dialog_draw(t, width, width_count_lines(text, width) + 2, _("Are you sure?"));
    const rect row = rect_take_bottom(&room, room.height > 1);
    draw_wrapped(room, theme_look(LOOK_TEXT), text, 0);
    int x = row.x + max_int(row.width - buttons, 0) / 2;
    x += draw_button(x, row.y, yes, p->says_yes, (target){TARGET_KEY, .value = 'y'}) + 2;
    draw_button(x, row.y, no, !p->says_yes, (target){TARGET_KEY, .value = 'n'});
}

static bool handle_question(view *self, tui *t, const input *in)
{
    prompt *p = (prompt *)self;
    if (in->action == ACTION_LEFT || in->action == ACTION_RIGHT || in->key == UI_KEY_TAB) {
        p->says_yes = !p->says_yes;
        return true;
    }
    const bool is_pressed = in->key == UI_KEY_ENTER || in->key == ' ';
    const bool is_yes = in->key == 'y' || in->key == 'Y' || (is_pressed && p->says_yes);
    if (!is_yes && !is_pressed && in->key != 'n' && in->key != 'N' && !input_goes_back(in))
        return false;
    self->closed = true;
    if (is_yes)
        p->then(&(action_call){t->app, ACTION_NONE, buffer_text(&p->fallback)});
    return true;
}

void tui_ask(app *a, const question *q)
{
    static const view_ops line_ops = {
        .takes_text = true, .draw = draw_line, .handle = handle_line, .destroy = destroy};
    static const view_ops question_ops = {
        .draw = draw_question, .handle = handle_question, .destroy = destroy};
    const bool wants_yes =
        q->kind == ASK_YES_OR_NO || q->kind == ASK_IF_MEANT || q->kind == ASK_IF_WORTH_IT;
    prompt *p = tui_push(tui_of(a), wants_yes ? &question_ops : &line_ops, sizeof *p);
    p->then = q->then;
    p->takes_nothing = q->start || q->kind == ASK_LINES;
    p->field = (field){.limit = q->limit,
                       .has_lines = q->kind == ASK_LINES,
                       .is_file_name = q->kind == ASK_FILE_NAME};
    buffer_add_text(&p->text, q->text);
    buffer_add_text(&p->fallback, q->fallback ? q->fallback : "");
    field_set(&p->field, q->start ? q->start : "");
    if (q->note)
        tui_say(tui_of(a), LOOK_DIM, q->note);
}
