#include "support/run.h"

#include "coach/review.h"
#include "text/review_report.h"

static const review_request quick = {.nodes = 400000};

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
    game = NULL;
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
    review_words_summary(&words, &found, GMK_EMPTY);
    assert_contains(buffer_text(&words), "already lost for Black at move 1.");
    assert_int_equal(found.sides[GMK_BLACK].lesson_count, 1);
    assert_int_equal(found.moves[0].topic, TOPIC_DECISIVE_ATTACK);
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
        assert_ok(review_run(&found, &(review_request){.nodes = 100000}));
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
            assert_true(m->topic != TOPIC_NONE);
            assert_true(i != found.losing_move || m->outcome != BETTER_LOSES);
            assert_contains(reason_for(m->number), POINT_NAME(m->better));
        }
        if (found.loser != GMK_EMPTY)
            assert_in_range(found.sides[found.loser].lesson_count, 1, REVIEW_MAX_LESSONS);
        assert_ok(review_report_annotate(game, &found));
        clean_up(NULL);
    }
}

TEST(notes_leave_the_main_line_alone_and_are_added_once)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    node *const tip = game_tip(game), *const mistake = found.moves[6].step;
    assert_ok(node_set_comment(mistake, "Mine."));
    assert_ok(review_report_annotate(game, &found));
    const size_t nodes = game_node_count(game), length = strlen(node_comment(mistake));
    assert_true(game_tip(game) == tip && game_current(game) == tip);
    assert_contains(node_comment(mistake), "Mine.\n\nThe losing move\n");
    assert_true(mistake->parent->first_child == mistake);
    assert_true(point_equal(node_point(mistake->next_sibling), found.moves[6].better));
    assert_ok(review_report_annotate(game, &found));
    assert_int_equal(game_node_count(game), nodes);
    assert_int_equal(strlen(node_comment(mistake)), length);
}

TEST(the_graph_fits_any_width)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    for (int width = 20; width <= 60; width += 20) {
        buffer_clear(&words);
        review_report_text(&words, &found, &(review_style){GMK_EMPTY, width, true, false});
        const char *top = strstr(words.data, "100% |"), *axis = strstr(words.data, "     +");
        assert_true(top && axis && top < axis);
        assert_in_range(strcspn(axis, "\n"), 16, width);
        assert_non_null(memchr(axis, '?', strcspn(axis, "\n")));
    }
}

/* White is lost long before, and then lets the three h8-j8 through. */
static const char lost_and_careless[] = "h8 a1 i9 a15 i8 o1 j8 o15 k8 g8 l8";

TEST(an_ignored_three_is_the_first_lesson_even_in_a_lost_position)
{
    review_moves(GMK_FREESTYLE, lost_and_careless);
    const review_move *m = &found.moves[7];
    assert_int_equal(found.sides[GMK_WHITE].lessons[0], 7);
    assert_true(m->topic == TOPIC_IGNORED_THREE && m->verdict == REVIEW_HASTENED);
    assert_int_equal(m->outcome, BETTER_LOSES);
    assert_contains(reason_for(8), "lasts longer");
    assert_true(found.losing_move < 7);
    assert_true(found.sides[GMK_WHITE].accuracy < found.sides[GMK_BLACK].accuracy);
}

static const char *summary_for(gmk_color you)
{
    buffer_clear(&words);
    review_words_summary(&words, &found, you);
    return buffer_text(&words);
}

TEST(the_summary_starts_with_the_first_lesson_which_leads_to_the_course)
{
    review_moves(GMK_FREESTYLE, lost_and_careless);
    const char *summary = summary_for(GMK_WHITE);
    assert_ptr_equal(strstr(summary, "The move to learn from is 8, White's o15."), summary);
    assert_int_equal(review_words_course(&found.moves[7]), review_words_lesson_named("three"));
    assert_int_equal(found.sides[GMK_WHITE].reach, 2);
}

TEST(the_summary_is_flat_only_where_another_move_had_a_fair_chance)
{
    review_moves(GMK_FREESTYLE, ignored_three);
    found.moves[6].outcome = BETTER_HOLDS;
    assert_contains(summary_for(GMK_BLACK), "You went wrong at move 7, o15.");
    found.moves[6].outcome = BETTER_UNREFUTED;
    assert_contains(summary_for(GMK_BLACK), "after move 7, o15, and perhaps before it.");
    assert_string_equal(review_words_title(&found, 6), "Allows a forced win");
}

