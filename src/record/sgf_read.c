/* SGF's games and variations; sgf_node.c reads what is in a node. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "record/details.h"
#include "record/sgf.h"

static const char *find(reader *r)
{
    const char *start = sgf_find_first_game(r->text);
    /* A NUL before the bracket, or right after it, shows binary data or UTF-16. */
    if (!start || memchr(r->text.at, '\0', (size_t)(start - r->text.at) + 2))
        return NULL;
    /* The label is needed to lex, so it is found by its spelling. */
    char label[CHARSET_NAME_SIZE] = "";
    const size_t length = (size_t)(r->text.end - start);
    const char *property = memmem(start, length, "CA[", 3);
    if (!property)
        property = memmem(start, length, "ca[", 3);
    const char *close = property ? memchr(property, ']', (size_t)(r->text.end - property)) : NULL;
    if (close && close - property < (ptrdiff_t)sizeof label) {
        const span name = span_trimmed((span){property + 3, close});
        memcpy(label, name.at, span_length(name));
    }
    charset_close(&r->charset);
    const char *declared = charset_holds_ascii(label) ? label : NULL;
    charset_open(&r->charset, r->stated_charset ? r->stated_charset : declared, start, length);
    return start;
}

static const char *skip(reader *r, const char *start)
{
    sgf_lexer lexer = sgf_lexer_at(r, start);
    for (int open = 0; r->status == GMK_OK && sgf_next(&lexer) != SGF_END;) {
        if (lexer.kind == SGF_CLOSE && --open == 0)
            return sgf_find_game(lexer.rest);
        if (lexer.kind == SGF_OPEN)
            reader_check_depth(r, lexer.at, open++);
    }
    return NULL;
}

typedef struct {
    const char *size_at, *version_at;
    int width, height, version;
    rule_claim claim;
    gmk_rule rule;
} heading;

static void read_size(reader *r, const sgf_lexer *lexer, heading *head)
{
    span value = span_trimmed(lexer->value);
    if (head->size_at || !span_length(value))
        return;
    head->size_at = lexer->at;
    bool good = span_take_int(&value, &head->width);
    head->height = head->width;
    if (span_take(&value, ":") || span_take(&value, "x"))
        good = good && span_take_int(&value, &head->height);
    if (!good || span_length(value))
        reader_fail(r, GMK_ERR_FORMAT, lexer->at, _("\"%.*s\" is not a board size"),
                    span_excerpt(lexer->value), lexer->value.at);
}

static void check_kind_of_game(reader *r, const sgf_lexer *lexer)
{
    span value = lexer->value;
    int kind;
    if (span_take_int(&value, &kind) && kind != 4 && kind != 1 && kind != 5)
        reader_fail(r, GMK_ERR_FORMAT, lexer->at,
                    _("GM[%d] is another game; five in a row is GM[4]"), kind);
}

/* The size and rule may stand anywhere up to the end of the first move's node; in our own files
 * only the root's count. */
static heading read_heading(reader *r, sgf_game *game, const char *start)
{
    heading head = {.width = BOARD_DEFAULT_SIZE, .height = BOARD_DEFAULT_SIZE};
    sgf_lexer lexer = sgf_lexer_at(r, start);
    bool has_move = false;
    for (int open = 0; sgf_next(&lexer) != SGF_END;) {
        open += (lexer.kind == SGF_OPEN) - (lexer.kind == SGF_CLOSE);
        const bool last_node = has_move || head.version_at;
        if (open == 0 || (last_node && lexer.kind != SGF_VALUE && lexer.kind != SGF_JUNK))
            break;
        if (lexer.kind != SGF_VALUE || lexer.unclosed)
            continue;
        has_move |= sgf_is_move(&lexer);
        if (sgf_is(&lexer, "SZ"))
            read_size(r, &lexer, &head);
        else if (sgf_is(&lexer, "GM"))
            check_kind_of_game(r, &lexer);
        else if (sgf_is(&lexer, "RU") && head.claim != RULE_STATED &&
                 rule_from_text(sgf_text(r, game, &lexer), &head.rule))
            head.claim = RULE_STATED;
        else if (sgf_is(&lexer, "GN") && head.claim == RULE_UNSTATED && !head.version_at &&
                 rule_from_title(sgf_text(r, game, &lexer), &head.rule))
            head.claim = RULE_HINTED;
        else if (sgf_is(&lexer, SGF_VERSION) && span_take_int(&lexer.value, &head.version))
            head.version_at = lexer.at;
    }
    game->ours = head.version_at != NULL;
    game->stones_as_moves = !has_move && !game->ours;
    return head;
}

