/* Going through a game for its mistakes and lessons: facts, which text/review_words.h puts into
 * words. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "base/progress.h"
#include "coach/purpose.h"
#include "core/game.h"
#include "core/opening.h"

typedef enum {
    REVIEW_SOUND,
    REVIEW_SLIP,        /* by the engine's estimate, the mover's chance fell sharply */
    REVIEW_MISSED_WIN,  /* `win` was there, and no win was found after the move */
    REVIEW_ALLOWED_WIN, /* `loss` follows the move, and none was found after `better` */
    REVIEW_FOUL,        /* a forbidden move */
    REVIEW_HASTENED     /* the game was lost or hopeless, and `loss` is quicker than it had to be */
} review_verdict;

/* What is known of the better move. */
typedef enum {
    BETTER_UNREFUTED, /* no win was found against it, but the engine rates it poorly */
    BETTER_HOLDS,     /* none was found, and the engine gives it a fair chance */
    BETTER_WINS,      /* proved */
    BETTER_LOSES      /* proved, but later than the move that was played */
} review_outcome;

/* What a move has to teach; the same habit has the same topic in every game. */
typedef enum {
    TOPIC_NONE,
    TOPIC_IGNORED_FOUR,
    TOPIC_IGNORED_THREE,
    TOPIC_WRONG_BLOCK,
    TOPIC_ALLOWED_FORK,
    TOPIC_ALLOWED_ATTACK,
    TOPIC_MISSED_FIVE,
    TOPIC_MISSED_BLOW, /* an open four or a fork */
    TOPIC_MISSED_ATTACK,
    TOPIC_FOUL,
    TOPIC_IDLE_THREAT, /* a three or a four that only helped the opponent */
    TOPIC_LOOSE_MOVE,
    TOPIC_DECISIVE_ATTACK, /* no fault, and no better move: `loss` is what there is to learn */
    TOPICS
} review_topic;

/* The least first. */
typedef enum {
    PRAISE_NONE,
    PRAISE_BEST,
    PRAISE_THREAT,
    PRAISE_DEFENCE,
    PRAISE_RIGHT_BLOCK,
    PRAISE_WIN
} review_praise;

typedef struct {
    node *step; /* in the game's tree; to retry the move, go to its parent */
    int number;
    gmk_color color;
    gmk_point move;
    board before;
    bool after_pass; /* the move before this one was a pass */
    bool is_set;     /* a stone of a swap or a set opening, which is not judged */

    /* Black's expected result, from 0 to 1, before and after the move. Exactly 0 or 1 only where
     * it is proved. */
    double chance_before, chance_after;
    review_verdict verdict;
    review_topic topic; /* every mistake has one, and so may a sound move that is a lesson */
    bool is_difficult;  /* its win is too long to be a lesson for this player */
    review_praise praise;
    gmk_point better; /* with a topic: legal, and not `move`; otherwise a pass */
    review_outcome outcome;
    double chance_better; /* as chance_after, had `better` been played */
    purpose why;          /* of `better`, or of a move that is praised */
    /* The mover's forced win before the move, and the opponent's after it: SOLVER_WIN, with a line
     * that starts with the winner's move, or SOLVER_UNKNOWN. A missed win may have both. */
    solver_answer win, loss;
} review_move;

enum { REVIEW_MAX_LESSONS = 3, REVIEW_MAX_PRAISED = 2, REVIEW_NO_ACCURACY = -1 };

typedef struct {
    int accuracy; /* from 0 to 100, over the moves that were a real choice */
    int reach;    /* the longest win that it can be counted on to see, by this game alone */
    int lesson_count, praised_count;
    /* Indexes of moves, the most useful first. */
    int lessons[REVIEW_MAX_LESSONS], praised[REVIEW_MAX_PRAISED];
} review_side;

typedef struct {
    int count;
    review_move *moves;
    int first_seen;    /* moves before this index were left out, for lack of time */
    gmk_result result; /* as the judge sees the last board */
    /* By the result, by the record's word, or by a last position that is lost; else GMK_EMPTY. */
    gmk_color loser;
    int mistakes;
    /* The index of the mistake after which the game stayed lost, or -1. Its better move has had
     * the longest test of all. */
    int losing_move;
    /* The index of the loser's first move in a position that is proved lost for good, or -1. */
    int lost_by;
    /* The index of the loser's move from which the loser stayed worse, or -1. */
    int decline;
    review_side sides[GMK_WHITE + 1]; /* by colour */
} review;

