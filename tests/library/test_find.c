#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "core/opening_names.h"
#include "library/book.h"
#include "library/made_up.h"
#include "library/reader.h"
#include "library/soundness.h"

static const char three_games[] =
    "(;SZ[15]PB[Ann Lee]PW[Bob]DT[2019-05-04]RE[B+R]RU[renju];B[hh];W[hg];B[jf];W[ig])"
    "(;SZ[15]PB[Bob]PW[Élan]DT[2021]RE[W+R];B[ff];W[hg];B[hh];W[gg];B[aa])"
    "(;SZ[15]PB[Cy]PW[Ann Lee]RE[0];B[hh];W[ih];B[jj];W[aa])";

/* Found by trying every way, without any hash. */
static bool are_images(const gmk_point *a, const gmk_point *b, int count)
{
    for (int way = 0; way < SYMMETRIES; way++) {
        int matched = 0;
        for (int i = 0; i < count; i++) {
            for (int k = i % 2; k < count; k += 2)
                matched += point_equal(symmetry_apply(way, a[i], 15), b[k]);
        }
        if (matched == count)
            return true;
    }
    return false;
}

static int count_reaching(const made_up_game *games, int total, const gmk_point *moves, int count)
{
    int reach = 0;
    for (int i = 0; i < total; i++)
        reach += games[i].count >= count && are_images(games[i].moves, moves, count);
    return reach;
}

/* Files are added, replaced and removed one by one, so segments are merged and written again. */
TEST(counts_agree_with_a_plain_count)
{
    enum { FILES = 12, EACH = 25, MOVES = 6 };
    static made_up_game games[FILES * EACH];
    rng random = {7};
    for (int round = 0; round < 40; round++) {
        const int file = rng_below(&random, FILES);
        const char name[] = {(char)('a' + file), '\0'};
        const bool removes = round % 4 == 3;
        buffer text = {0};
        for (int i = file * EACH; i < (file + 1) * EACH; i++) {
            games[i] = made_up(&random, MOVES);
            made_up_add_sgf(&text, &games[i]);
            games[i].count = removes ? 0 : MOVES;
        }
        const char *path = write_bytes(name, &text);
        if (removes)
            assert_true(
                library_remove(user_library, path, &(library_import){0}, &(library_tally){0}));
        else
            assert_int_equal(add_path(path).games, EACH);

        made_up_game asked = games[file * EACH];
        const int count = 1 + round % (MOVES - 1), way = rng_below(&random, SYMMETRIES);
        for (int i = 0; i < count; i++) {
            asked.moves[i] = symmetry_apply(way, asked.moves[i], 15);
            buffer_printf(&text, "%s ", POINT_NAME(asked.moves[i]));
        }
        const library_answer *answer = find(text.data);
        buffer_free(&text);
        assert_int_equal(answer->score.games,
                         count_reaching(games, FILES * EACH, asked.moves, count));
        int listed = 0;
        for (const library_move *row = answer->moves; row < answer->moves + answer->count; row++) {
            asked.moves[count] = row->at;
            int played = 0;
            for (const made_up_game *g = games; g < games + (size_t)FILES * EACH; g++)
                played += g->count && are_images(g->moves, asked.moves, count) &&
                          are_images(g->moves, asked.moves, count + 1);
            assert_int_equal(row->score.games, played);
            listed += played;
        }
        assert_int_equal(listed, answer->score.games);
    }
}

TEST(images_and_other_orders_are_one_position)
{
    add_text("games.sgf", three_games);
    const library_answer *answer = find("h8 h9 j10");
    assert_memory_equal(&answer->score, (&(library_score){3, 1, 1, 1, 0, 0}),
                        sizeof(library_score));
    assert_point(answer->moves[0].at, "i9");
    assert_int_equal(answer->moves[0].score.games, 2);
    assert_int_equal(score_percent(&answer->moves[0].score, GMK_WHITE), 50);
    assert_point(find("f6 g8 h8")->moves[0].at, "g7");
}

