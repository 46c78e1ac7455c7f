#include "kiosk/visit.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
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
#include "base/i18n.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/thread.h"
#include "base/xdg.h"
#include "kiosk/prune.h"

enum { ROUND_SECONDS = 5, IDENTITY_LIMIT = 32768, FOLDER_TRIES = 4 };
enum { MAX_MEMORY = 256 << 20, MAX_FILE = 256 << 10, MAX_DESCRIPTORS = 128, NICENESS = 10 };
enum { WARNING_SECONDS = 5 * 60, WARNING_CPU_SECONDS = 60 };

/* The watch's thread sets these. */
static _Atomic(const char *) warning, farewell;

const char *visit_warning(void)
{
    const char *text = atomic_exchange(&warning, NULL);
    return text ? _(text) : NULL;
}

/* By now the screen is gone, so the words stay in sight. */
static void end_visit(void)
{
    prune_home();
    const char *why = atomic_exchange(&farewell, NULL);
    if (why)
        fprintf(stderr, "%s\n%s\n", _(why),
                _("Your game is saved. Connect again to go on with it."));
}

static void *keep_watch(void *unused)
{
    (void)unused;
    const char *chosen = getenv("GOMOKU_VISIT_SECONDS");
    int64_t seconds = VISIT_SECONDS;
    if (chosen && !text_to_int(chosen, 1, INT_MAX, &seconds))
        seconds = VISIT_SECONDS;
    const int64_t end = clock_ms() + seconds * 1000;
    bool warned = false;
    for (;;) {
        const int64_t left = (end - clock_ms() + 999) / 1000;
        const int64_t cpu_left = VISIT_CPU_SECONDS - clock() / CLOCKS_PER_SEC;
        if (left <= 0 || cpu_left <= 0) {
            farewell = left <= 0 ? N_("This visit has reached the kiosk's time limit.")
                                 : N_("This visit has used its share of the kiosk's processor.");
            break;
        }
        if (!warned && (left <= WARNING_SECONDS || cpu_left <= WARNING_CPU_SECONDS)) {
            warning = N_("This visit ends soon. Your game is saved, and you can connect again.");
            warned = true;
        }
        sleep(left < ROUND_SECONDS ? (unsigned)left : ROUND_SECONDS);
        prune_home();
    }
    /* Plain mode leaves the signal uncaught during a search, so no exit handler would run. Writing
     * may block on a dead line, which the alarm then ends. */
    struct sigaction hang_up;
    alarm(2 * ROUND_SECONDS);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler == SIG_DFL)
        end_visit();
    kill(getpid(), SIGHUP);
    sleep(ROUND_SECONDS);
    kill(getpid(), SIGKILL);
    return NULL;
}

static bool start_watch(void)
{
    pthread_t thread;
    errno = thread_start(&thread, keep_watch, NULL);
    return !errno && pthread_detach(thread) == 0 && atexit(end_visit) == 0;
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
                                        "XDG_CACHE_HOME", "XDG_DATA_HOME"};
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
    prune_visitors();
    prune_home();
    return start_watch() ? GMK_OK : GMK_ERR_IO;
}
