#include "text/review_report.h"

#include <math.h>

#include "base/blocks.h"
#include "base/i18n.h"
#include "text/glossary.h"
#include "text/narrate.h"
#include "text/wording.h"

enum {
    GRAPH_ROWS = 6,
    GRAPH_MARGIN = 6,

    TICK = 10,
    MOST_COLUMNS_A_MOVE = 3,
    INDENT = 3,
    SHORTEST_TOLD = 3,
    LONGEST_IN_A_LESSON = 8
};

/* ---- The graph. A column shows the last of its moves. ---- */

static int first_move_in(const review *r, int column, int columns)
{
    return r->first_seen + column * (r->count - r->first_seen) / columns;
}

static int last_move_in(const review *r, int column, int columns)
{
    return max_int(first_move_in(r, column, columns), first_move_in(r, column + 1, columns) - 1);
}

static void end_line(buffer *out)
{
    while (out->length > 0 && out->data[out->length - 1] == ' ')
        out->length--;
    buffer_add_char(out, '\n');
}

static void add_bars(buffer *out, const review *r, int columns, bool ascii)
{
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) {
        const char *label = row == GRAPH_ROWS - 1       ? "100%"
                            : row == GRAPH_ROWS / 2 - 1 ? "50%"
                            : row == 0                  ? "0%"
                                                        : "";
        buffer_printf(out, "%4s %s", label, ascii ? "|" : "│");
        for (int column = 0; column < columns; column++) {
            const double chance = r->moves[last_move_in(r, column, columns)].chance_after;
            buffer_add_text(out, blocks_of_bar(chance, GRAPH_ROWS, row, ascii));
        }
        end_line(out);
    }
}

static void add_graph(buffer *out, const review *r, int width, bool ascii)
{
    const int room = max_int(width - GRAPH_MARGIN - 3, TICK);
    const int count = r->count - r->first_seen, each = min_int(room / count, MOST_COLUMNS_A_MOVE);
    const int columns = each > 0 ? each * count : room;
    buffer_printf(out, "%s\n", _("Black's chance after each move; ? marks a mistake."));
    add_bars(out, r, columns, ascii);

    buffer_printf(out, "%*s%s", GRAPH_MARGIN - 1, "", ascii ? "+" : "└");
    for (int column = 0, next = r->first_seen; column < columns; column++) {
        bool mistake = false;
        for (; next <= last_move_in(r, column, columns); next++)
            mistake |= review_is_mistake(&r->moves[next]);
        buffer_add_text(out, mistake ? "?" : ascii ? "-" : "─");
    }
    buffer_add_char(out, '\n');

    const size_t start = out->length;
    for (int column = 0, number = r->first_seen + 1; column < columns; column++) {
        const int gap = GRAPH_MARGIN + column - (int)(out->length - start);
        if (last_move_in(r, column, columns) + 1 < number)
            continue;
        if (gap > 0)
            buffer_printf(out, "%*s%d", gap, "", number);
        number = ((last_move_in(r, column, columns) + 1) / TICK + 1) * TICK;
    }
    buffer_add_text(out, "\n");
}

/* ---- The words. ---- */

static void add_line(buffer *out, int indent, void (*words)(buffer *, const review_move *),
                     const review_move *m)
{
    buffer_printf(out, "%*s", indent, "");
    words(out, m);
    end_line(out);
}

/* Only a win of `least` to `most` moves. */
static void add_win(buffer *out, const review_move *m, int indent, int least, int most)
{
    stand from;
    const solver_answer *proof = review_words_proof(m, &from);
    if (!proof || proof->moves < least || proof->moves > most)
        return;
    buffer_printf(out, "%*s", indent, "");
    wording_add(out, _("The win for %s, against the longest defence:"),
                wording_color(from.to_move));
    end_line(out);
    narrate_win(out, &from.b, from.to_move, proof, indent + 2);
}

void review_report_answer(buffer *out, const review_move *move, int indent)
{
    add_line(out, indent, review_words_reason, move);
    add_win(out, move, indent, SHORTEST_TOLD, LONGEST_IN_A_LESSON);
    add_line(out, indent, review_words_moral, move);
}

