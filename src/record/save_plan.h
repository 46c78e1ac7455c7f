/* A save that is ready to be made, and what to ask first. record/save.h has the calls. */
#ifndef RECORD_SAVE_PLAN_H
#define RECORD_SAVE_PLAN_H

#include "record/origin.h"

/* What a save would take the place of. */
typedef enum {
    SAVE_OVER_NOTHING, /* no file, an empty one, a device, or the very bytes that are to go there */
    SAVE_OVER_OWN_SAVE, /* this game's latest save, as it was left */
    SAVE_OVER_SOURCE,   /* the game as it was opened; all else in the file stays */
    SAVE_OVER_OTHER,    /* a file that the game did not come from */
    SAVE_WITH_LOSS      /* games, damaged text or another's changes, which `losses` names */
} save_risk;

/* Start from {0}; save_plan_free it whatever was returned. It holds no pointer to the game. */
typedef struct {
    save_risk risk;
    buffer question; /* to be answered with yes before save_commit; empty if there is none to ask */
    buffer losses;   /* the question's statements alone, for a command that refuses */
    bool copy_is_optional; /* the caller may set it: save even if the old file cannot be kept */

    /* For save.c. */
    buffer path, bytes, old, dropped;
    int number, games;
    char charset[CHARSET_NAME_SIZE];
} save_plan;

void save_plan_free(save_plan *plan);

#endif
