#include "play/puppet.h"

#include <stdio.h>

static void begin_turn(player *self, const turn_request *request)
{
    ((puppet *)self)->turn = request->number;
    ((puppet *)self)->requests++;
}

static void cancel(player *self)
{
    ((puppet *)self)->cancels++;
}

static bool take(player *self, player_message *out)
{
    puppet *it = (puppet *)self;
    if (!it->has_message)
        return false;
    const seat own = out->seat;
    *out = it->queued;
    out->seat = own;
    out->left_ms = out->left_ms ? out->left_ms : NODE_NO_TIME;
    it->has_message = false;
    return true;
}

static void hear(player *self, UNUSED const play *p, const player_message *done)
{
    ((puppet *)self)->heard = *done;
}

static void destroy(player *self)
{
    ((puppet *)self)->destroyed++;
}

player *puppet_init(puppet *self, player_kind kind)
{
    static const player_ops ops = {
        .begin_turn = begin_turn, .cancel = cancel, .take = take, .hear = hear, .destroy = destroy};
    *self = (puppet){.base = {&ops, kind}};
    return &self->base;
}

void puppet_do(play *p, puppet *self, player_message d)
{
    self->queued = d;
    self->has_message = true;
    play_wait(p, NULL, 0, 0);
}

void puppet_move(play *p, puppet *self, const char *point)
{
    puppet_do(p, self,
              (player_message){.kind = MESSAGE_MOVE, .turn = self->turn, .at = point_named(point)});
}

play *play_between(player *a, player *b, gmk_rule rule, play_state state)
{
    play *p = play_new(NULL);
    assert_non_null(p);
    play_start(p, game_from_moves(15, rule, ""), &state, a, b, NULL);
    return p;
}

void keyboard_moves(play *p, const char *moves)
{
    char name[8];
    for (int used; sscanf(moves, "%7s%n", name, &used) == 1; moves += used)
        assert_int_equal(try_move(p, name), PLAY_DONE);
}

void wait_for_computer(play *p)
{
    while (play_is_thinking(p)) {
        for (play_event event; play_next_event(p, &event);)
            assert_int_not_equal(event.kind, EVENT_FAILED);
        play_wait(p, NULL, 0, -1);
    }
}

play_event expect_event(play *p, event_kind kind)
{
    play_event event;
    do
        assert_true(play_next_event(p, &event));
    while (event.kind != kind);
    return event;
}

int tip_number(const play *p)
{
    return game_tip(play_game(p))->number;
}

void keyboard_step_at_random(play *p, rng *random)
{
    const task next = play_task(p);
    const board *b = game_board(play_game(p));
    gmk_point at = random_move(b, gmk_game_to_move(play_game(p)), random);
    for (int i = 0; i < 400 && task_is_limited(next) && !task_allows(next, b, at); i++)
        at = board_point(b, rng_below(random, b->size * b->size));
    if (task_is_choice(next))
        play_choose(p, (opening_choice)rng_below(random, OPENING_CHOICES));
    else if (next.kind == TASK_DECLARE)
        play_declare(p, rng_below(random, 5));
    else if (next.offers.count > 0 && rng_below(random, 6) == 0)
        play_move(p, next.offers.at[rng_below(random, next.offers.count)]);
    else
        play_move(p, at);
}
