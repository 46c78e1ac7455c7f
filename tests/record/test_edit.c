/* Editing and merging trees, with undo. */
#include "core/symmetry.h"
#include "record/merge.h"
#include "record/reading.h"
#include "record/share.h"

typedef struct {
    gmk_game *game;
    edit_history history;
} study;

static study study_of(const char *sgf)
{
    return (study){.game = read_text(sgf).game};
}

static void study_free(study *s)
{
    edit_history_free(&s->history);
    gmk_game_free(s->game);
}

static void go_to(study *s, const char *moves)
{
    game_go_to(s->game, game_root(s->game));
    for (; *moves; moves += 2)
        assert_ok(edit_play(&s->history, s->game, point_named((char[]){moves[0], moves[1], '\0'})));
}

static gmk_status merge_text(study *s, const char *text, merge_tally *tally)
{
    loaded file = {.record = read_text(text)};
    buffer_add_text(&file.bytes, text);
    const gmk_status status = merge_file(s->game, &s->history, &file, NULL, tally);
    load_free(&file);
    return status;
}

#define TREE ";B[hh](;W[ih];B[aa])(;W[ig](;B[bb])(;B[cc];W[dd]))"

TEST(a_deleted_line_comes_back_in_its_place)
{
    study s = study_of("(" TREE ")");
    go_to(&s, "h8i8");
    assert_ok(edit_delete(&s.history, s.game));
    assert_string_equal(tree_of(s.game), ";B[hh];W[ig](;B[bb])(;B[cc];W[dd])");
    assert_string_equal(main_line_of(s.game), "Bh8 Wi9 Bb14");
    assert_int_equal(game_board(s.game)->stones, 1);
    assert_int_equal(edit_undo(&s.history, s.game), EDIT_DELETE);
    assert_string_equal(tree_of(s.game), TREE);
    assert_point(node_point(game_current(s.game)), "i8");
    assert_int_equal(edit_undo(&s.history, s.game), EDIT_NONE);
    go_to(&s, "");
    assert_int_equal(edit_delete(&s.history, s.game), GMK_ERR_NO_MOVE);
    assert_int_equal(edit_redo(&s.history, s.game), EDIT_DELETE);
    study_free(&s);
}

TEST(a_promoted_line_is_the_main_line_to_its_end)
{
    study s = study_of("(" TREE ")");
    go_to(&s, "h8i9");
    assert_ok(edit_play(&s.history, s.game, point_named("c13")));
    assert_ok(edit_promote(&s.history, s.game));
    assert_string_equal(main_line_of(s.game), "Bh8 Wi9 Bc13 Wd12");
    assert_int_equal(edit_promote(&s.history, s.game), GMK_ERR_NO_MOVE);
    assert_int_equal(edit_undo(&s.history, s.game), EDIT_PROMOTE);
    assert_string_equal(tree_of(s.game), TREE);
    study_free(&s);
}

TEST(merging_adds_only_what_is_new_and_names_each_game)
{
    study s = study_of("(;B[hh]LB[ih:A]C[one];W[ih])");
    merge_tally tally = {0};
    assert_ok(merge_text(&s,
                         "(;B[hh]LB[ih:B][ig:C]C[two];W[ih];B[aa])(;SZ[9])(;PB[Ann]PW[Bob]RE[W+R];"
                         "B[hh]C[one];;W[ig])(;AB[aa];W[bb])(;AB[aa];W[cc])",
                         &tally));
    assert_string_equal(tree_of(s.game), "(;B[hh]LB[ih:A][ig:C]C[one\n\ntwo](;W[ih];B[aa])(;W[ig]C["
                                         "Ann - Bob, W+R]))(;AB[aa]PL[W](;W[bb])(;W[cc]))");
    assert_true(tally.games == 4 && tally.moves == 4 && tally.games_left_out == 1 &&
                tally.labels_kept == 1);
    assert_int_equal(merge_text(&s, "(;SZ[9];B[aa])", &tally), GMK_ERR_FORMAT);
    assert_int_equal(edit_undo(&s.history, s.game), EDIT_MERGE);
    assert_string_equal(tree_of(s.game), ";B[hh]LB[ih:A]C[one];W[ih]");
    study_free(&s);
}

