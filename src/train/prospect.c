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
    SHORTLIST_NODES = 3000,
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

/* Whether `at` is proved to lose. The longest such win so far is kept in the puzzle's moves. */
static bool loses(const prospector *with, puzzle *p, gmk_point at)
{
    board after = p->start;
    if (!point_is_pass(at))
        board_set(&after, at, p->to_move);
    const gmk_color attacker = color_other(p->to_move);
    solver_request request = {.nodes = REFUTE_NODES};
    solver_answer win;
    if (!wins(with, &after, attacker, request, &win))
        return false;
    request.shortest = true;
    if (win.moves > p->moves && !wins(with, &after, attacker, request, &win))
        return false;
    p->moves = max_int(p->moves, win.moves);
    return p->moves <= LONGEST_REFUTATION;
}

static bool is_still_wanted(const prospector *with, puzzle *p)
{
    puzzle_label(p);
    return with->is_wanted(p, with->context);
}

/* The engine names the defence and the likeliest rival; the solver then refutes every other move,
 * those that make or spoil a threat first, since a second defence is nearly always one of them. */
bool prospect_defence(const prospector *with, puzzle *p)
{
    const board *b = &p->start;
    const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = SHORTLIST_NODES, .lines = 2};
    engine_answer best;
    p->kind = PUZZLE_BLOCK;
    p->moves = 0;
    p->solution = (puzzle_line){1, {POINT_PASS}};
    p->exact = true;
    if (has_four(b) || engine_think(with->engine, b, p->to_move, &request, &best) != GMK_OK ||
        best.line_count < 2 || best.lines[0].score < PLAYABLE ||
        best.lines[0].score > SCORE_DECIDED || best.lines[1].score > HOPELESS ||
        !loses(with, p, best.lines[1].moves[0]) || !loses(with, p, POINT_PASS) ||
        !is_still_wanted(with, p))
        return false;
    p->solution = (puzzle_line){1, {best.move}};
    uint8_t gains[2][GMK_MAX_SIZE][GMK_MAX_SIZE];
    threats_map(b, GMK_BLACK, gains[0]);
    threats_map(b, GMK_WHITE, gains[1]);
    for (int i = 0; i < 2 * b->size * b->size; i++) {
        const gmk_point at = board_point(b, i % (b->size * b->size));
        const bool sharp = gains[0][at.y][at.x] || gains[1][at.y][at.x];
        if (sharp == (i < b->size * b->size) && !point_equal(at, best.move) &&
            judge_legal(b, at, p->to_move) == GMK_OK && !loses(with, p, at))
            return false;
    }
    if (!is_still_wanted(with, p))
        return false;
    board after = *b;
    board_set(&after, best.move, p->to_move);
    solver_answer win;
    /* After a four the opponent's move is forced, and the question is only put off. */
    return !has_four(&after) && !wins(with, &after, color_other(p->to_move),
                                      (solver_request){.nodes = PROSPECT_HOLD_NODES}, &win);
}
