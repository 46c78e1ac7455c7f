#include "support/scratch.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/portable.h"

static buffer folder;
static buffer loans; /* pointers to the strings that were handed out */

static const char *lend(buffer *text)
{
    buffer_add_text(text, "");
    buffer_add(&loans, (const void *)&text->data, sizeof text->data);
    return buffer_text(text);
}

const char *scratch_path(const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", buffer_text(&folder), name);
    return lend(&path);
}

int scratch_setup(__attribute__((unused)) void **state)
{
    const char *under = getenv("TMPDIR");
    buffer_printf(&folder, "%s/gomoku-test-XXXXXX", under && *under ? under : "/tmp");
    if (!mkdtemp(folder.data))
        return -1;
    setenv("HOME", folder.data, 1);
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    setenv("GOMOKU_ROOMS", folder.data, 1);
    setenv("GOMOKU_LISTEN", "127.0.0.1", 1);
    setenv("LANG", "C.UTF-8", 1);
    static const char *const unwanted[] = {"LC_ALL",   "LC_CTYPE",      "LC_MESSAGES",   "LANGUAGE",
                                           "NO_COLOR", "XDG_DATA_HOME", "XDG_CACHE_HOME"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    return 0;
}

static int remove_entry(const char *path, UNUSED const struct stat *facts, UNUSED int kind,
                        __attribute__((unused)) struct FTW *walk)
{
    return remove(path);
}

int scratch_teardown(__attribute__((unused)) void **state)
{
    const int status = nftw(folder.data, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (size_t at = 0; at < loans.length; at += sizeof(char *)) {
        char *text;
        memcpy((void *)&text, loans.data + at, sizeof text);
        free(text);
    }
    buffer_free(&loans);
    buffer_free(&folder);
    return status;
}

const char *scratch_write(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    char *parent = strndup(path, (size_t)(strrchr(path, '/') - path));
    assert_ok(file_make_folders(parent));
    free(parent);
    assert_ok(file_replace(path, text, strlen(text)));
    return path;
}

const char *scratch_read(const char *path)
{
    buffer text = {0};
    assert_ok(file_read(path, SIZE_MAX, &text));
    return lend(&text);
}

int scratch_saved_games(const char **latest)
{
    glob_t found = {0};
    glob(scratch_path("state/gomoku/*.sgf"), 0, NULL, &found);
    buffer newest = {0};
    int64_t newest_ns = -1;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat facts;
        if (stat(found.gl_pathv[i], &facts) != 0)
            continue;
        const struct timespec changed = portable_mtime(&facts);
        const int64_t ns = (int64_t)changed.tv_sec * 1000000000 + changed.tv_nsec;
        if (ns >= newest_ns) {
            newest_ns = ns;
            buffer_clear(&newest);
            buffer_add_text(&newest, found.gl_pathv[i]);
        }
    }
    const int count = (int)found.gl_pathc;
    globfree(&found);
    const char *path = lend(&newest);
    if (latest)
        *latest = *path ? path : NULL;
    return count;
}
