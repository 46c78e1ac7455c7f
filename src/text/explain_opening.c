#include "text/explain_opening.h"

#include "base/i18n.h"
#include "text/wording.h"

void explain_opening_nudge(buffer *out, task_kind kind)
{
    static const char *const nudges[] = {
        [TASK_CENTRE] = N_("The first stone has only one place."),
        [TASK_STONE] = N_("Leave Black fewer good fifth moves than it has to offer."),
        [TASK_PLACE] = N_("Keep the game even: the other side chooses its colour next."),
        [TASK_KEEP] = N_("Keep the move that does the least for Black."),
        [TASK_CHOOSE] = N_("Ask which side you would rather be once the fifth stone is down."),
        [TASK_CHOOSE_OR_OFFER] =
            N_("Offer only if even the weakest of the moves is good for Black."),
        [TASK_DECLARE] = N_("Count Black's good fifth moves, and aim for an even game."),
        [TASK_OFFER] = N_("Offer only moves that you are glad to play: White keeps the worst.")};
    wording_add(out, "%s", _(nudges[nudges[kind] ? kind : TASK_CHOOSE]));
}

void explain_opening_step(buffer *out, task_kind kind, opening_decision decision)
{
    if (kind == TASK_DECLARE)
        wording_add(out, _("Declare %d: the computer finds that the most even."), decision.number);
    else if (task_is_choice((task){.kind = kind}))
        wording_add(out, "%s",
                    decision.choice == OPENING_TAKE_BLACK
                        ? _("Take Black: the computer prefers that side.")
                    : decision.choice == OPENING_TAKE_WHITE
                        ? _("Take White: the computer prefers that side.")
                        : _("Offer fifth moves: the computer finds enough good ones."));
    else
        wording_add(out,
                    kind == TASK_OFFER ? _("Offer %s: the computer rates it the best that is left.")
                    : kind == TASK_KEEP ? _("Keep %s: the computer rates it the weakest for Black.")
                    : kind == TASK_STONE
                        ? _("Play %s: the computer expects the weakest offers after it.")
                        : _("Play %s."),
                    POINT_NAME(decision.at));
    if (kind == TASK_PLACE)
        wording_add(out, "%s", _("It is the most even position that the computer found."));
}
