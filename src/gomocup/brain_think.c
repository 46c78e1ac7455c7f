/* The brain's searches, and what it says of them. */
#include <inttypes.h>

#include "base/clock.h"
#include "base/system.h"
#include "core/judge.h"
#include "core/names.h"
#include "core/symmetry.h"
#include "engine/even_moves.h"
#include "gomocup/brain_inside.h"
#include "gomocup/protocol.h"
#include "gomocup/yixin.h"

enum { SHOWN_MOVES = 12, QUIET_MS = 100 /* the first depths are not worth a message each */ };

/* The engine's colour follows from how many stones each side has, in whatever order they came. If
 * those counts fit no game, the first stone is taken as Black's. */
static gmk_color own_color(const heard_game *h)
{
    int lead = 0;
    for (int i = 0; i < h->count; i++)
        lead += h->moves[i].own ? 1 : -1;
    if (lead == 0 || lead == -1)
        return lead ? GMK_WHITE : GMK_BLACK;
    return h->moves[0].own ? GMK_BLACK : GMK_WHITE;
}

/* Sets the engine's threads and memory. The hash table is not made smaller as the clock runs down,
 * since that would empty it. */
static bool configure(brain *b)
{
    /* Threads that wait for a core cannot stop in time. */
    const int cores = system_cores();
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
    const int64_t rule = brain_rule(b);
    if (rule > 0 && rule & GOMOCUP_RULE_CONTINUOUS)
        return "the rule asks for a continuous game, which is not supported; renju is 4";
    if (rule < 0 || rule > GMK_CARO || !rule_name((gmk_rule)rule))
        return "the rule is not supported; use 0, 1, 4, 8 or 9";
    board_init(position, b->size, (gmk_rule)rule);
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

void brain_remember(brain *b, gmk_point at, bool own)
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

static gmk_point first_free_point(const board *position)
{
    int index = 0;
    while (!board_is_free(position, board_point(position, index)))
        index++;
    return board_point(position, index);
}

gmk_status brain_search_move(brain *b, const board *position, engine_request request, buffer *out)
{
    engine_answer *answer = &b->answer;
    const gmk_status status = engine_think(b->engine, position, b->own, &request, answer);
    if (status != GMK_OK)
        return status;
    /* Gomocup's renju has no passes. Black with only forbidden points left must play one and lose;
     * -1,-1 would be a fault that stops the referee. */
    if (point_is_pass(answer->move) && request.no_pass && !b->limits.yixin) {
        answer->move = first_free_point(position);
        answer->lines[0] = (engine_line){-(SCORE_WIN - 1), 1, {answer->move}};
    }
    brain_remember(b, answer->move, true);
    b->expected = answer->lines[0].length > 1 ? answer->lines[0].moves[1] : POINT_PASS;
    /* The last depth may have been cut short, and still have changed the lines. */
    if (request.progress)
        add_news(b, out, answer);
    add_remark(b, out, answer);
    for (int i = 1; i < answer->ranked; i++) {
        buffer_printf(out, "MESSAGE (%d) score %d", i + 1, b->ranking[i].score);
        add_line(b, out, &b->ranking[i]);
    }
    gomocup_add_point(out, answer->move, b->size);
    buffer_add_char(out, '\n');
    return GMK_OK;
}

static gmk_status balance(brain *b, const board *position, engine_request request, int count,
                          buffer *out)
{
    if (request.aim_ms)
        request.time_ms = request.aim_ms;
    const int target = (int)max_int64(-SCORE_WIN, min_int64(b->number, SCORE_WIN));
    engine_answer *answer = &b->answer;
    const gmk_status status =
        even_moves_find(b->engine, position, b->own, count, target, &request, answer);
    if (status != GMK_OK)
        return status;
    add_remark(b, out, answer);
    const engine_line *line = &answer->lines[0];
    for (int i = 0; i < min_int(count, line->length); i++) {
        brain_remember(b, line->moves[i], i == 0);
        buffer_add_text(out, i ? " " : "");
        gomocup_add_point(out, line->moves[i], b->size);
    }
    buffer_add_char(out, '\n');
    return GMK_OK;
}

gmk_status brain_search_balance_one(brain *b, const board *position, engine_request request,
                                    buffer *out)
{
    return balance(b, position, request, 1, out);
}

gmk_status brain_search_balance_two(brain *b, const board *position, engine_request request,
                                    buffer *out)
{
    return balance(b, position, request, 2, out);
}

typedef struct {
    const brain *brain;
    buffer *out;
    progress_callback *progress;
    void *context;
} commentary;

static void comment(int64_t depth, int64_t deepest, void *context)
{
    const commentary *c = context;
    const engine_answer *so_far = &c->brain->answer;
    add_news(c->brain, c->out, so_far);
    if (so_far->elapsed_ms >= QUIET_MS)
        add_remark(c->brain, c->out, so_far);
    c->progress(depth, deepest, c->context);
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

brain_state brain_think(brain *b, const atomic_bool *stop, buffer *out, progress_callback *progress,
                        void *context)
{
    const int64_t began = clock_ms();
    b->own = own_color(&b->asked);
    board position;
    const char *flaw = prepare(b, &position, b->own);
    if (flaw)
        return brain_refuse(out, flaw);
    bool allowed[BOARD_MAX_POINTS];
    commentary live = {b, out, progress, context};
    engine_request request = {.level = b->level,
                              .lines = b->lines,
                              .ranking = b->ranking,
                              .allowed = unblocked(b, &position, b->own, allowed),
                              .no_pass = forbids_passing(&b->asked),
                              .stop = stop,
                              .progress = b->detail || b->limits.yixin ? comment : NULL,
                              .context = &live};
    budget_search(&b->limits, b->size * b->size - position.stones, &request);
    brain_search *search = b->command->search ? b->command->search : brain_search_move;
    const gmk_status status = search(b, &position, request, out);
    if (status != GMK_OK)
        return brain_refuse(out, status == GMK_ERR_NO_MOVE ? "the board is full" : "out of memory");
    b->game = b->asked;
    run_clock(b, clock_ms() - began + 1);
    const bool ponders = b->ponders && search == brain_search_move && b->level == GMK_MAX_LEVEL;
    return ponders ? BRAIN_PONDERS : BRAIN_READY;
}

/* What is learned stays in the hash table. With no reply to expect, the opponent's own position is
 * searched. */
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
