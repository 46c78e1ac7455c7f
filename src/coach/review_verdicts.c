#include "base/util.h"
#include "coach/reviewer.h"

enum {
    /* Of the whole budget, the part that the losing move's better one must survive. */
    TURN_TEST_PERCENT = 27,
    FIRST_TEST_PARTS = 8,
    TURN_CHOICE_SHARES = 3,
    SECOND_LOOK = 3,
    MOST_TEST_SHARES = 12,
    PLAIN_WIN = 7,  /* a longer win may be let go for a position that is as good as won */
    QUICK_LOSS = 5, /* in a lost position, only a loss this quick is a mistake */
    CLEARLY_LONGER = 2
};

/* The fall in the mover's chance that makes a mistake, and the chances that words hang on. */
static const double SLIP = 0.15, EARLY_SLIP = 0.2, FAIR = 0.3, AS_GOOD_AS_WON = 0.8;

static bool is_foul(const spot *after)
{
    return after->over && after->chance == 1;
}

static bool is_winning(const spot *s)
{
    return s->chance >= 1 - EXAMINER_UNSURE;
}

static void set_better(review_move *m, gmk_point better, double chance)
{
    m->better = better;
    m->chance_better = review_chance_for(m->color, chance);
    m->outcome = chance == 1      ? BETTER_WINS
                 : chance == 0    ? BETTER_LOSES
                 : chance >= FAIR ? BETTER_HOLDS
                                  : BETTER_UNREFUTED;
}

static void blame_missed_win(review_move *m, const spot *before)
{
    m->verdict = is_foul(before + 1) ? REVIEW_FOUL : REVIEW_MISSED_WIN;
    set_better(m, before->best, 1);
}

/* The opponent wins after the move; it is a mistake if a defence stands. */
static defence_outcome blame_loss(reviewer *v, int move, defence_effort effort)
{
    review_move *m = &v->r->moves[move];
    spot *before = spot_before(v, move);
    const spot *after = before + 1;
    defence found;
    examiner_defend(&v->p, &before->at, m->move, effort, &found);
    if (found.outcome == DEFENCE_STANDS) {
        before->best = found.choice.line.moves[0];
        before->chance = found.choice.chance;
        before->hopeless = false;
        m->verdict = is_foul(after)        ? REVIEW_FOUL
                     : spot_has_win(after) ? REVIEW_ALLOWED_WIN
                                           : REVIEW_SLIP;
        set_better(m, before->best, before->chance);
    } else if (found.outcome == DEFENCE_LOST) {
        spot_set_lost(before, &found.loss);
    } else if (found.outcome == DEFENCE_HOPELESS) {
        before->hopeless = true;
        before->chance = EXAMINER_UNSURE;
    }
    return found.outcome;
}

void reviewer_find_turn(reviewer *v)
{
    review *r = v->r;
    const int64_t test = v->budget * TURN_TEST_PERCENT / 100;
    for (int i = r->count - 1; i >= r->first_seen && r->loser != GMK_EMPTY; i--) {
        review_move *m = &r->moves[i];
        spot *before = spot_before(v, i);
        if (m->color != r->loser) {
            reviewer_pass_back(v, i);
            continue;
        }
        if (m->is_set || !is_winning(before + 1))
            return;
        v->turned = i;
        spot_look_for_win(v, before + 1, reviewer_shares(v, MOST_TEST_SHARES));
        defence_outcome outcome = before->lost ? DEFENCE_LOST : DEFENCE_STANDS;
        if (spot_has_win(before))
            blame_missed_win(m, before);
        else if (!before->lost)
            outcome = blame_loss(v, i,
                                 (defence_effort){v->share * TURN_CHOICE_SHARES,
                                                  test / FIRST_TEST_PARTS, test, reviewer_left(v)});
        if (outcome == DEFENCE_LOST)
            r->lost_by = i;
        if (outcome == DEFENCE_STANDS)
            r->losing_move = i;
        if (outcome == DEFENCE_STANDS || outcome == DEFENCE_UNTESTED)
            return;
    }
}

/* Whether it is proved that the opponent has no win within `moves` after `at`. */
static bool lasts(reviewer *v, const stand *s, gmk_point at, int moves)
{
    if (stand_ends_with(s, at))
        return false;
    const stand next = stand_after(s, at);
    solver_answer win = {0};
    return !examiner_find(&v->p, &next, (solver_request){.max_moves = moves}, v->share, &win) &&
           win.complete;
}

/* The engine's choice, the blocks of a row that was left, and the opponent's own point. */
static int list_delays(reviewer *v, const spot *before, const move_facts *played, gmk_point *moves)
{
    const stand *s = &before->at;
    examiner_choice choice;
    int count = 0;
    if (examiner_choose_no_four(&v->p, s, v->share / 2, &choice))
        moves[count++] = choice.line.moves[0];
    if (played->leaves)
        return count + threats_blocks(&s->b, s->to_move, &played->left, moves + count);
    if (spot_has_win(before + 1))
        moves[count++] = before[1].best;
    return count;
}

