#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cmd/commands.h"
#include "text/locale.h"

/* Opens /dev/null in place of a closed standard stream. Otherwise the next file opened, a saved
 * game perhaps, would take its number and receive what is printed. */
static void fill_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != fd)
            return;
    }
}

int main(int argc, char **argv)
{
    fill_standard_descriptors();
    locale_start(argc > 0 ? argv[0] : "");
    options o;
    int status;
    if (options_parse(&o, argc, argv, &status) && kiosk_enter(&o, argc, argv, &status))
        status = o.command->run(&o);
    if (fflush(stdout) != 0 && status == EXIT_DONE)
        return command_fail(_("cannot write to standard output: %s"), strerror(errno));
    return status;
}
