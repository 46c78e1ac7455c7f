#include "app/opening.h"

#include "app/app.h"

void opening_mark(board_marks *marks, const app *a)
{
    const board *b = game_board(play_game(a->play));
    const task wanted = play_task(a->play);
    if (wanted.kind == TASK_CENTRE)
        marks_put(marks, board_centre(b), MARK_GOOD, "*");
    for (int i = 0; wanted.outside && i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_is_free(b, at) && !task_allows(wanted, b, at))
            marks_put(marks, at, MARK_FORBIDDEN, "");
    }
}
