/* One file of any format, from its bytes to the writer's open source. */
#ifndef LIBRARY_STORE_SOURCE_H
#define LIBRARY_STORE_SOURCE_H

#include "library/store/writer.h"

typedef enum { SOURCE_READ, SOURCE_BAD, SOURCE_STOPPED } source_outcome;

/* What the progress is told against: this file's bytes come after `done` of `total`. */
typedef struct {
    const library_import *how;
    int64_t done, total;
} source_run;

/* Complains of what is wrong with the file. The caller then keeps or discards the source. */
source_outcome source_read(writer *w, const char *path, const source_run *run);

/* Names a path that is skipped, and why. */
void source_refuse(const library_import *how, const char *path, const char *cause);

#endif
