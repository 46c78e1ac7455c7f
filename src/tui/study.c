/* The edits that need the screen: a label goes under the cursor, and a copy to the clipboard. */
#include "app/study.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/i18n.h"
#include "play/study.h"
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

static void add_base64(buffer *out, const buffer *in)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < in->length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < in->length ? (unsigned char)in->data[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(
                out, (char)(at + i <= in->length ? letters[bits >> (18 - 6 * i) & 63] : '='));
    }
}

/* Consoles and hardware terminals have no clipboard, and some would print the request. */
static bool may_have_clipboard(void)
{
    const char *name = getenv("TERM");
    return name && strncmp(name, "linux", 5) != 0 && strncmp(name, "vt", 2) != 0 &&
           strncmp(name, "cons", 4) != 0;
}

/* OSC 52 goes to the user's own terminal, so it works over SSH. No answer tells whether it was
 * obeyed, so the text is shown as well. */
bool screen_copy(const action_call *call)
{
    buffer text = {0}, request = {0};
    if (!study_share(call, &text))
        return false;
    buffer_add_text(&request, "\033]52;c;");
    add_base64(&request, &text);
    buffer_add_char(&request, '\a');
    const bool sent = may_have_clipboard() && !request.failed &&
                      file_write_fd(STDOUT_FILENO, request.data, request.length) == GMK_OK;
    if (sent)
        app_say(call->app, SAY_GOOD, _("Copied, if the terminal allows it: %s"),
                buffer_text(&text));
    else
        app_page(call->app, _("The position"), buffer_text(&text));
    buffer_free(&text);
    buffer_free(&request);
    return true;
}
