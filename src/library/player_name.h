/* Comparing players' names, which one file writes as "Tõnu Käär" and another as "KAAR, Tonu". */
#ifndef LIBRARY_PLAYER_NAME_H
#define LIBRARY_PLAYER_NAME_H

#include <stdint.h>

#include "base/buffer.h"

/* Replaces `out` by the name in small letters without accents, with one space between its words.
 * The result does not depend on the locale. */
void player_name_fold(const char *name, buffer *out);

/* Whether each word of `typed` is part of `name`. Both are folded. */
bool player_name_has_words(const char *name, const char *typed);

/* A number for a folded name that is the same for any order of its words. Libraries on disk hold
 * numbers made from it, so a change to it or to the folding needs a new schema. */
uint64_t player_name_hash(const char *name);

#endif
