#include "kiosk/visit.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/rng.h"
#include "base/thread.h"
#include "base/xdg.h"

/* The process works in the visitor's folder, so these are relative. */
#define GAMES "gomoku"
#define SEATS "gomoku/seats"

enum { ROUND_SECONDS = 5, BLOCK = 4096, IDENTITY_LIMIT = 32768, FOLDER_TRIES = 4, WALK_FDS = 8 };
enum { MAX_MEMORY = 256 << 20, MAX_FILE = 256 << 10, MAX_DESCRIPTORS = 128, NICENESS = 10 };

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
    buffer found = {0};
    for (const struct dirent *each; (each = readdir(list));) {
        struct stat facts;
        if (fstatat(dirfd(list), each->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        entry one = {.changed = facts.st_mtim, .cost = weigh(each->d_name, &facts)};
        snprintf(one.name, sizeof one.name, "%s", each->d_name);
        if (one.cost)
            buffer_add(&found, &one, sizeof one);
    }
    closedir(list);
    entry *entries = (entry *)found.data;
    const size_t count = found.length / sizeof *entries;
    if (count)
        qsort(entries, count, sizeof *entries, latest_first);
    for (size_t i = 0; i < count; i++) {
        budget -= entries[i].cost;
        if (budget < 0 && i > 0)
            remove_unless_locked(folder, entries[i].name);
    }
    buffer_free(&found);
}

static void trim_home(void)
{
    trim(GAMES, weigh_game, VISITOR_GAME_BYTES);
    trim(SEATS, weigh_file, VISITOR_SEAT_BYTES);
}

static void *keep_watch(void *unused)
{
    (void)unused;
    const int64_t began = clock_ms();
    while (clock_ms() - began < (int64_t)VISIT_SECONDS * 1000 &&
           clock() / CLOCKS_PER_SEC < VISIT_CPU_SECONDS) {
        sleep(ROUND_SECONDS);
        trim_home();
    }
    /* The game is saved after every move, so the visitor can come straight back to it. */
    kill(getpid(), SIGHUP);
    sleep(ROUND_SECONDS);
    kill(getpid(), SIGKILL);
    return NULL;
}

static bool start_watch(void)
{
    pthread_t thread;
    errno = thread_start(&thread, keep_watch, NULL);
    return !errno && pthread_detach(thread) == 0 && atexit(trim_home) == 0;
}

static bool cap(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

/* A sanitizer's shadow memory is far beyond any cap. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define SANITIZED 0
#endif

bool visit_cap_process(void)
{
    (void)signal(SIGXFSZ, SIG_IGN); /* a file at the cap fails as on a full disk */
    (void)setpriority(PRIO_PROCESS, 0, NICENESS);
    umask(077);
    return cap(RLIMIT_CORE, 0) && cap(RLIMIT_FSIZE, MAX_FILE) &&
           cap(RLIMIT_NOFILE, MAX_DESCRIPTORS) && cap(RLIMIT_CPU, 2 * VISIT_CPU_SECONDS) &&
           (SANITIZED || cap(RLIMIT_DATA, MAX_MEMORY));
}

/* Each visit locks one byte of a file until its process ends. */
static gmk_status take_place(void)
{
    const int fd = open(".places", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return GMK_ERR_IO;
    for (int place = 0; place < VISITS_AT_ONCE; place++) {
        if (fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_start = place, .l_len = 1}) ==
            0)
            return GMK_OK;
    }
    close(fd);
    return GMK_ERR_LIMIT;
}

/* The hash only spreads visitors out. What keeps them apart is the whole identity, in a file. */
static bool enter_own_folder(const char *identity)
{
    uint64_t hash = 0;
    for (const char *letter = identity; *letter; letter++)
        hash = rng_mix(hash + (unsigned char)*letter);
    for (int tries = 0; tries < FOLDER_TRIES; tries++, hash++) {
        char name[32], path[64];
        snprintf(name, sizeof name, "%016llx", (unsigned long long)hash);
        snprintf(path, sizeof path, "%s/visitor", name);
        if (mkdir(name, 0700) != 0 && errno != EEXIST)
            return false;
        buffer owner = {0};
        const bool own =
            file_read(path, IDENTITY_LIMIT, &owner) == GMK_OK
                ? strcmp(buffer_text(&owner), identity) == 0
                : errno == ENOENT && file_replace(path, identity, strlen(identity)) == GMK_OK;
        buffer_free(&owner);
        if (own)
            return chdir(name) == 0;
    }
    return false;
}

gmk_status visit_begin(const char *identity)
{
    static const char *const homes[] = {"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                        "XDG_CACHE_HOME"};
    buffer visitors = {0};
    const bool there = xdg_path(XDG_STATE, "visitors", &visitors) == GMK_OK &&
                       file_make_folders(visitors.data) == GMK_OK && chdir(visitors.data) == 0;
    buffer_free(&visitors);
    const gmk_status status = there ? take_place() : GMK_ERR_IO;
    if (status != GMK_OK)
        return status;
    char home[PATH_MAX];
    if (!enter_own_folder(identity) || !getcwd(home, sizeof home))
        return GMK_ERR_IO;
    const int held = open(".", O_RDONLY | O_CLOEXEC); /* until the process ends */
    if (held < 0 || flock(held, LOCK_SH) != 0 || futimens(held, NULL) != 0)
        return GMK_ERR_IO;
    for (int i = 0; i < COUNT_OF(homes); i++) {
        if (setenv(homes[i], home, 1) != 0)
            return GMK_ERR_IO;
    }
    trim("..", weigh_visitor, VISITORS_KEPT);
    trim_home();
    return start_watch() ? GMK_OK : GMK_ERR_IO;
}
