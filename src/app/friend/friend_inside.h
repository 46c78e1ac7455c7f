/* What the files of app/friend share. */
#ifndef APP_FRIEND_INSIDE_H
#define APP_FRIEND_INSIDE_H

#include "app/friend/friend.h"

/* Begins the meeting, and says what is wrong if it cannot. The activities above the game close
 * once the remote game has the board. */
bool friend_meet(app *a, const meeting_request *request);

bool friend_is_calling(const app *a);
void friend_stop_calling(app *a);

/* Of the remote game on the board, or NULL. */
const meeting_facts *friend_meeting(const app *a);

/* The name from the flags or the settings, or else the account's; a kiosk's visitor may have none.
 */
const char *friend_own_name(const app *a);

/* A kiosk keeps no settings, so a visitor's name is kept here: this stores it, or brings back the
 * stored one if there is none. */
void friend_keep_visitor_name(app *a);

/* The line that a friend is to type, while one is waited for; otherwise "". */
const char *friend_line(const app *a);

/* Whether the user has opened a game that nobody has come to yet. */
bool friend_awaits_first_guest(const app *a);

/* Leaves the remote game for a new one against the computer. */
bool friend_leave(app *a);

/* Adds what a remote game has to say on the page of any activity. */
void friend_add_to_page(const app *a, page *out);

/* "Renju, 15×15, Swap2, 5+3"; or with `briefly`, without the usual size. */
void friend_add_terms(buffer *out, const wire_terms *terms, bool briefly);

/* Who is in the room and how their game stands: as a sentence, and in a few words. */
void friend_add_players(buffer *out, const room *r);
void friend_add_players_briefly(buffer *out, const room *r);

/* `name`, or what a person without one is called. */
const char *friend_name_or_visitor(const char *name);

/* The name of a seat of the remote game. */
void friend_add_seat(buffer *out, const app *a, seat s);

bool together_is_open(const app *a);

#endif
