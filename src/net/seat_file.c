#include "net/seat_file.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "base/file.h"
#include "base/text.h"

#define SEATS_FOLDER "seats"
#define LOCK_ENDING ".lock"

enum { FILE_LIMIT = 16 << 20, HANG_UP_STEPS = 100, HANG_UP_STEP_US = 20000, DAY = 24 * 60 * 60 };

static void set_record(seat_file *saved, const char *path)
{
    free(saved->record);
    saved->record = strdup(path);
}

/* The file is lines of the protocol, and these of its own. */
static bool read_own_line(seat_file *saved, const char *line)
{
    const char *value = strchr(line, '=');
    int64_t port;
    if (!value++ || memchr(line, ' ', (size_t)(value - line)))
        return false;
    if (strncmp(line, "code=", 5) == 0)
        state_copy_text(saved->code, sizeof saved->code, value);
    else if (strncmp(line, "key=", 4) == 0)
        state_copy_text(saved->key, sizeof saved->key, value);
    else if (strncmp(line, "token=", 6) == 0)
        state_copy_text(saved->token, sizeof saved->token, value);
    else if (strncmp(line, "spare=", 6) == 0)
        state_copy_text(saved->spare, sizeof saved->spare, value);
    else if (strncmp(line, "port=", 5) == 0 && text_to_int(value, 0, UINT16_MAX, &port))
        saved->port = (int)port;
    else if (strncmp(line, "closed=", 7) == 0)
        saved->clocks_exact = true;
    else if (strncmp(line, "record=", 7) == 0 && *value)
        set_record(saved, value);
    return true;
}

static bool read_line(seat_file *saved, char *line)
{
    wire_message m;
    if (read_own_line(saved, line))
        return true;
    if (wire_decode(line, &m) != FAULT_NONE)
        return false;
    if (m.kind == WIRE_NAME) {
        state_copy_text(saved->names[m.seat], SEAT_NAME_SIZE, m.text);
    } else if (m.kind == WIRE_GAME && !saved->log.terms.round) {
        saved->log.terms = m.terms;
        saved->clocks[SEAT_A] = saved->clocks[SEAT_B] = m.terms.clock_ms;
    } else if (m.kind == WIRE_SYNC) {
        memcpy(saved->clocks, m.clocks, sizeof saved->clocks);
        saved->clocks_exact = false;
    } else if (m.kind == WIRE_EVENT && saved->log.terms.round) {
        if (event_log_check(&saved->log, &m.event) || !event_log_add(&saved->log, &m.event))
            return false;
        if (m.event.act <= ACT_CHOOSE)
            saved->clocks[m.event.author] = m.event.left_ms;
    }
    return true;
}

static void read_file(seat_file *saved)
{
    buffer text = {0};
    seat_file_clear(saved);
    if (file_read(saved->path, FILE_LIMIT, &text) == GMK_OK) {
        char *rest = text.data;
        char *line = strsep(&rest, "\n");
        while (rest && read_line(saved, line)) /* a last line without its end was cut short */
            line = strsep(&rest, "\n");
    }
    buffer_free(&text);
    struct stat facts;
    saved->changed = stat(saved->path, &facts) == 0 ? facts.st_mtime : 0;
    if (!saved->log.terms.round)
        return;
    play *replayed = event_log_replay(&saved->log);
    if (replayed) {
        saved->position = *game_board(play_game(replayed));
        saved->moves = game_tip(play_game(replayed))->number;
    } else {
        board_init(&saved->position, saved->log.terms.size, saved->log.terms.rule);
        saved->log.count = 0; /* the peer has the rest */
    }
    saved->unfinished =
        (!replayed || play_result(replayed) == GMK_OPEN) && *saved->token && *saved->code;
    play_free(replayed);
}

static const char *lock_path(const char *path, char lock[PATH_MAX])
{
    snprintf(lock, PATH_MAX, "%s" LOCK_ENDING, path);
    return lock;
}

