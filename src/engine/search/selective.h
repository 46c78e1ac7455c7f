/* What the search leaves out, and what it looks at less deeply. */
#ifndef ENGINE_SEARCH_SELECTIVE_H
#define ENGINE_SEARCH_SELECTIVE_H

#include "base/util.h"
#include "engine/search/picker.h"

/* How far the value is above alpha. The further below it is, the more seldom a move makes it up. */
static inline int selective_lead(int value, int alpha)
{
    return clamp_int(value - alpha, -400, 300);
}

/* How far above beta a value must be for no move to be searched. It is trusted less when it rests
 * on the mover's threats, which may come to nothing. */
static inline int selective_futility(const position *pos, int depth, bool threatened)
{
    const threat_counts own = pos->totals.counts[position_to_move(pos)];
    const int threats = own[0] + own[3] + 2 * (own[1] + own[4]) + 4 * (own[2] + own[5]);
    const int for_threats = FUTILITY_PER_THREAT * (min_int(threats, 24) - 8) * (depth + PLY) / 3;
    return max_int(FUTILITY_BASE + (FUTILITY_SLOPE * depth + for_threats) / PLY +
                       (threatened ? FUTILITY_UNDER_THREAT : 0),
                   0);
}

/* Whether a node's move of this `number`, and all after it, are left out. */
static inline bool selective_is_too_late(int number, int depth)
{
    return 16 * number > MOVE_COUNT_BASE + MOVE_COUNT_SLOPE * depth / PLY;
}

/* A move whose surprise is above this is left out. */
static inline int selective_most_surprise(int number, int depth, int lead, bool on_pv, bool rising)
{
    return SURPRISE_BASE + SURPRISE_SLOPE * depth / PLY -
           SURPRISE_LESS_LATE * picker_log2((unsigned)number) / 16 +
           lead * (lead < 0 ? SURPRISE_LESS_BEHIND : SURPRISE_MORE_AHEAD) / 100 +
           (on_pv ? SURPRISE_ON_PV : 0) + (rising ? SURPRISE_WHEN_RISING : 0);
}

/* The depth that a move takes. Threats and their answers take less, so that attacks are followed
 * further than quiet play. */
static inline int selective_cost(threat made, bool threatened)
{
    return threatened                  ? DEFENCE_COST
           : made >= THREAT_FOUR       ? FOUR_COST
           : made >= THREAT_THREE_PLUS ? THREE_PLUS_COST
                                       : PLY;
}

/* How much less deeply a move other than the first is searched, unless it then beats alpha. */
static inline int selective_reduction(search_try move, threat made, bool on_pv, bool expect_cut)
{
    const int plies = picker_log2((unsigned)(move.depth + PLY)) - picker_log2(PLY);
    return REDUCE_LATE * plies * picker_log2((unsigned)move.number) / 1024 +
           REDUCE_SURPRISE * move.surprise / (4 * MODEL_POLICY_UNIT) +
           (expect_cut ? REDUCE_CUT_NODE : 0) - (on_pv ? REDUCE_LESS_ON_PV : 0) -
           (made >= THREAT_THREE ? REDUCE_LESS_FORCING : 0) - REDUCE_LESS - move.promise;
}

/* A score outside the window is only a bound, and overstates what a shallow, pruned search knows.
 * This draws it towards the window. */
static inline int selective_temper(int score, int alpha, int beta, int depth)
{
    const int bound = clamp_int(score, alpha, beta);
    if (score_is_decided(score) || score_is_decided(bound))
        return score;
    const int excess = max_int(score - bound, -500);
    return score - excess * (excess > 0 ? TEMPER_HIGH : TEMPER_LOW) / (3 * PLY + depth);
}

#endif