TEST(a_line_that_the_rule_has_ended_is_cut_and_counted)
{
    study s = study_of("(;RU[freestyle])");
    merge_tally tally = {0};
    assert_ok(merge_text(&s, "[Rule \"standard\"]\na1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 o15", &tally));
    assert_true(tally.moves == 11 && tally.lines_cut == 1);
    study_free(&s);
}

static void edit_at_random(study *s, rng *random)
{
    for (int steps = rng_below(random, 4); steps > 0; steps--)
        (rng_below(random, 2) ? game_back : game_forward)(s->game);
    const gmk_point at = {rng_below(random, 3), 13 + rng_below(random, 2)};
    const int choice = rng_below(random, 10);
    if (choice == 0)
        edit_delete(&s->history, s->game);
    else if (choice == 1)
        edit_promote(&s->history, s->game);
    else if (choice == 2)
        assert_ok(edit_label(&s->history, s->game, game_current(s->game), at, at.x ? "10" : ""));
    else if (choice == 3)
        assert_ok(edit_comment(&s->history, s->game, at.x ? "why" : ""));
    else if (choice == 4)
        assert_ok(merge_text(s, "(;B[aa]C[x](;W[ab]LB[bb:z];B[bb])(;W[ba]))", &(merge_tally){0}));
    else if (choice == 5)
        assert_ok(edit_turn(&s->history, s->game, rng_below(random, SYMMETRIES)));
    else
        edit_play(&s->history, s->game, at);
}

TEST(seeded_edits_are_undone_and_redone_exactly)
{
    enum { EDITS = 60 };
    for (uint64_t seed = 0; seed < 60; seed++) {
        rng random = {seed};
        study s = study_of("(" TREE ")");
        buffer states[EDITS + 1] = {{0}};
        int count = 0;
        assert_ok(record_write(s.game, GMK_FORMAT_SGF, &states[0]));
        for (int i = 0; i < EDITS; i++) {
            const int before = s.history.done;
            edit_at_random(&s, &random);
            count += s.history.done > before;
            if (rng_below(&random, 5) == 0 && edit_undo(&s.history, s.game)) {
                assert_string_equal(written(s.game, GMK_FORMAT_SGF), states[--count].data);
                continue;
            }
            buffer_clear(&states[count]);
            assert_ok(record_write(s.game, GMK_FORMAT_SGF, &states[count]));
        }
        for (int i = count; i > 0; i--) {
            assert_int_not_equal(edit_undo(&s.history, s.game), EDIT_NONE);
            assert_string_equal(written(s.game, GMK_FORMAT_SGF), states[i - 1].data);
        }
        for (int i = 1; i <= count; i++) {
            assert_int_not_equal(edit_redo(&s.history, s.game), EDIT_NONE);
            assert_string_equal(written(s.game, GMK_FORMAT_SGF), states[i].data);
            assert_int_equal(game_board(s.game)->stones, gmk_game_move_count(s.game));
        }
        for (int i = 0; i <= EDITS; i++)
            buffer_free(&states[i]);
        study_free(&s);
    }
}

TEST(another_main_line_does_not_inherit_the_result)
{
    study s = study_of("(;RE[W+R]" TREE ")");
    go_to(&s, "h8i9");
    assert_ok(edit_promote(&s.history, s.game));
    assert_int_equal(record_header_of(s.game).winner, GMK_OPEN);
    assert_contains(tree_of(s.game), "(;W[ih];B[aa]C[W+R])");
    edit_undo(&s.history, s.game);
    assert_string_equal(record_header_of(s.game).result, "W+R");
    assert_string_equal(tree_of(s.game), TREE);
    study_free(&s);
}

