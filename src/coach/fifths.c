#include "coach/fifths.h"

#include <math.h>
#include <stdlib.h>

bool fifths_are_due(const board *b, gmk_color to_move)
{
    int black = 0;
    for (int i = 0; b->stones == FIFTHS_STONES && i < b->size * b->size; i++)
        black += board_at(b, board_point(b, i)) == GMK_BLACK;
    return b->rule == GMK_RENJU && to_move == GMK_BLACK && black == FIFTHS_STONES / 2;
}

static int distance_from_centre(const board *b, gmk_point at)
{
    const gmk_point centre = board_centre(b);
    return (at.x - centre.x) * (at.x - centre.x) + (at.y - centre.y) * (at.y - centre.y);
}

void fifths_allow_distinct(hint_request *subject)
{
    const board *b = &subject->b;
    const int points = b->size * b->size;
    for (int i = 0; i < points; i++)
        subject->allowed[i] = !subject->limited || subject->allowed[i];
    subject->limited = true;
    for (int i = 0; i < points; i++) {
        const opening_offers one = {1, {board_point(b, i)}};
        for (int other = 0; subject->allowed[i] && other < points; other++) {
            const gmk_point at = board_point(b, other);
            if (other != i && subject->allowed[other] &&
                distance_from_centre(b, at) <= distance_from_centre(b, one.at[0]) &&
                opening_find_twin(&one, b, at) >= 0)
                subject->allowed[i] = false;
        }
    }
}

bool fifths_is_playable(const analysis_line *line)
{
    return !isnan(line->chance) && lround(100 * line->chance) >= FIFTHS_FAIR_PERCENT;
}

fifths_count fifths_count_of(const analysis_lines *found)
{
    fifths_count count = {0};
    double least_tilt = 1;
    for (int i = 0; i < found->count; i++) {
        count.playable += fifths_is_playable(&found->lines[i]);
        const double tilt = fabs(found->lines[i].chance - 0.5);
        if (i < FIFTHS_MOST_DECLARED && tilt <= least_tilt) {
            least_tilt = tilt;
            count.declare = i + 1;
        }
    }
    count.may_be_more = found->count && count.playable == found->count;
    return count;
}
