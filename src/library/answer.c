#include "library/answer.h"

#include <stdlib.h>
#include <string.h>

/* A position that thousands of games comment on shows the first of them. */
enum { MOST_COMMENT_BYTES = 16384 };

void answer_free(library_answer *answer)
{
    while (answer->count)
        free(answer->moves[--answer->count].comment);
    buffer_free(&answer->comment);
}

void answer_begin(library_answer *answer, const board *b, gmk_color to_move)
{
    answer_free(answer);
    answer->board = *b;
    answer->to_move = to_move;
    answer->stones = key_stones_of(b);
    answer->key = key_of(&answer->stones, to_move);
    answer->score = (library_score){0};
    answer->for_player = answer->names_rule = answer->in_engine_book = false;
}

static bool is_playable(const library_answer *answer, gmk_point at)
{
    return point_is_pass(at) || board_is_free(&answer->board, at);
}

static int place_of(const library_answer *answer, uint64_t after)
{
    int place = 0;
    while (place < answer->count && answer->moves[place].after != after)
        place++;
    return place;
}

library_move *answer_move(library_answer *answer, gmk_point at)
{
    if (!is_playable(answer, at))
        return NULL;
    const uint64_t after = key_after(&answer->stones, at, answer->to_move);
    const int place = place_of(answer, after);
    if (place == answer->count)
        answer->moves[answer->count++] = (library_move){.at = at, .after = after};
    return &answer->moves[place];
}

const library_move *answer_find_after(const library_answer *answer, uint64_t after)
{
    const int place = place_of(answer, after);
    return place < answer->count ? &answer->moves[place] : NULL;
}

const library_move *answer_find(const library_answer *answer, gmk_point at)
{
    return is_playable(answer, at)
               ? answer_find_after(answer, key_after(&answer->stones, at, answer->to_move))
               : NULL;
}

void answer_note_move(library_move *move, const char *label, const char *comment)
{
    if (label && !*move->label) {
        size_t length = strnlen(label, sizeof move->label - 1);
        while (length && (label[length] & 0xc0) == 0x80)
            length--;
        memcpy(move->label, label, length);
    }
    if (comment && *comment && !move->comment)
        move->comment = strdup(comment);
}

static bool has_paragraph(const char *text, const char *paragraph)
{
    const size_t length = strlen(paragraph);
    for (const char *at = text; (at = strstr(at, paragraph)); at++) {
        if ((at == text || at[-1] == '\n') && (!at[length] || at[length] == '\n'))
            return true;
    }
    return false;
}

void answer_note_position(library_answer *answer, const char *comment)
{
    buffer *all = &answer->comment;
    if (comment && *comment && all->length < MOST_COMMENT_BYTES &&
        !has_paragraph(buffer_text(all), comment))
        buffer_printf(all, "%s%s", all->length ? "\n" : "", comment);
}

static bool goes_before(const library_move *a, const library_move *b)
{
    if (a->score.games != b->score.games)
        return a->score.games > b->score.games;
    if (a->in_book || b->in_book)
        return !b->in_book;
    if (a->counts_fifths && b->counts_fifths && a->fifths != b->fifths)
        return a->fifths < b->fifths;
    return a->chance != b->chance ? a->chance > b->chance : a->engine_lines > b->engine_lines;
}

/* By insertion, which keeps equals in their order. */
void answer_sort(library_answer *answer)
{
    for (int i = 1; i < answer->count; i++) {
        const library_move move = answer->moves[i];
        int place = i;
        for (; place > 0 && goes_before(&move, &answer->moves[place - 1]); place--)
            answer->moves[place] = answer->moves[place - 1];
        answer->moves[place] = move;
    }
}

void answer_note_rule(library_answer *answer, gmk_rule rule)
{
    if (!answer->names_rule || rule == answer->board.rule)
        answer->rule = rule;
    answer->names_rule = true;
}

void score_count(library_score *score, gmk_result result, gmk_color side, int games)
{
    score->games += games;
    score->black += result == GMK_BLACK_WINS ? games : 0;
    score->white += result == GMK_WHITE_WINS ? games : 0;
    score->draws += result == GMK_DRAW ? games : 0;
    if (side == GMK_EMPTY || result == GMK_DRAW || result == GMK_OPEN)
        return;
    if ((result == GMK_BLACK_WINS) == (side == GMK_BLACK))
        score->won += games;
    else
        score->lost += games;
}

static int percent_of(const library_score *score, int wins)
{
    const int64_t ended = (int64_t)score->black + score->white + score->draws;
    return ended ? (int)((100 * (2LL * wins + score->draws) + ended) / (2 * ended)) : -1;
}

int score_percent(const library_score *score, gmk_color mover)
{
    return percent_of(score, mover == GMK_BLACK ? score->black : score->white);
}

int score_player_percent(const library_score *score)
{
    return percent_of(score, score->won);
}

int answer_percent(const library_answer *answer, const library_score *score)
{
    return answer->for_player ? score_player_percent(score) : score_percent(score, answer->to_move);
}
