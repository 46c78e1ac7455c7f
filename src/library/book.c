#include "library/book.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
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

static book_reply take_reply(const char **at)
{
    book_reply reply = {.at = take_point(at)};
    *at += **at == '=';
    if (**at == 'W' || **at == 'L') {
        reply.chance = **at == 'W' ? 100 : 0;
        reply.proved.outcome = *(*at)++ == 'W' ? SOLVER_WIN : SOLVER_LOSS;
        reply.proved.moves = take_number(at);
    } else {
        reply.chance = take_number(at);
    }
    reply.counts_fifths = **at == '/';
    if (reply.counts_fifths) {
        ++*at;
        reply.fifths = take_number(at);
    }
    return reply;
}

/* Reads the rule and the moves, and gives where the replies start; NULL if it is no line. */
static const char *parse_moves(const char *at, book_line *line)
{
    char rule[16];
    if (*at == '#' || !words_next(&at, " \n", rule, sizeof rule))
        return NULL;
    const int stones = take_number(&at);
    if (*at++ != ' ')
        return NULL;
    line->length = line->reply_count = 0;
    while (is_column(*at) && line->length < BOOK_DEPTH)
        line->moves[line->length++] = take_point(&at);
    return line->length == stones && rule_from_name(rule, &line->rule) ? at : NULL;
}

static bool parse(const char *text, book_line *line)
{
    const char *at = parse_moves(text, line);
    while (at && *at == ' ' && is_column(*++at) && line->reply_count < BOOK_REPLIES)
        line->replies[line->reply_count++] = take_reply(&at);
    return at && line->reply_count;
}

bool book_next_line(const char **text, book_line *line)
{
    for (const char *end; (end = strchr(*text, '\n'));) {
        const char *start = *text;
        *text = end + 1;
        if (parse(start, line))
            return true;
    }
    return false;
}

void book_format_line(const book_line *line, buffer *out)
{
    buffer_printf(out, "%s %d ", rule_name(line->rule), line->length);
    for (int i = 0; i < line->length; i++)
        buffer_add_text(out, POINT_NAME(line->moves[i]));
    for (const book_reply *reply = line->replies; reply < line->replies + line->reply_count;
         reply++) {
        buffer_printf(out, " %s=", POINT_NAME(reply->at));
        if (reply->proved.outcome == SOLVER_UNKNOWN)
            buffer_printf(out, "%d", reply->chance);
        else
            buffer_printf(out, "%c%d", reply->chance ? 'W' : 'L', reply->proved.moves);
        if (reply->counts_fifths)
            buffer_printf(out, "/%d", reply->fifths);
    }
    buffer_add_char(out, '\n');
}

/* A position of the book, and the line that has it. The positions on the way to a start are in the
 * book too, once for each start. */
typedef struct {
    uint64_t key;
    const char *line;
} book_place;

/* By key, and then in the text's order. It is kept until the program ends. */
static ARRAY(book_place) contents;
static int line_count;

static position_key key_of_first(const book_line *line, int stones)
{
    key_stones first = key_stones_empty(BOOK_SIZE);
    for (int i = 0; i < stones; i++)
        key_toggle(&first, line->moves[i], (gmk_color)(i % 2));
    return key_of(&first, (gmk_color)(stones % 2));
}

static int compare_places(const void *a, const void *b)
{
    const book_place *place = a, *other = b;
    if (place->key != other->key)
        return place->key < other->key ? -1 : 1;
    return (place->line > other->line) - (place->line < other->line);
}

static void list_contents(void)
{
    book_line line;
    for (const char *at = book_text, *end; (end = strchr(at, '\n')); at = end + 1) {
        if (!parse_moves(at, &line))
            continue;
        line_count++;
        for (int stones = line.length == BOOK_START ? 0 : line.length; stones <= line.length;
             stones++) {
            if (!ARRAY_ADD(&contents, (book_place){key_of_first(&line, stones).value, at}))
                break;
        }
    }
    if (contents.count)
        qsort(contents.items, (size_t)contents.count, sizeof(book_place), compare_places);
}

static void open_book(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_contents);
}

int book_positions(void)
{
    open_book();
    return line_count;
}

static int first_place(uint64_t key)
{
    int low = 0;
    for (int high = contents.count; low < high;) {
        const int middle = (low + high) / 2;
        if (contents.items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_reply(library_answer *answer, int way, gmk_rule rule, book_reply reply)
{
    library_move *move = answer_move(answer, key_carry(reply.at, way, answer->key.way, BOOK_SIZE));
    if (!move)
        return;
    answer->in_engine_book = true;
    answer->engine_rule = rule;
    move->engine_lines++;
    move->chance = reply.chance;
    move->proved = reply.proved;
    move->counts_fifths = reply.counts_fifths;
    move->fifths = reply.fifths;
}

/* On the way to a start, only its last stone has a chance. */
static void consult_under(library_answer *answer, gmk_rule rule, bool any_rule)
{
    const int stones = answer->board.stones;
    const uint64_t key = answer->key.value;
    for (int i = first_place(key); i < contents.count && contents.items[i].key == key; i++) {
        book_line line;
        if (!parse(contents.items[i].line, &line) || (line.rule != rule && !any_rule))
            continue;
        const int way = key_of_first(&line, stones).way;
        const int chance =
            stones == BOOK_START - 1 ? clamp_int(100 - line.replies[0].chance, 1, 99) : 0;
        if (stones < BOOK_START)
            add_reply(answer, way, line.rule,
                      (book_reply){.at = line.moves[stones], .chance = chance});
        for (int k = 0; stones >= BOOK_START && k < line.reply_count; k++)
            add_reply(answer, way, line.rule, line.replies[k]);
        /* One answer never mixes the chances of two rules. */
        rule = line.rule;
        any_rule &= stones < BOOK_START - 1;
    }
}

void book_consult(library_answer *answer, gmk_rule rule, bool any_rule)
{
    if (answer->board.size != BOOK_SIZE || answer->board.stones > BOOK_DEPTH)
        return;
    open_book();
    if (answer->board.stones >= BOOK_START - 1 || !any_rule)
        consult_under(answer, rule, false);
    if (!answer->in_engine_book && any_rule)
        consult_under(answer, rule, true);
}
