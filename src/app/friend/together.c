/* The shared board: after a remote game, both players go through it and try moves, and each sees
 * what the other does. Each side's own coach comments on the move shown; a review repeats exactly,
 * so on like machines both read the same. */
#include <string.h>

#include "app/friend/friend_inside.h"
#include "app/game/board_page.h"
#include "app/game/game.h"
#include "app/game/narration.h"
#include "app/work.h"
#include "base/i18n.h"
#include "play/browse.h"
#include "text/explain.h"
#include "text/review_words.h"
#include "text/wording.h"

enum { KIOSK_NODES = REVIEW_NODES / 4, MOST_NODES = 20000 };

typedef struct {
    activity base;
    int round;
    ARRAY(gmk_point) moves; /* of the game */
    unsigned shown_count;   /* of remote_facts, when this board last agreed with the shared one */
    wire_position agreed;

    work work;
    review review; /* the work's while it runs */
    review_request limits;
    gmk_status status;
    int commented; /* the move that `comment` is about, from 1 */
    buffer comment;
} together;

static const activity_type type;

bool together_is_open(const app *a)
{
    return activity_on_top(a, &type) != NULL;
}

static bool is_player(const app *a, buffer *why_not)
{
    return action_needs(play_own_seat(a->game->play) != SEAT_NONE, why_not,
                        _("Only the players move this board."));
}

/* ---- Keeping in step with the shared board. ---- */

/* False if more moves have been tried than can be sent. */
static bool position_shown(const together *t, wire_position *position)
{
    ARRAY(gmk_point) path = {0};
    for (const node *n = game_current(play_game(t->base.play)); n; n = n->parent) {
        if (node_has_move(n))
            MEMORY_ADD(&path, node_point(n));
    }
    *position = (wire_position){0};
    int left = path.count;
    while (left > 0 && position->moves < t->moves.count &&
           point_equal(path.items[left - 1], t->moves.items[position->moves])) {
        position->moves++;
        left--;
    }
    while (left > 0 && position->tried_count < WIRE_MAX_TRIED)
        position->tried[position->tried_count++] = path.items[--left];
    ARRAY_FREE(&path);
    return left == 0;
}

static bool step_to(play *p, gmk_point at)
{
    const gmk_game *game = play_game(p);
    const node *known = game_find_move(game_current(game), gmk_game_to_move(game), at);
    if (known)
        return play_go_to_node(p, known) == PLAY_DONE;
    return !game_has_more_nodes(game, MOST_NODES) && play_move(p, at) == PLAY_DONE;
}

/* Goes as far as the rules allow. */
static void go_to(together *t, const wire_position *position)
{
    play *p = t->base.play;
    bool is_legal = play_go_to_move(p, 0) == PLAY_DONE;
    for (int i = 0; is_legal && i < min_int(position->moves, t->moves.count); i++)
        is_legal = step_to(p, t->moves.items[i]);
    for (int i = 0; is_legal && i < position->tried_count; i++)
        is_legal = step_to(p, position->tried[i]);
    for (play_event unheard; play_next_event(p, &unheard);)
        continue;
    position_shown(t, &t->agreed);
}

static void follow_other(together *t, const remote_facts *facts)
{
    app *a = t->base.app;
    buffer name = {0};
    t->shown_count = facts->shown_count;
    go_to(t, &facts->shown);
    friend_add_seat(&name, a, facts->shown_by);
    if (facts->shown_by != play_own_seat(a->game->play))
        app_say(a, SAY_NARRATION, _("%s has moved the board."), buffer_text(&name));
    narration_tell_node(&t->base);
    buffer_free(&name);
}

static void share_position(together *t)
{
    play *game = t->base.app->game->play;
    if (remote_show(game, &t->agreed))
        t->shown_count = remote_get_facts(game)->shown_count;
}

static void keep_in_step(together *t, const remote_facts *facts)
{
    wire_position now;
    if (!position_shown(t, &now)) {
        go_to(t, &now);
        app_say(t->base.app, SAY_BAD, _("The shared board takes %d tried moves in a row."),
                WIRE_MAX_TRIED);
    }
    const bool has_moved = memcmp(&now, &t->agreed, sizeof now) != 0;
    t->agreed = now;
    if (has_moved && play_own_seat(t->base.app->game->play) != SEAT_NONE)
        share_position(t);
    else if (facts->shown_by != SEAT_NONE && (has_moved || facts->shown_count != t->shown_count))
        follow_other(t, facts);
}

