#include "record/merge_notes.h"

#include <stdlib.h>
#include <string.h>

#include "record/sgf.h"

#define BLANK_LINE "\n\n"

/* A property's value, or one paragraph of a comment. */
typedef struct note_part {
    node *n;
    size_t note;       /* where its name is in `texts`, with the whole text after that */
    size_t at, length; /* of this part, in `texts` */
    const char *texts; /* set for sorting */
    bool is_own;       /* the node had it before the merge */
    bool is_new;       /* nothing equal comes before it */
} note_part;

static void add_note(waiting_notes *w, node *n, const char *name, const char *text, bool is_own)
{
    note_part part = {.n = n, .note = w->texts.length, .is_own = is_own};
    buffer_add(&w->texts, name, strlen(name) + 1);
    const size_t start = w->texts.length;
    buffer_add(&w->texts, text, strlen(text) + 1);
    for (const char *at = text; at;) {
        const char *end = *name ? NULL : strstr(at, BLANK_LINE);
        part.at = start + (size_t)(at - text);
        part.length = end ? (size_t)(end - at) : strlen(at);
        w->texts.failed |= !ARRAY_ADD(&w->parts, part);
        at = end ? end + strspn(end, "\n") : NULL;
    }
}

void waiting_notes_add(waiting_notes *w, node *n, const char *name, const char *text)
{
    add_note(w, n, name, text, false);
}

static int compare(uintptr_t a, uintptr_t b)
{
    return (a > b) - (a < b);
}

static int by_arrival(const void *left, const void *right)
{
    const note_part *a = left, *b = right;
    if (a->n != b->n)
        return compare((uintptr_t)a->n, (uintptr_t)b->n);
    return a->is_own != b->is_own ? b->is_own - a->is_own : compare(a->at, b->at);
}

/* A value that SGF had no room for comes back under another name. */
static const char *name_of(const note_part *part)
{
    const char *name = part->texts + part->note;
    const size_t prefix = strlen(SGF_KEPT);
    return strncmp(name, SGF_KEPT, prefix) == 0 && name[prefix] ? name + prefix : name;
}

static int by_content(const note_part *a, const note_part *b)
{
    int order = compare((uintptr_t)a->n, (uintptr_t)b->n);
    order = order ? order : strcmp(name_of(a), name_of(b));
    order = order ? order : compare(a->length, b->length);
    return order ? order : memcmp(a->texts + a->at, b->texts + b->at, a->length);
}

static int by_content_and_arrival(const void *left, const void *right)
{
    const int order = by_content(left, right);
    return order ? order : by_arrival(left, right);
}

static void add_own_notes(waiting_notes *w)
{
    const size_t count = (size_t)w->parts.count;
    qsort(w->parts.items, count, sizeof(note_part), by_arrival);
    for (size_t i = 0; i < count; i++) {
        node *n = w->parts.items[i].n;
        if (i > 0 && w->parts.items[i - 1].n == n)
            continue;
        if (node_comment(n))
            add_note(w, n, "", node_comment(n), true);
        for (int j = 0; j < node_property_count(n); j++)
            add_note(w, n, n->notes->properties[j].name, n->notes->properties[j].value, true);
    }
}

static void mark_what_is_new(waiting_notes *w)
{
    note_part *parts = w->parts.items;
    const size_t count = (size_t)w->parts.count;
    for (size_t i = 0; i < count; i++)
        parts[i].texts = w->texts.data;
    qsort(parts, count, sizeof *parts, by_content_and_arrival);
    for (size_t i = 0; i < count; i++)
        parts[i].is_new = !parts[i].is_own && (i == 0 || by_content(&parts[i - 1], &parts[i]) != 0);
    qsort(parts, count, sizeof *parts, by_arrival);
}

/* The parts are all of one node. */
static gmk_status join_node(const note_part *parts, size_t count, edit_history *history)
{
    node *n = parts->n;
    buffer comment = {0};
    buffer_add_text(&comment, node_comment(n) ? node_comment(n) : "");
    gmk_status status = edit_keep_notes(history, n);
    const note_part *taken = NULL;
    for (const note_part *part = parts; part < parts + count && status == GMK_OK; part++) {
        if (!part->is_new || (taken && taken->note == part->note))
            continue;
        taken = part;
        const char *name = part->texts + part->note, *text = name + strlen(name) + 1;
        if (*name)
            status = node_add(n, name, text);
        else
            buffer_printf(&comment, "%s%s", comment.length ? BLANK_LINE : "", text);
    }
    if (status == GMK_OK)
        status = comment.failed ? GMK_ERR_MEMORY : node_set_comment(n, comment.data);
    buffer_free(&comment);
    return status;
}

gmk_status waiting_notes_join(waiting_notes *w, edit_history *history)
{
    if (w->parts.count)
        add_own_notes(w);
    gmk_status status = w->texts.failed ? GMK_ERR_MEMORY : GMK_OK;
    if (status == GMK_OK && w->parts.count)
        mark_what_is_new(w);
    const note_part *parts = w->parts.items;
    for (int from = 0, to = 0; status == GMK_OK && from < w->parts.count; from = to) {
        while (to < w->parts.count && parts[to].n == parts[from].n)
            to++;
        status = join_node(parts + from, to - from, history);
    }
    ARRAY_FREE(&w->parts);
    buffer_free(&w->texts);
    return status;
}
