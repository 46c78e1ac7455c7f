/* The text diagram: a board of X, O and dots, perhaps with its moves below it. */
#include <string.h>

#include "core/names.h"
#include "record/moves.h"
#include "record/writers.h"

static void add_columns(buffer *out, int size)
{
    buffer_add_text(out, "  ");
    for (int x = 0; x < size; x++)
        buffer_printf(out, " %c", 'a' + x);
    buffer_add_char(out, '\n');
}

void record_add_diagram(buffer *out, const board *b, gmk_point last)
{
    add_columns(out, b->size);
    for (int y = b->size - 1; y >= 0; y--) {
        buffer_printf(out, "%2d", y + 1);
        for (int x = 0; x <= b->size; x++) {
            const int past = y == last.y ? x - last.x : -1;
            if (x < b->size || past == 1)
                buffer_add_text(out, past == 0 ? "(" : past == 1 ? ")" : " ");
            if (x < b->size)
                buffer_add_char(out, "XO."[b->cells[y][x]]);
        }
        buffer_add_char(out, '\n');
    }
}

void record_add_numbered_moves(buffer *out, const gmk_game *game)
{
    enum { A_LINE = 8 };
    int width = 0;
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        if (!node_has_move(n))
            continue;
        const char *name = POINT_NAME(node_point(n));
        buffer_printf(out, "%*s%3d. %s", width ? max_int(4 - width, 1) : 0, "", n->number, name);
        width = (int)strlen(name);
        if (n->number % A_LINE == 0 || n->number == game_tip(game)->number) {
            buffer_add_char(out, '\n');
            width = 0;
        }
    }
}

void diagram_write(const gmk_game *game, buffer *out)
{
    final_position position;
    main_line_position(game, &position);
    const size_t start = out->length;
    main_line_add_title(game, out);
    buffer_printf(out, "%s%dx%d %s\n\n", out->length > start ? "\n" : "", position.board.size,
                  position.board.size, rule_name(position.board.rule));
    record_add_diagram(out, &position.board, position.last);
    if (game_tip(game)->number) {
        buffer_add_char(out, '\n');
        record_add_numbered_moves(out, game);
    }
}

/* The count of the row's points; 0 if the line is not a row. */
static int parse_row(span line, uint8_t cells[GMK_MAX_SIZE])
{
    static const struct {
        const char *mark;
        gmk_color color;
    } marks[] = {{".", GMK_EMPTY}, {"x", GMK_BLACK}, {"o", GMK_WHITE}, {"+", GMK_EMPTY},
                 {"·", GMK_EMPTY}, {"●", GMK_BLACK}, {"○", GMK_WHITE}};
    int count = 0, label;
    span_take_int(&line, &label);
    for (bool found = true; found;) {
        found = span_take(&line, "(") || span_take(&line, ")") || span_take(&line, "[") ||
                span_take(&line, "]") || span_take(&line, "|");
        for (int i = 0; i < COUNT_OF(marks) && !found && count < GMK_MAX_SIZE; i++) {
            found = span_take(&line, marks[i].mark);
            if (found)
                cells[count++] = (uint8_t)marks[i].color;
        }
    }
    span_take_int(&line, &label);
    return span_length(line) || count < GMK_MIN_SIZE ? 0 : count;
}

/* Takes as many rows as each has points. */
static bool take_board(span *rest, board *b)
{
    span line;
    uint8_t cells[GMK_MAX_SIZE];
    int size = span_next_line(rest, &line) ? parse_row(line, cells) : 0;
    board_init(b, size, GMK_FREESTYLE);
    for (int y = size - 1; y >= 0; y--) {
        for (int x = 0; x < size; x++)
            board_set(b, (gmk_point){x, y}, (gmk_color)cells[x]);
        if (y > 0 && (!span_next_line(rest, &line) || parse_row(line, cells) != size))
            return false;
    }
    return size > 0;
}

/* Gives the text below the board, and reads the rule from a line such as "15x15 renju". */
static bool find_board(span text, board *b, span *below, rule_claim *claim)
{
    gmk_rule rule = GMK_FREESTYLE;
    *claim = RULE_UNSTATED;
    span line;
    for (int i = 0, side; i < READER_TITLE_LINES; i++) {
        *below = text;
        if (take_board(below, b)) {
            b->rule = rule;
            return true;
        }
        if (!span_next_line(&text, &line))
            break;
        char name[16] = "";
        if (span_take_int(&line, &side) && span_take(&line, "x") && span_take_int(&line, &side) &&
            span_length(line) < sizeof name) {
            line = span_trimmed(line);
            memcpy(name, line.at, span_length(line));
        }
        if (rule_from_name(name, &rule))
            *claim = RULE_STATED;
    }
    return false;
}

static const char *find(reader *r)
{
    board b;
    span below;
    rule_claim claim;
    return find_board(r->text, &b, &below, &claim) ? r->text.at : NULL;
}

static bool moves_give(span rest, const board *wanted)
{
    board b;
    board_init(&b, wanted->size, wanted->rule);
    gmk_color color = GMK_BLACK;
    for (move_token token; (token = moves_next(&rest)).kind == TOKEN_MOVE;) {
        if (board_is_free(&b, token.point))
            board_set(&b, token.point, color);
        else if (!point_is_pass(token.point))
            return false;
        color = color_other(color);
    }
    return memcmp(b.cells, wanted->cells, sizeof b.cells) == 0;
}

/* Moves that lead to the board are the game; without them it is a position. */
static void read_game(reader *r, const char *start)
{
    board b;
    span below;
    rule_claim claim;
    find_board(r->text, &b, &below, &claim);
    if (!reader_begin(r, start, b.size, b.size, claim, b.rule))
        return;
    below.at = moves_find(below);
    if (below.at && moves_give(below, &b)) {
        move_token token = moves_next(&below);
        while (token.kind == TOKEN_MOVE && reader_play(r, token.whole.at, token.point))
            token = moves_next(&below);
        return;
    }
    for (int i = 0; i < b.size * b.size; i++) {
        const gmk_point at = board_point(&b, i);
        if (board_at(&b, at) != GMK_EMPTY)
            reader_check(r, game_set_stone(r->out->game, at, board_at(&b, at)));
    }
    reader_check(r, game_settle(r->out->game, GMK_EMPTY));
}

const reader_format diagram_format = {"diagram", INPUT_LINES, PLACE_LINE, find, NULL, read_game};
