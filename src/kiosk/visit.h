/* One visit to a kiosk: a folder for the visitor alone, and bounds on time and disk. */
#ifndef KIOSK_VISIT_H
#define KIOSK_VISIT_H

#include <gomoku/status.h>

#include <stdbool.h>

enum {
    VISIT_SECONDS = 4 * 60 * 60,
    VISIT_CPU_SECONDS = 10 * 60,
    VISIT_SEARCH_MS = 5000,
    VISITS_AT_ONCE = 200,
    VISITORS_KEPT = 1000,
    VISITOR_GAME_BYTES = 512 << 10,
    VISITOR_SEAT_BYTES = 256 << 10
};

/* Bounds memory, files and priority for good. On false, errno holds the cause. */
bool visit_cap_process(void);

/* Makes the folder of whoever has `identity` the home, and starts a thread that keeps it small and
 * hangs up when time is over. GMK_ERR_LIMIT if the kiosk is full; with GMK_ERR_IO, errno holds the
 * cause. */
gmk_status visit_begin(const char *identity);

#endif
