#include <string.h>

#include "base/util.h"
#include "support/check.h"

static line_verdict verdict(gmk_rule rule, const char *diagram, const char *at, gmk_color color)
{
    const board b = board_from_diagram(15, rule, diagram);
    return judge_point(&b, point_named(at), color).verdict;
}

static gmk_foul foul(const char *diagram, const char *at)
{
    const board b = board_from_diagram(15, GMK_RENJU, diagram);
    assert_true(board_is_free(&b, point_named(at)));
    return judge_foul(&b, point_named(at));
}

TEST(five_wins_under_every_rule_in_every_direction)
{
    const char *star = ". . . . . ./"
                       "X . X . X ./"
                       ". X X X . ./"
                       "X X . X X ./"
                       ". X X X . ./"
                       "X . X . X ./";
    for (int i = 0; i < COUNT_OF(every_rule); i++) {
        const board b = board_from_diagram(15, every_rule[i], star);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            assert_int_equal(judge_direction(&b, point_named("c3"), GMK_BLACK, direction).verdict,
                             LINE_WINS);
        assert_int_equal(verdict(every_rule[i], ". X X . X ./", "d1", GMK_BLACK), LINE_SHORT);
    }
}

TEST(six_wins_only_where_the_rule_allows)
{
    const char *black = ". X X X . X X ./", *white = ". O O O . O O ./";
    assert_int_equal(verdict(GMK_FREESTYLE, black, "e1", GMK_BLACK), LINE_WINS);
    assert_int_equal(verdict(GMK_STANDARD, black, "e1", GMK_BLACK), LINE_TOO_LONG);
    assert_int_equal(verdict(GMK_STANDARD, white, "e1", GMK_WHITE), LINE_TOO_LONG);
    assert_int_equal(verdict(GMK_RENJU, black, "e1", GMK_BLACK), LINE_TOO_LONG);
    assert_int_equal(verdict(GMK_RENJU, white, "e1", GMK_WHITE), LINE_WINS);
    assert_int_equal(verdict(GMK_CARO, black, "e1", GMK_BLACK), LINE_TOO_LONG);
    assert_int_equal(verdict(GMK_CARO_OVERLINE, "O X X X . X X O/", "e1", GMK_BLACK), LINE_WINS);
}

TEST(in_caro_two_enemy_stones_close_a_five_and_the_edge_does_not)
{
    assert_int_equal(verdict(GMK_CARO, "O X X . X X O/", "d1", GMK_BLACK), LINE_CLOSED);
    assert_int_equal(verdict(GMK_CARO_OVERLINE, "O X X . X X O/", "d1", GMK_BLACK), LINE_CLOSED);
    assert_int_equal(verdict(GMK_STANDARD, "O X X . X X O/", "d1", GMK_BLACK), LINE_WINS);
    assert_int_equal(verdict(GMK_CARO, "O X X . X X . O/", "d1", GMK_BLACK), LINE_WINS);
    assert_int_equal(verdict(GMK_CARO, "X X . X X O/", "c1", GMK_BLACK), LINE_WINS);
}

TEST(an_overline_is_forbidden_unless_the_move_also_makes_five)
{
    assert_int_equal(foul("X X X . X X/", "d1"), GMK_OVERLINE);
    assert_int_equal(foul(". . . X . ./"
                          ". . . X . ./"
                          ". . . X . ./"
                          ". . . X . ./"
                          "X X X . X X/",
                          "d1"),
                     GMK_NO_FOUL);
}

TEST(two_fours_are_forbidden_even_in_one_line)
{
    assert_int_equal(foul(". . . X/"
                          ". . . X/"
                          ". . . X/"
                          "X X X ./",
                          "d1"),
                     GMK_DOUBLE_FOUR);
    assert_int_equal(foul("X . X . X . X/", "d1"), GMK_DOUBLE_FOUR);
    assert_int_equal(foul("X X . . X . X X/", "d1"), GMK_DOUBLE_FOUR);
    assert_int_equal(foul("X X X . . . X X X/", "e1"), GMK_DOUBLE_FOUR);
    assert_int_equal(foul(". X X . X ./", "d1"), GMK_NO_FOUL);
}

TEST(a_four_that_could_only_become_six_is_no_four)
{
    assert_int_equal(foul(". . . X . ./"
                          ". . . X . ./"
                          ". . . X . ./"
                          "X X X . . X/",
                          "d1"),
                     GMK_NO_FOUL);
}

TEST(two_threes_are_forbidden_and_a_four_with_a_three_is_not)
{
    assert_int_equal(foul(". . . . X . ./"
                          ". . . . . . ./"
                          ". . . . X . ./"
                          ". . X X . . ./"
                          ". . . . . . ./",
                          "e2"),
                     GMK_DOUBLE_THREE);
    assert_int_equal(foul(". . . . X . ./"
                          ". . . . X . ./"
                          "O X X X . . ./"
                          ". . . . . . ./",
                          "e2"),
                     GMK_NO_FOUL);
}

