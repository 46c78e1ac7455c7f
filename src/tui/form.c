#include "tui/form.h"

#include <stdlib.h>

#include "app/stats.h"
#include "base/i18n.h"
#include "base/width.h"
#include "text/wording.h"

typedef enum { OPPONENT, LEVEL, SIDE, SIZE, RULE, OPENING, CLOCK, ROWS } row;

/* A click is an item of ROWS times its part, plus its row. */
enum { PART_LABEL, PART_LESS, PART_MORE };
enum { FORM_WIDTH = 56, LABEL_WIDTH = 14, VALUE_WIDTH = 30, HELP_ROWS = 5, MINUTE_MS = 60000 };

typedef struct {
    view view;
    game_setup setup;
    row selected;
    int typed; /* the digits typed in this row so far */
    stats record;
    buffer error;
} form;

static const struct {
    int minutes, seconds;
} clocks[] = {{0, 0}, {1, 1}, {3, 2}, {5, 3}, {10, 5}, {15, 10}, {30, 30}, {60, 30}};

static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU, GMK_CARO};

static bool applies(const game_setup *s, row r)
{
    if (r == LEVEL)
        return s->opponent == VERSUS_COMPUTER || s->opponent == VERSUS_WATCH;
    return r != SIDE || s->opponent == VERSUS_COMPUTER || s->opponent == VERSUS_ENGINE;
}

static int cycle(int value, int way, int count)
{
    return (value + way + count) % count;
}

static void change_clock(game_setup *s, int way)
{
    int at = 0;
    while (at + 1 < COUNT_OF(clocks) && clocks[at + 1].minutes * (int64_t)MINUTE_MS <= s->clock_ms)
        at++;
    at = cycle(at, way, COUNT_OF(clocks));
    s->clock_ms = clocks[at].minutes * (int64_t)MINUTE_MS;
    s->increment_ms = clocks[at].seconds * (int64_t)1000;
}

static void change(form *f, const app *a, int way)
{
    game_setup *s = &f->setup;
    int rule = COUNT_OF(rules) - 1;
    switch (f->selected) {
    case OPPONENT:
        do
            s->opponent = (versus)cycle((int)s->opponent, way, VERSUS_WATCH + 1);
        while (s->opponent == VERSUS_ENGINE && !a->engine);
        break;
    case LEVEL:
        s->level = clamp_int(s->level + way, GMK_MIN_LEVEL, GMK_MAX_LEVEL);
        break;
    case SIDE:
        s->computer_first = !s->computer_first;
        break;
    case SIZE:
        s->size = clamp_int(s->size + way, GMK_MIN_SIZE, GMK_MAX_SIZE);
        break;
    case RULE:
        while (rule > 0 && rules[rule] != s->rule && s->rule != GMK_CARO_OVERLINE)
            rule--;
        s->rule = rules[cycle(rule, way, COUNT_OF(rules))];
        break;
    case OPENING:
        s->opening = (opening_rule)cycle((int)s->opening, way, OPENING_COUNT);
        break;
    default:
        change_clock(s, way);
    }
}

static void type_digit(form *f, int digit)
{
    const int low = f->selected == LEVEL ? GMK_MIN_LEVEL : GMK_MIN_SIZE;
    const int high = f->selected == LEVEL ? GMK_MAX_LEVEL : GMK_MAX_SIZE;
    f->typed = f->typed * 10 + digit <= high ? f->typed * 10 + digit : digit;
    if (f->typed >= low)
        *(f->selected == LEVEL ? &f->setup.level : &f->setup.size) = f->typed;
}

static void add_value(buffer *out, const game_setup *s, row r)
{
    static const char *const opponents[] = {[VERSUS_COMPUTER] = N_("The computer"),
                                            [VERSUS_PERSON] = N_("Another person"),
                                            [VERSUS_ENGINE] = N_("Your engine"),
                                            [VERSUS_WATCH] = N_("None: watch the computer")};
    const bool swaps = opening_swaps(opening_rows[s->opening].steps);
    if (r == OPPONENT)
        buffer_add_text(out, _(opponents[s->opponent]));
    else if (r == LEVEL)
        buffer_printf(out, "%d", s->level);
    else if (r == SIDE && swaps)
        buffer_add_text(out, s->computer_first ? _("You choose a colour") : _("You open"));
    else if (r == SIDE)
        buffer_add_text(out, s->computer_first ? _("White, second") : _("Black, first"));
    else if (r == SIZE)
        buffer_printf(out, "%d%s%d", s->size, theme_glyph("×", "x"), s->size);
    else if (r == RULE)
        buffer_add_text(out, wording_rule(s->rule));
    else if (r == OPENING)
        buffer_add_text(out, wording_opening(s->opening));
    else if (s->clock_ms)
        buffer_printf(out, _("%g min + %g s a move"), (double)s->clock_ms / MINUTE_MS,
                      (double)s->increment_ms / 1000);
    else
        buffer_add_text(out, _("No clock"));
}

