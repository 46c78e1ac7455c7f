#include <string.h>

#include "base/i18n.h"
#include "base/width.h"
#include "text/review_words.h"
#include "text/wording.h"
#include "tui/coach_chart.h"
#include "tui/coach_review.h"
#include "tui/stage.h"

enum { BAR_WIDTH = 30, PERCENT = 100, TALLEST_GRAPH = 14, ROW_SHADE = 1, MOVE_COLUMNS = 12 };

static const review_move *shown(const review_view *v)
{
    return &v->coach->last.moves[v->index];
}

static void shade_row(scene *s, const threat_row *row)
{
    for (gmk_point at = row->from; threats_row_spans(row, at);
         at = point_step(at, row->direction, 1))
        scene_shade(s, at, ROW_SHADE);
}

/* The position before the move, which the player is to see with fresh eyes. */
static void compose_question(const review_view *v, const tui *t, scene *s)
{
    const review_move *m = shown(v);
    const bool is_refuted = v->tried.verdict == TRY_LOSES;
    scene_from_board(s, &m->before);
    s->last = v->index > 0 ? m[-1].move : POINT_PASS;
    s->cursor = t->cursor;
    scene_label(s, is_refuted ? v->tried.at : m->move, "?", TONE_NOTE);
    if (is_refuted)
        scene_label(s, v->tried.reply.line[0], "!", TONE_BAD);
}

static void compose_move(const review_view *v, scene *s)
{
    const review_move *m = shown(v);
    const board after = threats_board_after(&m->before, m->color, m->move);
    scene_from_board(s, &after);
    s->last = m->move;
    s->line = judge_board(&after);
    if (v->page == REVIEW_OVERVIEW || m->topic == TOPIC_NONE)
        return;
    if (m->loss.outcome == SOLVER_WIN)
        scene_label(s, m->loss.line[0], "!", TONE_BAD);
    if (!review_has_better(m))
        return;
    if (m->why.facts.blocks)
        shade_row(s, &m->why.facts.blocked);
    scene_label(s, m->better, "*", TONE_BLACK);
    scene_shade(s, m->better, SHADE_WIN);
}

static const char *title_of(const review_view *v, int index)
{
    const review *r = &v->coach->last;
    return coaching_lesson_at(v->coach, index) >= 0
               ? _(review_words_topics[r->moves[index].topic].title)
           : review_is_mistake(&r->moves[index]) ? review_words_title(r, index)
           : review_is_praised(r, index)         ? _("Well played")
                                                 : NULL;
}

static void add_heading(const review_view *v, buffer *out)
{
    const review_move *m = shown(v);
    const char *color = wording_color(m->color), *title = title_of(v, v->index);
    if (v->coach->lesson >= 0)
        review_words_lesson_title(out, m, v->coach->lesson);
    else if (title)
        wording_add(out, _("Move %d, %s %s: %s"), m->number, color, POINT_NAME(m->move), title);
    else
        wording_add(out, _("Move %d, %s %s."), m->number, color, POINT_NAME(m->move));
}

static int text_rows(const review_view *v, const char *words, int width)
{
    buffer heading = {0};
    add_heading(v, &heading);
    const int rows = width_count_lines(buffer_text(&heading), width) + 1;
    buffer_free(&heading);
    return rows + width_count_lines(words, width);
}

/* Where the page's words are too many for the panel, their first paragraph is left to the status.
 */
static const char *words_for_panel(const review_view *v, rect panel)
{
    const char *words = buffer_text(&v->words), *second = strchr(words, '\n');
    return second && text_rows(v, words, panel.width) > panel.height ? second + 1 : words;
}

