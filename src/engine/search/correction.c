#include "engine/search/correction.h"

#include "base/util.h"
#include "engine/search/tuning.h"

enum { MEAN_UNIT = 16, POINT_UNIT = 64, MOST_FROM_POINTS = 1000 };

int correction_of(const corrections *c, const kernel *k, const position *pos)
{
    int32_t cells[KERNEL_LIST_ROOM];
    int sum = 0;
    for (int i = k->threats(pos, cells); i-- > 0;)
        sum += c->by_point[position_point_key(pos, cells[i])];
    const int mean = c->by_last_move[position_to_move(pos)][pos->totals.recent[0]];
    return clamp_int(sum / POINT_UNIT, -MOST_FROM_POINTS, MOST_FROM_POINTS) +
           mean * CORRECTION_SHARE / (MEAN_UNIT * 64);
}

void correction_learn(corrections *c, const kernel *k, const position *pos, int error, int depth)
{
    error = clamp_int(error, -CORRECTION_ERROR, CORRECTION_ERROR);
    depth = clamp_int(depth, 0, CORRECTION_DEPTH);
    int16_t *mean = &c->by_last_move[position_to_move(pos)][pos->totals.recent[0]];
    *mean = (int16_t)(*mean + (MEAN_UNIT * error - *mean) * depth * CORRECTION_RATE / (1024 * PLY));

    const int step = POINT_UNIT * error * depth * POINT_RATE / (4096 * PLY);
    const int fading = depth * POINT_FADING; /* in 16,384ths */
    int32_t cells[KERNEL_LIST_ROOM];
    for (int i = k->threats(pos, cells); i-- > 0;) {
        int16_t *share = &c->by_point[position_point_key(pos, cells[i])];
        *share = (int16_t)clamp_int(*share + step - *share * fading / 16384, INT16_MIN, INT16_MAX);
    }
}
