/* What release 1.0.0 stored still opens, whole. The files in 1.0.0/ are as it wrote them, but for
 * the folder that a ticket's record= named, which becomes the scratch one. Never write them again
 * with a later release. */
#include "net/people.h"
#include "play/state.h"
#include "record/load.h"

#define RELEASED "tests/released/1.0.0/"

static void restore(const char *name, const char *place)
{
    const char *text = scratch_read(name), *path = strstr(text, "record=");
    const int split = path ? (int)(strchr(path, '=') + 1 - text) : 0;
    buffer whole = {0};
    buffer_printf(&whole, "%.*s%s%s", split, text, path ? scratch_path("") : "", text + split);
    scratch_write(place, whole.data);
    buffer_free(&whole);
}

static play_state state_of(const char *path)
{
    loaded in = {0};
    play_state state;
    assert_ok(load_file(path, NULL, &in));
    assert_true(state_load(&state, in.record.game));
    load_free(&in);
    return state;
}

static void assert_seat(const seat_state *who, player_kind kind, int level, int64_t left_ms,
                        const char *name)
{
    assert_int_equal(who->kind, kind);
    assert_int_equal(who->level, level);
    assert_int_equal(who->left_ms, left_ms);
    assert_string_equal(who->name, name);
}

TEST(a_save_keeps_its_seats_clocks_opening_and_standing)
{
    const play_state saved = state_of(RELEASED "assisted.sgf");
    assert_seat(&saved.seats[SEAT_A], PLAYER_KEYBOARD, 0, 2727683, "Ann");
    assert_seat(&saved.seats[SEAT_B], PLAYER_COMPUTER, 2, 2713976, "");
    assert_int_equal(saved.clock_ms, 2700000);
    assert_int_equal(saved.increment_ms, 7000);
    assert_int_equal(saved.opening, OPENING_SWAP2);
    assert_int_equal(state_color_of(&saved, SEAT_A), GMK_WHITE);
    assert_true(saved.assisted && !saved.uncounted && !saved.adopted);
}

TEST(a_record_made_elsewhere_keeps_its_players_as_play_goes_on)
{
    const play_state saved = state_of(RELEASED "adopted.sgf");
    assert_true(saved.adopted && saved.uncounted && !saved.assisted);
    restore(RELEASED "adopted.sgf", "state/gomoku/old.sgf");
    run r = run_gomoku("a1\n", "--resume");
    assert_contains(buffer_text(&r.out), "Ann (Black) against Computer (2)");
    const char *now = scratch_read(scratch_path("state/gomoku/old.sgf"));
    assert_contains(now, "PB[Mei]PW[Bo]DT[2019-05-04]");
    assert_contains(now, "B[ao]");
    run_free(&r);
}

TEST(settings_apply)
{
    restore(RELEASED "config", "config/gomoku/config");
    run r = run_gomoku("sound\n", "--plain");
    assert_contains(buffer_text(&r.out), "Renju on 13x13: Mei (Black) against Computer (5)");
    assert_lacks(buffer_text(&r.err), "config");
    assert_contains(scratch_read(scratch_path("config/gomoku/config")),
                    "key.undo = U Backspace\nsound = off\n");
    run_free(&r);
}

TEST(wins_losses_and_solved_puzzles_are_kept)
{
    restore(RELEASED "stats", "state/gomoku/stats");
    restore(RELEASED "puzzles", "state/gomoku/puzzles");
    run stats = run_gomoku(NULL, "stats", "--json"), puzzles = run_gomoku(NULL, "puzzle", "--json");
    assert_contains(buffer_text(&stats.out), "\"level\": 2, \"won\": 0, \"lost\": 2, \"drawn\": 0");
    assert_contains(buffer_text(&puzzles.out), "\"solved\": 1,");
    run_free(&stats);
    run_free(&puzzles);
}

TEST(room_tickets_bring_both_players_back_to_their_game)
{
    restore(RELEASED "room-tea-host", "ann/gomoku/seats/room-tea-host");
    restore(RELEASED "room-tea-guest", "bo/gomoku/seats/room-tea-guest");
    run *ann = person("ann", "room", "tea", "--name", "Ann");
    run_expect(ann, "f6 f7 a1 g7");
    run *bo = person("bo", "room", "tea", "--name", "Bo");
    run_expect(bo, "White 45:27");
    people_move(bo, ann, "Black c3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_save_keeps_its_seats_clocks_opening_and_standing),
        scratch_test(a_record_made_elsewhere_keeps_its_players_as_play_goes_on),
        scratch_test(settings_apply),
        scratch_test(wins_losses_and_solved_puzzles_are_kept),
        people_test(room_tickets_bring_both_players_back_to_their_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
