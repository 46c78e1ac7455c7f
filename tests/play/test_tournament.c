/* Renju's tournament openings, practice and strict mode. */
#include "base/words.h"
#include "engine/tournament.h"
#include "play/browse.h"
#include "play/puppet.h"
#include "record/record.h"
#include "support/run.h"

#define assert_done(why) assert_int_equal(why, PLAY_DONE)
#define assert_task(p, what, who)                                                                  \
    do {                                                                                           \
        assert_int_equal(play_task(p).kind, what);                                                 \
        assert_int_equal(play_task(p).seat, who);                                                  \
    } while (0)

/* Points, choices and numbers, split by spaces. */
static void take_steps(play *p, const char *steps)
{
    for (char word[8]; words_next(&steps, " ", word, sizeof word);) {
        const int choice = WORDS_FIND(word, opening_choice_names);
        assert_done(choice >= 0    ? play_choose(p, (opening_choice)choice)
                    : *word <= '9' ? play_declare(p, *word - '0')
                                   : try_move(p, word));
    }
}

static play *after(opening_rule opening, const char *steps)
{
    play *p = play_between(player_keyboard(), player_keyboard(), GMK_RENJU,
                           (play_state){.opening = opening});
    take_steps(p, steps);
    return p;
}

static refusal offer(play *p, const char *points)
{
    opening_offers offers = {0};
    for (char word[8]; words_next(&points, " ", word, sizeof word);)
        offers.at[offers.count++] = point_named(word);
    return play_offer_fifths(p, &offers, (gmk_point[2]){{0}});
}

TEST(under_rif_black_offers_two_and_white_keeps_one)
{
    play *p = after(OPENING_RIF, "");
    assert_int_equal(try_move(p, "g8"), REFUSED_NOT_CENTRE);
    take_steps(p, "h8");
    assert_int_equal(try_move(p, "h10"), REFUSED_TOO_FAR);
    take_steps(p, "h9");
    assert_int_equal(try_move(p, "h11"), REFUSED_TOO_FAR);
    take_steps(p, "h10 black");
    assert_task(p, TASK_STONE, SEAT_A);
    assert_int_equal(play_move(p, POINT_PASS), REFUSED_NO_PASSING);
    take_steps(p, "h7");
    assert_task(p, TASK_OFFER, SEAT_B);
    assert_int_equal(offer(p, "g8"), REFUSED_BAD_NUMBER);
    assert_int_equal(offer(p, "g8 h7"), REFUSED_OCCUPIED);
    assert_int_equal(offer(p, "g8 g8"), REFUSED_SYMMETRIC);
    assert_int_equal(offer(p, "g8 i8"), REFUSED_SYMMETRIC);
    assert_int_equal(play_keep(p, point_named("g8")), REFUSED_OTHER_TASK);
    assert_int_equal(play_task(p).offers.count, 0);
    assert_done(offer(p, "g8 g9"));
    assert_task(p, TASK_KEEP, SEAT_A);
    assert_int_equal(try_move(p, "i8"), REFUSED_NOT_OFFERED);
    assert_done(play_keep(p, point_named("g9")));
    assert_int_equal(gmk_game_stone(play_game(p), point_named("g9")), GMK_BLACK);
    assert_task(p, TASK_MOVE, SEAT_A);
    assert_int_equal(play_move(p, POINT_PASS), REFUSED_NO_PASSING);
    take_steps(p, "g8 pass");
    play_free(p);
}

TEST(the_number_is_declared_before_the_swap)
{
    play *p = after(OPENING_YAMAGUCHI, "h8 h9 h10");
    assert_task(p, TASK_DECLARE, SEAT_A);
    assert_int_equal(try_move(p, "h7"), REFUSED_OTHER_TASK);
    assert_int_equal(play_declare(p, 0), REFUSED_BAD_NUMBER);
    assert_done(play_declare(p, 12));
    take_steps(p, "white h7");
    assert_task(p, TASK_OFFER, SEAT_A);
    assert_int_equal(play_task(p).count, 12);
    play_free(p);

    p = after(OPENING_SOOSYRV8, "h8 h9 h10 black h7");
    assert_task(p, TASK_DECLARE, SEAT_A);
    assert_int_equal(play_declare(p, 9), REFUSED_BAD_NUMBER);
    take_steps(p, "1");
    assert_task(p, TASK_CHOOSE, SEAT_B);
    take_steps(p, "white g9");
    assert_task(p, TASK_KEEP, SEAT_B);
    play_free(p);
}