TEST(a_three_without_room_for_an_open_four_does_not_count)
{
    assert_int_equal(foul(". . . . X . ./"
                          ". . . . X . ./"
                          "O . X X . . O/"
                          ". . . . . . ./",
                          "e2"),
                     GMK_NO_FOUL);
    /* Either four would have an end that makes six. */
    assert_int_equal(foul(". . . . . X . . ./"
                          ". . . . . X . . ./"
                          "X . . X X . . . X/"
                          ". . . . . . . . ./",
                          "f2"),
                     GMK_NO_FOUL);
}

static void add_black(board *b, const char *points)
{
    for (size_t i = 0; i < strlen(points); i += 3)
        board_set(b, point_named((char[]){points[i], points[i + 1], 0}), GMK_BLACK);
}

/* e5 makes threes across and up. The one across opens only at f5. */
TEST(a_three_counts_only_if_the_move_that_opens_it_is_allowed)
{
    board b = board_from_diagram(15, GMK_RENJU,
                                 ". . . . X . . . ./"
                                 ". . . . X . . . ./"
                                 "O . X X . . . . ./"
                                 ". . . . . . . . ./"
                                 ". . . . . . . . ./"
                                 ". . . . . . . . ./"
                                 ". . . . . . . . ./");
    assert_int_equal(judge_foul(&b, point_named("e5")), GMK_DOUBLE_THREE);

    /* With threes in its file and on a diagonal, f5 is a double three itself. */
    add_black(&b, "f2 f3 g6 h7");
    assert_int_equal(judge_foul(&b, point_named("e5")), GMK_NO_FOUL);

    /* One level down: the three in the f file opens only at f4. Once that is a double four, f5 is
     * allowed again, and so e5 is forbidden again. */
    add_black(&b, "h4 i4 j4");
    assert_int_equal(judge_foul(&b, point_named("e5")), GMK_DOUBLE_THREE);
}

TEST(only_black_under_renju_has_forbidden_points_and_only_renju_has_passes)
{
    for (int i = 0; i < COUNT_OF(every_rule); i++) {
        const board b = board_from_diagram(15, every_rule[i], "X . X . X . X/");
        const bool renju = b.rule == GMK_RENJU;
        assert_int_equal(judge_legal(&b, point_named("d1"), GMK_BLACK),
                         renju ? GMK_ERR_FORBIDDEN : GMK_OK);
        assert_ok(judge_legal(&b, point_named("d1"), GMK_WHITE));
        assert_int_equal(judge_legal(&b, POINT_PASS, GMK_WHITE),
                         renju ? GMK_OK : GMK_ERR_NO_PASSING);
    }
}

/* A second judge, which slides windows along each line where the first follows rows. */

static int count_in(const board *b, gmk_point at, int direction, int from, int length,
                    gmk_color color)
{
    int count = 0;
    for (int i = from; i < from + length; i++) {
        const gmk_point p = point_step(at, direction, i);
        count += board_has(b, p) && board_at(b, p) == color;
    }
    return count;
}

/* How many of the two points beside the window hold `color`. */
static int flanking(const board *b, gmk_point at, int direction, int from, int length,
                    gmk_color color)
{
    return count_in(b, at, direction, from - 1, 1, color) +
           count_in(b, at, direction, from + length, 1, color);
}

static bool window_wins(const board *b, gmk_point at, int direction, int from, gmk_color color)
{
    if (count_in(b, at, direction, from, 5, color) < 5)
        return false;
    if (flanking(b, at, direction, from, 5, color))
        return b->rule == GMK_FREESTYLE || b->rule == GMK_CARO_OVERLINE ||
               (b->rule == GMK_RENJU && color == GMK_WHITE);
    return (b->rule != GMK_CARO && b->rule != GMK_CARO_OVERLINE) ||
           flanking(b, at, direction, from, 5, color_other(color)) < 2;
}

static bool brute_wins(const board *b, gmk_point at, gmk_color color)
{
    for (int i = 0; i < 5 * DIRECTIONS; i++) {
        if (window_wins(b, at, i / 5, -(i % 5), color))
            return true;
    }
    return false;
}

/* Fours are told apart by their stones, so an open four, which fills two windows, is one. */
static int brute_fours(const board *b, gmk_point at, int direction)
{
    int fours = 0;
    unsigned previous = 0;
    for (int from = -4; from <= 0; from++) {
        if (count_in(b, at, direction, from, 5, GMK_BLACK) != 4 ||
            count_in(b, at, direction, from, 5, GMK_EMPTY) != 1 ||
            flanking(b, at, direction, from, 5, GMK_BLACK))
            continue;
        unsigned stones = 0;
        for (int i = from; i < from + 5; i++)
            stones |= (unsigned)count_in(b, at, direction, i, 1, GMK_BLACK) << (i + 4);
        fours += stones != previous;
        previous = stones;
    }
    return fours;
}

static gmk_foul brute_foul(board b, gmk_point at, int depth);

