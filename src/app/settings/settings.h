/* The config file: lines of `name = value`, where the name is a term's or `key.` and an action's.
 */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/actions.h"
#include "app/settings/terms.h"

/* Applies every good line of the file. Each bad line adds one line, "FILE:NUMBER: cause", to
 * `warnings`. A missing file is no fault. */
void settings_load(settings *s, keymap *keys, buffer *warnings);

/* Sets one value in the file and keeps the rest as it is, comments included. With GMK_ERR_IO, errno
 * holds the cause. */
gmk_status settings_store(term_id id, const settings *s);

/* The level, rule, size and side last played on the screen, which are kept apart from the config
 * file so that it can win. To lose them is no great harm, so faults are not told. */
void settings_load_last(settings *s);
void settings_store_last(const settings *s);

#endif
