/* Keeping text that comes from outside as text: UTF-8, terminals, JSON and numbers. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* The length of the UTF-8 character that starts `text`, with its value in `code`; 0 if the bytes
 * are not one. */
size_t text_decode(const char *text, size_t length, uint32_t *code);
void text_encode(buffer *out, uint32_t code);
bool text_is_utf8(const char *text, size_t length);

typedef enum { TEXT_ONE_LINE, TEXT_KEEP_LINES } text_lines;

/* Adds `text` in a form that is safe on a terminal: tabs (and line ends, unless kept) become
 * spaces; other controls, direction overrides and broken bytes become '?'. */
void text_add_safe(buffer *out, const char *text, text_lines lines);

/* Adds `text` as a JSON string, quotes included. */
void text_add_json(buffer *out, const char *text);

/* True if all of `text` is a decimal integer from `low` to `high`. */
bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value);

#endif
