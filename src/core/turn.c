/* Playing a game turn by turn: the public face of the tree in game.c. */
#include "core/game.h"

int gmk_game_size(const gmk_game *game)
{
    return game_board(game)->size;
}

gmk_rule gmk_game_rule(const gmk_game *game)
{
    return game_board(game)->rule;
}

gmk_color gmk_game_to_move(const gmk_game *game)
{
    return (gmk_color)game_current(game)->to_move;
}

gmk_result gmk_game_result(const gmk_game *game)
{
    return (gmk_result)game_current(game)->result;
}

gmk_color gmk_game_stone(const gmk_game *game, gmk_point at)
{
    return board_at(game_board(game), at);
}

gmk_foul gmk_game_foul(const gmk_game *game, gmk_point at)
{
    return judge_foul(game_board(game), at);
}

int gmk_game_move_count(const gmk_game *game)
{
    return game_current(game)->number;
}

gmk_status gmk_game_move(const gmk_game *game, int index, gmk_point *at)
{
    for (const node *n = game_current(game); n; n = n->parent) {
        if (node_has_move(n) && n->number - 1 == index) {
            *at = node_point(n);
            return GMK_OK;
        }
    }
    return GMK_ERR_NO_MOVE;
}

bool game_is_on_main_line(const gmk_game *game, const node *n)
{
    const node *on = game_tip(game);
    while (on && on != n)
        on = on->parent;
    return on != NULL;
}

node *game_find_move(const node *n, gmk_color color, gmk_point at)
{
    node *child = n->first_child;
    while (child && !(child->color == color && point_equal(node_point(child), at)))
        child = child->next_sibling;
    return child;
}

node *game_last_move(const gmk_game *game)
{
    node *n = game_current(game);
    while (n && !node_has_move(n))
        n = n->parent;
    return n;
}

judge_line game_line(const gmk_game *game)
{
    const node *n = game_current(game);
    if (n->x >= 0)
        return judge_point(game_board(game), node_point(n), (gmk_color)n->color);
    return judge_board(game_board(game));
}

static gmk_status play(gmk_game *game, gmk_point at, bool fouls_lose)
{
    const gmk_color color = gmk_game_to_move(game);
    if (gmk_game_result(game) != GMK_OPEN)
        return GMK_ERR_GAME_OVER;
    gmk_status status = judge_legal(game_board(game), at, color);
    if (status != GMK_OK && !(status == GMK_ERR_FORBIDDEN && fouls_lose))
        return status;
    node *known = game_find_move(game_current(game), color, at);
    status = known ? GMK_OK : game_add_move(game, color, at);
    if (known)
        game_go_to(game, known);
    if (status == GMK_OK)
        game_commit(game);
    return status;
}

gmk_status gmk_game_play(gmk_game *game, gmk_point at)
{
    return play(game, at, false);
}

gmk_status game_play_strict(gmk_game *game, gmk_point at)
{
    return play(game, at, true);
}

gmk_status gmk_game_undo(gmk_game *game)
{
    const node *last = game_last_move(game);
    if (!last)
        return GMK_ERR_NO_MOVE;
    while (game_current(game) != last->parent)
        game_back(game);
    game_commit(game);
    return GMK_OK;
}

gmk_status gmk_game_redo(gmk_game *game)
{
    const node *next = game_current(game)->preferred;
    while (next && !node_has_move(next))
        next = next->preferred;
    if (!next)
        return GMK_ERR_NO_MOVE;
    while (game_current(game) != next)
        game_forward(game);
    game_commit(game);
    return GMK_OK;
}
