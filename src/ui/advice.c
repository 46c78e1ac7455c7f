#include "ui/advice.h"

#include "base/i18n.h"
#include "ui/explain.h"
#include "ui/wording.h"

static bool refuse(buffer *why_not, const char *reason)
{
    if (why_not)
        explain_add(why_not, "%s", reason);
    return false;
}

bool advice_allowed(const app *a, buffer *why_not)
{
    if (!play_allows_help(a->play))
        return refuse(why_not, _("Hints and analysis are off during a game with a remote player."));
    if (play_get_mode(a->play) == PLAY_SETUP)
        return refuse(why_not, _("Finish setting up the position first."));
    return true;
}

void advice_mark(app *a)
{
    if (play_result(a->play) == GMK_OPEN)
        play_mark_assisted(a->play);
}

bool advice_request(const app *a, hint_request *request, buffer *why_not)
{
    if (!advice_allowed(a, why_not))
        return false;
    const gmk_game *game = play_game(a->play);
    if (gmk_game_result(game) != GMK_OPEN)
        return refuse(why_not, _("The game is over, so there is no move to suggest."));
    if (play_get_mode(a->play) == PLAY_LIVE && play_is_thinking(a->play))
        return refuse(why_not, _("A hint can be given on your turn."));

    const play_state state = play_get_state(a->play);
    const task now = state_task(&state, game_current(game));
    *request = (hint_request){
        .b = *game_board(game),
        .to_move = gmk_game_to_move(game),
        .task = now.kind == TASK_PLACE           ? HINT_BALANCE
                : now.kind == TASK_CHOOSE        ? HINT_CHOOSE
                : now.kind == TASK_CHOOSE_OR_ADD ? HINT_CHOOSE_OR_ADD
                                                 : HINT_MOVE,
        .after_pass = game_current(game)->after_pass,
        .limited = now.kind == TASK_PRO_CENTRE || now.kind == TASK_PRO_AWAY,
        .expects_win = state.seats[SEAT_A].kind == PLAYER_TRAINER ||
                       state.seats[SEAT_B].kind == PLAYER_TRAINER,
    };
    for (int i = 0; request->limited && i < request->b.size * request->b.size; i++)
        request->allowed[i] = task_allows(now, &request->b, board_point(&request->b, i));
    return true;
}

void advice_hint(app *a, buffer *out)
{
    hint_request request;
    if (!advice_request(a, &request, out))
        return;
    hint h;
    const gmk_status status = hint_find(&request, NULL, &h);
    if (status != GMK_OK) {
        explain_add(out, _("There is no hint: %s."), gmk_status_text(status));
        return;
    }
    advice_mark(a);
    explain_hint(out, &h);
}

void advice_threats(app *a, buffer *out)
{
    if (!advice_allowed(a, out))
        return;
    advice_mark(a);
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        threat_list list;
        threats_find(game_board(play_game(a->play)), color, &list);
        buffer rows = {0};
        for (int i = 0; i < list.count; i++) {
            buffer_add_text(&rows, i ? ", " : "");
            explain_row_name(&rows, &list.rows[i]);
        }
        buffer_add_text(out, color == GMK_WHITE ? "\n" : "");
        if (list.count)
            explain_add(out, _("Threats by %s: %s."), wording_color(color), buffer_text(&rows));
        else
            explain_add(out, _("No threats by %s."), wording_color(color));
        buffer_free(&rows);
    }
}
