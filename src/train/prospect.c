#include "train/prospect.h"

#include "coach/threats.h"
#include "core/judge.h"

enum {
    FIND_NODES = 8000,
    PASS_NODES = 8000,
    LABEL_NODES = 16000,
    GRADE_NODES = 160000,
    LONGEST_EXACT = 5, /* ruling out a shorter win is dear past this */
    LONGEST_WIN = 20,
    THREAT_NODES = 200, /* a threat that takes more to find is too deep to teach */
    MOST_TURNS = 3,
    SHORTLIST_NODES = 1500,
    PLAYABLE = -350, /* a score */
    HOPELESS = -600,
    REFUTE_NODES = 12000,
    LONGEST_REFUTATION = 12
};

/* Whether a five is a move away, for either side: no puzzle. */
static bool has_four(const board *b)
{
    threat_list list;
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        threats_find(b, color, &list);
        if (list.count > 0 && list.rows[0].kind != ROW_THREE)
            return true;
    }
    return false;
}

static bool wins(const prospector *with, const board *b, gmk_color color, solver_request request,
                 solver_answer *answer)
{
    request.seek = SOLVER_SEEK_WIN;
    solver_solve(with->prover, b, color, &request, answer);
    return answer->outcome == SOLVER_WIN;
}

/* Whether the mover wins even after a pass, and so with nearly any move. */
static bool wins_anyhow(const prospector *with, const puzzle *p)
{
    const solver_request request = {.seek = SOLVER_SEEK_LOSS, .nodes = PASS_NODES};
    solver_answer answer;
    solver_solve(with->prover, &p->start, color_other(p->to_move), &request, &answer);
    return answer.outcome == SOLVER_LOSS;
}

static bool take_win(const prospector *with, puzzle *p, uint64_t nodes)
{
    solver_answer win;
    if (!wins(with, &p->start, p->to_move, (solver_request){.shortest = true, .nodes = nodes},
              &win))
        return false;
    for (int i = 0; i < win.length; i++) {
        if (point_is_pass(win.line[i]))
            return false;
    }
    puzzle_take_win(p, &win);
    return p->moves <= LONGEST_WIN && with->is_wanted(p, with->context);
}

bool prospect_win(const prospector *with, puzzle *p)
{
    solver_answer win;
    return !has_four(&p->start) &&
           wins(with, &p->start, p->to_move, (solver_request){.nodes = FIND_NODES}, &win) &&
           take_win(with, p, LABEL_NODES) && !wins_anyhow(with, p) &&
           (p->exact || take_win(with, p, GRADE_NODES)) && (p->exact || p->moves > LONGEST_EXACT);
}

/* One turn of a defence. */
typedef struct {
    board b;
    gmk_color defender;
    int longest; /* of the wins that a wrong move allows */
    gmk_point answer;
} turn;

static bool loses(const prospector *with, turn *t, gmk_point at, uint64_t nodes)
{
    const board after = threats_board_after(&t->b, t->defender, at);
    const gmk_color attacker = color_other(t->defender);
    solver_request request = {.nodes = nodes};
    solver_answer win;
    if (!wins(with, &after, attacker, request, &win))
        return false;
    request = (solver_request){.shortest = true, .nodes = REFUTE_NODES};
    if (win.moves > t->longest && !wins(with, &after, attacker, request, &win))
        return false;
    t->longest = max_int(t->longest, win.moves);
    return t->longest <= LONGEST_REFUTATION;
}

/* The engine names the defence and the likeliest rival, which the solver must refute. */
static bool seems_to_have_one_answer(const prospector *with, turn *t)
{
    const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = SHORTLIST_NODES, .lines = 2};
    engine_answer best;
    if (has_four(&t->b) || !loses(with, t, POINT_PASS, THREAT_NODES) ||
        engine_think(with->engine, &t->b, t->defender, &request, &best) != GMK_OK ||
        best.line_count < 2 || best.lines[0].score < PLAYABLE ||
        best.lines[0].score > SCORE_DECIDED || best.lines[1].score > HOPELESS)
        return false;
    t->answer = best.move;
    return loses(with, t, best.lines[1].moves[0], REFUTE_NODES);
}

