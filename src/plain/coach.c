/* The coach in plain mode. */
#include "app/coach/advice.h"
#include "app/coach/coaching.h"
#include "base/i18n.h"
#include "plain/inside.h"
#include "record/record.h"
#include "text/explain.h"
#include "text/progress_bar.h"
#include "text/review_report.h"

enum { REVIEW_WIDTH = 72, PERCENT = 100 };

static void tell_hint(app *a, buffer *out)
{
    hint_request request;
    if (!advice_request(a, &request, out))
        return;
    hint h;
    const gmk_status status = hint_find(&request, NULL, &h);
    advice_mark(a);
    if (explain_success(out, status))
        explain_hint(out, &h);
}

static void add_threat(void *rows, UNUSED gmk_color color, const char *text)
{
    buffer_printf(rows, "%s%s", ((buffer *)rows)->length ? _(", ") : "", text);
}

static void tell_threats(app *a, buffer *out)
{
    const board *b = game_board(play_game(a->play));
    const judge_line five = judge_board(b);
    if (five.verdict == LINE_WINS) {
        wording_add(out, _("The row %s-%s has won the game for %s."), POINT_NAME(five.from),
                    POINT_NAME(point_step(five.from, five.direction, five.length - 1)),
                    wording_color(board_at(b, five.from)));
        return;
    }
    advice_mark(a);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const purpose_win win = hint_threatened_win(b, color);
        buffer rows = {0};
        advice_read_threats(b, color, &win, false, add_threat, &rows);
        buffer_add_text(out, color == GMK_WHITE ? "\n" : "");
        if (rows.length)
            wording_add(out, _("Threats by %s: %s."), wording_color(color), buffer_text(&rows));
        else
            wording_add(out, _("No threats by %s."), wording_color(color));
        buffer_free(&rows);
    }
}

/* The coach's words are set off from stones and results: "Black wins by continuous fours" is
 * neither. */
static bool print_words(app *a, const char *prefix, buffer *text)
{
    while (text->length && text->data[text->length - 1] == '\n')
        text->data[--text->length] = '\0';
    coaching_note(a, buffer_text(text));
    plain_print(prefix, text);
    return true;
}

static bool answer(const action_call *call, void (*tell)(app *, buffer *), const char *prefix)
{
    buffer text = {0};
    plain_catch_signals(false); /* the answer may take seconds, and the game is saved */
    tell(call->app, &text);
    plain_catch_signals(true);
    return print_words(call->app, prefix, &text);
}

bool plain_hint(const action_call *call)
{
    return answer(call, tell_hint, _("Hint: "));
}

bool plain_threats(const action_call *call)
{
    return answer(call, tell_threats, "  ");
}

static void show_progress(int done, int total, void *bar)
{
    progress_update(bar, done * PERCENT / total, NULL);
}

/* The coach with a review of the game as it stands; NULL, with the reason said, if there is none.
 */
static coaching *reviewed(app *a)
{
    review fresh;
    review_request limits;
    const coaching_start start = coaching_begin(a, &fresh, &limits);
    if (start != COACHING_TO_RUN)
        return start == COACHING_READY ? a->coaching : NULL;
    progress bar;
    limits.progress = show_progress;
    limits.context = &bar;
    plain_catch_signals(false);
    progress_begin(&bar, _("Reviewing"), 0, PERCENT);
    buffer why_not = {0};
    const bool done = explain_success(&why_not, review_run(&fresh, &limits));
    progress_clear(&bar);
    plain_catch_signals(true);
    if (done)
        coaching_finish(a, &fresh);
    review_free(&fresh);
    return app_report(a, done, &why_not) ? a->coaching : NULL;
}

static void add_retry_offer(const app *a, const review_move *m, buffer *out)
{
    if (!play_is_remote(a->play))
        wording_add(out, _("Type \"retry %d\" to play that move again."), m->number);
}

