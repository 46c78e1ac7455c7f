#include "net/lobby.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/clock.h"

enum { LOCK_WAIT_MS = 3000, LOCK_RETRY_US = 5000 };

table_state table_state_of(const room *r)
{
    if (r->about.phase == ROOM_PLAYING)
        return r->attended && !r->about.guest_away ? TABLE_PLAYING : TABLE_PAUSED;
    return r->about.phase == ROOM_WAITING ? TABLE_WAITING : TABLE_OVER;
}

const char *table_state_name(table_state state)
{
    static const char *const names[] = {"waiting", "playing", "over", "paused"};
    return names[state];
}

static void add_if_public(const room *r, void *context)
{
    lobby *l = context;
    if (!r->about.is_private && array_make_room(&l->rooms, l->count, &l->capacity, sizeof *r))
        l->rooms[l->count++] = *r;
}

static int in_listed_order(const void *a, const void *b)
{
    const room *x = a, *y = b;
    if (table_state_of(x) != table_state_of(y))
        return (int)table_state_of(x) - (int)table_state_of(y);
    if (x->about.opened != y->about.opened)
        return x->about.opened < y->about.opened ? -1 : 1;
    return strcmp(x->path, y->path);
}

static bool is_same_list(const lobby *a, const lobby *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        const room *x = &a->rooms[i], *y = &b->rooms[i];
        same = x->attended == y->attended && strcmp(x->path, y->path) == 0 &&
               strcmp(x->about_text, y->about_text) == 0;
    }
    return same;
}

bool lobby_refresh(lobby *l)
{
    if (clock_ms() < l->next_look)
        return false;
    lobby fresh = {.next_look = clock_ms() + LOBBY_LOOK_MS};
    room_list(add_if_public, &fresh);
    if (fresh.count > 0)
        qsort(fresh.rooms, (size_t)fresh.count, sizeof *fresh.rooms, in_listed_order);
    const bool changed = l->next_look == 0 || !is_same_list(l, &fresh);
    lobby_free(l);
    *l = fresh;
    return changed;
}

void lobby_free(lobby *l)
{
    free(l->rooms);
    *l = (lobby){0};
}

bool lobby_terms_fit(const wire_terms *wanted, const wire_terms *offered)
{
    return wanted->size == offered->size && wanted->rule == offered->rule &&
           wanted->opening == offered->opening && wanted->strict == offered->strict &&
           wanted->practice == offered->practice &&
           (!wanted->clock_ms || (wanted->clock_ms == offered->clock_ms &&
                                  wanted->increment_ms == offered->increment_ms));
}

static bool is_among(const char *name, const char *names)
{
    const size_t length = strlen(name);
    for (; *names; names += strcspn(names, " ") + 1) {
        if (strncmp(names, name, length) == 0 && names[length] == ' ')
            return true;
    }
    return false;
}

bool lobby_pick(const wire_terms *wanted, const char *passed, char name[ROOM_NAME_SIZE])
{
    lobby l = {0};
    lobby_refresh(&l);
    bool found = false;
    for (int i = 0; i < l.count && !found; i++) {
        const room *r = &l.rooms[i];
        found = table_state_of(r) == TABLE_WAITING && lobby_terms_fit(wanted, &r->about.terms) &&
                !is_among(r->name, passed);
        memcpy(name, r->name, ROOM_NAME_SIZE);
    }
    lobby_free(&l);
    return found;
}

int lobby_lock(void)
{
    const int fd = open(room_folder(), O_RDONLY | O_CLOEXEC);
    const int64_t deadline = clock_ms() + LOCK_WAIT_MS;
    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_ms() >= deadline) {
            close(fd);
            return -1;
        }
        usleep(LOCK_RETRY_US);
    }
    return fd;
}
