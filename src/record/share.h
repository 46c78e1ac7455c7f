/* The position shown, as a line of text to give to someone. */
#ifndef RECORD_SHARE_H
#define RECORD_SHARE_H

#include "record/record.h"

typedef enum { SHARE_MOVES, SHARE_LINK } share_form;

/* Adds the way to the current node as "h8 i9", or as a link to renju-note (renju) or Gomocalc. On
 * false it adds instead the translated reason why that cannot be done. */
bool share_position(const gmk_game *game, share_form form, buffer *out);

#endif
