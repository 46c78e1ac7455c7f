#include "core/game.h"
#include "core/opening_names.h"
#include "support/check.h"

static const char *code_of(const char *moves)
{
    gmk_game *game = game_from_moves(15, GMK_RENJU, moves);
    const named_opening *o = named_opening_of(15, game_tip(game));
    gmk_game_free(game);
    return o ? o->code : "none";
}

TEST(an_opening_is_named_however_it_is_turned)
{
    assert_string_equal(code_of("h8 h9 i9"), "D4");
    assert_string_equal(code_of("h8 g8 g7 a1 b1"), "D4");
    assert_string_equal(code_of("h8 g7 g9"), "I7");
    assert_string_equal(code_of("h8 i7 f10"), "I13");
    assert_string_equal(code_of("h8 h9"), "none");
    assert_string_equal(code_of("h8 h10 h9"), "none");
    assert_string_equal(code_of("g8 g9 h9"), "none");
    assert_string_equal(code_of("h8 h9 pass"), "none");
}

TEST(the_26_cover_every_start_in_the_central_squares)
{
    int uses[NAMED_OPENINGS] = {0};
    for (int i = 0; i < 9 * 25; i++) {
        const gmk_point stones[] = {
            {7, 7}, {6 + i % 3, 6 + i / 3 % 3}, {5 + i / 9 % 5, 5 + i / 45}};
        if (point_equal(stones[0], stones[1]) || point_equal(stones[0], stones[2]) ||
            point_equal(stones[1], stones[2]))
            continue;
        const named_opening *o = named_opening_of_stones(15, stones);
        assert_non_null(o);
        uses[o - named_openings]++;
    }
    for (int i = 0; i < NAMED_OPENINGS; i++)
        assert_true(uses[i] == 4 || uses[i] == 8);
}

TEST(an_opening_is_found_by_its_code_or_either_name)
{
    assert_string_equal(named_opening_find("i7")->name, "Hogetsu");
    assert_string_equal(named_opening_find("KAGETSU")->code, "D4");
    assert_string_equal(named_opening_find("瑞星")->code, "D11");
    assert_null(named_opening_find("D14"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_opening_is_named_however_it_is_turned),
        cmocka_unit_test(the_26_cover_every_start_in_the_central_squares),
        cmocka_unit_test(an_opening_is_found_by_its_code_or_either_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
