/* gomoku-book FILE: makes the engine's book, whose format library/book.h describes. Positions that
 * FILE holds already are not searched again, so a run that was stopped goes on where it was. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "coach/fifths.h"
#include "core/judge.h"
#include "core/names.h"
#include "engine/balance.h"
#include "library/book.h"
#include "library/key.h"

typedef struct {
    uint64_t nodes;
    int lines;
} effort;

static const effort usual = {200000, 3}, for_fourths = {1000000, BOOK_REPLIES},
                    for_fifths = {450000, FIFTHS_USUAL_LINES}, for_sixths = {100000, 2};

enum {
    OPENINGS = 26,
    SWAP2_STARTS = 16,
    MOST_POSITIONS = 36, /* that are followed from one start */
    MOST_KNOWN = 8000,
    /* The solver tries every reply, and for longer one whose chance is this near to 0 or 100. */
    SUSPECT = 20,
    PROOF_NODES = 3000,
    SUSPECT_PROOF_NODES = 20000,
    /* A fifth move is searched again by itself if its chance is at least this. */
    NEARLY_PLAYABLE = 32,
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
    solver *solver;
    FILE *out;
    struct {
        book_line line;
        uint64_t key;
        bool used;
    } known[MOST_KNOWN];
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

static book_line line_after(const book_line *line, gmk_point move)
{
    book_line after = *line;
    after.moves[after.length++] = move;
    after.reply_count = 0;
    return after;
}

static void prove(maker *m, const book_line *line, book_reply *reply)
{
    board b;
    const gmk_color mover = set_up(line, &b);
    solver_answer after = {.outcome = SOLVER_LOSS};
    if (judge_point(&b, reply->at, mover).verdict != LINE_WINS) {
        const bool is_suspect = abs(reply->chance - 50) >= 50 - SUSPECT;
        const bool seems_won = reply->chance >= 100 - SUSPECT;
        const solver_request request = {.seek = seems_won ? SOLVER_SEEK_LOSS : SOLVER_SEEK_WIN,
                                        .nodes = is_suspect ? SUSPECT_PROOF_NODES : PROOF_NODES};
        board_set(&b, reply->at, mover);
        solver_solve(m->solver, &b, color_other(mover), &request, &after);
    }
    if (after.outcome == SOLVER_UNKNOWN)
        return;
    const bool wins = after.outcome == SOLVER_LOSS;
    reply->chance = wins ? 100 : 0;
    reply->proved = (move_verdict){wins ? SOLVER_WIN : SOLVER_LOSS, after.moves + wins};
}

/* By insertion, which keeps equals in the engine's order. */
static void sort_replies(book_line *line)
{
    for (int i = 1; i < line->reply_count; i++) {
        const book_reply reply = line->replies[i];
        int place = i;
        for (; place > 0 && line->replies[place - 1].chance < reply.chance; place--)
            line->replies[place] = line->replies[place - 1];
        line->replies[place] = reply;
    }
}

typedef struct {
    engine_answer answer;
    engine_line latest[BOOK_REPLIES], finished[BOOK_REPLIES];
    int count;
} ranking;

/* Scores compare only within one depth, and a search that runs out of nodes mixes two. */
static void keep_finished_depth(UNUSED int64_t depth, UNUSED int64_t deepest, void *context)
{
    ranking *r = context;
    memcpy(r->finished, r->latest, sizeof r->finished);
    r->count = r->answer.ranked;
}

static void search(maker *m, book_line *line, effort wanted)
{
    hint_request subject = {0};
    subject.to_move = set_up(line, &subject.b);
    if (fifths_are_due(&subject.b, subject.to_move))
        fifths_allow_distinct(&subject);
    ranking r = {0};
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .nodes = wanted.nodes,
                                    .lines = wanted.lines,
                                    .ranking = r.latest,
                                    .allowed = subject.limited ? subject.allowed : NULL,
                                    .progress = keep_finished_depth,
                                    .context = &r};
    engine_reset(m->engine, 1);
    const gmk_status status =
        engine_think(m->engine, &subject.b, subject.to_move, &request, &r.answer);
    if (status != GMK_OK || !r.count)
        give_up(gmk_status_text(status == GMK_OK ? GMK_ERR_NO_MOVE : status));
    line->reply_count = 0;
    for (int i = 0; i < r.count; i++) {
        const int chance = (int)lround(100 * engine_win_chance(r.finished[i].score));
        book_reply reply = {.at = r.finished[i].moves[0], .chance = clamp_int(chance, 1, 99)};
        /* The fourth and fifth moves are all kept, so that the book can warn of the bad ones. */
        if (i && wanted.lines <= usual.lines && chance < line->replies[0].chance - WORST_KEPT)
            break;
        prove(m, line, &reply);
        line->replies[line->reply_count++] = reply;
    }
    sort_replies(line);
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

