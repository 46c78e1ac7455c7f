/* What the files of app/friend*.c share. */
#ifndef APP_FRIEND_INSIDE_H
#define APP_FRIEND_INSIDE_H

#include "app/friend/friend.h"
#include "app/work.h"
#include "net/remote.h"

/* A ticket's name is one of these, and then the port, the host and port, or the room and seat. */
#define TICKET_OF_HOST "host-"
#define TICKET_OF_JOIN "join-"
#define TICKET_OF_ROOM "room-"

typedef struct {
    aid base;
    bool from_inside;
    buffer line;               /* see friend_line */
    buffer typed;              /* the line that was last given to join */
    char room[ROOM_NAME_SIZE]; /* whose terms the form is asking for */

    /* A call: the host's name is looked up, and then it is dialled. */
    const play *board; /* of the game, when the call began */
    work lookup;
    char host[SOCKET_HOST_TEXT];
    int port, address_count;
    socket_address addresses[SOCKET_MAX_ADDRESSES];
    const char *lookup_fault;
    buffer failure; /* why the call could not be made, until that is told */
    ticket ticket;
    wire_role role;
    remote_call *call;
    bool in_room;
    char where[SOCKET_HOST_TEXT + 16]; /* as it was typed */
} friend_state;

/* The app's state, which friend_get makes where friend_find gives NULL. */
friend_state *friend_find(const app *a);
friend_state *friend_get(app *a);

/* Adds the formatted cause to `error`, and returns `status`. */
friend_status friend_fail(friend_status status, buffer *error, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Says such a cause as a sentence, and frees it. Returns whether `status` is FRIEND_DONE. */
bool friend_report(app *a, friend_status status, buffer *error);

/* The name from the flags or the settings, or else the account's. */
const char *friend_own_name(const app *a);

/* Whether the user has come back over SSH, so that a process which still holds the seat is most
 * likely what a dropped connection left behind. */
bool friend_may_evict(const ticket *t, seat own, const char *name);

friend_status friend_check_code(const char *code, buffer *error);

/* Makes the ticket that of a new game under `code`. On false, errno holds the cause. */
bool friend_new_game(ticket *t, const settings *wanted, const char *code);

/* These take the setup's ticket and room over, and the first its listener. */
friend_status friend_serve(app *a, const remote_setup *setup, int listener, const char *invitation,
                           const char *reminder, buffer *error);
friend_status friend_dial(app *a, const remote_setup *setup, buffer *error);

/* Looks the host up, and then dials it. */
bool friend_look_up(app *a);
void friend_hang_up(friend_state *f);

/* Leaves the remote game for a new one against the computer. */
bool friend_leave(app *a);

/* On a kiosk, tells a visitor who has a code how to come back to the seat. */
void friend_mention_way_back(app *a);

#endif
