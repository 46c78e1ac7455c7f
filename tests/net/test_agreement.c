/* Two honest sides end with one game, whatever crosses or is lost between them. */
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "net/table.h"
#include "play/puppet.h"
#include "support/run.h"
#include "support/scratch.h"

enum { PING_MS = 1000, PATIENCE_MS = 60000 };

static table t;

#define HOST (t.plays[HOST_SEAT])
#define GUEST (t.plays[GUEST_SEAT])
#define assert_done(why) assert_int_equal(why, PLAY_DONE)
#define assert_game(text) (table_settle(&t), assert_string_equal(table_game(&t, HOST_SEAT), text))

static void move(play *p, const char *point)
{
    assert_done(play_move(p, point_named(point)));
}

static void open_with_two_moves(wire_terms terms, int ping_ms)
{
    table_open(&t, terms, ping_ms);
    move(HOST, "h8");
    table_settle(&t);
    move(GUEST, "i9");
    table_settle(&t);
}

TEST(an_undo_request_that_crosses_the_hosts_move_is_asked_again)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    assert_done(play_undo(GUEST));
    move(HOST, "j10");
    assert_game("h8 i9 j10 open undo?");
    assert_done(play_answer(HOST, true));
    assert_game("h8 open");
    table_close(&t);
}

TEST(a_move_that_crosses_an_undo_request_stands)
{
    table_open(&t, (wire_terms){0}, PING_MS);
    move(HOST, "h8");
    table_settle(&t);
    assert_done(play_undo(HOST));
    move(GUEST, "i9");
    assert_game("h8 i9 open");
    table_close(&t);
}

TEST(a_move_that_crosses_an_accepted_undo_is_dropped)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    move(HOST, "j10");
    table_settle(&t);
    assert_done(play_undo(GUEST));
    table_settle(&t);
    assert_done(play_answer(HOST, true));
    move(GUEST, "a1");
    assert_game("h8 open");
    table_close(&t);
}

TEST(a_resignation_survives_a_crossing_move)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    assert_done(play_resign(GUEST));
    move(HOST, "j10");
    assert_game("h8 i9 j10 black");
    table_close(&t);
}

TEST(crossing_offers_agree_and_a_rematch_swaps_the_colours)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    assert_done(play_offer_draw(HOST));
    assert_done(play_offer_draw(GUEST));
    assert_game("h8 i9 draw");
    assert_done(play_rematch(HOST));
    assert_done(play_rematch(GUEST));
    assert_game("open");
    assert_int_equal(play_move(HOST, point_named("a1")), REFUSED_NOT_YOUR_TURN);
    move(GUEST, "c3");
    assert_game("c3 open");
    table_close(&t);
}

TEST(what_a_cut_loses_arrives_afterwards)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    move(HOST, "j10");
    table_cut(&t);
    assert_game("h8 i9 j10 open");
    move(GUEST, "a1");
    table_cut(&t);
    assert_game("h8 i9 j10 a1 open");
    assert_done(play_resign(HOST));
    assert_done(play_rematch(HOST));
    table_settle(&t);
    assert_done(play_answer(GUEST, true));
    move(GUEST, "c3");
    table_cut(&t);
    assert_game("c3 open");
    table_close(&t);
}

TEST(a_side_whose_seat_file_lost_its_end_gets_it_back)
{
    for (seat who = SEAT_A; who <= SEAT_B; who++) {
        table_open(&t, (wire_terms){.clock_ms = 600000}, PING_MS);
        const char *old = scratch_read(table_seat_file(who));
        move(HOST, "h8");
        table_settle(&t);
        move(GUEST, "i9");
        table_settle(&t);
        table_leave(&t, who);
        buffer torn = {0};
        buffer_printf(&torn, "%smove a 1 0 h1", old);
        assert_ok(file_replace(table_seat_file(who), torn.data, torn.length));
        buffer_free(&torn);
        table_return(&t, who);
        assert_game("h8 i9 open");
        table_close(&t);
    }
}

