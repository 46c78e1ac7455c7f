/* The explorer's page: the known moves on the board, and their table. */
#include <string.h>

#include "app/library/explorer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "core/opening_names.h"
#include "text/library_words.h"
#include "text/wording.h"

enum {
    RANKED_MOVES = 9,
    SPOKEN_MOVES = 5,
    LABEL_COLUMNS = 2,
    /* A move that scores so far from half, in percent, in so many games, is marked good or bad. */
    TELLING_GAMES = 5,
    MARKED_LEAD = 10
};

/* What the filter lets through, or a hint at filling the library, or what went wrong. */
static void add_note(const explorer *e, buffer *out)
{
    const app *a = e->base.app;
    const library_filter *f = &e->filter;
    const char *slash = f->source ? strrchr(f->source, '/') : NULL;
    const char *const terms[] = {f->player, f->has_side ? wording_color(f->side) : NULL,
                                 f->has_rule ? wording_rule(f->rule) : NULL,
                                 slash && slash[1] ? slash + 1 : f->source};
    buffer only = {0};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        if (terms[i])
            buffer_printf(&only, only.length ? _(", %s") : "%s", terms[i]);
    }
    if (f->since)
        buffer_printf(&only, only.length ? _(", since %s") : _("since %s"), e->since.data);
    if (e->failed)
        buffer_printf(out, _("The library cannot be read: %s."), library_error(e->lib));
    else if (only.length)
        buffer_printf(out, _("Only: %s"), only.data);
    else if (!a->kiosk && !e->answer.board.stones && !e->answer.score.games && !explorer_book(e))
        buffer_printf(out,
                      _("The library shows what your games and books play from any position. %s to "
                        "add some."),
                      APP_PROMPT(a, ACTION_LIBRARY_ADD));
    buffer_free(&only);
}

static void add_line_so_far(const gmk_game *game, buffer *out)
{
    enum { SHOWN_MOVES = 5 };
    gmk_point latest[SHOWN_MOVES];
    int count = 0;
    for (const node *n = game_current(game); n && count < SHOWN_MOVES; n = n->parent) {
        if (node_has_move(n))
            latest[count++] = node_point(n);
    }
    const int number = game_current(game)->number;
    const named_opening *opening = named_opening_of(gmk_game_size(game), game_current(game));
    if (count)
        buffer_printf(out, "%d.", number - count + 1);
    while (count--)
        buffer_printf(out, " %s", POINT_NAME(latest[count]));
    if (opening)
        buffer_printf(out, "  %s", _(opening->name));
    if (!number)
        buffer_add_text(out,
                        game_board(game)->stones ? _("A set-up position") : _("The empty board"));
}

static solver_outcome outcome_of(const library_move *move)
{
    return move->proved.outcome != SOLVER_UNKNOWN ? move->proved.outcome : move->claimed.outcome;
}

/* A longer label would widen the board at the table's cost, and the table has it whole. */
static void add_start_of(buffer *out, const char *label)
{
    buffer start = {0};
    int columns = LABEL_COLUMNS;
    for (glyph next; *label && (next = width_glyph(label)).columns <= columns;
         label += next.bytes) {
        buffer_add(&start, label, next.bytes);
        columns -= next.columns;
    }
    text_add_safe(out, buffer_text(&start), TEXT_ONE_LINE);
    buffer_free(&start);
}

/* What stands for the move on the board: its label, W or L, its rank or a plus. */
static void add_sign(const library_answer *answer, const library_move *move, buffer *out)
{
    bool has_labels = false;
    for (int i = 0; i < answer->count; i++)
        has_labels |= *answer->moves[i].label != '\0';
    const int rank = (int)(move - answer->moves) + 1;
    if (*move->label)
        add_start_of(out, move->label);
    else if (outcome_of(move) != SOLVER_UNKNOWN)
        buffer_add_char(out, outcome_of(move) == SOLVER_WIN ? 'W' : 'L');
    else if (rank <= RANKED_MOVES && !has_labels)
        buffer_printf(out, "%d", rank);
    else
        buffer_add_char(out, '+');
}

static void mark(const explorer *e, scene *s)
{
    const library_answer *answer = &e->answer;
    if (answer->to_move == GMK_BLACK && s->line.verdict != LINE_WINS)
        scene_mark_forbidden(s);
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        const int percent = score_percent(&move->score, answer->to_move);
        const solver_outcome outcome = outcome_of(move);
        const int lead = outcome != SOLVER_UNKNOWN ? (outcome == SOLVER_WIN ? 50 : -50)
                         : move->score.games >= TELLING_GAMES && percent >= 0 ? percent - 50
                                                                              : 0;
        buffer sign = {0};
        add_sign(answer, move, &sign);
        if (scene_kind_at(s, move->at) != MARK_FORBIDDEN)
            scene_put(s, move->at,
                      lead >= MARKED_LEAD    ? MARK_GOOD
                      : lead <= -MARKED_LEAD ? MARK_BAD
                                             : MARK_NOTE,
                      buffer_text(&sign));
        buffer_free(&sign);
    }
}

