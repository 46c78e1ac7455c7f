/* Plain mode: the game as a dialogue of lines, for screen readers and scripts. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "app/app.h"

/* Talks on standard input and output until `quit`, a signal or the end of input. Returns the exit
 * status. */
int plain_run(app *a);

#endif
