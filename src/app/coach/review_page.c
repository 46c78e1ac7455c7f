/* The page of a review. */
#include <stdio.h>

#include "app/coach/advice.h"
#include "app/coach/review.h"
#include "base/i18n.h"
#include "record/record.h"
#include "text/explain.h"
#include "text/review_report.h"
#include "text/review_words.h"
#include "text/wording.h"

enum { REPORT_WIDTH = 72 };

/* Each paragraph starts with the mark that its move has on the board. */
static void add_reason(buffer *out, const review_move *m)
{
    const bool loses = m->loss.outcome == SOLVER_WIN;
    buffer_add_text(out, loses && !point_equal(m->loss.line[0], m->better) ? "! " : "");
    if (loses || m->verdict != REVIEW_MISSED_WIN)
        review_words_fault(out, m);
    if (!review_has_better(m))
        return;
    buffer_add_text(out, out->length ? "\n* " : "* ");
    review_words_better(out, m);
}

/* A right answer is told what it does, and is not reminded of the move that it replaces. */
static void add_success(buffer *out, const review_activity *v)
{
    wording_add(out, "%s", buffer_text(&v->verdict));
    if (v->tried.verdict == TRY_FOUND)
        review_words_merit(out, &v->asked);
    else
        wording_add(out, _("The coach's own choice was %s."), POINT_NAME(v->asked.better));
}

void review_add_words(const review_activity *v, buffer *out)
{
    const review *r = &v->kept->last;
    const review_move *m = review_shown_move(v);
    if (v->stage == REVIEW_OVERVIEW) {
        review_words_summary(out, r, v->kept->you);
    } else if (v->stage == REVIEW_QUESTION) {
        review_words_question(out, m);
    } else if (review_try_was_right(v)) {
        add_success(out, v);
    } else if (m->topic != TOPIC_NONE) {
        add_reason(out, m);
    } else if (review_is_praised(r, v->index)) {
        review_words_praise(out, m);
    } else if (m->is_set) {
        wording_add(out, "%s", _("An opening stone, which is not judged."));
    } else {
        explain_move(out, &m->before, m->color, m->move);
    }
}

/* NULL for a move that has nothing to teach. */
static const char *title_of(const kept_review *k, int index)
{
    const review *r = &k->last;
    return review_lesson_at(k, index) >= 0 ? _(review_words_topic(r->moves[index].topic)->title)
           : review_is_mistake(&r->moves[index]) ? review_words_title(r, index)
           : review_is_praised(r, index)         ? _("Well played")
                                                 : NULL;
}

static void add_heading(const review_activity *v, buffer *out)
{
    const review_move *m = review_shown_move(v);
    const char *color = wording_color(m->color), *title = title_of(v->kept, v->index);
    const int lesson = review_lesson_at(v->kept, v->index);
    if (lesson >= 0)
        review_words_lesson_title(out, m, lesson);
    else if (title)
        wording_add(out, _("Move %d, %s %s: %s"), m->number, color, POINT_NAME(m->move), title);
    else
        wording_add(out, _("Move %d, %s %s."), m->number, color, POINT_NAME(m->move));
}

static void show_after(const review_move *m, gmk_point move, scene *s)
{
    const board after = threats_board_after(&m->before, m->color, move);
    scene_from_board(s, &after, move);
}

static void add_graph(const review_activity *v, section_rank rank, page *out)
{
    const review *r = &v->kept->last;
    page_graph *graph = &page_add(out, _("! turn  ? mistake  + good"), FOR_THE_EYE, rank)->graph;
    graph->of_chances = true;
    graph->selected = v->index - r->first_seen;
    for (int i = r->first_seen; i < r->count; i++) {
        const bool is_mistake = review_is_mistake(&r->moves[i]);
        const char *sign = i == r->losing_move       ? "!"
                           : is_mistake              ? "?"
                           : review_is_praised(r, i) ? "+"
                                                     : "";
        MEMORY_ADD(&graph->bars,
                   (graph_bar){r->moves[i].chance_after, is_mistake ? LOOK_BAD : LOOK_GOOD, *sign,
                               r->moves[i].number, link_to_number(ACTION_GO_TO, i)});
    }
}

static page_section *add_spoken(const review_activity *v, page *out)
{
    page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
    spoken->edition = v->edition;
    return spoken;
}

/* ---- The overview. ---- */

