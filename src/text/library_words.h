/* The library's answers in words, for the command, plain mode and the screen. All that these add is
 * safe on a terminal, and has no line end after it. */
#ifndef TEXT_LIBRARY_WORDS_H
#define TEXT_LIBRARY_WORDS_H

#include "library/library.h"

/* "12 games: Black won 7, White 4, and 1 drawn." */
void library_words_score(const library_score *score, buffer *out);

/* "12 games: won 7, lost 4, drawn 1. That is 63%." */
void library_words_player_score(const library_score *score, buffer *out);

/* The second where the answer is for a player, and otherwise the first. */
void library_words_answer_score(const library_answer *answer, buffer *out);

/* A table of the moves, with only the columns that the answer fills. */
void library_words_heading(const library_answer *answer, buffer *out);
void library_words_row(const library_answer *answer, const library_move *move, buffer *out);

/* What its two columns of percentages mean, where it has them. The second starts a line. */
void library_words_score_legend(const library_answer *answer, buffer *out);
void library_words_engine_legend(const library_answer *answer, buffer *out);

/* A row as a sentence, without its comment. */
void library_words_move(const library_answer *answer, const library_move *move, buffer *out);

/* "Ann - Bob". */
void library_words_players(const library_game *game, buffer *out);

/* "1-0", "0-1", "draw" or "*". */
const char *library_words_result(gmk_result result);

/* The players, result, length, next move, event and date. */
void library_words_game(const library_game *game, buffer *out);

/* "120 games, 3400 book moves in 30 files". */
void library_words_contents(const library_source *source, buffer *out);

/* The same after its name. */
void library_words_source(const library_source *source, buffer *out);
void library_words_engine_book(buffer *out);

/* "Added 3 files: 120 games. 1 file was skipped." */
void library_words_added(const library_tally *added, buffer *out);
void library_words_forgotten(const library_tally *removed, buffer *out);

#endif
