/* Starting, opening, resuming and saving games, and filling their seats. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/game/status.h"
#include "app/study/study.h"
#include "base/file.h"
#include "base/i18n.h"
#include "gomocup/engine_player.h"
#include "play/archive.h"
#include "play/browse.h"
#include "record/load.h"

enum { RESUME_OFFER_AMONG = 5 };

static bool refuse(const app *a, refusal why, buffer *error)
{
    status_refusal(error, a, why, POINT_PASS);
    return why == PLAY_DONE;
}

static player *make_player(app *a, const seat_state *who, bool watched, buffer *error)
{
    if (who->kind == PLAYER_KEYBOARD)
        return player_keyboard();
    computer_setup setup = a->computer;
    setup.level = who->level;
    setup.seed += a->computers_made++;
    setup.pace_ms = watched ? setup.pace_ms : 0;
    if (who->kind == PLAYER_ENGINE)
        return engine_player_new(a->setup.engine, &setup, error);
    player *made = player_computer(&setup);
    if (!made)
        buffer_printf(error, _("The computer player cannot be started: %s."), strerror(errno));
    return made;
}

static bool make_players(app *a, const play_state *state, player *made[SEATS], buffer *error)
{
    const bool watched = state->seats[SEAT_A].kind != PLAYER_KEYBOARD &&
                         state->seats[SEAT_B].kind != PLAYER_KEYBOARD;
    made[SEAT_A] = make_player(a, &state->seats[SEAT_A], watched, error);
    made[SEAT_B] = made[SEAT_A] ? make_player(a, &state->seats[SEAT_B], watched, error) : NULL;
    if (made[SEAT_A] && !made[SEAT_B])
        made[SEAT_A]->ops->destroy(made[SEAT_A]);
    return made[SEAT_B] != NULL;
}

static void describe_seat(const app *a, play_state *state, seat s, player_kind kind)
{
    state->seats[s].kind = kind;
    state->seats[s].level = kind == PLAYER_KEYBOARD ? 0 : a->setup.level;
    state_set_name(state, s, "");
}

/* Describes both seats as the setup has them, with the user in `own`. */
static void describe_seats(const app *a, play_state *state, seat own)
{
    const versus opponent = a->setup.opponent;
    const bool engine = a->setup.engine && (opponent == VERSUS_ENGINE || opponent == VERSUS_WATCH);
    describe_seat(a, state, own, opponent == VERSUS_WATCH ? PLAYER_COMPUTER : PLAYER_KEYBOARD);
    describe_seat(a, state, seat_other(own),
                  opponent == VERSUS_PERSON ? PLAYER_KEYBOARD
                  : engine                  ? PLAYER_ENGINE
                                            : PLAYER_COMPUTER);
    if (opponent == VERSUS_COMPUTER || opponent == VERSUS_ENGINE)
        state_set_name(state, own, a->setup.name);
}

void app_set_origin(app *a, const game_origin *origin)
{
    a->origin = origin ? *origin : (game_origin){0};
    a->path = *a->origin.path ? a->origin.path : NULL;
    a->game_number = a->origin.opened.number;
    a->game_count = a->origin.games;
    a->offer_charsets =
        a->origin.undecoded && !*a->origin.opened.charset && !a->origin.saved.file && !a->plain;
}

void app_set_path(app *a, const char *path, int number, int count)
{
    game_origin origin = {0};
    buffer bytes = {0};
    struct stat facts;
    if (path && stat(path, &facts) == 0 && S_ISREG(facts.st_mode))
        (void)file_read(path, RECORD_MAX_BYTES, &bytes); /* else a save will find it changed */
    if (path)
        origin_set(&origin, path, &bytes, number, count, &(record_options){.charset = a->charset});
    buffer_free(&bytes);
    app_set_origin(a, &origin);
}

/* Takes the game over, whether it succeeds or not. */
static bool start(app *a, gmk_game *game, const play_state *state, const char *file, buffer *error)
{
    player *made[SEATS];
    if (!make_players(a, state, made, error)) {
        gmk_game_free(game);
        return false;
    }
    app_set_mode(a, NULL);
    play_start(a->play, game, state, made[SEAT_A], made[SEAT_B], file);
    if ((a->setup.given & OPT(STRICT)) && a->setup.strict && !state->strict)
        play_say(a->play, EVENT_NOTICE, "%s",
                 _("Strict mode has no effect: only renju has fouls."));
    a->setup.given = 0;
    a->setup.practice = 0; /* a rematch keeps it, but a new game is asked for afresh */
    a->resume = RESUME_UNKNOWN;
    a->offer_resume = false;
    return true;
}

