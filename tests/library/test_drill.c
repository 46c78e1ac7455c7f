/* The drill, over the tree of one file. */
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "library/drill.h"
#include "library/tree_book.h"
#include "record/record.h"
#include "support/scratch.h"

/* Black answers h9 with j10 and then i9 with i10; and i9 with j8. g10 has no answer. */
static const char repertoire[] =
    "(;SZ[15];B[hh](;W[hg];B[jf]C[Sosei]LB[ig:a];W[ig];B[if])(;W[ig];B[jh])(;W[gf]))";

static gmk_game *tree_of(const char *sgf)
{
    gmk_game *game;
    assert_ok(gmk_record_read(sgf, strlen(sgf), &game));
    return game;
}

static void look_in_tree(void *tree, const board *b, gmk_color to_move, library_answer *answer)
{
    answer_begin(answer, b, to_move);
    tree_book_consult(tree, NULL, answer);
}

static const library_answer *consult(gmk_game *tree, const char *moves)
{
    static library_answer answer;
    gmk_game *asked = game_from_moves(15, GMK_FREESTYLE, moves);
    look_in_tree(tree, game_board(asked), gmk_game_to_move(asked), &answer);
    gmk_game_free(asked);
    return &answer;
}

TEST(a_mirror_image_and_another_order_find_the_variations)
{
    gmk_game *tree = tree_of(repertoire);
    const library_answer *answer = consult(tree, "f6 g8 h8");
    assert_int_equal(answer->count, 1);
    assert_point(answer->moves[0].at, "g7");
    assert_string_equal(answer->moves[0].label, "a");
    assert_string_equal(answer->comment.data, "Sosei");
    assert_int_equal(consult(tree, "h8")->count, 3);
    assert_int_equal(consult(tree, "h9 h8 j10")->count, 0);
    gmk_game_free(tree);
}

TEST(equal_positions_pool_their_variations_set_up_or_played)
{
    gmk_game *tree = tree_of("(;SZ[15](;B[hh];W[hg];B[jf];W[aa])(;B[ff];W[];B[];W[hg];B[hh];W[bb])"
                             "(;AB[hh][jj]AW[hi];W[cc]))");
    const library_answer *answer = consult(tree, "h8 h9 j10");
    assert_int_equal(answer->count, 3);
    assert_point(answer->moves[1].at, "n14");
    assert_point(answer->moves[2].at, "c3");
    gmk_game_free(tree);
}

static drill *start(gmk_game *tree, gmk_color side, uint64_t seed, const char *name)
{
    gmk_game *empty = game_from_moves(15, GMK_FREESTYLE, "");
    const drill_terms terms = {look_in_tree, tree, side, name, scratch_path("drill"), seed};
    drill *d;
    assert_ok(drill_new(&terms, empty, &d));
    gmk_game_free(empty);
    return d;
}

static void answer_rightly(drill *d)
{
    assert_ok(drill_try(d, drill_answer(d)->moves[0].at));
}

static void finish_line(drill *d)
{
    while (!drill_standing_of(d).line_over)
        answer_rightly(d);
    assert_ok(drill_next_line(d));
}

TEST(every_answered_reply_comes_in_every_orientation)
{
    gmk_game *tree = tree_of(repertoire);
    drill *d = start(tree, GMK_BLACK, 1, "book");
    board seen;
    board_init(&seen, 15, GMK_FREESTYLE);
    for (int line = 0; line < 60; line++) {
        answer_rightly(d);
        board_set(&seen, node_point(game_current(drill_game(d))), GMK_WHITE);
        finish_line(d);
    }
    assert_int_equal(seen.stones, 8);
    assert_int_equal(drill_standing_of(d).right, 30 * 3 + 30 * 2);
    assert_int_equal(drill_standing_of(d).wrong, 0);
    drill_free(d);
    gmk_game_free(tree);
}

