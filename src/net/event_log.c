#include "net/event_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "play/replica.h"

static const message_kind message_kinds[] = {
    [ACT_MOVE] = MESSAGE_MOVE,       [ACT_CHOOSE] = MESSAGE_CHOOSE,
    [ACT_OFFER] = MESSAGE_OFFER,     [ACT_ACCEPT] = MESSAGE_ACCEPT,
    [ACT_DECLINE] = MESSAGE_DECLINE, [ACT_RESIGN] = MESSAGE_RESIGN,
    [ACT_TIMEOUT] = MESSAGE_TIMEOUT, [ACT_CLAIM] = MESSAGE_TIMEOUT,
    [ACT_DECLARE] = MESSAGE_DECLARE};

void event_log_free(event_log *log)
{
    free(log->events);
    *log = (event_log){0};
}

int event_log_latest(const event_log *log, seat author)
{
    int number = log->count;
    while (number > 0 && log->events[number - 1].author != author)
        number--;
    return number;
}

void event_log_number(const event_log *log, wire_event *event)
{
    event->number = log->count + 1;
    event->seen = event_log_latest(log, seat_other(event->author));
}

/* An undo may bring back any earlier reading. */
int64_t event_log_clock_ceiling(const event_log *log, seat s)
{
    int64_t highest = log->terms.clock_ms;
    bool undone = false;
    for (int i = log->count - 1; i >= 0; i--) {
        const wire_event *event = &log->events[i];
        undone |= event->offer == OFFER_UNDO && event->act != ACT_DECLINE;
        if (event->author != s || event->act > ACT_CHOOSE)
            continue;
        if (!undone)
            return event->left_ms;
        if (event->left_ms > highest)
            highest = event->left_ms;
    }
    return highest;
}

wire_fault event_log_check(const event_log *log, const wire_event *event)
{
    if (event->number != log->count + 1 ||
        event->seen != event_log_latest(log, seat_other(event->author)))
        return FAULT_ILLEGAL;
    if (event->left_ms > event_log_clock_ceiling(log, event->author) + log->terms.increment_ms ||
        (event->act >= ACT_TIMEOUT && !log->terms.clock_ms))
        return FAULT_CLOCK;
    return FAULT_NONE;
}

bool event_log_add(event_log *log, const wire_event *event)
{
    if (log->count == WIRE_MAX_EVENTS ||
        !array_make_room(&log->events, log->count, &log->capacity, sizeof *event))
        return false;
    log->events[log->count++] = *event;
    return true;
}

void event_log_next_round(event_log *log)
{
    play *replayed = event_log_replay(log);
    if (replayed)
        running_score_add(&log->terms.earlier, replayed);
    play_free(replayed);
    log->terms.round++;
    log->terms.opener = seat_other(log->terms.opener);
    log->count = 0;
}

bool event_log_same_game(const event_log *a, const event_log *b)
{
    const wire_terms *x = &a->terms, *y = &b->terms;
    return strcmp(x->id, y->id) == 0 && x->round == y->round && x->size == y->size &&
           x->rule == y->rule && x->opening == y->opening && x->clock_ms == y->clock_ms &&
           x->increment_ms == y->increment_ms && x->opener == y->opener && x->strict == y->strict &&
           x->practice == y->practice;
}

static bool same_event(const wire_event *a, const wire_event *b)
{
    return a->act == b->act && a->author == b->author && point_equal(a->at, b->at) &&
           a->choice == b->choice && a->declared == b->declared && a->offer == b->offer &&
           a->left_ms == b->left_ms;
}

int event_log_shared(const event_log *a, const event_log *b)
{
    int count = 0;
    while (count < a->count && count < b->count && same_event(&a->events[count], &b->events[count]))
        count++;
    return count;
}

void event_log_encode(const event_log *log, buffer *out)
{
    wire_encode(&(wire_message){.kind = WIRE_GAME, .terms = log->terms}, out);
    for (int i = 0; i < log->count; i++)
        wire_encode(&(wire_message){.kind = WIRE_EVENT, .event = log->events[i]}, out);
}

bool wire_event_of(const player_message *done, wire_event *event)
{
    wire_act act = ACT_MOVE;
    while (act < ACT_CLAIM && message_kinds[act] != done->kind)
        act++;
    *event = (wire_event){.act = act, .author = done->seat};
    if (act == ACT_MOVE)
        event->at = done->at;
    else if (act == ACT_DECLARE)
        event->declared = done->number;
    else if (act == ACT_CHOOSE)
        event->choice = done->choice;
    else if (act <= ACT_DECLINE)
        event->offer = done->offer;
    if (act <= ACT_CHOOSE && done->left_ms > 0)
        event->left_ms = done->left_ms < INT32_MAX ? done->left_ms : INT32_MAX;
    return act != ACT_CLAIM;
}

bool event_log_apply(const wire_terms *terms, const wire_event *event, play *p)
{
    const player_message d = {
        .kind = message_kinds[event->act],
        .seat = event->act == ACT_CLAIM ? seat_other(event->author) : event->author,
        .at = event->at,
        .choice = event->choice,
        .number = event->declared,
        .offer = event->offer,
        .left_ms = terms->clock_ms && event->act <= ACT_CHOOSE ? event->left_ms : NODE_NO_TIME};
    return play_submit(p, &d) == PLAY_DONE;
}

gmk_game *event_log_first_position(const wire_terms *terms, play_state *state)
{
    *state = (play_state){.opening = terms->opening,
                          .opener = terms->opener,
                          .strict = terms->strict,
                          .practice = terms->practice};
    state_set_clock(state, terms->clock_ms, terms->increment_ms);
    return state_first_position(state, terms->size, terms->rule);
}

void running_score_add(running_score *score, const play *p)
{
    const gmk_result result = play_result(p);
    const play_state state = play_get_state(p);
    if (result == GMK_DRAW)
        score->draws++;
    else if (result != GMK_OPEN)
        score->wins[state_seat_of(&state, result == GMK_BLACK_WINS ? GMK_BLACK : GMK_WHITE)]++;
}

static void leave_alone(player *self)
{
    (void)self;
}

play *event_log_replay(const event_log *log)
{
    static const player_ops inert = {.destroy = leave_alone};
    static player both = {&inert, PLAYER_REMOTE};
    play_state state;
    play *p = play_new(NULL);
    gmk_game *game = p ? event_log_first_position(&log->terms, &state) : NULL;
    bool legal = game != NULL;
    if (legal) {
        play_start(p, game, &state, &both, &both, NULL);
        play_set_quiet(p, true);
    }
    /* An accepted rematch changes the opener, and belongs to no log. */
    for (int i = 0; legal && i < log->count; i++)
        legal = event_log_apply(&log->terms, &log->events[i], p) &&
                play_get_state(p).opener == log->terms.opener;
    if (legal)
        return p;
    play_free(p);
    return NULL;
}

bool event_log_is_legal(const event_log *log)
{
    play *replayed = event_log_replay(log);
    const bool legal = replayed != NULL;
    play_free(replayed);
    return legal;
}
