#include "play/archive.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/portable.h"
#include "record/load.h"

enum { QUICK_BYTES = 256 << 10 };

static int latest_first(const void *left, const void *right)
{
    const archive_entry *a = left, *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

static bool is_game_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot && strcmp(dot, ".sgf") == 0;
}

gmk_status archive_list_read(const char *folder, archive_list *list)
{
    *list = (archive_list){0};
    if (!folder)
        return GMK_OK;
    DIR *directory = opendir(folder);
    if (!directory)
        return errno == ENOENT ? GMK_OK : GMK_ERR_IO;
    ARRAY(archive_entry) entries = {0};
    for (const struct dirent *item; (item = readdir(directory));) {
        struct stat facts;
        if (!is_game_name(item->d_name) ||
            fstatat(dirfd(directory), item->d_name, &facts, 0) != 0 || !S_ISREG(facts.st_mode))
            continue;
        buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, item->d_name);
        const archive_entry entry = {
            .path = path.data, .changed = portable_mtime(&facts), .bytes = facts.st_size};
        if (path.failed || !ARRAY_ADD(&entries, entry))
            buffer_free(&path);
    }
    closedir(directory);
    list->entries = entries.items;
    list->count = entries.count;
    if (list->count > 1)
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, latest_first);
    return GMK_OK;
}

void archive_list_free(archive_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->entries[i].path);
    free(list->entries);
    *list = (archive_list){0};
}

bool archive_describe(archive_entry *entry)
{
    if (entry->described)
        return entry->readable;
    entry->described = true;
    loaded in = {0};
    entry->readable = load_file(entry->path, NULL, &in) == GMK_OK;
    if (entry->readable) {
        const gmk_game *game = in.record.game;
        state_load(&entry->state, game);
        entry->in_use = archive_is_claimed(entry->path);
        entry->size = gmk_game_size(game);
        entry->rule = gmk_game_rule(game);
        entry->moves = game_tip(game)->number;
        entry->stones = game_board(game)->stones;
        entry->is_blank = !entry->moves && !entry->stones && !archive_has_journal(entry->path);
        entry->result = state_result(&entry->state, game_tip(game));
    }
    load_free(&in);
    return entry->readable;
}

static bool is_local(const play_state *state)
{
    return state->seats[SEAT_A].kind != PLAYER_REMOTE && state->seats[SEAT_B].kind != PLAYER_REMOTE;
}

bool archive_is_unfinished(archive_entry *entry)
{
    return archive_describe(entry) && entry->result == GMK_OPEN && entry->stones > 0 &&
           is_local(&entry->state);
}

/* The file up to the end of its root node, as a game of its own. */
static void read_root(const char *path, buffer *out)
{
    FILE *in = fopen(path, "re");
    if (!in)
        return;
    bool in_value = false, escaped = false;
    for (int letter, nodes = 0; (letter = getc(in)) != EOF;) {
        if (!in_value && nodes > 0 && strchr(";()", letter))
            break;
        nodes += letter == ';';
        in_value = in_value ? escaped || letter != ']' : letter == '[';
        escaped = !escaped && letter == '\\';
        buffer_add_char(out, (char)letter);
    }
    buffer_add_char(out, ')');
    fclose(in);
}

/* A save names its result and its seats in the root, so a large one need not be read further. */
static bool looks_unfinished(const archive_entry *entry)
{
    buffer root = {0};
    record in;
    read_root(entry->path, &root);
    bool unfinished = record_read(buffer_text(&root), root.length, NULL, &in) == GMK_OK;
    if (unfinished) {
        play_state state;
        state_load(&state, in.game);
        unfinished = state_result(&state, game_tip(in.game)) == GMK_OPEN && is_local(&state);
    }
    record_free(&in);
    buffer_free(&root);
    return unfinished && !archive_is_claimed(entry->path);
}

archive_entry *archive_latest_unfinished(archive_list *list, int limit)
{
    for (int i = 0; i < list->count && (limit == 0 || i < limit); i++) {
        archive_entry *entry = &list->entries[i];
        if (limit > 0 && entry->bytes > QUICK_BYTES
                ? looks_unfinished(entry)
                : archive_is_unfinished(entry) && !entry->in_use)
            return entry;
    }
    return NULL;
}
