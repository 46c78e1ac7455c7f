/* Adding files to the library from the explorer, listing them, and forgetting them. */
#include <limits.h>
#include <string.h>

#include "app/library/explorer.h"
#include "app/library/repertoire.h"
#include "base/i18n.h"
#include "text/library_words.h"
#include "text/wording.h"

enum { COMPLAINT_BYTES = 1 << 16 };

static void set_waiting(library_change *change, bool waiting)
{
    if (atomic_exchange(&change->waiting, waiting) != waiting)
        job_wake(&change->work.job);
}

static void note_waiting(void *change)
{
    set_waiting(change, true);
}

static void note_progress(int64_t bytes, int64_t of, void *context)
{
    library_change *change = context;
    if (of)
        work_report(bytes, of, &change->work);
    set_waiting(change, false);
}

static void note_complaint(const char *line, const char *skipped_path, void *context)
{
    library_change *change = context;
    buffer *complaints = &change->complaints;
    if (complaints->length >= COMPLAINT_BYTES)
        return;
    /* The folder's own name would fill each line. */
    size_t folder = change->path.length;
    folder -= folder && change->path.data[folder - 1] == '/';
    if (strncmp(line, buffer_text(&change->path), folder) == 0 && line[folder] == '/')
        line += folder + 1;
    buffer_printf(complaints, skipped_path ? _("%s (skipped)") : "%s", line);
    buffer_add_text(complaints, complaints->length < COMPLAINT_BYTES ? "\n" : "\n...");
}

static void make_change(void *context)
{
    library_change *change = &((explorer *)context)->change;
    library *lib = library_of_user();
    const char *path = buffer_text(&change->path);
    const library_import how = {change->options, &change->work.job.stop, note_progress,
                                note_waiting,    note_complaint,         change};
    change->done = lib && (change->forgets ? library_remove(lib, path, &how, &change->tally)
                                           : library_add(lib, &path, 1, &how, &change->tally));
    if (!change->done)
        buffer_add_text(&change->error, lib ? library_error(lib) : gmk_status_text(GMK_ERR_MEMORY));
    library_free(lib);
}

static void clear(library_change *change)
{
    buffer_free(&change->path);
    buffer_free(&change->complaints);
    buffer_free(&change->error);
    change->tally = (library_tally){0};

    atomic_store(&change->waiting, false);
}

static void add_outcome(const library_change *change, buffer *out)
{
    if (!change->forgets)
        library_words_added(&change->tally, out);
    else if (change->tally.files)
        library_words_forgotten(&change->tally, out);
    else if (change->done)
        buffer_printf(out, _("%s was not added to the library."), buffer_text(&change->path));
    if (!change->done)
        wording_add(out, _("It could not be finished: %s."), buffer_text(&change->error));
}

static void tell_outcome(void *context)
{
    explorer *e = context;
    library_change *change = &e->change;
    buffer outcome = {0};
    add_outcome(change, &outcome);
    if (change->complaints.length) {
        buffer text = {0};
        buffer_printf(&text, "%s\n%s", buffer_text(&outcome), change->complaints.data);
        app_show_text(e->base.app, _("Add files"), buffer_text(&text));
        buffer_free(&text);
    } else {
        app_say(e->base.app, change->done && change->tally.files ? SAY_GOOD : SAY_BAD, "%s",
                buffer_text(&outcome));
    }
    buffer_free(&outcome);
    clear(change);
    e->stale = true;
}

/* A change that was cut short still has its path. */
void explorer_end_change(explorer *e)
{
    buffer outcome = {0};
    if (e->change.path.length)
        add_outcome(&e->change, &outcome);
    app_tell(e->base.app, SAY_WARNING, &outcome);
    clear(&e->change);
}

static bool begin(const action_call *call, bool forgets)
{
    app *a = call->app;
    explorer *e = explorer_enter(a);
    library_change *change = &e->change;
    if (work_is_running(&change->work))
        return app_say(a, SAY_BAD, "%s", _("The library is still at work on the last files."));
    change->forgets = forgets;
    change->options = (record_options){.charset = a->setup.charset};
    app_expand_path(call->argument, &change->path);
    const work_plan plan = {forgets ? _("Forgetting ...") : _("Adding"), make_change, tell_outcome,
                            .context = e};
    if (work_start(a, &e->base, &change->work, plan))
        return true;
    clear(change);
    return false;
}

static bool add(const action_call *call)
{
    return begin(call, false);
}

static bool forget(const action_call *call)
{
    return begin(call, true);
}

bool can_import(const app *a, buffer *why_not)
{
    return can_explore(a, why_not) &&
           action_needs(!a->kiosk, why_not, _("Only the engine's book is open here."));
}

bool do_library_add(const action_call *call)
{
    if (*call->argument)
        return add(call);
    return app_ask(
        call->app,
        (question){ASK_FILE_NAME, _("File or folder:"),
                   _("Type a file's or a folder's name after import."),
                   .note = _("Games and books of any format, RenjuNet's .rif and Rapfi's .db."),
                   .limit = PATH_MAX, .then = add});
}

bool do_library_forget(const action_call *call)
{
    if (!*call->argument)
        return app_ask(call->app, (question){ASK_FILE_NAME, _("File or folder:"),
                                             _("Type a file's or a folder's name after remove."),
                                             .limit = PATH_MAX, .then = forget});
    return app_ask(call->app,
                   (question){ASK_IF_MEANT,
                              _("Take it out of the library? The files themselves stay."),
                              .fallback = call->argument, .then = forget});
}

/* The last part of the path says most, so it comes first. */
void explorer_list_source(listing *list, const library_source *source, action_id id)
{
    const char *name = source->path + strlen(source->path);
    for (name -= name > source->path; name > source->path && name[-1] != '/';)
        name--;
    buffer label = {0};
    buffer_printf(&label, "%s: ", source->own ? _("Your own games") : name);
    library_words_contents(source, &label);
    listing_add(list, buffer_text(&label), source->own ? ACTION_OPEN : id, source->path,
                source->path);
    buffer_free(&label);
}

static void list_source(const library_source *source, void *list)
{
    buffer *spoken = &((listing *)list)->read_as;
    explorer_list_source(list, source, ACTION_LIBRARY_SOURCES);
    buffer_add_char(spoken, '\n');
    library_words_source(source, spoken);
}

static bool offer_uses(app *a, const char *path)
{
    listing uses = {.title = _("Sources")};
    buffer only = {0};
    buffer_printf(&only, "source %s", path);
    listing_offer(&uses, a, ACTION_LIBRARY_FILTER, buffer_text(&only), _("Explore only this"),
                  path);
    listing_offer(&uses, a, ACTION_DRILL, path, NULL, path);
    listing_offer(&uses, a, ACTION_LIBRARY_FORGET, path, NULL, path);
    buffer_free(&only);
    return app_list(a, &uses);
}

bool do_library_sources(const action_call *call)
{
    app *a = call->app;
    explorer *e = explorer_enter(a);
    if (*call->argument)
        return offer_uses(a, call->argument);
    listing sources = {.title = _("Sources")};
    library_words_engine_book(&sources.read_as);
    listing_add(&sources, buffer_text(&sources.read_as), ACTION_DRILL, ENGINE_BOOK_WORD,
                _("gomoku's own analysis of the 26 openings and of balanced Swap2 starts."));
    const bool listed = library_grouped_sources(e->lib, list_source, &sources);
    app_list(a, &sources);
    return listed || explorer_complain(e);
}
