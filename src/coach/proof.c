#include "coach/proof.h"

#include <string.h>

enum { USUAL_MEMORY = 256 << 20, SHORTENING_NODES = 200000 };

void proof_init(proof *p, const board *b, gmk_color to_move, const solver_answer *answer)
{
    const proof fresh = {*b, to_move, *answer, *answer, -1}; /* they may be parts of `p` */
    *p = fresh;
}

gmk_color proof_winner(const proof *p)
{
    return proof_color(p, p->found.outcome == SOLVER_LOSS);
}

bool proof_begin_with(gmk_point move, const solver_answer *rest, solver_answer *win)
{
    if (rest->length >= SOLVER_MAX_LINE)
        return false;
    *win = *rest;
    win->outcome = SOLVER_WIN;
    win->means = SOLVER_QUIET;
    win->moves++;
    win->length++;
    win->line[0] = move;
    memcpy(win->line + 1, rest->line, sizeof *rest->line * (size_t)rest->length);
    return true;
}

gmk_color proof_color(const proof *p, int index)
{
    return index % 2 ? color_other(p->to_move) : p->to_move;
}

board proof_board(const proof *p, int index)
{
    board b = p->b;
    for (int i = 0; i < index; i++)
        if (!point_is_pass(p->shown.line[i]))
            board_set(&b, p->shown.line[i], proof_color(p, i));
    return b;
}

static int winners_moves_before(const proof *p, int index)
{
    return (index + (p->found.outcome == SOLVER_WIN)) / 2;
}

int proof_moves_left(const proof *p, int index)
{
    return p->shown.moves - winners_moves_before(p, index);
}

static bool prepare(solver **kept, const proof_limits *limits)
{
    return *kept || solver_new(limits->memory ? limits->memory : USUAL_MEMORY, kept) == GMK_OK;
}

solver_limit proof_try(proof *p, int index, gmk_point move, const proof_limits *limits,
                       solver **kept)
{
    if (!prepare(kept, limits))
        return SOLVER_OUT_OF_MEMORY;
    const board b = proof_board(p, index);
    const gmk_color loser = proof_color(p, index);
    const int made = winners_moves_before(p, index);
    solver_request request = {.means = p->found.means,
                              .max_moves = p->found.moves - made,
                              .time_ms = limits->time_ms,
                              .stop = limits->stop};
    solver_answer win = {0}, shorter = {0};
    solver_refute(*kept, &b, loser, move, &request, &win);
    if (win.outcome != SOLVER_WIN)
        return win.limit ? win.limit : SOLVER_TOO_LONG;
    /* A poor defence deserves its quick punishment, and not just any win within the proof's. */
    request.max_moves = win.moves - 1;
    request.shortest = true;
    request.nodes = SHORTENING_NODES;
    if (request.max_moves > 0)
        solver_refute(*kept, &b, loser, move, &request, &shorter);
    win = shorter.outcome == SOLVER_WIN ? shorter : win;
    if (index + 1 + win.length > SOLVER_MAX_LINE)
        return SOLVER_TOO_LONG;
    solver_answer *shown = &p->shown;
    shown->line[index] = move;
    memcpy(shown->line + index + 1, win.line, (size_t)win.length * sizeof *win.line);
    shown->length = index + 1 + win.length;
    shown->moves = made + win.moves;
    shown->by_foul = win.by_foul;
    shown->foul = win.foul;
    p->tried = index;
    return SOLVER_NO_LIMIT;
}

solver_limit proof_spell_out(const proof *p, const proof_limits *limits, solver **kept,
                             proof_tree *tree)
{
    if (!prepare(kept, limits))
        return SOLVER_OUT_OF_MEMORY;
    const solver_request request = {.means = p->found.means,
                                    .seek = p->found.outcome == SOLVER_WIN ? SOLVER_SEEK_WIN
                                                                           : SOLVER_SEEK_LOSS,
                                    .max_moves = p->found.moves,
                                    .time_ms = limits->time_ms,
                                    .stop = limits->stop};
    solver_answer again;
    const solver_limit limit = tree_solve(*kept, &p->b, p->to_move, &request, &again, tree);
    return limit || tree->place_count ? limit : again.limit ? again.limit : SOLVER_TOO_LONG;
}
