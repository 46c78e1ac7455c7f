/* What release 1.1.0 stored still opens, whole. Its files say 1.0.0, as it called itself. */
#include "released/stored.h"
#include "support/screen.h"

#include <stdlib.h>

#define GAMES "1.1.0/games/"

TEST(a_game_keeps_its_name_clocks_and_undone_moves)
{
    stored_assert_resumes(GAMES "free.sgf", "redo\n",
                          "Caro on 19x19|小明 (Black)|Computer (3)|j10 i11 a1 j11|"
                          "Black 45:14, White 45:14|Black a3|White k11",
                          "XU[assisted]|XT[2700000 7000]|PB[小明]|;W[ki]");
}

TEST(the_pro_opening_still_keeps_the_third_stone_away)
{
    stored_assert_resumes(GAMES "pro.sgf", "i8\nc3\n", "Standard on 15x15|Black c3",
                          "XO[pro a]|;B[hh];W[ig];B[cm])");
}

TEST(swap_openings_resume_at_their_choice)
{
    stored_assert_resumes(GAMES "swap.sgf", "white\na1\n",
                          "Freestyle on 11x11|Player 2 takes White",
                          "XO[swap a white]|;B[ci];W[ak])");
    stored_assert_resumes(GAMES "swap2.sgf", "black\na1\n", "Player 1 takes Black",
                          "XO[swap2 a add black]|;B[cm];W[ao])");
}

TEST(tournament_openings_resume_with_their_numbers_and_offers)
{
    stored_assert_resumes(GAMES "rif.sgf", "keep k8\nkeep i8\n", "i8 j8|Black i8",
                          "XO[rif a white i8 j8]|XS[1]|TR[ih][jh]|;B[ih])");
    stored_assert_resumes(GAMES "yamaguchi.sgf", "offer i8 j8 k8\nkeep k8\n", "Player 2 (Black)",
                          "XO[yamaguchi a 3 black i8 j8 k8]|;B[kh])");
    stored_assert_resumes(GAMES "soosyrv8.sgf", "a1\n", "Player 2 (White)|Black 30:10, White 30:05",
                          "XO[soosyrv8 a white 2 black i8 j8]|;B[jh]|;W[ao]");
    stored_assert_resumes(GAMES "taraguchi10.sgf", "keep a7\n", "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10",
                          "XO[taraguchi10 a black white black offer a1 a2|;B[ai])");
}

TEST(a_practised_opening_stays_uncounted)
{
    stored_assert_resumes(GAMES "practice.sgf", "a1\n", "Computer (2) (Black)|h8 h9 i9 g7 g8",
                          "XP[D4]|XU[uncounted]|;W[ao];B[");
}

TEST(a_resignation_and_an_agreed_draw_stand)
{
    stored_restore(GAMES "resigned.sgf", "state/gomoku/resigned.sgf");
    stored_restore(GAMES "drawn.sgf", "state/gomoku/drawn.sgf");
    stored_assert_prints("", ARGV("gomoku", scratch_path("state/gomoku/resigned.sgf")),
                         "h8 h7 a1 i9|White wins: Black resigned");
    stored_assert_prints("", ARGV("gomoku", scratch_path("state/gomoku/drawn.sgf")),
                         "h8 pass i9 a1|Draw by agreement");
}

