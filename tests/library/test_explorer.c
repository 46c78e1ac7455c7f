/* The explorer and the drill, in plain mode and on the screen. */
#include <unistd.h>

#include "library/reader.h"
#include "tui/user.h"

static const char games[] = "(;PB[Ann]PW[Bob]DT[2019-05-04]RE[B+R];B[hh];W[hg];B[jf];W[ig];B[aa])"
                            "(;PB[Cy]PW[Ann]DT[2021]RE[W+R];B[ff];W[hg];B[hh];W[bb])";
/* Every image of its first move is that move, so a script can follow a drill of it as White. */
static const char book[] = "(;SZ[15];B[hh]LB[hg:a](;W[hg]C[Direct])(;W[aa]C[? Too far]))";

/* Each of the texts that follow is in the output, in that order. */
static void check_dialogue(const char *script, const char *const *argv, const char *const *texts)
{
    run r = run_program(script, argv);
    assert_int_equal(r.status, 0);
    for (const char *rest = buffer_text(&r.out); *texts; texts++) {
        assert_contains(rest, *texts);
        rest = strstr(rest, *texts) + strlen(*texts);
    }
    run_free(&r);
}

#define AT_HOME(flags) ARGV("sh", "-c", "cd && \"$GOMOKU_BUILD/gomoku\" " flags)

TEST(files_are_added_explored_filtered_and_opened_in_plain_mode)
{
    scratch_write("in/games.sgf", games);
    scratch_write("in/notes.md", "No game.");
    check_dialogue("import ~/in\nh8\ng8\nf6\ngames\nfilter since 2020\nfilter off\ngames bob\n"
                   "games 1\nforward\nforward\nremove in\nsources\n",
                   AT_HOME(""),
                   ARGV("Added 1 file: 2 games. 1 file was skipped.", "notes.md: not a game",
                        "2 games: Black won 1, White 1", "g7: 1 game, White scored 0%",
                        "1. Cy - Ann, White won, 4 moves, next b2", "2. Ann - Bob",
                        "Only: since 2020\n  1 game", "1. Ann - Bob", "Ann (Black) against Bob",
                        "Moves: h8 g8 f6\n", "White g7", "Forgot 1 file: 2 games."));
    assert_int_equal(scratch_saved_games(NULL), 0);
}

TEST(the_game_waits_and_what_was_tried_is_not_saved)
{
    check_dialogue("h8\ni9\nback\nlibrary\na1\na2\nreturn\nlast\nj9\nmoves\n",
                   AT_HOME("--two-player"),
                   ARGV("Library: White to move.", "Trying a1", "Moves: h8 i9 j9\n"));
    const char *saved;
    assert_int_equal(scratch_saved_games(&saved), 1);
    assert_lacks(scratch_read(saved), "[ao]");
}

TEST(a_finished_game_is_in_the_library_without_asking)
{
    check_dialogue("h8\ni9\nresign\nlibrary\nback\ngames\n", AT_HOME("--two-player"),
                   ARGV("i9: 1 game, White scored 100%", "White won, 2 moves"));
}

TEST(a_line_is_played_on_against_the_computer)
{
    check_dialogue("library\nh8\nplay\na1\nreturn\n", AT_HOME(""),
                   ARGV("Computer (3) (Black) against You (White)", "White a1\nBlack ",
                        "You are in your game already."));
}

TEST(an_opened_file_is_a_book_and_is_there_again_afterwards)
{
    scratch_write("book.sgf", book);
    check_dialogue(
        "first\nlibrary\nh8\ng8\nreturn\nforward\n", AT_HOME("book.sgf"),
        ARGV("h9: labelled a", "Comment: Direct", "At move 1: Black h8.", "Variations: h9 a15"));
}

TEST(an_image_finds_the_variations_of_an_opened_file)
{
    scratch_write("line.sgf", "(;SZ[15];B[hh];W[hg];B[jf]C[Sosei]LB[ig:a];W[ig];B[if])");
    check_dialogue("first\nf6\ng8\nh8\nforward\nforward\nmoves\n", AT_HOME("line.sgf"),
                   ARGV("goes on: g7 (a).\nComment: Sosei", "Moves: f6 g8 h8 g7 f7\n"));
}

TEST(a_drill_checks_moves_and_brings_a_miss_back_another_day)
{
    scratch_write("book.sgf", book);
    check_dialogue(
        "drill white book.sgf\no1\ng8\n", AT_HOME(""),
        ARGV("Moves: h8\n", "What does White play here?", "Not o1. The book marks it as bad.",
             "Comment: o1: ? Too far", "The book plays h9.", "g8 is right.",
             "0 right so far, 1 missed. 1 position will come back.", "The line ends here."));
    check_dialogue("import book.sgf\ndrill white book.sgf\nh7\nnext\ndrill white missing\n",
                   AT_HOME(""),
                   ARGV("You missed this one before.", "1 right so far", "missing: No such file"));
}

TEST(a_books_bad_labels_are_asked_for_until_they_are_named)
{
    scratch_write("book.sgf", "(;SZ[15];B[hh]LB[hg:a][ig:c](;W[hg])(;W[ig]))");
    check_dialogue("drill white book.sgf\ni9\nbad a\nh9\ni9\n", AT_HOME(""),
                   ARGV("labels: a c. Which mark a bad move? Type bad c to agree",
                        "Not i9. The book marks it as bad.", "Bad moves in this book: a.",
                        "Not h9.", "i9 is right."));
    run r = run_program("drill white book.sgf\ni9\n", AT_HOME(""));
    assert_lacks(buffer_text(&r.out), "Which mark");
    assert_contains(buffer_text(&r.out), "i9 is right.");
    run_free(&r);
}

