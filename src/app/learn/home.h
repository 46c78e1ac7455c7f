/* The learner's part of the first screen: today's puzzles, the days in a row, the next lesson. */
#ifndef APP_LEARN_HOME_H
#define APP_LEARN_HOME_H

#include "base/buffer.h"

/* The texts are translated: a row's title, and the note under it. */
typedef struct {
    bool is_new;                /* has finished no lesson and tried no puzzle */
    buffer lesson, lesson_note; /* `lesson` is empty once all are finished */
    buffer puzzles, puzzles_note;
} learn_home;

/* Reads the user's record, so it is for when the screen opens or comes back, not for each frame. */
void learn_home_read(learn_home *out);
void learn_home_free(learn_home *home);

#endif
