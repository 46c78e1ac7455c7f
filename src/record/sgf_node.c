/* One SGF node: its set-up stones, its move, and its notes, in that order whatever the file's.
 * Set-up and a move may not share a node, so the move then gets the next. */
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "core/names.h"
#include "record/renlib.h"
#include "record/sgf.h"

/* As many as a file of the largest size could list one by one; rectangles could name far more. */
enum { MAX_STONES = RECORD_MAX_BYTES / 4 };

typedef struct {
    sgf_lexer move; /* kind SGF_END if there is none */
    const char *end;
    int stones;            /* values of AB, AW and AE */
    gmk_color named_mover; /* by PL */
    bool has_value, has_notes;
} outline;

const char *sgf_text(reader *r, sgf_game *game, const sgf_lexer *lexer)
{
    buffer_clear(&game->raw);
    buffer_clear(&game->text);
    sgf_unescape(lexer, &game->raw);
    charset_add(&r->charset, &game->text, buffer_text(&game->raw), game->raw.length);
    if (game->raw.failed || game->text.failed)
        reader_check(r, GMK_ERR_MEMORY);
    return buffer_text(&game->text);
}

static bool take_point(const reader *r, span *text, gmk_point *at)
{
    *text = span_trimmed(*text);
    if (span_length(*text) < 2 || !is_letter(text->at[0]) || !is_letter(text->at[1]))
        return false;
    *at = reader_from_top(r, (text->at[0] | 0x20) - 'a', (text->at[1] | 0x20) - 'a');
    text->at += 2;
    return true;
}

static bool parse_move(const reader *r, span text, gmk_point *at)
{
    text = span_trimmed(text);
    *at = POINT_PASS;
    if (!span_take(&text, "pass") && !(gmk_game_size(r->out->game) <= 19 && span_take(&text, "tt")))
        take_point(r, &text, at);
    return span_length(text) == 0;
}

static bool is_set_up(const sgf_lexer *lexer, gmk_color *color)
{
    *color = sgf_is(lexer, "AB") ? GMK_BLACK : sgf_is(lexer, "AW") ? GMK_WHITE : GMK_EMPTY;
    return lexer->kind == SGF_VALUE && (*color != GMK_EMPTY || sgf_is(lexer, "AE"));
}

static gmk_color parse_color(span text)
{
    if (span_take(&text, "b") || span_take(&text, "1"))
        return GMK_BLACK;
    return span_take(&text, "w") || span_take(&text, "2") ? GMK_WHITE : GMK_EMPTY;
}

static bool repeats(const sgf_lexer *move, const sgf_lexer *again)
{
    return sgf_is(move, again->name) && span_length(move->value) == span_length(again->value) &&
           memcmp(move->value.at, again->value.at, span_length(move->value)) == 0;
}

/* A node holds one move and the root none, so a further move starts a node, semicolon or not. */
static void survey(sgf_lexer *lexer, bool root, outline *shape)
{
    shape->move.kind = SGF_END;
    shape->stones = 0;
    shape->named_mover = GMK_EMPTY;
    shape->has_value = shape->has_notes = false;
    for (; lexer->kind == SGF_VALUE || lexer->kind == SGF_JUNK; sgf_next(lexer)) {
        gmk_color color;
        if (sgf_is_move(lexer)) {
            if (root || (shape->move.kind != SGF_END && !repeats(&shape->move, lexer)))
                break;
            shape->move = *lexer;
        } else {
            shape->has_notes = true;
            shape->stones += is_set_up(lexer, &color);
            if (sgf_is(lexer, "PL"))
                shape->named_mover = parse_color(lexer->value);
        }
        shape->has_value |= lexer->kind == SGF_VALUE;
    }
    shape->end = lexer->at;
}

/* One point, or the rectangle between two. */
static void set_up_value(reader *r, sgf_game *game, const sgf_lexer *lexer, gmk_color color)
{
    const board *b = game_board(r->out->game);
    span text = span_trimmed(lexer->value);
    if (!span_length(text) || lexer->unclosed)
        return;
    gmk_point from = POINT_PASS;
    take_point(r, &text, &from);
    gmk_point to = from;
    const bool whole = !span_take(&text, ":") || take_point(r, &text, &to);
    if (!whole || span_length(text) || !board_has(b, from) || !board_has(b, to)) {
        reader_warn(r, lexer->at, _("%s[%.*s] is not a point of the board"), lexer->name,
                    span_excerpt(lexer->value), lexer->value.at);
        return;
    }
    for (int y = min_int(from.y, to.y); y <= max_int(from.y, to.y); y++) {
        for (int x = min_int(from.x, to.x); x <= max_int(from.x, to.x); x++, game->stones++)
            reader_check(r, game_set_stone(r->out->game, (gmk_point){x, y}, color));
    }
    if (game->stones > MAX_STONES)
        reader_fail(r, GMK_ERR_LIMIT, lexer->at, _("the game sets up too many stones"));
}

/* Whether the node's one set-up stone is really the next move. */
static bool stone_is_move(const reader *r, sgf_lexer lexer, outline *shape)
{
    const gmk_game *tree = r->out->game;
    gmk_color color;
    gmk_point at;
    while (!is_set_up(&lexer, &color))
        sgf_next(&lexer);
    if (color != gmk_game_to_move(tree) || gmk_game_result(tree) != GMK_OPEN ||
        !parse_move(r, lexer.value, &at) || !board_is_free(game_board(tree), at))
        return false;
    shape->move = lexer;
    shape->move.name[0] = lexer.name[1];
    shape->move.name[1] = '\0';
    return true;
}

