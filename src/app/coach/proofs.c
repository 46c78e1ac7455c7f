#include "app/coach/proofs.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "app/coach/advice.h"
#include "app/study/analysis_session.h"
#include "base/i18n.h"
#include "record/save.h"
#include "text/explain.h"
#include "text/proof_tree.h"
#include "text/wording.h"

bool can_write_proof(const app *a, buffer *why_not)
{
    return can_name_files(a, why_not) && can_search(a, why_not);
}

proof_limits proofs_limits(const app *a, const atomic_bool *stop)
{
    const int64_t time_ms = a->computer.time_ms ? a->computer.time_ms : HINT_SOLVE_MS;
    return (proof_limits){a->computer.memory, advice_time_ms(a, time_ms), stop};
}

void proofs_add_solution(buffer *out, const app *a, gmk_color to_move, const solver_answer *answer)
{
    explain_solution(out, to_move, answer);
    if (answer->outcome == SOLVER_UNKNOWN && !answer->complete && !a->kiosk)
        wording_add(out, _("The limit was %g s; --time sets it."),
                    (double)proofs_limits(a, NULL).time_ms / 1000);
}

bool proofs_may_try(app *a, const proof *p, int index, gmk_point at)
{
    if (index >= p->shown.length + p->shown.by_foul)
        return app_say(a, SAY_BAD, "%s", _("It is too late for a defence: the five is made."));
    const board b = proof_board(p, index);
    const gmk_status status = judge_legal(&b, at, proof_color(p, index));
    if (status == GMK_ERR_FORBIDDEN)
        return app_say(a, SAY_BAD, _("Black may not defend at %s: it is forbidden."),
                       POINT_NAME(at));
    return status == GMK_OK ||
           app_check(a, status == GMK_ERR_OCCUPIED ? REFUSED_OCCUPIED : REFUSED_OFF_BOARD, at);
}

bool proofs_add_trial(buffer *out, const proof *p, gmk_point move, solver_limit limit)
{
    if (limit) {
        wording_add(out,
                    limit == SOLVER_OUT_OF_TIME
                        ? _("Time ran out before the answer to %s was found; --time gives more.")
                        : _("The answer to %s was not found within the solver's limits."),
                    POINT_NAME(move));
        return false;
    }
    const int moves = proof_moves_left(p, p->tried);
    wording_add(out,
                P_("After %s, %s wins in %d move, with %s.",
                   "After %s, %s wins in %d moves, starting with %s.", moves),
                POINT_NAME(move), wording_color(proof_winner(p)), moves,
                POINT_NAME(p->shown.line[p->tried + 1]));
    return true;
}

static bool take_name(const action_call *call)
{
    app *a = call->app;
    action_handler *then = a->analysis->write_proof;
    buffer path = {0}, text = {0};
    app_expand_path(call->argument, &path);
    const char *slash = strrchr(buffer_text(&path), '/');
    if (!strchr(slash ? slash : buffer_text(&path), '.'))
        buffer_add_text(&path, ".sgf");
    bool done = record_may_save(buffer_text(&path), &text);
    const gmk_format format = record_format_for_path(buffer_text(&path));
    if (done && format != GMK_FORMAT_SGF && format != RECORD_FORMAT_LIB)
        done = action_needs(false, &text, _("Only .sgf and .lib files hold a tree."));
    if (!done) {
        app_say(a, SAY_BAD, "%s", buffer_text(&text));
    } else if (access(buffer_text(&path), F_OK) == 0) {
        buffer_printf(&text, _("%s already exists. Overwrite it?"), buffer_text(&path));
        app_ask(a, (question){ASK_YES_OR_NO, buffer_text(&text), _("Not saved."),
                              .fallback = buffer_text(&path), .then = then});
    } else {
        done = then(&(action_call){a, call->id, buffer_text(&path)});
    }
    buffer_free(&path);
    buffer_free(&text);
    return done;
}

bool proofs_name_file(app *a, const char *typed, action_handler *then)
{
    buffer why_not = {0};
    if (!app_report(a, can_name_files(a, &why_not), &why_not) || !analysis_session_of(a))
        return false;
    a->analysis->write_proof = then;
    if (*typed)
        return take_name(&(action_call){a, ACTION_PROOF, typed});
    return app_ask(a, (question){ASK_FILE_NAME, _("Save the proof as:"),
                                 _("Type a file's name after proof."), .fallback = "proof.sgf",
                                 .note = _("Every defence becomes a variation."), .limit = PATH_MAX,
                                 .then = take_name});
}

static bool has_reached(const gmk_game *game, const proof *p)
{
    return gmk_game_to_move(game) == p->to_move &&
           memcmp(game_board(game)->cells, p->b.cells, sizeof p->b.cells) == 0;
}

/* The moves up to `last` as far as the proof's position; NULL if they do not pass through it. */
static gmk_game *game_by_moves(const node *last, const proof *p)
{
    const node *line[2 * BOARD_MAX_POINTS];
    int count = 0;
    for (; last && count < COUNT_OF(line); last = last->parent)
        if (node_has_move(last))
            line[count++] = last;
    gmk_game *game;
    if (gmk_game_new(p->b.size, p->b.rule, &game) != GMK_OK)
        return NULL;
    while (!has_reached(game, p) && count-- > 0 &&
           game_add_move(game, (gmk_color)line[count]->color, node_point(line[count])) == GMK_OK)
        continue;
    if (has_reached(game, p))
        return game;
    gmk_game_free(game);
    return NULL;
}

static gmk_status game_for(const app *a, const proof *p, gmk_game **game)
{
    const gmk_game *played = play_game(a->play);
    if ((*game = game_by_moves(game_current(played), p)) ||
        (*game = game_by_moves(game_tip(played), p)))
        return GMK_OK;
    gmk_status status = gmk_game_new(p->b.size, p->b.rule, game);
    for (int i = 0; status == GMK_OK && i < p->b.size * p->b.size; i++) {
        const gmk_point at = board_point(&p->b, i);
        if (!board_is_free(&p->b, at))
            status = game_set_stone(*game, at, board_at(&p->b, at));
    }
    return status == GMK_OK ? game_settle(*game, p->to_move) : status;
}

bool proofs_save(app *a, const proof *p, const proof_tree *tree, solver_limit limit,
                 const char *path)
{
    if (limit)
        return app_say(a, SAY_BAD, "%s",
                       limit == SOLVER_OUT_OF_TIME
                           ? _("Time ran out before the whole proof was spelled out, so nothing "
                               "was written; --time gives more.")
                           : _("The whole proof is too large, so nothing was written."));
    gmk_game *game = NULL;
    buffer text = {0};
    explain_proof(&text, proof_winner(p), &p->found);
    gmk_status status = game_for(a, p, &game);
    if (status == GMK_OK)
        status = node_set_comment(game_current(game), buffer_text(&text));
    if (status == GMK_OK)
        status = proof_tree_add(game, tree, PROOF_TREE_FULL_SIZE);
    buffer_clear(&text);
    bool saved = explain_success(&text, status);
    if (saved) {
        while (game_forward(game))
            continue;
        game_commit(game);
        saved = record_save(game, path, &text);
    }
    if (saved)
        wording_add(&text, _("The whole proof is saved as %s."), path);
    gmk_game_free(game);
    return app_report(a, saved, &text);
}
