#include "text/explain.h"

#include <math.h>
#include <stdio.h>

#include "base/i18n.h"
#include "text/glossary.h"
#include "text/wording.h"

/* `plain` stands for the phrase until the term is taught. */
static const struct {
    const char *name, *phrase, *plain;
    glossary_id term;
} gains[GAINS] = {
    [GAIN_NOTHING] = {.phrase = N_("a quiet move")},
    [GAIN_TWO] = {N_("open two"), N_("an open two"), N_("a row of two"), TERM_OPEN_TWO},
    [GAIN_CLOSED_THREE] = {N_("closed three"), N_("a closed three"), N_("a row of three"),
                           TERM_CLOSED_THREE},
    [GAIN_DOUBLE_TWO] = {N_("two open twos"), N_("two open twos"), N_("two rows of two"),
                         TERM_OPEN_TWO},
    [GAIN_THREE] = {N_("open three"), N_("an open three"), N_("a three with both ends free"),
                    TERM_OPEN_THREE},
    [GAIN_FOUR] = {.name = N_("four"), .phrase = N_("a four")},
    [GAIN_DOUBLE_THREE] = {N_("double three"), N_("a double three"), N_("two threes at once"),
                           TERM_DOUBLE_THREE},
    [GAIN_FOUR_THREE] = {N_("four-three"), N_("a four-three"), N_("a four and a three at once"),
                         TERM_FOUR_THREE},
    [GAIN_FOUL_TRAP] = {.name = N_("four, block forbidden"),
                        .phrase = N_("a four that Black may not block")},
    [GAIN_DOUBLE_FOUR] = {N_("double four"), N_("a double four"), N_("two fours at once"),
                          TERM_DOUBLE_FOUR},
    [GAIN_OPEN_FOUR] = {N_("open four"), N_("an open four"), N_("a four with both ends free"),
                        TERM_OPEN_FOUR},
    [GAIN_FIVE] = {.name = N_("five"), .phrase = N_("five in a row")},
};

static void say(buffer *out, const char *sentence)
{
    wording_add(out, "%s", sentence);
}

static bool needs_plain_words(threat_gain gain)
{
    return gains[gain].plain && !glossary_is_taught(gains[gain].term);
}

const char *explain_gain_name(threat_gain gain)
{
    if (needs_plain_words(gain))
        return _(gains[gain].plain);
    return gains[gain].name ? _(gains[gain].name) : "";
}

const char *explain_gain_phrase(threat_gain gain)
{
    return _(needs_plain_words(gain) ? gains[gain].plain : gains[gain].phrase);
}

const char *explain_foul(gmk_foul foul)
{
    return foul == GMK_OVERLINE ? _("six or more in a row")
                                : explain_gain_phrase(foul == GMK_DOUBLE_FOUR ? GAIN_DOUBLE_FOUR
                                                                              : GAIN_DOUBLE_THREE);
}

const char *explain_row_text(const threat_row *row, char text[EXPLAIN_NAME_SIZE])
{
    const bool is_plain = needs_plain_words(row->kind == ROW_THREE ? GAIN_THREE : GAIN_OPEN_FOUR);
    snprintf(text, EXPLAIN_NAME_SIZE,
             row->kind == ROW_FOUR    ? _("four %s-%s")
             : row->kind == ROW_THREE ? (is_plain ? _("three %s-%s") : _("open three %s-%s"))
             : is_plain               ? _("row of four %s-%s")
                                      : _("open four %s-%s"),
             POINT_NAME(row->from), POINT_NAME(row->to));
    return text;
}

const char *explain_start_text(const threat_start *start, char text[EXPLAIN_NAME_SIZE])
{
    const bool is_two = start->stones == 2;
    snprintf(text, EXPLAIN_NAME_SIZE,
             needs_plain_words(is_two ? GAIN_TWO : GAIN_CLOSED_THREE) ? _("row %s-%s")
             : is_two                                                 ? _("open two %s-%s")
                                                                      : _("closed three %s-%s"),
             POINT_NAME(start->from), POINT_NAME(start->to));
    return text;
}

void explain_row_name(buffer *out, const threat_row *row)
{
    buffer_add_text(out, ROW_NAME(row));
}

static const char *kind_of(const purpose_win *win)
{
    return win->means != SOLVER_FOURS                  ? _("a win by threes and fours")
           : glossary_is_taught(TERM_CONTINUOUS_FOURS) ? _("a win by continuous fours")
                                                       : _("a win by one four after another");
}

/* Whether the first move is all there is to see. */
static bool is_one_blow(const purpose_win *win)
{
    return win->gain >= GAIN_DOUBLE_THREE;
}

/* ---- A move's purpose: what it stops, then what it makes. ---- */

static void add_other_blocks(buffer *out, const purpose *why)
{
    const purpose_block *worst = purpose_worst_block(why);
    if (!worst)
        return;
    if (worst->loses_to.moves)
        wording_add(out, _("Blocking at %s would lose."), POINT_NAME(worst->at));
    else
        wording_add(out,
                    worst->rates_lower ? _("The computer rates the block at %s lower.")
                                       : _("The block at %s looks about as good."),
                    POINT_NAME(worst->at));
}

