/* The coach in plain mode. */
#include "app/advice.h"
#include "base/i18n.h"
#include "plain/inside.h"
#include "text/explain.h"
#include "text/review_words.h"

enum { REVIEW_WIDTH = 72 };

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
    buffer_printf(rows, "%s%s", ((buffer *)rows)->length ? ", " : "", text);
}

static void tell_threats(app *a, buffer *out)
{
    advice_mark(a);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        buffer rows = {0};
        advice_read_threats(game_board(play_game(a->play)), color, false, add_threat, &rows);
        buffer_add_text(out, color == GMK_WHITE ? "\n" : "");
        if (rows.length)
            wording_add(out, _("Threats by %s: %s."), wording_color(color), buffer_text(&rows));
        else
            wording_add(out, _("No threats by %s."), wording_color(color));
        buffer_free(&rows);
    }
}

/* On true the caller frees the review. */
static bool run_review(app *a, review *r, buffer *out)
{
    if (!advice_begin_review(a, r, out))
        return false;
    const review_request limits = advice_review_limits(a);
    if (explain_success(out, review_run(r, &limits)))
        return true;
    review_free(r);
    return false;
}

static void tell_review(app *a, buffer *out)
{
    review r;
    if (!run_review(a, &r, out))
        return;
    review_words_text(out, &r, REVIEW_WIDTH, true);
    while (out->length && out->data[out->length - 1] == '\n')
        out->data[--out->length] = '\0';
    const int worst = advice_main_mistake(a, &r);
    if (worst >= 0 && !play_is_remote(a->play)) {
        buffer_add_char(out, '\n');
        wording_add(out, _("Type \"retry %d\" to play that move again."), r.moves[worst].number);
    }
    review_free(&r);
}

static void retry_main_mistake(app *a, buffer *out)
{
    review r;
    if (!run_review(a, &r, out))
        return;
    const int worst = advice_main_mistake(a, &r);
    if (worst >= 0)
        advice_retry_move(a, r.moves[worst].step, out);
    else
        review_words_summary(out, &r);
    review_free(&r);
}

/* The coach's words are set off from stones and results: "Black wins by continuous fours" is
 * neither. */
static bool answer(const action_call *call, void (*tell)(app *, buffer *), const char *prefix)
{
    buffer text = {0};
    plain_catch_signals(false); /* the answer may take seconds, and the game is saved */
    tell(call->app, &text);
    plain_catch_signals(true);
    plain_print(prefix, &text);
    return true;
}

bool plain_hint(const action_call *call)
{
    return answer(call, tell_hint, _("Hint: "));
}

bool plain_threats(const action_call *call)
{
    return answer(call, tell_threats, "  ");
}

bool plain_review(const action_call *call)
{
    return answer(call, tell_review, "  ");
}

bool plain_retry(const action_call *call)
{
    int number;
    if (!*call->argument)
        return answer(call, retry_main_mistake, "  ");
    if (!app_read_number(call, 1, &number))
        return false;
    const node *step = game_tip(play_game(call->app->play));
    while (step && !(node_has_move(step) && step->number == number))
        step = step->parent;
    buffer text = {0};
    const bool done = step ? advice_retry_move(call->app, step, &text)
                           : app_check(call->app, REFUSED_NO_SUCH_MOVE, POINT_PASS);
    plain_print("  ", &text);
    return done;
}
