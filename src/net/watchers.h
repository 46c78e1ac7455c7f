/* The people who watch a game, as its host keeps them. They get the game, and talk among
 * themselves. */
#ifndef NET_WATCHERS_H
#define NET_WATCHERS_H

#include "net/side.h"

enum { WATCHERS_MAX = 24 };

typedef struct {
    net_link links[WATCHERS_MAX];
    char names[WATCHERS_MAX][SEAT_NAME_SIZE];
    bool changed; /* somebody has come or gone since the last list */
    rate_limit lists;
} watchers;

void watchers_init(watchers *w);
void watchers_close(watchers *w);

/* Takes the link over, and returns its new place; or refuses it, and returns NULL. */
net_link *watchers_add(watchers *w, net_link *l, const char *name);

void watchers_send(watchers *w, const wire_message *message);

/* Adds to `fds` as side_watch_link does. */
void watchers_watch(const watchers *w, const side *s, struct pollfd *fds, int *count,
                    int64_t *deadline);

/* Reads from each, and passes their remarks on to the others. */
void watchers_serve(watchers *w, const side *s);

/* Gives a WIRE_WATCHERS if somebody has come or gone, but so seldom that no crowd can flood the
 * players with it. */
bool watchers_take_news(watchers *w, wire_message *list);

#endif
