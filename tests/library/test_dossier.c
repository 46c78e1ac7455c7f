/* Tournament games with their openings, and the dossier that is made of them. */
#include <string.h>

#include "library/dossier.h"
#include "library/player_name.h"
#include "library/reader.h"

#define GAME(rest, moves) "<game tournament='1' " rest "><move>" moves "</move></game>\n"

/* Ann is player 1. */
// clang-format off
static const char club[] =
    "<database><rules><rule id='1' name='Soosyrv-8' category='1'/>"
    "<rule id='2' name='Taraguchi-10' category='1'/><rule id='3' name='Sakata' category='1'/></rules>"
    "<players><player id='1' name='Änn' surname='Lee'/><player id='2' name='Bob' surname='Ray'/>"
    "<player id='3' name='Joanna' surname='Leeson'/></players>"
    "<tournaments><tournament id='1' name='Cup' start='2020-01-01' rule='1'/></tournaments><games>"
    GAME("round='1' black='1' white='2' bresult='1' swap='--' alt='g9,j9'", "h8 i9 j7 g7 i8 g8")
    GAME("round='2' black='1' white='2' bresult='1' swap='---R-' alt='g9'", "h8 g9 f7 i7 i9 g8")
    GAME("round='3' black='2' white='1' bresult='1' swap='R-' alt='i7'", "h8 h9 j10 g9 i9 a1")
    GAME("round='4' black='2' white='1' bresult='1' swap='--'", "h8 h9 j10 g9 i9")
    GAME("round='5' black='3' white='1' bresult='0.5' swap='--'", "h8 h9 j10 m3")
    GAME("round='6' rule='2' black='2' white='1' bresult='0' swap='R--R-'", "h8 i9 j7 g7 i8 g8")
    GAME("round='7' rule='3' black='2' white='3' bresult='0' swap='R'", "h8 i9 j8")
    "</games></database>";
// clang-format on

static const dossier *dossier_of(const char *name)
{
    static dossier made;
    const dossier_request request = {{.player = name}, 15, NULL, labels_usually_bad()};
    if (!dossier_make(user_library, &request, &made))
        fail_msg("%s", library_error(user_library));
    return &made;
}

static void assert_says(const char *part, int status, run done)
{
    assert_int_equal(done.status, status);
    assert_contains(buffer_text(status ? &done.err : &done.out), part);
    run_free(&done);
}

TEST(names_match_whatever_their_case_accents_and_order)
{
    static const char *const same[][2] = {
        {"Tõnu Käär", "KAAR,  tonu"}, {"Łukasz Weiß", "lukasz weiss"},
        {"Nguyễn Đức", "nguyen duc"}, {"Ka\xcc\x88r", "kar"},
        {"АРТЁМ", "артем"},           {"王\xe3\x80\x80博", "王 博"}};
    buffer one = {0}, other = {0};
    for (int i = 0; i < COUNT_OF(same); i++) {
        player_name_fold(same[i][0], &one);
        player_name_fold(same[i][1], &other);
        assert_true(player_name_has_words(one.data, other.data));
        assert_int_equal(player_name_hash(one.data), player_name_hash(other.data));
    }
    assert_false(player_name_has_words("ann lee", "ann bob"));
    buffer_free(&one);
    buffer_free(&other);
}

TEST(with_a_player_the_score_is_theirs)
{
    add_text("club.rif", club);
    const library_answer *answer = find_where("", (library_filter){.player = "ray"});
    assert_memory_equal(&answer->score, (&(library_score){6, 4, 2, 0, 2, 4}),
                        sizeof(library_score));
    assert_int_equal(answer_percent(answer, &answer->moves[0].score), 33);
    answer = find_where("", (library_filter){.player = "ray", .has_side = true, .side = GMK_WHITE});
    assert_int_equal(answer->score.games, 2);
    assert_int_equal(answer_percent(answer, &answer->score), 0);
    assert_says("2 games: won 0, lost 2", 0,
                run_gomoku(NULL, "library", "find", "--player=ray", "--side=white"));
    assert_says("needs --player", 2, run_gomoku(NULL, "library", "find", "--side=white"));
}

TEST(a_source_that_was_not_added_is_an_error)
{
    for (int round = 0; round < 2; round++) {
        assert_says("nosuch was not added", 1,
                    run_gomoku(NULL, "library", "find", "--source=nosuch"));
        add_text("club.rif", club);
    }
}

