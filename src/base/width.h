/* Text by the columns that it takes on a terminal. */
#ifndef BASE_WIDTH_H
#define BASE_WIDTH_H

#include <stddef.h>
#include <wchar.h>

typedef struct {
    wchar_t code; /* always safe to show: '?' for what is not */
    int columns;  /* 0 for a mark that joins the character before it */
    size_t bytes;
} glyph;

/* The character that starts `text`, which is not empty. */
glyph width_glyph(const char *text);

int width_of_span(const char *text, size_t length);
int width_of(const char *text);

/* The bytes of the first line when `text` is wrapped to `width`; `next` is where the second
 * starts. Lines break at line ends, at spaces and between Chinese characters. */
size_t width_wrap(const char *text, int width, const char **next);
int width_count_lines(const char *text, int width);

#endif