TEST(records_that_contradict_each_other_are_refused_and_kept)
{
    open_with_two_moves((wire_terms){0}, PING_MS);
    table_leave(&t, HOST_SEAT);
    buffer text = {0};
    buffer_add_text(&text, scratch_read(table_seat_file(HOST_SEAT)));
    strstr(text.data, " i9 ")[2] = '1';
    assert_ok(file_replace(table_seat_file(HOST_SEAT), text.data, text.length));
    buffer_free(&text);
    table_return(&t, HOST_SEAT);
    for (const int64_t deadline = clock_ms() + PATIENCE_MS; !play_abort_text(GUEST); table_step(&t))
        assert_true(clock_ms() < deadline);
    assert_contains(play_abort_text(GUEST), "differ");
    assert_string_equal(table_game(&t, GUEST_SEAT), "h8 i9 open");
    table_close(&t);
}

TEST(a_dead_line_is_noticed_and_costs_no_time)
{
    enum { QUICK_PING_MS = 100 };
    open_with_two_moves((wire_terms){.clock_ms = 600000}, QUICK_PING_MS);
    t.held[HOST_SEAT] = t.held[GUEST_SEAT] = true;
    table_step(&t);
    const int64_t before = play_clock_ms(HOST, HOST_SEAT);
    const int64_t began = clock_ms();
    while (!play_is_away(HOST, GUEST_SEAT) || !play_is_away(GUEST, HOST_SEAT)) {
        table_step(&t);
        assert_true(clock_ms() < began + PATIENCE_MS);
    }
    assert_true(play_clock_ms(HOST, HOST_SEAT) >= before - QUICK_PING_MS);
    assert_int_equal(play_running_clock(HOST), SEAT_NONE);
    assert_int_equal(play_move(HOST, point_named("a1")), REFUSED_AWAY);
    assert_game("h8 i9 open");
    table_close(&t);
}

TEST(a_player_whose_time_runs_out_loses_on_both_sides)
{
    for (seat opener = SEAT_A; opener <= SEAT_B; opener++) {
        table_open(&t, (wire_terms){.clock_ms = 50, .opener = opener}, PING_MS);
        for (const int64_t deadline = clock_ms() + PATIENCE_MS;
             play_result(t.plays[seat_other(opener)]) == GMK_OPEN; table_step(&t))
            assert_true(clock_ms() < deadline);
        assert_game("white");
        assert_int_equal(play_get_state(GUEST).ruling, RULING_TIME);
        table_close(&t);
    }
}

static void act_at_random(play *p, rng *random)
{
    const int roll = rng_below(random, 40);
    if (roll < 22 && play_result(p) == GMK_OPEN)
        keyboard_step_at_random(p, random);
    else if (roll < 22)
        play_rematch(p);
    else if (roll < 27)
        play_undo(p);
    else if (roll < 29)
        play_offer_draw(p);
    else if (roll < 39)
        play_answer(p, roll < 35);
    else
        play_resign(p);
}

TEST(random_messages_delays_cuts_and_restarts_always_end_in_agreement)
{
    for (int seed = 0; seed < 16; seed++) {
        rng random = {(uint64_t)seed};
        wire_terms terms = {.size = 9,
                            .rule = every_rule[seed % 5],
                            .opening = (opening_rule)(seed % OPENING_COUNT),
                            .clock_ms = seed % 3 ? 600000 : 0,
                            .increment_ms = seed % 3 ? 60000 : 0,
                            .strict = seed % 7 == 0,
                            .practice = seed > 11 ? &named_openings[seed] : NULL};
        opening_imply(terms.opening, &terms.size, &terms.rule);
        table_open(&t, terms, PING_MS / 2);
        for (int step = 0; step < 250; step++) {
            const seat who = (seat)rng_below(&random, SEATS);
            const int roll = rng_below(&random, 100);
            if (roll < 60) {
                act_at_random(t.plays[who], &random);
            } else if (roll < 68) {
                t.held[who] = !t.held[who];
            } else if (roll < 90) {
                table_step(&t);
            } else if (roll < 97) {
                table_settle(&t);
            } else if (roll < 99 || play_result(t.plays[who]) != GMK_OPEN) {
                table_cut(&t);
            } else {
                table_leave(&t, who);
                table_return(&t, who);
            }
        }
        table_settle(&t);
        assert_lacks(buffer_text(&t.notices[HOST_SEAT]), "refused");
        assert_lacks(buffer_text(&t.notices[GUEST_SEAT]), "another game");
        table_close(&t);
    }
}

