#include "record/backup.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/xdg.h"

/* A copy is called "12-game.sgf": a serial number, then the end of the file's own name. */
enum { LONGEST_NAME = 200 };

static long serial_of(const struct dirent *entry)
{
    char *end;
    const long serial = strtol(entry->d_name, &end, 10);
    return *end == '-' && serial < INT32_MAX ? serial : 0;
}

static int is_copy(const struct dirent *entry)
{
    return serial_of(entry) > 0;
}

static int latest_first(const struct dirent **a, const struct dirent **b)
{
    return (serial_of(*a) < serial_of(*b)) - (serial_of(*a) > serial_of(*b));
}

static const char *short_name(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    while (strlen(name) > LONGEST_NAME || (*name & 0xc0) == 0x80)
        name++;
    return name;
}

/* The name is claimed first, since another process may be keeping a file of the same name. */
static gmk_status write_copy(const char *folder, long serial, const char *name, const buffer *bytes,
                             buffer *path)
{
    int fd;
    do {
        buffer_clear(path);
        buffer_printf(path, "%s/%ld-%s", folder, serial++, name);
        fd = open(buffer_text(path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    } while (fd < 0 && errno == EEXIST);
    if (fd < 0)
        return GMK_ERR_IO;
    close(fd);
    const gmk_status status = file_replace(path->data, bytes->data, bytes->length);
    const int cause = errno;
    if (status != GMK_OK)
        unlink(path->data);
    errno = cause;
    return status;
}

/* `total` is the size of the new copy, which is not among the `older`. */
static void prune(const char *folder, struct dirent *const *older, int count, uint64_t total)
{
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int i = 0; fd >= 0 && i < count; i++) {
        struct stat facts;
        if (fstatat(fd, older[i]->d_name, &facts, AT_SYMLINK_NOFOLLOW) == 0)
            total += (uint64_t)facts.st_size;
        if (i + 1 >= BACKUP_MOST_FILES || total > BACKUP_MOST_BYTES)
            unlinkat(fd, older[i]->d_name, 0);
    }
    if (fd >= 0)
        close(fd);
}

gmk_status backup_keep(const char *path, const buffer *bytes, buffer *kept_as)
{
    buffer folder = {0};
    struct dirent **older = NULL;
    gmk_status status = xdg_path(XDG_STATE, "replaced", &folder);
    if (status == GMK_OK)
        status = file_make_folders(folder.data);
    const int count = status == GMK_OK ? scandir(folder.data, &older, is_copy, latest_first) : 0;
    if (status == GMK_OK)
        status = write_copy(folder.data, count > 0 ? serial_of(older[0]) + 1 : 1, short_name(path),
                            bytes, kept_as);
    const int cause = errno;
    if (status == GMK_OK)
        prune(folder.data, older, count, bytes->length);
    for (int i = 0; i < count; i++)
        free(older[i]);
    free((void *)older);
    buffer_free(&folder);
    errno = cause;
    return status;
}
