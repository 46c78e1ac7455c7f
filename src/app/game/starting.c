/* Starting, opening and resuming games, and filling their seats. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/game/game.h"
#include "app/game/narration.h"
#include "app/game/opponent.h"
#include "app/game/past_games.h"
#include "app/game/status.h"
#include "app/study/study.h"
#include "base/i18n.h"
#include "gomocup/engine_player.h"
#include "play/archive.h"
#include "play/browse.h"
#include "record/load.h"

static bool refuse(const app *a, refusal why, buffer *error)
{
    status_refusal(error, a->top, why, POINT_PASS);
    return why == PLAY_DONE;
}

static player *make_player(app *a, const seat_state *who, bool watched, buffer *error)
{
    if (who->kind == PLAYER_KEYBOARD)
        return player_keyboard();
    computer_setup setup = a->computer;
    setup.level = who->level;
    setup.seed += a->seeds_used++;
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

static void uncover_game(app *a)
{
    while (a->top != a->game)
        activity_make_way(a);
    a->game->was_paused = false;
}

/* The top activity's board becomes the game's. */
static void take_board(app *a)
{
    activity_swap_boards(a->top, a->game);
    uncover_game(a);
    app_follow_settings(a);
}

typedef struct {
    gmk_game *game;
    play_state state;
    const char *file;          /* of the archive, that it goes on in; or NULL */
    const game_origin *origin; /* may be NULL */
    bool is_for_study;
} arrival;

/* Takes the game over, whether it succeeds or not. Whether a game of the archive was left in the
 * middle of being edited shows only once it is on a board, so it starts on the study board. */
static bool start(app *a, const arrival *coming, buffer *error)
{
    player *made[SEATS] = {activity_stand_in(&coming->state.seats[SEAT_A]),
                           activity_stand_in(&coming->state.seats[SEAT_B])};
    if (!coming->is_for_study && !make_players(a, &coming->state, made, error)) {
        gmk_game_free(coming->game);
        return false;
    }
    const game_origin origin = coming->origin ? *coming->origin : (game_origin){0};
    if (coming->is_for_study || coming->file)
        study_open(a);
    else
        uncover_game(a);
    play_start(app_board(a), coming->game, &coming->state, made[SEAT_A], made[SEAT_B],
               coming->file);
    a->top->origin = origin;
    if (coming->is_for_study)
        play_browse(app_board(a));
    else if (a->top != a->game && !play_is_browsing(app_board(a)))
        take_board(a);
    game_offer_charsets(a);
    if ((a->setup.given & OPT(STRICT)) && a->setup.strict && !coming->state.strict)
        app_say(a, SAY_NEWS, "%s", _("Strict mode has no effect: only renju has fouls."));
    a->setup.given = 0;
    a->setup.practice = 0; /* a rematch keeps it, but a new game is asked for afresh */
    return true;
}

/* Only a game against the computer has a mode. */
static void take_mode(const app *a, play_state *state)
{
    const game_mode mode = a->setup.opponent == VERSUS_COMPUTER ? a->setup.mode : MODE_RATED;
    state->casual |= mode != MODE_RATED;
    state->coached = mode == MODE_COACHED;
}

bool game_start_new(app *a, buffer *error)
{
    if (!can_leave(a, error) || !settings_agree(&a->setup, error))
        return false;
    const settings implied = settings_implied(&a->setup), *setup = &implied;
    play_state state = {
        .opening = setup->opening, .practice = settings_practice(setup), .strict = setup->strict};
    take_mode(a, &state);
    gmk_game *game = state_first_position(&state, setup->size, setup->rule);
    memory_need(game);
    state_set_clock(&state, setup->clock_ms, setup->increment_ms);
    describe_seats(a, &state,
                   setup->side == GMK_WHITE && setup->opponent != VERSUS_PERSON ? SEAT_B : SEAT_A);
    return start(a, &(arrival){.game = game, .state = state}, error);
}

bool game_apply(app *a, const settings *wanted)
{
    const settings before = a->setup;
    buffer error = {0};
    a->setup = *wanted;
    if (!game_start_new(a, &error))
        a->setup = before;
    else if (a->front->remembers_terms)
        settings_store_last(wanted);
    return app_report(a, error.length == 0, &error);
}

