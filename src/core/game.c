#include "core/game.h"

#include <stdlib.h>

#include "core/names.h"
#include "core/symmetry.h"

/* Nodes come from blocks that double in size, and live as long as the game. */
enum { FIRST_BLOCK = 8, LARGEST_BLOCK = 8192 };

typedef struct node_block {
    struct node_block *older;
    int used, capacity;
    node nodes[];
} node_block;

struct gmk_game {
    board board;
    node *root, *current, *tip;
    node *left;  /* the node last stepped out of: for a reader, its parent's last child */
    node *spare; /* dropped nodes, linked as siblings */
    node_block *blocks;
};

static node *unused_node(gmk_game *game)
{
    node *spare = game->spare;
    if (spare) {
        game->spare = spare->next_sibling;
        return spare;
    }
    node_block *block = game->blocks;
    if (!block || block->used == block->capacity) {
        const int capacity = !block                            ? FIRST_BLOCK
                             : block->capacity < LARGEST_BLOCK ? 2 * block->capacity
                                                               : LARGEST_BLOCK;
        block = malloc(sizeof *block + (size_t)capacity * sizeof(node));
        if (!block)
            return NULL;
        *block = (node_block){game->blocks, 0, capacity};
        game->blocks = block;
    }
    return &block->nodes[block->used++];
}

static node *new_node(gmk_game *game)
{
    node *n = unused_node(game);
    if (!n)
        return NULL;
    *n = (node){.x = -1, .y = -1, .color = GMK_EMPTY};
    return n;
}

gmk_status gmk_game_new(int size, gmk_rule rule, gmk_game **game)
{
    *game = NULL;
    if (size < GMK_MIN_SIZE || size > GMK_MAX_SIZE || !rule_name(rule))
        return GMK_ERR_ARGUMENT;
    gmk_game *made = calloc(1, sizeof *made);
    node *root = made ? new_node(made) : NULL;
    if (!root) {
        free(made);
        return GMK_ERR_MEMORY;
    }
    board_init(&made->board, size, rule);
    made->root = made->current = made->tip = root;
    *game = made;
    return GMK_OK;
}

void gmk_game_free(gmk_game *game)
{
    while (game && game->blocks) {
        node_block *block = game->blocks;
        for (int i = 0; i < block->used; i++)
            node_free_notes(&block->nodes[i]);
        game->blocks = block->older;
        free(block);
    }
    free(game);
}

const board *game_board(const gmk_game *game)
{
    return &game->board;
}

node *game_root(const gmk_game *game)
{
    return game->root;
}

node *game_current(const gmk_game *game)
{
    return game->current;
}

node *game_tip(const gmk_game *game)
{
    return game->tip;
}

bool game_has_more_nodes(const gmk_game *game, size_t count)
{
    const node *n = game->root;
    for (; n && count > 0; count--)
        n = node_walk(n);
    return n != NULL;
}

size_t game_node_count(const gmk_game *game)
{
    return node_count(game->root);
}

