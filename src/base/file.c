#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/rng.h"

/* A draft is the new contents on their way to a file's name. Its writer holds a lock on it, which
 * the system frees however the process ends, so one that can be locked is what a kill left. */
#define DRAFT ".gomoku-"
enum { DRAFT_DIGITS = 16, DRAFT_TRIES = 4 };
enum { LOCK_TRIES = 400, LOCK_PAUSE_MS = 5 };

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

static bool is_draft_name(const char *name)
{
    return strncmp(name, DRAFT, strlen(DRAFT)) == 0 &&
           strlen(name) == strlen(DRAFT) + DRAFT_DIGITS &&
           strspn(name + strlen(DRAFT), "0123456789abcdef") == DRAFT_DIGITS;
}

static void remove_dead_drafts(const char *folder)
{
    DIR *list = opendir(folder);
    if (!list)
        return;
    for (const struct dirent *entry; (entry = readdir(list));) {
        struct stat facts;
        if (!is_draft_name(entry->d_name) ||
            fstatat(dirfd(list), entry->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(facts.st_mode) || facts.st_uid != geteuid())
            continue;
        const int fd = openat(dirfd(list), entry->d_name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (fd >= 0 && flock(fd, LOCK_SH | LOCK_NB) == 0)
            unlinkat(dirfd(list), entry->d_name, 0);
        if (fd >= 0)
            close(fd);
    }
    closedir(list);
}

/* A game is saved after every move, and its folder may hold thousands, so a run of writes to one
 * folder reads it once. */
static void tidy_folder(const char *folder)
{
    static _Thread_local struct stat tidied;
    struct stat facts;
    if (stat(folder, &facts) != 0 ||
        (facts.st_ino == tidied.st_ino && facts.st_dev == tidied.st_dev))
        return;
    tidied = facts;
    remove_dead_drafts(folder);
}

/* Makes and locks a draft beside `path`. */
static int open_draft(const char *path, char draft[PATH_MAX])
{
    const char *slash = strrchr(path, '/');
    const int folder = slash ? (int)(slash - path) + 1 : 0;
    if (folder + sizeof DRAFT + DRAFT_DIGITS > PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    snprintf(draft, PATH_MAX, "%.*s.", folder, path);
    tidy_folder(draft);
    for (int tries = 0; tries < DRAFT_TRIES; tries++) {
        snprintf(draft, PATH_MAX, "%.*s" DRAFT "%016llx", folder, path,
                 (unsigned long long)rng_fresh_seed());
        const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (fd < 0 && errno != EEXIST)
            return -1;
        /* Before it was locked, another process may have taken it for dead. */
        if (fd >= 0 && (flock(fd, LOCK_EX) != 0 || access(draft, F_OK) == 0))
            return fd;
        if (fd >= 0)
            close(fd);
    }
    return -1;
}

/* `old` is NULL for a new file. */
static gmk_status write_and_rename(const char *path, const struct stat *old, const void *bytes,
                                   size_t length)
{
    char draft[PATH_MAX];
    const int fd = open_draft(path, draft);
    if (fd < 0)
        return GMK_ERR_IO;
    if (old)
        (void)fchmod(fd, old->st_mode & 0777); /* some file systems have no permissions */
    /* Closing would free the lock too early, and fsync has reported whatever close could. */
    const bool placed = file_write_fd(fd, bytes, length) == GMK_OK &&
                        (fsync(fd) == 0 || errno == EINVAL) && rename(draft, path) == 0;
    const int cause = errno;
    if (!placed)
        unlink(draft);
    close(fd);
    errno = cause;
    return placed ? GMK_OK : GMK_ERR_IO;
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

gmk_status file_replace_end(const char *path, size_t kept, const void *bytes, size_t length)
{
    const int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (fd < 0)
        return GMK_ERR_IO;
    const bool written = ftruncate(fd, (off_t)kept) == 0 &&
                         file_write_fd(fd, bytes, length) == GMK_OK &&
                         (fsync(fd) == 0 || errno == EINVAL);
    return close_after(fd, written ? GMK_OK : GMK_ERR_IO);
}

static bool ends_within_a_line(int fd)
{
    const off_t size = lseek(fd, 0, SEEK_END);
    char last;
    return size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
}

gmk_status file_append_lines(const char *path, const char *lines)
{
    const int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return GMK_ERR_IO;
    /* One write, so that two processes cannot mix their lines. */
    buffer text = {0};
    buffer_printf(&text, "%s%s", ends_within_a_line(fd) ? "\n" : "", lines);
    const gmk_status status =
        close_after(fd, text.failed ? GMK_ERR_MEMORY : file_write_fd(fd, text.data, text.length));
    const int cause = errno;
    buffer_free(&text);
    errno = cause;
    return status;
}

int file_lock(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char lock_path[PATH_MAX];
    if (snprintf(lock_path, PATH_MAX, "%.*s.%s.lock", (int)(name - path), path, name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    const int fd = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    /* On a file system without locks, the caller goes on without one. */
    for (int tries = 0; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;) {
        if (++tries == LOCK_TRIES) {
            close(fd);
            errno = EBUSY;
            return -1;
        }
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    return fd;
}

void file_unlock(int lock)
{
    const int cause = errno;
    if (lock >= 0)
        close(lock);
    errno = cause;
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
