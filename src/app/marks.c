#include "app/marks.h"

#include <string.h>

#include "app/app.h"
#include "app/game/opening.h"
#include "app/game/opponent.h"
#include "app/library/images.h"
#include "base/words.h"

enum { MOST_VARIATIONS = 26 };

void marks_put(board_marks *marks, gmk_point at, mark_kind kind, const char *label)
{
    if (at.x < 0 || at.y < 0 || at.x >= GMK_MAX_SIZE || at.y >= GMK_MAX_SIZE)
        return;
    marks->at[at.y][at.x].kind = kind;
    state_copy_text(marks->at[at.y][at.x].label, MARK_LABEL_SIZE, label);
}

static void mark_fouls(board_marks *marks, const board *b)
{
    for (int i = 0; b->rule == GMK_RENJU && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && judge_foul(b, at) != GMK_NO_FOUL)
            marks_put(marks, at, MARK_FORBIDDEN, "");
    }
}

static void mark_variations(board_marks *marks, const node *n)
{
    char letter[] = "A";
    for (const node *child = node_forks(n) ? n->first_child : NULL;
         child && *letter < 'A' + MOST_VARIATIONS; child = child->next_sibling, ++*letter)
        marks_put(marks, node_point(child), child == n->preferred ? MARK_NOTE : MARK_PLAIN, letter);
}

/* SGF counts rows from the top. */
static void mark_properties(board_marks *marks, const node *n, int size)
{
    static const struct {
        const char *name, *label;
    } shapes[] = {{"LB", NULL}, {"TR", "^"}, {"SQ", "#"}, {"CR", "o"}, {"MA", "x"}};
    for (int i = 0; n->notes && i < n->notes->property_count; i++) {
        const node_property *p = &n->notes->properties[i];
        const int k = WORDS_FIND(p->name, shapes);
        if (k >= 0 && strnlen(p->value, 4) >= (shapes[k].label ? 2U : 4U))
            marks_put(marks, (gmk_point){p->value[0] - 'a', size - 1 - (p->value[1] - 'a')},
                      MARK_NOTE, shapes[k].label ? shapes[k].label : p->value + 3);
    }
}

void marks_of_game(board_marks *marks, const app *a)
{
    const gmk_game *game = play_game(a->play);
    const node *shown = game_current(game);
    const bool hides_fouls = play_get_state(a->play).strict && play_result(a->play) == GMK_OPEN;
    if (shown->to_move == GMK_BLACK && shown->result == GMK_OPEN && !hides_fouls)
        mark_fouls(marks, game_board(game));
    if (play_get_mode(a->play) == PLAY_VIEWING)
        mark_variations(marks, shown);
    opponent_mark_threats(marks, a);
    mark_properties(marks, shown, gmk_game_size(game));
    if (play_get_mode(a->play) == PLAY_LIVE)
        opening_mark(marks, a);
    images_mark(marks, a);
    if (a->mode && a->mode->ops->mark)
        a->mode->ops->mark(a->mode, a, marks);
}
