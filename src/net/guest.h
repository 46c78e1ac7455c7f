/* The side of a guest or a watcher. guest.c keeps it connected; catch_up.c keeps its log in
 * agreement with the host's. */
#ifndef NET_GUEST_H
#define NET_GUEST_H

#include "net/side.h"

typedef enum {
    STAGE_WAITING, /* to dial again */
    STAGE_DIALLING,
    STAGE_GREETED,
    STAGE_RECEIVING, /* the host's log */
    STAGE_JOINED,
    STAGE_ENDED /* for good */
} guest_stage;

typedef struct guest {
    side side;
    guest_stage stage;
    wire_role role; /* that it asks for */
    char name[SEAT_NAME_SIZE];
    char speaker[SEAT_NAME_SIZE]; /* the watcher whose remark comes next */
    tls_key *key;                 /* NULL for a local socket */

    socket_address addresses[SOCKET_MAX_ADDRESSES];
    int address_count, next_address;
    bool in_room;
    room room;
    int dialling;          /* the descriptor, in STAGE_DIALLING */
    int64_t due;           /* the end of STAGE_WAITING or STAGE_DIALLING */
    int failures;          /* rounds of the addresses since it was last joined */
    int failed_handshakes; /* likewise */
    int64_t give_up_at;    /* on its first call */
    buffer cause;          /* of the latest */

    event_log incoming;
    event_log overruled; /* our events that the host's crossed, to be tried again */
} guest;

/* The host's log has arrived in `incoming`: merges it with ours, and answers. */
wire_fault guest_catch_up(guest *g, const int64_t clocks[SEATS]);

wire_fault guest_take_event(guest *g, const wire_event *event);

/* Does the overruled events again, where they still make sense. */
void guest_try_again(guest *g);

#endif
