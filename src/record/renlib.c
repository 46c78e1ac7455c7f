#include "record/renlib.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "record/reader.h"

enum { HEADER_BYTES = sizeof RENLIB_HEADER - 1, CENTRE = 0x78 };

typedef struct {
    const char *at;
    int position, flags;
    span comment, label;
    bool cut; /* the file ends inside its text */
} entry;

/* A string ends with a NUL, or in an old comment with a letter whose top bit is set; either is
 * padded to an even length. */
static span take_string(span *rest, bool old, bool *cut)
{
    size_t length = old ? 0 : strnlen(rest->at, span_length(*rest));
    while (old && length < span_length(*rest) && !(rest->at[length] & 0x80))
        length++;
    const bool ends = length < span_length(*rest);
    const span text = {rest->at, rest->at + length + (old && ends)};
    const size_t padded = (length + 2) & ~(size_t)1;
    *cut |= !ends;
    rest->at += padded < span_length(*rest) ? padded : span_length(*rest);
    return text;
}

static bool take_entry(span *rest, entry *e)
{
    const unsigned char *bytes = (const unsigned char *)rest->at;
    const size_t left = span_length(*rest);
    if (left < 2 || (bytes[1] & RENLIB_IS_EXTENDED && left < 4))
        return false;
    const span none = {rest->at, rest->at};
    *e = (entry){rest->at, bytes[0], bytes[1], none, none, false};
    rest->at += e->flags & RENLIB_IS_EXTENDED ? 4 : 2;
    if (e->flags & (RENLIB_HAS_COMMENT | RENLIB_HAS_OLD_COMMENT))
        e->comment = take_string(rest, e->flags & RENLIB_HAS_OLD_COMMENT, &e->cut);
    if (e->flags & RENLIB_IS_EXTENDED && bytes[3] & RENLIB_HAS_LABEL)
        e->label = take_string(rest, false, &e->cut);
    return true;
}

static bool has_header(span text)
{
    return span_length(text) >= 8 && memcmp(text.at, RENLIB_SIGNATURE, 8) == 0;
}

static span entries_of(span text)
{
    if (has_header(text))
        text.at = span_length(text) < HEADER_BYTES ? text.end : text.at + HEADER_BYTES;
    return text;
}

/* The oldest libraries have no header, and start at the centre, which is also the letter x. So the
 * tree must close with the file; or, cut short, must have begun with a sound line. */
static bool is_bare_library(span rest)
{
    enum { SOUND_LINE = 4 };
    if (*rest.at != CENTRE)
        return false;
    const bool has_nul = memchr(rest.at, '\0', span_length(rest)) != NULL;
    bool seen[256] = {false}, in_first_line = true;
    size_t count = 0, pending = 0;
    for (entry e; take_entry(&rest, &e); count++) {
        if (e.position &&
            (e.position % 16 == 0 || e.position > 0xef || (in_first_line && seen[e.position])))
            return false;
        seen[e.position] = true;
        in_first_line &= !(e.flags & RENLIB_IS_LEAF);
        pending += (e.flags & RENLIB_HAS_SIBLING) != 0;
        if (e.flags & RENLIB_IS_LEAF && pending-- == 0)
            return !e.cut && !span_length(rest);
        if (!e.position && count < SOUND_LINE - 1)
            return false;
    }
    return count >= SOUND_LINE && has_nul;
}

/* A library declares no charset. Its text is gathered to see whether it is UTF-8. */
static const char *find(reader *r)
{
    if (!has_header(r->text) && !is_bare_library(r->text))
        return NULL;
    buffer text = {0};
    entry e;
    for (span rest = entries_of(r->text); take_entry(&rest, &e);) {
        const span texts[] = {e.label, e.comment};
        for (int i = 0; i < (e.flags & RENLIB_HAS_OLD_COMMENT ? 1 : 2); i++) {
            const char *at = texts[i].at;
            while (at < texts[i].end && !(*at & 0x80))
                at++;
            if (at == texts[i].end)
                continue;
            buffer_add(&text, at, (size_t)(texts[i].end - at));
            buffer_add_text(&text, e.cut ? "" : "\n");
        }
    }
    charset_open(&r->charset, r->options.charset, buffer_text(&text), text.length);
    buffer_free(&text);
    return r->text.at;
}

/* Seven bits a letter, with Swedish letters in the place of brackets. */
static void add_old_comment(buffer *out, span comment)
{
    static const char brackets[] = "[\\]{|}", *const letters[] = {"Ä", "Ö", "Å", "ä", "ö", "å"};
    for (const char *at = comment.at; at < comment.end; at++) {
        const char letter[] = {(char)(*at & 0x7f), '\0'}, *bracket = strchr(brackets, *letter);
        buffer_add_text(out, bracket && *letter ? letters[bracket - brackets] : letter);
    }
}

/* As UTF-8, with plain line ends and none at either end. */
static buffer comment_of(reader *r, const entry *e)
{
    buffer text = {0};
    if (e->flags & RENLIB_HAS_OLD_COMMENT)
        add_old_comment(&text, e->comment);
    else
        charset_add(&r->charset, &text, e->comment.at, span_length(e->comment));
    size_t kept = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.data[i];
        const bool ends_line = letter == RENLIB_TITLE_END || letter == '\r';
        if (!(letter == '\r' && text.data[i + 1] == '\n') && (kept || !ends_line))
            text.data[kept++] = (char)(ends_line ? '\n' : letter);
    }
    while (kept && text.data[kept - 1] == '\n')
        kept--;
    text.length = kept;
    if (text.data)
        text.data[kept] = '\0';
    return text;
}

