#include "play/large_tree.h"

#include "core/edit.h"
#include "support/check.h"

enum { DEPTH = 7, BRANCHES = 10 };

gmk_game *large_tree(size_t nodes, size_t comment_gap)
{
    gmk_game *game;
    assert_ok(gmk_game_new(15, GMK_FREESTYLE, &game));
    int children[DEPTH + 1] = {0};
    for (size_t made = 1; made < nodes; made++) {
        int depth = gmk_game_move_count(game);
        for (; depth == DEPTH || children[depth] == BRANCHES; depth--)
            game_leave(game);
        const gmk_point at = {children[depth]++, 2 * depth};
        children[depth + 1] = 0;
        assert_ok(game_add_move(game, gmk_game_to_move(game), at));
        if (comment_gap && made % comment_gap == 0)
            assert_ok(node_set_comment(game_current(game), "Black keeps the initiative here."));
    }
    edit_extend_main_line(game);
    game_go_to(game, game_tip(game));
    return game;
}