/* What is known of one side's player from elsewhere. With {0}, only the game tells. */
typedef struct {
    gmk_color color;
    int reach; /* as a side's, or 0 if it is not known */
    bool is_weak_at[TOPICS];
} review_pupil;

/* The longest win that is worth showing to a player of this reach; 0, for any, where the reach is
 * not known or is a tournament player's. */
enum { REVIEW_LEAST_REACH = 2, REVIEW_FULL_REACH = 7 };
static inline int review_depth_for(int reach)
{
    return reach && reach < REVIEW_FULL_REACH ? reach + 2 : 0;
}

/* With {0} a game gets REVIEW_NODES at most, and always the same review. */
enum { REVIEW_NODES = 11000000 };
typedef struct {
    uint64_t nodes;  /* for the whole game; one of a few moves takes fewer */
    int64_t time_ms; /* for the whole game, in the place of nodes */
    int threads;     /* with time_ms only, since more than one do not repeat */
    review_pupil pupil;
    const atomic_bool *stop;
    /* Called on the reviewing thread; `done` rises to `total`. */
    progress_callback *progress;
    void *context;
} review_request;

/* Copies the main line, from the root to the tip. The game ends on the node it was on. A game
 * whose first stone is off the centre is taken to start from a set opening of three stones. */
gmk_status review_begin(gmk_game *game, review *out);

/* Before review_run: leaves unjudged the stones that an opening rule has a say in. */
void review_follow_opening(review *r, opening_rule opening, const opening_log *decisions);

/* Judges the moves. It does not touch the game, so it may run on another thread. If it is stopped,
 * `count` becomes 0. */
gmk_status review_run(review *r, const review_request *request);

void review_free(review *r);

static inline bool review_is_mistake(const review_move *m)
{
    return m->verdict != REVIEW_SOUND;
}

static inline bool review_has_better(const review_move *m)
{
    return m->topic != TOPIC_NONE && m->topic != TOPIC_DECISIVE_ATTACK;
}

/* The lessons that a review leads with, as indexes of moves: those of `you`, or for GMK_EMPTY the
 * loser's, or else both sides'. Returns how many. */
int review_lessons_for(const review *r, gmk_color you, int indexes[REVIEW_MAX_LESSONS]);

/* Whether the move is among its side's lessons, or the few of its moves that are praised. */
bool review_is_lesson(const review *r, int index);
bool review_is_praised(const review *r, int index);

/* Turns Black's chance into that of `color`, and back. */
static inline double review_chance_for(gmk_color color, double blacks)
{
    return color == GMK_BLACK ? blacks : 1 - blacks;
}

/* Whether it is proved that every move lost. */
static inline bool review_was_lost(const review_move *m)
{
    return review_chance_for(m->color, m->chance_before) == 0;
}

/* The win that a move's topic is about, the one missed or the one allowed; NULL if there is none.
 */
const solver_answer *review_win_of(const review_move *m);

/* ---- A player's own try at a lesson. ---- */

/* A lesson as the question that it sets: the move itself or, where none was better, the winner's
 * turn after it, as a win that is still to be found. Its `move` is then a pass. */
void review_pose(const review_move *m, review_move *question);

typedef enum {
    TRY_ILLEGAL,
    TRY_SAME,    /* as in the game */
    TRY_FOUND,   /* the review's better move */
    TRY_AS_GOOD, /* another that wins, lasts or is rated as well */
    TRY_LOSES,   /* to `reply` */
    TRY_NO_WIN,  /* there was a win, and none is found after it */
    TRY_WEAKER   /* by the engine's estimate */
} try_verdict;

typedef struct {
    gmk_point at;
    try_verdict verdict;
    solver_answer reply;
} review_try;

/* Takes half a second at most. */
gmk_status review_judge_try(const review_move *m, gmk_point at, review_try *out);

#endif