static void add_help(buffer *out, const form *f)
{
    static const char *const helps[ROWS] = {
        [OPPONENT] = N_("Up and Down choose a line, and Left and Right change it."),
        [LEVEL] = N_("1 is for learning, 3 answers at once, and from 4 the computer looks ahead. "
                     "10 is its full strength."),
        [SIDE] = N_("Whoever places the first stone has the advantage, unless the opening makes "
                    "up for it."),
        [SIZE] = N_("From 5 to 22. Clubs play on 15; 11 makes a quick game."),
        [CLOCK] = N_("Each side has this much time, and gains the seconds with every move. Whoever "
                     "runs out loses.")};
    buffer_add_text(out, f->selected == RULE      ? wording_rule_help(f->setup.rule)
                         : f->selected == OPENING ? wording_opening_help(f->setup.opening)
                                                  : _(helps[f->selected]));
    if (f->selected <= LEVEL && f->setup.opponent == VERSUS_COMPUTER) {
        buffer_add_char(out, '\n');
        stats_describe(&f->record, f->setup.level, out);
    }
}

static void draw_row(const form *f, row r, rect line)
{
    static const char *const labels[ROWS] = {N_("Opponent"), N_("Level"), N_("Your side"),
                                             N_("Size"),     N_("Rule"),  N_("Opening"),
                                             N_("Clock")};
    const bool is_selected = r == f->selected, is_used = applies(&f->setup, r);
    const int x = line.x + min_int(LABEL_WIDTH, line.width / 3);
    const int width = min_int(VALUE_WIDTH + 4, line.x + line.width - x);
    const style label = theme_look(is_selected ? LOOK_ACCENT : is_used ? LOOK_TEXT : LOOK_DIM);
    const style ink = theme_look(is_selected ? LOOK_SELECTED : LOOK_TEXT);
    draw_clipped(line.x, line.y, x - line.x - 1, label, _(labels[r]));
    if (!is_used)
        return;

    buffer value = {0};
    add_value(&value, &f->setup, r);
    draw_fill((rect){x, line.y, width, 1}, ink);
    draw_clipped(x + 2, line.y, width - 4, ink, buffer_text(&value));
    buffer_free(&value);
    draw_target(line, (target){TARGET_ITEM, ROWS * PART_LABEL + r});
    if (is_selected) {
        draw_text(x, line.y, 1, ink, "<");
        draw_text(x + width - 1, line.y, 1, ink, ">");
        draw_target((rect){x, line.y, width, 1}, (target){TARGET_ITEM, ROWS * PART_MORE + r});
        draw_target((rect){x - 1, line.y, 3, 1}, (target){TARGET_ITEM, ROWS * PART_LESS + r});
    }
}

static void draw(view *self, tui *t)
{
    (void)t;
    const form *f = (const form *)self;
    rect room = draw_dialog(FORM_WIDTH, ROWS + HELP_ROWS + 3, _("New game"));
    const rect foot = rect_take_bottom(&room, room.height > ROWS);
    rect_take_top(&room, room.height > ROWS + HELP_ROWS + 1);
    for (row r = (row)max_int((int)f->selected - room.height + 1, 0); r < ROWS && room.height; r++)
        draw_row(f, r, rect_take_top(&room, 1));

    buffer help = {0};
    add_help(&help, f);
    rect_take_top(&room, 1);
    draw_wrapped(room, theme_look(f->error.length ? LOOK_BAD : LOOK_DIM),
                 buffer_text(f->error.length ? &f->error : &help), 0);
    buffer_free(&help);
    if (foot.height) {
        const int used =
            draw_button(foot.x, foot.y, _("Enter: start"), true, (target){TARGET_KEY, '\n'});
        if (used + width_of(_("Esc: cancel")) + 3 <= foot.width)
            draw_button(foot.x + used + 1, foot.y, _("Esc: cancel"), false,
                        (target){TARGET_KEY, UI_KEY_ESCAPE});
    }
}

static void start(form *f, tui *t)
{
    const game_setup before = t->app->setup;
    t->app->setup = f->setup;
    if (app_new_game(t->app, &f->error))
        tui_close(t, &f->view);
    else
        t->app->setup = before;
}

static bool handle(view *self, tui *t, const input *in)
{
    form *f = (form *)self;
    const bool is_up = in->action == ACTION_UP || in->key == UI_KEY_UP;
    buffer_clear(&f->error);
    if (in->key >= '0' && in->key <= '9' && (f->selected == LEVEL || f->selected == SIZE)) {
        type_digit(f, in->key - '0');
        return true;
    }
    f->typed = 0;
    if (in->kind == INPUT_ITEM) {
        f->selected = (row)(in->item % ROWS);
        if (in->item / ROWS != PART_LABEL)
            change(f, t->app, in->item / ROWS == PART_LESS || in->secondary ? -1 : 1);
    } else if (is_up || in->action == ACTION_DOWN || in->key == UI_KEY_DOWN || in->key == '\t') {
        do
            f->selected = (row)cycle((int)f->selected, is_up ? -1 : 1, ROWS);
        while (!applies(&f->setup, f->selected));
    } else if (in->action == ACTION_LEFT || in->action == ACTION_RIGHT || in->key == ' ') {
        change(f, t->app, in->action == ACTION_LEFT ? -1 : 1);
    } else if (in->key == UI_KEY_ENTER) {
        start(f, t);
    } else if (in->key == UI_KEY_ESCAPE || in->action == ACTION_QUIT) {
        tui_close(t, self);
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

void form_open(tui *t)
{
    static const view_ops ops = {
        .is_dialog = true, .draw = draw, .handle = handle, .destroy = destroy};
    form *f = malloc(sizeof *f);
    if (f) {
        *f = (form){.view.ops = &ops, .setup = t->app->setup};
        if (stats_load(&f->record) != GMK_OK)
            f->record = (stats){0};
    }
    tui_push(t, (view *)f);
}
