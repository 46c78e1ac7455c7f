/* Bytes that grow as they are added to. Start from {0}. Running out of memory sets `failed` and
 * makes later additions do nothing, so a writer checks once, at its end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/util.h"

typedef struct {
    char *data; /* NULL until something is added; then a NUL follows the last byte */
    size_t length, capacity;
    bool failed;
} buffer;

void buffer_add(buffer *out, const void *bytes, size_t length);
void buffer_add_text(buffer *out, const char *text);
void buffer_add_char(buffer *out, char letter);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The contents as a string; never NULL. */
const char *buffer_text(const buffer *in);

/* Empties it, keeping its memory. */
void buffer_clear(buffer *out);
void buffer_free(buffer *out);

#endif
