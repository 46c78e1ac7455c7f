#include "app/game/opening.h"

#include "app/app.h"
#include "base/i18n.h"
#include "text/wording.h"

enum { OPENING_MOVES = 6 };

void opening_mark(scene *s, const activity *g)
{
    const board *b = game_board(play_game(g->play));
    const task wanted = play_task(g->play);
    for (int i = 0; task_is_limited(wanted) && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        const bool allowed = task_allows(wanted, b, at);
        s->marks[at.y][at.x].heat = wanted.within && allowed;
        if (!board_is_free(b, at))
            continue;
        if (wanted.within && allowed)
            scene_put(s, at, MARK_GOOD, "*");
        else if (!allowed && (wanted.outside || wanted.kind == TASK_OFFER))
            scene_put(s, at, MARK_FORBIDDEN, "");
    }
    for (int i = 0; i < wanted.offers.count; i++)
        scene_put(s, wanted.offers.at[i], MARK_BEST, (char[]){(char)('A' + i), 0});
}

const named_opening *opening_shown(const activity *g)
{
    const gmk_game *game = play_game(g->play);
    return named_opening_of(gmk_game_size(game), game_current(game));
}

void opening_add_name(buffer *out, const named_opening *named)
{
    buffer_printf(out, "%s %s", named->code, _(named->name));
}

bool opening_describe(const activity *g, buffer *title, buffer *text)
{
    const gmk_game *game = play_game(g->play);
    const play_state state = play_get_state(g->play);
    const named_opening *named = opening_shown(g);
    if (game_current(game)->number > OPENING_MOVES)
        return false;
    if (named && (state.practice || gmk_game_rule(game) == GMK_RENJU)) {
        opening_add_name(title, named);
        buffer_add_text(text, _(named->idea));
    } else if (play_get_mode(g->play) == PLAY_LIVE && !state_colors_chosen(&state)) {
        buffer_add_text(title, wording_opening(state.opening));
        buffer_add_text(text, wording_opening_help(state.opening));
    }
    return text->length > 0;
}
