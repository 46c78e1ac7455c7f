/* The words and numbers of the Gomocup protocol, for both of its ends. */
#ifndef GOMOCUP_PROTOCOL_H
#define GOMOCUP_PROTOCOL_H

#include "base/buffer.h"
#include "core/board.h"

/* The third number of a line of BOARD. */
typedef enum { GOMOCUP_OWN = 1, GOMOCUP_OPPONENT = 2, GOMOCUP_CONTINUOUS = 3 } gomocup_field;

/* The bit of INFO rule for a game that goes on after a five. */
enum { GOMOCUP_RULE_CONTINUOUS = 2 };

/* What time_left says when a game has no time limit. */
enum { GOMOCUP_UNLIMITED = INT32_MAX };

/* If `line` starts with the whole word `word`, in any case, the text after it; otherwise NULL. */
const char *gomocup_after(const char *line, const char *word);

bool gomocup_is_blank(const char *text);

/* Reads all of `text` as integers split by commas. Returns how many, or 0 if it is anything else
 * or holds more than `most`. A number too large for its type is taken as the largest. */
int gomocup_numbers(const char *text, int64_t *numbers, int most);

/* The protocol counts rows from the top, and -1,-1 is a pass. False off the board. */
bool gomocup_to_point(const int64_t numbers[2], int size, gmk_point *at);
void gomocup_add_point(buffer *out, gmk_point at, int size);

#endif
