#include "app/coach/coaching.h"

#include <stdlib.h>
#include <string.h>

#include "app/coach/advice.h"
#include "app/game/opponent.h"
#include "app/game/status.h"
#include "app/learn/course_record.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"
#include "text/review_report.h"

enum { KIOSK_NODES = REVIEW_NODES / 4, NODES_A_MS = 1000 };

static void free_coaching(coaching *c)
{
    review_free(&c->last);
    buffer_free(&c->said);
    buffer_free(&c->kept);
    free(c);
}

coaching *coaching_of(app *a)
{
    if (!a->coaching && (a->coaching = calloc(1, sizeof *a->coaching)))
        a->coaching->lesson = -1;
    a->free_coaching = free_coaching;
    if (!a->coaching)
        app_check(a, REFUSED_MEMORY, POINT_PASS);
    return a->coaching;
}

void coaching_note(app *a, const char *text)
{
    coaching *c = coaching_of(a);
    if (!c)
        return;
    buffer_clear(&c->said);
    buffer_add_text(&c->said, text);
}

static bool is_same_move(const review_move *a, const review_move *b)
{
    return a->color == b->color && point_equal(a->move, b->move) && a->is_set == b->is_set &&
           a->before.size == b->before.size && a->before.rule == b->before.rule &&
           memcmp(a->before.cells, b->before.cells, sizeof a->before.cells) == 0;
}

/* The same moves may by now lie in another tree, so the nodes are taken from the fresh copy. */
static bool reuse(review *kept, const review *fresh)
{
    if (kept->count != fresh->count || (fresh->loser != GMK_EMPTY && fresh->loser != kept->loser))
        return false;
    for (int i = 0; i < kept->count; i++) {
        if (!is_same_move(&kept->moves[i], &fresh->moves[i]))
            return false;
        kept->moves[i].step = fresh->moves[i].step;
    }
    return true;
}

static void take_side(coaching *c, gmk_color you)
{
    c->you = you;
    c->lesson_count = review_report_lessons(&c->last, you, c->lessons);
    memset(c->answered, 0, sizeof c->answered);
}

/* The computer's time for a move limits a review too, but as nodes, so that it still repeats. */
static uint64_t nodes_for(const app *a, int moves)
{
    const uint64_t most = a->kiosk ? KIOSK_NODES : REVIEW_NODES;
    const uint64_t timed = (uint64_t)a->computer.time_ms * NODES_A_MS * (uint64_t)moves;
    return timed && timed < most ? timed : most;
}

coaching_start coaching_begin(app *a, review *fresh, review_request *limits)
{
    coaching *c = coaching_of(a);
    buffer why_not = {0};
    if (!c ||
        !app_report(a,
                    action_needs(game_tip(play_game(a->play))->number > 0, &why_not,
                                 _("There are no moves to review yet.")) &&
                        explain_success(&why_not, review_begin(play_lend_game(a->play), fresh)),
                    &why_not))
        return COACHING_REFUSED;
    advice_mark(a);
    const play_state state = play_get_state(a->play);
    review_follow_opening(fresh, state.opening, &state.decisions);
    *limits = (review_request){.nodes = nodes_for(a, fresh->count)};
    c->lesson = -1;
    if (!reuse(&c->last, fresh))
        return COACHING_TO_RUN;
    review_free(fresh);
    if (c->you != opponent_own_color(a))
        take_side(c, opponent_own_color(a));
    return COACHING_READY;
}

void coaching_finish(app *a, review *done)
{
    coaching *c = a->coaching;
    review_free(&c->last);
    c->last = *done;
    *done = (review){0};
    buffer_clear(&c->kept);
    course_keep_review(&c->last, play_record(a->play), a->setup.name, &c->kept);
    take_side(c, opponent_own_color(a));
}

int coaching_lesson_at(const coaching *c, int index)
{
    int lesson = c->lesson_count - 1;
    while (lesson >= 0 && c->lessons[lesson] != index)
        lesson--;
    return lesson;
}

const review_move *coaching_open_move(const coaching *c)
{
    return c && c->lesson >= 0 ? &c->last.moves[c->lessons[c->lesson]] : NULL;
}

void coaching_open_lesson(coaching *c, int lesson)
{
    c->lesson = lesson;
    if (lesson >= 0)
        c->answered[lesson] |= !review_has_better(coaching_open_move(c));
}

bool coaching_try(coaching *c, gmk_point at, review_try *tried, buffer *out)
{
    const review_move *m = coaching_open_move(c);
    if (!explain_success(out, review_judge_try(m, at, tried)))
        return false;
    review_words_try(out, m, tried);
    const bool is_right = tried->verdict == TRY_FOUND || tried->verdict == TRY_AS_GOOD;
    c->answered[c->lesson] |= is_right;
    return is_right;
}

int coaching_main_mistake(const coaching *c)
{
    const review *r = &c->last;
    if (r->losing_move >= 0 && c->you != color_other(r->loser))
        return r->losing_move;
    return c->lesson_count ? c->lessons[0] : -1;
}

/* The user's move before the opponent's at `step`, or else the one after it; NULL for none. */
static const node *own_move_near(const node *step, const node *tip, gmk_color you)
{
    const node *found = NULL;
    for (const node *n = tip; n && !(found && found->number < step->number); n = n->parent)
        if (n->color == you)
            found = n;
    return found;
}

bool coaching_retry(app *a, const node *step, gmk_point *at)
{
    play *p = a->play;
    /* Asked first, since the other side may just have replaced the tree that held `step`. */
    if (play_is_remote(p))
        return app_check(a, REFUSED_REMOTE, POINT_PASS);
    const gmk_color you = opponent_own_color(a);
    buffer text = {0};
    if (you != GMK_EMPTY && step->color != you) {
        wording_add(&text, _("Move %d was your opponent's."), step->number);
        step = own_move_near(step, game_tip(play_game(p)), you);
        if (!step)
            return app_report(a, false, &text);
    }
    *at = node_point(step);
    const gmk_color color = (gmk_color)step->color;
    const int number = step->number;
    /* The same opponent goes on where it can. */
    const play_state state = play_get_state(p);
    const bool keeps_seats =
        state.seats[state_seat_of(&state, color)].kind == PLAYER_KEYBOARD && !play_is_browsing(p);
    const node *shown = game_current(play_game(p));
    refusal why = step->parent ? play_go_to_node(p, step->parent) : REFUSED_AT_START;
    if (why == PLAY_DONE && keeps_seats)
        why = play_from_here(p);
    status_refusal(&text, a, why, POINT_PASS);
    const bool done = why == PLAY_DONE && (keeps_seats || app_play_on(a, &text));
    if (done)
        wording_add(&text, _("Try move %d again as %s. Last time it was %s."), number,
                    wording_color(color), POINT_NAME(*at));
    else
        play_go_to_node(p, shown);
    if (a->coaching)
        a->coaching->lesson = -1;
    return app_report(a, done, &text);
}

bool can_answer_lesson(const app *a, buffer *why_not)
{
    return can_advise(a, why_not) && action_needs(coaching_open_move(a->coaching) != NULL, why_not,
                                                  _("Open one of a review's lessons first."));
}
