/* The game as an activity: its keys, what it does when something happens, and its page. */
#include "app/game/game.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "app/game/board_page.h"
#include "app/game/home.h"
#include "app/game/narration.h"
#include "app/game/opening.h"
#include "app/game/opponent.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { CHAT_BYTES = 4096 };

typedef struct {
    activity base;
    bool has_begun; /* its board has had a game, and is not just the one that it was opened with */
    bool has_home;
    bool has_played; /* the user has, in any game, and so has heard their home read out */
    player_home home;
    bool had_turn;  /* to ring when the turn comes back in a remote game */
    bool was_over;  /* to put the cursor away when the game ends, and to bring it back */
    buffer chat;    /* the latest lines */
    buffer outcome; /* what the finished game did to the user's record */
} game_activity;

void game_offer_resume(app *a)
{
    ((game_activity *)a->game)->has_home = true;
}

bool game_is_fresh(const activity *g)
{
    const play *p = g->play;
    const node *tip = game_tip(play_game(p));
    const bool computer_opened = tip->number == 1 && opponent_own_color(g) == GMK_WHITE;
    return !play_is_remote(p) && play_get_mode(p) == PLAY_LIVE &&
           play_has_kind(p, PLAYER_KEYBOARD) && (tip->number == 0 || computer_opened) &&
           game_board(play_game(p))->stones == tip->number;
}

static bool is_at_home(const app *a)
{
    return a->top == a->game && ((const game_activity *)a->game)->has_home &&
           game_is_fresh(a->game);
}

/* ---- Which keys work now. Their words are not so particular. ---- */

static bool is_over(const app *a, buffer *why_not)
{
    return action_needs(play_result(app_board(a)) != GMK_OPEN, why_not,
                        _("The game is not over yet."));
}

static bool is_going_on(const app *a, buffer *why_not)
{
    return action_needs(play_result(app_board(a)) == GMK_OPEN, why_not, _("The game is over."));
}

static bool can_still_pause(const app *a, buffer *why_not)
{
    return can_pause(a, why_not) && is_going_on(a, why_not);
}

static bool can_play_again(const app *a, buffer *why_not)
{
    return is_over(a, why_not) &&
           action_needs(!play_is_remote(app_board(a)) || play_own_seat(app_board(a)) != SEAT_NONE,
                        why_not, _("You are only watching this game."));
}

static bool can_then_go_down(const app *a, buffer *why_not)
{
    return is_over(a, why_not) && can_go_down(a, why_not);
}

static bool is_home_shown(const app *a, buffer *why_not)
{
    return action_needs(is_at_home(a), why_not, "");
}

static bool is_resume_offered(const app *a, buffer *why_not)
{
    return action_needs(((const game_activity *)a->game)->home.unfinished.length > 0, why_not,
                        _("Past games, in the menu, has your unfinished games."));
}

static bool is_looking_back(const app *a, buffer *why_not)
{
    return action_needs(play_get_mode(app_board(a)) == PLAY_VIEWING, why_not, "");
}

static bool can_take_over(const app *a, buffer *why_not)
{
    const play *p = app_board(a);
    return can_leave(a, why_not) &&
           action_needs(
               play_get_mode(p) != PLAY_LIVE || !play_has_kind(p, PLAYER_KEYBOARD) ||
                   play_has_failed(p, play_task(p).seat),
               why_not,
               _("The puzzles are in the menu. To play on from an earlier move, step back first."));
}

static bool can_add_two(const app *a, buffer *why_not)
{
    return can_choose(a, why_not) &&
           action_needs(play_task(app_board(a)).kind == TASK_CHOOSE_OR_ADD, why_not,
                        _("That cannot be done now."));
}

