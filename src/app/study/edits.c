/* The actions that edit a tree of variations. All but a comment and a label, which leave a game
 * being played, take the position to the study board first. */
#include "app/study/study.h"

#include <limits.h>
#include <string.h>

#include "app/game/narration.h"
#include "app/game/status.h"
#include "base/i18n.h"
#include "base/text.h"
#include "core/symmetry.h"
#include "play/browse.h"
#include "play/study.h"
#include "record/share.h"
#include "text/wording.h"

enum { LABEL_BYTES = MARK_LABEL_SIZE - 1, COMMENT_BYTES = 65536 };

/* A note goes into the game itself. A board that is not saved would lose it. */
static play *board_for_notes(app *a)
{
    return a->top->type->is_saved ? app_board(a) : study_enter(a);
}

bool can_label(const app *a, buffer *why_not)
{
    return (a->top == a->game) || can_study(a, why_not);
}

bool can_merge(const app *a, buffer *why_not)
{
    return can_study(a, why_not) && can_name_files(a, why_not);
}

/* Says what an edit did, and how to take it back; or why it failed. Frees `done`. */
static bool tell(app *a, gmk_status status, buffer *done)
{
    if (status != GMK_OK) {
        buffer_clear(done);
        buffer_add_text(done, gmk_status_text(status));
    } else if (play_is_browsing(app_board(a))) {
        wording_add(done, _("%s to take that back."), APP_PROMPT(a, ACTION_UNDO_EDIT));
    }
    return app_report(a, status == GMK_OK, done);
}

static bool has_stones(const gmk_game *game)
{
    return game_board(game)->stones > 0 || game_root(game)->first_child;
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
    const size_t moves = count_moves(game_current(play_game(app_board(a))));
    buffer done = {0};
    buffer_printf(&done, P_("%zu move is deleted.", "%zu moves are deleted.", moves), moves);
    return tell(a, study_delete(study_enter(a)), &done) && narration_tell_node(a->top);
}

bool do_delete(const action_call *call)
{
    app *a = call->app;
    const node *shown = game_current(play_game(app_board(a)));
    if (!shown->parent)
        return app_say(a, SAY_BAD, "%s", _("Step to the move that is to be deleted."));
    const size_t after = count_moves(shown) - node_has_move(shown);

    if (after == 0)
        return delete_line(call);
    buffer text = {0};

    buffer_printf(&text, _("Delete this move and the %zu after it?"), after);
    app_ask(a, (question){ASK_IF_MEANT, buffer_text(&text), .then = delete_line});
    buffer_free(&text);
    return true;
}

bool do_promote(const action_call *call)
{
    const gmk_game *game = play_game(app_board(call->app));
    if (game_is_on_main_line(game, game_current(game)))
        return app_say(call->app, SAY_BAD, "%s", _("This is the main line already."));
    buffer done = {0};
    buffer_add_text(&done, _("This is now the main line."));
    return tell(call->app, study_promote(study_enter(call->app)), &done);
}

static bool turn(app *a, int way, const char *words)
{
    buffer done = {0};
    buffer_add_text(&done, words);
    return tell(a, study_turn(study_enter(a), way), &done) && narration_tell_node(a->top);
}

bool do_turn(const action_call *call)
{
    if (!has_stones(play_game(app_board(call->app))))
        return app_say(call->app, SAY_BAD, "%s", _("There are no stones to turn."));
    if (call->id == ACTION_FLIP)
        return turn(call->app, SYMMETRY_FLIP_X, _("Every line is mirrored left to right."));
    return turn(call->app, SYMMETRY_FLIP_X | SYMMETRY_SWAP_AXES,
                _("Every line is turned a quarter clockwise."));
}

static bool put_label(app *a, gmk_point at, const char *text)
{
    board_for_notes(a);
    buffer safe = {0}, done = {0};
    text_add_safe(&safe, strcmp(text, "-") == 0 ? "" : text, TEXT_ONE_LINE);
    const node *shown = game_current(play_game(app_board(a)));
    bool said;
    if (!safe.length && !study_label_at(app_board(a), at)) {
        said = app_say(a, SAY_BAD, _("%s has no label."), POINT_NAME(at));
    } else if (safe.length > LABEL_BYTES) {
        said = app_say(a, SAY_BAD, "%s",
                       _("That is too long for a label; a comment has room for it."));
    } else {
        const gmk_status status = study_label(app_board(a), at, buffer_text(&safe));
        if (!safe.length)
            buffer_printf(&done, _("The label on %s is removed."), POINT_NAME(at));
        else
            buffer_printf(&done,
                          node_label(shown, gmk_game_size(play_game(app_board(a))), at)
                              ? _("%s is labelled %s.")
                              : _("%s is labelled %s, as the position before it shows."),
                          POINT_NAME(at), safe.data);
        said = tell(a, status, &done);
    }
    buffer_free(&safe);
    return said;
}

/* The cursor does not follow the steps, so on a stone without a label it means the move shown. */
static gmk_point point_meant(const app *a)
{
    const play *p = app_board(a);
    const gmk_point cursor = activity_cursor(a->top), move = node_point(game_current(play_game(p)));
    const bool means_move =
        point_is_pass(cursor) ||
        (!board_is_free(game_board(play_game(p)), cursor) && !study_label_at(p, cursor));
    return means_move && !point_is_pass(move) ? move : cursor;
}

