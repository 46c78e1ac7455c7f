/* Finding values in JSON text without building a tree. It is lenient: text that is not JSON gives
 * odd spans, never a fault, and a value that is cut short runs to the end. */
#ifndef RECORD_JSON_SCAN_H
#define RECORD_JSON_SCAN_H

#include "record/reader.h"

/* Takes the next value off the inside of an array or object, where a key is a value too. False at
 * the closing bracket, or at the end. */
bool json_scan_next(span *rest, span *value);

/* What follows the opening bracket of `value`; empty unless that is `bracket`. */
span json_scan_inside(span value, char bracket);

/* The value of `key` in `object`, or {0}. */
span json_scan_member(span object, const char *key);

/* Adds a string's text with its escapes undone; nothing for any other value. */
void json_scan_add_text(buffer *out, span value);

#endif
