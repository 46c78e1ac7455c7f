#include "support/run.h"
#include "support/scratch.h"

#include <sys/wait.h>
#include <unistd.h>

#include "app/learn/rating.h"

static int suggestion_after(int level, const char *games)
{
    stats record;
    for (; *games; games++)
        assert_ok(stats_add(level,
                            *games == 'w'   ? STATS_WIN
                            : *games == 'l' ? STATS_LOSS
                                            : STATS_DRAW,
                            &record));
    return stats_suggest(&record, level);
}

TEST(the_suggestion_follows_the_latest_games)
{
    assert_int_equal(suggestion_after(3, "ww"), 3);
    assert_int_equal(suggestion_after(3, "w"), 4);
    assert_int_equal(suggestion_after(3, "wl"), 3);
    assert_int_equal(suggestion_after(3, "w"), 4);
    assert_int_equal(suggestion_after(3, "lll"), 2);
    assert_int_equal(suggestion_after(5, "ddd"), 5);
    assert_int_equal(suggestion_after(1, "lll"), 1);
    assert_int_equal(suggestion_after(10, "www"), 10);
}

TEST(copies_that_run_at_once_lose_no_game)
{
    enum { COPIES = 3, GAMES = 4 };
    stats record;
    for (int i = 0; i < COPIES; i++) {
        if (fork() != 0)
            continue;
        for (int counted = 0, tries = 0; counted < GAMES && tries < 30; tries++)
            counted += stats_add(6, STATS_LOSS, &record) == GMK_OK;
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_ok(stats_load(&record));
    assert_int_equal(record.levels[6].games[STATS_LOSS], COPIES * GAMES);
}

TEST(a_file_that_cannot_be_understood_is_left_alone)
{
    static const char *const files[] = {"gomoku stats 2\n", "gomoku stats 1\n11 1 1 1 w\n",
                                        "gomoku stats 1\n3 1 1 1 wwwwwwww\n", "\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = scratch_write("state/gomoku/stats", files[i]);
        buffer said = {0};
        rating_report_game(3, STATS_WIN, &said);
        assert_contains(said.data, "stats: the file is damaged, or from a later version");
        assert_string_equal(scratch_read(path), files[i]);
        buffer_free(&said);
    }
}

TEST(the_command_prints_the_record)
{
    suggestion_after(2, "lwww");
    run r = run_gomoku(NULL, "stats");
    assert_contains(buffer_text(&r.out),
                    "Level 2: 3 won, 1 lost, 0 drawn. You are ready for level 3.\n");
    run_free(&r);
    r = run_gomoku(NULL, "stats", "--json");
    assert_contains(buffer_text(&r.out), "{\"level\": 2, \"won\": 3, \"lost\": 1, \"drawn\": 0}");
    run_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_suggestion_follows_the_latest_games),
        scratch_test(copies_that_run_at_once_lose_no_game),
        scratch_test(a_file_that_cannot_be_understood_is_left_alone),
        scratch_test(the_command_prints_the_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
