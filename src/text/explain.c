#include "text/explain.h"

#include <math.h>

#include "base/i18n.h"
#include "text/wording.h"

static const struct {
    const char *name, *makes, *also, *denies, *nudge;
} gains[GAINS] = {
    [GAIN_TWO] = {N_("open two"), N_("It makes an open two."), N_("It also makes an open two."),
                  N_("It spoils an open two for the other side."), NULL},
    [GAIN_CLOSED_THREE] = {N_("closed three"), N_("It makes a closed three, ready for a four."),
                           N_("It also makes a closed three."),
                           N_("It spoils a closed three for the other side."), NULL},
    [GAIN_DOUBLE_TWO] = {N_("two open twos"), N_("It makes two open twos at once."),
                         N_("It also makes two open twos."),
                         N_("It takes the point where the other side would make two open twos."),
                         NULL},
    [GAIN_THREE] = {N_("open three"), N_("It makes an open three."),
                    N_("It also makes an open three."),
                    N_("It takes the point where the other side would make an open three."),
                    N_("Look for an open three of your own.")},
    [GAIN_FOUR] = {N_("four"), N_("It makes a four, which must be answered."),
                   N_("It also makes a four."),
                   N_("It takes the point where the other side would make a four."),
                   N_("Look for a four of your own.")},
    [GAIN_DOUBLE_THREE] =
        {N_("double three"), N_("It makes two open threes at once."),
         N_("It also makes two open threes."),
         N_("It takes the point where the other side would make two open threes."),
         N_("One stone can make two open threes.")},
    [GAIN_FOUR_THREE] =
        {N_("four-three"), N_("It makes a four and a three at once."),
         N_("It also makes a four and a three."),
         N_("It takes the point where the other side would make a four and a three."),
         N_("One stone can make a four and a three.")},
    [GAIN_FOUL_TRAP] = {N_("four, block forbidden"),
                        N_("It makes a four whose block is forbidden to Black."),
                        N_("It also makes a four whose block is forbidden to Black."),
                        N_("It takes the point where White would make a four that Black may not "
                           "block."),
                        N_("Look for a four that Black may not block.")},
    [GAIN_DOUBLE_FOUR] = {N_("double four"), N_("It makes two fours at once."),
                          N_("It also makes two fours."),
                          N_("It takes the point where the other side would make two fours."),
                          N_("One stone can make two fours.")},
    [GAIN_OPEN_FOUR] = {N_("open four"), N_("It makes an open four, which no one stone can block."),
                        N_("It also makes an open four."),
                        N_("It takes the point where the other side would make an open four."),
                        N_("You can make an open four.")},
    [GAIN_FIVE] = {N_("five"), N_("It makes five in a row and wins."), NULL,
                   N_("It takes a point where the other side would make five."),
                   N_("You can win with one stone.")},
};

static void say(buffer *out, const char *sentence)
{
    wording_add(out, "%s", sentence);
}

const char *explain_gain_name(threat_gain gain)
{
    return gains[gain].name ? _(gains[gain].name) : "";
}

void explain_row_name(buffer *out, const threat_row *row)
{
    buffer_printf(out,
                  row->kind == ROW_THREE  ? _("open three %s-%s")
                  : row->kind == ROW_FOUR ? _("four %s-%s")
                                          : _("open four %s-%s"),
                  POINT_NAME(row->from), POINT_NAME(row->to));
}

/* `defends`: a sentence on what the move stops has been given. */
static bool add_facts(buffer *out, const move_facts *facts, bool defends)
{
    const threat_row *row = &facts->blocked;
    if (facts->blocks) {
        wording_add(out,
                    row->kind == ROW_THREE ? _("It blocks the open three %s-%s.")
                                           : _("It blocks the four %s-%s."),
                    POINT_NAME(row->from), POINT_NAME(row->to));
        defends = true;
    } else if (!defends && facts->denies > facts->makes) {
        say(out, _(gains[facts->denies].denies));
        defends = true;
    }
    if (!point_is_pass(facts->five_left)) {
        wording_add(out, _("The other side can still make five at %s."),
                    POINT_NAME(facts->five_left));
        return true;
    }
    if (facts->makes != GAIN_NOTHING)
        say(out, _(defends ? gains[facts->makes].also : gains[facts->makes].makes));
    return defends || facts->makes != GAIN_NOTHING;
}

bool explain_move(buffer *out, const board *b, gmk_color color, gmk_point at)
{
    move_facts facts;
    threats_of_move(b, color, at, &facts);
    return add_facts(out, &facts, false);
}

