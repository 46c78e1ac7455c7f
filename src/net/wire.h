/* The lines of the network protocol, which docs/protocol.md describes. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "base/buffer.h"
#include "net/secret.h"
#include "play/player.h"

enum { WIRE_VERSION = 3 };
enum { WIRE_TEXT_SIZE = 401, WIRE_WORD_SIZE = SECRET_MAX + 1 };
enum { WIRE_MAX_EVENTS = 10000 }; /* in one game */
enum { WIRE_MAX_TRIED = 100 };    /* moves tried on the shared board */

#define HOST_SEAT SEAT_A
#define GUEST_SEAT SEAT_B

typedef enum {
    WIRE_HELLO,    /* role, code, token, text (the name) */
    WIRE_WELCOME,  /* role */
    WIRE_REFUSE,   /* reason */
    WIRE_GAME,     /* terms */
    WIRE_NAME,     /* seat, text */
    WIRE_SAY,      /* seat, text */
    WIRE_SYNC,     /* clocks */
    WIRE_RESUME,   /* clocks */
    WIRE_PAUSE,    /* clocks */
    WIRE_WATCHERS, /* count, unnamed, text (their names) */
    WIRE_SPEAKER,  /* text (the name of the watcher whose remark follows) */
    WIRE_REMARK,   /* text */
    WIRE_SHOW,     /* seat, position */
    WIRE_PING,
    WIRE_BYE,
    WIRE_EVENT /* event */
} wire_kind;

typedef enum {
    ROLE_PLAY, /* or watch, if the seat is another's */
    ROLE_WATCH,
    ROLE_SIT /* play, or be refused with FAULT_TAKEN */
} wire_role;

/* Why a connection ends. */
typedef enum {
    FAULT_NONE,
    FAULT_VERSION,
    FAULT_GARBAGE,
    FAULT_TOO_LONG,
    FAULT_FLOOD,
    FAULT_SILENT,
    FAULT_SLOW,
    FAULT_CODE,
    FAULT_BUSY,
    FAULT_FULL,
    FAULT_REPLACED,
    FAULT_ILLEGAL,
    FAULT_CLOCK,
    FAULT_DIFFER,
    FAULT_TAKEN,

    /* These are never sent. */
    FAULT_CLOSED,  /* the other side hung up */
    FAULT_DAMAGED, /* the encrypted bytes were changed on the way */
    FAULT_OLD_HOST /* it does not know TLS */
} wire_fault;

typedef enum {
    ACT_MOVE,    /* at, left_ms */
    ACT_DECLARE, /* declared, left_ms */
    ACT_CHOOSE,  /* choice, left_ms */
    ACT_OFFER,   /* offer, as have the next two */
    ACT_ACCEPT,
    ACT_DECLINE,
    ACT_RESIGN,
    ACT_TIMEOUT, /* the author's own time has run out */
    ACT_CLAIM    /* the other seat's has, and it does not say so */
} wire_act;

/* One step of a game. Fields that its act has no use for are 0. */
typedef struct {
    wire_act act;
    seat author;
    int number; /* from 1 in each game */
    int seen;   /* the number of the other seat's latest event before it, or 0 */
    gmk_point at;
    opening_choice choice;
    int declared;
    offer_kind offer;
    int64_t left_ms;
} wire_event;

/* Of the games between two people, from their first through its rematches. */
typedef struct {
    int wins[SEATS], draws;
} running_score;

static inline int running_score_games(const running_score *score)
{
    return score->wins[SEAT_A] + score->wins[SEAT_B] + score->draws;
}

/* On the shared board: the game's first `moves` moves, and then the `tried` ones. */
typedef struct {
    int moves, tried_count;
    gmk_point tried[WIRE_MAX_TRIED];
} wire_position;

typedef struct {
    char id[WIRE_WORD_SIZE];
    int round; /* from 1; each rematch is one more */
    int size;
    gmk_rule rule;
    opening_rule opening;
    int64_t clock_ms, increment_ms;
    seat opener;
    bool strict;
    const named_opening *practice; /* or NULL */
    running_score earlier;         /* of the rounds before this one */
} wire_terms;

typedef struct {
    wire_kind kind;
    wire_role role;
    wire_fault reason;
    seat seat;
    wire_terms terms;
    wire_event event;
    wire_position position;
    int64_t clocks[SEATS];
    int count, unnamed; /* all the watchers, and those who are not among the names */
    char code[WIRE_WORD_SIZE], token[WIRE_WORD_SIZE];
    char text[WIRE_TEXT_SIZE]; /* safe on a terminal */
} wire_message;

/* FAULT_NONE, FAULT_VERSION or FAULT_GARBAGE. Changes `line`. */
wire_fault wire_decode(char *line, wire_message *out);

/* Adds the line and its end. */
void wire_encode(const wire_message *message, buffer *out);

/* A translated sentence. */
const char *wire_fault_text(wire_fault fault);

#endif
