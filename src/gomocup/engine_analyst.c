#include "gomocup/engine_analyst.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "core/symmetry.h"
#include "gomocup/external_engine.h"
#include "gomocup/protocol.h"
#include "gomocup/yixin.h"

enum {
    START_MS = 10000,
    GRACE_MS = 5000,
    STOP_MS = 500, /* to obey YXSTOP when the answer is no longer needed */
    STOP_CHECK_MS = 30
};

typedef struct {
    analyst base;
    char *command;
    external_engine *engine;
    external_setup setup; /* of that engine */
    const analyst_errand *errand;
    yixin_block block;
    bool has_news;
} outside_analyst;

/* Lines come best first, so the newest takes its place and pushes the older ones down. */
static void put_line(analysis_lines *found, int place, const analysis_line *line)
{
    int kept = 0;
    for (int i = 0; i < found->count; i++)
        if (!point_equal(found->lines[i].line.moves[0], line->line.moves[0]))
            found->lines[kept++] = found->lines[i];
    kept = min_int(kept, COUNT_OF(found->lines) - 1);
    place = min_int(place, kept);
    memmove(found->lines + place + 1, found->lines + place, (size_t)(kept - place) * sizeof *line);
    found->lines[place] = *line;
    found->count = kept + 1;
}

static bool hear(const char *text, void *context)
{
    outside_analyst *own = context;
    const yixin_block *block = &own->block;
    const yixin_heard heard = yixin_hear(&own->block, text, &own->errand->subject->b);
    if (heard != YIXIN_BLOCK_DONE)
        return heard != YIXIN_NONSENSE;
    analysis_lines *found = own->errand->found;
    const analysis_line line = analyst_line(&block->line, block->chance);
    put_line(found, block->index, &line);
    found->count = min_int(found->count, max_int(block->count, block->index + 1));
    found->depth = block->depth;
    found->nodes = block->nodes;
    own->has_news = true;
    return true;
}

/* The dialect cannot leave moves out, so enough lines are asked for to do that afterwards. */
static int lines_to_ask(const analyst_errand *errand)
{
    const hint_request *subject = errand->subject;
    const board *b = &subject->b;
    int lines = 0;
    for (int way = 0; way < SYMMETRIES; way++)
        lines += symmetry_keeps(way, b) ? errand->limits.lines : 0;
    lines -= lines / errand->limits.lines - 1; /* the last line's twins are not needed */
    for (int i = 0; subject->limited && i < b->size * b->size; i++)
        lines += !subject->allowed[i] && board_is_free(b, board_point(b, i));
    return min_int(lines, b->size * b->size - b->stones);
}

static bool prepare(outside_analyst *own, const analysis_limits *limits)
{
    const external_setup *old = &own->setup;
    const external_setup setup = {.command = own->command,
                                  .turn_ms = limits->time_ms ? limits->time_ms : GOMOCUP_UNLIMITED,
                                  .grace_ms = GRACE_MS,
                                  .start_ms = START_MS,
                                  .memory = (int64_t)limits->memory,
                                  .nodes = (int64_t)limits->nodes,
                                  .depth = limits->depth,
                                  .threads = limits->threads,
                                  .listen = hear,
                                  .context = own};
    if (!own->engine || setup.turn_ms != old->turn_ms || setup.memory != old->memory ||
        setup.nodes != old->nodes || setup.depth != old->depth || setup.threads != old->threads) {
        external_free(own->engine);
        own->engine = external_new(&setup);
        own->setup = setup;
    }
    return own->engine != NULL;
}

static void report(outside_analyst *own)
{
    analysis_lines *found = own->errand->found;
    snprintf(found->analyst, sizeof found->analyst, "%s", external_name(own->engine));
    own->has_news = false;
    own->errand->report(own->errand->context);
}

/* False if the engine was given up on, being slow to stop. */
static bool await(outside_analyst *own, external_answer *answer)
{
    for (int64_t give_up_ms = 0; !external_take(own->engine, answer);) {
        if (own->has_news)
            report(own);
        const int64_t now = clock_ms();
        if (!give_up_ms && atomic_load(own->errand->stop)) {
            give_up_ms = now + STOP_MS;
            external_hurry(own->engine);
        } else if (give_up_ms && now >= give_up_ms) {
            external_cancel(own->engine);
            return false;
        }
        external_wait(own->engine, STOP_CHECK_MS);
    }
    return true;
}

static bool search(analyst *self, const analyst_errand *errand, buffer *why)
{
    outside_analyst *own = (outside_analyst *)self;
    if (!prepare(own, &errand->limits)) {
        buffer_add_text(why, _("There is not enough memory to start the engine."));
        return false;
    }
    own->errand = errand;
    own->block = (yixin_block){.chance = NAN};
    external_ask_lines(own->engine, &errand->subject->b, errand->subject->to_move,
                       lines_to_ask(errand));
    external_answer answer;
    if (!await(own, &answer))
        return true;
    /* An engine may play an obvious move without a word about it. */
    if (!answer.fault && !errand->found->count)
        put_line(errand->found, 0,
                 &(analysis_line){.line = {0, 1, {answer.points[0]}}, .chance = NAN});
    report(own);
    if (answer.fault)
        buffer_add_text(why, answer.why);
    return !answer.fault;
}

static void destroy(analyst *self)
{
    outside_analyst *own = (outside_analyst *)self;
    external_free(own->engine);
    free(own->command);
    free(own);
}

analyst *engine_analyst_new(const char *command)
{
    outside_analyst *own = calloc(1, sizeof *own);
    if (!own || !(own->command = strdup(command))) {
        free(own);
        return NULL;
    }
    own->base = (analyst){search, destroy};
    return &own->base;
}
