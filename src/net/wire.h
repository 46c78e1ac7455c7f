/* The lines of the network protocol, which docs/protocol.md describes. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "base/buffer.h"
#include "net/secret.h"
#include "play/player.h"

/* Two programs speak the first version, unless the terms of their game need a later one. */
enum { WIRE_FIRST_VERSION = 1, WIRE_VERSION = 2 };
enum { WIRE_TEXT_SIZE = 401, WIRE_WORD_SIZE = SECRET_MAX + 1 };
enum { WIRE_MAX_EVENTS = 10000 }; /* in one game */

#define HOST_SEAT SEAT_A
#define GUEST_SEAT SEAT_B

typedef enum {
    WIRE_HELLO,   /* version, role, code, token, text (the name) */
    WIRE_WELCOME, /* version, role */
    WIRE_REFUSE,  /* reason */
    WIRE_GAME,    /* terms */
    WIRE_NAME,    /* seat, text */
    WIRE_SAY,     /* seat, text */
    WIRE_SYNC,    /* clocks */
    WIRE_RESUME,  /* clocks */
    WIRE_PAUSE,   /* clocks */
    WIRE_PING,
    WIRE_BYE,
    WIRE_EVENT /* event */
} wire_kind;

typedef enum { ROLE_PLAY, ROLE_WATCH } wire_role;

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
    FAULT_CLOSED /* never sent: the other side hung up */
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
} wire_terms;

typedef struct {
    wire_kind kind;
    int version; /* 0 is sent as the first */
    wire_role role;
    wire_fault reason;
    seat seat;
    wire_terms terms;
    wire_event event;
    int64_t clocks[SEATS];
    char code[WIRE_WORD_SIZE], token[WIRE_WORD_SIZE];
    char text[WIRE_TEXT_SIZE]; /* safe on a terminal */
} wire_message;

/* The least version that can play on these terms. */
int wire_version_for(const wire_terms *terms);

/* FAULT_NONE, FAULT_VERSION or FAULT_GARBAGE. Changes `line`. */
wire_fault wire_decode(char *line, wire_message *out);

/* Adds the line and its end. */
void wire_encode(const wire_message *message, buffer *out);

/* A translated sentence. */
const char *wire_fault_text(wire_fault fault);

#endif
