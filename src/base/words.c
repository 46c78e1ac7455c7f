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

bool words_split(const char *line, char *text, const char **words)
{
    char quote = 0;
    bool in_word = false;
    for (const char *at = line; *at; at++) {
        if (!quote && strchr(" \t\n", *at)) {
            text += in_word;
            in_word = false;
            continue;
        }
        if (!in_word)
            *words++ = text;
        in_word = true;
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '\'' || *at == '"'))
            quote = *at;
        else if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\", at[1]))))
            *text++ = *++at;
        else
            *text++ = *at;
    }
    return !quote;
}
