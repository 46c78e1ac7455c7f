/* Connects a brain to its manager, on standard input and output. */
#ifndef GOMOCUP_SERVE_H
#define GOMOCUP_SERVE_H

#include "gomocup/brain.h"

/* Answers commands until END or the end of the input. YXSTOP hurries every search asked for before
 * it; END, or a manager that stops listening, abandons them. GMK_ERR_IO, with errno, if a reply
 * cannot be written. */
gmk_status serve_brain(brain *b);

#endif
