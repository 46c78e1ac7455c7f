/* A hint in words: first a nudge, then the move. Each says one thing at a time, and
 * leaves the moves of a win to be played out. */
#include "text/explain.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "core/opening_names.h"
#include "text/explain_opening.h"
#include "text/glossary.h"
#include "text/wording.h"

static void say(buffer *out, const char *sentence)
{
    wording_add(out, "%s", sentence);
}

static void nudge_towards(buffer *out, gmk_point at, int size)
{
    static const char *const regions[3][3] = {
        {N_("Look at the lower left."), N_("Look below the centre."),
         N_("Look at the lower right.")},
        {N_("Look left of the centre."), N_("Look near the centre."),
         N_("Look right of the centre.")},
        {N_("Look at the upper left."), N_("Look above the centre."),
         N_("Look at the upper right.")}};
    const int centre = size / 2, near = size / 10;
    say(out, _(regions[1 + (at.y > centre + near) - (at.y < centre - near)]
                      [1 + (at.x > centre + near) - (at.x < centre - near)]));
}

static bool is_choice(const hint *h)
{
    return h->task == HINT_CHOOSE || h->task == HINT_CHOOSE_OR_ADD;
}

/* True if the position is lost, or no defence was found. */
static bool add_verdict(buffer *out, const hint *h)
{
    if (h->is_difficult)
        wording_add(out, _("The position is difficult: %s has a win, but a long one."),
                    wording_color(color_other(h->color)));
    else if (h->loss.outcome == SOLVER_LOSS)
        wording_add(out,
                    P_("Against best play you have lost: %s can win within %d move.",
                       "Against best play you have lost: %s can win within %d moves.",
                       h->loss.moves),
                    wording_color(color_other(h->color)), h->loss.moves);
    else if (h->hopeless)
        say(out, _("The game looks lost: every defence that the computer tried fails."));
    else if (h->chance <= HINT_NEARLY_LOST)
        wording_add(out, _("The game may well be lost: the computer estimates only %d%%."),
                    explain_percent(h->chance));
    return h->loss.outcome == SOLVER_LOSS || h->hopeless;
}

/* Whether the move wins before anything of the other side's can matter. */
static bool is_too_quick_to_stop(const hint *h)
{
    return h->why.facts.makes >= GAIN_FOUL_TRAP && point_is_pass(h->why.facts.five_left);
}

static const char *danger_nudge(const hint *h)
{
    const purpose *why = &h->why;
    const move_facts *facts = &why->facts;
    if (!point_is_pass(facts->five_left) || (facts->blocks && facts->blocked.kind != ROW_THREE))
        return _("The other side is one stone from five.");
    if (is_too_quick_to_stop(h))
        return NULL;
    if (facts->blocks || facts->leaves)
        return glossary_is_taught(TERM_OPEN_THREE)
                   ? _("The other side has an open three.")
                   : _("The other side has a three with both ends free.");
    if (!why->danger.moves)
        return NULL;
    if (why->danger.gain >= GAIN_DOUBLE_THREE)
        return glossary_is_taught(TERM_FORK) ? _("The other side threatens a fork.")
                                             : _("The other side can make two threats at once.");
    return why->danger.means == SOLVER_FOURS
               ? _("The other side threatens to win by fours.")
               : _("The other side threatens to win by threes and fours.");
}

/* False if the move is no attack. */
static bool add_attack_nudge(buffer *out, const hint *h)
{
    const threat_gain makes = h->why.facts.makes;
    if (makes == GAIN_FIVE)
        say(out, _("You can win with one stone."));
    else if (makes >= GAIN_DOUBLE_THREE)
        wording_add(out, _("One stone can make %s."), explain_gain_phrase(makes));
    else if (h->win.outcome == SOLVER_WIN)
        say(out, h->win.means == SOLVER_FOURS ? _("You can win by one four after another.")
                                              : _("You have a forced win."));
    else if (h->why.facts.blocks || (makes < GAIN_THREE && !h->why.threat.moves))
        return false;
    else if (makes >= GAIN_THREE)
        wording_add(out, _("Look for a stone that gives you %s."), explain_gain_phrase(makes));
    else
        say(out, _("Look for a quiet move that threatens to win."));
    return true;
}

void explain_nudge(buffer *out, const hint *h, int size)
{
    if (h->task == HINT_OPENING_STEP) {
        explain_opening_nudge(out, h->step);
    } else if (is_choice(h)) {
        say(out, _("Take the side whose stones have more room to make rows."));
    } else if (h->task == HINT_BALANCE) {
        say(out, _("Keep the game even: the other side chooses its colour next."));
    } else if (point_is_pass(h->move)) {
        say(out, _("Every empty point is forbidden."));
    } else {
        const char *danger = danger_nudge(h);
        if (danger)
            say(out, danger);
        if (!add_verdict(out, h) && !add_attack_nudge(out, h) && !danger)
            nudge_towards(out, h->move, size);
    }
}

