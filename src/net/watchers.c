#include "net/watchers.h"

#include <string.h>

enum { LISTS_BURST = 8, LIST_INTERVAL_MS = 3000 };

void watchers_init(watchers *w)
{
    *w = (watchers){.lists = rate_limit_of(LISTS_BURST, LIST_INTERVAL_MS)};
    for (int i = 0; i < WATCHERS_MAX; i++)
        w->links[i] = LINK_CLOSED;
}

void watchers_close(watchers *w)
{
    watchers_send(w, &(wire_message){.kind = WIRE_BYE});
    for (int i = 0; i < WATCHERS_MAX; i++)
        link_close(&w->links[i], FAULT_NONE);
}

net_link *watchers_add(watchers *w, net_link *l, const char *name)
{
    for (int i = 0; i < WATCHERS_MAX; i++) {
        if (!link_is_open(&w->links[i])) {
            w->links[i] = *l;
            state_copy_text(w->names[i], SEAT_NAME_SIZE, name);
            w->changed = true;
            return &w->links[i];
        }
    }
    link_close(l, FAULT_FULL);
    return NULL;
}

void watchers_send(watchers *w, const wire_message *message)
{
    for (int i = 0; i < WATCHERS_MAX; i++)
        link_send(&w->links[i], message);
}

void watchers_watch(const watchers *w, const side *s, struct pollfd *fds, int *count,
                    int64_t *deadline)
{
    for (int i = 0; i < WATCHERS_MAX; i++)
        side_watch_link(s, &w->links[i], fds, count, deadline);
    if (w->changed)
        lower_deadline(deadline, rate_limit_due(&w->lists));
}

static void pass_on(watchers *w, int from, const wire_message *remark)
{
    wire_message speaker = {.kind = WIRE_SPEAKER};
    memcpy(speaker.text, w->names[from], SEAT_NAME_SIZE);
    buffer lines = {0};
    wire_encode(&speaker, &lines);
    wire_encode(remark, &lines);
    for (int i = 0; i < WATCHERS_MAX; i++) {
        if (i != from)
            link_send_lines(&w->links[i], &lines);
    }
    buffer_free(&lines);
}

static wire_fault take_message(watchers *w, int from, const wire_message *m)
{
    if (m->kind == WIRE_BYE || m->kind == WIRE_REFUSE)
        return FAULT_CLOSED;
    if (m->kind == WIRE_REMARK)
        pass_on(w, from, m);
    else if (m->kind != WIRE_PING)
        return FAULT_GARBAGE;
    return link_count_idle_line(&w->links[from]);
}

void watchers_serve(watchers *w, const side *s)
{
    for (int i = 0; i < WATCHERS_MAX; i++) {
        net_link *l = &w->links[i];
        if (!link_is_open(l))
            continue;
        wire_fault fault = side_keep_alive(s, l);
        if (!fault)
            link_pump(l);
        for (wire_message m; !fault && link_next(l, &m, &fault);)
            fault = take_message(w, i, &m);
        if (fault) {
            link_close(l, fault);
            w->changed = true;
        }
    }
}

bool watchers_take_news(watchers *w, wire_message *list)
{
    if (!w->changed || !rate_limit_take(&w->lists))
        return false;
    w->changed = false;
    *list = (wire_message){.kind = WIRE_WATCHERS};
    buffer names = {0};
    for (int i = 0; i < WATCHERS_MAX; i++) {
        const char *name = w->names[i], *comma = names.length ? ", " : "";
        if (!link_is_open(&w->links[i]))
            continue;
        list->count++;
        if (*name && names.length + strlen(comma) + strlen(name) < sizeof list->text)
            buffer_printf(&names, "%s%s", comma, name);
        else
            list->unnamed++;
    }
    state_copy_text(list->text, sizeof list->text, buffer_text(&names));
    buffer_free(&names);
    return true;
}
