/* The steps of an opening in words. They are worded from the task and the step after it, so they
 * serve any rule. */
#include "app/app.h"
#include "app/game/opening.h"
#include "base/i18n.h"
#include "text/wording.h"

typedef struct {
    const app *app;
    task now;
    task then;             /* the step after this one, if the colours stay as they are */
    gmk_point from, to;    /* the corners of the task's square */
    const char *rule_name; /* of the opening */
} prompt;

static void add_offers_due(buffer *out, int count)
{
    wording_add(out,
                P_("Then Black offers %d fifth move.", "Then Black offers %d fifth moves.", count),
                count);
}

static void add_stone(buffer *out, const prompt *p)
{
    const bool black = p->now.color == GMK_BLACK;
    if (p->now.kind == TASK_CENTRE)
        wording_add(out, _("%s opening: place the first stone on the centre, %s."), p->rule_name,
                    POINT_NAME(p->from));
    else if (p->now.outside)
        wording_add(out, _("%s opening: place this black stone outside the square %s-%s."),
                    p->rule_name, POINT_NAME(p->from), POINT_NAME(p->to));
    else if (p->now.within)
        wording_add(out,
                    black ? _("Place a black stone in the square %s-%s.")
                          : _("Place a white stone in the square %s-%s."),
                    POINT_NAME(p->from), POINT_NAME(p->to));
    else
        wording_add(out, "%s", black ? _("Place a black stone.") : _("Place a white stone."));

    if (p->then.kind == TASK_OFFER)
        add_offers_due(out, p->then.count);
    else if (p->then.kind == TASK_DECLARE)
        wording_add(out, "%s", _("You then declare a number, and your opponent picks a colour."));
    else if (p->now.kind == TASK_PLACE && p->now.within && p->now.stones_left == 1)
        wording_add(out, "%s", _("Keep it even: your opponent then picks a colour."));
    else if (p->now.kind == TASK_PLACE)
        wording_add(out,
                    P_("After %d more stone, your opponent picks a colour.",
                       "After %d more stones, your opponent picks a colour.", p->now.stones_left),
                    p->now.stones_left);
}

static void add_choice(buffer *out, const prompt *p)
{
    const char *black = APP_PROMPT(p->app, ACTION_TAKE_BLACK);
    const char *white = APP_KEY(p->app, ACTION_TAKE_WHITE);
    if (p->now.kind == TASK_CHOOSE_OR_ADD)
        wording_add(out,
                    _("%s for Black or %s for White (White moves next), or %s to add two stones."),
                    black, white, APP_KEY(p->app, ACTION_ADD_TWO));
    else if (p->now.kind == TASK_CHOOSE_OR_OFFER)
        wording_add(out,
                    _("%s for Black or %s for White (Black moves next, and a swap follows), or %s "
                      "to stay Black and offer %d fifth moves."),
                    black, white, APP_KEY(p->app, ACTION_OFFER), p->now.count);
    else
        wording_add(out,
                    p->then.kind == TASK_OFFER ? _("%s for Black or %s for White.")
                    : p->now.color == GMK_WHITE
                        ? _("%s for Black or %s for White (White moves next).")
                        : _("%s for Black or %s for White (Black moves next)."),
                    black, white);
}

static void add_declaring(buffer *out, const prompt *p)
{
    wording_add(out, _("%s and give the number of fifth moves that Black must offer, 1 to %d."),
                APP_PROMPT(p->app, ACTION_DECLARE), p->now.count);
    wording_add(out, "%s", _("The more, the better for White."));
}

static void add_offered(buffer *out, const opening_offers *offers)
{
    buffer points = {0};
    for (int i = 0; i < offers->count; i++)
        buffer_printf(&points, "%s%s", i ? " " : "", POINT_NAME(offers->at[i]));
    if (points.length)
        wording_add(out, _("On offer: %s."), points.data);
    buffer_free(&points);
}

/* A point may be given with the cursor, by a click or as a word, so the prompts fit all three. */
static void add_offering(buffer *out, const prompt *p)
{
    add_offered(out, &p->now.offers);
    wording_add(out,
                p->now.offers.count > 0
                    ? _("Offer a fifth move (%d of %d), or pick an offer again to withdraw it.")
                    : _("Offer a fifth move (%d of %d): pick a point. White will keep one."),
                p->now.offers.count + 1, p->now.count);
}

static void add_keeping(buffer *out, const prompt *p)
{
    add_offered(out, &p->now.offers);
    wording_add(out, "%s", _("Pick the point that Black must play: the one best for White."));
}

bool opening_add_prompt(buffer *out, const activity *g)
{
    const gmk_game *game = play_game(g->play);
    const play_state state = play_get_state(g->play);
    prompt p = {g->app, play_task(g->play), .rule_name = wording_opening(state.opening)};
    if (p.now.kind == TASK_NONE || p.now.kind == TASK_MOVE)
        return false;
    opening_progress so_far = state_progress(&state, game_tip(game)->number);
    so_far.step++;
    p.then = opening_task(&so_far, p.now.color);
    const int reach = max_int(p.now.within, p.now.outside) / 2;
    p.from = point_step(board_centre(game_board(game)), 2, -reach);
    p.to = point_step(board_centre(game_board(game)), 2, reach);

    if (task_is_choice(p.now)) {
        add_choice(out, &p);
        if (so_far.declared)
            wording_add(out,
                        P_("Whoever has Black offers %d fifth move.",
                           "Whoever has Black offers %d fifth moves.", so_far.declared),
                        so_far.declared);
    } else if (p.now.kind == TASK_DECLARE) {
        add_declaring(out, &p);
    } else if (p.now.kind == TASK_OFFER) {
        add_offering(out, &p);
    } else if (p.now.kind == TASK_KEEP) {
        add_keeping(out, &p);
    } else {
        add_stone(out, &p);
    }
    return true;
}

bool opening_add_waiting(buffer *out, task next, const char *who)
{
    const bool is_step = task_is_decision(next) || next.kind == TASK_KEEP || next.stones_left > 0;
    if (is_step)
        buffer_printf(out,
                      task_is_choice(next) ? _("Waiting for %s to pick a colour...")
                      : next.kind == TASK_DECLARE
                          ? _("Waiting for %s to declare the number of fifth moves...")
                      : next.kind == TASK_OFFER ? _("Waiting for %s to offer fifth moves...")
                      : next.kind == TASK_KEEP
                          ? _("Waiting for %s to keep one of the fifth moves...")
                          : _("Waiting for %s to place the opening stones..."),
                      who);
    return is_step;
}

void opening_add_twins(buffer *out, gmk_point at, gmk_point twin)
{
    if (point_equal(at, twin))
        buffer_printf(out, _("%s cannot be offered twice."), POINT_NAME(at));
    else
        buffer_printf(out,
                      _("%s is symmetric to %s: around these stones, the two are the same move. "
                        "Offer a different one."),
                      POINT_NAME(at), POINT_NAME(twin));
}
