#include "core/node.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/words.h"
#include "core/symmetry.h"

node *node_walk(const node *n)
{
    return n->first_child ? n->first_child : node_walk_past(n);
}

node *node_walk_past(const node *n)
{
    while (n && !n->next_sibling)
        n = n->parent;
    return n ? n->next_sibling : NULL;
}

size_t node_count(const node *top)
{
    size_t count = 0;
    for (const node *n = top, *end = node_walk_past(top); n != end; n = node_walk(n))
        count++;
    return count;
}

node_notes *node_open_notes(node *n)
{
    if (!n->notes && (n->notes = malloc(sizeof *n->notes)))
        *n->notes = (node_notes){.left_ms = NODE_NO_TIME, .spent_ms = NODE_NO_TIME};
    return n->notes;
}

/* Room for one more item. An array doubles when its count reaches a power of two. */
static void *grown(void *items, int count, size_t item_size)
{
    if (count & (count - 1))
        return items;
    return realloc(items, (count ? 2 * (size_t)count : 1) * item_size);
}

const char *node_comment(const node *n)
{
    return n->notes ? n->notes->comment : NULL;
}

gmk_status node_set_comment(node *n, const char *text)
{
    char *copy = NULL;
    if (text && *text) {
        copy = node_open_notes(n) ? strdup(text) : NULL;
        if (!copy)
            return GMK_ERR_MEMORY;
    }
    if (n->notes) {
        free(n->notes->comment);
        n->notes->comment = copy;
    }
    return GMK_OK;
}

int32_t node_left_ms(const node *n)
{
    return n->notes ? n->notes->left_ms : NODE_NO_TIME;
}

int32_t node_spent_ms(const node *n)
{
    return n->notes ? n->notes->spent_ms : NODE_NO_TIME;
}

gmk_status node_set_times(node *n, int32_t left_ms, int32_t spent_ms)
{
    if (!node_open_notes(n))
        return GMK_ERR_MEMORY;
    n->notes->left_ms = left_ms;
    n->notes->spent_ms = spent_ms;
    return GMK_OK;
}

static bool holds_lines(const char *comment, const char *lines)
{
    const size_t length = strlen(lines);
    for (const char *at = comment; at; at = strchr(at, '\n') ? strchr(at, '\n') + 1 : NULL) {
        if (strncmp(at, lines, length) == 0 && (at[length] == '\n' || at[length] == '\0'))
            return true;
    }
    return false;
}

gmk_status node_add_comment(node *n, const char *text)
{
    const char *old = node_comment(n);
    if (!old)
        return node_set_comment(n, text);
    if (!text || !*text || holds_lines(old, text))
        return GMK_OK;
    buffer both = {0};
    buffer_printf(&both, "%s\n%s", old, text);
    const gmk_status status = both.failed ? GMK_ERR_MEMORY : node_set_comment(n, both.data);
    buffer_free(&both);
    return status;
}

const char *node_get(const node *n, const char *name)
{
    for (int i = 0; i < node_property_count(n); i++) {
        if (strcmp(n->notes->properties[i].name, name) == 0)
            return n->notes->properties[i].value;
    }
    return NULL;
}

gmk_status node_add(node *n, const char *name, const char *value)
{
    node_notes *notes = node_open_notes(n);
    node_property *items =
        notes ? grown(notes->properties, notes->property_count, sizeof *items) : NULL;
    if (!items)
        return GMK_ERR_MEMORY;
    notes->properties = items;
    const size_t name_size = strlen(name) + 1, value_size = strlen(value) + 1;
    char *text = malloc(name_size + value_size);
    if (!text)
        return GMK_ERR_MEMORY;
    memcpy(text, name, name_size);
    memcpy(text + name_size, value, value_size);
    items[notes->property_count++] = (node_property){text, text + name_size};
    return GMK_OK;
}

/* Removes, among the first `count` properties, the values of `name` that begin with `start`. */
static void remove_values(node *n, int count, const char *name, const char *start)
{
    if (!n->notes)
        return;
    node_property *items = n->notes->properties;
    int kept = 0;
    for (int i = 0; i < n->notes->property_count; i++) {
        if (i < count && strcmp(items[i].name, name) == 0 &&
            strncmp(items[i].value, start, strlen(start)) == 0)
            free(items[i].name);
        else
            items[kept++] = items[i];
    }
    n->notes->property_count = kept;
}

gmk_status node_set(node *n, const char *name, const char *value)
{
    const int old_count = node_property_count(n);
    if (value && node_add(n, name, value) != GMK_OK)
        return GMK_ERR_MEMORY;
    remove_values(n, old_count, name, "");
    return GMK_OK;
}

/* How a label's value starts. */
#define LABEL_START(size, at)                                                                      \
    ((char[]){(char)('a' + (at).x), (char)('a' + (size)-1 - (at).y), ':', '\0'})

