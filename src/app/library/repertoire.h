/* What a drill is of, and the drill itself. */
#ifndef APP_REPERTOIRE_H
#define APP_REPERTOIRE_H

#include "app/app.h"
#include "library/drill.h"
#include "library/library.h"

/* This stands for a file in the argument of `drill`. */
#define ENGINE_BOOK_WORD "engine"

/* A tree in memory, a source of the library, or with neither the engine's book. */
typedef struct {
    library *lib;
    const gmk_game *tree;
    gmk_game *loaded; /* the tree, if it was read for the drill */
    buffer path, title;
    gmk_color side;
} repertoire;

void repertoire_free(repertoire *r);

/* Opens the activity, which takes both over. */
void drill_open(app *a, repertoire *r, drill *d);

#endif
