/* From the settings and the flags to a front end. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/friend/friend.h"
#include "app/game/game.h"
#include "app/settings/settings.h"
#include "base/file.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "core/names.h"
#include "kiosk/visit.h"
#include "kiosk/visitor.h"
#include "plain/plain.h"
#include "record/record.h"
#include "tui/tui.h"

enum { WATCH_PACE_MS = 600, KIOSK_SEARCH_MS = 5000, KIOSK_MEMORY = 16 << 20 };
enum { PRINTED_RECORD_BYTES = 16 << 10 }; /* more could scroll out of a terminal's reach */

static bool is_playable(const char *path)
{
    struct stat facts;
    if (access(path, R_OK) != 0 || stat(path, &facts) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(facts.st_mode);
}

static void apply_flags(app *a, const options *o)
{
    options_apply(o, &a->setup);
    a->computer = (computer_setup){.time_ms = o->settings.search.time_ms,
                                   .depth = o->settings.search.depth,
                                   .threads = o->settings.search.threads,
                                   .seed = o->settings.seed,
                                   .pace_ms = isatty(STDOUT_FILENO) ? WATCH_PACE_MS : 0};

    a->ascii = options_has(o, OPT(ASCII));
    const char *no_color = getenv("NO_COLOR");
    a->no_color = options_has(o, OPT(NO_COLOR)) || (no_color && *no_color);
}

static void confine(app *a)
{
    a->kiosk = true;
    a->setup.engine = a->setup.analyst = NULL;
    a->kiosk_warning = visit_warning;
    a->visitor_code = visitor_code();
    a->computer.threads = 1;
    a->computer.memory = KIOSK_MEMORY;
    if (a->computer.time_ms == 0 || a->computer.time_ms > KIOSK_SEARCH_MS)
        a->computer.time_ms = KIOSK_SEARCH_MS;
}

bool launch_prepare(app *a, const options *o)
{
    const bool kiosk = options_has(o, OPT(KIOSK));
    if (o->settings.music && !kiosk && !is_playable(o->settings.music)) {
        command_fail("%s: %s", o->settings.music, strerror(errno));
        return false;
    }
    app_init(a, options_has(o, OPT(PLAIN)) || !tui_is_usable() ? &plain_front_end : &tui_front_end);
    game_begin(a);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes is a full disk like any other */
    if (a->front->remembers_terms && o->command == &command_play)
        settings_load_last(&a->setup);
    buffer warnings = {0};
    settings_load(&a->setup, &a->keys, &warnings);
    app_warn(a, buffer_text(&warnings));
    buffer_free(&warnings);
    apply_flags(a, o);
    if (kiosk)
        confine(a);

    a->sound = sound_new(a->setup.sound, kiosk ? NULL : o->settings.music, kiosk);
    app_follow_settings(a);
    return true;
}

/* Whether a list of moves says all that there is in the game. */
static bool is_just_moves(const gmk_game *game)
{
    const node *root = game_root(game);
    for (const node *n = root; n; n = n->first_child) {
        /* The root's other properties are the seats and clocks of a game played here. */
        const bool has_marks = n == root ? node_get(n, "LB") != NULL : node_property_count(n) > 0;
        if (has_marks || node_comment(n) || node_forks(n) || node_stone_count(n) ||
            (n != root && !node_has_move(n)))
            return false;
    }
    return !game_tip(game)->first_child;
}

/* The temporary folder is often on another disk. */
static bool rescue_to_file(const buffer *text)
{
    const char *folder = getenv("TMPDIR");
    buffer path = {0};
    buffer_printf(&path, "%s/gomoku-XXXXXX.sgf", folder && *folder ? folder : "/tmp");
    const int fd = path.failed ? -1 : mkstemps(path.data, (int)strlen(".sgf"));
    const bool written = fd >= 0 && file_replace(path.data, text->data, text->length) == GMK_OK;
    if (written)
        command_warn(_("a game was not saved in its usual place; it is in %s"), path.data);
    else if (fd >= 0)
        unlink(path.data);
    if (fd >= 0)
        close(fd);
    buffer_free(&path);
    return written;
}

/* A command that opens the game again; or the whole record, if moves alone would not make it. */
static void rescue(const app *a, const gmk_game *game)
{
    buffer text = {0};
    if (is_just_moves(game)) {
        if (game_tip(game)->number > 0 && record_write(game, GMK_FORMAT_MOVES, &text) == GMK_OK)
            command_warn(
                _("a game was not saved; this opens it again:\ngomoku --size %d --rule %s %.*s"),
                gmk_game_size(game), rule_name(gmk_game_rule(game)), (int)text.length - 1,
                text.data);
    } else if (record_write(game, GMK_FORMAT_SGF, &text) == GMK_OK &&
               (text.length <= PRINTED_RECORD_BYTES || a->kiosk || !rescue_to_file(&text))) {
        command_warn(_("a game was not saved; this is its record:\n%s"), text.data);
    }
    buffer_free(&text);
}

static void rescue_board(const app *a, const play *p)
{
    for (int i = 0; play_unsaved_game(p, i); i++)
        rescue(a, play_unsaved_game(p, i));
}

/* The screen leaves nothing behind, so the way back to the game is printed. */
static void say_farewell(app *a)
{
    const play *p = a->game->play;
    if (!app_save_again(a, rescue_board) || a->front != &tui_front_end)
        return;
    if (friend_has_seat_to_keep(a) && !play_abort_text(p))
        puts(_("Your seat is kept: \"Play a friend\", in the menu, leads back to it."));
    if (a->kiosk)
        return;
    if (play_position_file(app_board(a)))
        puts(_("The position that you were setting up is among your past games."));
    else if (!play_is_remote(p) && play_file(p) && play_result(p) == GMK_OPEN &&
             game_tip(play_game(p))->number > 0)
        puts(_("Your game is saved: \"gomoku --resume\" goes on with it."));
}

int launch_run(app *a)
{
    bool failed = false;
    if (a->front == &tui_front_end) {
        failed = !tui_run(a);
    } else {
        plain_run(a);
        failed = play_has_failed(a->game->play, SEAT_A) || play_has_failed(a->game->play, SEAT_B);
    }
    say_farewell(a);
    if (play_abort_text(a->game->play))
        failed = command_fail("%s", play_abort_text(a->game->play));
    app_free(a);
    return failed ? EXIT_FAILED : EXIT_SUCCESS;
}
