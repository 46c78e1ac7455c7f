/* RenLib's libraries, read and written. */
#include "record/reading.h"
#include "record/renlib.h"

#define RENLIB RENLIB_HEADER

TEST(renlib_gives_variations_comments_labels_and_passes)
{
    record read = read_bytes(BYTES(RENLIB "\x00\x00"
                                          "\x78\x18"
                                          "Title\x08"
                                          "Body\0\0"
                                          "\x79\x81\x00\x01"
                                          "A\0"
                                          "\x00\x40"
                                          "\x69\x40"));
    assert_string_equal(warnings_of(&read), "");
    assert_string_equal(strchr(written(read.game, GMK_FORMAT_SGF), '\n'),
                        "\n;B[hh]HO[1]LB[ih:A]C[Title\nBody]\n(;W[ih];B[])\n(;W[ig]))\n");
    record_free(&read);
}

TEST(renlib_keeps_the_variations_beside_a_bad_move)
{
    record read = read_bytes(BYTES(RENLIB "\x78\x00"
                                          "\x78\x80"
                                          "\x01\xc0"
                                          "\x02\x40"
                                          "\x03\x40"));
    assert_string_equal(warnings_of(&read), "f: byte 23: h8 is already taken (move 2)\n");
    assert_int_equal(game_node_count(read.game), 3);
    assert_point(node_point(game_tip(read.game)->first_child), "c15");
    record_free(&read);
    assert_reads(BYTES(RENLIB "\x78\x80\x79"), "Bh8",
                 "f: byte 23: the file ends in the middle of the game\n");
    assert_refused(BYTES("\xffRenLib\xff\x03"), GMK_ERR_FORMAT, "inside its RenLib header");
}

static void assert_tree(const char *bytes, size_t length, const char *main_line, const char *tree)
{
    assert_reads(bytes, length, main_line, "");
    record read = read_bytes(bytes, length);
    assert_string_equal(tree_of(read.game), tree);
    record_free(&read);
}

TEST(a_label_on_an_empty_point_is_no_move_wherever_it_stands)
{
    const char *tree = ";B[hh]LB[gg:10];W[ih];B[hi]";
    assert_tree(BYTES(RENLIB "\x78\x00\x67\xc3\x00\x01"
                             "10\0\0"
                             "\x79\x00\x88\x40"),
                "Bh8 Wi8 Bh7", tree);
    assert_tree(BYTES(RENLIB "\x78\x00\x79\x80\x88\x40\x67\x43\x00\x01"
                             "10\0\0"),
                "Bh8 Wi8 Bh7", tree);
    assert_tree(BYTES(RENLIB "\x78\x00\x67\x4b\x00\x01"
                             "why\0A\0"),
                "Bh8", ";B[hh]LB[gg:A]C[g9: why]");
}

TEST(an_old_comment_ends_at_its_high_bit)
{
    assert_tree(BYTES(RENLIB "\x78\x20"
                             "goo\xe4"
                             "\x79\x20"
                             "p}\xf3."
                             "\x88\x40"),
                "Bh8 Wi8 Bh7", ";B[hh]C[good];W[ih]C[pås];B[hi]");
}

TEST(a_library_without_a_header_starts_at_the_centre)
{
    assert_tree(BYTES("\x78\x00\x79\xc0\x69\x40"), "Bh8 Wi8", ";B[hh](;W[ih])(;W[ig])");
    assert_reads(BYTES("\x78\x00\x79\x80\x88\x00\x68\x00"), "Bh8 Wi8 Bh7 Wh9",
                 "f: byte 8: the file ends in the middle of the game\n");
    assert_refused(BYTES("x,y\nxylophone\n"), GMK_ERR_FORMAT, "not a game record");
    assert_refused(BYTES("\x78\x9c\x4b\x4c\x4a\x06\x00\x02\x4d\x01\x27"), GMK_ERR_FORMAT,
                   "not a game record");
}