/* A record lock, because that kind can name its holder. */
static void claim(seat_file *saved)
{
    char path[PATH_MAX];
    struct stat facts = {0};
    saved->holder = 0;
    while (facts.st_nlink == 0 && !saved->holder) { /* the last holder may just have removed it */
        if (saved->lock >= 0)
            close(saved->lock);
        struct flock whole = {.l_type = F_WRLCK};
        saved->lock = open(lock_path(saved->path, path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (saved->lock < 0)
            return;
        if (fcntl(saved->lock, F_SETLK, &whole) == 0) {
            if (fstat(saved->lock, &facts) != 0)
                return;
        } else if (fcntl(saved->lock, F_GETLK, &whole) != 0) {
            return; /* a file system without locks */
        } else if (whole.l_type != F_UNLCK) {
            saved->holder = whole.l_pid > 0 ? whole.l_pid : -1;
        }
    }
}

static bool is_seat_file(DIR *list, const struct dirent *entry, struct stat *facts)
{
    return !strchr(entry->d_name, '.') && fstatat(dirfd(list), entry->d_name, facts, 0) == 0;
}

static void remove_old(const char *folder)
{
    DIR *list = opendir(folder);
    if (!list)
        return;
    const time_t now = time(NULL);
    for (const struct dirent *entry; (entry = readdir(list));) {
        char lock[PATH_MAX];
        struct stat facts;
        if (is_seat_file(list, entry, &facts) &&
            now - facts.st_mtime > (time_t)SEAT_FILE_KEPT_DAYS * DAY) {
            unlinkat(dirfd(list), entry->d_name, 0);
            unlinkat(dirfd(list), lock_path(entry->d_name, lock), 0);
        }
    }
    closedir(list);
}

int seat_file_lock_folder(const char *folder)
{
    if (!folder)
        return -1;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" SEATS_FOLDER, folder);
    const int fd = file_make_folders(path) == GMK_OK ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd >= 0)
        flock(fd, LOCK_EX);
    return fd;
}

/* The caller frees it. NULL if memory ran out. */
static char *path_of(const char *folder, const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/" SEATS_FOLDER "/", folder);
    for (const unsigned char *letter = (const unsigned char *)name; *letter; letter++) {
        if (*letter >= 0x80 || isalnum(*letter) || *letter == '-')
            buffer_add_char(&path, (char)*letter);
        else
            buffer_printf(&path, "_%02x", *letter);
    }
    if (path.failed)
        buffer_free(&path);
    return path.data;
}

void seat_file_open(seat_file *saved, const char *folder, const char *name)
{
    *saved = SEAT_FILE_NONE;
    if (!folder)
        return;
    char seats[PATH_MAX];
    snprintf(seats, sizeof seats, "%s/" SEATS_FOLDER, folder);
    if (file_make_folders(seats) == GMK_OK)
        remove_old(seats);
    saved->path = path_of(folder, name);
    if (!saved->path)
        return;
    claim(saved);
    read_file(saved);
}

void seat_file_peek(seat_file *saved, const char *folder, const char *name)
{
    *saved = SEAT_FILE_NONE;
    saved->path = folder ? path_of(folder, name) : NULL;
    if (saved->path)
        read_file(saved);
    free(saved->path);
    saved->path = NULL;
}

typedef struct {
    time_t changed;
    char name[NAME_MAX + 1];
} listed;

static int latest_first(const void *a, const void *b)
{
    const time_t x = ((const listed *)a)->changed, y = ((const listed *)b)->changed;
    return (x < y) - (x > y);
}

/* Undoes path_of. */
static void add_name(buffer *out, const char *file)
{
    for (; *file; file++) {
        const bool coded = *file == '_' && strspn(file + 1, "0123456789abcdef") >= 2;
        buffer_add_char(out, coded ? (char)strtol((char[]){file[1], file[2], 0}, NULL, 16) : *file);
        file += coded ? 2 : 0;
    }
    buffer_add_char(out, '\0');
}

void seat_file_list(const char *folder, int days, buffer *names)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" SEATS_FOLDER, folder ? folder : "");
    DIR *list = folder ? opendir(path) : NULL;
    if (!list)
        return;
    ARRAY(listed) found = {0};
    for (const struct dirent *entry; (entry = readdir(list));) {
        struct stat facts;
        if (!is_seat_file(list, entry, &facts) || time(NULL) - facts.st_mtime > (time_t)days * DAY)
            continue;
        listed one = {.changed = facts.st_mtime};
        snprintf(one.name, sizeof one.name, "%s", entry->d_name);
        if (!ARRAY_ADD(&found, one))
            break;
    }
    closedir(list);
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, latest_first);
    for (int i = 0; i < found.count; i++)
        add_name(names, found.items[i].name);
    ARRAY_FREE(&found);
}

