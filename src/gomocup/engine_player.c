#include "gomocup/engine_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "gomocup/external_engine.h"

enum { USUAL_TURN_MS = 2000, GRACE_MS = 5000, START_MS = 10000, OPENER_LEVEL = 6 };

typedef struct {
    player base;
    external_engine *engine;
    player *opener; /* the built-in AI, for steps of an opening that the engine lacks */
    bool named, lacks_swap2, opener_announced;

    /* The open request, kept for the opener; its number is 0 while there is none. */
    turn_request request;
    play_state state;
    gmk_game *opening; /* a copy of the game, while the engine is asked SWAP2BOARD */

    /* Stones that the engine has given ahead of the requests for them. */
    gmk_point planned[EXTERNAL_MOST_POINTS];
    int planned_count;
    board planned_on;

    bool ready; /* `answer` waits to be taken */
    player_message answer;
    buffer text, notice;
    bool has_notice;
} seated_engine;

static void cancel(player *self)
{
    seated_engine *e = (seated_engine *)self;
    external_cancel(e->engine);
    e->opener->ops->cancel(e->opener);
    e->ready = false;
    e->request.number = 0;
}

static void hurry(player *self)
{
    seated_engine *e = (seated_engine *)self;
    e->opener->ops->hurry(e->opener);
    if (external_speaks_yixin(e->engine)) {
        external_hurry(e->engine);
    } else if (e->request.task.kind == TASK_MOVE) {
        buffer_clear(&e->notice);
        buffer_printf(&e->notice, _("The engine %s cannot be told to move now."),
                      external_name(e->engine));
        e->has_notice = true;
    }
}

static bool takes_pass(const player *self)
{
    return external_speaks_yixin(((const seated_engine *)self)->engine);
}

static void answer_with(seated_engine *e, player_message answer)
{
    e->answer = answer;
    e->answer.turn = e->request.number;
    e->ready = true;
}

static void play_planned(seated_engine *e, gmk_color color)
{
    const gmk_point at = e->planned[0];
    memmove(e->planned, e->planned + 1, (size_t)--e->planned_count * sizeof at);
    board_set(&e->planned_on, at, color);
    answer_with(e, (player_message){.kind = MESSAGE_MOVE, .at = at});
}

static void ask_opener(seated_engine *e, const turn_request *request)
{
    if (!e->opener_announced && request->task.kind != TASK_CENTRE) {
        buffer_clear(&e->notice);
        buffer_printf(&e->notice,
                      _("The computer makes the opening for %s, which does not know "
                        "this opening rule."),
                      external_name(e->engine));
        e->has_notice = e->opener_announced = true;
    }
    e->opener->ops->begin_turn(e->opener, request);
}

static bool is_swap2_question(const turn_request *request)
{
    const int stones = game_board(request->game)->stones;
    if (opening_rows[request->state->opening].size)
        return false; /* a tournament opening */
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
    seated_engine *e = (seated_engine *)self;
    cancel(self);
    gmk_game_free(e->opening);
    e->opening = !e->lacks_swap2 && is_swap2_question(request) ? copy_opening(request->game) : NULL;
    e->state = *request->state;
    e->request = (turn_request){request->number, request->task, e->opening, &e->state, NULL, 0};

    const board *b = game_board(request->game);
    if (task_is_choice(request->task) || b->size != e->planned_on.size ||
        memcmp(b->cells, e->planned_on.cells, sizeof b->cells) != 0)
        e->planned_count = 0;
    if (e->planned_count)
        play_planned(e, request->task.color);
    else if (request->task.kind == TASK_MOVE || e->opening)
        external_ask(e->engine,
                     &(external_question){request->game, e->opening != NULL, e->state.clock_ms,
                                          e->state.seats[request->task.seat].left_ms});
    else
        ask_opener(e, request);
}

