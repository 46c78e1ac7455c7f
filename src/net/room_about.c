/* The file has six lines in a fixed order, which every release has written: the id, the phase, the
 * size, the rule and the two names. Lines of a word and a value follow, and a reader skips those
 * that it does not know. */
#include "net/room_about.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "core/names.h"

enum { FIXED_LINES = 6 };

static const char *const phase_names[] = {"waiting", "playing", "over"};

static void write_fixed_lines(const room_about *about, buffer *out)
{
    buffer_printf(out, "%s\n%s\n%d\n%s\n%s\n%s\n", about->id, phase_names[about->phase],
                  about->terms.size, rule_name(about->terms.rule), about->players[SEAT_A],
                  about->players[SEAT_B]);
}

void room_about_write(const room_about *about, buffer *out)
{
    if (about->is_private) {
        room_about blank = {.phase = about->phase, .terms.size = BOARD_DEFAULT_SIZE};
        memcpy(blank.id, about->id, sizeof blank.id);
        write_fixed_lines(&blank, out);
        buffer_add_text(out, "private 1\n");
        return;
    }
    wire_message game = {.kind = WIRE_GAME, .terms = about->terms};
    state_copy_text(game.terms.id, sizeof game.terms.id, "-");
    write_fixed_lines(about, out);
    wire_encode(&game, out);
    buffer_printf(out, "opened %" PRId64 "\nblack %d\nresult %d\naway %d\nwatchers %d\n",
                  about->opened, (int)about->black, (int)about->result, about->guest_away,
                  about->watchers);
}

static bool has_number(const char *line, const char *word, int64_t most, int64_t *number)
{
    const size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == ' ' &&
           text_to_int(line + length + 1, 0, most, number);
}

static void read_further_line(char *line, room_about *about)
{
    int64_t number;
    wire_message game;
    if (has_number(line, "private", 1, &number))
        about->is_private = number;
    else if (has_number(line, "opened", INT64_MAX, &number))
        about->opened = number;
    else if (has_number(line, "black", SEAT_B, &number))
        about->black = (seat)number;
    else if (has_number(line, "result", GMK_DRAW, &number))
        about->result = (gmk_result)number;
    else if (has_number(line, "away", 1, &number))
        about->guest_away = number;
    else if (has_number(line, "watchers", INT16_MAX, &number))
        about->watchers = (int)number;
    else if (wire_decode(line, &game) == FAULT_NONE && game.kind == WIRE_GAME)
        about->terms = game.terms;
}

bool room_about_read(char *text, room_about *about)
{
    const char *lines[FIXED_LINES];
    for (int i = 0; i < FIXED_LINES; i++) {
        lines[i] = strsep(&text, "\n");
        if (!text)
            return false;
    }
    const int phase = WORDS_FIND(lines[1], phase_names);
    int64_t size;
    gmk_rule rule;
    if (strlen(lines[0]) != SECRET_TOKEN_LENGTH || !secret_is_word(lines[0]) || phase < 0 ||
        !text_to_int(lines[2], GMK_MIN_SIZE, GMK_MAX_SIZE, &size) ||
        !rule_from_name(lines[3], &rule))
        return false;
    *about = (room_about){.phase = (room_phase)phase, .terms = {.size = (int)size, .rule = rule}};
    memcpy(about->id, lines[0], sizeof about->id);
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        state_copy_text(about->players[s], SEAT_NAME_SIZE, lines[4 + s]);
    while (text)
        read_further_line(strsep(&text, "\n"), about);
    return true;
}
