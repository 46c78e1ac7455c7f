#include "tui/files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/text.h"
#include "record/load.h"
#include "text/wording.h"
#include "tui/chooser.h"
#include "tui/prompt.h"

static void save_at(tui *t, const char *path)
{
    buffer outcome = {0};
    const bool is_saved = app_save(t->app, path, &outcome);
    tui_say(t, is_saved ? LOOK_GOOD : LOOK_BAD, "%s", buffer_text(&outcome));
    buffer_free(&outcome);
}

static void save_as(tui *t, const char *typed)
{
    buffer path = {0}, question = {0};
    app_save_path(typed, &path);
    if (access(buffer_text(&path), F_OK) == 0) {
        buffer_printf(&question, _("%s already exists. Overwrite it?"), buffer_text(&path));
        prompt_confirm(t, buffer_text(&question), buffer_text(&path), save_at);
    } else {
        save_at(t, buffer_text(&path));
    }
    buffer_free(&path);
    buffer_free(&question);
}

void files_save(tui *t)
{
    const app *a = t->app;
    if (a->kiosk) {
        tui_say(t, LOOK_TEXT, "%s", _("Games are saved as you play; here they have no names."));
        return;
    }
    char dated[32] = "gomoku.sgf";
    struct tm now;
    if (localtime_r(&(time_t){time(NULL)}, &now))
        strftime(dated, sizeof dated, "gomoku-%Y%m%d-%H%M.sgf", &now);
    /* Saving over a collection would keep only this game of it. */
    prompt_text(t, (prompt_request){.question = _("Save as:"),
                                    .fallback = a->path && a->game_count <= 1 ? a->path : dated,
                                    .limit = PATH_MAX,
                                    .is_file_name = true,
                                    .answer = save_as});
    tui_say(t, LOOK_DIM, "%s", _("The ending picks the format: .sgf, .psq, .txt or .svg."));
}

static void describe_past_game(void *items, int index, buffer *out)
{
    archive_entry *entry = &((archive_list *)items)->entries[index];
    archive_describe(entry);
    wording_past_game(out, entry);
}

static bool open_moves(app *a, const char *typed)
{
    loaded in = {0};
    buffer unused = {0};
    const bool is_open = strcmp(typed, "-") != 0 && load_game(typed, NULL, &in) == GMK_OK &&
                         app_adopt(a, load_take(&in), &unused);
    buffer_free(&unused);
    load_free(&in);
    return is_open;
}

/* A name is taken as it stands, then as saving would have read it, and last as a list of moves. */
static bool open_typed(app *a, const char *typed, buffer *error)
{
    buffer path = {0};
    app_expand_path(typed, &path);
    if (access(buffer_text(&path), F_OK) != 0) {
        buffer_clear(&path);
        app_save_path(typed, &path);
    }
    const char *name = buffer_text(&path);
    const bool is_open =
        (access(name, F_OK) != 0 && open_moves(a, typed)) || app_open(a, name, 1, error);
    buffer_free(&path);
    return is_open;
}

static bool open_past_game(tui *t, void *items, int index, const char *typed, buffer *error)
{
    if (*typed)
        return open_typed(t->app, typed, error);
    return app_open(t->app, ((archive_list *)items)->entries[index].path, 1, error);
}

static void free_past_games(void *items)
{
    archive_list_free(items);
    free(items);
}

void files_open(tui *t)
{
    const app *a = t->app;
    archive_list *list = calloc(1, sizeof *list);
    if (!tui_check(t, list ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS) || !list)
        return;
    const bool is_read = !a->folder || archive_list_read(a->folder, list) == GMK_OK;
    chooser_open(t,
                 (chooser_request){.title = _("Open a game"),
                                   .if_empty = is_read ? _("Your past games will be listed here.")
                                                       : _("Your past games cannot be read."),
                                   .question = a->kiosk ? NULL : _("File or moves:"),
                                   .is_file_name = true,
                                   .count = list->count,
                                   .items = list,
                                   .describe = describe_past_game,
                                   .pick = open_past_game,
                                   .free_items = free_past_games});
}

/* One line a game, each ended by a NUL. */
typedef struct {
    buffer lines, starts;
    int count;
} collection;

static bool list_game(record *each, void *context)
{
    collection *c = context;
    buffer_add(&c->starts, &c->lines.length, sizeof c->lines.length);
    buffer_printf(&c->lines, "%4d  ", ++c->count);
    if (each->game) {
        const record_header h = record_header_of(each->game);
        const char *const facts[] = {h.result, h.date, h.title, h.event};
        buffer_printf(&c->lines, "%s - %s  ", *h.black ? h.black : wording_color(GMK_BLACK),
                      *h.white ? h.white : wording_color(GMK_WHITE));
        buffer_printf(&c->lines, P_("%d move", "%d moves", h.moves), h.moves);
        for (int i = 0; i < COUNT_OF(facts); i++)
            buffer_printf(&c->lines, "%s%s", *facts[i] ? "  " : "", facts[i]);
    } else {
        buffer_add_text(&c->lines, each->error.text);
    }
    buffer_add_char(&c->lines, '\0');
    return !c->lines.failed && !c->starts.failed;
}

static void describe_game(void *items, int index, buffer *out)
{
    const collection *c = items;
    size_t start;
    memcpy(&start, c->starts.data + index * sizeof start, sizeof start);
    buffer_add_text(out, c->lines.data + start);
}

static bool open_game(tui *t, void *items, int index, const char *typed, buffer *error)
{
    const collection *c = items;
    int64_t number = index + 1;
    if (*typed && !text_to_int(typed, 1, c->count, &number)) {
        buffer_printf(error, _("Type a number from 1 to %d."), c->count);
        return false;
    }
    buffer path = {0};
    buffer_add_text(&path, t->app->path ? t->app->path : "");
    const bool is_open = app_open(t->app, buffer_text(&path), (int)number, error);
    buffer_free(&path);
    return is_open;
}

static void free_collection(void *items)
{
    collection *c = items;
    buffer_free(&c->lines);
    buffer_free(&c->starts);
    free(c);
}

static bool read_collection(tui *t, collection *c)
{
    loaded in = {0};
    record_message error;
    const bool is_read = load_file(t->app->path, NULL, &in) == GMK_OK;
    if (is_read)
        record_read_all(in.bytes.data, in.bytes.length, NULL, list_game, c, &error);
    else
        tui_say(t, LOOK_BAD, "%s", buffer_text(&in.report));
    load_free(&in);
    const bool is_short = c->lines.failed || c->starts.failed;
    return is_read && tui_check(t, is_short ? REFUSED_MEMORY : PLAY_DONE, POINT_PASS);
}

void files_pick_game(tui *t)
{
    if (!t->app->path || t->app->game_count < 2) {
        tui_say(t, LOOK_TEXT, "%s", _("No file with several games is open."));
        return;
    }
    collection *c = calloc(1, sizeof *c);
    if (!tui_check(t, c ? PLAY_DONE : REFUSED_MEMORY, POINT_PASS) || !c)
        return;
    if (!read_collection(t, c)) {
        free_collection(c);
        return;
    }
    chooser_open(t,
                 (chooser_request){.title = _("Pick a game"),
                                   .if_empty = "",
                                   .question = _("Number:"),
                                   .count = c->count,
                                   .selected = clamp_int(t->app->game_number - 1, 0, c->count - 1),
                                   .items = c,
                                   .describe = describe_game,
                                   .pick = open_game,
                                   .free_items = free_collection});
}
