#include "app/library/images.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/text.h"
#include "library/twins.h"
#include "text/wording.h"

static bool applies(const app *a)
{
    return !a->mode && play_get_mode(a->play) == PLAY_VIEWING && play_allows_help(a->play);
}

/* NULL where there is nothing to look for. */
static library_answer *consult(const app *a)
{
    const gmk_game *game = play_game(a->play);
    library_answer *answer = applies(a) ? calloc(1, sizeof *answer) : NULL;
    if (answer) {
        answer_begin(answer, game_board(game), gmk_game_to_move(game));
        twins_consult(game, game_current(game), answer);
    }
    return answer;
}

static void release(library_answer *answer)
{
    if (answer)
        answer_free(answer);
    free(answer);
}

void images_mark(board_marks *marks, const app *a)
{
    library_answer *answer = consult(a);
    for (int i = 0; answer && i < answer->count; i++) {
        const library_move *move = &answer->moves[i];
        if (!point_is_pass(move->at) && marks->at[move->at.y][move->at.x].kind == MARK_NONE)
            marks_put(marks, move->at, MARK_NOTE, *move->label ? move->label : "+");
    }
    release(answer);
}

void images_add_words(buffer *out, const app *a)
{
    library_answer *answer = consult(a);
    buffer moves = {0};
    for (int i = 0; answer && i < answer->count; i++) {
        wording_add(&moves, "%s", POINT_NAME(answer->moves[i].at));
        if (*answer->moves[i].label) {
            buffer_add_text(&moves, " (");
            text_add_safe(&moves, answer->moves[i].label, TEXT_ONE_LINE);
            buffer_add_char(&moves, ')');
        }
    }
    if (moves.length && a->plain)
        wording_add(out, _("Elsewhere in the file this position goes on: %s."), moves.data);
    else if (moves.length)
        wording_add(out, "%s", _("The file has this position elsewhere too."));
    if (answer && answer->comment.length && a->plain) {
        buffer_printf(out, "%s%s", out->length ? "\n" : "", _("Comment: "));
        text_add_safe(out, answer->comment.data, TEXT_ONE_LINE);
    }
    buffer_free(&moves);
    release(answer);
}

static bool find_comment(const node *twin, UNUSED int way, void *comment)
{
    *(const char **)comment = node_comment(twin);
    return !node_comment(twin);
}

const char *images_comment(const app *a)
{
    const gmk_game *game = play_game(a->play);
    const char *comment = node_comment(game_current(game));
    if (!comment && applies(a))
        twins_visit(game, game_board(game), gmk_game_to_move(game), find_comment, (void *)&comment);
    return comment;
}

bool images_step(app *a)
{
    library_answer *answer = game_current(play_game(a->play))->first_child ? NULL : consult(a);
    const bool stepped = answer && answer->count && answer->moves[0].in_book &&
                         play_move(a->play, answer->moves[0].at) == PLAY_DONE;
    release(answer);
    return stepped;
}
