/* What the game's view does with input, and with the game's events. */
#include "tui/game_view.h"

#include <stdlib.h>
#include <string.h>

#include "app/game/status.h"
#include "base/clock.h"
#include "play/browse.h"
#include "tui/stage.h"

enum { CHAT_BYTES = 4096, MESSAGE_BYTES = 400 };

bool screen_numbers(const action_call *call)
{
    tui_of(call)->numbered = !tui_of(call)->numbered;
    return true;
}

static bool handle(UNUSED view *self, tui *t, const input *in)
{
    play *p = t->app->play;
    const steer steered = stage_steer(t, in, gmk_game_size(play_game(p)));
    if (in->action == ACTION_PLACE && app_on_enter(t->app) != ACTION_PLACE)
        app_run(t->app, app_on_enter(t->app), "");
    else if (steered == STEER_CHOSEN && !in->secondary)
        app_run(t->app, ACTION_PLACE, POINT_NAME(t->cursor));
    else if (steered != STEER_NONE)
        return true;
    else if (in->kind == INPUT_ITEM)
        app_check(t->app, play_go_to_move(p, in->item), POINT_PASS);
    else if (in->kind == INPUT_WHEEL && play_get_mode(p) != PLAY_LIVE)
        play_step(p, in->key == UI_KEY_UP ? -1 : 1);
    else if (in->key == UI_KEY_ESCAPE && !in->action && play_get_mode(p) == PLAY_VIEWING)
        play_go_to_end(p);
    else if (in->key == 'n' && play_is_remote(p) && play_offer_open(p, NULL) != OFFER_NONE)
        app_run(t->app, ACTION_DECLINE, "");
    else
        app_run(t->app, in->action, "");
    return true;
}

static void add_to_chat(game_view *v, const char *line)
{
    buffer *chat = &v->chat;
    buffer_printf(chat, "%s\n", line);
    const char *rest = chat->length > CHAT_BYTES ? strchr(chat->data + CHAT_BYTES / 2, '\n') : NULL;
    if (rest) {
        chat->length = strlen(rest + 1);
        memmove(chat->data, rest + 1, chat->length + 1);
    }
}

/* News that comes together is shown together, and a warning is not lost to the next move. */
static void report(tui *t, look kind, const char *text, bool lasts)
{
    if (!*text || strstr(buffer_text(&t->message), text))
        return;
    if (t->message_lasts && t->message.length > 0 && t->message.length < MESSAGE_BYTES) {
        buffer_printf(&t->message, "\n%s", text);
        t->message_look = kind == LOOK_BAD ? kind : t->message_look;
        return;
    }
    tui_say(t, kind, "%s", text);
    t->message_lasts = lasts;
}

static void hear(view *self, tui *t, const play_event *event)
{
    game_view *v = (game_view *)self;
    const play *p = t->app->play;
    buffer words = {0};
    if (event->kind == EVENT_MOVED && !point_is_pass(event->at))
        status_short_line(&words, event->line);
    else
        status_event(&words, t->app, event);
    const char *text = buffer_text(&words);

    switch (event->kind) {
    case EVENT_STARTED:
        t->label_width = 0;
        t->cursor = board_centre(game_board(play_game(p)));
        break;
    case EVENT_MOVED:
        if (!t->message_lasts || play_own_seat(p) == SEAT_NONE)
            buffer_clear(&t->message);
        report(t, LOOK_ACCENT, text, true);
        break;
    case EVENT_ENDED:
        t->won_ms = event->ending == END_FIVE && !event->again ? clock_ms() : 0;
        break;
    case EVENT_CHAT:
        add_to_chat(v, text);
        if (!t->layout.panel.height)
            tui_say(t, LOOK_TEXT, "%s", text);
        break;
    case EVENT_FAILED:
    case EVENT_WARNING:
        report(t, LOOK_BAD, text, true);
        break;
    case EVENT_NOTICE:
    case EVENT_CHOSE:
    case EVENT_FIFTH_KEPT:
        report(t, LOOK_TEXT, text, true);
        break;
    case EVENT_AWAY:
        if (!t->message_lasts)
            buffer_clear(&t->message);
        break;
    case EVENT_OFFERED:
        if (play_is_remote(p) && event->seat == play_own_seat(p))
            report(t, LOOK_TEXT, text, false);
        else
            t->app->bell |= play_is_remote(p) && play_own_seat(p) != SEAT_NONE;
        break;
    case EVENT_UNDONE:
    case EVENT_ACCEPTED:
    case EVENT_DECLINED:
    case EVENT_BACK:
        report(t, LOOK_TEXT, text, false);
        break;
    default: /* the status says the rest */
        break;
    }
    buffer_free(&words);
}

static void update(view *self, tui *t)
{
    game_view *v = (game_view *)self;
    const play *p = t->app->play;
    const bool has_turn = play_awaits_keyboard(p);
    t->app->bell |= has_turn && !v->had_turn && play_is_remote(p);
    v->had_turn = has_turn;
    if (clock_ms() >= t->won_ms + GAME_VIEW_LIGHTS * GAME_VIEW_LIGHT_MS)
        t->won_ms = 0;
    if (t->top == self)
        stage_steer(t, &(input){0}, gmk_game_size(play_game(p)));
}

/* A running clock is drawn when its second turns. */
static int watch(UNUSED view *self, const tui *t, int64_t *deadline)
{
    if (t->won_ms && clock_ms() + GAME_VIEW_LIGHT_MS < *deadline)
        *deadline = clock_ms() + GAME_VIEW_LIGHT_MS;
    const seat running = play_running_clock(t->app->play);
    if (running != SEAT_NONE) {
        const int64_t tick = clock_ms() + (play_clock_ms(t->app->play, running) + 999) % 1000 + 1;
        *deadline = tick < *deadline ? tick : *deadline;
    }
    return -1;
}

static void destroy(view *self)
{
    buffer_free(&((game_view *)self)->chat);
    free(self);
}

view *game_view_new(void)
{
    static const view_ops ops = {.draw = game_view_draw,
                                 .handle = handle,
                                 .watch = watch,
                                 .update = update,
                                 .hear = hear,
                                 .destroy = destroy};
    game_view *v = calloc(1, sizeof *v);
    if (v)
        v->view.ops = &ops;
    return (view *)v;
}
