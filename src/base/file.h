/* Whole files. With GMK_ERR_IO, errno holds the cause. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <gomoku/status.h>

#include "base/buffer.h"

/* Why a call failed, in words: errno's for GMK_ERR_IO, otherwise the status's own. */
const char *file_cause(gmk_status status);

/* Adds everything up to the end of the file to `out`; GMK_ERR_LIMIT past `limit` bytes. */
gmk_status file_read(const char *path, size_t limit, buffer *out);
gmk_status file_read_fd(int fd, size_t limit, buffer *out);

/* Writes every byte to a blocking descriptor. */
gmk_status file_write_fd(int fd, const void *bytes, size_t length);

/* Whatever happens, `path` holds its old contents or all of the new. A file that exists keeps its
 * permissions, a symbolic link is followed, and a device or pipe is written to in place. The
 * drafts that killed writers left in the folder are removed. */
gmk_status file_replace(const char *path, const void *bytes, size_t length);

/* Makes the folder and any missing above it, for their owner alone. */
gmk_status file_make_folders(const char *path);

#endif
