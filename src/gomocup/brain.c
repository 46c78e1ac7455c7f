#include "gomocup/brain.h"

#include <gomoku/gomoku.h>

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "core/judge.h"
#include "core/names.h"
#include "engine/balance.h"
#include "gomocup/budget.h"
#include "gomocup/protocol.h"

enum { MOST_MOVES = 2 * BOARD_MAX_POINTS, SWAP2_FIRST = 3, SWAP2_MORE = 2, SHOWN_MOVES = 12 };

typedef struct {
    gmk_point at;
    bool own;
} heard_move;

/* The protocol says whose a stone is, never its colour. */
typedef struct {
    int count;
    heard_move moves[MOST_MOVES];
} history;

typedef enum { LIST_NONE, LIST_BOARD, LIST_SWAP2 } list_kind;

struct brain {
    gmk_engine *engine;
    int level, threads;
    size_t memory;        /* the engine's */
    int64_t memory_limit; /* under which that was chosen */
    uint64_t seed;
    budget_limits limits;
    int64_t rule;
    int size;         /* 0 before START */
    history game;     /* as it stood after the last command that succeeded */
    history asked;    /* as the present command would have it */
    list_kind list;   /* the command that is waiting for its DONE, or thinking */
    const char *flaw; /* the first thing wrong with that list */
};

brain *brain_new(int level, uint64_t seed)
{
    brain *b = calloc(1, sizeof *b);
    if (!b || gmk_engine_new(seed, &b->engine) != GMK_OK) {
        free(b);
        return NULL;
    }
    b->level = level;
    b->seed = seed;
    b->limits = BUDGET_NO_LIMITS;
    return b;
}

void brain_free(brain *b)
{
    if (b)
        gmk_engine_free(b->engine);
    free(b);
}

static brain_state refuse(buffer *out, const char *why)
{
    buffer_printf(out, "ERROR %s\n", why);
    return BRAIN_READY;
}

static brain_state agree(buffer *out)
{
    buffer_add_text(out, "OK\n");
    return BRAIN_READY;
}

static int find_move(const history *h, gmk_point at)
{
    int index = h->count - 1;
    while (index >= 0 && !point_equal(h->moves[index].at, at))
        index--;
    return index;
}

/* These return what is wrong, or NULL. */
static const char *read_point(const brain *b, const char *text, gmk_point *at)
{
    int64_t numbers[2];
    if (gomocup_numbers(text, numbers, 2) != 2)
        return "expected a point as X,Y";
    return gomocup_to_point(numbers, b->size, at) ? NULL : "the point is off the board";
}

static const char *add_move(const brain *b, history *h, gmk_point at, bool own)
{
    if (point_is_pass(at) && b->rule != GMK_RENJU)
        return "only renju allows a pass";
    if (!point_is_pass(at) && find_move(h, at) >= 0)
        return "the point is already taken";
    if (h->count == MOST_MOVES)
        return "too many moves";
    h->moves[h->count++] = (heard_move){at, own};
    return NULL;
}

static const char *add_text_move(const brain *b, history *h, const char *text, bool own)
{
    gmk_point at;
    const char *flaw = read_point(b, text, &at);
    return flaw ? flaw : add_move(b, h, at, own);
}

static const char *add_listed(brain *b, const char *line)
{
    /* In Swap2 the one who is asked holds White so far. */
    if (b->list == LIST_SWAP2)
        return add_text_move(b, &b->asked, line, b->asked.count % 2);
    int64_t numbers[3];
    gmk_point at;
    if (gomocup_numbers(line, numbers, 3) != 3)
        return "expected a stone as X,Y,FIELD, or DONE";
    if (numbers[2] == GOMOCUP_CONTINUOUS)
        return "continuous games are not supported";
    if (numbers[2] != GOMOCUP_OWN && numbers[2] != GOMOCUP_OPPONENT)
        return "a stone's field must be 1 or 2";
    if (!gomocup_to_point(numbers, b->size, &at))
        return "a stone is off the board";
    return add_move(b, &b->asked, at, numbers[2] == GOMOCUP_OWN);
}

