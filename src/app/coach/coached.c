#include "app/coach/coached.h"

#include "app/coach/advice.h"
#include "app/coach/pupil.h"
#include "app/coach/why.h"
#include "app/game/status.h"
#include "app/work.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { LEAST_SIGHT = 3 }; /* the win that a fork starts */

/* A move, and what the coach has found against it. */
typedef struct {
    stand from;
    gmk_point at;
    solver_answer reply;
} doubt;

static bool play_it(app *a, gmk_point at)
{
    activity_show_cursor(a->game, at);
    return status_check(a, play_move(a->game->play, at), at);
}

/* ---- The second look, while the game waits below. ---- */

typedef struct {
    activity base;
    doubt stopped;
} second_look;

static const doubt *stopped_move(const app *a)
{
    return &((const second_look *)a->top)->stopped;
}

static bool play_anyway(const action_call *call)
{
    const gmk_point at = stopped_move(call->app)->at;
    activity_close(call->app->top);
    return play_it(call->app, at);
}

/* The same point is refused, so that a key pressed twice does not pass the warning by. */
static bool play_another(const action_call *call)
{
    app *a = call->app;
    const doubt *stopped = stopped_move(a);
    gmk_point at;
    if (!app_read_point(a, call->argument, &at))
        return false;
    if (point_equal(at, stopped->at))
        return app_say(a, SAY_NOTE, _("That is the same move. %s to play it anyway."),
                       APP_PROMPT(a, ACTION_PLAY_ON));
    if (!board_is_free(&stopped->from.b, at))
        return status_check(a, REFUSED_OCCUPIED, at);
    activity_close(a->top);
    return coached_place(a, at);
}

static bool show_why(const action_call *call)
{
    const doubt *stopped = stopped_move(call->app);
    gmk_point at = stopped->at;
    if (*call->argument && !app_read_point(call->app, call->argument, &at))
        return false;
    return point_equal(at, stopped->at)
               ? why_show_loss(call->app, &stopped->from, at, &stopped->reply)
               : why_show_move(call->app, &stopped->from, at);
}

static bool ask_in_game(const action_call *call)
{
    activity_close(call->app->top);
    return app_run(call->app, call->id, call->argument);
}

static void describe(const activity *self, page *out)
{
    const app *a = self->app;
    const doubt *stopped = &((const second_look *)self)->stopped;
    buffer_add_text(&out->title, _("With the coach"));
    scene_put(&out->scene, stopped->at, MARK_BAD, "?");
    if (stopped->from.to_move == GMK_BLACK)
        scene_mark_forbidden(&out->scene);
    page_set_verdict(out, LOOK_ACCENT, FOR_THE_EYE, _("Look again!"));
    wording_add(&out->brief,
                P_("After %s, %s can win in %d move.", "After %s, %s can win within %d moves.",
                   stopped->reply.moves),
                POINT_NAME(stopped->at), wording_color(color_other(stopped->from.to_move)),
                stopped->reply.moves);
    wording_add(&out->brief, "%s", _("Another move stops that win. Can you find it?"));
    page_add_text(out, NULL, FOR_THE_EYE, RANK_MAIN, buffer_text(&out->brief));
    page_add_text(out, _("Look again"), FOR_THE_EAR, RANK_MAIN, buffer_text(&out->brief));
    page_add_text(out, NULL, FOR_THE_EAR, RANK_MAIN,
                  _("Type another point, why to be shown, or play to play it anyway."));
    wording_add(&out->status, _("Pick another point. %s to be shown."), APP_PROMPT(a, ACTION_WHY));
    out->status_is_narrated = out->names_cursor = true;
    PAGE_OFFER(out, ACTION_PLACE, ACTION_WHY, ACTION_HINT, ACTION_PLAY_ON);
}

static void stop_game(app *a, const doubt *stopped)
{
    static const binding bindings[] = {{.id = ACTION_PLACE, play_another},
                                       {.id = ACTION_TYPE},
                                       {.id = ACTION_WHY,
                                        show_why,
                                        .label = N_("Show me"),
                                        .help = N_("Play out what goes wrong")},
                                       {.id = ACTION_HINT, ask_in_game},
                                       {.id = ACTION_THREATS, ask_in_game},
                                       {.id = ACTION_PLAY_ON,
                                        play_anyway,
                                        .label = N_("Play it anyway"),
                                        .help = N_("Play the move that was stopped")},
                                       {0}};
    static const activity_type type = {
        .name = N_("Look again"), .bindings = bindings, .gives_way = true, .describe = describe};
    const gmk_game *game = play_game(a->game->play);
    gmk_game *line = game_copy_line(game, game_current(game));
    advice_mark(a);
    second_look *again = activity_open(a, &type, sizeof *again);
    again->base.is_copy = true;
    again->stopped = *stopped;
    activity_show_game(&again->base, line);
    activity_show_cursor(&again->base, stopped->at);
}

/* ---- Checking a move. ---- */

typedef struct {
    aid base;
    work search;
    uint64_t revision; /* of the game's board */
    int sight;         /* the longest win that a move is stopped for */
    doubt move;
    bool is_blunder;
} move_check;

static void search(void *context)
{
    move_check *c = context;
    c->is_blunder =
        claim_is_blunder(&c->move.from, c->move.at, c->sight, &c->search.job.stop, &c->move.reply);
}

/* The clock may have run out meanwhile, or the user have gone elsewhere. */
static void judge(void *context)
{
    const move_check *c = context;
    app *a = c->base.app;
    if (c->search.was_stopped || a->top != a->game || c->revision != play_revision(a->game->play))
        return;
    if (c->is_blunder)
        stop_game(a, &c->move);
    else
        play_it(a, c->move.at);
}

static void release(aid *self)
{
    work_cancel(&((move_check *)self)->search);
}

bool coached_place(app *a, gmk_point at)
{
    static const aid_type type = {sizeof(move_check), .release = release};
    const play *p = a->game->play;
    hint_request position;
    advice_subject(a, &position);
    if (play_get_mode(p) != PLAY_LIVE || !play_awaits_keyboard(p) || !play_allows_help(p) ||
        position.task != HINT_MOVE || position.limited ||
        judge_legal(&position.b, at, position.to_move) != GMK_OK)
        return status_check(a, play_move(a->game->play, at), at);
    move_check *c = aid_get(a, NULL, &type);
    work_cancel(&c->search);
    c->revision = play_revision(p);
    c->sight = max_int(pupil_meet(a).reach + 1, LEAST_SIGHT);
    c->move = (doubt){.from = {position.b, position.to_move, position.after_pass}, .at = at};
    return work_start(a, a->game, &c->search,
                      (work_plan){_("The coach is looking..."), search, judge, .context = c});
}
