#include "gomocup/budget.h"

#include "base/system.h"
#include "base/util.h"
#include "gomocup/protocol.h"

enum {
    USUAL_TURN_MS = 5000, /* where the manager sets no limit at all */
    HASTY_MS = 20,
    HASTY_NODES = 500,
    /* Left for the pipes and the scheduler: a few milliseconds, and a share of the limit. */
    MARGIN_MS = 6,
    MARGIN_SHARE = 30,
    MOST_MARGIN_MS = 250,
    RESERVE_PER_MOVE_MS = 2, /* so that even a game that fills the board ends in time */
    /* More is kept back from a longer clock, for a manager that is slow or whose timer is coarse:
     * a share of the game's time for each move to come, and one for a single long delay. */
    DELAY_SHARE = 2000,
    MOST_DELAY_MS = 20,
    STALL_SHARE = 50,
    MOST_STALL_MS = 1000,
    MOVES_AHEAD = 18,
    MOST_STRETCH = 4,
    MOST_DEPTH = 1000
};

enum {
    MIB = 1 << 20,
    PROCESS_BYTES = 6 * MIB, /* code, tables, the C library and the first stack */
    THREAD_BYTES = 1 * MIB,
    SEARCHER_BYTES = 2 * MIB, /* the most that the engine keeps back for each thread */
    LEAST_ENGINE_BYTES = 1 * MIB,
    /* A table larger than the search can fill only costs page faults and cache misses. */
    BYTES_PER_NODE = 96,
    NODES_PER_MS = 1000,
    NODES_FOR_DEPTH = 500000,
    SMALL_BYTES = 4 * MIB,
    MOST_UNASKED_BYTES = 256 * MIB,
    MOST_BYTES = 1024 * MIB
};

static int64_t less_margin(int64_t limit_ms)
{
    return limit_ms - min_int64(MARGIN_MS + limit_ms / MARGIN_SHARE, MOST_MARGIN_MS);
}

static bool has_clock(const budget_limits *limits)
{
    return limits->match_ms != 0 && limits->left_ms != BUDGET_UNSET &&
           limits->left_ms < GOMOCUP_UNLIMITED;
}

/* What may be spent of the game's clock. Some always may, however early the clock has run low. */
static int64_t spare_ms(const budget_limits *limits, int own_moves)
{
    const int64_t spare = less_margin(limits->left_ms) - RESERVE_PER_MOVE_MS * own_moves;
    const int64_t match_ms = max_int64(limits->match_ms, 0);
    const int64_t for_delays = min_int64(match_ms / DELAY_SHARE, MOST_DELAY_MS) * own_moves +
                               min_int64(match_ms / STALL_SHARE, MOST_STALL_MS);
    return max_int64(spare - for_delays, min_int64(spare, spare / 10));
}

void budget_search(const budget_limits *limits, int free_points, engine_request *request)
{
    const bool counted = limits->nodes || limits->depth;
    int64_t most = INT64_MAX, aim = INT64_MAX;
    if (limits->turn_ms != BUDGET_UNSET)
        most = less_margin(min_int64(limits->turn_ms, GOMOCUP_UNLIMITED));
    else if (!counted && !has_clock(limits))
        most = USUAL_TURN_MS;

    if (has_clock(limits)) {
        const int own_moves = max_int(1, (free_points + 1) / 2);
        const int64_t spare = spare_ms(limits, own_moves);
        aim = spare / min_int(own_moves, MOVES_AHEAD) + min_int64(limits->increment_ms, spare / 4);
        most = min_int64(most, min_int64(aim * MOST_STRETCH, spare / 2));
    } else if (limits->left_ms > 0 && limits->left_ms < GOMOCUP_UNLIMITED) {
        most = min_int64(most, less_margin(limits->left_ms));
    }

    request->nodes = (uint64_t)limits->nodes;
    request->depth = (int)min_int64(limits->depth, MOST_DEPTH);
    request->time_ms = most == INT64_MAX ? 0 : most;
    /* Time that a turn does not use is lost, unless it is the game's clock that binds. A search
     * limited by nodes or depth must not depend on the clock short of the limit. */
    request->aim_ms = aim < most && (!counted || limits->yixin) ? aim : 0;
    if (most <= 0) {
        request->time_ms = limits->turn_ms == 0 ? HASTY_MS : 1;
        request->aim_ms = 0;
        request->nodes =
            (uint64_t)(limits->nodes ? min_int64(limits->nodes, HASTY_NODES) : HASTY_NODES);
    }
}

/* A search limited by nodes or depth gets a table that does not depend on the clock either. */
static int64_t useful_bytes(const budget_limits *limits, int threads)
{
    int64_t move_ms = limits->turn_ms == BUDGET_UNSET ? USUAL_TURN_MS : limits->turn_ms;
    if (has_clock(limits))
        move_ms = min_int64(move_ms, limits->left_ms / MOVES_AHEAD);
    int64_t nodes = min_int64(move_ms, GOMOCUP_UNLIMITED) * NODES_PER_MS * threads;
    if (limits->nodes || limits->depth)
        nodes = limits->nodes ? limits->nodes : NODES_FOR_DEPTH;
    const int64_t bytes = min_int64(nodes, MOST_BYTES) * BYTES_PER_NODE;
    return bytes < SMALL_BYTES ? SMALL_BYTES : min_int64(bytes, MOST_BYTES);
}

bool budget_engine(const budget_limits *limits, int *threads, size_t *memory)
{
    *threads = max_int(1, (int)min_int64(limits->threads, ENGINE_MAX_THREADS));
    const int64_t hash = min_int64(limits->hash_kib, 1 << BUDGET_HASH_KIB_BITS) << 10;
    int64_t room = hash ? (int64_t)(SIZE_MAX / 4) : MOST_UNASKED_BYTES;
    if (limits->memory) {
        room = limits->memory - PROCESS_BYTES - SYSTEM_EXTRA_BYTES;
        if (room < LEAST_ENGINE_BYTES)
            return false;
        /* Helpers may take a quarter of it for their stacks. */
        *threads = (int)min_int64(*threads, 1 + room / 4 / THREAD_BYTES);
        room -= (int64_t)(*threads - 1) * THREAD_BYTES;
    }
    *memory = (size_t)min_int64(room, hash ? hash + (int64_t)*threads * SEARCHER_BYTES
                                           : useful_bytes(limits, *threads));
    return true;
}
