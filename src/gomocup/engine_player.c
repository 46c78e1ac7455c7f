#include "gomocup/engine_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "gomocup/outside.h"

enum { USUAL_TURN_MS = 2000, GRACE_MS = 5000, START_MS = 10000, DEPUTY_LEVEL = 6 };

typedef struct {
    player base;
    outside *engine;
    player *deputy; /* the built-in AI */
    bool named, lacks_swap2, deputy_announced;

    /* The open request, kept for the deputy; its number is 0 while there is none. */
    turn_request request;
    play_state state;
    gmk_game *opening; /* a copy of the game, while the engine is asked SWAP2BOARD */

    /* Stones that the engine has given ahead of the requests for them. */
    gmk_point planned[OUTSIDE_MOST_POINTS];
    int planned_count;
    board planned_on;

    bool ready; /* `answer` waits to be taken */
    player_message answer;
    buffer text, notice;
    bool has_notice;
} guest;

static void cancel(player *self)
{
    guest *g = (guest *)self;
    outside_cancel(g->engine);
    g->deputy->ops->cancel(g->deputy);
    g->ready = false;
    g->request.number = 0;
}

static void answer_with(guest *g, player_message answer)
{
    g->answer = answer;
    g->answer.turn = g->request.number;
    g->ready = true;
}

static void play_planned(guest *g, gmk_color color)
{
    const gmk_point at = g->planned[0];
    memmove(g->planned, g->planned + 1, (size_t)--g->planned_count * sizeof at);
    board_set(&g->planned_on, at, color);
    answer_with(g, (player_message){.kind = MESSAGE_MOVE, .at = at});
}

static void deputise(guest *g, const turn_request *request)
{
    if (!g->deputy_announced && request->task.kind != TASK_PRO_CENTRE) {
        buffer_clear(&g->notice);
        buffer_printf(&g->notice,
                      _("The computer makes the opening for %s, which does not know "
                        "this opening rule."),
                      outside_name(g->engine));
        g->has_notice = g->deputy_announced = true;
    }
    g->deputy->ops->begin_turn(g->deputy, request);
}

static bool is_swap2_question(const turn_request *request)
{
    const int stones = game_board(request->game)->stones;
    return request->task.kind == TASK_CHOOSE_OR_ADD ||
           (request->task.kind == TASK_PLACE && stones == 0) ||
           (request->task.kind == TASK_CHOOSE && stones == 5);
}

/* An opening is a few moves from an empty board. */
static gmk_game *copy_opening(const gmk_game *game)
{
    gmk_game *copy;
    if (gmk_game_new(gmk_game_size(game), gmk_game_rule(game), &copy) != GMK_OK)
        return NULL;
    gmk_point at;
    for (int i = 0; gmk_game_move(game, i, &at) == GMK_OK; i++)
        gmk_game_play(copy, at);
    return copy;
}

static void begin_turn(player *self, const turn_request *request)
{
    guest *g = (guest *)self;
    cancel(self);
    gmk_game_free(g->opening);
    g->opening = !g->lacks_swap2 && is_swap2_question(request) ? copy_opening(request->game) : NULL;
    g->state = *request->state;
    g->request = (turn_request){request->number, request->task, g->opening, &g->state, NULL};

    const board *b = game_board(request->game);
    if (task_is_choice(request->task) || b->size != g->planned_on.size ||
        memcmp(b->cells, g->planned_on.cells, sizeof b->cells) != 0)
        g->planned_count = 0;
    if (g->planned_count)
        play_planned(g, request->task.color);
    else if (request->task.kind == TASK_MOVE || g->opening)
        outside_ask(g->engine,
                    &(outside_question){request->game, g->opening != NULL, g->state.clock_ms,
                                        g->state.seats[request->task.seat].left_ms});
    else
        deputise(g, request);
}

static void hear_opening(guest *g, const outside_answer *answer)
{
    g->planned_on = *game_board(g->opening);
    g->planned_count = answer->count;
    memcpy(g->planned, answer->points, sizeof g->planned);
    static const opening_choice by_count[] = {OPENING_TAKE_BLACK, OPENING_TAKE_WHITE,
                                              OPENING_ADD_TWO};
    if (task_is_choice(g->request.task))
        answer_with(g, (player_message){.kind = MESSAGE_CHOOSE, .choice = by_count[answer->count]});
    else
        play_planned(g, g->request.task.color);
}

