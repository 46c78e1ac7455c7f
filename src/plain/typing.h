/* Plain mode's input. The system gathers and echoes the lines, until the terminal is asked for its
 * cursor's position. Its answers would then show, and wait for an Enter, so from there on the line
 * is edited here. */
#ifndef PLAIN_TYPING_H
#define PLAIN_TYPING_H

#include <termios.h>

#include "base/lines.h"

/* Start from {0}. */
typedef struct {
    line_reader lines;
    bool edits;
    struct termios shell_modes;
    buffer line;
    enum { IN_TEXT, AFTER_ESCAPE, IN_SEQUENCE } escape;
    int answers_due;
    int64_t asked_at;
} typing;

/* False where there is no terminal to ask, or no more is read from it. */
bool typing_ask_position(typing *t);

/* Reads standard input once. True if that brought a position. */
bool typing_fill(typing *t);

/* Puts the terminal back as it was. */
void typing_finish(typing *t);

#endif
