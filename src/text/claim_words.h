/* A claim and its steps in words, added as text/explain.h does. */
#ifndef TEXT_CLAIM_WORDS_H
#define TEXT_CLAIM_WORDS_H

#include "base/buffer.h"
#include "coach/claim.h"

/* Not a sentence: a few words for a banner, such as "e8 loses". */
void claim_words_verdict(buffer *out, const claim *c);

/* What is claimed, and whether it is proved or estimated. */
void claim_words_claim(buffer *out, const claim *c);

/* One short sentence. It starts with a colour, as narrate_move's does. */
void claim_words_step(buffer *out, const claim *c, int index);

#endif