bool app_new_game(app *a, buffer *error)
{
    if (!can_leave(a, error) || !settings_agree(&a->setup, error))
        return false;
    const settings implied = settings_implied(&a->setup), *setup = &implied;
    play_state state = {
        .opening = setup->opening, .practice = settings_practice(setup), .strict = setup->strict};
    gmk_game *game = state_first_position(&state, setup->size, setup->rule);
    if (!game)
        return refuse(a, REFUSED_MEMORY, error);
    state_set_clock(&state, setup->clock_ms, setup->increment_ms);
    describe_seats(a, &state,
                   setup->side == GMK_WHITE && setup->opponent != VERSUS_PERSON ? SEAT_B : SEAT_A);
    if (!start(a, game, &state, NULL, error))
        return false;
    app_set_path(a, NULL, 0, 0);
    return true;
}

static bool was_local(const play_state *state)
{
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (state->seats[s].kind == PLAYER_REMOTE || state->seats[s].kind == PLAYER_EXERCISE)
            return false;
    }
    return true;
}

typedef enum { USER_TO_MOVE, COMPUTER_TO_MOVE, SEATS_AS_SAVED } seating;

static bool go_on_with(app *a, gmk_game *game, seating how, const char *file, buffer *error)
{
    play_state state;
    const bool stored = state_load(&state, game);
    const task next = state_task(&state, game_tip(game));
    const bool keeps_seats = how == SEATS_AS_SAVED && stored && was_local(&state);
    const bool is_study = !stored && study_suits(a, game);
    if (next.kind == TASK_NONE || is_study) {
        for (seat s = SEAT_A; s <= SEAT_B; s++) {
            if (state.seats[s].kind == PLAYER_COMPUTER)
                state_set_name(&state, s,
                               node_get(game_root(game),
                                        state_color_of(&state, s) == GMK_BLACK ? "PB" : "PW"));
            state.seats[s].kind = PLAYER_KEYBOARD;
        }
    } else if (!keeps_seats) {
        state.uncounted |= game_board(game)->stones > 0;
        state.strict |= a->setup.strict && gmk_game_rule(game) == GMK_RENJU;
        if (!state.clock_ms)
            state_set_clock(&state, a->setup.clock_ms, a->setup.increment_ms);
        describe_seats(a, &state, how == COMPUTER_TO_MOVE ? seat_other(next.seat) : next.seat);
    }
    /* A command is never taken from a file. */
    bool engine_missing = false;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (state.seats[s].kind == PLAYER_ENGINE && !a->setup.engine) {
            describe_seat(a, &state, s, PLAYER_COMPUTER);
            engine_missing = true;
        }
    }
    if (!start(a, game, &state, file, error))
        return false;
    if (next.kind == TASK_NONE || is_study)
        play_browse(a->play);
    if (is_study)
        play_go_to_move(a->play, 0);
    if (engine_missing)
        play_say(a->play, EVENT_NOTICE, "%s",
                 _("The computer takes the engine's place; --engine would bring it back."));
    return true;
}

bool app_adopt(app *a, gmk_game *game, buffer *error)
{
    if (!go_on_with(a, game, a->setup.side == GMK_WHITE ? COMPUTER_TO_MOVE : USER_TO_MOVE, NULL,
                    error))
        return false;
    app_set_path(a, NULL, 0, 0);
    return true;
}

static bool is_in_archive(const app *a, const char *path)
{
    const size_t length = a->folder ? strlen(a->folder) : 0;
    return length > 0 && strncmp(path, a->folder, length) == 0 && path[length] == '/' &&
           !strchr(path + length + 1, '/');
}

