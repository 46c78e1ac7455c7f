/* Plain mode: the game as a dialogue of lines, for screen readers and scripts. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "app/app.h"

extern const front_end plain_front_end;

/* Talks on standard input and output until `quit`, a signal or the end of input. */
void plain_run(app *a);

#endif
