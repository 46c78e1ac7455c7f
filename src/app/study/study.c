/* The actions that edit a tree of variations. */
#include "app/study/study.h"

#include <limits.h>
#include <string.h>

#include "app/game/status.h"
#include "base/i18n.h"
#include "base/text.h"
#include "core/symmetry.h"
#include "play/browse.h"
#include "play/study.h"
#include "record/share.h"
#include "text/wording.h"

bool can_label(const app *a, buffer *why_not)
{
    if (play_get_mode(a->play) == PLAY_SETUP) {
        status_refusal(why_not, a, REFUSED_IN_SETUP, POINT_PASS);
        return false;
    }
    return action_needs(!play_has_kind(a->play, PLAYER_EXERCISE), why_not,
                        _("An exercise cannot be edited."));
}

bool can_edit(const app *a, buffer *why_not)
{
    return can_leave(a, why_not) && can_label(a, why_not);
}

bool can_merge(const app *a, buffer *why_not)
{
    return can_edit(a, why_not) && can_name_files(a, why_not);
}

bool study_suits(const app *a, const gmk_game *game)
{
    const node *n = game_root(game);
    while (n && !node_forks(n))
        n = n->first_child;
    return n && !a->plain;
}

/* Says what an edit did, and how to take it back; or why it failed. Frees `done`. */
static bool tell(app *a, gmk_status status, buffer *done)
{
    if (status != GMK_OK) {
        buffer_clear(done);
        buffer_add_text(done, gmk_status_text(status));
    } else if (play_is_browsing(a->play)) {
        wording_add(done, a->plain ? _("Type %s to take that back.") : _("%s: take that back."),
                    APP_KEY(a, ACTION_UNDO_EDIT));
    }
    return app_report(a, status == GMK_OK, done);
}

static bool has_stones(const gmk_game *game)
{
    return game_board(game)->stones > 0 || game_root(game)->first_child;
}

static bool is_being_played(const app *a)
{
    return !play_is_browsing(a->play) && play_result(a->play) == GMK_OPEN &&
           has_stones(play_game(a->play));
}

/* An edit stops a game that is being played, so a key that may have slipped is asked about. */
static bool once_meant(app *a, const char *argument, action_handler *edit)
{
    if (!is_being_played(a))
        return edit(&(action_call){a, ACTION_NONE, argument});
    return app_ask(a, (question){ASK_IF_MEANT,
                                 _("Stop this game to edit it? You can play on afterwards."),
                                 .fallback = argument, .then = edit});
}

static size_t count_moves(const node *top)
{
    size_t count = 0;
    for (const node *n = top, *end = node_walk_past(top); n != end; n = node_walk(n))
        count += node_has_move(n);
    return count;
}

static bool delete_line(const action_call *call)
{
    app *a = call->app;
    const size_t moves = count_moves(game_current(play_game(a->play)));
    buffer done = {0};
    buffer_printf(&done, P_("%zu move is deleted.", "%zu moves are deleted.", moves), moves);
    return tell(a, study_delete(a->play), &done) && app_restate(a, RESTATE_NODE);
}

bool do_delete(const action_call *call)
{
    app *a = call->app;
    const node *shown = game_current(play_game(a->play));
    if (!shown->parent)
        return app_say(a, SAY_BAD, "%s", _("Step to the move that is to be deleted."));
    const size_t after = count_moves(shown) - node_has_move(shown);
    if (is_being_played(a))
        return once_meant(a, "", delete_line);
    if (after == 0 && play_is_browsing(a->play))
        return delete_line(call);
    buffer text = {0};
    if (after == 0)
        buffer_add_text(&text, _("Delete this move?"));
    else
        buffer_printf(&text, _("Delete this move and the %zu after it?"), after);
    app_ask(a, (question){ASK_IF_MEANT, buffer_text(&text), .then = delete_line});
    buffer_free(&text);
    return true;
}

static bool promote(const action_call *call)
{
    buffer done = {0};
    buffer_add_text(&done, _("This is now the main line."));
    return tell(call->app, study_promote(call->app->play), &done);
}

bool do_promote(const action_call *call)
{
    const gmk_game *game = play_game(call->app->play);
    if (game_is_on_main_line(game, game_current(game)))
        return app_say(call->app, SAY_BAD, "%s", _("This is the main line already."));
    return once_meant(call->app, "", promote);
}

static bool turn(app *a, int way, const char *words)
{
    buffer done = {0};
    buffer_add_text(&done, words);
    return tell(a, study_turn(a->play, way), &done) && app_restate(a, RESTATE_NODE);
}

static bool rotate(const action_call *call)
{
    return turn(call->app, SYMMETRY_FLIP_X | SYMMETRY_SWAP_AXES,
                _("Every line is turned a quarter clockwise."));
}

