/* The actions that save and open files. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/game/game.h"
#include "app/game/past_games.h"
#include "app/game/status.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "record/charset_choice.h"
#include "record/load.h"
#include "record/save.h"
#include "text/wording.h"

/* A name without an ending stands for an SGF file, unless only that very name exists. */
static void add_ending(buffer *path)
{
    const char *slash = strrchr(buffer_text(path), '/');
    const char *name = slash ? slash + 1 : buffer_text(path);
    if (!*name || strchr(name, '.'))
        return;
    const bool exists = access(path->data, F_OK) == 0;
    const size_t length = path->length;
    buffer_add_text(path, ".sgf");
    if (exists && access(buffer_text(path), F_OK) != 0)
        path->data[path->length = length] = '\0';
}

/* A save that waits for its question to be answered. */
typedef struct {
    aid base;
    save_plan plan;
    uint64_t owner; /* the serial of the activity whose game it is, or 0 */
} pending_save;

static void release(aid *self)
{
    save_plan_free(&((pending_save *)self)->plan);
}

static const aid_type pending_save_type = {sizeof(pending_save), .release = release};

/* The argument is the file's name, as it is shown. */
static bool save_as_planned(const action_call *call)
{
    app *a = call->app;
    pending_save *pending = aid_find(a, NULL, &pending_save_type);
    buffer message = {0}, outcome = {0};
    const bool saved = save_commit(
        &pending->plan, pending->owner == a->top->serial ? &a->top->origin : NULL, &outcome);
    aid_drop(&pending->base);
    if (saved)
        buffer_printf(&message, _("Saved as %s."), call->argument);
    if (outcome.length)
        wording_add(&message, "%s", outcome.data);
    app_tell(a, saved ? SAY_GOOD : SAY_BAD, &message);
    buffer_free(&outcome);
    return saved;
}

bool game_save_as(app *a, const gmk_game *game, const char *typed, activity *owner)
{
    pending_save *pending = aid_get(a, NULL, &pending_save_type);
    buffer path = {0}, name = {0}, error = {0};
    app_expand_path(typed, &path);
    add_ending(&path);
    text_add_safe(&name, buffer_text(&path), TEXT_ONE_LINE);
    save_plan_free(&pending->plan);
    pending->owner = owner ? owner->serial : 0;
    bool done = save_prepare(&pending->plan, game, buffer_text(&path),
                             owner ? &owner->origin : NULL, &error);
    if (done && pending->plan.question.length)
        app_ask(a, (question){ASK_YES_OR_NO, pending->plan.question.data, _("Not saved."),
                              .fallback = buffer_text(&name), .then = save_as_planned});
    else if (done)
        done = save_as_planned(&(action_call){a, ACTION_NONE, buffer_text(&name)});
    buffer_free(&path);
    buffer_free(&name);
    return app_report(a, done, &error);
}

static bool save_as(const action_call *call)
{
    app *a = call->app;
    if (play_get_mode(app_board(a)) == PLAY_SETUP)
        return status_check(a, REFUSED_IN_SETUP, POINT_PASS);
    app_catch_up(a); /* another game on the board has not been saved before */
    return game_save_as(a, play_record(app_board(a)), call->argument, a->top);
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
    buffer why_not = {0};
    const bool same_name = *a->top->origin.path && record_may_save(a->top->origin.path, &why_not) &&
                           (a->top->origin.games <= 1 ||
                            record_format_for_path(a->top->origin.path) == GMK_FORMAT_SGF);
    buffer_free(&why_not);
    return app_ask(
        a, (question){ASK_FILE_NAME, _("Save as:"), _("Type a file's name after save."),
                      .fallback = same_name ? a->top->origin.path : dated,
                      .note = _("The ending picks the format: .sgf, .lib, .psq, .txt or .svg."),
                      .limit = PATH_MAX, .then = save_as});
}

/* Moves, or a link, are on the board's size and, unless they name one, under its rule. */
static void open_typed(app *a, const char *text, buffer *error)
{
    const board *b = game_board(play_game(app_board(a)));
    const record_options how = {.size = b->size, .assume_rule = true, .rule = b->rule};
    loaded in = {0};
    if (load_game(text, &how, &in) != GMK_OK)
        buffer_add(error, buffer_text(&in.report), strcspn(buffer_text(&in.report), "\n"));
    else if (game_adopt(a, load_take(&in), NULL, error))
        app_warn(a, buffer_text(&in.report));
    load_free(&in);
}

/* A name is taken as it stands, then as saving would have read it, and last as a list of moves or a
 * link. Adds the path, and returns false in the last case. */