static void hear_engine(guest *g, const outside_answer *answer)
{
    if (g->opening && (answer->fault == FAULT_ERROR || answer->fault == FAULT_TIME)) {
        g->lacks_swap2 = true;
        deputise(g, &g->request);
    } else if (answer->fault) {
        buffer_clear(&g->text);
        buffer_add_text(&g->text, answer->why);
        answer_with(g, (player_message){.kind = MESSAGE_FAIL, .text = buffer_text(&g->text)});
    } else if (g->opening) {
        hear_opening(g, answer);
    } else {
        answer_with(g, (player_message){.kind = MESSAGE_MOVE, .at = answer->points[0]});
    }
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    guest *g = (guest *)self;
    if (g->ready || g->has_notice)
        *deadline = clock_ms();
    const int count = g->deputy->ops->watch(g->deputy, fds, deadline);
    return count + outside_watch(g->engine, fds + count, deadline);
}

static bool give(player_message *out, player_message what)
{
    what.seat = out->seat;
    what.left_ms = out->left_ms;
    *out = what;
    return true;
}

static bool take(player *self, player_message *out)
{
    guest *g = (guest *)self;
    outside_answer answer;
    if (outside_take(g->engine, &answer))
        hear_engine(g, &answer);
    const char *name = outside_name(g->engine);
    if (!g->named && outside_has_started(g->engine)) {
        g->named = true;
        if (!outside_gave_name(g->engine)) {
            buffer_clear(&g->notice);
            buffer_printf(&g->notice,
                          _("The engine gave no name in answer to ABOUT, so it plays as %s."),
                          name);
            g->has_notice = true;
        }
        return give(out, (player_message){.kind = MESSAGE_NAME, .text = name});
    }
    if (g->has_notice) {
        g->has_notice = false;
        return give(out, (player_message){.kind = MESSAGE_NOTICE, .text = buffer_text(&g->notice)});
    }
    if (!g->ready)
        return g->deputy->ops->take(g->deputy, out);
    g->ready = false;
    return give(out, g->answer);
}

static void refused(player *self, const player_message *tried, const char *why)
{
    guest *g = (guest *)self;
    if (tried->kind != MESSAGE_MOVE && tried->kind != MESSAGE_CHOOSE)
        return;
    g->planned_count = 0;
    buffer_clear(&g->text);
    buffer_printf(&g->text, _("The engine %s made an illegal move. %s"), outside_name(g->engine),
                  why);
    answer_with(g, (player_message){.kind = MESSAGE_FAIL, .text = buffer_text(&g->text)});
}

static void destroy(player *self)
{
    guest *g = (guest *)self;
    outside_free(g->engine);
    if (g->deputy)
        g->deputy->ops->destroy(g->deputy);
    gmk_game_free(g->opening);
    buffer_free(&g->text);
    buffer_free(&g->notice);
    free(g);
}

player *engine_player_new(const char *command, const computer_setup *setup, buffer *error)
{
    static const player_ops ops = {.begin_turn = begin_turn,
                                   .cancel = cancel,
                                   .watch = watch,
                                   .take = take,
                                   .refused = refused,
                                   .destroy = destroy};
    guest *g = calloc(1, sizeof *g);
    if (g) {
        g->base = (player){&ops, PLAYER_ENGINE};
        g->deputy = player_computer(&(computer_setup){.level = DEPUTY_LEVEL, .seed = setup->seed});
        g->engine = outside_new(&(outside_setup){
            .command = command,
            .turn_ms = setup->time_ms ? setup->time_ms : USUAL_TURN_MS,
            .grace_ms = GRACE_MS,
            .start_ms = START_MS,
            .memory = (int64_t)setup->memory,
            .depth = setup->depth,
            .threads = setup->threads,
            .against_person = true,
        });
    }
    if (!g || !g->deputy || !g->engine)
        buffer_add_text(error, _("There is not enough memory to start the engine."));
    else if (outside_launch(g->engine, error))
        return &g->base;
    if (g)
        destroy(&g->base);
    return NULL;
}