static bool label_point_meant(const action_call *call)
{
    return put_label(call->app, point_meant(call->app), call->argument);
}

static bool ask_for_label(app *a)
{
    const gmk_point at = point_meant(a);
    buffer text = {0}, in_words = {0};
    narration_add_labels(&in_words, a->top);
    buffer_add_text(&in_words,
                    _("Type label, a point and its text, such as label h8 A; - removes it."));
    buffer_printf(&text, _("Label for %s:"), POINT_NAME(at));
    if (point_is_pass(at))
        app_say(a, SAY_NOTE, "%s", buffer_text(&in_words));
    else
        app_ask(a,
                (question){ASK_LINE, buffer_text(&text), buffer_text(&in_words),
                           .start = study_label_at(app_board(a), at),
                           .note = _("It is for the empty point under the cursor, or else the move "
                                     "shown; - removes it."),
                           .limit = LABEL_BYTES, .then = label_point_meant});
    buffer_free(&text);
    buffer_free(&in_words);
    return true;
}

/* Without a point, the label is for the move just made. */
bool do_label(const action_call *call)
{
    app *a = call->app;
    const size_t length = strcspn(call->argument, " \t");
    const char *rest = call->argument + length + strspn(call->argument + length, " \t");
    char word[GMK_POINT_TEXT] = "";
    memcpy(word, call->argument, length < sizeof word ? length : 0);
    gmk_point at = POINT_PASS;
    const gmk_status named = gmk_point_parse(word, gmk_game_size(play_game(app_board(a))), &at);
    if (named == GMK_ERR_OFF_BOARD)
        return app_read_point(a, word, &at);
    if (named != GMK_OK) {
        at = point_meant(a);
        rest = call->argument;
    }
    return *rest && !point_is_pass(at) ? put_label(a, at, rest) : ask_for_label(a);
}

static void add_comment(buffer *out, const app *a)
{
    const char *comment = node_comment(game_current(play_game(app_board(a))));
    if (comment)
        narration_add_lines(out, _("Comment: "), comment);
    else
        buffer_add_text(out, _("There is no comment here."));
}

static bool set_comment(const action_call *call)
{
    app *a = call->app;
    buffer text = {0};
    text_add_safe(&text, strcmp(call->argument, "-") == 0 ? "" : call->argument, TEXT_KEEP_LINES);
    const bool done =
        status_check(a, play_set_comment(board_for_notes(a), buffer_text(&text)), POINT_PASS);
    buffer_clear(&text);
    add_comment(&text, a);
    app_tell(a, SAY_NARRATION, &text);
    return done;
}

bool do_comment(const action_call *call)
{
    app *a = call->app;
    if (*call->argument)
        return set_comment(call);
    buffer in_words = {0};
    add_comment(&in_words, a);
    app_ask(a, (question){ASK_LINES, _("Comment"), buffer_text(&in_words),
                          .start = node_comment(game_current(play_game(app_board(a)))),
                          .limit = COMMENT_BYTES, .then = set_comment});
    buffer_free(&in_words);
    return true;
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
    const edit_kind kind = study_undo(app_board(a), redo);
    return app_say(a, kind == EDIT_NONE ? SAY_BAD : SAY_NOTE, "%s", _(words[kind][redo])) &&
           narration_tell_node(a->top);
}

bool do_undo_edit(const action_call *call)
{
    return undo_edit(call->app, call->id == ACTION_REDO_EDIT);
}

bool study_undo_or_step(const action_call *call)
{
    const bool redo = call->id == ACTION_REDO;
    return study_is_fresh(app_board(call->app), redo) ? undo_edit(call->app, redo) : do_undo(call);
}

static bool merge(const action_call *call)
{
    app *a = call->app;
    const record_options how = {.size = gmk_game_size(play_game(app_board(a))),
                                .charset = a->setup.charset};
    loaded file = {0};
    merge_tally tally = {0};
    buffer path = {0}, done = {0};
    app_expand_path(call->argument, &path);
    gmk_status status = (load_is_typed(buffer_text(&path)) ? load_game : load_file)(
        buffer_text(&path), &how, &file);
    if (status == GMK_OK)
        status = study_merge(study_enter(a), &file, &how, &tally);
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

bool do_merge(const action_call *call)
{
    if (*call->argument)
        return merge(call);
    return app_ask(call->app,
                   (question){ASK_FILE_NAME, _("Merge:"),
                              _("Type a file's name, moves or a link after merge."),
                              .note = _("A file, moves or a link, whose lines are added to these."),
                              .limit = PATH_MAX, .then = merge});
}

bool do_copy(const action_call *call)
{
    app *a = call->app;
    const bool as_link = call->id == ACTION_LINK;
    buffer text = {0};
    if (!share_position(play_game(app_board(a)), as_link ? SHARE_LINK : SHARE_MOVES, &text))
        return app_report(a, false, &text);
    app_copy(a, as_link ? _("Link: ") : _("Moves: "), buffer_text(&text));
    buffer_free(&text);
    return true;
}
