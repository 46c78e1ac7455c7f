/* Rapfi's and Yixin's database, a .db file: positions with their verdicts, labels and comments. It
 * is read as a book. docs/library.md describes the layout. */
#ifndef LIBRARY_STORE_RAPFI_H
#define LIBRARY_STORE_RAPFI_H

#include "library/store/index.h"

enum { RAPFI_MOST_POSITIONS = 20000000 };

typedef struct {
    const uint8_t *bytes;
    size_t length;
    const char *charset; /* of its texts; NULL for UTF-8 */
    /* Gets an entry without its item, for a board of `size`; `text` is its note's, or NULL. */
    void (*visit)(void *context, index_entry entry, int size, const char *text);
    void (*warn)(void *context, const record_message *warning);
    /* `done` of the file's length. Returns false to stop. */
    bool (*progress)(void *context, size_t done);
    void *context;
} rapfi_file;

/* Whether a file that starts with these bytes is such a database, or else something that LZ4 has
 * packed. */
bool rapfi_is_database(const uint8_t *bytes, size_t length);

/* Checks the whole file before it visits anything. GMK_ERR_IO if `progress` stopped it; any other
 * failure is described in `error`. */
gmk_status rapfi_read(const rapfi_file *file, record_message *error);

#endif
