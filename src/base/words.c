#include "base/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

int words_find(const char *word, const void *rows, size_t stride, int count, words_case how)
{
    for (int i = 0; i < count; i++) {
        const char *name;
        memcpy(&name, (const char *)rows + (size_t)i * stride, sizeof name);
        if (name && (how == WORDS_EXACT ? strcmp : strcasecmp)(word, name) == 0)
            return i;
    }
    return -1;
}

bool words_next(const char **text, const char *separators, char *word, size_t size)
{
    *text += strspn(*text, separators);
    const size_t length = strcspn(*text, separators);
    snprintf(word, size, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}
