/* The learner's record: rating, streak, what comes back, and the file that holds them. */
#include "support/scratch.h"

#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

#include "coach/course.h"

enum { DAY = 20000 };

static puzzle_set built_in;
static const puzzle_filter any;

static course opened(void)
{
    course c = {0};
    assert_ok(course_load(&c, scratch_path(".")));
    return c;
}

static void note(course *c, course_event event, const puzzle_entry *entry, int day)
{
    assert_ok(course_note(c, event, entry->id, entry->rating, day));
}

TEST(a_newcomer_starts_easy_and_a_strong_player_soon_meets_long_wins)
{
    course c = opened();
    course_sitting sitting = {0};
    const puzzle_entry *entry = NULL;
    unsigned kinds = 0;
    for (int i = 0; i < 30; i++) {
        entry = course_next(&c, &built_in, &any, &sitting, DAY);
        assert_true(i > 0 || entry == built_in.entries);
        assert_true(i >= 8 || entry->rule == GMK_FREESTYLE);
        assert_false(course_mark_of(&c, entry->id).tried);
        kinds |= 1U << entry->kind;
        note(&c, COURSE_UNAIDED, entry, DAY);
    }
    assert_true(entry->moves >= 7 && __builtin_popcount(kinds) >= 5);
    course later = opened();
    assert_int_equal(course_rating(&later), course_rating(&c));
    course_free(&later);
    course_free(&c);
}

TEST(only_a_first_try_is_rated_and_help_is_never_unaided)
{
    course c = opened();
    const puzzle_entry *entry = &built_in.entries[10];
    const int before = course_rating(&c);
    note(&c, COURSE_HELPED, entry, DAY);
    const int helped = course_rating(&c);
    note(&c, COURSE_SOLVED, entry, DAY);
    note(&c, COURSE_UNAIDED, entry, DAY); /* at once, with the answer fresh */
    assert_true(helped < before && course_rating(&c) == helped);
    const course_tally tally = course_count(&c, &built_in, NULL, DAY);
    assert_true(tally.solved == 1 && tally.unaided == 0);
    course_free(&c);
}

TEST(a_failure_comes_back_twice)
{
    course c = opened();
    course_sitting sitting = {0};
    const puzzle_entry *failed = course_next(&c, &built_in, &any, &sitting, DAY);
    note(&c, COURSE_FAILED, failed, DAY);
    assert_true(!course_is_due(&c, failed->id, DAY) && course_is_due(&c, failed->id, DAY + 1));
    for (int i = 0; i < 5; i++) {
        const puzzle_entry *entry = course_next(&c, &built_in, &any, &sitting, DAY);
        assert_ptr_not_equal(entry, failed);
        note(&c, COURSE_UNAIDED, entry, DAY);
    }
    assert_ptr_equal(course_next(&c, &built_in, &any, &sitting, DAY), failed);
    note(&c, COURSE_UNAIDED, failed, DAY);
    assert_false(course_is_due(&c, failed->id, DAY + 2));
    assert_ptr_equal(course_next(&c, &built_in, &any, &(course_sitting){0}, DAY + 3), failed);
    note(&c, COURSE_UNAIDED, failed, DAY + 3);
    assert_false(course_is_due(&c, failed->id, DAY + 1000));
    course_free(&c);
}

TEST(a_mistake_of_your_own_is_kept_once_and_comes_back)
{
    puzzle p;
    puzzle_set mistakes = {0};
    assert_true(puzzle_read_row("1 700 freestyle 9 defence ~2 c3a1d3a9e3 f3", &p));
    assert_ok(puzzle_set_add(&mistakes, &p));
    course one = opened(), other = opened();
    assert_ok(course_keep_mistakes(&one, &mistakes, DAY));
    assert_ok(course_keep_mistakes(&other, &mistakes, DAY));
    course later = opened();
    assert_int_equal(later.mistakes.count, 1);
    assert_true(course_next(&later, &built_in, &any, &(course_sitting){0}, DAY)->id ==
                puzzle_id(&p));
    const puzzle_filter renju = {.by_rule = true, .rule = GMK_RENJU};
    assert_true(course_next(&later, &built_in, &renju, &(course_sitting){0}, DAY)->size == 15);
    puzzle_set_free(&mistakes);
    course_free(&one);
    course_free(&other);
    course_free(&later);
}

TEST(the_daily_puzzle_changes_each_day_and_a_gap_ends_the_streak)
{
    for (int day = DAY; day < DAY + 365; day++) {
        for (int earlier = DAY; earlier < day; earlier += 7)
            assert_int_not_equal(course_daily(&built_in, day), course_daily(&built_in, earlier));
    }
    course c = opened();
    static const int days[] = {DAY, DAY + 2, DAY + 3, DAY + 3, DAY + 4};
    for (int i = 0; i < COUNT_OF(days); i++)
        assert_ok(course_note(&c, COURSE_DAILY, 0, 0, days[i]));
    assert_int_equal(course_streak(&c, DAY + 4), 3);
    assert_int_equal(course_streak(&c, DAY + 5), 3);
    assert_int_equal(course_streak(&c, DAY + 6), 0);
    course_free(&c);
}

