/* For a file whose text is not UTF-8: how it would read in each of the usual charsets, so that the
 * user can pick the one that makes sense. */
#ifndef RECORD_CHARSET_CHOICE_H
#define RECORD_CHARSET_CHOICE_H

#include "base/buffer.h"

typedef struct {
    const char *name;   /* iconv's */
    const char *script; /* translated: "Japanese" */
    char sample[128];   /* the start of the file's first such comment or name; safe on a terminal */
} charset_choice;

enum { CHARSET_CHOICES = 8 };

/* Gives their count, which is 0 if all the text is UTF-8. The first is the usual one for
 * `language`, a locale's name such as "ru_RU.UTF-8", or for NULL the user's. */
int charset_choices(const buffer *file, const char *language,
                    charset_choice choices[CHARSET_CHOICES]);

#endif
