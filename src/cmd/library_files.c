/* gomoku library add, remove and list. */
#include <signal.h>

#include "base/i18n.h"
#include "base/json.h"
#include "cmd/commands.h"
#include "cmd/library.h"
#include "cmd/load.h"
#include "library/book.h"
#include "text/library_words.h"
#include "text/progress_bar.h"

enum { KIB = 1024 };

static atomic_bool interrupted;

static void note_interrupt(int number)
{
    interrupted = true;
    signal(number, SIG_DFL);
}

typedef struct {
    progress bar;
    bool told_of_waiting;
    buffer *json; /* or NULL */
} import_report;

static void tell_of_waiting(void *context)
{
    import_report *report = context;
    if (!report->told_of_waiting) {
        progress_clear(&report->bar);
        command_warn(_("waiting for another import to finish"));
        report->told_of_waiting = true;
    }
}

static void show_progress(int64_t bytes, int64_t of, void *context)
{
    import_report *report = context;
    if (of && !report->bar.label)
        progress_begin(&report->bar, _("Adding, in KiB"), 0, of / KIB + 1);
    if (of)
        progress_update(&report->bar, bytes / KIB, NULL);
}

static void show_complaint(const char *line, const char *skipped_path, void *context)
{
    import_report *report = context;
    progress_clear(&report->bar);
    if (skipped_path)
        command_warn(_("%s (skipped)"), line);
    else
        command_warn("%s", line);
    if (skipped_path && report->json)
        json_text(report->json, NULL, skipped_path);
}

static void end_with_tally(buffer *out, const library_tally *tally)
{
    json_int(out, "files", tally->files);
    json_int(out, "games", tally->games);
    json_int(out, "book_moves", tally->book_moves);
    json_end_object(out);
}

int library_command_add(library *lib, const options *o)
{
    buffer out = {0};
    import_report report = {.json = options_has(o, OPT(JSON)) ? &out : NULL};
    const library_import how = {load_options(o), &interrupted,   show_progress,
                                tell_of_waiting, show_complaint, &report};
    if (report.json) {
        json_object(&out, NULL);
        json_array(&out, "skipped");
    }
    signal(SIGINT, note_interrupt);
    library_tally added;
    const bool done = library_add(lib, o->operands, o->operand_count, &how, &added);
    progress_clear(&report.bar);
    if (!done)
        command_warn("%s", library_error(lib));
    if (report.json) {
        json_end_array(&out);
        json_int(&out, "copies", added.copies);
        end_with_tally(&out, &added);
    } else {
        library_words_added(&added, &out);
    }
    return library_deliver(&out) == EXIT_DONE && done && added.files ? EXIT_DONE : EXIT_FAILED;
}

int library_command_remove(library *lib, const options *o)
{
    import_report report = {0};
    const library_import how = {.wait = tell_of_waiting, .context = &report};
    library_tally all = {0}, one;
    int status = EXIT_DONE;
    for (int i = 0; i < o->operand_count; i++) {
        if (!library_remove(lib, o->operands[i], &how, &one))
            return command_fail("%s", library_error(lib));
        if (!one.files)
            status = command_fail(_("%s was not added to the library; \"gomoku library list\" "
                                    "shows what was"),
                                  o->operands[i]);
        all.files += one.files;
        all.games += one.games;
        all.book_moves += one.book_moves;
    }
    if (!all.files)
        return status;
    buffer out = {0};
    if (options_has(o, OPT(JSON))) {
        json_object(&out, NULL);
        end_with_tally(&out, &all);
    } else {
        library_words_forgotten(&all, &out);
    }
    return library_deliver(&out) == EXIT_DONE ? status : EXIT_FAILED;
}

static void add_json_source(const library_source *source, void *out)
{
    json_object(out, NULL);
    json_text(out, "path", source->path);
    json_int(out, "games", source->games);
    json_int(out, "book_moves", source->book_moves);
    json_int(out, "size", source->size);
    json_bool(out, "own", source->own);
    json_end_object(out);
}

static void add_source_line(const library_source *source, void *out)
{
    buffer_add_char(out, '\n');
    library_words_source(source, out);
}

int library_command_list(library *lib, const options *o)
{
    buffer out = {0};
    bool done;
    if (options_has(o, OPT(JSON))) {
        json_object(&out, NULL);
        json_array(&out, "sources");
        done = library_sources(lib, add_json_source, &out);
        json_end_array(&out);
        json_int(&out, "engine_positions", book_positions());
        json_end_object(&out);
    } else {
        library_words_engine_book(&out);
        done = library_grouped_sources(lib, add_source_line, &out);
    }
    const int status = done ? library_deliver(&out) : command_fail("%s", library_error(lib));
    buffer_free(&out);
    return status;
}