static bool flip(const action_call *call)
{
    return turn(call->app, SYMMETRY_FLIP_X, _("Every line is mirrored left to right."));
}

bool do_turn(const action_call *call)
{
    if (!has_stones(play_game(call->app->play)))
        return app_say(call->app, SAY_BAD, "%s", _("There are no stones to turn."));
    return once_meant(call->app, "", call->id == ACTION_ROTATE ? rotate : flip);
}

bool study_put_label(app *a, gmk_point at, const char *text)
{
    buffer safe = {0}, done = {0};
    text_add_safe(&safe, strcmp(text, "-") == 0 ? "" : text, TEXT_ONE_LINE);
    const node *shown = game_current(play_game(a->play));
    bool said;
    if (!safe.length && !study_label_at(a->play, at)) {
        said = app_say(a, SAY_BAD, _("%s has no label."), POINT_NAME(at));
    } else if (safe.length > STUDY_LABEL_BYTES) {
        said = app_say(a, SAY_BAD, "%s",
                       _("That is too long for a label; a comment has room for it."));
    } else {
        const gmk_status status = study_label(a->play, at, buffer_text(&safe));
        if (!safe.length)
            buffer_printf(&done, _("The label on %s is removed."), POINT_NAME(at));
        else
            buffer_printf(&done,
                          node_label(shown, gmk_game_size(play_game(a->play)), at)
                              ? _("%s is labelled %s.")
                              : _("%s is labelled %s, as the position before it shows."),
                          POINT_NAME(at), safe.data);
        said = tell(a, status, &done);
    }
    buffer_free(&safe);
    return said;
}

static bool undo_edit(app *a, bool redo)
{
    static const char *const words[][2] = {
        [EDIT_NONE] = {N_("There is no edit to take back."), N_("There is no edit to make again.")},
        [EDIT_MOVE] = {N_("The added move is taken out."), N_("The move is added again.")},
        [EDIT_DELETE] = {N_("The deleted moves are back."), N_("The moves are deleted again.")},
        [EDIT_PROMOTE] = {N_("The main line is as it was."), N_("This is now the main line.")},
        [EDIT_LABEL] = {N_("The label is as it was."), N_("The label is changed again.")},
        [EDIT_COMMENT] = {N_("The comment is as it was."), N_("The comment is changed again.")},
        [EDIT_MERGE] = {N_("The merged lines are taken out."), N_("The lines are merged again.")},
        [EDIT_TURN] = {N_("The board is turned back."), N_("The board is turned again.")}};
    const edit_kind kind = study_undo(a->play, redo);
    return app_say(a, kind == EDIT_NONE ? SAY_BAD : SAY_NOTE, "%s", _(words[kind][redo])) &&
           app_restate(a, RESTATE_NODE);
}

bool do_undo_edit(const action_call *call)
{
    return undo_edit(call->app, call->id == ACTION_REDO_EDIT);
}

bool study_takes_undo(const action_call *call)
{
    const bool redo = call->id == ACTION_REDO;
    return study_is_fresh(call->app->play, redo) && undo_edit(call->app, redo);
}

static bool merge(const action_call *call)
{
    app *a = call->app;
    const record_options how = {.size = gmk_game_size(play_game(a->play)), .charset = a->charset};
    loaded file = {0};
    merge_tally tally = {0};
    buffer path = {0}, done = {0};
    app_expand_path(call->argument, &path);
    gmk_status status = (load_is_typed(buffer_text(&path)) ? load_game : load_file)(
        buffer_text(&path), &how, &file);
    if (status == GMK_OK)
        status = study_merge(a->play, &file, &how, &tally);
    if (status == GMK_OK || status == GMK_ERR_MEMORY) {
        merge_describe(&done, &tally);
        tell(a, status, &done);
        app_warn(a, buffer_text(&file.report));
    } else {
        app_say(a, SAY_BAD, "%.*s", (int)strcspn(buffer_text(&file.report), "\n"),
                buffer_text(&file.report));
    }
    load_free(&file);
    buffer_free(&path);
    return status == GMK_OK;
}

static bool merge_once_meant(const action_call *call)
{
    return !*call->argument || once_meant(call->app, call->argument, merge);
}

bool do_merge(const action_call *call)
{
    if (*call->argument)
        return merge_once_meant(call);
    return app_ask(call->app,
                   (question){ASK_FILE_NAME, _("Merge:"),
                              _("Type a file's name, moves or a link after merge."),
                              .note = _("A file, moves or a link, whose lines are added to these."),
                              .limit = PATH_MAX, .then = merge_once_meant});
}

bool study_share(const action_call *call, buffer *out)
{
    const share_form form = call->id == ACTION_LINK ? SHARE_LINK : SHARE_MOVES;
    return share_position(play_game(call->app->play), form, out) ||
           app_report(call->app, false, out);
}
