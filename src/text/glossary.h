/* The terms that the coach uses, each with its meaning in plain words. */
#ifndef TEXT_GLOSSARY_H
#define TEXT_GLOSSARY_H

#include "base/buffer.h"

typedef struct {
    const char *name, *meaning; /* for _() */
    const char *shape;          /* a row of X, O and '.', or NULL */
    const char *others[2];      /* other names, for _(), or NULL */
} glossary_term;

enum { GLOSSARY_TERMS = 24 };
extern const glossary_term glossary_terms[GLOSSARY_TERMS];

/* By any of its names, in English or translated, or by a part of one; NULL if there is none. */
const glossary_term *glossary_find(const char *word);

/* The terms that a translated text uses, in the order they appear. Returns how many. */
int glossary_terms_in(const char *text, const glossary_term *found[GLOSSARY_TERMS]);

/* "open three: Three stones that ... Like this: . X X X .", without a line end. */
void glossary_add(buffer *out, const glossary_term *entry);

#endif