/* ---- The coach. ---- */

static void run_review(void *context)
{
    together *t = context;
    t->status = review_run(&t->review, &t->limits);
}

static void end_review(void *context)
{
    together *t = context;
    buffer why_not = {0};
    if (!app_report(t->base.app, explain_success(&why_not, t->status), &why_not))
        review_free(&t->review);
}

static void start_review(together *t, const play_state *state)
{
    app *a = t->base.app;
    memory_check(review_begin(play_lend_game(t->base.play), &t->review) == GMK_OK);
    review_follow_opening(&t->review, state->opening, &state->decisions);
    t->limits =
        (review_request){.nodes = a->kiosk ? KIOSK_NODES : REVIEW_NODES, .stop = &t->work.job.stop};
    if (!work_start(a, &t->base, &t->work, (work_plan){NULL, run_review, end_review, .context = t}))
        review_free(&t->review);
}

/* The game's move that is shown, once it has been judged; otherwise NULL. */
static const review_move *judged_move(const together *t)
{
    const int number = t->agreed.tried_count ? 0 : t->agreed.moves;
    return !work_is_running(&t->work) && number > 0 && number <= t->review.count
               ? &t->review.moves[number - 1]
               : NULL;
}

/* The words may take a short search, so they are made once. */
static void write_comment(together *t)
{
    const review_move *m = judged_move(t);
    if (!m || t->commented == t->agreed.moves)
        return;
    const int index = t->agreed.moves - 1;
    t->commented = t->agreed.moves;
    buffer_clear(&t->comment);
    if (review_is_mistake(m)) {
        wording_add(&t->comment, _("%s %s: %s."), wording_color(m->color), POINT_NAME(m->move),
                    review_words_title(&t->review, index));
        review_words_reason(&t->comment, m);
    } else if (review_is_praised(&t->review, index)) {
        review_words_praise(&t->comment, m);
    } else if (!m->is_set) {
        explain_move(&t->comment, &m->before, m->color, m->move);
    }
}

static void add_graph(const together *t, page *out)
{
    page_graph *graph = &page_add(out, NULL, FOR_THE_EYE, RANK_EXTRA)->graph;
    graph->of_chances = true;
    graph->selected = t->agreed.moves - 1;
    for (int i = 0; i < t->review.count; i++) {
        const review_move *m = &t->review.moves[i];
        const char *sign = i == t->review.losing_move ? "!" : review_is_mistake(m) ? "?" : "";
        MEMORY_ADD(&graph->bars, (graph_bar){m->chance_after, LOOK_BAD, *sign, m->number,
                                             link_to_number(ACTION_GO_TO, m->number)});
    }
}

static void describe_coach(const together *t, page *out)
{
    const review_move *m = judged_move(t);
    if (work_is_running(&t->work)) {
        page_add_text(out, _("The coach"), FOR_THE_EYE, RANK_MAIN, _("Reviewing the game..."))
            ->look = LOOK_DIM;
        return;
    }
    if (m) {
        page_add_text(out, _("The coach"), FOR_ALL, RANK_MAIN, buffer_text(&t->comment))->edition =
            (uint64_t)m->number;
        buffer_add_text(&out->brief, buffer_text(&t->comment));
    }
    if (m && review_is_mistake(m) && review_has_better(m) &&
        board_is_free(&out->scene.board, m->better))
        scene_put(&out->scene, m->better, MARK_BEST, "*");
    add_graph(t, out);
}

/* ---- The activity. ---- */

static void describe(const activity *self, page *out)
{
    const together *t = (const together *)self;
    const app *a = self->app;
    const seat own = play_own_seat(a->game->play);
    board_page_add_to_title(out, "%s", _("Shared board"));
    board_page_title(self, out);
    board_page_marks(self, out);
    board_page_players(a->game, out);
    describe_coach(t, out);
    game_describe_chat(a, out);
    board_page_record(self, out);
    if (t->agreed.tried_count)
        buffer_printf(&out->status, _("Trying another way after move %d."), t->agreed.moves);
    else
        buffer_printf(&out->status, _("Move %d of %d."), t->agreed.moves, t->moves.count);
    wording_add(&out->status, "%s",
                own == SEAT_NONE ? _("Only the players move this board.")
                : play_is_away(a->game->play, seat_other(own))
                    ? _("The other player has left.")
                    : _("Both of you can move this board."));
    out->status_is_narrated = true;
    out->names_cursor = !self->cursor_hidden;
    PAGE_OFFER(out, ACTION_ACCEPT, ACTION_DECLINE, ACTION_BACK, ACTION_FORWARD, ACTION_CHAT,
               ACTION_HINT, ACTION_LAST);
}

