/* No game is lost: the real program, killed, doubled and starved of disk. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "play/archive.h"
#include "play/browse.h"
#include "play/puppet.h"
#include "support/run.h"
#include "support/scratch.h"

static void play_and_expect(run r, const char *text)
{
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), text);
    run_free(&r);
}

static run start_with_moves(const char *moves, const char *last)
{
    run r = run_start(ARGV("gomoku", "--two-player"));
    run_send(&r, moves);
    run_expect(&r, last);
    return r;
}

TEST(a_game_comes_back_after_a_kill_or_a_hang_up)
{
    static const int signals[] = {SIGKILL, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        run r = start_with_moves("h8\ni9\nj10\nundo\n", "Took back");
        kill(r.pid, signals[i]);
        run_finish(&r);
        run_free(&r);
        play_and_expect(run_gomoku("a1\nmoves\nresign\n", "--resume"), "Moves: h8 i9 a1\n");
        assert_int_equal(scratch_saved_games(NULL), i + 1);
    }
}

TEST(two_copies_never_share_a_file)
{
    run first = start_with_moves("h8\n", "Black h8");
    const char *path;
    scratch_saved_games(&path);
    play_and_expect(run_gomoku("a1\n", "--resume"), "White a1");
    run_send(&first, "b2\n");
    run_finish(&first);
    run_free(&first);
    assert_int_equal(scratch_saved_games(NULL), 2);
    play_and_expect(run_gomoku(NULL, "info", "--json", path), "b2");
}

TEST(seats_opening_and_clocks_are_resumed)
{
    play_and_expect(run_gomoku("h8\ni9\n", "--opening", "swap2", "--clock", "100+3600", "--level",
                               "2", "--size", "9", "--name", "Ann]\\"),
                    "White i9");
    run r = run_gomoku(NULL, "--resume");
    assert_contains(buffer_text(&r.out), "9x9: Ann]\\ (opening) against Computer (2)");
    assert_contains(buffer_text(&r.out), "Place a black stone.");
    assert_contains(buffer_text(&r.out), "Black 1:");
    run_free(&r);
    play_and_expect(run_gomoku(NULL, "--resume", "--level", "1"), "Computer (1)");
}

TEST(a_plain_start_offers_the_unfinished_game_and_saves_nothing_itself)
{
    play_and_expect(run_gomoku("h8\n", "--two-player"), "Black h8");
    run r = run_gomoku("resume\n", "--plain");
    assert_contains(buffer_text(&r.out), "Type resume");
    assert_contains(buffer_text(&r.out), "Moves: h8\n");
    run_free(&r);
    assert_int_equal(scratch_saved_games(NULL), 1);
}

TEST(resume_passes_over_finished_and_damaged_games)
{
    play_and_expect(run_gomoku("c3\n", "--two-player"), "Black c3");
    play_and_expect(run_gomoku("h8\nresign\n", "--two-player"), "Black wins");
    scratch_write("state/gomoku/zz.sgf", "no game");
    play_and_expect(run_gomoku(NULL, "--resume"), "Moves: c3\n");
}

TEST(a_file_that_is_opened_is_never_written)
{
    static const char text[] = "(;GM[4]SZ[15];B[hh];W[ih])";
    const char *path = scratch_write("mine.sgf", text);
    play_and_expect(run_gomoku("a1\nundo\ncomment hello\n", path), "Black a1");
    assert_string_equal(scratch_read(path), text);
    const char *saved;
    assert_int_equal(scratch_saved_games(&saved), 1);
    assert_contains(scratch_read(saved), "C[hello]");
}

TEST(a_record_keeps_its_players_when_it_is_played_on_and_saved)
{
    const char *path = scratch_write("theirs.sgf", "(;GM[4]PB[Ann]PW[Bo];B[hh])");
    play_and_expect(run_gomoku("a1\n", path), "White a1");
    play_and_expect(run_gomoku("save ~/copy.sgf\n", "--resume"), "Saved as");
    const char *copy = scratch_read(scratch_path("copy.sgf"));
    assert_contains(copy, "PB[Ann]");
    assert_contains(copy, "PW[Bo]");
    assert_lacks(copy, "DT[");
}

TEST(saving_by_name_asks_before_overwriting)
{
    const char *path = scratch_write("old.sgf", "precious");
    play_and_expect(run_gomoku("h8\nsave ~/old.sgf\nno\nsave ~/old.sgf\ni9\n", "--two-player"),
                    "White i9");
    assert_string_equal(scratch_read(path), "precious");
    play_and_expect(run_gomoku("h8\nsave ~/old.sgf\nyes\n", "--two-player"), "Saved as");
    assert_contains(scratch_read(path), ";B[hh]");
}

TEST(a_home_that_cannot_be_written_warns_once_and_play_goes_on)
{
    const char *obstacle = scratch_write("state", "a file where the folder should be");
    run r = start_with_moves("h8\ni9\n", "White i9");
    unlink(obstacle);
    run_send(&r, "j10\n");
    run_finish(&r);
    assert_int_equal(r.status, 0);
    const char *warning = strstr(buffer_text(&r.err), "is not saved");
    assert_non_null(warning);
    assert_lacks(warning + 1, "is not saved");
    assert_contains(buffer_text(&r.out), "saved again");
    run_free(&r);
    play_and_expect(run_gomoku(NULL, "--resume"), "Moves: h8 i9 j10\n");
}

TEST(a_full_disk_leaves_the_last_save_whole)
{
    play_and_expect(run_gomoku("h8\n", "--two-player"), "Black h8");
    run r = run_program(
        "i9\nj10\n",
        ARGV("sh", "-c", "ulimit -f 0; exec \"${GOMOKU_BUILD:-build}/gomoku\" --resume"));
    assert_contains(buffer_text(&r.err), "is not saved");
    assert_contains(buffer_text(&r.err), "j10\n");
    play_and_expect(r, "Black j10");
    play_and_expect(run_gomoku(NULL, "--resume"), "Moves: h8\n");
}

static run on_a_full_disk(const char *input)
{
    return run_program(
        input,
        ARGV("sh", "-c", "ulimit -f 0; exec \"${GOMOKU_BUILD:-build}/gomoku\" --two-player"));
}

TEST(the_rescue_holds_all_that_was_made)
{
    static const char *const cases[][2] = {{"h8\ncomment mine\n", "C[mine]"},
                                           {"h8\nh9\nback\na1\n", "(;W[ao])"},
                                           {"h8\nh9\nundo\n", ";W[hg]"},
                                           {"label a1 X\n", "LB[ao:X]"},
                                           {"h8\ncomment old\nnew\na1\n", "C[old]"},
                                           {"setup black a1\n", "AB[ao]"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run r = on_a_full_disk(cases[i][0]);
        assert_contains(buffer_text(&r.err), "is not saved");
        assert_contains(buffer_text(&r.err), cases[i][1]);
        run_free(&r);
    }
}

TEST(a_rescue_too_long_for_a_terminal_goes_to_a_file)
{
    scratch_write("state", "a file where the folder should be");
    buffer text = {0};
    buffer_printf(&text, "(;B[hh]C[a%*sz])", 20000, "");
    run r = run_program(
        "a1\n",
        ARGV("sh", "-c", "TMPDIR=$HOME exec \"${GOMOKU_BUILD:-build}/gomoku\" --two-player \"$0\"",
             scratch_write("long.sgf", text.data)));
    assert_contains(buffer_text(&r.err), "it is in ");
    r.err.data[r.err.length - 1] = '\0';
    assert_contains(scratch_read(strstr(r.err.data, "it is in ") + strlen("it is in ")), ";W[ao]");
    run_free(&r);
    buffer_free(&text);
}

TEST(a_position_being_set_up_is_kept_unless_it_is_cancelled)
{
    play_and_expect(run_gomoku("setup black a1\nsetup cancel\n", "--two-player"), "");
    assert_int_equal(scratch_saved_games(NULL), 0);
    run r = run_start(ARGV("gomoku", "--two-player"));
    run_send(&r, "setup black a1 white b2\nboard\n");
    run_expect(&r, " O ");
    kill(r.pid, SIGKILL);
    run_finish(&r);
    run_free(&r);
    const char *path;
    assert_int_equal(scratch_saved_games(&path), 1);
    assert_contains(scratch_read(path), "AB[ao]AW[bn]");
    play_and_expect(run_gomoku("setup black c3\nsetup done\n", "--two-player"), "");
    assert_int_equal(scratch_saved_games(NULL), 2);
}

TEST(playing_on_from_a_past_game_keeps_it)
{
    play_and_expect(run_gomoku("h8\ni9\nresign\n", "--two-player"), "White wins");
    const char *path;
    scratch_saved_games(&path);
    const char *before = scratch_read(path);
    play_and_expect(run_gomoku("open 1\nback\nplay\na1\n", "--plain"), "White a1");
    assert_string_equal(scratch_read(path), before);
    assert_int_equal(scratch_saved_games(NULL), 2);
}

static play *start_saving(const char *moves)
{
    play *p = play_new(scratch_path("state/gomoku"));
    play_start(p, game_from_moves(15, GMK_FREESTYLE, moves), &(play_state){0}, player_keyboard(),
               player_keyboard(), NULL);
    return p;
}

TEST(a_game_that_could_not_be_saved_outlives_the_next_one)
{
    const char *obstacle = scratch_write("state", "a file where the folder should be");
    play *p = start_saving("");
    keyboard_moves(p, "h8 i9");
    assert_false(play_save_again(p));
    assert_int_equal(play_rematch(p), PLAY_DONE);
    assert_int_equal(game_tip(play_unsaved_game(p, 0))->number, 2);
    keyboard_moves(p, "a1");
    assert_true(play_is_unsaved(p));
    unlink(obstacle);
    assert_true(play_save_again(p));
    assert_null(play_unsaved_game(p, 0));
    assert_int_equal(scratch_saved_games(NULL), 2);
    play_free(p);
}

TEST(a_large_game_is_offered_unless_it_is_over)
{
    buffer comment = {0};
    for (int i = 0; i < 60000; i++)
        buffer_add_text(&comment, ";(]\\x");
    for (int over = 1; over >= 0; over--) {
        play *p = start_saving(over ? "h8 a1 h9 a2 h10 a3 h11 a4 h12" : "h8");
        play_set_comment(p, comment.data);
        play_go_to_move(p, 0);
        play_set_comment(p, "a ; in the root ] ends nothing");
        play_free(p);
        archive_list list;
        archive_list_read(scratch_path("state/gomoku"), &list);
        const archive_entry *offered = archive_latest_unfinished(&list, 5);
        assert_int_equal(offered == NULL, over);
        assert_false(list.entries[0].described);
        archive_list_free(&list);
    }
    buffer_free(&comment);
}

TEST(looking_through_a_record_saves_nothing)
{
    for (int browsed = 0; browsed < 2; browsed++) {
        play *p = start_saving("h8 i9 j10");
        if (browsed)
            play_browse(p);
        play_go_to_move(p, 0);
        keyboard_moves(p, "h8 i9 j10");
        play_set_comment(p, "");
        play_step(p, -1);
        play_undo(p);
        play_redo(p);
        play_go_to_end(p);
        play_free(p);
        assert_int_equal(scratch_saved_games(NULL), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_comes_back_after_a_kill_or_a_hang_up),
        scratch_test(two_copies_never_share_a_file),
        scratch_test(seats_opening_and_clocks_are_resumed),
        scratch_test(a_plain_start_offers_the_unfinished_game_and_saves_nothing_itself),
        scratch_test(resume_passes_over_finished_and_damaged_games),
        scratch_test(a_file_that_is_opened_is_never_written),
        scratch_test(a_record_keeps_its_players_when_it_is_played_on_and_saved),
        scratch_test(saving_by_name_asks_before_overwriting),
        scratch_test(a_home_that_cannot_be_written_warns_once_and_play_goes_on),
        scratch_test(a_full_disk_leaves_the_last_save_whole),
        scratch_test(the_rescue_holds_all_that_was_made),
        scratch_test(a_rescue_too_long_for_a_terminal_goes_to_a_file),
        scratch_test(a_position_being_set_up_is_kept_unless_it_is_cancelled),
        scratch_test(playing_on_from_a_past_game_keeps_it),
        scratch_test(a_game_that_could_not_be_saved_outlives_the_next_one),
        scratch_test(a_large_game_is_offered_unless_it_is_over),
        scratch_test(looking_through_a_record_saves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
