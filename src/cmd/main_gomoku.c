#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/kiosk.h"
#include "ui/locale.h"

int main(int argc, char **argv)
{
    locale_start();
    options o;
    int status;
    if (options_parse(&o, argc, argv, &status) && kiosk_enter(&o, argc, argv, &status))
        status = o.command->run(&o);
    if (fflush(stdout) != 0 && status == EXIT_DONE)
        return command_fail(_("cannot write to standard output: %s"), strerror(errno));
    return status;
}