static void list_move(const review_activity *v, int row, page_section *list)
{
    const int index = review_listed(v->kept, row);
    const review_move *m = &v->kept->last.moves[index];
    page_row *line = section_add_row(list, m->color, "");
    snprintf(line->lead, sizeof line->lead, "%d", m->number);
    buffer_printf(&line->text, "%-4s%s", POINT_NAME(m->move), title_of(v->kept, index));
    line->look = review_is_praised(&v->kept->last, index) ? LOOK_GOOD : LOOK_TEXT;
    line->selected = row == v->row;
    line->link = link_to_number(ACTION_GO_TO, index);
}

static void speak_overview(const review_activity *v, buffer *out)
{
    const kept_review *k = v->kept;
    const int worst = review_main_mistake(k);
    review_report_text(out, &k->last, &(review_style){k->you, REPORT_WIDTH, true, true});
    buffer_printf(out, "\n%s", buffer_text(&k->kept));
    if (k->lesson_count)
        wording_add(out, "%s",
                    _("Type \"review 1\" to see the board of lesson 1 and try it, answer to be "
                      "told, or glossary for the terms."));
    if (worst >= 0 && app_can(v->base.app, ACTION_RETRY))
        wording_add(out, _("Type \"retry %d\" to play on from before move %d."),
                    k->last.moves[worst].number, k->last.moves[worst].number);
}

static void describe_overview(const review_activity *v, page *out)
{
    const kept_review *k = v->kept;
    show_after(review_shown_move(v), review_shown_move(v)->move, &out->scene);
    if (review_is_mistake(review_shown_move(v)))
        scene_put(&out->scene, review_shown_move(v)->move, MARK_BAD, "?");
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&v->words))->look = LOOK_STRONG;
    page_section *lessons = page_add(out, _("What to learn"), FOR_THE_EYE, RANK_MAIN);
    add_graph(v, RANK_USUAL, out);
    page_section *others = page_add(out, _("Good moves and mistakes"), FOR_THE_EYE, RANK_USUAL);
    for (int row = 0; review_listed(k, row) >= 0; row++)
        list_move(v, row, row < k->lesson_count ? lessons : others);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_EXTRA, buffer_text(&k->kept))->look = LOOK_DIM;
    speak_overview(v, &add_spoken(v, out)->text);

    buffer_add_text(&out->brief, buffer_text(&v->words));
    review_words_accuracy(&out->status, &k->last);
    if (!k->lesson_count)
        wording_add(&out->status, "%s",
                    _("There is more to learn from a longer or a harder game."));
    page_offer(out, ACTION_CONTINUE, v->row < k->lesson_count ? _("Open the lesson") : _("Look"));
    PAGE_OFFER(out, ACTION_WHY, ACTION_RETRY, ACTION_BACK, ACTION_FORWARD);
}

/* ---- One move. ---- */

static void add_main_words(const review_activity *v, page *out)
{
    page_section *heading = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    heading->look = LOOK_STRONG;
    add_heading(v, &heading->text);
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&v->words));
    buffer_printf(
        &out->brief, "%s\n%s", buffer_text(&heading->text),
        buffer_text(v->stage == REVIEW_QUESTION && v->verdict.length ? &v->verdict : &v->words));
}

/* The position before the move, which the player is to see with fresh eyes. */
static void describe_question(const review_activity *v, page *out)
{
    const app *a = v->base.app;
    const review_move *m = review_shown_move(v);
    const bool is_refuted = v->verdict.length && v->tried.verdict == TRY_LOSES;
    const gmk_point last = !review_has_better(m) ? m->move : v->index > 0 ? m[-1].move : POINT_PASS;
    scene_from_board(&out->scene, &v->asked.before, last);
    scene_put(&out->scene, is_refuted ? v->tried.at : v->asked.move, MARK_NOTE, "?");
    if (is_refuted)
        scene_put(&out->scene, v->tried.reply.line[0], MARK_BAD, "!");

    buffer *spoken = &add_spoken(v, out)->text;
    if (v->verdict.length) {
        page_set_verdict(out, LOOK_BAD, FOR_THE_EYE, _("Try again."));
        page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, v->verdict.data);
        buffer_add_text(spoken, v->verdict.data);
        wording_add(spoken, "%s", _("Try again, or type why or answer."));
    } else {
        record_add_diagram(spoken, &v->asked.before, out->scene.last);
        add_heading(v, spoken);
        buffer_printf(spoken, "\n%s", buffer_text(&v->words));
        wording_add(spoken, "%s", _("Type try and a point, or answer."));
    }
    add_main_words(v, out);
    buffer_printf(&out->status, _("Pick a point for %s and press %s, or press %s for the answer."),
                  wording_color(v->asked.color), APP_KEY(a, ACTION_PLACE),
                  APP_KEY(a, ACTION_REVEAL));
    out->names_cursor = !v->base.cursor_hidden;
    PAGE_OFFER(out, ACTION_PLACE, ACTION_WHY, ACTION_REVEAL);
}

