/* Whether a move that a book has may be recommended. Books show mistakes too. */
#ifndef LIBRARY_SOUNDNESS_H
#define LIBRARY_SOUNDNESS_H

#include "library/labels.h"

enum { SOUNDNESS_SOLVER_MEMORY = 4 << 20 };

typedef enum {
    MOVE_UNKNOWN, /* the book does not have it */
    MOVE_SOUND,
    MOVE_MARKED_BAD, /* by its label, its comment, or a database's verdict */
    MOVE_PROVED_LOST,
    MOVE_WEAK /* by the estimate of the engine's book, which alone has it */
} move_soundness;

/* `move` is one of the answer's. With a solver, a brief search looks for a forced win against it.
 */
move_soundness soundness_of(const library_answer *answer, const library_move *move,
                            const label_set *bad, solver *s);

/* Whether the engine's book, which must have the move, finds it much worse than the best. */
bool soundness_is_weak(const library_answer *answer, const library_move *move);

#endif
