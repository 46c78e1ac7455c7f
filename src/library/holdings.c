/* The sources, gathered into a list that is short enough to read. */
#include <string.h>

#include "library/library.h"

/* A folder with more files than this is one source. */
enum { LISTED_FILES = 20 };

typedef struct {
    source_visitor *visit;
    void *context;
    buffer folder;
    library_source whole, own;
    library_source files[LISTED_FILES];
    buffer paths[LISTED_FILES];
} gathering;

static void close_folder(gathering *g)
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

static void gather(const library_source *file, void *context)
{
    gathering *g = context;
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

bool library_holdings(library *lib, source_visitor *visit, void *context)
{
    gathering g = {.visit = visit, .context = context, .own = {.path = "", .own = true}};
    const bool done = library_sources(lib, gather, &g);
    close_folder(&g);
    if (g.own.games)
        visit(&g.own, context);
    buffer_free(&g.folder);
    for (int i = 0; i < LISTED_FILES; i++)
        buffer_free(&g.paths[i]);
    return done;
}
