/* Which games go on the player's record. */
#include "play/inside.h"
#include "play/puppet.h"
#include "play/replica.h"
#include "support/run.h"
#include "support/scratch.h"

#define FOUR_AGAINST_LEVEL_1                                                                       \
    "(;GMK[1]XA[person 0 0]XB[computer 1 0]XO[free a]"                                             \
    ";B[dh];W[aa];B[eh];W[ca];B[fh];W[ea];B[gh];W[ga])"

static unrated_reason draw_after(int size, int stones, bool assisted)
{
    play *p = play_new(NULL);
    play_start(p, game_from_moves(size, GMK_FREESTYLE, ""), &(play_state){0}, player_keyboard(),
               player_keyboard(), NULL);
    for (int i = 0; i < stones; i++)
        assert_int_equal(play_move(p, (gmk_point){i % 8, i / 8}), PLAY_DONE);
    if (assisted)
        play_mark_assisted(p);
    play_offer_draw(p);
    play_answer(p, true);
    const play_event end = expect_event(p, EVENT_ENDED);
    assert_int_equal(end.counts, end.unrated == UNRATED_NONE);
    play_free(p);
    return end.unrated;
}

TEST(a_draw_counts_only_if_it_was_played_for_on_a_full_board_without_help)
{
    assert_int_equal(draw_after(15, 30, false), UNRATED_NONE);
    assert_int_equal(draw_after(15, 29, false), UNRATED_EARLY_DRAW);
    assert_int_equal(draw_after(14, 30, false), UNRATED_SMALL_BOARD_DRAW);
    assert_int_equal(draw_after(15, 30, true), UNRATED_ASSISTED_DRAW);
}

TEST(the_computer_plays_on_from_an_opening_that_it_dislikes)
{
    const int worse = -SCORE_DECIDED / 2;
    board b = board_from_diagram(15, GMK_FREESTYLE, "X O");
    assert_false(draw_is_welcome(&b, GMK_WHITE, GMK_BLACK, worse));
    for (int i = 0; b.stones < EARLY_DRAW_STONES; i++)
        board_set(&b, (gmk_point){i % 7 * 2, 2 + i / 7 * 2}, (gmk_color)(i % 2));
    assert_true(draw_is_welcome(&b, GMK_WHITE, GMK_BLACK, worse));
}

TEST(a_loss_on_time_counts_but_a_win_does_not)
{
    for (seat flagged = SEAT_A; flagged <= SEAT_B; flagged++) {
        puppet computer;
        play *p = play_between(player_keyboard(), puppet_init(&computer, PLAYER_COMPUTER),
                               GMK_FREESTYLE, (play_state){0});
        play_submit(p, &(player_message){.kind = MESSAGE_TIMEOUT, .seat = flagged});
        assert_int_equal(expect_event(p, EVENT_ENDED).counts, flagged == SEAT_A);
        play_free(p);
    }
}

TEST(a_computer_that_is_held_below_its_level_is_help)
{
    static const struct {
        computer_setup setup;
        bool assisted;
    } cases[] = {{{.level = 4}, false},
                 {{.level = 4, .time_ms = 5000}, false},
                 {{.level = 2, .depth = 1}, false},
                 {{.level = 9, .depth = 1}, true},
                 {{.level = 9, .time_ms = 10}, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play *p = play_between(player_keyboard(), player_computer(&cases[i].setup), GMK_FREESTYLE,
                               (play_state){0});
        keyboard_moves(p, "h8");
        wait_for_computer(p);
        assert_int_equal(play_get_state(p).assisted, cases[i].assisted);
        play_free(p);
    }
}

static void expect_rated(run r, bool is_rated)
{
    assert_contains(buffer_text(&r.out), "Black wins");
    assert_int_equal(strstr(buffer_text(&r.out), "Rating ") != NULL, is_rated);
    run_free(&r);
}

TEST(a_won_position_counts_once_and_only_against_the_level_that_played_it)
{
    expect_rated(run_gomoku("open ~/won.sgf\nh8\n", scratch_write("won.sgf", FOUR_AGAINST_LEVEL_1)),
                 false);
    scratch_write("state/gomoku/first.sgf", FOUR_AGAINST_LEVEL_1);
    expect_rated(run_gomoku("h8\n", "--resume", "--level", "9"), false);
    scratch_write("state/gomoku/second.sgf", FOUR_AGAINST_LEVEL_1);
    expect_rated(run_gomoku("h8\n", "--resume"), true);
}

TEST(a_history_with_a_cut_last_line_takes_the_next_game)
{
    const char *path = scratch_write("state/gomoku/history", "1700000000 3 w\n17000");
    scratch_write("state/gomoku/game.sgf", FOUR_AGAINST_LEVEL_1);
    expect_rated(run_gomoku("h8\n", "--resume"), true);
    assert_contains(scratch_read(path), "w\n17000\n");
    assert_contains(scratch_read(path), " 1 w\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_counts_only_if_it_was_played_for_on_a_full_board_without_help),
        cmocka_unit_test(the_computer_plays_on_from_an_opening_that_it_dislikes),
        cmocka_unit_test(a_loss_on_time_counts_but_a_win_does_not),
        cmocka_unit_test(a_computer_that_is_held_below_its_level_is_help),
        scratch_test(a_won_position_counts_once_and_only_against_the_level_that_played_it),
        scratch_test(a_history_with_a_cut_last_line_takes_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