/* Black starts with the four h8-k8 and the three k8-k10, and White blocks the three. */
static void review_four_three(void)
{
    game = game_from_moves(15, GMK_FREESTYLE, "");
    static const char *const black[] = {"h8", "i8", "j8", "k8", "k9", "k10"};
    for (int i = 0; i < 6; i++)
        assert_ok(game_set_stone(game, point_named(black[i]), GMK_BLACK));
    assert_ok(game_set_stone(game, point_named("g8"), GMK_WHITE));
    assert_ok(game_settle(game, GMK_WHITE));
    assert_ok(gmk_game_play(game, point_named("k7")));
    assert_ok(gmk_game_play(game, point_named("l8")));
    assert_ok(review_begin(game, &found));
    assert_ok(review_run(&found, &quick));
}

TEST(a_move_is_not_blamed_where_no_other_would_have_mattered)
{
    review_four_three();
    assert_int_equal(found.mistakes, 0);
    assert_contains(reason_for(found.moves[0].number), "The game was lost already");
    assert_lacks(words.data, "lets");
}

TEST(a_lesson_without_a_better_move_asks_for_the_win)
{
    review_four_three();
    review_move question;
    review_try tried;
    review_pose(&found.moves[0], &question);
    assert_int_equal(question.color, GMK_BLACK);
    assert_ok(review_judge_try(&question, point_named("l8"), &tried));
    assert_int_equal(tried.verdict, TRY_FOUND);
}

TEST(the_attack_that_won_is_taken_from_after_the_turn)
{
    /* Black lets an earlier win go, and White goes wrong again. */
    review_moves(GMK_FREESTYLE, "h8 i7 j8 i8 i6 j7 k6 h7 k7 l6 k5 k8 g6 g7 f7 h5 e6 h6 f5 f8 i5 h3 "
                                "h4 j6 d5 g8 k4 k3 e4 e5 f3 c6 f4 f6 g4 d4 i4");
    for (int i = 0; i < found.count; i++)
        assert_true(found.moves[i].topic != TOPIC_DECISIVE_ATTACK || i > found.losing_move);
}

TEST(a_short_win_that_was_allowed_outranks_a_long_one_that_was_missed)
{
    review_move m = {.topic = TOPIC_ALLOWED_FORK,
                     .outcome = BETTER_WINS,
                     .win = {.outcome = SOLVER_WIN, .moves = 15},
                     .loss = {.outcome = SOLVER_WIN, .moves = 3}};
    review_move question;
    assert_ptr_equal(review_win_of(&m), &m.loss);
    review_pose(&m, &question);
    assert_int_equal(question.outcome, BETTER_HOLDS);
    m.topic = TOPIC_MISSED_ATTACK;
    assert_ptr_equal(review_win_of(&m), &m.win);
}

static void review_for(const char *moves, review_pupil pupil)
{
    clean_up(NULL);
    game = game_from_moves(15, GMK_FREESTYLE, moves);
    assert_ok(review_begin(game, &found));
    assert_ok(review_run(&found, &(review_request){.nodes = 1000000, .pupil = pupil}));
}

TEST(the_pupils_reach_picks_the_lessons)
{
    /* Black blocks the three g11-i11 at the end that loses in four. */
    const char *wrong_end =
        "h8 i8 g6 g10 h9 h7 g8 i10 g7 g5 i9 j10 h10 j9 j8 g11 g12 i11 h12 h11 f11";
    review_for(wrong_end, (review_pupil){.color = GMK_BLACK, .reach = 1});
    assert_true(found.moves[20].is_difficult);
    assert_contains(reason_for(21), "The position was difficult");
    review_for(wrong_end, (review_pupil){.color = GMK_BLACK, .reach = 3});
    assert_true(!found.moves[20].is_difficult && review_is_lesson(&found, 20));

    review_for(lost_and_careless, (review_pupil){.color = GMK_WHITE, .reach = REVIEW_FULL_REACH});
    assert_false(review_is_lesson(&found, 7));
}

TEST(a_weak_theme_comes_first)
{
    /* Black leaves a three alone at move 7, and later its own five. */
    const char *moves = "h8 c3 i8 d3 j8 e3 o15 o1 k8 o3 a15 f3 l8";
    review_pupil pupil = {.color = GMK_BLACK};
    review_for(moves, pupil);
    const review_topic second = found.moves[found.sides[GMK_BLACK].lessons[1]].topic;
    pupil.is_weak_at[second] = true;
    review_for(moves, pupil);
    assert_int_equal(found.moves[found.sides[GMK_BLACK].lessons[0]].topic, second);
}

