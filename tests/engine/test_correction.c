/* What a search learns of the value's errors. */
#include "support/check.h"

#include <string.h>

#include "engine/search/correction.h"
#include "engine/search/tuning.h"

static position position_after(const char *moves)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    position pos;
    position_init(&pos, game_board(game), gmk_game_to_move(game));
    pos.totals.recent[0] = (int16_t)cell_of_point(point_named(moves + strlen(moves) - 2));
    gmk_game_free(game);
    return pos;
}

static void teach(corrections *c, const position *pos, int truth)
{
    for (int i = 0; i < 500; i++) {
        const int error = truth - correction_of(c, &kernel_scalar, pos);
        correction_learn(c, &kernel_scalar, pos, error, 4 * PLY);
    }
}

TEST(an_error_is_learned_in_part_and_not_overshot)
{
    const position pos = position_after("h8 a1 i8 a5");
    for (int sign = -1; sign <= 1; sign += 2) {
        corrections c = {0};
        assert_int_equal(correction_of(&c, &kernel_scalar, &pos), 0);
        teach(&c, &pos, sign * 200);
        assert_in_range(sign * correction_of(&c, kernel_best(), &pos), 100, 200);
    }
}

TEST(it_carries_over_to_the_same_threats_and_no_others)
{
    const position taught = position_after("h8 a1 i8 a5"), alike = position_after("h8 o1 i8 o5"),
                   unlike = position_after("c12 o1 d13 o5");
    corrections c = {0};
    teach(&c, &taught, 200);
    assert_true(correction_of(&c, &kernel_scalar, &alike) > 10);
    assert_int_equal(correction_of(&c, &kernel_scalar, &unlike), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_is_learned_in_part_and_not_overshot),
        cmocka_unit_test(it_carries_over_to_the_same_threats_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
