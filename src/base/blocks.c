#include "base/blocks.h"

#include <math.h>

#include "base/util.h"

const char *blocks_rising(int eighths)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    return blocks[clamp_int(eighths, 0, BLOCK_EIGHTHS)];
}

const char *blocks_of_bar(double share, int rows, int row, bool ascii)
{
    static const char *const plain[] = {" ", " ", ".", ".", ":", ":", ":", "#", "#"};
    const int eighths = (int)lround(share * rows * BLOCK_EIGHTHS) - row * BLOCK_EIGHTHS;
    return ascii ? plain[clamp_int(eighths, 0, BLOCK_EIGHTHS)] : blocks_rising(eighths);
}
