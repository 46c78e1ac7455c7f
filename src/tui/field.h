/* Text being typed, with the keys of a shell's line. */
#ifndef TUI_FIELD_H
#define TUI_FIELD_H

#include "tui/view.h"

enum { FIELD_KEY_NEW_LINE = 'N' - '@' };

/* Start from {0} and a limit. */
typedef struct {
    buffer text;
    size_t caret, limit; /* in bytes */
    bool has_lines;      /* keeps line ends, which are otherwise spaces */
    bool is_file_name;   /* Tab completes it */
    int width;           /* at which it was last wrapped */
} field;

void field_set(field *f, const char *text);
void field_free(field *f);

/* The text, less the spaces around it. */
const char *field_trimmed(field *f);

/* False for input that is not the field's, such as Enter and Escape. */
bool field_handle(field *f, const input *in);

/* One line scrolls sideways, and several wrap and scroll down. `placeholder`, unless NULL, shows
 * while nothing is typed. */
void field_draw(field *f, rect area, const char *placeholder);

#endif