static bool has_variations(const gmk_game *game)
{
    const node *n = game_root(game);
    while (n && !node_forks(n))
        n = n->first_child;
    return n != NULL;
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

/* A file from elsewhere that has variations is a study, even if its main line is unfinished. */
static bool is_a_study(const app *a, const gmk_game *game, bool is_stored)
{
    return !is_stored && a->front->studies_trees && has_variations(game);
}

static bool go_on_with(app *a, gmk_game *game, seating how, const char *file,
                       const game_origin *origin, buffer *error)
{
    play_state state;
    const bool stored = state_load(&state, game);
    const task next = state_task(&state, game_tip(game));
    const bool keeps_seats = how == SEATS_AS_SAVED && stored && was_local(&state);
    const bool is_study = is_a_study(a, game, stored);
    const bool is_friends = how == SEATS_AS_SAVED && stored && !was_local(&state);
    const bool is_for_study = next.kind == TASK_NONE || is_study || is_friends;
    if (is_friends)
        file = NULL; /* the two players go on in that one */
    if (!is_for_study && !keeps_seats) {
        state.uncounted |= game_board(game)->stones > 0;
        take_mode(a, &state);
        state.strict |= a->setup.strict && gmk_game_rule(game) == GMK_RENJU;
        if (!state.clock_ms)
            state_set_clock(&state, a->setup.clock_ms, a->setup.increment_ms);
        describe_seats(a, &state, how == COMPUTER_TO_MOVE ? seat_other(next.seat) : next.seat);
    }
    /* A command is never taken from a file. */
    bool engine_missing = false;
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (state.seats[s].kind == PLAYER_ENGINE && !a->setup.engine && !is_for_study) {
            describe_seat(a, &state, s, PLAYER_COMPUTER);
            engine_missing = true;
        }
    }
    if (!start(a, &(arrival){game, state, file, origin, is_for_study}, error))
        return false;
    if (is_study)
        play_go_to_move(app_board(a), 0);
    if (is_friends && next.kind != TASK_NONE)
        play_say(app_board(a), EVENT_NOTICE,
                 _("This is a copy of a game with a friend. %s to go on with it."),
                 APP_PROMPT(a, ACTION_FRIEND));
    if (engine_missing)
        play_say(app_board(a), EVENT_NOTICE, "%s",
                 _("The computer takes the engine's place; --engine would bring it back."));
    return true;
}

bool game_adopt(app *a, gmk_game *game, const game_origin *origin, buffer *error)
{
    const seating how = a->setup.side == GMK_WHITE ? COMPUTER_TO_MOVE : USER_TO_MOVE;
    return go_on_with(a, game, how, NULL, origin, error);
}

bool game_is_in_archive(const app *a, const char *path)
{
    const size_t length = a->folder ? strlen(a->folder) : 0;
    return length > 0 && strncmp(path, a->folder, length) == 0 && path[length] == '/' &&
           !strchr(path + length + 1, '/');
}

/* A game that is on one of the boards already is gone back to, not opened a second time. */
static bool go_back_to(app *a, const char *path)
{
    for (activity *each = a->top, *above = NULL; each; above = each, each = each->below) {
        if (!play_file(each->play) || strcmp(play_file(each->play), path) != 0)
            continue;
        if (above)
            activity_close(above);
        else
            narration_tell_game(each);
        return true;
    }
    return false;
}

bool game_open_with(app *a, const char *path, const record_options *how, buffer *error)
{
    const bool archived = game_is_in_archive(a, path);
    if (!can_leave(a, error) || (!archived && !can_name_files(a, error)))
        return false;
    if (archived && go_back_to(a, path))
        return true;
    loaded in = {0};
    bool opened = load_file(path, how, &in) == GMK_OK;
    if (!opened) {
        buffer_add(error, buffer_text(&in.report), strcspn(buffer_text(&in.report), "\n"));
    } else {
        /* A file that is damaged, or holds other games too, would lose by being written again. */
        const bool own_file = archived && !how->charset && in.record.games == 1 &&
                              !in.record.damaged && in.record.warning_count == in.record.undecoded;
        opened = go_on_with(a, load_take(&in), SEATS_AS_SAVED, own_file ? path : NULL,
                            own_file && !in.record.undecoded ? NULL : &in.origin, error);
        if (opened)
            app_warn(a, buffer_text(&in.report));
    }
    load_free(&in);
    return opened;
}

bool game_would_be_played(const app *a, const char *path)
{
    const char *own = play_file(a->game->play);
    if ((own && strcmp(own, path) == 0) || (a->kiosk && !game_is_in_archive(a, path)))
        return false;
    loaded in = {0};
    play_state state;
    bool is_played = load_file(path, NULL, &in) == GMK_OK;
    if (is_played) {
        const gmk_game *game = in.record.game;
        const bool stored = state_load(&state, game);
        is_played = !is_a_study(a, game, stored) && was_local(&state) &&
                    state_task(&state, game_tip(game)).kind != TASK_NONE;
    }
    load_free(&in);
    return is_played;
}

