#ifndef PLAIN_STUDY_H
#define PLAIN_STUDY_H

#include "app/app.h"

/* Prints the labels of the position shown, if it has any. */
void plain_show_labels(const app *a);

#endif
