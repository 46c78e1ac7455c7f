/* Text by the columns that it takes on a terminal. */
#ifndef TUI_MEASURE_H
#define TUI_MEASURE_H

#include <stddef.h>
#include <wchar.h>

typedef struct {
    wchar_t code; /* always safe to show: '?' for what is not */
    int columns;  /* 0 for a mark that joins the character before it */
    size_t bytes;
} glyph;

/* The character that starts `text`, which is not empty. */
glyph measure_glyph(const char *text);

int measure_span(const char *text, size_t length);
int measure_text(const char *text);

/* The bytes of the first line when `text` is wrapped to `width`; `next` is where the second
 * starts. Lines break at line ends, at spaces and between Chinese characters. */
size_t measure_line(const char *text, int width, const char **next);
int measure_lines(const char *text, int width);

#endif
