/* The actions that start, open and save games. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "app/game/past_games.h"
#include "app/settings/settings.h"
#include "base/i18n.h"
#include "base/text.h"
#include "play/browse.h"
#include "record/load.h"
#include "record/save.h"
#include "text/wording.h"

bool app_apply(app *a, const settings *wanted)
{
    const settings before = a->setup;
    buffer error = {0};
    a->setup = *wanted;
    if (!app_new_game(a, &error))
        a->setup = before;
    else if (!a->plain)
        settings_store_last(wanted);
    return app_report(a, error.length == 0, &error);
}

bool do_new(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument && a->front->form) {
        a->front->form(a->front, &(form_request){_("New game"), TERM_OPPONENT, app_apply});
        return true;
    }
    settings wanted = a->setup;
    buffer error = {0};
    return app_report(a, terms_read_words(&wanted, OF_GAME, call->argument, &error), &error) &&
           app_apply(a, &wanted);
}

/* A record that is browsed has no opponent to play again. */
bool do_rematch(const action_call *call)
{
    app *a = call->app;
    if (play_is_browsing(a->play))
        return app_apply(a, &a->setup);
    if (!play_is_remote(a->play))
        app_set_path(a, NULL, 0, 0);
    return app_check(a, play_rematch(a->play), POINT_PASS);
}

bool do_resume(const action_call *call)
{
    buffer error = {0};
    return app_report(call->app, app_resume(call->app, &error), &error);
}

/* A name without an ending stands for an SGF file, unless something has that very name. */
static void add_ending(const app *a, buffer *path)
{
    const char *slash = strrchr(buffer_text(path), '/');
    const char *name = slash ? slash + 1 : buffer_text(path);
    if (!*name || strchr(name, '.'))
        return;
    const bool exists = access(path->data, F_OK) == 0;
    const size_t length = path->length;
    buffer_add_text(path, ".sgf");
    if (exists && strcmp(buffer_text(path), buffer_text(&a->saved_as)) != 0)
        path->data[path->length = length] = '\0';
}

static bool would_overwrite(const app *a, const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0 &&
           strcmp(path, buffer_text(&a->saved_as)) != 0;
}

static bool save_at(const action_call *call)
{
    app *a = call->app;
    buffer message = {0};
    const bool saved = app_save(a, call->argument, &message);
    if (saved) {
        buffer_clear(&a->saved_as);
        buffer_add_text(&a->saved_as, call->argument);
    }
    app_say(a, saved ? SAY_GOOD : SAY_BAD, "%s", buffer_text(&message));
    buffer_free(&message);
    return saved;
}

static bool save_as(const action_call *call)
{
    app *a = call->app;
    buffer typed = {0}, path = {0}, text = {0};
    app_expand_path(call->argument, &typed);
    app_expand_path(call->argument, &path);
    add_ending(a, &path);
    const bool overwrites = would_overwrite(a, buffer_text(&path));
    /* A script may go on to read the very name that it gave, and expects no question about any
     * other. So it gets that file too, and the one with the ending only if that replaces nothing.
     */
    const bool keeps_name = a->scripted && path.length > typed.length;
    bool done = !keeps_name || save_at(&(action_call){a, call->id, buffer_text(&typed)});
    buffer_printf(&text, _("%s already exists. Overwrite it?"), buffer_text(&path));
    if (overwrites && !keeps_name)
        app_ask(a, (question){ASK_YES_OR_NO, buffer_text(&text), _("Not saved."),
                              .fallback = buffer_text(&path), .then = save_at});
    else if (!overwrites && done)
        done = save_at(&(action_call){a, call->id, buffer_text(&path)});
    buffer_free(&typed);
    buffer_free(&path);
    buffer_free(&text);
    return done;
}

