/* What Linux, macOS and FreeBSD each spell in their own way. */
#ifndef BASE_PORTABLE_H
#define BASE_PORTABLE_H

#include <stdbool.h>
#include <sys/stat.h>
#include <time.h>

typedef enum { FD_BLOCKING, FD_NONBLOCKING } fd_mode;

/* Has the descriptor closed on exec. On false, errno holds the cause. */
bool portable_prepare_fd(int fd, fd_mode mode);

/* As pipe, with both ends prepared. On false, errno holds the cause and `ends` is unchanged. */
bool portable_pipe(int ends[2], fd_mode mode);

/* When the file was last written to, as finely as the system knows. */
static inline struct timespec portable_mtime(const struct stat *facts)
{
#ifdef __APPLE__
    return facts->st_mtimespec;
#else
    return facts->st_mtim;
#endif
}

#endif
