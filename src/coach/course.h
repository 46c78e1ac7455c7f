/* A learner's record of puzzles and lessons, and what it says to set next.
 *
 * The file is a journal that is only ever added to, a line at a time, so any number of copies of
 * the program may write to it at once. The rating, the streak and what is due are worked out from
 * it. Days are counted from 1970, by the local calendar. */
#ifndef COACH_COURSE_H
#define COACH_COURSE_H

#include "base/array.h"
#include "coach/puzzle_set.h"

typedef enum {
    COURSE_HELPED,    /* a hint was taken */
    COURSE_FAILED,    /* a wrong move was tried, or the solution shown */
    COURSE_SOLVED,    /* after a hint or a wrong move */
    COURSE_UNAIDED,   /* with neither; it counts as such on first sight, or when it was due */
    COURSE_DAILY,     /* the day's puzzle was solved */
    COURSE_LESSON,    /* was finished */
    COURSE_SCANNED,   /* a game was searched for mistakes */
    COURSE_MISTAKE,   /* a puzzle from the learner's own game */
    COURSE_WON,       /* a forced win was carried out in a game; the number is its length */
    COURSE_FIVE_DONE, /* one of the day's five is over; the number is 1 if it was solved unaided */
    COURSE_RUN,       /* a streak of puzzles has reached this number */
    COURSE_EVENTS
} course_event;

/* How things stand with one puzzle, lesson, game or day. */
typedef struct {
    uint64_t id;
    bool tried, solved, unaided;
    int returns;         /* how many more times it must be solved unaided */
    int due_day, due_at; /* it is due on that day, or once `tries` reaches `due_at` */
} course_mark;

/* One test of the learner: a puzzle when it was new or due, or a moment of a game. */
typedef struct {
    uint64_t id;
    bool found, is_first;
    int win_in_game; /* the length of one that was carried out; 0 for a puzzle */
} course_trial;

/* How far a day's five puzzles have got. */
enum { COURSE_FIVE = 5 };
typedef struct {
    int day, done;
    uint64_t ids[COURSE_FIVE];
    bool unaided[COURSE_FIVE];
} course_five;

/* Start from {0}. */
typedef struct {
    buffer path;
    size_t read; /* bytes of the journal */
    course_mark *marks;
    int count, capacity;
    int tries, rated;
    double gain; /* of rating, since the start */
    puzzle_set mistakes;
    ARRAY(course_trial) trials; /* in order */
    course_five five;           /* of the latest day that has any */
    int best_run;
} course;

int course_today(void);

/* Reads the journal in `folder`, and the list of solved puzzles that release 1.0.0 kept there.
 * Missing files hold nothing. GMK_ERR_FORMAT for a file of another kind or a later version, which
 * is then left alone; with GMK_ERR_IO, errno holds the cause. */
gmk_status course_load(course *c, const char *folder);

/* Brings in what other copies have written since. */
void course_refresh(course *c);

/* Both take effect in memory whatever happens, and bring in what other copies have written. The
 * number is as the event says, or else the puzzle's rating; with 0 the learner's is left as it is.
 */
gmk_status course_note(course *c, course_event event, uint64_t id, int number, int day);
gmk_status course_keep_mistakes(course *c, const puzzle_set *mistakes, int day);

/* All false for an id that the record does not hold. */
course_mark course_mark_of(const course *c, uint64_t id);

bool course_is_due(const course *c, uint64_t id, int day);
int course_rating(const course *c);

/* How far a hint would lower it, at the first try of a puzzle with this rating. */
int course_cost_of_help(const course *c, int rating);

course_five course_five_of(const course *c, int day);

/* Days in a row with the five done or the daily puzzle solved, up to `day` or the day before. */
int course_streak(const course *c, int day);
bool course_daily_is_done(const course *c, int day);

void course_free(course *c);

/* ---- Choosing. The sets are not empty. ---- */

typedef struct {
    int puzzles, solved, unaided, due;
} course_tally;

/* `filter` may be NULL. */
course_tally course_count(const course *c, const puzzle_set *set, const puzzle_filter *filter,
                          int day);

/* The day's place in the whole built-in set. No puzzle comes twice until all have come. */
int course_daily(const puzzle_set *built_in, int day);

/* The first puzzle after index `after` (-1: from the start) that is unsolved or due, going round;
 * where none is, simply the next. */
int course_next_in_order(const course *c, const puzzle_set *set, int after, int day);

/* One of the learner's own mistakes or of `set`, by its id; NULL if it is neither. */
const puzzle_entry *course_entry_of(const course *c, const puzzle_set *set, uint64_t id);

/* What a sitting wants, and what it has set so far. Start from {0}. */
enum { COURSE_RECALL = 64 };
typedef struct {
    bool only_new; /* nothing comes back */
    int harder_by; /* than the learner's rating */
    int moves;     /* the length of win to keep near; 0 for any */

    uint64_t recent[COURSE_RECALL];
    int count;
    puzzle_kind kind;
    bool was_due, was_weak;
} course_sitting;

/* By turns a puzzle that is due, from the set or from the mistakes that `filter` takes, and a new
 * one near the learner's rating and reach; every other new one is of a weak theme. The entry holds
 * until the record next changes. */
const puzzle_entry *course_next(const course *c, const puzzle_set *set, const puzzle_filter *filter,
                                course_sitting *sitting, int day);

#endif
