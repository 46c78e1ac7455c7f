/* A library holds nothing but moves in turn. So stones that are set up become moves, a pass fills
 * in for a side that is out of turn, and a node without a move gives its notes to the move before.
 */
#include <string.h>

#include "base/array.h"
#include "record/charset.h"
#include "record/renlib.h"
#include "record/writers.h"

typedef struct {
    buffer *out;
    const char *charset; /* or NULL for UTF-8 */
    bool has_pass;
    ARRAY(size_t) flags_at; /* where the flags of each entry on the line so far are */
    buffer text;            /* scratch */
} writer;

static size_t line_length(const writer *w)
{
    return (size_t)w->flags_at.count;
}

static void add_flag(writer *w, size_t depth, int flag)
{
    if (w->out->failed)
        return;
    char *flags = &w->out->data[w->flags_at.items[depth]];
    *flags = (char)(*flags | flag);
}

static void add_string(writer *w, const char *text)
{
    const size_t start = w->out->length;
    if (w->charset)
        charset_add_encoded(w->charset, w->out, text);
    else
        buffer_add_text(w->out, text);
    buffer_add(w->out, "\0", 2 - (w->out->length - start) % 2);
}

static void add_comment(writer *w, const char *comment)
{
    static const char title_end[] = {RENLIB_TITLE_END, '\0'};
    buffer text = {0};
    for (const char *line_end = title_end; *comment; line_end = "\r\n") {
        const size_t length = strcspn(comment, "\n");
        buffer_add(&text, comment, length);
        buffer_add_text(&text, comment[length] ? line_end : "");
        comment += length + (comment[length] != '\0');
    }
    add_string(w, buffer_text(&text));
    w->out->failed |= text.failed;
    buffer_free(&text);
}

/* An entry's depth tells the one before it whether it was a leaf, and which had a sibling. */
static void add_entry(writer *w, size_t depth, gmk_point at, int flags, const char *comment,
                      const char *label)
{
    if (depth < line_length(w)) {
        add_flag(w, line_length(w) - 1, RENLIB_IS_LEAF);
        add_flag(w, depth, RENLIB_HAS_SIBLING);
        w->flags_at.count = (int)depth;
    }
    w->out->failed |= !ARRAY_ADD(&w->flags_at, w->out->length + 1);
    w->has_pass |= depth > 0 && point_is_pass(at);
    const bool has_label = label && *label;
    flags |= (*comment ? RENLIB_HAS_COMMENT : 0) | (has_label ? RENLIB_IS_EXTENDED : 0);
    const int position = point_is_pass(at) ? 0 : 16 * (RENLIB_SIZE - 1 - at.y) + at.x + 1;
    buffer_add(w->out, (uint8_t[]){(uint8_t)position, (uint8_t)flags, 0, RENLIB_HAS_LABEL},
               has_label ? 4 : 2);
    if (*comment)
        add_comment(w, comment);
    if (has_label)
        add_string(w, label);
}

bool renlib_can_hold(const node *n)
{
    for (int i = 0; i < node_stone_count(n); i++) {
        if (n->notes->stones[i].was != GMK_EMPTY || n->notes->stones[i].color == GMK_EMPTY)
            return false;
    }
    return true;
}

static bool is_bare(const node *n)
{
    return n && !node_has_move(n) && !node_stone_count(n);
}

/* The flags of `n` and of the bare nodes that follow it, with their comments in `w->text`. */
static int gather_notes(writer *w, const node *n)
{
    int flags = 0;
    buffer_clear(&w->text);
    do {
        if (node_comment(n))
            buffer_printf(&w->text, "%s%s", w->text.length ? "\n" : "", node_comment(n));
        flags |= (node_get(n, "HO") ? RENLIB_IS_MARKED : 0) |
                 (node_get(n, RENLIB_START) ? RENLIB_IS_START : 0);
        n = n->first_child;
    } while (is_bare(n));
    w->out->failed |= w->text.failed;
    return flags;
}

/* The root is entry 0, so Black's moves are the odd ones. */
static gmk_color mover_at(size_t depth)
{
    return depth % 2 ? GMK_BLACK : GMK_WHITE;
}

