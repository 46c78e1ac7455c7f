/* Text to read, in a box that scrolls, with tabs if there are several pages. */
#ifndef TUI_PAGER_H
#define TUI_PAGER_H

#include "tui/view.h"

/* A page being written from the top; only the rows in sight are drawn. */
typedef struct {
    rect area;
    int skip, rows;
} sheet;

void sheet_gap(sheet *s);
void sheet_heading(sheet *s, const char *text);
void sheet_paragraph(sheet *s, look kind, const char *text);

/* `name` in a column of `indent`, and `text` wrapped beside it. */
void sheet_entry(sheet *s, int indent, const char *name, const char *text);

/* The screen's row for the next row of the sheet, or -1 if that is out of sight. */
int sheet_take_row(sheet *s);

typedef struct {
    const char *title; /* passed to _() */
    void (*write)(sheet *s, const tui *t);
} help_page;

/* For pages that the screen writes itself. They must outlive the view. */
void pager_open(tui *t, const char *title, const help_page *pages, int count, int shown);

#endif
