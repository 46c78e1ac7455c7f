/* How an engine reports its lines in Yixin's dialect of the protocol, for both of its ends. */
#ifndef GOMOCUP_YIXIN_H
#define GOMOCUP_YIXIN_H

#include "base/buffer.h"
#include "engine/engine.h"

/* Its values of INFO rule and INFO show_detail. */
enum { YIXIN_RENJU = 2, YIXIN_DETAIL_LINES = 2 };

/* Adds a block of INFO lines for each of `lines`. */
void yixin_add_lines(buffer *out, const engine_answer *search, const engine_line *lines, int count,
                     int size);

/* Adds the messages that mark the best move, and the losing ones, on the manager's board. */
void yixin_add_marks(buffer *out, const engine_line *lines, int count, int size);

/* One block, as it is read. Start from {0}. */
typedef struct {
    int index, count; /* which line this is, from 0, and of how many; 0 if that was not said */
    int depth;
    uint64_t nodes;
    int eval;         /* on the engine's own scale, so good only for ranking its lines */
    double chance;    /* NAN if that was not said */
    engine_line line; /* a win or a loss is scored as ours are */
} yixin_block;

typedef enum { YIXIN_GOES_ON, YIXIN_BLOCK_DONE, YIXIN_NONSENSE } yixin_heard;

/* Takes any line from an engine that searches `b`. */
yixin_heard yixin_hear(yixin_block *block, const char *line, const board *b);

#endif
