/* The actions of tournament openings, and practising a named one. */
#include <stdio.h>

#include "app/app.h"
#include "app/game/game.h"
#include "app/game/opening.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "play/browse.h"

enum { WORD_SIZE = 24, LINE_BYTES = 8 * OPENING_MAX_OFFERS };

static bool needs_task(const app *a, bool is_due, buffer *why_not, const char *otherwise)
{
    const play *p = app_board(a);
    if (is_due && a->top == a->game)
        return action_needs(play_task(p).seat == play_own_seat(p), why_not,
                            _("It is not your turn."));
    buffer_add_text(why_not, otherwise);
    if (play_awaits_keyboard(p))
        opening_add_prompt(why_not, a->top);
    return false;
}

bool can_choose(const app *a, buffer *why_not)
{
    return needs_task(a, task_is_choice(play_task(app_board(a))), why_not,
                      _("There is no colour to choose now."));
}

bool can_declare(const app *a, buffer *why_not)
{
    return needs_task(a, play_task(app_board(a)).kind == TASK_DECLARE, why_not,
                      _("There is no number to declare now."));
}

bool can_offer(const app *a, buffer *why_not)
{
    const task_kind kind = play_task(app_board(a)).kind;
    return needs_task(a, kind == TASK_OFFER || kind == TASK_CHOOSE_OR_OFFER, why_not,
                      _("No fifth moves are to be offered now."));
}

bool can_keep(const app *a, buffer *why_not)
{
    return needs_task(a, play_task(app_board(a)).kind == TASK_KEEP, why_not,
                      _("There is no fifth move to keep now."));
}

bool can_hurry(const app *a, buffer *why_not)
{
    return action_needs(play_is_thinking(app_board(a)), why_not,
                        _("The computer is not thinking."));
}

bool do_declare(const action_call *call)
{
    app *a = call->app;
    int64_t number;
    if (*call->argument)
        return status_check(a,
                            text_to_int(call->argument, 1, OPENING_MAX_OFFERS, &number)
                                ? play_declare(app_board(a), (int)number)
                                : REFUSED_BAD_NUMBER,
                            POINT_PASS);
    listing numbers = {.title = _("How many fifth moves must Black offer?")};
    status_refusal(&numbers.read_as, a->top, REFUSED_BAD_NUMBER, POINT_PASS);
    for (int each = 1; each <= play_task(app_board(a)).count; each++) {
        char word[WORD_SIZE];
        snprintf(word, sizeof word, "%d", each);
        listing_add(&numbers, word, ACTION_DECLARE, word,
                    _("White keeps the worst of them. Your opponent picks a colour next, so "
                      "declare more the stronger Black stands."));
    }
    return app_list(a, &numbers);
}

static bool offer(const action_call *call)
{
    app *a = call->app;
    opening_offers offers = {0};
    const char *rest = call->argument;
    for (char word[WORD_SIZE]; words_next(&rest, " \t,;", word, sizeof word); offers.count++) {
        if (offers.count == OPENING_MAX_OFFERS)
            return status_check(a, REFUSED_BAD_NUMBER, POINT_PASS);
        gmk_point *at = &offers.at[offers.count];
        if (gmk_point_parse(word, GMK_MAX_SIZE, at) == GMK_ERR_FORMAT)
            return app_say(a, SAY_BAD,
                           _("\"%s\" is not a point. Type a letter and a number, such as c3."),
                           word);
        if (!app_read_point(a, word, at))
            return false;
    }
    gmk_point fault[2];
    const refusal why = play_offer_fifths(app_board(a), &offers, fault);
    if (why != REFUSED_SYMMETRIC)
        return status_check(a, why, fault[0]);
    buffer text = {0};
    opening_add_twins(&text, fault[0], fault[1]);
    return app_report(a, false, &text);
}

bool do_offer(const action_call *call)
{
    app *a = call->app;
    if (*call->argument)
        return offer(call);
    if (task_is_choice(play_task(app_board(a))))
        return status_check(a, play_choose(app_board(a), OPENING_OFFER), POINT_PASS);
    return app_ask(a, (question){ASK_LINE, _("All the points to offer:"),
                                 _("Type the points after offer, all on one line."),
                                 .limit = LINE_BYTES, .then = offer});
}

bool do_keep(const action_call *call)
{
    app *a = call->app;
    gmk_point at;
    if (*call->argument)
        return app_read_point(a, call->argument, &at) &&
               status_check(a, play_keep(app_board(a), at), at);

    const opening_offers offers = play_task(app_board(a)).offers;
    listing points = {.title = _("Which fifth move is Black to play?")};
    opening_add_prompt(&points.read_as, a->top);
    for (int i = 0; i < offers.count; i++) {
        char label[WORD_SIZE];
        snprintf(label, sizeof label, "%c  %s", 'A' + i, POINT_NAME(offers.at[i]));
        listing_add(&points, label, ACTION_KEEP, POINT_NAME(offers.at[i]), "");
    }
    return app_list(a, &points);
}

bool do_now(const action_call *call)
{
    return status_check(call->app, play_hurry(app_board(call->app)), POINT_PASS);
}

static bool list_named_openings(app *a)
{
    listing all = {.title = _("Practise an opening"), .is_menu = true};
    const named_opening *shown = opening_shown(a->top);
    for (const named_opening *o = named_openings; o < named_openings + NAMED_OPENINGS; o++) {
        gmk_point stones[NAMED_STONES];
        named_opening_stones(o, a->setup.size, stones);
        buffer label = {0};
        opening_add_name(&label, o);
        buffer_printf(&label, " (%s %s %s)", POINT_NAME(stones[0]), POINT_NAME(stones[1]),
                      POINT_NAME(stones[2]));
        listing_add(&all, buffer_text(&label), ACTION_PRACTICE, o->code, _(o->idea));
        buffer_free(&label);
    }
    all.selected = shown ? (int)(shown - named_openings) : 0;
    return app_list(a, &all);
}

bool do_practice(const action_call *call)
{
    app *a = call->app;
    if (!*call->argument)
        return list_named_openings(a);
    settings wanted = a->setup;
    if (!setting_read(SETTING_PRACTICE, &wanted, call->argument) || !wanted.practice)
        return app_say(a, SAY_BAD, _("No opening is called \"%s\". Type practice for the list."),
                       call->argument);
    if (!state_can_practise(wanted.opening))
        wanted.opening = OPENING_FREE;
    return game_apply_if_meant(a, &wanted);
}
