/* The remote player: a person at the other end of a socket. The host listens, and settles what
 * happens when two messages cross; the guest and any watchers dial, and dial again after a drop. */
#ifndef NET_REMOTE_H
#define NET_REMOTE_H

#include "net/room.h"
#include "net/seat_file.h"

typedef struct {
    play *play;
    seat_file *saved; /* taken over; its code is set */
    const char *name; /* the user's */
    const room *room; /* taken over; NULL over TCP */
    int ping_ms;      /* every time-out is a multiple of this; 0 for the protocol's own */
} remote_setup;

/* Starts the seat file's game in `play`, which then owns the remote player and `listener`.
 * `invitation` is shown until a guest has come, and `reminder` while the guest is away. False if
 * memory ran out. A TCP `listener` needs tls_is_available. */
bool remote_host(const remote_setup *setup, int listener, const char *invitation,
                 const char *reminder);

/* Waits for the host's first answer, and starts its game in `play`. Where the host is not there
 * but has a game to come back to, starts that and goes on dialling. Otherwise returns false and
 * adds the cause to `error`. */
bool remote_join(const remote_setup *setup, const socket_address *addresses, int count,
                 wire_role role, buffer *error);

/* remote_join in steps, none of which blocks. `play` is left alone until CALL_JOINED. */
typedef struct guest remote_call;
typedef enum { CALL_GOES_ON, CALL_JOINED, CALL_FAILED } call_outcome;

/* NULL if memory ran out. */
remote_call *remote_call_start(const remote_setup *setup, const socket_address *addresses,
                               int count, wire_role role);

/* Fills in what to poll and returns how many, and lowers `*deadline` to when a step is due. */
int remote_call_watch(remote_call *call, struct pollfd fds[2], int64_t *deadline);

/* After each poll. Any outcome but CALL_GOES_ON ends the call; CALL_FAILED adds the cause. */
call_outcome remote_call_step(remote_call *call, buffer *error);
void remote_call_cancel(remote_call *call);

/* What a remote game has besides its board. */
typedef struct {
    wire_terms terms;
    bool awaits_first_guest; /* this is the host, and nobody has taken the other seat yet */
    running_score score;     /* this game included, once it is over */

    int watcher_count;
    char watchers[WIRE_TEXT_SIZE]; /* their names, with commas between */
    int unnamed_watchers;          /* how many are not among those */

    /* The shared board, on which both players go through a finished game. */
    wire_position shown;  /* as the peer sent it: the rules may forbid its moves */
    seat shown_by;        /* SEAT_NONE until a player has used it in this game */
    unsigned shown_count; /* grows with each position */
} remote_facts;

/* NULL unless the game is remote. They hold until the next play_wait. */
const remote_facts *remote_get_facts(const play *p);

/* A translated sentence: who is watching, or that nobody is. */
void remote_describe_watchers(const remote_facts *facts, buffer *out);

/* Puts `position` on the shared board. False for a watcher, and while the game goes on. */
bool remote_show(play *p, const wire_position *position);

#endif
