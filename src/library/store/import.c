/* Adding and forgetting files and folders. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/portable.h"
#include "library/store/source.h"

/* A transaction ends after the file that takes it past either: so much is lost to a kill, and so
 * long does a second import wait. */
enum { COMMIT_ENTRIES = SEGMENT_CAPACITY / 16 * 15, COMMIT_MS = 5000 };

typedef struct {
    char *name;
    int64_t bytes;
    dev_t device;
    ino_t inode;
} found;

typedef ARRAY(found) found_list;

typedef struct {
    const library_import *how;
    found_list files, folders;
    int64_t skipped;
    bool stopped, lacks_memory;
} search;

static void free_list(found_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->items[i].name);
    ARRAY_FREE(list);
}

static void skip(search *all, const char *path, const char *cause)
{
    source_refuse(all->how, path, cause);
    all->skipped++;
}

/* A link may lead back to a folder above it. */
static bool has_folder(const search *all, const struct stat *facts)
{
    for (int i = 0; i < all->folders.count; i++) {
        const found *folder = &all->folders.items[i];
        if (folder->inode == facts->st_ino && folder->device == facts->st_dev)
            return true;
    }
    return false;
}

static void note_path(search *all, const char *path, bool is_real)
{
    struct stat facts;
    const bool is_itself = is_real && lstat(path, &facts) == 0 && !S_ISLNK(facts.st_mode);
    char *name = is_itself ? strdup(path) : realpath(path, NULL);
    if (!name || (!is_itself && stat(name, &facts) != 0)) {
        skip(all, path, strerror(errno));
    } else if (!S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode)) {
        skip(all, path, _("not a regular file"));
    } else if (S_ISREG(facts.st_mode) || is_itself || !has_folder(all, &facts)) {
        found_list *list = S_ISREG(facts.st_mode) ? &all->files : &all->folders;
        if (ARRAY_ADD(list, (found){name, facts.st_size, facts.st_dev, facts.st_ino}))
            return;
        all->lacks_memory = true;
    }
    free(name);
}

/* Hidden files and folders are passed over. */
static void list_folder(search *all, const char *name)
{
    DIR *folder = opendir(name);
    if (!folder) {
        skip(all, name, strerror(errno));
        return;
    }
    buffer path = {0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", name[1] ? name : "", entry->d_name);
        if (entry->d_name[0] != '.')
            note_path(all, buffer_text(&path), true);
    }
    closedir(folder);
    buffer_free(&path);
    all->stopped = !store_report(all->how, 0, 0);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const found *)a)->name, ((const found *)b)->name);
}

/* Leaves the files in order, each once, and gives their bytes. */
static int64_t find_files(search *all, const char *const *paths, int count)
{
    for (int i = 0; i < count; i++)
        note_path(all, paths[i], false);
    for (int i = 0; i < all->folders.count && !all->stopped; i++)
        list_folder(all, all->folders.items[i].name);
    if (all->files.count)
        qsort(all->files.items, (size_t)all->files.count, sizeof(found), compare_names);
    int64_t bytes = 0;
    int kept = 0;
    for (int i = 0; i < all->files.count; i++) {
        const found file = all->files.items[i];
        if (kept && compare_names(&file, &all->files.items[kept - 1]) == 0) {
            free(file.name);
        } else {
            all->files.items[kept++] = file;
            bytes += file.bytes;
        }
    }
    all->files.count = kept;
    return bytes;
}

/* Adds files from `*next` on, in one transaction. */
static bool add_some(library *lib, search *all, int *next, source_run *run, library_tally *added)
{
    writer w;
    writer_begin(&w, lib->store, all->how);
    const int64_t until = clock_ms() + COMMIT_MS;
    do {
        const found *file = &all->files.items[(*next)++];
        const source_outcome outcome = source_read(&w, file->name, run);
        if (outcome == SOURCE_READ)
            writer_keep(&w, file->name, NULL);
        else
            writer_discard(&w);
        all->skipped += outcome == SOURCE_BAD;
        all->stopped = outcome == SOURCE_STOPPED;
        run->done += file->bytes;
    } while (*next < all->files.count && !all->stopped && w.batch.added < COMMIT_ENTRIES &&
             clock_ms() < until);
    /* Taking everything back is quicker than picking out half a large file. */
    if (all->stopped && !w.kept.files && !lib->store->failed) {
        library_fail(lib, _("the import was stopped"));
        lib->store->failed = true;
    }
    if (!writer_commit(&w))
        return false;
    added->files += w.kept.files;
    added->games += w.kept.games;
    added->copies += w.kept.copies;
    added->book_moves += w.kept.book_moves;
    return true;
}

bool library_add(library *lib, const char *const *paths, int count, const library_import *how,
                 library_tally *added)
{
    *added = (library_tally){0};
    if (!library_is_available(lib) || !store_open(lib, STORE_IF_THERE))
        return false;
    search all = {.how = how};
    source_run run = {how, 0, find_files(&all, paths, count)};
    bool done = !all.lacks_memory;
    if (!done)
        library_fail(lib, "%s", gmk_status_text(GMK_ERR_MEMORY));
    for (int next = 0; done && !all.stopped && next < all.files.count;)
        done = store_open(lib, STORE_CREATE) && add_some(lib, &all, &next, &run, added);
    if (done && all.stopped)
        done = library_fail(lib, _("the import was stopped"));
    added->skipped = all.skipped;
    free_list(&all.files);
    free_list(&all.folders);
    return done;
}

bool library_remove(library *lib, const char *path, const library_import *how,
                    library_tally *removed)
{
    *removed = (library_tally){0};
    if (!library_is_available(lib) || !store_open(lib, STORE_IF_THERE))
        return false;
    store *s = lib->store;
    if (!s || !*path)
        return true;
    buffer name = {0}, names = {0};
    store_name_path(path, &name);
    writer w;
    writer_begin(&w, s, how);
    sqlite3_stmt *rows =
        sql_start(s, "SELECT path FROM sources WHERE NOT own AND " SQL_IS_AT_OR_BELOW,
                  SQL_WITH(SQL_TEXT(buffer_text(&name))));
    while (sql_next(s, rows))
        buffer_add(&names, sql_text(rows, 0), strlen(sql_text(rows, 0)) + 1);
    if (name.failed || names.failed)
        store_fail(s, gmk_status_text(GMK_ERR_MEMORY));
    for (size_t at = 0; at < names.length; at += strlen(names.data + at) + 1)
        writer_forget(&w, names.data + at);
    if (w.forgotten.games)
        sql_run(s,
                "DELETE FROM players WHERE id NOT IN (SELECT black FROM games)"
                " AND id NOT IN (SELECT white FROM games)",
                NULL);
    const bool done = writer_commit(&w);
    if (done)
        *removed = w.forgotten;
    buffer_free(&name);
    buffer_free(&names);
    return done;
}
