/* What has happened, and why something cannot. */
#include "app/game/opening.h"
#include "app/game/status.h"
#include "base/i18n.h"

void status_short_line(buffer *out, line_verdict verdict)
{
    if (verdict == LINE_TOO_LONG)
        buffer_add_text(out, _("That row is too long to win: it takes exactly five."));
    else if (verdict == LINE_CLOSED)
        buffer_add_text(out, _("That five does not win: both its ends are closed."));
}

static void add_choice(buffer *out, const play_state *state, const play_event *event,
                       const char *name)
{
    const bool you = wording_is_you(state, event->seat);
    const char *color = wording_color(event->choice == OPENING_TAKE_BLACK ? GMK_BLACK : GMK_WHITE);
    const bool is_final = event->count == 0;
    const char *other = wording_color(event->choice == OPENING_TAKE_BLACK ? GMK_WHITE : GMK_BLACK);
    if (event->choice == OPENING_OFFER && you)
        buffer_add_text(out, _("You stay Black, and offer fifth moves."));
    else if (event->choice == OPENING_OFFER)
        buffer_printf(out, _("%s stays Black, and offers fifth moves."), name);
    else if (event->choice == OPENING_ADD_TWO && you)
        buffer_add_text(out, _("You add two stones."));
    else if (event->choice == OPENING_ADD_TWO)
        buffer_printf(out, _("%s adds two stones."), name);
    else if (you)
        buffer_printf(out, is_final ? _("You play %s.") : _("You have %s for now."), color);
    else if (wording_is_you(state, seat_other(event->seat)))
        buffer_printf(out,
                      is_final ? _("Your opponent takes %s, so you play %s.")
                               : _("Your opponent takes %s, so you have %s for now."),
                      color, other);
    else
        buffer_printf(out, _("%s takes %s."), name, color);
}

static const char *answer_text(offer_kind offer, bool accepted)
{
    if (offer == OFFER_DRAW)
        return accepted ? _("The draw is accepted.") : _("The draw is declined.");
    if (offer == OFFER_UNDO)
        return accepted ? _("The undo is accepted.") : _("The undo is declined.");
    return accepted ? _("The rematch is accepted.") : _("The rematch is declined.");
}

static void add_move(buffer *out, const play_event *event)
{
    if (point_is_pass(event->at))
        buffer_add_text(out, event->color == GMK_BLACK ? _("Black passes") : _("White passes"));
    else
        buffer_printf(out, "%s %s", wording_color(event->color), POINT_NAME(event->at));
}

/* On a line of its own, after the stone that completes it. */
static void add_named_opening(buffer *out, const activity *g)
{
    const named_opening *named = opening_shown(g);
    if (!named || gmk_game_rule(play_game(g->play)) != GMK_RENJU)
        return;
    buffer_add_char(out, '\n');
    buffer_printf(out, _("The opening is %s %s."), named->code, _(named->name));
    wording_add(out, "%s", _(named->idea));
}

void status_event(buffer *out, const activity *g, const play_event *event)
{
    const play_state state = play_get_state(g->play);
    buffer who = {0};
    if (event->seat != SEAT_NONE)
        wording_seat(&who, &state, event->seat);
    const char *name = buffer_text(&who);
    switch (event->kind) {
    case EVENT_MOVED:
        add_move(out, event);
        if (event->count == NAMED_STONES)
            add_named_opening(out, g);
        break;
    case EVENT_DECLARED:
        buffer_printf(out,
                      P_("Declared: %d fifth move.", "Declared: %d fifth moves.", event->count),
                      event->count);
        break;
    case EVENT_FIFTH_OFFERED:
    case EVENT_FIFTH_WITHDRAWN:
    case EVENT_FIFTH_KEPT:
        buffer_printf(out,
                      event->kind == EVENT_FIFTH_OFFERED ? _("Offered for the fifth move: %s.")
                      : event->kind == EVENT_FIFTH_KEPT  ? _("Kept as the fifth move: %s.")
                                                         : _("No longer offered: %s."),
                      POINT_NAME(event->at));
        break;
    case EVENT_CHOSE:
        add_choice(out, &state, event, name);
        break;
    case EVENT_UNDONE:
        if (event->count == 0)
            buffer_add_text(out, _("Taken back."));
        else
            buffer_printf(out, P_("Took back %d move.", "Took back %d moves.", event->count),
                          event->count);
        break;
    case EVENT_VARIATION:
        buffer_printf(out, _("Trying %s for %s."), POINT_NAME(event->at),
                      wording_color(event->color));

        break;
    case EVENT_ENDED:
        buffer_add_text(out, wording_result(event->result, event->ruling, event->ending));
        break;
    case EVENT_OFFERED:
        status_offer(out, g, event->seat, event->offer);
        break;
    case EVENT_ACCEPTED:
    case EVENT_DECLINED:
        buffer_add_text(out, answer_text(event->offer, event->kind == EVENT_ACCEPTED));
        break;
    case EVENT_CHAT:
        buffer_printf(out, "<%s> %s", *event->name ? event->name : name, event->text);
        break;
    case EVENT_AWAY:
        if (!*event->text)
            buffer_printf(out, _("Waiting for %s; the clocks are stopped."), name);
        buffer_add_text(out, event->text);
        break;
    case EVENT_BACK:
        buffer_printf(out, _("Connected with %s."), name);
        break;
    case EVENT_FAILED:
        buffer_add_text(out, event->text);
        wording_add(out, "%s", _("The game is kept."));
        break;
    default:
        buffer_add_text(out, event->text);
    }
    buffer_free(&who);
}

