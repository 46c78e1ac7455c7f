/* Stands in for store/ in a build without SQLite, Expat or zlib. */
#include "base/i18n.h"
#include "library/inside.h"

/* library.mk names them. */
#ifndef MISSING_PACKAGES
#define MISSING_PACKAGES ""
#endif

bool store_is_available(library *lib)
{
    return library_fail(lib,
                        _("this gomoku was built without %s, which the library needs; \"make "
                          "deps\" installs what is missing, and \"make\" builds it again"),
                        MISSING_PACKAGES);
}

bool store_consult(library *lib, const library_filter *filter, library_answer *answer)
{
    (void)filter, (void)answer;
    return store_is_available(lib);
}

void store_close(library *lib)
{
    (void)lib;
}

bool library_games(library *lib, const board *b, gmk_color to_move, const library_filter *filter,
                   const library_page *page, int *total)
{
    (void)b, (void)to_move, (void)filter, (void)page;
    *total = 0;
    return !lib->file || store_is_available(lib);
}

gmk_game *library_open_game(library *lib, int64_t id, const board *b, gmk_color to_move)
{
    (void)id, (void)b, (void)to_move;
    store_is_available(lib);
    return NULL;
}

bool library_sources(library *lib, source_visitor *visit, void *context)
{
    (void)visit, (void)context;
    return !lib->file || store_is_available(lib);
}

bool library_add(library *lib, const char *const *paths, int count, const library_import *how,
                 library_tally *added)
{
    (void)paths, (void)count, (void)how;
    *added = (library_tally){0};
    return library_is_available(lib);
}

bool library_remove(library *lib, const char *path, const library_import *how,
                    library_tally *removed)
{
    return library_add(lib, &path, 1, how, removed);
}
