/* One visit to a kiosk: a folder for the visitor alone, and bounds on time and disk. */
#ifndef KIOSK_VISIT_H
#define KIOSK_VISIT_H

#include <gomoku/status.h>

#include <stdbool.h>

enum {
    VISIT_SECONDS = 4 * 60 * 60, /* unless $GOMOKU_VISIT_SECONDS gives another */
    VISIT_CPU_SECONDS = 10 * 60,
    VISIT_SEARCH_MS = 5000,
    VISITS_AT_ONCE = 200
};

/* Bounds memory, files and priority for good. On false, errno holds the cause. */
bool visit_cap_process(void);

/* Makes the folder of whoever has `identity` the home, and starts a thread that keeps it small and
 * hangs up when time is over, which the program then says as it ends. GMK_ERR_LIMIT if the kiosk is
 * full; with GMK_ERR_IO, errno holds the cause. */
gmk_status visit_begin(const char *identity);

/* A translated sentence, once, when the visit is near its end; otherwise NULL. */
const char *visit_warning(void);

#endif