/* --charset is meant for the user's files, and would garble the archive's UTF-8. */
bool game_open(app *a, const char *path, int number, buffer *error)
{
    const record_options how = {.game = number,
                                .charset = game_is_in_archive(a, path) ? NULL : a->setup.charset};
    return game_open_with(a, path, &how, error);
}

bool game_resume(app *a, buffer *error)
{
    if (!can_leave(a, error))
        return false;
    archive_list list;
    archive_list_read(a->folder, &list);
    const archive_entry *entry = past_games_to_continue(&list, 0);
    const archive_entry *latest = archive_latest_unfinished(&list, 0);
    entry = entry ? entry : latest; /* a study, then, which a crash may have cut short */
    const char *current = play_file(a->game->play);
    for (int i = 0; !entry && i < list.count; i++) {
        if (archive_is_unfinished(&list.entries[i]) &&
            !(current && strcmp(current, list.entries[i].path) == 0))
            entry = &list.entries[i];
    }
    if (!entry)
        buffer_add_text(error, _("There is no unfinished game to go on with."));
    const bool resumed = entry && game_open(a, entry->path, 1, error);
    if (resumed && latest && entry != latest)
        play_say(app_board(a), EVENT_NOTICE, "%s",
                 _("Your latest study is among your past games."));
    if (resumed && entry->in_use)
        play_say(app_board(a), EVENT_NOTICE, "%s",
                 _("That game is being played elsewhere, so this is a copy of it."));
    archive_list_free(&list);
    return resumed;
}

bool game_reseat(app *a, seat own, buffer *error)
{
    play_state state = play_get_state(a->game->play);
    describe_seats(a, &state, own);
    player *made[SEATS];
    if (!make_players(a, &state, made, error))
        return false;
    play_reseat(a->game->play, made[SEAT_A], made[SEAT_B], state.seats);
    return true;
}

/* An exercise or the library keeps no record, so the game starts from a copy of its line. */
static bool play_on_from_copy(app *a, buffer *error)
{
    const gmk_game *shown = play_game(app_board(a));
    if (gmk_game_result(shown) != GMK_OPEN)
        return refuse(a, REFUSED_GAME_OVER, error);
    if (a->top->type->note_help)
        a->top->type->note_help(a->top);
    return go_on_with(a, memory_need(game_copy_line(shown, game_current(shown))), USER_TO_MOVE,
                      NULL, NULL, error);
}

bool game_play_on(app *a, buffer *error)
{
    play *p = app_board(a);
    if (!play_allows_help(a->game->play) || (a->top != a->game && !can_leave(a, error)))
        return error->length == 0 && refuse(a, REFUSED_REMOTE, error);
    if (!a->top->type->is_saved)
        return play_on_from_copy(a, error);
    const bool live = play_get_mode(p) == PLAY_LIVE;
    const seat failed = play_has_failed(p, SEAT_A)   ? SEAT_A
                        : play_has_failed(p, SEAT_B) ? SEAT_B
                                                     : SEAT_NONE;
    const int level = opponent_level(activity_source(a->top));
    const settings setup = a->setup;
    if (level) /* a retry is against the same level */
        a->setup.level = level;
    if (level || failed != SEAT_NONE || setup.opponent == VERSUS_WATCH)
        a->setup.opponent = VERSUS_COMPUTER;
    bool done = refuse(a, play_from_here(p), error);
    if (done && a->top != a->game)
        take_board(a);
    done =
        done &&
        game_reseat(a, live && failed != SEAT_NONE ? seat_other(failed) : play_task(p).seat, error);
    a->setup = setup;
    if (done) {
        activity_show_cursor(a->game, POINT_PASS);
        narration_tell_game(a->game);
    }
    return done;
}

/* Only the game has an opponent to play again. */
bool do_rematch(const action_call *call)
{
    app *a = call->app;
    if (a->top != a->game && !play_is_remote(a->game->play) && activity_source(a->top) != a->game)
        return game_apply_if_meant(a, &a->setup);
    uncover_game(a);
    if (!play_is_remote(a->game->play))
        a->game->origin = (game_origin){0};
    return status_check(a, play_rematch(a->game->play), POINT_PASS);
}
