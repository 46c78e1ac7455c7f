/* Puzzles and lessons on the screen. */
#include <string.h>

#include "text/lessons.h"
#include "tui/user.h"

TEST(the_goal_stays_and_enter_goes_on_but_a_click_does_not)
{
    screen *s = USER("puzzle", "--ascii");
    user_play(s, "a1");
    screen_wait(s, "a1 misses the win");
    user_wait_point(s, "e9", "!");
    user_play(s, "f7");
    screen_wait(s, "White f6");
    user_play(s, "f11");
    screen_wait(s, "Solved!");
    assert_true(screen_has(s, "Black to win in 2 moves."));
    int column, row;
    user_find(s, "a1", &column, &row);
    screen_click(s, column, row);
    screen_wait(s, "That one is done");
    screen_type(s, "\r");
    screen_wait_gone(s, "Puzzle 1 of");
    screen_wait(s, "Your move, as");
    user_leave(s);
}

TEST(a_puzzles_buttons_show_the_solution_and_go_on)
{
    screen *s = USER("puzzle", "--number", "1");
    screen_click_text(s, "i Hint");
    screen_wait(s, "A hint costs");
    screen_type(s, "y");
    screen_wait(s, "Look for a point where you make");
    screen_click_text(s, "a Solution");
    screen_wait(s, "Show the solution?");
    screen_type(s, "y");
    screen_wait(s, "The solution: f7");
    screen_click_text(s, "w Why");
    screen_wait(s, "to step through it");
    screen_type(s, "\r");
    screen_wait(s, "Black f7 makes");
    screen_type(s, "q");
    screen_wait(s, "Next puzzle");
    screen_click_text(s, "Next puzzle");
    screen_wait(s, "Puzzle 2 of");
    screen_click_text(s, "n Skip");
    screen_wait(s, "Puzzle 3 of");
    user_leave(s);
}

TEST(enter_goes_on_and_places_nothing_until_the_cursor_has_moved)
{
    screen *s = USER("puzzle", "--number", "1");
    user_play(s, "f7");
    screen_wait(s, "White f6");
    user_play(s, "f11");
    screen_wait(s, "Solved!");
    screen_type(s, "\r\r\r\r");
    screen_wait(s, "Puzzle 2 of");
    screen_type(s, "i");
    screen_wait(s, "rating points. Go on?");
    screen_type(s, "n");
    user_leave(s);
}

TEST(both_are_reached_from_the_menu)
{
    screen *s = USER("--two-player");
    screen_click_text(s, "Menu");
    screen_wait(s, "Learn");
    screen_click_text(s, "Learn");
    screen_wait(s, "The four-three");
    screen_click_text(s, "The four-three");
    screen_wait(s, "Lesson 8 of 25");
    screen_type(s, "M");
    screen_wait(s, "Puzzles");
    screen_click_text(s, "Puzzles");
    screen_wait(s, "Defence");
    screen_click_text(s, "Defence");
    screen_wait(s, "to find the only defence.");
    user_leave(s);
}

/* The last words of a text would be the first to go. */
TEST(every_step_s_text_is_whole_at_80_by_24)
{
    screen *s = USER("learn");
    for (int i = 0; i < lessons_count; i++) {
        for (int step = 0; step < lesson_length(&lessons[i]); step++) {
            buffer title = {0};
            buffer_printf(&title, "%s, step %d of", lessons[i].title, step + 1);
            screen_wait(s, title.data);
            screen_wait(s, strrchr(lessons[i].steps[step].text, ' ') + 1);
            screen_type(s, "n");
            buffer_free(&title);
        }
    }
    screen_wait(s, "Puzzle 1 of");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_goal_stays_and_enter_goes_on_but_a_click_does_not),
        scratch_test(a_puzzles_buttons_show_the_solution_and_go_on),
        scratch_test(enter_goes_on_and_places_nothing_until_the_cursor_has_moved),
        scratch_test(both_are_reached_from_the_menu),
        scratch_test(every_step_s_text_is_whole_at_80_by_24),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