static void add_denial(buffer *out, const purpose *why)
{
    const move_facts *facts = &why->facts;
    const char *enemy = wording_color(color_other(why->color));
    if (facts->denied.stones)
        wording_add(out, _("It gets in the way of %s's %s."), enemy, START_NAME(&facts->denied));
    else if (facts->denies >= GAIN_THREE)
        wording_add(out, _("It takes the point where %s would make %s."), enemy,
                    explain_gain_phrase(facts->denies));
    else if (facts->makes >= GAIN_THREE || why->threat.moves)
        return;
    else if (facts->cut_count > 1)
        wording_add(out, _("It takes the point where the lines of %s's %s and %s cross."), enemy,
                    POINT_NAME(facts->cut[0]), POINT_NAME(facts->cut[1]));
    else if (facts->cut_count && !facts->start_count)
        wording_add(out, _("It cuts a line that %s's %s could grow along."), enemy,
                    POINT_NAME(facts->cut[0]));
}

/* Names the danger, and then says how the move meets it. */
static void add_danger_met(buffer *out, const purpose *why)
{
    const purpose_win *danger = &why->danger;
    const char *enemy = wording_color(color_other(why->color));
    const bool takes_start = point_equal(why->move, danger->first);
    if (is_one_blow(danger) && takes_start) {
        wording_add(out, _("It takes the point where %s would make %s."), enemy,
                    explain_gain_phrase(danger->gain));
        return;
    }
    if (takes_start) {
        wording_add(out, _("It takes the point where %s would start %s."), enemy, kind_of(danger));
        return;
    }
    if (is_one_blow(danger))
        wording_add(out, _("%s threatens %s at %s."), enemy, explain_gain_phrase(danger->gain),
                    POINT_NAME(danger->first));
    else
        wording_add(out, _("%s threatens %s, starting at %s."), enemy, kind_of(danger),
                    POINT_NAME(danger->first));
    if (point_is_pass(why->spoiled) && why->facts.denied.stones)
        wording_add(out,
                    _("This stone gets in the way of its %s, and no such win is found after it."),
                    START_NAME(&why->facts.denied));
    else if (why->counters)
        wording_add(out, _("With this stone, the answer at %s strikes back with %s."),
                    POINT_NAME(why->spoiled), explain_gain_phrase(why->spoiled_gain));
    else if (point_equal(why->spoiled, why->move))
        wording_add(out, _("This stone takes the point that it needs for %s."),
                    explain_gain_phrase(why->spoiled_gain));
    else if (is_one_blow(danger) && point_equal(why->spoiled, danger->first))
        say(out, _("This stone blocks one of its two rows."));
    else if (!point_is_pass(why->spoiled))
        wording_add(out, _("With this stone in the way, %s no longer makes %s."),
                    POINT_NAME(why->spoiled), explain_gain_phrase(why->spoiled_gain));
    else
        say(out, _("No such win is found after this stone."));
}

static void add_defence(buffer *out, const purpose *why)
{
    const move_facts *facts = &why->facts;
    if (facts->blocks)
        wording_add(out, _("It stops the %s."), ROW_NAME(&facts->blocked));
    else if (why->meets_danger)
        add_danger_met(out, why);
    else if (facts->makes < GAIN_DOUBLE_THREE && why->outlook != OUTLOOK_WON &&
             (!facts->leaves || facts->denies >= GAIN_DOUBLE_THREE))
        add_denial(out, why);
}

static void add_starts(buffer *out, const move_facts *facts)
{
    const threat_start *starts = facts->starts;
    if (facts->start_count > 1)
        wording_add(out, _("It builds the %s and the %s: two ways to attack next."),
                    START_NAME(&starts[0]), START_NAME(&starts[1]));
    else if (facts->start_count)
        wording_add(out, _("It builds the %s."), START_NAME(starts));
}

/* A long threat is easier to believe with the rows that it is made of. Beside a defence or a fork
 * they go unsaid, to keep to one thing at a time. */
static void add_quiet_attack(buffer *out, const purpose *why)
{
    const purpose_win *threat = &why->threat;
    const bool is_blow = threat->moves && is_one_blow(threat);
    if (!is_blow && !why->facts.blocks && (!why->meets_danger || point_is_pass(why->spoiled)))
        add_starts(out, &why->facts);
    /* After a sentence on the other side's threat, "it" could be taken for that side. */
    if (is_blow)
        wording_add(out,
                    why->meets_danger ? _("The stone also threatens %s at %s.")
                                      : _("It threatens %s at %s."),
                    explain_gain_phrase(threat->gain), POINT_NAME(threat->first));
    else if (threat->moves)
        wording_add(out,
                    why->meets_danger ? _("The stone also threatens %s, starting at %s.")
                                      : _("It threatens %s, starting at %s."),
                    kind_of(threat), POINT_NAME(threat->first));
}

