#include "base/json.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

static buffer *begin(buffer *out, const char *key)
{
    if (out->length > 0 && !strchr("[{\n", out->data[out->length - 1]))
        buffer_add_text(out, ", ");
    if (key) {
        text_add_json(out, key);
        buffer_add_text(out, ": ");
    }
    return out;
}

void json_object(buffer *out, const char *key)
{
    buffer_add_char(begin(out, key), '{');
}

void json_end_object(buffer *out)
{
    buffer_add_char(out, '}');
}

void json_array(buffer *out, const char *key)
{
    buffer_add_char(begin(out, key), '[');
}

void json_end_array(buffer *out)
{
    buffer_add_char(out, ']');
}

void json_text(buffer *out, const char *key, const char *text)
{
    if (text)
        text_add_json(begin(out, key), text);
    else
        buffer_add_text(begin(out, key), "null");
}

void json_int(buffer *out, const char *key, int64_t number)
{
    buffer_printf(begin(out, key), "%lld", (long long)number);
}

void json_bool(buffer *out, const char *key, bool value)
{
    buffer_add_text(begin(out, key), value ? "true" : "false");
}

void json_real(buffer *out, const char *key, double number, int decimals)
{
    if (isfinite(number))
        buffer_printf(begin(out, key), "%.*f", decimals, number);
    else
        json_text(out, key, NULL);
}
