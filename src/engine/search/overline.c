#include "engine/search/overline.h"

#include "engine/board/moves.h"

enum { DRAWISH_PERCENT = 12, VALUE_PER_PERCENT = 14 };

/* Whether `cell` is among six points in a row that are empty but for `stones` of Black's. */
static bool in_six_with(const position *pos, int cell, int stones)
{
    enum { SIX = 0xfff, WHITE_OR_EDGE = 0xaaa };
    for (int d = 0; d < DIRECTIONS; d++) {
        const uint64_t line = pos->lines[d][cell_line(cell, d)];
        for (int back = 0; back <= REACH; back++) {
            const unsigned six = (unsigned)(line >> 2 * (cell_place(cell, d) - back)) & SIX;
            if (!(six & WHITE_OR_EDGE) && __builtin_popcount(six) == stones)
                return true;
        }
    }
    return false;
}

static bool has_overline_point(const position *pos)
{
    int16_t cells[BOARD_MAX_POINTS];
    for (int i = moves_with_threat(pos, GMK_BLACK, THREAT_FOUL, cells); i-- > 0;) {
        if (position_threat(pos, GMK_BLACK, cells[i]) == THREAT_FOUL &&
            in_six_with(pos, cells[i], 5))
            return true;
    }
    return false;
}

/* Whether White has a four whose forced block gives Black an overline point. The policy rates such
 * a four low, so the search would miss it. */
static bool white_can_force_one(const position *pos)
{
    int16_t fours[BOARD_MAX_POINTS];
    for (int i = moves_with_threat(pos, GMK_WHITE, THREAT_FOUR, fours); i-- > 0;) {
        const int block = moves_five_point(pos, GMK_WHITE, fours[i]);
        if (block != NO_CELL && in_six_with(pos, block, 4))
            return true;
    }
    return false;
}

int overline_value(const position *pos)
{
    const int percent_full = 100 * pos->plain.stones / (pos->plain.size * pos->plain.size);
    const int for_white = VALUE_PER_PERCENT * (percent_full - DRAWISH_PERCENT);
    if (for_white <= 0)
        return 0;
    if (position_to_move(pos) == GMK_BLACK)
        return has_overline_point(pos) ? -for_white : 0;
    return has_overline_point(pos) || white_can_force_one(pos) ? for_white : 0;
}