/* Where there is no panel, the page's words are here too. */
static void add_status(const review_view *v, const tui *t, bool has_panel, buffer *out)
{
    const review_move *m = shown(v);
    const char *enter = APP_KEY(t->app, ACTION_PLACE), *words = buffer_text(&v->words);
    const char *in_panel = has_panel ? words_for_panel(v, t->layout.panel) : words;
    if (v->page == REVIEW_OVERVIEW) {
        buffer_printf(out, "%s\n", words);
        if (!has_panel && title_of(v, v->index))
            add_heading(v, out);
        else if (v->row < v->coach->lesson_count)
            wording_add(out, _("Press %s for lesson %d."), enter, v->row + 1);
        else if (!v->coach->lesson_count)
            wording_add(out, "%s", _("There is more to learn from a longer or a harder game."));
        wording_add(out, "%s", has_panel ? buffer_text(&v->coach->kept) : "");
        return;
    }
    if (!has_panel) {
        add_heading(v, out);
        buffer_add_char(out, '\n');
    }
    wording_add(out, "%s", v->page == REVIEW_MOVE || !has_panel ? buffer_text(&v->verdict) : "");
    if (!has_panel && !(v->page == REVIEW_QUESTION && v->verdict.length))
        wording_add(out, "%s", words);
    else if (v->page == REVIEW_QUESTION)
        wording_add(out, _("Pick a point for %s and press %s, or press %s for the answer."),
                    wording_color(m->color), enter, APP_KEY(t->app, ACTION_REVEAL));
    else if (in_panel > words)
        wording_add(out, "%.*s", (int)(in_panel - words - 1), words);
    else if (m->topic != TOPIC_NONE)
        wording_add(out, _("Remember: %s"), _(review_words_topics[m->topic].moral));
}

static void draw_listed(const review_view *v, int row, rect line)
{
    const int index = review_view_listed(v, row), x = line.x + 4 + DRAW_STONE_WIDTH;
    const review_move *m = &v->coach->last.moves[index];
    const look kind = row == v->row                               ? LOOK_ACCENT
                      : review_is_praised(&v->coach->last, index) ? LOOK_GOOD
                                                                  : LOOK_TEXT;
    draw_printf(line.x, line.y, 4, theme_look(row == v->row ? kind : LOOK_DIM), "%c%2d",
                row == v->row ? '>' : ' ', m->number);
    draw_stone(line.x + 4, line.y, m->color);
    draw_printf(x + 1, line.y, 4, theme_look(kind), "%s", POINT_NAME(m->move));
    draw_clipped(line.x + MOVE_COLUMNS, line.y, line.width - MOVE_COLUMNS, theme_look(kind),
                 title_of(v, index));
    draw_target(line, (target){TARGET_ITEM, REVIEW_ROW_ITEM + row});
}

/* The lessons stay in sight; the rest of the list scrolls under them. */
static void draw_overview(const review_view *v, rect room)
{
    const int lessons = v->coach->lesson_count;
    if (lessons)
        draw_rule(room.x, rect_take_top(&room, 1).y, room.width, _("What to learn"));
    for (int row = 0; row < lessons && room.height; row++)
        draw_listed(v, row, rect_take_top(&room, 1));
    int others = 0;
    while (others < room.height && review_view_listed(v, lessons + others) >= 0)
        others++;
    rect_take_top(&room, room.height > CHART_LEAST_ROWS + 3);
    const int graph = clamp_int(room.height - others - 1, CHART_LEAST_ROWS, TALLEST_GRAPH);
    rect_take_top(&room,
                  chart_draw_review((rect){room.x, room.y, room.width, min_int(graph, room.height)},
                                    &v->coach->last, v->index));
    if (!others || room.height < 2)
        return;
    draw_rule(room.x, rect_take_top(&room, 1).y, room.width, _("Good moves and mistakes"));
    for (int row = max_int(lessons, v->row + 1 - room.height);
         room.height && review_view_listed(v, row) >= 0; row++)
        draw_listed(v, row, rect_take_top(&room, 1));
}

static void draw_paragraph(rect *room, look kind, const char *text)
{
    if (*text)
        rect_take_top(room, draw_wrapped(*room, theme_look(kind), text, 0) + 1);
}

