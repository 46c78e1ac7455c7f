#include "cmd/match_report.h"

#include <inttypes.h>
#include <math.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "core/names.h"

static double ratio_of(const match_terms *terms, const match_score *score)
{
    return sprt_ratio(&score->tally, terms->elo0, terms->elo1);
}

/* Adding zero turns -0 into 0. */
static double whole(double value)
{
    return round(value) + 0.0;
}

void match_report_brief(buffer *out, const match_terms *terms, const match_score *score)
{
    const elo_tally *tally = &score->tally;
    const elo_estimate estimate = elo_estimate_of(tally);
    buffer_printf(out, "+%d -%d =%d", tally->wins, tally->losses, tally->draws);
    if (terms->sprt)
        buffer_printf(out, "  LLR %+.2f", ratio_of(terms, score));
    else if (isfinite(estimate.elo))
        buffer_printf(out, "  Elo %+.0f", whole(estimate.elo));
}

static void add_side(buffer *out, const match_terms *terms, const match_score *score, int side)
{
    const entrant_terms *limits = &terms->sides[side];
    buffer_printf(out, "%c: ", 'A' + side);
    if (limits->level)
        buffer_printf(out, _("Level %d"), limits->level);
    else
        buffer_add_text(out, score->names[side]);
    const struct {
        const char *flag;
        int64_t value;
    } flags[] = {{"nodes", limits->nodes},
                 {"depth", limits->depth},
                 {"threads", limits->threads > 1 ? limits->threads : 0}};
    if (limits->time_ms)
        buffer_printf(out, "  --time %g", (double)limits->time_ms / 1000);
    for (int i = 0; i < COUNT_OF(flags); i++)
        if (flags[i].value)
            buffer_printf(out, "  --%s %" PRId64, flags[i].flag, flags[i].value);
    buffer_add_char(out, '\n');
}

static void add_elo(buffer *out, elo_estimate e)
{
    if (isfinite(e.low) && isfinite(e.high))
        buffer_printf(out, _("Elo: %+.0f +/- %.0f (95%% interval %+.0f to %+.0f)\n"), whole(e.elo),
                      (e.high - e.low) / 2, whole(e.low), whole(e.high));
    else if (isfinite(e.low))
        buffer_printf(out, _("Elo: above %+.0f (too one-sided for an upper bound)\n"),
                      whole(e.low));
    else if (isfinite(e.high))
        buffer_printf(out, _("Elo: below %+.0f (too one-sided for a lower bound)\n"),
                      whole(e.high));
    else
        buffer_add_text(out, _("Elo: too few games to tell\n"));
    buffer_printf(out, _("Chance that A is the stronger: %.1f%%\n"), 100 * e.superiority);
}

static void add_test(buffer *out, const match_terms *terms, const match_score *score)
{
    const double ratio = ratio_of(terms, score);
    const sprt_verdict verdict = sprt_verdict_of(ratio);
    if (verdict == SPRT_OPEN)
        buffer_printf(out,
                      _("SPRT: undecided between %+g and %+g Elo (LLR %+.2f, bounds +/-%.2f)\n"),
                      terms->elo0, terms->elo1, ratio, SPRT_BOUND);
    else
        buffer_printf(out, _("SPRT: H%d accepted, %+g Elo rather than %+g (LLR %+.2f)\n"),
                      verdict == SPRT_H1, verdict == SPRT_H1 ? terms->elo1 : terms->elo0,
                      verdict == SPRT_H1 ? terms->elo0 : terms->elo1, ratio);
}

void match_report_text(buffer *out, const match_terms *terms, const match_score *score,
                       const char *file)
{
    const elo_tally *tally = &score->tally;
    const elo_estimate estimate = elo_estimate_of(tally);
    for (int side = 0; side < MATCH_SIDES; side++)
        add_side(out, terms, score, side);
    buffer_printf(out,
                  P_("A scores %.1f%% in %d game: %d won, %d lost, %d drawn\n",
                     "A scores %.1f%% in %d games: %d won, %d lost, %d drawn\n", elo_games(tally)),
                  100 * estimate.score, elo_games(tally), tally->wins, tally->losses, tally->draws);
    add_elo(out, estimate);
    if (terms->sprt)
        add_test(out, terms, score);
    buffer_printf(out, _("Black won %d, White %d\n"), score->black_wins, score->white_wins);
    for (int side = 0; side < MATCH_SIDES; side++) {
        const int *by = score->forfeits[side];
        if (by[ENGINE_FAULT_CRASH] + by[ENGINE_FAULT_TIME] + by[ENGINE_FAULT_ILLEGAL] +
            by[ENGINE_FAULT_ERROR])
            buffer_printf(out, _("Forfeits by %c: crash %d, time %d, illegal move %d, error %d\n"),
                          'A' + side, by[ENGINE_FAULT_CRASH], by[ENGINE_FAULT_TIME],
                          by[ENGINE_FAULT_ILLEGAL], by[ENGINE_FAULT_ERROR]);
    }
    if (file) {
        buffer safe = {0};
        text_add_safe(&safe, file, TEXT_ONE_LINE);
        buffer_printf(out, _("The games are in %s\n"), buffer_text(&safe));
        buffer_free(&safe);
    }
}

static void add_json_side(buffer *out, const match_score *score, int side)
{
    json_object(out, side ? "b" : "a");
    json_text(out, "name", score->names[side]);
    json_object(out, "forfeits");
    for (engine_fault fault = ENGINE_FAULT_NONE; fault < ENGINE_FAULT_KINDS; fault++)
        if (match_forfeit_name(fault))
            json_int(out, match_forfeit_name(fault), score->forfeits[side][fault]);
    json_end_object(out);
    json_end_object(out);
}

void match_report_json(buffer *out, const match_terms *terms, const match_score *score,
                       const char *file, bool finished)
{
    enum { DECIMALS = 4 };
    const elo_tally *tally = &score->tally;
    const elo_estimate estimate = elo_estimate_of(tally);
    json_object(out, NULL);
    for (int side = 0; side < MATCH_SIDES; side++)
        add_json_side(out, score, side);
    json_int(out, "size", terms->size);
    json_text(out, "rule", rule_name(terms->rule));
    json_bool(out, "finished", finished);
    json_int(out, "games", elo_games(tally));
    json_int(out, "wins", tally->wins);
    json_int(out, "losses", tally->losses);
    json_int(out, "draws", tally->draws);
    json_array(out, "pairs");
    for (int i = 0; i < ELO_PAIR_SCORES; i++)
        json_int(out, NULL, tally->pairs[i]);
    json_end_array(out);
    json_real(out, "score", estimate.score, DECIMALS);
    json_real(out, "elo", estimate.elo + 0.0, DECIMALS);
    json_real(out, "elo_error", (estimate.high - estimate.low) / 2, DECIMALS);
    json_real(out, "elo_low", estimate.low, DECIMALS);
    json_real(out, "elo_high", estimate.high, DECIMALS);
    if (terms->sprt) {
        static const char *const verdicts[] = {
            [SPRT_OPEN] = "open", [SPRT_H0] = "h0", [SPRT_H1] = "h1"};
        const double ratio = ratio_of(terms, score);
        json_object(out, "sprt");
        json_text(out, "verdict", verdicts[sprt_verdict_of(ratio)]);
        json_real(out, "llr", ratio, DECIMALS);
        json_end_object(out);
    }
    json_text(out, "sgf", file);
    json_end_object(out);
    buffer_add_char(out, '\n');
}
