/* The activity that puzzles and lessons share: one position being worked. It judges each move,
 * defends, and gives hints and the solution. What comes next, and what is recorded, is its owner's.
 */
#ifndef APP_EXERCISE_H
#define APP_EXERCISE_H

#include "app/app.h"
#include "app/work.h"
#include "coach/course.h"
#include "coach/lesson.h"

typedef struct exercise exercise;

typedef struct {
    /* Sets the next exercise (1) or the one before (-1; only for those that `go_back`). */
    bool (*go)(exercise *e, int way);
    bool goes_back;

    /* A hint, a failure and a solve are each told once. It may add to `e->words`, and set the
     * verdict. */
    void (*note)(exercise *e, course_event event);
    void (*shown)(exercise *e); /* the solution was; may be NULL */

    void (*release)(exercise *e); /* frees what the owner holds; may be NULL */
} exercise_ops;

/* The first member of the owner's struct. */
struct exercise {
    activity base;
    const exercise_ops *owner;

    course record;
    buffer title, text;  /* the owner's, shown for as long as the position is */
    buffer cost;         /* the owner's too: a sentence on what help costs, or empty */
    bool skip_costs;     /* as help does */
    const char *verdict; /* on the latest move, or NULL */
    buffer words;        /* what is said of it */
    const char *next_label;
    bool helped, failed;

    /* For app/exercise*.c. */
    const lesson_step *step; /* NULL in a puzzle */
    int lesson_index;
    buffer cost_question;
    gmk_point wrong;               /* the move that `result` has just refused, or a pass */
    gmk_point last;                /* the stone before the first move, or a pass */
    ARRAY(puzzle_attempt) history; /* before each accepted move, and the latest */
    puzzle_line moves;             /* on the board */
    bool is_set, shown, spoiled, credited, warned;
    int hints;
    scene marks; /* only its marks are used */
    look verdict_look;
    buffer spoken;    /* unless it is empty, it is read out in place of the words */
    uint64_t edition; /* of the words */

    /* The work's alone while it runs. */
    work judging;
    solver *prover;
    gmk_point tried;
    puzzle_attempt trial;
    puzzle_result result;
    gmk_status status;
};

/* Opens the activity in a zeroed owner of `size` bytes, with the user's record open. The
 * owner then sets an exercise. */
exercise *exercise_begin(app *a, const exercise_ops *owner, size_t size);

/* Forgets what was said of the last position or move. */
void exercise_clear_words(exercise *e);

/* Each puts a position on the board, with `title` and `text` as they stand. `opponent` names the
 * other seat. Without a puzzle the board is empty, and only waits. */
void exercise_set_puzzle(exercise *e, const puzzle *p, const char *opponent);
void exercise_set_step(exercise *e, int lesson_index, int step, const char *opponent);

/* Adds the event to the record, and to the words a failure to save it. */
void exercise_record(exercise *e, course_event event, uint64_t id, int rating);

/* ---- For app/exercise*.c. ---- */

const puzzle_attempt *exercise_attempt(const exercise *e);
bool exercise_is_over(const exercise *e);
void exercise_add_task(const exercise *e, buffer *out); /* the title and the text */
bool exercise_is_at_stake(const exercise *e);  /* help or a wrong move would cost something now */
void exercise_choose_words(const exercise *e); /* has the coach use only what has been taught */
bool exercise_try(exercise *e, gmk_point at);
void exercise_note_help(exercise *e);
bool exercise_hint(exercise *e);
bool exercise_show_solution(exercise *e);
bool exercise_show_why(exercise *e, gmk_point at); /* of that move; with a pass, of the answer */
bool exercise_take_back(exercise *e, bool to_start);

#endif