TEST(the_losing_moves_better_one_stands_against_a_fresh_solver)
{
    game = game_from_moves(15, GMK_FREESTYLE,
                           "h8 i9 i8 g8 g9 f10 h7 g6 j7 g10 i7 k7 j8 k9 j6 k5 j5 j9 j4");
    /* How much effort names the move depends on the weights. */
    review_request request = {.nodes = 500000};
    do {
        request.nodes *= 2;
        assert_true(request.nodes <= REVIEW_NODES);
        review_free(&found);
        assert_ok(review_begin(game, &found));
        assert_ok(review_run(&found, &request));
    } while (found.losing_move < 0);
    const review_move *m = &found.moves[found.losing_move];
    const board after = threats_board_after(&m->before, m->color, m->better);
    solver *fresh;
    solver_answer answer;
    assert_ok(solver_new(0, &fresh));
    solver_solve(fresh, &after, GMK_BLACK, &(solver_request){.nodes = 130000}, &answer);
    solver_free(fresh);
    assert_int_equal(answer.outcome, SOLVER_UNKNOWN);
    assert_in_range(found.sides[GMK_WHITE].lesson_count, 1, REVIEW_MAX_LESSONS);
}

/* `gomoku solve` refutes White's n6 in 1.5 million nodes, and a search for the win alone does not
 * in twice as many. */
TEST(a_defence_is_retested_as_solve_would_search)
{
    game = game_from_moves(15, GMK_FREESTYLE,
                           "h7 g6 h5 h6 g5 i5 f6 i6 e7 j6 k6 h4 k7 g3 f2 i7 i4 k5 "
                           "h8 j4 d8 c9 g7 i9 i8 l4 m3 k3 l2 f7 j5 h3 i3");
    const stand s = {*game_board(game), GMK_WHITE, false};
    examiner p;
    defence tried;
    assert_ok(examiner_init(&p, &(examiner_terms){.memory = 128 << 20}));
    examiner_defend(&p, &s, point_named("j8"), (defence_effort){66000, 1000, 1500000, 4500000},
                    &tried);
    examiner_free(&p);
    assert_int_not_equal(tried.outcome, DEFENCE_UNTESTED);
    assert_false(tried.outcome == DEFENCE_STANDS &&
                 point_equal(tried.choice.line.moves[0], point_named("n6")));
}

TEST(the_same_game_gets_the_same_review)
{
    buffer first = {0};
    for (int round = 0; round < 2; round++) {
        clean_up(NULL);
        review_moves(GMK_RENJU, ignored_three);
        review_report_json(round ? &words : &first, &found, GMK_EMPTY);
    }
    assert_string_equal(first.data, words.data);
    buffer_free(&first);
}

TEST(the_stones_of_a_swap_opening_are_not_judged)
{
    game = game_from_moves(15, GMK_FREESTYLE, lost_and_careless);
    assert_ok(review_begin(game, &found));
    const opening_log two_more = {2, {{.choice = OPENING_ADD_TWO}, {.choice = OPENING_TAKE_WHITE}}};
    review_follow_opening(&found, OPENING_SWAP2, &two_more);
    assert_ok(review_run(&found, &quick));
    for (int i = 0; i < 5; i++)
        assert_true(found.moves[i].is_set && found.moves[i].topic == TOPIC_NONE);
    assert_false(found.moves[5].is_set);
    assert_int_equal(found.losing_move, -1);
}

static try_verdict verdict_of(int number, const char *point)
{
    review_try tried;
    assert_ok(review_judge_try(&found.moves[number - 1], point_named(point), &tried));
    return tried.verdict;
}

TEST(a_try_is_judged_on_its_merits)
{
    review_moves(GMK_FREESTYLE, lost_and_careless);
    const bool left = found.moves[7].better.x < 7;
    assert_int_equal(verdict_of(8, left ? "g8" : "k8"), TRY_FOUND);
    assert_int_equal(verdict_of(8, left ? "k8" : "g8"), TRY_AS_GOOD);
    assert_int_equal(verdict_of(8, "o15"), TRY_SAME);
    assert_int_equal(verdict_of(8, "c3"), TRY_LOSES);
    assert_int_equal(verdict_of(8, "h8"), TRY_ILLEGAL);
}