TEST(a_miss_comes_back_until_it_is_right_twice_even_another_day)
{
    gmk_game *tree = tree_of(repertoire);
    drill *d = start(tree, GMK_BLACK, 2, "book");
    answer_rightly(d);
    const uint64_t missed = drill_answer(d)->key.value;
    assert_int_equal(drill_try(d, point_named("h8")), GMK_ERR_OCCUPIED);
    assert_int_equal(drill_try(d, point_named("a1")), GMK_ERR_ARGUMENT);
    assert_int_equal(drill_try(d, point_named("a2")), GMK_ERR_ARGUMENT);
    assert_int_equal(drill_standing_of(d).wrong, 1);
    assert_int_equal(gmk_game_move_count(drill_game(d)), 2);
    finish_line(d);
    assert_false(drill_standing_of(d).repeating);
    finish_line(d);
    assert_true(drill_standing_of(d).repeating);
    assert_int_equal(drill_answer(d)->key.value, missed);
    answer_rightly(d);
    assert_int_equal(drill_standing_of(d).to_repeat, 1);
    drill_free(d);

    d = start(tree, GMK_BLACK, 3, "another book");
    assert_int_equal(drill_standing_of(d).to_repeat, 0);
    drill_give_up(d);
    drill_free(d);

    d = start(tree, GMK_BLACK, 4, "book");
    assert_int_equal(drill_answer(d)->key.value, missed);
    answer_rightly(d);
    assert_int_equal(drill_standing_of(d).to_repeat, 0);
    drill_free(d);
    gmk_game_free(tree);
}

TEST(a_move_that_the_book_queries_is_wrong)
{
    gmk_game *tree = tree_of("(;SZ[15]LB[bb:?](;B[aa]C[? Loses])(;B[bb])(;B[hh]))");
    drill *d = start(tree, GMK_BLACK, 1, "book");
    assert_int_equal(drill_try(d, point_named("a1")), GMK_ERR_ARGUMENT);
    assert_int_equal(drill_try(d, point_named("b2")), GMK_ERR_ARGUMENT);
    assert_ok(drill_try(d, point_named("h8")));
    drill_free(d);
    gmk_game_free(tree);
}

#define LETTERED "(;SZ[15]LB[hh:a][ii:c2][jj:z](;B[hh])(;B[ii])(;B[jj]))"

TEST(bad_labels_are_proposed_and_the_users_answer_is_kept_for_that_book)
{
    gmk_game *tree = tree_of(LETTERED);
    drill *d = start(tree, GMK_BLACK, 1, "book");
    assert_true(drill_labels_of(d)->to_be_asked);
    assert_string_equal(drill_labels_of(d)->used.words, "a c z");
    assert_string_equal(drill_labels_of(d)->bad.words, "c");
    assert_int_equal(drill_try(d, point_named("i7")), GMK_ERR_ARGUMENT);
    const label_set answer = label_set_of("z, a");
    drill_set_bad_labels(d, &answer);
    assert_int_equal(drill_try(d, point_named("j6")), GMK_ERR_ARGUMENT);
    assert_ok(drill_try(d, point_named("i7")));
    drill_free(d);
    for (int i = 0; i < 2; i++) {
        d = start(tree, GMK_BLACK, 1, i ? "another book" : "book");
        assert_int_equal(drill_labels_of(d)->to_be_asked, i);
        assert_string_equal(drill_labels_of(d)->bad.words, i ? "c" : "z a");
        drill_free(d);
    }
    gmk_game_free(tree);
}

TEST(a_label_that_the_book_answers_with_a_win_is_proposed_whatever_its_letter)
{
    buffer text = {0};
    buffer_add_text(&text, "(;SZ[15];B[hh]LB[ha:q][hb:q][hc:q][hd:q][he:q][hg:r](;W[hg];B[aa])");
    for (int row = 'a'; row <= 'e'; row++)
        buffer_printf(&text, "(;W[h%c]LB[ii:A];B[ii])", row);
    buffer_add_char(&text, ')');
    gmk_game *tree = tree_of(text.data);
    drill *d = start(tree, GMK_WHITE, 1, "book");
    assert_string_equal(drill_labels_of(d)->bad.words, "q");
    drill_free(d);
    gmk_game_free(tree);
    buffer_free(&text);
}

static move_soundness soundness_in(const char *sgf, const char *moves, const char *move)
{
    gmk_game *tree = tree_of(sgf);
    const library_answer *answer = consult(tree, moves);
    solver *s;
    assert_ok(solver_new(SOUNDNESS_SOLVER_MEMORY, &s));
    const move_soundness soundness =
        soundness_of(answer, answer_find(answer, point_named(move)), &(label_set){""}, s);
    solver_free(s);
    gmk_game_free(tree);
    return soundness;
}

#define OPEN_THREE "(;SZ[15];B[hh];W[aa];B[ih];W[ao];B[jh](;W[oa])(;W[kh]))"

TEST(a_move_that_is_proved_to_lose_is_wrong_without_any_label)
{
    assert_int_equal(soundness_in(OPEN_THREE, "h8 a15 i8 a1 j8", "o15"), MOVE_PROVED_LOST);
    assert_int_equal(soundness_in(OPEN_THREE, "h8 a15 i8 a1 j8", "k8"), MOVE_SOUND);
}

