/* A room's public description: the text of its `about` file, which any account can read. */
#ifndef NET_ROOM_ABOUT_H
#define NET_ROOM_ABOUT_H

#include "net/wire.h"

enum { ROOM_ABOUT_LIMIT = 1024 };

typedef enum { ROOM_WAITING, ROOM_PLAYING, ROOM_OVER } room_phase;

typedef struct {
    char id[SECRET_TOKEN_LENGTH + 1]; /* tells this room from others of its name; no secret */
    room_phase phase;
    bool is_private; /* if so, nothing below is written, or known to a reader */

    int64_t opened;   /* as time() gave it */
    wire_terms terms; /* but for the game's id */
    char players[SEATS][SEAT_NAME_SIZE];
    seat black;
    gmk_result result;
    bool guest_away;
    int watchers;
} room_about;

void room_about_write(const room_about *about, buffer *out);

/* `text` may be anything, and is changed. */
bool room_about_read(char *text, room_about *about);

#endif
