#include "library/soundness.h"

#include "coach/fifths.h"
#include "core/judge.h"
#include "library/book.h"

enum {
    ENGINE_MARGIN = 8, /* points of winning chance by which a move may trail the best */
    TARAGUCHI_OFFERS = 10,
    /* The solver's nodes for all the moves of a position, and the bounds of each one's share. */
    POSITION_NODES = 100000,
    LEAST_NODES = 1000,
    MOST_NODES = 20000
};

/* In renju's opening a move need not be the best. Black offers several fifth moves, so White's
 * fourth is judged by how few it leaves. */
bool soundness_is_weak(const library_answer *answer, const library_move *move)
{
    int best = 0, fewest_fifths = FIFTHS_USUAL_LINES;
    for (const library_move *each = answer->moves; each < answer->moves + answer->count; each++) {
        best = max_int(best, each->chance);
        fewest_fifths = each->counts_fifths ? min_int(fewest_fifths, each->fifths) : fewest_fifths;
    }
    if (move->counts_fifths && fewest_fifths < FIFTHS_USUAL_LINES)
        return move->fifths >= TARAGUCHI_OFFERS && move->fifths > fewest_fifths;
    const bool is_fifth = answer->engine_rule == GMK_RENJU && answer->board.stones == FIFTHS_STONES;
    if (answer->board.stones < BOOK_START || (is_fifth && move->chance >= FIFTHS_FAIR_PERCENT))
        return false;
    return move->chance < best - ENGINE_MARGIN || 2 * move->chance < best;
}

static bool loses_under(gmk_rule rule, const library_answer *answer, gmk_point at, solver *s)
{
    board b = answer->board;
    b.rule = rule;
    if (!point_is_pass(at)) {
        if (judge_legal(&b, at, answer->to_move) != GMK_OK)
            return true;
        if (judge_point(&b, at, answer->to_move).verdict == LINE_WINS)
            return false;
        board_set(&b, at, answer->to_move);
    }
    const solver_request request = {
        .means = SOLVER_THREATS,
        .seek = SOLVER_SEEK_WIN,
        .nodes = (uint64_t)clamp_int(POSITION_NODES / answer->count, LEAST_NODES, MOST_NODES)};
    solver_answer reply;
    solver_solve(s, &b, color_other(answer->to_move), &request, &reply);
    return reply.outcome == SOLVER_WIN;
}

/* A book that names no rule is read as freestyle, but is often about renju, where a move may hold
 * because the winning reply is forbidden. */
static bool is_refuted(const library_answer *answer, const library_move *move, solver *s)
{
    const gmk_rule rule = answer->names_rule ? answer->rule : answer->board.rule;
    const bool is_sure = answer->names_rule || answer->in_engine_book || rule != GMK_FREESTYLE;
    return loses_under(rule, answer, move->at, s) &&
           (is_sure || loses_under(GMK_RENJU, answer, move->at, s));
}

move_soundness soundness_of(const library_answer *answer, const library_move *move,
                            const label_set *bad, solver *s)
{
    if (move->proved.outcome == SOLVER_LOSS)
        return MOVE_PROVED_LOST;
    if (move->claimed.outcome == SOLVER_LOSS || labels_condemn(bad, move))
        return MOVE_MARKED_BAD;
    if (!move_goes_on(move))
        return MOVE_UNKNOWN;
    if (!move->in_book && !move->score.games && soundness_is_weak(answer, move))
        return MOVE_WEAK;
    return s && is_refuted(answer, move, s) ? MOVE_PROVED_LOST : MOVE_SOUND;
}
