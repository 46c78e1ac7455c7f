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

void secret_lower_case(const char *text, char lower[SECRET_MAX + 1])
{
    memset(lower, 0, SECRET_MAX + 1);
    for (size_t i = 0; i < SECRET_MAX && text[i]; i++)
        lower[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
}

bool secret_equal(const char *a, const char *b)
{
    char x[SECRET_MAX + 1], y[SECRET_MAX + 1];
    secret_lower_case(a, x);
    secret_lower_case(b, y);
    int difference = strlen(a) != strlen(b);
    for (size_t i = 0; i < SECRET_MAX; i++)
        difference |= x[i] ^ y[i];
    return difference == 0;
}
