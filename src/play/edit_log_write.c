#include <string.h>

#include "play/edit_log.h"

static void add_number(buffer *log, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        buffer_add_char(log, (char)(value | 0x80));
    buffer_add_char(log, (char)value);
}

static void add_string(buffer *log, const char *text)
{
    buffer_add(log, text, strlen(text) + 1);
}

static void add_time(buffer *log, int32_t ms)
{
    add_number(log, ms < 0 ? 0 : (uint64_t)ms + 1);
}

static void add_notes(buffer *log, const node *n)
{
    add_time(log, node_left_ms(n));
    add_time(log, node_spent_ms(n));
    add_string(log, node_comment(n) ? node_comment(n) : "");
    add_number(log, (uint64_t)node_property_count(n));
    for (int i = 0; i < node_property_count(n); i++) {
        add_string(log, n->notes->properties[i].name);
        add_string(log, n->notes->properties[i].value);
    }
}

static void add_set_up(buffer *log, const node *n)
{
    add_number(log, n->to_move + (n->notes && n->notes->names_mover ? LOG_MOVER_NAMED : 0));
    add_number(log, (uint64_t)node_stone_count(n));
    for (int i = 0; i < node_stone_count(n); i++) {
        const node_stone stone = n->notes->stones[i];
        buffer_add(log, (char[]){stone.x, stone.y, (char)stone.color}, 3);
    }
}

static void add_node(buffer *log, const node *n, uint64_t levels_up)
{
    add_number(log, levels_up * LOG_LEVEL + (n->notes ? LOG_HAS_NOTES : 0) + n->color);
    if (node_has_move(n))
        buffer_add(log, (char[]){(char)(n->x + 1), (char)(n->y + 1)}, 2);
    else
        add_set_up(log, n);
    if (n->notes)
        add_notes(log, n);
}

/* A tree has millions of nodes, and nearly all are a bare move of three bytes. Those are gathered
 * and added in runs, which gives the bytes of add_node in a fraction of the time. */
static void add_nodes(buffer *log, const node *top)
{
    char run[3 * 256] = {0};
    size_t length = 0;
    uint64_t levels_up = 0;
    for (const node *n = top, *next; n; n = next) {
        const bool is_bare = node_has_move(n) && !n->notes && levels_up < 0x80 / LOG_LEVEL;
        if (!is_bare || length == sizeof run) {
            buffer_add(log, run, length);
            length = 0;
        }
        if (is_bare) {
            run[length++] = (char)(levels_up * LOG_LEVEL + n->color);
            run[length++] = (char)(n->x + 1);
            run[length++] = (char)(n->y + 1);
        } else {
            add_node(log, n, levels_up);
        }
        next = n->first_child;
        for (levels_up = 0; !next && n != top; n = n->parent, levels_up++)
            next = n->next_sibling;
    }
    buffer_add(log, run, length);
    add_number(log, LOG_NODES_END);
}

static void add_depth(buffer *log, const node *n)
{
    uint64_t depth = 0;
    for (; n->parent; n = n->parent)
        depth++;
    add_number(log, depth);
}

static void add_path(buffer *log, const node *n)
{
    add_depth(log, n);
    for (; n->parent; n = n->parent) {
        uint64_t index = 0;
        for (const node *elder = n->parent->first_child; elder != n; elder = elder->next_sibling)
            index++;
        add_number(log, index);
    }
}

static void add_change(edit_change change, const node *n, int way, void *context)
{
    buffer *log = context;
    add_number(log, change);
    if (change == CHANGE_TURN)
        add_number(log, (uint64_t)way);
    else
        add_path(log, change == CHANGE_ADDED ? n->parent : n);
    if (change == CHANGE_ADDED)
        add_nodes(log, n);
    else if (change == CHANGE_NOTES)
        add_notes(log, n);
}

void edit_log_add_edit(buffer *log, gmk_game *game, edit_history *history)
{
    add_number(log, LOG_EDIT);
    add_number(log, edit_to_undo(history));
    edit_visit_latest(history, game, add_change, log);
    add_number(log, LOG_EDIT_END);
    add_depth(log, game_tip(game));
    add_path(log, game_current(game));
}

void edit_log_add_undo(buffer *log, bool redo)
{
    add_number(log, redo ? LOG_REDO : LOG_UNDO);
}

void edit_log_add_all(buffer *log, gmk_game *game, edit_history *history)
{
    node *shown = game_current(game), *line_end = shown;
    while (line_end->preferred)
        line_end = line_end->preferred;
    int to_undo = 0;
    while (edit_undo(history, game) != EDIT_NONE)
        to_undo--;

    add_number(log, LOG_TREE);
    add_number(log, (uint64_t)gmk_game_size(game));
    add_number(log, gmk_game_rule(game));
    add_nodes(log, game_root(game));
    add_depth(log, game_tip(game));
    for (; edit_redo(history, game) != EDIT_NONE; to_undo++)
        edit_log_add_edit(log, game, history);
    for (; to_undo > 0; to_undo--) {
        edit_undo(history, game);
        edit_log_add_undo(log, false);
    }

    game_go_to(game, line_end);
    game_go_to(game, shown);
}
