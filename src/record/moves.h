/* Move lists as people type and paste them, and as PlayOK exports them. */
#ifndef RECORD_MOVES_H
#define RECORD_MOVES_H

#include "record/reader.h"

typedef enum {
    TOKEN_END,
    TOKEN_MOVE,    /* a point or a pass */
    TOKEN_COLOR,   /* "black" or "white" */
    TOKEN_COMMENT, /* in braces */
    TOKEN_TAG,     /* [Name "text"] */
    TOKEN_OPEN,    /* a parenthesis; only moves_next_or_bracket gives these two */
    TOKEN_CLOSE,
    TOKEN_UNKNOWN
} token_kind;

typedef struct {
    token_kind kind;
    span whole;
    span name, text; /* of a tag; a comment has `text` too, and a move its "!" and "?" */
    gmk_point point;
    gmk_color color;
} move_token;

/* Takes the next token off UTF-8 text, passing over move numbers, results and punctuation. */
move_token moves_next(span *rest);
move_token moves_next_or_bracket(span *rest);

/* The first tag or move of a list that stands in `text`, perhaps below a title; or NULL. */
const char *moves_find(span text);

/* Whether `text` starts with more moves than other words. */
bool moves_go_on(span text);

/* A list that is known to be one, so that it has no title. */
extern const reader_format typed_moves_format;

#endif
