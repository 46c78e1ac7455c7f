#include "tui/prompt.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/width.h"
#include "tui/field.h"
#include "tui/stage.h"

enum { BOX_WIDTH = 62, BOX_HEIGHT = 12, QUESTION_WIDTH = 56, POINT_BYTES = 16 };

typedef struct {
    view view;
    buffer question, fallback;
    field field;
    prompt_answer *answer;
    int board_size; /* where a point is asked for */
    bool says_yes;
} prompt;

static void destroy(view *self)
{
    prompt *p = (prompt *)self;
    buffer_free(&p->question);
    buffer_free(&p->fallback);
    field_free(&p->field);
    free(p);
}

static void draw_box(prompt *p)
{
    const control buttons[] = {{.label = _("Enter: keep"), .key = UI_KEY_ENTER},
                               {.label = _("Ctrl-N: new line"), .key = FIELD_KEY_NEW_LINE},
                               {.label = _("Esc: cancel"), .key = UI_KEY_ESCAPE},
                               {0}};
    rect room = draw_dialog(BOX_WIDTH, BOX_HEIGHT, buffer_text(&p->question));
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
        draw_box(p);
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
                                      buffer_text(&p->question));
    field_draw(&p->field, (rect){line.x + used, line.y, line.width - used, 1},
               buffer_text(&p->fallback));
    draw_wrapped(area, theme_look(t->message_look), buffer_text(&t->message), 0);
}

static void send_point(tui *t, const char *text, int size)
{
    input in = {.kind = INPUT_POINT};
    const gmk_status status = *text ? gmk_point_parse(text, size, &in.at) : GMK_ERR_NO_MOVE;
    if (status == GMK_OK)
        tui_send(t, point_is_pass(in.at) ? &(input){.action = ACTION_PASS} : &in);
    else if (status == GMK_ERR_OFF_BOARD)
        tui_say(t, LOOK_BAD, _("%s is off the board, which runs from a1 to %s."), text,
                POINT_NAME(((gmk_point){size - 1, size - 1})));
    else if (*text)
        tui_say(t, LOOK_BAD, _("\"%s\" is not a point. Type a letter and a number, such as c3."),
                text);
}

static bool handle_line(view *self, tui *t, const input *in)
{
    prompt *p = (prompt *)self;
    if (field_handle(&p->field, in))
        return true;
    if (in->key != UI_KEY_ENTER && in->key != UI_KEY_ESCAPE)
        return false;
    tui_close(t, self);
    if (in->key == UI_KEY_ESCAPE)
        return true;
    const char *text = field_trimmed(&p->field);
    if (p->board_size)
        send_point(t, text, p->board_size);
    else
        p->answer(t, *text ? text : buffer_text(&p->fallback));
    return true;
}

static prompt *open_prompt(tui *t, const view_ops *ops, prompt_request request)
{
    prompt *p = calloc(1, sizeof *p);
    tui_push(t, (view *)p);
    if (!p)
        return NULL;
    p->view.ops = ops;
    p->answer = request.answer;
    p->field = (field){.limit = request.limit,
                       .has_lines = request.has_lines,
                       .is_file_name = request.is_file_name};
    buffer_add_text(&p->question, request.question);
    buffer_add_text(&p->fallback, request.fallback ? request.fallback : "");
    field_set(&p->field, request.start ? request.start : "");
    return p;
}

static const view_ops line_ops = {.is_dialog = true,
                                  .takes_text = true,
                                  .draw = draw_line,
                                  .handle = handle_line,
                                  .destroy = destroy};

void prompt_text(tui *t, prompt_request request)
{
    open_prompt(t, &line_ops, request);
}

void prompt_point(tui *t, int size)
{
    prompt *p =
        open_prompt(t, &line_ops, (prompt_request){.question = _("Point:"), .limit = POINT_BYTES});
    if (p)
        p->board_size = size;
}

static void draw_question(view *self, tui *t)
{
    (void)t;
    const prompt *p = (const prompt *)self;
    const char *question = buffer_text(&p->question), *yes = _("y: Yes"), *no = _("n: No");
    const int buttons = width_of(yes) + width_of(no) + 6;
    const int width = min_int(clamp_int(width_of(question), buttons, QUESTION_WIDTH),
                              max_int(draw_screen().width - 4, 1));
    rect room = draw_dialog(width, width_count_lines(question, width) + 2, _("Are you sure?"));
    const rect row = rect_take_bottom(&room, room.height > 1);
    draw_wrapped(room, theme_look(LOOK_TEXT), question, 0);
    int x = row.x + max_int(row.width - buttons, 0) / 2;
    x += draw_button(x, row.y, yes, p->says_yes, (target){TARGET_KEY, 'y'}) + 2;
    draw_button(x, row.y, no, !p->says_yes, (target){TARGET_KEY, 'n'});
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
    if (!is_yes && !is_pressed && in->key != 'n' && in->key != 'N' && in->key != UI_KEY_ESCAPE)
        return false;
    tui_close(t, self);
    if (is_yes)
        p->answer(t, buffer_text(&p->fallback));
    return true;
}

void prompt_confirm(tui *t, const char *question, const char *subject, prompt_answer *answer)
{
    static const view_ops ops = {
        .is_dialog = true, .draw = draw_question, .handle = handle_question, .destroy = destroy};
    open_prompt(t, &ops,
                (prompt_request){.question = question, .fallback = subject, .answer = answer});
}
