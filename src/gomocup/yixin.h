/* Yixin's dialect of the protocol: how an engine reports its lines, for both ends, and the free
 * text that Yixin-Board sends among its commands. */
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

/* The text that the next line from a manager belongs to. */
typedef enum { YIXIN_NO_TEXT, YIXIN_COMMENT, YIXIN_FILE_NAME } yixin_text;

enum { YIXIN_MOST_COMMANDS = 2 };

/* A comment may span lines, and a file's name has a line of its own; either may read as a command,
 * such as "End of the line". Takes a manager's next line, and gives what is left of it without such
 * text, as up to two lines. Returns how many. */
int yixin_strip_text(yixin_text *text, const char *line, const char *commands[YIXIN_MOST_COMMANDS]);

#endif