static gmk_point point_of(const reader *r, const entry *e)
{
    return e->position ? reader_from_top(r, (e->position - 1) % 16, (e->position - 1) / 16)
                       : POINT_PASS;
}

/* A label is shown on its point before any move is made there. */
static void read_label(reader *r, node *position, const entry *e)
{
    if (!span_length(e->label) || !board_has(game_board(r->out->game), point_of(r, e)))
        return;
    buffer text = {0};
    charset_add(&r->charset, &text, e->label.at, span_length(e->label));
    reader_check(r, text.failed ? GMK_ERR_MEMORY
                                : node_add_label(position, RENLIB_SIZE, point_of(r, e), text.data));
    buffer_free(&text);
}

/* An entry that only puts a label on an empty point. */
static bool is_label(const entry *e)
{
    return e->position && e->flags & RENLIB_IS_NO_MOVE && e->flags & RENLIB_IS_LEAF;
}

/* A label's own comment joins its position's. */
static void read_comment(reader *r, node *n, const entry *e)
{
    buffer comment = comment_of(r, e), line = {0};
    if (is_label(e) && comment.length)
        buffer_printf(&line, "%s: ", POINT_NAME(point_of(r, e)));
    buffer_add_text(&line, buffer_text(&comment));
    if (reader_check(r, comment.failed || line.failed ? GMK_ERR_MEMORY : GMK_OK))
        reader_add_comment(r, e->at, n, buffer_text(&line));
    buffer_free(&comment);
    buffer_free(&line);
}

static bool read_entry(reader *r, const entry *e, bool first)
{
    gmk_game *game = r->out->game;
    node *before = game_current(game);
    if (e->flags & RENLIB_IS_NO_MOVE || (first && !e->position)) {
        const bool is_root = first && !e->position;
        if (!is_root && !is_label(e) && !reader_check(r, game_add_node(game)))
            return false;
    } else if (!reader_play(r, e->at, point_of(r, e))) {
        return false;
    }
    read_label(r, before, e);
    node *n = game_current(game);
    if (span_length(e->comment))
        read_comment(r, n, e);
    if (is_label(e))
        return true;
    if (e->flags & RENLIB_IS_MARKED)
        reader_check(r, node_add(n, "HO", "1"));
    if (e->flags & RENLIB_IS_START)
        reader_check(r, node_add(n, RENLIB_START, "1"));
    return true;
}

/* Where a later sibling joins the tree. */
typedef struct {
    node *parent; /* NULL within a line that a bad move has ended */
    int depth;
    bool in_first_line;
} fork_point;

static void read_entries(reader *r, fork_point *forks)
{
    gmk_game *game = r->out->game;
    node *tip = NULL;
    span rest = entries_of(r->text);
    int pending = 0, depth = 0;
    bool alive = true, is_sibling = false, has_leaf = false, ended = false, owes_siblings = false;
    entry e = {0};
    for (bool first = true; !ended && r->status == GMK_OK && take_entry(&rest, &e); first = false) {
        const int outer = depth;
        depth += e.flags & RENLIB_HAS_SIBLING || is_sibling;
        if (!reader_check_depth(r, e.at, depth))
            return;
        if (e.flags & RENLIB_HAS_SIBLING)
            forks[pending++] = (fork_point){alive ? game_current(game) : NULL, outer, !has_leaf};
        alive = alive && read_entry(r, &e, first);
        is_sibling = e.flags & RENLIB_IS_LEAF;
        if (!is_sibling)
            continue;
        if (!tip && !(alive && is_label(&e) && e.flags & RENLIB_HAS_SIBLING))
            tip = game_current(game);
        has_leaf = true;
        ended = pending == 0;
        if (ended)
            continue;
        const fork_point back = forks[--pending];
        owes_siblings = !back.in_first_line;
        depth = back.depth;
        alive = back.parent != NULL;
        if (alive)
            reader_back_to(r, back.parent);
    }
    /* Save Branch marks the moves that lead to the branch as having siblings, and writes none. */
    const bool is_open = is_sibling ? owes_siblings : pending > 0;
    if (ended && span_length(rest) > 1)
        reader_warn(r, rest.at, _("the game closes here, but moves follow it"));
    else if (e.cut || (!ended && (is_open || span_length(rest))))
        reader_warn(r, r->text.end - 1, _("the file ends in the middle of the game"));
    if (tip)
        reader_end_at(r, tip);
}

static void read_game(reader *r, const char *start)
{
    if (has_header(r->text) && span_length(r->text) < HEADER_BYTES)
        reader_fail(r, GMK_ERR_FORMAT, start, _("the file ends inside its RenLib header"));
    fork_point *forks = malloc(RECORD_MAX_DEPTH * sizeof *forks);
    if (!forks) {
        reader_check(r, GMK_ERR_MEMORY);
    } else if (reader_begin(r, start, RENLIB_SIZE, RENLIB_SIZE, RULE_UNSTATED, GMK_FREESTYLE)) {
        reader_set_header(r, RENLIB_CHARSET, span_of(r->charset.name));
        read_entries(r, forks);
    }
    free(forks);
}

const reader_format renlib_format = {"renlib", INPUT_BYTES, PLACE_BYTE, find, NULL, read_game};
