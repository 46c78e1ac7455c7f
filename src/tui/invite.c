/* Putting the line for a friend on the clipboard. */
#include <string.h>

#include "app/friend/friend.h"
#include "base/i18n.h"
#include "tui/terminal.h"
#include "tui/view.h"

bool screen_invite(const action_call *call)
{
    const char *line = friend_line(call->app);
    return app_say(
        call->app, SAY_NOTE, "%s",
        terminal_copy(line, strcspn(line, "\n"))
            ? _("Copied, if your terminal allows it. If not, hold Shift and select the line.")
            : _("This terminal has no clipboard."));
}
