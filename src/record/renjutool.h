/* Renjutool's links, board codes and problem books. Each names stones as points run together
 * ("H8I9"), and calls the top row 15 on a board of any size. */
#ifndef RECORD_RENJUTOOL_H
#define RECORD_RENJUTOOL_H

#include "record/reader.h"

/* Reads what follows a link's '#': "moves&black&white&size&offset". False, with nothing done, if
 * it has another form. */
bool renjutool_read_link(reader *r, const char *place, span fragment);

/* Whether `text` starts with a board code: the moves, then "{black}{white}". */
bool renjutool_is_code(span text);

#endif