/* A quarter turn takes one next position to the other, though it changes the position itself. */
TEST(moves_to_one_position_are_one_row)
{
    add_text("games.sgf", "(;SZ[15];B[hg];W[hh];B[ih])(;SZ[15];B[hg];W[hh];B[gh])"
                          "(;SZ[15];B[ie];W[hh];B[ki])(;SZ[15];B[ie];W[hh];B[eg])");
    assert_int_equal(find("h9 h8")->moves[0].score.games, 2);
    assert_int_equal(find("i11 h8")->moves[0].score.games, 2);
}

TEST(sizes_and_sides_to_move_are_kept_apart)
{
    add_text("games.sgf",
             "(;SZ[20];B[hm])(;SZ[15];B[hh];W[];B[];W[hg])(;SZ[15]AB[hh]AW[hg]PL[B];B[aa])");
    assert_int_equal(find("")->score.games, 2);
    assert_int_equal(find("h8")->score.games, 1);
    assert_point(find("h8")->moves[0].at, "pass");
    assert_int_equal(find("h8 h9")->score.games, 2);
}

TEST(filters_narrow_the_games)
{
    add_text("games.sgf", three_games);
    add_text("more/other.txt", "h8 h9 j10");
    const struct {
        library_filter filter;
        int games;
    } cases[] = {
        {{.player = "lee ANN"}, 2},
        {{.player = "bob"}, 2},
        {{.player = "Ann Bob"}, 0},
        {{.has_rule = true, .rule = GMK_RENJU}, 1},
        {{.since = library_parse_date("2019-05-04")}, 2},
        {{.since = library_parse_date("2019/5/5")}, 1},
        {{.since = library_parse_date("2021"), .player = "ann"}, 0},
        {{.source = scratch_path("more/")}, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(find_where("h8 h9 j10", cases[i].filter)->score.games, cases[i].games);
    run found = run_gomoku(NULL, "library", "find", "--json", "--player", "éLAN");
    assert_contains(buffer_text(&found.out), "{\"games\": 1,");
    run_free(&found);
}

TEST(dates_are_read_whole_or_not_at_all)
{
    assert_int_equal(library_parse_date("20190504"), library_parse_date("2019.5.4"));
    assert_int_equal(library_parse_date("2019"), library_parse_date("2019-01-01"));
    static const char *const wrong[] = {"", "19", "01/02/2024", "2019-13", "2019-05-32", "May"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(library_parse_date(wrong[i]), 0);
}

TEST(a_book_gives_its_labels_and_comments_in_any_orientation)
{
    const library_tally added = add_text(
        "book.sgf", "(;SZ[15];B[hh];W[hg];B[jf]C[Sosei]LB[ig:a][aa:9+](;W[ig]C[Best])(;W[gg]))");
    assert_int_equal(added.games, 0);
    assert_int_equal(added.book_moves, 5);
    const library_answer *answer = find("f10 h9 h8");
    assert_string_equal(answer->comment.data, "Sosei");
    assert_string_equal(row_of(answer, "g9")->label, "a");
    assert_string_equal(row_of(answer, "g9")->comment, "Best");
    assert_true(row_of(answer, "i9")->in_book);
    assert_string_equal(row_of(answer, "o15")->label, "9+");
    assert_false(row_of(answer, "o15")->in_book);
    assert_int_equal(find_where("h8", (library_filter){.has_rule = true, .rule = GMK_CARO})->count,
                     1);
    assert_int_equal(find_where("h8", (library_filter){.player = "Ann"})->count, 0);
}

TEST(a_book_larger_than_a_segment_comes_and_goes_whole)
{
    buffer book = {0};
    made_up_add_book(&book, 1100000);
    add_text("games.sgf", three_games);
    const char *path = write_bytes("large.lib", &book);
    assert_int_equal(add_path(path).book_moves, 1100000);
    assert_true(row_of(find("a13"), "m13")->in_book);
    assert_true(row_of(find("j13 g12"), "d11")->in_book);
    library_tally removed;
    assert_true(library_remove(user_library, path, &(library_import){0}, &removed));
    assert_int_equal(removed.book_moves, 1100000);
    assert_int_equal(find("j13 g12")->count, 0);
    assert_int_equal(find("h8 h9 j10")->score.games, 3);
}

static void list_game(const library_game *game, void *out)
{
    buffer_printf(out, "%d %s %s;", (int)game->id, game->black, POINT_NAME(game->next));
}

TEST(games_come_latest_first_and_open_turned_to_match)
{
    add_text("games.sgf", three_games);
    gmk_game *asked = game_from_moves(15, GMK_FREESTYLE, "h8 h7 f6");
    const board *b = game_board(asked);
    buffer list = {0};
    int total;
    assert_true(library_games(user_library, b, GMK_WHITE, &(library_filter){0},
                              &(library_page){0, 1, list_game, &list}, &total));
    assert_true(library_games(user_library, b, GMK_WHITE, &(library_filter){0},
                              &(library_page){1, 9, list_game, &list}, &total));
    assert_string_equal(list.data, "2 Bob g7;1 Ann Lee g7;3 Cy o15;");
    assert_int_equal(total, 3);
    gmk_game *game = library_open_game(user_library, 2, b, GMK_WHITE);
    assert_memory_equal(game_board(game)->cells, b->cells, sizeof b->cells);
    assert_string_equal(record_header_of(game).white, "Élan");
    assert_int_equal(record_header_of(game).winner, GMK_WHITE_WINS);
    assert_point(node_point(game_tip(game)), "a1");
    assert_null(library_open_game(user_library, 99, b, GMK_WHITE));
    gmk_game_free(game);
    gmk_game_free(asked);
    buffer_free(&list);
}

TEST(own_games_come_when_they_end_and_go_when_deleted)
{
    scratch_write("state/gomoku/going.sgf", "(;SZ[15];B[hh];W[hg])");
    scratch_write("state/gomoku/studied.sgf", "(;SZ[15]PB[Ann]XR[1]RE[W+R];B[hh])");
    const char *ended = scratch_write("state/gomoku/ended.sgf", "(;SZ[15]RE[W+R];B[hh];W[ig])");
    assert_int_equal(find("h8")->score.games, 1);
    scratch_write("state/gomoku/going.sgf", "(;SZ[15]RE[B+R];B[hh];W[hg](;B[aa])(;B[bb]))");
    assert_int_equal(find("h8")->score.games, 2);
    assert_false(row_of(find("h8"), "h9")->in_book);
    add_path(ended);
    assert_int_equal(find("h8")->score.games, 2);
    unlink(ended);
    assert_int_equal(find("h8")->score.games, 1);
}

TEST(the_engine_has_analysed_every_opening_before_anything_is_added)
{
    for (int i = 0; i < 2 * NAMED_OPENINGS; i++) {
        gmk_point stones[NAMED_STONES];
        named_opening_stones(&named_openings[i / 2], 15, stones);
        char moves[16];
        snprintf(moves, sizeof moves, "%s %s %s", POINT_NAME(stones[0]), POINT_NAME(stones[1]),
                 POINT_NAME(stones[2]));
        const gmk_rule rule = i % 2 ? GMK_RENJU : GMK_FREESTYLE;
        const library_answer *answer =
            find_where(moves, (library_filter){.has_rule = true, .rule = rule});
        assert_int_equal(answer->engine_rule, rule);
        assert_in_range(answer->moves[0].chance, 1, 99);
    }
    assert_int_equal(find("h8 h9")->count, 13);
    assert_true(find_where("", (library_filter){.has_rule = true, .rule = GMK_STANDARD})->count >
                5);
    assert_int_equal(access(library_file(), F_OK), -1);
}

TEST(the_engines_book_counts_the_playable_fifths_after_each_fourth_move)
{
    const library_filter renju = {.has_rule = true, .rule = GMK_RENJU};
    const library_answer *answer = find_where("h8 h9 i9", renju);
    const library_move *defence = row_of(answer, "i8");
    assert_false(soundness_is_weak(answer, defence));
    assert_true(soundness_is_weak(answer, row_of(answer, "j10")));
    const int fifths = defence->fifths;
    assert_int_equal(answer->moves[0].fifths, fifths);
    answer = find_where("h8 h9 i9 i8", renju);
    int playable = 0;
    for (int i = 0; i < answer->count; i++)
        playable += !soundness_is_weak(answer, &answer->moves[i]);
    assert_int_equal(playable, fifths);
}

/* A proof that was backed up from a later position takes the solver longer. */
TEST(the_solver_finds_a_sample_of_the_books_short_proofs_again)
{
    solver *s;
    assert_ok(solver_new(0, &s));
    int proofs = 0;
    book_line line;
    for (const char *at = scratch_read("src/library/book.txt"); book_next_line(&at, &line);) {
        const book_reply last = line.replies[line.reply_count - 1];
        if (last.proved.outcome != SOLVER_LOSS || line.length < 4 || last.proved.moves > 8 ||
            proofs++ % 8)
            continue;
        board b;
        board_init(&b, BOOK_SIZE, line.rule);
        for (int i = 0; i <= line.length; i++)
            board_set(&b, i < line.length ? line.moves[i] : last.at, (gmk_color)(i % 2));
        solver_answer after;
        solver_solve(s, &b, (gmk_color)((line.length + 1) % 2),
                     &(solver_request){.seek = SOLVER_SEEK_WIN, .nodes = 200000}, &after);
        assert_int_equal(after.outcome, SOLVER_WIN);
    }
    assert_true(proofs > 0);
    solver_free(s);
}

TEST(the_engines_book_is_small_and_its_lines_are_legal)
{
    buffer text = {0};
    assert_ok(file_read("src/library/book.txt", 300000, &text));
    book_line line;
    int count = 0;
    for (const char *at = text.data; book_next_line(&at, &line); count++) {
        gmk_game *game = game_from_moves(15, line.rule, "");
        for (int i = 0; i < line.length; i++)
            assert_ok(gmk_game_play(game, line.moves[i]));
        for (int i = 0; i < line.reply_count; i++) {
            assert_ok(gmk_game_play(game, line.replies[i].at));
            assert_ok(gmk_game_undo(game));
            assert_true(line.replies[i].chance <= line.replies[0].chance);
        }
        if (line.rule == GMK_STANDARD && line.length == BOOK_START)
            assert_in_range(line.replies[0].chance, 46, 54);
        gmk_game_free(game);
    }
    assert_int_equal(count, book_positions());
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        library_test(counts_agree_with_a_plain_count),
        library_test(images_and_other_orders_are_one_position),
        library_test(moves_to_one_position_are_one_row),
        library_test(sizes_and_sides_to_move_are_kept_apart),
        library_test(filters_narrow_the_games),
        library_test(dates_are_read_whole_or_not_at_all),
        library_test(a_book_gives_its_labels_and_comments_in_any_orientation),
        library_test(a_book_larger_than_a_segment_comes_and_goes_whole),
        library_test(games_come_latest_first_and_open_turned_to_match),
        library_test(own_games_come_when_they_end_and_go_when_deleted),
        library_test(the_engine_has_analysed_every_opening_before_anything_is_added),
        library_test(the_engines_book_counts_the_playable_fifths_after_each_fourth_move),
        library_test(the_solver_finds_a_sample_of_the_books_short_proofs_again),
        library_test(the_engines_book_is_small_and_its_lines_are_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
