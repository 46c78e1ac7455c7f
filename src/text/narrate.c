#include "text/narrate.h"

#include "base/i18n.h"
#include "text/explain.h"
#include "text/glossary.h"
#include "text/wording.h"

enum { MOST_OUTLINED = 3 };

/* The best double threat that the move prepares, or a pass. */
static gmk_point fork_prepared(const board *b, gmk_color color, gmk_point at, threat_gain *gain)
{
    uint8_t before[GMK_MAX_SIZE][GMK_MAX_SIZE], after[GMK_MAX_SIZE][GMK_MAX_SIZE];
    const board next = threats_board_after(b, color, at);
    threats_map(b, color, before);
    threats_map(&next, color, after);
    gmk_point best = POINT_PASS;
    *gain = GAIN_FOUR;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point each = board_point(b, i);
        if (after[each.y][each.x] > *gain && after[each.y][each.x] > before[each.y][each.x]) {
            *gain = (threat_gain)after[each.y][each.x];
            best = each;
        }
    }
    return best;
}

static void add_quiet_attack(buffer *out, const board *b, gmk_color color, gmk_point at,
                             const move_facts *facts)
{
    const char *name = wording_color(color);
    threat_gain gain;
    const gmk_point fork = fork_prepared(b, color, at, &gain);
    if (!point_is_pass(fork))
        wording_add(out, _("%s %s is quiet, and threatens %s at %s."), name, POINT_NAME(at),
                    explain_gain_phrase(gain), POINT_NAME(fork));
    else if (facts->start_count)
        wording_add(out, _("%s %s is quiet, and builds the %s."), name, POINT_NAME(at),
                    START_NAME(&facts->starts[0]));
    else
        wording_add(out, _("%s %s is quiet, and prepares the attack."), name, POINT_NAME(at));
}

static void add_attack(buffer *out, const board *b, gmk_color color, gmk_point at,
                       const move_facts *facts)
{
    const char *name = wording_color(color), *point = POINT_NAME(at);
    if (facts->makes == GAIN_FIVE)
        wording_add(out, _("%s %s makes five in a row."), name, point);
    else if (threats_is_fork(facts->makes))
        wording_add(out,
                    glossary_is_taught(TERM_FORK)
                        ? _("%s %s is a fork: the %s and the %s.")
                        : _("%s %s makes two threats at once: the %s and the %s."),
                    name, point, ROW_NAME(&facts->made), ROW_NAME(&facts->second));
    else if (facts->makes == GAIN_FOUL_TRAP)
        wording_add(out, _("%s %s makes the %s, and Black is forbidden to block at %s."), name,
                    point, ROW_NAME(&facts->made), POINT_NAME(facts->made.points[0]));
    else if (facts->makes == GAIN_OPEN_FOUR && !glossary_is_taught(TERM_OPEN_FOUR))
        wording_add(out, _("%s %s makes the %s, with both ends free."), name, point,
                    ROW_NAME(&facts->made));
    else if (facts->makes >= GAIN_THREE && facts->blocks)
        wording_add(out, _("%s %s blocks, and makes the %s."), name, point, ROW_NAME(&facts->made));
    else if (facts->makes >= GAIN_THREE)
        wording_add(out, _("%s %s makes the %s."), name, point, ROW_NAME(&facts->made));
    else if (facts->blocks)
        wording_add(out, _("%s %s blocks the %s."), name, point, ROW_NAME(&facts->blocked));
    else
        add_quiet_attack(out, b, color, at, facts);
}

static void add_defence(buffer *out, gmk_color color, gmk_point at, const move_facts *facts)
{
    const char *name = wording_color(color), *point = POINT_NAME(at);
    const bool makes_four = facts->makes >= GAIN_THREE && facts->made.kind != ROW_THREE;
    if (!point_is_pass(facts->five_left))
        wording_add(out,
                    facts->denies == GAIN_FIVE ? _("%s %s cannot stop both fives.")
                                               : _("%s %s does not stop the five."),
                    name, point);
    else if (facts->blocks && facts->blocked.kind != ROW_THREE)
        wording_add(out, _("%s %s is forced."), name, point);
    else if (makes_four)
        wording_add(out, _("%s %s gains time with a four."), name, point);
    else if (facts->blocks)
        wording_add(out, _("%s blocks at %s."), name, point);
    else
        wording_add(out, _("%s defends at %s."), name, point);
}

