#include "text/review_words.h"

#include <locale.h>
#include <math.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "core/names.h"
#include "text/explain.h"
#include "text/wording.h"

enum { GRAPH_ROWS = 6, GRAPH_MARGIN = 6, EIGHTHS = 8, TICK = 10, MOST_COLUMNS_A_MOVE = 3 };

static const struct {
    const char *word, *title;
} verdicts[] = {
    [REVIEW_SOUND] = {"sound", N_("Sound move")},
    [REVIEW_SLIP] = {"slip", N_("Weak move")},
    [REVIEW_MISSED_WIN] = {"missed-win", N_("Missed win")},
    [REVIEW_ALLOWED_WIN] = {"allowed-win", N_("Allows a forced win")},
    [REVIEW_FOUL] = {"foul", N_("Forbidden move")},
};

const char *review_words_title(const review *r, int index)
{
    return index == r->losing_move ? _("The losing move")
                                   : _(verdicts[r->moves[index].verdict].title);
}

static int percent_for(gmk_color color, double chance)
{
    return (int)lround(100 * (color == GMK_BLACK ? chance : 1 - chance));
}

/* Whether the opponent's win starts from a three or a four that the move did nothing about. */
static bool add_open_row(buffer *out, const review_move *m, const board *after)
{
    threat_list rows;
    threats_find(after, color_other(m->color), &rows);
    for (int i = 0; i < rows.count && m->loss.moves <= 2; i++) {
        const threat_row *row = &rows.rows[i];
        for (int j = 0; j < row->point_count; j++) {
            if (!point_equal(row->points[j], m->loss.line[0]))
                continue;
            wording_add(out,
                        row->kind == ROW_THREE ? _("It does not stop the open three %s-%s.")
                                               : _("It does not stop the four %s-%s."),
                        POINT_NAME(row->from), POINT_NAME(row->to));
            return true;
        }
    }
    return false;
}

static void add_loss(buffer *out, const review_move *m)
{
    const gmk_color winner = color_other(m->color);
    board after = m->before;
    if (!point_is_pass(m->move))
        board_set(&after, m->move, m->color);
    if (!add_open_row(out, m, &after)) {
        wording_add(out, _("%s can answer %s."), wording_color(winner),
                    POINT_NAME(m->loss.line[0]));
        explain_move(out, &after, winner, m->loss.line[0]);
    }
    explain_proof(out, winner, &m->loss);
}

static void add_foul(buffer *out, const review_move *m)
{
    const gmk_foul foul = judge_foul(&m->before, m->move);
    wording_add(out, "%s",
                foul == GMK_OVERLINE      ? _("It makes an overline, which loses at once.")
                : foul == GMK_DOUBLE_FOUR ? _("It makes a double four, which loses at once.")
                                          : _("It makes a double three, which loses at once."));
}

void review_words_reason(buffer *out, const review_move *move)
{
    const bool had_win = move->win.outcome == SOLVER_WIN;
    if (move->verdict == REVIEW_SOUND)
        return;
    if (move->verdict == REVIEW_FOUL)
        add_foul(out, move);
    else if (move->verdict == REVIEW_ALLOWED_WIN)
        add_loss(out, move);
    else if (move->verdict == REVIEW_SLIP)
        wording_add(out, _("By the computer's estimate it leaves a chance of %d%%, not %d%%."),
                    percent_for(move->color, move->chance_after),
                    percent_for(move->color, move->chance_better));

    wording_add(out, had_win ? _("There was a win with %s.") : _("Better was %s."),
                POINT_NAME(move->better));
    explain_move(out, &move->before, move->color, move->better);
    if (had_win && move->win.moves > 1)
        explain_proof(out, move->color, &move->win);
    if (had_win && move->loss.outcome == SOLVER_WIN)
        wording_add(out, _("Now %s has a forced win, with %s."),
                    wording_color(color_other(move->color)), POINT_NAME(move->loss.line[0]));
}

void review_words_summary(buffer *out, const review *r)
{
    if (r->losing_move >= 0) {
        const review_move *m = &r->moves[r->losing_move];
        wording_add(out,
                    r->result == GMK_OPEN ? _("%s went wrong at move %d, %s.")
                                          : _("%s lost the game at move %d, %s."),
                    wording_color(m->color), m->number, POINT_NAME(m->move));
    } else if (r->decline >= 0) {
        const review_move *m = &r->moves[r->decline];
        wording_add(out, _("%s stood worse from move %d on, with no clear mistake after it."),
                    wording_color(m->color), m->number);
    } else if (r->count == 0) {
        wording_add(out, "%s", _("There are no moves to review."));
    } else if (r->mistakes == 0) {
        wording_add(out, "%s", _("No clear mistake was found."));
    } else {
        wording_add(out, P_("%d mistake was found.", "%d mistakes were found.", r->mistakes),
                    r->mistakes);
    }
}

