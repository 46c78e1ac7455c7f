#include "support/run.h"

#include "coach/review.h"
#include "text/review_words.h"

static const review_request quick = {.nodes = 3000};

static gmk_game *game;
static review found;
static buffer words;

static void review_moves(gmk_rule rule, const char *moves)
{
    game = game_from_moves(15, rule, moves);
    assert_ok(review_begin(game, &found));
    assert_ok(review_run(&found, &quick));
}

static const char *reason_for(int number)
{
    buffer_clear(&words);
    review_words_reason(&words, &found.moves[number - 1]);
    return buffer_text(&words);
}

static int clean_up(__attribute__((unused)) void **state)
{
    review_free(&found);
    gmk_game_free(game);
    buffer_free(&words);
    return 0;
}

/* White's three e5-g5 is let through at move 7. */
static const char ignored_three[] = "f6 e5 e4 f5 j9 g5 o15 h5 d5 i5";

TEST(an_open_three_that_is_ignored_loses_the_game)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    const review_move *m = &found.moves[6];
    assert_int_equal(found.losing_move, 6);
    assert_true(m->loss.outcome == SOLVER_WIN && m->loss.moves == 2 && m->chance_after == 0);
    assert_int_equal(m->better.y, 4);
    assert_contains(reason_for(7), "does not stop the open three e5-g5");
    assert_contains(reason_for(7), "stops the open three e5-g5");
    /* Nothing could be done about the open four. */
    assert_int_equal(found.moves[8].verdict, REVIEW_SOUND);
    assert_true(found.moves[8].chance_before == 0);
}

TEST(a_loss_without_a_mistake_is_told_by_where_it_began)
{
    game = game_from_moves(15, GMK_FREESTYLE, "");
    for (int x = 4; x < 8; x++)
        assert_ok(game_set_stone(game, (gmk_point){x, 4}, GMK_WHITE));
    assert_ok(game_settle(game, GMK_BLACK));
    assert_ok(gmk_game_play(game, point_named("d5")));
    assert_ok(gmk_game_play(game, point_named("i5")));
    assert_ok(review_begin(game, &found));
    assert_ok(review_run(&found, &quick));
    assert_int_equal(found.losing_move, -1);
    review_words_summary(&words, &found);
    assert_contains(buffer_text(&words), "Black stood worse from move 1 on");
}

TEST(a_five_that_is_not_taken_is_a_missed_win)
{
    review_moves(GMK_FREESTYLE, "h8 g8 i8 i9 j8 j7 k8 o1 o15 l8");
    assert_int_equal(found.moves[7].verdict, REVIEW_ALLOWED_WIN);
    assert_point(found.moves[7].better, "l8");
    assert_int_equal(found.moves[8].verdict, REVIEW_MISSED_WIN);
    assert_contains(reason_for(9), "There was a win with l8.");
}

TEST(a_slower_win_is_no_mistake)
{
    review_moves(GMK_FREESTYLE, "h8 a1 i8 a15 j8 o1 k8 o15 c12 g8 l8");
    assert_int_equal(found.moves[8].verdict, REVIEW_SOUND);
    assert_true(found.moves[8].chance_after == 1);
}

TEST(a_forbidden_move_is_named_by_its_foul)
{
    review_moves(GMK_RENJU, "h8 c3 i8 c13 j10 m3 j9 m13 j8");
    assert_int_equal(found.result, GMK_WHITE_WINS);
    assert_int_equal(found.losing_move, 8);
    assert_int_equal(found.moves[8].verdict, REVIEW_FOUL);
    assert_contains(reason_for(9), "It makes a double three");
}

