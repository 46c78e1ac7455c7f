#include "play/state.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

const char *state_read_duration(const char *text, int64_t unit_ms, int64_t *ms)
{
    char *end;
    const double length = strtod(text, &end) * (double)unit_ms;
    if (end == text || end != text + strspn(text, "0123456789.") || length > DAY_MS)
        return NULL;
    *ms = (int64_t)(length + 0.5);
    return end;
}

bool state_read_clock(const char *text, int64_t *clock_ms, int64_t *increment_ms)
{
    int64_t start = 0, added = 0;
    if (strcasecmp(text, "none") != 0) {
        const char *end = state_read_duration(text, 60000, &start);
        if (end && *end == '+')
            end = state_read_duration(end + 1, 1000, &added);
        if (!end || *end || start == 0)
            return false;
    }
    *clock_ms = start;
    *increment_ms = added;
    return true;
}

void state_copy_text(char *to, size_t size, const char *text)
{
    buffer safe = {0};
    text_add_safe(&safe, text ? text : "", TEXT_ONE_LINE);
    const char *from = buffer_text(&safe);
    size_t length = strnlen(from, size - 1);
    while (length > 0 && (from[length] & 0xc0) == 0x80)
        length--;
    memcpy(to, from, length);
    to[length] = '\0';
    buffer_free(&safe);
}

void state_set_name(play_state *state, seat s, const char *name)
{
    state_copy_text(state->seats[s].name, SEAT_NAME_SIZE, name);
}

void state_set_clock(play_state *state, int64_t clock_ms, int64_t increment_ms)
{
    state->clock_ms = state->seats[SEAT_A].left_ms = state->seats[SEAT_B].left_ms = clock_ms;
    state->increment_ms = clock_ms ? increment_ms : 0;
}

opening_progress state_progress(const play_state *state, int stones)
{
    return opening_follow(state->opening, state->opener, &state->decisions, stones);
}

bool state_colors_chosen(const play_state *state)
{
    return !opening_swaps(state_progress(state, INT32_MAX).step);
}

seat state_seat_of(const play_state *state, gmk_color color)
{
    const seat black = state_progress(state, INT32_MAX).black;
    return color == GMK_BLACK ? black : seat_other(black);
}

gmk_color state_color_of(const play_state *state, seat s)
{
    return state_seat_of(state, GMK_BLACK) == s ? GMK_BLACK : GMK_WHITE;
}

gmk_result state_result(const play_state *state, const node *at)
{
    return state->ruling != RULING_NONE ? state->ruled : (gmk_result)at->result;
}

/* The board after the first moves of the main line; returns the move that follows them, or NULL. */
static const node *replay(const gmk_game *game, int moves, board *b)
{
    const node *next = NULL;
    board_init(b, gmk_game_size(game), gmk_game_rule(game));
    for (const node *n = game_tip(game); n; n = n->parent) {
        if (node_has_move(n) && n->number > moves)
            next = n;
        else if (board_has(b, node_point(n)))
            board_set(b, node_point(n), (gmk_color)n->color);
    }
    return next;
}

void state_rewind(play_state *state, const gmk_game *game)
{
    const int moves = game_tip(game)->number, logged = state->decisions.count;
    opening_log *log = &state->decisions;
    opening_progress so_far;
    for (log->count = 0;; log->count++) {
        so_far = state_progress(state, moves);
        board b;
        replay(game, so_far.stones, &b);
        if (log->count == logged ||
            !task_allows_decision(opening_task(&so_far, GMK_BLACK), &b, log->made[log->count]))
            break;
    }
    bool left = so_far.step->kind != TASK_NONE && so_far.stones < moves;
    for (int stones = 0; stones < so_far.stones; stones++) {
        const opening_progress before = state_progress(state, stones);
        board b;
        left |= before.step->kind == TASK_KEEP &&
                opening_find_offer(&before.offers, node_point(replay(game, stones, &b))) < 0;
    }
    if (left) {
        state->opening = OPENING_FREE;
        state->opener = so_far.black;
        log->count = 0;
    }
}

bool state_can_practise(opening_rule opening)
{
    const opening_step *step = opening_rows[opening].steps;
    while (step->kind != TASK_NONE && !step->outside)
        step++;
    return !step->outside;
}

gmk_game *state_first_position(play_state *state, int size, gmk_rule rule)
{
    gmk_game *game;
    if (gmk_game_new(size, rule, &game) != GMK_OK)
        return NULL;
    if (!state->practice)
        return game;
    gmk_point stones[NAMED_STONES];
    named_opening_stones(state->practice, size, stones);
    state->uncounted = true;
    for (int i = 0; i < NAMED_STONES; i++) {
        const task next = state_task(state, game_tip(game));
        if (task_is_choice(next))
            state->decisions.made[state->decisions.count++].choice =
                state_color_of(state, next.seat) == GMK_BLACK ? OPENING_TAKE_BLACK
                                                              : OPENING_TAKE_WHITE;
        if (gmk_game_play(game, stones[i]) != GMK_OK) {
            gmk_game_free(game);
            return NULL;
        }
    }
    return game;
}

seat state_mover(const play_state *state, const node *n)
{
    const opening_progress before = state_progress(state, n->number - 1);
    return opening_task(&before, (gmk_color)n->color).seat;
}

task state_task(const play_state *state, const node *at)
{
    if (state_result(state, at) != GMK_OPEN)
        return (task){.kind = TASK_NONE, .seat = SEAT_NONE, .color = (gmk_color)at->to_move};
    const opening_progress so_far = state_progress(state, at->number);
    return opening_task(&so_far, (gmk_color)at->to_move);
}