TEST(taraguchi_goes_by_swaps_or_by_ten_offers)
{
    play *p = after(OPENING_TARAGUCHI10, "h8 black h9 white j10 white");
    assert_int_equal(try_move(p, "d5"), REFUSED_TOO_FAR);
    take_steps(p, "e5");
    assert_task(p, TASK_CHOOSE_OR_OFFER, SEAT_A);
    take_steps(p, "white");
    assert_task(p, TASK_PLACE, SEAT_B);
    assert_int_equal(try_move(p, "c4"), REFUSED_TOO_FAR);
    take_steps(p, "d4 black");
    assert_task(p, TASK_MOVE, SEAT_B);
    for (int i = 0; i < 3; i++)
        assert_done(play_undo(p));
    assert_int_equal(offer(p, "a1 a2"), REFUSED_BAD_NUMBER);
    assert_task(p, TASK_CHOOSE_OR_OFFER, SEAT_A);
    assert_done(offer(p, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"));
    assert_task(p, TASK_KEEP, SEAT_B);
    play_free(p);
}

TEST(offers_are_symmetric_by_the_pattern_of_the_stones)
{
    static const struct {
        const char *start, *offers;
        refusal why;
    } cases[] = {
        {"h8 i9 i8 white h9", "g8 j8", REFUSED_SYMMETRIC},  /* an axis between two columns */
        {"h8 h9 i9 white i8", "g7 j10", REFUSED_SYMMETRIC}, /* a half turn */
        {"h8 h9 i9 white i8", "g8 h7", REFUSED_SYMMETRIC},  /* a diagonal */
        {"h8 i9 i8 white h9", "g8 g9", PLAY_DONE},          /* the colours would change */
        {"h8 h9 h10 white g7", "g8 i8", PLAY_DONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play *p = after(OPENING_RIF, cases[i].start);
        assert_int_equal(offer(p, cases[i].offers), cases[i].why);
        play_free(p);
    }
}

TEST(an_offer_that_is_picked_again_is_withdrawn_and_the_record_marks_the_rest)
{
    play *p = after(OPENING_YAMAGUCHI, "h8 h9 h10 3 white h7 g8 g9 g8 i8 a1 i8");
    buffer text = {0};
    assert_ok(record_write(play_record(p), GMK_FORMAT_SGF, &text));
    assert_contains(text.data, "XO[yamaguchi a 3 white g9 i8 a1]");
    assert_contains(text.data, "W[hi]TR[gg][ih][ao]");
    buffer_free(&text);
    play_free(p);
}

TEST(playing_on_from_a_fifth_move_that_was_not_offered_leaves_the_rule)
{
    play *p = after(OPENING_RIF, "h8 h9 h10 black h7 g8 g9 g9");
    assert_done(play_step(p, -1));
    assert_done(try_move(p, "a1"));
    assert_done(play_from_here(p));
    assert_int_equal(play_get_state(p).opening, OPENING_FREE);
    assert_task(p, TASK_MOVE, SEAT_A);
    play_free(p);
}

TEST(steps_in_a_row_earn_one_increment)
{
    enum { HOUR = 3600000 };
    play_state terms = {.opening = OPENING_YAMAGUCHI};
    state_set_clock(&terms, HOUR, HOUR);
    play *p = play_between(player_keyboard(), player_keyboard(), GMK_RENJU, terms);
    take_steps(p, "h8 h9 h10 3 white h7 g8 g9 g10 g9 a1");
    assert_in_range(play_clock_ms(p, SEAT_A), 2 * HOUR + 1, 3 * HOUR);
    assert_in_range(play_clock_ms(p, SEAT_B), 2 * HOUR + 1, 3 * HOUR);
    play_free(p);
}

TEST(a_kept_fifth_move_has_the_clock_of_the_player_who_offered_it)
{
    enum { HOUR = 3600000 };
    play_state terms = {.opening = OPENING_RIF};
    state_set_clock(&terms, HOUR, 0);
    terms.seats[SEAT_B].left_ms = 3 * (int64_t)HOUR;
    play *p = play_between(player_keyboard(), player_keyboard(), GMK_RENJU, terms);
    take_steps(p, "h8 i9 j7 white g7 i8 j8 j8");
    assert_in_range(node_left_ms(game_tip(play_game(p))), 1, HOUR);
    take_steps(p, "a1");
    assert_done(play_undo(p));
    assert_in_range(play_clock_ms(p, SEAT_A), 1, HOUR);
    assert_in_range(play_clock_ms(p, SEAT_B), 2 * HOUR, 3 * HOUR);
    play_free(p);
}

TEST(practice_starts_after_three_stones_and_a_rematch_keeps_it)
{
    play_state terms = {.opening = OPENING_TARAGUCHI10, .practice = named_opening_find("I7")};
    gmk_game *game = state_first_position(&terms, 15, GMK_RENJU);
    play *p = play_new(NULL);
    play_start(p, game, &terms, player_keyboard(), player_keyboard(), NULL);
    assert_task(p, TASK_CHOOSE, SEAT_B);
    assert_done(play_rematch(p));
    assert_task(p, TASK_CHOOSE, SEAT_A);
    assert_string_equal(named_opening_of(15, game_tip(play_game(p)))->name, "Hogetsu");
    assert_false(state_can_practise(OPENING_PRO));
    play_free(p);
}

TEST(in_a_strict_game_a_foul_loses)
{
    for (int strict = 0; strict < 2; strict++) {
        play *p = play_between(player_keyboard(), player_keyboard(), GMK_RENJU,
                               (play_state){.strict = strict});
        take_steps(p, "h8 a1 i8 a3 j9 a5 j10 a7");
        assert_int_equal(try_move(p, "j8"), strict ? PLAY_DONE : REFUSED_FORBIDDEN);
        assert_int_equal(play_result(p), strict ? GMK_WHITE_WINS : GMK_OPEN);
        play_state loaded;
        state_load(&loaded, play_record(p));
        assert_int_equal(loaded.strict, strict);
        play_free(p);
    }
}

TEST(nobody_passes_against_an_outside_engine)
{
    puppet engine;
    play *p = play_between(player_keyboard(), puppet_init(&engine, PLAYER_ENGINE), GMK_RENJU,
                           (play_state){0});
    assert_int_equal(play_move(p, POINT_PASS), REFUSED_PASS_UNKNOWN);
    play_free(p);
}

static opening_decision decision_after(opening_rule opening, const char *steps)
{
    play *p = after(opening, steps);
    const play_state now = play_get_state(p);
    const opening_progress so_far = state_progress(&now, tip_number(p));
    gmk_engine *engine;
    opening_decision made;
    assert_ok(gmk_engine_new(1, &engine));
    assert_ok(opening_decide(engine, game_board(play_game(p)), play_task(p).color, &so_far,
                             &(engine_request){.level = GMK_MAX_LEVEL, .nodes = 40000}, &made));
    gmk_engine_free(engine);
    play_free(p);
    return made;
}

TEST(the_computer_sees_through_a_lopsided_opening)
{
    assert_point(decision_after(OPENING_RIF, "h8 h9 i9 white g7 i8 a1").at, "a1");
    assert_int_equal(decision_after(OPENING_SOOSYRV8, "h8 h9 i9 white a1 2").choice,
                     OPENING_TAKE_BLACK);
    assert_int_equal(decision_after(OPENING_SOOSYRV8, "h8 i9 f6 white i8 8").choice,
                     OPENING_TAKE_WHITE);
    assert_int_equal(decision_after(OPENING_TARAGUCHI10, "h8 white h9 black i9 white e11").choice,
                     OPENING_OFFER);
    assert_true(decision_after(OPENING_YAMAGUCHI, "h8 h9 i9").number >
                decision_after(OPENING_YAMAGUCHI, "h8 h9 j6").number);
}

TEST(the_computer_gets_through_every_tournament_opening)
{
    for (opening_rule opening = OPENING_RIF; opening <= OPENING_TARAGUCHI10; opening++) {
        const computer_setup setup = {.level = 2, .seed = opening, .memory = 2 << 20};
        play *p = play_between(player_computer(&setup), player_computer(&setup), GMK_RENJU,
                               (play_state){.opening = opening});
        wait_for_computer(p);
        assert_int_equal(play_get_mode(p), PLAY_OVER);
        assert_non_null(named_opening_of(15, game_tip(play_game(p))));
        play_free(p);
    }
}

TEST(a_long_clock_is_kept_for_later_moves_and_the_computer_can_be_hurried)
{
    enum { LONG = 120 * 60000 };
    assert_in_range(computer_share_ms(LONG, 30000, 0), 1, 1000);
    assert_in_range(computer_share_ms(LONG, 30000, 3), 1, 3000);
    assert_in_range(computer_share_ms(LONG, 30000, 40), 120000, LONG / 10);

    const computer_setup endless = {.level = 10, .nodes = INT64_MAX, .pace_ms = LONG};
    play *p =
        play_between(player_keyboard(), player_computer(&endless), GMK_RENJU, (play_state){0});
    assert_int_equal(play_hurry(p), REFUSED_NOT_THINKING);
    take_steps(p, "h8");
    assert_done(play_hurry(p));
    wait_for_computer(p);
    assert_int_equal(tip_number(p), 2);
    play_free(p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_rif_black_offers_two_and_white_keeps_one),
        cmocka_unit_test(the_number_is_declared_before_the_swap),
        cmocka_unit_test(taraguchi_goes_by_swaps_or_by_ten_offers),
        cmocka_unit_test(offers_are_symmetric_by_the_pattern_of_the_stones),
        cmocka_unit_test(an_offer_that_is_picked_again_is_withdrawn_and_the_record_marks_the_rest),
        cmocka_unit_test(playing_on_from_a_fifth_move_that_was_not_offered_leaves_the_rule),
        cmocka_unit_test(steps_in_a_row_earn_one_increment),
        cmocka_unit_test(a_kept_fifth_move_has_the_clock_of_the_player_who_offered_it),
        cmocka_unit_test(practice_starts_after_three_stones_and_a_rematch_keeps_it),
        cmocka_unit_test(in_a_strict_game_a_foul_loses),
        cmocka_unit_test(nobody_passes_against_an_outside_engine),
        cmocka_unit_test(the_computer_sees_through_a_lopsided_opening),
        cmocka_unit_test(the_computer_gets_through_every_tournament_opening),
        cmocka_unit_test(a_long_clock_is_kept_for_later_moves_and_the_computer_can_be_hurried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
