#include "match/elo.h"

#include <math.h>

static const double Z_95 = 1.959963984540054;

typedef struct {
    int pairs;
    double mean, variance; /* of one pair's score, from 0 to 1 */
} pair_spread;

static double elo_from_score(double score)
{
    if (score <= 0 || score >= 1)
        return score <= 0 ? -INFINITY : INFINITY;
    return 400 * log10(score / (1 - score));
}

static double score_from_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The variance counts one imagined pair more, spread over every score, so that a few like results
 * do not pass for certainty. */
static pair_spread spread_of(const elo_tally *tally)
{
    pair_spread spread = {0};
    for (int i = 0; i < ELO_PAIR_SCORES; i++) {
        spread.pairs += tally->pairs[i];
        spread.mean += tally->pairs[i] * (i / 4.0);
    }
    spread.mean = spread.pairs ? spread.mean / spread.pairs : 0.5;
    for (int i = 0; i < ELO_PAIR_SCORES; i++)
        spread.variance +=
            (tally->pairs[i] + 1.0 / ELO_PAIR_SCORES) * pow(i / 4.0 - spread.mean, 2);
    spread.variance /= spread.pairs + 1;
    return spread;
}

elo_estimate elo_estimate_of(const elo_tally *tally)
{
    const int games = elo_games(tally);
    const double score = games ? (tally->wins + tally->draws / 2.0) / games : 0.5;
    const pair_spread spread = spread_of(tally);
    const double error = spread.pairs ? sqrt(spread.variance / spread.pairs) : INFINITY;
    return (elo_estimate){.score = score,
                          .elo = elo_from_score(score),
                          .low = elo_from_score(score - Z_95 * error),
                          .high = elo_from_score(score + Z_95 * error),
                          .superiority = erfc((0.5 - score) / error / sqrt(2)) / 2};
}

/* The mean of many pairs is close to normal, and this is the ratio of two normal densities. */
double sprt_ratio(const elo_tally *tally, double elo0, double elo1)
{
    const pair_spread spread = spread_of(tally);
    const double score0 = score_from_elo(elo0), score1 = score_from_elo(elo1);
    return spread.pairs * (score1 - score0) * (2 * spread.mean - score0 - score1) /
           (2 * spread.variance);
}

sprt_verdict sprt_verdict_of(double ratio)
{
    return ratio >= SPRT_BOUND ? SPRT_H1 : ratio <= -SPRT_BOUND ? SPRT_H0 : SPRT_OPEN;
}
