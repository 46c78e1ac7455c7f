#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(buffer *out, size_t more)
{
    if (out->failed || more > SIZE_MAX / 4 - out->length) {
        out->failed = true;
        return false;
    }
    const size_t needed = out->length + more + 1;
    if (needed <= out->capacity)
        return true;
    const size_t capacity = needed > 2 * out->capacity ? needed + 32 : 2 * out->capacity;
    char *data = realloc(out->data, capacity);
    if (!data) {
        out->failed = true;
        return false;
    }
    out->data = data;
    out->capacity = capacity;
    return true;
}

void buffer_add(buffer *out, const void *bytes, size_t length)
{
    if (!make_room(out, length))
        return;
    if (length)
        memcpy(out->data + out->length, bytes, length);
    out->length += length;
    out->data[out->length] = '\0';
}

void buffer_add_text(buffer *out, const char *text)
{
    buffer_add(out, text, strlen(text));
}

void buffer_add_char(buffer *out, char letter)
{
    buffer_add(out, &letter, 1);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        out->failed = true;
    else if (make_room(out, (size_t)length))
        out->length += vsnprintf(out->data + out->length, (size_t)length + 1, format, arguments);
}

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const buffer *in)
{
    return in->data ? in->data : "";
}

void buffer_clear(buffer *out)
{
    out->length = 0;
    out->failed = false;
    if (out->data)
        out->data[0] = '\0';
}

void buffer_free(buffer *out)
{
    free(out->data);
    *out = (buffer){0};
}
