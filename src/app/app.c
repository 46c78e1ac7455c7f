/* The app's life, its simple actions, and what events set off. */
#include "app/app.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/settings.h"
#include "app/stats.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "base/xdg.h"
#include "play/browse.h"
#include "text/wording.h"

gmk_status app_init(app *a)
{
    *a = (app){.setup = {.level = ENGINE_LAST_TABLE_LEVEL, .size = BOARD_DEFAULT_SIZE},
               .computer = {.seed = rng_fresh_seed()}};
    keymap_init(&a->keys);
    buffer folder = {0};
    if (xdg_path(XDG_STATE, NULL, &folder) == GMK_OK)
        a->folder = folder.data;
    else
        buffer_free(&folder);
    a->play = play_new(a->folder);
    if (!a->play) {
        app_free(a);
        return GMK_ERR_MEMORY;
    }
    if (!a->folder)
        app_warn(a, _("There is no home folder, so games are not saved by themselves."));
    return GMK_OK;
}

void app_free(app *a)
{
    play_free(a->play);
    sound_free(a->sound);
    free(a->folder);
    free(a->path);
    *a = (app){0};
}

void app_warn(app *a, const char *lines)
{
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        if (length > 0)
            play_say(a->play, EVENT_WARNING, "%.*s", (int)length, lines);
        lines += length + (lines[length] != '\0');
    }
}

static void pass_on_sound_notice(app *a)
{
    const char *notice = sound_notice(a->sound);
    if (notice)
        play_say(a->play, EVENT_NOTICE, "%s", notice);
}

static void cycle_sound(app *a, buffer *message)
{
    const sound_mode mode = sound_cycle(a->sound);
    buffer_add_text(message, sound_mode_text(mode));
    pass_on_sound_notice(a);
    if (!a->kiosk && settings_store_sound(mode) != GMK_OK)
        play_say(a->play, EVENT_WARNING, _("The setting cannot be remembered: %s."),
                 strerror(errno));
}

/* A record that is browsed has no opponent to play again. */
static refusal rematch(app *a, buffer *message)
{
    if (play_is_browsing(a->play)) {
        app_new_game(a, message);
        return PLAY_DONE;
    }
    if (!play_is_remote(a->play))
        app_set_path(a, NULL, 0, 0);
    return play_rematch(a->play);
}

bool app_do(app *a, action_id id, buffer *message)
{
    static refusal (*const plain_calls[ACTION_COUNT])(play *) = {[ACTION_UNDO] = play_undo,
                                                                 [ACTION_REDO] = play_redo,
                                                                 [ACTION_RESIGN] = play_resign,
                                                                 [ACTION_DRAW] = play_offer_draw,
                                                                 [ACTION_LAST] = play_go_to_end};
    play *p = a->play;
    refusal why = PLAY_DONE;
    switch (id) {
    case ACTION_PASS:
        why = play_move(p, POINT_PASS);
        break;
    case ACTION_ACCEPT:
    case ACTION_DECLINE:
        why = play_answer(p, id == ACTION_ACCEPT);
        break;
    case ACTION_TAKE_BLACK:
    case ACTION_TAKE_WHITE:
    case ACTION_ADD_TWO:
        why = play_choose(p, id == ACTION_TAKE_BLACK   ? OPENING_TAKE_BLACK
                             : id == ACTION_TAKE_WHITE ? OPENING_TAKE_WHITE
                                                       : OPENING_ADD_TWO);
        break;
    case ACTION_PAUSE:
        why = play_pause(p, !play_is_paused(p));
        break;
    case ACTION_REMATCH:
        why = rematch(a, message);
        break;
    case ACTION_RESUME:
        app_resume(a, message);
        break;
    case ACTION_BACK:
    case ACTION_FORWARD:
        why = play_step(p, id == ACTION_BACK ? -1 : 1);
        break;
    case ACTION_FIRST:
        why = play_go_to_move(p, 0);
        break;
    case ACTION_PREVIOUS_VARIATION:
    case ACTION_NEXT_VARIATION:
        why = play_switch_variation(p, id == ACTION_NEXT_VARIATION ? 1 : -1);
        break;
    case ACTION_PLAY_ON:
        app_play_on(a, message);
        break;
    case ACTION_SOUND:
        cycle_sound(a, message);
        break;
    case ACTION_STATS:
        stats_report_all(message);
        break;
    default:
        if (!plain_calls[id])
            return false;
        why = plain_calls[id](p);
    }
    wording_refusal(message, a, why, POINT_PASS);
    return true;
}

/* The colour of the only person at this keyboard, or GMK_EMPTY. */
static gmk_color lone_color(const play_state *state)
{
    const bool a = state->seats[SEAT_A].kind == PLAYER_KEYBOARD;
    if (a == (state->seats[SEAT_B].kind == PLAYER_KEYBOARD))
        return GMK_EMPTY;
    return state_color_of(state, a ? SEAT_A : SEAT_B);
}

static void count_game(app *a, const play_state *state, gmk_result result)
{
    const gmk_color own = lone_color(state);
    const seat_state *opponent = &state->seats[state_seat_of(state, color_other(own))];
    if (own == GMK_EMPTY || opponent->kind != PLAYER_COMPUTER)
        return;
    const stats_outcome outcome = result == GMK_DRAW              ? STATS_DRAW
                                  : result == result_win_for(own) ? STATS_WIN
                                                                  : STATS_LOSS;
    buffer report = {0};
    if (outcome == STATS_WIN && state->assisted)
        buffer_add_text(&report, _("A win with hints or undo is not put on your record."));
    else
        stats_report_game(opponent->level, outcome, &report);
    play_say(a->play, EVENT_NOTICE, "%s", buffer_text(&report));
    buffer_free(&report);
}

static void play_effect(app *a, synth_piece effect)
{
    a->bell |= sound_play(a->sound, effect);
    pass_on_sound_notice(a);
}

bool app_next_event(app *a, play_event *event)
{
    if (!play_next_event(a->play, event))
        return false;
    if (event->kind == EVENT_MOVED && !point_is_pass(event->at))
        play_effect(a, SYNTH_STONE);
    if (event->kind == EVENT_ENDED && !event->again) {
        const play_state state = play_get_state(a->play);
        const gmk_color own = lone_color(&state);
        if (event->result != GMK_DRAW)
            play_effect(a, own == GMK_EMPTY || event->result == result_win_for(own) ? SYNTH_WIN
                                                                                    : SYNTH_LOSS);
        if (event->counts)
            count_game(a, &state, event->result);
    }
    return true;
}
