/* What library.c shares with the part that is on disk: store/, or absent.c in its place. */
#ifndef LIBRARY_INSIDE_H
#define LIBRARY_INSIDE_H

#include "library/library.h"

struct library {
    char *file, *own_folder;
    buffer error;
    struct store *store; /* NULL until the file is opened */
};

/* Sets the error, and returns false. */
bool library_fail(library *lib, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same as library_parse_date for a date as a file has it, which other text may follow. */
int library_take_date(const char **text);

/* Whether SQLite is there; if not, the error says so. */
bool store_is_available(library *lib);
bool store_consult(library *lib, const library_filter *filter, library_answer *answer);
void store_close(library *lib);

#endif
