#include "net/ticket.h"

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

#include "base/file.h"
#include "base/text.h"

#define SEATS_FOLDER "seats"
#define LOCK_ENDING ".lock"

enum { FILE_LIMIT = 16 << 20, HANG_UP_STEPS = 100, HANG_UP_STEP_US = 20000, DAY = 24 * 60 * 60 };

static void set_record(ticket *t, const char *path)
{
    free(t->record);
    t->record = strdup(path);
}

/* The file is lines of the protocol, and these of its own. */
static bool read_own_line(ticket *t, const char *line)
{
    const char *value = strchr(line, '=');
    int64_t port;
    if (!value++ || memchr(line, ' ', (size_t)(value - line)))
        return false;
    if (strncmp(line, "code=", 5) == 0)
        state_copy_text(t->code, sizeof t->code, value);
    else if (strncmp(line, "key=", 4) == 0)
        state_copy_text(t->key, sizeof t->key, value);
    else if (strncmp(line, "token=", 6) == 0)
        state_copy_text(t->token, sizeof t->token, value);
    else if (strncmp(line, "spare=", 6) == 0)
        state_copy_text(t->spare, sizeof t->spare, value);
    else if (strncmp(line, "port=", 5) == 0 && text_to_int(value, 0, UINT16_MAX, &port))
        t->port = (int)port;
    else if (strncmp(line, "closed=", 7) == 0)
        t->clocks_exact = true;
    else if (strncmp(line, "record=", 7) == 0 && *value)
        set_record(t, value);
    return true;
}

static bool read_line(ticket *t, char *line)
{
    wire_message m;
    if (read_own_line(t, line))
        return true;
    if (wire_decode(line, &m) != FAULT_NONE)
        return false;
    if (m.kind == WIRE_NAME) {
        state_copy_text(t->names[m.seat], SEAT_NAME_SIZE, m.text);
    } else if (m.kind == WIRE_GAME && !t->ledger.terms.round) {
        t->ledger.terms = m.terms;
        t->clocks[SEAT_A] = t->clocks[SEAT_B] = m.terms.clock_ms;
    } else if (m.kind == WIRE_SYNC) {
        memcpy(t->clocks, m.clocks, sizeof t->clocks);
        t->clocks_exact = false;
    } else if (m.kind == WIRE_EVENT && t->ledger.terms.round) {
        if (ledger_check(&t->ledger, &m.event) || !ledger_add(&t->ledger, &m.event))
            return false;
        if (m.event.act <= ACT_CHOOSE)
            t->clocks[m.event.author] = m.event.left_ms;
    }
    return true;
}

static void read_file(ticket *t)
{
    buffer text = {0};
    ticket_clear(t);
    if (file_read(t->path, FILE_LIMIT, &text) == GMK_OK) {
        char *rest = text.data;
        char *line = strsep(&rest, "\n");
        while (rest && read_line(t, line)) /* a last line without its end was cut short */
            line = strsep(&rest, "\n");
    }
    buffer_free(&text);
    struct stat facts;
    t->changed = stat(t->path, &facts) == 0 ? facts.st_mtime : 0;
    if (!t->ledger.terms.round)
        return;
    play *replayed = ledger_replay(&t->ledger);
    if (replayed) {
        t->position = *game_board(play_game(replayed));
        t->moves = game_tip(play_game(replayed))->number;
    } else {
        board_init(&t->position, t->ledger.terms.size, t->ledger.terms.rule);
        t->ledger.count = 0; /* the peer has the rest */
    }
    t->unfinished = (!replayed || play_result(replayed) == GMK_OPEN) && *t->token && *t->code;
    play_free(replayed);
}

static const char *lock_path(const char *path, char lock[PATH_MAX])
{
    snprintf(lock, PATH_MAX, "%s" LOCK_ENDING, path);
    return lock;
}

/* A record lock, because that kind can name its holder. */
static void claim(ticket *t)
{
    char path[PATH_MAX];
    struct stat facts = {0};
    t->holder = 0;
    while (facts.st_nlink == 0 && !t->holder) { /* the last holder may just have removed it */
        if (t->lock >= 0)
            close(t->lock);
        struct flock whole = {.l_type = F_WRLCK};
        t->lock = open(lock_path(t->path, path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (t->lock < 0)
            return;
        if (fcntl(t->lock, F_SETLK, &whole) == 0) {
            if (fstat(t->lock, &facts) != 0)
                return;
        } else if (fcntl(t->lock, F_GETLK, &whole) != 0) {
            return; /* a file system without locks */
        } else if (whole.l_type != F_UNLCK) {
            t->holder = whole.l_pid > 0 ? whole.l_pid : -1;
        }
    }
}

static bool is_ticket(DIR *list, const struct dirent *entry, struct stat *facts)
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
        if (is_ticket(list, entry, &facts) &&
            now - facts.st_mtime > (time_t)TICKET_KEPT_DAYS * DAY) {
            unlinkat(dirfd(list), entry->d_name, 0);
            unlinkat(dirfd(list), lock_path(entry->d_name, lock), 0);
        }
    }
    closedir(list);
}

int ticket_queue(const char *folder)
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

void ticket_open(ticket *t, const char *folder, const char *name)
{
    *t = TICKET_NONE;
    if (!folder)
        return;
    char seats[PATH_MAX];
    snprintf(seats, sizeof seats, "%s/" SEATS_FOLDER, folder);
    if (file_make_folders(seats) == GMK_OK)
        remove_old(seats);
    t->path = path_of(folder, name);
    if (!t->path)
        return;
    claim(t);
    read_file(t);
}

