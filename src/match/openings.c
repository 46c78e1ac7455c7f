#include "match/openings.h"

#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/lines.h"
#include "base/rng.h"
#include "core/symmetry.h"
#include "engine/balance.h"
#include "gomocup/protocol.h"
#include "record/record.h"

enum { RANDOM_STONES = 2, RANDOM_REACH = 3, MOST_BALANCED = 3, BALANCE_NODES = 20000 };

/* NULL, with the reason added to `why`, if the line is no opening. */
static gmk_game *read_opening(const char *line, int size, gmk_rule rule, buffer *why)
{
    record read;
    const record_options how = {.size = size, .force_rule = true, .rule = rule};
    gmk_game *game = NULL;
    if (record_read(line, strlen(line), &how, &read) != GMK_OK)
        buffer_add_text(why, read.error.text);
    else if (read.warning_count)
        buffer_add_text(why, read.warnings[0].text);
    else if (gmk_game_size(read.game) != size)
        buffer_printf(why, _("the opening is not for a %dx%d board"), size, size);
    else
        game = read.game, read.game = NULL;
    record_free(&read);
    return game;
}

static bool add_opening(match_openings *list, const char *line, int size, gmk_rule rule,
                        buffer *why)
{
    gmk_game *game = read_opening(line, size, rule, why);
    if (!game)
        return false;
    const bool open = gmk_game_result(game) == GMK_OPEN;
    if (!open)
        buffer_add_text(why, _("the game is already over"));
    gmk_point at;
    bool fits = true;
    for (int i = 0; fits && gmk_game_move(game, i, &at) == GMK_OK; i++)
        fits = ARRAY_ADD(&list->points, at);
    fits = fits && ARRAY_ADD(&list->ends, list->points.count);
    if (!fits)
        buffer_add_text(why, gmk_status_text(GMK_ERR_MEMORY));
    gmk_game_free(game);
    return open && fits;
}

static bool add_openings(match_openings *list, line_reader *lines, const char *path, int size,
                         gmk_rule rule, buffer *error)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    buffer why = {0};
    int number = 0;
    bool good = true;
    lines_status status;
    for (char *line; good && (status = lines_next(lines, &line)) != LINES_WAIT;) {
        number++;
        if (status != LINES_LINE) {
            buffer_add_text(&why, _("the line is longer than 64 KiB"));
            good = false;
            break;
        }
        if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
            line += strlen(byte_order_mark);
        if (!gomocup_is_blank(line) && line[strspn(line, " \t")] != '#')
            good = add_opening(list, line, size, rule, &why);
    }
    if (!good)
        buffer_printf(error, "%s:%d: %s", path, number, buffer_text(&why));
    else if (!list->ends.count)
        buffer_printf(error, _("%s: there is no opening in the file"), path);
    buffer_free(&why);
    return good && list->ends.count;
}

bool match_openings_read(match_openings *list, const char *path, int size, gmk_rule rule,
                         buffer *error)
{
    line_reader lines = {0};
    gmk_status status = file_read(path, RECORD_MAX_BYTES, &lines.bytes);
    bool good = false;
    if (status == GMK_OK) {
        lines_feed(&lines, "\n", 1);
        good = add_openings(list, &lines, path, size, rule, error);
    }
    if (status != GMK_OK)
        buffer_printf(error, "%s: %s", path, file_cause(status));
    lines_free(&lines);
    return good;
}

void match_openings_free(match_openings *list)
{
    ARRAY_FREE(&list->points);
    ARRAY_FREE(&list->ends);
}

static int end_of(const match_openings *list, int index)
{
    return index >= 0 ? list->ends.items[index] : 0;
}

/* Two stones at random for variety, then a few that even the game out. */
static gmk_status make_opening(rng random, gmk_engine *engine, gmk_game *game)
{
    const board *b = game_board(game);
    const int reach = min_int(RANDOM_REACH, (b->size - 1) / 2);
    while (b->stones < RANDOM_STONES) {
        gmk_point at = board_centre(b);
        at.x += rng_below(&random, 2 * reach + 1) - reach;
        at.y += rng_below(&random, 2 * reach + 1) - reach;
        if (gmk_game_play(game, at) == GMK_ERR_MEMORY)
            return GMK_ERR_MEMORY;
    }
    const int count = MOST_BALANCED - rng_below(&random, 2);
    const engine_request request = {.level = GMK_MAX_LEVEL, .nodes = BALANCE_NODES};
    gmk_point moves[MOST_BALANCED];
    engine_reset(engine, rng_next(&random));
    gmk_status status = opening_balance(engine, b, gmk_game_to_move(game), count, &request, moves);
    for (int i = 0; status == GMK_OK && i < count; i++)
        status = gmk_game_play(game, moves[i]);
    return status;
}

gmk_status match_openings_play(const match_openings *list, int number, uint64_t seed,
                               gmk_engine *engine, gmk_game *game)
{
    if (!list->ends.count)
        return make_opening((rng){rng_mix(seed) + rng_mix((uint64_t)number + 1)}, engine, game);
    const int index = number % list->ends.count, symmetry = number / list->ends.count % SYMMETRIES;
    gmk_status status = GMK_OK;
    for (int i = end_of(list, index - 1); status == GMK_OK && i < end_of(list, index); i++) {
        const gmk_point at = list->points.items[i];
        status = gmk_game_play(game, symmetry_apply(symmetry, at, gmk_game_size(game)));
    }
    return status;
}
