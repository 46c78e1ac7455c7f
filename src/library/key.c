#include "library/key.h"

#include "base/rng.h"

enum { SIZE_SEEDS = 1 << 12, WHITE_TO_MOVE_SEED = 1 << 13 };

static uint64_t scatter(int seed)
{
    return rng_next(&(rng){(uint64_t)seed});
}

key_stones key_stones_empty(int size)
{
    key_stones stones = {.size = size};
    for (int way = 0; way < SYMMETRIES; way++)
        stones.ways[way] = scatter(SIZE_SEEDS + size);
    return stones;
}

key_stones key_stones_of(const board *b)
{
    key_stones stones = key_stones_empty(b->size);
    for (int i = 0; b->stones && i < b->size * b->size; i++)
        key_toggle(&stones, board_point(b, i), board_at(b, board_point(b, i)));
    return stones;
}

void key_toggle(key_stones *stones, gmk_point at, gmk_color color)
{
    if (point_is_pass(at) || color == GMK_EMPTY)
        return;
    for (int way = 0; way < SYMMETRIES; way++) {
        const gmk_point image = symmetry_apply(way, at, stones->size);
        stones->ways[way] ^= scatter((int)color << 10 | image.y << 5 | image.x);
    }
}

void key_toggle_node(key_stones *stones, const node *n)
{
    for (int i = 0; i < node_stone_count(n); i++) {
        const node_stone stone = n->notes->stones[i];
        key_toggle(stones, (gmk_point){stone.x, stone.y}, (gmk_color)stone.was);
        key_toggle(stones, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
    key_toggle(stones, node_point(n), (gmk_color)n->color);
}

position_key key_of(const key_stones *stones, gmk_color to_move)
{
    int least = 0;
    for (int way = 1; way < SYMMETRIES; way++)
        least = stones->ways[way] < stones->ways[least] ? way : least;
    /* The least of eight numbers is small, and the index wants keys that are spread evenly. */
    const uint64_t side = to_move == GMK_WHITE ? scatter(WHITE_TO_MOVE_SEED) : 0;
    return (position_key){rng_mix(stones->ways[least] ^ side), least};
}

uint64_t key_after(const key_stones *stones, gmk_point at, gmk_color mover)
{
    key_stones after = *stones;
    key_toggle(&after, at, mover);
    return key_of(&after, color_other(mover)).value;
}

uint64_t key_of_text(uint64_t seed, const char *text)
{
    for (; *text; text++)
        seed = rng_mix(seed + (unsigned char)*text);
    return seed;
}