/* The words come first, and the graph has what they leave. */
static void draw_move(const review_view *v, rect room)
{
    buffer heading = {0};
    add_heading(v, &heading);
    const char *words = words_for_panel(v, room);
    const int spare =
        v->page == REVIEW_QUESTION ? 0 : room.height - text_rows(v, words, room.width) - 1;
    if (spare >= CHART_LEAST_ROWS)
        chart_draw_review(
            rect_take_bottom(&room, min_int(min_int(spare, TALLEST_GRAPH),
                                            max_int(room.height / 3, CHART_LEAST_ROWS))),
            &v->coach->last, v->index);
    else if (spare > 0)
        chart_draw_chances(rect_take_bottom(&room, 1), shown(v)->chance_after);
    draw_paragraph(&room, LOOK_STRONG, buffer_text(&heading));
    draw_paragraph(&room, LOOK_TEXT, words);
    if (v->page == REVIEW_QUESTION)
        draw_paragraph(&room, LOOK_BAD, buffer_text(&v->verdict));
    buffer_free(&heading);
}

static void draw_progress(const review_view *v, tui *t)
{
    const control keys[] = {{.key = UI_KEY_ESCAPE, .label = _("Stop")}, {0}};
    scene s;
    scene_from_game(&s, play_game(t->app->play));
    buffer status = {0};
    const int percent = v->percent;
    buffer_printf(&status, "%s ", _("Reviewing the game..."));
    chart_add_bar(&status, BAR_WIDTH, (double)percent / PERCENT);
    buffer_printf(&status, " %d%%", percent);
    stage_draw(
        t,
        &(stage){.scene = &s, .title = _("Review"), .status = buffer_text(&status), .keys = keys});
    buffer_free(&status);
}

static void list_controls(const review_view *v, const tui *t, control *list)
{
    stand from;
    const solver_answer *proof = review_words_proof(shown(v), &from);
    const bool is_overview = v->page == REVIEW_OVERVIEW;
    if (v->page == REVIEW_QUESTION)
        *list++ = (control){.action = ACTION_REVEAL};
    else
        *list++ = (control){.action = ACTION_PLACE, .label = is_overview ? _("Look") : _("Next")};
    if (v->page == REVIEW_MOVE && proof)
        *list++ = (control){.action = ACTION_SOLVE, .label = _("The win")};
    if (v->page != REVIEW_QUESTION && !play_is_remote(t->app->play))
        *list++ = (control){.action = ACTION_RETRY};
    *list++ = (control){.action = ACTION_GLOSSARY};
    *list++ = (control){.key = UI_KEY_ESCAPE, .label = is_overview ? _("Close") : _("List")};
    *list++ = (control){.action = ACTION_BACK};
    *list++ = (control){.action = ACTION_FORWARD};
}

void review_view_draw(view *self, tui *t)
{
    const review_view *v = (const review_view *)self;
    if (v->screen.work.running) {
        draw_progress(v, t);
        return;
    }
    scene s;
    control keys[MOST_CONTROLS] = {0};
    buffer status = {0};
    if (v->page == REVIEW_QUESTION)
        compose_question(v, t, &s);
    else
        compose_move(v, &s);
    list_controls(v, t, keys);
    /* Only drawing tells whether this frame has a panel. */
    bool has_panel = t->layout.panel.height > 0;
    rect panel;
    for (int round = 0; round < 2; round++, has_panel = !has_panel) {
        buffer_clear(&status);
        add_status(v, t, has_panel, &status);
        panel = stage_draw(t, &(stage){.scene = &s,
                                       .title = _("Review"),
                                       .status = buffer_text(&status),
                                       .names_cursor = v->page == REVIEW_QUESTION,
                                       .keys = keys});
        if (has_panel == (panel.height > 0))
            break;
        draw_fill(draw_screen(), theme_look(LOOK_TEXT));
    }
    if (panel.height && v->page == REVIEW_OVERVIEW)
        draw_overview(v, panel);
    else if (panel.height)
        draw_move(v, panel);
    buffer_free(&status);
}