static void add_table(const library_answer *answer, const library_move *pointed, page *out)
{
    page_section *table = page_add(out, NULL, FOR_THE_EYE, RANK_REST);
    if (answer->count)
        library_words_heading(answer, &table->row_heading);
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        page_row *row = section_add_row(table, GMK_EMPTY, "");
        buffer sign = {0};
        add_sign(answer, move, &sign);
        state_copy_text(row->lead, sizeof row->lead, buffer_text(&sign));
        library_words_row(answer, move, &row->text);
        row->selected = move == pointed;
        row->link.action = ACTION_PLACE;
        state_copy_text(row->link.argument, sizeof row->link.argument, POINT_NAME(move->at));
        buffer_free(&sign);
    }
}

static void add_legends(const library_answer *answer, page *out)
{
    page_section *legend = page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA);
    legend->look = LOOK_DIM;
    library_words_score_legend(answer, &legend->text);
    page_section *engine = page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA);
    engine->look = LOOK_DIM;
    library_words_engine_legend(answer, &engine->text);
}

static void add_line(buffer *out)
{
    buffer_add_text(out, out->length ? "\n" : "");
}

static void speak(const explorer *e, buffer *out)
{
    const library_answer *answer = &e->answer;
    const int more = answer->count - SPOKEN_MOVES;
    add_note(e, out);
    if (answer->score.games || !answer->count) {
        add_line(out);
        library_words_answer_score(answer, out);
    }
    if (answer->comment.length) {
        add_line(out);
        buffer_printf(out, "%s%s", _("Comment: "), answer->comment.data);
    }
    for (int i = 0; i < min_int(answer->count, SPOKEN_MOVES); i++) {
        add_line(out);
        library_words_move(answer, &answer->moves[i], out);
    }
    if (more > 0) {
        add_line(out);
        buffer_printf(out,
                      P_("Type replies for %d more move.", "Type replies for %d more moves.", more),
                      more);
    }
}

static void describe_answer(const explorer *e, page *out)
{
    const library_answer *answer = &e->answer;
    const library_move *pointed =
        point_is_pass(out->cursor) ? NULL : answer_find(answer, out->cursor);
    page_section *note = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    page_section *score = page_add(out, NULL, FOR_THE_EYE, RANK_MAIN);
    note->look = LOOK_ACCENT;
    note->follows_closely = score->follows_closely = true;
    score->link.action = ACTION_LIBRARY_GAMES;
    add_note(e, &note->text);
    if (answer->score.games || !answer->count)
        library_words_answer_score(answer, &score->text);
    add_table(answer, pointed, out);

    const bool is_of_move = pointed && pointed->comment;
    page_add_text(out, is_of_move ? POINT_NAME(pointed->at) : _("Comment"), FOR_THE_EYE, RANK_USUAL,
                  is_of_move ? pointed->comment : buffer_text(&answer->comment))
        ->link.action = ACTION_LIBRARY_MOVES;
    add_legends(answer, out);
    if (pointed)
        library_words_move(answer, pointed, &out->brief);
    else
        buffer_add_text(&out->brief, buffer_text(&score->text));

    page_section *spoken = page_add(out, NULL, FOR_THE_EAR, RANK_MAIN);
    spoken->edition = e->edition;
    speak(e, &spoken->text);
}

void explorer_describe(const activity *self, page *out)
{
    const explorer *e = (const explorer *)self;
    const gmk_game *game = play_game(self->play);
    const char *path = explorer_book(e) ? explorer_book(e)->origin.path : "",
               *slash = strrchr(path, '/');
    buffer_add_text(&out->title, _("Library"));
    if (e->game_title.length || *path)
        buffer_printf(&out->title, ": %s",
                      e->game_title.length ? e->game_title.data
                      : slash              ? slash + 1
                                           : path);
    add_line_so_far(game, &page_add(out, NULL, FOR_THE_EYE, RANK_MAIN)->text);
    if (work_is_running(&e->change.work) && atomic_load(&e->change.waiting))
        page_add_text(out, NULL, FOR_ALL, RANK_MAIN, _("Waiting for another import to finish ..."));
    mark(e, &out->scene);
    describe_answer(e, out);
    if (gmk_game_result(game) == GMK_OPEN)
        buffer_printf(&out->status, _("Library: %s to move."),
                      wording_color(gmk_game_to_move(game)));
    else
        buffer_add_text(&out->status, _("The game is over."));
    out->names_cursor = true;
    page_offer(out, ACTION_BACK, NULL);
    if (e->answer.score.games)
        PAGE_OFFER(out, ACTION_LIBRARY_GAMES, ACTION_DOSSIER, ACTION_DRILL, ACTION_LIBRARY_ADD);
    else
        PAGE_OFFER(out, ACTION_LIBRARY_ADD, ACTION_DRILL);
    PAGE_OFFER(out, ACTION_LIBRARY_FILTER, ACTION_FORWARD);
}