static const binding bindings[] = {
    {.id = ACTION_LEFT, game_step_or_steer},
    {.id = ACTION_RIGHT, game_step_or_steer},
    {.id = ACTION_PLACE},
    {.id = ACTION_TYPE},
    {.id = ACTION_ACCEPT},
    {.id = ACTION_DECLINE},
    {.id = ACTION_TAKE_BLACK},
    {.id = ACTION_TAKE_WHITE},
    {.id = ACTION_ADD_TWO, .available = can_add_two, .by_key_only = true},
    {.id = ACTION_DECLARE},
    {.id = ACTION_OFFER},
    {.id = ACTION_KEEP},
    {.id = ACTION_RESUME,
     .available = is_resume_offered,
     .label = N_("Continue"),
     .by_key_only = true},
    {.id = ACTION_NEXT_LESSON, .available = is_home_shown, .by_key_only = true, .is_rare = true},
    {.id = ACTION_TODAY, .available = is_home_shown, .by_key_only = true, .is_rare = true},
    {.id = ACTION_HINT, .available = can_search, .by_key_only = true},
    {.id = ACTION_WHY},
    {.id = ACTION_THREATS, .available = can_search, .by_key_only = true, .is_rare = true},
    {.id = ACTION_REVIEW, .is_rare = true},
    {.id = ACTION_STUDY},
    {.id = ACTION_BACK, .help = N_("Look back at earlier moves")},
    {.id = ACTION_FORWARD, .available = is_looking_back, .by_key_only = true},
    {.id = ACTION_LAST, .available = is_looking_back, .by_key_only = true},
    {.id = ACTION_PLAY_ON, .available = can_take_over, .by_key_only = true},

    {.id = ACTION_UNDO, .group = ""},
    {.id = ACTION_REDO, .is_rare = true},
    {.id = ACTION_PASS},
    {.id = ACTION_NOW},
    {.id = ACTION_PAUSE, .available = can_still_pause, .is_rare = true},
    {.id = ACTION_DRAW, .available = is_going_on, .is_rare = true},
    {.id = ACTION_RESIGN, .available = is_going_on},
    {.id = ACTION_CHAT},
    {.id = ACTION_INVITE},
    {.id = ACTION_MEANWHILE},
    {.id = ACTION_TOGETHER},
    {.id = ACTION_LEAVE},

    {.id = ACTION_NEW, .group = ""},
    {.id = ACTION_REMATCH, .available = can_play_again, .label = N_("Again"), .by_key_only = true},
    {.id = ACTION_OPPONENTS, .is_rare = true},
    {.id = ACTION_EASIER,
     .available = can_then_go_down,
     .label = N_("Easier opponent"),
     .by_key_only = true,
     .is_rare = true},
    {.id = ACTION_FRIEND, .is_rare = true},
    {.id = ACTION_PRACTICE, .is_rare = true},
    {.id = ACTION_SAVE, .is_rare = true},
    {.id = ACTION_OPEN, .is_rare = true},
    {.id = ACTION_PICK_GAME},
    {.id = ACTION_CHARSET},
    {0}};

/* ---- What happens. ---- */

static void add_to_chat(game_activity *g, const play_event *event)
{
    buffer *chat = &g->chat;
    buffer_add_text(chat, chat->length ? "\n" : "");
    status_event(chat, &g->base, event);
    const char *rest = chat->length > CHAT_BYTES ? strchr(chat->data + CHAT_BYTES / 2, '\n') : NULL;
    if (rest) {
        chat->length = strlen(rest + 1);
        memmove(chat->data, rest + 1, chat->length + 1);
    }
}

static void end_game(game_activity *g, const play_event *end)
{
    app *a = g->base.app;
    const gmk_color own = opponent_own_color(&g->base);
    if (end->result != GMK_DRAW)
        app_play_sound(a, own == GMK_EMPTY || end->result == result_win_for(own) ? SYNTH_WIN
                                                                                 : SYNTH_LOSS);
    buffer_clear(&g->outcome);
    opponent_count_game(&g->base, end, &g->outcome);
}

/* Another game has the board. */
static void start_afresh(game_activity *g)
{
    home_forget(&g->home);
    g->base.origin.saved = (file_stamp){0};
    if (play_is_remote(g->base.play))
        g->base.origin = (game_origin){0};
    buffer_clear(&g->outcome);
    activity_show_cursor(&g->base, board_centre(game_board(play_game(g->base.play))));
}

static void hear(activity *self, const play_event *event)
{
    game_activity *g = (game_activity *)self;
    app *a = self->app;
    const play *p = self->play;
    g->has_begun |= event->kind == EVENT_STARTED;
    if (event->kind == EVENT_STARTED)
        start_afresh(g);
    narration_hear(self, event);
    if (event->kind == EVENT_CHAT)
        add_to_chat(g, event);
    if (event->kind == EVENT_ENDED && !event->again)
        end_game(g, event);
    if (event->kind == EVENT_UNDONE)
        buffer_clear(&g->outcome);
    if (event->kind == EVENT_OFFERED && play_is_remote(p))
        a->bell |= seat_other(event->seat) == play_own_seat(p);
    if (event->kind == EVENT_MOVED && a->front->remembers_terms && !play_is_remote(p) &&
        !play_get_state(p).uncounted && game_tip(play_game(p))->number <= 2)
        settings_store_last(&a->setup);
}

