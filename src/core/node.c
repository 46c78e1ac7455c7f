#include "core/node.h"

#include <stdlib.h>
#include <string.h>

node *node_walk(const node *n)
{
    if (n->first_child)
        return n->first_child;
    while (n && !n->next_sibling)
        n = n->parent;
    return n ? n->next_sibling : NULL;
}

node_notes *node_open_notes(node *n)
{
    if (!n->notes)
        n->notes = calloc(1, sizeof *n->notes);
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
    return n->left_ms;
}

int32_t node_spent_ms(const node *n)
{
    return n->spent_ms;
}

gmk_status node_set_times(node *n, int32_t left_ms, int32_t spent_ms)
{
    n->left_ms = left_ms;
    n->spent_ms = spent_ms;
    return GMK_OK;
}

const char *node_get(const node *n, const char *name)
{
    for (int i = 0; n->notes && i < n->notes->property_count; i++) {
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

gmk_status node_set(node *n, const char *name, const char *value)
{
    const int old_count = n->notes ? n->notes->property_count : 0;
    if (value && node_add(n, name, value) != GMK_OK)
        return GMK_ERR_MEMORY;
    if (!n->notes)
        return GMK_OK;
    node_property *items = n->notes->properties;
    int kept = 0;
    for (int i = 0; i < n->notes->property_count; i++) {
        if (i < old_count && strcmp(items[i].name, name) == 0)
            free(items[i].name);
        else
            items[kept++] = items[i];
    }
    n->notes->property_count = kept;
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

void node_free_notes(node *n)
{
    if (!n->notes)
        return;
    for (int i = 0; i < n->notes->property_count; i++)
        free(n->notes->properties[i].name);
    free(n->notes->properties);
    free(n->notes->stones);
    free(n->notes->comment);
    free(n->notes);
    n->notes = NULL;
}
