#include "text/puzzle_words.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/i18n.h"
#include "core/judge.h"
#include "engine/engine.h"
#include "text/explain.h"
#include "text/glossary.h"
#include "text/narrate.h"
#include "text/wording.h"

static const struct {
    const char *name, *advice;
} kinds[PUZZLE_KINDS] = {
    [PUZZLE_FINISH] = {N_("Finishing off"),
                       N_("Make a row that cannot be stopped, and then five.")},
    [PUZZLE_FORK] = {N_("Fork"), N_("Make two threats with one stone.")},
    [PUZZLE_FOURS] = {N_("Continuous fours"), N_("With every move, threaten to make five.")},
    [PUZZLE_THREES] = {N_("Threes and fours"),
                       N_("Keep making threats, until one stone makes two.")},
    [PUZZLE_QUIET] = {N_("Quiet move"), N_("On the way, one move only prepares the next threats.")},
    [PUZZLE_TRAP] = {N_("Foul trap"), N_("End with a four that Black is forbidden to block.")},
    [PUZZLE_BLOCK] = {N_("The right block"), N_("Only one way of blocking holds.")},
    [PUZZLE_PREVENTION] =
        {N_("Hidden threat"),
         N_("There is no open three yet. First work out how the other side would win.")},
    [PUZZLE_COUNTER] = {N_("Counter-attack"), N_("No block holds. Start with a four of your own.")},
    [PUZZLE_HOLD] = {N_("Long defence"),
                     N_("The attack goes on, and each of its moves has one answer.")},
};

static void say(buffer *out, const char *sentence)
{
    wording_add(out, "%s", sentence);
}

static bool is_task(const lesson_step *step, lesson_task which)
{
    return step && step->task == which;
}

const char *puzzle_words_kind(puzzle_kind kind)
{
    return _(kinds[kind].name);
}

const char *puzzle_words_kind_help(puzzle_kind kind)
{
    return _(kinds[kind].advice);
}

void puzzle_words_goal(buffer *out, const puzzle *p)
{
    const char *you = wording_color(p->to_move);
    if (puzzle_is_defence(p->kind))
        wording_add(out, p->exact ? _("%s to find the only defence.") : _("%s to find a defence."),
                    you);
    else
        wording_add(out,
                    p->exact ? P_("%s to win in %d move.", "%s to win in %d moves.", p->moves)
                             : P_("%s to win in at most %d move.", "%s to win in at most %d moves.",
                                  p->moves),
                    you, p->moves);
}

void puzzle_words_advice(buffer *out, const puzzle *p, bool tells_defence)
{
    if (p->kind == PUZZLE_FINISH && p->moves == 1)
        say(out, _("Make five in a row."));
    else if (puzzle_is_defence(p->kind) && !tells_defence)
        say(out, _("First work out how the other side would win."));
    else
        say(out, _(kinds[p->kind].advice));
    if (p->opening)
        wording_add(out, _("This is renju, from the opening %s."), _(p->opening->name));
    else if (p->start.rule == GMK_RENJU)
        say(out, _("This is renju."));
    if (p->start.rule == GMK_RENJU)
        say(out, _("Black may not make a double three, a double four or six in a row."));
    else if (p->start.rule == GMK_STANDARD)
        say(out, _("It must be exactly five: six in a row does not win."));
    else if (p->start.rule != GMK_FREESTYLE)
        say(out, wording_rule_help(p->start.rule));
}

/* ---- A move that is taken back. ---- */

static void add_what_it_makes(buffer *out, const board *b, gmk_color color, gmk_point at)
{
    move_facts facts;
    threats_of_move(b, color, at, &facts);
    const char *point = POINT_NAME(at);
    if (judge_point(b, at, color).verdict == LINE_TOO_LONG)
        wording_add(out, _("%s makes more than five, which does not win."), point);
    else if (threats_is_fork(facts.makes))
        wording_add(out, _("%s makes the %s and the %s."), point, ROW_NAME(&facts.made),
                    ROW_NAME(&facts.second));
    else if (facts.makes >= GAIN_THREE)
        wording_add(out, _("%s makes the %s."), point, ROW_NAME(&facts.made));
    else if (glossary_is_taught(TERM_OPEN_THREE))
        wording_add(out, _("%s makes no open three and no four."), point);
    else
        wording_add(out, _("%s makes no row that must be blocked."), point);
}

