#include "coach/puzzle.h"

#include "coach/threats.h"
#include "core/judge.h"
#include "engine/engine.h"

/* Limits are in nodes, so that a move gets the same verdict on every machine. */
enum {
    POLISH_NODES = 400000,
    JUDGE_NODES = 1500000,
    REFUTE_NODES = 40000, /* a longer refutation would teach nothing */
    DEFENCE_NODES = 30000
};

typedef struct {
    solver *prover;
    const atomic_bool *stop;
    puzzle_attempt next; /* with the move on its board */
    gmk_color opponent;
    puzzle_result *result;
} trial;

puzzle_line puzzle_line_of(const solver_answer *answer, int skipped)
{
    puzzle_line line = {0};
    for (int i = skipped; i < answer->length; i++)
        line.moves[line.length++] = answer->line[i];
    return line;
}

void puzzle_start(const puzzle *p, puzzle_attempt *attempt)
{
    const bool defends = puzzle_is_defence(p->kind);
    *attempt = (puzzle_attempt){.now = p->start,
                                .color = p->to_move,
                                .defends = defends,
                                .only_defence = defends && p->exact,
                                .moves_left = defends ? (p->solution.length + 1) / 2 : p->moves,
                                .solution = p->solution};
}

/* Black's forbidden block of the four that has ended a line; a pass after a five. */
static gmk_point forbidden_block(const board *b, gmk_color winner)
{
    for (int i = 0; i < b->size * b->size && judge_board(b).verdict != LINE_WINS; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_point(b, at, winner).verdict == LINE_WINS)
            return at;
    }
    return POINT_PASS;
}

solver_answer puzzle_proof_of(const puzzle_attempt *attempt)
{
    solver_answer proof = {.outcome = SOLVER_WIN,
                           .means = SOLVER_QUIET,
                           .moves = attempt->moves_left,
                           .length = attempt->solution.length};
    board end = attempt->now;
    for (int i = 0; i < proof.length; i++) {
        proof.line[i] = attempt->solution.moves[i];
        end = threats_board_after(&end, i % 2 ? color_other(attempt->color) : attempt->color,
                                  proof.line[i]);
    }
    proof.foul = forbidden_block(&end, attempt->color);
    proof.by_foul = !point_is_pass(proof.foul);
    return proof;
}

static solver_answer ask(const trial *t, solver_request request)
{
    solver_answer answer;
    request.stop = t->stop;
    solver_solve(t->prover, &t->next.now, t->opponent, &request, &answer);
    return answer;
}

static bool is_refuted(trial *t, uint64_t nodes)
{
    solver_answer *win = &t->result->refutation;
    *win = ask(t, (solver_request){.seek = SOLVER_SEEK_WIN, .nodes = nodes});
    if (win->outcome != SOLVER_WIN)
        return false;
    *win =
        ask(t, (solver_request){
                   .seek = SOLVER_SEEK_WIN, .shortest = true, .nodes = win->nodes + REFUTE_NODES});
    t->result->verdict = PUZZLE_REFUTED;
    t->result->reply = win->line[0];
    return true;
}

static gmk_status find_defence(trial *t)
{
    gmk_engine *engine;
    engine_answer answer;
    gmk_status status = gmk_engine_new(1, &engine);
    if (status != GMK_OK)
        return status;
    engine_configure(engine, 1, 4 << 20);
    const engine_request request = {
        .level = GMK_MAX_LEVEL, .nodes = DEFENCE_NODES, .stop = t->stop};
    status = engine_think(engine, &t->next.now, t->opponent, &request, &answer);
    gmk_engine_free(engine);
    t->result->reply = status == GMK_OK ? answer.move : POINT_PASS;
    return status == GMK_ERR_NO_MOVE ? GMK_OK : status;
}

