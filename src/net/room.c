#include "net/room.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

#define PREFIX "gomoku-room-"

enum { SLOTS = 8, OPENING_SECONDS = 5, REFRESH_SECONDS = 60 * 60, MADE_NAME_LENGTH = 4 };
enum { STAMP_LENGTH = 8, TRIES = 400, RETRY_US = 20000 };

typedef enum {
    SLOT_EMPTY,
    SLOT_ABANDONED,
    SLOT_HELD,
    SLOT_UNUSABLE /* something else has its name */
} slot_state;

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
    snprintf(path, PATH_MAX, "%s/%s", r->path, file);
    return path;
}

static bool locate(room *r, const char *name, int slot)
{
    char path[PATH_MAX];
    *r = (room){.lock = -1, .listener = -1, .about_fd = -1};
    snprintf(r->name, sizeof r->name, "%s", name);
    const int length =
        snprintf(r->path, sizeof r->path, "%s/" PREFIX "%s.%d", room_folder(), name, slot);
    errno = ENAMETOOLONG;
    return length < ROOM_PATH_SIZE && socket_local_address(path_in(r, "socket", path), &r->address);
}

/* An id starts with its owner's account, so that no other can pass a room off as that one. */
static void stamp_id(char id[SECRET_TOKEN_LENGTH + 1], uid_t owner)
{
    char stamp[STAMP_LENGTH + 1];
    snprintf(stamp, sizeof stamp, "%08x", (unsigned)owner);
    memcpy(id, stamp, STAMP_LENGTH);
}

/* The file may be anybody's, and anything. Its owner keeps it locked, which shows that the room is
 * attended without waking the owner's program. */
static bool read_about(room *r)
{
    char path[PATH_MAX];
    const int fd = open(path_in(r, "about", path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return false;
    buffer text = {0};
    bool read = file_read_fd(fd, ROOM_ABOUT_LIMIT, &text) == GMK_OK && text.data;
    if (read) {
        snprintf(r->about_text, sizeof r->about_text, "%s", text.data);
        read = room_about_read(text.data, &r->about);
    }
    r->attended = read && flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    buffer_free(&text);
    if (read)
        stamp_id(r->about.id, r->owner);
    return read;
}

static bool is_listening(const room *r)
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
    r->attended = false;
    const bool described = read_about(r);
    r->attended = r->attended || is_listening(r);
    r->changed = facts.st_mtime;
    const time_t idle = time(NULL) - r->changed;
    const time_t kept = !described                       ? OPENING_SECONDS
                        : r->about.phase == ROOM_PLAYING ? ROOM_KEPT_SECONDS
                                                         : 0;
    return r->attended || (kept && idle >= -1 && idle < kept) ? SLOT_HELD : SLOT_ABANDONED;
}

static void unlock(room *r)
{
    const int cause = errno;
    if (r->about_fd >= 0)
        close(r->about_fd);
    close(r->lock);
    r->lock = r->about_fd = -1;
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
    if (r->about.id[0] && inspect(r) == SLOT_HELD)
        unlock(r);
    else
        remove_locked(r);
}

/* The draft is locked while only its owner can open it, so that nobody else can lock it first. */
static void write_about(room *r, const buffer *text)
{
    char draft[PATH_MAX], path[PATH_MAX];
    unlink(path_in(r, "draft", draft));
    const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return;
    flock(fd, LOCK_EX | LOCK_NB);
    if (fchmod(fd, 0644) != 0 || file_write_fd(fd, text->data, text->length) != GMK_OK ||
        rename(draft, path_in(r, "about", path)) != 0) {
        close(fd);
        unlink(draft);
        return;
    }
    if (r->about_fd >= 0)
        close(r->about_fd);
    r->about_fd = fd;
    r->changed = time(NULL);
    snprintf(r->about_text, sizeof r->about_text, "%s", text->data);
}

void room_publish(room *r)
{
    buffer text = {0};
    room_about_write(&r->about, &text);
    if (!text.failed && (r->about_fd < 0 || strcmp(text.data, r->about_text) != 0 ||
                         time(NULL) - r->changed >= REFRESH_SECONDS))
        write_about(r, &text);
    buffer_free(&text);
}

void room_leave(room *r)
{
    if (r->lock < 0)
        return;
    if (r->about.phase != ROOM_PLAYING) {
        remove_locked(r);
        return;
    }
    r->changed = 0; /* its name is kept for a day from now */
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

static bool find_slot(room *r, const char *name, const char *id)
{
    for (int slot = 0; slot < SLOTS && locate(r, name, slot); slot++) {
        const slot_state state = inspect(r);
        if (id ? strcmp(r->about.id, id) == 0 : state == SLOT_HELD)
            return true;
    }
    return false;
}

bool room_find(room *r, const char *name, const char *id)
{
    return (*id && find_slot(r, name, id)) || find_slot(r, name, NULL);
}

bool room_make_name(char name[ROOM_NAME_SIZE])
{
    room r;
    while (secret_make(name, MADE_NAME_LENGTH)) {
        if (!room_find(&r, name, ""))
            return true;
    }
    return false;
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
        if (state == SLOT_HELD && r.about.id[0])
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
 * Such a game is not lost: its players' seat files hold it, and its host opens the room again.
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
static gmk_status open_new(room *r, const char *name, const char *id)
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
        snprintf(r->about.id, sizeof r->about.id, "%s", id);
        if (!*id && !secret_make(r->about.id, SECRET_TOKEN_LENGTH))
            return GMK_ERR_IO;
        stamp_id(r->about.id, geteuid());
        r->about.opened = time(NULL);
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

gmk_status room_enter(room *r, const char *name, const char *id, bool hosts)
{
    if (!folder_is_safe())
        return GMK_ERR_IO;
    for (int tries = 0; tries < TRIES; tries++) {
        if (room_find(r, name, id)) {
            const bool own = hosts && r->owner == geteuid() && strcmp(r->about.id, id) == 0;
            if (own ? start_listening(r) : *r->about.id != '\0')
                return GMK_OK;
            if (own && errno != EAGAIN && errno != ENOENT)
                return GMK_ERR_IO;
            usleep(RETRY_US); /* its owner is on the way in, or out */
            continue;
        }
        const gmk_status status = open_new(r, name, hosts ? id : "");
        if (status != GMK_ERR_OCCUPIED)
            return status;
    }
    errno = EBUSY;
    return GMK_ERR_IO;
}
