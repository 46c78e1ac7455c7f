#include "play/browse.h"
#include "play/puppet.h"
#include "record/record.h"

static play *two_people(gmk_rule rule, opening_rule opening)
{
    return play_between(player_keyboard(), player_keyboard(), rule,
                        (play_state){.opening = opening});
}

#define assert_task(p, what, who)                                                                  \
    do {                                                                                           \
        assert_int_equal(play_task(p).kind, what);                                                 \
        assert_int_equal(play_task(p).seat, who);                                                  \
    } while (0)

TEST(pro_starts_on_the_centre_and_keeps_the_third_stone_away)
{
    play *p = two_people(GMK_RENJU, OPENING_PRO);
    assert_int_equal(try_move(p, "h9"), REFUSED_NOT_CENTRE);
    assert_int_equal(play_move(p, POINT_PASS), REFUSED_NO_PASSING);
    keyboard_moves(p, "h8 h9");
    assert_int_equal(try_move(p, "j10"), REFUSED_TOO_NEAR);
    assert_int_equal(try_move(p, "f8"), REFUSED_TOO_NEAR);
    keyboard_moves(p, "k8 i9 g7");
    play_free(p);
}

TEST(in_swap_one_seat_places_three_and_the_other_picks)
{
    play *p = two_people(GMK_FREESTYLE, OPENING_SWAP);
    assert_int_equal(play_choose(p, OPENING_TAKE_BLACK), REFUSED_NO_CHOICE);
    keyboard_moves(p, "h8");
    assert_task(p, TASK_PLACE, SEAT_A);
    keyboard_moves(p, "i9 a1");
    assert_task(p, TASK_CHOOSE, SEAT_B);
    assert_int_equal(try_move(p, "b2"), REFUSED_MUST_CHOOSE);
    assert_int_equal(play_choose(p, OPENING_ADD_TWO), REFUSED_MUST_CHOOSE);
    assert_int_equal(play_choose(p, OPENING_TAKE_BLACK), PLAY_DONE);
    assert_task(p, TASK_MOVE, SEAT_A);
    assert_int_equal(play_task(p).color, GMK_WHITE);
    play_free(p);
}

TEST(swap2_is_undone_and_redone_choice_by_choice)
{
    play *p = two_people(GMK_FREESTYLE, OPENING_SWAP2);
    keyboard_moves(p, "h8 i9 a1");
    assert_int_equal(play_choose(p, OPENING_ADD_TWO), PLAY_DONE);
    assert_task(p, TASK_PLACE, SEAT_B);
    keyboard_moves(p, "b2 c3");
    assert_task(p, TASK_CHOOSE, SEAT_A);
    assert_int_equal(play_choose(p, OPENING_TAKE_WHITE), PLAY_DONE);
    assert_task(p, TASK_MOVE, SEAT_A);
    int steps = 0;
    while (play_undo(p) == PLAY_DONE)
        steps++;
    assert_int_equal(steps, 7);
    while (play_redo(p) == PLAY_DONE)
        steps--;
    assert_int_equal(steps, 0);
    assert_task(p, TASK_MOVE, SEAT_A);
    play_free(p);
}

TEST(the_computer_plays_every_opening_to_the_end_under_every_rule)
{
    for (int i = 0; i < 10; i++) {
        const computer_setup a = {.level = 3, .seed = i, .time_ms = 20, .memory = 2 << 20};
        const computer_setup b = {.level = 2 + i % 3, .seed = i, .time_ms = 20, .memory = 2 << 20};
        play *p = play_new(NULL);
        play_start(p, game_from_moves(7 + i % 3, every_rule[i % 5], ""),
                   &(play_state){.opening = (opening_rule)(i % 4)}, player_computer(&a),
                   player_computer(&b), NULL);
        wait_for_computer(p);
        assert_int_equal(play_get_mode(p), PLAY_OVER);
        play_free(p);
    }
}

static void assert_survives_saving(play *p)
{
    buffer text = {0};
    record copy;
    play_state loaded;
    assert_ok(record_write(play_record(p), GMK_FORMAT_SGF, &text));
    assert_ok(record_read(text.data, text.length, NULL, &copy));
    state_load(&loaded, copy.game);
    const play_state state = play_get_state(p);
    const task next = state_task(&loaded, game_tip(copy.game));
    assert_int_equal(game_tip(copy.game)->number, tip_number(p));
    assert_task(p, next.kind, next.seat);
    assert_int_equal(state_result(&loaded, game_tip(copy.game)), play_result(p));
    assert_int_equal(loaded.opening, state.opening);
    assert_int_equal(loaded.decisions.count, state.decisions.count);
    assert_memory_equal(&next.offers, (opening_offers[]){play_task(p).offers}, sizeof next.offers);
    assert_int_equal(loaded.ruling, state.ruling);
    assert_int_equal(state_seat_of(&loaded, GMK_BLACK), state_seat_of(&state, GMK_BLACK));
    record_free(&copy);
    buffer_free(&text);
}

static void do_anything(play *p, rng *random)
{
    switch (rng_below(random, 32)) {
    case 0:
    case 1:
    case 2:
        play_undo(p);
        break;
    case 3:
    case 4:
        play_redo(p);
        break;
    case 5:
        play_step(p, rng_below(random, 9) - 4);
        break;
    case 6:
        play_from_here(p);
        break;
    case 7:
        play_go_to_end(p);
        break;
    case 8:
        (void)(rng_below(random, 4) ? play_switch_variation(p, 1) : play_resign(p));
        break;
    case 9:
        (void)(rng_below(random, 4) ? play_offer_draw(p) : play_answer(p, true));
        break;
    case 10:
        (void)(rng_below(random, 6) ? play_move(p, POINT_PASS) : play_rematch(p));
        break;
    case 11:
    case 12:
    case 13:
        play_choose(p, (opening_choice)rng_below(random, 3));
        break;
    default:
        keyboard_step_at_random(p, random);
    }
}

TEST(whatever_is_done_somebody_is_asked_and_the_save_holds_the_same_game)
{
    for (int seed = 0; seed < 60; seed++) {
        rng random = {(uint64_t)seed};
        const opening_rule opening = (opening_rule)(seed % OPENING_COUNT);
        play *p =
            two_people(opening_rows[opening].size ? GMK_RENJU : every_rule[seed % 5], opening);
        for (int i = 0; i < 150; i++) {
            do_anything(p, &random);
            assert_int_equal(play_awaits_keyboard(p), play_get_mode(p) == PLAY_LIVE);
            assert_survives_saving(p);
            for (play_event event; play_next_event(p, &event);)
                continue;
        }
        play_free(p);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pro_starts_on_the_centre_and_keeps_the_third_stone_away),
        cmocka_unit_test(in_swap_one_seat_places_three_and_the_other_picks),
        cmocka_unit_test(swap2_is_undone_and_redone_choice_by_choice),
        cmocka_unit_test(the_computer_plays_every_opening_to_the_end_under_every_rule),
        cmocka_unit_test(whatever_is_done_somebody_is_asked_and_the_save_holds_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