static void add_missed(buffer *out, const lesson_step *step, const puzzle_attempt *a, gmk_point at,
                       int score)
{
    const char *point = POINT_NAME(at);
    move_facts facts;
    threats_of_move(&a->now, a->color, at, &facts);
    if (is_task(step, STEP_CHOOSE))
        say(out,
            board_is_free(&a->now, at)
                ? _("That point is empty: show one of the stones.")
                : _("That side loses by force: the other has the twos, and room to use them."));
    else if (is_task(step, STEP_EVEN))
        wording_add(out,
                    _("After %s the computer gives %s about %d%%, so the other player would take "
                      "that side."),
                    point, wording_color(score > 0 ? GMK_BLACK : GMK_WHITE),
                    explain_percent(engine_win_chance(abs(score))));
    else if (is_task(step, STEP_FOUL))
        wording_add(out, board_is_free(&a->now, at) ? _("Black may play %s.") : _("%s is taken."),
                    point);
    else if (is_task(step, STEP_DENY))
        wording_add(out, _("%s is not where %s would make %s."), point,
                    wording_color(color_other(a->color)), explain_gain_phrase(step->shape));
    else if (is_task(step, STEP_MAKE) && facts.makes != GAIN_NOTHING)
        wording_add(out, _("%s makes %s, and not %s."), point, explain_gain_phrase(facts.makes),
                    explain_gain_phrase(step->shape));
    else if (is_task(step, STEP_MAKE))
        wording_add(out, _("%s does not make %s."), point, explain_gain_phrase(step->shape));
    else
        wording_add(out, _("%s is not the defence."), point);
}

/* A missed five is all that needs saying. Nor does a lesson on winning go into a loss that is
 * longer than the win which it teaches. */
static bool is_beside_the_point(const lesson_step *step, const puzzle_attempt *a,
                                const puzzle_result *r)
{
    return r->verdict == PUZZLE_REFUTED && !a->defends &&
           (a->moves_left == 1 || (step && r->refutation.moves > step->moves));
}

bool puzzle_words_tell_reply(const lesson_step *step, const puzzle_attempt *a,
                             const puzzle_result *r)
{
    if (point_is_pass(r->reply) || is_beside_the_point(step, a, r))
        return false;
    return r->verdict == PUZZLE_REFUTED || a->moves_left > 1;
}

static void add_no_win(buffer *out, const lesson_step *step, const puzzle_attempt *a, gmk_point at,
                       const puzzle_result *r)
{
    const gmk_color opponent = color_other(a->color);
    if (a->moves_left == 1 && judge_point(&a->now, at, a->color).verdict != LINE_TOO_LONG) {
        wording_add(out, _("%s does not make five, and another point does."), POINT_NAME(at));
        return;
    }
    add_what_it_makes(out, &a->now, a->color, at);
    if (puzzle_words_tell_reply(step, a, r)) {
        const board after = threats_board_after(&a->now, a->color, at);
        narrate_move(out, &after, opponent, r->reply, false);
    }
    if (r->verdict == PUZZLE_UNPROVED)
        say(out, _("No win was found after that."));
    else if (a->moves_left > 1)
        wording_add(out, _("That is too slow: there is a win in %d moves."), a->moves_left);
}

/* ---- A move that stands. ---- */

static void add_quicker_way(buffer *out, const puzzle_attempt *a, puzzle_pace pace)
{
    const gmk_point best = a->solution.moves[0];
    move_facts facts;
    threats_of_move(&a->now, a->color, best, &facts);
    if (facts.makes == GAIN_FIVE) {
        wording_add(out, _("But %s would have made five at once."), POINT_NAME(best));
        return;
    }
    wording_add(out,
                pace == PACE_SLOWER ? _("But %s was quicker, and needed only %d more.")
                                    : _("But the quickest win found was by %s, with %d more."),
                POINT_NAME(best), a->moves_left - 1);
    if (facts.makes >= GAIN_THREE)
        add_what_it_makes(out, &a->now, a->color, best);
}

