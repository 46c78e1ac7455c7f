/* A progress bar for commands that take a while. It is drawn on one line of standard error, and
 * only where that is a terminal that can redraw a line. */
#ifndef TEXT_PROGRESS_BAR_H
#define TEXT_PROGRESS_BAR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    const char *label; /* must outlive the bar */
    int64_t total;
    int64_t first; /* what was done before the bar began */
    int64_t began_ms, drawn_ms;
    bool visible, drawn;
} progress;

/* Draws the bar at `done` of `total`; `done` is 0 unless earlier work is resumed. */
void progress_begin(progress *bar, const char *label, int64_t done, int64_t total);

/* Cheap enough to call at every step. `note` is safe text to follow the bar, or NULL. */
void progress_update(progress *bar, int64_t done, const char *note);

/* Wipes the bar, for good or to print something; the next update draws it again. */
void progress_clear(progress *bar);

/* The bar's line after `elapsed_ms`, in fewer than `columns` columns. */
void progress_format(const progress *bar, int64_t done, const char *note, int64_t elapsed_ms,
                     int columns, buffer *out);

#endif
