/* Our own SGF: what is saved comes back the same. */
#include <gomoku/gomoku.h>

#include <stdlib.h>

#include "record/reading.h"

/* Files like this are on players' disks: it must be read as it is, for good. */
static const char version_1[] =
    "(;FF[4]GM[4]CA[UTF-8]GMK[1]AP[gomoku:1.0.0]SZ[11]RU[caro-overline]AB[aa]AW[kk]PL[B]"
    "PB[Ann]PW[小明]TM[300]OT[5 fischer]\n"
    ";B[ff]BL[299.250]MT[0.750];W[ge]WL[301]MT[4]C[a \\] and a \\\\]\n"
    "(;TIP[])\n"
    "(;B[gf];W[hf])\n"
    "(;B[ee]))\n";

TEST(version_1_is_read_and_written_unchanged)
{
    record read = read_text(version_1);
    gmk_game *game = read.game;
    assert_int_equal(read.warning_count, 0);
    assert_int_equal(gmk_game_size(game), 11);
    assert_int_equal(gmk_game_rule(game), GMK_CARO_OVERLINE);
    assert_int_equal(gmk_game_stone(game, point_named("k1")), GMK_WHITE);
    assert_string_equal(main_line_of(game), "Bf6 Wg7");
    assert_string_equal(record_header_of(game).white, "小明");
    assert_string_equal(node_comment(game_tip(game)), "a ] and a \\");
    assert_int_equal(node_left_ms(game_tip(game)->parent), 299250);
    assert_int_equal(node_spent_ms(game_tip(game)), 4000);
    assert_string_equal(strstr(written(game, GMK_FORMAT_SGF), "SZ"), strstr(version_1, "SZ"));
    assert_ok(gmk_game_redo(game));
    assert_string_equal(main_line_of(game), "Bf6 Wg7 Bg6");
    record_free(&read);
}

TEST(only_the_root_of_a_save_states_its_rule)
{
    record read = read_text("(;GMK[1]RU[Gomoku];B[hh]RU[caro])");
    assert_int_equal(gmk_game_rule(read.game), GMK_FREESTYLE);
    assert_string_equal(node_get(game_tip(read.game), "RU"), "caro");
    record_free(&read);
}

TEST(a_later_version_is_read_with_a_note)
{
    assert_reads(BYTES("(;GMK[2];B[hh])"), "Bh8",
                 "f:1:3: saved by a later version; some of it may be missed\n");
}

TEST(the_judges_result_is_written_and_does_not_outlive_an_undo)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_contains(written(game, GMK_FORMAT_SGF), "RE[B+]");
    record read = read_text(written(game, GMK_FORMAT_SGF));
    assert_int_equal(record_header_of(read.game).winner, GMK_BLACK_WINS);
    assert_ok(gmk_game_undo(read.game));
    assert_lacks(written(read.game, GMK_FORMAT_SGF), "RE[");
    assert_ok(node_set(game_root(read.game), "RE", "W+R"));
    record resigned = read_text(written(read.game, GMK_FORMAT_SGF));
    assert_string_equal(record_header_of(resigned.game).result, "W+R");
    assert_int_equal(record_header_of(resigned.game).winner, GMK_WHITE_WINS);
    record_free(&resigned);
    record_free(&read);
    gmk_game_free(game);
}

static void add_random_text(buffer *out, rng *random)
{
    static const char *const pieces[] = {"]",  "[", "\\", ";B[aa]", "(", ")",
                                         "\n", ":", " ",  "活三",   "x"};
    buffer_clear(out);
    for (int i = 1 + rng_below(random, 6); i > 0; i--)
        buffer_add_text(out, pieces[rng_below(random, COUNT_OF(pieces))]);
}

static void act_at_random(gmk_game *game, rng *random, buffer *text)
{
    node *n = game_current(game);
    const int choice = rng_below(random, 12);
    add_random_text(text, random);
    if (choice < 2) {
        gmk_game_undo(game);
    } else if (choice == 2) {
        gmk_game_redo(game);
    } else if (choice == 3) {
        game_back(game);
    } else if (choice == 4) {
        assert_ok(node_set_comment(n, text->data));
    } else if (choice == 5) {
        const gmk_point at = {rng_below(random, 5), 0};
        const int size = gmk_game_size(game);
        assert_ok(n->number % 2
                      ? node_add(n, "NOTE", text->data)
                      : node_set_label(n, size, at, strchr(text->data, '\n') ? "10" : text->data));
    } else if (game_play_strict(
                   game, random_move(game_board(game), gmk_game_to_move(game), random)) == GMK_OK) {
        const int left = rng_below(random, 5000) - 1;
        assert_ok(node_set_times(game_current(game), left, rng_below(random, 3) * 500));
    }
}

static void assert_same_node(const node *a, const node *b)
{
    assert_true(a->x == b->x && a->y == b->y && a->color == b->color && a->number == b->number);
    assert_true(a->to_move == b->to_move && a->result == b->result);
    assert_true(node_left_ms(a) == node_left_ms(b) && node_spent_ms(a) == node_spent_ms(b));
    assert_true(!a->first_child == !b->first_child && !a->next_sibling == !b->next_sibling);
    assert_string_equal(node_comment(a) ? node_comment(a) : "",
                        node_comment(b) ? node_comment(b) : "");
    const int count = a->notes ? a->notes->property_count : 0;
    assert_int_equal(b->notes ? b->notes->property_count : 0, count);
    for (int i = 0; i < count; i++) {
        assert_string_equal(a->notes->properties[i].name, b->notes->properties[i].name);
        assert_string_equal(a->notes->properties[i].value, b->notes->properties[i].value);
    }
}

TEST(save_then_load_is_identity)
{
    buffer text = {0};
    for (int seed = 0; seed < 400; seed++) {
        rng random = {(uint64_t)seed};
        gmk_game *game, *again;
        assert_ok(gmk_game_new(GMK_MIN_SIZE + seed % 18, every_rule[seed % 5], &game));
        for (int i = 0; seed % 3 == 0 && i < 6; i++)
            assert_ok(game_set_stone(game, board_point(game_board(game), rng_below(&random, 25)),
                                     (gmk_color)rng_below(&random, 3)));
        if (seed % 3 == 0)
            assert_ok(game_settle(game, (gmk_color)rng_below(&random, 3)));
        for (int i = rng_below(&random, 150); i > 0; i--)
            act_at_random(game, &random, &text);
        char *saved;
        assert_ok(gmk_record_write(game, GMK_FORMAT_SGF, &saved));
        assert_ok(gmk_record_read(saved, strlen(saved), &again));
        for (const node *a = game_root(game), *b = game_root(again); a;
             a = node_walk(a), b = node_walk(b)) {
            assert_same_node(a, b);
            assert_int_equal(a == game_tip(game), b == game_tip(again));
        }
        game_go_to(game, game_tip(game));
        assert_memory_equal(game_board(game), game_board(again), sizeof(board));
        assert_string_equal(written(again, GMK_FORMAT_SGF), saved);
        free(saved);
        gmk_game_free(game);
        gmk_game_free(again);
    }
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_written_unchanged),
        cmocka_unit_test(only_the_root_of_a_save_states_its_rule),
        cmocka_unit_test(a_later_version_is_read_with_a_note),
        cmocka_unit_test(the_judges_result_is_written_and_does_not_outlive_an_undo),
        cmocka_unit_test(save_then_load_is_identity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
