/* The config file: lines of `name = value`. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include <gomoku/game.h>

#include "app/actions.h"
#include "base/buffer.h"
#include "sound/sound.h"

enum { SETTINGS_NAME_BYTES = 64, SETTINGS_WORD_BYTES = 24 };

typedef struct {
    int level; /* 0 where the file names none */
    int size;
    gmk_rule rule;
    sound_mode sound;
    char theme[SETTINGS_WORD_BYTES]; /* "" where the file names none */
    char name[SETTINGS_NAME_BYTES];  /* likewise; safe to show */
    keymap keys;
} settings;

/* The defaults, then every good line of the file. Each bad line adds one line,
 * "FILE:NUMBER: cause", to `warnings`. A missing file is no fault. */
void settings_load(settings *s, buffer *warnings);

/* Sets one value in the file and keeps the rest as it is, comments included. With GMK_ERR_IO, errno
 * holds the cause. */
gmk_status settings_store(const char *name, const char *value);
gmk_status settings_store_sound(sound_mode mode);

#endif