static void mark_lesson(const review_move *m, scene *s)
{
    if (m->loss.outcome == SOLVER_WIN && board_is_free(&s->board, m->loss.line[0]))
        scene_put(s, m->loss.line[0], MARK_BAD, "!");
    if (!review_has_better(m))
        return;
    scene_put(s, m->move, MARK_BAD, "?");
    if (m->why.facts.blocks)
        scene_add_band(s, m->why.facts.blocked.from, m->why.facts.blocked.to, BAND_DANGER);
    scene_put(s, m->better, MARK_BEST, "*");
}

static void speak_answer(const review_activity *v, buffer *out)
{
    const review_move *m = review_shown_move(v);
    const int lesson = review_lesson_at(v->kept, v->index);
    if (lesson < 0) {
        add_heading(v, out);
        buffer_printf(out, "\n%s", buffer_text(&v->words));
        return;
    }
    if (review_try_was_right(v)) {
        buffer_printf(out, "%s\n", buffer_text(&v->words));
        review_words_moral(out, m);
    } else {
        review_report_answer(out, m, 0);
    }
    wording_add(out, "%s",
                _("Type why to see it played out, lesson to take that lesson, or similar for "
                  "three puzzles like it."));
    if (lesson + 1 < v->kept->lesson_count)
        wording_add(out, _("Type \"review %d\" for the next lesson."), lesson + 2);
    if (app_can(v->base.app, ACTION_RETRY))
        wording_add(out, _("Type \"retry %d\" to play that move again."), m->number);
}

/* The board shows the right answer alone, with the rows that it stops or makes. */
static void describe_success(const review_activity *v, page *out)
{
    purpose done = {.color = v->asked.color, .move = v->tried.at};
    threats_of_move(&v->asked.before, done.color, done.move, &done.facts);
    show_after(&v->asked, done.move, &out->scene);
    advice_mark_purpose(&out->scene, &done);
    scene_put(&out->scene, done.move, MARK_GOOD, "");
    page_set_verdict(out, LOOK_GOOD, FOR_THE_EYE, _("Right!"));
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&v->words));
    buffer_add_text(&out->brief, buffer_text(&v->words));
    page_section *heading = page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA);
    heading->look = LOOK_DIM;
    add_heading(v, &heading->text);
}

static void describe_move(const review_activity *v, page *out)
{
    const review_move *m = review_shown_move(v);
    const bool was_found = review_try_was_right(v);
    if (was_found) {
        describe_success(v, out);
    } else {
        show_after(m, m->move, &out->scene);
        if (m->topic != TOPIC_NONE)
            mark_lesson(m, &out->scene);
        add_main_words(v, out);
    }
    speak_answer(v, &add_spoken(v, out)->text);
    page_section *course = page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA);
    review_words_lead_to_course(&course->text, m);
    course->look = LOOK_DIM;
    course->link.action = ACTION_LESSON;
    if (!was_found) {
        page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA)->chance = m->chance_after;
        add_graph(v, RANK_EXTRA, out);
    }
    if (m->topic != TOPIC_NONE)
        wording_add(&out->status, _("Remember: %s"), _(review_words_topic(m->topic)->moral));
    page_offer(out, ACTION_CONTINUE, _("Next"));
    PAGE_OFFER(out, ACTION_WHY, ACTION_LESSON, ACTION_SIMILAR, ACTION_RETRY, ACTION_BACK,
               ACTION_FORWARD);
}

void review_describe(const activity *self, page *out)
{
    const review_activity *v = (const review_activity *)self;
    buffer_add_text(&out->title, _("Review"));
    out->status_is_narrated = true;
    if (v->stage == REVIEW_OVERVIEW)
        describe_overview(v, out);
    else if (v->stage == REVIEW_QUESTION)
        describe_question(v, out);
    else if (v->stage == REVIEW_MOVE)
        describe_move(v, out);
}
