/* What `host`, `join` and `room` share. */
#ifndef CMD_HOST_SETUP_H
#define CMD_HOST_SETUP_H

#include "cmd/commands.h"
#include "net/remote.h"

/* The name from the flags or the settings, or else the account's. */
const char *host_player_name(const app *a);

/* Reads --code into `code`, which is left alone if none was given. On false the error is printed:
 * return EXIT_USAGE. */
bool host_read_code(const options *o, const char **code);

/* Whether the user has come back over SSH, so that a process which still holds the seat is most
 * likely what a dropped connection left behind. */
bool host_may_evict(const ticket *t, seat own, const char *name);

/* Makes the ticket that of a new game, on the user's terms, under `code`. */
bool host_new_game(ticket *t, const app *a, const options *o, const char *code);

/* Hosts the ticket's game until the user leaves, and returns the exit status. */
int host_play(app *a, const remote_setup *setup, int listener, const char *invitation,
              const char *reminder);

#endif
