/* RenLib's two binary formats, both 15x15: the library (.lib) and the single game (.pos). */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "record/reader.h"

enum { SIZE = 15, HEADER_BYTES = 20, POS_PASS = 0xf0, TITLE_END = 0x08 };

enum {
    FLAG_SIBLING = 0x80,
    FLAG_LAST = 0x40,
    FLAG_OLD_COMMENT = 0x20,
    FLAG_MARK = 0x10,
    FLAG_COMMENT = 0x08,
    FLAG_NO_MOVE = 0x02,
    FLAG_EXTENSION = 0x01,
    EXTENSION_LABEL = 0x01
};

typedef struct {
    const char *at;
    int position, flags;
    span comment, label;
    bool cut; /* the file ends inside its text */
} entry;

static span take_string(span *rest, bool *cut)
{
    const span text = {rest->at, rest->at + strnlen(rest->at, span_length(*rest))};
    const size_t padded = (span_length(text) + 2) & ~(size_t)1;
    *cut |= text.end == rest->end;
    rest->at += padded < span_length(*rest) ? padded : span_length(*rest);
    return text;
}

static bool take_entry(span *rest, entry *e)
{
    const unsigned char *bytes = (const unsigned char *)rest->at;
    const size_t left = span_length(*rest);
    if (left < 2 || (bytes[1] & FLAG_EXTENSION && left < 4))
        return false;
    const span none = {rest->at, rest->at};
    *e = (entry){rest->at, bytes[0], bytes[1], none, none, false};
    rest->at += e->flags & FLAG_EXTENSION ? 4 : 2;
    if (e->flags & (FLAG_COMMENT | FLAG_OLD_COMMENT))
        e->comment = take_string(rest, &e->cut);
    if (e->flags & FLAG_EXTENSION && bytes[3] & EXTENSION_LABEL)
        e->label = take_string(rest, &e->cut);
    return true;
}

static span entries_of(const reader *r)
{
    return (span){span_length(r->text) < HEADER_BYTES ? r->text.end : r->text.at + HEADER_BYTES,
                  r->text.end};
}

/* The charset is told from all the file's text together. */
static const char *find_library(reader *r)
{
    if (span_length(r->text) < 8 || memcmp(r->text.at, "\xffRenLib\xff", 8) != 0)
        return NULL;
    buffer text = {0};
    entry e;
    for (span rest = entries_of(r); take_entry(&rest, &e);) {
        if (!span_length(e.comment) && !span_length(e.label))
            continue;
        buffer_add(&text, e.comment.at, span_length(e.comment));
        buffer_add_char(&text, '\n');
        buffer_add(&text, e.label.at, span_length(e.label));
        buffer_add_char(&text, '\n');
    }
    charset_open(&r->charset, buffer_text(&text), text.length, NULL);
    buffer_free(&text);
    return r->text.at;
}

static const char *skip_library(reader *r, const char *start)
{
    if (span_length(r->text) < HEADER_BYTES)
        reader_fail(r, GMK_ERR_FORMAT, start, _("the file ends inside its RenLib header"));
    entry e;
    span rest = entries_of(r);
    /* A library whose first entry is a move has a root as well. */
    r->nodes += span_length(rest) && *rest.at;
    while (take_entry(&rest, &e) && reader_count_node(r, e.at))
        continue;
    return NULL;
}

static void read_comment(reader *r, node *n, span comment)
{
    buffer decoded = {0};
    charset_add(&r->charset, &decoded, comment.at, span_length(comment));
    size_t kept = 0;
    for (size_t i = 0; i < decoded.length; i++) {
        const char letter = decoded.data[i];
        const bool ends_line = letter == TITLE_END || letter == '\r';
        if (!(letter == '\r' && decoded.data[i + 1] == '\n') && (kept || !ends_line))
            decoded.data[kept++] = (char)(ends_line ? '\n' : letter);
    }
    while (kept && decoded.data[kept - 1] == '\n')
        kept--;
    decoded.length = kept;
    if (kept)
        decoded.data[kept] = '\0';
    reader_set_comment(r, n, &decoded);
}

/* A move's label is shown on its point before the move is made. */
static void read_label(reader *r, const node *n, span label)
{
    buffer value = {0};
    buffer_printf(&value, "%c%c:", 'a' + n->x, 'a' + SIZE - 1 - n->y);
    charset_add(&r->charset, &value, label.at, span_length(label));
    reader_check(r, value.failed ? GMK_ERR_MEMORY : node_add(n->parent, "LB", value.data));
    buffer_free(&value);
}

