#include "text/library_words.h"

#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "coach/fifths.h"
#include "library/book.h"
#include "text/wording.h"

enum { MOVE_COLUMNS = 4, NUMBER_COLUMNS = 7 };

void library_words_score(const library_score *score, buffer *out)
{
    if (!score->games) {
        buffer_add_text(out, _("No game reaches this position."));
        return;
    }
    buffer_printf(out,
                  P_("%d game: Black won %d, White %d, drawn %d.",
                     "%d games: Black won %d, White %d, drawn %d.", score->games),
                  score->games, score->black, score->white, score->draws);
}

void library_words_player_score(const library_score *score, buffer *out)
{
    buffer_printf(out,
                  P_("%d game: won %d, lost %d, drawn %d.", "%d games: won %d, lost %d, drawn %d.",
                     score->games),
                  score->games, score->won, score->lost, score->draws);
    if (score_player_percent(score) >= 0)
        wording_add(out, _("That is %d%%."), score_player_percent(score));
}

void library_words_answer_score(const library_answer *answer, buffer *out)
{
    if (answer->for_player && answer->score.games)
        library_words_player_score(&answer->score, out);
    else
        library_words_score(&answer->score, out);
}

/* "W5", "L" or "". */
static void add_verdict(buffer *out, move_verdict verdict)
{
    if (verdict.outcome != SOLVER_UNKNOWN)
        buffer_add_char(out, verdict.outcome == SOLVER_WIN ? 'W' : 'L');
    if (verdict.moves)
        buffer_printf(out, "%d", verdict.moves);
}

typedef struct {
    bool games, engine, fifths, book;
} columns;

static columns columns_of(const library_answer *answer)
{
    columns shown = {.engine = answer->in_engine_book};
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        shown.games |= move->score.games > 0;
        shown.fifths |= move->counts_fifths;
        shown.book |= move->in_book || *move->label || move->comment;
    }
    return shown;
}

/* `cells` are the move, games, score, engine, fifths and book. */
static void add_cells(const library_answer *answer, const char *const cells[6], buffer *out)
{
    const columns shown = columns_of(answer);
    const bool has_number[] = {false, shown.games, shown.games, shown.engine, shown.fifths};
    buffer_printf(out, "%s%*s", cells[0], max_int(MOVE_COLUMNS - width_of(cells[0]), 0), "");
    for (int i = 1; i < COUNT_OF(has_number); i++) {
        if (has_number[i])
            buffer_printf(out, "%*s%s", max_int(NUMBER_COLUMNS - width_of(cells[i]), 1), "",
                          cells[i]);
    }
    if (shown.book) {
        buffer_add_text(out, "  ");
        text_add_safe(out, cells[5], TEXT_ONE_LINE);
    }
    while (out->length && out->data[out->length - 1] == ' ')
        out->data[--out->length] = '\0';
}

void library_words_heading(const library_answer *answer, buffer *out)
{
    add_cells(answer,
              (const char *const[]){_("Move"), _("Games"), _("Scored"), _("Engine"), _("Fifths"),
                                    _("Book")},
              out);
}

void library_words_row(const library_answer *answer, const library_move *move, buffer *out)
{
    char games[16] = "", score[16] = "", fifths[16] = "";
    const int percent = answer_percent(answer, &move->score);
    if (move->score.games)
        snprintf(games, sizeof games, "%d", move->score.games);
    if (percent >= 0)
        snprintf(score, sizeof score, "%d%%", percent);
    if (move->counts_fifths)
        snprintf(fifths, sizeof fifths, "%d%s", move->fifths,
                 move->fifths < FIFTHS_USUAL_LINES ? "" : "+");
    buffer engine = {0}, book = {0};
    add_verdict(&engine, move->proved);
    if (move->engine_lines && !engine.length)
        buffer_printf(&engine, move->chance ? "%d%%" : "+", move->chance);
    add_verdict(&book, move->claimed);
    if (*move->label)
        buffer_printf(&book, "%s%s", book.length ? " " : "", move->label);
    if (move->in_book && !book.length)
        buffer_add_char(&book, '+');
    if (move->comment)
        buffer_printf(&book, "%s%s", book.length ? "  " : "", move->comment);
    add_cells(answer,
              (const char *const[]){POINT_NAME(move->at), games, score, buffer_text(&engine),
                                    fifths, buffer_text(&book)},
              out);
    buffer_free(&engine);
    buffer_free(&book);
}

