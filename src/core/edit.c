#include "core/edit.h"

#include <string.h>

#include "core/symmetry.h"

/* A step holds the other state of one thing; undoing it and redoing it are the same exchange. */
typedef enum { STEP_PLACE, STEP_LINK, STEP_NOTES, STEP_TURN } step_kind;

typedef struct edit_step {
    step_kind kind;
    edit_kind edit;    /* PLACE, which is each edit's first step */
    node *n;           /* for PLACE, the current node */
    node *other;       /* PLACE: the tip; LINK: the sibling before `n` */
    node *back;        /* PLACE: the current node in this state; LINK: see edit_visit_latest */
    bool in, other_in; /* LINK: whether `n` is in the tree, in this state and in the other */
    int way;           /* TURN: that leads to the other state */
    node_notes *notes;
} step;

static void forget_undone(edit_history *history)
{
    for (int i = history->done; i < history->steps.count; i++)
        node_free_notes(&(node){.notes = history->steps.items[i].notes});
    history->steps.count = history->done;
}

void edit_history_free(edit_history *history)
{
    history->done = 0;
    forget_undone(history);
    ARRAY_FREE(&history->steps);
}

bool edit_history_is_empty(const edit_history *history)
{
    return history->steps.count == 0;
}

bool edit_history_has(const edit_history *history, edit_kind kind)
{
    for (int i = 0; i < history->done; i++) {
        if (history->steps.items[i].kind == STEP_PLACE && history->steps.items[i].edit == kind)
            return true;
    }
    return false;
}

void edit_history_shorten(edit_history *history, int count)
{
    step *steps = history->steps.items;
    int first = history->done;
    while (first > 0 && count > 0)
        count -= steps[--first].kind == STEP_PLACE;
    if (first == 0)
        return;
    for (int i = 0; i < first; i++)
        node_free_notes(&(node){.notes = steps[i].notes});
    history->steps.count -= first;
    history->done -= first;
    memmove(steps, steps + first, (size_t)history->steps.count * sizeof *steps);
}

static gmk_status add_step(edit_history *history, step s)
{
    if (!history)
        return GMK_OK;
    const bool is_added = ARRAY_ADD(&history->steps, s);
    history->done = history->steps.count;
    return is_added ? GMK_OK : GMK_ERR_MEMORY;
}

static void exchange(gmk_game *game, step *s)
{
    const step was = *s;
    if (s->kind == STEP_TURN) {
        game_turn(game, s->way);
        s->way = symmetry_inverse(s->way);
        return;
    }
    if (s->kind == STEP_NOTES) {
        s->notes = s->n->notes;
        s->n->notes = was.notes;
        return;
    }
    s->other = was.in ? game_unlink(game, s->n) : NULL;
    if (was.other_in)
        game_link(s->n, was.other);
    s->in = was.other_in;
    s->other_in = was.in;
}

/* The steps after `first` and before `end` are the edit's changes. */
static edit_kind exchange_edit(gmk_game *game, step *first, step *end, bool backwards)
{
    const step was = *first;
    game_go_to(game, game_root(game));
    for (step *s = first + 1; s < end; s++)
        exchange(game, backwards ? end - (s - first) : s);
    first->n = was.back;
    first->back = was.n;
    first->other = game_tip(game);
    game_set_tip(game, game_root(game));
    game_go_to(game, was.other);
    game_commit(game);
    game_go_to(game, was.n);
    return was.edit;
}

static int start_of_latest(const edit_history *history)
{
    int first = history->done - 1;
    while (history->steps.items[first].kind != STEP_PLACE)
        first--;
    return first;
}

edit_kind edit_to_undo(const edit_history *history)
{
    return history->done ? history->steps.items[start_of_latest(history)].edit : EDIT_NONE;
}

edit_kind edit_to_redo(const edit_history *history)
{
    return history->done < history->steps.count ? history->steps.items[history->done].edit
                                                : EDIT_NONE;
}

