/* Turning a file's text into UTF-8, and back. iconv does the work, and no charset is guessed. */
#ifndef RECORD_CHARSET_H
#define RECORD_CHARSET_H

#include <iconv.h>

#include "base/text.h"

enum { CHARSET_NAME_SIZE = 40 };

/* {0} is UTF-8. */
typedef struct {
    bool converts;
    bool fails;                   /* some of the text is not in this charset */
    char name[CHARSET_NAME_SIZE]; /* "" for UTF-8 */
    iconv_t converter;
    bool leads[256]; /* bytes that start a longer character, whose next byte may look like ASCII */
} charset_decoder;

/* Whether iconv knows `name`. */
bool charset_is_known(const char *name);

/* Whether ASCII is itself in that charset, as it is not in UTF-16. */
bool charset_holds_ascii(const char *name);

/* The charset that a byte-order mark names, or NULL. */
const char *charset_of_mark(const char *bytes, size_t length);

/* Prepares to read `text` in the charset `name`, or for NULL in UTF-8. */
void charset_open(charset_decoder *set, const char *name, const char *text, size_t length);
void charset_close(charset_decoder *set);

/* Adds `text` as UTF-8, with U+FFFD for each NUL and each byte that iconv refuses. Text that
 * should be UTF-8 already keeps its broken bytes, so that a save can write them back. */
void charset_add(charset_decoder *set, buffer *out, const char *text, size_t length);

/* For writing a file: as text_add_safe, but text that is not UTF-8 keeps its bytes above ASCII. */
void charset_add_kept(buffer *out, const char *text, text_lines lines);

/* Adds the UTF-8 `text` in the charset `name`, which holds ASCII; false if that lacks one of its
 * characters. `out` may be NULL. */
bool charset_add_encoded(const char *name, buffer *out, const char *text);

#endif
