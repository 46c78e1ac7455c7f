/* A row is: id, rating, rule, perhaps an opening, size, kind, moves, stones, solution. The stones
 * are Black's and White's by turns, with "-" for a pass, so their number says who is to move. */
#include "coach/puzzle.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/judge.h"
#include "core/names.h"

static void write_point(buffer *out, gmk_point at)
{
    buffer_add_text(out, point_is_pass(at) ? "-" : POINT_NAME(at));
}

static gmk_point next_stone(const puzzle *p, gmk_color color, int *index)
{
    const board *b = &p->start;
    while (*index < b->size * b->size) {
        const gmk_point at = board_point(b, (*index)++);
        if (board_at(b, at) == color && !point_equal(at, p->last))
            return at;
    }
    return POINT_PASS;
}

void puzzle_write_row(const puzzle *p, buffer *out)
{
    buffer_printf(out, "%016" PRIx64 " %d %s", puzzle_id(p), p->rating, rule_name(p->start.rule));
    if (p->opening)
        buffer_printf(out, " %s", p->opening->code);
    buffer_printf(out, " %d %s %s%d ", p->start.size, puzzle_kind_names[p->kind],
                  p->exact ? "" : "~", p->moves);
    int from[2] = {0}, left = p->start.stones - !point_is_pass(p->last);
    for (gmk_color color = GMK_BLACK; left > 0 || color == p->to_move; color = color_other(color)) {
        const gmk_point at = next_stone(p, color, &from[color]);
        left -= !point_is_pass(at);
        write_point(out, at);
    }
    write_point(out, p->last);
    buffer_add_char(out, ' ');
    for (int i = 0; i < p->solution.length; i++)
        write_point(out, p->solution.moves[i]);
}

/* Plays a word of points on `b`, and leaves `color` as the side to move. */
static bool read_points(const char **text, board *b, gmk_color *color, gmk_point *last,
                        puzzle_line *line)
{
    const char *letter = *text + strspn(*text, " ");
    for (; (unsigned char)*letter > ' '; *color = color_other(*color)) {
        const bool pass = *letter == '-';
        *last = (gmk_point){pass ? -1 : *letter - 'a', -1};
        for (letter++; *letter >= '0' && *letter <= '9' && last->y < GMK_MAX_SIZE; letter++)
            last->y = (last->y + 1) * 10 + *letter - '1';
        if (!point_is_pass(*last) && !board_is_free(b, *last))
            return false;
        if (line && (line->length == SOLVER_MAX_LINE || judge_legal(b, *last, *color) != GMK_OK))
            return false;
        if (line)
            line->moves[line->length++] = *last;
        if (!pass)
            board_set(b, *last, *color);
    }
    *text = letter;
    return true;
}

static int read_number(const char **text)
{
    char *end;
    const long number = strtol(*text, &end, 10);
    *text = end;
    return number > 0 && number < INT16_MAX ? (int)number : 0;
}

/* As words_next, but quick enough for two thousand rows before the first frame. */
static const char *read_word(const char **text, char word[PUZZLE_WORD_SIZE])
{
    int length = 0;
    *text += **text == ' ';
    while ((unsigned char)**text > ' ' && length < PUZZLE_WORD_SIZE - 1)
        word[length++] = *(*text)++;
    word[length] = '\0';
    return word;
}

const char *puzzle_read_label(const char *row, puzzle_entry *entry)
{
    char *end, word[PUZZLE_WORD_SIZE];
    *entry = (puzzle_entry){.id = strtoull(row, &end, 16), .row = row};
    row = end;
    entry->rating = read_number(&row);
    if (!rule_from_name(read_word(&row, word), &entry->rule))
        return NULL;
    if (row[0] == ' ' && isalpha((unsigned char)row[1]))
        read_word(&row, entry->opening);
    entry->size = read_number(&row);
    /* Release 1.1.0 stored every defence as "defence", which reads as the first of them. */
    const int kind = ffs((int)puzzle_kinds_named(read_word(&row, word))) - 1;
    entry->kind = (puzzle_kind)kind;
    row += strspn(row, " ");
    entry->exact = *row != '~';
    row += !entry->exact;
    entry->moves = read_number(&row);
    const bool sound = kind >= 0 && entry->size >= GMK_MIN_SIZE && entry->size <= GMK_MAX_SIZE &&
                       entry->moves > 0 && entry->moves <= PUZZLE_MOST_MOVES;
    return sound ? row : NULL;
}

bool puzzle_read_row(const char *row, puzzle *p)
{
    puzzle_entry label;
    const char *text = puzzle_read_label(row, &label);
    if (!text)
        return false;
    *p = (puzzle){.moves = label.moves,
                  .exact = label.exact,
                  .kind = label.kind,
                  .rating = label.rating,
                  .last = POINT_PASS,
                  .opening = *label.opening ? named_opening_find(label.opening) : NULL};
    board_init(&p->start, label.size, label.rule);
    if (!read_points(&text, &p->start, &p->to_move, &p->last, NULL))
        return false;
    board end = p->start;
    gmk_color color = p->to_move;
    gmk_point last;
    return read_points(&text, &end, &color, &last, &p->solution) && p->solution.length % 2 == 1 &&
           judge_board(&p->start).verdict != LINE_WINS;
}
