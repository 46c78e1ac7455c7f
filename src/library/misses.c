#include "library/misses.h"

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

static bool read_miss(const char *text, int size, miss *out)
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

void misses_read(misses *list, const char *file, int size)
{
    buffer text = {0};
    char *rest = NULL, *line = file_read(file, MOST_BYTES, &text) == GMK_OK && text.length
                                   ? strtok_r(text.data, "\n", &rest)
                                   : NULL;
    for (; line && list->count < MOST_MISSES; line = strtok_r(NULL, "\n", &rest)) {
        if (strtoull(line, &line, 16) == list->repertoire)
            list->count += read_miss(line, size, &list->all[list->count]);
    }
    buffer_free(&text);
}

gmk_status misses_write(const misses *list, const char *file)
{
    buffer old = {0}, text = {0};
    gmk_status status = file_read(file, MOST_BYTES, &old);
    if (status == GMK_ERR_IO && errno == ENOENT)
        status = GMK_OK;
    char *rest = NULL;
    for (const char *line = old.length ? strtok_r(old.data, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strtoull(line, NULL, 16) != list->repertoire)
            buffer_printf(&text, "%s\n", line);
    }
    for (const miss *m = list->all; m < list->all + list->count; m++) {
        buffer_printf(&text, "%016" PRIx64 " %d", list->repertoire, m->streak);
        for (int i = 0; i < m->path.count; i++) {
            const gmk_point at = {m->path.stones[i].x, m->path.stones[i].y};
            buffer_printf(&text, " %c%s", m->path.stones[i].color == GMK_BLACK ? 'B' : 'W',
                          POINT_NAME(at));
        }
        buffer_add_char(&text, '\n');
    }
    if (status == GMK_OK)
        status = text.failed ? GMK_ERR_MEMORY : file_replace(file, buffer_text(&text), text.length);
    buffer_free(&old);
    buffer_free(&text);
    return status;
}
