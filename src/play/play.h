/* A game in progress: seats, openings, clocks, offers, undo and autosave. A front end calls
 * play_wait, acts for the keyboard, and shows the events. It may read the game, but changes it only
 * through here. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/events.h"

typedef enum {
    PLAY_LIVE,    /* the board shows the game as it stands, and it goes on */
    PLAY_OVER,    /* the board shows its end */
    PLAY_VIEWING, /* the board shows another node; a local game and its clocks wait meanwhile */
    PLAY_SETUP    /* stones are being set up */
} play_mode;

/* Why something was not done; text/wording.h has a sentence for each. */
typedef enum {
    PLAY_DONE,
    REFUSED_OFF_BOARD,
    REFUSED_OCCUPIED,
    REFUSED_FORBIDDEN,
    REFUSED_NO_PASSING,
    REFUSED_NOT_CENTRE,
    REFUSED_TOO_NEAR,
    REFUSED_TOO_FAR,
    REFUSED_MUST_CHOOSE,
    REFUSED_NO_CHOICE,
    REFUSED_OTHER_TASK,   /* the opening asks for something else */
    REFUSED_BAD_NUMBER,   /* declared, or of the offers given */
    REFUSED_SYMMETRIC,    /* to another offer */
    REFUSED_NOT_OFFERED,  /* so it cannot be kept */
    REFUSED_PASS_UNKNOWN, /* to the opponent, an outside engine */
    REFUSED_NOT_THINKING,
    REFUSED_NOT_YOUR_TURN,
    REFUSED_GAME_OVER,
    REFUSED_NOT_OVER,
    REFUSED_NO_UNDO,
    REFUSED_NO_REDO,
    REFUSED_NO_OFFER,
    REFUSED_OFFER_OPEN,
    REFUSED_NO_SEAT,
    REFUSED_AWAY,
    REFUSED_REMOTE,
    REFUSED_NOT_REMOTE,
    REFUSED_AT_START,
    REFUSED_AT_END,
    REFUSED_NO_VARIATION,
    REFUSED_NO_SUCH_MOVE,
    REFUSED_IN_SETUP,
    REFUSED_NOT_IN_SETUP,
    REFUSED_MEMORY
} refusal;

/* An empty 15x15 board between two people, until play_start. Games are saved in `folder` (NULL:
 * nowhere). NULL if memory ran out. */
play *play_new(const char *folder);

/* Saves the clocks, and destroys the players. Takes NULL too. */
void play_free(play *p);

/* Puts `game` on the board in place of the one there, and takes it and both players over. A player
 * already seated may be given again. The state's kinds are set from the players. `file` is the
 * archive's file that the game came from and goes on in, or NULL for a new one, which is first
 * written when something happens. The file's journal, if it has one, takes the game's place; a game
 * that was left while it was edited is browsed again, and its edits can be undone. */
void play_start(play *p, gmk_game *game, const play_state *state, player *a, player *b,
                const char *file);

enum { PLAY_MAX_CALLER_FDS = 16 };

/* The one poll: waits for the caller's `count` descriptors, the players', a clock that
 * runs out, a signal or `timeout_ms` (-1: no limit), then applies what the players did. It does not
 * wait while events are queued. Returns how many of the caller's descriptors have `revents`. */
int play_wait(play *p, struct pollfd *fds, int count, int timeout_ms);

/* Reading. Pointers hold until the next call that is given a `play *` that is not const. */
const gmk_game *play_game(const play *p);
play_state play_get_state(const play *p); /* with the clocks as they stand */
play_mode play_get_mode(const play *p);
task play_task(const play *p);         /* at the tip */
gmk_result play_result(const play *p); /* at the tip, rulings included */
int64_t play_clock_ms(const play *p, seat s);
seat play_running_clock(const play *p);              /* SEAT_NONE while none runs */
bool play_has_kind(const play *p, player_kind kind); /* in either seat */
bool play_is_remote(const play *p);
bool play_is_paused(const play *p);
bool play_is_away(const play *p, seat s);
bool play_has_failed(const play *p, seat s);
bool play_allows_help(const play *p);     /* hints and analysis: not once a remote game has begun */
bool play_awaits_keyboard(const play *p); /* a stone or choice is wanted from here, now */
bool play_is_thinking(const play *p);     /* from a player that is neither here nor remote */
const char *play_file(const play *p);     /* the autosave; NULL until there is one */
const char *play_position_file(const play *p); /* the same, of a position being set up */
bool play_is_unsaved(const play *p);           /* quitting now would lose something */
uint64_t play_revision(const play *p);         /* changes whenever the board shown may have */

/* The seat this keyboard acts for: its only one, of two the one whose turn it is, or SEAT_NONE. */
seat play_own_seat(const play *p);

/* The offer that waits for an answer, and (unless `from` is NULL) who made it. */
offer_kind play_offer_open(const play *p, seat *from);

/* The keyboard's messages. Each is refused, never saved up, if this is not the time for it. */
refusal play_move(play *p, gmk_point at); /* or POINT_PASS; while viewing, makes a variation */
refusal play_choose(play *p, opening_choice choice);
refusal play_declare(play *p, int number);
refusal play_keep(play *p, gmk_point at);
refusal play_resign(play *p);
refusal play_offer_draw(play *p);
refusal play_answer(play *p, bool accept);
refusal play_chat(play *p, const char *text);

/* Offers all the fifth moves at once, in place of any so far, or changes nothing. Where a point is
 * to blame it is left in `fault[0]`, and with REFUSED_SYMMETRIC its twin in `fault[1]`. One by one,
 * they are offered, withdrawn and kept with play_move. */
refusal play_offer_fifths(play *p, const opening_offers *offers, gmk_point fault[2]);

/* Makes the computer move now. */
refusal play_hurry(play *p);

/* An undo with no more moves than this on the board is only a fresh start, and no help. */
enum { PLAY_FREE_UNDO_MOVES = 2 };

/* One stone between two people; back to your previous turn against the computer; a request to a
 * remote person. After a resignation, a draw agreed or a loss on time, takes back only that. */
refusal play_undo(play *p);
refusal play_redo(play *p);

/* The same terms with colours swapped; a request to a remote person. */
refusal play_rematch(play *p);

/* The least time that the computer takes to answer a person. */
void play_set_pace(play *p, int pace_ms);

/* Stops a local game and its clocks, or lets them go on. */
refusal play_pause(play *p, bool paused);

/* Tries once more to save the game, and those put away unsaved; false while play_is_unsaved. */
bool play_save_again(play *p);

/* What quitting now would lose, from 0; NULL after the last. First come the games that gave way to
 * another while they could not be saved, which are tried again with every save. */
const gmk_game *play_unsaved_game(const play *p, int index);

/* Notes that the keyboard had a hint. */
void play_mark_assisted(play *p);

/* Puts other players in the seats, with `seats` for their levels and names. NULL keeps a player. */
void play_reseat(play *p, player *a, player *b, const seat_state seats[SEATS]);

/* The text of MESSAGE_AWAY, for as long as it stands: up to four lines. Otherwise "". */
const char *play_away_text(const play *p);

/* The text of MESSAGE_ABORT, or NULL. A front end then ends, and the program fails with this text.
 */
const char *play_abort_text(const play *p);

/* The game, for a caller that walks it and comes back to the node it was on. */
gmk_game *play_lend_game(play *p);

/* The game with its state stored in it, to be written out. */
const gmk_game *play_record(play *p);

#endif
