#include "support/check.h"
#include "support/screen.h"

/* White has the open three h10-j8, and Black is to move. */
#define IN_DANGER "h8i9g7h10h6j8f8i5"

static screen *open_game(const char *const *arguments, int columns, int rows)
{
    screen *s =
        screen_open((screen_options){.arguments = arguments, .columns = columns, .rows = rows});
    screen_wait(s, "Quit");
    return s;
}

static void quit(screen *s)
{
    screen_type(s, "\003");
    assert_int_equal(screen_wait_exit(s), 0);
    screen_close(s);
}

/* In the ASCII board's own columns. */
static uint32_t glyph_at(screen *s, const char *point)
{
    int column, row;
    assert_true(screen_find(s, "a b c d e", &column, &row));
    const gmk_point at = point_named(point);
    return screen_cell_at(s, column + 2 * at.x, row + 15 - at.y).code;
}

TEST(the_first_press_nudges_and_the_second_shows_the_move)
{
    screen *s = open_game(SCREEN_WORDS("--ascii", "h8a1i8b1g8c1a9d1"), 80, 24);
    screen_type(s, "i");
    screen_wait(s, "The other side is one stone from five.");
    assert_false(screen_has(s, "e1"));
    screen_type(s, "i");
    screen_wait(s, "Block at e1. It stops the four a1-d1.");
    assert_int_equal(glyph_at(s, "e1"), '*');
    screen_type(s, "\r");
    screen_wait_gone(s, "Block at e1");
    assert_int_equal(glyph_at(s, "e1"), 'X');
    quit(s);
}

TEST(overlays_read_without_colour_and_follow_the_game)
{
    screen *s = open_game(SCREEN_WORDS("--ascii", "--no-color", "--two-player", IN_DANGER), 80, 24);
    screen_type(s, "aHj");
    screen_wait(s, "h7: attack");
    assert_int_equal(glyph_at(s, "k7"), '5');
    screen_type(s, "Ht");
    screen_wait(s, "open three h10-j8: k7 g11");
    assert_int_equal(glyph_at(s, "g11"), 'w');
    screen_type(s, "u");
    screen_wait(s, "open three f8-h6");
    screen_type(s, "t");
    screen_wait_gone(s, "open three");
    quit(s);
}

TEST(a_lost_game_sets_its_lesson_before_it_answers_and_is_tried_again)
{
    const char *const moves = IN_DANGER "k4k7";
    screen *s = open_game(SCREEN_WORDS("--ascii", "--level", "6", "--time", "0.03", moves), 80, 24);
    screen_type(s, "/c3\r");
    screen_wait(s, "Press v to see");
    screen_type(s, "v");
    screen_wait(s, "You went wrong at move 9, k4.");
    screen_wait(s, "50%");
    screen_click_text(s, "Open three not blocked");
    screen_wait(s, "You played k4.");
    assert_false(screen_has(s, "k7"));
    screen_type(s, "/a1\r");
    screen_wait(s, "Not a1.");
    screen_type(s, "W");
    screen_wait(s, "open three: Three stones");
    screen_type(s, KEYS_ESCAPE);
    screen_wait_gone(s, "Glossary");
    screen_type(s, "/k7\r");
    screen_wait(s, "Remember: Block an open three");
    assert_true(screen_has(s, "Right!") && !screen_has(s, "0%"));
    assert_int_equal(glyph_at(s, "k7"), 'X');
    assert_int_equal(glyph_at(s, "k4"), '.');
    for (int rows = 30; rows > 0; rows -= 7) {
        screen_resize(s, 3 * rows, rows);
        screen_read(s, 1000);
    }
    screen_resize(s, 80, 24);
    screen_wait(s, "Lesson 1.");
    screen_type(s, ".");
    screen_wait(s, "Move 10, White k7");
    screen_type(s, "b");
    screen_wait(s, "Move 10 was your opponent's. Try move 9 again as Black.");
    screen_type(s, "/k7\r");
    screen_wait_gone(s, "Try move 9");
    screen_wait(s, "Your move");
    assert_false(screen_has(s, "c3"));
    quit(s);
}

TEST(the_coach_stops_the_game_and_shows_why_a_stone_at_a_time)
{
    screen *s = open_game(SCREEN_WORDS("--ascii", "--mode", "coach", IN_DANGER), 80, 24);
    screen_type(s, "/c3\r");
    screen_wait(s, "Look again!");
    screen_type(s, "w");
    screen_wait(s, "1 of 4: Black c3 does not stop the three h10-j8.");
    assert_int_equal(glyph_at(s, "c3"), '1');
    screen_type(s, "\r\r\r\r");
    screen_wait(s, "That was the last step.");
    screen_type(s, "w/a1\r");
    screen_wait(s, "a1 loses");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "Look again!");
    screen_type(s, "/k7\r");
    screen_wait(s, "Your move");
    assert_int_equal(glyph_at(s, "k7"), 'X');
    assert_int_equal(glyph_at(s, "c3"), '.');
    quit(s);
}

TEST(a_review_can_be_stopped_and_needs_moves)
{
    screen *s = open_game(SCREEN_WORDS("--two-player"), 80, 24);
    screen_type(s, "v");
    screen_wait(s, "There are no moves to review yet.");
    screen_close(s);
    s = open_game(SCREEN_WORDS("--two-player", "h8h9i9g7i7i8g10j7f6"), 80, 24);
    screen_type(s, "v");
    screen_wait(s, "Gomoku  Review");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "To move: White");
    screen_type(s, "v");
    screen_wait(s, "Gomoku  Review");
    quit(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_press_nudges_and_the_second_shows_the_move),
        cmocka_unit_test(overlays_read_without_colour_and_follow_the_game),
        cmocka_unit_test(a_lost_game_sets_its_lesson_before_it_answers_and_is_tried_again),
        cmocka_unit_test(a_review_can_be_stopped_and_needs_moves),
        cmocka_unit_test(the_coach_stops_the_game_and_shows_why_a_stone_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