/* Seconds with at most three decimals that matter. */
static bool parse_seconds(span text, int32_t *ms)
{
    int whole;
    text = span_trimmed(text);
    if (!span_length(text) || *text.at == '-' || !span_take_int(&text, &whole))
        return false;
    int64_t total = 1000 * (int64_t)whole;
    if (span_take(&text, ".")) {
        for (int worth = 100; text.at < text.end && is_digit(*text.at); worth /= 10)
            total += worth * (*text.at++ - '0');
    }
    if (span_length(text) || total > INT32_MAX)
        return false;
    *ms = (int32_t)total;
    return true;
}

static bool read_clock(reader *r, node *n, const sgf_lexer *lexer)
{
    int32_t left = node_left_ms(n), spent = node_spent_ms(n);
    int32_t *which = sgf_is(lexer, n->color == GMK_BLACK ? "BL" : "WL") ? &left
                     : sgf_is(lexer, SGF_SPENT)                         ? &spent
                                                                        : NULL;
    return which && node_has_move(n) && parse_seconds(lexer->value, which) &&
           reader_check(r, node_set_times(n, left, spent));
}

/* What the writer states afresh is not kept as a property. */
static bool is_restated(const reader *r, const sgf_lexer *lexer, const char *text)
{
    if (sgf_is(lexer, "RU"))
        return !*text || strcasecmp(text, rule_name(gmk_game_rule(r->out->game))) == 0;
    if (sgf_is(lexer, "AP"))
        return strncmp(text, SGF_APPLICATION, strlen(SGF_APPLICATION)) == 0;
    return sgf_name_in(lexer->name, " GM FF CA SZ " SGF_VERSION " " SGF_TIP " ");
}

/* Writers that put the first move in the root may go on with the game's details after it. */
static node *owner_of(const reader *r, const sgf_game *game, const sgf_lexer *lexer)
{
    node *n = game_current(r->out->game), *root = game_root(r->out->game);
    const bool first = n == root->first_child && !game->ours;
    return first && sgf_name_in(lexer->name, " AP RU PB PW BR WR RE DT EV RO PC GN GC TM OT ")
               ? root
               : n;
}

static void warn_of_junk(reader *r, const sgf_lexer *junk)
{
    /* A name cut short by the end of the file gets a warning of its own. */
    if (junk->rest.at < junk->rest.end)
        reader_warn(r, junk->at, _("text that is not SGF was skipped"));
}

/* RenLib's export keeps the byte that ends a comment's first line, even where that is empty. */
static void add_comment(buffer *comment, const char *text)
{
    static const char title_end[] = {RENLIB_TITLE_END, '\0'};
    while (*text) {
        const size_t length = strcspn(text, title_end);
        if (comment->length && length)
            buffer_add_char(comment, '\n');
        buffer_add(comment, text, length);
        text += length + (text[length] != '\0');
    }
}

static void read_notes(reader *r, sgf_game *game, sgf_lexer lexer, const char *end)
{
    node *n = game_current(r->out->game);
    buffer comment = {0};
    for (bool in_junk = false; lexer.at < end && r->status == GMK_OK; sgf_next(&lexer)) {
        gmk_color color;
        if (lexer.kind == SGF_JUNK && !in_junk)
            warn_of_junk(r, &lexer);
        in_junk = lexer.kind == SGF_JUNK;
        if (in_junk || sgf_is_move(&lexer) || is_set_up(&lexer, &color) || sgf_is(&lexer, "PL") ||
            read_clock(r, n, &lexer))
            continue;
        const char *text = sgf_text(r, game, &lexer);
        if (sgf_is(&lexer, "C")) {
            add_comment(&comment, text);
        } else if (!is_restated(r, &lexer, text)) {
            char legal[SGF_LONGEST_NAME + 1];
            reader_check(
                r, node_add(owner_of(r, game, &lexer), sgf_legal_name(lexer.name, legal), text));
        }
    }
    reader_set_comment(r, n, &comment);
}

static bool read_move(reader *r, const sgf_lexer *move)
{
    const gmk_color color = sgf_is(move, "B") ? GMK_BLACK : GMK_WHITE;
    gmk_point at;
    if (move->unclosed)
        return false;
    if (!parse_move(r, move->value, &at)) {
        reader_warn_no_point(r, move->at, move->value);
        return false;
    }
    return reader_play_as(r, move->at, color, at);
}

bool sgf_read_node(reader *r, sgf_game *game, sgf_lexer *lexer, bool root)
{
    gmk_game *tree = r->out->game;
    const bool marked = lexer->kind == SGF_NODE;
    if (marked)
        sgf_next(lexer);
    const sgf_lexer first = *lexer;
    outline shape;
    survey(lexer, root, &shape);
    if (!root && !marked && !shape.has_value) {
        warn_of_junk(r, &first);
        return true;
    }
    bool sets_up = shape.stones || shape.named_mover != GMK_EMPTY;
    if (!root && game->stones_as_moves && shape.stones == 1 && shape.named_mover == GMK_EMPTY)
        sets_up = !stone_is_move(r, first, &shape);
    const bool moves = shape.move.kind != SGF_END;
    if (!root && (sets_up || !moves) && !reader_check(r, game_add_node(tree)))
        return false;
    if (sets_up) {
        gmk_color color;
        for (sgf_lexer at = first; at.at < shape.end && r->status == GMK_OK; sgf_next(&at)) {
            if (is_set_up(&at, &color))
                set_up_value(r, game, &at, color);
        }
        if (node_stone_count(game_current(tree)) || shape.named_mover != GMK_EMPTY)
            reader_check(r, game_settle(tree, shape.named_mover));
    }
    if (moves && !read_move(r, &shape.move))
        return false;
    if (shape.has_notes)
        read_notes(r, game, first, shape.end);
    return true;
}
