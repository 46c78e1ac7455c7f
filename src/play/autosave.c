/* Keeping the game in its file of the archive. */
#include <string.h>

#include "base/file.h"
#include "base/i18n.h"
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

void play_save(play *p)
{
    if (!p->folder || p->quiet || play_has_kind(p, PLAYER_EXERCISE))
        return;
    p->save_due = false;
    const gmk_status status = archive_write(&p->file, p->folder, play_record(p));
    const char *cause = file_cause(status);
    if (status != GMK_OK && !p->save_failed)
        play_say(p, EVENT_WARNING, _("The game cannot be saved (%s) in %s. Play goes on."), cause,
                 p->folder);
    else if (status == GMK_OK && p->save_failed)
        play_say(p, EVENT_NOTICE, "%s", _("The game is being saved again."));
    p->save_failed = status != GMK_OK;
}
