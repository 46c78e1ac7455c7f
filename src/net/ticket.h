/* What a player needs to return to a seat: a private file, held by one process at a time. Each
 * event is added to it before it is sent, so the peer never knows more of our moves than we do. */
#ifndef NET_TICKET_H
#define NET_TICKET_H

#include <sys/types.h>

#include "net/ledger.h"

enum { TICKET_KEPT_DAYS = 90 };

/* Start from TICKET_NONE, which is kept in memory alone. */
typedef struct {
    char code[WIRE_WORD_SIZE];  /* the join code, or the room's id */
    char key[WIRE_WORD_SIZE];   /* of a private room; otherwise empty */
    char token[WIRE_WORD_SIZE]; /* the guest's; at the host, empty until one has come */
    char spare[WIRE_WORD_SIZE]; /* at the host: the guest's token on a second computer */
    int port;
    char names[SEATS][SEAT_NAME_SIZE];
    ledger ledger;
    int64_t clocks[SEATS];
    char *record; /* the game's file in the archive, or NULL */

    bool unfinished;   /* as it was read: a game that both players had come to, and that goes on */
    bool clocks_exact; /* likewise: its last holder was not killed, so no seconds are missing */
    board position;    /* likewise */
    int moves;         /* likewise */
    time_t changed;    /* likewise */
    pid_t holder;      /* the other process that has it, or 0 */
    char *path;
    int lock, fd;
} ticket;

#define TICKET_NONE ((ticket){.lock = -1, .fd = -1})

/* Reads whatever is sound of the ticket `name`, and claims it unless it has a `holder`. Without a
 * usable `folder`, which may be NULL, it is an empty one in memory. */
void ticket_open(ticket *t, const char *folder, const char *name);

/* Adds the names of the tickets that were used in the last `days`, the latest first, each with its
 * NUL. */
void ticket_list(const char *folder, int days, buffer *names);

/* Reads it into one that is kept in memory alone, and claims nothing. */
void ticket_peek(ticket *t, const char *folder, const char *name);

/* Waits until no other process is choosing among the folder's tickets; close the result after. */
int ticket_queue(const char *folder);

/* Claims and reads it again, if its holder has gone. */
bool ticket_try_again(ticket *t);

/* Hangs up on the holder, as its terminal would have, and claims the ticket once that is gone. */
bool ticket_take_over(ticket *t);

/* Forgets the game and the secrets, and keeps the claim. */
void ticket_clear(ticket *t);

/* Writes all of it; and adds the latest event (or none) and the clocks. False on failure. */
bool ticket_save(ticket *t);
bool ticket_append(ticket *t, const wire_event *event);

/* Remembers the game's file in the archive. False on failure. */
bool ticket_note_record(ticket *t, const char *path);

/* What a caller must greet with. */
static inline const char *ticket_password(const ticket *t)
{
    return *t->key ? t->key : t->code;
}

/* Whether `token` is one of the guest's. */
bool ticket_knows(const ticket *t, const char *token);

void ticket_close(ticket *t);

/* Removes the file too, if this process has the claim. */
void ticket_discard(ticket *t);

#endif
