/* Turning a file's text into UTF-8, and back. iconv does the work; the order in which the charset
 * is chosen is in charset_open. */
#ifndef RECORD_CHARSET_H
#define RECORD_CHARSET_H

#include <iconv.h>

#include "base/buffer.h"

/* {0} is UTF-8. */
typedef struct {
    bool converts;
    bool assumed; /* nothing named the charset */
    char name[40];
    iconv_t converter;
    bool leads[256]; /* bytes that start a longer character, whose next byte may look like ASCII */
} charset;

/* Whether iconv knows `name`. */
bool charset_is_known(const char *name);

/* Whether ASCII is itself in that charset, as it is not in UTF-16. */
bool charset_holds_ascii(const char *name);

/* The charset that a byte-order mark names, or NULL. */
const char *charset_of_mark(const char *bytes, size_t length);

/* The first of these that applies: `stated`; UTF-8, if `text` is that; `label`, the file's own, if
 * it is known and holds ASCII; GB18030. Either name may be NULL. */
void charset_open(charset *set, const char *stated, const char *text, size_t length,
                  const char *label);
void charset_close(charset *set);

/* Adds `text` as UTF-8, with U+FFFD for each NUL and each byte that means nothing. */
void charset_add(const charset *set, buffer *out, const char *text, size_t length);

/* Adds the UTF-8 `text` in the charset `name`, which holds ASCII; false if that lacks one of its
 * characters. `out` may be NULL. */
bool charset_add_encoded(const char *name, buffer *out, const char *text);

#endif
