#include "record/renjutool.h"

#include "base/i18n.h"
#include "record/json_scan.h"
#include "record/moves.h"

enum { TOP_ROW = 15 };

typedef struct {
    span moves, stones[2]; /* the stones by colour */
} position_code;

static span take_points(span *text)
{
    const char *start = text->at;
    while (span_length(*text) > 1 && is_letter(text->at[0]) && is_digit(text->at[1])) {
        for (text->at++; text->at < text->end && is_digit(*text->at);)
            text->at++;
    }
    return (span){start, text->at};
}

/* "A0" is a pass. */
static gmk_point on_board(const reader *r, gmk_point named)
{
    if (named.x <= 0 && named.y == -1)
        return POINT_PASS;
    return reader_from_top(r, named.x, max_int(gmk_game_size(r->out->game), TOP_ROW) - 1 - named.y);
}

/* For GMK_EMPTY the colours alternate. */
static void set_up(reader *r, const char *place, span points, gmk_color color)
{
    gmk_game *game = r->out->game;
    gmk_color in_turn = GMK_BLACK;
    for (move_token token; (token = moves_next(&points)).kind; in_turn = color_other(in_turn)) {
        const gmk_point at = on_board(r, token.point);
        if (token.kind == TOKEN_MOVE && point_is_pass(at))
            continue;
        if (token.kind == TOKEN_MOVE && board_is_free(game_board(game), at))
            reader_check(r, game_set_stone(game, at, color == GMK_EMPTY ? in_turn : color));
        else
            reader_warn(r, place, _("\"%.*s\" is not an empty point of the board"),
                        span_excerpt(token.whole), token.whole.at);
    }
}

/* Black has the first move, whatever is set up. */
static void read_position(reader *r, const char *place, position_code code, int size)
{
    if (!reader_begin(r, place, size, size, RULE_HINTED, GMK_RENJU))
        return;
    set_up(r, place, code.stones[GMK_BLACK], GMK_BLACK);
    set_up(r, place, code.stones[GMK_WHITE], GMK_WHITE);
    if (game_board(r->out->game)->stones)
        reader_check(r, game_settle(r->out->game, span_length(code.moves) ? GMK_BLACK : GMK_EMPTY));
    move_token token = moves_next(&code.moves);
    while (token.kind && reader_play(r, place, on_board(r, token.point)))
        token = moves_next(&code.moves);
}

/* Older links have '%' for '&', and a chat or a page may have escaped either. */
static bool take_separator(span *text)
{
    return span_take(text, "&amp;") || span_take(text, "&") || span_take(text, "%26") ||
           span_take(text, "%25") || span_take(text, "%");
}

bool renjutool_read_link(reader *r, const char *place, span fragment)
{
    position_code code = {.moves = take_points(&fragment)};
    for (int color = GMK_BLACK; color <= GMK_WHITE; color++) {
        if (!take_separator(&fragment))
            return false;
        code.stones[color] = take_points(&fragment);
    }
    int size = TOP_ROW;
    if (span_length(fragment) && !(take_separator(&fragment) && span_take_int(&fragment, &size)))
        return false;
    read_position(r, place, code, size);
    return true;
}

static bool take_code(span *text, position_code *code)
{
    span rest = *text;
    code->moves = take_points(&rest);
    for (int color = GMK_BLACK; color <= GMK_WHITE; color++) {
        if (!span_take(&rest, "{"))
            return false;
        code->stones[color] = take_points(&rest);
        if (!span_take(&rest, "}"))
            return false;
    }
    const span after = {rest.at, span_line_end(rest)};
    if (span_length(span_trimmed(after)) ||
        !(span_length(code->moves) + span_length(code->stones[0]) + span_length(code->stones[1])))
        return false;
    *text = rest;
    return true;
}

bool renjutool_is_code(span text)
{
    text = span_trimmed(text);
    return take_code(&text, &(position_code){0});
}

static const char *find_code_from(span rest)
{
    const char *end = rest.end;
    span line;
    for (int i = 0; i < READER_TITLE_LINES && span_next_line(&rest, &line); i++) {
        if (take_code(&(span){line.at, end}, &(position_code){0}))
            return line.at;
    }
    return NULL;
}

/* Below moves, the braces are a move list's comments. */
static const char *find_code(reader *r)
{
    const char *start = find_code_from(r->text);
    return start && !moves_find((span){r->text.at, start}) ? start : NULL;
}

static const char *skip_code(reader *r, const char *start)
{
    span rest = {start, r->text.end};
    take_code(&rest, &(position_code){0});
    return find_code_from(rest);
}

static void read_code(reader *r, const char *start)
{
    position_code code = {0};
    take_code(&(span){start, r->text.end}, &code);
    read_position(r, start, code, reader_default_size(r));
}

const reader_format board_code_format = {"code",    INPUT_LINES, PLACE_LINE,
                                         find_code, skip_code,   read_code};

/* A problem book: {"defaultSettings": {...}, "puzzles": [{...}, ...]} */

enum { MODE_COVER = 0, MODE_PLAY = 96, FIRST_MODE_OF_POINTS = 192, BOOK_RENJU = 2 };

