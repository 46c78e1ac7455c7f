/* Turning a file's text into UTF-8 piece by piece, for files that are too large to hold. */
#ifndef LIBRARY_STORE_RECODER_H
#define LIBRARY_STORE_RECODER_H

#include <iconv.h>

#include "record/record.h"

typedef struct {
    iconv_t converter;
    char name[40];
    bool failed; /* some bytes meant nothing in the charset, and became U+FFFD */
} recoder;

/* On false, `error` says that the charset is unknown, and there is nothing to close. */
bool recoder_open(recoder *d, const char *charset, record_message *error);
void recoder_close(recoder *d);

/* Adds the text to `out`. Unless it `ends` here, a character that is cut short is left for the next
 * call: gives how many bytes were taken. */
size_t recoder_add(recoder *d, buffer *out, const char *text, size_t length, bool ends);

/* The warning for a recoder that has failed. */
record_message recoder_warning(const recoder *d);

#endif
