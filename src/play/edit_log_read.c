/* Every change goes through the calls that check it, so no bytes can make a tree that is not one.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/symmetry.h"
#include "play/edit_log.h"

typedef struct {
    const unsigned char *at, *end;
    gmk_game *game;
    edit_history *history;
    gmk_status status; /* the first failure; after it, numbers are 0 and strings empty */
} log_reader;

static bool check(log_reader *r, gmk_status status)
{
    if (r->status == GMK_OK && status != GMK_OK)
        r->status = status == GMK_ERR_MEMORY ? status : GMK_ERR_FORMAT;
    return r->status == GMK_OK;
}

static bool require(log_reader *r, bool holds)
{
    return check(r, holds ? GMK_OK : GMK_ERR_FORMAT);
}

static int64_t take_long(log_reader *r, int64_t most)
{
    int64_t value = 0;
    for (int shift = 0; require(r, r->at < r->end && shift < 56); shift += 7) {
        value |= (int64_t)(*r->at & 0x7f) << shift;
        if (*r->at++ < 0x80)
            return require(r, value <= most) ? value : 0;
    }
    return 0;
}

static int take_number(log_reader *r, int most)
{
    return (int)take_long(r, most);
}

static const char *take_string(log_reader *r)
{
    const unsigned char *start = r->at, *end = memchr(start, '\0', (size_t)(r->end - start));
    if (!require(r, end != NULL))
        return "";
    r->at = end + 1;
    return (const char *)start;
}

static int32_t take_time(log_reader *r)
{
    return (int32_t)(take_long(r, (int64_t)INT32_MAX + 1) - 1);
}

/* In place of those that the node has; its set-up stones stay. */
static void read_notes(log_reader *r, node *n)
{
    const int32_t left_ms = take_time(r), spent_ms = take_time(r);
    check(r, node_set_times(n, left_ms, spent_ms));
    check(r, node_set_comment(n, take_string(r)));
    node_clear_properties(n);
    for (int left = take_number(r, INT_MAX); left > 0 && r->status == GMK_OK; left--) {
        const char *name = take_string(r), *value = take_string(r);
        if (require(r, *name != '\0'))
            check(r, node_add(n, name, value));
    }
}

static gmk_point take_point(log_reader *r, int origin)
{
    const int x = take_number(r, GMK_MAX_SIZE), y = take_number(r, GMK_MAX_SIZE);
    return (gmk_point){x - origin, y - origin};
}

static void read_set_up(log_reader *r)
{
    const int mover = take_number(r, LOG_MOVER_NAMED + GMK_WHITE);
    for (int left = take_number(r, INT_MAX); left > 0 && r->status == GMK_OK; left--) {
        const gmk_point at = take_point(r, 0);
        check(r, game_set_stone(r->game, at, (gmk_color)take_number(r, GMK_EMPTY)));
    }
    if (check(r, game_settle(r->game, (gmk_color)(mover % LOG_MOVER_NAMED))))
        game_current(r->game)->notes->names_mover = mover >= LOG_MOVER_NAMED;
}

/* Adds a child to the current node, or with `is_root` fills that node in. */
static void read_node(log_reader *r, int64_t head, bool is_root)
{
    const gmk_color color = (gmk_color)(head & LOG_COLOR_MASK);
    if (color != GMK_EMPTY) {
        const gmk_point at = take_point(r, 1);
        if (require(r, !is_root && (point_equal(at, POINT_PASS) || min_int(at.x, at.y) >= 0)))
            check(r, game_add_move(r->game, color, at));
    } else if (is_root || check(r, game_add_node(r->game))) {
        read_set_up(r);
    }
    if (r->status == GMK_OK && (head & LOG_HAS_NOTES))
        read_notes(r, game_current(r->game));
}

/* Ends on the first of them. */
static void read_nodes(log_reader *r, bool is_root)
{
    read_node(r, take_number(r, LOG_LEVEL - 1), is_root);
    const node *top = game_current(r->game);
    for (int64_t head; (head = take_long(r, INT64_MAX)) != LOG_NODES_END && r->status == GMK_OK;) {
        for (int64_t up = head / LOG_LEVEL; up > 0 && require(r, game_current(r->game) != top);
             up--)
            game_leave(r->game);
        read_node(r, head, false);
    }
    while (r->status == GMK_OK && game_current(r->game) != top)
        game_leave(r->game);
}