static span setting_of(const reader *r, span entry, const char *key)
{
    const span own = json_scan_member(entry, key);
    return own.at ? own : json_scan_member(r->defaults, key);
}

static int number_of(const reader *r, span entry, const char *key, int otherwise)
{
    span value = setting_of(r, entry, key);
    if (value.at) {
        span_take(&value, "\"");
        span_take_int(&value, &otherwise);
    }
    return otherwise;
}

static const char *const stone_keys[] = {
    [GMK_BLACK] = "blackStones", [GMK_WHITE] = "whiteStones", [GMK_EMPTY] = "stones"};

static bool is_problem(const reader *r, span entry)
{
    bool has_stones = false;
    for (int i = 0; i < COUNT_OF(stone_keys); i++)
        has_stones |= span_length(json_scan_member(entry, stone_keys[i])) > strlen("\"\"");
    return has_stones && number_of(r, entry, "mode", MODE_PLAY) != MODE_COVER;
}

static const char *find_problem(const reader *r, span rest)
{
    for (span entry; json_scan_next(&rest, &entry);) {
        if (is_problem(r, entry))
            return entry.at;
    }
    return NULL;
}

static span below_title(span text)
{
    span rest = text, line;
    for (int i = 0; i < READER_TITLE_LINES && span_next_line(&rest, &line); i++) {
        if (*line.at == '{')
            return (span){line.at, text.end};
    }
    return text;
}

/* For a book without a problem, the start of its list. */
static const char *find_book(reader *r)
{
    const span book = below_title(r->text), list = json_scan_member(book, "puzzles");
    if (!list.at || *list.at != '[')
        return NULL;
    r->defaults = json_scan_member(book, "defaultSettings");
    const char *first = find_problem(r, json_scan_inside(list, '['));
    return first || !r->defaults.at ? first : list.at;
}

static const char *skip_problem(reader *r, const char *start)
{
    span rest = {start, r->text.end}, entry;
    json_scan_next(&rest, &entry);
    return *start == '[' ? NULL : find_problem(r, rest);
}

/* Valid until `text` changes. */
static span text_of(reader *r, span value, buffer *text)
{
    buffer_clear(text);
    json_scan_add_text(text, value);
    reader_check(r, text->failed ? GMK_ERR_MEMORY : GMK_OK);
    return span_of(buffer_text(text));
}

/* Each is "E12,A". */
static void read_labels(reader *r, span list, buffer *text)
{
    gmk_game *game = r->out->game;
    for (span value; list.at && json_scan_next(&list, &value);) {
        span label = text_of(r, value, text);
        const move_token point = moves_next(&label);
        const gmk_point at = on_board(r, point.point);
        if (point.kind == TOKEN_MOVE && span_take(&label, ",") && board_has(game_board(game), at))
            reader_check(r, node_set_label(game_root(game), gmk_game_size(game), at, label.at));
    }
}

/* The comment is shown as HTML, but uses little of it. */
static void read_comment(reader *r, span text)
{
    buffer comment = {0};
    while (span_length(text)) {
        if (*text.at == '<' && span_take(&text, "<br>"))
            buffer_add_char(&comment, '\n');
        else
            buffer_add_char(&comment, *text.at++);
    }
    reader_set_comment(r, game_root(r->out->game), &comment);
}

/* Stones that are listed in turn are set up too: their order is seldom one that was played. */
static void read_problem(reader *r, const char *start)
{
    span rest = {start, r->text.end}, entry;
    json_scan_next(&rest, &entry);
    if (*start == '[')
        reader_fail(r, GMK_ERR_FORMAT, NULL, _("this problem book holds no problems"));
    const int size = number_of(r, entry, "size", TOP_ROW), side = number_of(r, entry, "side", 0);
    const bool is_renju = number_of(r, entry, "rule", BOOK_RENJU) == BOOK_RENJU;
    if (r->status != GMK_OK ||
        !reader_begin(r, start, size, size, RULE_STATED, is_renju ? GMK_RENJU : GMK_FREESTYLE))
        return;
    buffer text = {0};
    for (int color = 0; color < COUNT_OF(stone_keys); color++)
        set_up(r, start, text_of(r, json_scan_member(entry, stone_keys[color]), &text),
               (gmk_color)color);
    reader_check(r, game_settle(r->out->game, side == 1   ? GMK_BLACK
                                              : side == 2 ? GMK_WHITE
                                                          : GMK_EMPTY));
    reader_set_header(r, "GN", text_of(r, setting_of(r, entry, "title"), &text));
    read_comment(r, text_of(r, setting_of(r, entry, "comment"), &text));
    read_labels(r, json_scan_inside(json_scan_member(entry, "labels"), '['), &text);
    if (number_of(r, entry, "mode", MODE_PLAY) >= FIRST_MODE_OF_POINTS)
        reader_set_header(r, RECORD_OTHER_TASK, span_of("1"));
    if (!span_length(span_trimmed(rest)))
        reader_warn(r, start, _("the file ends in the middle of the game"));
    buffer_free(&text);
}

const reader_format problem_book_format = {"problems", INPUT_LINES,  PLACE_LINE,
                                           find_book,  skip_problem, read_problem};
