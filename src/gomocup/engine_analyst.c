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
    yixin_block block; /* being read */
    /* The lines of the depth that the engine is searching, best first. Rapfi sends each as it is
     * scored, in the order of the depth before. */
    yixin_block latest[BOARD_MAX_POINTS];
    int latest_count;
    bool latest_shown, has_news;
} outside_analyst;

static int find_line(const analysis_lines *found, gmk_point move)
{
    int place = found->count - 1;
    while (place >= 0 && !point_equal(found->lines[place].line.moves[0], move))
        place--;
    return place;
}

/* Puts `line` on top, in the place of any older line for its move. The engine has just ranked it
 * above the others, so no older chance may stay higher than its own. */
static void put_first(analysis_lines *found, analysis_line line)
{
    int place = find_line(found, line.line.moves[0]);
    if (place < 0) {
        found->count = min_int(found->count + 1, COUNT_OF(found->lines));
        place = found->count - 1;
    }
    memmove(found->lines + 1, found->lines, (size_t)place * sizeof line);
    found->lines[0] = line;
    for (int i = 1; i < found->count; i++)
        if (found->lines[i].chance > line.chance)
            found->lines[i].chance = line.chance;
}

static void show_latest(outside_analyst *own)
{
    if (own->latest_shown)
        return;
    analysis_lines *found = own->errand->found;
    for (int i = own->latest_count; i-- > 0;)
        put_first(found, analyst_line(&own->latest[i].line, own->latest[i].chance));
    found->count = min_int(found->count, max_int(own->latest[0].count, own->latest_count));
    found->depth = own->latest[0].depth;
    own->latest_shown = own->has_news = true;
}

static bool is_better(const yixin_block *a, const yixin_block *b)
{
    return a->eval != b->eval ? a->eval > b->eval : a->chance > b->chance;
}

static bool begins_depth(const outside_analyst *own, const yixin_block *block)
{
    for (int i = 0; i < own->latest_count; i++)
        if (own->latest[i].index >= block->index ||
            point_equal(own->latest[i].line.moves[0], block->line.moves[0]))
            return true;
    return own->latest_count == COUNT_OF(own->latest);
}

/* Scores of different depths do not compare, so a depth is shown once it is whole. */
static void take_block(outside_analyst *own, const yixin_block *block)
{
    if (begins_depth(own, block)) {
        show_latest(own);
        own->latest_count = 0;
    }
    int place = own->latest_count++;
    for (; place > 0 && is_better(block, &own->latest[place - 1]); place--)
        own->latest[place] = own->latest[place - 1];
    own->latest[place] = *block;
    own->latest_shown = false;
    own->errand->found->nodes = block->nodes;
    if (own->latest_count >= own->errand->found->count || block->index + 1 == block->count)
        show_latest(own);
}

/* The move that the engine plays is its best, whatever its lines said. A depth that was cut short
 * counts only if it changed that move or decided the game. */
static void take_move(outside_analyst *own, gmk_point move)
{
    analysis_lines *found = own->errand->found;
    if (find_line(found, move) != 0 || score_is_decided(own->latest[0].line.score))
        show_latest(own);
    const int place = find_line(found, move);
    /* An engine may play an obvious move without a word about it. */
    const analysis_line unscored = {.line = {0, 1, {move}}, .chance = NAN};
    put_first(found, place < 0 ? unscored : found->lines[place]);
}

static bool hear(const char *text, void *context)
{
    outside_analyst *own = context;
    const yixin_heard heard = yixin_hear(&own->block, text, &own->errand->subject->b);
    if (heard == YIXIN_BLOCK_DONE)
        take_block(own, &own->block);
    return heard != YIXIN_NONSENSE;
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
    own->errand->progress(found->depth, own->errand->limits.depth, own->errand->context);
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
    own->latest_count = 0;
    own->latest_shown = true;
    external_ask_lines(own->engine, &errand->subject->b, errand->subject->to_move,
                       lines_to_ask(errand));
    external_answer answer;
    if (!await(own, &answer))
        return true;
    if (!answer.fault)
        take_move(own, answer.points[0]);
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