/* The counts tell, in whatever order the stones came; failing that, Black moved first. */
static gmk_color own_color(const history *h)
{
    int lead = 0;
    for (int i = 0; i < h->count; i++)
        lead += h->moves[i].own ? 1 : -1;
    if (lead == 0 || lead == -1)
        return lead ? GMK_WHITE : GMK_BLACK;
    return h->moves[0].own ? GMK_BLACK : GMK_WHITE;
}

/* The table is kept as the clock runs down, since a new one starts empty. */
static bool configure(brain *b)
{
    /* Threads that wait for a core cannot stop in time. */
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (cores > 0 && b->limits.threads > cores)
        b->limits.threads = cores;
    int threads;
    size_t memory;
    if (!budget_engine(&b->limits, &threads, &memory))
        return false;
    if (threads != b->threads || memory >= 2 * b->memory || b->limits.memory != b->memory_limit) {
        engine_configure(b->engine, threads, memory);
        b->threads = threads;
        b->memory = memory;
        b->memory_limit = b->limits.memory;
    }
    return true;
}

static const char *prepare(brain *b, board *position, gmk_color own)
{
    if (b->rule < 0 || b->rule > GMK_CARO || !rule_name((gmk_rule)b->rule))
        return "the rule is not supported; use 0, 1, 4, 8 or 9";
    board_init(position, b->size, (gmk_rule)b->rule);
    for (int i = 0; i < b->asked.count; i++) {
        const heard_move *move = &b->asked.moves[i];
        if (!point_is_pass(move->at))
            board_set(position, move->at, move->own ? own : color_other(own));
    }
    if (judge_board(position).verdict == LINE_WINS)
        return "the game is already won";
    return configure(b) ? NULL : "max_memory is too small";
}

static void add_remark(buffer *out, const engine_answer *answer)
{
    const engine_line *best = &answer->lines[0];
    buffer_printf(out, "MESSAGE depth %d score %d nodes %" PRIu64 " time %" PRId64 " line",
                  answer->depth, best->score, answer->nodes, answer->elapsed_ms);
    for (int i = 0; i < min_int(best->length, SHOWN_MOVES); i++)
        buffer_printf(out, " %s", POINT_NAME(best->moves[i]));
    buffer_add_char(out, '\n');
}

static gmk_status answer_move(brain *b, const board *position, gmk_color own,
                              const engine_request *request, buffer *out)
{
    engine_answer answer;
    const gmk_status status = engine_think(b->engine, position, own, request, &answer);
    if (status != GMK_OK)
        return status;
    add_move(b, &b->asked, answer.move, true);
    add_remark(out, &answer);
    gomocup_add_point(out, answer.move, b->size);
    return GMK_OK;
}

static gmk_status answer_stones(brain *b, const board *position, gmk_color own, int count,
                                const engine_request *request, buffer *out)
{
    gmk_point stones[SWAP2_FIRST];
    const gmk_status status = opening_balance(b->engine, position, own, count, request, stones);
    for (int i = 0; status == GMK_OK && i < count; i++) {
        add_move(b, &b->asked, stones[i], i % 2 == 0);
        buffer_add_text(out, i ? " " : "");
        gomocup_add_point(out, stones[i], b->size);
    }
    return status;
}

static gmk_status answer_swap2(brain *b, const board *position, engine_request request, buffer *out)
{
    if (b->asked.count == 0)
        return answer_stones(b, position, GMK_BLACK, SWAP2_FIRST, &request, out);
    /* Half to choose, and the rest to act on the choice. */
    const int64_t deadline = clock_ms() + request.time_ms;
    request.time_ms = (request.time_ms + 1) / 2;
    request.aim_ms /= 2;
    request.nodes -= request.nodes / 2;
    opening_choice choice;
    const gmk_status status = opening_choose(b->engine, position, GMK_WHITE,
                                             b->asked.count == SWAP2_FIRST, &request, &choice);
    if (status != GMK_OK)
        return status;
    const int64_t left = deadline - clock_ms();
    if (request.time_ms)
        request.time_ms = left > 0 ? left : 1;
    if (choice == OPENING_TAKE_WHITE)
        return answer_move(b, position, GMK_WHITE, &request, out);
    if (choice == OPENING_ADD_TWO)
        return answer_stones(b, position, GMK_WHITE, SWAP2_MORE, &request, out);
    for (int i = 0; i < b->asked.count; i++)
        b->asked.moves[i].own = !b->asked.moves[i].own;
    buffer_add_text(out, "SWAP");
    return GMK_OK;
}

