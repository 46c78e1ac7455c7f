#include "play/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "core/symmetry.h"
#include "play/browse.h"
#include "play/inside.h"
#include "record/save.h"

/* Within the archive's folder, whose own files are all read to list the past games. */
#define KEPT_FOLDER "studies"

/* More nodes than this take too long to save after each edit. */
enum { LARGE_TREE = 100000 };

struct study {
    edit_history history;
    uint64_t revision; /* just after the latest edit */
    buffer kept_as;    /* where a large tree that has changed goes when it leaves the board */
};

/* NULL, which records nothing, in a game that is being played or without memory. */
static edit_history *history_of(play *p)
{
    if (p->browsing && !p->study)
        p->study = calloc(1, sizeof *p->study);
    return p->study ? &p->study->history : NULL;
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

/* SGF holds everything, but a library's few bytes a node can always be opened again. */
static void name_kept_copy(play *p)
{
    buffer *path = &p->study->kept_as, losses = {0};
    const bool as_library = !record_obstacle(p->game, RECORD_FORMAT_LIB) &&
                            (game_has_more_nodes(p->game, ARCHIVE_MOST_NODES) ||
                             !record_describe_losses(p->game, RECORD_FORMAT_LIB, &losses));
    buffer_free(&losses);
    buffer_printf(path, "%s/" KEPT_FOLDER "/%06x%s", p->folder,
                  (unsigned)rng_fresh_seed() & 0xffffffU, as_library ? ".lib" : ".sgf");
    play_say(p, EVENT_NOTICE,
             _("This file is too large to be saved at each change. When you leave it, a copy with "
               "your changes goes to %s."),
             buffer_text(path));
}

static void keep(play *p)
{
    if (!p->study || !p->folder || !game_has_more_nodes(p->game, LARGE_TREE))
        play_save(p);
    else if (!p->study->kept_as.length)
        name_kept_copy(p);
}

/* Follows every edit. The main line may be another now, with another result and opening. */
static gmk_status settle(play *p, gmk_status status)
{
    if (status != GMK_OK)
        return status;
    if (p->browsing) {
        play_state now;
        state_load(&now, p->game);
        p->state.ruling = now.ruling;
        p->state.ruled = now.ruled;
        p->state.opening = now.opening;
        p->state.decisions = now.decisions;
        p->decisions_known = now.decisions.count;
    }
    p->revision++;
    if (p->study)
        p->study->revision = p->revision;
    keep(p);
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
    /* An opening's offers are points too. */
    if (status == GMK_OK && has_decisions &&
        (status = edit_keep_notes(history_of(p), game_root(p->game))) == GMK_OK) {
        for (opening_decision *d = saved.decisions.made;
             d < saved.decisions.made + saved.decisions.count; d++)
            d->at = symmetry_apply(way, d->at, gmk_game_size(p->game));
        status = state_store(&saved, p->game);
    }
    return settle(p, status);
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
    const edit_kind kind =
        p->study ? (redo ? edit_redo : edit_undo)(&p->study->history, p->game) : EDIT_NONE;
    if (kind != EDIT_NONE)
        settle(p, GMK_OK);
    return kind;
}

bool study_is_fresh(const play *p, bool redo)
{
    return p->study && !p->position && p->study->revision == p->revision &&
           (redo ? edit_to_redo : edit_to_undo)(&p->study->history) > EDIT_MOVE;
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
    if (!is_known)
        keep(p);
    return PLAY_DONE;
}

refusal study_comment(play *p, const char *text)
{
    return settle(p, edit_comment(history_of(p), p->game, text)) == GMK_OK ? PLAY_DONE
                                                                           : REFUSED_MEMORY;
}

void study_end(play *p)
{
    struct study *s = p->study;
    if (!s)
        return;
    buffer message = {0};
    if (s->kept_as.length) {
        buffer_printf(&message, "%s/" KEPT_FOLDER, p->folder);
        (void)file_make_folders(buffer_text(&message)); /* saving names the cause */
        buffer_clear(&message);
        if (!record_save(p->game, s->kept_as.data, &message)) {
            play_say(p, EVENT_WARNING, "%s", buffer_text(&message));
            p->save_failed = true;
        }
    }
    buffer_free(&message);
    edit_history_free(&s->history);
    buffer_free(&s->kept_as);
    free(s);
    p->study = NULL;
}
