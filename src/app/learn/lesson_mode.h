/* Going through the lessons, step by step. */
#ifndef APP_LESSON_MODE_H
#define APP_LESSON_MODE_H

#include "app/app.h"

/* Starts lesson `number`, from 1; with 0, the first that is not finished. False if memory ran out.
 */
bool lesson_mode_start(app *a, int number);

#endif