/* With `depth` 0 it does not ask whether the opening move is allowed. */
static bool brute_three(const board *b, gmk_point at, int direction, int depth)
{
    for (int from = -3; from <= 0; from++) {
        if (count_in(b, at, direction, from, 4, GMK_BLACK) != 3 ||
            count_in(b, at, direction, from - 1, 6, GMK_EMPTY) != 3 ||
            flanking(b, at, direction, from - 1, 6, GMK_BLACK))
            continue;
        for (int i = from; i < from + 4; i++) {
            const gmk_point opener = point_step(at, direction, i);
            if (board_at(b, opener) != GMK_EMPTY)
                continue;
            board after = *b;
            board_set(&after, opener, GMK_BLACK);
            if (depth == 0 || (!brute_wins(&after, opener, GMK_BLACK) &&
                               brute_foul(*b, opener, depth - 1) == GMK_NO_FOUL))
                return true;
        }
    }
    return false;
}

static gmk_foul brute_foul(board b, gmk_point at, int depth)
{
    board_set(&b, at, GMK_BLACK);
    if (brute_wins(&b, at, GMK_BLACK))
        return GMK_NO_FOUL;
    int fours = 0, threes = 0, shapes = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
        for (int from = -5; from <= 0; from++) {
            if (count_in(&b, at, d, from, 6, GMK_BLACK) == 6)
                return GMK_OVERLINE;
        }
        fours += brute_fours(&b, at, d);
        shapes += brute_three(&b, at, d, 0);
    }
    for (int d = 0; d < DIRECTIONS && shapes >= 2; d++)
        threes += brute_three(&b, at, d, depth);
    return fours >= 2 ? GMK_DOUBLE_FOUR : threes >= 2 ? GMK_DOUBLE_THREE : GMK_NO_FOUL;
}

TEST(seeded_games_end_as_brute_force_says)
{
    int endings[GMK_DRAW + 1] = {0};
    for (int seed = 0; seed < 600; seed++) {
        rng random = {(uint64_t)seed};
        gmk_game *game;
        assert_ok(gmk_game_new(GMK_MIN_SIZE + seed % 18, every_rule[seed % 5], &game));
        const board *b = game_board(game);
        while (gmk_game_result(game) == GMK_OPEN) {
            const gmk_color color = gmk_game_to_move(game);
            const gmk_point at = random_move(b, color, &random);
            assert_ok(gmk_game_play(game, at));
            if (point_is_pass(at))
                continue;
            const gmk_result rest = b->stones == b->size * b->size ? GMK_DRAW : GMK_OPEN;
            assert_int_equal(gmk_game_result(game),
                             brute_wins(b, at, color) ? result_win_for(color) : rest);
        }
        endings[gmk_game_result(game)]++;
        gmk_game_free(game);
    }
    assert_true(endings[GMK_BLACK_WINS] && endings[GMK_WHITE_WINS] && endings[GMK_DRAW]);
}

TEST(seeded_fouls_agree_with_brute_force)
{
    int seen[GMK_DOUBLE_THREE + 1] = {0}, false_threes = 0, deeper = 0;
    for (int seed = 0; seed < 600; seed++) {
        rng random = {(uint64_t)seed};
        board b;
        board_init(&b, 11, GMK_RENJU);
        for (int i = 20 + seed % 25; i > 0; i--)
            board_set(&b, board_point(&b, rng_below(&random, 121)), i % 8 ? GMK_BLACK : GMK_WHITE);
        for (int i = 0; i < 121; i++) {
            const gmk_point at = board_point(&b, i);
            if (!board_is_free(&b, at))
                continue;
            const gmk_foul right = brute_foul(b, at, BOARD_MAX_POINTS);
            assert_int_equal(judge_foul(&b, at), right);
            seen[right]++;
            if (brute_foul(b, at, 0) == GMK_DOUBLE_THREE) {
                false_threes += right == GMK_NO_FOUL;
                deeper += brute_foul(b, at, 1) != right;
            }
        }
    }
    assert_true(seen[GMK_OVERLINE] > 100 && seen[GMK_DOUBLE_FOUR] > 100 &&
                seen[GMK_DOUBLE_THREE] > 100);
    assert_true(false_threes > 100 && deeper > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_wins_under_every_rule_in_every_direction),
        cmocka_unit_test(six_wins_only_where_the_rule_allows),
        cmocka_unit_test(in_caro_two_enemy_stones_close_a_five_and_the_edge_does_not),
        cmocka_unit_test(an_overline_is_forbidden_unless_the_move_also_makes_five),
        cmocka_unit_test(two_fours_are_forbidden_even_in_one_line),
        cmocka_unit_test(a_four_that_could_only_become_six_is_no_four),
        cmocka_unit_test(two_threes_are_forbidden_and_a_four_with_a_three_is_not),
        cmocka_unit_test(a_three_without_room_for_an_open_four_does_not_count),
        cmocka_unit_test(a_three_counts_only_if_the_move_that_opens_it_is_allowed),
        cmocka_unit_test(only_black_under_renju_has_forbidden_points_and_only_renju_has_passes),
        cmocka_unit_test(seeded_games_end_as_brute_force_says),
        cmocka_unit_test(seeded_fouls_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
