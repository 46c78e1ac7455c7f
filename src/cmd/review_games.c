#include "cmd/review_games.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/load.h"
#include "play/state.h"

typedef struct {
    review_games *games;
    const char *name;
    int number; /* of the latest game in a collection; 0 outside one */
} source;

static bool add_game(source *from, gmk_game *game)
{
    review_games *games = from->games;
    if (games->count == games->capacity) {
        review_game *more = realloc(games->items, sizeof *more * (2 * (size_t)games->count + 1));
        if (!more) {
            gmk_game_free(game);
            games->failed = command_fail("%s", gmk_status_text(GMK_ERR_MEMORY));
            return false;
        }
        games->items = more;
        games->capacity = 2 * games->count + 1;
    }
    review_game *item = &games->items[games->count++];
    *item = (review_game){.game = game};
    buffer_add_text(&item->name, from->name);
    if (from->number)
        buffer_printf(&item->name, " #%d", from->number);
    return true;
}

static bool add_record(record *each, void *context)
{
    source *from = context;
    gmk_game *game = each->game;
    buffer report = {0};
    from->number++;
    each->game = NULL;
    if (!game)
        record_describe(&report, from->name, &each->error);
    else if (from->number > 1)
        load_add_warnings(&report, from->name, each);
    load_print_report(&report);
    buffer_free(&report);
    from->games->failed |= !game;
    return !game || add_game(from, game);
}

/* `operand` is NULL for all the operands as one GAME. */
static void load_one(review_games *games, const options *o, const char *operand, bool first_only)
{
    loaded file = {0};
    const record_options how = load_options(o);
    const bool done = operand ? load_and_report(operand, &how, &file) : load_operands(o, &file);
    source from = {games, buffer_text(&file.name), 0};
    record_message error;
    if (o->operand_count == 1)
        games->origin = file.origin;
    if (!done)
        games->failed = true;
    else if (first_only || options_has(o, OPT(GAME)) || file.record.games <= 1)
        add_game(&from, load_take(&file));
    else if (record_read_all(file.bytes.data, file.bytes.length, &how, add_record, &from, &error))
        games->failed = command_fail("%s: %s", from.name, error.text);
    load_free(&file);
}

static gmk_color side_named(const gmk_game *game, const char *name)
{
    const record_header header = record_header_of(game);
    const bool is_black = strcasecmp(header.black, name) == 0;
    const bool is_white = strcasecmp(header.white, name) == 0;
    return !*name || is_black == is_white ? GMK_EMPTY : is_black ? GMK_BLACK : GMK_WHITE;
}

/* In a game that this program saved, the side of the only person at the keyboard. */
static gmk_color side_at_keyboard(const gmk_game *game)
{
    play_state state;
    if (!state_load(&state, game))
        return GMK_EMPTY;
    const bool first = state.seats[SEAT_A].kind == PLAYER_KEYBOARD;
    const bool second = state.seats[SEAT_B].kind == PLAYER_KEYBOARD;
    return first == second ? GMK_EMPTY : state_color_of(&state, first ? SEAT_A : SEAT_B);
}

static bool plays_in_all(const review_games *games, const char *name)
{
    for (int i = 0; i < games->count; i++)
        if (side_named(games->items[i].game, name) == GMK_EMPTY)
            return false;
    return true;
}

/* Somebody's own collection has their name, and no other, in every game. */
static const char *common_name(const review_games *games)
{
    const record_header first = record_header_of(games->items[0].game);
    const bool black = plays_in_all(games, first.black), white = plays_in_all(games, first.white);
    return black == white ? "" : black ? first.black : first.white;
}

static void free_game(review_game *item)
{
    gmk_game_free(item->game);
    buffer_free(&item->name);
}

static void find_player(review_games *games, const char *wanted)
{
    const char *name = wanted ? wanted : common_name(games);
    int kept = 0;
    for (review_game *item = games->items; item < games->items + games->count; item++) {
        item->you = wanted ? GMK_EMPTY : side_at_keyboard(item->game);
        item->is_at_keyboard = item->you != GMK_EMPTY;
        if (item->you == GMK_EMPTY)
            item->you = side_named(item->game, name);
        if (wanted && item->you == GMK_EMPTY)
            free_game(item);
        else
            games->items[kept++] = *item;
    }
    games->count = kept;
    if (kept == 0)
        games->failed = command_fail(_("no game has a player called %s"), name);
}

void review_games_load(review_games *games, const options *o, bool first_only)
{
    bool has_file = false;
    for (int i = 0; i < o->operand_count; i++)
        has_file |= access(o->operands[i], F_OK) == 0;
    for (int i = 0; i < (has_file ? o->operand_count : 1); i++)
        load_one(games, o, has_file ? o->operands[i] : NULL, first_only);
    if (games->count)
        find_player(games, options_extra(o, "player"));
}

void review_games_free(review_games *games)
{
    for (int i = 0; i < games->count; i++)
        free_game(&games->items[i]);
    free(games->items);
}
