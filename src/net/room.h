/* Rooms: names at which two people on one machine meet, with no daemon.
 *
 * A room is a folder that its first player makes directly inside a sticky shared folder, so the
 * kernel keeps every other account from changing or removing it, whether its owner runs or not. It
 * holds the owner's socket, a lock and a public description. One name has several slots, so that a
 * room that another account abandoned does not use the name up. */
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/room_about.h"
#include "net/socket.h"

enum {
    ROOM_NAME_SIZE = 33,
    ROOM_PATH_SIZE = 128,             /* more than a socket's address holds */
    ROOM_KEPT_SECONDS = 24 * 60 * 60, /* how long an unfinished game holds its name unattended */
    ROOM_MAX_PER_ACCOUNT = 256
};

typedef struct {
    char name[ROOM_NAME_SIZE], path[ROOM_PATH_SIZE];
    uid_t owner;
    bool attended; /* its owner's program is running */
    time_t changed;
    room_about about;
    char about_text[ROOM_ABOUT_LIMIT + 1]; /* as it was last read or published */
    socket_address address;
    int lock, listener, about_fd; /* -1 unless this process owns the room */
} room;

/* $GOMOKU_ROOMS, or else /var/tmp. */
const char *room_folder(void);

/* Copies a fit name (letters, digits, '-' and '_', in any script) in lower case. */
bool room_name_parse(const char *text, char name[ROOM_NAME_SIZE]);

/* Makes a short random name that no room has. False if the system has no randomness to give. */
bool room_make_name(char name[ROOM_NAME_SIZE]);

/* Finds the room that holds `name`, or opens one, and then `listener` is set. `id`, unless empty,
 * names a room in which the caller has a seat: that one is preferred, and if `hosts` is taken
 * back. An account with too many rooms gives up the one that has been unattended for longest;
 * GMK_ERR_LIMIT if all are attended, or the name has no free slot. */
gmk_status room_enter(room *r, const char *name, const char *id, bool hosts);

/* As room_enter, but never opens one. */
bool room_find(room *r, const char *name, const char *id);

/* For the owner. Publishes `r->about`, if it has changed or has stood for an hour. */
void room_publish(room *r);

/* For the owner, who closes the listener itself. A game in play keeps its room. */
void room_leave(room *r);

/* Calls `visit` for each room in use, by name, and removes this account's abandoned ones. */
gmk_status room_list(void (*visit)(const room *r, void *context), void *context);

#endif
