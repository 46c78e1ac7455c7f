/* The player's own games follow the folder in which they are saved. Every saved game is a source,
 * with its file's time and size as its stamp; one that has not ended gives no game. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/portable.h"
#include "base/rng.h"
#include "library/store/writer.h"
#include "record/load.h"

/* A folder that changed as lately as this may change again and show the same time. */
enum { SETTLED_SECONDS = 2 };

static int64_t stamp_of(const struct stat *facts)
{
    const struct timespec changed = portable_mtime(facts);
    const uint64_t time = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
    return (int64_t)(rng_mix(rng_mix(rng_mix(time) + (uint64_t)facts->st_size) + facts->st_ino) >>
                     1);
}

/* Gives the path and the stamp of the next saved game. */
static bool next_game(DIR *folder, const char *name, buffer *path, int64_t *stamp)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *ending = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || !ending || strcmp(ending, ".sgf") != 0)
            continue;
        struct stat facts;
        buffer_clear(path);
        buffer_printf(path, "%s/%s", name, entry->d_name);
        if (stat(buffer_text(path), &facts) == 0 && S_ISREG(facts.st_mode)) {
            *stamp = stamp_of(&facts);
            return true;
        }
    }
    return false;
}

static void take_in(writer *w, const char *path, int64_t stamp)
{
    loaded file = {0};
    writer_name_source(w, path);
    if (load_file(path, NULL, &file) == GMK_OK) {
        const record_header header = record_header_of(file.record.game);
        /* XR marks a record that was opened, and is saved because it was annotated. */
        const bool is_of_others =
            node_get(game_root(file.record.game), "XR") && (*header.black || *header.white);
        if (header.winner != GMK_OPEN && header.moves && !is_of_others)
            writer_add_main_line(w, file.record.game, 1);
    }
    writer_keep(w, path, &stamp);
    load_free(&file);
}

static void forget_deleted(writer *w)
{
    buffer gone = {0};
    struct stat facts;
    sqlite3_stmt *rows = sql_start(w->store, "SELECT path FROM sources WHERE own", NULL);
    while (sql_next(w->store, rows)) {
        const char *path = sql_text(rows, 0);
        if (stat(path, &facts) != 0)
            buffer_add(&gone, path, strlen(path) + 1);
    }
    for (size_t at = 0; at < gone.length; at += strlen(gone.data + at) + 1)
        writer_forget(w, gone.data + at);
    buffer_free(&gone);
}

static void follow(library *lib, DIR *folder, const char *name, int64_t folder_stamp)
{
    buffer path = {0};
    int64_t stamp;
    bool more = next_game(folder, name, &path, &stamp);
    if (store_open(lib, more ? STORE_CREATE : STORE_IF_THERE) && lib->store) {
        store *s = lib->store;
        writer w;
        writer_begin(&w, s, NULL);
        for (; more && !s->failed; more = next_game(folder, name, &path, &stamp)) {
            if (!sql_run(s, "SELECT 1 FROM sources WHERE path = ? AND own AND stamp = ?",
                         SQL_WITH(SQL_TEXT(buffer_text(&path)), SQL_INT(stamp))))
                take_in(&w, buffer_text(&path), stamp);
        }
        forget_deleted(&w);
        sql_run(s, "REPLACE INTO facts VALUES('own', ?)", SQL_WITH(SQL_INT(folder_stamp)));
        writer_commit(&w);
    }
    buffer_free(&path);
}

static bool is_up_to_date(store *s, int64_t stamp)
{
    store_begin_reading(s);
    const bool same = sql_run(s, "SELECT value FROM facts WHERE name = 'own'", NULL) == stamp;
    return !store_end(s) || same;
}

/* Games are saved by renaming, so the folder's own time tells whether any has changed. */
void store_follow_own_games(library *lib)
{
    struct stat facts;
    if (!lib->file || !lib->own_folder || stat(lib->own_folder, &facts) != 0 ||
        !store_open(lib, STORE_IF_THERE) ||
        (lib->store && is_up_to_date(lib->store, stamp_of(&facts))))
        return;
    const bool settled = llabs((long long)(time(NULL) - facts.st_mtime)) > SETTLED_SECONDS;
    char *name = realpath(lib->own_folder, NULL);
    DIR *folder = name ? opendir(name) : NULL;
    if (folder) {
        follow(lib, folder, name, settled ? stamp_of(&facts) : 0);
        closedir(folder);
    }
    free(name);
}
