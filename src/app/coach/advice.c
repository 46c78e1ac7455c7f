#include "app/coach/advice.h"

#include "app/coach/pupil.h"

enum { KIOSK_MS = 3000 };

void advice_mark(app *a)
{
    activity *source = activity_source(a->top);
    if (source->type->note_help)
        source->type->note_help(source);
}

void advice_subject(const app *a, hint_request *subject)
{
    const gmk_game *game = play_game(app_board(a));
    const play_state state = play_get_state(app_board(a));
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
        .expects_win = play_has_kind(app_board(a), PLAYER_EXERCISE),
    };
    for (int i = 0; subject->limited && i < subject->b.size * subject->b.size; i++)
        subject->allowed[i] = task_allows(now, &subject->b, board_point(&subject->b, i));
}

void advice_begin(app *a, hint_request *subject)
{
    advice_mark(a);
    advice_subject(a, subject);
    subject->depth = review_depth_for(pupil_meet(a).reach);
}

void advice_mark_purpose(scene *s, const purpose *why)
{
    const move_facts *facts = &why->facts;
    if (facts->blocks)
        scene_add_band(s, facts->blocked.from, facts->blocked.to, BAND_DANGER);
    else if (facts->denied.stones && !why->meets_danger && facts->makes < GAIN_DOUBLE_THREE)
        scene_add_band(s, facts->denied.from, facts->denied.to, BAND_NOTED);
    if (facts->makes >= GAIN_THREE && facts->makes != GAIN_FIVE)
        scene_add_band(s, facts->made.from, facts->made.to, BAND_WIN);
    if (threats_is_fork(facts->makes))
        scene_add_band(s, facts->second.from, facts->second.to, BAND_WIN);
}

int64_t advice_time_ms(const app *a, int64_t wanted_ms)
{
    return a->kiosk && wanted_ms > KIOSK_MS ? KIOSK_MS : wanted_ms;
}
