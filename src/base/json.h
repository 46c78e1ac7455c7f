/* Writes JSON into a buffer that holds nothing else on its last line. Commas come by themselves.
 * `key` names the value in an object; it is NULL in an array, and for the outermost value. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdint.h>

#include "base/buffer.h"

void json_object(buffer *out, const char *key);
void json_end_object(buffer *out);
void json_array(buffer *out, const char *key);
void json_end_array(buffer *out);

/* Any bytes give valid JSON; NULL gives null. */
void json_text(buffer *out, const char *key, const char *text);
void json_int(buffer *out, const char *key, int64_t number);
void json_bool(buffer *out, const char *key, bool value);

/* What is not finite gives null. */
void json_real(buffer *out, const char *key, double number, int decimals);

#endif