void library_words_score_legend(const library_answer *answer, buffer *out)
{
    if (columns_of(answer).games)
        buffer_add_text(out, answer->for_player
                                 ? _("Scored: the player's share of the points in those games.")
                             : answer->to_move == GMK_BLACK
                                 ? _("Scored: Black's share of the points in those games.")
                                 : _("Scored: White's share of the points in those games."));
}

void library_words_engine_legend(const library_answer *answer, buffer *out)
{
    if (!answer->in_engine_book)
        return;
    buffer_add_text(out, out->length ? "\n" : "");
    if (answer->board.stones < 2)
        buffer_add_text(out,
                        _("Engine: + leads to an opening or a Swap2 start in gomoku's own book."));
    else
        buffer_printf(out,
                      answer->to_move == GMK_BLACK
                          ? _("Engine: gomoku's own estimate of Black's chances (%s).")
                          : _("Engine: gomoku's own estimate of White's chances (%s)."),
                      wording_rule(answer->engine_rule));
    bool has_proof = false;
    for (int i = 0; i < answer->count; i++)
        has_proof |= answer->moves[i].proved.outcome != SOLVER_UNKNOWN;
    if (has_proof)
        wording_add(out, "%s", _("W5 or L5 is a proved win or loss in five moves."));
    if (columns_of(answer).fifths)
        buffer_printf(out, "\n%s", _("Fifths: how many fifth moves then leave Black a fair game."));
}

PRINTF_LIKE(3, 4) static void add_clause(buffer *out, size_t start, const char *format, ...)
{
    buffer clause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&clause, format, arguments);
    va_end(arguments);
    if (clause.length && out->length > start)
        buffer_printf(out, _(", %s"), "");
    text_add_safe(out, buffer_text(&clause), TEXT_ONE_LINE);
    buffer_free(&clause);
}

void library_words_move(const library_answer *answer, const library_move *move, buffer *out)
{
    buffer_printf(out, "%s: ", POINT_NAME(move->at));
    const size_t start = out->length;
    const int games = move->score.games, percent = answer_percent(answer, &move->score);
    if (games)
        add_clause(out, start, P_("%d game", "%d games", games), games);
    if (percent >= 0)
        add_clause(out, start,
                   answer->for_player             ? _("the player scored %d%%")
                   : answer->to_move == GMK_BLACK ? _("Black scored %d%%")
                                                  : _("White scored %d%%"),
                   percent);
    if (*move->label)
        add_clause(out, start, _("labelled %s"), move->label);
    if (move->claimed.outcome != SOLVER_UNKNOWN)
        add_clause(out, start, "%s",
                   move->claimed.outcome == SOLVER_WIN ? _("the book says that it wins")
                                                       : _("the book says that it loses"));
    else if (move->in_book && !*move->label)
        add_clause(out, start, _("a book move"));
    if (move->proved.outcome != SOLVER_UNKNOWN)
        add_clause(out, start,
                   move->proved.outcome == SOLVER_WIN ? _("wins in %d") : _("loses in %d"),
                   move->proved.moves);
    else if (move->chance)
        add_clause(out, start, _("the engine estimates %d%%"), move->chance);
    else if (move->engine_lines)
        add_clause(out, start, _("in the engine's book"));
    if (move->counts_fifths && move->fifths < FIFTHS_USUAL_LINES)
        add_clause(out, start,
                   P_("%d playable fifth move", "%d playable fifth moves", move->fifths),
                   move->fifths);
    else if (move->counts_fifths)
        add_clause(out, start, _("%d or more playable fifth moves"), move->fifths);
}

