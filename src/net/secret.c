#include "net/secret.h"

#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/text.h"

bool secret_make(char *text, int length)
{
    static const char alphabet[] = "abcdefghijkmnpqrstuvwxyz23456789";
    if (getentropy(text, (size_t)length) != 0)
        return false;
    for (int i = 0; i < length; i++)
        text[i] = alphabet[(unsigned char)text[i] % (sizeof alphabet - 1)];
    text[length] = '\0';
    return true;
}

bool secret_is_word(const char *text)
{
    buffer safe = {0};
    text_add_safe(&safe, text, TEXT_ONE_LINE);
    const bool fit = *text && safe.length <= SECRET_MAX && !strchr(text, ' ') &&
                     strcmp(buffer_text(&safe), text) == 0;
    buffer_free(&safe);
    return fit;
}

static int folded(const char *text, size_t length, size_t at)
{
    const int letter = at < length ? text[at] : 0;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool secret_equal(const char *a, const char *b)
{
    const size_t a_length = strlen(a), b_length = strlen(b);
    int difference = a_length != b_length;
    for (size_t at = 0; at < SECRET_MAX; at++)
        difference |= folded(a, a_length, at) ^ folded(b, b_length, at);
    return difference == 0;
}
