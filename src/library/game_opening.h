/* How a recorded game was opened: its opening rule, its swaps and the fifth moves offered. A record
 * may lack any of the three, and may name a rule that this program cannot play. */
#ifndef LIBRARY_GAME_OPENING_H
#define LIBRARY_GAME_OPENING_H

#include "base/buffer.h"
#include "core/game.h"
#include "core/opening.h"

enum { OPENING_STONES = 5, OPENING_NAME_SIZE = 48 };

/* What followed a stone, in RenjuNet's notation but for the last. */
enum {
    SWAPS_STAYED = '-',
    SWAPS_SWAPPED = 'R',
    SWAPS_FORKED = '+' /* two more stones, or ten offers */
};

typedef struct {
    char name[OPENING_NAME_SIZE];   /* of the rule; "" if there is none */
    char swaps[OPENING_STONES + 1]; /* a mark for each stone; "" if they were not recorded */
    opening_offers offers;          /* the one that was kept among them */
} game_opening;

/* Start from {0}, and set the name first. A rule that this program knows gets its usual title. */
void game_opening_set_name(game_opening *o, const char *name);

/* Adds each point that `text` names on a board of `size`, and passes over anything else. */
void game_opening_add_offers(game_opening *o, const char *text, int size);
void game_opening_format_offers(const game_opening *o, buffer *out);

/* After the offers. `marks` has a mark for each of the first stones, or only for those after which
 * the rule has a swap. */
void game_opening_set_swaps(game_opening *o, const char *marks);

game_opening game_opening_of(const gmk_game *game);

/* Writes it into a game that has its moves and its players' names. */
gmk_status game_opening_write(const game_opening *o, gmk_game *game);

/* Who did what. A player is named by the colour that they ended up with. */
typedef struct {
    gmk_color placed[OPENING_STONES]; /* each stone; a kept fifth move is Black's */
    int could_swap[2], swapped[2];
    gmk_color declarer; /* of the number of offers; GMK_EMPTY if nobody did, or it is not known */
    opening_rule rule;
    opening_log log;
    bool log_is_whole; /* otherwise the offers were not recorded, and it holds stand-ins */
} opening_story;

/* False if the rule is unknown, or the swaps are missing or do not fit it. The story then has each
 * player place their own stones, and nothing else. */
bool game_opening_replay(const game_opening *o, opening_story *story);

#endif