edit_kind edit_undo(edit_history *history, gmk_game *game)
{
    const int end = history->done;
    if (end == 0)
        return EDIT_NONE;
    history->done = start_of_latest(history);
    return exchange_edit(game, history->steps.items + history->done, history->steps.items + end,
                         true);
}

edit_kind edit_redo(edit_history *history, gmk_game *game)
{
    const int first = history->done;
    if (first == history->steps.count)
        return EDIT_NONE;
    for (history->done++; history->done < history->steps.count &&
                          history->steps.items[history->done].kind != STEP_PLACE;)
        history->done++;
    return exchange_edit(game, history->steps.items + first, history->steps.items + history->done,
                         false);
}

static void redo_and_visit(gmk_game *game, step *s, edit_visitor *visit, void *context)
{
    if (s->kind == STEP_TURN) {
        visit(CHANGE_TURN, game_root(game), symmetry_inverse(s->way), context);
        return;
    }
    const bool is_in_tree = s->kind == STEP_LINK && s->in;
    if (is_in_tree)
        visit(s->other_in ? CHANGE_TO_FRONT : CHANGE_REMOVE, s->n, 0, context);
    exchange(game, s);
    if (!is_in_tree)
        visit(s->kind == STEP_LINK ? CHANGE_ADDED : CHANGE_NOTES, s->n, 0, context);
    if (s->kind == STEP_LINK)
        s->n->parent->preferred = s->back;
}

/* The steps are undone and made again, with the board and the ways that redo goes left alone. A
 * turn comes first in its edit and moves no link, so that slow step need not be undone. */
void edit_visit_latest(edit_history *history, gmk_game *game, edit_visitor *visit, void *context)
{
    step *first = history->steps.items + start_of_latest(history);
    step *end = history->steps.items + history->done;
    for (step *s = end - 1; s > first; s--) {
        if (s->kind == STEP_LINK)
            s->back = s->n->parent->preferred;
        if (s->kind != STEP_TURN)
            exchange(game, s);
    }
    visit(CHANGE_BEGIN, first->n, 0, context);
    for (step *s = first + 1; s < end; s++)
        redo_and_visit(game, s, visit, context);
}

gmk_status edit_begin(edit_history *history, gmk_game *game, edit_kind kind)
{
    if (history)
        forget_undone(history);
    return add_step(history, (step){STEP_PLACE, kind, game_current(game), .other = game_tip(game)});
}

gmk_status edit_keep_notes(edit_history *history, node *n)
{
    node copy = {0};
    gmk_status status = history ? node_copy_notes(&copy, n) : GMK_OK;
    if (status == GMK_OK)
        status = add_step(history, (step){STEP_NOTES, .n = n, .notes = copy.notes});
    if (status != GMK_OK)
        node_free_notes(&copy);
    return status;
}

gmk_status edit_keep_added(edit_history *history, gmk_game *game)
{
    const gmk_status status =
        add_step(history, (step){STEP_LINK, .n = game_current(game), .in = true});
    if (status != GMK_OK)
        game_drop(game);
    return status;
}

gmk_status edit_end(edit_history *history, gmk_game *game, gmk_status status)
{
    step *first = history && history->done ? &history->steps.items[start_of_latest(history)] : NULL;
    /* An edit that could not even begin finds the one before it, which has ended. */
    if (!first || first->back)
        return status;
    first->back = game_current(game);
    if (status != GMK_OK) {
        edit_undo(history, game);
        forget_undone(history);
    }
    return status;
}

gmk_status edit_relink(edit_history *history, gmk_game *game, node *n, bool stays)
{
    step s = {STEP_LINK, .n = n, .in = true, .other_in = stays};
    exchange(game, &s);
    const gmk_status status = add_step(history, s);
    if (status != GMK_OK)
        exchange(game, &s);
    return status;
}

void edit_extend_main_line(gmk_game *game)
{
    while (game_tip(game)->first_child)
        game_set_tip(game, game_tip(game)->first_child);
}

/* The main line now runs through `n`. The game's result was that of the old one, so it becomes a
 * comment at `old_end`, which is NULL if that line is gone. */
