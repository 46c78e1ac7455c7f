/* What has happened in a game, queued for a front end to show. */
#ifndef PLAY_EVENTS_H
#define PLAY_EVENTS_H

#include "base/util.h"
#include "play/player.h"

typedef enum {
    EVENT_STARTED,  /* another game is on the board */
    EVENT_REPLACED, /* the same game, brought up to date by a remote player */
    EVENT_MOVED, /* seat, color, at, count: its number; `line` is LINE_CLOSED or LINE_TOO_LONG if a
                    row fell short */
    EVENT_CHOSE, /* seat, choice; count: 1 if another swap is to come */
    EVENT_DECLARED,        /* seat, count */
    EVENT_FIFTH_OFFERED,   /* seat, at */
    EVENT_FIFTH_WITHDRAWN, /* seat, at */
    EVENT_FIFTH_KEPT,      /* seat, at; its EVENT_MOVED follows */
    EVENT_UNDONE,          /* count: stones taken back, 0 if only a decision or a ruling was */
    EVENT_VARIATION,       /* color, at: a stone tried while viewing */
    EVENT_ENDED,           /* result, and ruling or else ending */
    EVENT_OFFERED,         /* seat, offer */
    EVENT_ACCEPTED,        /* seat, offer */
    EVENT_DECLINED,        /* seat, offer */
    EVENT_CHAT,            /* seat, name, text */
    EVENT_NOTICE,          /* text */
    EVENT_AWAY,            /* seat; text may be empty */
    EVENT_BACK,            /* seat */
    EVENT_FAILED,          /* seat, text */
    EVENT_WARNING          /* text: the game could not be saved, say */
} event_kind;

/* Why the end of a game says too little of the player to go on the record. */
typedef enum {
    UNRATED_NONE,
    UNRATED_CASUAL,
    UNRATED_NOT_STRAIGHT, /* not the first end of one game, from the empty board, on the same terms
                           */
    UNRATED_EARLY_DRAW,
    UNRATED_SMALL_BOARD_DRAW, /* where anybody can draw with any level */
    UNRATED_ASSISTED_DRAW,
    UNRATED_COMPUTER_TIME /* it ran out of time, which says more of the clock or the machine */
} unrated_reason;

enum { EVENT_TEXT_SIZE = 512 };

typedef struct {
    event_kind kind;
    seat seat;
    gmk_color color;
    gmk_point at;
    line_verdict line;
    bool again;  /* EVENT_MOVED and EVENT_ENDED: by redo, not newly played */
    bool counts; /* EVENT_ENDED: there is no reason in `unrated` */
    unrated_reason unrated;
    int count;
    opening_choice choice;
    offer_kind offer;
    gmk_result result;
    ruling ruling;
    node_ending ending;
    char name[SEAT_NAME_SIZE], text[EVENT_TEXT_SIZE]; /* safe on a terminal */
} play_event;

/* Takes the oldest event off the queue. */
bool play_next_event(play *p, play_event *event);

/* Queues an EVENT_NOTICE or EVENT_WARNING. */
void play_say(play *p, event_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
