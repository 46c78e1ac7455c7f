/* A list to pick from, with a line above it to type in. */
#ifndef TUI_CHOOSER_H
#define TUI_CHOOSER_H

#include "tui/view.h"

/* Texts are translated, and must outlive the view. */
typedef struct {
    const char *title, *if_empty;
    const char *question; /* NULL: there is nothing to type */
    bool is_file_name;
    int count, selected;
    void *items;

    /* Asked only for the rows in sight. */
    void (*describe)(void *items, int index, buffer *out);

    /* `typed` is empty if the row was picked. False, with `error` added to, keeps the list open. */
    bool (*pick)(tui *t, void *items, int index, const char *typed, buffer *error);

    /* Called whatever happens. */
    void (*free_items)(void *items);
} chooser_request;

void chooser_open(tui *t, chooser_request request);

#endif
