#include "coach/fates.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "core/judge.h"

enum {
    FIRST_EFFORT = 1000,
    EFFORT_GROWTH = 4,
    MOST_EFFORT = 20000000,
    /* A shorter proof, or one for a move without a chance, waits as if it cost this much more. */
    LESSER_URGENCY = 100
};

/* A move whose chance is this near to 0 or 1 is worth a try. */
static const double SUSPECT = 0.22;

void fates_begin(fates *f, solver *s, const hint_request *subject)
{
    if (f->to_move != subject->to_move || memcmp(&f->b, &subject->b, sizeof f->b) != 0)
        memset(f->moves, 0, sizeof f->moves);
    f->solver = s;
    f->b = subject->b;
    f->to_move = subject->to_move;
    f->nodes = 0;
}

static int index_of(const fates *f, const analysis_line *line)
{
    return line->line.moves[0].y * f->b.size + line->line.moves[0].x;
}

void fates_apply(const fates *f, analysis_lines *lines)
{
    for (analysis_line *line = lines->lines; line < lines->lines + lines->count; line++)
        if (f->moves[index_of(f, line)].proof.proved)
            *line = f->moves[index_of(f, line)].proof;
}

static solver_outcome suspicion(const analysis_line *line, bool only_claimed)
{
    if (line->outcome == SOLVER_UNKNOWN && isnan(line->chance))
        return SOLVER_LOSS; /* the analyst did not think it worth a look */
    if (line->outcome != SOLVER_UNKNOWN || only_claimed)
        return line->outcome;
    return line->chance > 1 - SUSPECT ? SOLVER_WIN
           : line->chance < SUSPECT   ? SOLVER_LOSS
                                      : SOLVER_UNKNOWN;
}

/* `after` is the answer for the other side, and is empty if the move itself makes five. */
static analysis_line proved_line(gmk_point move, bool wins, const solver_answer *after)
{
    analysis_line proof = {.line = {.length = 1, .moves = {move}},
                           .chance = wins,
                           .outcome = wins ? SOLVER_WIN : SOLVER_LOSS,
                           .moves = after->moves + wins,
                           .proved = true};
    for (int i = 0; i < min_int(after->length, ENGINE_LINE_LENGTH - 1); i++)
        proof.line.moves[proof.line.length++] = after->line[i];
    return proof;
}

static void prove(fates *f, const analysis_line *line, solver_request request)
{
    const gmk_point move = line->line.moves[0];
    const gmk_color mover = f->to_move;
    analysis_line *proof = &f->moves[index_of(f, line)].proof;
    board b = f->b;
    solver_answer after = {0};
    if (judge_point(&b, move, mover).verdict == LINE_WINS) {
        *proof = proved_line(move, true, &after);
        f->moves[index_of(f, line)].effort = MOST_EFFORT;
        return;
    }
    board_set(&b, move, mover);
    const bool wins = suspicion(proof->proved ? proof : line, false) == SOLVER_WIN;
    request.shortest = proof->proved;
    request.max_moves = proof->proved ? proof->moves - wins - 1 : 0;
    request.seek = wins ? SOLVER_SEEK_LOSS : SOLVER_SEEK_WIN;
    solver_solve(f->solver, &b, color_other(mover), &request, &after);
    f->nodes += after.nodes;
    if (after.outcome != SOLVER_UNKNOWN)
        *proof = proved_line(move, wins, &after);
    const bool no_shorter = request.shortest ? after.complete : after.moves == 1;
    if (no_shorter || (after.complete && !proof->proved))
        f->moves[index_of(f, line)].effort = MOST_EFFORT;
}

bool fates_try(fates *f, const analysis_lines *lines, const fates_allowance *allowance)
{
    const analysis_line *chosen = NULL;
    uint64_t effort = 0, least = MOST_EFFORT;
    for (const analysis_line *line = lines->lines; line < lines->lines + lines->count; line++) {
        const int index = index_of(f, line);
        const uint64_t last = f->moves[index].effort;
        const uint64_t next = last ? EFFORT_GROWTH * last : FIRST_EFFORT;
        const bool proved = f->moves[index].proof.proved;
        const uint64_t cost = proved || isnan(line->chance) ? LESSER_URGENCY * next : next;
        if (cost < least &&
            (proved || suspicion(line, allowance->only_claimed) != SOLVER_UNKNOWN)) {
            chosen = line;
            least = cost;
            effort = next;
        }
    }
    const int64_t left_ms = allowance->deadline_ms ? allowance->deadline_ms - clock_ms() : 0;
    if (!chosen || f->nodes + effort > allowance->nodes || atomic_load(allowance->stop) ||
        (allowance->deadline_ms && left_ms <= 0))
        return false;
    f->moves[index_of(f, chosen)].effort = effort;
    prove(f, chosen,
          (solver_request){
              .keep = true, .time_ms = left_ms, .nodes = effort, .stop = allowance->stop});
    return true;
}