void library_words_players(const library_game *game, buffer *out)
{
    if (!*game->black && !*game->white && !game->own) {
        const char *slash = strrchr(game->path, '/');
        text_add_safe(out, slash ? slash + 1 : game->path, TEXT_ONE_LINE);
        if (game->number > 1)
            buffer_printf(out, " #%d", game->number);
        return;
    }
    const char *nobody = game->own ? _("You") : "?";
    text_add_safe(out, *game->black ? game->black : nobody, TEXT_ONE_LINE);
    buffer_add_text(out, " - ");
    text_add_safe(out, *game->white ? game->white : nobody, TEXT_ONE_LINE);
}

const char *library_words_result(gmk_result result)
{
    return result == GMK_DRAW         ? _("draw")
           : result == GMK_OPEN       ? "*"
           : result == GMK_BLACK_WINS ? "1-0"
                                      : "0-1";
}

void library_words_game(const library_game *game, buffer *out)
{
    static const char *const results[] = {[GMK_OPEN] = N_("no result"),
                                          [GMK_BLACK_WINS] = N_("Black won"),
                                          [GMK_WHITE_WINS] = N_("White won"),
                                          [GMK_DRAW] = N_("drawn")};
    const size_t start = out->length;
    library_words_players(game, out);
    add_clause(out, start, "%s", _(results[game->result]));
    add_clause(out, start, P_("%d move", "%d moves", game->moves), game->moves);
    if (game->goes_on)
        add_clause(out, start, _("next %s"), POINT_NAME(game->next));
    add_clause(out, start, "%s",
               *game->opening.name ? game->opening.name : wording_rule(game->rule));
    add_clause(out, start, "%s", game->event);
    if (*game->round)
        add_clause(out, start, _("round %s"), game->round);
    add_clause(out, start, "%s", game->date);
}

static void add_counts(int64_t games, int64_t book_moves, buffer *out)
{
    const size_t start = out->length;
    if (games || !book_moves)
        add_clause(out, start, P_("%d game", "%d games", games), (int)games);
    if (book_moves)
        add_clause(out, start, P_("%d book move", "%d book moves", book_moves), (int)book_moves);
}

void library_words_contents(const library_source *source, buffer *out)
{
    add_counts(source->games, source->book_moves, out);
    if (source->files > 1 && !source->own)
        buffer_printf(out, P_(" in %d file", " in %d files", source->files), (int)source->files);
    if (source->size != BOARD_DEFAULT_SIZE && !source->own)
        buffer_printf(out, " (%dx%d)", source->size, source->size);
}

void library_words_source(const library_source *source, buffer *out)
{
    text_add_safe(out, source->own ? _("Your own games") : source->path, TEXT_ONE_LINE);
    buffer_add_text(out, ": ");
    library_words_contents(source, out);
}

void library_words_engine_book(buffer *out)
{
    buffer_printf(out, _("The engine's book, built in: %d positions"), book_positions());
}

void library_words_forgotten(const library_tally *removed, buffer *out)
{
    buffer counts = {0};
    add_counts(removed->games, removed->book_moves, &counts);
    buffer_printf(out, P_("Forgot %d file: %s.", "Forgot %d files: %s.", removed->files),
                  (int)removed->files, buffer_text(&counts));
    buffer_free(&counts);
}

void library_words_added(const library_tally *added, buffer *out)
{
    buffer counts = {0};
    add_counts(added->games, added->book_moves, &counts);
    if (added->files)
        buffer_printf(out, P_("Added %d file: %s.", "Added %d files: %s.", added->files),
                      (int)added->files, buffer_text(&counts));
    else
        buffer_add_text(out, _("Nothing was added."));
    if (added->copies)
        wording_add(out,
                    P_("%d game is there more than once, and counts once.",
                       "%d games are there more than once, and count once.", added->copies),
                    (int)added->copies);
    if (added->skipped)
        buffer_printf(out, P_(" %d file was skipped.", " %d files were skipped.", added->skipped),
                      (int)added->skipped);
    buffer_free(&counts);
}
