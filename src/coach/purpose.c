#include "coach/purpose.h"

#include "core/judge.h"

enum { MEMORY = 4 << 20, OTHER_BLOCK_FACTOR = 3 };

static const double CLEARLY_LOWER = 0.05;

purpose_win purpose_win_of(const stand *s, const solver_answer *win)
{
    if (win->outcome != SOLVER_WIN)
        return (purpose_win){.first = POINT_PASS};
    move_facts facts;
    threats_of_move(&s->b, s->to_move, win->line[0], &facts);
    return (purpose_win){win->moves, win->means, win->line[0], facts.makes};
}

/* What the side that waits would win by if it moved again. */
static purpose_win win_after_pass(examiner *p, const stand *s, int64_t effort, solver_answer *win)
{
    const stand again = {s->b, color_other(s->to_move), false};
    *win = (solver_answer){0};
    examiner_find_simplest(p, &again, effort, win);
    return purpose_win_of(&again, win);
}

/* Plays the danger's line with the stone and without it, up to the first move that differs. */
static void find_spoiled(const stand *s, const solver_answer *danger, purpose *out)
{
    const gmk_color enemy = color_other(s->to_move);
    board without = s->b;
    for (int i = 0; i < danger->length; i++) {
        const gmk_point at = danger->line[i];
        const gmk_color color = i % 2 ? s->to_move : enemy;
        const board with = threats_board_after(&without, s->to_move, out->move);
        move_facts planned, now;
        threats_of_move(&without, color, at, &planned);
        threats_of_move(&with, color, at, &now);
        out->counters = color != enemy && now.makes >= GAIN_THREE && now.makes > planned.makes;
        if (out->counters ||
            (color == enemy && planned.makes >= GAIN_THREE && now.makes < planned.makes)) {
            out->spoiled = at;
            out->spoiled_gain = out->counters ? now.makes : planned.makes;
            return;
        }
        if (point_equal(at, out->move))
            return;
        without = threats_board_after(&without, color, at);
    }
}

static bool opponent_wins(examiner *p, const stand *after, solver_means means, int64_t effort)
{
    solver_answer win = {0};
    return examiner_find(p, after, (solver_request){.means = means}, effort, &win);
}

static double opponents_chance(examiner *p, const stand *after, int64_t effort)
{
    examiner_choice choice = {.chance = 0.5};
    examiner_choose(p, after, NULL, effort, &choice);
    return choice.chance;
}

static void weigh_other_blocks(examiner *p, const stand *s, int64_t effort, purpose *out)
{
    const stand after = stand_after(s, out->move);
    /* Where this block loses too, the others' faults are no reason for it. */
    if (opponent_wins(p, &after, SOLVER_QUIET, effort))
        return;
    const double chance = opponents_chance(p, &after, effort);
    gmk_point blocks[THREATS_MAX_BLOCKS];
    const int count = threats_blocks(&s->b, s->to_move, &out->facts.blocked, blocks);
    for (int i = 0; i < count; i++) {
        if (point_equal(blocks[i], out->move) || stand_ends_with(s, blocks[i]))
            continue;
        const stand other = stand_after(s, blocks[i]);
        solver_answer win = {0};
        if (examiner_find(p, &other, (solver_request){0}, OTHER_BLOCK_FACTOR * effort, &win))
            examiner_find_simplest(p, &other, effort, &win);
        out->others[out->other_count++] = (purpose_block){
            .at = blocks[i],
            .loses_to = purpose_win_of(&other, &win),
            .rates_lower = win.outcome != SOLVER_WIN &&
                           opponents_chance(p, &other, effort) >= chance + CLEARLY_LOWER};
    }
}

static void find_facts(const stand *s, gmk_point move, purpose *out)
{
    *out = (purpose){.color = s->to_move,
                     .move = move,
                     .spoiled = POINT_PASS,
                     .reply = POINT_PASS,
                     .next = POINT_PASS};
    threats_of_move(&s->b, s->to_move, move, &out->facts);
    out->block_forbidden = s->to_move == GMK_BLACK && !point_is_pass(out->facts.five_left) &&
                           judge_foul(&s->b, out->facts.five_left) != GMK_NO_FOUL;
}

void purpose_find(examiner *p, const stand *s, gmk_point move, int64_t effort, purpose *out)
{
    const move_facts *facts = &out->facts;
    find_facts(s, move, out);
    if (effort <= 0 || point_is_pass(move) || stand_ends_with(s, move) ||
        !point_is_pass(facts->five_left))
        return;
    const stand after = stand_after(s, move);
    if (facts->blocks && facts->blocked.kind == ROW_THREE && !facts->leaves)
        weigh_other_blocks(p, s, effort, out);
    solver_answer win;
    if (!facts->blocks && !facts->leaves && facts->makes < GAIN_FOUL_TRAP)
        out->danger = win_after_pass(p, s, effort, &win);
    if (out->danger.moves)
        find_spoiled(s, &win, out);
    /* A threat only puts the danger off by a move, unless it is also in its way. */
    if (out->danger.moves &&
        (facts->makes < GAIN_THREE || (!point_is_pass(out->spoiled) && !out->counters)))
        out->meets_danger = !opponent_wins(p, &after, out->danger.means, effort);
    if (facts->makes < GAIN_THREE && !facts->leaves)
        out->threat = win_after_pass(p, &after, effort, &win);
    /* A search that was cut short says nothing of what it did not find. */
    if (examiner_is_over(p))
        find_facts(s, move, out);
}

const purpose_block *purpose_worst_block(const purpose *why)
{
    const purpose_block *worst = NULL;
    for (const purpose_block *each = why->others; each < why->others + why->other_count; each++) {
        const int moves = each->loses_to.moves;
        if (!worst || (moves && (!worst->loses_to.moves || moves < worst->loses_to.moves)) ||
            (!worst->loses_to.moves && each->rates_lower))
            worst = each;
    }
    return worst;
}

void purpose_settle(purpose *why, purpose_outlook outlook)
{
    why->outlook = outlook;
    why->meets_danger = false;
    if (outlook == OUTLOOK_LOST || !why->other_count || !purpose_worst_block(why)->loses_to.moves)
        why->other_count = 0;
    if (outlook == OUTLOOK_LOST)
        why->threat.moves = 0;
}

void purpose_keep_within(purpose *why, int depth)
{
    if (depth && why->threat.moves > depth)
        why->threat.moves = 0;
}

void purpose_add_plan(purpose *why, const stand *s, const engine_line *line)
{
    if (line->length < 3 || !point_equal(line->moves[0], why->move))
        return;
    stand now = *s;
    for (int i = 0; i < 2; i++) {
        if (point_is_pass(line->moves[i]) || stand_ends_with(&now, line->moves[i]))
            return;
        now = stand_after(&now, line->moves[i]);
    }
    if (!board_is_free(&now.b, line->moves[2]))
        return;
    why->reply = line->moves[1];
    why->next = line->moves[2];
    threats_of_move(&now.b, now.to_move, why->next, &why->next_facts);
}

void purpose_of_move(const board *b, gmk_color color, gmk_point move, purpose *out)
{
    const stand s = {*b, color, false};
    examiner p;
    if (examiner_init(&p, &(examiner_terms){.memory = MEMORY}) == GMK_OK)
        purpose_find(&p, &s, move, PURPOSE_EFFORT / 2, out);
    else
        find_facts(&s, move, out);
    examiner_free(&p);
}
