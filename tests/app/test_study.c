/* Editing variations, in plain mode and on the screen. */
#include <dirent.h>

#include "record/renlib.h"
#include "support/run.h"
#include "tui/user.h"

#define TREE "(;B[hh](;W[ih];B[aa])(;W[ig];B[bb]))"
#define KEYS_DELETE "\033[3~"

static void say(const char *game, const char *script, const char *expected)
{
    run r = run_program(script,
                        ARGV("sh", "-c", "cd && \"$GOMOKU_BUILD/gomoku\" --two-player $0", game));
    assert_contains(buffer_text(&r.out), expected);
    assert_int_equal(r.status, 0);
    run_free(&r);
}

static int count_files(const char *name)
{
    DIR *folder = opendir(scratch_path(name));
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count;
}

TEST(lines_are_deleted_promoted_and_labelled_in_words)
{
    scratch_write("tree.sgf", TREE);
    say("tree.sgf", "back\ndelete\nlast\nmoves\nundo-edit\nlast\nmoves\n", "2 moves are deleted.");
    say("tree.sgf", "back\nnext\npromote\nlabel 10\nlabel a1 9+\nsave out.sgf\nlabel\n",
        "Labels: a1 9+\n");
    assert_contains(scratch_read(scratch_path("out.sgf")),
                    ";B[hh]LB[ig:10]\n(;W[ig]LB[ao:9+];B[bb])\n(;W[ih];B[aa]))");
    say("tree.sgf", "rotate\nflip\nmoves\n", "Moves: h8 h7 a15\n");
    say("tree.sgf", "first\ndelete\npromote\nundo-edit\nlabel z9 x\n",
        "to be deleted.\nThis is the main line already.\nThere is no edit to take back.\nz9 is off "
        "the board");
    assert_string_equal(scratch_read(scratch_path("tree.sgf")), TREE);
}

TEST(an_edit_stops_a_game_that_can_then_be_played_on)
{
    say("", "h8\ni9\nj10\ndelete\nplay\nk11\nundo-edit\nmoves\n",
        "There is no edit to take back.\nMoves: h8 i9 k11\n");
    say("", "h8\ni9\nresign\ndelete\nplay\nk11\nmoves\n", "Moves: h8 k11\n");
}

TEST(files_moves_and_links_are_merged_and_saved_as_a_library)
{
    scratch_write("tree.sgf", TREE);
    say("h8i8",
        "merge tree.sgf\nmerge gomocalc.com/#/h8g7\nsave all.lib\nundo-edit\nmerge none.sgf\n",
        "none.sgf: No such file");
    assert_memory_equal(scratch_read(scratch_path("all.lib")), RENLIB_HEADER, 20);
    say("all.lib", "goto 1\n", "Variations: i8 i9 g7\n");
}

TEST(a_position_is_copied_and_pasted_with_its_rule)
{
    say("--rule=renju", "open h8_i9\ncopy\nlink\n",
        "Moves: h8 i9\nLink: https://renju-note.com/#g:h8i9,c:2\n");
    say("--rule=renju", "open https://www.gomocalc.com/#/h8i9\n",
        "Renju on 15x15: Black against White.\nMoves: h8 i9\n");
    say("", "open https://renjuportal.com/board?mvs=77\n", "Renju on 15x15");
    say("", "open h8h8\n", "move list: h8 is already taken (move 2)");
}

TEST(the_screen_copies_through_the_terminal)
{
    screen *s = USER("--two-player", "h8i9");
    screen_type(s, "aY");
    screen_wait(s, "Copied, if the terminal allows it: h8 i9");
    assert_contains(screen_output(s), "\033]52;c;aDggaTk=\a");
    user_leave(s);
}

TEST(a_file_of_variations_opens_at_its_start_and_looking_saves_nothing)
{
    screen *s = USER(scratch_write("tree.sgf", TREE));
    screen_wait(s, "Move 0 of 3");
    screen_type(s, "..]");
    screen_wait(s, "Move 2, in a variation");
    screen_type(s, "<");
    user_play(s, "h8 i8");
    screen_wait(s, "Move 2 of 3");
    user_leave(s);
    assert_int_equal(count_files("state/gomoku"), 0);
    s = USER("--two-player", scratch_path("tree.sgf"));
    user_play(s, "o1");
    user_wait_saved(s, "h8 i8 a15 o1");
    user_leave(s);
}

TEST(undo_right_after_an_edit_takes_the_edit_back)
{
    screen *s = USER(scratch_write("tree.sgf", TREE));
    screen_type(s, ".." KEYS_DELETE);
    screen_wait(s, "Delete this move and the 1 after it?");
    screen_type(s, "y");
    user_wait_saved(s, "h8 i9 b14");
    screen_type(s, "u");
    screen_wait(s, "The deleted moves are back.");
    user_wait_saved(s, "h8 i8 a15");
    screen_type(s, "L10\r");
    screen_wait(s, "i8 is labelled 10, as the position before it shows.");
    screen_type(s, "kL9+\r");
    screen_wait(s, "h9 is labelled 9+.");
    screen_type(s, ",U");
    screen_wait(s, "The label is as it was.");
    user_leave(s);
}

TEST(the_offers_of_an_opening_turn_with_the_board)
{
    scratch_write(
        "rif.sgf",
        "(;RU[renju]XA[person 0 0]XB[person 0 0]XO[rif a white g8 g9];B[hh];W[hg];B[ig];W[ii])");
    say("rif.sgf", "flip\nsave flipped.sgf\nundo\nsave back.sgf\n", "The board is turned back.");
    assert_contains(scratch_read(scratch_path("flipped.sgf")), "XO[rif a white i8 i9]");
    assert_contains(scratch_read(scratch_path("back.sgf")), "XO[rif a white g8 g9]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(lines_are_deleted_promoted_and_labelled_in_words),
        scratch_test(an_edit_stops_a_game_that_can_then_be_played_on),
        scratch_test(files_moves_and_links_are_merged_and_saved_as_a_library),
        scratch_test(a_position_is_copied_and_pasted_with_its_rule),
        scratch_test(the_screen_copies_through_the_terminal),
        scratch_test(a_file_of_variations_opens_at_its_start_and_looking_saves_nothing),
        scratch_test(undo_right_after_an_edit_takes_the_edit_back),
        scratch_test(the_offers_of_an_opening_turn_with_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