/* Even a lost game can be made hard to win, and a beginner's opponent may not see the way. */
static void judge_lost_move(reviewer *v, int move)
{
    review_move *m = &v->r->moves[move];
    const spot *before = spot_before(v, move), *after = before + 1;
    const bool foul = is_foul(after);
    const int moves = foul ? 0 : after->proof.moves;
    if (!foul && (!spot_has_win(after) || moves > QUICK_LOSS))
        return;
    move_facts played;
    threats_of_move(&m->before, m->color, m->move, &played);
    const bool ignores = played.leaves && moves <= 2;
    /* Blocking a four is no use where a three beside it wins next. */
    const int to_last = !ignores ? moves + CLEARLY_LONGER - 1 : moves == 1 ? FORK_MOVES : moves;
    gmk_point delays[THREATS_MAX_BLOCKS + 1];
    const int count = list_delays(v, before, &played, delays);
    for (const gmk_point *at = delays; at < delays + count; at++) {
        if (point_equal(*at, m->move) || point_is_pass(*at) || !lasts(v, &before->at, *at, to_last))
            continue;
        spot other = {0};
        spot_after(&before->at, *at, &other);
        if (!before->lost)
            spot_look_for_win(v, &other, reviewer_shares(v, SECOND_LOOK));
        m->verdict = foul ? REVIEW_FOUL : REVIEW_HASTENED;
        set_better(m, *at, before->lost || spot_has_win(&other) ? 0 : EXAMINER_UNSURE);
        return;
    }
}

static void judge_won_move(reviewer *v, int move)
{
    review_move *m = &v->r->moves[move];
    spot *before = spot_before(v, move), *after = before + 1;
    solver_answer loss = {0};
    if (after->lost || after->hopeless || point_equal(m->move, before->best))
        return;
    if (!after->over && !spot_has_win(after) &&
        examiner_prove(&v->p, &after->at, SOLVER_SEEK_LOSS, v->share * SECOND_LOOK, &loss))
        spot_set_lost(after, &loss);
    else if (before->proof.moves <= PLAIN_WIN || 1 - after->chance < AS_GOOD_AS_WON)
        blame_missed_win(m, before);
}

/* Both moves are weighed by the position after them, so that whose turn it is plays no part. */
double reviewer_compare(reviewer *v, int move)
{
    review_move *m = &v->r->moves[move];
    const spot *before = spot_before(v, move), *after = before + 1;
    if (point_equal(before->best, m->move) || point_is_pass(before->best))
        return 0;
    spot other = {0};
    spot_after(&before->at, before->best, &other);
    spot_look_at(v, &other);
    if (examiner_is_over(&v->p))
        return 0;
    set_better(m, before->best, 1 - other.chance);
    return after->chance - other.chance;
}

static double fall_of(const reviewer *v, int move)
{
    const spot *before = spot_before(v, move);
    return before->chance - (1 - before[1].chance);
}

static void judge_move(reviewer *v, int move, int64_t effort)
{
    review_move *m = &v->r->moves[move];
    spot *before = spot_before(v, move), *after = before + 1;
    reviewer_pass_back(v, move);
    if (spot_has_win(before)) {
        judge_won_move(v, move);
        return;
    }
    const bool is_settled = before->lost || (m->color == v->r->loser && move >= v->turned);
    const double slip = m->before.stones < EARLY_STONES ? EARLY_SLIP : SLIP;
    if (!is_settled && fall_of(v, move) >= slip)
        spot_look_for_win(v, after, effort / 4);
    if (is_foul(after) || spot_has_win(after)) {
        const defence_effort trial = {v->share, effort / 2, 0, effort + 2 * v->share};
        if (is_settled || blame_loss(v, move, trial) != DEFENCE_STANDS)
            judge_lost_move(v, move);
    } else if (!is_settled && m->before.stones >= FIRST_STONES && fall_of(v, move) >= slip &&
               reviewer_compare(v, move) >= slip) {
        m->verdict = REVIEW_SLIP;
    } else if (is_winning(after) && point_equal(before->best, m->move)) {
        before->chance = EXAMINER_UNSURE;
    }
}

static bool is_suspect(const reviewer *v, int move)
{
    const spot *before = spot_before(v, move);
    return !before->lost && (spot_has_win(before + 1) || fall_of(v, move) >= SLIP);
}

void reviewer_judge_moves(reviewer *v)
{
    const review *r = v->r;
    int suspects = 0;
    for (int i = r->first_seen; i < r->count; i++)
        suspects += is_suspect(v, i);
    for (int i = r->count - 1; i >= r->first_seen && !examiner_is_over(&v->p); i--) {
        if (reviewer_left(v) < -v->stage_effort / 4)
            return;
        const int64_t even = reviewer_left(v) / max_int(suspects + 1, 2);
        const int64_t most = v->share * MOST_TEST_SHARES;
        suspects -= is_suspect(v, i);
        if (!r->moves[i].is_set && i != r->losing_move)
            judge_move(v, i, even > most ? most : even < v->share ? v->share : even);
    }
}