TEST(copies_that_write_at_once_lose_nothing)
{
    enum { COPIES = 4, EACH = 50 };
    const char *folder = scratch_path(".");
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() != 0)
            continue;
        course c = {0};
        bool failed = course_load(&c, folder) != GMK_OK;
        for (int i = copy * EACH; i < (copy + 1) * EACH; i++)
            failed |= course_note(&c, COURSE_UNAIDED, built_in.entries[i].id, 700, DAY) != GMK_OK;
        _exit(failed);
    }
    for (int copy = 0, status; copy < COPIES; copy++)
        assert_true(wait(&status) > 0 && status == 0);
    course c = opened();
    assert_int_equal(course_count(&c, &built_in, NULL, DAY).unaided, COPIES * EACH);
    assert_int_equal(course_next_in_order(&c, &built_in, -1, DAY), COPIES * EACH);
    course_free(&c);
}

TEST(a_damaged_line_costs_only_itself)
{
    buffer text = {0};
    buffer_printf(&text,
                  "gomoku course 1\r\n20000 unaided %016" PRIx64 " 600\r\n\n20000\nunaided\n"
                  "20000 danced 0123456789abcdef 1\n20000 mistake 0123456789abcdef 1 renju\n"
                  "20000 unaided 0123",
                  built_in.entries[0].id);
    scratch_write("course", text.data);
    course c = opened();
    note(&c, COURSE_UNAIDED, &built_in.entries[1], DAY);
    course later = opened();
    assert_true(later.count == 2 && course_count(&later, &built_in, NULL, DAY).unaided == 2);
    buffer_free(&text);
    course_free(&c);
    course_free(&later);
}

TEST(a_later_version_s_progress_is_left_alone)
{
    const char *text = "gomoku course 12\nsomething new\n", *path = scratch_write("course", text);
    course c = {0};
    assert_int_equal(course_load(&c, scratch_path(".")), GMK_ERR_FORMAT);
    assert_int_equal(course_note(&c, COURSE_UNAIDED, 77, 600, DAY), GMK_ERR_FORMAT);
    assert_true(course_mark_of(&c, 77).solved);
    assert_string_equal(scratch_read(path), text);
    course_free(&c);
}

TEST(all_the_puzzles_of_the_first_release_stay_solved)
{
    scratch_write("puzzles", scratch_read("tests/coach/first_release_puzzles"));
    course c = opened();
    assert_int_equal(course_count(&c, &built_in, NULL, DAY).solved, 309);
    course_free(&c);
}

TEST(a_withdrawn_puzzle_is_not_set_but_counts_for_whoever_solved_it)
{
    course c = opened();
    assert_int_equal(course_count(&c, &built_in, NULL, DAY).puzzles, built_in.count);
    const uint64_t id = 0xfc180a01934d9790;
    assert_int_equal(puzzle_set_find(&built_in, id), -1);
    assert_ok(course_note(&c, COURSE_UNAIDED, id, 1022, DAY));
    const course_tally all = course_count(&c, &built_in, NULL, DAY);
    assert_true(all.puzzles == built_in.count + 1 && all.solved == 1 && all.unaided == 1);
    for (puzzle_kind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const puzzle_filter filter = {.kinds = 1U << kind};
        puzzle_set narrowed = {0};
        assert_ok(puzzle_set_built_in(&narrowed));
        puzzle_set_narrow(&narrowed, &filter);
        assert_int_equal(course_count(&c, &narrowed, NULL, DAY).solved, kind == PUZZLE_BLOCK);
        assert_int_equal(course_count(&c, &built_in, &filter, DAY).solved, kind == PUZZLE_BLOCK);
        puzzle_set_free(&narrowed);
    }
    course_free(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_newcomer_starts_easy_and_a_strong_player_soon_meets_long_wins),
        scratch_test(only_a_first_try_is_rated_and_help_is_never_unaided),
        scratch_test(a_failure_comes_back_twice),
        scratch_test(a_mistake_of_your_own_is_kept_once_and_comes_back),
        scratch_test(the_daily_puzzle_changes_each_day_and_a_gap_ends_the_streak),
        scratch_test(copies_that_write_at_once_lose_nothing),
        scratch_test(a_damaged_line_costs_only_itself),
        scratch_test(a_later_version_s_progress_is_left_alone),
        scratch_test(all_the_puzzles_of_the_first_release_stay_solved),
        scratch_test(a_withdrawn_puzzle_is_not_set_but_counts_for_whoever_solved_it),
    };
    if (puzzle_set_built_in(&built_in) != GMK_OK)
        return 1;
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_set_free(&built_in);
    return failed;
}
