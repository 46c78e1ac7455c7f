/* Keeping the game in its file of the archive. */
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
#include "core/edit.h"
#include "play/inside.h"
#include "play/replica.h"

bool play_set_file(play *p, const char *path)
{
    if (p->file.path && strcmp(p->file.path, path) == 0)
        return true;
    archive_file claimed = ARCHIVE_NO_FILE;
    if (!archive_claim(&claimed, path))
        return false;
    archive_release(&p->file);
    p->file = claimed;
    return true;
}

const gmk_game *play_record(play *p)
{
    const play_state state = play_get_state(p);
    if (!p->browsing)
        (void)state_store(&state, p->game); /* without memory, the moves are still worth having */
    return p->game;
}

static stranded_game *stranded_at(const play *p, int index)
{
    const bool exists = (size_t)index < p->stranded.length / sizeof(stranded_game);
    return exists ? (stranded_game *)(void *)p->stranded.data + index : NULL;
}

const gmk_game *play_stranded_game(const play *p, int index)
{
    return stranded_at(p, index) ? stranded_at(p, index)->game : NULL;
}

/* Lets go of the stranded games, the latest first, for as long as they can be saved. */
static void save_stranded(play *p, bool give_up)
{
    while (p->stranded.length > 0) {
        stranded_game *last = stranded_at(p, (int)(p->stranded.length / sizeof *last) - 1);
        if (archive_write(&last->file, p->folder, last->game) != GMK_OK && !give_up)
            return;
        archive_release(&last->file);
        gmk_game_free(last->game);
        p->stranded.length -= sizeof *last;
    }
    buffer_free(&p->stranded);
}

void play_free_stranded(play *p)
{
    save_stranded(p, true);
}

void play_shelve(play *p)
{
    if (p->save_failed)
        buffer_add(&p->stranded, &(stranded_game){p->game, p->file}, sizeof(stranded_game));
    if (!p->save_failed || p->stranded.failed) {
        archive_release(&p->file);
        gmk_game_free(p->game);
    }
    p->game = NULL;
    p->file = ARCHIVE_NO_FILE;
    p->save_failed = false;
}

/* Of a tree that is too large for the archive, the main line. */
static gmk_status write_game(play *p)
{
    const gmk_game *game = play_record(p);
    if (!game_has_more_nodes(game, ARCHIVE_MOST_NODES))
        return archive_write(&p->file, p->folder, game);
    gmk_game *line = game_copy_line(game, game_tip(game));
    const gmk_status status = line ? archive_write(&p->file, p->folder, line) : GMK_ERR_MEMORY;
    gmk_game_free(line);
    return status;
}

void play_save(play *p)
{
    if (!p->folder || p->quiet || play_has_kind(p, PLAYER_EXERCISE))
        return;
    p->save_due = false;
    save_stranded(p, false); /* first, so that the game on the board stays the latest */
    const gmk_status status = write_game(p);
    const char *cause = file_cause(status);
    if (status != GMK_OK && !p->save_failed)
        play_say(p, EVENT_WARNING, _("The game cannot be saved (%s) in %s. Play goes on."), cause,
                 p->folder);
    else if (status == GMK_OK && p->save_failed)
        play_say(p, EVENT_NOTICE, "%s", _("The game is being saved again."));
    p->save_failed = status != GMK_OK;
}

bool play_save_again(play *p)
{
    if (p->save_failed || p->save_due)
        play_save(p);
    else
        save_stranded(p, false);
    return !play_is_unsaved(p);
}
