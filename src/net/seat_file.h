/* What a player needs to return to a seat: a private file, held by one process at a time. Each
 * event is added to it before it is sent, so the peer never knows more of our moves than we do. */
#ifndef NET_SEAT_FILE_H
#define NET_SEAT_FILE_H

#include <sys/types.h>

#include "net/event_log.h"

enum { SEAT_FILE_KEPT_DAYS = 90 };

/* Start from SEAT_FILE_NONE, which is kept in memory alone. */
typedef struct {
    char code[WIRE_WORD_SIZE];  /* the join code, or the room's id */
    char key[WIRE_WORD_SIZE];   /* of a private room; otherwise empty */
    char token[WIRE_WORD_SIZE]; /* the guest's; at the host, empty until one has come */
    char spare[WIRE_WORD_SIZE]; /* at the host: the guest's token on a second computer */
    int port;
    char names[SEATS][SEAT_NAME_SIZE];
    event_log log;
    int64_t clocks[SEATS];
    char *record; /* the game's file in the archive, or NULL */

    /* As the file was when it was read. */
    bool unfinished;   /* both players had come to the game, and it goes on */
    bool clocks_exact; /* its last holder was not killed, so no seconds are missing */
    board position;
    int moves;
    time_t changed;

    pid_t holder; /* the other process that has it, or 0 */
    char *path;
    int lock, fd;
} seat_file;

#define SEAT_FILE_NONE ((seat_file){.lock = -1, .fd = -1})

/* Reads the file `name` up to any damage, and locks it unless another process has: that one is
 * then the `holder`. Without a usable `folder`, which may be NULL, it is an empty one in memory. */
void seat_file_open(seat_file *saved, const char *folder, const char *name);

/* Adds the names of the files that were used in the last `days`, the latest first, each with its
 * NUL. */
void seat_file_list(const char *folder, int days, buffer *names);

/* Reads it into one that is kept in memory alone, without locking it. */
void seat_file_peek(seat_file *saved, const char *folder, const char *name);

/* Waits until no other process is choosing among the folder's seat files; close the result after.
 */
int seat_file_lock_folder(const char *folder);

/* Locks and reads it again, if its holder has gone. */
bool seat_file_try_again(seat_file *saved);

/* Hangs up on the holder, as its terminal would have, and locks the file once that is gone. */
bool seat_file_take_over(seat_file *saved);

/* Forgets the game and the secrets, and keeps the lock. */
void seat_file_clear(seat_file *saved);

/* The first writes the whole file. The second adds the clocks, after `event` unless that is NULL.
 * False on failure. */
bool seat_file_save(seat_file *saved);
bool seat_file_append(seat_file *saved, const wire_event *event);

/* Remembers the game's file in the archive. False on failure. */
bool seat_file_note_record(seat_file *saved, const char *path);

/* What a caller must greet with. */
static inline const char *seat_file_password(const seat_file *saved)
{
    return *saved->key ? saved->key : saved->code;
}

/* Whether `token` is one of the guest's. */
bool seat_file_knows(const seat_file *saved, const char *token);

void seat_file_close(seat_file *saved);

/* Removes the file too, if this process has the lock. */
void seat_file_discard(seat_file *saved);

#endif
