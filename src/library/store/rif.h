/* RenjuNet's database: XML, read as a stream. */
#ifndef LIBRARY_STORE_RIF_H
#define LIBRARY_STORE_RIF_H

#include "library/store/writer.h"

typedef struct {
    /* Gives how many bytes it read: 0 at the end, and less after a failure or to stop. */
    int (*read)(void *context, char *bytes, int room);
    bool (*rewind)(void *context);
    void (*visit)(void *context, const new_game *game);
    void (*warn)(void *context, const record_message *warning);
    void *context;
    const record_options *options; /* for its charset and rule */
} rif_stream;

/* Whether a file that starts with these bytes is XML. */
bool rif_is_xml(const char *bytes, size_t length);

/* Reads the file twice: for its players, tournaments and rules, wherever they stand, and then for
 * its games. So no game of a broken file is visited. GMK_ERR_IO if the stream failed; any other
 * failure is described in `error`. */
gmk_status rif_read(const rif_stream *stream, record_message *error);

#endif
