/* Sound through the system's player. No call here waits for a player, and no player outlives the
 * program. Nothing is started while the mode is SOUND_OFF. Every function takes a NULL sound, which
 * is silent. */
#ifndef SOUND_SOUND_H
#define SOUND_SOUND_H

#include <stdbool.h>

#include "sound/synth.h"

typedef enum { SOUND_OFF, SOUND_EFFECTS, SOUND_MUSIC /* and effects */ } sound_mode;

typedef struct sound sound;

/* `music` is the user's own file, or NULL for ours. With `bell_only` no program is ever started.
 * NULL without memory. */
sound *sound_new(sound_mode mode, const char *music, bool bell_only);
void sound_free(sound *s);

/* For the sound key: steps through off, effects, and effects with music. Returns the new mode. */
sound_mode sound_cycle(sound *s);

void sound_set_mode(sound *s, sound_mode mode);

/* Holds the music while the program is suspended, and lets it go on. Safe in a signal handler. */
void sound_hold(sound *s, bool held);

/* "Sound is off." and so on, translated. */
const char *sound_mode_text(sound_mode mode);

/* Starts the effect. True if the caller is to ring the terminal's bell in its place. */
bool sound_play(sound *s, synth_piece effect);

/* Something to tell the user, such as that the bell stands in for a player; each comes once.
 * Otherwise NULL. Ask after sound_new, sound_cycle and sound_play. */
const char *sound_notice(sound *s);

#endif
