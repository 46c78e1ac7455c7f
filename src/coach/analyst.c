#include "coach/analyst.h"

#include <stdlib.h>

#include "base/i18n.h"

typedef struct {
    analyst base;
    gmk_engine *engine;
    const analyst_errand *errand;
    engine_answer answer;
    engine_line ranking[ENGINE_ALL_LINES];
} built_in;

analysis_line analyst_line(const engine_line *line, double chance)
{
    analysis_line judged = {.line = *line, .chance = chance};
    if (score_is_decided(line->score)) {
        judged.outcome = line->score > 0 ? SOLVER_WIN : SOLVER_LOSS;
        judged.moves = (SCORE_WIN - abs(line->score) + 1) / 2;
    }
    return judged;
}

static void report(int64_t depth, int64_t deepest, void *context)
{
    const built_in *own = context;
    const engine_answer *so_far = &own->answer;
    analysis_lines *found = own->errand->found;
    found->depth = so_far->depth;
    found->nodes = so_far->nodes;
    found->count = so_far->ranked;
    for (int i = 0; i < found->count; i++)
        found->lines[i] = analyst_line(&own->ranking[i], engine_win_chance(own->ranking[i].score));
    own->errand->progress(depth, deepest, own->errand->context);
}

static bool search(analyst *self, const analyst_errand *errand, buffer *why)
{
    built_in *own = (built_in *)self;
    const hint_request *subject = errand->subject;
    const engine_request request = {.level = GMK_MAX_LEVEL,
                                    .time_ms = errand->limits.time_ms,
                                    .depth = errand->limits.depth,
                                    .nodes = errand->limits.nodes,
                                    .lines = errand->limits.lines,
                                    .ranking = own->ranking,
                                    .allowed = subject->limited ? subject->allowed : NULL,
                                    .stop = errand->stop,
                                    .progress = report,
                                    .context = own};
    own->errand = errand;
    engine_configure(own->engine, errand->limits.threads, errand->limits.memory);
    if (engine_think(own->engine, &subject->b, subject->to_move, &request, &own->answer) !=
        GMK_OK) {
        buffer_add_text(why, _("There is not enough memory for the analysis."));
        return false;
    }
    report(own->answer.depth, request.depth, own);
    return true;
}

static void destroy(analyst *self)
{
    gmk_engine_free(((built_in *)self)->engine);
    free(self);
}

analyst *analyst_built_in(void)
{
    built_in *own = calloc(1, sizeof *own);
    if (!own || gmk_engine_new(1, &own->engine) != GMK_OK) {
        free(own);
        return NULL;
    }
    own->base = (analyst){search, destroy};
    return &own->base;
}
