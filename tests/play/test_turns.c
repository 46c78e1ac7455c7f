#include <string.h>

#include "play/browse.h"
#include "play/inside.h"
#include "play/puppet.h"
#include "play/replica.h"

static play *two_people(gmk_rule rule, play_state state)
{
    return play_between(player_keyboard(), player_keyboard(), rule, state);
}

static play_state with_clock(int64_t ms, int64_t increment_ms)
{
    play_state state = {0};
    state_set_clock(&state, ms, increment_ms);
    return state;
}

TEST(undo_between_two_people_is_one_stone)
{
    play *p = two_people(GMK_FREESTYLE, (play_state){0});
    assert_int_equal(play_undo(p), REFUSED_NO_UNDO);
    keyboard_moves(p, "h8 i9");
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_int_equal(tip_number(p), 1);
    assert_int_equal(play_redo(p), PLAY_DONE);
    assert_int_equal(play_redo(p), REFUSED_NO_REDO);
    assert_int_equal(tip_number(p), 2);
    play_free(p);
}

TEST(undo_against_the_computer_is_a_whole_turn_and_spares_its_first_stone)
{
    puppet ai;
    play *p = play_between(puppet_init(&ai, PLAYER_COMPUTER), player_keyboard(), GMK_FREESTYLE,
                           (play_state){0});
    puppet_move(p, &ai, "h8");
    assert_int_equal(play_undo(p), REFUSED_NO_UNDO);
    keyboard_moves(p, "i9");
    puppet_move(p, &ai, "g7");
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_int_equal(expect_event(p, EVENT_UNDONE).count, 2);
    assert_int_equal(play_redo(p), PLAY_DONE);
    assert_int_equal(tip_number(p), 3);
    assert_true(play_awaits_keyboard(p));
    play_free(p);
    assert_int_equal(ai.destroyed, 1);
}

TEST(an_answer_that_comes_after_an_undo_is_dropped)
{
    puppet ai;
    play *p = play_between(player_keyboard(), puppet_init(&ai, PLAYER_COMPUTER), GMK_FREESTYLE,
                           (play_state){0});
    keyboard_moves(p, "h8");
    assert_int_equal(try_move(p, "a1"), REFUSED_NOT_YOUR_TURN);
    const uint64_t old = ai.turn;
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_int_equal(ai.cancels, 1);
    keyboard_moves(p, "g7");
    puppet_do(p, &ai, (player_message){.kind = MESSAGE_MOVE, .turn = old, .at = point_named("i9")});
    assert_int_equal(tip_number(p), 1);
    puppet_move(p, &ai, "i9");
    assert_int_equal(tip_number(p), 2);
    play_free(p);
}

TEST(an_illegal_move_fails_its_player_and_keeps_the_game)
{
    puppet engine;
    play *p = play_between(player_keyboard(), puppet_init(&engine, PLAYER_ENGINE), GMK_FREESTYLE,
                           (play_state){0});
    keyboard_moves(p, "h8");
    puppet_move(p, &engine, "h8");
    assert_non_null(strstr(expect_event(p, EVENT_FAILED).text, "h8"));
    assert_true(play_has_failed(p, SEAT_B));
    assert_int_equal(play_result(p), GMK_OPEN);
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_false(play_has_failed(p, SEAT_B));
    play_free(p);
}

