#include "gomocup/yixin.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/words.h"
#include "gomocup/protocol.h"

void yixin_add_lines(buffer *out, const engine_answer *search, const engine_line *lines, int count,
                     int size)
{
    for (int i = 0; i < count; i++) {
        const int score = lines[i].score;
        buffer_printf(out, "INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d\n", i, count, search->depth);
        buffer_printf(out, "INFO TOTALNODES %" PRIu64 "\nINFO TOTALTIME %" PRId64 "\n",
                      search->nodes, search->elapsed_ms);
        if (score_is_decided(score))
            buffer_printf(out, "INFO EVAL %cM%d\n", score > 0 ? '+' : '-', SCORE_WIN - abs(score));
        else
            buffer_printf(out, "INFO EVAL %d\n", score);
        buffer_printf(out, "INFO WINRATE %.4f\nINFO BESTLINE", engine_win_chance(score));
        for (int k = 0; k < lines[i].length; k++) {
            buffer_add_char(out, ' ');
            gomocup_add_point(out, lines[i].moves[k], size);
        }
        buffer_add_text(out, "\nINFO PV DONE\n");
    }
}

static void add_mark(buffer *out, const char *kind, gmk_point at, int size)
{
    if (point_is_pass(at))
        return;
    buffer_printf(out, "MESSAGE REALTIME %s ", kind);
    gomocup_add_point(out, at, size);
    buffer_add_char(out, '\n');
}

void yixin_add_marks(buffer *out, const engine_line *lines, int count, int size)
{
    for (int i = 1; i < count; i++)
        if (lines[i].score < -SCORE_DECIDED)
            add_mark(out, "LOSE", lines[i].moves[0], size);
    add_mark(out, "BEST", lines[0].moves[0], size);
}

static bool read_count(const char *text, int *count)
{
    int64_t number;
    if (!gomocup_numbers(text, &number, 1) || number < 0 || number > INT16_MAX)
        return false;
    *count = (int)number;
    return true;
}

/* "35", "+M13" or "-M4"; a win of no known length, "+M*", is taken as a long one. */
static bool read_eval(const char *text, yixin_block *block)
{
    enum { LONGEST = SCORE_WIN - SCORE_DECIDED - 1 };
    const int sign = *text == '-' ? -1 : 1;
    const char *body = text + (*text == '-' || *text == '+');
    int64_t number = LONGEST;
    if (*body != 'M') {
        const bool is_number = gomocup_numbers(text, &number, 1);
        block->eval = (int)max_int64(-SCORE_DECIDED, min_int64(number, SCORE_DECIDED));
        block->line.score = 0;
        return is_number;
    }
    if (body[1] != '*' && (!gomocup_numbers(body + 1, &number, 1) || number < 0))
        return false;
    block->eval = block->line.score = sign * (SCORE_WIN - (int)min_int64(number, LONGEST));
    return true;
}

static bool read_chance(const char *text, double *chance)
{
    char *end;
    *chance = strtod(text, &end);
    return end > text && gomocup_is_blank(end) && *chance >= 0 && *chance <= 1;
}

/* The first move must be playable. The rest is kept as far as it is. */
static bool read_line(const char *text, const board *b, engine_line *line)
{
    board played = *b;
    char word[32];
    line->length = 0;
    while (line->length < ENGINE_LINE_LENGTH && words_next(&text, " \t", word, sizeof word)) {
        int64_t numbers[2];
        gmk_point at;
        if (gomocup_numbers(word, numbers, 2) != 2 || !gomocup_to_point(numbers, b->size, &at) ||
            board_at(&played, at) != GMK_EMPTY)
            break;
        if (!point_is_pass(at))
            board_set(&played, at, GMK_BLACK);
        line->moves[line->length++] = at;
    }
    return line->length > 0;
}

yixin_heard yixin_hear(yixin_block *block, const char *line, const board *b)
{
    const char *info = gomocup_after(line, "INFO"), *value;
    int64_t nodes;
    bool sense = true;
    if (!info)
        return YIXIN_GOES_ON;
    if ((value = gomocup_after(info, "PV"))) {
        if (gomocup_after(value, "DONE"))
            return block->line.length ? YIXIN_BLOCK_DONE : YIXIN_NONSENSE;
        block->eval = 0;
        block->chance = NAN;
        block->line = (engine_line){0};
        sense = read_count(value, &block->index);
    } else if ((value = gomocup_after(info, "NUMPV"))) {
        sense = read_count(value, &block->count);
    } else if ((value = gomocup_after(info, "DEPTH"))) {
        sense = read_count(value, &block->depth);
    } else if ((value = gomocup_after(info, "EVAL"))) {
        sense = read_eval(value, block);
    } else if ((value = gomocup_after(info, "WINRATE"))) {
        sense = read_chance(value, &block->chance);
    } else if ((value = gomocup_after(info, "BESTLINE"))) {
        sense = read_line(value, b, &block->line);
    } else if ((value = gomocup_after(info, "TOTALNODES")) && gomocup_numbers(value, &nodes, 1)) {
        block->nodes = nodes > 0 ? (uint64_t)nodes : 0;
    }
    return sense ? YIXIN_GOES_ON : YIXIN_NONSENSE;
}

/* What follows the quote that closes a comment; NULL if the comment goes on past `text`. */
static const char *after_comment(const char *text)
{
    for (; *text && *text != '"'; text++)
        if (*text == '\\' && text[1])
            text++;
    return *text ? text + 1 : NULL;
}

static bool takes_file_name(const char *line)
{
    static const char *const words[] = {"YXSETDATABASE", "YXDBMERGE",    "YXDBSPLIT", "YXDBTOPOS",
                                        "YXDBTOTXT",     "YXDBTOTXTALL", "YXTXTTODB", "YXLIBTODB",
                                        "YXHASHDUMP",    "YXHASHLOAD"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (gomocup_after(line, words[i]))
            return true;
    return false;
}

int yixin_strip_text(yixin_text *text, const char *line, const char *commands[YIXIN_MOST_COMMANDS])
{
    static const char edit_comment[] = "YXEDITTEXTDATABASE";
    if (*text == YIXIN_FILE_NAME) {
        *text = YIXIN_NO_TEXT;
        return 0;
    }
    int count = 0;
    if (*text == YIXIN_NO_TEXT) {
        const char *comment = gomocup_after(line, edit_comment);
        if (!comment || *comment != '"') {
            *text = takes_file_name(line) ? YIXIN_FILE_NAME : YIXIN_NO_TEXT;
            commands[0] = line;
            return 1;
        }
        commands[count++] = edit_comment;
        line = comment + 1;
    }
    /* The board sends no line end after the quote: the first move, or DONE, follows at once. */
    const char *rest = after_comment(line);
    *text = rest ? YIXIN_NO_TEXT : YIXIN_COMMENT;
    if (rest)
        commands[count++] = rest;
    return count;
}