static gmk_status move_main_line(edit_history *history, gmk_game *game, node *n, node *old_end)
{
    node *root = game_root(game);
    game_set_tip(game, n);
    edit_extend_main_line(game);
    if (!node_get(root, "RE"))
        return GMK_OK;
    gmk_status status = old_end ? edit_keep_notes(history, old_end) : GMK_OK;
    if (status == GMK_OK && old_end)
        status = node_add_comment(old_end, node_get(root, "RE"));
    if (status == GMK_OK)
        status = edit_keep_notes(history, root);
    return status == GMK_OK ? node_set(root, "RE", NULL) : status;
}

gmk_status edit_play(edit_history *history, gmk_game *game, gmk_point at)
{
    const gmk_color color = gmk_game_to_move(game);
    node *from = game_current(game), *known = game_find_move(from, color, at);
    if (known && from != game_tip(game)) {
        game_go_to(game, known);
        return GMK_OK;
    }
    gmk_status status = edit_begin(history, game, EDIT_MOVE);
    if (status == GMK_OK && known)
        game_go_to(game, known);
    else if (status == GMK_OK && (status = game_add_move(game, color, at)) == GMK_OK)
        status = edit_keep_added(history, game);
    if (status == GMK_OK && from == game_tip(game)) {
        status = edit_relink(history, game, game_current(game), true);
        game_set_tip(game, game_current(game));
    }
    if (status == GMK_OK)
        from->preferred = game_current(game);
    return edit_end(history, game, status);
}

gmk_status edit_delete(edit_history *history, gmk_game *game)
{
    node *n = game_current(game);
    if (!n->parent)
        return GMK_ERR_NO_MOVE;
    gmk_status status = edit_begin(history, game, EDIT_DELETE);
    if (status == GMK_OK) {
        game_back(game);
        status = edit_relink(history, game, n, false);
    }
    if (status == GMK_OK && game_is_on_main_line(game, n))
        status = move_main_line(history, game, n->parent, NULL);
    return edit_end(history, game, status);
}

gmk_status edit_promote(edit_history *history, gmk_game *game)
{
    node *end = game_current(game);
    if (game_is_on_main_line(game, end))
        return GMK_ERR_NO_MOVE;
    gmk_status status = edit_begin(history, game, EDIT_PROMOTE);
    for (node *n = end; status == GMK_OK && n->parent; n = n->parent) {
        if (n != n->parent->first_child)
            status = edit_relink(history, game, n, true);
        n->parent->preferred = n;
    }
    if (status == GMK_OK)
        status = move_main_line(history, game, end, game_tip(game));
    return edit_end(history, game, status);
}

gmk_status edit_add_turn(edit_history *history, gmk_game *game, int way)
{
    const gmk_status status = add_step(history, (step){STEP_TURN, .way = symmetry_inverse(way)});
    if (status == GMK_OK)
        game_turn(game, way);
    return status;
}

gmk_status edit_turn(edit_history *history, gmk_game *game, int way)
{
    gmk_status status = edit_begin(history, game, EDIT_TURN);
    if (status == GMK_OK)
        status = edit_add_turn(history, game, way);
    return edit_end(history, game, status);
}

static gmk_status begin_notes(edit_history *history, gmk_game *game, edit_kind kind, node *n)
{
    const gmk_status status = edit_begin(history, game, kind);
    return status == GMK_OK ? edit_keep_notes(history, n) : status;
}

gmk_status edit_label(edit_history *history, gmk_game *game, node *position, gmk_point at,
                      const char *text)
{
    if (!board_has(game_board(game), at))
        return GMK_ERR_OFF_BOARD;
    gmk_status status = begin_notes(history, game, EDIT_LABEL, position);
    if (status == GMK_OK)
        status = node_set_label(position, gmk_game_size(game), at, text);
    return edit_end(history, game, status);
}

gmk_status edit_comment(edit_history *history, gmk_game *game, const char *text)
{
    gmk_status status = begin_notes(history, game, EDIT_COMMENT, game_current(game));
    if (status == GMK_OK)
        status = node_set_comment(game_current(game), text);
    return edit_end(history, game, status);
}
