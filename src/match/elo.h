/* What a match's results say about strength. The two games of an opening are not independent, so
 * the spread is measured over pairs. */
#ifndef MATCH_ELO_H
#define MATCH_ELO_H

enum { ELO_PAIR_SCORES = 5 };

/* For the first side. */
typedef struct {
    int wins, losses, draws;
    int pairs[ELO_PAIR_SCORES]; /* whole pairs, by the half points it took from them */
} elo_tally;

typedef struct {
    double score;          /* from 0 to 1 */
    double elo, low, high; /* the difference and its 95% interval; any may be infinite */
    double superiority;    /* the chance that it is the stronger */
} elo_estimate;

static inline int elo_games(const elo_tally *tally)
{
    return tally->wins + tally->losses + tally->draws;
}

elo_estimate elo_estimate_of(const elo_tally *tally);

/* The sequential probability ratio test, with 5% risk of either error. */
typedef enum { SPRT_OPEN, SPRT_H0, SPRT_H1 } sprt_verdict;

#define SPRT_BOUND 2.9444389791664403 /* ln(0.95 / 0.05) */

/* The log-likelihood ratio of "the difference is elo1" to "it is elo0". */
double sprt_ratio(const elo_tally *tally, double elo0, double elo1);
sprt_verdict sprt_verdict_of(double ratio);

#endif
