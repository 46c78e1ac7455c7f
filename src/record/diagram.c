/* The text diagram: a board of X, O and dots, perhaps with its moves below it, and then its labels
 * and marks, a line each: "# h9 label A", "# g7 triangle". */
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

/* A label that is too long for its cell, or would be read as a stone, shows as a star. */
static char sign_of_empty_point(const final_position *notes, int x, int y)
{
    const char *label = notes ? notes->labels[y][x] : NULL;
    if (!label)
        return symbol_names[notes ? notes->marks[y][x] : SYMBOL_NONE].sign;
    const bool fits =
        !label[1] && (is_letter(*label) || is_digit(*label)) && !strchr("xXoO", *label);
    return *(fits ? label : "*");
}

/* `notes` may be NULL. */
static void add_board(buffer *out, const board *b, gmk_point last, const final_position *notes)
{
    add_columns(out, b->size);
    for (int y = b->size - 1; y >= 0; y--) {
        buffer_printf(out, "%2d", y + 1);
        for (int x = 0; x <= b->size; x++) {
            const int past = y == last.y ? x - last.x : -1;
            if (x < b->size || past == 1)
                buffer_add_text(out, past == 0 ? "(" : past == 1 ? ")" : " ");
            if (x < b->size && b->cells[y][x] == GMK_EMPTY)
                buffer_add_char(out, sign_of_empty_point(notes, x, y));
            else if (x < b->size)
                buffer_add_char(out, "XO"[b->cells[y][x]]);
        }
        buffer_add_char(out, '\n');
    }
}

void record_add_diagram(buffer *out, const board *b, gmk_point last)
{
    add_board(out, b, last, NULL);
}

static void add_legend(buffer *out, const final_position *position)
{
    const board *b = &position->board;
    const char *gap = "\n";
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        const char *label = position->labels[at.y][at.x];
        const symbol_kind mark = (symbol_kind)position->marks[at.y][at.x];
        if (!label && !mark)
            continue;
        buffer_printf(out, "%s# %s", gap, POINT_NAME(at));
        if (mark)
            buffer_printf(out, " %s", symbol_names[mark].word);
        buffer_add_text(out, label ? " label " : "");
        text_add_safe(out, label ? label : "", TEXT_ONE_LINE);
        buffer_add_char(out, '\n');
        gap = "";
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
    add_board(out, &position.board, position.last, &position);
    if (game_tip(game)->number) {
        buffer_add_char(out, '\n');
        record_add_numbered_moves(out, game);
    }
    add_legend(out, &position);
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

/* The same for a row as we write it, in which any other sign is a label or a mark. */
static int parse_labelled_row(span line, uint8_t cells[GMK_MAX_SIZE])
{
    int count = 0, number;
    if (!span_take_int(&line, &number))
        return 0;
    line.end -= span_length(line) % 2 && line.end[-1] == ')';
    for (; span_length(line) >= 2 && strchr(" ()", *line.at) && count < GMK_MAX_SIZE;
         line.at += 2) {
        const char sign = (char)(line.at[1] | 0x20);
        cells[count++] = sign == 'x' ? GMK_BLACK : sign == 'o' ? GMK_WHITE : GMK_EMPTY;
    }
    return span_length(line) || count < GMK_MIN_SIZE ? 0 : count;
}

/* Takes as many rows as each has points. */
static bool take_board(span *rest, board *b, int (*parse)(span line, uint8_t *cells))
{
    span line;
    uint8_t cells[GMK_MAX_SIZE];
    int size = span_next_line(rest, &line) ? parse(line, cells) : 0;
    board_init(b, size, GMK_FREESTYLE);
    for (int y = size - 1; y >= 0; y--) {
        for (int x = 0; x < size; x++)
            board_set(b, (gmk_point){x, y}, (gmk_color)cells[x]);
        if (y > 0 && (!span_next_line(rest, &line) || parse(line, cells) != size))
            return false;
    }
    return size > 0;
}

/* Reads a line such as "# h9 square label A", leaving the label in `line`. */
static bool parse_note(span *line, gmk_point *at, symbol_kind *mark)
{
    if (!span_take(line, "#"))
        return false;
    const move_token point = moves_next(line);
    *at = point.point;
    *mark = SYMBOL_KINDS - 1;
    while (*mark != SYMBOL_NONE && !span_take(line, symbol_names[*mark].word))
        (*mark)--;
    return point.kind == TOKEN_MOVE &&
           (span_take(line, "label ") || (*mark != SYMBOL_NONE && !span_length(*line)));
}

/* The board and its moves take no more lines than these. */
static const char *find_legend(span rest)
{
    enum { MOST_LINES = 200 };
    span line;
    for (int i = 0; i < MOST_LINES && span_next_line(&rest, &line); i++) {
        const char *start = line.at;
        if (parse_note(&line, &(gmk_point){0}, &(symbol_kind){0}))
            return start;
    }
    return NULL;
}

static void read_legend(reader *r, span rest)
{
    gmk_game *game = r->out->game;
    const int size = gmk_game_size(game);
    buffer label = {0};
    gmk_point at;
    symbol_kind mark;
    rest.at = find_legend(rest);
    for (span line; rest.at && span_next_line(&rest, &line) && parse_note(&line, &at, &mark);) {
        if (!board_has(game_board(game), at))
            continue;
        const char point[] = {(char)('a' + at.x), (char)('a' + size - 1 - at.y), '\0'};
        if (mark)
            reader_check(r, node_add(game_current(game), symbol_names[mark].property, point));
        buffer_clear(&label);
        buffer_add(&label, line.at, span_length(line));
        if (label.length)
            reader_check(r, node_add_label(game_current(game), size, at, label.data));
    }
    buffer_free(&label);
}

/* Gives the text below the board, and reads the rule from a line such as "15x15 renju". */
static bool find_board(span text, board *b, span *below, rule_claim *claim)
{
    gmk_rule rule = GMK_FREESTYLE;
    *claim = RULE_UNSTATED;
    span line;
    const bool has_legend = find_legend(text) != NULL;
    for (int i = 0, side; i < READER_TITLE_LINES; i++) {
        *below = text;
        bool found = take_board(below, b, parse_row);
        if (!found && has_legend) {
            *below = text;
            found = take_board(below, b, parse_labelled_row);
        }
        if (found) {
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
        read_legend(r, r->text);
        return;
    }
    for (int i = 0; i < b.size * b.size; i++) {
        const gmk_point at = board_point(&b, i);
        if (board_at(&b, at) != GMK_EMPTY)
            reader_check(r, game_set_stone(r->out->game, at, board_at(&b, at)));
    }
    reader_check(r, game_settle(r->out->game, GMK_EMPTY));
    read_legend(r, r->text);
}

const reader_format diagram_format = {"diagram", INPUT_LINES, PLACE_LINE, find, NULL, read_game};
