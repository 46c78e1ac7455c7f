#include "app/controls.h"

#include "app/game/opponent.h"
#include "base/i18n.h"
#include "play/browse.h"

#define LIST(...) ((const action_id[]){__VA_ARGS__, ACTION_NONE})

void controls_add(controls *list, const app *a, action_id id, const char *label)
{
    if (list->count < MOST_CONTROLS && app_can(a, id))
        list->items[list->count++] = (control){id, label, 0};
}

bool controls_want(app *a, action_id id)
{
    const play *p = a->play;
    const node *n = game_current(play_game(p));
    const bool chooses = play_awaits_keyboard(p) && task_is_choice(play_task(p));
    switch (id) {
    case ACTION_TAKE_BLACK:
    case ACTION_TAKE_WHITE:
        return chooses;
    case ACTION_ADD_TWO:
        return chooses && play_task(p).kind == TASK_CHOOSE_OR_ADD;
    case ACTION_PLACE:
    case ACTION_TYPE:
        return !task_is_decision(play_task(p)) || task_takes_point(play_task(p));
    case ACTION_PASS:
        return task_allows(play_task(p), game_board(play_game(p)), POINT_PASS);
    case ACTION_NOW: /* the lower levels answer before it could be read */
        return play_is_thinking(p) &&
               play_get_state(p).seats[play_task(p).seat].level == GMK_MAX_LEVEL;
    case ACTION_RESUME:
        return app_can_resume(a);
    case ACTION_PAUSE:
        return play_get_state(p).clock_ms || play_own_seat(p) == SEAT_NONE || play_is_paused(p);
    case ACTION_REDO:
    case ACTION_PLAY_ON:
        return !play_is_remote(p);
    case ACTION_REMATCH:
        return !play_is_remote(p) || play_own_seat(p) != SEAT_NONE;
    case ACTION_UNDO:
        return !play_is_remote(p) || play_result(p) == GMK_OPEN;
    case ACTION_NEXT_VARIATION:
        return node_forks(n->parent);
    default:
        return true;
    }
}

static void offer(controls *list, app *a, const action_id *ids)
{
    for (; *ids; ids++) {
        const bool resumes = *ids == ACTION_PAUSE && play_is_paused(a->play);
        if (controls_want(a, *ids) && (*ids != ACTION_DRAW || play_is_remote(a->play)))
            controls_add(list, a, *ids, resumes ? _("Resume") : NULL);
    }
}

void controls_list(app *a, controls *keys, controls *buttons)
{
    const play *p = a->play;
    const play_mode now = play_get_mode(p);
    if (a->mode && a->mode->ops->controls && a->mode->ops->controls(a->mode, a, keys, buttons))
        return;
    offer(keys, a,
          LIST(ACTION_ACCEPT, ACTION_DECLINE, ACTION_TAKE_BLACK, ACTION_TAKE_WHITE, ACTION_ADD_TWO,
               ACTION_DECLARE, ACTION_OFFER, ACTION_KEEP, ACTION_RESUME, ACTION_PICK_GAME));
    if (play_is_remote(p))
        offer(keys, a, LIST(ACTION_INVITE, ACTION_LEAVE));
    *buttons = *keys;
    if (now == PLAY_LIVE && (play_own_seat(p) == SEAT_NONE || play_is_paused(p))) {
        offer(keys, a, LIST(ACTION_PAUSE, ACTION_CHAT, ACTION_NEW, ACTION_BACK));
        offer(buttons, a, LIST(ACTION_NEW, ACTION_CHAT, ACTION_SAVE, ACTION_OPEN, ACTION_PAUSE));
    } else if (now == PLAY_LIVE) {
        offer(keys, a,
              LIST(ACTION_PLACE, ACTION_CHAT, ACTION_UNDO, ACTION_HINT, ACTION_NEW, ACTION_TYPE,
                   ACTION_BACK));
        offer(buttons, a,
              LIST(ACTION_NEW, ACTION_CHAT, ACTION_UNDO, ACTION_REDO, ACTION_HINT, ACTION_SAVE,
                   ACTION_OPEN, ACTION_PASS, ACTION_DRAW, ACTION_RESIGN, ACTION_PAUSE, ACTION_NOW));
    } else if (now == PLAY_OVER && !play_is_browsing(p)) {
        const bool has_won = play_result(p) == result_win_for(opponent_own_color(a));
        if (opponent_level(a))
            offer(keys, a, LIST(has_won ? ACTION_HARDER : ACTION_EASIER));
        offer(keys, a,
              LIST(ACTION_REMATCH, ACTION_REVIEW, ACTION_CHAT, ACTION_NEW, ACTION_BACK, ACTION_UNDO,
                   ACTION_NUMBERS));
        *buttons = *keys;
        if (opponent_level(a))
            offer(buttons, a, LIST(has_won ? ACTION_EASIER : ACTION_HARDER));
        offer(buttons, a, LIST(ACTION_SAVE, ACTION_OPEN));
    } else {
        offer(keys, a, LIST(ACTION_BACK, ACTION_FORWARD, ACTION_NEXT_VARIATION));
        if (play_is_browsing(p))
            offer(keys, a, LIST(ACTION_LABEL, ACTION_DELETE, ACTION_PROMOTE));
        offer(keys, a, LIST(ACTION_FIRST, ACTION_GO_TO, ACTION_NUMBERS, ACTION_COMMENT));
        offer(buttons, a,
              LIST(ACTION_BACK, ACTION_FORWARD, ACTION_FIRST, ACTION_LAST, ACTION_NEXT_VARIATION,
                   ACTION_PLAY_ON, ACTION_NUMBERS, ACTION_REVIEW));
    }
}
