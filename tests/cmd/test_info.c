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
           "\"to_move\": \"black\", \"result\": \"open\", \"forbidden\": [\"h8\"]}\n",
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
           "no/a.sgf: No such file");
    expect(run_gomoku(NULL, "convert", "h8"), 2, "", "name a format");
    expect(run_gomoku(NULL, "convert", "h8", "--to", "pdf"), 2, "", "not \"pdf\"");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
