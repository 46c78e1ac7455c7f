#include "record/save.h"

#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"

static bool refuse(const char *path, const char *cause, buffer *why)
{
    buffer name = {0};
    text_add_safe(&name, path, TEXT_ONE_LINE);
    buffer_printf(why, _("%s cannot be saved: %s."), buffer_text(&name), cause);
    buffer_free(&name);
    return false;
}

bool record_may_save(const char *path, buffer *why)
{
    static const char *const only_read[] = {".lib", ".pos", ".sav", ".rif", ".gz"};
    const char *ending = strrchr(path, '.');
    return !ending || WORDS_FIND(ending, only_read) < 0 ||
           refuse(path, _("its ending names a format that is not written; try .sgf"), why);
}

bool record_save(const gmk_game *game, const char *path, buffer *message)
{
    if (!record_may_save(path, message))
        return false;
    const gmk_format format = record_format_for_path(path);
    buffer bytes = {0};
    gmk_status status = record_write(game, format, &bytes);
    if (status == GMK_OK)
        status = file_replace(path, bytes.data, bytes.length);
    if (status == GMK_OK)
        record_describe_losses(game, format, message);
    else
        refuse(path, file_cause(status), message);
    buffer_free(&bytes);
    return status == GMK_OK;
}
