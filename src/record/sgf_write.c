#include <gomoku/gomoku.h>

#include <string.h>

#include "core/names.h"
#include "record/details.h"
#include "record/sgf.h"

#define OPENING "(;FF[4]GM[4]"
#define UTF8_LABEL "CA[UTF-8]"

enum { LINE_WIDTH = 72 };

typedef struct {
    buffer *out;
    int size;
    size_t line_start;
} writer;

static void new_line(writer *w)
{
    buffer_add_char(w->out, '\n');
    w->line_start = w->out->length;
}

static void add_property(writer *w, const char *name, const char *text)
{
    buffer_add_text(w->out, name);
    sgf_add_value(w->out, name, text);
}

static void add_point(writer *w, int x, int y)
{
    const char value[] = {'[', (char)('a' + x), (char)('a' + w->size - 1 - y), ']'};
    if (x < 0)
        buffer_add_text(w->out, "[]");
    else
        buffer_add(w->out, value, sizeof value);
}

static void add_seconds(writer *w, const char *name, int32_t ms)
{
    if (ms >= 0 && ms % 1000)
        buffer_printf(w->out, "%s[%d.%03d]", name, ms / 1000, ms % 1000);
    else if (ms >= 0)
        buffer_printf(w->out, "%s[%d]", name, ms / 1000);
}

/* A point that was set more than once is written as it ended. */
static void add_stones(writer *w, const node_notes *notes)
{
    static const char *const names[] = {"AB", "AW", "AE"};
    int last[GMK_MAX_SIZE][GMK_MAX_SIZE];
    for (int i = 0; i < notes->stone_count; i++)
        last[notes->stones[i].y][notes->stones[i].x] = i;
    for (int color = GMK_BLACK; color <= GMK_EMPTY; color++) {
        for (int i = 0, written = 0; i < notes->stone_count; i++) {
            const node_stone stone = notes->stones[i];
            if (stone.color != color || last[stone.y][stone.x] != i)
                continue;
            if (!written++)
                buffer_add_text(w->out, names[color]);
            add_point(w, stone.x, stone.y);
        }
    }
}

static void add_contents(writer *w, const node *n)
{
    const node_notes *notes = n->notes;
    if (node_stone_count(n))
        add_stones(w, notes);
    if (notes && notes->names_mover)
        add_property(w, "PL", n->to_move == GMK_BLACK ? "B" : "W");
    if (node_has_move(n)) {
        buffer_add_char(w->out, n->color == GMK_BLACK ? 'B' : 'W');
        add_point(w, n->x, n->y);
        add_seconds(w, n->color == GMK_BLACK ? "BL" : "WL", node_left_ms(n));
        add_seconds(w, SGF_SPENT, node_spent_ms(n));
    }
    if (node_property_count(n))
        sgf_add_properties(w->out, n, w->size);
    if (node_comment(n))
        add_property(w, "C", node_comment(n));
}

/* The file's own words for the rule stay as long as they read back as the game's rule. */
static void add_rule(writer *w, const gmk_game *game)
{
    const char *stated = node_get(game_root(game), "RU");
    gmk_rule rule = GMK_FREESTYLE;
    if (stated)
        rule_from_text(stated, &rule);
    const bool still_true = stated && rule == gmk_game_rule(game);
    add_property(w, "RU", still_true ? stated : rule_name(gmk_game_rule(game)));
    if (stated && !still_true && !node_get(game_root(game), SGF_FORMER_RULE))
        add_property(w, SGF_FORMER_RULE, stated);
}

static void add_root(writer *w, const gmk_game *game)
{
    const node *root = game_root(game);
    buffer_printf(w->out, OPENING UTF8_LABEL SGF_VERSION "[%d]", SGF_SAVE_VERSION);
    if (!node_get(root, "AP"))
        add_property(w, "AP", SGF_APPLICATION GMK_VERSION);
    buffer_printf(w->out, "SZ[%d]", w->size);
    add_rule(w, game);
    add_contents(w, root);
    const gmk_result judged = (gmk_result)game_tip(game)->result;
    if (!node_get(root, "RE") && judged != GMK_OPEN)
        add_property(w, "RE", result_text(judged));
}

static bool opens_variation(const node *n, const node *tip)
{
    return n->parent == tip || node_forks(n->parent);
}

/* In a value each ']' would be escaped, so the opening is found nowhere else. */
void sgf_relabel(buffer *out, size_t start, const char *charset_name)
{
    buffer games = {0};
    const char *rest = buffer_text(out) + start;
    for (const char *at; (at = strstr(rest, OPENING UTF8_LABEL));) {
        buffer_add(&games, rest, (size_t)(at - rest) + strlen(OPENING));
        if (charset_name)
            buffer_printf(&games, "CA[%s]", charset_name);
        rest = at + strlen(OPENING UTF8_LABEL);
    }
    buffer_add_text(&games, rest);
    out->failed |= games.failed;
    out->length = start;
    buffer_add(out, games.data, games.length);
    buffer_free(&games);
}

void sgf_write(const gmk_game *game, buffer *out)
{
    writer w = {.out = out, .size = gmk_game_size(game)};
    const node *root = game_root(game), *tip = game_tip(game);
    const size_t start = out->length;
    add_root(&w, game);
    for (const node *n = root->first_child; n;) {
        const bool opens = opens_variation(n, tip);
        if (opens || n->parent == root || out->length - w.line_start > LINE_WIDTH)
            new_line(&w);
        if (n == tip->first_child) {
            buffer_add_text(out, "(;" SGF_TIP "[])");
            new_line(&w);
        }
        buffer_add_text(out, opens ? "(;" : ";");
        add_contents(&w, n);
        const node *next = node_walk(n);
        for (; n != (next ? next->parent : root); n = n->parent) {
            if (opens_variation(n, tip))
                buffer_add_char(out, ')');
        }
        n = next;
    }
    buffer_add_text(out, ")\n");
    /* Text that could not be decoded is written back as it came, and then the label is untrue. */
    if (!out->failed && !text_is_utf8(out->data + start, out->length - start))
        sgf_relabel(out, start, NULL);
}