/* The line that shows what is wrong with the move: the win missed, or the win allowed. */
static const solver_answer *proof_of(const review_move *m)
{
    return m->win.outcome == SOLVER_WIN       ? &m->win
           : m->verdict == REVIEW_ALLOWED_WIN ? &m->loss
                                              : NULL;
}

void review_words_line(buffer *out, const solver_answer *proof)
{
    buffer line = {0};
    explain_points(&line, proof->line, proof->length);
    buffer_printf(out, _("The winning line: %s"), buffer_text(&line));
    buffer_add_char(out, '\n');
    buffer_free(&line);
}

void review_words_json_line(buffer *out, const solver_answer *proof)
{
    for (int i = 0; i < proof->length + proof->by_foul; i++)
        json_text(out, NULL, POINT_NAME(i < proof->length ? proof->line[i] : proof->foul));
}

/* ---- Text. A column of the graph shows the last of its moves. ---- */

static int first_move_in(const review *r, int column, int columns)
{
    return column * r->count / columns;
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
    static const char *const bars[2][EIGHTHS + 1] = {{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
                                                     {" ", " ", ".", ".", ":", ":", ":", "#", "#"}};
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) {
        const char *label = row == GRAPH_ROWS - 1       ? "100%"
                            : row == GRAPH_ROWS / 2 - 1 ? "50%"
                            : row == 0                  ? "0%"
                                                        : "";
        buffer_printf(out, "%4s %s", label, ascii ? "|" : "│");
        for (int column = 0; column < columns; column++) {
            const double chance = r->moves[last_move_in(r, column, columns)].chance_after;
            const int height = (int)lround(chance * GRAPH_ROWS * EIGHTHS) - row * EIGHTHS;
            buffer_add_text(out, bars[ascii][clamp_int(height, 0, EIGHTHS)]);
        }
        end_line(out);
    }
}

static void add_graph(buffer *out, const review *r, int width, bool ascii)
{
    const int room = max_int(width - GRAPH_MARGIN - 3, TICK);
    const int each = min_int(room / r->count, MOST_COLUMNS_A_MOVE);
    const int columns = each > 0 ? each * r->count : room;
    buffer_printf(out, "%s\n", _("Black's chance after each move; ? marks a mistake."));
    add_bars(out, r, columns, ascii);

    buffer_printf(out, "%*s%s", GRAPH_MARGIN - 1, "", ascii ? "+" : "└");
    for (int column = 0, next = 0; column < columns; column++) {
        bool mistake = false;
        for (; next <= last_move_in(r, column, columns); next++)
            mistake |= r->moves[next].verdict != REVIEW_SOUND;
        buffer_add_text(out, mistake ? "?" : ascii ? "-" : "─");
    }
    buffer_add_char(out, '\n');

    const size_t start = out->length;
    for (int column = 0, number = 1; column < columns; column++) {
        const int gap = GRAPH_MARGIN + column - (int)(out->length - start);
        if (last_move_in(r, column, columns) + 1 < number)
            continue;
        if (gap > 0)
            buffer_printf(out, "%*s%d", gap, "", number);
        number = (number / TICK + 1) * TICK;
    }
    buffer_add_text(out, "\n\n");
}

void review_words_text(buffer *out, const review *r, int width, bool ascii)
{
    buffer words = {0};
    if (r->count > 0 && width > 0)
        add_graph(out, r, width, ascii);
    for (int i = 0; i < r->count; i++) {
        const review_move *m = &r->moves[i];
        if (m->verdict == REVIEW_SOUND)
            continue;
        buffer_printf(out, _("Move %d, %s %s: %s"), m->number, wording_color(m->color),
                      POINT_NAME(m->move), review_words_title(r, i));
        buffer_add_char(out, '\n');
        buffer_clear(&words);
        review_words_reason(&words, m);
        buffer_printf(out, "  %s\n", buffer_text(&words));
        if (proof_of(m) && proof_of(m)->moves > 2) {
            buffer_add_text(out, "  ");
            review_words_line(out, proof_of(m));
        }
        buffer_add_char(out, '\n');
    }
    review_words_summary(out, r);
    buffer_add_char(out, '\n');
    buffer_free(&words);
}

