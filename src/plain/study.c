/* Labels and copies, in words. */
#include "plain/study.h"

#include <string.h>

#include "app/study/study.h"
#include "base/i18n.h"
#include "plain/inside.h"

void plain_show_labels(const app *a)
{
    const gmk_game *game = play_game(a->play);
    const node *n = game_current(game);
    buffer text = {0};
    for (int i = 0; i < node_property_count(n); i++) {
        gmk_point at;
        const char *label = node_property_label(&n->notes->properties[i], gmk_game_size(game), &at);
        if (label)
            buffer_printf(&text, "%s%s %s", text.length ? _(", ") : "", POINT_NAME(at), label);
    }
    plain_print(_("Labels: "), &text);
}

/* Without a point, the label is for the move just made. */
bool plain_label(const action_call *call)
{
    app *a = call->app;
    const gmk_game *game = play_game(a->play);
    const size_t length = strcspn(call->argument, " \t");
    const char *rest = call->argument + length + strspn(call->argument + length, " \t");
    char word[GMK_POINT_TEXT] = "";
    memcpy(word, call->argument, length < sizeof word ? length : 0);
    gmk_point at = POINT_PASS;
    const gmk_status named = gmk_point_parse(word, gmk_game_size(game), &at);
    if (named == GMK_ERR_OFF_BOARD)
        return app_read_point(a, word, gmk_game_size(game), &at);
    if (named != GMK_OK) {
        at = node_point(game_current(game));
        rest = call->argument;
    }
    if (*rest && !point_is_pass(at))
        return study_put_label(a, at, rest);
    plain_show_labels(a);
    return app_say(a, SAY_NOTE, "%s",
                   _("Type label, a point and its text, such as label h8 A; - removes it."));
}

bool plain_copy(const action_call *call)
{
    buffer text = {0};
    if (!study_share(call, &text))
        return false;
    plain_print(call->id == ACTION_LINK ? _("Link: ") : _("Moves: "), &text);
    return true;
}