TEST(turning_moves_stones_labels_and_marks_alike)
{
    study s = study_of("(;SZ[5];AB[aa];W[ba]LB[ca:ab]TR[aa:bc]AR[aa:ba];B[])");
    assert_ok(edit_turn(&s.history, s.game, SYMMETRY_FLIP_X | SYMMETRY_SWAP_AXES));
    assert_string_equal(tree_of(s.game), ";AB[ea];W[eb]LB[ec:ab]TR[ca:eb]AR[ea:eb];B[]");
    assert_int_equal(gmk_game_stone(s.game, point_named("e4")), GMK_WHITE);
    assert_int_equal(game_board(s.game)->stones, 2);
    study_free(&s);
}

static void assert_shared(const char *sgf, share_form form, const char *text)
{
    record read = read_text(sgf);
    buffer out = {0};
    const bool shared = share_position(read.game, form, &out);
    assert_contains(buffer_text(&out), text);
    if (shared) {
        record again = read_text(out.data);
        assert_memory_equal(game_board(again.game)->cells, game_board(read.game)->cells,
                            sizeof(((board *)0)->cells));
        record_free(&again);
    }
    buffer_free(&out);
    record_free(&read);
}

TEST(a_shared_position_reads_back)
{
    assert_shared("(;B[hh];W[];B[aa])", SHARE_MOVES, "h8 pass a15");
    assert_shared("(;B[hh];W[ii];AE[hh]AB[aa])", SHARE_MOVES, "a15 i7");
    assert_shared("(;B[hh];W[ig])", SHARE_LINK, "https://www.gomocalc.com/#/h8i9");
    assert_shared("(;RU[renju];B[hh];W[ig])", SHARE_LINK, "https://renju-note.com/#g:h8i9,c:2");
    assert_shared("(;RU[renju]AB[hh][ig])", SHARE_LINK, "#g:,o:i,b:h8i9,w:");
    assert_shared("(;AB[hh][ig])", SHARE_LINK, "only stones played in turn");
    assert_shared("(;SZ[19];B[hh])", SHARE_LINK, "only a 15x15 board");
    assert_shared("(;)", SHARE_MOVES, "nothing to copy");
}

TEST(a_merge_drops_no_note_and_repeats_none)
{
    static const char more[] = "(;B[hh]C[good]N[two]AR[aa:cc]TR[aa:cc])(;B[hh]C[not good])"
                               "(;B[hh]C[bad]N[one]AR[aa:bb])(;B[hh]C[good\n\nbad])";
    study s = study_of("(;B[hh]N[one]AR[aa:bb]C[not good\nbad])");
    for (int i = 0; i < 2; i++) {
        assert_ok(merge_text(&s, more, &(merge_tally){0}));
        assert_string_equal(tree_of(s.game), ";B[hh]N[one]AR[aa:bb][aa:cc]TR[aa:cc]"
                                             "C[not good\nbad\n\ngood\n\ntwo\n\nnot good\n\nbad]");
    }
    while (edit_undo(&s.history, s.game))
        continue;
    assert_string_equal(tree_of(s.game), ";B[hh]N[one]AR[aa:bb]C[not good\nbad]");
    study_free(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deleted_line_comes_back_in_its_place),
        cmocka_unit_test(a_promoted_line_is_the_main_line_to_its_end),
        cmocka_unit_test(merging_adds_only_what_is_new_and_names_each_game),
        cmocka_unit_test(a_line_that_the_rule_has_ended_is_cut_and_counted),
        cmocka_unit_test(seeded_edits_are_undone_and_redone_exactly),
        cmocka_unit_test(another_main_line_does_not_inherit_the_result),
        cmocka_unit_test(turning_moves_stones_labels_and_marks_alike),
        cmocka_unit_test(a_shared_position_reads_back),
        cmocka_unit_test(a_merge_drops_no_note_and_repeats_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