static void update(activity *self)
{
    game_activity *g = (game_activity *)self;
    const play *p = self->play;
    const bool has_turn = play_awaits_keyboard(p), is_over = play_result(p) != GMK_OPEN;
    self->app->bell |= has_turn && !g->had_turn && play_is_remote(p);
    g->had_turn = has_turn;
    if (is_over != g->was_over)
        self->cursor_hidden = is_over;
    g->was_over = is_over;
    g->has_begun |= self == self->app->top;
    g->has_played |= !game_is_fresh(self);
    if (is_at_home(self->app))
        home_read(&g->home, self->app);
    else
        home_forget(&g->home);
}

/* A program that started on a puzzle or a file has had no game so far. Otherwise the study board
 * may have saved a game meanwhile, and this one is to be the latest again. */
static void resume(activity *self)
{
    app *a = self->app;
    buffer error = {0};
    if (!((game_activity *)self)->has_begun) {
        if (app_report(a, game_start_new(a, &error), &error))
            game_offer_resume(a);
        return;
    }
    if (play_file(self->play) && play_result(self->play) == GMK_OPEN)
        utimensat(AT_FDCWD, play_file(self->play), NULL, 0);
    narration_tell_game(self);
}

/* A game that is over has nothing left to be helped with, and an empty board nothing to study. */
static void note_help(activity *self)
{
    const bool is_empty = game_tip(play_game(self->play))->number == 0;
    if (play_result(self->play) == GMK_OPEN && (!is_empty || self == self->app->top))
        play_mark_assisted(self->play);
}

static void release(activity *self)
{
    game_activity *g = (game_activity *)self;
    buffer_free(&g->chat);
    buffer_free(&g->outcome);
    home_forget(&g->home);
}

/* ---- The page. ---- */

static void describe_status(const activity *self, page *out)
{
    const play *p = self->play;
    const play_mode now = play_get_mode(p);
    const bool has_offer = play_offer_open(p, NULL) != OFFER_NONE;
    if (*play_away_text(p))
        buffer_add_text(&out->status, play_away_text(p));
    else
        status_line(&out->status, self);
    out->status_look = now == PLAY_OVER || has_offer ? LOOK_ACCENT
                       : play_awaits_keyboard(p)     ? LOOK_STRONG
                                                     : LOOK_TEXT;
    const bool awaits_user = play_awaits_keyboard(p) || now == PLAY_VIEWING || play_is_paused(p) ||
                             play_has_failed(p, play_task(p).seat);
    out->status_is_narrated = has_offer || !awaits_user;
    out->names_cursor = play_awaits_keyboard(p) && task_takes_point(play_task(p));
}

static void describe_result(const game_activity *g, page *out)
{
    const app *a = g->base.app;
    const play *p = g->base.play;
    const gmk_color own = opponent_own_color(&g->base);
    const gmk_result result = play_result(p);
    const bool has_won = result != GMK_DRAW && (own == GMK_EMPTY || result == result_win_for(own));
    page_section *verdict = page_set_verdict(out, has_won ? LOOK_GOOD : LOOK_TEXT,
                                             own == GMK_EMPTY ? FOR_THE_EYE : FOR_ALL, "");
    opponent_add_result(&verdict->text, &g->base);
    page_add_text(out, NULL, FOR_ALL, RANK_USUAL, buffer_text(&g->outcome));
    buffer_add_text(&out->brief, buffer_text(&g->outcome));
    opponent_tell_next_level(&g->base, out);
    if (game_tip(play_game(p))->number == 0 || !app_can(a, ACTION_REVIEW))
        return;
    page_section *offer = page_add(out, NULL, FOR_ALL, RANK_USUAL);
    buffer_printf(&offer->text, _("%s to see what decided the game."),
                  APP_PROMPT(a, ACTION_REVIEW));
    offer->look = LOOK_ACCENT;
    offer->link.action = ACTION_REVIEW;
    if (app_can(a, ACTION_REMATCH))
        buffer_printf(&page_add(out, NULL, FOR_THE_EAR, RANK_USUAL)->text, _("%s to play again."),
                      APP_PROMPT(a, ACTION_REMATCH));
}

/* The rule and how to move give way to the home of somebody who has played before. */
static void describe_welcome(const game_activity *g, page *out)
{
    const play *p = g->base.play;
    const bool is_empty = play_get_mode(p) == PLAY_LIVE && game_tip(play_game(p))->number == 0;
    if (g->home.is_read ? g->home.is_new : is_empty) {
        buffer *text = &page_add(out, NULL, FOR_THE_EYE, RANK_USUAL)->text;
        buffer_add_text(text, wording_rule_help(gmk_game_rule(play_game(p))));
        if (play_awaits_keyboard(p)) {
            buffer_add_text(text, "\n\n");
            buffer_printf(text,
                          _("Move the cursor with the arrows and press %s, or click a point."),
                          APP_KEY(g->base.app, ACTION_PLACE));
        }
    }
    if (g->home.is_read)
        home_describe(&g->home, out);
    if (g->home.is_read && !g->has_played)
        home_tell(&g->home, out);
}

