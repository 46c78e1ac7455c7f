/* gomoku-book FILE: makes the engine's book, whose format library/book.h describes. Positions that
 * FILE holds already are not searched again, so a run that was stopped goes on where it was. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "core/judge.h"
#include "core/names.h"
#include "engine/balance.h"
#include "library/book.h"
#include "library/key.h"

enum {
    NODES = 200000,
    OPENINGS = 26,
    SWAP2_STARTS = 16,
    MOST_POSITIONS = 50, /* from one start */
    /* What a line costs, in points of winning chance; the cheapest is followed first. */
    COST_OF_A_MOVE = 4,
    COST_OF_A_SIDE_LINE = 3,
    /* The percentages by which a move may trail the best, and a fair start may lean. */
    WORST_KEPT = 25,
    MOST_TILT = 4
};

typedef struct {
    book_line line;
    int cost;
} candidate;

typedef struct {
    int positions_left, waiting;
    candidate queue[MOST_POSITIONS * BOOK_REPLIES + 1];
} start;

typedef struct {
    gmk_engine *engine;
    FILE *out;
    struct {
        book_line line;
        uint64_t key;
        bool used;
    } known[(2 * OPENINGS + SWAP2_STARTS) * MOST_POSITIONS];
    start starts[2 * OPENINGS + SWAP2_STARTS];
    int known_count, start_count;
} maker;

static _Noreturn void give_up(const char *cause)
{
    fprintf(stderr, "gomoku-book: %s\n", cause);
    exit(EXIT_FAILURE);
}

static gmk_color set_up(const book_line *line, board *b)
{
    board_init(b, BOOK_SIZE, line->rule);
    for (int i = 0; i < line->length; i++)
        board_set(b, line->moves[i], (gmk_color)(i % 2));
    return (gmk_color)(line->length % 2);
}

static uint64_t key_of_line(const book_line *line)
{
    board b;
    const gmk_color mover = set_up(line, &b);
    const key_stones stones = key_stones_of(&b);
    return key_of(&stones, mover).value + line->rule;
}

/* Scores compare only within one depth, and a search that runs out of nodes mixes two. */
static void keep_depth(const engine_answer *so_far, void *kept)
{
    *(engine_answer *)kept = *so_far;
}

static void search(maker *m, book_line *line)
{
    board b;
    const gmk_color mover = set_up(line, &b);
    const key_stones stones = key_stones_of(&b);
    bool allowed[BOARD_MAX_POINTS] = {false};
    uint64_t after[BOARD_MAX_POINTS] = {0};
    /* Of moves that are the same by symmetry, the one nearest the top right is searched. */
    for (int i = BOOK_SIZE * BOOK_SIZE; i-- > 0;) {
        allowed[i] = judge_legal(&b, board_point(&b, i), mover) == GMK_OK;
        after[i] = key_after(&stones, board_point(&b, i), mover);
        for (int other = i + 1; other < BOOK_SIZE * BOOK_SIZE; other++)
            allowed[i] &= after[other] != after[i];
    }
    engine_answer answer = {0}, last;
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .nodes = NODES,
                                    .lines = BOOK_REPLIES,
                                    .allowed = allowed,
                                    .progress = keep_depth,
                                    .context = &answer};
    engine_reset(m->engine, 1);
    const gmk_status status = engine_think(m->engine, &b, mover, &request, &last);
    if (status != GMK_OK)
        give_up(gmk_status_text(status));
    answer = answer.line_count ? answer : last;
    line->reply_count = 0;
    for (int i = 0; i < min_int(answer.line_count, BOOK_REPLIES); i++) {
        const int chance = (int)lround(100 * engine_win_chance(answer.lines[i].score));
        const book_reply reply = {answer.lines[i].moves[0], clamp_int(chance, 1, 99)};
        if (i == 0 || reply.chance >= line->replies[0].chance - WORST_KEPT)
            line->replies[line->reply_count++] = reply;
    }
}

static int remember(maker *m, const book_line *line)
{
    if (m->known_count == COUNT_OF(m->known))
        give_up("the file holds too many positions");
    m->known[m->known_count].line = *line;
    m->known[m->known_count].key = key_of_line(line);
    return m->known_count++;
}

static int record_line(maker *m, const book_line *line)
{
    buffer text = {0};
    book_format_line(line, &text);
    if (fputs(buffer_text(&text), m->out) < 0 || fflush(m->out) != 0)
        give_up(strerror(errno));
    buffer_free(&text);
    return remember(m, line);
}

static int find_known(const maker *m, const book_line *line)
{
    const uint64_t key = key_of_line(line);
    for (int i = 0; i < m->known_count; i++) {
        if (m->known[i].key == key)
            return i;
    }
    return -1;
}

