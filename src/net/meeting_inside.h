/* What the files behind meeting.h share. */
#ifndef NET_MEETING_INSIDE_H
#define NET_MEETING_INSIDE_H

#include "base/job.h"
#include "net/meeting.h"

/* A seat file's name is one of these, and then the port, the host and port, or the room and seat.
 */
#define SEAT_FILE_OF_HOST "host-"
#define SEAT_FILE_OF_JOIN "join-"
#define SEAT_FILE_OF_ROOM "room-"

struct meeting {
    meeting_user user;
    meeting_facts facts;
    seat_file saved; /* until the remote player takes it over */

    /* A call: the host's name is looked up, and then it is dialled. */
    job lookup;
    char host[SOCKET_HOST_TEXT];
    int port, address_count;
    socket_address addresses[SOCKET_MAX_ADDRESSES];
    const char *lookup_fault;
    wire_role role;
    remote_call *call;

    /* Of MEET_ANYONE. */
    wire_terms wanted;
    buffer tables_tried; /* as lobby_pick takes them */
    int tries;
};

/* Adds the formatted cause to `error`, and returns `status`. */
meeting_status meeting_fail(meeting_status status, buffer *error, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Whether the user has come back over SSH, so that a process which still holds the seat is most
 * likely what a dropped connection left behind. */
bool meeting_may_evict(const meeting *m, const seat_file *saved, seat own);

/* Makes the meeting's seat file that of a new game under `code`. On false, errno holds the cause.
 */
bool meeting_new_game(meeting *m, const wire_terms *terms, const char *code);

/* These hand the seat file and `r`, which is NULL over TCP, to a remote player; the first also
 * hands it `listener`. `heading` is shown above the line to send until a guest has come. */
meeting_status meeting_serve(meeting *m, const room *r, int listener, const char *heading,
                             buffer *error);
meeting_status meeting_dial(meeting *m, const room *r, buffer *error);

meeting_status meeting_host(meeting *m, const meeting_request *request, buffer *error);
meeting_status meeting_join(meeting *m, const meeting_request *request, buffer *error);
meeting_status meeting_enter_room(meeting *m, const meeting_request *request, buffer *error);

/* Sits down at a table that fits `wanted` and has not been tried, or opens one. */
meeting_status meeting_seek(meeting *m, buffer *error);

#endif
