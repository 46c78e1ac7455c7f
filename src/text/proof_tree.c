#include "text/proof_tree.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "text/wording.h"

/* Folding a shorter ending would save less than its comment takes. */
enum { WORTH_FOLDING = 8 };

typedef struct {
    gmk_game *game;
    const proof_tree *tree;
    const node *top;
    const node **written; /* by place, where folding; otherwise NULL */
    buffer text;
} writer;

static gmk_status step_to(gmk_game *game, gmk_point move)
{
    const gmk_color color = gmk_game_to_move(game);
    for (node *n = game_current(game)->first_child; n; n = n->next_sibling) {
        if (n->color == color && point_equal(node_point(n), move) &&
            !(n->notes && n->notes->stone_count)) {
            game_go_to(game, n);
            return GMK_OK;
        }
    }
    return game_add_move(game, color, move);
}

static void add_way(buffer *out, const node *top, const node *n)
{
    if (n->parent != top) {
        add_way(out, top, n->parent);
        buffer_add_char(out, ' ');
    }
    buffer_add_text(out, POINT_NAME(node_point(n)));
}

/* A comment that is there already stays as it is. */
static gmk_status comment(writer *w, const tree_branch *branch, bool chosen, const node *same)
{
    const char *winner = wording_color(w->tree->winner);
    const int moves = w->tree->places[branch->place].moves;
    buffer_clear(&w->text);
    if (point_is_pass(branch->move))
        wording_add(&w->text, "%s", _("The pass stands for every move that is not shown here."));
    if (chosen && moves > 1)
        wording_add(&w->text, _("%s wins in at most %d moves."), winner, moves);
    if (same) {
        buffer way = {0};
        add_way(&way, w->top, same);
        wording_add(&w->text, _("This is the position after %s; the proof goes on there."),
                    buffer_text(&way));
        buffer_free(&way);
    }
    node *n = game_current(w->game);
    return node_comment(n) ? GMK_OK : node_set_comment(n, buffer_text(&w->text));
}

static gmk_status add_place(writer *w, int index)
{
    const tree_place *place = &w->tree->places[index];
    node *here = game_current(w->game), *main_line = NULL;
    gmk_status status = GMK_OK;
    if (w->written && place->size >= WORTH_FOLDING)
        w->written[index] = here;
    for (int i = 0; i < place->count; i++) {
        const tree_branch *branch = &w->tree->branches[place->first + i];
        const node *same = w->written ? w->written[branch->place] : NULL;
        status = step_to(w->game, branch->move);
        if (status != GMK_OK)
            break;
        main_line = main_line ? main_line : game_current(w->game);
        status = comment(w, branch, place->count > 1, same);
        if (status == GMK_OK && !same)
            status = add_place(w, branch->place);
        game_leave(w->game);
        if (status != GMK_OK)
            break;
    }
    if (main_line) {
        game_go_to(w->game, main_line);
        game_back(w->game);
    }
    return status;
}

gmk_status proof_tree_add(gmk_game *game, const proof_tree *tree, int full_size)
{
    writer w = {.game = game, .tree = tree, .top = game_current(game)};
    if (tree->place_count == 0)
        return GMK_OK;
    if (tree->places[tree->root].size > full_size) {
        w.written = calloc((size_t)tree->place_count, sizeof(const node *));
        if (!w.written)
            return GMK_ERR_MEMORY;
    }
    const gmk_status status = add_place(&w, tree->root);
    free(w.written);
    buffer_free(&w.text);
    return status;
}
