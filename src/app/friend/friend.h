/* Games with a person elsewhere. net/meeting.h finds the seat; this puts the game on the user's
 * board. The command line and the actions of "Play a friend" both come here. */
#ifndef APP_FRIEND_H
#define APP_FRIEND_H

#include "app/app.h"
#include "net/meeting.h"

wire_terms friend_terms(const settings *wanted);

/* Before a front end runs: begins the meeting, and waits for any call. A failure adds its cause to
 * `error`, as a clause in lower case. */
meeting_status friend_meet_and_wait(app *a, const meeting_request *request, buffer *error);

/* Whether the user plays a remote game that both have come to, and that goes on. */
bool friend_has_seat_to_keep(const app *a);

/* The room's name, its terms and who is in it, on one line. */
void friend_describe_room(const room *r, buffer *out);

#endif