/* The moves that make or spoil a threat go first, since a second defence is nearly always one. */
static bool all_others_lose(const prospector *with, turn *t)
{
    const board *b = &t->b;
    uint8_t gains[2][GMK_MAX_SIZE][GMK_MAX_SIZE];
    threats_map(b, GMK_BLACK, gains[0]);
    threats_map(b, GMK_WHITE, gains[1]);
    for (int i = 0; i < 2 * b->size * b->size; i++) {
        const gmk_point at = board_point(b, i % (b->size * b->size));
        const bool sharp = gains[0][at.y][at.x] || gains[1][at.y][at.x];
        if (sharp == (i < b->size * b->size) && !point_equal(at, t->answer) &&
            judge_legal(b, at, t->defender) == GMK_OK && !loses(with, t, at, REFUTE_NODES))
            return false;
    }
    return true;
}

static bool survives(const prospector *with, const turn *t, uint64_t nodes)
{
    const board after = threats_board_after(&t->b, t->defender, t->answer);
    solver_answer win;
    return !wins(with, &after, color_other(t->defender), (solver_request){.nodes = nodes}, &win);
}

static bool has_one_answer(const prospector *with, turn *t)
{
    return seems_to_have_one_answer(with, t) && survives(with, t, REFUTE_NODES) &&
           all_others_lose(with, t);
}

/* Looks among the attacker's best moves for one that again leaves a single answer. */
static bool find_next_turn(const prospector *with, const turn *t, gmk_point *attack, turn *next)
{
    const board after = threats_board_after(&t->b, t->defender, t->answer);
    const gmk_color attacker = color_other(t->defender);
    const engine_request request = {
        .level = GMK_MAX_LEVEL, .nodes = SHORTLIST_NODES, .lines = ENGINE_MAX_LINES};
    engine_answer best;
    if (engine_think(with->engine, &after, attacker, &request, &best) != GMK_OK)
        return false;
    for (int i = 0; i < best.line_count && !point_is_pass(best.move); i++) {
        *attack = best.lines[i].moves[0];
        *next = (turn){threats_board_after(&after, attacker, *attack), t->defender, t->longest,
                       POINT_PASS};
        if (has_one_answer(with, next))
            return true;
    }
    return false;
}

static bool is_still_wanted(const prospector *with, puzzle *p)
{
    puzzle_label(p);
    return with->is_wanted(p, with->context);
}

/* A threat that must be found is a puzzle by itself. After a block or a four the attack is followed
 * for as long as it has single answers. Returns the number of turns. */
static int follow_attack(const prospector *with, puzzle *p, turn turns[MOST_TURNS])
{
    puzzle_line *line = &p->solution;
    int count = 1;
    while (p->kind != PUZZLE_PREVENTION && count < MOST_TURNS &&
           find_next_turn(with, &turns[count - 1], &line->moves[line->length], &turns[count])) {
        line->moves[line->length + 1] = turns[count++].answer;
        line->length += 2;
    }
    p->moves = turns[count - 1].longest;
    return count;
}

/* A block is wanted too where a long defence is, since it may be the start of one. */
static bool may_be_wanted(const prospector *with, const puzzle *p)
{
    puzzle longer = *p;
    longer.kind = p->kind == PUZZLE_BLOCK ? PUZZLE_HOLD : p->kind;
    return with->is_wanted(p, with->context) || with->is_wanted(&longer, with->context);
}

bool prospect_defence(const prospector *with, puzzle *p)
{
    turn turns[MOST_TURNS] = {{.b = p->start, .defender = p->to_move}};
    p->exact = true;
    if (!seems_to_have_one_answer(with, turns))
        return false;
    puzzle_take_defence(p, turns->answer, turns->longest);
    if (!may_be_wanted(with, p) || !survives(with, turns, REFUTE_NODES) ||
        !all_others_lose(with, turns))
        return false;
    const int count = follow_attack(with, p, turns);
    bool holds = is_still_wanted(with, p);
    /* The last turn goes first, since a win for the attacker is quickest to find there. */
    for (int i = count - 1; i >= 0 && holds; i--)
        holds = survives(with, &turns[i], PROSPECT_HOLD_NODES);
    return holds;
}
