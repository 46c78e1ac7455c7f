/* The network's opinion of positions. An evaluator keeps every point's signals for the last
 * position that each colour was to move in, so it is quickest on positions that are much alike. */
#ifndef ENGINE_NETWORK_EVALUATE_H
#define ENGINE_NETWORK_EVALUATE_H

#include "base/util.h"
#include "engine/network/kernel.h"

enum { EVALUATE_LIMIT = 4000 };

/* Start from zeros, which stand for the best kernel and the weights built in. Others may be named
 * before its first use. It takes any position, but is too large for a stack and may not be copied.
 */
typedef struct {
    const kernel *kernel;
    const model *models; /* all MODELS of them */
    gmk_rule rule;
    int size;
    kernel_view views[2];
} evaluator;

/* The first layer's outputs, which the value and the policy both come from. */
typedef struct {
    int16_t lanes[LANES];
} evaluation;

/* The score for the side to move, in a position where nobody has a five to make. */
int evaluator_value(evaluator *e, const position *pos, evaluation *made);

/* How likely each cell is to be the best move, as a logarithm with an arbitrary zero. `policies`
 * needs room for KERNEL_BATCH more. Returns the highest. */
int evaluator_policy(evaluator *e, const position *pos, const evaluation *made,
                     const int16_t *cells, int count, int32_t *policies);

/* Corrects the policies of cells within LOOK_MARGIN of the best, by a look along their lines. */
void evaluator_look(evaluator *e, const position *pos, const evaluation *made, const int16_t *cells,
                    int count, int32_t *policies);

/* The same for a list of any cells, of which only those with a policy of at least `bar` change. */
void evaluator_look_above(evaluator *e, const position *pos, const evaluation *made, int bar,
                          const int16_t *cells, int count, int32_t *policies);

#endif