static bool read_entry(reader *r, const entry *e, bool first)
{
    const int index = e->position - 1;
    if (e->flags & FLAG_NO_MOVE || (first && !e->position)) {
        if (!first && !reader_check(r, game_add_node(r->out->game)))
            return false;
    } else if (!reader_play(r, e->at,
                            e->position ? reader_from_top(r, index % 16, index / 16)
                                        : POINT_PASS)) {
        return false;
    }
    node *n = game_current(r->out->game);
    if (span_length(e->comment))
        read_comment(r, n, e->comment);
    if (e->flags & FLAG_MARK)
        reader_check(r, node_add(n, "HO", "1"));
    if (span_length(e->label) && n->x >= 0)
        read_label(r, n, e->label);
    return true;
}

/* Where a later sibling joins the tree. */
typedef struct {
    node *parent; /* NULL within a line that a bad move has ended */
    int depth;
} fork_point;

static void read_entries(reader *r, fork_point *forks)
{
    gmk_game *game = r->out->game;
    node *tip = NULL;
    span rest = entries_of(r);
    int pending = 0, depth = 0;
    bool alive = true, is_sibling = false, ended = false;
    entry e = {0};
    for (bool first = true; !ended && take_entry(&rest, &e); first = false) {
        const int outer = depth;
        depth += e.flags & FLAG_SIBLING || is_sibling;
        if (!reader_check_depth(r, e.at, depth))
            return;
        if (e.flags & FLAG_SIBLING)
            forks[pending++] = (fork_point){alive ? game_current(game) : NULL, outer};
        alive = alive && read_entry(r, &e, first);
        is_sibling = e.flags & FLAG_LAST;
        if (!is_sibling)
            continue;
        tip = tip ? tip : game_current(game);
        ended = pending == 0;
        if (ended)
            continue;
        const fork_point back = forks[--pending];
        depth = back.depth;
        alive = back.parent != NULL;
        while (alive && game_current(game) != back.parent)
            game_leave(game);
    }
    if (ended && span_length(rest) > 1)
        reader_warn(r, rest.at, _("the game closes here, but moves follow it"));
    else if (e.cut || (!ended && (pending || is_sibling || span_length(rest))))
        reader_warn(r, r->text.end - 1, _("the file ends in the middle of the game"));
    if (tip)
        game_go_to(game, tip);
}

static void read_library(reader *r, const char *start)
{
    fork_point *forks = malloc(RECORD_MAX_DEPTH * sizeof *forks);
    if (!forks)
        reader_check(r, GMK_ERR_MEMORY);
    else if (reader_begin(r, start, SIZE, SIZE, RULE_UNSTATED, GMK_FREESTYLE))
        read_entries(r, forks);
    free(forks);
}

const reader_format renlib_format = {INPUT_BYTES, PLACE_BYTE, find_library, skip_library,
                                     read_library};

static bool is_plain_text(span text)
{
    for (const char *at = text.at; at < text.end; at++) {
        if ((unsigned char)*at < ' ' && !is_blank(*at))
            return false;
    }
    return text_is_utf8(text.at, span_length(text));
}

/* There is no signature: the count must be the file's length, or else, for a file cut short, the
 * moves must be sound and start at the centre. */
static const char *find_position(reader *r)
{
    const unsigned char *bytes = (const unsigned char *)r->text.at;
    const size_t length = span_length(r->text), count = bytes[0];
    if (length < 2 || length > count + 1)
        return NULL;
    bool seen[256] = {false};
    size_t faults = 0;
    for (size_t i = 1; i < length; i++) {
        faults += bytes[i] != POS_PASS && (bytes[i] >= SIZE * SIZE || seen[bytes[i]]);
        seen[bytes[i]] = true;
    }
    const bool whole = length == count + 1, text = is_plain_text(r->text);
    const bool from_centre = bytes[1] == SIZE * SIZE / 2;
    if (whole ? faults > (text ? 0 : 1 + count / 16) : faults || text || !from_centre)
        return NULL;
    return r->text.at;
}

static const char *skip_position(reader *r, const char *start)
{
    reader_count_node(r, start);
    return NULL;
}

static void read_position(reader *r, const char *start)
{
    if (!reader_begin(r, start, SIZE, SIZE, RULE_UNSTATED, GMK_FREESTYLE))
        return;
    for (const char *at = start + 1; at < r->text.end; at++) {
        const int index = (unsigned char)*at;
        if (!reader_play(r, at,
                         index == POS_PASS ? POINT_PASS
                                           : reader_from_top(r, index % SIZE, index / SIZE)))
            return;
    }
    if (span_length(r->text) <= (unsigned char)*start)
        reader_warn(r, r->text.end - 1, _("the file ends in the middle of the game"));
}

const reader_format pos_format = {INPUT_BYTES, PLACE_BYTE, find_position, skip_position,
                                  read_position};
