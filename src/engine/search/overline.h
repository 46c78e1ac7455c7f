/* Renju with no pass. An overline point stays forbidden for good, and White will leave it to the
 * last. So it turns a draw into a loss for Black, far beyond any search's horizon. */
#ifndef ENGINE_SEARCH_OVERLINE_H
#define ENGINE_SEARCH_OVERLINE_H

#include "engine/board/position.h"

/* What to add to the mover's value if there is such a point, or if White can force one now. It
 * grows as the board fills, and a draw becomes likelier. */
int overline_value(const position *pos);

#endif
