#include "play/study.h"

#include "core/symmetry.h"
#include "play/browse.h"
#include "play/inside.h"

/* For an edit that is about to be made. NULL, which records nothing, while the game is played. */
static edit_history *history_of(play *p)
{
    /* Play may have changed the game since its journal was written. */
    if (edit_history_is_empty(&p->history))
        edit_journal_reset(&p->file.journal);
    return p->browsing ? &p->history : NULL;
}

void study_begin(play *p)
{
    if (p->browsing)
        return;
    play_record(p);
    play_browse(p);
    p->offer = OFFER_NONE;
    p->paused = false;
}

void play_follow_tree(play *p)
{
    play_state now;
    state_load(&now, p->game);
    p->state.ruling = now.ruling;
    p->state.ruled = now.ruled;
    p->state.opening = now.opening;
    p->state.decisions = now.decisions;
    p->decisions_known = now.decisions.count;
}

static void save_change(play *p)
{
    if (p->browsing)
        play_follow_tree(p);
    p->edited_revision = ++p->revision;
    play_save(p);
}

/* Follows every edit. */
static gmk_status settle(play *p, gmk_status status)
{
    if (status != GMK_OK)
        return status;
    if (p->browsing)
        edit_journal_note_edit(&p->file.journal, p->game, &p->history);
    save_change(p);
    return GMK_OK;
}

gmk_status study_delete(play *p)
{
    if (!game_current(p->game)->parent)
        return GMK_ERR_NO_MOVE;
    study_begin(p);
    return settle(p, edit_delete(history_of(p), p->game));
}

gmk_status study_promote(play *p)
{
    study_begin(p);
    return settle(p, edit_promote(history_of(p), p->game));
}

gmk_status study_turn(play *p, int way)
{
    study_begin(p);
    play_state saved;
    const bool has_decisions = state_load(&saved, p->game) && saved.decisions.count > 0;
    gmk_status status = edit_turn(history_of(p), p->game, way);
    if (status != GMK_OK)
        return status;
    /* An opening's offers are points too. */
    if (has_decisions && (status = edit_keep_notes(history_of(p), game_root(p->game))) == GMK_OK) {
        for (opening_decision *d = saved.decisions.made;
             d < saved.decisions.made + saved.decisions.count; d++)
            d->at = symmetry_apply(way, d->at, gmk_game_size(p->game));
        status = state_store(&saved, p->game);
    }
    settle(p, GMK_OK);
    return status;
}

gmk_status study_edit(play *p, study_editor *edit, const void *context)
{
    study_begin(p);
    return settle(p, edit(history_of(p), p->game, context));
}

gmk_status study_merge(play *p, loaded *file, const record_options *options, merge_tally *tally)
{
    study_begin(p);
    return settle(p, merge_file(p->game, history_of(p), file, options, tally));
}

static node *shows_label(const play *p, gmk_point at)
{
    node *n = game_current(p->game);
    const bool own = node_label(n, gmk_game_size(p->game), at) != NULL;
    return point_equal(node_point(n), at) && !own ? n->parent : n;
}

const char *study_label_at(const play *p, gmk_point at)
{
    return node_label(shows_label(p, at), gmk_game_size(p->game), at);
}

gmk_status study_label(play *p, gmk_point at, const char *text)
{
    return settle(p, edit_label(history_of(p), p->game, shows_label(p, at), at, text));
}

edit_kind study_undo(play *p, bool redo)
{
    const edit_kind kind = (redo ? edit_redo : edit_undo)(&p->history, p->game);
    if (kind != EDIT_NONE) {
        edit_journal_note_undo(&p->file.journal, redo);
        save_change(p);
    }
    return kind;
}

bool study_is_fresh(const play *p, bool redo)
{
    return !p->position && p->edited_revision == p->revision &&
           (redo ? edit_to_redo : edit_to_undo)(&p->history) > EDIT_MOVE;
}

refusal study_move(play *p, gmk_point at)
{
    const gmk_color color = gmk_game_to_move(p->game);
    const bool grows = game_current(p->game) == game_tip(p->game);
    const bool is_known = !grows && game_find_move(game_current(p->game), color, at);
    if (edit_play(history_of(p), p->game, at) != GMK_OK)
        return REFUSED_MEMORY;
    if (grows) {
        play_emit_move(p, state_seat_of(&p->state, color), false);
        play_emit_end(p, false);
    } else {
        play_emit(p, &(play_event){.kind = EVENT_VARIATION, .color = color, .at = at});
    }
    p->revision++;
    if (!is_known) {
        edit_journal_note_edit(&p->file.journal, p->game, &p->history);
        play_save(p);
    }
    return PLAY_DONE;
}

refusal study_comment(play *p, const char *text)
{
    return settle(p, edit_comment(history_of(p), p->game, text)) == GMK_OK ? PLAY_DONE
                                                                           : REFUSED_MEMORY;
}
