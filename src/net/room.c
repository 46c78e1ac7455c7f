#include "net/room.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "core/names.h"

#define PREFIX "gomoku-room-"

enum { SLOTS = 8, ABOUT_LIMIT = 1024, ABOUT_LINES = 6, OPENING_SECONDS = 5 };
enum { STAMP_LENGTH = 8, TRIES = 400, RETRY_US = 20000 };

typedef enum {
    SLOT_EMPTY,
    SLOT_ABANDONED,
    SLOT_HELD,
    SLOT_UNUSABLE /* something else has its name */
} slot_state;

static const char *const phase_names[] = {"waiting", "playing", "over"};

const char *room_phase_name(room_phase phase)
{
    return phase_names[phase];
}

const char *room_folder(void)
{
    const char *chosen = getenv("GOMOKU_ROOMS");
    if (chosen && *chosen)
        return chosen;
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

bool room_name_parse(const char *text, char name[ROOM_NAME_SIZE])
{
    const size_t length = strlen(text);
    if (length >= ROOM_NAME_SIZE || !secret_is_word(text) || *text == '-')
        return false;
    for (size_t i = 0; i <= length; i++) {
        name[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
        if (!(name[i] & 0x80) && !strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", name[i]))
            return false;
    }
    return true;
}

static const char *path_in(const room *r, const char *file, char path[PATH_MAX])
{
    /* A room's path fits a socket address, so it is short. */
    snprintf(path, PATH_MAX, "%.*s/%s", PATH_MAX / 2, r->path, file);
    return path;
}

static bool locate(room *r, const char *name, int slot)
{
    char path[PATH_MAX];
    *r = (room){.lock = -1, .listener = -1};
    snprintf(r->name, sizeof r->name, "%s", name);
    snprintf(r->path, sizeof r->path, "%s/" PREFIX "%s.%d", room_folder(), name, slot);
    errno = ENAMETOOLONG;
    return socket_local_address(path_in(r, "socket", path), &r->address);
}

static bool parse_about(char *text, room_about *about)
{
    const char *lines[ABOUT_LINES];
    for (int i = 0; i < ABOUT_LINES; i++) {
        lines[i] = strsep(&text, "\n");
        if (!text)
            return false;
    }
    const int phase = WORDS_FIND(lines[1], phase_names);
    int64_t size;
    if (strlen(lines[0]) != SECRET_TOKEN_LENGTH || !secret_is_word(lines[0]) || phase < 0 ||
        !text_to_int(lines[2], GMK_MIN_SIZE, GMK_MAX_SIZE, &size) ||
        !rule_from_name(lines[3], &about->rule))
        return false;
    memcpy(about->key, lines[0], sizeof about->key);
    about->phase = (room_phase)phase;
    about->size = (int)size;
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        state_copy_text(about->players[s], SEAT_NAME_SIZE, lines[4 + s]);
    return true;
}

/* A key starts with its owner's account, so that no other can pass a room off as that one. */
static void stamp_key(char key[SECRET_TOKEN_LENGTH + 1], uid_t owner)
{
    char stamp[STAMP_LENGTH + 1];
    snprintf(stamp, sizeof stamp, "%08x", (unsigned)owner);
    memcpy(key, stamp, STAMP_LENGTH);
}

/* The file may be anybody's, and anything. */
static bool read_about(room *r)
{
    char path[PATH_MAX];
    const int fd = open(path_in(r, "about", path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return false;
    buffer text = {0};
    const bool read = file_read_fd(fd, ABOUT_LIMIT, &text) == GMK_OK && text.data &&
                      parse_about(text.data, &r->about);
    close(fd);
    buffer_free(&text);
    if (read)
        stamp_key(r->about.key, r->owner);
    return read;
}

static bool is_attended(const room *r)
{
    char path[PATH_MAX];
    struct stat facts;
    if (lstat(path_in(r, "socket", path), &facts) != 0 || !S_ISSOCK(facts.st_mode))
        return false;
    const int fd = socket_dial(&r->address);
    if (fd < 0)
        return errno == EAGAIN; /* a full queue */
    close(fd);
    return true;
}

static slot_state inspect(room *r)
{
    struct stat facts;
    if (lstat(r->path, &facts) != 0)
        return errno == ENOENT ? SLOT_EMPTY : SLOT_UNUSABLE;
    if (!S_ISDIR(facts.st_mode) || (facts.st_mode & (S_IWGRP | S_IWOTH)))
        return SLOT_UNUSABLE;
    r->owner = facts.st_uid;
    r->attended = is_attended(r);
    r->changed = facts.st_mtime;
    const time_t idle = time(NULL) - r->changed;
    const time_t kept = !read_about(r)                   ? OPENING_SECONDS
                        : r->about.phase == ROOM_PLAYING ? ROOM_KEPT_SECONDS
                                                         : 0;
    return r->attended || (kept && idle >= -1 && idle < kept) ? SLOT_HELD : SLOT_ABANDONED;
}

static void unlock(room *r)
{
    const int cause = errno;
    close(r->lock);
    r->lock = -1;
    errno = cause;
}

/* Of one account's processes, the one that holds the lock owns the room. */
static bool lock(room *r)
{
    char path[PATH_MAX];
    struct stat facts;
    r->lock = open(path_in(r, "lock", path), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (r->lock < 0)
        return false;
    errno = EAGAIN;
    if (flock(r->lock, LOCK_EX | LOCK_NB) == 0 && fstat(r->lock, &facts) == 0 && facts.st_nlink > 0)
        return true;
    unlock(r);
    return false;
}

static void remove_locked(room *r)
{
    static const char *const files[] = {"socket", "about", "draft", "lock"};
    char path[PATH_MAX];
    for (int i = 0; i < COUNT_OF(files); i++)
        unlink(path_in(r, files[i], path));
    rmdir(r->path);
    unlock(r);
}

/* Making the lock's file counts as a change to the folder, so this goes by the description. */
static void remove_if_abandoned(room *r)
{
    if (r->owner != geteuid() || !lock(r))
        return;
    if (r->about.key[0] && inspect(r) == SLOT_HELD)
        unlock(r);
    else
        remove_locked(r);
}

void room_publish(room *r)
{
    const room_about *about = &r->about;
    char draft[PATH_MAX], path[PATH_MAX];
    const int fd = open(path_in(r, "draft", draft),
                        O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0644);
    if (fd < 0)
        return;
    const bool written =
        fchmod(fd, 0644) == 0 &&
        dprintf(fd, "%s\n%s\n%d\n%s\n%s\n%s\n", about->key, phase_names[about->phase], about->size,
                rule_name(about->rule), about->players[SEAT_A], about->players[SEAT_B]) > 0;
    if (close(fd) != 0 || !written || rename(draft, path_in(r, "about", path)) != 0)
        unlink(draft);
}

void room_leave(room *r)
{
    if (r->lock < 0)
        return;
    if (r->about.phase != ROOM_PLAYING) {
        remove_locked(r);
        return;
    }
    room_publish(r);
    unlock(r);
}

/* The modes are set outright, since other accounts must get in whatever the umask. */
static bool start_listening(room *r)
{
    char path[PATH_MAX];
    if (!lock(r))
        return false;
    unlink(path_in(r, "socket", path));
    r->listener = socket_listen(&r->address);
    if (r->listener >= 0 && chmod(path, 0666) == 0 && chmod(r->path, 0755) == 0) {
        r->owner = geteuid();
        r->attended = true;
        return true;
    }
    const int cause = errno;
    close(r->listener);
    r->listener = -1;
    errno = cause;
    unlock(r);
    return false;
}

static bool find_slot(room *r, const char *name, const char *key)
{
    for (int slot = 0; slot < SLOTS && locate(r, name, slot); slot++) {
        const slot_state state = inspect(r);
        if (key ? strcmp(r->about.key, key) == 0 : state == SLOT_HELD)
            return true;
    }
    return false;
}

bool room_find(room *r, const char *name, const char *key)
{
    return (*key && find_slot(r, name, key)) || find_slot(r, name, NULL);
}

static int is_room_entry(const struct dirent *entry)
{
    return strncmp(entry->d_name, PREFIX, strlen(PREFIX)) == 0;
}

static bool locate_entry(room *r, char *entry)
{
    char name[ROOM_NAME_SIZE];
    char *dot = strrchr(entry, '.');
    int64_t slot;
    if (!dot || !text_to_int(dot + 1, 0, SLOTS - 1, &slot))
        return false;
    *dot = '\0';
    return room_name_parse(entry + strlen(PREFIX), name) && locate(r, name, (int)slot);
}

gmk_status room_list(void (*visit)(const room *r, void *context), void *context)
{
    struct dirent **entries;
    const int count = scandir(room_folder(), &entries, is_room_entry, alphasort);
    if (count < 0)
        return GMK_ERR_IO;
    for (int i = 0; i < count; i++) {
        room r;
        const slot_state state = locate_entry(&r, entries[i]->d_name) ? inspect(&r) : SLOT_EMPTY;
        if (state == SLOT_HELD && r.about.key[0])
            visit(&r, context);
        else if (state == SLOT_ABANDONED)
            remove_if_abandoned(&r);
        free(entries[i]);
    }
    free(entries);
    return GMK_OK;
}

typedef struct {
    int count;
    room idlest; /* its name is empty if every room is attended */
} own_rooms;

static void count_own(const room *r, void *context)
{
    own_rooms *own = context;
    if (r->owner != geteuid())
        return;
    own->count++;
    if (!r->attended && (!*own->idlest.name || r->changed < own->idlest.changed))
        own->idlest = *r;
}

/* All of a kiosk's visitors are one account, and games that they left must not shut the rest out.
 * Such a game is not lost: its players' tickets hold it, and its host opens the room again.
 * GMK_ERR_OCCUPIED where another process was quicker. */
static gmk_status make_space(void)
{
    own_rooms own = {0};
    if (room_list(count_own, &own) != GMK_OK)
        return GMK_ERR_IO;
    if (own.count < ROOM_MAX_PER_ACCOUNT)
        return GMK_OK;
    if (!*own.idlest.name)
        return GMK_ERR_LIMIT;
    if (!lock(&own.idlest))
        return GMK_ERR_OCCUPIED;
    remove_locked(&own.idlest);
    return GMK_OK;
}

/* GMK_ERR_OCCUPIED where another process was quicker. */
static gmk_status open_new(room *r, const char *name, const char *key)
{
    const gmk_status status = make_space();
    if (status != GMK_OK)
        return status;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!locate(r, name, slot))
            return GMK_ERR_IO;
        const slot_state state = inspect(r);
        if (state == SLOT_HELD)
            return GMK_ERR_OCCUPIED;
        if (state != SLOT_EMPTY)
            continue;
        if (mkdir(r->path, 0755) != 0)
            return errno == EEXIST ? GMK_ERR_OCCUPIED : GMK_ERR_IO;
        snprintf(r->about.key, sizeof r->about.key, "%s", key);
        if (!*key && !secret_make(r->about.key, SECRET_TOKEN_LENGTH))
            return GMK_ERR_IO;
        stamp_key(r->about.key, geteuid());
        return start_listening(r) ? GMK_OK : GMK_ERR_IO;
    }
    return GMK_ERR_LIMIT;
}

/* Without the sticky bit, whoever may write to a folder may remove what others put there. */
static bool folder_is_safe(void)
{
    struct stat facts;
    if (stat(room_folder(), &facts) != 0)
        return false;
    errno = EPERM;
    return (facts.st_mode & S_ISVTX) || !(facts.st_mode & (S_IWGRP | S_IWOTH));
}

gmk_status room_enter(room *r, const char *name, const char *key, bool hosts)
{
    if (!folder_is_safe())
        return GMK_ERR_IO;
    for (int tries = 0; tries < TRIES; tries++) {
        if (room_find(r, name, key)) {
            const bool own = hosts && r->owner == geteuid() && strcmp(r->about.key, key) == 0;
            if (own ? start_listening(r) : *r->about.key != '\0')
                return GMK_OK;
            if (own && errno != EAGAIN && errno != ENOENT)
                return GMK_ERR_IO;
            usleep(RETRY_US); /* its owner is on the way in, or out */
            continue;
        }
        const gmk_status status = open_new(r, name, hosts ? key : "");
        if (status != GMK_ERR_OCCUPIED)
            return status;
    }
    errno = EBUSY;
    return GMK_ERR_IO;
}
