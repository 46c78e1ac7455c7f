/* gomoku info and gomoku convert, as scripts see them. */
#include "support/run.h"
#include "support/scratch.h"

static void expect(run r, int status, const char *out, const char *err)
{
    assert_contains(buffer_text(&r.out), out);
    assert_contains(buffer_text(&r.err), err);
    assert_int_equal(r.out.length > 0, *out != '\0');
    assert_int_equal(r.err.length > 0, *err != '\0');
    assert_int_equal(r.status, status);
    run_free(&r);
}

#define TWO_GAMES "(;SZ[9]PB[Ann]AB[aa];W[ee]C[good])\n(;B[hh];W[hh])\n"

TEST(json_holds_the_judges_view)
{
    expect(run_gomoku(NULL, "info", "--json", "--rule", "renju", "g8a1f8a3h7a5h6pass"), 0,
           "{\"size\": 15, \"rule\": \"renju\", \"games\": 1, \"setup\": {\"black\": [], "
           "\"white\": []}, "
           "\"moves\": [\"g8\", \"a1\", \"f8\", \"a3\", \"h7\", \"a5\", \"h6\", \"pass\"], "
           "\"to_move\": \"black\", \"result\": \"open\", \"forbidden\": [\"h8\"], \"opening\": "
           "null}\n",
           "");
    expect(run_gomoku(TWO_GAMES, "info", "--json", "-"), 0,
           "\"games\": 2, \"setup\": {\"black\": [\"a9\"], \"white\": []}, \"moves\": [\"e5\"]",
           "");
}

TEST(info_says_how_the_game_stands)
{
    expect(run_gomoku(NULL, "info", "--rule", "renju", "g8a1f8a3h7a5h6a7"), 0,
           "Black to move.\nForbidden, as a double three: h8\n", "");
    expect(run_gomoku(NULL, "info", "--rule", "renju", "g8a1f8a3h7a5h6a7h8"), 0,
           "White wins: h8 is forbidden to Black.\n", "");
    expect(run_gomoku(NULL, "info", "a1", "a2", "b1b2c1c2d1d2e1"), 0,
           "Black wins with the row a1-e1.\n", "");
    expect(run_gomoku(NULL, "info", "--rule", "caro", "b1a1c1g1d1a5e1c5f1"), 0,
           "b1-f1 does not win: it is closed at both ends.\nWhite to move.\n", "");
    expect(run_gomoku("(;PB[a\x1b[2Jb]RE[W+T])", "info", "-"), 0, "Black: a?[2Jb\n", "");
}

TEST(a_damaged_file_warns_and_a_mistyped_list_fails)
{
    const char *path = scratch_write("two.sgf", TWO_GAMES);
    expect(run_gomoku(NULL, "info", "--game", "2", path), 0, "Game 2 of 2",
           "two.sgf:2:9: h8 is already taken (move 2)\n");
    expect(run_gomoku(NULL, "info", "h8i9h8"), 1, "", "move list: h8 is already taken (move 3)\n");
    expect(run_gomoku(NULL, "info", "h8 nine"), 1, "", "\"nine\" is not a point (move 2)");
    expect(run_gomoku(NULL, "info", "s19"), 1, "", "s19 is off the 15x15 board");
    expect(run_gomoku(NULL, "info", "--size", "19", "s19"), 0, "1. s19", "");
}

TEST(what_cannot_be_loaded_is_named)
{
    expect(run_gomoku(NULL, "info", "a1.sgf"), 1, "", "a1.sgf: No such file");
    expect(run_gomoku(NULL, "info", "mygame"), 1, "",
           "mygame: there is no such file, and it is not a move list");
    expect(run_gomoku(NULL, "info", scratch_path("")), 1, "", "Is a directory");
    expect(run_gomoku(NULL, "info", scratch_write("note", "hello")), 1, "",
           "note: not a game record");
    expect(run_gomoku(TWO_GAMES, "info", "--game", "3", "-"), 1, "",
           "standard input: there is no game 3");
}