static void add_heading(buffer *out, const review_move *m, const char *title)
{
    buffer_printf(out, _("Move %d, %s %s: %s"), m->number, wording_color(m->color),
                  POINT_NAME(m->move), title);
    end_line(out);
}

static void add_lessons(buffer *out, const review *r, const int *lessons, int count, bool asks)
{
    for (int i = 0; i < count; i++) {
        const review_move *m = &r->moves[lessons[i]];
        buffer_add_char(out, '\n');
        review_words_lesson_title(out, m, i);
        end_line(out);
        if (asks)
            add_line(out, INDENT, review_words_question, m);
        else
            review_report_answer(out, m, INDENT);
    }
}

static void add_praise(buffer *out, const review *r, gmk_color whose)
{
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        const review_side *side = &r->sides[color];
        for (int i = 0; i < side->praised_count && (whose == GMK_EMPTY || whose == color); i++) {
            buffer_add_char(out, '\n');
            add_heading(out, &r->moves[side->praised[i]], _("Well played"));
            add_line(out, INDENT, review_words_praise, &r->moves[side->praised[i]]);
        }
    }
}

/* The losing move's win is told here if it was too long for its lesson. */
static void add_mistakes(buffer *out, const review *r, const int *lessons, int count, bool asks)
{
    for (int i = r->first_seen; i < r->count; i++) {
        const review_move *m = &r->moves[i];
        int lesson = 0;
        for (int j = 0; j < count; j++)
            lesson = lessons[j] == i ? j + 1 : lesson;
        if (!review_is_mistake(m))
            continue;
        buffer_add_char(out, '\n');
        add_heading(out, m, review_words_title(r, i));
        if (lesson) {
            buffer_printf(out, "%*s", INDENT, "");
            wording_add(out, _("See lesson %d."), lesson);
            end_line(out);
        } else {
            add_line(out, INDENT, review_words_reason, m);
        }
        if (i == r->losing_move && !m->is_difficult && !(lesson && asks))
            add_win(out, m, INDENT, lesson ? LONGEST_IN_A_LESSON + 1 : SHORTEST_TOLD,
                    SOLVER_MAX_LINE);
    }
}

void review_report_text(buffer *out, const review *r, const review_style *style)
{
    int lessons[REVIEW_MAX_LESSONS];
    const int count = review_lessons_for(r, style->you, lessons);
    review_words_summary(out, r, style->you);
    review_words_accuracy(out, r);
    if (count == 0 && r->count > r->first_seen)
        wording_add(out, "%s", _("There is more to learn from a longer or a harder game."));
    end_line(out);
    add_lessons(out, r, lessons, count, style->asks);
    add_praise(out, r, style->you != GMK_EMPTY ? style->you : r->loser);
    if (r->count > r->first_seen && style->graph_width > 0) {
        buffer_add_char(out, '\n');
        add_graph(out, r, style->graph_width, style->ascii);
    }
    add_mistakes(out, r, lessons, count, style->asks);
}

void review_report_habits(buffer *out, const habits *h)
{
    habit ranked[TOPICS];
    const int count = habits_rank(h, ranked);
    if (habits_accuracy(h) != REVIEW_NO_ACCURACY)
        wording_add(out,
                    P_("Accuracy over %d game: %d%%.", "Accuracy over %d games: %d%%.", h->games),
                    h->games, habits_accuracy(h));
    wording_add(out, "%s",
                count ? _("The usual mistakes, the commonest first:")
                      : _("There is more to learn from a longer or a harder game."));
    end_line(out);
    for (int i = 0; i < count; i++) {
        const habit *each = &ranked[i];
        buffer_printf(out, "\n%d. ", i + 1);
        wording_add(
            out,
            P_("%s: %d time, in %d of %d games.", "%s: %d times, in %d of %d games.", each->times),
            _(review_words_topic(each->topic)->title), each->times, each->games, h->games);
        wording_add(out, _("See game %d, move %d, %s."), each->example_game, each->example_number,
                    POINT_NAME(each->example_move));
        buffer_printf(out, "\n%*s%s\n", INDENT, "", _(review_words_topic(each->topic)->moral));
    }
}
