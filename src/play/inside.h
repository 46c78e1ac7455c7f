/* What the files behind play.h share. A change to the game goes: play_stop_turn, the change and its
 * events, play_settle. Each file calls only those before it: state, store, edit_log_*,
 * edit_journal, archive_file, archive, draw_offer, facts, events, autosave, turns, study, play,
 * take_back, referee, browse, setup, undo, keyboard, wait. */
#ifndef PLAY_INSIDE_H
#define PLAY_INSIDE_H

#include "base/array.h"
#include "base/buffer.h"
#include "play/archive.h"
#include "play/play.h"

/* A game that left the board while it could not be saved. */
typedef struct {
    gmk_game *game;
    edit_history history;
    archive_file file;
} stranded_game;

struct play {
    gmk_game *game;
    gmk_game *position; /* being set up, in the game's place on the board; otherwise NULL */
    gmk_color position_mover;
    play_state state;
    int decisions_known; /* of state.decisions: those past their count are what redo decides */
    uint64_t revision;

    player *players[SEATS];
    bool failed[SEATS], away[SEATS];
    int score[SEATS]; /* what each computer last thought of its game */
    bool paused, browsing, quiet;
    bool more_messages; /* a player had more to give than one wake-up takes */
    buffer away_text, abort_text;

    int pace_ms;
    uint64_t requests; /* how many there have been: the open one's number */
    seat asked;        /* SEAT_NONE while no request is open */
    int64_t asked_at;

    offer_kind offer;
    seat offer_from;

    edit_history history;     /* empty unless the game is browsed */
    uint64_t edited_revision; /* just after the latest edit, or its undoing */

    ARRAY(play_event) events;
    int events_taken;

    char *folder;
    archive_file file, position_file;
    bool save_failed, position_save_failed;
    ARRAY(stranded_game) stranded;
    bool save_due; /* once the latest move has been shown */
};

/* Withdraws the open request, charging its time to the seat; returns that time. */
int64_t play_stop_turn(play *p);

/* Asks whoever is to act, unless the game waits or a request is open. */
void play_begin_turn(play *p);

/* After a change: saves the game and begins the next turn. */
void play_settle(play *p);
void play_save(play *p);

/* The position that is being set up is a past game of its own. */
void play_save_position(play *p);

/* Each takes it off the board and gives up its file; one that is not saved is kept for later. */
void play_shelve(play *p);
void play_shelve_position(play *p);
void play_free_stranded(play *p);

/* Rules a loss on time if the running clock of a local game has run out. */
void play_check_clock(play *p);

/* Puts the game on the board, keeping the players. */
void play_put_game(play *p, gmk_game *game, const play_state *state, bool another);

/* The same terms on an empty board, with the other seat opening. */
refusal play_start_rematch(play *p);

/* Takes the result and the opening from the tree, whose main line may be another now. */
void play_follow_tree(play *p);

void play_show_tip(play *p);

void play_emit(play *p, const play_event *event);
void play_emit_move(play *p, seat s, bool again);
void play_emit_decision(play *p, task asked, opening_decision made);
void play_emit_end(play *p, bool again); /* if the game is over */

/* Goes back to before the latest move or decision of `asker`, or of anyone for SEAT_NONE. */
bool play_can_take_back(const play *p, seat asker);
void play_take_back(play *p, seat asker);

/* Gives the seat the clock that it had after its latest move. */
void play_restore_clock(play *p, seat s);

/* Why the board shown refuses the stone, if it does. */
refusal play_judge(const play *p, gmk_point at, gmk_color color);

/* Tries a stone while viewing. */
refusal play_add_variation(play *p, gmk_point at);

/* With fewer stones down, an agreed draw does not count, and the computer is loath to take one. */
enum { EARLY_DRAW_STONES = 30 };

/* Whether a computer that holds `color`, and last thought `score` of its game, takes a draw. */
bool draw_is_welcome(const board *b, gmk_color color, gmk_color to_move, int score);

#endif
