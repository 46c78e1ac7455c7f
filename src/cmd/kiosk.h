/* --kiosk: the game as the forced command of a public account. docs/hosting.md has the set-up. */
#ifndef CMD_KIOSK_H
#define CMD_KIOSK_H

#include "cmd/options.h"

/* Does nothing unless `o` has --kiosk. Otherwise adds the visitor's own command to the options,
 * refuses what a visitor may not do, caps the process, and moves it into the visitor's folder. Call
 * it before any file is read. False where the program should end with `*status`. */
bool kiosk_enter(options *o, int argc, char *const *argv, int *status);

#endif
