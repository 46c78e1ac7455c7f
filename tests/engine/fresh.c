#include "engine/fresh.h"

#include "support/check.h"

engine_answer fresh_answer(const board *b, gmk_color to_move, const engine_request *request,
                           uint64_t seed)
{
    gmk_engine *engine;
    engine_answer answer;
    assert_ok(gmk_engine_new(seed, &engine));
    assert_ok(engine_think(engine, b, to_move, request, &answer));
    gmk_engine_free(engine);
    return answer;
}