bool do_save(const action_call *call)
{
    app *a = call->app;
    if (*call->argument)
        return save_as(call);
    char dated[32] = "gomoku.sgf";
    struct tm now;
    if (localtime_r(&(time_t){time(NULL)}, &now))
        strftime(dated, sizeof dated, "gomoku-%Y%m%d-%H%M.sgf", &now);
    /* Saving over a collection would keep only this game of it. */
    buffer why_not = {0};
    const bool same_name = a->path && a->game_count <= 1 && record_may_save(a->path, &why_not);
    buffer_free(&why_not);
    return app_ask(
        a, (question){ASK_FILE_NAME, _("Save as:"), _("Type a file's name after save."),
                      .fallback = same_name ? a->path : dated,
                      .note = _("The ending picks the format: .sgf, .lib, .psq, .txt or .svg."),
                      .limit = PATH_MAX, .then = save_as});
}

/* Moves, or a link, are on the board's size and, unless they name one, under its rule. */
static void open_typed(app *a, const char *text, buffer *error)
{
    const board *b = game_board(play_game(a->play));
    const record_options how = {.size = b->size, .assume_rule = true, .rule = b->rule};
    loaded in = {0};
    if (load_game(text, &how, &in) != GMK_OK)
        buffer_add(error, buffer_text(&in.report), strcspn(buffer_text(&in.report), "\n"));
    else if (app_adopt(a, load_take(&in), error))
        app_warn(a, buffer_text(&in.report));
    load_free(&in);
}

/* A number is a past game. A name is taken as it stands, then as saving would have read it, and
 * last as a list of moves or a link. */
bool do_open(const action_call *call)
{
    app *a = call->app;
    int64_t number;
    const bool is_past = text_to_int(call->argument, 1, INT_MAX, &number);
    listing past = is_past || !*call->argument ? past_games_list(a) : (listing){0};
    if (!*call->argument)
        return app_list(a, &past);
    buffer path = {0}, error = {0};
    app_expand_path(call->argument, &path);
    add_ending(a, &path);
    if (is_past && number > past.count)
        buffer_printf(&error, _("There is no past game %d."), (int)number);
    else if (is_past)
        app_open(a, listing_get(&past, (int)number - 1)->argument, 1, &error);
    else if (!a->kiosk && access(buffer_text(&path), F_OK) != 0 && load_is_typed(call->argument))
        open_typed(a, call->argument, &error);
    else
        app_open(a, buffer_text(&path), 1, &error);
    listing_free(&past);
    buffer_free(&path);
    return app_report(a, error.length == 0, &error);
}

static bool list_game(record *each, void *context)
{
    listing *games = context;
    buffer label = {0}, number = {0};
    buffer_printf(&number, "%d", games->count + 1);
    if (each->game) {
        const record_header h = record_header_of(each->game);
        const char *const facts[] = {h.result, h.date, h.title, h.event};
        buffer_printf(&label, "%s - %s  ", *h.black ? h.black : wording_color(GMK_BLACK),
                      *h.white ? h.white : wording_color(GMK_WHITE));
        buffer_printf(&label, P_("%d move", "%d moves", h.moves), h.moves);
        for (int i = 0; i < COUNT_OF(facts); i++)
            buffer_printf(&label, "%s%s", *facts[i] ? "  " : "", facts[i]);
    } else {
        buffer_add_text(&label, each->error.text);
    }
    listing_add(games, buffer_text(&label), ACTION_PICK_GAME, buffer_text(&number), "");
    buffer_free(&label);
    buffer_free(&number);
    return !games->rows.failed;
}

bool do_pick_game(const action_call *call)
{
    app *a = call->app;
    buffer error = {0};
    int number;
    if (*call->argument)
        return app_read_number(call, 1, &number) &&
               app_report(a, app_open(a, a->path, number, &error), &error);
    listing games = {.title = _("Pick a game"),
                     .in_words = _("Type a number after game."),
                     .question = _("Number:"),
                     .typed = ACTION_PICK_GAME,
                     .selected = a->game_number - 1};
    loaded in = {0};
    record_message unused;
    const record_options how = {.charset = a->charset};
    const bool is_read = load_file(a->path, &how, &in) == GMK_OK;
    if (is_read)
        record_read_all(in.bytes.data, in.bytes.length, &how, list_game, &games, &unused);
    else
        app_say(a, SAY_BAD, "%s", buffer_text(&in.report));
    load_free(&in);
    return is_read && app_list(a, &games);
}
