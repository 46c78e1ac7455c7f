/* Where the user's files are kept, by the XDG Base Directory Specification. */
#ifndef BASE_XDG_H
#define BASE_XDG_H

#include <gomoku/status.h>

#include "base/buffer.h"

typedef enum { XDG_CONFIG, XDG_STATE, XDG_CACHE, XDG_DATA } xdg_kind;

/* Adds the path of `name` in the game's folder of that kind, or of the folder itself for NULL.
 * GMK_ERR_IO, with ENOENT, if there is no home. */
gmk_status xdg_path(xdg_kind kind, const char *name, buffer *path);

/* The same, and makes the folder. */
gmk_status xdg_make_path(xdg_kind kind, const char *name, buffer *path);

#endif
