#include "engine/allotment.h"

#include "base/clock.h"
#include "engine/search/levels.h"

enum { LEAST_NODES = 20000, DEFAULT_NODES = 1000000 };

allotment allotment_for(gmk_engine *engine, const engine_request *request)
{
    int64_t nodes = (int64_t)request->nodes;
    if (!nodes && request->level == GMK_MAX_LEVEL)
        nodes = request->depth ? 0 : DEFAULT_NODES;
    else if (!nodes && request->level > ENGINE_LAST_TABLE_LEVEL)
        nodes = (int64_t)level_style_of(request->level)->nodes;
    if (!request->nodes && nodes < LEAST_NODES)
        nodes = LEAST_NODES;
    return (allotment){engine, request->stop, request->time_ms ? clock_ms() + request->time_ms : 0,
                       nodes, GMK_OK};
}

bool allotment_is_spent(const allotment *left)
{
    return left->status != GMK_OK || left->nodes_left <= 0 ||
           (left->stop && atomic_load(left->stop)) ||
           (left->deadline && clock_ms() + 1 >= left->deadline);
}

allotment allotment_take(allotment *left, int parts)
{
    allotment share = *left;
    share.nodes_left /= parts;
    left->nodes_left -= share.nodes_left;
    if (left->deadline)
        share.deadline -= (left->deadline - clock_ms()) * (parts - 1) / parts;
    return share;
}

void allotment_return(allotment *left, const allotment *share)
{
    left->nodes_left += share->nodes_left;
    left->status = share->status;
}

engine_line allotment_search(allotment *left, const board *b, gmk_color to_move,
                             const bool *allowed, int64_t nodes)
{
    const int64_t time_left = left->deadline - clock_ms() - 1;
    const engine_request request = {
        .level = GMK_MAX_LEVEL,
        .time_ms = !left->deadline ? 0
                   : time_left < 1 ? 1
                                   : time_left,
        .nodes = (uint64_t)(nodes > SHORT_SEARCH_NODES ? nodes : SHORT_SEARCH_NODES),
        .lines = 1,
        .allowed = allowed,
        .stop = left->stop};
    engine_answer answer = {0};
    if (left->status == GMK_OK)
        left->status = engine_think(left->engine, b, to_move, &request, &answer);
    left->nodes_left -= (int64_t)answer.nodes + SHORT_SEARCH_NODES / 4;
    return answer.lines[0];
}

engine_line allotment_search_share(allotment *left, const board *b, gmk_color to_move,
                                   const bool *allowed, int parts)
{
    allotment share = allotment_take(left, parts);
    const engine_line best = allotment_search(&share, b, to_move, allowed, share.nodes_left);
    allotment_return(left, &share);
    return best;
}