TEST(only_the_first_end_of_a_game_counts)
{
    play *p = two_people(GMK_FREESTYLE, (play_state){0});
    keyboard_moves(p, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_true(expect_event(p, EVENT_ENDED).counts);
    assert_int_equal(try_move(p, "e2"), REFUSED_GAME_OVER);
    assert_int_equal(play_undo(p), PLAY_DONE);
    keyboard_moves(p, "e1");
    assert_false(expect_event(p, EVENT_ENDED).counts);
    play_free(p);
}

TEST(undo_after_resigning_takes_back_only_that)
{
    play *p = two_people(GMK_FREESTYLE, (play_state){0});
    keyboard_moves(p, "h8");
    assert_int_equal(play_resign(p), PLAY_DONE);
    assert_int_equal(play_result(p), GMK_BLACK_WINS);
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_int_equal(play_get_mode(p), PLAY_LIVE);
    assert_int_equal(tip_number(p), 1);
    play_free(p);
}

TEST(a_clock_gains_its_increment_and_wakes_the_poll_when_it_runs_out)
{
    play *p = two_people(GMK_FREESTYLE, with_clock(600000, 900000));
    keyboard_moves(p, "h8");
    assert_true(play_clock_ms(p, SEAT_A) > 900000);
    assert_int_equal(play_running_clock(p), SEAT_B);
    play_set_clock(p, SEAT_B, 5);
    for (play_event event; play_result(p) == GMK_OPEN; play_wait(p, NULL, 0, -1)) {
        while (play_next_event(p, &event))
            continue;
    }
    assert_int_equal(expect_event(p, EVENT_ENDED).ruling, RULING_TIME);
    assert_int_equal(play_result(p), GMK_BLACK_WINS);
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_true(play_clock_ms(p, SEAT_B) > 500000);
    play_free(p);
}

TEST(a_move_after_the_flag_has_fallen_is_too_late)
{
    play *p = two_people(GMK_FREESTYLE, with_clock(600000, 1000));
    play_set_clock(p, SEAT_A, 0);
    assert_int_equal(try_move(p, "h8"), REFUSED_GAME_OVER);
    assert_int_equal(play_result(p), GMK_WHITE_WINS);
    play_free(p);
}

TEST(the_computer_takes_a_draw_only_when_it_has_reason_to)
{
    const board even = board_from_diagram(15, GMK_FREESTYLE, "X O");
    assert_false(draw_is_welcome(&even, GMK_WHITE, GMK_BLACK, 0));
    assert_true(draw_is_welcome(&even, GMK_WHITE, GMK_BLACK, -SCORE_DECIDED - 1));
    assert_false(draw_is_welcome(&even, GMK_WHITE, GMK_BLACK, SCORE_DECIDED + 1));
    const board four = board_from_diagram(15, GMK_FREESTYLE, ". X X X X .");
    assert_true(draw_is_welcome(&four, GMK_WHITE, GMK_WHITE, 0));
    assert_false(draw_is_welcome(&four, GMK_BLACK, GMK_WHITE, 0));
    const board no_room = board_from_diagram(5, GMK_FREESTYLE,
                                             "X . . . ./"
                                             ". . . X ./"
                                             ". X . . ./"
                                             ". . . . X/"
                                             ". . X . .");
    assert_true(draw_is_welcome(&no_room, GMK_WHITE, GMK_BLACK, 0));
}

TEST(a_draw_offer_outlives_its_makers_move_but_not_the_reply)
{
    play *p = two_people(GMK_FREESTYLE, (play_state){0});
    assert_int_equal(play_offer_draw(p), PLAY_DONE);
    keyboard_moves(p, "h8");
    assert_int_equal(play_offer_open(p, NULL), OFFER_DRAW);
    keyboard_moves(p, "i9");
    assert_int_equal(play_answer(p, true), REFUSED_NO_OFFER);
    assert_int_equal(play_offer_draw(p), PLAY_DONE);
    assert_int_equal(play_offer_draw(p), REFUSED_OFFER_OPEN);
    assert_int_equal(play_answer(p, true), PLAY_DONE);
    assert_int_equal(play_result(p), GMK_DRAW);
    play_free(p);
}

TEST(a_remote_undo_and_rematch_need_the_other_sides_word)
{
    puppet peer;
    play *p = play_between(player_keyboard(), puppet_init(&peer, PLAYER_REMOTE), GMK_FREESTYLE,
                           with_clock(600000, 0));
    keyboard_moves(p, "h8");
    assert_true(peer.heard.left_ms > 0);
    puppet_do(
        p, &peer,
        (player_message){.kind = MESSAGE_MOVE, .turn = peer.turn, .at = {0, 0}, .left_ms = 4321});
    assert_int_equal(play_clock_ms(p, SEAT_B), 4321);
    assert_false(play_allows_help(p));
    assert_int_equal(play_undo(p), PLAY_DONE);
    assert_int_equal(tip_number(p), 2);
    assert_int_equal(play_answer(p, true), REFUSED_NO_OFFER);
    puppet_do(p, &peer, (player_message){.kind = MESSAGE_ACCEPT, .offer = OFFER_UNDO});
    assert_int_equal(tip_number(p), 0);
    assert_int_equal(play_rematch(p), REFUSED_NOT_OVER);
    puppet_do(p, &peer, (player_message){.kind = MESSAGE_RESIGN});
    assert_true(play_allows_help(p));
    puppet_do(p, &peer, (player_message){.kind = MESSAGE_OFFER, .offer = OFFER_REMATCH});
    assert_int_equal(play_rematch(p), PLAY_DONE);
    assert_int_equal(play_task(p).seat, SEAT_B);
    assert_int_equal(play_task(p).color, GMK_BLACK);
    play_free(p);
}

TEST(clocks_and_moves_wait_while_the_other_player_is_away)
{
    puppet peer;
    play *p = play_between(player_keyboard(), puppet_init(&peer, PLAYER_REMOTE), GMK_FREESTYLE,
                           with_clock(600000, 0));
    puppet_do(p, &peer, (player_message){.kind = MESSAGE_AWAY, .text = "gone\033[2J"});
    assert_string_equal(play_away_text(p), "gone?[2J");
    assert_int_equal(play_running_clock(p), SEAT_NONE);
    assert_int_equal(try_move(p, "h8"), REFUSED_AWAY);
    const play_state theirs = with_clock(5000000, 0);
    puppet_do(p, &peer,
              (player_message){.kind = MESSAGE_REPLACE,
                               .game = game_from_moves(11, GMK_RENJU, "f6 g7"),
                               .state = &theirs});
    assert_int_equal(play_clock_ms(p, SEAT_A), 5000000);
    puppet_do(p, &peer, (player_message){.kind = MESSAGE_BACK});
    keyboard_moves(p, "a1");
    assert_int_equal(tip_number(p), 3);
    play_free(p);
}

TEST(a_watcher_has_no_seat_and_one_player_for_both)
{
    puppet room;
    player *both = puppet_init(&room, PLAYER_REMOTE);
    play *p = play_between(both, both, GMK_FREESTYLE, (play_state){0});
    assert_int_equal(try_move(p, "h8"), REFUSED_NO_SEAT);
    assert_int_equal(play_resign(p), REFUSED_NO_SEAT);
    puppet_move(p, &room, "h8");
    assert_int_equal(play_step(p, -1), PLAY_DONE);
    assert_int_equal(
        play_submit(p, &(player_message){.kind = MESSAGE_MOVE, .seat = SEAT_B, .at = {1, 1}}),
        PLAY_DONE);
    assert_int_equal(gmk_game_move_count(play_game(p)), 2);
    play_free(p);
    assert_int_equal(room.destroyed, 1);
}

TEST(viewing_leaves_the_main_line_alone_until_play_goes_on_from_there)
{
    play *p = two_people(GMK_FREESTYLE, with_clock(600000, 0));
    keyboard_moves(p, "h8 i9 j10");
    assert_int_equal(play_step(p, -2), PLAY_DONE);
    assert_int_equal(play_running_clock(p), SEAT_NONE);
    keyboard_moves(p, "a1");
    assert_point(node_point(game_tip(play_game(p))), "j10");
    assert_int_equal(play_switch_variation(p, 1), PLAY_DONE);
    assert_point(node_point(game_current(play_game(p))), "i9");
    assert_int_equal(play_go_to_move(p, 4), REFUSED_NO_SUCH_MOVE);
    assert_int_equal(play_go_to_move(p, 3), PLAY_DONE);
    assert_true(play_awaits_keyboard(p));
    assert_int_equal(play_switch_variation(p, -1), PLAY_DONE);
    assert_int_equal(play_from_here(p), PLAY_DONE);
    assert_point(node_point(game_tip(play_game(p))), "a1");
    assert_int_equal(play_running_clock(p), SEAT_A);
    play_free(p);
}

TEST(a_position_that_is_set_up_becomes_a_game_or_leaves_no_trace)
{
    play *p = two_people(GMK_FREESTYLE, (play_state){0});
    keyboard_moves(p, "h8");
    for (int keep = 0; keep < 2; keep++) {
        assert_int_equal(play_setup_begin(p), PLAY_DONE);
        assert_int_equal(try_move(p, "c3"), REFUSED_IN_SETUP);
        play_setup_stone(p, point_named("h8"), GMK_EMPTY);
        play_setup_stone(p, point_named("a1"), GMK_WHITE);
        play_setup_mover(p, GMK_WHITE);
        assert_int_equal(play_setup_end(p, keep), PLAY_DONE);
        assert_int_equal(gmk_game_stone(play_game(p), point_named("h8")),
                         keep ? GMK_EMPTY : GMK_BLACK);
    }
    assert_int_equal(game_root(play_game(p))->notes->stone_count, 1);
    assert_int_equal(play_task(p).color, GMK_WHITE);
    play_free(p);
}

TEST(a_search_without_end_is_cancelled_by_undo)
{
    const computer_setup setup = {.level = 10, .time_ms = 3600000, .memory = 4 << 20};
    play *p = play_new(NULL);
    play_start(p, game_from_moves(15, GMK_FREESTYLE, "e5 g6 i4 f7"), &(play_state){0},
               player_keyboard(), player_computer(&setup), NULL);
    keyboard_moves(p, "h8");
    assert_true(play_is_thinking(p));
    assert_int_equal(play_undo(p), PLAY_DONE);
    play_wait(p, NULL, 0, 0);
    assert_int_equal(tip_number(p), 4);
    play_free(p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_between_two_people_is_one_stone),
        cmocka_unit_test(undo_against_the_computer_is_a_whole_turn_and_spares_its_first_stone),
        cmocka_unit_test(an_answer_that_comes_after_an_undo_is_dropped),
        cmocka_unit_test(an_illegal_move_fails_its_player_and_keeps_the_game),
        cmocka_unit_test(only_the_first_end_of_a_game_counts),
        cmocka_unit_test(undo_after_resigning_takes_back_only_that),
        cmocka_unit_test(a_clock_gains_its_increment_and_wakes_the_poll_when_it_runs_out),
        cmocka_unit_test(a_move_after_the_flag_has_fallen_is_too_late),
        cmocka_unit_test(the_computer_takes_a_draw_only_when_it_has_reason_to),
        cmocka_unit_test(a_draw_offer_outlives_its_makers_move_but_not_the_reply),
        cmocka_unit_test(a_remote_undo_and_rematch_need_the_other_sides_word),
        cmocka_unit_test(clocks_and_moves_wait_while_the_other_player_is_away),
        cmocka_unit_test(a_watcher_has_no_seat_and_one_player_for_both),
        cmocka_unit_test(viewing_leaves_the_main_line_alone_until_play_goes_on_from_there),
        cmocka_unit_test(a_position_that_is_set_up_becomes_a_game_or_leaves_no_trace),
        cmocka_unit_test(a_search_without_end_is_cancelled_by_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
