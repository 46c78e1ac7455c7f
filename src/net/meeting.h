/* The ways into a remote game: hosting one, joining one, entering a room, and playing anyone. Each
 * finds the user's seat again if it holds an unfinished game. */
#ifndef NET_MEETING_H
#define NET_MEETING_H

#include "net/remote.h"

typedef enum { MEET_HOST, MEET_JOIN, MEET_ROOM, MEET_ANYONE } meeting_way;

enum { MEETING_USUAL_PORT = -1, MEETING_PLACE_SIZE = SOCKET_HOST_TEXT + 16, MEETING_MAX_FDS = 2 };

/* Texts may be NULL, and are not kept. */
typedef struct {
    meeting_way way;
    const char *where;  /* the HOST[:PORT] to join; or the room, which a new one need not name */
    const char *code;   /* the join code, or the key of a private room */
    const char *listen; /* the one address to host on */
    int port;           /* to host on; 0 picks a free one */
    bool watch;         /* even if the seat is free */
    bool only_to_play;  /* fails rather than open a room that has gone, or watch a full one */
    bool afresh;        /* a new game, even if one is unfinished */
    bool is_private;    /* of a room that is opened here */
    wire_terms terms;   /* of a game that is opened here; its id and round are filled in */
} meeting_request;

/* `play` and `folder` must outlast the meeting. */
typedef struct {
    play *play;
    const char *folder; /* that seats are kept in, or NULL */
    char name[SEAT_NAME_SIZE];
    bool on_kiosk;
} meeting_user;

typedef enum {
    MEETING_SEATED,  /* the game is on the user's board */
    MEETING_CALLING, /* the board stays as it is until the host has answered */
    MEETING_FAILED,
    MEETING_MISTYPED
} meeting_status;

/* What is known of a meeting once it has begun. */
typedef struct {
    meeting_way way;
    char place[MEETING_PLACE_SIZE]; /* the room, or the host as it was typed */
    buffer line;                    /* what a friend types to come; empty unless hosting */
    bool resumed;                   /* the user hosts an unfinished game again */
} meeting_facts;

typedef struct meeting meeting;

/* NULL if memory ran out. */
meeting *meeting_new(const meeting_user *user);

/* Gives up any call. A game on the board stays. Takes NULL too. */
void meeting_free(meeting *m);

/* Once for each meeting. A failure here and in the steps adds its cause to `error`, as a clause in
 * lower case. */
meeting_status meeting_begin(meeting *m, const meeting_request *request, buffer *error);

/* While MEETING_CALLING: fills in what to poll and returns how many, and lowers `*deadline` to when
 * a step is due. meeting_step never waits for the host. */
int meeting_watch(meeting *m, struct pollfd fds[MEETING_MAX_FDS], int64_t *deadline);
meeting_status meeting_step(meeting *m, buffer *error);

/* Polls and steps until the call has ended. */
meeting_status meeting_wait(meeting *m, buffer *error);

const meeting_facts *meeting_get_facts(const meeting *m);

/* Whether entering the room would open it for a new game, whose terms are the user's to choose. */
bool meeting_would_open(const char *folder, const char *room_name);

typedef struct {
    meeting_way way;
    char where[MEETING_PLACE_SIZE]; /* empty for MEET_HOST */
    int port;                       /* for MEET_HOST */
    char opponent[SEAT_NAME_SIZE];
    wire_terms terms;
    board position;
    int moves;
    time_t changed;
} unfinished_game;

/* Gives the games of the last `days` that the user can go back to, the latest first, and returns
 * how many. */
int meeting_list_unfinished(const char *folder, int days, unfinished_game *games, int most);

#endif