static void add_json_mistake(buffer *out, const review_move *m)
{
    buffer reason = {0};
    review_words_reason(&reason, m);
    json_object(out, NULL);
    json_int(out, "number", m->number);
    json_text(out, "color", color_name(m->color));
    json_text(out, "move", POINT_NAME(m->move));
    json_text(out, "kind", verdicts[m->verdict].word);
    json_text(out, "better", POINT_NAME(m->better));
    json_text(out, "reason", buffer_text(&reason));
    json_array(out, "line");
    if (proof_of(m))
        review_words_json_line(out, proof_of(m));
    json_end_array(out);
    json_end_object(out);
    buffer_free(&reason);
}

void review_words_json(buffer *out, const review *r)
{
    /* JSON is never translated, the reasons included. */
    const locale_t english = newlocale(LC_ALL_MASK, "C", (locale_t)0), before = uselocale(english);
    json_object(out, NULL);
    json_text(out, "result", result_name(r->result));
    if (r->losing_move >= 0)
        json_int(out, "losing_move", r->moves[r->losing_move].number);
    else
        json_text(out, "losing_move", NULL);
    json_array(out, "black_chances");
    for (int i = 0; i < r->count; i++)
        json_real(out, NULL, r->moves[i].chance_after, 2);
    json_end_array(out);
    json_array(out, "mistakes");
    for (int i = 0; i < r->count; i++)
        if (r->moves[i].verdict != REVIEW_SOUND)
            add_json_mistake(out, &r->moves[i]);
    json_end_array(out);
    json_end_object(out);
    buffer_add_char(out, '\n');
    uselocale(before);
    if (english)
        freelocale(english);
}

/* ---- Notes in the tree. ---- */

/* Steps along the moves, adding those that are not there yet. */
static gmk_status add_variation(gmk_game *game, node *from, gmk_color color, const gmk_point *moves,
                                int count)
{
    gmk_status status = GMK_OK;
    game_go_to(game, from);
    for (int i = 0; i < count && status == GMK_OK; i++, color = color_other(color)) {
        node *child = game_current(game)->first_child;
        while (child && !(child->color == color && point_equal(node_point(child), moves[i])))
            child = child->next_sibling;
        if (child)
            game_go_to(game, child);
        else
            status = game_add_move(game, color, moves[i]);
    }
    return status;
}

static gmk_status annotate_move(gmk_game *game, const review *r, int index)
{
    const review_move *m = &r->moves[index];
    const char *old = node_comment(m->step) ? node_comment(m->step) : "";
    buffer note = {0}, comment = {0};
    buffer_printf(&note, "%s\n", review_words_title(r, index));
    review_words_reason(&note, m);
    buffer_printf(&comment, "%s%s%s", old, *old ? "\n\n" : "", buffer_text(&note));
    gmk_status status = note.failed || comment.failed ? GMK_ERR_MEMORY
                        : strstr(old, note.data)      ? GMK_OK
                                                      : node_set_comment(m->step, comment.data);
    buffer_free(&note);
    buffer_free(&comment);
    if (status == GMK_OK)
        status = node_set(m->step, "BM", m->verdict == REVIEW_SLIP ? "1" : "2");

    /* A move that shares its node with set-up stones has no position before it to branch from. */
    const bool had_win = m->win.outcome == SOLVER_WIN;
    if (status == GMK_OK && m->step->parent && !(m->step->notes && m->step->notes->stone_count))
        status = add_variation(game, m->step->parent, m->color, had_win ? m->win.line : &m->better,
                               had_win ? m->win.length : 1);
    if (status == GMK_OK && m->verdict == REVIEW_ALLOWED_WIN)
        status = add_variation(game, m->step, color_other(m->color), m->loss.line, m->loss.length);
    return status;
}

gmk_status review_words_annotate(gmk_game *game, const review *r)
{
    node *const shown = game_current(game);
    gmk_status status = GMK_OK;
    for (int i = 0; i < r->count && status == GMK_OK; i++) {
        if (r->moves[i].verdict != REVIEW_SOUND)
            status = annotate_move(game, r, i);
    }
    game_go_to(game, game_tip(game));
    game_go_to(game, shown);
    return status;
}
