#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/xdg.h"
#include "library/book.h"
#include "library/inside.h"

library *library_new(const char *file, const char *own_folder)
{
    library *lib = calloc(1, sizeof *lib);
    if (!lib)
        return NULL;
    lib->file = file ? strdup(file) : NULL;
    lib->own_folder = own_folder ? strdup(own_folder) : NULL;
    if ((file && !lib->file) || (own_folder && !lib->own_folder)) {
        library_free(lib);
        return NULL;
    }
    return lib;
}

library *library_of_user(void)
{
    buffer file = {0}, games = {0};
    const bool has_file = xdg_path(XDG_DATA, "library.db", &file) == GMK_OK;
    const bool has_games = xdg_path(XDG_STATE, NULL, &games) == GMK_OK;
    library *lib = library_new(has_file ? file.data : NULL, has_games ? games.data : NULL);
    buffer_free(&file);
    buffer_free(&games);
    return lib;
}

void library_free(library *lib)
{
    if (!lib)
        return;
    store_close(lib);
    free(lib->file);
    free(lib->own_folder);
    buffer_free(&lib->error);
    free(lib);
}

const char *library_error(const library *lib)
{
    return buffer_text(&lib->error);
}

bool library_fail(library *lib, const char *format, ...)
{
    buffer_clear(&lib->error);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&lib->error, format, arguments);
    va_end(arguments);
    return false;
}

bool library_is_available(library *lib)
{
    return lib->file
               ? store_is_available(lib)
               : library_fail(
                     lib,
                     _("there is no home folder here, so the library has only the engine's book"));
}

static int take_digits(const char **text, int fewest, int most)
{
    int count = 0, number = 0;
    for (; count < most && (*text)[count] >= '0' && (*text)[count] <= '9'; count++)
        number = 10 * number + (*text)[count] - '0';
    if (count < fewest)
        return 0;
    *text += count;
    return number;
}

/* A month or a day, from 1 to `most`, with what parts it from the number before. */
static int take_part(const char **text, int most)
{
    static const char *const marks[] = {"-", "/", ".", "年", "月"};
    const char *at = *text;
    for (int i = 0; i < COUNT_OF(marks) && at == *text; i++)
        at += strncmp(at, marks[i], strlen(marks[i])) == 0 ? strlen(marks[i]) : 0;
    const int number = take_digits(&at, at == *text ? 2 : 1, 2);
    if (number < 1 || number > most)
        return 0;
    *text = at;
    return number;
}

/* A missing month or day is the first. */
int library_take_date(const char **text)
{
    *text += strspn(*text, " ");
    const int year = take_digits(text, 4, 4);
    const int month = year ? take_part(text, 12) : 0;
    const int day = month ? take_part(text, 31) : 0;
    return year ? year << 9 | max_int(month, 1) << 5 | max_int(day, 1) : 0;
}

int library_parse_date(const char *text)
{
    const int date = library_take_date(&text);
    return *text ? 0 : date;
}

bool library_find(library *lib, const board *b, gmk_color to_move, const library_filter *filter,
                  library_answer *answer)
{
    answer_begin(answer, b, to_move);
    answer->for_player = filter->player != NULL;
    const bool done = !lib->file || store_consult(lib, filter, answer);
    if (!filter->player && !filter->since && !filter->source)
        book_consult(answer, filter->has_rule ? filter->rule : b->rule, !filter->has_rule);
    answer_sort(answer);
    return done;
}

/* A folder with more files than this is one source. */
enum { LISTED_FILES = 20 };

typedef struct {
    source_visitor *visit;
    void *context;
    buffer folder;
    library_source whole, own;
    library_source files[LISTED_FILES];
    buffer paths[LISTED_FILES];
} grouping;

static void close_folder(grouping *g)
{
    g->whole.path = buffer_text(&g->folder);
    if (g->whole.files > LISTED_FILES)
        g->visit(&g->whole, g->context);
    for (int i = 0; g->whole.files <= LISTED_FILES && i < g->whole.files; i++)
        g->visit(&g->files[i], g->context);
    buffer_clear(&g->folder);
    g->whole = (library_source){0};
}

static void count_in(library_source *sum, const library_source *file)
{
    sum->size = sum->files++ ? sum->size : file->size;
    sum->games += file->games;
    sum->book_moves += file->book_moves;
}

static void add_to_group(const library_source *file, void *context)
{
    grouping *g = context;
    const char *slash = strrchr(file->path, '/');
    const size_t length = slash ? (size_t)(slash - file->path) + 1 : 0;
    if (file->own) {
        count_in(&g->own, file);
        return;
    }
    if (length != g->folder.length || strncmp(file->path, buffer_text(&g->folder), length) != 0) {
        close_folder(g);
        buffer_add(&g->folder, file->path, length);
    }
    if (g->whole.files < LISTED_FILES) {
        buffer *path = &g->paths[g->whole.files];
        buffer_clear(path);
        buffer_add_text(path, file->path);
        g->files[g->whole.files] = *file;
        g->files[g->whole.files].path = buffer_text(path);
    }
    count_in(&g->whole, file);
}

bool library_grouped_sources(library *lib, source_visitor *visit, void *context)
{
    grouping g = {.visit = visit, .context = context, .own = {.path = "", .own = true}};
    const bool done = library_sources(lib, add_to_group, &g);
    close_folder(&g);
    if (g.own.games)
        visit(&g.own, context);
    buffer_free(&g.folder);
    for (int i = 0; i < LISTED_FILES; i++)
        buffer_free(&g.paths[i]);
    return done;
}
