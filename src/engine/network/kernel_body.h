/* The part of a kernel that is the same for every processor. A kernel's file includes this after it
 * has defined KERNEL, the attributes of its functions; `lanes`, a vector of LANES 16-bit numbers;
 * and the operations on it that kernel.c defines in plain C. */
#ifndef ENGINE_NETWORK_KERNEL_BODY_H
#define ENGINE_NETWORK_KERNEL_BODY_H

#include "engine/network/kernel.h"

#ifdef KERNEL
#define INLINED KERNEL static inline __attribute__((always_inline))

enum {
    RUN = 16, /* the cells of a row that are compared at once */
    POINT_WORDS = SIGNALS * LANES,
    /* A message is kept this much larger, which leaves its gates room to be above 1. */
    MESSAGE_SHIFT = 15 - GATE_BITS
};

INLINED int16_t *signals_at(kernel_view *view, int cell)
{
    const size_t skipped = -(uintptr_t)view->room % sizeof(lanes) / sizeof *view->room;
    return view->room + skipped + (size_t)(cell - (GRID - VIEW_ROW) * (cell >> 5)) * POINT_WORDS;
}

INLINED lanes positive(lanes a)
{
    return higher(a, all_of(0));
}

INLINED lanes of_codes(const model *m, gmk_color mover, point_codes codes, model_signal signal)
{
    return add(load(m->vectors[ROLE_MOVER][model_code(codes, mover, ROLE_MOVER)][signal]),
               load(m->vectors[ROLE_WAITER][model_code(codes, mover, ROLE_WAITER)][signal]));
}

KERNEL static void follow(const model *m, const position *pos, kernel_view *view)
{
    int32_t cells[KERNEL_LIST_ROOM];
    int count = 0;
    const int size = pos->plain.size;
    for (int x = REACH; x < REACH + size; x += RUN) {
        for (int first = REACH * GRID + x; first < (REACH + size) * GRID; first += GRID)
            count +=
                list_run(cells + count, first, differing(&pos->codes[first], &view->codes[first]));
    }
    const gmk_color mover = position_to_move(pos);
    lanes sum = load(view->sum);
    for (int i = 0; i < count; i++) {
        const point_codes codes = view->codes[cells[i]] = pos->codes[cells[i]];
        int16_t *signals = signals_at(view, cells[i]);
        const lanes features = positive(of_codes(m, mover, codes, SIGNAL_FEATURES));
        sum = add(sum, subtract(shift_down(features, POINT_SHIFT),
                                shift_down(load(signals), POINT_SHIFT)));
        store(signals, features);
        store(signals + LANES,
              shift_up(positive(of_codes(m, mover, codes, SIGNAL_MESSAGE)), MESSAGE_SHIFT));
    }
    store(view->sum, sum);
}

INLINED lanes look_at(const model *m, const position *pos, gmk_color mover, kernel_view *view,
                      int cell)
{
    static const int steps[DIRECTIONS] = {1, VIEW_ROW, VIEW_ROW + 1, 1 - VIEW_ROW};
    const int16_t *message = signals_at(view, cell) + LANES;
    lanes sum = of_codes(m, mover, pos->codes[cell], SIGNAL_MESSAGE);
#pragma GCC unroll 4
    for (int d = 0; d < DIRECTIONS; d++) {
        const int16_t(*gates)[LANES] = m->gates[d / 2][model_shape_pair(pos, mover, cell, d)];
        lanes line = load(m->patterns[model_pattern(pos, mover, cell, d)]);
#pragma GCC unroll 4
        for (int far = 1; far <= LOOK_REACH; far++) {
            const int step = far * steps[d] * POINT_WORDS;
            const lanes both = add(load(message - step), load(message + step));
            line = add(line, scale(both, load(gates[far - 1])));
        }
        sum = add(sum, line);
    }
    return positive(lower(sum, all_of(MOST_SIGNAL)));
}

KERNEL static inline int threats(const position *pos, int32_t *cells)
{
    int count = 0;
    const int size = pos->plain.size;
    for (int x = REACH; x < REACH + size; x += RUN) {
        for (int first = REACH * GRID + x; first < (REACH + size) * GRID; first += GRID)
            count += list_run(cells + count, first, threatening(&pos->codes[first]));
    }
    return count;
}

INLINED void pool_for(const model *m, const position *pos, gmk_color mover, kernel_view *view,
                      int16_t *inputs)
{
    int32_t cells[KERNEL_LIST_ROOM];
    const int count = threats(pos, cells);
    lanes sum = all_of(0), most = sum;
    for (int i = 0; i < count; i++) {
        const lanes seen = look_at(m, pos, mover, view, cells[i]);
        sum = lower(add(sum, seen), all_of(MOST_INPUT << SUM_SHIFT));
        most = higher(most, seen);
    }
    store(inputs + INPUT_FEATURES,
          lower(shift_down(load(view->sum), SUM_SHIFT - POINT_SHIFT), all_of(MOST_INPUT)));
    store(inputs + INPUT_LOOK_SUM, shift_down(sum, SUM_SHIFT));
    store(inputs + INPUT_LOOK_MOST, most);
}

KERNEL static void pool(const model *m, const position *pos, kernel_view *view, int16_t *inputs)
{
    if (position_to_move(pos) == GMK_BLACK)
        pool_for(m, pos, GMK_BLACK, view, inputs);
    else
        pool_for(m, pos, GMK_WHITE, view, inputs);
}

KERNEL static void match(kernel_view *view, const int16_t *interests, const int16_t *cells,
                         int count, int32_t *products)
{
    const lanes wanted = load(interests);
    for (int i = 0; i < count; i += KERNEL_BATCH) {
        lanes features[KERNEL_BATCH];
#pragma GCC unroll 4
        for (int j = 0; j < KERNEL_BATCH; j++)
            features[j] = load(signals_at(view, cells[i + j < count ? i + j : i]));
        dot_batch(features, wanted, products + i);
    }
}

KERNEL static void look(const model *m, const position *pos, kernel_view *view,
                        const int16_t *interests, const int16_t *cells, int count,
                        int32_t *products)
{
    const lanes wanted = load(interests);
    for (int i = 0; i < count; i++)
        products[i] =
            dot(position_to_move(pos) == GMK_BLACK ? look_at(m, pos, GMK_BLACK, view, cells[i])
                                                   : look_at(m, pos, GMK_WHITE, view, cells[i]),
                wanted);
}
#endif

#endif
