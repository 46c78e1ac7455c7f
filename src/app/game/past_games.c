#include "app/game/past_games.h"

#include <errno.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "record/load.h"
#include "text/wording.h"

/* A larger file is a library that was added to, and is listed without being read. */
enum { QUICK_BYTES = 1 << 20, RESULT_COLUMNS = 11 };

/* A game has a journal only while it has edits to take back, or is a very large tree. */
static bool is_study(const archive_entry *entry)
{
    return archive_has_journal(entry->path);
}

const archive_entry *past_games_to_continue(archive_list *list, int limit)
{
    for (int i = 0, seen = 0; i < list->count && (limit == 0 || seen < limit); i++) {
        if (is_study(&list->entries[i]))
            continue;
        seen++;
        if (archive_latest_unfinished(&(archive_list){&list->entries[i], 1}, limit))
            return &list->entries[i];
    }
    return NULL;
}

static const char *result_of(const archive_entry *entry, seat own)
{
    static const char *const results[] = {N_("Unfinished"), N_("Black won"), N_("White won"),
                                          N_("Drawn")};
    if (own == SEAT_NONE || entry->result == GMK_OPEN || entry->result == GMK_DRAW)
        return _(results[entry->result]);
    return entry->result == result_win_for(state_color_of(&entry->state, own)) ? _("Won")
                                                                               : _("Lost");
}

static void describe(const archive_entry *entry, buffer *label, buffer *note)
{
    const play_state *state = &entry->state;
    const seat own = wording_is_you(state, SEAT_A)   ? SEAT_A
                     : wording_is_you(state, SEAT_B) ? SEAT_B
                                                     : SEAT_NONE;
    const char *result =
        is_study(entry) && entry->result == GMK_OPEN ? _("Study") : result_of(entry, own);
    buffer_printf(label, "%s%*s", result, max_int(RESULT_COLUMNS - width_of(result), 1), "");
    wording_player(label, state,
                   own == SEAT_NONE ? state_seat_of(state, GMK_BLACK) : seat_other(own));
    if (own == SEAT_NONE) {
        buffer_add_text(label, " - ");
        wording_player(label, state, state_seat_of(state, GMK_WHITE));
    }
    buffer_printf(note, P_("%dx%d %s, %d move", "%dx%d %s, %d moves", entry->moves), entry->size,
                  entry->size, wording_rule(entry->rule), entry->moves);
    if (own != SEAT_NONE)
        buffer_printf(note, _(", you as %s"), wording_color(state_color_of(state, own)));
}

static bool preview(const char *path, scene *out)
{
    loaded in = {0};
    const bool is_read = *path && load_file(path, NULL, &in) == GMK_OK;
    if (is_read)
        scene_from_game(out, in.record.game);
    load_free(&in);
    return is_read;
}

/* The day and the hour or, in an earlier year, the date. */
static void add_time(buffer *out, time_t when)
{
    struct tm then = {0}, now = {0};
    localtime_r(&when, &then);
    localtime_r(&(time_t){time(NULL)}, &now);
    char text[32];
    if (then.tm_year == now.tm_year)
        strftime(text, sizeof text, "%m-%d %H:%M", &then);
    else
        strftime(text, sizeof text, "%Y-%m-%d ", &then);
    buffer_printf(out, "%s  ", text);
}

listing past_games_list(const app *a)
{
    archive_list past;
    const bool is_read = archive_list_read(a->folder, &past) == GMK_OK;
    listing games = {.title = _("Past games"),
                     .if_empty = is_read ? _("There are no past games yet.")
                                         : _("Your past games cannot be read."),
                     .in_words =
                         _("Type open and a number or a file's name, or forget and a number."),
                     .question = a->kiosk ? NULL : _("File or moves:"),
                     .takes_file_name = true,
                     .typed = ACTION_OPEN,
                     .remove = ACTION_FORGET,
                     .preview = preview};
    for (archive_entry *entry = past.entries; entry < past.entries + past.count; entry++) {
        const bool is_described = entry->bytes <= QUICK_BYTES && archive_describe(entry);
        if (is_described && entry->is_blank)
            continue;
        buffer label = {0}, note = {0};
        add_time(&label, entry->changed.tv_sec);
        if (is_described)
            describe(entry, &label, &note);
        else
            buffer_add_text(&label, entry->described ? _("cannot be read") : _("a large record"));
        listing_add(&games, buffer_text(&label), ACTION_OPEN, entry->path, buffer_text(&note));
        buffer_free(&label);
        buffer_free(&note);
    }
    archive_list_free(&past);
    return games;
}

static bool forget(const action_call *call)
{
    app *a = call->app;
    archive_file claim = ARCHIVE_NO_FILE;
    const bool is_free = archive_claim(&claim, call->argument);
    const bool is_gone = is_free && archive_remove(&claim) == GMK_OK;
    const char *cause = strerror(errno);
    archive_release(&claim);
    if (is_gone)
        return app_say(a, SAY_NOTE, "%s", _("The game is deleted.")) && app_run(a, ACTION_OPEN, "");
    if (is_free)
        return app_say(a, SAY_BAD, _("The game cannot be deleted: %s."), cause);
    return app_say(a, SAY_BAD, "%s",
                   _("That game is on the board, here or in another window, so it is kept."));
}

/* Takes a number of the list, or a file that is on it. */
bool do_forget(const action_call *call)
{
    app *a = call->app;
    listing past = past_games_list(a);
    if (!*call->argument)
        return app_list(a, &past);
    int64_t number = 0;
    text_to_int(call->argument, 1, past.rows.count, &number);
    for (int i = 0; i < past.rows.count; i++)
        number = strcmp(past.rows.items[i].argument, call->argument) == 0 ? i + 1 : number;
    buffer text = {0};
    if (number) {
        const listing_row *row = &past.rows.items[number - 1];
        buffer_printf(&text, _("Delete this game for good?\n  %s"), row->label);
        app_ask(a, (question){ASK_YES_OR_NO, buffer_text(&text), _("The game is kept."),
                              .fallback = row->argument, .then = forget});
    } else {
        app_say(a, SAY_BAD, _("Type a number from 1 to %d."), past.rows.count);
    }
    buffer_free(&text);
    listing_free(&past);
    return number != 0;
}