static void enter(gmk_game *game, node *child)
{
    for (int i = 0; i < node_stone_count(child); i++) {
        const node_stone stone = child->notes->stones[i];
        board_set(&game->board, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
    if (child->x >= 0)
        board_set(&game->board, node_point(child), (gmk_color)child->color);
    game->current = child;
}

void game_leave(gmk_game *game)
{
    node *n = game->current;
    if (!n->parent)
        return;
    game->left = n;
    if (n->x >= 0)
        board_set(&game->board, node_point(n), GMK_EMPTY);
    for (int i = node_stone_count(n); i-- > 0;) {
        const node_stone stone = n->notes->stones[i];
        board_set(&game->board, (gmk_point){stone.x, stone.y}, (gmk_color)stone.was);
    }
    game->current = n->parent;
}

bool game_back(gmk_game *game)
{
    node *n = game->current;
    if (!n->parent)
        return false;
    n->parent->preferred = n;
    game_leave(game);
    return true;
}

bool game_forward(gmk_game *game)
{
    node *next = game->current->preferred;
    if (next)
        enter(game, next);
    return next != NULL;
}

void game_go_to(gmk_game *game, node *target)
{
    if (target->parent == game->current) {
        game->current->preferred = target;
    } else {
        while (game_back(game))
            continue;
        for (node *n = target; n->parent; n = n->parent)
            n->parent->preferred = n;
    }
    while (game->current != target)
        game_forward(game);
}

void game_drop(gmk_game *game)
{
    node *n = game->current, *parent = n->parent;
    game_leave(game);
    game_unlink(game, n);
    if (game->tip == n)
        game->tip = parent;
    node_free_notes(n);
    n->next_sibling = game->spare;
    game->spare = n;
}

node *game_unlink(gmk_game *game, node *n)
{
    node *parent = n->parent, *before = NULL;
    for (node *child = parent->first_child; child != n; child = child->next_sibling)
        before = child;
    *(before ? &before->next_sibling : &parent->first_child) = n->next_sibling;
    n->next_sibling = game->left = NULL;
    if (parent->preferred == n)
        parent->preferred = parent->first_child;
    return before;
}

void game_link(node *n, node *before)
{
    node **link = before ? &before->next_sibling : &n->parent->first_child;
    n->next_sibling = *link;
    *link = n;
    if (!n->parent->preferred)
        n->parent->preferred = n;
}

void game_turn(gmk_game *game, int way)
{
    const board old = game->board;
    for (int i = 0; i < old.size * old.size; i++) {
        const gmk_point at = board_point(&old, i);
        board_set(&game->board, symmetry_apply(way, at, old.size), board_at(&old, at));
    }
    for (node *n = game->root; n; n = node_walk(n))
        node_turn(n, way, old.size);
}

void game_set_tip(gmk_game *game, node *tip)
{
    game->tip = tip;
}

void game_commit(gmk_game *game)
{
    /* The path to the old tip is the main line already. */
    if (game->tip->parent != game->current) {
        for (node *n = game->current; n->parent && n != game->tip; n = n->parent) {
            if (n->parent->first_child != n) {
                game_unlink(game, n);
                game_link(n, NULL);
            }
            n->parent->preferred = n;
        }
    }
    game->tip = game->current;
}

gmk_status game_add_node(gmk_game *game)
{
    node *parent = game->current, *child = new_node(game);
    if (!child)
        return GMK_ERR_MEMORY;
    child->parent = parent;
    child->number = parent->number;
    child->to_move = parent->to_move;
    child->result = parent->result;
    child->ending = parent->ending;
    child->after_pass = parent->after_pass;
    node *last = game->left && game->left->parent == parent ? game->left : parent->first_child;
    while (last && last->next_sibling)
        last = last->next_sibling;
    if (last)
        last->next_sibling = child;
    else
        parent->first_child = parent->preferred = child;
    game->current = child;
    return GMK_OK;
}

static gmk_status check_move(const gmk_game *game, gmk_color color, gmk_point at)
{
    if (color != GMK_BLACK && color != GMK_WHITE)
        return GMK_ERR_ARGUMENT;
    if (game->current->result != GMK_OPEN)
        return GMK_ERR_GAME_OVER;
    if (point_is_pass(at) || board_is_free(&game->board, at))
        return GMK_OK;
    return board_has(&game->board, at) ? GMK_ERR_OCCUPIED : GMK_ERR_OFF_BOARD;
}

static void end_with(node *n, node_ending ending, gmk_result result)
{
    n->ending = ending & 7U;
    n->result = result & 3U;
}

static bool is_full(const board *b)
{
    return b->stones == b->size * b->size;
}

static bool is_blank_leaf(const node *n)
{
    return !node_has_move(n) && !n->first_child;
}

gmk_status game_add_move(gmk_game *game, gmk_color color, gmk_point at)
{
    gmk_status status = check_move(game, color, at);
    if (status == GMK_OK)
        status = game_add_node(game);
    if (status != GMK_OK)
        return status;
    node *n = game->current;
    board *b = &game->board;
    if (!point_is_pass(at)) {
        const bool foul = color == GMK_BLACK && judge_foul(b, at) != GMK_NO_FOUL;
        board_set(b, at, color);
        if (foul)
            end_with(n, END_FOUL, GMK_WHITE_WINS);
        else if (judge_point(b, at, color).verdict == LINE_WINS)
            end_with(n, END_FIVE, result_win_for(color));
        else if (is_full(b))
            end_with(n, END_FULL_BOARD, GMK_DRAW);
    } else if (n->after_pass && b->rule == GMK_RENJU) {
        end_with(n, END_TWO_PASSES, GMK_DRAW);
    }
    n->x = (int8_t)at.x;
    n->y = (int8_t)at.y;
    n->color = (uint8_t)color;
    n->to_move = color_other(color) == GMK_WHITE;
    n->after_pass = point_is_pass(at);
    n->number++;
    return GMK_OK;
}

gmk_status game_set_stone(gmk_game *game, gmk_point at, gmk_color color)
{
    if (!is_blank_leaf(game->current))
        return GMK_ERR_ARGUMENT;
    if (!board_has(&game->board, at))
        return GMK_ERR_OFF_BOARD;
    const node_stone stone = {(int8_t)at.x, (int8_t)at.y, (uint8_t)color,
                              (uint8_t)board_at(&game->board, at)};
    const gmk_status status = node_add_stone(game->current, stone);
    if (status == GMK_OK)
        board_set(&game->board, at, color);
    return status;
}

static gmk_color mover_by_count(const board *b)
{
    int black = 0;
    for (int y = 0; y < b->size; y++) {
        for (int x = 0; x < b->size; x++)
            black += b->cells[y][x] == GMK_BLACK;
    }
    return 2 * black > b->stones ? GMK_WHITE : GMK_BLACK;
}

gmk_status game_settle(gmk_game *game, gmk_color to_move)
{
    node *n = game->current;
    const board *b = &game->board;
    if (!is_blank_leaf(n))
        return GMK_ERR_ARGUMENT;
    if (!node_open_notes(n))
        return GMK_ERR_MEMORY;
    n->notes->names_mover = to_move != GMK_EMPTY;
    n->to_move = (to_move != GMK_EMPTY ? to_move : mover_by_count(b)) == GMK_WHITE;
    if (n->notes->stone_count == 0)
        return GMK_OK;
    n->after_pass = false;
    const judge_line line = judge_board(b);
    if (line.verdict == LINE_WINS)
        end_with(n, END_FIVE, result_win_for(board_at(b, line.from)));
    else if (is_full(b))
        end_with(n, END_FULL_BOARD, GMK_DRAW);
    else
        end_with(n, END_NONE, GMK_OPEN);
    return GMK_OK;
}

/* Gives the copy's current node what `n` has. */
static gmk_status copy_node(gmk_game *copy, const node *n)
{
    gmk_status status = !n->parent         ? GMK_OK
                        : node_has_move(n) ? game_add_move(copy, (gmk_color)n->color, node_point(n))
                                           : game_add_node(copy);
    for (int i = 0; status == GMK_OK && i < node_stone_count(n); i++) {
        const node_stone stone = n->notes->stones[i];
        status = game_set_stone(copy, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
    if (status == GMK_OK && !node_has_move(n))
        status = game_settle(copy, (gmk_color)n->to_move);
    if (status != GMK_OK)
        return status;
    node_free_notes(copy->current);
    return node_copy_notes(copy->current, n);
}

gmk_game *game_copy_line(const gmk_game *game, const node *end)
{
    size_t count = 1;
    for (const node *n = end; n->parent; n = n->parent)
        count++;
    const node **line = (const node **)malloc(count * sizeof *line);
    gmk_game *copy = NULL;
    gmk_status status =
        line ? gmk_game_new(game->board.size, game->board.rule, &copy) : GMK_ERR_MEMORY;
    for (size_t i = count; line && i-- > 0; end = end->parent)
        line[i] = end;
    for (size_t i = 0; status == GMK_OK && i < count; i++)
        status = copy_node(copy, line[i]);
    free((void *)line);
    if (status == GMK_OK) {
        game_commit(copy);
        return copy;
    }
    gmk_game_free(copy);
    return NULL;
}

gmk_game *game_copy(const gmk_game *game)
{
    gmk_game *copy = NULL;
    node *tip = NULL, *shown = NULL;
    gmk_status status = gmk_game_new(game->board.size, game->board.rule, &copy);
    const node *last = NULL;
    for (const node *n = game_root(game); n && status == GMK_OK; last = n, n = node_walk(n)) {
        for (; last != n->parent; last = last->parent)
            game_leave(copy);
        status = copy_node(copy, n);
        if (n->parent && n->parent->preferred == n && status == GMK_OK)
            copy->current->parent->preferred = copy->current;
        tip = n == game_tip(game) ? copy->current : tip;
        shown = n == game_current(game) ? copy->current : shown;
    }
    if (status != GMK_OK) {
        gmk_game_free(copy);
        return NULL;
    }
    game_set_tip(copy, tip);
    game_go_to(copy, shown);
    return copy;
}
