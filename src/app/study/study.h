/* The study board: a game to step through, edit and analyse, with nobody to move against you. */
#ifndef APP_STUDY_H
#define APP_STUDY_H

#include "app/app.h"

/* Opens it with an empty board, for the caller to put a game on. */
activity *study_open(app *a);

/* Its board. Unless it is on top already, it is opened with a copy of the game that is. */
play *study_enter(app *a);

/* For undo and redo: right after an edit they mean that edit, and otherwise they step. */
action_handler study_undo_or_step;

#endif