void brain_think(brain *b, const atomic_bool *stop, buffer *out)
{
    const int64_t began = clock_ms();
    const bool swap2 = b->list == LIST_SWAP2;
    b->list = LIST_NONE;
    const gmk_color own = own_color(&b->asked);
    board position;
    const char *flaw = prepare(b, &position, own);
    if (flaw) {
        refuse(out, flaw);
        return;
    }
    engine_request request = {.level = b->level, .stop = stop};
    budget_search(&b->limits, b->size * b->size - position.stones, &request);
    const gmk_status status = swap2 ? answer_swap2(b, &position, request, out)
                                    : answer_move(b, &position, own, &request, out);
    if (status != GMK_OK) {
        refuse(out, status == GMK_ERR_NO_MOVE ? "the board is full" : "out of memory");
        return;
    }
    buffer_add_char(out, '\n');
    b->game = b->asked;
    /* For a manager that gives the game's time once and never says what is left. */
    const int64_t left = b->limits.left_ms - (clock_ms() - began) - 1;
    if (b->limits.match_ms != 0 && b->limits.left_ms > 0 && b->limits.left_ms < GOMOCUP_UNLIMITED)
        b->limits.left_ms = left > 0 ? left : 0;
}

static brain_state hear_restart(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    if (b->game.count && b->limits.match_ms > 0)
        b->limits.left_ms = b->limits.match_ms;
    b->game.count = 0;
    engine_reset(b->engine, b->seed++);
    return agree(out);
}

static brain_state start(brain *b, int64_t size, buffer *out)
{
    if (size < GMK_MIN_SIZE || size > GMK_MAX_SIZE)
        return refuse(out, "the size must be from 5 to 22");
    b->size = (int)size;
    return hear_restart(b, "", out);
}

static brain_state hear_start(brain *b, const char *rest, buffer *out)
{
    int64_t size;
    return start(b, gomocup_numbers(rest, &size, 1) ? size : 0, out);
}

static brain_state hear_rectstart(brain *b, const char *rest, buffer *out)
{
    int64_t sides[2];
    if (gomocup_numbers(rest, sides, 2) != 2 || sides[0] != sides[1])
        return refuse(out, "only square boards are supported");
    return start(b, sides[0], out);
}

static brain_state hear_begin(brain *b, const char *rest, buffer *out)
{
    (void)rest;
    b->asked = b->game;
    return b->game.count ? refuse(out, "the board is not empty; send RESTART") : BRAIN_THINKS;
}

static brain_state hear_turn(brain *b, const char *rest, buffer *out)
{
    b->asked = b->game;
    const char *flaw = add_text_move(b, &b->asked, rest, false);
    return flaw ? refuse(out, flaw) : BRAIN_THINKS;
}

static brain_state hear_play(brain *b, const char *rest, buffer *out)
{
    const char *flaw = add_text_move(b, &b->game, rest, true);
    if (flaw)
        return refuse(out, flaw);
    gomocup_add_point(out, b->game.moves[b->game.count - 1].at, b->size);
    buffer_add_char(out, '\n');
    return BRAIN_READY;
}

static brain_state hear_takeback(brain *b, const char *rest, buffer *out)
{
    gmk_point at;
    const char *flaw = read_point(b, rest, &at);
    if (flaw)
        return refuse(out, flaw);
    int index = find_move(&b->game, at);
    if (index < 0)
        return refuse(out, "there is no stone on that point");
    for (b->game.count--; index < b->game.count; index++)
        b->game.moves[index] = b->game.moves[index + 1];
    return agree(out);
}