TEST(a_defence_that_was_needed_is_credited)
{
    review_moves(GMK_RENJU, "h8 i9 g7 h10 h6 j8 g11 i5 k7");
    assert_true(found.sides[GMK_BLACK].praised_count + found.sides[GMK_WHITE].praised_count > 0);
    for (int i = 0; i < found.count; i++)
        assert_true(found.moves[i].praise == PRAISE_NONE || !review_is_mistake(&found.moves[i]));
}

TEST(a_record_too_long_for_its_effort_loses_its_start_and_says_so)
{
    game = game_from_moves(15, GMK_FREESTYLE, "h8 i9");
    for (int i = 0; i < 1000; i++) {
        const gmk_point at = {i % 5, i % 3};
        assert_ok(game_add_move(game, i % 2 ? GMK_WHITE : GMK_BLACK, at));
        assert_ok(game_add_node(game));
        assert_ok(game_set_stone(game, at, GMK_EMPTY));
        assert_ok(game_settle(game, i % 2 ? GMK_BLACK : GMK_WHITE));
    }
    game_commit(game);
    assert_ok(review_begin(game, &found));
    assert_ok(review_run(&found, &(review_request){.nodes = 100000}));
    assert_in_range(found.first_seen, 800, 1000);
    review_words_summary(&words, &found, GMK_EMPTY);
    assert_contains(buffer_text(&words), "of the 1002 moves");
}

TEST(habits_rank_by_the_games_they_spoil)
{
    habits h = {0};
    habit ranked[TOPICS];
    review_moves(GMK_FREESTYLE, lost_and_careless);
    habits_add(&h, &found, GMK_WHITE);
    clean_up(NULL);
    review_moves(GMK_FREESTYLE, ignored_three);
    habits_add(&h, &found, GMK_BLACK);
    assert_true(habits_rank(&h, ranked) >= 1);
    assert_true(ranked[0].topic == TOPIC_IGNORED_THREE && ranked[0].games == 2);
    assert_true(ranked[0].example_game == 2 && ranked[0].example_number == 7);
}

static void stop_at_the_third(int64_t done, __attribute__((unused)) int64_t total, void *stop)
{
    atomic_store((atomic_bool *)stop, done >= 3);
}

TEST(a_review_that_is_stopped_claims_nothing)
{
    atomic_bool stop = false;
    game = game_from_moves(15, GMK_FREESTYLE, ignored_three);
    assert_ok(review_begin(game, &found));
    const review_request request = {
        .nodes = 20000, .stop = &stop, .progress = stop_at_the_third, .context = &stop};
    assert_ok(review_run(&found, &request));
    assert_true(found.count == 0 && found.mistakes == 0 && found.losing_move == -1);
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
        cmocka_unit_test_teardown(an_ignored_three_is_the_first_lesson_even_in_a_lost_position,
                                  clean_up),
        cmocka_unit_test_teardown(the_losing_moves_better_one_stands_against_a_fresh_solver,
                                  clean_up),
        cmocka_unit_test_teardown(a_defence_is_retested_as_solve_would_search, clean_up),
        cmocka_unit_test_teardown(the_same_game_gets_the_same_review, clean_up),
        cmocka_unit_test_teardown(the_stones_of_a_swap_opening_are_not_judged, clean_up),
        cmocka_unit_test_teardown(a_try_is_judged_on_its_merits, clean_up),
        cmocka_unit_test_teardown(a_defence_that_was_needed_is_credited, clean_up),
        cmocka_unit_test_teardown(a_record_too_long_for_its_effort_loses_its_start_and_says_so,
                                  clean_up),
        cmocka_unit_test_teardown(habits_rank_by_the_games_they_spoil, clean_up),
        cmocka_unit_test_teardown(a_review_that_is_stopped_claims_nothing, clean_up),
        cmocka_unit_test_teardown(
            the_summary_starts_with_the_first_lesson_which_leads_to_the_course, clean_up),
        cmocka_unit_test_teardown(the_summary_is_flat_only_where_another_move_had_a_fair_chance,
                                  clean_up),
        cmocka_unit_test_teardown(a_move_is_not_blamed_where_no_other_would_have_mattered,
                                  clean_up),
        cmocka_unit_test_teardown(a_lesson_without_a_better_move_asks_for_the_win, clean_up),
        cmocka_unit_test_teardown(the_attack_that_won_is_taken_from_after_the_turn, clean_up),
        cmocka_unit_test(a_short_win_that_was_allowed_outranks_a_long_one_that_was_missed),
        cmocka_unit_test_teardown(the_pupils_reach_picks_the_lessons, clean_up),
        cmocka_unit_test_teardown(a_weak_theme_comes_first, clean_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