TEST(a_dossier_leads_into_the_explorer_and_is_there_again_afterwards)
{
    add_text("games.sgf", games);
    check_dialogue("dossier nobody\ndossier ann\ndossier 5\nfilter side black\nreturn\n"
                   "dossier 1\nfilter source nosuch\n",
                   AT_HOME(""),
                   ARGV("no such game of \"nobody\"", "1. Ann", "2 games: won 2, lost 0",
                        "4. As White", "5. f10 h9 h8", "Only: ann, White",
                        "b14: 1 game, the player scored 100%", "Only: ann, Black", "g9: 1 game",
                        "Only: ann\n", "nosuch was not added"));
}

TEST(a_dossier_is_read_by_keys)
{
    add_text("games.sgf", games);
    screen *s = USER("--two-player");
    screen_type(s, "aB");
    screen_wait(s, "Dossier");
    screen_type(s, "Pann\r");
    screen_wait(s, "2 games: won 2, lost 0");
    screen_type(s, KEYS_RIGHT KEYS_DOWN);
    screen_wait(s, "(D3 Sosei): 1 game, 100%");
    user_wait_point(s, "j10", "3");
    screen_type(s, "\r");
    screen_wait(s, "Only: ann, Black");
    screen_type(s, KEYS_ESCAPE);
    screen_wait(s, "Dossier: Ann");
    user_leave(s);
}

TEST(the_kiosk_has_only_the_engines_book)
{
    add_text("games.sgf", games);
    scratch_write("book.sgf", book);
    run r = run_program(
        "library\nh8\nh9\nj10\nsources\ngames\nimport book.sgf\ndrill white book.sgf\n"
        "filter source /\nremove games.sgf\ndossier an\ndrill\ndrill white engine\nhint\n",
        AT_HOME("--kiosk"));
    const char *said = buffer_text(&r.out);
    assert_contains(said, "the engine estimates");
    assert_contains(said, "The book plays");
    assert_lacks(said, "Ann");
    assert_lacks(said, "games.sgf");
    assert_lacks(said, "book.sgf");
    assert_lacks(said, "Added");
    run_free(&r);
    assert_int_equal(find("")->score.games, 2);
    assert_int_not_equal(access(scratch_path(".local/share/gomoku/drill"), F_OK), 0);
}

TEST(the_explorer_is_used_by_mouse_from_the_menu)
{
    scratch_write("games.sgf", games);
    screen *s = USER("--two-player");
    screen_click_text(s, "Menu");
    screen_wait(s, "Library");
    screen_click_text(s, "Library");
    screen_wait(s, "The empty board");
    screen_click_text(s, "+ Add files");
    screen_wait(s, "File or folder:");
    screen_send(s, "games.sgf\r");
    screen_wait(s, "Added 1 file: 2 games.");
    user_play(s, "h8 h7 j6");
    screen_wait(s, "2 games: Black won 1");
    user_wait_point(s, "i7", "1");
    screen_click_text(s, "I Games");
    screen_wait(s, "Ann - Bob");
    screen_click_text(s, "Ann - Bob");
    screen_wait(s, "Library: Ann - Bob  1-0");
    screen_type(s, ".");
    screen_wait(s, "h8 h7 j6 i7");
    screen_click_text(s, "Esc Back");
    screen_wait_gone(s, "Library:");
    user_leave(s);
}

TEST(a_drill_is_run_by_keys)
{
    screen *s = USER(scratch_write("book.sgf", book));
    screen_type(s, "B");
    screen_wait(s, "Library: book.sgf");
    screen_type(s, "d");
    screen_wait(s, "The file that is open");
    screen_type(s, "\r");
    screen_wait(s, "Play White");
    screen_type(s, "j\r");
    screen_wait(s, "Labels of bad moves:");
    screen_type(s, "\r");
    screen_wait(s, "What does White play here?");
    screen_type(s, "a");
    user_wait_point(s, "h9", "+");
    screen_type(s, "h\r");
    screen_wait(s, "g8 is right.");
    screen_type(s, "\r");
    screen_wait(s, "Line 2");
    user_leave(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        library_test(files_are_added_explored_filtered_and_opened_in_plain_mode),
        library_test(the_game_waits_and_what_was_tried_is_not_saved),
        library_test(a_finished_game_is_in_the_library_without_asking),
        library_test(a_line_is_played_on_against_the_computer),
        library_test(an_opened_file_is_a_book_and_is_there_again_afterwards),
        library_test(an_image_finds_the_variations_of_an_opened_file),
        library_test(a_drill_checks_moves_and_brings_a_miss_back_another_day),
        library_test(a_books_bad_labels_are_asked_for_until_they_are_named),
        library_test(a_dossier_leads_into_the_explorer_and_is_there_again_afterwards),
        library_test(a_dossier_is_read_by_keys),
        library_test(the_kiosk_has_only_the_engines_book),
        library_test(the_explorer_is_used_by_mouse_from_the_menu),
        library_test(a_drill_is_run_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
