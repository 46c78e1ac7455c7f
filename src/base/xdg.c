#include "base/xdg.h"

#include <errno.h>
#include <stdlib.h>

#include "base/file.h"

static const struct {
    const char *variable, *in_home;
} kinds[] = {
    [XDG_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    [XDG_STATE] = {"XDG_STATE_HOME", ".local/state"},
    [XDG_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    [XDG_DATA] = {"XDG_DATA_HOME", ".local/share"},
};

gmk_status xdg_path(xdg_kind kind, const char *name, buffer *path)
{
    const char *base = getenv(kinds[kind].variable), *home = getenv("HOME");
    /* The specification has a relative path ignored. */
    if (base && base[0] == '/') {
        buffer_printf(path, "%s/gomoku", base);
    } else if (home && home[0]) {
        buffer_printf(path, "%s/%s/gomoku", home, kinds[kind].in_home);
    } else {
        errno = ENOENT;
        return GMK_ERR_IO;
    }
    if (name)
        buffer_printf(path, "/%s", name);
    return path->failed ? GMK_ERR_MEMORY : GMK_OK;
}

gmk_status xdg_make_path(xdg_kind kind, const char *name, buffer *path)
{
    buffer folder = {0};
    gmk_status status = xdg_path(kind, NULL, &folder);
    if (status == GMK_OK)
        status = file_make_folders(folder.data);
    const int cause = errno;
    buffer_free(&folder);
    errno = cause;
    return status == GMK_OK ? xdg_path(kind, name, path) : status;
}