static void add_start(maker *m, const book_line *line, int positions)
{
    const uint64_t key = key_of_line(line);
    for (int i = 0; i < m->start_count; i++) {
        if (key_of_line(&m->starts[i].queue[0].line) == key)
            return;
    }
    m->starts[m->start_count++] = (start){positions, 1, {{*line, 0}}};
}

/* The second stone above the first or up and right of it, and the third in the central 5x5. */
static void add_openings(maker *m, gmk_rule rule, int positions)
{
    const int mid = BOOK_SIZE / 2;
    for (int i = 0; i < 2 * 25; i++) {
        const gmk_point second = {mid + i / 25, mid + 1};
        const gmk_point third = {mid + 2 - i % 25 / 5, mid - 2 + i % 5};
        const book_line line = {.rule = rule, .length = 3, .moves = {{mid, mid}, second, third}};
        if (!point_equal(third, line.moves[0]) && !point_equal(third, second))
            add_start(m, &line, positions);
    }
}

static void add_swap2_starts(maker *m, gmk_rule rule, int positions)
{
    const int wanted = m->start_count + SWAP2_STARTS;
    for (int i = 0; i < m->known_count && m->start_count < wanted; i++) {
        if (m->known[i].line.rule == rule && m->known[i].line.length == BOOK_START)
            add_start(m, &m->known[i].line, positions);
    }
    for (uint64_t seed = 1; m->start_count < wanted; seed++) {
        book_line line = {.rule = rule};
        board b;
        set_up(&line, &b);
        engine_reset(m->engine, seed);
        const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = NODES};
        if (opening_balance(m->engine, &b, GMK_BLACK, BOOK_START, &request, line.moves) != GMK_OK)
            give_up("no balanced start was found");
        line.length = BOOK_START;
        search(m, &line);
        if (abs(line.replies[0].chance - 50) <= MOST_TILT && find_known(m, &line) < 0) {
            record_line(m, &line);
            add_start(m, &line, positions);
        }
    }
}

/* Analyses the cheapest position that waits. False when the start has had its share. */
static bool grow(maker *m, start *s)
{
    if (!s->waiting || !s->positions_left)
        return false;
    int cheapest = 0;
    for (int i = 1; i < s->waiting; i++)
        cheapest = s->queue[i].cost < s->queue[cheapest].cost ? i : cheapest;
    candidate next = s->queue[cheapest];
    s->queue[cheapest] = s->queue[--s->waiting];
    int at = find_known(m, &next.line);
    if (at < 0) {
        search(m, &next.line);
        at = record_line(m, &next.line);
    }
    if (m->known[at].used)
        return true;
    m->known[at].used = true;
    s->positions_left--;
    const book_line *line = &m->known[at].line;
    for (int i = 0; i < line->reply_count && line->length < BOOK_DEPTH; i++) {
        const int chance = line->replies[i].chance;
        if (chance == 1 || chance == 99)
            continue;
        candidate *child = &s->queue[s->waiting++];
        *child = (candidate){*line, next.cost + COST_OF_A_MOVE + (i ? COST_OF_A_SIDE_LINE : 0) +
                                        line->replies[0].chance - chance};
        child->line.moves[child->line.length++] = line->replies[i].at;
    }
    return true;
}

int main(int argc, char **argv)
{
    static maker m;
    if (argc != 2)
        give_up("usage: gomoku-book FILE");
    buffer earlier = {0};
    m.out = fopen(argv[1], "a");
    if (!m.out || file_read(argv[1], 1 << 20, &earlier) != GMK_OK)
        give_up(strerror(errno));
    if (gmk_engine_new(1, &m.engine) != GMK_OK)
        give_up(gmk_status_text(GMK_ERR_MEMORY));
    if (!earlier.length)
        fprintf(m.out,
                "# The engine's own analysis, at %d nodes a position. `make book` makes it.\n",
                NODES);
    book_line line;
    for (const char *at = buffer_text(&earlier); book_next_line(&at, BOOK_ANY_LENGTH, &line);)
        remember(&m, &line);
    add_openings(&m, GMK_RENJU, MOST_POSITIONS);
    add_openings(&m, GMK_FREESTYLE, 12);
    add_swap2_starts(&m, GMK_STANDARD, 32);
    /* In turn, so that a book that is cut short is even. */
    for (bool growing = true; growing;) {
        growing = false;
        for (int i = 0; i < m.start_count; i++)
            growing |= grow(&m, &m.starts[i]);
    }
    buffer_free(&earlier);
    gmk_engine_free(m.engine);
    return fclose(m.out) != 0;
}
