/* A hint in words: first a nudge, then the move. Both name a danger before a win. */
#include "text/explain.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "core/opening_names.h"
#include "text/explain_opening.h"
#include "text/narrate.h"
#include "text/wording.h"

static const double NEARLY_LOST = 0.1;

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
    if (h->loss.outcome == SOLVER_LOSS)
        wording_add(out,
                    P_("Against best play you have lost: %s can win within %d move.",
                       "Against best play you have lost: %s can win within %d moves.",
                       h->loss.moves),
                    wording_color(color_other(h->color)), h->loss.moves);
    else if (h->hopeless)
        say(out, _("The game looks lost: every defence that the computer tried fails."));
    else if (h->chance <= NEARLY_LOST)
        wording_add(out, _("The game may well be lost: the computer estimates only %d%%."),
                    explain_percent(h->chance));
    return h->loss.outcome == SOLVER_LOSS || h->hopeless;
}

static const char *danger_nudge(const purpose *why)
{
    const move_facts *facts = &why->facts;
    if (!point_is_pass(facts->five_left) || (facts->blocks && facts->blocked.kind != ROW_THREE))
        return _("The other side is one stone from five.");
    if (facts->blocks || facts->leaves)
        return _("The other side has an open three.");
    if (!why->danger.moves)
        return NULL;
    return why->danger.gain >= GAIN_DOUBLE_THREE ? _("The other side threatens a fork.")
           : why->danger.means == SOLVER_FOURS
               ? _("The other side threatens to win by fours.")
               : _("The other side threatens to win by threes and fours.");
}

static const char *attack_nudge(const hint *h)
{
    static const char *const nudges[GAINS] = {
        [GAIN_THREE] = N_("Look for an open three of your own."),
        [GAIN_FOUR] = N_("Look for a four of your own."),
        [GAIN_DOUBLE_THREE] = N_("One stone can make two open threes."),
        [GAIN_FOUR_THREE] = N_("One stone can make a four and a three."),
        [GAIN_FOUL_TRAP] = N_("Look for a four that Black may not block."),
        [GAIN_DOUBLE_FOUR] = N_("One stone can make two fours."),
        [GAIN_OPEN_FOUR] = N_("You can make an open four."),
        [GAIN_FIVE] = N_("You can win with one stone.")};
    const threat_gain makes = h->why.facts.makes;
    if (h->win.outcome == SOLVER_WIN && makes < GAIN_DOUBLE_THREE)
        return h->win.means == SOLVER_FOURS ? _("You can win by one four after another.")
                                            : _("You have a forced win.");
    if (h->why.facts.blocks && makes < GAIN_DOUBLE_THREE)
        return NULL;
    if (h->why.threat.moves)
        return _("Look for a quiet move that threatens to win.");
    return nudges[makes] ? _(nudges[makes]) : NULL;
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
        const char *danger = danger_nudge(&h->why), *attack = attack_nudge(h);
        if (danger)
            say(out, danger);
        if (add_verdict(out, h))
            return;
        if (attack)
            say(out, attack);
        else if (!danger)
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

/* A danger that the move does not meet, because it attacks instead. */
static void add_danger(buffer *out, const hint *h)
{
    const purpose *why = &h->why;
    const char *enemy = wording_color(color_other(h->color));
    if (why->facts.makes == GAIN_FIVE || !point_is_pass(why->facts.five_left))
        return;
    if (why->facts.leaves)
        wording_add(out, _("Mind %s's %s: only fours are faster."), enemy,
                    ROW_NAME(&why->facts.left));
    else if (why->danger.moves && !why->meets_danger && why->facts.makes < GAIN_OPEN_FOUR)
        wording_add(out, _("Mind %s's attack, which starts at %s."), enemy,
                    POINT_NAME(why->danger.first));
}

static void add_advice(buffer *out, const hint *h)
{
    const move_facts *facts = &h->why.facts;
    const bool is_lost = add_verdict(out, h);
    wording_add(out, facts->blocks ? _("Block at %s.") : _("Play %s."), POINT_NAME(h->move));
    const bool is_opening = add_opening(out, h);
    if (!is_lost)
        add_danger(out, h);
    const bool explained = (is_opening && h->b.stones < 2) || explain_purpose(out, &h->why);
    if (h->win.outcome == SOLVER_WIN && facts->makes != GAIN_FIVE) {
        explain_proof(out, h->color, &h->win);
        if (facts->makes < GAIN_DOUBLE_THREE)
            narrate_outline(out, &h->b, h->color, &h->win);
    } else if (!explained && !is_opening) {
        say(out, _("It is the computer's choice in a quiet position."));
    }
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
