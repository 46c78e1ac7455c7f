/* Reading what follows `host`, `join`, `room` and `anyone`. */
#ifndef APP_FRIEND_WORDS_H
#define APP_FRIEND_WORDS_H

#include "app/friend/friend.h"

enum { FRIEND_LINE_BYTES = 1024 };

/* A request as it was typed. Its texts point into the rest. */
typedef struct {
    meeting_request request; /* but for its terms */
    settings terms;
    const char *term;          /* a word that gave one of the game's terms, or NULL */
    const char *secret_option; /* "--code" or "--key", whichever gave the request's code; or NULL */
    char text[FRIEND_LINE_BYTES];
    const char *words[FRIEND_LINE_BYTES / 2 + 2];
} typed_request;

/* Takes the command line's options, NAME=VALUE terms, and the whole line that a host shows. Says
 * what is wrong, if anything is, and then returns false. */
bool friend_read_request(const action_call *call, meeting_way way, typed_request *r);

#endif
