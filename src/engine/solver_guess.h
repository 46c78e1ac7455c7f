/* The solver's guesses: which moves to try, and what proving each might cost. They decide how soon
 * a proof is found, never whether it is one. */
#ifndef ENGINE_SOLVER_GUESS_H
#define ENGINE_SOLVER_GUESS_H

#include "engine/position.h"
#include "engine/solver.h"
#include "engine/solver_graph.h"

/* The attacker's moves are listed in stages, since most positions never need the later ones. */
typedef enum { STAGE_FORCING, STAGE_SHAPING, STAGE_REST, STAGES } guess_stage;

enum { WEIGHT_UNIT = 16 };

/* Lists the attacker's legal moves of one stage that may win in `moves`, and returns how many.
 * Unless that is all of them, the last edge has NO_CELL and stands for the later stages. */
int guess_attacks(const position *pos, guess_stage stage, solver_means means, int moves,
                  graph_edge *edges);

/* The cost of refuting the defender's move. */
float guess_defence(const position *pos, int cell);

/* stones tried in the quick look for a win by fours */
static const float FOURS_EFFORT = 200.0F;
/* a move is kept until it costs this much more than the next */
static const float PERSISTENCE = 1.5F;
/* a quiet move costs this many refutations of a pass */
static const float PASS_COST = 6.0F;
/* their share of a cost, beside the hardest one */
static const float OTHER_DEFENCES = 0.5F;
/* the power of a defence's work that turns the search to the others */
static const float FATIGUE = 0.25F;
/* of a move that won in a similar position */
static const float TWIN_COST = 0.3F;
static const float COUNTER_FOUR_COST = 0.15F;
/* of a defence that stops no four */
static const float ASIDE_COST = 0.3F;
/* how much sooner a defence is tried that has not been yet */
static const float FRESH_URGE = 4.0F;
static const float FOUR_WEIGHT = 1.1F;
static const float FOUR_DOUBT = 3.0F;
static const float DOUBT_DECAY = 0.35F;
static const float THREE_WEIGHT = 1.0F;
static const float THREE_DOUBT = 2.0F;
static const float THREE_COST = 2.0F;
static const float QUIET_WEIGHT = 1.2F;
static const float QUIET_DOUBT = 12.0F;
static const float QUIET_COST = 3.0F;
static const float SCORE_TRUST = 0.0F;
static const float WIDENING_PRICE = 4.0F;
static const float ENEMY_SHAPES = 0.3F;
static const float LOSS_TURN = 8.0F;
static const float FOURS_JUMPS = 0.0F;
static const float SCORE_CAP = 1000.0F;

#endif
