#include "library/drill_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/words.h"

enum { MOST_BYTES = 16 << 20 };

void stone_path_add(stone_path *path, gmk_color color, gmk_point at)
{
    if (point_is_pass(at) || path->count == BOARD_MAX_POINTS)
        return;
    path->stones[path->count].x = (int8_t)at.x;
    path->stones[path->count].y = (int8_t)at.y;
    path->stones[path->count++].color = (uint8_t)color;
}

bool miss_parse(const char *text, int size, miss *out)
{
    char word[8];
    if (!words_next(&text, " \r", word, sizeof word))
        return false;
    *out = (miss){.streak = *word != '0'};
    while (words_next(&text, " \r", word, sizeof word)) {
        gmk_point at;
        if ((*word != 'B' && *word != 'W') || gmk_point_parse(word + 1, size, &at) != GMK_OK)
            return false;
        stone_path_add(&out->path, *word == 'B' ? GMK_BLACK : GMK_WHITE, at);
    }
    return true;
}

void miss_format(const miss *m, buffer *out)
{
    buffer_printf(out, " %d", m->streak);
    for (int i = 0; i < m->path.count; i++) {
        const gmk_point at = {m->path.stones[i].x, m->path.stones[i].y};
        buffer_printf(out, " %c%s", m->path.stones[i].color == GMK_BLACK ? 'B' : 'W',
                      POINT_NAME(at));
    }
}

void drill_file_read(const char *file,
                     void (*visit)(uint64_t number, const char *text, void *context), void *context)
{
    buffer text = {0};
    char *rest = NULL, *line = file_read(file, MOST_BYTES, &text) == GMK_OK && text.length
                                   ? strtok_r(text.data, "\n", &rest)
                                   : NULL;
    for (; line; line = strtok_r(NULL, "\n", &rest)) {
        const uint64_t number = strtoull(line, &line, 16);
        visit(number, line, context);
    }
    buffer_free(&text);
}

/* `old` is taken apart. */
static void apply(const drill_file_edit *edit, buffer *old, buffer *out)
{
    buffer own = {0};
    int count = edit->text != NULL;
    char *rest = NULL, *text;
    for (const char *line = old->length ? strtok_r(old->data, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strtoull(line, &text, 16) != edit->number) {
            buffer_printf(out, "%s\n", line);
        } else if (edit->replaces && !edit->replaces(text, edit->context)) {
            buffer_printf(&own, "%s\n", line);
            count++;
        }
    }
    const char *latest = buffer_text(&own);
    for (; count > MOST_MISSES && !own.failed; count--)
        latest = strchr(latest, '\n') + 1;
    buffer_add_text(out, latest);
    if (edit->text)
        buffer_printf(out, "%016" PRIx64 "%s\n", edit->number, edit->text);
    out->failed |= own.failed;
    buffer_free(&own);
}

gmk_status drill_file_change(const char *file, const drill_file_edit *edit)
{
    buffer old = {0}, text = {0};
    const int lock = file_lock(file);
    gmk_status status = lock < 0 ? GMK_ERR_IO : file_read(file, MOST_BYTES, &old);
    if (status == GMK_OK || (lock >= 0 && status == GMK_ERR_IO && errno == ENOENT)) {
        apply(edit, &old, &text);
        status = text.failed ? GMK_ERR_MEMORY : file_replace(file, buffer_text(&text), text.length);
    }
    file_unlock(lock);
    buffer_free(&old);
    buffer_free(&text);
    return status;
}