static void add_winning_move(buffer *out, const puzzle_attempt *before, const puzzle_attempt *after,
                             gmk_point at, const puzzle_result *r)
{
    if (r->pace == PACE_KEPT) {
        const board next = threats_board_after(&before->now, before->color, at);
        narrate_move(out, &before->now, before->color, at, true);
        narrate_move(out, &next, color_other(before->color), r->reply, false);
    }
    wording_add(
        out,
        P_("You can now win in %d move.", "You can now win within %d moves.", after->moves_left),
        after->moves_left);
    if (r->pace != PACE_KEPT && before->solution.length > 0)
        add_quicker_way(out, before, r->pace);
}

static void add_next_attack(buffer *out, const puzzle_attempt *a, gmk_point at, gmk_point attack)
{
    const board next = threats_board_after(&a->now, a->color, at);
    narrate_move(out, &next, color_other(a->color), attack, false);
    say(out, _("The danger is not over. Find the only defence again."));
}

static void add_defence(buffer *out, const puzzle_attempt *a, gmk_point at)
{
    wording_add(out, _("The defence is %s."), POINT_NAME(at));
    explain_move(out, &a->now, a->color, at);
}

void puzzle_words_result(buffer *out, const lesson_step *step, const puzzle_attempt *before,
                         const puzzle_attempt *after, gmk_point at, const puzzle_result *result)
{
    switch (is_beside_the_point(step, before, result) ? PUZZLE_TOO_SLOW : result->verdict) {
    case PUZZLE_GOES_ON:
        if (before->defends)
            add_next_attack(out, before, at, result->reply);
        else
            add_winning_move(out, before, after, at, result);
        break;
    case PUZZLE_SOLVED:
        if (!point_is_pass(result->reply)) {
            wording_add(out, _("Black may not block at %s."), POINT_NAME(result->reply));
        } else if (!step && before->only_defence) {
            add_defence(out, before, at);
            say(out, _("Every other move is proved to lose."));
        } else if (!step && before->defends) {
            wording_add(out, _("After %s no win was found for %s."), POINT_NAME(at),
                        wording_color(color_other(before->color)));
        }
        break;
    case PUZZLE_REFUTED:
        wording_add(out, before->defends ? _("%s loses.") : _("%s misses the win, and loses."),
                    POINT_NAME(at));
        explain_refutation(out, &before->now, before->color, at, &result->refutation);
        break;
    case PUZZLE_UNPROVED:
    case PUZZLE_TOO_SLOW:
        add_no_win(out, step, before, at, result);
        break;
    case PUZZLE_MISSED:
        add_missed(out, step, before, at, result->score);
        break;
    case PUZZLE_STOPPED:
        break;
    }
}

/* ---- Help. ---- */

void puzzle_words_nudge(buffer *out, const lesson_step *step, const puzzle_attempt *attempt)
{
    const gmk_point at = attempt->solution.moves[0];
    move_facts facts;
    threats_of_move(&attempt->now, attempt->color, at, &facts);
    if (is_task(step, STEP_CHOOSE))
        say(out, _("Which side has stones in line, near the centre?"));
    else if (is_task(step, STEP_EVEN))
        say(out, _("After which of them would you be content with either side?"));
    else if (attempt->defends && facts.makes >= GAIN_THREE && facts.made.kind != ROW_THREE)
        say(out, _("No plain block holds. Look at the fours that you can make."));
    else if (attempt->defends && facts.blocks)
        wording_add(out, _("The danger is the %s."), ROW_NAME(&facts.blocked));
    else if (attempt->defends && facts.denies >= GAIN_THREE)
        wording_add(out, _("Look for a point where %s would make %s."),
                    wording_color(color_other(attempt->color)), explain_gain_phrase(facts.denies));
    else if (is_task(step, STEP_MAKE) && facts.makes >= GAIN_THREE)
        wording_add(out, _("Your stone on %s is part of it."),
                    POINT_NAME(point_equal(at, facts.made.from) ? facts.made.to : facts.made.from));
    else if ((!step || step->task == STEP_WIN) && facts.makes >= GAIN_THREE)
        wording_add(out, _("Look for a point where you make %s."),
                    explain_gain_phrase(facts.makes));
    else
        wording_add(out, _("The point is in row %d."), at.y + 1);
}

