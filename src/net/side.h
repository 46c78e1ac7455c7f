/* What the host's side and the guest's have in common: keeping the log, the seat file and the game
 * on the board in step. */
#ifndef NET_SIDE_H
#define NET_SIDE_H

#include "net/link.h"
#include "net/remote.h"

enum { PING_MS = 5000, SILENT_PINGS = 4 };

typedef struct side side;

/* The first member of each side's own struct. */
struct side {
    player player;
    play *play;
    seat_file saved;
    int ping_ms;
    seat own; /* SEAT_NONE for a watcher */

    /* Told of all that watchers may see, from either seat; may be NULL. */
    void (*relay)(side *s, const wire_message *message);

    net_link peer;
    bool shown;    /* the game is on the board, and `play` owns the player */
    bool in_step;  /* the peer has been sent the whole log, and gets new events at once */
    bool running;  /* both players are there */
    bool restored; /* this process has not met the peer yet, so its log may lack its end */
    bool applying; /* the message that `play` tells of came from the peer */
    bool warned;   /* that the seat cannot be saved */

    int64_t heard_clocks[SEATS]; /* as they stood at the peer's last sign of life */
    int64_t clocks_saved_at;
    int64_t overdue_at;  /* when the running clock was first seen at zero, or 0 */
    int64_t stale_until; /* this process was suspended, so what it reads until then may be old */
    rate_limit chat;

    remote_facts facts;
    struct {
        bool unsent;      /* the peer has not been sent the position */
        bool unconfirmed; /* the host has not sent it back yet */
        int64_t sent_at;
    } board;
};

void side_init(side *s, const remote_setup *setup, const player_ops *ops, seat own);

/* NULL unless the game is remote. */
side *side_of(const play *p);

/* Says goodbye to the peer, and closes the seat file with the clocks as they stand. */
void side_finish(side *s);

/* Puts the log's game on the board, with the seat file's clocks. False if memory ran out. */
bool side_show(side *s, bool another_game);

void side_save(side *s);
void side_set_name(side *s, seat whose, const char *name);
void side_notice(side *s, const char *text);

/* A WIRE_SYNC, WIRE_RESUME or WIRE_PAUSE with the clocks as they stand. */
wire_message side_clocks(const side *s, wire_kind kind);

/* Checks, applies and records an event that the peer sent. */
wire_fault side_apply(side *s, const wire_event *event);

/* The same in a running game, where its clock must also agree with our own timing. */
wire_fault side_apply_timed(side *s, const wire_event *event);

/* Settles our clock, or the peer's, with the peer's reading after a break. */
void side_settle_own_clock(side *s, int64_t reading);
wire_fault side_settle_peer_clock(side *s, int64_t reading);

/* Shows a line of chat from a player, or from SEAT_NONE by the watcher `name`. */
void side_chat(side *s, seat from, const char *name, const char *text);

/* Takes a WIRE_WATCHERS, and tells a player of any change. */
void side_set_watchers(side *s, const wire_message *list);

/* A translated sentence for while the other player, or to a watcher either, is not there. */
const char *side_absence(const side *s);

void side_resume(side *s);
void side_pause(side *s, seat absent, const char *text);

/* Closes the link to the peer, and gives back the time that ran while it was dead. */
void side_hang_up(side *s, wire_fault reason);

/* Before reading: pings if that is due. FAULT_SILENT if the other end has been quiet too long. */
wire_fault side_keep_alive(const side *s, net_link *l);

/* The same for the peer's link. It also notices that this process has been suspended. */
wire_fault side_keep_peer_alive(side *s);

/* Whether it has just noticed that, so that a silence is not the peer's fault. */
bool side_was_suspended(const side *s);

/* After reading: notes a sign of life, and rules on time. */
void side_heard(side *s);
void side_tend_clocks(side *s);

/* For `watch`. */
void side_watch_link(const side *s, const net_link *l, struct pollfd *fds, int *count,
                     int64_t *deadline);
void side_watch_game(side *s, int64_t *deadline);

static inline void lower_deadline(int64_t *deadline, int64_t to)
{
    if (to < *deadline)
        *deadline = to;
}

/* The `hear` operation. */
void side_hear(player *self, const play *p, const player_message *done);

/* The shared board. `take` is given a WIRE_SHOW from the peer; `tend` is called after reading. */
wire_message shared_board_message(const side *s);
void shared_board_take(side *s, const wire_message *m);
void shared_board_tend(side *s);
void shared_board_watch(const side *s, int64_t *deadline);
void shared_board_hang_up(side *s);

#endif
