/* The solver's guesses: which moves to try, and what proving each might cost. They decide how soon
 * a proof is found, never whether it is one. */
#ifndef ENGINE_SOLVER_GUESS_H
#define ENGINE_SOLVER_GUESS_H

#include "engine/network/evaluate.h"
#include "engine/solver/graph.h"
#include "engine/solver/solver.h"

/* The attacker's moves are listed in stages, since most positions never need the later ones. */
typedef enum { STAGE_FORCING, STAGE_SHAPING, STAGE_REST, STAGES } guess_stage;

enum { WEIGHT_UNIT = 16 };

/* Lists the attacker's legal moves of one stage that may win in `moves`, and returns how many.
 * Unless that is all of them, the last edge has NO_CELL and stands for the later stages. */
int guess_attacks(evaluator *network, const position *pos, guess_stage stage, solver_means means,
                  int moves, graph_edge *edges);

/* The cost of refuting the defender's move. */
float guess_defence(const position *pos, int cell);

/* Costs are relative to that of refuting a plain block of a three, which is 1. */

/* An attacking move multiplies the cost of what follows by WEIGHT + DOUBT * exp(-DOUBT_DECAY * x),
 * where x is the worth of the other shapes that it makes and, by ENEMY_SHAPES, spoils. Until it is
 * tried, what follows is taken to cost COST. */
static const float FOUR_WEIGHT = 1.0F;
static const float FOUR_DOUBT = 1.5F;
static const float ATTACKING_FOUR_COST = 1.6F;
static const float THREE_WEIGHT = 1.2F;
static const float THREE_DOUBT = 2.0F;
static const float THREE_COST = 2.0F;
static const float QUIET_WEIGHT = 1.5F;
static const float QUIET_DOUBT = 7.0F;
static const float QUIET_COST = 4.5F;
static const float DOUBT_DECAY = 0.39F;
static const float ENEMY_SHAPES = 0.17F;
/* Those costs rise, at this rate, as the evaluation falls from PAR_SCORE to LOWEST_SCORE. */
static const float SCORE_TRUST = 0.25F;
enum { PAR_SCORE = 1150, LOWEST_SCORE = -600 };
/* DOUBT is also multiplied by the policy's odds against the move, beside the likeliest, to this
 * power; but by no more than MOST_DOUBT in all, as a winning move is often an unlikely one. */
static const float POLICY_TRUST = 0.6F;
static const float MOST_DOUBT = 7.0F;
/* The moves of a stage that is not yet listed count as one quiet move, with this share of DOUBT. */
static const float SHAPING_DOUBT = 0.4F;
static const float REST_DOUBT = 2.4F;
/* A move that is forced, or that won in a position much like this one. */
static const float TWIN_COST = 0.73F;
/* A move is kept until it costs this many times as much as the next best. */
static const float PERSISTENCE = 1.35F;

/* A quiet move costs this many times as much as refuting the pass after it. */
static const float PASS_COST = 22.0F;
/* A block costs this much more for each unit of worth in the shapes that it makes and spoils. */
static const float BLOCK_SHAPES = 0.02F;
/* Defences that stop no four: a four of the defender's own, and any other. */
static const float COUNTER_FOUR_COST = 0.025F;
static const float ASIDE_COST = 0.15F;
/* The share of the other defences' costs that is added to the hardest one's. */
static const float OTHER_DEFENCES = 0.46F;
/* A defence is chosen by its cost: times UNTRIED_BONUS before it is tried, and afterwards divided
 * by its work to the power of WORK_EXPONENT. */
static const float UNTRIED_BONUS = 5.0F;
static const float WORK_EXPONENT = 0.25F;
/* A move looks worse by this share for each other thread that is at work on it. */
static const float CROWDING = 1.0F;

#endif