static brain_state hear_about(brain *b, const char *rest, buffer *out)
{
    (void)b, (void)rest;
    buffer_add_text(out, "name=\"gomoku\", version=\"" GMK_VERSION "\"\n");
    return BRAIN_READY;
}

/* INFO is never answered: a rule or a memory limit that cannot be met fails the next move. */
static void hear_info(brain *b, const char *rest)
{
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {
        {"timeout_turn", &b->limits.turn_ms}, {"timeout_match", &b->limits.match_ms},
        {"time_left", &b->limits.left_ms},    {"max_memory", &b->limits.memory},
        {"max_node", &b->limits.nodes},       {"max_depth", &b->limits.depth},
        {"thread_num", &b->limits.threads},
    };
    const char *text = gomocup_after(rest, "rule");
    int64_t value;
    if (text && !gomocup_numbers(text, &b->rule, 1))
        b->rule = -1;
    /* The rule is a sum of bits, and renju has exact fives in any case. */
    if (b->rule == GMK_RENJU + GMK_STANDARD)
        b->rule = GMK_RENJU;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        text = gomocup_after(rest, keys[i].key);
        if (!text || !gomocup_numbers(text, &value, 1))
            continue;
        *keys[i].value = value > 0 ? value : 0;
        if (keys[i].value == &b->limits.match_ms && value > 0 &&
            (b->limits.left_ms == BUDGET_UNSET || b->limits.left_ms > value))
            b->limits.left_ms = value;
    }
}

static brain_state hear_listed(brain *b, const char *line, buffer *out)
{
    if (!gomocup_after(line, "DONE")) {
        if (!b->flaw)
            b->flaw = add_listed(b, line);
        return BRAIN_READY;
    }
    const int count = b->asked.count;
    if (!b->flaw && b->list == LIST_SWAP2 &&
        ((count && count != SWAP2_FIRST && count != SWAP2_FIRST + SWAP2_MORE) ||
         find_move(&b->asked, POINT_PASS) >= 0))
        b->flaw = "SWAP2BOARD takes 0, 3 or 5 stones";
    if (!b->flaw)
        return BRAIN_THINKS;
    b->list = LIST_NONE;
    return refuse(out, b->flaw);
}

brain_state brain_hear(brain *b, const char *line, buffer *out)
{
    static const char not_started[] = "send START first";
    static const struct {
        const char *word;
        brain_state (*hear)(brain *b, const char *rest, buffer *out);
        bool needs_board;
    } commands[] = {
        {"START", hear_start, false},      {"RECTSTART", hear_rectstart, false},
        {"RESTART", hear_restart, true},   {"BEGIN", hear_begin, true},
        {"TURN", hear_turn, true},         {"PLAY", hear_play, true},
        {"TAKEBACK", hear_takeback, true}, {"ABOUT", hear_about, false},
    };
    if (gomocup_after(line, "END"))
        return BRAIN_ENDS;
    const char *rest = gomocup_after(line, "INFO");
    if (rest)
        hear_info(b, rest);
    if (rest || gomocup_is_blank(line))
        return BRAIN_READY;
    if (b->list != LIST_NONE)
        return hear_listed(b, line, out);
    if (gomocup_after(line, "BOARD") || gomocup_after(line, "SWAP2BOARD")) {
        b->list = gomocup_after(line, "BOARD") ? LIST_BOARD : LIST_SWAP2;
        b->asked.count = 0;
        b->flaw = b->size ? NULL : not_started;
        return BRAIN_READY;
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        rest = gomocup_after(line, commands[i].word);
        if (rest)
            return commands[i].needs_board && !b->size ? refuse(out, not_started)
                                                       : commands[i].hear(b, rest, out);
    }
    buffer_add_text(out, "UNKNOWN command\n");
    return BRAIN_READY;
}

void brain_hear_too_long(brain *b, buffer *out)
{
    static const char too_long[] = "the line is longer than 64 KiB";
    if (b->list == LIST_NONE)
        refuse(out, too_long);
    else if (!b->flaw)
        b->flaw = too_long;
}
