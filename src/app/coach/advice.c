#include "app/coach/advice.h"

#include "base/i18n.h"
#include "text/explain.h"

enum { KIOSK_MS = 3000 };

void advice_mark(app *a)
{
    if (play_result(a->play) == GMK_OPEN)
        play_mark_assisted(a->play);
}

void advice_subject(const app *a, hint_request *subject)
{
    const gmk_game *game = play_game(a->play);
    const play_state state = play_get_state(a->play);
    const task now = state_task(&state, game_current(game));
    const bool is_tournament_step =
        opening_rows[state.opening].size && now.kind != TASK_MOVE && now.kind != TASK_NONE;
    *subject = (hint_request){
        .b = *game_board(game),
        .to_move = gmk_game_to_move(game),
        .task = is_tournament_step               ? HINT_OPENING_STEP
                : now.kind == TASK_PLACE         ? HINT_BALANCE
                : now.kind == TASK_CHOOSE        ? HINT_CHOOSE
                : now.kind == TASK_CHOOSE_OR_ADD ? HINT_CHOOSE_OR_ADD
                                                 : HINT_MOVE,
        .after_pass = game_current(game)->after_pass,
        .limited = task_is_limited(now),
        .opening = state_progress(&state, game_current(game)->number),
        .expects_win = play_has_kind(a->play, PLAYER_EXERCISE),
    };
    for (int i = 0; subject->limited && i < subject->b.size * subject->b.size; i++)
        subject->allowed[i] = task_allows(now, &subject->b, board_point(&subject->b, i));
}

bool advice_request(const app *a, hint_request *request, buffer *why_not)
{
    if (!can_search(a, why_not))
        return false;
    advice_subject(a, request);
    return action_needs(play_get_mode(a->play) != PLAY_LIVE || !play_is_thinking(a->play), why_not,
                        _("A hint can be given on your turn."));
}

int64_t advice_time_ms(const app *a, int64_t wanted_ms)
{
    return a->kiosk && wanted_ms > KIOSK_MS ? KIOSK_MS : wanted_ms;
}

void advice_read_threats(const board *b, gmk_color color, const purpose_win *win, bool with_points,
                         threat_reader *read, void *context)
{
    threat_list list;
    uint8_t gains[GMK_MAX_SIZE][GMK_MAX_SIZE];
    if (judge_board(b).verdict == LINE_WINS)
        return;
    threats_find(b, color, &list);
    threats_map(b, color, gains);
    buffer text = {0};
    for (const threat_row *row = list.rows; row < list.rows + list.count; row++) {
        explain_row_name(&text, row);
        if (with_points) {
            buffer_add_char(&text, ':');
            explain_points(&text, row->points, row->point_count);
        }
        read(context, color, buffer_text(&text));
        buffer_clear(&text);
    }
    for (threat_gain gain = GAIN_DOUBLE_FOUR; gain >= GAIN_DOUBLE_THREE; gain--) {
        for (int i = 0; i < b->size * b->size; i++) {
            const gmk_point at = board_point(b, i);
            if (gains[at.y][at.x] != gain)
                continue;
            if (!text.length)
                buffer_printf(&text, "%s:", explain_gain_name(gain));
            explain_points(&text, &at, 1);
        }
        if (text.length)
            read(context, color, text.data);
        buffer_clear(&text);
    }
    explain_threatened_win(&text, win);
    if (text.length)
        read(context, color, text.data);
    buffer_free(&text);
}
