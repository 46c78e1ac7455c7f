#include "library/book.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "core/names.h"

static const char book_text[] = {
#include "library/book.inc"
    0};

static int take_number(const char **at)
{
    char *end;
    const long number = strtol(*at, &end, 10);
    *at = end;
    return (int)number;
}

static gmk_point take_point(const char **at)
{
    const int x = *(*at)++ - 'a';
    return (gmk_point){x, take_number(at) - 1};
}

static bool is_column(char letter)
{
    return letter >= 'a' && letter < 'a' + BOOK_SIZE;
}

static bool parse(const char *at, int length, book_line *line)
{
    char rule[16];
    if (*at == '#' || !words_next(&at, " \n", rule, sizeof rule))
        return false;
    const int stones = take_number(&at);
    if ((length != BOOK_ANY_LENGTH && stones != length) || *at++ != ' ')
        return false;
    *line = (book_line){0};
    while (is_column(*at) && line->length < BOOK_DEPTH)
        line->moves[line->length++] = take_point(&at);
    while (*at == ' ' && is_column(*++at) && line->reply_count < BOOK_REPLIES) {
        book_reply *reply = &line->replies[line->reply_count++];
        reply->at = take_point(&at);
        at += *at == '=';
        reply->chance = take_number(&at);
    }
    return line->length == stones && line->reply_count && rule_from_name(rule, &line->rule);
}

bool book_next_line(const char **text, int length, book_line *line)
{
    for (const char *end; (end = strchr(*text, '\n'));) {
        const char *start = *text;
        *text = end + 1;
        if (parse(start, length, line))
            return true;
    }
    return false;
}

void book_format_line(const book_line *line, buffer *out)
{
    buffer_printf(out, "%s %d ", rule_name(line->rule), line->length);
    for (int i = 0; i < line->length; i++)
        buffer_add_text(out, POINT_NAME(line->moves[i]));
    for (int i = 0; i < line->reply_count; i++)
        buffer_printf(out, " %s=%d", POINT_NAME(line->replies[i].at), line->replies[i].chance);
    buffer_add_char(out, '\n');
}

int book_positions(void)
{
    int count = 0;
    book_line line;
    for (const char *at = book_text; book_next_line(&at, BOOK_ANY_LENGTH, &line);)
        count++;
    return count;
}

static void add_reply(library_answer *answer, int way, gmk_rule rule, book_reply reply)
{
    library_move *move = answer_move(answer, key_carry(reply.at, way, answer->key.way, BOOK_SIZE));
    if (!move)
        return;
    answer->in_engine_book = true;
    move->engine_lines++;
    move->chance = reply.chance;
    answer->engine_rule = rule;
}

/* The way to a start is in the book too; only its last stone has a chance. */
static void consult_under(library_answer *answer, gmk_rule rule, bool any_rule)
{
    const int stones = answer->board.stones;
    board empty;
    board_init(&empty, BOOK_SIZE, rule);
    const key_stones none = key_stones_of(&empty);
    book_line line;
    for (const char *at = book_text; book_next_line(&at, max_int(stones, BOOK_START), &line);) {
        if (line.rule != rule && !any_rule)
            continue;
        key_stones before = none;
        for (int i = 0; i < stones; i++)
            key_toggle(&before, line.moves[i], (gmk_color)(i % 2));
        const position_key key = key_of(&before, (gmk_color)(stones % 2));
        if (key.value != answer->key.value)
            continue;
        const int chance = stones == BOOK_START - 1 ? 100 - line.replies[0].chance : 0;
        if (stones < BOOK_START)
            add_reply(answer, key.way, line.rule, (book_reply){line.moves[stones], chance});
        for (int i = 0; stones >= BOOK_START && i < line.reply_count; i++)
            add_reply(answer, key.way, line.rule, line.replies[i]);
        /* One answer never mixes the chances of two rules. */
        rule = line.rule;
        any_rule &= stones < BOOK_START - 1;
    }
}

void book_consult(library_answer *answer, gmk_rule rule, bool any_rule)
{
    if (answer->board.size != BOOK_SIZE || answer->board.stones > BOOK_DEPTH)
        return;
    if (answer->board.stones >= BOOK_START - 1 || !any_rule)
        consult_under(answer, rule, false);
    if (!answer->in_engine_book && any_rule)
        consult_under(answer, rule, true);
}
