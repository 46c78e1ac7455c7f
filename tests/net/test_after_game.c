/* The running score of rematches, and the board that both players share after a game. */
#include "base/clock.h"
#include "net/side.h"
#include "net/table.h"
#include "play/puppet.h"
#include "support/scratch.h"

enum { QUICK_PING_MS = 1000, PATIENCE_MS = 60000 };

static table t;

#define HOST (t.plays[HOST_SEAT])
#define GUEST (t.plays[GUEST_SEAT])

static void assert_score(int host, int guest, int draws)
{
    table_settle(&t);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        const running_score *score = &remote_get_facts(t.plays[s])->score;
        assert_int_equal(score->wins[HOST_SEAT], host);
        assert_int_equal(score->wins[GUEST_SEAT], guest);
        assert_int_equal(score->draws, draws);
    }
}

static void rematch(void)
{
    assert_int_equal(play_rematch(HOST), PLAY_DONE);
    table_settle(&t);
    assert_int_equal(play_answer(GUEST, true), PLAY_DONE);
    table_settle(&t);
}

TEST(the_score_follows_the_people_through_rematches_and_restarts)
{
    table_open(&t, (wire_terms){0}, QUICK_PING_MS);
    assert_score(0, 0, 0);
    play_resign(GUEST);
    assert_score(1, 0, 0);
    rematch();
    play_resign(GUEST);
    assert_score(2, 0, 0);
    rematch();
    play_offer_draw(HOST);
    play_offer_draw(GUEST);
    assert_score(2, 0, 1);
    rematch();
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        table_leave(&t, s);
    for (seat s = SEAT_A; s <= SEAT_B; s++)
        table_return(&t, s);
    assert_score(2, 0, 1);
    play_resign(HOST);
    assert_score(2, 1, 1);
    table_close(&t);
}

TEST(an_ending_that_is_taken_back_does_not_count)
{
    table_open(&t, (wire_terms){0}, QUICK_PING_MS);
    keyboard_moves(HOST, "h8");
    play_resign(HOST);
    assert_score(0, 1, 0);
    assert_int_equal(play_undo(HOST), PLAY_DONE);
    table_settle(&t);
    play_answer(GUEST, true);
    assert_score(0, 0, 0);
    table_close(&t);
}

/* Waits until both show the same position, and returns its number of moves. */
static int agreed_position(void)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    for (;;) {
        table_settle(&t);
        const side *host = side_of(HOST), *guest = side_of(GUEST);
        if (!host->board.unsent && !guest->board.unsent && !guest->board.unconfirmed &&
            !table_step(&t))
            break;
        assert_true(clock_ms() < deadline);
    }
    table_settle(&t);
    const remote_facts *host = remote_get_facts(HOST), *guest = remote_get_facts(GUEST);
    assert_int_equal(host->shown_by, guest->shown_by);
    assert_memory_equal(&host->shown, &guest->shown, sizeof host->shown);
    return host->shown.moves;
}

static void open_finished_game(void)
{
    table_open(&t, (wire_terms){0}, QUICK_PING_MS);
    assert_false(remote_show(HOST, &(wire_position){0}));
    play_resign(HOST);
    table_settle(&t);
}

TEST(either_player_moves_the_shared_board_until_the_rematch)
{
    open_finished_game();
    assert_true(remote_show(GUEST, &(wire_position){3, 2, {{7, 7}, POINT_PASS}}));
    assert_int_equal(agreed_position(), 3);
    assert_int_equal(remote_get_facts(HOST)->shown.tried_count, 2);
    assert_int_equal(remote_get_facts(HOST)->shown_by, GUEST_SEAT);
    assert_true(remote_show(HOST, &(wire_position){.moves = 4}));
    assert_int_equal(agreed_position(), 4);
    table_leave(&t, GUEST_SEAT);
    table_return(&t, GUEST_SEAT);
    assert_int_equal(agreed_position(), 4);
    rematch();
    assert_int_equal(remote_get_facts(HOST)->shown_by, SEAT_NONE);
    assert_int_equal(remote_get_facts(GUEST)->shown_by, SEAT_NONE);
    table_close(&t);
}

TEST(a_key_that_is_held_down_is_no_flood_and_never_jumps_back)
{
    open_finished_game();
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        const int calls = t.calls;
        for (int moves = 1; moves <= 500; moves++) {
            remote_show(t.plays[s], &(wire_position){.moves = moves});
            table_step(&t);
            assert_int_equal(remote_get_facts(t.plays[s])->shown.moves, moves);
        }
        assert_int_equal(agreed_position(), 500);
        assert_int_equal(t.calls, calls);
    }
    table_close(&t);
}

TEST(positions_that_cross_or_are_lost_end_in_one_board)
{
    rng random = {1};
    open_finished_game();
    for (int round = 0; round < 12; round++) {
        for (int step = 0; step < 8; step++) {
            const seat who = (seat)rng_below(&random, SEATS);
            const int roll = rng_below(&random, 10);
            if (roll < 5)
                remote_show(t.plays[who], &(wire_position){.moves = 8 * round + step});
            else if (roll < 7)
                t.held[who] = !t.held[who];
            else if (roll < 9)
                table_step(&t);
            else
                table_cut(&t);
        }
        agreed_position();
    }
    table_close(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_score_follows_the_people_through_rematches_and_restarts),
        scratch_test(an_ending_that_is_taken_back_does_not_count),
        scratch_test(either_player_moves_the_shared_board_until_the_rematch),
        scratch_test(a_key_that_is_held_down_is_no_flood_and_never_jumps_back),
        scratch_test(positions_that_cross_or_are_lost_end_in_one_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
