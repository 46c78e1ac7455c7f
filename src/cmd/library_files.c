/* gomoku library add, remove and list. */
#include <signal.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/library.h"
#include "cmd/load.h"
#include "library/book.h"
#include "text/library_words.h"
#include "text/progress_bar.h"

/* A folder with more files than this is listed as one line. */
enum { LISTED_FILES = 20, KIB = 1024 };

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

typedef struct {
    progress bar;
    bool told_of_waiting;
    buffer *json; /* or NULL */
} import_report;

static bool show_progress(int64_t bytes, int64_t of, bool waiting, void *context)
{
    import_report *report = context;
    if (waiting && !report->told_of_waiting) {
        progress_clear(&report->bar);
        command_warn(_("waiting for another import to finish"));
        report->told_of_waiting = true;
    }
    if (of && !report->bar.label)
        progress_begin(&report->bar, _("Adding"), 0, of / KIB + 1);
    if (of)
        progress_update(&report->bar, bytes / KIB, "KiB");
    return !interrupted;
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

static int deliver(buffer *out)
{
    buffer_add_char(out, '\n');
    const int status = convert_deliver(out, NULL);
    buffer_free(out);
    return status;
}

int library_command_add(library *lib, const options *o)
{
    buffer out = {0};
    import_report report = {.json = options_has(o, OPT_JSON) ? &out : NULL};
    const library_import how = {load_options(o), show_progress, show_complaint, &report};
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
        end_with_tally(&out, &added);
    } else {
        library_words_added(&added, &out);
    }
    return deliver(&out) == EXIT_DONE && done && added.files ? EXIT_DONE : EXIT_FAILED;
}

int library_command_remove(library *lib, const options *o)
{
    import_report report = {0};
    const library_import how = {.progress = show_progress, .context = &report};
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
    buffer out = {0}, holdings = {0};
    if (options_has(o, OPT_JSON)) {
        json_object(&out, NULL);
        end_with_tally(&out, &all);
    } else {
        library_words_holdings(all.games, all.book_moves, &holdings);
        buffer_printf(&out, P_("Forgot %d file: %s.", "Forgot %d files: %s.", all.files),
                      (int)all.files, buffer_text(&holdings));
        buffer_free(&holdings);
    }
    return deliver(&out) == EXIT_DONE ? status : EXIT_FAILED;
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

typedef struct {
    buffer out, folder, lines; /* the lines are those of the folder's files so far */
    library_tally in_folder;
    int64_t own_games;
} source_list;

static void add_source_line(buffer *out, const char *path, int64_t games, int64_t book_moves)
{
    buffer_add_char(out, '\n');
    text_add_safe(out, path, TEXT_ONE_LINE);
    buffer_add_text(out, ": ");
    library_words_holdings(games, book_moves, out);
}

static void close_folder(source_list *list)
{
    const library_tally all = list->in_folder;
    if (all.files > LISTED_FILES) {
        add_source_line(&list->out, buffer_text(&list->folder), all.games, all.book_moves);
        buffer_printf(&list->out, P_(" in %d file", " in %d files", all.files), (int)all.files);
    } else {
        buffer_add_text(&list->out, buffer_text(&list->lines));
    }
    buffer_clear(&list->folder);
    buffer_clear(&list->lines);
    list->in_folder = (library_tally){0};
}

static void list_source(const library_source *source, void *context)
{
    source_list *list = context;
    if (source->own) {
        list->own_games += source->games;
        return;
    }
    const char *slash = strrchr(source->path, '/');
    const size_t length = slash ? (size_t)(slash - source->path) + 1 : 0;
    if (length != list->folder.length ||
        strncmp(source->path, buffer_text(&list->folder), length) != 0) {
        close_folder(list);
        buffer_add(&list->folder, source->path, length);
    }
    list->in_folder.games += source->games;
    list->in_folder.book_moves += source->book_moves;
    if (list->in_folder.files++ >= LISTED_FILES)
        return;
    add_source_line(&list->lines, source->path, source->games, source->book_moves);
    if (source->size != BOARD_DEFAULT_SIZE)
        buffer_printf(&list->lines, " (%dx%d)", source->size, source->size);
}

int library_command_list(library *lib, const options *o)
{
    source_list list = {0};
    bool done;
    if (options_has(o, OPT_JSON)) {
        json_object(&list.out, NULL);
        json_array(&list.out, "sources");
        done = library_sources(lib, add_json_source, &list.out);
        json_end_array(&list.out);
        json_int(&list.out, "engine_positions", book_positions());
        json_end_object(&list.out);
    } else {
        buffer_printf(&list.out, _("The engine's book, built in: %d positions"), book_positions());
        done = library_sources(lib, list_source, &list);
        close_folder(&list);
        if (list.own_games)
            add_source_line(&list.out, _("Your own games"), list.own_games, 0);
    }
    const int status = done ? deliver(&list.out) : command_fail("%s", library_error(lib));
    buffer_free(&list.out);
    buffer_free(&list.folder);
    buffer_free(&list.lines);
    return status;
}
