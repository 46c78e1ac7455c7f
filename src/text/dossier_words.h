/* A player's dossier in words, for the command, plain mode and the screen. All of it is safe on a
 * terminal. */
#ifndef TEXT_DOSSIER_WORDS_H
#define TEXT_DOSSIER_WORDS_H

#include "library/dossier.h"

typedef enum { DOSSIER_HEADING, DOSSIER_NOTE, DOSSIER_POSITION } dossier_row_kind;

typedef struct {
    dossier_row_kind kind;
    const char *text;         /* one line, without its end */
    const dossier_line *line; /* of a DOSSIER_POSITION */
    gmk_color side;           /* the player's; GMK_EMPTY where the row is about both */
} dossier_row;

/* The player's name, or what was typed where it fits several. */
void dossier_words_title(const dossier *d, buffer *out);

/* Visits the rows under the title, from the top. */
void dossier_words_rows(const dossier *d, void (*visit)(const dossier_row *row, void *context),
                        void *context);

/* For a dossier without games. */
void dossier_words_nobody(const dossier *d, buffer *out);

#endif