/* `rest` is the line that follows the move, from the opponent's reply on. */
static void accept_move(trial *t, const gmk_point *rest, int length, int moves)
{
    puzzle_attempt *next = &t->next;
    next->solved = length == 0;
    next->moves_left = next->solved ? 0 : moves;
    next->solution.length = 0;
    for (int i = 1; i < length; i++)
        next->solution.moves[next->solution.length++] = rest[i];
    t->result->verdict = next->solved ? PUZZLE_SOLVED : PUZZLE_GOES_ON;
    t->result->reply = next->solved ? forbidden_block(&next->now, next->color) : rest[0];
    if (!next->solved && !point_is_pass(rest[0]))
        board_set(&next->now, rest[0], t->opponent);
}

/* A proof is made as short as a little more work can, since the longest defence to a roundabout
 * win may be a poor one. If it is still behind the solution, one on time is looked for. */
static gmk_status try_attack(trial *t, int moves)
{
    solver_request request = {.seek = SOLVER_SEEK_LOSS, .shortest = true, .nodes = POLISH_NODES};
    if (is_refuted(t, REFUTE_NODES))
        return GMK_OK;
    solver_answer proof = {0};
    if (!t->next.strict)
        proof = ask(t, request);
    bool none_on_time = proof.complete;
    if (!proof.complete && (proof.outcome != SOLVER_LOSS || proof.moves > moves)) {
        request.max_moves = max_int(moves, 1);
        request.nodes = JUDGE_NODES;
        request.shortest = t->next.strict;
        const solver_answer on_time = ask(t, request);
        none_on_time = on_time.complete;
        if (on_time.outcome == SOLVER_LOSS && on_time.moves <= moves)
            proof = on_time;
    }
    if (proof.outcome != SOLVER_LOSS) {
        t->result->verdict = t->next.strict ? PUZZLE_TOO_SLOW : PUZZLE_UNPROVED;
        return find_defence(t);
    }
    if (proof.moves > moves)
        t->result->pace = none_on_time ? PACE_SLOWER : PACE_SEEMS_SLOWER;
    accept_move(t, proof.line, proof.length, proof.moves);
    return GMK_OK;
}

static void try_defence(trial *t)
{
    if (is_refuted(t, t->next.only_defence ? JUDGE_NODES : POLISH_NODES))
        return;
    t->next.solved = !t->next.only_defence;
    t->result->verdict = t->next.solved ? PUZZLE_SOLVED : PUZZLE_MISSED;
}

gmk_status puzzle_try(puzzle_attempt *attempt, solver *s, gmk_point at, const atomic_bool *stop,
                      puzzle_result *result)
{
    gmk_status status = attempt->solved     ? GMK_ERR_GAME_OVER
                        : point_is_pass(at) ? GMK_ERR_NO_PASSING
                                            : judge_legal(&attempt->now, at, attempt->color);
    if (status != GMK_OK)
        return status;
    trial t = {s, stop, *attempt, color_other(attempt->color), result};
    board_set(&t.next.now, at, t.next.color);
    t.next.played++;
    *result = (puzzle_result){.verdict = PUZZLE_SOLVED, .reply = POINT_PASS};

    const puzzle_line *known = &attempt->solution;
    const bool expected = known->length > 0 && point_equal(at, known->moves[0]);
    if (judge_point(&t.next.now, at, t.next.color).verdict == LINE_WINS)
        accept_move(&t, NULL, 0, 0);
    else if (expected && attempt->defends && known->length == 1)
        t.next.solved = true;
    else if (expected)
        accept_move(&t, known->moves + 1, known->length - 1, max_int(attempt->moves_left - 1, 1));
    else if (attempt->defends)
        try_defence(&t);
    else
        status = try_attack(&t, attempt->moves_left - 1);

    if (stop && atomic_load(stop))
        result->verdict = PUZZLE_STOPPED;
    if (result->verdict == PUZZLE_GOES_ON || result->verdict == PUZZLE_SOLVED)
        *attempt = t.next;
    return status;
}