/* Steps over "(;TIP[])". */
static bool take_tip_marker(sgf_lexer *lexer)
{
    sgf_lexer ahead = *lexer;
    static const sgf_kind marker[] = {SGF_NODE, SGF_VALUE, SGF_CLOSE};
    for (int i = 0; i < COUNT_OF(marker); i++) {
        if (sgf_next(&ahead) != marker[i] || (ahead.kind == SGF_VALUE && !sgf_is(&ahead, SGF_TIP)))
            return false;
    }
    *lexer = ahead;
    return true;
}

/* Leaves `lexer` on the bracket that closes the variation it is in. */
static void skip_line(sgf_lexer *lexer)
{
    for (int open = 0; lexer->kind != SGF_END; sgf_next(lexer)) {
        open += (lexer->kind == SGF_OPEN) - (lexer->kind == SGF_CLOSE);
        if (open < 0)
            return;
    }
}

/* A stray ')' closes the game early, and leaves its last moves outside. */
static void check_what_follows(reader *r, span rest)
{
    const char *next = sgf_find_game(rest);
    const span between = {rest.at, next ? next : rest.end};
    if (!span_find(between, "B[") && !span_find(between, "W["))
        return;
    /* They are no part of this game, so a save can leave them where they are. */
    const bool damaged = r->out->damaged;
    reader_warn(r, rest.at - 1, _("the game closes here, but moves follow it"));
    r->out->damaged = damaged;
    r->out->has_tail = true;
}

/* Gives the end of the main line. `forks` holds the node that each open variation left from. */
static node *read_tree(reader *r, sgf_game *game, const char *start, node **forks)
{
    gmk_game *tree = r->out->game;
    sgf_lexer lexer = sgf_lexer_at(r, start);
    node *tip = NULL;
    int depth = 0;
    sgf_next(&lexer);
    sgf_next(&lexer);
    for (bool root = true; r->status == GMK_OK; root = false) {
        if (lexer.kind == SGF_END) {
            reader_warn(r, span_trimmed((span){start, lexer.at}).end,
                        _("the file ends in the middle of the game"));
            break;
        }
        if (lexer.kind == SGF_OPEN) {
            if (game->ours && !tip && take_tip_marker(&lexer))
                tip = game_current(tree);
            else if (reader_check_depth(r, lexer.at, depth + 1))
                forks[depth++] = game_current(tree);
            sgf_next(&lexer);
        } else if (lexer.kind == SGF_CLOSE) {
            tip = tip ? tip : game_current(tree);
            if (depth == 0) {
                check_what_follows(r, lexer.rest);
                break;
            }
            reader_back_to(r, forks[--depth]);
            sgf_next(&lexer);
        } else if (!sgf_read_node(r, game, &lexer, root)) {
            skip_line(&lexer);
        }
    }
    r->end = lexer.rest.at;
    return tip ? tip : game_current(tree);
}

static void read_game(reader *r, const char *start)
{
    sgf_game game = {0};
    const heading head = read_heading(r, &game, start);
    node **forks = (node **)malloc(RECORD_MAX_DEPTH * sizeof *forks);
    if (!forks) {
        reader_check(r, GMK_ERR_MEMORY);
    } else if (r->status == GMK_OK &&
               reader_begin(r, head.size_at, head.width, head.height, head.claim, head.rule)) {
        if (head.version > SGF_SAVE_VERSION)
            reader_note(r, head.version_at,
                        _("saved by a later version; some of it may be missed"));
        gmk_game *tree = r->out->game;
        reader_end_at(r, read_tree(r, &game, start, forks));
        game_commit(tree);
        const char *result = node_get(game_root(tree), "RE");
        if (game.ours && result && *result &&
            strcmp(result, result_text((gmk_result)game_tip(tree)->result)) == 0)
            node_set(game_root(tree), "RE", NULL);
    }
    free((void *)forks);
    buffer_free(&game.raw);
    buffer_free(&game.text);
}

const reader_format sgf_format = {"sgf", INPUT_TEXT, PLACE_COLUMN, find, skip, read_game};
