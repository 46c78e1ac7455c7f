/* How the computer answers a draw offer: yes when it is lost or can no longer win; when it only
 * stands worse, once the opening is over; and in an even game once that has been fought out. */
#include "play/inside.h"

enum { LONG_GAME_STONES = 80 };

static const double WORSE = 0.35, NO_BETTER = 0.55;

static bool has_room_for_five(const board *b, gmk_color color)
{
    for (int i = 0; i < b->size * b->size; i++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int room = 0;
            for (gmk_point at = board_point(b, i);
                 room < 5 && board_has(b, at) && board_at(b, at) != color_other(color);
                 at = point_step(at, direction, 1))
                room++;
            if (room == 5)
                return true;
        }
    }
    return false;
}

static int winning_points(const board *b, gmk_color color)
{
    int count = 0;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        count += board_is_free(b, at) && judge_point(b, at, color).verdict == LINE_WINS;
    }
    return count;
}

bool draw_is_welcome(const board *b, gmk_color color, gmk_color to_move, int score)
{
    const gmk_color waiting = color_other(to_move);
    if (winning_points(b, to_move) > 0)
        return to_move != color;
    if (winning_points(b, waiting) > 1)
        return waiting != color;
    if (!has_room_for_five(b, color))
        return true;
    if (score < -SCORE_DECIDED)
        return true;
    if (b->stones < min_int(EARLY_DRAW_STONES, b->size * b->size * 2 / 3))
        return false;
    const double chance = score == 0 ? 0.5 : engine_win_chance(score);
    const bool fought_out = b->stones >= min_int(LONG_GAME_STONES, b->size * b->size * 2 / 3);
    return chance < WORSE || (fought_out && chance < NO_BETTER);
}