static void assert_written(const char *sgf, const char *bytes, size_t length)
{
    record read = read_text(sgf);
    buffer out = {0};
    assert_ok(record_write(read.game, RECORD_FORMAT_LIB, &out));
    assert_int_equal(out.length, length);
    assert_memory_equal(out.data, bytes, length);
    buffer_free(&out);
    record_free(&read);
}

TEST(a_library_is_written_as_renlib_reads_it)
{
    assert_written("(;)", BYTES(RENLIB "\x00\x40"));
    assert_written("(;;B[hh]HO[1]LB[ih:9+][gg:A]C[Title\nand\nmore](;W[ih];B[])(;W[ig]))",
                   BYTES(RENLIB "\x00\x00"
                                "\x78\x18Title\x08"
                                "and\r\nmore\0"
                                "\x79\x81\x00\x01"
                                "9+\0\0"
                                "\x00\x40"
                                "\x69\xc0"
                                "\x67\x43\x00\x01"
                                "A\0"));
}

static void assert_becomes(const char *sgf, const char *tree, const char *loss)
{
    record read = read_text(sgf);
    buffer out = {0}, said = {0};
    assert_ok(record_write(read.game, RECORD_FORMAT_LIB, &out));
    assert_int_equal(record_describe_losses(read.game, RECORD_FORMAT_LIB, &said), *loss != '\0');
    assert_contains(buffer_text(&said), loss);
    record again = read_bytes(out.data, out.length);
    assert_int_equal(again.warning_count, 0);
    assert_string_equal(tree_of(again.game), tree);
    record_free(&again);
    record_free(&read);
    buffer_free(&out);
    buffer_free(&said);
}

TEST(what_a_library_cannot_hold_is_changed_or_dropped_with_a_word)
{
    assert_becomes("(;B[hh];C[x];B[aa])", ";B[hh]C[x];W[];B[aa]", "");
    assert_becomes("(;AB[aa][bb]AW[cc]C[x];W[hh])", ";B[aa];W[cc];B[bb]C[x];W[hh]", "the set-up");
    assert_becomes("(;B[hh](;AE[hh];W[aa])(;W[bb]TR[cc]))", ";B[hh];W[bb]", "removes stones");
    assert_becomes("(;B[hh](;W[aa])(;W[bb]TR[cc]))", ";B[hh](;W[aa])(;W[bb])",
                   "marks other than labels");
    record large = read_text("(;SZ[19])");
    char *text;
    assert_int_equal(record_write(large.game, RECORD_FORMAT_LIB, &(buffer){0}), GMK_ERR_ARGUMENT);
    assert_int_equal(gmk_record_write(large.game, RECORD_FORMAT_LIB, &text), GMK_ERR_ARGUMENT);
    record_free(&large);
}

TEST(a_library_keeps_its_charset_while_its_text_fits)
{
    static const char file[] = RENLIB "\x78\x48\xd0\xfd\xed\0";
    record read;
    buffer out = {0};
    assert_ok(record_read(BYTES(file), &(record_options){.charset = "cp1251"}, &read));
    assert_string_equal(node_comment(game_tip(read.game)), "Рэн");
    assert_ok(record_write(read.game, RECORD_FORMAT_LIB, &out));
    assert_memory_equal(out.data, file, sizeof file - 1);
    assert_ok(node_set_comment(game_root(read.game), "天元"));
    buffer_clear(&out);
    assert_true(record_describe_losses(read.game, RECORD_FORMAT_LIB, &out));
    assert_contains(out.data, "written as UTF-8");
    buffer_clear(&out);
    assert_ok(record_write(read.game, RECORD_FORMAT_LIB, &out));
    assert_tree(out.data, out.length, "Bh8", ";B[hh]C[Рэн]");
    buffer_free(&out);
    record_free(&read);
}

