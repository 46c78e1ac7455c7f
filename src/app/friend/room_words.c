/* A room in words. */
#include "app/friend/friend_inside.h"
#include "base/i18n.h"
#include "core/names.h"
#include "net/lobby.h"
#include "text/wording.h"

enum { SECOND_MS = 1000, MINUTE_MS = 60000 };

const char *friend_name_or_visitor(const char *name)
{
    return *name ? name : _("a visitor");
}

/* What a game has besides its size and rule, each part after a comma. */
static void add_further_terms(buffer *out, const wire_terms *terms)
{
    if (terms->opening != OPENING_FREE)
        buffer_printf(out, "%s%s", _(", "), wording_opening(terms->opening));
    if (terms->practice)
        buffer_printf(out, "%s%s", _(", "), terms->practice->code);
    if (terms->strict)
        buffer_printf(out, "%s%s", _(", "), _("Strict"));
    if (terms->clock_ms)
        buffer_printf(out, "%s%g+%g", _(", "), (double)terms->clock_ms / MINUTE_MS,
                      (double)terms->increment_ms / SECOND_MS);
}

void friend_add_terms(buffer *out, const wire_terms *terms, bool briefly)
{
    buffer_add_text(out, wording_rule(terms->rule));
    if (!briefly || terms->size != BOARD_DEFAULT_SIZE)
        buffer_printf(out, "%s%dx%d", _(", "), terms->size, terms->size);
    add_further_terms(out, terms);
}

static seat winner_of(const room_about *about)
{
    if (about->result == GMK_BLACK_WINS)
        return about->black;
    return about->result == GMK_WHITE_WINS ? seat_other(about->black) : SEAT_NONE;
}

static const char *name_of(const room *r, seat s)
{
    return friend_name_or_visitor(r->about.players[s]);
}

void friend_add_players(buffer *out, const room *r)
{
    const char *host = name_of(r, HOST_SEAT), *guest = name_of(r, GUEST_SEAT);
    const table_state state = table_state_of(r);
    const seat winner = winner_of(&r->about);
    if (state == TABLE_WAITING)
        buffer_printf(out, _("%s is waiting for an opponent"), host);
    else if (state == TABLE_PLAYING)
        buffer_printf(out, _("%s is playing %s"), host, guest);
    else if (state == TABLE_PAUSED)
        buffer_printf(out, _("%s and %s have a game to finish"), host, guest);
    else if (winner != SEAT_NONE)
        buffer_printf(out, _("%s has beaten %s"), name_of(r, winner),
                      name_of(r, seat_other(winner)));
    else if (r->about.result == GMK_DRAW)
        buffer_printf(out, _("%s and %s have drawn"), host, guest);
    else
        buffer_printf(out, _("%s and %s have finished a game"), host, guest);
}

void friend_add_players_briefly(buffer *out, const room *r)
{
    static const char *const results[] = {
        [GMK_OPEN] = "-", [GMK_BLACK_WINS] = "1-0", [GMK_WHITE_WINS] = "0-1", [GMK_DRAW] = "="};
    if (table_state_of(r) == TABLE_WAITING)
        buffer_add_text(out, name_of(r, HOST_SEAT));
    else
        buffer_printf(out, "%s %s %s", name_of(r, r->about.black), results[r->about.result],
                      name_of(r, seat_other(r->about.black)));
}

void friend_describe_room(const room *r, buffer *out)
{
    const wire_terms *terms = &r->about.terms;
    buffer_printf(out, "%s (%dx%d, %s", r->name, terms->size, terms->size, rule_name(terms->rule));
    add_further_terms(out, terms);
    buffer_add_text(out, "): ");
    friend_add_players(out, r);
}
