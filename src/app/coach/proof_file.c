#include "app/coach/proof_file.h"

#include <string.h>

#include "app/game/game.h"
#include "base/i18n.h"
#include "record/save.h"
#include "text/explain.h"
#include "text/proof_tree.h"

bool can_write_proof(const app *a, buffer *why_not)
{
    return can_name_files(a, why_not) && can_search(a, why_not);
}

bool proof_file_check_name(app *a, const char *typed)
{
    const char *slash = strrchr(typed, '/');
    const gmk_format format = record_format_for_path(typed);
    const bool has_ending = strchr(slash ? slash : typed, '.') != NULL;
    buffer why_not = {0};
    return app_report(
        a,
        record_may_save(typed, &why_not) &&
            action_needs(!has_ending || format == GMK_FORMAT_SGF || format == RECORD_FORMAT_LIB,
                         &why_not, _("Only .sgf and .lib files hold a tree.")),
        &why_not);
}

static bool has_reached(const gmk_game *game, const proof *p)
{
    return gmk_game_to_move(game) == p->to_move &&
           memcmp(game_board(game)->cells, p->b.cells, sizeof p->b.cells) == 0;
}

/* The moves up to `last` as far as the proof's position; NULL if they do not pass through it. */
static gmk_game *game_by_moves(const node *last, const proof *p)
{
    const node *line[2 * BOARD_MAX_POINTS];
    int count = 0;
    for (; last && count < COUNT_OF(line); last = last->parent)
        if (node_has_move(last))
            line[count++] = last;
    gmk_game *game;
    if (gmk_game_new(p->b.size, p->b.rule, &game) != GMK_OK)
        return NULL;
    while (!has_reached(game, p) && count-- > 0 &&
           game_add_move(game, (gmk_color)line[count]->color, node_point(line[count])) == GMK_OK)
        continue;
    if (has_reached(game, p))
        return game;
    gmk_game_free(game);
    return NULL;
}

static gmk_status game_for(const gmk_game *played, const proof *p, gmk_game **game)
{
    if ((*game = game_by_moves(game_current(played), p)) ||
        (*game = game_by_moves(game_tip(played), p)))
        return GMK_OK;
    gmk_status status = gmk_game_new(p->b.size, p->b.rule, game);
    for (int i = 0; status == GMK_OK && i < p->b.size * p->b.size; i++) {
        const gmk_point at = board_point(&p->b, i);
        if (!board_is_free(&p->b, at))
            status = game_set_stone(*game, at, board_at(&p->b, at));
    }
    return status == GMK_OK ? game_settle(*game, p->to_move) : status;
}

bool proof_file_save(app *a, const proof *p, const proof_tree *tree, const char *typed)
{
    gmk_game *game = NULL;
    buffer text = {0};
    explain_proof(&text, proof_winner(p), &p->found);
    gmk_status status = game_for(play_game(app_board(a)), p, &game);
    if (status == GMK_OK)
        status = node_set_comment(game_current(game), buffer_text(&text));
    if (status == GMK_OK)
        status = proof_tree_add(game, tree, PROOF_TREE_FULL_SIZE);
    buffer_clear(&text);
    bool saved = app_report(a, explain_success(&text, status), &text);
    if (saved) {
        while (game_forward(game))
            continue;
        game_commit(game);
        saved = game_save_as(a, game, typed, NULL);
    }
    gmk_game_free(game);
    return saved;
}
