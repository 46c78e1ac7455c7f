/* Names and results. */
#include "text/wording.h"

#include <string.h>

#include "base/i18n.h"
#include "text/levels.h"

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

void wording_player(buffer *out, const play_state *state, seat s)
{
    const seat_state *who = &state->seats[s];
    if (who->kind == PLAYER_COMPUTER)
        buffer_printf(out, _("%s, level %d"), level_name(who->level), who->level);
    else
        wording_seat(out, state, s);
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

/* Chinese punctuation has its own space built in. */
static bool wants_space(const buffer *text)
{
    static const char *const ends[] = {" ", "\n", "。", "！", "？", "：", "；", "，", "、", "）"};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const size_t length = strlen(ends[i]);
        if (text->length >= length && strcmp(text->data + text->length - length, ends[i]) == 0)
            return false;
    }
    return text->length > 0;
}

void wording_add(buffer *out, const char *format, ...)
{
    if (wants_space(out))
        buffer_add_char(out, ' ');
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}
