/* The machine's public rooms as a list that keeps itself current, and finding a table among them.
 * Looking wakes none of the rooms' programs. */
#ifndef NET_LOBBY_H
#define NET_LOBBY_H

#include "net/room.h"

/* A little under a second, so that a change is on show within one. */
enum { LOBBY_LOOK_MS = 950 };

/* In the order in which they are listed. */
typedef enum {
    TABLE_WAITING,
    TABLE_PLAYING,
    TABLE_OVER,
    TABLE_PAUSED /* the game is unfinished, and one player or both are away */
} table_state;

table_state table_state_of(const room *r);

/* "waiting", "playing", "over" or "paused". */
const char *table_state_name(table_state state);

/* Start from {0}. */
typedef struct {
    room *rooms; /* by state, and then the oldest first */
    int count, capacity;
    int64_t next_look; /* a time of clock_ms() */
} lobby;

/* Looks again if that is due, and returns whether the list has changed. The first look always
 * has. */
bool lobby_refresh(lobby *l);
void lobby_free(lobby *l);

/* Whether somebody who asks for `wanted` would play on the terms `offered`: they have one size,
 * rule and opening, and one clock unless `wanted` has none. */
bool lobby_terms_fit(const wire_terms *wanted, const wire_terms *offered);

/* Copies the name of the fitting table that has waited longest; false if there is none.
 * Tables whose names are in `passed`, each followed by a space, are left out. */
bool lobby_pick(const wire_terms *wanted, const char *passed, char name[ROOM_NAME_SIZE]);

/* Held from before lobby_pick until the room is entered, this makes two who ask at once meet. It
 * returns a descriptor to close, or -1 after a few seconds, since any account can hold the lock. */
int lobby_lock(void);

#endif
