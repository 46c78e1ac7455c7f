/* The parts of a page that show a game's record, for the game and the study board alike. */
#ifndef APP_BOARD_PAGE_H
#define APP_BOARD_PAGE_H

#include "app/app.h"

/* Adds the rule, the size and the opening to the title. */
void board_page_title(const activity *g, page *out);

/* Adds the file. It goes last, since a long name pushes whatever follows it out of sight. */
void board_page_title_file(const activity *g, page *out);

/* Adds one more part to the title, after a dot. */
void board_page_add_to_title(page *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Forbidden points, the variations' letters, the record's own marks and the stones' numbers. */
void board_page_marks(const activity *g, page *out);

void board_page_players(const activity *g, page *out);

/* The comment, the opening's idea and the list of moves. */
void board_page_record(const activity *g, page *out);

#endif
