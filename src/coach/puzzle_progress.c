/* The file is a header line, then the id of each solved puzzle in hexadecimal, one a line. */
#include "coach/puzzle.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { MOST_BYTES = 16 << 20, ID_DIGITS = 16 };

static const char header[] = "gomoku puzzles 1\n";

/* The ids are kept in order: this is where `id` is, or would go. */
static int place_of(const puzzle_progress *progress, uint64_t id)
{
    int low = 0, high = progress->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (progress->solved[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool holds(const puzzle_progress *progress, uint64_t id)
{
    const int place = place_of(progress, id);
    return place < progress->count && progress->solved[place] == id;
}

static gmk_status add_id(puzzle_progress *progress, uint64_t id)
{
    if (holds(progress, id))
        return GMK_OK;
    if (progress->count == progress->capacity) {
        const int capacity = progress->capacity * 2 + 64;
        uint64_t *grown = realloc(progress->solved, sizeof *grown * capacity);
        if (!grown)
            return GMK_ERR_MEMORY;
        progress->solved = grown;
        progress->capacity = capacity;
    }
    const int place = place_of(progress, id);
    uint64_t *at = &progress->solved[place];
    memmove(at + 1, at, sizeof *at * (progress->count++ - place));
    *at = id;
    return GMK_OK;
}

/* A damaged line costs only itself. */
static gmk_status add_lines(puzzle_progress *progress, const char *text)
{
    gmk_status status = GMK_OK;
    for (const char *line = text; *line && status == GMK_OK;) {
        const size_t length = strcspn(line, "\n");
        if (length == ID_DIGITS && strspn(line, "0123456789abcdef") == ID_DIGITS)
            status = add_id(progress, strtoull(line, NULL, 16));
        line += length + (line[length] == '\n');
    }
    return status;
}

gmk_status puzzle_progress_load(puzzle_progress *progress, const char *path)
{
    buffer text = {0};
    gmk_status status = file_read(path, MOST_BYTES, &text);
    if (status == GMK_ERR_IO && errno == ENOENT)
        status = GMK_OK;
    else if (status == GMK_OK && text.length > 0)
        status = strncmp(text.data, header, strlen(header)) == 0 ? add_lines(progress, text.data)
                                                                 : GMK_ERR_FORMAT;
    buffer_free(&text);
    return status;
}

gmk_status puzzle_progress_mark(puzzle_progress *progress, const puzzle *p, const char *path)
{
    gmk_status status = add_id(progress, puzzle_id(p));
    if (status != GMK_OK || !path)
        return status;
    status = puzzle_progress_load(progress, path);
    if (status != GMK_OK)
        return status;
    buffer text = {0};
    buffer_add_text(&text, header);
    for (int i = 0; i < progress->count; i++)
        buffer_printf(&text, "%016" PRIx64 "\n", progress->solved[i]);
    status = text.failed ? GMK_ERR_MEMORY : file_replace(path, text.data, text.length);
    buffer_free(&text);
    return status;
}

bool puzzle_is_solved(const puzzle_progress *progress, const puzzle *p)
{
    return holds(progress, puzzle_id(p));
}

int puzzle_count_solved(const puzzle_progress *progress, const puzzle_set *set)
{
    int solved = 0;
    for (int i = 0; i < set->count; i++)
        solved += puzzle_is_solved(progress, &set->items[i]);
    return solved;
}

int puzzle_next(const puzzle_progress *progress, const puzzle_set *set, int after)
{
    for (int step = 1; step <= set->count; step++) {
        const int index = (after + step) % set->count;
        if (!puzzle_is_solved(progress, &set->items[index]))
            return index;
    }
    return (after + 1) % set->count;
}

void puzzle_progress_free(puzzle_progress *progress)
{
    free(progress->solved);
    *progress = (puzzle_progress){0};
}
