/* A puzzle's id, and its kind and rating, which are read off its solution. */
#include "coach/puzzle.h"

#include <strings.h>

#include "base/rng.h"
#include "base/words.h"
#include "coach/threats.h"
#include "core/judge.h"

const char *const puzzle_kind_names[PUZZLE_KINDS] = {
    "finish", "fork", "fours", "threes", "quiet", "trap", "block", "prevention", "counter", "hold"};

unsigned puzzle_kinds_named(const char *name)
{
    if (strcasecmp(name, "defence") == 0 || strcasecmp(name, "defense") == 0)
        return PUZZLE_DEFENCES;
    const int found = WORDS_FIND(name, puzzle_kind_names);
    return found < 0 ? 0 : 1U << found;
}

uint64_t puzzle_id(const puzzle *p)
{
    const board *b = &p->start;
    uint64_t id = rng_mix((uint64_t)b->size << 16 | (uint64_t)b->rule << 8 | p->to_move);
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_color color = board_at(b, board_point(b, i));
        if (color != GMK_EMPTY)
            id = rng_mix(id + 2 * (uint64_t)i + color);
    }
    return id;
}

static bool makes_four(threat_gain gain)
{
    return gain >= GAIN_FOUR && gain != GAIN_DOUBLE_THREE;
}

static puzzle_kind kind_of_win(const puzzle *p)
{
    board b = p->start;
    threat_gain first = GAIN_NOTHING;
    bool all_fours = true, quiet = false;
    for (int ply = 0; ply < p->solution.length; ply++) {
        const gmk_point at = p->solution.moves[ply];
        const gmk_color color = ply % 2 == 0 ? p->to_move : color_other(p->to_move);
        if (color == p->to_move) {
            move_facts facts;
            threats_of_move(&b, color, at, &facts);
            first = ply == 0 ? facts.makes : first;
            all_fours &= makes_four(facts.makes);
            quiet |= facts.makes < GAIN_THREE && facts.denies != GAIN_FIVE;
        }
        if (!point_is_pass(at))
            board_set(&b, at, color);
    }
    return judge_board(&b).verdict != LINE_WINS          ? PUZZLE_TRAP
           : first >= GAIN_OPEN_FOUR                     ? PUZZLE_FINISH
           : first >= GAIN_DOUBLE_THREE && p->moves <= 3 ? PUZZLE_FORK
           : all_fours                                   ? PUZZLE_FOURS
           : quiet                                       ? PUZZLE_QUIET
                                                         : PUZZLE_THREES;
}

static puzzle_kind kind_of_defence(const puzzle *p)
{
    move_facts facts;
    threat_list rows;
    threats_of_move(&p->start, p->to_move, p->solution.moves[0], &facts);
    threats_find(&p->start, color_other(p->to_move), &rows);
    return makes_four(facts.makes)  ? PUZZLE_COUNTER
           : p->solution.length > 1 ? PUZZLE_HOLD
           : rows.count > 0         ? PUZZLE_BLOCK
                                    : PUZZLE_PREVENTION;
}

/* A first move is harder to see on a diagonal, or in a gap. */
static int disguise_of(const puzzle *p)
{
    enum { FOR_DIAGONAL = 30, FOR_GAP = 20 };
    const gmk_point at = p->solution.moves[0];
    move_facts facts;
    threats_of_move(&p->start, p->to_move, at, &facts);
    if (facts.makes < GAIN_THREE || facts.makes == GAIN_FIVE)
        return 0;
    return (facts.made.direction >= 2 ? FOR_DIAGONAL : 0) +
           (point_equal(at, facts.made.from) || point_equal(at, facts.made.to) ? 0 : FOR_GAP);
}

/* Fours leave one reply to read, threes a few and quiet moves many, so a move more costs more. */
void puzzle_label(puzzle *p)
{
    static const struct {
        int base, each_move;
    } scales[PUZZLE_KINDS] = {[PUZZLE_FINISH] = {300, 100},  [PUZZLE_FORK] = {400, 100},
                              [PUZZLE_FOURS] = {500, 110},   [PUZZLE_THREES] = {400, 160},
                              [PUZZLE_QUIET] = {600, 170},   [PUZZLE_TRAP] = {700, 140},
                              [PUZZLE_BLOCK] = {450, 130},   [PUZZLE_PREVENTION] = {500, 130},
                              [PUZZLE_COUNTER] = {550, 130}, [PUZZLE_HOLD] = {550, 130}};
    enum { LONG = 8, EACH_STONE = 4, MOST_STONES = 60, FOR_SIXES = 20, FOR_FOULS = 50 };
    p->kind = puzzle_is_defence(p->kind) ? kind_of_defence(p) : kind_of_win(p);
    const int halves = p->moves + min_int(p->moves, LONG);
    p->rating = scales[p->kind].base + scales[p->kind].each_move * halves / 2 + disguise_of(p) +
                EACH_STONE * min_int(p->start.stones, MOST_STONES) +
                (p->start.rule == GMK_RENJU       ? FOR_FOULS
                 : p->start.rule == GMK_FREESTYLE ? 0
                                                  : FOR_SIXES);
}

void puzzle_take_defence(puzzle *p, gmk_point answer, int moves)
{
    p->moves = moves;
    p->solution = (puzzle_line){1, {answer}};
    p->kind = PUZZLE_BLOCK;
    puzzle_label(p);
}

void puzzle_take_win(puzzle *p, const solver_answer *win)
{
    p->moves = win->moves;
    p->exact = win->complete;
    p->solution = puzzle_line_of(win, 0);
    p->kind = PUZZLE_FINISH;
    puzzle_label(p);
}
