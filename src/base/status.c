#include <gomoku/status.h>

#include "base/i18n.h"
#include "base/util.h"

const char *gmk_status_text(gmk_status status)
{
    static const char *const texts[] = {
        [GMK_OK] = N_("done"),
        [GMK_ERR_ARGUMENT] = N_("a value is out of range"),
        [GMK_ERR_MEMORY] = N_("out of memory"),
        [GMK_ERR_IO] = N_("reading or writing failed"),
        [GMK_ERR_FORMAT] = N_("not in a form that can be read"),
        [GMK_ERR_LIMIT] = N_("too large"),
        [GMK_ERR_OFF_BOARD] = N_("that point is off the board"),
        [GMK_ERR_OCCUPIED] = N_("that point is already taken"),
        [GMK_ERR_FORBIDDEN] = N_("that point is forbidden to Black"),
        [GMK_ERR_NO_PASSING] = N_("passing is allowed only under renju"),
        [GMK_ERR_GAME_OVER] = N_("the game is over"),
        [GMK_ERR_NO_MOVE] = N_("there is no such move"),
    };
    return (unsigned)status < (unsigned)COUNT_OF(texts) ? _(texts[status]) : _("unknown failure");
}
