#include "library/store/steps.h"

#include "base/util.h"
#include "record/writers.h"

/* The first byte is the kind and the column, the second the colour and the row. */
enum { COORDINATE_BITS = 5, NO_COORDINATE = (1 << COORDINATE_BITS) - 1 };

void steps_add(step_list *line, game_step next)
{
    if (line->count >= MOST_STEPS - (next.kind != STEP_END))
        return;
    uint8_t *at = &line->bytes[2 * (size_t)line->count++];
    at[0] = (uint8_t)(next.kind << COORDINATE_BITS | (next.at.x & NO_COORDINATE));
    at[1] = (uint8_t)(next.color << COORDINATE_BITS | (next.at.y & NO_COORDINATE));
}

/* Whatever the bytes, the point is on the board or a pass. */
static game_step read_step(const uint8_t *at, int size)
{
    const gmk_point point = {at[0] & NO_COORDINATE, at[1] & NO_COORDINATE};
    return (game_step){(step_kind)min_int(at[0] >> COORDINATE_BITS, STEP_END),
                       (gmk_color)min_int(at[1] >> COORDINATE_BITS, GMK_EMPTY),
                       point.x < size && point.y < size ? point : POINT_PASS};
}

void steps_of_game(const gmk_game *game, step_list *line)
{
    line->count = 0;
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        for (int i = 0; i < node_stone_count(n); i++) {
            const node_stone stone = n->notes->stones[i];
            steps_add(line, (game_step){STEP_STONE, (gmk_color)stone.color, {stone.x, stone.y}});
        }
        if (node_has_move(n))
            steps_add(line, (game_step){STEP_MOVE, (gmk_color)n->color, node_point(n)});
    }
    steps_add(line, (game_step){STEP_END, (gmk_color)game_tip(game)->to_move, POINT_PASS});
}

void steps_begin(steps_walk *walk, int size, const uint8_t *bytes, size_t length)
{
    *walk = (steps_walk){.at = bytes, .end = bytes + (length & ~(size_t)1), .next.kind = STEP_END};
    board_init(&walk->board, size, GMK_FREESTYLE);
    walk->stones = key_stones_of(&walk->board);
}

static void place(steps_walk *walk, game_step made)
{
    if (point_is_pass(made.at))
        return;
    key_toggle(&walk->stones, made.at, board_at(&walk->board, made.at));
    key_toggle(&walk->stones, made.at, made.color);
    board_set(&walk->board, made.at, made.color);
}

bool steps_next(steps_walk *walk)
{
    if (walk->next.kind == STEP_MOVE) {
        place(walk, walk->next);
        walk->moves++;
    }
    for (; walk->at < walk->end; walk->at += 2) {
        walk->next = read_step(walk->at, walk->board.size);
        if (walk->next.kind == STEP_STONE && walk->begun) {
            place(walk, walk->next);
            continue;
        }
        if (walk->next.kind == STEP_STONE)
            walk->next = (game_step){STEP_END, GMK_BLACK, POINT_PASS};
        else
            walk->at += 2;
        walk->begun = true;
        return true;
    }
    return false;
}

gmk_status steps_build(gmk_game *game, const uint8_t *bytes, size_t length, int from, int to)
{
    const int size = gmk_game_size(game);
    gmk_status status = GMK_OK;
    bool setting_up = false;
    for (size_t i = 0; i + 1 < length && status == GMK_OK; i += 2) {
        const game_step next = read_step(bytes + i, size);
        const gmk_point at = key_carry(next.at, from, to, size);
        if (next.kind == STEP_STONE && !setting_up && node_has_move(game_current(game)))
            status = game_add_node(game);
        else if (next.kind != STEP_STONE && setting_up)
            status = game_settle(game, next.color);
        setting_up = next.kind == STEP_STONE;
        if (status == GMK_OK && next.kind != STEP_END)
            status = setting_up ? game_set_stone(game, at, next.color)
                                : game_add_move(game, next.color, at);
    }
    game_commit(game);
    return status == GMK_ERR_MEMORY ? status : GMK_OK;
}