TEST(every_better_move_is_legal_and_every_claim_has_its_proof)
{
    rng random = {5};
    for (int round = 0; round < 5; round++) {
        game = game_from_moves(9, every_rule[round], "");
        while (gmk_game_result(game) == GMK_OPEN && gmk_game_move_count(game) < 24)
            assert_ok(gmk_game_play(
                game, random_move(game_board(game), gmk_game_to_move(game), &random)));
        assert_ok(review_begin(game, &found));
        assert_ok(review_run(&found, &(review_request){.nodes = 500}));
        assert_true(found.mistakes > 0);
        for (int i = 0; i < found.count; i++) {
            const review_move *m = &found.moves[i];
            assert_true(i == 0 || m->chance_before == m[-1].chance_after);
            if (m->verdict == REVIEW_SOUND)
                continue;
            assert_ok(judge_legal(&m->before, m->better, m->color));
            assert_false(point_equal(m->better, m->move));
            assert_true(m->verdict != REVIEW_MISSED_WIN || m->win.outcome == SOLVER_WIN);
            assert_true(m->verdict != REVIEW_ALLOWED_WIN || m->loss.outcome == SOLVER_WIN);
            assert_contains(reason_for(m->number), POINT_NAME(m->better));
        }
        assert_ok(review_words_annotate(game, &found));
        clean_up(NULL);
    }
    game = NULL;
}

TEST(notes_leave_the_main_line_alone_and_are_added_once)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    node *const tip = game_tip(game), *const mistake = found.moves[6].step;
    assert_ok(node_set_comment(mistake, "Mine."));
    assert_ok(review_words_annotate(game, &found));
    const size_t nodes = game_node_count(game), length = strlen(node_comment(mistake));
    assert_true(game_tip(game) == tip && game_current(game) == tip);
    assert_contains(node_comment(mistake), "Mine.\n\nThe losing move\n");
    assert_true(mistake->parent->first_child == mistake);
    assert_true(point_equal(node_point(mistake->next_sibling), found.moves[6].better));
    assert_ok(review_words_annotate(game, &found));
    assert_int_equal(game_node_count(game), nodes);
    assert_int_equal(strlen(node_comment(mistake)), length);
}

TEST(the_graph_fits_any_width)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    for (int width = 20; width <= 60; width += 20) {
        buffer_clear(&words);
        review_words_text(&words, &found, width, true);
        const char *top = strstr(words.data, "100% |"), *axis = strstr(words.data, "     +");
        assert_true(top && axis && top < axis);
        assert_in_range(strcspn(axis, "\n"), 16, width);
        assert_non_null(memchr(axis, '?', strcspn(axis, "\n")));
    }
}

static void stop_at_the_third(int done, UNUSED int total, void *stop)
{
    atomic_store((atomic_bool *)stop, done >= 3);
}

TEST(a_review_that_is_stopped_claims_nothing)
{
    atomic_bool stop = false;
    game = game_from_moves(15, GMK_FREESTYLE, ignored_three);
    assert_ok(review_begin(game, &found));
    const review_request request = {
        .nodes = 500, .stop = &stop, .progress = stop_at_the_third, .context = &stop};
    assert_ok(review_run(&found, &request));
    assert_true(found.count == 3 && found.mistakes == 0 && found.losing_move == -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_open_three_that_is_ignored_loses_the_game, clean_up),
        cmocka_unit_test_teardown(a_loss_without_a_mistake_is_told_by_where_it_began, clean_up),
        cmocka_unit_test_teardown(a_five_that_is_not_taken_is_a_missed_win, clean_up),
        cmocka_unit_test_teardown(a_slower_win_is_no_mistake, clean_up),
        cmocka_unit_test_teardown(a_forbidden_move_is_named_by_its_foul, clean_up),
        cmocka_unit_test(every_better_move_is_legal_and_every_claim_has_its_proof),
        cmocka_unit_test_teardown(notes_leave_the_main_line_alone_and_are_added_once, clean_up),
        cmocka_unit_test_teardown(the_graph_fits_any_width, clean_up),
        cmocka_unit_test_teardown(a_review_that_is_stopped_claims_nothing, clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
