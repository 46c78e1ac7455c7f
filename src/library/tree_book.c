#include "library/tree_book.h"

enum { ALL_WAYS = (1 << SYMMETRIES) - 1 };

/* The ways under which the stones so far are all in the position, as bits; and how many they are.
 */
typedef struct {
    unsigned ways;
    int stones;
} fit;

static fit with_stone(fit so_far, const board *b, gmk_point at, gmk_color color)
{
    for (int way = 0; way < SYMMETRIES; way++) {
        if (board_at(b, symmetry_apply(way, at, b->size)) != color)
            so_far.ways &= ~(1U << way);
    }
    so_far.stones++;
    return so_far;
}

static fit with_node(fit so_far, const board *b, const node *n)
{
    for (int i = 0; i < node_stone_count(n) && so_far.ways; i++) {
        const node_stone stone = n->notes->stones[i];
        if (stone.was == GMK_EMPTY && stone.color != GMK_EMPTY)
            so_far = with_stone(so_far, b, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
        else if (stone.was != stone.color)
            so_far.ways = 0;
    }
    return n->x < 0 ? so_far : with_stone(so_far, b, node_point(n), (gmk_color)n->color);
}

static int stones_put_by(const node *n)
{
    int count = n->x >= 0;
    for (int i = 0; i < node_stone_count(n); i++)
        count += n->notes->stones[i].was != n->notes->stones[i].color;
    return count;
}

void tree_book_visit(const gmk_game *game, const board *b, gmk_color to_move, match_visitor *visit,
                     void *context)
{
    if (gmk_game_size(game) != b->size)
        return;
    /* The ways on the path to `n`, by the number of stones: that is the stack. */
    unsigned ways[BOARD_MAX_POINTS + 1] = {ALL_WAYS};
    int stones = 0;
    for (const node *n = game_root(game); n;) {
        const fit here = with_node((fit){ways[stones], stones}, b, n);
        int way = 0;
        while (here.ways && !(here.ways >> way & 1))
            way++;
        if (here.ways && here.stones == b->stones && n->to_move == to_move &&
            !visit(n, way, context))
            return;
        if (here.ways && n->first_child) {
            ways[stones = here.stones] = here.ways;
            n = n->first_child;
            continue;
        }
        while (n && !n->next_sibling) {
            n = n->parent;
            stones -= n ? stones_put_by(n) : 0;
        }
        n = n ? n->next_sibling : NULL;
    }
}

typedef struct {
    const node *except;
    library_answer *answer;
    gmk_rule rule;
    bool names_rule; /* a file that names none is read as freestyle */
} consultation;

static bool add_match(const node *match, int way, void *context)
{
    const consultation *g = context;
    if (match == g->except)
        return true;
    library_answer *answer = g->answer;
    const int size = answer->board.size;
    answer_note_position(answer, node_comment(match));
    if (g->names_rule)
        answer_note_rule(answer, g->rule);
    for (const node *child = match->first_child; child; child = child->next_sibling) {
        library_move *move =
            child->color != answer->to_move
                ? NULL
                : answer_move(answer, symmetry_apply(way, node_point(child), size));
        if (move) {
            move->in_book = true;
            answer_note_move(move, NULL, node_comment(child));
        }
    }
    for (int i = 0; i < node_property_count(match); i++) {
        gmk_point at;
        const char *label = node_property_label(&match->notes->properties[i], size, &at);
        library_move *move = label ? answer_move(answer, symmetry_apply(way, at, size)) : NULL;
        if (move)
            answer_note_move(move, label, NULL);
    }
    return true;
}

void tree_book_consult(const gmk_game *game, const node *except, library_answer *answer)
{
    const gmk_rule rule = gmk_game_rule(game);
    const bool names_rule = rule != GMK_FREESTYLE || node_get(game_root(game), "RU");
    tree_book_visit(game, &answer->board, answer->to_move, add_match,
                    &(consultation){except, answer, rule, names_rule});
}
