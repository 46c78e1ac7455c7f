/* Any bytes as a RenjuNet database. Every game that comes out must be playable point by point. */
#include <stdlib.h>
#include <string.h>

#include "library/store/rif.h"

/* Short reads put the seams between chunks inside tags and moves. */
enum { READ_BYTES = 61 };

typedef struct {
    const uint8_t *bytes;
    size_t length, at;
} memory;

static int read_memory(void *context, char *bytes, int room)
{
    memory *from = context;
    const int count = min_int(min_int(room, READ_BYTES), (int)(from->length - from->at));
    memcpy(bytes, from->bytes + from->at, (size_t)count);
    from->at += (size_t)count;
    return count;
}

static bool rewind_memory(void *context)
{
    ((memory *)context)->at = 0;
    return true;
}

static void check_warning(void *context, const record_message *warning)
{
    (void)context;
    if (!*warning->text)
        abort();
}

static void check_game(void *context, const new_game *game)
{
    (void)context;
    const record_header *header = &game->header;
    const char *date = header->date;
    if (strlen(header->black) + strlen(header->white) + strlen(header->event) > 4096 ||
        library_take_date(&date) >> 23)
        abort();
    game_opening_replay(&game->opening, &(opening_story){0});
    steps_walk walk;
    steps_begin(&walk, game->size, game->line.bytes, 2 * (size_t)game->line.count);
    while (steps_next(&walk)) {
        if (board_at(&walk.board, walk.next.at) != GMK_EMPTY)
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    rif_is_xml((const char *)bytes, length);
    record_message error;
    const rif_stream stream = {
        read_memory,         rewind_memory, check_game, check_warning, &(memory){bytes, length, 0},
        &(record_options){0}};
    if (rif_read(&stream, &error) != GMK_OK && !*error.text)
        abort();
    return 0;
}
