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

/* Puts the bytes in place of all that follows the first `kept` of a file, and waits for the disk.
 */
gmk_status file_replace_end(const char *path, size_t kept, const void *bytes, size_t length);

/* Adds `lines`, which end in a newline, to a file that is made for its owner alone if need be. A
 * last line that was cut short is ended first, so that it does not swallow the first of these. */
gmk_status file_append_lines(const char *path, const char *lines);

/* Keeps other processes out while `path` is read, changed and replaced. The lock is on the file
 * ".NAME.lock" beside it, so the folder must exist. Gives what file_unlock takes, or -1 with the
 * cause in errno: EBUSY after two seconds, since a suspended holder must not hang this process. */
int file_lock(const char *path);

/* Takes -1 too, and leaves errno as it is. */
void file_unlock(int lock);

/* Makes the folder and any missing above it, for their owner alone. */
gmk_status file_make_folders(const char *path);

#endif
