/* From a game's tree to the library's games, lines and notes. */
#include "library/store/writer.h"

static index_entry entry_at(const tree_writer *tree, gmk_color mover, const gmk_point *move)
{
    const position_key key = key_of(&tree->stones, mover);
    index_entry entry = tree->book;
    entry.key = key.value;
    entry.move = move ? index_move(*move, key, tree->stones.size) : INDEX_NO_MOVE;
    return entry;
}

/* Takes in the node that `stones` are of, and steps to its parent. */
static void leave(tree_writer *tree, bool is_book)
{
    const node *n = tree->at;
    const char *comment = node_comment(n);
    if (comment)
        writer_add_note(tree->w, entry_at(tree, (gmk_color)n->to_move, NULL), ENTRY_COMMENT,
                        comment);
    gmk_point at;
    for (int i = 0; i < node_property_count(n); i++) {
        const char *label = node_property_label(&n->notes->properties[i], tree->stones.size, &at);
        if (label && *label)
            writer_add_note(tree->w, entry_at(tree, (gmk_color)n->to_move, &at), ENTRY_LABEL,
                            label);
    }
    key_toggle_node(&tree->stones, n);
    tree->at = n->parent;
    if (!node_has_move(n))
        return;
    at = node_point(n);
    const index_entry move = entry_at(tree, (gmk_color)n->color, &at);
    if (is_book)
        writer_add_line(tree->w, move);
    if (comment)
        writer_add_note(tree->w, move, ENTRY_COMMENT, comment);
}

/* `n` is at or below the latest node. */
static void descend(tree_writer *tree, const node *n)
{
    for (const node *above = n; above != tree->at; above = above->parent)
        key_toggle_node(&tree->stones, above);
    tree->at = n;
}

/* Books seldom name their rule, and are then read as freestyle. */
static void begin(tree_writer *tree, const gmk_game *game)
{
    board empty;
    board_init(&empty, gmk_game_size(game), gmk_game_rule(game));
    const bool has_rule = tree->options->force_rule || empty.rule != GMK_FREESTYLE;
    tree->stones = key_stones_of(&empty);
    tree->book = writer_add_book(tree->w, empty.size, has_rule ? (int)empty.rule : INDEX_ANY_RULE);
}

void writer_leave_node(tree_writer *tree, const gmk_game *game)
{
    if (!tree->at)
        begin(tree, game);
    descend(tree, game_current(game));
    leave(tree, true);
}

void writer_add_main_line(writer *w, const gmk_game *game, int number)
{
    new_game kept;
    kept.number = number;
    kept.size = gmk_game_size(game);
    kept.rule = gmk_game_rule(game);
    kept.header = record_header_of(game);
    steps_of_game(game, &kept.line);
    writer_add_game(w, &kept);
}

void writer_add_record(writer *w, const record *read, const record_options *options)
{
    const node *root = game_root(read->game);
    bool is_book = false, has_notes = false;
    for (const node *n = root; n && !is_book; n = node_walk(n)) {
        is_book = node_forks(n);
        has_notes |= node_comment(n) || node_get(n, "LB");
    }
    const record_header header = record_header_of(read->game);
    if (!is_book || *header.black || *header.white || *header.result)
        writer_add_main_line(w, read->game, read->number);
    if (!is_book && !has_notes)
        return;
    tree_writer tree = {.w = w, .options = options};
    begin(&tree, read->game);
    for (const node *n = root; n && !w->store->failed; n = node_walk(n)) {
        while (tree.at != n->parent)
            leave(&tree, is_book);
        descend(&tree, n);
    }
    while (tree.at)
        leave(&tree, is_book);
}