/* A reply is worth what the best answer to it leaves, which a search of its own sees better. */
static void back_up(book_reply *reply, const book_line *after)
{
    const book_reply best = after->replies[0];
    if (reply->proved.outcome != SOLVER_UNKNOWN)
        return;
    reply->chance = clamp_int(100 - best.chance, 1, 99);
    if (best.proved.outcome == SOLVER_WIN) {
        reply->chance = 0;
        reply->proved = (move_verdict){SOLVER_LOSS, best.proved.moves};
    }
}

static int count_playable(const book_line *fifths)
{
    int playable = 0;
    for (int i = 0; i < fifths->reply_count; i++)
        playable += fifths->replies[i].chance >= FIFTHS_FAIR_PERCENT;
    return playable;
}

/* Where every fifth move that was ranked is playable, nobody plays the fourth on purpose, and only
 * the best is looked into. */
static const book_line *survey_fifths(maker *m, book_line line)
{
    int at = find_known(m, &line);
    if (at >= 0)
        return &m->known[at].line;
    search(m, &line, for_fifths);
    const int wanted = count_playable(&line) == line.reply_count ? 1 : line.reply_count;
    for (book_reply *fifth = line.replies; fifth < line.replies + wanted; fifth++) {
        if (fifth->chance < NEARLY_PLAYABLE)
            break;
        book_line after = line_after(&line, fifth->at);
        at = find_known(m, &after);
        if (at < 0) {
            search(m, &after, for_sixths);
            at = record_line(m, &after);
        }
        back_up(fifth, &m->known[at].line);
    }
    sort_replies(&line);
    return &m->known[record_line(m, &line)].line;
}

static void survey_fourths(maker *m, book_line line)
{
    if (find_known(m, &line) >= 0)
        return;
    search(m, &line, for_fourths);
    for (book_reply *fourth = line.replies; fourth < line.replies + line.reply_count; fourth++) {
        const book_line *fifths = survey_fifths(m, line_after(&line, fourth->at));
        back_up(fourth, fifths);
        fourth->counts_fifths = true;
        fourth->fifths = count_playable(fifths);
    }
    sort_replies(&line);
    record_line(m, &line);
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
        const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = usual.nodes};
        if (opening_balance(m->engine, &b, GMK_BLACK, BOOK_START, &request, line.moves) != GMK_OK)
            give_up("no balanced start was found");
        line.length = BOOK_START;
        search(m, &line, usual);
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
        search(m, &next.line, usual);
        at = record_line(m, &next.line);
    }
    if (m->known[at].used)
        return true;
    m->known[at].used = true;
    s->positions_left--;
    const book_line *line = &m->known[at].line;
    for (int i = 0; i < line->reply_count && line->length < BOOK_DEPTH; i++) {
        const int chance = line->replies[i].chance;
        if (chance <= 1 || chance >= 99)
            continue;
        candidate *child = &s->queue[s->waiting++];
        child->line = line_after(line, line->replies[i].at);
        child->cost = next.cost + COST_OF_A_MOVE + (i ? COST_OF_A_SIDE_LINE : 0) +
                      line->replies[0].chance - chance;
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
    if (gmk_engine_new(1, &m.engine) != GMK_OK || solver_new(0, &m.solver) != GMK_OK)
        give_up(gmk_status_text(GMK_ERR_MEMORY));
    if (!earlier.length)
        fputs("# The engine's own analysis, checked by the solver. `make book` makes it.\n", m.out);
    book_line line;
    for (const char *at = buffer_text(&earlier); book_next_line(&at, &line);)
        remember(&m, &line);
    add_openings(&m, GMK_RENJU, MOST_POSITIONS);
    for (int i = 0; i < m.start_count; i++)
        survey_fourths(&m, m.starts[i].queue[0].line);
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
    solver_free(m.solver);
    return fclose(m.out) != 0;
}