TEST(convert_keeps_a_collection_whole_in_sgf_and_says_what_else_drops)
{
    expect(run_gomoku(TWO_GAMES, "convert", "-", "--to", "sgf"), 0, "C[good])\n(;FF[4]",
           ":2:9: h8 is");
    expect(run_gomoku(TWO_GAMES, "convert", "-", "--to", "psq"), 0, "1,1,0\n5,5,0\n",
           "only game 1 of 2");
    expect(run_gomoku(TWO_GAMES, "convert", "-", "--to", "text"), 0, "1. e5",
           "text format drops: comments.");
    expect(run_gomoku(NULL, "convert", "H8,I9", "--to", "moves"), 0, "h8 i9\n", "");
}

TEST(convert_writes_a_file_and_needs_a_format)
{
    expect(run_gomoku(NULL, "convert", "h8", "--output", scratch_path("a.svg")), 0, "", "");
    assert_contains(scratch_read(scratch_path("a.svg")), "</svg>");
    expect(run_gomoku(NULL, "convert", "h8", "--output", scratch_path("no/a.sgf")), 1, "",
           "no/a.sgf cannot be saved: No such file");
    expect(run_gomoku(NULL, "convert", "h8"), 2, "", "name a format");
    expect(run_gomoku(NULL, "convert", "h8", "--to", "pdf"), 2, "", "not \"pdf\"");
}

TEST(info_names_the_opening_and_the_offers)
{
    expect(run_gomoku(NULL, "info", "--json", "h8h9i9"), 0, "\"opening\": \"D4\"", "");
    expect(run_gomoku(NULL, "info", "1. h8 -- 2. h9 -- 3. i9 white 4. -- g7 5. i7 -- 6. g9 g9"), 0,
           "Opening: D4 Kagetsu\nFifth moves offered: i7 g9\n", "");
}

TEST(no_file_is_overwritten_in_another_format_than_its_name_says)
{
    const char *library = scratch_path("mine.lib");
    expect(run_gomoku(NULL, "convert", "h8i9", "--output", library), 0, "", "");
    expect(run_gomoku(NULL, "convert", library, "--output", library), 0, "", "");
    expect(run_gomoku(NULL, "convert", library, "--to", "sgf", "--output", library), 1, "",
           "its ending names another format");
    expect(run_gomoku(NULL, "convert", "--size", "19", "h8", "--output", library), 1, "",
           "only a 15x15 board");
    assert_memory_equal(scratch_read(library), "\xffRenLib\xff\x03\x04", 10);
    expect(run_gomoku(NULL, "convert", library, "--to", "moves"), 0, "h8 i9\n", "");
    expect(run_gomoku(NULL, "convert", "h8", "--output", scratch_path("a.POS")), 1, "",
           "a format that is not written");
    expect(
        run_gomoku(NULL, "convert", "h8", "--to", "psq", "--output", scratch_write("a.sgf", "(;)")),
        1, "", "its ending names another format");
    assert_string_equal(scratch_read(scratch_path("a.sgf")), "(;)");
    expect(run_gomoku(NULL, "convert", "h8", "--to", "moves", "--output",
                      scratch_write("a.txt", "old")),
           0, "", "The old file is kept as");
}

TEST(merge_joins_files_lists_and_links)
{
    expect(
        run_gomoku("(;B[hh];W[aa])(;B[hh];W[ig])", "merge", "h8i9", "-", "gomocalc.com/#/h8i9j10"),
        0, ";B[hh]\n(;W[ig];B[jf])\n(;W[aa]))", "Games merged: 4. New moves: 4.");
    expect(run_gomoku("(;SZ[9])", "merge", "h8", "-"), 1, "",
           "game 1 is on a 9x9 board, not 15x15");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(json_holds_the_judges_view),
        scratch_test(info_says_how_the_game_stands),
        scratch_test(a_damaged_file_warns_and_a_mistyped_list_fails),
        scratch_test(what_cannot_be_loaded_is_named),
        scratch_test(convert_keeps_a_collection_whole_in_sgf_and_says_what_else_drops),
        scratch_test(convert_writes_a_file_and_needs_a_format),
        scratch_test(info_names_the_opening_and_the_offers),
        scratch_test(no_file_is_overwritten_in_another_format_than_its_name_says),
        scratch_test(merge_joins_files_lists_and_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
