/* The edits that need the screen: a label goes under the cursor, and a copy to the clipboard. */
#include "app/study/study.h"

#include "base/i18n.h"
#include "play/study.h"
#include "tui/terminal.h"
#include "tui/view.h"

/* The cursor does not follow the steps, so on a stone without a label it means the move shown. */
static gmk_point point_meant(const action_call *call)
{
    const play *p = call->app->play;
    const gmk_point cursor = tui_of(call)->cursor, move = node_point(game_current(play_game(p)));
    const bool is_bare_stone =
        !board_is_free(game_board(play_game(p)), cursor) && !study_label_at(p, cursor);
    return is_bare_stone && !point_is_pass(move) ? move : cursor;
}

static bool put_label(const action_call *call)
{
    return study_put_label(call->app, point_meant(call), call->argument);
}

bool screen_label(const action_call *call)
{
    const gmk_point at = point_meant(call);
    buffer text = {0};
    buffer_printf(&text, _("Label for %s:"), POINT_NAME(at));
    app_ask(call->app,
            (question){ASK_LINE, buffer_text(&text), .start = study_label_at(call->app->play, at),
                       .note = _("It is for the empty point under the cursor, or else the move "
                                 "shown; - removes it."),
                       .limit = STUDY_LABEL_BYTES, .then = put_label});
    buffer_free(&text);
    return true;
}

/* No answer tells whether the terminal obeyed, so the text is shown as well. */
bool screen_copy(const action_call *call)
{
    buffer text = {0};
    if (!study_share(call, &text))
        return false;
    if (terminal_copy(buffer_text(&text), text.length))
        app_say(call->app, SAY_GOOD, _("Copied, if the terminal allows it: %s"),
                buffer_text(&text));
    else
        app_page(call->app, _("The position"), buffer_text(&text));
    buffer_free(&text);
    return true;
}