static void add_attack(buffer *out, const purpose *why)
{
    const move_facts *facts = &why->facts;
    const char *enemy = wording_color(color_other(why->color));
    if (facts->makes == GAIN_FIVE)
        say(out, _("It makes five in a row and wins."));
    else if (facts->makes == GAIN_OPEN_FOUR)
        wording_add(out, _("It makes the %s, which no one stone can block."),
                    ROW_NAME(&facts->made));
    else if (facts->makes == GAIN_FOUL_TRAP)
        wording_add(out, _("It makes the %s, and Black is forbidden to block at %s."),
                    ROW_NAME(&facts->made), POINT_NAME(facts->made.points[0]));
    else if (threats_is_fork(facts->makes))
        wording_add(out,
                    glossary_is_taught(TERM_FORK) ? _("It is a fork: the %s and the %s at once.")
                                                  : _("It makes the %s and the %s at once."),
                    ROW_NAME(&facts->made), ROW_NAME(&facts->second));
    else if (facts->makes == GAIN_FOUR)
        wording_add(out, _("It makes the %s, so %s has to block at %s."), ROW_NAME(&facts->made),
                    enemy, POINT_NAME(facts->made.points[0]));
    else if (facts->makes == GAIN_THREE && why->outlook == OUTLOOK_LOST)
        wording_add(out, _("It makes the %s."), ROW_NAME(&facts->made));
    else if (facts->makes == GAIN_THREE && !facts->leaves)
        wording_add(out, _("It makes the %s, which %s has to answer."), ROW_NAME(&facts->made),
                    enemy);
    else if (!facts->leaves)
        add_quiet_attack(out, why);
}

/* A threat is worth what can follow it. */
static void add_plan(buffer *out, const purpose *why)
{
    const move_facts *next = &why->next_facts;
    if (point_is_pass(why->next))
        return;
    if (next->blocks)
        wording_add(out, _("After %s, block at %s."), POINT_NAME(why->reply),
                    POINT_NAME(why->next));
    else if (next->makes != GAIN_NOTHING)
        wording_add(out, _("After %s, go on with %s at %s."), POINT_NAME(why->reply),
                    explain_gain_phrase(next->makes), POINT_NAME(why->next));
    else if (next->denied.stones)
        wording_add(out, _("After %s, go on at %s, against the %s."), POINT_NAME(why->reply),
                    POINT_NAME(why->next), START_NAME(&next->denied));
}

bool explain_purpose(buffer *out, const purpose *why)
{
    const move_facts *facts = &why->facts;
    const size_t start = out->length;
    if (facts->makes != GAIN_FIVE)
        add_defence(out, why);
    if (!point_is_pass(facts->five_left)) {
        wording_add(out, _("The other side can still make five at %s."),
                    POINT_NAME(facts->five_left));
        if (why->block_forbidden)
            say(out, _("That point is forbidden to Black."));
        return true;
    }
    add_attack(out, why);
    add_other_blocks(out, why);
    const bool forces = facts->makes == GAIN_THREE || facts->makes == GAIN_FOUR;
    const bool is_bare = facts->makes == GAIN_NOTHING && facts->denies < GAIN_THREE;
    if ((forces || is_bare) && !facts->blocks && !why->danger.moves)
        add_plan(out, why);
    return out->length > start;
}

bool explain_move(buffer *out, const board *b, gmk_color color, gmk_point at)
{
    purpose why;
    purpose_of_move(b, color, at, &why);
    return explain_purpose(out, &why);
}

void explain_refutation(buffer *out, const board *b, gmk_color color, gmk_point at,
                        const solver_answer *reply)
{
    const gmk_color winner = color_other(color);
    const board after = threats_board_after(b, color, at);
    const char *name = wording_color(winner), *first = POINT_NAME(reply->line[0]);
    move_facts facts, answer;
    threats_of_move(b, color, at, &facts);
    threats_of_move(&after, winner, reply->line[0], &answer);
    const char *gain = explain_gain_phrase(answer.makes);
    if (facts.leaves && reply->moves <= 2 && answer.makes >= GAIN_OPEN_FOUR)
        wording_add(out, _("It does not stop the %s: %s makes %s at %s."), ROW_NAME(&facts.left),
                    name, gain, first);
    else if (answer.makes >= GAIN_DOUBLE_THREE)
        wording_add(out, _("After it, %s wins with %s at %s."), name, gain, first);
    else
        wording_add(out, _("After it, %s can win within %d moves, starting at %s."), name,
                    reply->moves, first);
}

/* ---- Proofs. ---- */

void explain_threatened_win(buffer *out, const purpose_win *win)
{
    if (win->moves && !is_one_blow(win))
        buffer_printf(out, _("%s from %s"), kind_of(win), POINT_NAME(win->first));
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
    else if (proof->means == SOLVER_FOURS && glossary_is_taught(TERM_CONTINUOUS_FOURS))
        wording_add(out, _("It is a win for %s by continuous fours in %d moves."), name, moves);
    else if (proof->means == SOLVER_THREATS && glossary_is_taught(TERM_CONTINUOUS_THREATS))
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
        say(out, answer->complete ? _("Neither side has a forced win.")
                                  : _("Time ran out before a forced win was found for either "
                                      "side. There may still be one."));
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
