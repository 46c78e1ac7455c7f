#include "play/state.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum { DAY_MS = 24 * 60 * 60 * 1000, FIRST_CHOICE_AT = 3, SECOND_CHOICE_AT = 5 };

static const char *const opening_names[] = {"free", "pro", "swap", "swap2"};

const char *opening_name(opening_rule opening)
{
    return opening_names[opening];
}

bool opening_from_name(const char *name, opening_rule *opening)
{
    for (int i = 0; i < COUNT_OF(opening_names); i++) {
        if (strcasecmp(name, opening_names[i]) == 0) {
            *opening = (opening_rule)i;
            return true;
        }
    }
    return false;
}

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

bool state_colors_chosen(const play_state *state)
{
    if (state->opening != OPENING_SWAP && state->opening != OPENING_SWAP2)
        return true;
    return state->choice_count > 0 && state->choices[state->choice_count - 1] != OPENING_ADD_TWO;
}

/* The second player makes the first choice, and the opener the second. */
static seat chooser(const play_state *state, int choice)
{
    return choice == 0 ? seat_other(state->opener) : state->opener;
}

seat state_seat_of(const play_state *state, gmk_color color)
{
    seat black = state->opener;
    if (state->choice_count > 0 && state_colors_chosen(state)) {
        const int last = state->choice_count - 1;
        const seat who = chooser(state, last);
        black = state->choices[last] == OPENING_TAKE_BLACK ? who : seat_other(who);
    }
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

int state_stones_before_choice(int choice)
{
    return choice == 0 ? FIRST_CHOICE_AT : SECOND_CHOICE_AT;
}

void state_rewind(play_state *state, const node *at)
{
    while (state->choice_count > 0 &&
           at->number < state_stones_before_choice(state->choice_count - 1))
        state->choice_count--;
    if (!state_colors_chosen(state) && at->number > state_stones_before_choice(state->choice_count))
        state->opening = OPENING_FREE;
}

seat state_mover(const play_state *state, const node *n)
{
    if (state->opening == OPENING_SWAP || state->opening == OPENING_SWAP2) {
        if (n->number <= FIRST_CHOICE_AT)
            return state->opener;
        if (n->number <= SECOND_CHOICE_AT && state->choices[0] == OPENING_ADD_TWO)
            return seat_other(state->opener);
    }
    return state_seat_of(state, (gmk_color)n->color);
}

task state_task(const play_state *state, const node *at)
{
    const gmk_color color = (gmk_color)at->to_move;
    if (state_result(state, at) != GMK_OPEN)
        return (task){TASK_NONE, SEAT_NONE, color, 0};
    if (!state_colors_chosen(state)) {
        const int choice = state->choice_count;
        const int left = state_stones_before_choice(choice) - at->number;
        if (left > 0)
            return (task){TASK_PLACE, seat_other(chooser(state, choice)), color, left};
        const bool may_add = state->opening == OPENING_SWAP2 && choice == 0;
        return (task){may_add ? TASK_CHOOSE_OR_ADD : TASK_CHOOSE, chooser(state, choice), color, 0};
    }
    task_kind kind = TASK_MOVE;
    if (state->opening == OPENING_PRO && (at->number == 0 || at->number == 2))
        kind = at->number == 0 ? TASK_PRO_CENTRE : TASK_PRO_AWAY;
    return (task){kind, state_seat_of(state, color), color, 0};
}

bool task_allows(task t, const board *b, gmk_point at)
{
    if (point_is_pass(at))
        return t.kind == TASK_MOVE;
    const gmk_point centre = board_centre(b);
    if (t.kind == TASK_PRO_CENTRE)
        return point_equal(at, centre);
    if (t.kind == TASK_PRO_AWAY)
        return max_int(abs(at.x - centre.x), abs(at.y - centre.y)) >= PRO_DISTANCE;
    return t.kind == TASK_MOVE || t.kind == TASK_PLACE;
}
