/* A hint for a step of a tournament opening, in words. */
#ifndef TEXT_EXPLAIN_OPENING_H
#define TEXT_EXPLAIN_OPENING_H

#include "base/buffer.h"
#include "core/opening.h"

/* What to think about, without the answer. */
void explain_opening_nudge(buffer *out, task_kind kind);

void explain_opening_step(buffer *out, task_kind kind, opening_decision decision);

#endif
