/* An outside engine as the analyst, through Yixin's dialect. */
#ifndef GOMOCUP_ENGINE_ANALYST_H
#define GOMOCUP_ENGINE_ANALYST_H

#include "coach/analyst.h"

/* NULL without memory. The command is copied. Its program starts with the first search, and again
 * after a failure or when the limits change. */
analyst *engine_analyst_new(const char *command);

#endif
