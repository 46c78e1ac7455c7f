#include "net/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "play/replica.h"

static const message_kind message_kinds[] = {
    [ACT_MOVE] = MESSAGE_MOVE,       [ACT_CHOOSE] = MESSAGE_CHOOSE,
    [ACT_OFFER] = MESSAGE_OFFER,     [ACT_ACCEPT] = MESSAGE_ACCEPT,
    [ACT_DECLINE] = MESSAGE_DECLINE, [ACT_RESIGN] = MESSAGE_RESIGN,
    [ACT_TIMEOUT] = MESSAGE_TIMEOUT, [ACT_CLAIM] = MESSAGE_TIMEOUT,
    [ACT_DECLARE] = MESSAGE_DECLARE};

void ledger_free(ledger *j)
{
    free(j->events);
    *j = (ledger){0};
}

int ledger_latest(const ledger *j, seat author)
{
    int number = j->count;
    while (number > 0 && j->events[number - 1].author != author)
        number--;
    return number;
}

void ledger_number(const ledger *j, wire_event *event)
{
    event->number = j->count + 1;
    event->seen = ledger_latest(j, seat_other(event->author));
}

/* An undo may bring back any earlier reading. */
int64_t ledger_clock_ceiling(const ledger *j, seat s)
{
    int64_t highest = j->terms.clock_ms;
    bool undone = false;
    for (int i = j->count - 1; i >= 0; i--) {
        const wire_event *event = &j->events[i];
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

wire_fault ledger_check(const ledger *j, const wire_event *event)
{
    if (event->number != j->count + 1 || event->seen != ledger_latest(j, seat_other(event->author)))
        return FAULT_ILLEGAL;
    if (event->left_ms > ledger_clock_ceiling(j, event->author) + j->terms.increment_ms ||
        (event->act >= ACT_TIMEOUT && !j->terms.clock_ms))
        return FAULT_CLOCK;
    return FAULT_NONE;
}

bool ledger_add(ledger *j, const wire_event *event)
{
    if (j->count == WIRE_MAX_EVENTS)
        return false;
    if (j->count == j->capacity) {
        const int capacity = 2 * j->capacity + 64;
        wire_event *events = realloc(j->events, (size_t)capacity * sizeof *events);
        if (!events)
            return false;
        j->events = events;
        j->capacity = capacity;
    }
    j->events[j->count++] = *event;
    return true;
}

void ledger_next_round(ledger *j)
{
    play *replayed = ledger_replay(j);
    if (replayed)
        running_score_add(&j->terms.earlier, replayed);
    play_free(replayed);
    j->terms.round++;
    j->terms.opener = seat_other(j->terms.opener);
    j->count = 0;
}

bool ledger_same_game(const ledger *a, const ledger *b)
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

int ledger_shared(const ledger *a, const ledger *b)
{
    int count = 0;
    while (count < a->count && count < b->count && same_event(&a->events[count], &b->events[count]))
        count++;
    return count;
}

void ledger_encode(const ledger *j, buffer *out)
{
    wire_encode(&(wire_message){.kind = WIRE_GAME, .terms = j->terms}, out);
    for (int i = 0; i < j->count; i++)
        wire_encode(&(wire_message){.kind = WIRE_EVENT, .event = j->events[i]}, out);
}

bool ledger_event_of(const player_message *done, wire_event *event)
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

bool ledger_apply(const wire_terms *terms, const wire_event *event, play *p)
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

gmk_game *ledger_first_position(const wire_terms *terms, play_state *state)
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

play *ledger_replay(const ledger *j)
{
    static const player_ops inert = {.destroy = leave_alone};
    static player both = {&inert, PLAYER_REMOTE};
    play_state state;
    play *p = play_new(NULL);
    gmk_game *game = p ? ledger_first_position(&j->terms, &state) : NULL;
    bool legal = game != NULL;
    if (legal) {
        play_start(p, game, &state, &both, &both, NULL);
        play_set_quiet(p, true);
    }
    /* An accepted rematch changes the opener, and belongs to no ledger. */
    for (int i = 0; legal && i < j->count; i++)
        legal = ledger_apply(&j->terms, &j->events[i], p) &&
                play_get_state(p).opener == j->terms.opener;
    if (legal)
        return p;
    play_free(p);
    return NULL;
}

bool ledger_is_legal(const ledger *j)
{
    play *replayed = ledger_replay(j);
    const bool legal = replayed != NULL;
    play_free(replayed);
    return legal;
}
