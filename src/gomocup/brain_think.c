/* The brain's searches, and what it says of them. */
#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "core/judge.h"
#include "core/names.h"
#include "core/symmetry.h"
#include "engine/balance.h"
#include "gomocup/brain_inside.h"
#include "gomocup/protocol.h"
#include "gomocup/yixin.h"

enum { SHOWN_MOVES = 12, QUIET_MS = 100 /* the first depths are not worth a message each */ };

/* The counts tell, in whatever order the stones came; failing that, Black moved first. */
static gmk_color own_color(const heard_game *h)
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
    if (threads != b->threads || memory >= 2 * b->memory || b->limits.memory != b->memory_limit ||
        (b->limits.hash_kib && memory != b->memory)) {
        engine_configure(b->engine, threads, memory);
        b->threads = threads;
        b->memory = memory;
        b->memory_limit = b->limits.memory;
    }
    return true;
}

const char *brain_board(const brain *b, const heard_game *h, gmk_color own, board *position)
{
    if (b->rule < 0 || b->rule > GMK_CARO || !rule_name((gmk_rule)b->rule))
        return "the rule is not supported; use 0, 1, 4, 8 or 9";
    board_init(position, b->size, (gmk_rule)b->rule);
    for (int i = 0; i < h->count; i++) {
        const heard_move *move = &h->moves[i];
        if (!point_is_pass(move->at))
            board_set(position, move->at, move->own ? own : color_other(own));
    }
    return NULL;
}

static const char *prepare(brain *b, board *position, gmk_color own)
{
    const char *flaw = brain_board(b, &b->asked, own, position);
    if (flaw)
        return flaw;
    if (judge_board(position).verdict == LINE_WINS)
        return "the game is already won";
    return configure(b) ? NULL : "max_memory is too small";
}

static void remember(brain *b, gmk_point at, bool own)
{
    if (b->asked.count < MOST_MOVES)
        b->asked.moves[b->asked.count++] = (heard_move){at, own};
}

/* Yixin-Board sends the row first, so its board is ours mirrored in a diagonal. */
static gmk_point as_shown(const brain *b, gmk_point at)
{
    return b->limits.yixin
               ? symmetry_apply(SYMMETRY_FLIP_X | SYMMETRY_FLIP_Y | SYMMETRY_SWAP_AXES, at, b->size)
               : at;
}

static void add_line(const brain *b, buffer *out, const engine_line *line)
{
    buffer_add_text(out, " line");
    for (int i = 0; i < min_int(line->length, SHOWN_MOVES); i++)
        buffer_printf(out, " %s", POINT_NAME(as_shown(b, line->moves[i])));
    buffer_add_char(out, '\n');
}

static void add_remark(const brain *b, buffer *out, const engine_answer *answer)
{
    buffer_printf(out, "MESSAGE depth %d score %d nodes %" PRIu64 " time %" PRId64, answer->depth,
                  answer->lines[0].score, answer->nodes, answer->elapsed_ms);
    add_line(b, out, &answer->lines[0]);
}

static void add_news(const brain *b, buffer *out, const engine_answer *so_far)
{
    const engine_line *lines = so_far->ranked ? b->ranking : so_far->lines;
    const int count = max_int(so_far->ranked, 1);
    if (b->detail >= YIXIN_DETAIL_LINES)
        yixin_add_lines(out, so_far, lines, count, b->size);
    yixin_add_marks(out, lines, count, b->size);
}

static gmk_status answer_move(brain *b, const board *position, gmk_color own,
                              const engine_request *request, buffer *out)
{
    engine_answer answer;
    const gmk_status status = engine_think(b->engine, position, own, request, &answer);
    if (status != GMK_OK)
        return status;
    remember(b, answer.move, true);
    b->expected = answer.lines[0].length > 1 ? answer.lines[0].moves[1] : POINT_PASS;
    /* The last depth may have been cut short, and still have changed the lines. */
    if (request->progress)
        add_news(b, out, &answer);
    add_remark(b, out, &answer);
    for (int i = 1; i < answer.ranked; i++) {
        buffer_printf(out, "MESSAGE (%d) score %d", i + 1, b->ranking[i].score);
        add_line(b, out, &b->ranking[i]);
    }
    gomocup_add_point(out, answer.move, b->size);
    return GMK_OK;
}

