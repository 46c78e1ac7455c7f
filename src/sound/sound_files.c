#include "sound/sound_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/xdg.h"

static const char *const names[SYNTH_PIECES] = {"stone.wav", "win.wav", "loss.wav", "music.wav"};

static bool spare_path(sound_files *files, const char *name, buffer *path)
{
    buffer *folder = &files->spare_folder;
    if (!folder->length) {
        const char *temporary = getenv("TMPDIR");
        buffer_printf(folder, "%s/gomoku-XXXXXX",
                      temporary && temporary[0] == '/' ? temporary : "/tmp");
        if (folder->failed || !mkdtemp(folder->data)) {
            buffer_free(folder);
            return false;
        }
    }
    buffer_clear(path);
    buffer_printf(path, "%s/%s", folder->data, name);
    return !path->failed;
}

static bool put(const buffer *path, const buffer *wav)
{
    buffer old = {0};
    const bool same = file_read(path->data, wav->length, &old) == GMK_OK &&
                      old.length == wav->length && memcmp(old.data, wav->data, old.length) == 0;
    buffer_free(&old);
    return same || file_replace(path->data, wav->data, wav->length) == GMK_OK;
}

const char *sound_files_get(sound_files *files, synth_piece piece)
{
    buffer *path = &files->paths[piece];
    if (path->length && access(path->data, R_OK) == 0)
        return path->data;
    buffer_clear(path);
    buffer wav = {0};
    synth_wav(piece, &wav);
    const bool written =
        !wav.failed &&
        ((xdg_make_path(XDG_CACHE, names[piece], path) == GMK_OK && put(path, &wav)) ||
         (spare_path(files, names[piece], path) && put(path, &wav)));
    buffer_free(&wav);
    if (!written)
        buffer_free(path);
    return path->data;
}

void sound_files_free(sound_files *files)
{
    const buffer *spare = &files->spare_folder;
    for (int i = 0; i < SYNTH_PIECES; i++) {
        if (spare->length &&
            strncmp(buffer_text(&files->paths[i]), spare->data, spare->length) == 0)
            unlink(files->paths[i].data);
        buffer_free(&files->paths[i]);
    }
    if (spare->length)
        rmdir(spare->data);
    buffer_free(&files->spare_folder);
}