static void hear_opening(seated_engine *e, const external_answer *answer)
{
    e->planned_on = *game_board(e->opening);
    e->planned_count = answer->count;
    memcpy(e->planned, answer->points, sizeof e->planned);
    static const opening_choice by_count[] = {OPENING_TAKE_BLACK, OPENING_TAKE_WHITE,
                                              OPENING_ADD_TWO};
    if (task_is_choice(e->request.task))
        answer_with(e, (player_message){.kind = MESSAGE_CHOOSE, .choice = by_count[answer->count]});
    else
        play_planned(e, e->request.task.color);
}

static void hear_engine(seated_engine *e, const external_answer *answer)
{
    if (e->opening && (answer->fault == ENGINE_FAULT_ERROR || answer->fault == ENGINE_FAULT_TIME)) {
        e->lacks_swap2 = true;
        ask_opener(e, &e->request);
    } else if (answer->fault) {
        buffer_clear(&e->text);
        buffer_add_text(&e->text, answer->why);
        answer_with(e, (player_message){.kind = MESSAGE_FAIL, .text = buffer_text(&e->text)});
    } else if (e->opening) {
        hear_opening(e, answer);
    } else {
        answer_with(e, (player_message){.kind = MESSAGE_MOVE, .at = answer->points[0]});
    }
}

static int watch(player *self, struct pollfd *fds, int64_t *deadline)
{
    seated_engine *e = (seated_engine *)self;
    if (e->ready || e->has_notice)
        *deadline = clock_ms();
    const int count = e->opener->ops->watch(e->opener, fds, deadline);
    return count + external_watch(e->engine, fds + count, deadline);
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
    seated_engine *e = (seated_engine *)self;
    external_answer answer;
    if (external_take(e->engine, &answer))
        hear_engine(e, &answer);
    const char *name = external_name(e->engine);
    if (!e->named && external_has_started(e->engine)) {
        e->named = true;
        if (!external_gave_name(e->engine)) {
            buffer_clear(&e->notice);
            buffer_printf(&e->notice,
                          _("The engine gave no name in answer to ABOUT, so it plays as %s."),
                          name);
            e->has_notice = true;
        }
        return give(out, (player_message){.kind = MESSAGE_NAME, .text = name});
    }
    if (e->has_notice) {
        e->has_notice = false;
        return give(out, (player_message){.kind = MESSAGE_NOTICE, .text = buffer_text(&e->notice)});
    }
    if (!e->ready)
        return e->opener->ops->take(e->opener, out);
    e->ready = false;
    return give(out, e->answer);
}

static void refused(player *self, const player_message *tried, const char *why)
{
    seated_engine *e = (seated_engine *)self;
    if (tried->kind != MESSAGE_MOVE && tried->kind != MESSAGE_CHOOSE)
        return;
    e->planned_count = 0;
    buffer_clear(&e->text);
    buffer_printf(&e->text, _("The engine %s made an illegal move. %s"), external_name(e->engine),
                  why);
    answer_with(e, (player_message){.kind = MESSAGE_FAIL, .text = buffer_text(&e->text)});
}

static void destroy(player *self)
{
    seated_engine *e = (seated_engine *)self;
    external_free(e->engine);
    if (e->opener)
        e->opener->ops->destroy(e->opener);
    gmk_game_free(e->opening);
    buffer_free(&e->text);
    buffer_free(&e->notice);
    free(e);
}

player *engine_player_new(const char *command, const computer_setup *setup, buffer *error)
{
    static const player_ops ops = {.begin_turn = begin_turn,
                                   .cancel = cancel,
                                   .hurry = hurry,
                                   .takes_pass = takes_pass,
                                   .watch = watch,
                                   .take = take,
                                   .refused = refused,
                                   .destroy = destroy};
    seated_engine *e = calloc(1, sizeof *e);
    if (e) {
        e->base = (player){.ops = &ops, .kind = PLAYER_ENGINE};
        e->opener = player_computer(&(computer_setup){.level = OPENER_LEVEL, .seed = setup->seed});
        e->engine = external_new(&(external_setup){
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
    if (!e || !e->opener || !e->engine)
        buffer_add_text(error, _("There is not enough memory to start the engine."));
    else if (external_launch(e->engine, error))
        return &e->base;
    if (e)
        destroy(&e->base);
    return NULL;
}
