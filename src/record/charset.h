/* Turning a file's text into UTF-8, whatever it was written in. */
#ifndef RECORD_CHARSET_H
#define RECORD_CHARSET_H

#include <iconv.h>

#include "base/buffer.h"

/* {0} is UTF-8. */
typedef struct {
    bool converts, guessed;
    iconv_t converter;
    bool leads[256]; /* bytes that start a longer character, whose next byte may look like ASCII */
} charset;

/* UTF-8 if `text` is that, or nearly so; otherwise `label` (or NULL) if the system knows it;
 * otherwise GB18030. */
void charset_open(charset *set, const char *text, size_t length, const char *label);
void charset_close(charset *set);

/* Adds `text` as UTF-8, with U+FFFD for each NUL and each byte that means nothing. */
void charset_add(const charset *set, buffer *out, const char *text, size_t length);

/* If `bytes` are UTF-16, with or without a byte-order mark, adds them as UTF-8. */
bool charset_add_utf16(buffer *out, const char *bytes, size_t length);

#endif
