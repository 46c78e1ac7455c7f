/* The lessons of `gomoku learn`, in their order. tests/coach/test_lessons.c checks each exercise
 * with the solver. */
#ifndef TEXT_LESSONS_H
#define TEXT_LESSONS_H

#include "coach/lesson.h"

extern const lesson lessons[];
extern const int lessons_count;

#endif