void narrate_move(buffer *out, const board *b, gmk_color color, gmk_point at, bool by_winner)
{
    move_facts facts;
    threats_of_move(b, color, at, &facts);
    if (point_is_pass(at))
        wording_add(out, _("%s has no move, and passes."), wording_color(color));
    else if (by_winner)
        add_attack(out, b, color, at, &facts);
    else
        add_defence(out, color, at, &facts);
}

void narrate_open_move(buffer *out, const board *b, gmk_color color, gmk_point at)
{
    const char *name = wording_color(color), *point = POINT_NAME(at);
    const char *enemy = wording_color(color_other(color));
    move_facts facts;
    threats_of_move(b, color, at, &facts);
    const bool makes_four = facts.makes >= GAIN_THREE && facts.made.kind != ROW_THREE;
    if (point_is_pass(at))
        wording_add(out, _("%s passes."), name);
    else if (facts.leaves && (!makes_four || !point_is_pass(facts.five_left)))
        wording_add(out, _("%s %s does not stop the %s."), name, point, ROW_NAME(&facts.left));
    else if (facts.makes >= GAIN_THREE || facts.blocks)
        add_attack(out, b, color, at, &facts);
    else if (facts.denied.stones)
        wording_add(out, _("%s %s gets in the way of %s's %s."), name, point, enemy,
                    START_NAME(&facts.denied));
    else if (facts.denies >= GAIN_THREE)
        wording_add(out, _("%s %s takes the point where %s would make %s."), name, point, enemy,
                    explain_gain_phrase(facts.denies));
    else if (facts.start_count)
        wording_add(out, _("%s %s builds the %s."), name, point, START_NAME(&facts.starts[0]));
    else
        wording_add(out, _("%s plays %s."), name, point);
}

static gmk_color winner_of(gmk_color to_move, const solver_answer *proof)
{
    return proof->outcome == SOLVER_WIN ? to_move : color_other(to_move);
}

void narrate_win(buffer *out, const board *b, gmk_color to_move, const solver_answer *proof,
                 int indent)
{
    const gmk_color winner = winner_of(to_move, proof);
    board now = *b;
    gmk_color color = to_move;
    for (int i = 0; i < proof->length; i++, color = color_other(color)) {
        if (color == winner)
            buffer_printf(out, "%*s%d. ", indent, "", i / 2 + 1);
        else if (i == 0)
            buffer_printf(out, "%*s... ", indent, "");
        narrate_move(out, &now, color, proof->line[i], color == winner);
        if (color != winner || i == proof->length - 1)
            buffer_add_char(out, '\n');
        now = threats_board_after(&now, color, proof->line[i]);
    }
}

void narrate_outline(buffer *out, const board *b, gmk_color to_move, const solver_answer *proof)
{
    const gmk_color winner = winner_of(to_move, proof);
    buffer steps = {0};
    move_facts facts, last = {0};
    gmk_point fork = POINT_PASS;
    int count = 0, count_before_fork = 0;
    size_t length_before_fork = 0;
    board now = *b;
    gmk_color color = to_move;
    for (int i = 0; i < proof->length; i++, color = color_other(color)) {
        const gmk_point at = proof->line[i];
        if (color == winner && i > 0) {
            threats_of_move(&now, color, at, &facts);
            if (threats_is_fork(facts.makes) || facts.makes == GAIN_FOUL_TRAP) {
                last = facts;
                fork = at;
                count_before_fork = count;
                length_before_fork = steps.length;
            }
            buffer_add_text(&steps, count++ ? _(", ") : "");
            buffer_printf(&steps, _("%s at %s"),
                          facts.blocks && facts.makes < GAIN_THREE
                              ? _("a block")
                              : explain_gain_phrase(facts.makes),
                          POINT_NAME(at));
        }
        now = threats_board_after(&now, color, at);
    }
    if (count_before_fork > 0 && count_before_fork <= MOST_OUTLINED && !steps.failed) {
        steps.data[length_before_fork] = '\0';
        wording_add(out, _("Next may come %s."), steps.data);
    }
    if (last.makes == GAIN_FOUL_TRAP)
        wording_add(out, _("It ends with the %s, which Black is forbidden to block."),
                    ROW_NAME(&last.made));
    else if (!point_is_pass(fork))
        wording_add(out,
                    glossary_is_taught(TERM_FORK)
                        ? _("It ends in a fork at %s: the %s and the %s.")
                        : _("It ends with two threats at once at %s: the %s and the %s."),
                    POINT_NAME(fork), ROW_NAME(&last.made), ROW_NAME(&last.second));
    buffer_free(&steps);
}