static bool names_file(const app *a, const char *typed, buffer *path)
{
    app_expand_path(typed, path);
    add_ending(path);
    return a->kiosk || access(buffer_text(path), F_OK) == 0 || !load_is_typed(typed);
}

static bool open_named(const action_call *call)
{
    app *a = call->app;
    buffer path = {0}, error = {0};
    if (names_file(a, call->argument, &path))
        game_open(a, buffer_text(&path), 1, &error);
    else
        open_typed(a, call->argument, &error);
    buffer_free(&path);
    return app_report(a, error.length == 0, &error);
}

static bool open_if_meant(app *a, const char *typed)
{
    buffer path = {0};
    const bool replaces = game_is_in_progress(a) && (!names_file(a, typed, &path) ||
                                                     game_would_be_played(a, buffer_text(&path)));
    buffer_free(&path);
    return replaces ? game_leave_if_meant(a, typed, open_named)
                    : open_named(&(action_call){a, ACTION_NONE, typed});
}

/* A number is a past game. */
bool do_open(const action_call *call)
{
    app *a = call->app;
    int64_t number = 0;
    if (*call->argument && !text_to_int(call->argument, 1, INT_MAX, &number))
        return open_if_meant(a, call->argument);
    listing past = past_games_list(a);
    if (!*call->argument)
        return app_list(a, &past);
    const bool opened = number <= past.rows.count
                            ? open_if_meant(a, past.rows.items[number - 1].argument)
                            : app_say(a, SAY_BAD, _("There is no past game %d."), (int)number);
    listing_free(&past);
    return opened;
}

static bool list_game(record *each, void *context)
{
    listing *games = context;
    buffer label = {0}, number = {0};
    buffer_printf(&number, "%d", games->rows.count + 1);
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
    return true;
}

bool do_pick_game(const action_call *call)
{
    app *a = call->app;
    buffer error = {0};
    const game_origin origin = a->top->origin;
    record_options how = origin_options(&origin, &origin.opened);
    if (*call->argument)
        return app_read_number(call, 1, &how.game) &&
               app_report(a, game_open_with(a, origin.path, &how, &error), &error);
    listing games = {.title = _("Pick a game"),
                     .in_words = _("Type a number after game."),
                     .question = _("Number:"),
                     .typed = ACTION_PICK_GAME,
                     .selected = origin.opened.number - 1};
    loaded in = {0};
    record_message unused;
    const bool is_read = load_file(a->top->origin.path, &how, &in) == GMK_OK;
    if (is_read)
        record_read_all(in.bytes.data, in.bytes.length, &how, list_game, &games, &unused);
    else
        app_say(a, SAY_BAD, "%s", buffer_text(&in.report));
    load_free(&in);
    return is_read && app_list(a, &games);
}

bool can_pick_charset(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) &&
           action_needs(a->top->origin.undecoded || *a->top->origin.opened.charset, why_not,
                        _("No file with text in another charset is open."));
}

static bool list_charsets(app *a)
{
    listing list = {.title = _("Which of these reads right?"),
                    .if_empty = _("The file is in none of the usual charsets."),
                    .is_menu = true,
                    .question = _("Charset:"),
                    .typed = ACTION_CHARSET};
    buffer file = {0}, label = {0};
    charset_choice choices[CHARSET_CHOICES];
    const bool is_read = file_read(a->top->origin.path, RECORD_MAX_BYTES, &file) == GMK_OK;
    const int count = is_read ? charset_choices(&file, NULL, choices) : 0;
    for (int i = 0; i < count; i++) {
        buffer_clear(&label);
        buffer_printf(&label, "%s: %s", choices[i].script, choices[i].sample);
        listing_add(&list, buffer_text(&label), ACTION_CHARSET, choices[i].name, choices[i].name);
    }
    buffer_free(&file);
    buffer_free(&label);
    return app_list(a, &list);
}

bool do_charset(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument)
        return list_charsets(a);
    const game_origin origin = a->top->origin;
    record_options how = origin_options(&origin, &origin.opened);
    buffer error = {0};
    how.charset = call->argument;
    return app_report(a, game_open_with(a, origin.path, &how, &error), &error);
}

static void list_charsets_once(aid *self)
{
    app *a = self->app;
    aid_drop(self);
    list_charsets(a);
}

void game_offer_charsets(app *a)
{
    static const aid_type type = {sizeof(aid), .update = list_charsets_once};
    const game_origin *origin = &a->top->origin;
    if (origin->undecoded && !*origin->opened.charset && a->front->lists_unasked)
        aid_get(a, a->top, &type);
}
