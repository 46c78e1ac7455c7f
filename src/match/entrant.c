#include "match/entrant.h"

enum { START_MS = 10000, STOP_CHECK_MS = 100 };

gmk_status entrant_init(entrant *e, const entrant_terms *terms, int64_t grace_ms)
{
    *e = (entrant){.terms = terms};
    if (!terms->level) {
        e->external = external_new(&(external_setup){.command = terms->command,
                                                     .turn_ms = terms->time_ms,
                                                     .grace_ms = grace_ms,
                                                     .start_ms = START_MS + grace_ms,
                                                     .memory = terms->memory,
                                                     .nodes = terms->nodes,
                                                     .depth = terms->depth,
                                                     .threads = terms->threads});
        return e->external ? GMK_OK : GMK_ERR_MEMORY;
    }
    buffer_printf(&e->name, "Level %d", terms->level);
    const gmk_status status = gmk_engine_new(0, &e->engine);
    if (status == GMK_OK)
        engine_configure(e->engine, max_int(1, (int)terms->threads), (size_t)terms->memory);
    return status;
}

void entrant_free(entrant *e)
{
    external_free(e->external);
    gmk_engine_free(e->engine);
    buffer_free(&e->name);
    *e = (entrant){0};
}

const char *entrant_name(const entrant *e)
{
    return e->external ? external_name(e->external) : buffer_text(&e->name);
}

bool entrant_takes_pass(const entrant *e)
{
    return !e->external || external_speaks_yixin(e->external);
}

void entrant_new_game(entrant *e, uint64_t seed)
{
    if (e->engine)
        engine_reset(e->engine, seed);
}

static external_answer external_move(external_engine *external, const gmk_game *game,
                                     const atomic_bool *stop)
{
    external_ask(external, &(external_question){.game = game});
    external_answer answer = {0};
    do
        external_wait(external, STOP_CHECK_MS);
    while (!atomic_load(stop) && !external_take(external, &answer));
    return answer;
}

external_answer entrant_move(entrant *e, const gmk_game *game, const atomic_bool *stop)
{
    if (e->external)
        return external_move(e->external, game, stop);
    const engine_request request = {.level = e->terms->level,
                                    .time_ms = e->terms->time_ms,
                                    .depth = (int)e->terms->depth,
                                    .nodes = (uint64_t)e->terms->nodes,
                                    .stop = stop};
    engine_answer answer;
    const gmk_status status =
        engine_think(e->engine, game_board(game), gmk_game_to_move(game), &request, &answer);
    if (status != GMK_OK)
        return (external_answer){.fault = ENGINE_FAULT_NO_START, .why = gmk_status_text(status)};
    return (external_answer){.count = 1, .points = {answer.move}};
}
