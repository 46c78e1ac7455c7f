/* Names, the status line and the list of past games. Scripts tell stones and results by a line's
 * first word, so no other sentence starts with a colour or a player's name. */
#include "text/wording.h"

#include "base/i18n.h"

const char *wording_color(gmk_color color)
{
    return color == GMK_BLACK ? _("Black") : _("White");
}

const char *wording_rule(gmk_rule rule)
{
    switch (rule) {
    case GMK_STANDARD:
        return _("Standard");
    case GMK_RENJU:
        return _("Renju");
    case GMK_CARO:
        return _("Caro");
    case GMK_CARO_OVERLINE:
        return _("Caro with overlines");
    default:
        return _("Freestyle");
    }
}

const char *wording_rule_help(gmk_rule rule)
{
    switch (rule) {
    case GMK_STANDARD:
        return _("Exactly five in a row wins; six or more does not.");
    case GMK_RENJU:
        return _("Only exactly five wins for Black, who may not make six or more, two fours at "
                 "once or two open threes at once. White wins with five or more. A player may "
                 "pass, and two passes draw.");
    case GMK_CARO:
        return _("Exactly five in a row wins, unless enemy stones close both its ends. The edge "
                 "does not close a row.");
    case GMK_CARO_OVERLINE:
        return _("Five in a row wins, unless enemy stones close both its ends. Six or more always "
                 "wins.");
    default:
        return _("Five or more in a row wins: across, down or on a diagonal.");
    }
}

const char *wording_opening(opening_rule opening)
{
    return _(opening_rows[opening].title);
}

const char *wording_opening_help(opening_rule opening)
{
    return _(opening_rows[opening].help);
}

bool wording_is_you(const play_state *state, seat s)
{
    return s != SEAT_NONE && state->seats[s].kind == PLAYER_KEYBOARD &&
           state->seats[seat_other(s)].kind != PLAYER_KEYBOARD;
}

void wording_seat(buffer *out, const play_state *state, seat s)
{
    const seat_state *who = &state->seats[s];
    if (who->kind == PLAYER_COMPUTER)
        buffer_printf(out, _("Computer (%d)"), who->level);
    else if (*who->name)
        buffer_add_text(out, who->name);
    else if (wording_is_you(state, s))
        buffer_add_text(out, _("You"));
    else if (who->kind == PLAYER_ENGINE)
        buffer_add_text(out, _("Engine"));
    else if (wording_is_you(state, seat_other(s)))
        buffer_add_text(out, _("Opponent"));
    else if (opening_swaps(opening_rows[state->opening].steps))
        buffer_printf(out, _("Player %d"), (int)s + 1);
    else
        buffer_add_text(out, wording_color(state_color_of(state, s)));
}

