/* What release 1.0.0 stored still opens, whole. */
#include "released/stored.h"

TEST(a_save_keeps_its_seats_clocks_opening_and_standing)
{
    stored_assert_resumes("1.0.0/assisted.sgf", "a2\n",
                          "Standard on 19x19|Computer (2) (Black)|Ann (White)|Black 45:14",
                          "W[as]WL[2727.683]|B[hj]BL[2713.976]|;W[ar]WL[273|XT[2700000 7000]|"
                          "XO[swap2 a black]|XU[assisted]|XA[person 0 273|XB[computer 2 272");
}

TEST(a_record_made_elsewhere_keeps_its_players_as_play_goes_on)
{
    stored_assert_resumes("1.0.0/adopted.sgf", "a1\n", "Ann (Black)|Computer (2)",
                          "PB[Mei]PW[Bo]DT[2019-05-04]|B[ao]|XR[1]|XU[uncounted]");
}

TEST(settings_apply)
{
    const char *config = stored_restore("1.0.0/config", "config/gomoku/config");
    stored_assert_prints("sound\n", ARGV("gomoku", "--plain"),
                         "Renju on 13x13|Mei (Black)|Computer (5)");
    assert_contains(scratch_read(config), "key.undo = U Backspace\nsound = off\n");
}

TEST(wins_losses_and_solved_puzzles_are_kept)
{
    stored_restore("1.0.0/stats", "state/gomoku/stats");
    stored_restore("1.0.0/puzzles", "state/gomoku/puzzles");
    stored_assert_prints(NULL, ARGV("gomoku", "stats", "--json"),
                         "\"level\": 2, \"won\": 0, \"lost\": 2, \"drawn\": 0");
    stored_assert_prints(NULL, ARGV("gomoku", "puzzle", "--json"), "\"solved\": 1,");
}

TEST(room_tickets_bring_both_players_back_to_their_game)
{
    stored_restore("1.0.0/room-tea-host", "ann/gomoku/seats/room-tea-host");
    stored_restore("1.0.0/room-tea-guest", "bo/gomoku/seats/room-tea-guest");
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