void ticket_peek(ticket *t, const char *folder, const char *name)
{
    *t = TICKET_NONE;
    t->path = folder ? path_of(folder, name) : NULL;
    if (t->path)
        read_file(t);
    free(t->path);
    t->path = NULL;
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

void ticket_list(const char *folder, int days, buffer *names)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" SEATS_FOLDER, folder ? folder : "");
    DIR *list = folder ? opendir(path) : NULL;
    if (!list)
        return;
    buffer found = {0};
    for (const struct dirent *entry; (entry = readdir(list));) {
        struct stat facts;
        if (!is_ticket(list, entry, &facts) || time(NULL) - facts.st_mtime > (time_t)days * DAY)
            continue;
        listed one = {.changed = facts.st_mtime};
        snprintf(one.name, sizeof one.name, "%s", entry->d_name);
        buffer_add(&found, &one, sizeof one);
    }
    closedir(list);
    listed *all = (listed *)(void *)found.data;
    const size_t count = found.length / sizeof *all;
    if (count)
        qsort(all, count, sizeof *all, latest_first);
    for (size_t i = 0; i < count; i++)
        add_name(names, all[i].name);
    buffer_free(&found);
}

bool ticket_try_again(ticket *t)
{
    claim(t);
    if (!t->holder)
        read_file(t);
    return !t->holder;
}

bool ticket_take_over(ticket *t)
{
    /* One that is stuck on a dead terminal may not get as far as exiting. It loses nothing by
     * being killed. */
    static const int signals[] = {SIGHUP, SIGKILL};
    const pid_t holder = t->holder;
    for (int i = 0; i < COUNT_OF(signals) && holder > 0 && t->holder == holder; i++) {
        kill(holder, signals[i]);
        for (int step = 0; step < HANG_UP_STEPS && t->holder == holder; step++) {
            usleep(HANG_UP_STEP_US);
            ticket_try_again(t);
        }
    }
    return !t->holder;
}

void ticket_clear(ticket *t)
{
    ledger_free(&t->ledger);
    free(t->record);
    *t = (ticket){.holder = t->holder, .path = t->path, .lock = t->lock, .fd = t->fd};
}

static bool is_claimed(const ticket *t)
{
    return t->path && !t->holder;
}

static void add_clocks(const ticket *t, buffer *out)
{
    if (t->ledger.terms.clock_ms)
        wire_encode(&(wire_message){.kind = WIRE_SYNC, .clocks = {t->clocks[0], t->clocks[1]}},
                    out);
}

static void stop_appending(ticket *t)
{
    if (t->fd >= 0)
        close(t->fd);
    t->fd = -1;
}

bool ticket_save(ticket *t)
{
    if (!is_claimed(t))
        return true;
    buffer text = {0};
    buffer_printf(&text, "code=%s\ntoken=%s\nspare=%s\nport=%d\n", t->code, t->token, t->spare,
                  t->port);
    if (*t->key)
        buffer_printf(&text, "key=%s\n", t->key);
    if (t->record && !strchr(t->record, '\n'))
        buffer_printf(&text, "record=%s\n", t->record);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        wire_message name = {.kind = WIRE_NAME, .seat = s};
        state_copy_text(name.text, sizeof name.text, t->names[s]);
        wire_encode(&name, &text);
    }
    if (t->ledger.terms.round)
        ledger_encode(&t->ledger, &text);
    add_clocks(t, &text);
    stop_appending(t);
    if (!text.failed && file_replace(t->path, text.data, text.length) == GMK_OK)
        t->fd = open(t->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    buffer_free(&text);
    return t->fd >= 0 && fchmod(t->fd, 0600) == 0;
}

/* Does not wait for the disk: what a power cut takes from the end, the peer gives back. */
bool ticket_append(ticket *t, const wire_event *event)
{
    if (t->fd < 0)
        return ticket_save(t);
    buffer text = {0};
    if (event)
        wire_encode(&(wire_message){.kind = WIRE_EVENT, .event = *event}, &text);
    add_clocks(t, &text);
    if (text.failed || file_write_fd(t->fd, text.data, text.length) != GMK_OK)
        stop_appending(t);
    buffer_free(&text);
    return t->fd >= 0;
}

bool ticket_note_record(ticket *t, const char *path)
{
    set_record(t, path);
    if (t->fd < 0 || strchr(path, '\n') || dprintf(t->fd, "record=%s\n", path) < 0)
        return ticket_save(t);
    return true;
}

bool ticket_knows(const ticket *t, const char *token)
{
    return secret_equal(token, t->token) || secret_equal(token, t->spare);
}

void ticket_close(ticket *t)
{
    char lock[PATH_MAX];
    if (t->fd >= 0 && t->ledger.terms.clock_ms)
        dprintf(t->fd, "closed=1\n");
    if (is_claimed(t) && t->lock >= 0)
        unlink(lock_path(t->path, lock));
    if (t->lock >= 0)
        close(t->lock);
    stop_appending(t);
    ticket_clear(t);
    free(t->path);
    *t = TICKET_NONE;
}

void ticket_discard(ticket *t)
{
    if (is_claimed(t))
        unlink(t->path);
    ticket_close(t);
}