/* Gives the depth of the entries that follow. */
static size_t add_stone(writer *w, size_t depth, gmk_color color, gmk_point at, const node *noted)
{
    if (color != mover_at(depth))
        add_entry(w, depth++, POINT_PASS, 0, "", NULL);
    const int flags = noted ? gather_notes(w, noted) : 0;
    const bool labelled = noted && node_has_move(noted) && !point_is_pass(at);
    add_entry(w, depth, at, flags, noted ? buffer_text(&w->text) : "",
              labelled ? node_label(noted->parent, RENLIB_SIZE, at) : NULL);
    return depth + 1;
}

static size_t add_set_up(writer *w, size_t depth, const node *n)
{
    const int count = node_stone_count(n);
    int next[2] = {0, 0};
    for (int left = count, color = mover_at(depth); left > 0; color = !color) {
        while (next[color] < count && n->notes->stones[next[color]].color != color)
            next[color]++;
        if (next[color] == count)
            continue;
        const node_stone stone = n->notes->stones[next[color]++];
        depth =
            add_stone(w, depth, (gmk_color)color, (gmk_point){stone.x, stone.y}, --left ? NULL : n);
    }
    return depth;
}

/* Those that no move of the position carries. */
static void add_labels(writer *w, size_t depth, const node *n)
{
    for (int i = 0; i < node_property_count(n); i++) {
        gmk_point at;
        const char *label = node_property_label(&n->notes->properties[i], RENLIB_SIZE, &at);
        if (label && *label && !game_find_move(n, GMK_BLACK, at) &&
            !game_find_move(n, GMK_WHITE, at))
            add_entry(w, depth, at, RENLIB_IS_NO_MOVE, "", label);
    }
}

static void add_tree(writer *w, const node *root)
{
    ARRAY(size_t) depths = {0}; /* of the entries below each node on the line so far */
    const int flags = node_stone_count(root) ? 0 : gather_notes(w, root);
    add_entry(w, 0, POINT_PASS, flags, node_stone_count(root) ? "" : buffer_text(&w->text), NULL);
    size_t depth = 1;
    for (const node *n = root; n && !w->out->failed;) {
        w->out->failed |= !ARRAY_ADD(&depths, depth);
        bool held = renlib_can_hold(n);
        if (held)
            depth = node_has_move(n) ? add_stone(w, depth, (gmk_color)n->color, node_point(n), n)
                                     : add_set_up(w, depth, n);
        const node *next = held ? n->first_child : NULL;
        for (; !next && n && !w->out->failed; n = n->parent, held = true) {
            if (held)
                add_labels(w, depth, n);
            depth = depths.items[--depths.count];
            next = n->next_sibling;
        }
        n = next;
    }
    if (!w->out->failed)
        add_flag(w, line_length(w) - 1, RENLIB_IS_LEAF);
    ARRAY_FREE(&depths);
}

static bool has_text_in(const node *n, const char *name)
{
    bool fits = !node_comment(n) || charset_add_encoded(name, NULL, node_comment(n));
    for (int i = 0; fits && i < node_property_count(n); i++) {
        const char *label =
            node_property_label(&n->notes->properties[i], RENLIB_SIZE, &(gmk_point){0});
        fits = !label || charset_add_encoded(name, NULL, label);
    }
    return fits;
}

const char *renlib_charset(const gmk_game *game)
{
    const char *wanted = node_get(game_root(game), RENLIB_CHARSET);
    const node *n = game_root(game);
    if (!wanted || !charset_holds_ascii(wanted))
        return NULL;
    while (n && has_text_in(n, wanted))
        n = node_walk(n);
    return n ? NULL : wanted;
}

void renlib_write(const gmk_game *game, buffer *out)
{
    writer w = {.out = out, .charset = renlib_charset(game)};
    buffer_add_text(out, RENLIB_HEADER);
    const size_t start = out->length;
    add_tree(&w, game_root(game));
    /* RenLib leaves out a root that says nothing; but it would take a first pass for one. */
    if (!out->failed && !w.has_pass && !out->data[start + 1]) {
        out->length -= 2;
        memmove(out->data + start, out->data + start + 2, out->length - start + 1);
    }
    ARRAY_FREE(&w.flags_at);
    buffer_free(&w.text);
}