TEST(a_dossier_tells_how_a_player_opens_swaps_and_offers)
{
    add_text("club.rif", club);
    const dossier *d = dossier_of("lee ann");
    assert_int_equal(d->name_count, 1);
    assert_memory_equal(&d->score, (&(library_score){6, 4, 1, 1, 3, 2}), sizeof(library_score));
    assert_int_equal(d->section_count, 3);

    const dossier_section *black = &d->sections[0], *white = &d->sections[1];
    assert_string_equal(black->opening, "Soosyrv-8");
    assert_int_equal(black->score.won, 2);
    assert_int_equal(black->opened, 1);
    assert_int_equal(black->could_swap, 2);
    assert_int_equal(black->declared[2], 1);
    assert_int_equal(black->openings.count, 1);
    assert_int_equal(black->openings.lines[0].chosen, 1);
    /* The second game is the first one's mirror image, and is the latest. */
    const dossier_line *offered = &black->offers.lines[0];
    assert_int_equal(offered->point_count, 4);
    assert_point(offered->points[0], "i9");
    assert_int_equal(offered->times[0], 2);

    assert_int_equal(white->side, GMK_WHITE);
    assert_int_equal(white->opened, 1);
    assert_int_equal(white->offers.count, 0);
    assert_string_equal(d->sections[2].opening, "Taraguchi-10");
    assert_int_equal(d->sections[2].swapped, 2);
    assert_int_equal(d->weak_lines.count, 1);
    assert_point(d->weak_lines.lines[0].moves[2], "j10");
    assert_int_equal(dossier_of("lee")->name_count, 2);
    assert_says("no such game", 1, run_gomoku(NULL, "library", "dossier", "nobody"));
}

TEST(a_dossier_tells_where_a_player_leaves_the_book_and_goes_wrong)
{
    add_text("club.rif", club);
    add_text("book.sgf", "(;SZ[15];B[hh];W[hg];B[jf]LB[gg:c](;W[ig])(;W[gg]))");
    const dossier *d = dossier_of("ann lee");
    assert_int_equal(d->departures.count, 1);
    assert_point(d->departures.lines[0].moves[3], "m3");
    assert_int_equal(d->departures.lines[0].point_count, 1);
    assert_point(d->departures.lines[0].points[0], "i9");
    assert_point(d->mistakes.lines[0].moves[3], "g9");
    assert_int_equal(d->mistakes.lines[0].score.games, 2);
    assert_says("As White, h8 h9 j10 m3: 1 game, 50%; the book plays i9", 0,
                run_gomoku(NULL, "library", "dossier", "Ann", "Lee"));
    assert_says("\"offered\": {\"i9\": 2", 0,
                run_gomoku(NULL, "library", "dossier", "--json", "--player=ann lee"));
}

static void list_opening(const library_game *game, void *out)
{
    buffer_printf(out, "%s %s %s %d;", game->round, game->opening.name, game->opening.swaps,
                  game->opening.offers.count);
}

static void assert_openings(const char *source, const char *wanted)
{
    board empty;
    board_init(&empty, 15, GMK_FREESTYLE);
    buffer list = {0};
    assert_true(library_games(user_library, &empty, GMK_BLACK, &(library_filter){.source = source},
                              &(library_page){0, 9, list_opening, &list}, &(int){0}));
    assert_string_equal(buffer_text(&list), wanted);
    buffer_free(&list);
}

TEST(a_game_keeps_its_round_and_opening_through_sgf)
{
    static const char openings[] = "7 Sakata R---- 0;6 Taraguchi-10 R--R- 0;5 Soosyrv-8 ----- 0;"
                                   "4 Soosyrv-8 ----- 0;3 Soosyrv-8 --R-- 2;2 Soosyrv-8 ---R- 2;"
                                   "1 Soosyrv-8 ----- 3;";
    add_text("club.rif", club);
    assert_openings(NULL, openings);
    buffer all = {0};
    for (char number[] = "7"; *number > '0'; (*number)--) {
        run picked = run_gomoku(NULL, "library", "games", "--pick", number);
        buffer_add_text(&all, buffer_text(&picked.out));
        run_free(&picked);
    }
    assert_contains(all.data, "XO[soosyrv8 a white 3 black g9 j9 i8]");
    assert_int_equal(add_path(write_bytes("picked.sgf", &all)).copies, 7);
    assert_openings(scratch_path("picked.sgf"), openings);
}

TEST(the_review_does_not_judge_an_offered_fifth_move)
{
    add_text("one.rif", "<database><rules><rule id='1' name='RIF'/></rules><games><game rule='1' "
                        "swap='-' alt='i7'><move>h8 h9 i9 g7 a1</move></game></games></database>");
    run picked = run_gomoku(NULL, "library", "games", "--pick", "1");
    run reviewed = run_gomoku(NULL, "review", write_bytes("one.sgf", &picked.out));
    assert_int_equal(reviewed.status, 0);
    assert_lacks(buffer_text(&reviewed.out), "Move 5");
    run_free(&picked);
    run_free(&reviewed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_whatever_their_case_accents_and_order),
        library_test(with_a_player_the_score_is_theirs),
        library_test(a_source_that_was_not_added_is_an_error),
        library_test(a_dossier_tells_how_a_player_opens_swaps_and_offers),
        library_test(a_dossier_tells_where_a_player_leaves_the_book_and_goes_wrong),
        library_test(a_game_keeps_its_round_and_opening_through_sgf),
        library_test(the_review_does_not_judge_an_offered_fifth_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
