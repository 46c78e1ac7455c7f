/* The formats other than SGF, read and written. */
#include "record/reading.h"

static void assert_moves(const char *text, const char *main_line)
{
    assert_reads(text, strlen(text), main_line, "");
}

TEST(psq_gives_moves_times_names_and_a_hint_of_the_rule)
{
    record read =
        read_text("Piskvorky 20x20, 11:11, 0\n1,1,0\n10,20,450\none.zip\n2nd.zip\n-1\n2,Renju_B\n");
    assert_string_equal(main_line_of(read.game), "Ba20 Wj1");
    assert_int_equal(node_spent_ms(game_tip(read.game)), 450);
    assert_int_equal(gmk_game_rule(read.game), GMK_RENJU);
    const record_header header = record_header_of(read.game);
    assert_string_equal(header.white, "2nd.zip");
    assert_string_equal(header.event, "Renju_B");
    assert_int_equal(header.winner, GMK_OPEN);
    record_free(&read);
}

TEST(psq_damage_is_named_by_line)
{
    assert_reads(BYTES("Piskvorky 15x15, 8:8, 0\n8,8,0\n\n8,8,0\n"), "Bh8",
                 "f:4: h8 is already taken (move 2)\n");
    assert_reads(BYTES("Piskvorky 15x15, 8:8, 0\n0,16,0\n"), "",
                 "f:2: move 1 is off the 15x15 board\n");
    assert_reads(BYTES("Piskvorky 15x15, 8:8, 0\n8,8,0\nx,9,0\n9,9,0\n"), "Bh8",
                 "f:3: this line is not a move (move 2)\n");
    assert_reads(BYTES("Piskvorky 15x15, 8:8, 0\n8,8,0\n9,1"), "Bh8",
                 "f:3: the file ends in the middle of the game\n");
    assert_reads(BYTES("Piskvorky 15x15, 8:8, 0\n8,8,0\n\0\0x"), "Bh8",
                 "f:3: the rest of the file is not text\n");
    assert_refused(BYTES("Piskvorky 40x40, 8:8, 0\n"), GMK_ERR_FORMAT, "f:1: the board is 40x40");
}

TEST(psq_is_written_as_piskvork_reads_it)
{
    gmk_game *game = game_from_moves(15, GMK_STANDARD, "a15 h8");
    assert_ok(node_set_times(game_tip(game), NODE_NO_TIME, 20));
    assert_ok(node_set(game_root(game), "PB", "1,2,3"));
    assert_ok(node_set(game_root(game), "PW", "(;B[aa])"));
    assert_ok(node_set(game_root(game), "RE", "W+R"));
    assert_string_equal(
        written(game, GMK_FORMAT_PSQ),
        "Piskvorky 15x15, 0:0, 0\n1,1,0\n8,8,20\nhomo-1,2,3\nhomo-(,B[aa])\n-1\n2,Standard\n");
    assert_ok(node_set(game_root(game), "PW", NULL));
    record read = read_text(written(game, GMK_FORMAT_PSQ));
    assert_string_equal(record_header_of(read.game).black, "1,2,3");
    assert_string_equal(record_header_of(read.game).white, "");
    record_free(&read);
    gmk_game_free(game);
}

TEST(pos_is_a_count_and_a_byte_for_each_move)
{
    assert_reads(BYTES("\x04\x70\x00\xf0\xe0"), "Bh8 Wa15 Bpass Wo1", "");
    assert_reads(BYTES("\x09\x70\x80"), "Bh8 Wi7",
                 "f: byte 3: the file ends in the middle of the game\n");
    assert_reads(BYTES("\x02\x70\x70"), "Bh8", "f: byte 3: h8 is already taken (move 2)\n");
}

