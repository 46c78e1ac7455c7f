#include "kiosk/prune.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/portable.h"

#define GAMES "gomoku"
#define SEATS "gomoku/seats"

enum { BLOCK = 4096, WALK_FDS = 8 };

typedef struct {
    struct timespec changed;
    int64_t cost;
    char name[NAME_MAX + 1];
} entry;

/* What an entry counts for; 0 for one that is always kept. */
typedef int64_t weigher(const char *name, const struct stat *facts);

static int64_t weigh_file(const char *name, const struct stat *facts)
{
    return S_ISREG(facts->st_mode) && !strstr(name, ".lock") ? (facts->st_size / BLOCK + 1) * BLOCK
                                                             : 0;
}

static int64_t weigh_game(const char *name, const struct stat *facts)
{
    return strstr(name, ".sgf") ? weigh_file(name, facts) : 0;
}

static int64_t weigh_visitor(const char *name, const struct stat *facts)
{
    return S_ISDIR(facts->st_mode) && *name != '.';
}

static int latest_first(const void *a, const void *b)
{
    const struct timespec x = ((const entry *)a)->changed, y = ((const entry *)b)->changed;
    if (x.tv_sec != y.tv_sec)
        return x.tv_sec < y.tv_sec ? 1 : -1;
    return (x.tv_nsec < y.tv_nsec) - (x.tv_nsec > y.tv_nsec);
}

static int remove_one(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

/* Whatever is in use is locked, and stays. */
static void remove_unless_locked(const char *folder, const char *name)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return;
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        nftw(path, remove_one, WALK_FDS, FTW_DEPTH | FTW_PHYS);
    close(fd);
}

/* Keeps the latest entries, as many as `budget` pays for. */
static void trim(const char *folder, weigher *weigh, int64_t budget)
{
    DIR *list = opendir(folder);
    if (!list)
        return;
    ARRAY(entry) found = {0};
    for (const struct dirent *each; (each = readdir(list));) {
        struct stat facts;
        if (fstatat(dirfd(list), each->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        entry one = {.changed = portable_mtime(&facts), .cost = weigh(each->d_name, &facts)};
        snprintf(one.name, sizeof one.name, "%s", each->d_name);
        if (one.cost)
            (void)ARRAY_ADD(&found, one); /* without memory, it is kept */
    }
    closedir(list);
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, latest_first);
    for (int i = 0; i < found.count; i++) {
        budget -= found.items[i].cost;
        if (budget < 0 && i > 0)
            remove_unless_locked(folder, found.items[i].name);
    }
    ARRAY_FREE(&found);
}

void prune_home(void)
{
    trim(GAMES, weigh_game, VISITOR_GAME_BYTES);
    trim(SEATS, weigh_file, VISITOR_SEAT_BYTES);
}

void prune_visitors(void)
{
    trim("..", weigh_visitor, VISITORS_KEPT);
}