/* No line may start "Black wins", which in plain mode ends the game. */
void explain_proof(buffer *out, gmk_color winner, const solver_answer *proof)
{
    const char *name = wording_color(winner);
    const int moves = proof->moves;
    if (moves <= 2)
        wording_add(out,
                    P_("It is a win for %s in %d move.", "It is a win for %s in %d moves.", moves),
                    name, moves);
    else if (proof->means == SOLVER_FOURS)
        wording_add(out, _("It is a win for %s by continuous fours in %d moves."), name, moves);
    else if (proof->means == SOLVER_THREATS)
        wording_add(out, _("It is a win for %s by continuous threats in at most %d moves."), name,
                    moves);
    else
        wording_add(out, _("It is a forced win for %s in at most %d moves."), name, moves);
    if (proof->by_foul)
        wording_add(out, _("In the end Black's block at %s is forbidden."),
                    POINT_NAME(proof->foul));
}

void explain_solution(buffer *out, gmk_color to_move, const solver_answer *answer)
{
    if (answer->outcome == SOLVER_UNKNOWN)
        say(out, _("No forced win was found for either side."));
    else
        explain_proof(out, answer->outcome == SOLVER_WIN ? to_move : color_other(to_move), answer);
}

bool explain_success(buffer *out, gmk_status status)
{
    if (status != GMK_OK)
        wording_add(out, _("The coach cannot answer: %s."), gmk_status_text(status));
    return status == GMK_OK;
}

void explain_points(buffer *out, const gmk_point *points, int count)
{
    for (int i = 0; i < count; i++)
        say(out, POINT_NAME(points[i]));
}

int explain_percent(double chance)
{
    return clamp_int((int)lround(100 * chance), 1, 99);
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

static const char *nudge_of(const hint *h)
{
    const move_facts *facts = &h->facts;
    if (is_choice(h))
        return _("Take the side whose stones have more room to make rows.");
    if (h->task == HINT_BALANCE)
        return _("Keep the game even: the other side chooses its colour next.");
    if (!point_is_pass(facts->five_left) || (facts->blocks && facts->blocked.kind != ROW_THREE))
        return _("The other side is one stone from five.");
    if (facts->makes >= GAIN_DOUBLE_THREE)
        return _(gains[facts->makes].nudge);
    if (h->win.outcome == SOLVER_WIN)
        return h->win.means == SOLVER_FOURS ? _("You can win by one four after another.")
                                            : _("You have a forced win.");
    if (facts->blocks)
        return _("The other side has an open three.");
    if (!point_is_pass(h->stops_fours))
        return _("The other side threatens to win by fours.");
    if (facts->denies >= GAIN_DOUBLE_THREE)
        return _("The other side is about to make a double threat.");
    return gains[facts->makes].nudge ? _(gains[facts->makes].nudge) : NULL;
}

void explain_nudge(buffer *out, const hint *h, int size)
{
    const char *nudge = nudge_of(h);
    if (nudge)
        say(out, nudge);
    else if (point_is_pass(h->move))
        say(out, _("Every empty point is forbidden."));
    else
        nudge_towards(out, h->move, size);
}

static void add_reason(buffer *out, const hint *h)
{
    const bool stops_fours = !point_is_pass(h->stops_fours);
    if (stops_fours)
        wording_add(out, _("It stops a win by continuous fours that would start at %s."),
                    POINT_NAME(h->stops_fours));
    const bool said = add_facts(out, &h->facts, stops_fours);
    if (h->block_forbidden)
        say(out, _("That point is forbidden to Black."));
    if (h->win.outcome == SOLVER_WIN && h->facts.makes != GAIN_FIVE)
        explain_proof(out, h->color, &h->win);
    else if (!said)
        say(out, _("It is the computer's choice in a quiet position."));
}

void explain_hint(buffer *out, const hint *h)
{
    if (is_choice(h)) {
        say(out, h->choice == OPENING_TAKE_BLACK ? _("Take Black: the computer prefers that side.")
                 : h->choice == OPENING_TAKE_WHITE
                     ? _("Take White: the computer prefers that side.")
                     : _("Add two stones: neither side is clearly ahead."));
    } else if (point_is_pass(h->move)) {
        say(out, _("Pass."));
    } else {
        wording_add(out, _("Play %s."), POINT_NAME(h->move));
        if (h->task == HINT_BALANCE)
            say(out, _("It is the most even position that the computer found."));
        else
            add_reason(out, h);
    }
}