static void update(activity *self)
{
    together *t = (together *)self;
    const play *game = self->app->game->play;
    const remote_facts *facts = remote_get_facts(game);
    if (!facts || play_result(game) == GMK_OPEN || facts->terms.round != t->round) {
        activity_close(self);
        return;
    }
    keep_in_step(t, facts);
    write_comment(t);
}

static bool go_to_end(const action_call *call)
{
    together *t = activity_on_top(call->app, &type);
    const wire_position before = t->agreed;
    go_to(t, &(wire_position){.moves = t->moves.count});
    t->agreed = before; /* so that the next update shares it */
    return narration_tell_node(&t->base);
}

/* A rematch or an undo is a matter of the game, which then goes on in this board's place. */
static bool ask_in_game(const action_call *call)
{
    activity_close(call->app->top);
    return app_run_word(call->app, call->id, "");
}

static const binding bindings[] = {
    {.id = ACTION_LEFT, game_step_or_steer},
    {.id = ACTION_RIGHT, game_step_or_steer},
    {.id = ACTION_PLACE, .available = is_player, .help = N_("Try a move")},
    {.id = ACTION_TYPE, .available = is_player},
    {.id = ACTION_BACK, .available = is_player},
    {.id = ACTION_FORWARD, .available = is_player},
    {.id = ACTION_FIRST, .available = is_player},
    {.id = ACTION_LAST, go_to_end, is_player, .help = N_("Go to the end")},
    {.id = ACTION_GO_TO, .available = is_player, .is_for_links = true},
    {.id = ACTION_PREVIOUS_VARIATION, .available = is_player},
    {.id = ACTION_NEXT_VARIATION, .available = is_player},
    {.id = ACTION_UNDO, .available = is_player, .help = N_("Step back")},
    {.id = ACTION_HINT},
    {.id = ACTION_WHY},
    {.id = ACTION_THREATS},
    {.id = ACTION_SOLVE},
    {.id = ACTION_STUDY},
    {.id = ACTION_CHAT},
    {.id = ACTION_ACCEPT},
    {.id = ACTION_DECLINE},
    {.id = ACTION_REMATCH, ask_in_game, is_player, N_("Again")},
    {0}};

static void release(activity *self)
{
    together *t = (together *)self;
    ARRAY_FREE(&t->moves);
    review_free(&t->review);
    buffer_free(&t->comment);
}

static const activity_type type = {.name = N_("Shared board"),
                                   .bindings = bindings,
                                   .describe = describe,
                                   .hear = narration_hear,
                                   .update = update,
                                   .release = release};

bool can_share_board(const app *a, buffer *why_not)
{
    const play *p = a->game->play;
    return action_needs(play_is_remote(p) && play_result(p) != GMK_OPEN &&
                            game_tip(play_game(p))->number > 0,
                        why_not, _("The shared board is for a remote game that is over."));
}

bool do_together(const action_call *call)
{
    app *a = call->app;
    const gmk_game *game = play_record(a->game->play);
    gmk_game *line = memory_need(game_copy_line(game, game_tip(game)));
    play_state state = play_get_state(a->game->play);
    state.ruling = RULING_NONE; /* so that moves can be tried where somebody resigned */
    together *t = activity_open(a, &type, sizeof *t);
    t->base.cursor_hidden = true;
    for (gmk_point at; gmk_game_move(line, t->moves.count, &at) == GMK_OK;)
        MEMORY_ADD(&t->moves, at);
    play_start(t->base.play, line, &state, player_keyboard(), player_keyboard(), NULL);
    play_browse(t->base.play);
    start_review(t, &state);
    go_to(t, &(wire_position){.moves = t->moves.count});
    app_say(a, SAY_NARRATION, "%s",
            _("This is the shared board. Type back, forward or a point to move it for both of you, "
              "and return to go back."));
    const remote_facts *facts = remote_get_facts(a->game->play);
    t->round = facts->terms.round;
    if (facts->shown_by != SEAT_NONE)
        follow_other(t, facts);
    else
        share_position(t);
    return true;
}
