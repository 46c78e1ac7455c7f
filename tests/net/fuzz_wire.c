/* Feeds the bytes to the decoder as a peer's stream. What decodes must be safe to show and must
 * come back the same through the encoder; the events that follow a game's terms are played.
 * They are also read as a room's description, which any account may have written. */
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"
#include "net/event_log.h"
#include "net/room_about.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void check_round_trip(const wire_message *message)
{
    buffer first = {0}, copy = {0}, second = {0}, safe = {0};
    wire_encode(message, &first);
    buffer_add(&copy, first.data, first.length - 1);
    text_add_safe(&safe, copy.data, TEXT_ONE_LINE);
    require(strcmp(safe.data, copy.data) == 0);
    wire_message again;
    require(wire_decode(copy.data, &again) == FAULT_NONE);
    wire_encode(&again, &second);
    require(strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&copy);
    buffer_free(&second);
    buffer_free(&safe);
}

static void read_as_room(const uint8_t *data, size_t size)
{
    buffer text = {0}, written = {0};
    room_about about;
    buffer_add(&text, data, size);
    if (text.data && room_about_read(text.data, &about)) {
        room_about_write(&about, &written);
        require(written.length <= ROOM_ABOUT_LIMIT);
    }
    buffer_free(&text);
    buffer_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_room(data, size);
    line_reader reader = {0};
    event_log game = {0};
    lines_feed(&reader, data, size);
    char *line;
    while (lines_next(&reader, &line) == LINES_LINE) {
        wire_message message;
        if (wire_decode(line, &message) != FAULT_NONE)
            continue;
        check_round_trip(&message);
        if (message.kind == WIRE_GAME && !game.terms.round) {
            game.terms = message.terms;
        } else if (message.kind == WIRE_EVENT && game.terms.round) {
            event_log_number(&game,
                             &message.event); /* so that a changed line still gets this far */
            if (event_log_check(&game, &message.event) == FAULT_NONE)
                event_log_add(&game, &message.event);
        }
    }
    if (game.terms.round)
        (void)event_log_is_legal(&game);
    event_log_free(&game);
    lines_free(&reader);
    return 0;
}
