/* The synthesised pieces as files, since that is all that every player takes. Start from {0}. */
#ifndef SOUND_SOUND_FILES_H
#define SOUND_SOUND_FILES_H

#include "sound/synth.h"

typedef struct {
    buffer paths[SYNTH_PIECES];
    buffer spare_folder; /* a temporary one, where the cache cannot be written */
} sound_files;

/* Writes the piece the first time it is asked for. NULL if it can be written nowhere. */
const char *sound_files_get(sound_files *files, synth_piece piece);
void sound_files_free(sound_files *files);

#endif
