/* Games with a person elsewhere: hosting one, joining one, and meeting in a room. The command line
 * and the actions of "Play a friend" both come here. */
#ifndef APP_FRIEND_H
#define APP_FRIEND_H

#include "app/app.h"
#include "net/room.h"

enum { FRIEND_USUAL_PORT = -1 };

/* Texts may be NULL, and are not kept. */
typedef struct {
    const char *where;  /* the room's name, or the HOST[:PORT] to join */
    const char *code;   /* the join code */
    const char *listen; /* the one address to host on */
    int port;           /* to host on; 0 picks a free one */
    bool watch;         /* even if the seat is free */
    bool afresh;        /* a new game, even if one is unfinished */
    settings terms;     /* of a game that is opened here */
} friend_request;

typedef enum { FRIEND_DONE, FRIEND_FAILED, FRIEND_MISTYPED } friend_status;

/* Each puts the game on the board, or begins a call to its host; the board stays as it is until
 * that is answered. Otherwise it adds the cause to `error`, as a clause in lower case. */
typedef friend_status friend_starter(app *a, const friend_request *request, buffer *error);
friend_starter friend_host, friend_join, friend_room;

bool friend_is_calling(const app *a);

/* Before a front end runs: waits for the call, if there is one. */
friend_status friend_await(app *a, buffer *error);

/* The line that a friend is to type, while one is waited for; otherwise "". */
const char *friend_line(const app *a);

/* Who is in the room, in a sentence. */
void friend_describe_room(const room *r, buffer *out);

#endif