void wording_clock(buffer *out, int64_t ms)
{
    const long long seconds = (ms + 999) / 1000;
    if (seconds >= 3600)
        buffer_printf(out, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    else
        buffer_printf(out, "%lld:%02lld", seconds / 60, seconds % 60);
}

const char *wording_result(gmk_result result, ruling how, node_ending ending)
{
    const bool black = result == GMK_BLACK_WINS;
    if (result == GMK_DRAW)
        return how == RULING_AGREED       ? _("Draw by agreement.")
               : how != RULING_NONE       ? _("Draw.")
               : ending == END_TWO_PASSES ? _("Draw: both sides passed.")
                                          : _("Draw: the board is full.");
    switch (how) {
    case RULING_RESIGNED:
        return black ? _("Black wins: White resigned.") : _("White wins: Black resigned.");
    case RULING_TIME:
        return black ? _("Black wins on time.") : _("White wins on time.");
    case RULING_NONE:
        if (ending == END_FOUL)
            return _("White wins: Black played a forbidden move.");
        return black ? _("Black wins with five in a row.") : _("White wins with five in a row.");
    default:
        return black ? _("Black wins.") : _("White wins.");
    }
}

void wording_offer(buffer *out, const app *a, seat from, offer_kind offer)
{
    static const char *const yours[] = {[OFFER_DRAW] = N_("You have offered a draw."),
                                        [OFFER_UNDO] = N_("You have asked to take back your move."),
                                        [OFFER_REMATCH] = N_("You have asked for a rematch.")};
    const play_state state = play_get_state(a->play);
    if (wording_is_you(&state, from)) {
        buffer_add_text(out, _(yours[offer]));
        return;
    }
    buffer name = {0};
    wording_seat(&name, &state, from);
    buffer_printf(out,
                  offer == OFFER_DRAW   ? _("A draw is offered by %s.")
                  : offer == OFFER_UNDO ? _("An undo is asked for by %s.")
                                        : _("A rematch is offered by %s."),
                  buffer_text(&name));
    const bool asks_us = state.seats[seat_other(from)].kind == PLAYER_KEYBOARD;
    if (asks_us && a->plain)
        wording_add(out, "%s", _("Type yes or no."));
    else if (asks_us)
        wording_add(out, _("Answer: %s for yes, %s for no."), WORDING_KEY(a, ACTION_ACCEPT),
                    WORDING_KEY(a, ACTION_DECLINE));
    buffer_free(&name);
}

void wording_add(buffer *out, const char *format, ...)
{
    if (out->length > 0 && out->data[out->length - 1] != ' ' && out->data[out->length - 1] != '\n')
        buffer_add_char(out, ' ');
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void wording_choices(buffer *out, const app *a)
{
    const bool may_add = play_task(a->play).kind == TASK_CHOOSE_OR_ADD;
    if (a->plain)
        wording_add(out, "%s",
                    may_add ? _("Type black or white to take that colour (White moves next), or "
                                "add to add two stones.")
                            : _("Type black or white to take that colour (White moves next)."));
    else if (may_add)
        wording_add(out, _("Choose: %s take Black, %s take White (moves next), %s add two stones."),
                    WORDING_KEY(a, ACTION_TAKE_BLACK), WORDING_KEY(a, ACTION_TAKE_WHITE),
                    WORDING_KEY(a, ACTION_ADD_TWO));
    else
        wording_add(out, _("Choose: %s take Black, %s take White (moves next)."),
                    WORDING_KEY(a, ACTION_TAKE_BLACK), WORDING_KEY(a, ACTION_TAKE_WHITE));
}

static void add_own_task(buffer *out, const app *a, const play_state *state, task next)
{
    const bool you = wording_is_you(state, next.seat);
    const gmk_point centre = board_centre(game_board(play_game(a->play)));
    buffer name = {0};
    wording_seat(&name, state, next.seat);
    if (!you && (next.kind == TASK_PLACE || task_is_choice(next)))
        buffer_printf(out, _("Your turn, %s."), buffer_text(&name));
    if (next.kind == TASK_PLACE) {
        wording_add(out, "%s",
                    next.color == GMK_BLACK ? _("Place a black stone.")
                                            : _("Place a white stone."));
        wording_add(out,
                    P_("After %d more stone, your opponent picks a colour.",
                       "After %d more stones, your opponent picks a colour.", next.stones_left),
                    next.stones_left);
    } else if (task_is_choice(next)) {
        wording_choices(out, a);
    } else if (next.kind == TASK_CENTRE) {
        buffer_printf(out, _("%s opening: place the first stone on the centre, %s."),
                      wording_opening(state->opening), POINT_NAME(centre));
    } else if (next.outside) {
        buffer_printf(out, _("%s opening: place this black stone outside the square %s-%s."),
                      wording_opening(state->opening),
                      POINT_NAME(point_step(centre, 2, -next.outside / 2)),
                      POINT_NAME(point_step(centre, 2, next.outside / 2)));
    } else if (you) {
        buffer_add_text(out, _("Your move."));
    } else if (*state->seats[next.seat].name || state->decisions.count > 0) {
        buffer_printf(out, _("To move: %s (%s)."), buffer_text(&name), wording_color(next.color));
    } else {
        buffer_printf(out, _("To move: %s."), wording_color(next.color));
    }
    buffer_free(&name);
}

static void add_other_task(buffer *out, const app *a, const play_state *state, task next)
{
    buffer name = {0};
    wording_seat(&name, state, next.seat);
    const char *who = buffer_text(&name);
    if (play_has_failed(a->play, next.seat))
        buffer_printf(out,
                      a->plain
                          ? _("Type %s to let the computer take over.")
                          : _("Your opponent has stopped. Press %s to let the computer take over."),
                      WORDING_KEY(a, ACTION_PLAY_ON));
    else if (next.kind == TASK_PLACE)
        buffer_printf(out, _("Waiting for %s to place the opening stones..."), who);
    else if (task_is_choice(next))
        buffer_printf(out, _("Waiting for %s to pick a colour..."), who);
    else if (state->seats[next.seat].kind == PLAYER_COMPUTER)
        buffer_add_text(out, _("The computer is thinking..."));
    else
        buffer_printf(out, _("Waiting for %s to move..."), who);
    buffer_free(&name);
}

static void add_view(buffer *out, const app *a)
{
    const gmk_game *game = play_game(a->play);
    const node *shown = game_current(game), *tip = game_tip(game), *n = tip;
    while (n && n != shown)
        n = n->parent;
    if (n)
        buffer_printf(out, _("Move %d of %d."), shown->number, tip->number);
    else
        buffer_printf(out, _("Move %d, in a variation."), shown->number);
    if (shown != tip)
        wording_add(out, a->plain ? _("Type %s to go to the end.") : _("%s: to the end."),
                    WORDING_KEY(a, ACTION_LAST));
    if (shown->result == GMK_OPEN && play_allows_help(a->play))
        wording_add(out,
                    a->plain ? _("Type %s to play on from here.") : _("%s: play on from here."),
                    WORDING_KEY(a, ACTION_PLAY_ON));
}

void wording_status(buffer *out, const app *a)
{
    const play *p = a->play;
    const play_state state = play_get_state(p);
    const play_mode mode = play_get_mode(p);
    const task next = play_task(p);
    seat from;
    const offer_kind offer = play_offer_open(p, &from);
    buffer text = {0};
    if (mode == PLAY_SETUP)
        buffer_printf(&text, _("Setting up a position, with %s to move."),
                      wording_color(gmk_game_to_move(play_game(p))));
    else if (offer != OFFER_NONE && (!wording_is_you(&state, from) || mode == PLAY_OVER))
        wording_offer(&text, a, from, offer);
    else if (mode == PLAY_VIEWING)
        add_view(&text, a);
    else if (mode == PLAY_OVER)
        buffer_add_text(&text, wording_result(play_result(p), state.ruling,
                                              (node_ending)game_tip(play_game(p))->ending));
    else if (play_is_away(p, SEAT_A) || play_is_away(p, SEAT_B))
        wording_refusal(&text, a, REFUSED_AWAY, POINT_PASS);
    else if (play_is_paused(p))
        buffer_printf(&text, a->plain ? _("Paused. Type %s to go on.") : _("Paused. %s: go on."),
                      WORDING_KEY(a, ACTION_PAUSE));
    else if (state.seats[next.seat].kind == PLAYER_KEYBOARD)
        add_own_task(&text, a, &state, next);
    else
        add_other_task(&text, a, &state, next);
    buffer_add_text(out, buffer_text(&text));
    buffer_free(&text);
}

void wording_past_game(buffer *out, const archive_entry *entry)
{
    static const char *const results[] = {N_("unfinished"), N_("Black won"), N_("White won"),
                                          N_("drawn")};
    struct tm local = {0};
    char when[32];
    localtime_r(&entry->changed.tv_sec, &local);
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    if (!entry->readable) {
        buffer_printf(out, "%s  %s", when, _("cannot be read"));
        return;
    }
    buffer_printf(out, "%s  ", when);
    wording_seat(out, &entry->state, state_seat_of(&entry->state, GMK_BLACK));
    buffer_add_text(out, " - ");
    wording_seat(out, &entry->state, state_seat_of(&entry->state, GMK_WHITE));
    buffer_add_text(out, "  ");
    buffer_printf(out, P_("%d move", "%d moves", entry->moves), entry->moves);
    buffer_printf(out, "  %s", _(results[entry->result]));
    if (entry->rule != GMK_FREESTYLE)
        buffer_printf(out, "  %s", wording_rule(entry->rule));
    if (entry->size != BOARD_DEFAULT_SIZE)
        buffer_printf(out, "  %dx%d", entry->size, entry->size);
}