TEST(a_flag_does_not_fall_in_favour_of_a_silent_peer)
{
    enum { CLOCK_MS = 1500 };
    table_open(&t, (wire_terms){.clock_ms = CLOCK_MS, .opener = GUEST_SEAT}, PING_MS);
    t.held[HOST_SEAT] = true;
    for (const int64_t deadline = clock_ms() + PATIENCE_MS; play_clock_ms(GUEST, GUEST_SEAT) > 0;
         table_step(&t))
        assert_true(clock_ms() < deadline);
    for (int i = 0; i < 3; i++)
        table_step(&t);
    assert_int_equal(play_move(GUEST, point_named("h8")), REFUSED_AWAY);
    table_leave(&t, HOST_SEAT);
    while (!play_is_away(GUEST, HOST_SEAT))
        table_step(&t);
    assert_int_equal(play_result(GUEST), GMK_OPEN);
    assert_true(play_clock_ms(GUEST, GUEST_SEAT) > 0);
    table_close(&t);
}

TEST(a_side_that_was_held_up_gets_its_time_back_from_a_peer_that_hung_up)
{
    enum { QUICK_PING_MS = 200 };
    open_with_two_moves((wire_terms){.clock_ms = 600000}, QUICK_PING_MS);
    const int64_t before = play_clock_ms(HOST, HOST_SEAT);
    play *stopped = HOST;
    HOST = NULL;
    for (const int64_t until = clock_ms() + 3 * QUICK_PING_MS; clock_ms() < until;)
        table_step(&t);
    table_cut(&t);
    HOST = stopped;
    while (!play_is_away(HOST, GUEST_SEAT))
        play_wait(HOST, NULL, 0, 0);
    assert_true(play_clock_ms(HOST, HOST_SEAT) >= before);
    table_close(&t);
}

TEST(a_tournament_opening_survives_a_restart_among_its_offers)
{
    table_open(&t, (wire_terms){.rule = GMK_RENJU, .opening = OPENING_YAMAGUCHI}, PING_MS);
    keyboard_moves(HOST, "h8 h9 h10");
    assert_done(play_declare(HOST, 2));
    table_settle(&t);
    assert_done(play_choose(GUEST, OPENING_TAKE_BLACK));
    table_settle(&t);
    move(HOST, "h7");
    table_settle(&t);
    keyboard_moves(GUEST, "g8 g8 i8");
    table_leave(&t, GUEST_SEAT);
    table_return(&t, GUEST_SEAT);
    table_settle(&t);
    move(GUEST, "g9");
    table_settle(&t);
    keyboard_moves(HOST, "i8 g8");
    assert_game("h8 h9 h10 h7 i8 g8 open");
    table_close(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_undo_request_that_crosses_the_hosts_move_is_asked_again),
        scratch_test(a_move_that_crosses_an_undo_request_stands),
        scratch_test(a_move_that_crosses_an_accepted_undo_is_dropped),
        scratch_test(a_resignation_survives_a_crossing_move),
        scratch_test(crossing_offers_agree_and_a_rematch_swaps_the_colours),
        scratch_test(what_a_cut_loses_arrives_afterwards),
        scratch_test(a_side_whose_seat_file_lost_its_end_gets_it_back),
        scratch_test(records_that_contradict_each_other_are_refused_and_kept),
        scratch_test(a_dead_line_is_noticed_and_costs_no_time),
        scratch_test(a_player_whose_time_runs_out_loses_on_both_sides),
        scratch_test(random_messages_delays_cuts_and_restarts_always_end_in_agreement),
        scratch_test(a_flag_does_not_fall_in_favour_of_a_silent_peer),
        scratch_test(a_side_that_was_held_up_gets_its_time_back_from_a_peer_that_hung_up),
        scratch_test(a_tournament_opening_survives_a_restart_among_its_offers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
