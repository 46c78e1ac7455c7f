/* The terms that the coach uses, each with its meaning in plain words. */
#ifndef TEXT_GLOSSARY_H
#define TEXT_GLOSSARY_H

#include <stdint.h>

#include "base/buffer.h"

typedef enum {
    TERM_FIVE,
    TERM_FOUR,
    TERM_OPEN_FOUR,
    TERM_OPEN_THREE,
    TERM_CLOSED_THREE,
    TERM_OPEN_TWO,
    TERM_FORK,
    TERM_FOUR_THREE,
    TERM_DOUBLE_THREE,
    TERM_DOUBLE_FOUR,
    TERM_CONTINUOUS_FOURS,
    TERM_CONTINUOUS_THREATS
} glossary_id; /* of the first terms, which the course teaches and plain words can replace */

typedef struct {
    const char *name, *meaning; /* for _() */
    const char *shape;          /* a row of X, O and '.', or NULL */
    const char *others[2];      /* other names, for _(), or NULL */
} glossary_term;

enum { GLOSSARY_TERMS = 22 };
extern const glossary_term glossary_terms[GLOSSARY_TERMS];

/* Like the language, the terms that the reader knows are one setting for all that the coach says;
 * for any other it uses plain words. `terms` has a bit for each glossary_id, and starts with all.
 */
#define GLOSSARY_ALL UINT32_MAX
void glossary_teach_only(uint32_t terms);
uint32_t glossary_taught(void);
bool glossary_is_taught(glossary_id term);

/* The terms of a reader who finds wins of `reach` moves, and has finished the lessons that
 * `is_finished` accepts, by their fixed names. */
uint32_t glossary_known_by(int reach, bool (*is_finished)(const char *lesson, const void *context),
                           const void *context);

/* By any of its names, in English or translated, or by a part of one; NULL if there is none. */
const glossary_term *glossary_find(const char *word);

/* The terms that a translated text uses, in the order they appear. Returns how many. */
int glossary_terms_in(const char *text, const glossary_term *found[GLOSSARY_TERMS]);

/* "open three: Three stones that ... Like this: . X X X .", without a line end. */
void glossary_add(buffer *out, const glossary_term *entry);

#endif