TEST(move_lists_are_read_as_people_type_them)
{
    static const char *const lists[] = {"h8i9j10",
                                        "H8 I9 J10",
                                        "h8,i9, j10",
                                        "h8\ni9\n\nj10\n",
                                        "1. h8 i9 2. j10",
                                        "1.h8 2.i9 3.j10 1-0",
                                        "1) h8\t2) i9\t3) j10",
                                        "1 h8\n2 i9\n3 j10",
                                        "h8-i9-j10",
                                        "h8_i9_j10",
                                        "h8! i9? j10!?",
                                        "h8 → i9 → j10",
                                        "Ｈ８，ｉ９、j10",
                                        "[\"h8\", \"i9\", \"j10\"]",
                                        "Black h8\nWhite i9\nBlack j10\n",
                                        "B: h8 W: i9 B: j10",
                                        "1 ● h8  2 ○ i9\n3 ● j10",
                                        "Moves played: h8 i9 j10",
                                        "The H8 opening\nTable: A1\n\nh8 i9 # so far so good\nj10"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        assert_moves(lists[i], "Bh8 Wi9 Bj10");
    assert_moves("h8passi9", "Bh8 Wpass Bi9");
    assert_reads(BYTES("h8 i9\nj1o k11"), "Bh8 Wi9 Bj1", "f:2:3: \"o\" is not a point (move 4)\n");
    assert_reads(BYTES("h8 p1"), "Bh8",
                 "f:1:4: p1 is off the 15x15 board (move 2); --size sets a larger one\n");
    assert_refused(BYTES("z1 h8"), GMK_ERR_FORMAT, "f:1:1: z1 is off the 15x15 board (move 1)");
}

static void assert_playok(const char *moves, const char *black, const char *result)
{
    buffer file = {0};
    buffer_printf(&file,
                  "[Event \"?\"]\n[Date \"2020.02.03\"]\n[Black \"first\"]\n[White \"second\"]\n"
                  "[Result \"1-0\"]\n[TimeControl \"180\"]\n[GameType \"61,19\"]\n\n%s 1-0\n",
                  moves);
    record read = read_text(file.data);
    const record_header header = record_header_of(read.game);
    assert_string_equal(main_line_of(read.game), "Bh8 Wh7 Bl9 Wg9 Bi6 Ws19");
    assert_string_equal(header.black, black);
    assert_string_equal(header.result, result);
    assert_string_equal(header.date, "2020-02-03");
    assert_string_equal(header.event, "");
    assert_string_equal(node_get(game_root(read.game), "GC"), "TimeControl: 180");
    record_free(&read);
    buffer_free(&file);
}

TEST(playok_names_and_result_follow_the_swap)
{
    assert_playok("1. h8 h7 2. l9 white 3. g9 i6 4. s19", "first", "B+");
    assert_playok("1. h8 h7 2. l9 black 3. g9 i6 4. s19", "second", "W+");
    assert_playok("1. h8 h7 2. l9 -- 3. g9 i6 4. black s19", "first", "B+");
    assert_playok("1. h8 h7 2. l9 -- 3. g9 i6 4. white s19", "second", "W+");
}

TEST(gomocup_openings_are_offsets_from_the_centre)
{
    record read;
    assert_ok(record_read(BYTES("0,0\n0,0, 1,-2, -10,9\n"),
                          &(record_options){.game = 2, .size = 20}, &read));
    assert_int_equal(read.games, 2);
    assert_string_equal(main_line_of(read.game), "Bk10 Wl12 Ba1");
    record_free(&read);
}

TEST(the_text_diagram_reads_back_as_the_game_or_as_its_position)
{
    gmk_game *game = game_from_moves(5, GMK_RENJU, "c3 d4 e1");
    game_back(game);
    const char *diagram = "5x5 renju\n\n"
                          "   a b c d e\n"
                          " 5 . . . . .\n"
                          " 4 . . . O .\n"
                          " 3 . . X . .\n"
                          " 2 . . . . .\n"
                          " 1 . . . .(X)\n\n"
                          "  1. c3    2. d4    3. e1\n";
    assert_string_equal(written(game, GMK_FORMAT_TEXT), diagram);
    assert_moves(diagram, "Bc3 Wd4 Be1");
    record position = read_bytes(diagram, (size_t)(strstr(diagram, "1. c3") - diagram));
    game_forward(game);
    assert_memory_equal(game_board(position.game), game_board(game), sizeof(board));
    assert_int_equal(gmk_game_to_move(position.game), GMK_WHITE);
    record_free(&position);
    gmk_game_free(game);
}

TEST(svg_numbers_the_stones_and_escapes_the_names)
{
    gmk_game *game = game_from_moves(5, GMK_FREESTYLE, "a5 b4");
    assert_ok(node_set(game_root(game), "PB", "<script>&\x1b"));
    const char *picture = written(game, GMK_FORMAT_SVG);
    assert_contains(picture, "<circle cx=\"52\" cy=\"52\" r=\"18\" fill=\"#111\" stroke=\"#111\"/>"
                             "<text x=\"52\" y=\"58\" fill=\"#fff\">1</text>");
    assert_contains(picture, "font-weight=\"bold\">2</text>");
    assert_contains(picture, "<title>&#60;script&#62;&#38;? - ? (freestyle)</title>");
    gmk_game_free(game);
}

TEST(a_set_up_becomes_alternate_moves)
{
    record read = read_text("(;AB[aa][ba][ca]AW[oo];W[hh];AE[aa];B[ii])");
    assert_string_equal(written(read.game, GMK_FORMAT_MOVES), "a15 o1 b15 pass c15 h8\n");
    assert_contains(written(read.game, GMK_FORMAT_PSQ),
                    "0\n1,1,0\n15,15,0\n2,1,0\nhomo-1\nhomo-2\n-1\n");
    record_free(&read);
}

static void assert_drops(const char *sgf, gmk_format format, const char *what)
{
    record read = read_text(sgf);
    buffer said = {0};
    assert_int_equal(record_describe_losses(read.game, format, &said), what != NULL);
    assert_contains(buffer_text(&said), what ? what : "");
    assert_false(record_describe_losses(read.game, GMK_FORMAT_SGF, &said));
    buffer_free(&said);
    record_free(&read);
}

TEST(what_a_format_drops_is_named)
{
    assert_drops("(;AP[x]PB[ ];B[hh])", GMK_FORMAT_MOVES, NULL);
    assert_drops("(;SZ[9]RU[renju]PB[Ann];B[hh]MT[1])", GMK_FORMAT_PSQ, NULL);
    assert_drops("(;SZ[9]RU[renju]PB[Ann];B[hh])", GMK_FORMAT_MOVES,
                 ": the players' names, the board size, the rule.");
    assert_drops(
        "(;B[hh]C[x]LB[aa:a]BL[5](;W[aa])(;W[bb]))", GMK_FORMAT_SVG,
        ": variations, comments, labels and marks that the last position does not show, clocks.");
    assert_drops("(;B[hh];W[];B[aa])", GMK_FORMAT_PSQ, "from the first pass");
    assert_drops("(;AB[hh];W[aa];AE[hh])", GMK_FORMAT_MOVES,
                 ": the set-up (its stones become moves), everything from a set-up in mid-game.");
}

TEST(seeded_games_survive_psq_move_lists_and_diagrams)
{
    for (int seed = 0; seed < 150; seed++) {
        rng random = {(uint64_t)seed};
        gmk_game *game;
        assert_ok(gmk_game_new(GMK_MIN_SIZE + seed % 18, every_rule[seed % 5], &game));
        for (int i = 1 + rng_below(&random, 120); i > 0; i--) {
            const gmk_point at = random_move(game_board(game), gmk_game_to_move(game), &random);
            if (!point_is_pass(at))
                gmk_game_play(game, at);
        }
        for (gmk_format format = GMK_FORMAT_PSQ; format <= GMK_FORMAT_TEXT; format++) {
            const record_options told = {
                .size = gmk_game_size(game), .force_rule = true, .rule = gmk_game_rule(game)};
            const char *text = written(game, format);
            record read;
            assert_ok(
                record_read(text, strlen(text), format == GMK_FORMAT_MOVES ? &told : NULL, &read));
            assert_memory_equal(game_board(read.game), game_board(game), sizeof(board));
            assert_int_equal(gmk_game_move_count(read.game), gmk_game_move_count(game));
            assert_int_equal(read.warning_count, 0);
            record_free(&read);
        }
        gmk_game_free(game);
    }
}

static void assert_list(const char *text, const char *tree, const char *main_line,
                        const char *warning)
{
    record read = read_text(text);
    assert_string_equal(tree_of(read.game), tree);
    assert_string_equal(main_line_of(read.game), main_line);
    assert_int_equal(read.warning_count, *warning != '\0');
    assert_contains(warnings_of(&read), warning);
    record_free(&read);
}

TEST(parentheses_hold_another_choice_for_the_last_move)
{
    assert_list("1. h8 i9 {a} (1... {b} h9 2. g9 (2. i7) g7) (i8) {c} 2. j10",
                ";B[hh](;W[ig]C[a\nc];B[jf])(;W[hg]C[b](;B[gg];W[gi])(;B[ii]))(;W[ih])",
                "Bh8 Wi9 Bj10", "");
    assert_list("h8 i9 (i9 a1) j10", ";B[hh];W[ig](;B[jf])(;B[ao])", "Bh8 Wi9 Bj10", "");
    assert_list("h8 i9 (h8 (a1) b1) j10", ";B[hh];W[ig];B[jf]", "Bh8 Wi9 Bj10", "already taken");
    assert_list("h8 i9 (a1 b1", ";B[hh](;W[ig])(;W[ao];B[bo])", "Bh8 Wi9", "never closed");
    static const char *const groups[] = {"(h8) (i9) (j10)", "(h8, i9, j10)",
                                         "(1) h8 (2) i9 (3) j10", "1.(h8 i9) 2.(j10)",
                                         "h8 (black) i9 (white) j10"};
    for (int i = 0; i < COUNT_OF(groups); i++)
        assert_moves(groups[i], "Bh8 Wi9 Bj10");
}

#define MARKED "(;SZ[5];B[cc];W[db]LB[aa:1][ba:x][ca:<&>][cc:A]TR[ae]SQ[be:ce]CR[db]MA[ee])"

TEST(a_text_diagram_keeps_its_labels_and_marks)
{
    const char *diagram = "5x5 freestyle\n\n"
                          "   a b c d e\n"
                          " 5 1 * * . .\n"
                          " 4 . . .(O).\n"
                          " 3 . . X . .\n"
                          " 2 . . . . .\n"
                          " 1 ^ # # . %\n\n"
                          "  1. c3    2. d4\n\n"
                          "# a1 triangle\n# b1 square\n# c1 square\n# e1 cross\n# c3 label A\n"
                          "# d4 circle\n# a5 label 1\n# b5 label x\n# c5 label <&>\n";
    record read = read_text(MARKED), again = read_text(diagram);
    assert_string_equal(written(read.game, GMK_FORMAT_TEXT), diagram);
    assert_string_equal(written(again.game, GMK_FORMAT_TEXT), diagram);
    assert_drops(MARKED, GMK_FORMAT_TEXT, NULL);
    record_free(&read);
    record_free(&again);
}

TEST(svg_draws_labels_and_marks)
{
    record read = read_text(MARKED);
    const char *picture = written(read.game, GMK_FORMAT_SVG);
    assert_contains(picture, ">&#60;&#38;&#62;</text>");
    assert_contains(picture, ">A</text>");
    assert_lacks(picture, "fill=\"#fff\">1</text>");
    assert_contains(picture, "M52 212m0-16l14 25h-28z");
    assert_contains(picture, "M132 212m-12-12h24v24h-24z");
    assert_drops(MARKED, GMK_FORMAT_SVG, NULL);
    record_free(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(psq_gives_moves_times_names_and_a_hint_of_the_rule),
        cmocka_unit_test(psq_damage_is_named_by_line),
        cmocka_unit_test(psq_is_written_as_piskvork_reads_it),
        cmocka_unit_test(pos_is_a_count_and_a_byte_for_each_move),
        cmocka_unit_test(move_lists_are_read_as_people_type_them),
        cmocka_unit_test(playok_names_and_result_follow_the_swap),
        cmocka_unit_test(gomocup_openings_are_offsets_from_the_centre),
        cmocka_unit_test(the_text_diagram_reads_back_as_the_game_or_as_its_position),
        cmocka_unit_test(svg_numbers_the_stones_and_escapes_the_names),
        cmocka_unit_test(a_set_up_becomes_alternate_moves),
        cmocka_unit_test(what_a_format_drops_is_named),
        cmocka_unit_test(seeded_games_survive_psq_move_lists_and_diagrams),
        cmocka_unit_test(parentheses_hold_another_choice_for_the_last_move),
        cmocka_unit_test(a_text_diagram_keeps_its_labels_and_marks),
        cmocka_unit_test(svg_draws_labels_and_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