const char *node_property_label(const node_property *property, int size, gmk_point *at)
{
    const char *value = property->value;
    if (strcmp(property->name, "LB") != 0 || strnlen(value, 3) < 3 || value[2] != ':')
        return NULL;
    *at = (gmk_point){value[0] - 'a', size - 1 - (value[1] - 'a')};
    return min_int(at->x, at->y) >= 0 && max_int(at->x, at->y) < size ? value + 3 : NULL;
}

const char *node_label(const node *n, int size, gmk_point at)
{
    for (int i = 0; i < node_property_count(n); i++) {
        gmk_point labelled;
        const char *text = node_property_label(&n->notes->properties[i], size, &labelled);
        if (text && point_equal(labelled, at))
            return text;
    }
    return NULL;
}

gmk_status node_add_label(node *n, int size, gmk_point at, const char *text)
{
    buffer value = {0};
    buffer_add_text(&value, LABEL_START(size, at));
    buffer_add_text(&value, text);
    const gmk_status status = value.failed ? GMK_ERR_MEMORY : node_add(n, "LB", value.data);
    buffer_free(&value);
    return status;
}

gmk_status node_set_label(node *n, int size, gmk_point at, const char *text)
{
    const int old_count = node_property_count(n);
    if (text && *text && node_add_label(n, size, at, text) != GMK_OK)
        return GMK_ERR_MEMORY;
    remove_values(n, old_count, "LB", LABEL_START(size, at));
    return GMK_OK;
}

gmk_status node_add_stone(node *n, node_stone stone)
{
    node_notes *notes = node_open_notes(n);
    node_stone *stones = notes ? grown(notes->stones, notes->stone_count, sizeof *stones) : NULL;
    if (!stones)
        return GMK_ERR_MEMORY;
    notes->stones = stones;
    stones[notes->stone_count++] = stone;
    return GMK_OK;
}

void node_clear_properties(node *n)
{
    if (!n->notes)
        return;
    for (int i = 0; i < n->notes->property_count; i++)
        free(n->notes->properties[i].name);
    free(n->notes->properties);
    n->notes->properties = NULL;
    n->notes->property_count = 0;
}

void node_free_notes(node *n)
{
    if (!n->notes)
        return;
    node_clear_properties(n);
    free(n->notes->stones);
    free(n->notes->comment);
    free(n->notes);
    n->notes = NULL;
}

gmk_status node_copy_notes(node *to, const node *from)
{
    if (!from->notes)
        return GMK_OK;
    if (!node_open_notes(to))
        return GMK_ERR_MEMORY;
    to->notes->names_mover = from->notes->names_mover;
    gmk_status status = node_set_times(to, node_left_ms(from), node_spent_ms(from));
    if (status == GMK_OK)
        status = node_set_comment(to, node_comment(from));
    for (int i = 0; status == GMK_OK && i < node_property_count(from); i++)
        status = node_add(to, from->notes->properties[i].name, from->notes->properties[i].value);
    for (int i = 0; status == GMK_OK && i < node_stone_count(from); i++)
        status = node_add_stone(to, from->notes->stones[i]);
    return status;
}

static void turn_point(int8_t *x, int8_t *y, int way, int size)
{
    const gmk_point at = symmetry_apply(way, (gmk_point){*x, *y}, size);
    *x = (int8_t)at.x;
    *y = (int8_t)at.y;
}

/* False, with nothing changed, unless `text` starts with a point of the board. */
static bool turn_letters(char *text, int way, int size)
{
    if (text[0] < 'a' || text[0] >= 'a' + size || text[1] < 'a' || text[1] >= 'a' + size)
        return false;
    const gmk_point at =
        symmetry_apply(way, (gmk_point){text[0] - 'a', size - 1 - (text[1] - 'a')}, size);
    memcpy(text, LABEL_START(size, at), 2);
    return true;
}

static void turn_property(node_property *property, int way, int size)
{
    static const char *const names[] = {"LB", "AR", "LN", "CR", "MA", "SL",
                                        "SQ", "TR", "DD", "TB", "TW", "VW"};
    enum { LABEL = 0, FIRST_AREA = 3 };
    const int kind = WORDS_FIND(property->name, names);
    char *text = property->name + strlen(property->name) + 1;
    if (kind < 0 || !turn_letters(text, way, size) || kind == LABEL || text[2] != ':' ||
        !turn_letters(text + 3, way, size))
        return;
    /* A rectangle is named from its top left. */
    for (int i = 0; kind >= FIRST_AREA && i < 2; i++) {
        const int low = min_int(text[i], text[i + 3]), high = max_int(text[i], text[i + 3]);
        text[i] = (char)low;
        text[i + 3] = (char)high;
    }
}

void node_turn(node *n, int way, int size)
{
    turn_point(&n->x, &n->y, way, size);
    for (int i = 0; i < node_stone_count(n); i++)
        turn_point(&n->notes->stones[i].x, &n->notes->stones[i].y, way, size);
    for (int i = 0; i < node_property_count(n); i++)
        turn_property(&n->notes->properties[i], way, size);
}