TEST(a_position_in_which_the_book_has_only_losing_moves_is_not_asked)
{
    gmk_game *tree = tree_of("(;SZ[15];B[hh];W[aa](;B[ih]LB[ao:?];W[ao])(;B[oo];W[bb]))");
    drill *d = start(tree, GMK_WHITE, 1, "book");
    for (int line = 0; line < 10; line++) {
        answer_rightly(d);
        assert_int_equal(drill_answer(d)->moves[0].label[0], 0);
        finish_line(d);
    }
    drill_free(d);
    gmk_game_free(tree);
}

/* One reply has ten lines below it, and a whole row of far-off replies has one each. */
TEST(the_replies_favour_main_lines_but_come_to_all)
{
    buffer text = {0};
    buffer_add_text(&text, "(;SZ[15];B[hh](;W[hg];B[ig]");
    for (int column = 'c'; column <= 'l'; column++)
        buffer_printf(&text, "(;W[%cj];B[if])", column);
    buffer_add_char(&text, ')');
    for (int column = 'a'; column <= 'h'; column++)
        buffer_printf(&text, "(;W[%ca];B[ii])", column);
    buffer_add_char(&text, ')');
    gmk_game *tree = tree_of(text.data);
    drill *d = start(tree, GMK_BLACK, 1, "book");
    int main_lines = 0;
    for (int line = 0; line < 44; line++) {
        answer_rightly(d);
        const gmk_point reply = node_point(game_current(drill_game(d)));
        main_lines += abs(reply.x - 7) + abs(reply.y - 7) == 1;
        finish_line(d);
    }
    assert_in_range(main_lines, 35, 43);
    drill_free(d);
    gmk_game_free(tree);
    buffer_free(&text);
}

TEST(two_drills_at_once_keep_each_others_misses)
{
    gmk_game *tree = tree_of(repertoire);
    drill *one = start(tree, GMK_BLACK, 1, "book"), *other = start(tree, GMK_BLACK, 2, "book");
    drill_give_up(one);
    answer_rightly(other);
    drill_give_up(other);
    drill_free(one);
    drill_free(other);
    one = start(tree, GMK_BLACK, 3, "book");
    assert_int_equal(drill_standing_of(one).to_repeat, 2);
    drill_free(one);
    gmk_game_free(tree);
}

TEST(programs_that_write_at_once_lose_no_line)
{
    enum { WRITERS = 4, EACH = 10 };
    const char *file = scratch_path("drill");
    for (int i = 0; i < WRITERS; i++) {
        if (fork() != 0)
            continue;
        bool kept = true;
        for (int k = 0; k < EACH; k++)
            kept &= labels_remember(file, (const char[]){(char)('a' + i), (char)('a' + k), '\0'},
                                    &(label_set){"c"}) == GMK_OK;
        _exit(!kept);
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    int lines = 0;
    for (const char *at = scratch_read(file); *at; at++)
        lines += *at == '\n';
    assert_int_equal(lines, WRITERS * EACH);
}

TEST(a_book_without_a_move_for_the_player_cannot_be_drilled)
{
    gmk_game *tree = tree_of("(;SZ[15];B[hh])"), *empty = game_from_moves(15, GMK_FREESTYLE, "");
    drill *d;
    assert_int_equal(
        drill_new(&(drill_terms){look_in_tree, tree, GMK_WHITE, "", NULL, 1}, empty, &d),
        GMK_ERR_NO_MOVE);
    gmk_game_free(empty);
    gmk_game_free(tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirror_image_and_another_order_find_the_variations),
        cmocka_unit_test(equal_positions_pool_their_variations_set_up_or_played),
        scratch_test(every_answered_reply_comes_in_every_orientation),
        scratch_test(a_miss_comes_back_until_it_is_right_twice_even_another_day),
        scratch_test(a_move_that_the_book_queries_is_wrong),
        scratch_test(bad_labels_are_proposed_and_the_users_answer_is_kept_for_that_book),
        scratch_test(a_label_that_the_book_answers_with_a_win_is_proposed_whatever_its_letter),
        scratch_test(a_move_that_is_proved_to_lose_is_wrong_without_any_label),
        scratch_test(a_position_in_which_the_book_has_only_losing_moves_is_not_asked),
        scratch_test(the_replies_favour_main_lines_but_come_to_all),
        scratch_test(two_drills_at_once_keep_each_others_misses),
        scratch_test(programs_that_write_at_once_lose_no_line),
        cmocka_unit_test(a_book_without_a_move_for_the_player_cannot_be_drilled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
