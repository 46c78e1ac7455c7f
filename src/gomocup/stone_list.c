#include "gomocup/stone_list.h"

#include <string.h>

#include "gomocup/protocol.h"

static void add(stone_list *position, gmk_point at, gmk_color color)
{
    position->moves[position->count].at = at;
    position->moves[position->count++].color = color;
}

static bool has_more(const board *b, gmk_color color, int from)
{
    while (from < b->size * b->size && board_at(b, board_point(b, from)) != color)
        from++;
    return from < b->size * b->size;
}

static void add_set_up(stone_list *position, const board *stones, bool with_passes)
{
    const int points = stones->size * stones->size;
    int next[2] = {0, 0};
    for (gmk_color color = GMK_BLACK; next[0] < points || next[1] < points;
         color = color_other(color)) {
        int *index = &next[color];
        while (*index < points && board_at(stones, board_point(stones, *index)) != color)
            ++*index;
        if (*index < points)
            add(position, board_point(stones, (*index)++), color);
        else if (with_passes && has_more(stones, color_other(color), next[color_other(color)]))
            add(position, POINT_PASS, color);
    }
}

void stone_list_of(const gmk_game *game, stone_list *position)
{
    position->board = *game_board(game);
    position->to_move = gmk_game_to_move(game);
    position->count = 0;
    board set_up = position->board;
    const node *played[BOARD_MAX_POINTS];
    int count = 0;
    for (const node *n = game_current(game); n && count < COUNT_OF(played); n = n->parent) {
        if (node_has_move(n) && point_is_pass(node_point(n))) {
            if (set_up.rule == GMK_RENJU)
                played[count++] = n;
        } else if (node_has_move(n) && board_at(&set_up, node_point(n)) == n->color) {
            board_set(&set_up, node_point(n), GMK_EMPTY);
            played[count++] = n;
        }
    }
    add_set_up(position, &set_up, false);
    while (count--)
        add(position, node_point(played[count]), (gmk_color)played[count]->color);
}

void stone_list_of_board(const board *b, gmk_color to_move, stone_list *position)
{
    position->board = *b;
    position->to_move = to_move;
    position->count = 0;
    add_set_up(position, b, true);
    if (position->count % 2 != (int)to_move)
        add(position, POINT_PASS, color_other(to_move));
}

bool stone_list_follows(const stone_list *position, const board *known)
{
    const board *now = &position->board;
    if (!position->count || known->size != now->size || known->rule != now->rule)
        return false;
    const gmk_point last = position->moves[position->count - 1].at;
    if (!board_is_free(known, last))
        return false;
    board expected = *known;
    board_set(&expected, last, color_other(position->to_move));
    return memcmp(expected.cells, now->cells, sizeof now->cells) == 0;
}

void stone_list_add_turn(buffer *out, const stone_list *position)
{
    buffer_add_text(out, "TURN ");
    gomocup_add_point(out, position->moves[position->count - 1].at, position->board.size);
    buffer_add_text(out, "\r\n");
}

static void add_stones(buffer *out, const char *command, const stone_list *position)
{
    buffer_printf(out, "%s\r\n", command);
    for (int i = 0; i < position->count; i++) {
        gomocup_add_point(out, position->moves[i].at, position->board.size);
        buffer_printf(out, ",%d\r\n",
                      position->moves[i].color == position->to_move ? GOMOCUP_OWN
                                                                    : GOMOCUP_OPPONENT);
    }
    buffer_add_text(out, "DONE\r\n");
}

void stone_list_add_board(buffer *out, const stone_list *position)
{
    if (position->count)
        add_stones(out, "BOARD", position);
    else
        buffer_add_text(out, "BEGIN\r\n");
}

void stone_list_add_yxboard(buffer *out, const stone_list *position)
{
    add_stones(out, "YXBOARD", position);
}

void stone_list_add_swap2(buffer *out, const stone_list *position)
{
    buffer_add_text(out, "SWAP2BOARD\r\n");
    for (int i = 0; i < position->count; i++) {
        gomocup_add_point(out, position->moves[i].at, position->board.size);
        buffer_add_text(out, "\r\n");
    }
    buffer_add_text(out, "DONE\r\n");
}
