#include "library/store/recoder.h"

#include <errno.h>
#include <stdio.h>

#include "base/i18n.h"
#include "base/text.h"

bool recoder_open(recoder *d, const char *charset, record_message *error)
{
    *d = (recoder){.converter = iconv_open("UTF-8", charset)};
    buffer name = {0};
    text_add_safe(&name, charset, TEXT_ONE_LINE);
    snprintf(d->name, sizeof d->name, "%s", buffer_text(&name));
    buffer_free(&name);
    if ((intptr_t)d->converter != -1)
        return true;
    *error = (record_message){0};
    snprintf(error->text, sizeof error->text,
             _("the charset \"%s\" is unknown here; --charset can name another"), d->name);
    return false;
}

void recoder_close(recoder *d)
{
    iconv_close(d->converter);
}

size_t recoder_add(recoder *d, buffer *out, const char *text, size_t length, bool ends)
{
    union {
        const char *text;
        char *for_iconv;
    } at = {text};
    size_t left = length;
    while (left) {
        char piece[4096], *end = piece;
        const size_t done =
            iconv(d->converter, &at.for_iconv, &left, &end, &(size_t){sizeof piece});
        const int cause = done == (size_t)-1 ? errno : 0;
        buffer_add(out, piece, (size_t)(end - piece));
        if (cause == EINVAL && !ends)
            break;
        if (cause && cause != E2BIG) {
            buffer_add_text(out, "\xef\xbf\xbd");
            d->failed = true;
            at.text++;
            left--;
        }
    }
    if (ends)
        iconv(d->converter, NULL, NULL, NULL, NULL);
    return length - left;
}

record_message recoder_warning(const recoder *d)
{
    record_message warning = {0};
    snprintf(warning.text, sizeof warning.text,
             _("some of its text is not %s: add it again with --charset, as in --charset gb18030"),
             d->name);
    return warning;
}
