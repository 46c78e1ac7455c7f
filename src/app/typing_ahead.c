#include "app/typing_ahead.h"

static bool is_turn_action(action_id id)
{
    return id == ACTION_PLACE || id == ACTION_PASS || id == ACTION_TAKE_BLACK ||
           id == ACTION_TAKE_WHITE || id == ACTION_ADD_TWO || id == ACTION_DECLARE ||
           id == ACTION_OFFER || id == ACTION_KEEP;
}

static bool asks_of_opponent(const play *p)
{
    seat from;
    return play_offer_open(p, &from) != OFFER_NONE && from == play_own_seat(p);
}

bool ahead_awaits_computer(const app *a)
{
    return play_is_thinking(a->game->play);
}

bool ahead_is_for_remote_game(const app *a)
{
    return play_is_remote(app_board(a));
}

bool ahead_awaits_remote_player(const app *a)
{
    const play *p = a->game->play;
    return play_is_remote(p) &&
           (asks_of_opponent(p) || (play_result(p) == GMK_OPEN && !play_awaits_keyboard(p)));
}

/* While the computer thinks, all waits but the word that hurries it, unless a person only watches.
 * Against a remote player, a move waits its turn. A script's other messages wait for the opponent
 * to be there, and its moves for the answer to an undo or rematch that it has asked for. */
bool ahead_must_wait(const app *a, action_id id, typist who)
{
    const play *p = a->game->play;
    const seat own = play_own_seat(p);
    const bool by_script = who == TYPED_BY_SCRIPT, goes_on = play_result(p) == GMK_OPEN;
    if (app_is_busy(a))
        return by_script || (id != ACTION_RETURN && id != ACTION_QUIT && id != ACTION_CHAT);
    if (ahead_awaits_computer(a) && (own != SEAT_NONE || by_script))
        return id != ACTION_NOW;
    if (!ahead_is_for_remote_game(a) || own == SEAT_NONE)
        return false;
    if (!is_turn_action(id))
        return by_script && goes_on && play_is_away(p, seat_other(own)) &&
               (id == ACTION_UNDO || id == ACTION_DRAW || id == ACTION_CHAT);
    if (by_script && asks_of_opponent(p) && play_offer_open(p, NULL) != OFFER_DRAW)
        return true;
    return goes_on && !play_awaits_keyboard(p);
}

/* A person's other words do not queue behind a move; a script's do, but for an answer that the
 * opponent is waiting for. */
bool ahead_may_overtake(const app *a, action_id id, typist who)
{
    if (who == TYPED_BY_PERSON)
        return !is_turn_action(id);
    return (id == ACTION_ACCEPT || id == ACTION_DECLINE) &&
           play_offer_open(a->game->play, NULL) != OFFER_NONE;
}