static void add_answer(app *a, coaching *c, buffer *out)
{
    const review_move *m = coaching_open_move(c);
    review_report_answer(out, m, 0);
    if (c->lesson + 1 < c->lesson_count)
        wording_add(out, _("Type \"review %d\" for the next lesson."), c->lesson + 2);
    add_retry_offer(a, m, out);
}

static void add_lesson(app *a, coaching *c, int lesson, buffer *out)
{
    coaching_open_lesson(c, lesson);
    const review_move *m = coaching_open_move(c);
    const int index = c->lessons[lesson];
    record_add_diagram(out, &m->before, index > 0 ? m[-1].move : POINT_PASS);
    review_words_lesson_title(out, m, lesson);
    buffer_add_char(out, '\n');
    if (!review_has_better(m)) {
        add_answer(a, c, out);
        return;
    }
    review_words_question(out, m);
    wording_add(out, "%s", _("Type try and a point, or answer."));
}

static void add_overview(const app *a, coaching *c, buffer *out)
{
    review_report_text(out, &c->last, &(review_style){c->you, REVIEW_WIDTH, true, true});
    buffer_add_char(out, '\n');
    buffer_add_text(out, buffer_text(&c->kept));
    coaching_open_lesson(c, c->lesson_count ? 0 : -1);
    if (c->lesson_count)
        wording_add(out, "%s",
                    _("Type \"review 1\" to see the board of lesson 1 and try it, answer to be "
                      "told, or glossary for the terms."));
    const int worst = coaching_main_mistake(c);
    if (worst >= 0 && !play_is_remote(a->play))
        wording_add(out, _("Type \"retry %d\" to play on from before move %d."),
                    c->last.moves[worst].number, c->last.moves[worst].number);
}

bool plain_review(const action_call *call)
{
    app *a = call->app;
    int number = 0;
    coaching *c = !*call->argument || app_read_number(call, 1, &number) ? reviewed(a) : NULL;
    if (!c)
        return false;
    if (number > c->lesson_count)
        return app_say(a, SAY_BAD, _("The review has no lesson %d."), number);
    buffer text = {0};
    if (number)
        add_lesson(a, c, number - 1, &text);
    else
        add_overview(a, c, &text);
    return print_words(a, "  ", &text);
}

bool plain_try(const action_call *call)
{
    app *a = call->app;
    coaching *c = a->coaching;
    const review_move *m = coaching_open_move(c);
    review_try tried;
    gmk_point at;
    buffer text = {0};
    if (!*call->argument)
        return app_say(a, SAY_BAD, "%s", _("Type try and a point, or answer."));
    if (!app_read_point(a, call->argument, m->before.size, &at))
        return false;
    if (!review_has_better(m) || coaching_try(c, at, &tried, &text)) {
        buffer_add_text(&text, text.length ? "\n" : "");
        add_answer(a, c, &text);
    } else {
        wording_add(&text, "%s", _("Try again, or type answer."));
    }
    return print_words(a, "  ", &text);
}

bool plain_reveal(const action_call *call)
{
    buffer text = {0};
    add_answer(call->app, call->app->coaching, &text);
    return print_words(call->app, "  ", &text);
}

bool plain_retry(const action_call *call)
{
    app *a = call->app;
    gmk_point at;
    if (!*call->argument) {
        const coaching *c = reviewed(a);
        const int worst = c ? coaching_main_mistake(c) : -1;
        return worst >= 0
                   ? coaching_retry(a, c->last.moves[worst].step, &at)
                   : c && app_say(a, SAY_NOTE, "%s", _("No move of yours needs another try."));
    }
    int number;
    if (!app_read_number(call, 1, &number))
        return false;
    const node *step = game_tip(play_game(a->play));
    while (step && !(node_has_move(step) && step->number == number))
        step = step->parent;
    return step ? coaching_retry(a, step, &at) : app_check(a, REFUSED_NO_SUCH_MOVE, POINT_PASS);
}