static gmk_status answer_stones(brain *b, const board *position, gmk_color own, int count,
                                const engine_request *request, buffer *out)
{
    gmk_point stones[SWAP2_FIRST];
    const gmk_status status = opening_balance(b->engine, position, own, count, request, stones);
    for (int i = 0; status == GMK_OK && i < count; i++) {
        remember(b, stones[i], i % 2 == 0);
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

typedef struct {
    const brain *brain;
    const brain_voice *voice;
} commentary;

static void comment(const engine_answer *so_far, void *context)
{
    const commentary *c = context;
    add_news(c->brain, c->voice->out, so_far);
    if (so_far->elapsed_ms >= QUIET_MS)
        add_remark(c->brain, c->voice->out, so_far);
    c->voice->send(c->voice->context);
}

/* A manager that has passed on a pass allows one; Gomocup's own do not. */
static bool forbids_passing(const heard_game *h)
{
    for (int i = 0; i < h->count; i++)
        if (point_is_pass(h->moves[i].at))
            return false;
    return true;
}

/* NULL unless a free point is blocked and a legal one is not. */
static const bool *unblocked(const brain *b, const board *position, gmk_color own, bool *allowed)
{
    bool blocks = false, leaves = false;
    for (int i = 0; i < b->size * b->size; i++) {
        allowed[i] = !b->blocked[i];
        blocks |= b->blocked[i] && board_is_free(position, board_point(position, i));
    }
    for (int i = 0; blocks && !leaves && i < b->size * b->size; i++)
        leaves = allowed[i] && judge_legal(position, board_point(position, i), own) == GMK_OK;
    return leaves ? allowed : NULL;
}

/* For a manager that gives the game's time once and never says what is left. */
static void run_clock(brain *b, int64_t spent_ms)
{
    budget_limits *limits = &b->limits;
    b->told_time_left = false;
    if (limits->match_ms == 0 || limits->left_ms <= 0 || limits->left_ms >= GOMOCUP_UNLIMITED)
        return;
    limits->left_ms = limits->left_ms > spent_ms ? limits->left_ms - spent_ms : 0;
    if (limits->increment_ms < GOMOCUP_UNLIMITED)
        limits->left_ms += limits->increment_ms;
}

brain_state brain_think(brain *b, const atomic_bool *stop, const brain_voice *voice)
{
    const int64_t began = clock_ms();
    buffer *out = voice->out;
    b->own = own_color(&b->asked);
    board position;
    const char *flaw = prepare(b, &position, b->own);
    if (flaw)
        return brain_refuse(out, flaw);
    engine_request request = {
        .level = b->level, .no_pass = forbids_passing(&b->asked), .stop = stop};
    budget_search(&b->limits, b->size * b->size - position.stones, &request);
    bool allowed[BOARD_MAX_POINTS];
    commentary live = {b, voice};
    if (!b->swap2) {
        request.lines = b->lines;
        request.ranking = b->ranking;
        request.allowed = unblocked(b, &position, b->own, allowed);
        request.progress = b->detail || b->limits.yixin ? comment : NULL;
        request.context = &live;
    }
    const gmk_status status = b->swap2 ? answer_swap2(b, &position, request, out)
                                       : answer_move(b, &position, b->own, &request, out);
    if (status != GMK_OK)
        return brain_refuse(out, status == GMK_ERR_NO_MOVE ? "the board is full" : "out of memory");
    buffer_add_char(out, '\n');
    b->game = b->asked;
    run_clock(b, clock_ms() - began + 1);
    return b->ponders && !b->swap2 && b->level == GMK_MAX_LEVEL ? BRAIN_PONDERS : BRAIN_READY;
}

/* What is learned stays in the hash table. With no reply to expect, all of them get a look. */
void brain_ponder(brain *b, const atomic_bool *stop)
{
    board position;
    if (brain_board(b, &b->game, b->own, &position))
        return;
    const gmk_color other = color_other(b->own);
    const bool expects = board_is_free(&position, b->expected);
    if (expects)
        board_set(&position, b->expected, other);
    const engine_request request = {
        .level = b->level, .no_pass = forbids_passing(&b->game), .stop = stop};
    engine_answer unused;
    if (judge_board(&position).verdict != LINE_WINS)
        engine_think(b->engine, &position, expects ? b->own : other, &request, &unused);
}
