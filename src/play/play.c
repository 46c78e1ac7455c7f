/* A game's life, what may be read of it, and its events. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

/* Past this many unread events, new ones are dropped. */
enum { MAX_EVENTS = 1024 };

play *play_new(const char *folder)
{
    play *p = malloc(sizeof *p);
    if (!p)
        return NULL;
    *p = (play){.players = {player_keyboard(), player_keyboard()},
                .asked = SEAT_NONE,
                .folder = folder ? strdup(folder) : NULL,
                .file = ARCHIVE_NO_FILE};
    if (gmk_game_new(BOARD_DEFAULT_SIZE, GMK_FREESTYLE, &p->game) != GMK_OK ||
        (folder && !p->folder)) {
        play_free(p);
        return NULL;
    }
    return p;
}

static void seat_players(play *p, player *a, player *b)
{
    player *const old[SEATS] = {p->players[SEAT_A], p->players[SEAT_B]};
    p->players[SEAT_A] = a;
    p->players[SEAT_B] = b;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (old[s] != a && old[s] != b && (s == SEAT_A || old[s] != old[SEAT_A]))
            old[s]->ops->destroy(old[s]);
        p->state.seats[s].kind = p->players[s]->kind;
        p->failed[s] = p->away[s] = false;
        p->score[s] = 0;
    }
    buffer_clear(&p->away_text);
}

/* Time that has run since the last move is kept, and a save that failed has one more chance. */
static void put_away(play *p)
{
    const bool clock_ran = play_running_clock(p) != SEAT_NONE;
    play_stop_turn(p);
    if (p->save_failed || p->save_due || (clock_ran && p->file.path))
        play_save(p);
}

void play_free(play *p)
{
    if (!p)
        return;
    put_away(p);
    seat_players(p, player_keyboard(), player_keyboard());
    archive_release(&p->file);
    gmk_game_free(p->game);
    gmk_game_free(p->position);
    buffer_free(&p->away_text);
    buffer_free(&p->abort_text);
    buffer_free(&p->events);
    free(p->folder);
    free(p);
}

void play_put_game(play *p, gmk_game *game, const play_state *state, bool another)
{
    const play_state copy = *state;
    if (another) {
        put_away(p);
        archive_release(&p->file);
        p->save_failed = false;
    }
    play_stop_turn(p);
    gmk_game_free(p->game);
    gmk_game_free(p->position);
    p->game = game;
    p->position = NULL;
    p->state = copy;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        p->state.seats[s].kind = p->players[s]->kind;
        p->score[s] = 0;
    }
    p->decisions_known = copy.decisions.count;
    p->offer = OFFER_NONE;
    p->paused = p->browsing = false;
    play_show_tip(p);
    play_emit(p, &(play_event){.kind = another ? EVENT_STARTED : EVENT_REPLACED});
}

void play_start(play *p, gmk_game *game, const play_state *state, player *a, player *b,
                const char *file)
{
    char *path = file ? strdup(file) : NULL; /* it may be the name that is about to be released */
    play_put_game(p, game, state, true);
    seat_players(p, a, b);
    if (path)
        play_set_file(p, path);
    free(path);
    play_begin_turn(p);
}

void play_reseat(play *p, player *a, player *b, const seat_state seats[SEATS])
{
    play_stop_turn(p);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        p->state.seats[s].level = seats[s].level;
        state_set_name(&p->state, s, seats[s].name);
    }
    seat_players(p, a ? a : p->players[SEAT_A], b ? b : p->players[SEAT_B]);
    play_settle(p);
}

refusal play_start_rematch(play *p)
{
    gmk_game *game;
    if (gmk_game_new(gmk_game_size(p->game), gmk_game_rule(p->game), &game) != GMK_OK)
        return REFUSED_MEMORY;
    play_state state = {.opening = p->state.opening, .opener = seat_other(p->state.opener)};
    memcpy(state.seats, p->state.seats, sizeof state.seats);
    state_set_clock(&state, p->state.clock_ms, p->state.increment_ms);
    play_put_game(p, game, &state, true);
    p->failed[SEAT_A] = p->failed[SEAT_B] = false;
    return PLAY_DONE;
}

void play_show_tip(play *p)
{
    if (game_current(p->game) != game_tip(p->game))
        game_go_to(p->game, game_tip(p->game));
    p->revision++;
}

bool play_set_file(play *p, const char *path)
{
    if (p->file.path && strcmp(p->file.path, path) == 0)
        return true;
    archive_file claimed = ARCHIVE_NO_FILE;
    if (!archive_claim(&claimed, path))
        return false;
    archive_release(&p->file);
    p->file = claimed;
    return true;
}

const gmk_game *play_record(play *p)
{
    const play_state state = play_get_state(p);
    if (!p->browsing)
        (void)state_store(&state, p->game); /* without memory, the moves are still worth having */
    return p->game;
}

void play_save(play *p)
{
    if (!p->folder || p->quiet || play_has_kind(p, PLAYER_TRAINER))
        return;
    p->save_due = false;
    const gmk_status status = archive_write(&p->file, p->folder, play_record(p));
    const char *cause = file_cause(status);
    if (status != GMK_OK && !p->save_failed)
        play_say(p, EVENT_WARNING, _("The game cannot be saved (%s) in %s. Play goes on."), cause,
                 p->folder);
    else if (status == GMK_OK && p->save_failed)
        play_say(p, EVENT_NOTICE, "%s", _("The game is being saved again."));
    p->save_failed = status != GMK_OK;
}

