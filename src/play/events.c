#include "play/inside.h"

/* Past this many unread events, new ones are dropped. */
enum { MAX_EVENTS = 1024 };

void play_emit(play *p, const play_event *event)
{
    if (!p->quiet && p->events.count < MAX_EVENTS)
        (void)ARRAY_ADD(&p->events, *event);
}

void play_emit_move(play *p, seat s, bool again)
{
    const node *n = game_current(p->game);
    play_emit(p, &(play_event){.kind = EVENT_MOVED,
                               .seat = s,
                               .color = (gmk_color)n->color,
                               .at = node_point(n),
                               .count = n->number,
                               .line = n->x >= 0 ? game_line(p->game).verdict : LINE_SHORT,
                               .again = again});
}

void play_emit_decision(play *p, task asked, opening_decision made)
{
    play_emit(p, &(play_event){.kind = asked.kind == TASK_OFFER     ? EVENT_FIFTH_OFFERED
                                       : asked.kind == TASK_DECLARE ? EVENT_DECLARED
                                                                    : EVENT_CHOSE,
                               .seat = asked.seat,
                               .at = made.at,
                               .count = task_is_choice(asked) ? !state_colors_chosen(&p->state)
                                                              : made.number,
                               .choice = made.choice});
}

static unrated_reason why_unrated(const play *p, bool again)
{
    const board *b = game_board(p->game);
    const gmk_result result = play_result(p);
    if (p->state.casual)
        return UNRATED_CASUAL;
    if (again || p->state.uncounted)
        return UNRATED_NOT_STRAIGHT;
    if (result != GMK_DRAW) {
        const seat loser =
            state_seat_of(&p->state, result == GMK_BLACK_WINS ? GMK_WHITE : GMK_BLACK);
        return p->state.ruling == RULING_TIME && p->players[loser]->kind == PLAYER_COMPUTER
                   ? UNRATED_COMPUTER_TIME
                   : UNRATED_NONE;
    }
    if (b->size < BOARD_DEFAULT_SIZE)
        return UNRATED_SMALL_BOARD_DRAW;
    if (b->stones < EARLY_DRAW_STONES)
        return UNRATED_EARLY_DRAW;
    return p->state.assisted ? UNRATED_ASSISTED_DRAW : UNRATED_NONE;
}

void play_emit_end(play *p, bool again)
{
    if (play_result(p) == GMK_OPEN)
        return;
    const unrated_reason unrated = why_unrated(p, again);
    play_emit(p, &(play_event){.kind = EVENT_ENDED,
                               .seat = SEAT_NONE,
                               .result = play_result(p),
                               .ruling = p->state.ruling,
                               .ending = (node_ending)game_tip(p->game)->ending,
                               .again = again,
                               .counts = unrated == UNRATED_NONE,
                               .unrated = unrated});
    p->state.uncounted = true;
    p->offer = OFFER_NONE;
}

void play_say(play *p, event_kind kind, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    play_event event = {.kind = kind, .seat = SEAT_NONE};
    state_copy_text(event.text, sizeof event.text, buffer_text(&text));
    play_emit(p, &event);
    buffer_free(&text);
}

bool play_next_event(play *p, play_event *event)
{
    if (p->events.count == 0)
        return false;
    *event = p->events.items[p->events_taken++];
    if (p->events_taken == p->events.count) {
        ARRAY_FREE(&p->events);
        p->events_taken = 0;
    }
    return true;
}