void game_describe_chat(const app *a, page *out)
{
    const char *lines = buffer_text(&((const game_activity *)a->game)->chat);
    page_section *chat = page_add_text(out, _("Chat"), FOR_THE_EYE, RANK_USUAL, lines);
    chat->shows_end = true;
    chat->link.action = ACTION_CHAT;
    const char *last_line = strrchr(lines, '\n');
    if (play_is_remote(a->game->play) && !out->brief.length)
        buffer_add_text(&out->brief, last_line ? last_line + 1 : lines);
}

static void describe_company(const game_activity *g, page *out)
{
    const play *p = g->base.play;
    if (play_is_remote(p))
        board_page_add_to_title(out, "%s",
                                play_is_away(p, SEAT_A) || play_is_away(p, SEAT_B) ? _("Waiting")
                                : play_own_seat(p) == SEAT_NONE                    ? _("Watching")
                                                                : _("Connected"));
    game_describe_chat(g->base.app, out);
}

static void offer_while_playing(const activity *self, page *out)
{
    const play *p = self->play;
    const task next = play_task(p);
    if (play_own_seat(p) == SEAT_NONE || play_is_paused(p)) {
        page_offer(out, ACTION_PAUSE, play_is_paused(p) ? _("Resume") : NULL);
        PAGE_OFFER(out, ACTION_CHAT, ACTION_NEW, ACTION_BACK);
        return;
    }
    if (!task_is_decision(next) || task_takes_point(next))
        page_offer(out, ACTION_PLACE, NULL);
    /* The lower levels answer before this could be read. */
    if (play_get_state(p).seats[next.seat].level == GMK_MAX_LEVEL)
        page_offer(out, ACTION_NOW, NULL);
    const bool is_home = is_at_home(self->app);
    if (is_home)
        page_offer(out, ACTION_RESUME, NULL);
    else
        PAGE_OFFER(out, ACTION_CHAT, ACTION_UNDO, ACTION_HINT);
    if (play_get_state(p).clock_ms)
        page_offer(out, ACTION_PAUSE, NULL);
    PAGE_OFFER(out, ACTION_NEW, is_home ? ACTION_OPPONENTS : ACTION_STUDY);
    if (play_is_remote(p))
        PAGE_OFFER(out, ACTION_DRAW, ACTION_RESIGN);
}

static void offer_controls(const activity *self, page *out)
{
    const play *p = self->play;
    PAGE_OFFER(out, ACTION_ACCEPT, ACTION_DECLINE, ACTION_TAKE_BLACK, ACTION_TAKE_WHITE,
               ACTION_ADD_TWO, ACTION_DECLARE, ACTION_OFFER, ACTION_KEEP, ACTION_PICK_GAME,
               ACTION_INVITE);
    if (play_get_mode(p) == PLAY_LIVE) {
        offer_while_playing(self, out);
    } else if (play_get_mode(p) == PLAY_OVER) {
        PAGE_OFFER(out, ACTION_REVIEW, ACTION_REMATCH, ACTION_CHAT);
        if (opponent_level(self))
            page_offer(out, ACTION_OPPONENTS, _("Next opponent"));
    } else {
        PAGE_OFFER(out, ACTION_BACK, ACTION_FORWARD, ACTION_LAST, ACTION_PLAY_ON, ACTION_STUDY);
    }
    page_offer(out, ACTION_LEAVE, NULL);
}

static void describe(const activity *self, page *out)
{
    const game_activity *g = (const game_activity *)self;
    const play_mode now = play_get_mode(self->play);
    board_page_title(self, out);
    opponent_describe_stakes(self, out);
    board_page_marks(self, out);
    board_page_players(self, out);
    describe_status(self, out);
    if (now == PLAY_LIVE) {
        opening_mark(&out->scene, self);
        opponent_describe_threats(self, out);
    }
    if (now == PLAY_OVER)
        describe_result(g, out);
    describe_welcome(g, out);
    describe_company(g, out);
    board_page_title_file(self, out);
    if (!g->home.is_read)
        board_page_record(self, out);
    offer_controls(self, out);
}

void game_begin(app *a)
{
    static const activity_type type = {.name = N_("This game"),
                                       .bindings = bindings,
                                       .is_saved = true,
                                       .describe = describe,
                                       .hear = hear,
                                       .update = update,
                                       .resume = resume,
                                       .note_help = note_help,
                                       .cost_of = opponent_cost_of,
                                       .release = release};
    start_afresh(activity_open(a, &type, sizeof(game_activity)));
}
