/* A review as comments and variations in the game's tree. */
#include <string.h>

#include "text/review_report.h"

/* Steps along the moves, adding those that are not there yet. */
static gmk_status add_variation(gmk_game *game, node *from, gmk_color color, const gmk_point *moves,
                                int count)
{
    gmk_status status = GMK_OK;
    game_go_to(game, from);
    for (int i = 0; i < count && status == GMK_OK; i++, color = color_other(color)) {
        node *child = game_current(game)->first_child;
        while (child && !(child->color == color && point_equal(node_point(child), moves[i])))
            child = child->next_sibling;
        if (child)
            game_go_to(game, child);
        else
            status = game_add_move(game, color, moves[i]);
    }
    return status;
}

static gmk_status annotate_move(gmk_game *game, const review *r, int index)
{
    const review_move *m = &r->moves[index];
    const char *old = node_comment(m->step) ? node_comment(m->step) : "";
    buffer note = {0}, comment = {0};
    buffer_printf(&note, "%s\n", review_words_title(r, index));
    review_words_reason(&note, m);
    buffer_printf(&comment, "%s%s%s", old, *old ? "\n\n" : "", buffer_text(&note));
    gmk_status status = note.failed || comment.failed ? GMK_ERR_MEMORY
                        : strstr(old, note.data)      ? GMK_OK
                                                      : node_set_comment(m->step, comment.data);
    buffer_free(&note);
    buffer_free(&comment);
    if (status == GMK_OK)
        status = node_set(m->step, "BM",
                          m->verdict == REVIEW_SLIP || m->verdict == REVIEW_HASTENED ? "1" : "2");

    /* A move that shares its node with set-up stones has no position before it to branch from. */
    const bool had_win = m->win.outcome == SOLVER_WIN;
    if (status == GMK_OK && m->step->parent && !(m->step->notes && m->step->notes->stone_count))
        status = add_variation(game, m->step->parent, m->color, had_win ? m->win.line : &m->better,
                               had_win ? m->win.length : 1);
    if (status == GMK_OK && m->loss.outcome == SOLVER_WIN)
        status = add_variation(game, m->step, color_other(m->color), m->loss.line, m->loss.length);
    return status;
}

gmk_status review_report_annotate(gmk_game *game, const review *r)
{
    node *const shown = game_current(game);
    gmk_status status = GMK_OK;
    for (int i = 0; i < r->count && status == GMK_OK; i++) {
        if (review_is_mistake(&r->moves[i]))
            status = annotate_move(game, r, i);
    }
    game_go_to(game, game_tip(game));
    game_go_to(game, shown);
    return status;
}
