/* What the record shows of a learner, and how that chooses the puzzles. */
#include "support/scratch.h"

#include "coach/learner.h"

enum { DAY = 20000 };

static puzzle_set built_in;
static const puzzle_filter any;

static course opened(void)
{
    course c = {0};
    assert_ok(course_load(&c, scratch_path(".")));
    return c;
}

/* Tries so many new puzzles of a kind and, unless it is 0, a length. The rating stays as it is. */
static void try_new(course *c, puzzle_kind kind, int moves, int count, course_event how)
{
    for (const puzzle_entry *entry = built_in.entries; count > 0; entry++) {
        assert_true(entry < built_in.entries + built_in.count);
        if (entry->kind != kind || (moves && entry->moves != moves) ||
            course_mark_of(c, entry->id).tried)
            continue;
        assert_ok(course_note(c, how, entry->id, 0, DAY));
        count--;
    }
}

TEST(reach_is_the_longest_win_that_is_found_reliably)
{
    course c = opened();
    assert_int_equal(learner_assess(&c).reach, 0);
    try_new(&c, PUZZLE_FORK, 3, 5, COURSE_UNAIDED);
    assert_int_equal(learner_assess(&c).reach, 3);
    try_new(&c, PUZZLE_THREES, 7, 1, COURSE_UNAIDED);
    try_new(&c, PUZZLE_BLOCK, 7, 5, COURSE_UNAIDED);
    assert_int_equal(learner_assess(&c).reach, 3);
    try_new(&c, PUZZLE_THREES, 5, 3, COURSE_UNAIDED);
    assert_int_equal(learner_assess(&c).reach, 5);
    try_new(&c, PUZZLE_THREES, 5, 3, COURSE_HELPED);
    assert_int_equal(learner_assess(&c).reach, 4);
    course_free(&c);
}

TEST(wins_in_games_count_once_each)
{
    course c = opened();
    for (int i = 0; i < 6; i++)
        assert_ok(course_note(&c, COURSE_WON, 0xabc0000 + i % 2, 6, DAY));
    assert_int_equal(learner_assess(&c).reach, 0);
    for (int i = 2; i < 5; i++)
        assert_ok(course_note(&c, COURSE_WON, 0xabc0000 + i, 6, DAY));
    assert_int_equal(learner_assess(&c).reach, 6);
    course_free(&c);
}

TEST(a_weak_theme_comes_every_other_time_until_it_is_mended)
{
    course c = opened();
    course_sitting sitting = {.only_new = true};
    puzzle_kind weak[PUZZLE_KINDS];
    assert_ok(course_note(&c, COURSE_UNAIDED, 0xabc0000, 1500, DAY));
    try_new(&c, PUZZLE_FOURS, 0, 1, COURSE_FAILED);
    try_new(&c, PUZZLE_BLOCK, 0, 3, COURSE_FAILED);
    learner l = learner_assess(&c);
    assert_true(learner_weak_themes(&l, weak) == 1 && weak[0] == PUZZLE_BLOCK);
    assert_true(learner_is_weak_at(&l, TOPIC_WRONG_BLOCK));
    assert_false(learner_is_weak_at(&l, TOPIC_MISSED_ATTACK));
    for (int i = 0; i < 6; i++) {
        const puzzle_entry *entry = course_next(&c, &built_in, &any, &sitting, DAY);
        assert_int_equal(entry->kind == PUZZLE_BLOCK, i % 2 == 0);
    }
    try_new(&c, PUZZLE_BLOCK, 0, 3, COURSE_UNAIDED);
    l = learner_assess(&c);
    assert_int_equal(learner_weak_themes(&l, weak), 0);
    course_free(&c);
}

TEST(a_short_reach_keeps_long_wins_away_whatever_the_rating)
{
    course c = opened();
    course_sitting sitting = {.only_new = true, .harder_by = 600};
    assert_ok(course_note(&c, COURSE_UNAIDED, 0xabc0000, 1500, DAY));
    try_new(&c, PUZZLE_FINISH, 2, 6, COURSE_UNAIDED);
    assert_int_equal(learner_assess(&c).reach, 2);
    for (int i = 0; i < 10; i++)
        assert_true(course_next(&c, &built_in, &any, &sitting, DAY)->moves <= 4);
    course_free(&c);
}

TEST(a_defence_that_release_1_1_0_stored_gets_its_theme)
{
    scratch_write("course", "gomoku course 1\n20000 mistake 0000000000000001 900 freestyle 15 "
                            "defence ~3 f8g9g8i10h9f6h10 h8\n");
    course c = opened();
    assert_int_equal(c.mistakes.count, 1);
    assert_int_equal(c.mistakes.entries[0].kind, PUZZLE_PREVENTION);
    course_free(&c);
}

TEST(five_different_puzzles_make_a_day_and_days_make_a_row)
{
    course c = opened();
    assert_ok(course_note(&c, COURSE_DAILY, 0, 0, DAY - 1));
    for (int i = 0; i < 8; i++)
        assert_ok(course_note(&c, COURSE_FIVE_DONE, built_in.entries[i % 4].id, i % 2, DAY));
    assert_true(course_five_of(&c, DAY).done == 4 && course_streak(&c, DAY) == 1);
    for (int i = 4; i < 7; i++)
        assert_ok(course_note(&c, COURSE_FIVE_DONE, built_in.entries[i].id, 1, DAY));
    assert_true(course_five_of(&c, DAY).done == 5 && course_streak(&c, DAY) == 2);
    assert_false(course_daily_is_done(&c, DAY));
    assert_int_equal(course_five_of(&c, DAY + 1).done, 0);
    course_free(&c);
}

TEST(renju_is_set_from_its_named_openings)
{
    course c = opened();
    course_sitting sitting = {0};
    const puzzle_filter renju = {.by_rule = true, .rule = GMK_RENJU};
    puzzle_set set = {0};
    assert_ok(puzzle_set_built_in(&set));
    puzzle_set_narrow(&set, &renju);
    for (int i = 0; i < 60; i++) {
        const puzzle_entry *entry = course_next(&c, &set, &renju, &sitting, DAY);
        const puzzle_entry *daily = &built_in.entries[course_daily(&built_in, DAY + i)];
        puzzle p;
        assert_true(puzzle_read_row(entry->row, &p) && p.opening);
        assert_int_equal(board_at(&p.start, board_centre(&p.start)), GMK_BLACK);
        assert_true(daily->rule != GMK_RENJU || *daily->opening);
        assert_ok(course_note(&c, COURSE_UNAIDED, entry->id, entry->rating, DAY));
    }
    puzzle_set_free(&set);
    course_free(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(reach_is_the_longest_win_that_is_found_reliably),
        scratch_test(wins_in_games_count_once_each),
        scratch_test(a_weak_theme_comes_every_other_time_until_it_is_mended),
        scratch_test(a_short_reach_keeps_long_wins_away_whatever_the_rating),
        scratch_test(a_defence_that_release_1_1_0_stored_gets_its_theme),
        scratch_test(five_different_puzzles_make_a_day_and_days_make_a_row),
        scratch_test(renju_is_set_from_its_named_openings),
    };
    if (puzzle_set_built_in(&built_in) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_set_free(&built_in);
    return failed;
}
