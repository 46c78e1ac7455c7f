/* The characters that bar graphs are made of. */
#ifndef BASE_BLOCKS_H
#define BASE_BLOCKS_H

#include <stdbool.h>

enum { BLOCK_EIGHTHS = 8 };

/* A cell that is filled from its foot by so many eighths; fewer than 0 and more than 8 are fine. */
const char *blocks_rising(int eighths);

/* The cell in `row`, counted from the foot, of a bar that fills `share` of `rows`. */
const char *blocks_of_bar(double share, int rows, int row, bool ascii);

#endif
