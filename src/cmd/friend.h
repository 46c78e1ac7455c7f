/* What `host`, `join` and `room` share. */
#ifndef CMD_FRIEND_H
#define CMD_FRIEND_H

#include "app/friend/friend.h"
#include "cmd/commands.h"

/* Starts the remote game that the options ask for, runs a front end on it, and returns the exit
 * status. */
int launch_friend(const options *o, meeting_way way);

#endif
