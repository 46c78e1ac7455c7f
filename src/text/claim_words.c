#include "text/claim_words.h"

#include "base/i18n.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "text/wording.h"

void claim_words_verdict(buffer *out, const claim *c)
{
    const char *winner = wording_color(proof_winner(&c->proof)), *move = POINT_NAME(c->lead[0]);
    if (c->kind == CLAIM_WIN)
        buffer_printf(out, _("A win for %s"), winner);
    else if (c->kind == CLAIM_LOSES)
        buffer_printf(out, _("%s loses"), move);
    else if (c->kind == CLAIM_ESTIMATE)
        buffer_printf(out, _("What may follow %s"), move);
    else
        buffer_printf(out, _("%s's threat"), winner);
}

static void add_estimate(buffer *out, const claim *c)
{
    wording_add(out,
                _("No forced win was found for either side after %s. The computer estimates "
                  "%s's chance at %d%%."),
                POINT_NAME(c->lead[0]), wording_color(c->from.to_move), explain_percent(c->chance));
    if (point_is_pass(c->rival))
        return;
    if (c->rival_chance == 1)
        wording_add(out, _("There is a win with %s."), POINT_NAME(c->rival));
    else
        wording_add(out, _("It prefers %s, at %d%%."), POINT_NAME(c->rival),
                    explain_percent(c->rival_chance));
}

void claim_words_claim(buffer *out, const claim *c)
{
    const char *winner = wording_color(proof_winner(&c->proof)), *move = POINT_NAME(c->lead[0]);
    const int moves = c->proof.found.moves;
    switch (c->kind) {
    case CLAIM_WIN:
        explain_solution(out, c->from.to_move, &c->proof.found);
        break;
    case CLAIM_LOSES:
        wording_add(
            out,
            P_("After %s, %s can win in %d move.", "After %s, %s can win within %d moves.", moves),
            move, winner, moves);
        break;
    case CLAIM_DANGER:
        wording_add(out,
                    P_("If %s plays elsewhere, %s can win in %d move.",
                       "If %s plays elsewhere, %s can win within %d moves.", moves),
                    wording_color(c->from.to_move), winner, moves);
        break;
    case CLAIM_THREAT:
        wording_add(out,
                    P_("If %s gets no answer, %s can win in %d more move.",
                       "If %s gets no answer, %s can win within %d more moves.", moves),
                    move, winner, moves);
        break;
    case CLAIM_ESTIMATE:
        add_estimate(out, c);
        break;
    }
}

void claim_words_step(buffer *out, const claim *c, int index)
{
    const claim_step step = claim_step_at(c, index);
    if (step.is_lead)
        narrate_open_move(out, &step.before, step.color, step.at);
    else
        narrate_move(out, &step.before, step.color, step.at, step.by_winner);
}
