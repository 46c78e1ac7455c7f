#include "app/game/transpositions.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "library/tree_book.h"
#include "text/wording.h"

static bool applies(const activity *g)
{
    return g->type->is_saved && play_get_mode(g->play) == PLAY_VIEWING && play_allows_help(g->play);
}

/* NULL where there is nothing to look for. */
static library_answer *consult(const activity *g)
{
    const gmk_game *game = play_game(g->play);
    library_answer *answer = applies(g) ? memory_zeroed(sizeof *answer) : NULL;
    if (answer) {
        answer_begin(answer, game_board(game), gmk_game_to_move(game));
        tree_book_consult(game, game_current(game), answer);
    }
    return answer;
}

static void release(library_answer *answer)
{
    if (answer)
        answer_free(answer);
    free(answer);
}

void transpositions_describe(const activity *g, page *out)
{
    library_answer *answer = consult(g);
    buffer moves = {0};
    for (int i = 0; answer && i < answer->count; i++) {
        const library_move *move = &answer->moves[i];
        if (scene_kind_at(&out->scene, move->at) == MARK_NONE)
            scene_put(&out->scene, move->at, MARK_NOTE, *move->label ? move->label : "+");
        wording_add(&moves, *move->label ? "%s (%s)" : "%s", POINT_NAME(move->at), move->label);
    }
    if (moves.length) {
        page_section *others = page_add(out, NULL, FOR_ALL, RANK_USUAL);
        buffer_printf(&others->text, _("Elsewhere in the file this position goes on: %s."),
                      moves.data);
        others->look = LOOK_DIM;
    }
    if (answer)
        page_add_text(out, _("Comment"), FOR_THE_EAR, RANK_USUAL, buffer_text(&answer->comment));
    buffer_free(&moves);
    release(answer);
}

static bool find_comment(const node *match, UNUSED int way, void *comment)
{
    *(const char **)comment = node_comment(match);
    return !node_comment(match);
}

const char *transpositions_comment(const activity *g)
{
    const gmk_game *game = play_game(g->play);
    const char *comment = node_comment(game_current(game));
    if (!comment && applies(g))
        tree_book_visit(game, game_board(game), gmk_game_to_move(game), find_comment,
                        (void *)&comment);
    return comment;
}

bool transpositions_step(activity *g)
{
    library_answer *answer = game_current(play_game(g->play))->first_child ? NULL : consult(g);
    const bool stepped = answer && answer->count && answer->moves[0].in_book &&
                         play_move(g->play, answer->moves[0].at) == PLAY_DONE;
    release(answer);
    return stepped;
}