bool app_open_with(app *a, const char *path, const record_options *how, buffer *error)
{
    const bool archived = is_in_archive(a, path);
    if (!can_leave(a, error) || (!archived && !can_name_files(a, error)))
        return false;
    loaded in = {0};
    bool opened = load_file(path, how, &in) == GMK_OK;
    if (!opened) {
        buffer_add(error, buffer_text(&in.report), strcspn(buffer_text(&in.report), "\n"));
    } else {
        /* A file that is damaged, or holds other games too, would lose by being written again. */
        const bool own_file = archived && !how->charset && in.record.games == 1 &&
                              !in.record.damaged && in.record.warning_count == in.record.undecoded;
        opened = go_on_with(a, load_take(&in), SEATS_AS_SAVED, own_file ? path : NULL, error);
        if (opened) {
            app_set_origin(a, own_file && !in.record.undecoded ? NULL : &in.origin);
            app_warn(a, buffer_text(&in.report));
        }
    }
    load_free(&in);
    return opened;
}

/* --charset is meant for the user's files, and would garble the archive's UTF-8. */
bool app_open(app *a, const char *path, int number, buffer *error)
{
    const record_options how = {.game = number,
                                .charset = is_in_archive(a, path) ? NULL : a->charset};
    return app_open_with(a, path, &how, error);
}

bool app_resume(app *a, buffer *error)
{
    if (!can_leave(a, error))
        return false;
    archive_list list;
    archive_list_read(a->folder, &list);
    const archive_entry *entry = archive_latest_unfinished(&list, 0);
    const char *current = play_file(a->play);
    for (int i = 0; !entry && i < list.count; i++) {
        if (archive_is_unfinished(&list.entries[i]) &&
            !(current && strcmp(current, list.entries[i].path) == 0))
            entry = &list.entries[i];
    }
    if (!entry)
        buffer_add_text(error, _("There is no unfinished game to go on with."));
    const bool resumed = entry && app_open(a, entry->path, 1, error);
    if (resumed && entry->in_use)
        play_say(a->play, EVENT_NOTICE, "%s",
                 _("That game is being played elsewhere, so this is a copy of it."));
    archive_list_free(&list);
    return resumed;
}

bool app_can_resume(app *a)
{
    if (!a->offer_resume || game_tip(play_game(a->play))->number > 0)
        return false;
    if (a->resume == RESUME_UNKNOWN) {
        archive_list list;
        archive_list_read(a->folder, &list);
        a->resume = archive_latest_unfinished(&list, RESUME_OFFER_AMONG) ? RESUME_POSSIBLE
                                                                         : RESUME_IMPOSSIBLE;
        archive_list_free(&list);
    }
    return a->resume == RESUME_POSSIBLE;
}

bool app_reseat(app *a, seat own, buffer *error)
{
    play_state state = play_get_state(a->play);
    describe_seats(a, &state, own);
    player *made[SEATS];
    if (!make_players(a, &state, made, error))
        return false;
    play_reseat(a->play, made[SEAT_A], made[SEAT_B], state.seats);
    return true;
}

bool app_play_on(app *a, buffer *error)
{
    play *p = a->play;
    const play_state state = play_get_state(p);
    if (play_has_kind(p, PLAYER_EXERCISE))
        return refuse(a, play_from_here(p), error);
    const bool live = play_get_mode(p) == PLAY_LIVE;
    const seat failed = play_has_failed(p, SEAT_A)   ? SEAT_A
                        : play_has_failed(p, SEAT_B) ? SEAT_B
                                                     : SEAT_NONE;
    const seat own = play_own_seat(p);
    const settings setup = a->setup;
    if (own != SEAT_NONE && state.seats[seat_other(own)].kind == PLAYER_COMPUTER) {
        a->setup.opponent = VERSUS_COMPUTER; /* a retry is against the same level */
        a->setup.level = state.seats[seat_other(own)].level;
    } else if (failed != SEAT_NONE || setup.opponent == VERSUS_WATCH) {
        a->setup.opponent = VERSUS_COMPUTER;
    }
    const bool done =
        refuse(a, play_from_here(p), error) &&
        app_reseat(a, live && failed != SEAT_NONE ? seat_other(failed) : play_task(p).seat, error);
    a->setup = setup;
    return done;
}

void app_expand_path(const char *typed, buffer *path)
{
    const char *home = getenv("HOME");
    if (home && strncmp(typed, "~/", 2) == 0) {
        buffer_add_text(path, home);
        typed++;
    }
    buffer_add_text(path, typed);
}
