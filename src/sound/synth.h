/* The game's sounds, computed from their notes. */
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include "base/buffer.h"

typedef enum { SYNTH_STONE, SYNTH_WIN, SYNTH_LOSS, SYNTH_MUSIC, SYNTH_PIECES } synth_piece;

enum { SYNTH_RATE = 22050, SYNTH_HEADER_BYTES = 44 };

/* Adds the piece to `out` as a WAV file: one channel of 16 bits. */
void synth_wav(synth_piece piece, buffer *out);

#endif
