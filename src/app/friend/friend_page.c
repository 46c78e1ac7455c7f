/* What a remote game adds to the page: the score, the watchers, something to do while waiting, and
 * the call back to the board. */
#include <string.h>

#include "app/friend/friend_inside.h"
#include "base/i18n.h"
#include "text/wording.h"

void friend_add_seat(buffer *out, const app *a, seat s)
{
    play_state state = play_get_state(a->game->play);
    /* Two people of one name are told apart as those without names are. */
    if (strcmp(state.seats[SEAT_A].name, state.seats[SEAT_B].name) == 0)
        state_set_name(&state, s, "");
    wording_seat(out, &state, s);
}

/* Something to act on, which a screen without a panel shows too. */
static page_section *add_notice(page *out, action_id link, buffer *text)
{
    page_section *notice = page_add_first(out, NULL, FOR_ALL);
    notice->text = *text;
    notice->look = LOOK_ACCENT;
    notice->link.action = link;
    buffer_clear(&out->brief);
    buffer_add_text(&out->brief, buffer_text(text));
    return notice;
}

static void add_score(const app *a, const remote_facts *facts, page *out)
{
    const running_score *score = &facts->score;
    if (running_score_games(&facts->terms.earlier) == 0)
        return;
    buffer names[SEATS] = {{0}, {0}};
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        friend_add_seat(&names[s], a, s);
    buffer *text = &page_add_first(out, NULL, FOR_ALL)->text;
    buffer_printf(text, _("Score: %s %d, %s %d"), buffer_text(&names[SEAT_A]), score->wins[SEAT_A],
                  buffer_text(&names[SEAT_B]), score->wins[SEAT_B]);
    if (score->draws)
        buffer_printf(text, P_(", %d draw", ", %d draws", score->draws), score->draws);
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        buffer_free(&names[s]);
}

static void add_watchers(const remote_facts *facts, page *out)
{
    if (facts->watcher_count == 0)
        return;
    page_section *watchers = page_add_first(out, NULL, FOR_THE_EYE);
    watchers->look = LOOK_DIM;
    watchers->rank = RANK_USUAL;
    remote_describe_watchers(facts, &watchers->text);
}

static void offer_puzzles(const app *a, page *out)
{
    buffer text = {0};
    buffer_printf(&text,
                  _("%s for puzzles while you wait. You are called when somebody sits down."),
                  APP_PROMPT(a, ACTION_MEANWHILE));
    add_notice(out, ACTION_MEANWHILE, &text);
    out->control_count = 0;
    if (friend_meeting(a)->way != MEET_ANYONE)
        page_offer(out, ACTION_INVITE, NULL);
    PAGE_OFFER(out, ACTION_MEANWHILE, ACTION_LEAVE);
    out->controls[out->control_count] = (control){0};
}

static void offer_shared_board(const app *a, const remote_facts *facts, page *out)
{
    const seat own = play_own_seat(a->game->play);
    buffer text = {0}, name = {0};
    if (facts->shown_by != SEAT_NONE && facts->shown_by != own) {
        friend_add_seat(&name, a, facts->shown_by);
        buffer_printf(&text, _("%s is going through the game. %s to join in."), buffer_text(&name),
                      APP_PROMPT(a, ACTION_TOGETHER));
    } else if (own != SEAT_NONE && !play_is_away(a->game->play, seat_other(own))) {
        buffer_printf(&text, _("%s to go through the game together."),
                      APP_PROMPT(a, ACTION_TOGETHER));
    }
    if (text.length) {
        add_notice(out, ACTION_TOGETHER, &text);
        page_offer_first(out, ACTION_TOGETHER);
    }
    buffer_free(&name);
}

/* The game is not uncovered by itself, since a key meant for a puzzle would then place a stone. */
static void call_to_board(const app *a, page *out)
{
    const play *p = a->game->play;
    const seat own = play_own_seat(p);
    buffer text = {0}, name = {0};
    if (!friend_has_seat_to_keep(a) || play_is_away(p, seat_other(own)))
        return;
    friend_add_seat(&name, a, seat_other(own));
    buffer_printf(&text, _("%s is at the board."), buffer_text(&name));
    if (play_awaits_keyboard(p))
        wording_add(&text, "%s",
                    play_running_clock(p) == own ? _("Your clock is running.") : _("Your move."));
    wording_add(&text, _("%s to go to your game."), APP_PROMPT(a, ACTION_RETURN));
    add_notice(out, ACTION_RETURN, &text)->is_verdict = true;
    buffer_free(&name);
}

void friend_add_to_page(const app *a, page *out)
{
    const remote_facts *facts = remote_get_facts(a->game->play);
    if (!facts)
        return;
    if (a->top != a->game) {
        call_to_board(a, out);
        if (together_is_open(a))
            add_watchers(facts, out);
        return;
    }
    add_watchers(facts, out);
    if (friend_awaits_first_guest(a))
        offer_puzzles(a, out);
    if (app_can(a, ACTION_TOGETHER))
        offer_shared_board(a, facts, out);
    add_score(a, facts, out);
}