void puzzle_words_hint(buffer *out, const lesson_step *step, const puzzle_attempt *attempt)
{
    const gmk_point at = attempt->solution.moves[0];
    if (step && step->task >= STEP_EVEN) {
        wording_add(out, _("The answer is %s."), POINT_NAME(at));
        return;
    }
    wording_add(out, _("Play %s."), POINT_NAME(at));
    explain_move(out, &attempt->now, attempt->color, at);
}

void puzzle_words_solution(buffer *out, const lesson_step *step, const puzzle_attempt *attempt,
                           bool in_full)
{
    enum { MOST_LISTED = 9 };
    const puzzle_line *line = &attempt->solution;
    const solver_answer proof = puzzle_proof_of(attempt);
    if (in_full || line->length <= MOST_LISTED) {
        buffer points = {0};
        explain_points(&points, line->moves, line->length);
        wording_add(out, _("The solution: %s."), buffer_text(&points));
        buffer_free(&points);
    } else {
        wording_add(out, _("The solution starts at %s."), POINT_NAME(line->moves[0]));
    }
    if (step && (step->task != STEP_WIN || !in_full))
        return;
    if (attempt->defends) {
        explain_move(out, &attempt->now, attempt->color, line->moves[0]);
    } else if (in_full) {
        buffer_add_char(out, '\n');
        narrate_win(out, &attempt->now, attempt->color, &proof, 2);
    } else {
        narrate_move(out, &attempt->now, attempt->color, line->moves[0], true);
        narrate_outline(out, &attempt->now, attempt->color, &proof);
    }
}

/* ---- The record. ---- */

void puzzle_words_rating_since(buffer *out, const course *c, int before)
{
    const int rating = course_rating(c);
    if (rating != before)
        wording_add(out, _("Your rating: %d (%+d)."), rating, rating - before);
}

void puzzle_words_streak(buffer *out, const course *c, int day)
{
    const int streak = course_streak(c, day);
    if (streak > 1)
        wording_add(out, _("You have practised %d days in a row."), streak);
}

void puzzle_words_learner(buffer *out, const learner *l)
{
    enum { MOST_NAMED = 3 };
    puzzle_kind weak[PUZZLE_KINDS];
    const int count = min_int(learner_weak_themes(l, weak), MOST_NAMED);
    buffer names = {0};
    if (l->reach > 0)
        wording_add(out, _("You usually find a win of up to %d moves."), l->reach);
    for (int i = 0; i < count; i++)
        buffer_printf(&names, "%s%s", i ? _(", ") : "", puzzle_words_kind(weak[i]));
    if (count > 0)
        wording_add(out, _("To work on: %s."), buffer_text(&names));
    buffer_free(&names);
}

void puzzle_words_standing(buffer *out, const course *c, const puzzle_set *built_in, int day)
{
    const course_tally all = course_count(c, built_in, NULL, day);
    const course_tally own = course_count(c, &c->mistakes, NULL, day);
    wording_add(out, _("Puzzles: %d of %d solved, %d unaided."), all.solved, all.puzzles,
                all.unaided);
    if (c->rated > 0)
        wording_add(out, _("Your puzzle rating is %d."), course_rating(c));
    buffer_add_char(out, '\n');
    wording_add(out, _("Today's puzzles: %d of %d done."), course_five_of(c, day).done,
                COURSE_FIVE);
    if (course_daily_is_done(c, day))
        say(out, _("The daily puzzle is solved."));
    puzzle_words_streak(out, c, day);
    if (c->best_run > 0)
        wording_add(out, _("Your best streak is %d."), c->best_run);
    buffer_add_char(out, '\n');
    const learner user = learner_assess(c);
    const size_t length = out->length;
    puzzle_words_learner(out, &user);
    if (out->length > length)
        buffer_add_char(out, '\n');
    if (own.puzzles > 0)
        wording_add(out, _("Your own mistakes: %d of %d solved."), own.solved, own.puzzles);
    if (all.due + own.due > 0)
        wording_add(out,
                    P_("%d puzzle has come back for another try.",
                       "%d puzzles have come back for another try.", all.due + own.due),
                    all.due + own.due);
    if (own.puzzles + all.due > 0)
        buffer_add_char(out, '\n');
}

void puzzle_words_unsaved(buffer *out, gmk_status status)
{
    wording_add(out, _("Your progress cannot be saved (%s)."),
                status == GMK_ERR_FORMAT ? _("the file is damaged, or from a later version")
                                         : file_cause(status));
}