TEST(a_study_keeps_its_variations_comments_and_labels)
{
    static const char tree[] = "C[Root]|;B[hh];W[ig]|(;B[jf]C[A \\] and a \\\\ 好棋])|"
                               "(;B[gg]LB[cm:x])";
    static const char *const files[] = {STORED GAMES "study.sgf", STORED "1.1.0/study.lib"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        stored_assert_prints(NULL, ARGV("gomoku", "convert", files[i], "--to", "sgf"), tree);
}

TEST(a_position_that_was_set_up_is_played_on)
{
    stored_assert_resumes(GAMES "setup.sgf", "g7\n", "Black g7",
                          "AB[hh][ih][jh]AW[ao]PL[W]|;W[gh];B[gi];W[");
}

TEST(settings_apply_and_a_change_leaves_the_others)
{
    const char *config = stored_restore("1.1.0/config", "config/gomoku/config");
    stored_assert_prints("settings theme=light\n", ARGV("gomoku", "--plain"), "Mei (Black)");
    assert_string_equal(scratch_read(config),
                        "theme = light\npause = off\nwarnings = off\nname = Mei\nsound = on\n");
}

TEST(the_screen_starts_with_the_terms_last_played)
{
    stored_restore("1.1.0/state/last", "state/gomoku/last");
    screen *s = screen_open((screen_options){.home = scratch_path("")});
    screen_wait(s, "Renju");
    screen_wait(s, "13×13");
    screen_wait(s, "Your move");
    screen_close(s);
    const char *game;
    assert_int_equal(scratch_saved_games(&game), 1);
    assert_contains(scratch_read(game), "PB[gomoku level 7]");
}

TEST(the_record_and_the_rating_history_are_kept)
{
    stored_restore("1.1.0/state/stats", "state/gomoku/stats");
    stored_restore("1.1.0/state/history", "state/gomoku/history");
    stored_assert_prints(
        NULL, ARGV("gomoku", "stats", "--json"),
        "\"level\": 1, \"won\": 1, \"lost\": 0|\"level\": 2, \"won\": 0, \"lost\": 1|"
        "\"level\": 5, \"won\": 0, \"lost\": 1|\"rating\": 784|"
        "\"highest_beaten\": 1|\"streak\": 1");
    stored_assert_prints(NULL, ARGV("gomoku", "stats"), "800 768 766 784");
}

TEST(lessons_puzzles_and_mistakes_are_kept)
{
    stored_restore("1.1.0/state/course", "state/gomoku/course");
    stored_assert_prints(NULL, ARGV("gomoku", "learn", "--json"),
                         "{\"finished\": 1,|\"Five in a row\", \"steps\": 2, \"finished\": true");
    stored_assert_prints(NULL, ARGV("gomoku", "puzzle", "--json"),
                         "\"solved\": 1, \"grades\"|\"unaided\": 1,|\"rating\": 484,");
    stored_assert_prints("k8\ng8\nl8\n", ARGV("gomoku", "puzzle", "--missed"),
                         "Black to win in 2|Black k8|Solved");
}

TEST(a_position_missed_in_the_drill_comes_first)
{
    stored_restore("1.1.0/drill", "data/gomoku/drill");
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    stored_assert_prints("drill black engine renju\n", ARGV("gomoku", "--plain"),
                         "You missed this one before");
}

TEST(a_match_goes_on_from_its_games)
{
    const char *path = stored_restore("1.1.0/match.sgf", "state/gomoku/matches/bcc5875d-1.sgf");
    const char *before = scratch_read(path);
    run r = run_gomoku(NULL, "match", "2", "1", "--games", "4", "--seed", "1", "--resume");
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), "in 4 games");
    assert_memory_equal(scratch_read(path), before, strlen(before));
    assert_contains(scratch_read(path), "RO[4]");
    run_free(&r);
}

TEST(a_room_resumes_with_its_offers_and_clocks)
{
    stored_restore("1.1.0/seats/room-tea-host", "ann/gomoku/seats/room-tea-host");
    stored_restore("1.1.0/seats/room-tea-guest", "bo/gomoku/seats/room-tea-guest");
    run *ann = person("ann", "room", "tea", "--name", "Ann");
    run_expect(ann, "h8 i9 j7 g7");
    run *bo = person("bo", "room", "tea", "--name", "Bo");
    run_expect(bo, "Black 45:13");
    run_send(bo, "keep j8\n");
    run_expect(ann, "Black j8");
    people_move(bo, ann, "White c3");
}

/* The port that the seats name may be taken here, so the host gets a free one. */
TEST(a_direct_game_resumes_with_its_code)
{
    const char *seat = stored_restore("1.1.0/seats/host-0", "ann/gomoku/seats/host-0");
    stored_assert_prints(NULL, ARGV("sed", "-i", "s/^port=.*/port=0/", seat), "");
    run *ann = person("ann", "host", "--port", "0", "--name", "Ann");
    const char *address = people_address(ann);
    buffer place = {0};
    buffer_printf(&place, "bo/gomoku/seats/join-127_2e0_2e0_2e1-%s", strchr(address, ':') + 1);
    stored_restore("1.1.0/seats/join-127_2e0_2e0_2e1-35951", place.data);
    buffer_free(&place);
    run *bo = person("bo", "join", address, "--code", "42mns5jk", "--name", "Bo");
    run_expect(bo, "h8 h9 i8");
    people_move(bo, ann, "White c3");
    people_move(ann, bo, "Black c5");
    assert_contains(scratch_read(scratch_path("2026-12-31-090021-f40c.sgf")), ";W[cm]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_keeps_its_name_clocks_and_undone_moves),
        scratch_test(the_pro_opening_still_keeps_the_third_stone_away),
        scratch_test(swap_openings_resume_at_their_choice),
        scratch_test(tournament_openings_resume_with_their_numbers_and_offers),
        scratch_test(a_practised_opening_stays_uncounted),
        scratch_test(a_resignation_and_an_agreed_draw_stand),
        scratch_test(a_study_keeps_its_variations_comments_and_labels),
        scratch_test(a_position_that_was_set_up_is_played_on),
        scratch_test(settings_apply_and_a_change_leaves_the_others),
        scratch_test(the_screen_starts_with_the_terms_last_played),
        scratch_test(the_record_and_the_rating_history_are_kept),
        scratch_test(lessons_puzzles_and_mistakes_are_kept),
        scratch_test(a_position_missed_in_the_drill_comes_first),
        scratch_test(a_match_goes_on_from_its_games),
        people_test(a_room_resumes_with_its_offers_and_clocks),
        people_test(a_direct_game_resumes_with_its_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