void play_settle(play *p)
{
    p->revision++;
    play_save(p);
    play_begin_turn(p);
}

void play_emit(play *p, const play_event *event)
{
    if (!p->quiet && p->events.length < MAX_EVENTS * sizeof *event)
        buffer_add(&p->events, event, sizeof *event);
}

void play_emit_move(play *p, seat s, bool again)
{
    const node *n = game_current(p->game);
    play_emit(p, &(play_event){.kind = EVENT_MOVED,
                               .seat = s,
                               .color = (gmk_color)n->color,
                               .at = node_point(n),
                               .line = n->x >= 0 ? game_line(p->game).verdict : LINE_SHORT,
                               .again = again});
}

void play_emit_end(play *p, bool again)
{
    if (play_result(p) == GMK_OPEN)
        return;
    play_emit(p, &(play_event){.kind = EVENT_ENDED,
                               .seat = SEAT_NONE,
                               .result = play_result(p),
                               .ruling = p->state.ruling,
                               .ending = (node_ending)game_tip(p->game)->ending,
                               .again = again,
                               .counts = !again && !p->state.uncounted});
    p->state.uncounted = true;
    p->offer = OFFER_NONE;
}

void play_say(play *p, event_kind kind, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    play_event event = {.kind = kind, .seat = SEAT_NONE};
    state_copy_text(event.text, sizeof event.text, buffer_text(&text));
    play_emit(p, &event);
    buffer_free(&text);
}

bool play_next_event(play *p, play_event *event)
{
    if (p->events.length == 0)
        return false;
    memcpy(event, p->events.data + p->events_taken, sizeof *event);
    p->events_taken += sizeof *event;
    if (p->events_taken == p->events.length) {
        buffer_free(&p->events);
        p->events_taken = 0;
    }
    return true;
}

const gmk_game *play_game(const play *p)
{
    return p->position ? p->position : p->game;
}

gmk_game *play_lend_game(play *p)
{
    return p->game;
}

play_state play_get_state(const play *p)
{
    play_state state = p->state;
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        state.seats[s].left_ms = play_clock_ms(p, s);
    return state;
}

play_mode play_get_mode(const play *p)
{
    if (p->position)
        return PLAY_SETUP;
    if (game_current(p->game) != game_tip(p->game))
        return PLAY_VIEWING;
    if (play_result(p) != GMK_OPEN)
        return PLAY_OVER;
    return p->browsing ? PLAY_VIEWING : PLAY_LIVE;
}

task play_task(const play *p)
{
    return state_task(&p->state, game_tip(p->game));
}

gmk_result play_result(const play *p)
{
    return state_result(&p->state, game_tip(p->game));
}

seat play_running_clock(const play *p)
{
    return p->state.clock_ms ? p->asked : SEAT_NONE;
}

int64_t play_clock_ms(const play *p, seat s)
{
    const int64_t running = play_running_clock(p) == s ? clock_ms() - p->asked_at : 0;
    const int64_t left = p->state.seats[s].left_ms - running;
    return left > 0 ? left : 0;
}

bool play_has_kind(const play *p, player_kind kind)
{
    return p->players[SEAT_A]->kind == kind || p->players[SEAT_B]->kind == kind;
}

bool play_is_remote(const play *p)
{
    return play_has_kind(p, PLAYER_REMOTE);
}

bool play_is_paused(const play *p)
{
    return p->paused;
}

bool play_is_browsing(const play *p)
{
    return p->browsing;
}

bool play_is_away(const play *p, seat s)
{
    return s != SEAT_NONE && p->away[s];
}

bool play_has_failed(const play *p, seat s)
{
    return s != SEAT_NONE && p->failed[s];
}

bool play_allows_help(const play *p)
{
    return !play_is_remote(p) || play_result(p) != GMK_OPEN;
}

bool play_awaits_keyboard(const play *p)
{
    return p->asked != SEAT_NONE && p->players[p->asked]->kind == PLAYER_KEYBOARD;
}

bool play_is_thinking(const play *p)
{
    return p->asked != SEAT_NONE && !play_awaits_keyboard(p) &&
           p->players[p->asked]->kind != PLAYER_REMOTE;
}

const char *play_file(const play *p)
{
    return p->file.path;
}

bool play_is_unsaved(const play *p)
{
    return p->save_failed || !p->folder;
}

uint64_t play_revision(const play *p)
{
    return p->revision;
}

seat play_own_seat(const play *p)
{
    const bool a = p->players[SEAT_A]->kind == PLAYER_KEYBOARD;
    const bool b = p->players[SEAT_B]->kind == PLAYER_KEYBOARD;
    if (a != b)
        return a ? SEAT_A : SEAT_B;
    if (!a)
        return SEAT_NONE;
    const task next = play_task(p);
    return next.seat != SEAT_NONE ? next.seat : state_seat_of(&p->state, next.color);
}

offer_kind play_offer_open(const play *p, seat *from)
{
    if (from)
        *from = p->offer != OFFER_NONE ? p->offer_from : SEAT_NONE;
    return p->offer;
}

const char *play_away_text(const play *p)
{
    return buffer_text(&p->away_text);
}

const char *play_abort_text(const play *p)
{
    return p->abort_text.data;
}
