#include "core/opening.h"

#include <stdlib.h>

#include "base/words.h"

const char *const opening_choice_names[OPENING_CHOICES] = {"black", "white", "add", "offer"};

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

bool opening_swaps(const opening_step *steps)
{
    while (steps->kind != TASK_NONE && !task_is_choice((task){.kind = steps->kind}))
        steps++;
    return steps->kind != TASK_NONE;
}

int opening_most_offers(const opening_step *steps, int declared)
{
    while (steps->kind != TASK_NONE && steps->kind != TASK_DECLARE && steps->kind != TASK_OFFER)
        steps = steps->kind == TASK_CHOOSE_OR_OFFER ? steps->fork : steps + 1;
    return steps->kind == TASK_OFFER && !steps->count ? declared : steps->count;
}

static seat holder(const opening_progress *so_far, gmk_color color)
{
    return color == GMK_BLACK ? so_far->black : seat_other(so_far->black);
}

static void decide(opening_progress *so_far, opening_decision decision)
{
    const opening_step *step = so_far->step++;
    if (step->kind == TASK_DECLARE) {
        so_far->declared = decision.number;
    } else if (step->kind == TASK_OFFER) {
        so_far->offers.at[so_far->offers.count++] = decision.at;
        if (so_far->offers.count < opening_most_offers(step, so_far->declared))
            so_far->step = step;
    } else if (decision.choice > OPENING_TAKE_WHITE) {
        so_far->step = step->fork;
    } else if ((decision.choice == OPENING_TAKE_BLACK) != (step->actor == GMK_BLACK)) {
        so_far->black = seat_other(so_far->black);
    }
    so_far->decisions++;
}

opening_progress opening_follow(opening_rule opening, seat opener, const opening_log *log,
                                int stones)
{
    opening_progress so_far = {.step = opening_rows[opening].steps, .black = opener};
    while (so_far.step->kind != TASK_NONE) {
        const bool decides = task_is_decision((task){.kind = so_far.step->kind});
        if (decides ? so_far.decisions == log->count : so_far.stones >= stones)
            break;
        if (decides) {
            decide(&so_far, log->made[so_far.decisions]);
        } else {
            so_far.step++;
            so_far.stones++;
        }
        so_far.just_decided = decides && so_far.stones == stones;
    }
    return so_far;
}

task opening_task(const opening_progress *so_far, gmk_color to_move)
{
    const opening_step *step = so_far->step;
    if (step->kind == TASK_NONE)
        return (task){.kind = TASK_MOVE, .seat = holder(so_far, to_move), .color = to_move};
    task next = {.kind = step->kind,
                 .seat = holder(so_far, step->actor),
                 .color = to_move,
                 .within = step->kind == TASK_CENTRE ? 1 : step->within,
                 .outside = step->outside,
                 .no_pass = step->no_pass};
    if (step->kind == TASK_OFFER || step->kind == TASK_KEEP)
        next.offers = so_far->offers;
    if (so_far->declared || step->kind >= TASK_CHOOSE_OR_OFFER)
        next.count = opening_most_offers(step, so_far->declared);
    next.stones_left = step->kind == TASK_CENTRE && opening_swaps(step);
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

int opening_find_offer(const opening_offers *offers, gmk_point at)
{
    int place = offers->count - 1;
    while (place >= 0 && !point_equal(offers->at[place], at))
        place--;
    return place;
}

int opening_find_twin(const opening_offers *offers, const board *b, gmk_point at)
{
    gmk_point stones[BOARD_MAX_POINTS];
    int count = 0;
    for (int i = 0; offers->count > 0 && i < b->size * b->size; i++) {
        if (!board_is_free(b, board_point(b, i)))
            stones[count++] = board_point(b, i);
    }
    /* A symmetry is fixed by how it turns, and by the stone that it takes the first one to. */
    for (int i = 0; i < count * OPENING_TURNS; i++) {
        const int turn = i % OPENING_TURNS;
        const gmk_point to = stones[i / OPENING_TURNS];
        int kept = 0;
        while (kept < count && board_at(b, opening_turn(stones[kept], turn, stones[0], to)) ==
                                   board_at(b, stones[kept]))
            kept++;
        const int twin = opening_find_offer(offers, opening_turn(at, turn, stones[0], to));
        if (kept == count && twin >= 0)
            return twin;
    }
    return -1;
}

bool task_is_limited(task t)
{
    return t.within || t.outside || t.offers.count > 0;
}

bool task_allows(task t, const board *b, gmk_point at)
{
    if (point_is_pass(at))
        return t.kind == TASK_MOVE && !t.no_pass;
    if (t.kind == TASK_KEEP)
        return opening_find_offer(&t.offers, at) >= 0;
    if (t.kind == TASK_OFFER)
        return opening_find_twin(&t.offers, b, at) < 0;
    const gmk_point centre = board_centre(b);
    const int square = 2 * max_int(abs(at.x - centre.x), abs(at.y - centre.y)) + 1;
    return task_takes_point(t) && square > t.outside && (!t.within || square <= t.within);
}

bool task_allows_choice(task t, opening_choice choice)
{
    return choice == OPENING_ADD_TWO ? t.kind == TASK_CHOOSE_OR_ADD
           : choice == OPENING_OFFER ? t.kind == TASK_CHOOSE_OR_OFFER
                                     : task_is_choice(t) && choice < OPENING_CHOICES;
}

bool task_allows_decision(task t, const board *b, opening_decision decision)
{
    if (t.kind == TASK_DECLARE)
        return decision.number >= 1 && decision.number <= t.count;
    if (t.kind == TASK_OFFER)
        return board_is_free(b, decision.at) && task_allows(t, b, decision.at);
    return task_allows_choice(t, decision.choice);
}

void opening_add_decisions(buffer *out, opening_rule opening, const opening_log *decisions)
{
    for (opening_log log = {0}; log.count < decisions->count; log.count++) {
        const task_kind kind = opening_follow(opening, SEAT_A, &log, INT32_MAX).step->kind;
        const opening_decision made = log.made[log.count] = decisions->made[log.count];
        if (kind == TASK_DECLARE)
            buffer_printf(out, " %d", made.number);
        else if (kind == TASK_OFFER)
            buffer_printf(out, " %s", POINT_NAME(made.at));
        else
            buffer_printf(out, " %s", opening_choice_names[made.choice]);
    }
}
