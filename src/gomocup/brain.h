/* Our engine as the Gomocup protocol's "brain": lines in, replies out. It does no input or output
 * of its own. */
#ifndef GOMOCUP_BRAIN_H
#define GOMOCUP_BRAIN_H

#include "base/buffer.h"
#include "base/progress.h"
#include "engine/engine.h"

typedef struct brain brain;

typedef enum {
    BRAIN_READY,   /* for the next line */
    BRAIN_THINKS,  /* call brain_think for the reply */
    BRAIN_PONDERS, /* call brain_ponder until the next command */
    BRAIN_ENDS
} brain_state;

/* NULL without memory. One that `ponders` thinks on the opponent's time too. */
brain *brain_new(int level, uint64_t seed, bool ponders);
void brain_free(brain *b);

/* Takes one line from the manager and adds the lines of any reply to `out`. A command that is
 * answered with ERROR changes nothing. */
brain_state brain_hear(brain *b, const char *line, buffer *out);

/* The same for a line that was too long to read. */
void brain_hear_too_long(brain *b, buffer *out);

/* The slow part of a command; its reply is left in `out`. Setting `stop` hurries it. `progress`
 * gets the depth, whenever `out` holds news to send from a search that goes on. */
brain_state brain_think(brain *b, const atomic_bool *stop, buffer *out, progress_callback *progress,
                        void *context);

/* Thinks ahead, in silence, until `stop` is set or there is no more to learn. */
void brain_ponder(brain *b, const atomic_bool *stop);

#endif
