/* Rooms: names at which two people on one machine meet, with no daemon.
 *
 * A room is a folder that its first player makes directly inside a sticky shared folder, so the
 * kernel keeps every other account from changing or removing it, whether its owner runs or not. It
 * holds the owner's socket, a lock and a public description. One name has several slots, so that a
 * room that another account abandoned does not use the name up. */
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include <limits.h>

#include "net/secret.h"
#include "net/socket.h"
#include "play/state.h"

enum {
    ROOM_NAME_SIZE = 33,
    ROOM_KEPT_SECONDS = 24 * 60 * 60, /* how long an unfinished game holds its name unattended */
    ROOM_MAX_PER_ACCOUNT = 256
};

typedef enum { ROOM_WAITING, ROOM_PLAYING, ROOM_OVER } room_phase;

typedef struct {
    char key[SECRET_TOKEN_LENGTH + 1]; /* tells this room from others of its name; no secret */
    room_phase phase;
    int size;
    gmk_rule rule;
    char players[SEATS][SEAT_NAME_SIZE];
} room_about;

typedef struct {
    char name[ROOM_NAME_SIZE], path[PATH_MAX];
    uid_t owner;
    bool attended; /* its owner's program is running */
    time_t changed;
    room_about about;
    socket_address address;
    int lock, listener; /* -1 unless this process owns the room */
} room;

/* $GOMOKU_ROOMS, or else /var/tmp. */
const char *room_folder(void);

/* "waiting", "playing" or "over". */
const char *room_phase_name(room_phase phase);

/* Copies a fit name (letters, digits, '-' and '_', in any script) in lower case. */
bool room_name_parse(const char *text, char name[ROOM_NAME_SIZE]);

/* Finds the room that holds `name`, or opens one, and then `listener` is set. `key`, unless empty,
 * names a room in which the caller has a seat: that one is preferred, and if `hosts` is taken
 * back. An account with too many rooms gives up the one that has been unattended for longest;
 * GMK_ERR_LIMIT if all are attended, or the name has no free slot. */
gmk_status room_enter(room *r, const char *name, const char *key, bool hosts);

/* As room_enter, but never opens one. */
bool room_find(room *r, const char *name, const char *key);

/* For the owner. Publishes `r->about`, and marks the room as in use now. */
void room_publish(room *r);

/* For the owner, who closes the listener itself. A game in play keeps its room. */
void room_leave(room *r);

/* Calls `visit` for each room in use, by name, and removes this account's abandoned ones. */
gmk_status room_list(void (*visit)(const room *r, void *context), void *context);

#endif