/* The root, after a failure. */
static node *take_path(log_reader *r)
{
    const int depth = (int)take_long(r, min_int64(r->end - r->at, INT_MAX));
    int *indexes = malloc(((size_t)depth + 1) * sizeof *indexes);
    node *n = game_root(r->game);
    if (!indexes) {
        check(r, GMK_ERR_MEMORY);
        return n;
    }
    for (int i = 0; i < depth; i++)
        indexes[i] = take_number(r, INT_MAX);
    for (int i = depth; n && i-- > 0;) {
        for (n = n->first_child; n && indexes[i] > 0; indexes[i]--)
            n = n->next_sibling;
    }
    free(indexes);
    return require(r, n != NULL) ? n : game_root(r->game);
}

static void read_tip(log_reader *r)
{
    node *tip = game_root(r->game);
    int depth = take_number(r, INT_MAX);
    for (; depth > 0 && tip->first_child; depth--)
        tip = tip->first_child;
    require(r, depth == 0);
    game_set_tip(r->game, tip);
}

static void read_tree(log_reader *r)
{
    const int size = take_number(r, GMK_MAX_SIZE), rule = take_number(r, GMK_CARO);
    if (r->status != GMK_OK || !check(r, gmk_game_new(size, (gmk_rule)rule, &r->game)))
        return;
    read_nodes(r, true);
    read_tip(r);
}

static void read_change(log_reader *r, edit_change change)
{
    node *n = take_path(r);
    if (r->status != GMK_OK)
        return;
    if (change == CHANGE_NOTES) {
        if (check(r, edit_keep_notes(r->history, n)))
            read_notes(r, n);
    } else if (change == CHANGE_ADDED) {
        game_go_to(r->game, n);
        read_nodes(r, false);
        if (r->status == GMK_OK)
            check(r, edit_keep_added(r->history, r->game));
    } else if (require(r, n->parent && (change == CHANGE_TO_FRONT || change == CHANGE_REMOVE))) {
        game_go_to(r->game, n->parent);
        check(r, edit_relink(r->history, r->game, n, change == CHANGE_TO_FRONT));
    }
}

static void read_edit(log_reader *r)
{
    const edit_kind kind = (edit_kind)take_number(r, EDIT_TURN);
    require(r, kind != EDIT_NONE && take_number(r, LOG_EDIT_END) == CHANGE_BEGIN);
    game_go_to(r->game, take_path(r));
    check(r, edit_begin(r->history, r->game, kind));
    int change = take_number(r, LOG_EDIT_END);
    if (change == CHANGE_TURN) {
        check(r, edit_add_turn(r->history, r->game, take_number(r, SYMMETRIES - 1)));
        change = take_number(r, LOG_EDIT_END);
    }
    for (; change != LOG_EDIT_END && r->status == GMK_OK; change = take_number(r, LOG_EDIT_END))
        read_change(r, (edit_change)change);
    read_tip(r);
    game_go_to(r->game, take_path(r));
    edit_end(r->history, r->game, GMK_OK);
}

gmk_status edit_log_read(const void *bytes, size_t length, gmk_game **game, edit_history *history)
{
    log_reader r = {bytes, (const unsigned char *)bytes + length, *game, history, GMK_OK};
    while (r.at < r.end && r.status == GMK_OK) {
        const int entry = take_number(&r, LOG_REDO);
        if (!require(&r, r.game ? entry > LOG_TREE : entry == LOG_TREE))
            break;
        if (entry == LOG_TREE)
            read_tree(&r);
        else if (entry == LOG_EDIT)
            read_edit(&r);
        else
            require(&r, (entry == LOG_REDO ? edit_redo : edit_undo)(history, r.game) != EDIT_NONE);
    }
    *game = r.game;
    require(&r, r.game != NULL);
    return r.status;
}
