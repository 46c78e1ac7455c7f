#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/rng.h"

const char *file_cause(gmk_status status)
{
    return status == GMK_ERR_IO ? strerror(errno) : gmk_status_text(status);
}

/* Keeps the first failure and its errno. */
static gmk_status close_after(int fd, gmk_status status)
{
    const int cause = errno;
    if (close(fd) != 0 && status == GMK_OK)
        return GMK_ERR_IO;
    errno = cause;
    return status;
}

gmk_status file_read_fd(int fd, size_t limit, buffer *out)
{
    struct stat facts;
    if (fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode) && (uint64_t)facts.st_size > limit)
        return GMK_ERR_LIMIT;
    char chunk[16384];
    for (size_t total = 0;;) {
        const ssize_t got = read(fd, chunk, sizeof chunk);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return GMK_ERR_IO;
        total += (size_t)got;
        if (total > limit)
            return GMK_ERR_LIMIT;
        buffer_add(out, chunk, (size_t)got);
        if (out->failed)
            return GMK_ERR_MEMORY;
        if (got == 0)
            return GMK_OK;
    }
}

gmk_status file_read(const char *path, size_t limit, buffer *out)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    return fd < 0 ? GMK_ERR_IO : close_after(fd, file_read_fd(fd, limit, out));
}

gmk_status file_write_fd(int fd, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t put = write(fd, (const char *)bytes + done, length - done);
        if (put < 0 && errno != EINTR)
            return GMK_ERR_IO;
        if (put > 0)
            done += (size_t)put;
    }
    return GMK_OK;
}

/* `old` is NULL for a new file. */
static gmk_status write_and_rename(const char *path, const struct stat *old, const void *bytes,
                                   size_t length)
{
    const char *slash = strrchr(path, '/');
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%.*s.gomoku-%016llx", slash ? (int)(slash - path) + 1 : 0,
                 path, (unsigned long long)rng_fresh_seed()) >= (int)sizeof draft) {
        errno = ENAMETOOLONG;
        return GMK_ERR_IO;
    }
    const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return GMK_ERR_IO;
    if (old)
        (void)fchmod(fd, old->st_mode & 0777); /* some file systems have no permissions */
    gmk_status status = file_write_fd(fd, bytes, length);
    if (status == GMK_OK && fsync(fd) != 0 && errno != EINVAL)
        status = GMK_ERR_IO;
    if (close_after(fd, status) == GMK_OK && rename(draft, path) == 0)
        return GMK_OK;
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return GMK_ERR_IO;
}

gmk_status file_replace(const char *path, const void *bytes, size_t length)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return write_and_rename(path, NULL, bytes, length);
    if (!S_ISREG(old.st_mode)) {
        const int fd = open(path, O_WRONLY | O_CLOEXEC);
        return fd < 0 ? GMK_ERR_IO : close_after(fd, file_write_fd(fd, bytes, length));
    }
    char target[PATH_MAX];
    if (access(path, W_OK) != 0 || !realpath(path, target))
        return GMK_ERR_IO;
    return write_and_rename(target, &old, bytes, length);
}

gmk_status file_make_folders(const char *path)
{
    char part[PATH_MAX];
    const size_t length = strlen(path);
    if (length >= sizeof part) {
        errno = ENAMETOOLONG;
        return GMK_ERR_IO;
    }
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        memcpy(part, path, end);
        part[end] = '\0';
        if (access(part, F_OK) != 0 && mkdir(part, 0700) != 0 && errno != EEXIST)
            return GMK_ERR_IO;
    }
    return GMK_OK;
}
