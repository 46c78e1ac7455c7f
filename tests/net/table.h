/* A host and a guest in this process, joined by a line that the test can hold up or cut. */
#ifndef TESTS_NET_TABLE_H
#define TESTS_NET_TABLE_H

#include "net/remote.h"
#include "support/check.h"

#define TABLE_CODE "plum-river"

typedef struct {
    wire_terms terms;
    int ping_ms;
    play *plays[SEATS];     /* NULL for a side that has left */
    buffer notices[SEATS];  /* and chat */
    buffer carried[SEATS];  /* every byte that came from that side */
    size_t spoil_at[SEATS]; /* the one of those that is changed on its way */
    int calls;              /* how often the guest has dialled */
    bool held[SEATS];       /* what that side sends stays on the line */
    int listener, ends[SEATS];
} table;

/* Both sit down, with their files in the scratch folder. Zero in `terms` is the usual game. */
void table_open(table *t, wire_terms terms, int ping_ms);

/* The usual game, encrypted; skips the test in a build that cannot. */
void table_open_over_tcp(table *t, int ping_ms);
const socket_address *table_host_address(void);

void table_close(table *t);

void table_leave(table *t, seat who);
void table_return(table *t, seat who);

/* The path of the side's seat file. */
const char *table_seat_file(seat who);

/* Lets each side, and the line, do what it can now. True if anything went over the line. */
bool table_step(table *t);

/* Loses whatever is on the line, and closes it. */
void table_cut(table *t);

/* Frees the line, waits until both are there and have no more to say, and checks that they agree.
 */
void table_settle(table *t);

/* The game as that side has it: "h8 i9 open", then any offer. Valid until the next call. */
const char *table_game(const table *t, seat who);

#endif
