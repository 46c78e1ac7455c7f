/* An activity is one use of a board: a game, the study board, a puzzle, a review. Activities stand
 * on a stack, with the user's game at the bottom. Each has a board of its own and leaves the one
 * below untouched, so going back is no more than closing it. */
#ifndef APP_ACTIVITY_H
#define APP_ACTIVITY_H

#include "app/page.h"
#include "play/play.h"
#include "record/save_plan.h"

typedef struct activity activity;
typedef struct aid aid;

/* An action that belongs to an activity: its key works there, and the help and the menu list it.
 * Whatever is left out is as app/actions.def has it. A list of them ends with {0}. */
typedef struct {
    action_id id;
    action_handler *run;
    action_condition *available;
    const char *label, *help; /* marked with N_() */
    bool by_key_only;         /* its typed word keeps the meaning that it has elsewhere */
    bool is_for_links; /* only a click or a word runs it: it has no key here, and is not listed */
    bool is_rare;      /* the menu lists it, with its key, but the help does not */
    const char *group; /* marked with N_(): it is the first of a group in the menu */
} binding;

/* Any operation but `describe` may be NULL. None may block: see app/work.h. */
typedef struct {

    const char *name; /* marked with N_(): "Study board" */
    const binding *bindings;
    bool is_saved;  /* what happens on its board goes among the past games */
    bool gives_way; /* it closes by itself when an action is meant for the one below */

    void (*describe)(const activity *self, page *out);
    void (*hear)(activity *self, const play_event *event); /* of its own board */
    void (*update)(activity *self);                        /* before each page is made */
    void (*resume)(activity *self);    /* it is on top again, after one that does not give way */
    void (*note_help)(activity *self); /* the coach has been asked about its position */
    void (*release)(activity *self);   /* frees what its struct holds */

    /* If the action would cost the user something now, such as a rated win: a translated question
     * that says so, which is asked of a person before it runs. Otherwise NULL. */
    const char *(*cost_of)(const activity *self, action_id id);
} activity_type;

struct activity {
    const activity_type *type;
    app *app;
    activity *below;
    uint64_t serial; /* tells it from an earlier activity at the same address */

    play *play;
    game_origin origin; /* the file that its game was opened from or last saved to */
    bool is_copy;       /* of the position below, so that help given here is help there */
    bool was_paused;    /* by the activity above, and goes on when that closes */
    gmk_point cursor;   /* stays where it is while hidden */
    bool cursor_hidden; /* until an arrow brings it back */
    aid *aids;
};

/* Opens an activity with an empty board on top of the stack, in the place of a top one of the same
 * type. Its struct has `size` bytes, starts with the activity and is otherwise zero. A local game
 * below waits, with its clocks; a remote one stays connected. */
void *activity_open(app *a, const activity_type *type, size_t size);

/* A player for a seat of a game that is only looked through. It never moves, and keeps the seat's
 * kind where it can, so that the seat keeps its name. */
player *activity_stand_in(const seat_state *who);

/* Gives the activity a game to look through, at its current node, and takes that over. */
void activity_show_game(activity *self, gmk_game *game);

/* The nearest activity, from `self` down, whose position is not a copy of the one below. */
activity *activity_source(activity *self);

/* Closes it and all above it, and cancels their work. The one below goes on. */
void activity_close(activity *self);

/* Closes the top activity so that another can take its place: the one below goes on waiting. */
void activity_make_way(app *a);

/* The top activity if it is of this type, or else NULL. */
void *activity_on_top(const app *a, const activity_type *type);

/* Exchanges two activities' boards, with their files. */
void activity_swap_boards(activity *one, activity *other);

/* The activity's binding for an action, or NULL. */
const binding *activity_binding(const activity *self, action_id id);

/* Adds the moves that lead to the position shown. */
void activity_add_moves(buffer *out, const activity *self);

/* The point under the cursor; POINT_PASS while it is hidden, or where the front end has none. */
gmk_point activity_cursor(const activity *self);
void activity_show_cursor(activity *self, gmk_point at);

/* An aid is state that a feature attaches to an activity, such as a hint, or to the whole app, such
 * as the settings of the analysis. It is released with its holder. Any operation may be NULL. */
typedef struct {
    size_t size;                                  /* of its struct, whose first member is the aid */
    void (*describe)(const aid *self, page *out); /* adds to its holder's page, or to every page */

    /* Fills in up to AID_MOST_FDS descriptors to poll, and returns how many. May lower `*deadline`,
     * a time of clock_ms(). */
    int (*watch)(aid *self, struct pollfd *fds, int64_t *deadline);
    void (*update)(aid *self);
    bool (*is_busy)(const aid *self); /* with an answer that the user is waiting for */
    void (*hurry)(aid *self);
    void (*cover)(aid *self); /* another activity opens above its holder */
    void (*release)(aid *self);
} aid_type;

enum { AID_MOST_FDS = 4 };

struct aid {
    const aid_type *type;
    app *app;
    activity *holder; /* NULL for the app */
    uint64_t serial;
    aid *next;
};

/* The holder's aid of this type. aid_get makes a zeroed one where aid_find gives NULL. */
void *aid_find(const app *a, const activity *holder, const aid_type *type);
void *aid_get(app *a, activity *holder, const aid_type *type);
void aid_drop(aid *self);

/* Gives the top activity the aid, or takes it away. True if it has it now. */
bool aid_toggle(app *a, const aid_type *type);

#endif
