#include "record/save.h"

#include <string.h>
#include <sys/stat.h>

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
    static const char *const only_read[] = {".pos", ".sav", ".rif", ".gz"};
    const char *ending = strrchr(path, '.');
    return !ending || WORDS_FIND(ending, only_read) < 0 ||
           refuse(path, _("its ending names a format that is not written; try .sgf"), why);
}

bool record_may_save_as(const char *path, gmk_format format, buffer *why)
{
    gmk_format named;
    struct stat old;
    if (!record_may_save(path, why))
        return false;
    /* Any text may be called .txt. */
    if (!record_format_from_ending(path, &named) || named == format ||
        (named == GMK_FORMAT_TEXT && format != RECORD_FORMAT_LIB))
        return true;
    const bool is_new = stat(path, &old) != 0 || old.st_size == 0;
    return (is_new && named != RECORD_FORMAT_LIB && format != RECORD_FORMAT_LIB) ||
           refuse(path, _("its ending names another format"), why);
}

bool record_save_bytes(const buffer *bytes, const char *path, buffer *message)
{
    const gmk_status status =
        bytes->failed ? GMK_ERR_MEMORY : file_replace(path, bytes->data, bytes->length);
    if (status != GMK_OK)
        return refuse(path, file_cause(status), message);
    if (bytes->length > RECORD_MAX_BYTES)
        buffer_add_text(message, _("The file is larger than the 64 MiB that can be opened here; a "
                                   ".lib is far smaller."));
    return true;
}

bool record_save(const gmk_game *game, const char *path, buffer *message)
{
    const gmk_format format = record_format_for_path(path);
    if (!record_may_save(path, message))
        return false;
    if (record_obstacle(game, format))
        return refuse(path, record_obstacle(game, format), message);
    buffer bytes = {0};
    const size_t start = message->length;
    record_write(game, format, &bytes);
    const bool saved = record_save_bytes(&bytes, path, message);
    if (saved && message->length == start)
        record_describe_losses(game, format, message);
    buffer_free(&bytes);
    return saved;
}
