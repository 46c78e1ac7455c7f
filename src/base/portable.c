#include "base/portable.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool portable_prepare_fd(int fd, fd_mode mode)
{
    return fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 &&
           (mode == FD_BLOCKING || fcntl(fd, F_SETFL, O_NONBLOCK) == 0);
}

/* Another thread may fork between the calls, but child_start closes what it does not know. */
bool portable_pipe(int ends[2], fd_mode mode)
{
    int made[2];
    if (pipe(made) != 0)
        return false;
    if (portable_prepare_fd(made[0], mode) && portable_prepare_fd(made[1], mode)) {
        ends[0] = made[0];
        ends[1] = made[1];
        return true;
    }
    const int cause = errno;
    close(made[0]);
    close(made[1]);
    errno = cause;
    return false;
}
