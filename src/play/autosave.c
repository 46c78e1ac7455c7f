/* Keeping the game in its file of the archive. */
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "play/inside.h"

const gmk_game *play_record(play *p)
{
    const play_state state = play_get_state(p);
    if (!p->browsing)
        (void)state_store(&state, p->game); /* without memory, the moves are still worth having */
    return p->game;
}

const gmk_game *play_unsaved_game(const play *p, int index)
{
    if (index < p->stranded.count)
        return p->stranded.items[index].game;
    index -= p->stranded.count;
    if (p->save_failed && index-- == 0)
        return p->game;
    return p->position_save_failed && index == 0 ? p->position : NULL;
}

static void let_go(const play *p, stranded_game *kept, bool is_saved)
{
    if (is_saved)
        archive_close(&kept->file, p->folder, kept->game, &kept->history);
    archive_release(&kept->file);
    edit_history_free(&kept->history);
    gmk_game_free(kept->game);
}

/* Lets go of the stranded games, the latest first, for as long as they can be saved. */
static void save_stranded(play *p, bool give_up)
{
    while (p->stranded.count > 0) {
        stranded_game *last = ARRAY_LAST(&p->stranded);
        const bool is_saved =
            archive_write(&last->file, p->folder, last->game, &last->history) == GMK_OK;
        if (!is_saved && !give_up)
            return;
        let_go(p, last, is_saved);
        p->stranded.count--;
    }
    ARRAY_FREE(&p->stranded);
}

void play_free_stranded(play *p)
{
    save_stranded(p, true);
}

static void shelve(play *p, stranded_game leaving, bool is_saved)
{
    if (is_saved || !p->folder || !ARRAY_ADD(&p->stranded, leaving))
        let_go(p, &leaving, is_saved);
}

void play_shelve(play *p)
{
    shelve(p, (stranded_game){p->game, p->history, p->file}, !p->save_failed);
    p->game = NULL;
    p->history = (edit_history){0};
    p->file = ARCHIVE_NO_FILE;
    p->save_failed = false;
}

void play_shelve_position(play *p)
{
    if (p->position)
        shelve(p, (stranded_game){.game = p->position, .file = p->position_file},
               !p->position_save_failed);
    p->position = NULL;
    p->position_file = ARCHIVE_NO_FILE;
    p->position_save_failed = false;
}

/* The user hears when saving first fails, and when it works again. */
static void save(play *p, archive_file *file, gmk_game *game, edit_history *history, bool *failed)
{
    if (!p->folder) {
        *failed = true;
        return;
    }
    save_stranded(p, false); /* first, so that the game on the board stays the latest */
    const gmk_status status = archive_write(file, p->folder, game, history);
    const char *cause = file_cause(status);
    if (status != GMK_OK && !*failed)
        play_say(p, EVENT_WARNING, _("The game is not saved (%s) in %s. Play goes on."), cause,
                 p->folder);
    else if (status == GMK_OK && *failed)
        play_say(p, EVENT_NOTICE, "%s", _("The game is being saved again."));
    *failed = status != GMK_OK;
}

void play_save(play *p)
{
    if (p->quiet || play_has_kind(p, PLAYER_EXERCISE))
        return;
    p->save_due = false;
    play_record(p);
    save(p, &p->file, p->game, &p->history, &p->save_failed);
}

void play_save_position(play *p)
{
    save(p, &p->position_file, p->position, &(edit_history){0}, &p->position_save_failed);
}

bool play_save_again(play *p)
{
    save_stranded(p, false);
    if (p->save_failed || p->save_due)
        play_save(p);
    if (p->position_save_failed)
        play_save_position(p);
    return !play_is_unsaved(p);
}
