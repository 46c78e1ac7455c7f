/* The survey runs backwards, so that the solver meets each position with the proofs of the later
 * ones in its table, and a long record loses its start rather than its end. */
#include <string.h>

#include "coach/proof.h"
#include "coach/reviewer.h"

enum { SECOND_LOOK = 3, SIMPLIFY_PARTS = 3 };

void spot_after(const stand *s, gmk_point at, spot *next)
{
    next->at = stand_after(s, at);
    next->over = stand_ends_with(s, at);
    next->best = POINT_PASS;
    next->chance = 0.5;
    if (point_is_pass(at) || !next->over)
        return;
    next->lost = judge_point(&s->b, at, s->to_move).verdict == LINE_WINS;
    if (next->lost || judge_legal(&s->b, at, s->to_move) == GMK_ERR_FORBIDDEN)
        next->chance = !next->lost;
}

static void set_won(reviewer *v, spot *s)
{
    examiner_find_simplest(&v->p, &s->at, v->share / SIMPLIFY_PARTS, &s->proof);
    s->chance = 1;
    s->hopeless = false;
    s->best = s->proof.line[0];
}

void spot_set_lost(spot *s, const solver_answer *loss)
{
    s->proof = *loss;
    s->lost = true;
    s->chance = 0;
}

void spot_look_for_win(reviewer *v, spot *s, int64_t effort)
{
    if (!s->over && !s->lost && !spot_has_win(s) &&
        examiner_prove(&v->p, &s->at, SOLVER_SEEK_WIN, effort, &s->proof))
        set_won(v, s);
}

void spot_look_at(reviewer *v, spot *s)
{
    spot_look_for_win(v, s, v->share);
    examiner_choice choice;
    if (s->over || spot_has_win(s) || !examiner_choose(&v->p, &s->at, NULL, v->share, &choice))
        return;
    s->best = choice.line.moves[0];
    s->chance = choice.chance;
    s->hopeless = choice.line.score < -SCORE_DECIDED;
    if (choice.line.score > SCORE_DECIDED)
        spot_look_for_win(v, s, reviewer_shares(v, SECOND_LOOK));
}

/* The move, and then the proof that the other side is lost. */
static void win_by_move(reviewer *v, spot *s, gmk_point move, const spot *next)
{
    if ((next->over || next->proof.outcome == SOLVER_LOSS) &&
        proof_begin_with(move, &next->proof, &s->proof))
        set_won(v, s);
}

void reviewer_pass_back(reviewer *v, int move)
{
    spot *before = spot_before(v, move);
    const spot *after = before + 1;
    if (spot_has_win(before) || !(after->lost || after->hopeless))
        return;
    spot_look_for_win(v, before, reviewer_shares(v, SECOND_LOOK));
    if (!spot_has_win(before) && after->lost)
        win_by_move(v, before, v->r->moves[move].move, after);
    if (!spot_has_win(before)) {
        before->chance = after->lost ? 1 : 1 - EXAMINER_UNSURE;
        before->hopeless = false;
        before->best = v->r->moves[move].move;
    }
}

/* A proof also holds for the positions that the game went on to. */
static void pass_on(reviewer *v, int move)
{
    spot *before = spot_before(v, move), *after = before + 1;
    if (after->over)
        return;
    if (before->lost) {
        spot_look_for_win(v, after, v->share * SECOND_LOOK);
        after->chance = 1;
    } else if (spot_has_win(before) && !after->lost && before->proof.length > 1 &&
               point_equal(before->best, v->r->moves[move].move)) {
        solver_answer rest = before->proof;
        rest.outcome = SOLVER_LOSS;
        rest.moves--;
        memmove(rest.line, rest.line + 1, sizeof *rest.line * (size_t)--rest.length);
        spot_set_lost(after, &rest);
    }
}

void reviewer_survey(reviewer *v)
{
    review *r = v->r;
    int i = r->count;
    for (; i > 0 && reviewer_left(v) > 0 && !examiner_is_over(&v->p); i--) {
        spot *before = spot_before(v, i - 1), *after = before + 1;
        solver_answer loss = {0};
        if (i == r->count || spot_before(v, i) != after)
            spot_look_at(v, after);
        if (spot_has_win(after) &&
            examiner_prove(&v->p, &before->at, SOLVER_SEEK_LOSS, v->share, &loss))
            spot_set_lost(before, &loss);
        else
            spot_look_at(v, before);
        reviewer_pass_back(v, i - 1);
    }
    r->first_seen = i;
    for (; i < r->count; i++)
        pass_on(v, i);
}