static void add_foul(buffer *out, const board *b, gmk_point at)
{
    const gmk_foul foul = board_is_free(b, at) ? judge_foul(b, at) : GMK_NO_FOUL;
    buffer_printf(
        out,
        foul == GMK_OVERLINE
            ? _("%s is forbidden for Black: it makes an overline, six or more in a row.")
        : foul == GMK_DOUBLE_FOUR  ? _("%s is forbidden for Black: it makes a double four.")
        : foul == GMK_DOUBLE_THREE ? _("%s is forbidden for Black: it makes a double three.")
                                   : _("%s is forbidden for Black."),
        POINT_NAME(at));
}

void status_refusal(buffer *out, const activity *g, refusal why, gmk_point at)
{
    static const char *const sentences[REFUSED_MEMORY + 1] = {
        [REFUSED_NO_CHOICE] = N_("There is no colour to choose now."),
        [REFUSED_PASS_UNKNOWN] =
            N_("You cannot pass against this engine: the Gomocup protocol has no pass."),
        [REFUSED_NOT_THINKING] = N_("This opponent cannot be hurried."),
        [REFUSED_NOT_YOUR_TURN] = N_("It is not your turn."),
        [REFUSED_GAME_OVER] = N_("The game is over."),
        [REFUSED_NOT_OVER] = N_("The game is not over yet."),
        [REFUSED_NO_UNDO] = N_("There is nothing to undo."),
        [REFUSED_NO_REDO] = N_("There is nothing to redo."),
        [REFUSED_NO_OFFER] = N_("There is no offer to answer."),
        [REFUSED_OFFER_OPEN] = N_("An offer is still waiting for its answer."),
        [REFUSED_NO_SEAT] = N_("You are only watching this game."),
        [REFUSED_AWAY] = N_("Waiting for the other player."),
        [REFUSED_REMOTE] = N_("That cannot be done in a game with a remote player."),
        [REFUSED_NOT_REMOTE] = N_("Chat is for games with a remote player."),
        [REFUSED_AT_START] = N_("This is the start of the game."),
        [REFUSED_AT_END] = N_("This is the end of the line."),
        [REFUSED_NO_VARIATION] = N_("There is no other variation here."),
        [REFUSED_NO_SUCH_MOVE] = N_("This line has no move with that number."),
        [REFUSED_IN_SETUP] = N_("Finish setting up the position first."),
        [REFUSED_NOT_IN_SETUP] = N_("No position is being set up."),
        [REFUSED_MEMORY] = N_("There is not enough memory.")};
    const board *b = game_board(play_game(g->play));
    const gmk_point centre = board_centre(b);
    const char *opening = wording_opening(play_get_state(g->play).opening);
    const task next = play_task(g->play);
    switch (why) {
    case PLAY_DONE:
        break;
    case REFUSED_OFF_BOARD:
        buffer_printf(out, _("That point is off the board, which runs from a1 to %s."),
                      POINT_NAME(((gmk_point){b->size - 1, b->size - 1})));
        break;
    case REFUSED_OCCUPIED:
        buffer_printf(out, _("%s is already taken."), POINT_NAME(at));
        break;
    case REFUSED_FORBIDDEN:
        add_foul(out, b, at);
        break;
    case REFUSED_NO_PASSING:
        buffer_add_text(out, b->rule == GMK_RENJU ? _("There is no passing during the opening.")
                                                  : _("Passing is allowed only in renju."));
        break;
    case REFUSED_NOT_CENTRE:
        buffer_printf(out, _("Under the %s opening, the first stone must go on the centre, %s."),
                      opening, POINT_NAME(centre));
        break;
    case REFUSED_TOO_NEAR:
        buffer_printf(out, _("That is too near the centre for the %s opening."), opening);
        break;
    case REFUSED_TOO_FAR:
    case REFUSED_NOT_OFFERED:
        buffer_printf(out,
                      why == REFUSED_TOO_FAR ? _("%s is too far from the centre.")
                                             : _("%s was not offered."),
                      POINT_NAME(at));
        opening_add_prompt(out, g);
        break;
    case REFUSED_BAD_NUMBER:
        if (next.kind == TASK_DECLARE)
            buffer_printf(out, _("Declare a number from 1 to %d."), next.count);
        else
            buffer_printf(out,
                          P_("Offer exactly %d point.", "Offer exactly %d points, all on one line.",
                             next.count),
                          next.count);
        break;
    case REFUSED_SYMMETRIC:
        opening_add_twins(out, at,
                          next.offers.at[max_int(opening_find_twin(&next.offers, b, at), 0)]);
        break;
    case REFUSED_MUST_CHOOSE:
    case REFUSED_OTHER_TASK:
        if (!opening_add_prompt(out, g))
            buffer_add_text(out, _("That cannot be done now."));
        break;
    default:
        buffer_add_text(out, sentences[why] ? _(sentences[why]) : _("That cannot be done now."));
    }
}

bool status_check(app *a, refusal why, gmk_point at)
{
    buffer text = {0};
    status_refusal(&text, a->top, why, at);
    return app_report(a, why == PLAY_DONE, &text);
}
