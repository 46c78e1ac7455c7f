/* A game's life: starting it, seating its players and putting it away. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "play/browse.h"
#include "play/inside.h"
#include "play/replica.h"

static void stay(__attribute__((unused)) player *self)
{
}

static const player_ops idle = {.destroy = stay};

player *player_exercise(void)
{
    static player exercise = {&idle, PLAYER_EXERCISE};
    return &exercise;
}

player *player_keyboard(void)
{
    static player keyboard = {&idle, PLAYER_KEYBOARD};
    return &keyboard;
}

play *play_new(const char *folder)
{
    play *p = malloc(sizeof *p);
    if (!p)
        return NULL;
    *p = (play){.players = {player_keyboard(), player_keyboard()},
                .asked = SEAT_NONE,
                .folder = folder ? strdup(folder) : NULL,
                .file = ARCHIVE_NO_FILE,
                .position_file = ARCHIVE_NO_FILE};
    if (gmk_game_new(BOARD_DEFAULT_SIZE, GMK_FREESTYLE, &p->game) != GMK_OK ||
        (folder && !p->folder)) {
        play_free(p);
        return NULL;
    }
    return p;
}

/* Destroys each player but `a` and `b`, and leaves the keyboard in its seat. */
static void dismiss_others(play *p, const player *a, const player *b)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        player *who = p->players[s];
        if (who == a || who == b)
            continue;
        for (seat each = s; each <= SEAT_B; each++)
            p->players[each] = p->players[each] == who ? player_keyboard() : p->players[each];
        who->ops->destroy(who);
    }
}

static void seat_players(play *p, player *a, player *b)
{
    dismiss_others(p, a, b);
    p->players[SEAT_A] = a;
    p->players[SEAT_B] = b;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        p->state.seats[s].kind = p->players[s]->kind;
        p->failed[s] = p->away[s] = false;
        p->score[s] = 0;
    }
    buffer_clear(&p->away_text);
}

/* Time that has run since the last move is kept, and a save that failed has one more chance.
 * Players other than `a` and `b` leave while they can still read their game. */
static void put_away(play *p, const player *a, const player *b)
{
    const bool clock_ran = play_running_clock(p) != SEAT_NONE;
    play_stop_turn(p);
    if (p->save_failed || p->save_due || (clock_ran && p->file.path))
        play_save(p);
    dismiss_others(p, a, b);
    play_shelve(p);
}

void play_free(play *p)
{
    if (!p)
        return;
    put_away(p, NULL, NULL);
    play_shelve_position(p);
    play_free_stranded(p);
    buffer_free(&p->away_text);
    buffer_free(&p->abort_text);
    ARRAY_FREE(&p->events);
    free(p->folder);
    free(p);
}

static void put_game(play *p, gmk_game *game, const play_state *state, bool another)
{
    const play_state copy = *state;
    play_stop_turn(p);
    play_shelve_position(p);
    edit_history_free(&p->history);
    gmk_game_free(p->game);
    p->game = game;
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

void play_put_game(play *p, gmk_game *game, const play_state *state, bool another)
{
    if (another)
        put_away(p, p->players[SEAT_A], p->players[SEAT_B]);
    put_game(p, game, state, another);
}

static void warn_of_outline(play *p)
{
    play_say(p, EVENT_WARNING, "%s",
             _("Only the main line is here. The variations are in the journal beside this file."));
}

static void go_on_in(play *p, const char *path)
{
    const archive_finding found = archive_reopen(&p->file, path, &p->game, &p->history);
    if (found == ARCHIVE_MAIN_LINE_ONLY)
        warn_of_outline(p);
    else if (found == ARCHIVE_MAY_LACK_EDITS)
        play_say(p, EVENT_WARNING, "%s",
                 _("This game's files disagree, so this is a copy that may lack its last edits."));
    if (archive_has_journal(path))
        play_follow_tree(p);
    play_show_tip(p);
    if (edit_history_is_empty(&p->history))
        return;
    play_browse(p);
    play_say(p, EVENT_NOTICE, "%s", _("This game was being edited. Its edits can be taken back."));
}

static bool has_same_seats(const play_state *a, const play_state *b)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (a->seats[s].kind != b->seats[s].kind || a->seats[s].level != b->seats[s].level)
            return false;
    }
    return true;
}

/* A copy of a game could be won again and again, and another opponent did not play its start. */
static bool goes_on_fairly(const play *p)
{
    play_state saved;
    return game_tip(p->game)->number == 0 || !play_has_kind(p, PLAYER_COMPUTER) ||
           (p->file.path && state_load(&saved, p->game) && has_same_seats(&saved, &p->state));
}

void play_start(play *p, gmk_game *game, const play_state *state, player *a, player *b,
                const char *file)
{
    char *path = file ? strdup(file) : NULL; /* it may be the name that is about to be released */
    put_away(p, a, b);
    put_game(p, game, state, true);
    seat_players(p, a, b);
    buffer_free(&p->abort_text);
    if (path)
        go_on_in(p, path);
    else if (archive_unmark_outline(game))
        warn_of_outline(p);
    free(path);
    p->state.uncounted |= !goes_on_fairly(p);
    play_begin_turn(p);
}

void play_reseat(play *p, player *a, player *b, const seat_state seats[SEATS])
{
    play_stop_turn(p);
    const play_state before = p->state;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        p->state.seats[s].level = seats[s].level;
        state_set_name(&p->state, s, seats[s].name);
    }
    seat_players(p, a ? a : p->players[SEAT_A], b ? b : p->players[SEAT_B]);
    p->state.uncounted |= game_tip(p->game)->number > 0 && !has_same_seats(&before, &p->state);
    play_settle(p);
}

refusal play_start_rematch(play *p)
{
    play_state state = {.opening = p->state.opening,
                        .opener = seat_other(p->state.opener),
                        .practice = p->state.practice,
                        .casual = p->state.casual,
                        .coached = p->state.coached,
                        .strict = p->state.strict};
    gmk_game *game = state_first_position(&state, gmk_game_size(p->game), gmk_game_rule(p->game));
    if (!game)
        return REFUSED_MEMORY;
    memcpy(state.seats, p->state.seats, sizeof state.seats);
    state_set_clock(&state, p->state.clock_ms, p->state.increment_ms);
    play_put_game(p, game, &state, true);
    p->failed[SEAT_A] = p->failed[SEAT_B] = false;
    return PLAY_DONE;
}
