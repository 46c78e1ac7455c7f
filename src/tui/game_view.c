/* What the game's view does with input, and with the game's events. */
#include "tui/game_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/text.h"
#include "tui/files.h"
#include "tui/form.h"
#include "tui/help.h"
#include "tui/prompt.h"
#include "tui/setup_view.h"
#include "tui/stage.h"

#include "play/browse.h"
#include "text/wording.h"
#include "tui/terminal.h"

enum { CHAT_LINE_BYTES = 240, CHAT_BYTES = 4096, COMMENT_BYTES = 65536, MESSAGE_BYTES = 400 };

/* False if the action is not one that both front ends do alike. */
static bool do_shared(tui *t, action_id id)
{
    buffer outcome = {0};
    const bool is_known = app_do(t->app, id, &outcome);
    tui_say(t, LOOK_TEXT, "%s", buffer_text(&outcome));
    buffer_free(&outcome);
    return is_known;
}

static void resign(tui *t, const char *unused)
{
    (void)unused;
    do_shared(t, ACTION_RESIGN);
}

static void go_to_move(tui *t, const char *text)
{
    int64_t number;
    if (text_to_int(text, 0, INT32_MAX, &number))
        tui_check(t, play_go_to_move(t->app->play, (int)number), POINT_PASS);
    else if (*text)
        tui_say(t, LOOK_BAD, _("\"%s\" is not the number of a move."), text);
}

static void set_comment(tui *t, const char *text)
{
    tui_check(t, play_set_comment(t->app->play, text), POINT_PASS);
}

static void send_chat(tui *t, const char *text)
{
    if (*text)
        tui_check(t, play_chat(t->app->play, text), POINT_PASS);
}

/* False if the action opens no dialog. */
static bool open_dialog(tui *t, action_id id)
{
    const play *p = t->app->play;
    const bool is_remote = play_is_remote(p);
    if (is_remote && (id == ACTION_NEW || id == ACTION_OPEN || id == ACTION_PICK_GAME))
        tui_check(t, REFUSED_REMOTE, POINT_PASS);
    else if (id == ACTION_CHAT && !is_remote)
        tui_check(t, REFUSED_NOT_REMOTE, POINT_PASS);
    else if (id == ACTION_NEW)
        form_open(t);
    else if (id == ACTION_SAVE)
        files_save(t);
    else if (id == ACTION_OPEN)
        files_open(t);
    else if (id == ACTION_PICK_GAME)
        files_pick_game(t);
    else if (id == ACTION_SETUP)
        setup_view_open(t);
    else if (id == ACTION_STATS)
        help_open_record(t);
    else if (id == ACTION_RESIGN && play_result(p) == GMK_OPEN && play_own_seat(p) != SEAT_NONE)
        prompt_confirm(
            t, play_has_kind(p, PLAYER_TRAINER) ? _("Show the solution?") : _("Give up this game?"),
            NULL, resign);
    else if (id == ACTION_GO_TO)
        prompt_text(t, (prompt_request){_("Go to move:"), .limit = 9, .answer = go_to_move});
    else if (id == ACTION_CHAT)
        prompt_text(t, (prompt_request){_("Say:"), .limit = CHAT_LINE_BYTES, .answer = send_chat});
    else if (id == ACTION_COMMENT)
        prompt_text(t, (prompt_request){_("Comment"), node_comment(game_current(play_game(p))),
                                        .limit = COMMENT_BYTES, .has_lines = true,
                                        .answer = set_comment});
    else
        return false;
    return true;
}

static bool handle(view *self, tui *t, const input *in)
{
    game_view *v = (game_view *)self;
    play *p = t->app->play;
    if (t->coach && t->coach->ops->handle && t->coach->ops->handle(t->coach, t, in))
        return true;

    const steer steered = stage_steer(t, in, gmk_game_size(play_game(p)));
    if (steered == STEER_CHOSEN && !in->secondary)
        tui_check(t, play_move(p, t->cursor), t->cursor);
    else if (steered != STEER_NONE)
        return true;
    else if (in->kind == INPUT_ITEM)
        tui_check(t, play_go_to_move(p, in->item), POINT_PASS);
    else if (in->kind == INPUT_WHEEL && play_get_mode(p) != PLAY_LIVE)
        play_step(p, in->key == UI_KEY_UP ? -1 : 1);
    else if (in->key == UI_KEY_ESCAPE && !in->action && play_get_mode(p) == PLAY_VIEWING)
        play_go_to_end(p);
    else if (in->key == 'n' && play_is_remote(p) && play_offer_open(p, NULL) != OFFER_NONE)
        do_shared(t, ACTION_DECLINE);
    else if (in->action == ACTION_NUMBERS)
        v->numbered = !v->numbered;
    else
        return open_dialog(t, in->action) || do_shared(t, in->action);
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
        wording_short_line(&words, event->line);
    else
        wording_event(&words, t->app, event);
    const char *text = buffer_text(&words);

    switch (event->kind) {
    case EVENT_STARTED:
        t->cursor = board_centre(game_board(play_game(p)));
        break;
    case EVENT_MOVED:
        if (!t->message_lasts || play_own_seat(p) == SEAT_NONE)
            buffer_clear(&t->message);
        report(t, LOOK_ACCENT, text, true);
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
    /* The line that a friend is to type is there to be selected and copied. */
    terminal_use_mouse(!*play_away_text(p));
    if (t->top == self)
        stage_steer(t, &(input){0}, gmk_game_size(play_game(p)));
}

/* A running clock is drawn when its second turns. */
static int watch(view *self, const tui *t, int64_t *deadline)
{
    (void)self;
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