static gmk_game *random_tree(uint64_t seed)
{
    rng random = {seed};
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "");
    for (int i = 0; i < 300; i++) {
        for (int back = rng_below(&random, 6); back > 3; back--)
            game_leave(game);
        const gmk_point at = {rng_below(&random, 15), rng_below(&random, 15)};
        node *from = game_current(game);
        if (game_find_move(from, gmk_game_to_move(game), at) ||
            game_add_move(game, gmk_game_to_move(game), at) != GMK_OK)
            continue;
        if (i % 3 == 0)
            assert_ok(node_set_label(from, 15, at, i % 2 ? "10" : "胜"));
        if (i % 7 == 0)
            assert_ok(node_set_comment(game_current(game), i % 2 ? "a\nb\nc" : "ab"));
    }
    while (game_current(game)->parent)
        game_leave(game);
    while (game_forward(game))
        continue;
    game_commit(game);
    return game;
}

TEST(seeded_trees_survive_a_library)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        gmk_game *game = random_tree(seed);
        buffer out = {0}, sgf = {0};
        assert_ok(record_write(game, RECORD_FORMAT_LIB, &out));
        assert_ok(record_write(game, GMK_FORMAT_SGF, &sgf));
        record again = read_bytes(out.data, out.length);
        assert_string_equal(written(again.game, GMK_FORMAT_SGF), sgf.data);
        record_free(&again);
        buffer_free(&out);
        buffer_free(&sgf);
        gmk_game_free(game);
    }
}

static void note_node(const gmk_game *game, void *context)
{
    const node *n = game_current(game);
    const char *label = n->parent ? node_label(n->parent, 15, node_point(n)) : NULL;
    assert_int_equal(game_node_count(game), game_board(game)->stones + 1);
    buffer_printf(context, "%s%s ", n->parent ? POINT_NAME(node_point(n)) : "root",
                  label ? label : "");
}

TEST(a_tree_can_be_walked_with_one_line_in_memory)
{
    static const char library[] = RENLIB "\x78\x00\x79\x81\x00\x01"
                                         "A\0\x88\x40\x69\x40",
                      sgf[] = "(;B[hh]LB[ih:A](;W[ih];B[hi])(;W[ig]))";
    for (int i = 0; i < 2; i++) {
        buffer seen = {0};
        record read;
        assert_ok(record_read(i ? sgf : library, (i ? sizeof sgf : sizeof library) - 1,
                              &(record_options){.leave = note_node, .context = &seen}, &read));
        assert_string_equal(seen.data, "h7 i8A i9 h8 root ");
        assert_string_equal(read.format, i ? "sgf" : "renlib");
        record_free(&read);
        buffer_free(&seen);
    }
}

TEST(save_branch_owes_no_siblings_but_a_cut_file_does)
{
    assert_reads(BYTES(RENLIB "\x78\x00\x79\x80\x88\xc0\x68\x40"), "Bh8 Wi8 Bh7", "");
    assert_reads(BYTES(RENLIB "\x78\x00\x79\x80\x88\xc0\x68\xc0"), "Bh8 Wi8 Bh7",
                 "f: byte 28: the file ends in the middle of the game\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renlib_gives_variations_comments_labels_and_passes),
        cmocka_unit_test(renlib_keeps_the_variations_beside_a_bad_move),
        cmocka_unit_test(a_label_on_an_empty_point_is_no_move_wherever_it_stands),
        cmocka_unit_test(an_old_comment_ends_at_its_high_bit),
        cmocka_unit_test(a_library_without_a_header_starts_at_the_centre),
        cmocka_unit_test(a_library_is_written_as_renlib_reads_it),
        cmocka_unit_test(what_a_library_cannot_hold_is_changed_or_dropped_with_a_word),
        cmocka_unit_test(a_library_keeps_its_charset_while_its_text_fits),
        cmocka_unit_test(seeded_trees_survive_a_library),
        cmocka_unit_test(a_tree_can_be_walked_with_one_line_in_memory),
        cmocka_unit_test(save_branch_owes_no_siblings_but_a_cut_file_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