/* The named opening that three stones make, whichever way they were played. */
static const named_opening *opening_on(const board *b)
{
    gmk_point stones[NAMED_STONES] = {board_centre(b), POINT_PASS, POINT_PASS};
    if (b->stones != NAMED_STONES || board_at(b, stones[0]) != GMK_BLACK)
        return NULL;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (!board_is_free(b, at) && !point_equal(at, stones[0]))
            stones[board_at(b, at) == GMK_WHITE ? 1 : 2] = at;
    }
    return named_opening_of_stones(b->size, stones);
}

/* False if the move has nothing to do with an opening that has a name. */
static bool add_opening(buffer *out, const hint *h)
{
    const board after = threats_board_after(&h->b, h->color, h->move);
    const gmk_point centre = board_centre(&h->b);
    const int across = abs(h->move.x - centre.x), up = abs(h->move.y - centre.y);
    const named_opening *made = opening_on(&after), *met = opening_on(&h->b);
    if (h->b.stones == 0 && across + up == 0)
        say(out, _("The centre leaves you room for five in every direction."));
    else if (h->b.stones == 1 && !board_is_free(&h->b, centre) && max_int(across, up) == 1)
        say(out, across + up == 1 ? _("This is the direct opening: your stone stays close, and "
                                      "cuts a straight line through the first stone.")
                                  : _("This is the indirect opening: your stone stays close, and "
                                      "cuts a diagonal through the first stone."));
    else if (made)
        wording_add(out, _("This opening is called %s (%s)."), _(made->name), made->code);
    else if (met)
        wording_add(out, _("It answers the opening %s (%s)."), _(met->name), met->code);
    else
        return false;
    if (made)
        say(out, _(made->idea));
    return true;
}

/* A danger that the move does not stop, because it attacks instead; and why there is time to. */
static void add_danger_put_off(buffer *out, const hint *h)
{
    const purpose *why = &h->why;
    const char *enemy = wording_color(color_other(h->color));
    const bool wins = h->win.outcome == SOLVER_WIN;
    if (is_too_quick_to_stop(h) || !point_is_pass(why->facts.five_left) ||
        why->facts.makes < GAIN_THREE)
        return;
    if (why->facts.leaves)
        wording_add(out,
                    wins ? _("%s's %s is too slow: a four comes first.")
                         : _("%s's %s has to wait for that, but is still there."),
                    enemy, ROW_NAME(&why->facts.left));
    else if (why->danger.moves && !why->meets_danger && !wins &&
             !point_equal(why->danger.first, h->move))
        wording_add(out, _("That puts off %s's attack at %s."), enemy,
                    POINT_NAME(why->danger.first));
}

static void add_advice(buffer *out, const hint *h)
{
    const move_facts *facts = &h->why.facts;
    const bool is_lost = add_verdict(out, h);
    wording_add(out,
                is_lost         ? _("The best try is %s.")
                : facts->blocks ? _("Block at %s.")
                                : _("Play %s."),
                POINT_NAME(h->move));
    const bool is_opening = add_opening(out, h);
    const bool explained =
        (is_opening && h->b.stones < NAMED_STONES) || explain_purpose(out, &h->why);
    if (!is_lost)
        add_danger_put_off(out, h);
    if (h->win.outcome == SOLVER_WIN && facts->makes != GAIN_FIVE)
        explain_proof(out, h->color, &h->win);
    else if (!explained && !is_opening && !is_lost)
        say(out, _("It is the computer's choice in a quiet position."));
}

void explain_hint(buffer *out, const hint *h)
{
    if (h->task == HINT_OPENING_STEP) {
        explain_opening_step(out, h->step, h->decision);
        if (h->step == TASK_PLACE || h->step == TASK_STONE)
            add_opening(out, h);
    } else if (is_choice(h)) {
        say(out, h->choice == OPENING_TAKE_BLACK ? _("Take Black: the computer prefers that side.")
                 : h->choice == OPENING_TAKE_WHITE
                     ? _("Take White: the computer prefers that side.")
                     : _("Add two stones: neither side is clearly ahead."));
    } else if (point_is_pass(h->move)) {
        say(out, _("Pass."));
    } else if (h->task == HINT_BALANCE) {
        wording_add(out, _("Play %s."), POINT_NAME(h->move));
        add_opening(out, h);
        say(out, _("It is the most even position that the computer found."));
    } else {
        add_advice(out, h);
    }
}