bool seat_file_try_again(seat_file *saved)
{
    claim(saved);
    if (!saved->holder)
        read_file(saved);
    return !saved->holder;
}

bool seat_file_take_over(seat_file *saved)
{
    /* One that is stuck on a dead terminal may not get as far as exiting. It loses nothing by
     * being killed. */
    static const int signals[] = {SIGHUP, SIGKILL};
    const pid_t holder = saved->holder;
    for (int i = 0; i < COUNT_OF(signals) && holder > 0 && saved->holder == holder; i++) {
        kill(holder, signals[i]);
        for (int step = 0; step < HANG_UP_STEPS && saved->holder == holder; step++) {
            usleep(HANG_UP_STEP_US);
            seat_file_try_again(saved);
        }
    }
    return !saved->holder;
}

void seat_file_clear(seat_file *saved)
{
    event_log_free(&saved->log);
    free(saved->record);
    *saved = (seat_file){
        .holder = saved->holder, .path = saved->path, .lock = saved->lock, .fd = saved->fd};
}

static bool is_claimed(const seat_file *saved)
{
    return saved->path && !saved->holder;
}

static void add_clocks(const seat_file *saved, buffer *out)
{
    if (saved->log.terms.clock_ms)
        wire_encode(
            &(wire_message){.kind = WIRE_SYNC, .clocks = {saved->clocks[0], saved->clocks[1]}},
            out);
}

static void stop_appending(seat_file *saved)
{
    if (saved->fd >= 0)
        close(saved->fd);
    saved->fd = -1;
}

bool seat_file_save(seat_file *saved)
{
    if (!is_claimed(saved))
        return true;
    buffer text = {0};
    buffer_printf(&text, "code=%s\ntoken=%s\nspare=%s\nport=%d\n", saved->code, saved->token,
                  saved->spare, saved->port);
    if (*saved->key)
        buffer_printf(&text, "key=%s\n", saved->key);
    if (saved->record && !strchr(saved->record, '\n'))
        buffer_printf(&text, "record=%s\n", saved->record);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        wire_message name = {.kind = WIRE_NAME, .seat = s};
        state_copy_text(name.text, sizeof name.text, saved->names[s]);
        wire_encode(&name, &text);
    }
    if (saved->log.terms.round)
        event_log_encode(&saved->log, &text);
    add_clocks(saved, &text);
    stop_appending(saved);
    if (!text.failed && file_replace(saved->path, text.data, text.length) == GMK_OK)
        saved->fd = open(saved->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    buffer_free(&text);
    return saved->fd >= 0 && fchmod(saved->fd, 0600) == 0;
}

/* Does not wait for the disk: what a power cut takes from the end, the peer gives back. */
bool seat_file_append(seat_file *saved, const wire_event *event)
{
    if (saved->fd < 0)
        return seat_file_save(saved);
    buffer text = {0};
    if (event)
        wire_encode(&(wire_message){.kind = WIRE_EVENT, .event = *event}, &text);
    add_clocks(saved, &text);
    if (text.failed || file_write_fd(saved->fd, text.data, text.length) != GMK_OK)
        stop_appending(saved);
    buffer_free(&text);
    return saved->fd >= 0;
}

bool seat_file_note_record(seat_file *saved, const char *path)
{
    set_record(saved, path);
    if (saved->fd < 0 || strchr(path, '\n') || dprintf(saved->fd, "record=%s\n", path) < 0)
        return seat_file_save(saved);
    return true;
}

bool seat_file_knows(const seat_file *saved, const char *token)
{
    return secret_equal(token, saved->token) || secret_equal(token, saved->spare);
}

void seat_file_close(seat_file *saved)
{
    char lock[PATH_MAX];
    if (saved->fd >= 0 && saved->log.terms.clock_ms)
        dprintf(saved->fd, "closed=1\n");
    if (is_claimed(saved) && saved->lock >= 0)
        unlink(lock_path(saved->path, lock));
    if (saved->lock >= 0)
        close(saved->lock);
    stop_appending(saved);
    seat_file_clear(saved);
    free(saved->path);
    *saved = SEAT_FILE_NONE;
}

void seat_file_discard(seat_file *saved)
{
    if (is_claimed(saved))
        unlink(saved->path);
    seat_file_close(saved);
}
