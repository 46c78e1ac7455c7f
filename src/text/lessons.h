/* The lessons of `gomoku learn`, in their order. tests/coach/test_lessons.c checks each exercise
 * with the solver. */
#ifndef TEXT_LESSONS_H
#define TEXT_LESSONS_H

#include "coach/lesson.h"

extern const lesson lessons[];
extern const int lessons_count;

/* The lesson that teaches a theme, from 1. */
int lessons_number_for_theme(puzzle_kind theme);

#endif
