#include "core/opening.h"

#include <stdlib.h>

#include "base/words.h"

bool opening_from_name(const char *name, opening_rule *opening)
{
    const int found = WORDS_FIND(name, opening_rows);
    if (found >= 0)
        *opening = (opening_rule)found;
    return found >= 0;
}

void opening_imply(opening_rule opening, int *size, gmk_rule *rule)
{
    if (opening_rows[opening].size) {
        *size = opening_rows[opening].size;
        *rule = opening_rows[opening].rule;
    }
}

bool opening_fits(opening_rule opening, int size, gmk_rule rule)
{
    const opening_row *row = &opening_rows[opening];
    return row->size ? size == row->size && rule == row->rule : size >= row->least_size;
}

static bool is_choice(const opening_step *step)
{
    return task_is_choice((task){.kind = step->kind});
}

bool opening_swaps(const opening_step *steps)
{
    while (steps->kind != TASK_NONE && !is_choice(steps))
        steps++;
    return steps->kind != TASK_NONE;
}

static seat holder(const opening_progress *so_far, gmk_color color)
{
    return color == GMK_BLACK ? so_far->black : seat_other(so_far->black);
}

static void decide(opening_progress *so_far, opening_decision decision)
{
    const opening_step *step = so_far->step++;
    if (decision.choice > OPENING_TAKE_WHITE)
        so_far->step = step->fork;
    else if ((decision.choice == OPENING_TAKE_BLACK) != (step->actor == GMK_BLACK))
        so_far->black = seat_other(so_far->black);
    so_far->decisions++;
    so_far->just_decided = true;
}

opening_progress opening_follow(opening_rule opening, seat opener, const opening_log *log,
                                int stones)
{
    opening_progress so_far = {.step = opening_rows[opening].steps, .black = opener};
    while (so_far.step->kind != TASK_NONE &&
           (is_choice(so_far.step) ? so_far.decisions < log->count : so_far.stones < stones)) {
        if (is_choice(so_far.step)) {
            decide(&so_far, log->made[so_far.decisions]);
        } else {
            so_far.step++;
            so_far.stones++;
            so_far.just_decided = false;
        }
    }
    so_far.just_decided &= so_far.stones == stones;
    return so_far;
}

task opening_task(const opening_progress *so_far, gmk_color to_move)
{
    const opening_step *step = so_far->step;
    if (step->kind == TASK_NONE)
        return (task){.kind = TASK_MOVE, .seat = holder(so_far, to_move), .color = to_move};
    task next = {step->kind, holder(so_far, step->actor), to_move, 0, step->outside};
    while (step[next.stones_left].kind == TASK_PLACE)
        next.stones_left++;
    return next;
}

gmk_point opening_turn(gmk_point at, int turn, gmk_point from, gmk_point to)
{
    const int x = turn & 1 ? from.x - at.x : at.x - from.x;
    const int y = turn & 2 ? from.y - at.y : at.y - from.y;
    return turn & 4 ? (gmk_point){to.x + y, to.y + x} : (gmk_point){to.x + x, to.y + y};
}

bool task_is_limited(task t)
{
    return t.kind == TASK_CENTRE || t.outside;
}

bool task_allows(task t, const board *b, gmk_point at)
{
    if (point_is_pass(at))
        return t.kind == TASK_MOVE;
    const gmk_point centre = board_centre(b);
    const int square = 2 * max_int(abs(at.x - centre.x), abs(at.y - centre.y)) + 1;
    if (t.kind == TASK_CENTRE)
        return square == 1;
    return t.kind != TASK_NONE && !task_is_choice(t) && square > t.outside;
}

bool task_allows_choice(task t, opening_choice choice)
{
    return choice == OPENING_ADD_TWO ? t.kind == TASK_CHOOSE_OR_ADD : task_is_choice(t);
}
