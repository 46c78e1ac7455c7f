/* Drawing one section of a page. */
#ifndef TUI_SECTION_H
#define TUI_SECTION_H

#include "app/page.h"
#include "tui/layout.h"

/* Whether the screen shows it at all. */
bool section_is_drawn(const page_section *s);

/* The rows that it takes whole, and the fewest in which it is of any use. */
int section_rows(const page_section *s, int width);
int section_least_rows(const page_section *s, int width);

/* In an area that is too small, it keeps its selected row in sight and shows that there is more. */
void section_draw(const page_section *s, rect area);

#endif
