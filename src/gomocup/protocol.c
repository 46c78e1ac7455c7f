#include "gomocup/protocol.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

/* Not toupper, whose answer for 'i' depends on the locale. */
static int upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

const char *gomocup_after(const char *line, const char *word)
{
    for (line = skip_blanks(line); *word; line++, word++)
        if (upper(*line) != upper(*word))
            return NULL;
    const char *rest = skip_blanks(line);
    return rest > line || !*rest ? rest : NULL;
}

bool gomocup_is_blank(const char *text)
{
    return !*skip_blanks(text);
}

int gomocup_numbers(const char *text, int64_t *numbers, int most)
{
    for (int count = 0; count < most; text++) {
        char *end;
        numbers[count++] = strtoll(text, &end, 10);
        if (end == text)
            return 0;
        text = skip_blanks(end);
        if (*text != ',')
            return *text ? 0 : count;
    }
    return 0;
}

bool gomocup_to_point(const int64_t numbers[2], int size, gmk_point *at)
{
    const int64_t x = numbers[0], y = numbers[1];
    if (x == -1 && y == -1)
        *at = POINT_PASS;
    else if (x >= 0 && y >= 0 && x < size && y < size)
        *at = (gmk_point){(int)x, size - 1 - (int)y};
    else
        return false;
    return true;
}

void gomocup_add_point(buffer *out, gmk_point at, int size)
{
    buffer_printf(out, "%d,%d", at.x, point_is_pass(at) ? -1 : size - 1 - at.y);
}
