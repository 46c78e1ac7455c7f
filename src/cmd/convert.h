#ifndef CMD_CONVERT_H
#define CMD_CONVERT_H

#include "base/buffer.h"

/* Writes `text` to `path`, or to standard output for NULL or "-", and gives the exit status; a
 * failure is printed. */
int convert_deliver(const buffer *text, const char *path);

#endif
