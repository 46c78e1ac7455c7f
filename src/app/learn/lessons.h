/* Going through the lessons, step by step. */
#ifndef APP_LESSONS_H
#define APP_LESSONS_H

#include "app/app.h"

/* Starts lesson `number`, from 1; with 0, the first that is not finished. */
void lessons_start(app *a, int number);

#endif
