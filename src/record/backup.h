/* Copies of the files that saves have replaced, in "replaced" in the state folder. */
#ifndef RECORD_BACKUP_H
#define RECORD_BACKUP_H

#include <gomoku/status.h>

#include "base/buffer.h"

enum { BACKUP_MOST_FILES = 1000, BACKUP_MOST_BYTES = 256 << 20 };

/* Keeps `bytes`, which were in the file `path`, and adds the copy's path to `kept_as`. The oldest
 * copies go until the rest fit the limits. With GMK_ERR_IO, errno holds the cause. */
gmk_status backup_keep(const char *path, const buffer *bytes, buffer *kept_as);

#endif
