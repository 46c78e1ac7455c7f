#include <string.h>

#include "base/text.h"
#include "record/details.h"
#include "record/sgf.h"
#include "record/writers.h"

static void apply_stones(final_position *position, const node *n)
{
    for (int i = 0; i < node_stone_count(n); i++) {
        const node_stone stone = n->notes->stones[i];
        board_set(&position->board, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
        position->numbers[stone.y][stone.x] = 0;
        position->last = POINT_PASS;
    }
}

static void clear_position(const gmk_game *game, final_position *out)
{
    *out = (final_position){.last = POINT_PASS};
    board_init(&out->board, gmk_game_size(game), gmk_game_rule(game));
}

const struct symbol_name symbol_names[SYMBOL_KINDS] = {[SYMBOL_NONE] = {"", "", '.'},
                                                       [SYMBOL_TRIANGLE] = {"TR", "triangle", '^'},
                                                       [SYMBOL_SQUARE] = {"SQ", "square", '#'},
                                                       [SYMBOL_CIRCLE] = {"CR", "circle", '@'},
                                                       [SYMBOL_CROSS] = {"MA", "cross", '%'}};

/* `value` is a point, or the rectangle between two. */
static void apply_mark(final_position *position, const char *value, symbol_kind kind)
{
    const size_t length = strlen(value);
    if (length != 2 && (length != 5 || value[2] != ':'))
        return;
    const char *last = value + length - 2;
    const int size = position->board.size;
    for (int row = max_int(value[1] - 'a', 0); row <= last[1] - 'a' && row < size; row++) {
        for (int x = max_int(value[0] - 'a', 0); x <= last[0] - 'a' && x < size; x++)
            position->marks[size - 1 - row][x] = (uint8_t)kind;
    }
}

static void apply_notes(final_position *position, const node *n)
{
    for (int i = 0; i < node_property_count(n); i++) {
        const node_property *property = &n->notes->properties[i];
        gmk_point at;
        const char *label = node_property_label(property, position->board.size, &at);
        if (label && *label && !position->labels[at.y][at.x])
            position->labels[at.y][at.x] = label;
        for (symbol_kind kind = SYMBOL_TRIANGLE; kind < SYMBOL_KINDS; kind++) {
            if (strcmp(property->name, symbol_names[kind].property) == 0)
                apply_mark(position, property->value, kind);
        }
    }
}

void main_line_position(const gmk_game *game, final_position *out)
{
    clear_position(game, out);
    apply_notes(out, game_tip(game));
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        apply_stones(out, n);
        if (node_has_move(n))
            out->last = node_point(n);
        if (n->x >= 0) {
            board_set(&out->board, node_point(n), (gmk_color)n->color);
            out->numbers[n->y][n->x] = n->number;
        }
    }
}

typedef struct {
    move_visitor *visit;
    void *context;
    gmk_color turn;
} alternation;

static bool emit(alternation *list, gmk_color color, gmk_point at, int32_t spent_ms)
{
    if (color != list->turn && !list->visit(POINT_PASS, NODE_NO_TIME, list->context))
        return false;
    list->turn = color_other(color);
    return list->visit(at, spent_ms, list->context);
}

static bool emit_stones(alternation *list, const board *b)
{
    int next[2] = {0, 0};
    const int points = b->size * b->size;
    for (int left = b->stones, color = GMK_BLACK; left > 0; color = !color) {
        while (next[color] < points && (int)board_at(b, board_point(b, next[color])) != color)
            next[color]++;
        if (next[color] == points)
            continue;
        if (!emit(list, (gmk_color)color, board_point(b, next[color]++), NODE_NO_TIME))
            return false;
        left--;
    }
    return true;
}

bool main_line_moves(const gmk_game *game, move_visitor *visit, void *context)
{
    alternation list = {visit, context, GMK_BLACK};
    final_position start;
    clear_position(game, &start);
    const node *first = game_root(game);
    for (; first; first = main_line_next(game, first)) {
        apply_stones(&start, first);
        if (node_has_move(first))
            break;
    }
    if (!emit_stones(&list, &start.board))
        return false;
    for (const node *n = first; n; n = main_line_next(game, n)) {
        if (n != first && node_stone_count(n))
            return false;
        if (node_has_move(n) && !emit(&list, (gmk_color)n->color, node_point(n), node_spent_ms(n)))
            return false;
    }
    return true;
}

static const char *header_text(const gmk_game *game, const char *name)
{
    const char *value = node_get(game_root(game), name);
    return value && value[strspn(value, " \t\n")] ? value : "";
}

record_header record_header_of(const gmk_game *game)
{
    const char *stated = header_text(game, "RE");
    const char *result = *stated ? stated : result_text((gmk_result)game_tip(game)->result);
    return (record_header){
        .black = header_text(game, "PB"),
        .white = header_text(game, "PW"),
        .date = header_text(game, node_get(game_root(game), "DT") ? "DT" : SGF_KEPT "DT"),
        .event = header_text(game, "EV"),
        .title = header_text(game, "GN"),
        .result = result,
        .winner = result_from_text(result),
        .moves = game_tip(game)->number};
}

void main_line_add_title(const gmk_game *game, buffer *out)
{
    const record_header header = record_header_of(game);
    const bool named = *header.black || *header.white;
    if (named) {
        text_add_safe(out, *header.black ? header.black : "?", TEXT_ONE_LINE);
        buffer_add_text(out, " - ");
        text_add_safe(out, *header.white ? header.white : "?", TEXT_ONE_LINE);
    }
    if (named && *header.date)
        buffer_add_text(out, ", ");
    text_add_safe(out, header.date, TEXT_ONE_LINE);
}
