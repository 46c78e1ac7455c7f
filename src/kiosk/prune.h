/* The one rule for what a kiosk keeps: the latest, as many as fit. A file counts in whole blocks of
 * 4 KiB. Both calls work from the visitor's folder, which must be the working one. */
#ifndef KIOSK_PRUNE_H
#define KIOSK_PRUNE_H

enum { VISITORS_KEPT = 1000, VISITOR_GAME_BYTES = 512 << 10, VISITOR_SEAT_BYTES = 256 << 10 };

/* The visitor's games and seats. */
void prune_home(void);

/* The folders of other visitors, unless they are here now. */
void prune_visitors(void);

#endif
