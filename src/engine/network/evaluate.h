/* The network's opinion of the positions along a line of play. The board's sum is brought up to
 * date only when a position is asked about, so moves that end in tactics cost nothing here. */
#ifndef ENGINE_NETWORK_EVALUATE_H
#define ENGINE_NETWORK_EVALUATE_H

#include "base/util.h"
#include "engine/network/kernel.h"

enum { EVALUATE_LIMIT = 4000, EVALUATOR_PLIES = 128 };

typedef struct {
    uint16_t sums[2][LANES]; /* by the colour taken as the mover */
    int16_t hidden[LANES];
    const position_undo *move;
    bool known[2], judged;
} evaluator_ply;

typedef struct {
    const kernel *kernel;
    const model *models[2];
    int height;
    evaluator_ply plies[EVALUATOR_PLIES];
} evaluator;

void evaluator_init(evaluator *e, const kernel *k, const position *pos);
/* The same, with other weights than those built in. They must outlast the evaluator. */
void evaluator_init_with(evaluator *e, const kernel *k, const position *pos,
                         const model models[MODELS]);

/* Follow position_make and position_unmake; `move` must last until then. */
static inline void evaluator_make(evaluator *e, const position_undo *move)
{
    evaluator_ply *ply = &e->plies[++e->height];
    ply->move = move;
    ply->known[0] = ply->known[1] = ply->judged = false;
}

static inline void evaluator_unmake(evaluator *e)
{
    e->height--;
}

/* The score for the side to move, in a position where nobody has a five to make. */
int evaluator_value(evaluator *e, const position *pos);

/* How likely each cell is to be the best move, as a logarithm with an arbitrary zero. `policies`
 * needs room for KERNEL_BATCH more. Returns the highest. */
int evaluator_policy(evaluator *e, const position *pos, const int16_t *cells, int count,
                     int32_t *policies);

/* Corrects the policies of cells within LOOK_MARGIN of the best, by a look along their lines. */
void evaluator_look(evaluator *e, const position *pos, const int16_t *cells, int count,
                    int32_t *policies);

/* The hidden layer, until the next move is made or unmade. */
const int16_t *evaluator_hidden(evaluator *e, const position *pos);

/* The score with no evaluator to hand, at several times the cost. */
int evaluate(const position *pos);

#endif
