/* The coach's demonstrations, and a game with the coach, in plain mode. */
#include "support/run.h"
#include "support/scratch.h"

/* White has the open three h10-j8, and Black is to move. */
#define IN_DANGER "h8i9g7h10h6j8f8i5"

/* The parts must come in this order. Frees the run. */
#define EXPECT(r, ...) expect_in_order(r, ARGV(__VA_ARGS__))
static void expect_in_order(run r, const char *const *parts)
{
    const char *rest = buffer_text(&r.out);
    for (; *parts; parts++) {
        assert_contains(rest, *parts);
        rest = strstr(rest, *parts) + strlen(*parts);
    }
    assert_int_equal(r.status, 0);
    run_free(&r);
}

TEST(why_plays_out_the_hint_and_any_other_point_and_leaves_the_game_alone)
{
    EXPECT(run_gomoku("hint\nwhy\nwhy c3\nwhy h8\nwhy z9\nk7\n", "--two-player", IN_DANGER),
           "Block at k7.", "Type why", "1. ", "makes five in a row.",
           "After c3, White can win within 2 moves.", "makes five in a row.", "h8 is",
           "off the board", "\nBlack k7");
}

TEST(why_names_a_foul)
{
    EXPECT(run_gomoku("why j8\n", "--two-player", "--rule", "renju", "h8c3i8c13j10m3j9m13"),
           "j8 is forbidden to Black: it makes a double three.");
}

TEST(a_defence_can_be_tried_against_a_move_that_loses)
{
    EXPECT(run_gomoku("why c3\ndefend a1\n", "--two-player", IN_DANGER),
           "After a1, White wins in 1 move");
}

TEST(the_coach_stops_a_blunder_and_shows_it_only_when_asked)
{
    run r = run_gomoku("a1\na1\nwhy\nk7\n", "--plain", "--mode", "coach", IN_DANGER);
    const char *out = buffer_text(&r.out), *stopped = strstr(out, "Look again");
    assert_lacks(out, "\nBlack a1");
    assert_true(stopped && strstr(stopped, "h10-j8") > strstr(stopped, "That is the same move."));
    EXPECT(r, "After a1, White can win within 2 moves.", "does not stop the three h10-j8",
           "\nBlack k7", "\nWhite ");
}

TEST(a_hint_helps_with_the_coachs_question_in_a_game_that_is_lost_far_ahead)
{
    run r = run_gomoku("a5\nhint\n", "--plain", "--mode", "coach", "h8i6a1j6a3k6");
    assert_lacks(buffer_text(&r.out), "you have lost");
    EXPECT(r, "Another move stops that win.", "It stops the three i6-k6.");
}

TEST(a_right_answer_is_not_told_the_fault_of_the_move_that_it_replaces)
{
    run r = run_gomoku("review 1\ntry h8\ntry k8\n", "--two-player", "--time", "0.02",
                       "h8a1i9a15i8o1j8o15k8g8l8");
    assert_lacks(buffer_text(&r.out), "does not stop");
    assert_lacks(buffer_text(&r.out), "Try again");
    EXPECT(r, "h8 is", "Right: k8", "Remember: ");
}

TEST(a_stopped_move_can_be_played_anyway_and_the_game_is_never_rated)
{
    EXPECT(run_gomoku("a1\nplay\n", "--plain", "--mode", "coach", IN_DANGER), "Look again",
           "\nBlack a1");
    EXPECT(run_gomoku("h8\nresign\n", "--plain", "--mode", "coach"), "\nBlack h8", "You lost");
    run r = run_gomoku(NULL, "stats", "--json");
    assert_lacks(buffer_text(&r.out), "\"losses\": 1");
    run_free(&r);
}

TEST(a_reviews_lesson_is_played_out_and_leads_to_the_course_and_to_puzzles)
{
    EXPECT(run_gomoku("review 1\nwhy\nanswer\nlesson\nreturn\nsimilar\n", "--two-player", "--time",
                      "0.02", "a1o1a15h8o15i8c15j8m1k8"),
           "You played m1.", "After m1, White can win within 2 moves.",
           "The course teaches this in its lesson 4", "The open three", "1 of 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(why_plays_out_the_hint_and_any_other_point_and_leaves_the_game_alone),
        scratch_test(why_names_a_foul),
        scratch_test(a_defence_can_be_tried_against_a_move_that_loses),
        scratch_test(the_coach_stops_a_blunder_and_shows_it_only_when_asked),
        scratch_test(a_hint_helps_with_the_coachs_question_in_a_game_that_is_lost_far_ahead),
        scratch_test(a_right_answer_is_not_told_the_fault_of_the_move_that_it_replaces),
        scratch_test(a_stopped_move_can_be_played_anyway_and_the_game_is_never_rated),
        scratch_test(a_reviews_lesson_is_played_out_and_leads_to_the_course_and_to_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
