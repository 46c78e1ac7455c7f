#include <glob.h>
#include <limits.h>
#include <stdlib.h>

#include "net/people.h"
#include "net/sshd.h"

#define TINY                                                                                       \
    "src/train/generation.sh", "-g6", "-k4", "-n200", "-e1", "-m8", "-j2", "-w",                   \
        scratch_path("weights")

static void needs(const char *program)
{
    run r = run_program(NULL, ARGV("sh", "-c", "command -v $0", program));
    const int status = r.status;
    run_free(&r);
    if (status != 0)
        skip();
}

static void assert_generation(const char *const *argv, int status, const char *said)
{
    run r = run_program(NULL, argv);
    buffer_add_text(&r.out, buffer_text(&r.err));
    if (r.status != status)
        fail_msg("exit status %d:\n%s", r.status, buffer_text(&r.out));
    assert_contains(buffer_text(&r.out), said);
    run_free(&r);
}

static bool same_files(const char *one, const char *other)
{
    run r = run_program(NULL, ARGV("cmp", scratch_path(one), scratch_path(other)));
    const bool same = r.status == 0;
    run_free(&r);
    return same;
}

TEST(weaker_weights_are_turned_away_and_a_lost_shard_is_played_again)
{
    needs("parallel");
    scratch_write("weights", "level 6\n");
    const char *folder = scratch_path("generation");
    assert_generation(ARGV(TINY, "-p75", folder), 3, "The candidate failed");
    assert_string_equal(scratch_read(scratch_path("weights")), "level 6\n");
    const char *shard = scratch_read(scratch_path("generation/gate/renju-4"));
    scratch_write("generation/gate/renju-4", "{\"a\":");
    assert_generation(ARGV(TINY, "-p75", folder), 3, "gate: 1 of 4 shards to run");
    assert_string_equal(scratch_read(scratch_path("generation/gate/renju-4")), shard);
    assert_generation(ARGV(TINY, "-s2", folder), 1, "begun with other terms: -s 1");
    assert_generation(ARGV(TINY, "-gx", folder), 2, "-g takes a number");
}

TEST(stronger_weights_are_kept_and_are_the_same_across_ssh)
{
    needs("parallel");
    needs("rsync");
    const char *mark = scratch_write("away/visits", "");
    buffer text = {0};
    buffer_printf(&text,
                  "ForceCommand cd %s && echo \"$SSH_ORIGINAL_COMMAND\" >>visits && "
                  "eval \"$SSH_ORIGINAL_COMMAND\"\n",
                  scratch_path("away"));
    sshd_start(buffer_text(&text));
    buffer_clear(&text);
    buffer_add_text(&text, "2/ssh");
    for (const char *const *word = ARGV(SSH_WORDS("ann", NULL)); *word; word++)
        buffer_printf(&text, " %s", *word);

    scratch_write("weights", "level 1\n");
    assert_generation(ARGV(TINY, scratch_path("here")), 0, "The candidate passed");
    assert_true(same_files("weights", "here/candidate.bin"));
    scratch_write("weights", "level 1\n");
    assert_generation(ARGV(TINY, "-S", buffer_text(&text), scratch_path("there")), 0,
                      "The candidate passed");
    assert_contains(scratch_read(mark), "rsync --server");
    assert_true(same_files("here/games.txt", "there/games.txt"));
    assert_true(same_files("here/gate/renju-4", "there/gate/renju-4"));
    assert_true(same_files("weights", "here/candidate.bin"));
    glob_t left;
    assert_int_equal(glob(scratch_path("away/gomoku-*/*"), 0, NULL, &left), GLOB_NOMATCH);
    globfree(&left);
    buffer_free(&text);
}

int main(void)
{
    char make[PATH_MAX];
    if (!realpath("tests/train/mock_make.sh", make) || setenv("MAKE", make, 1) != 0)
        return 1;
    const struct CMUnitTest tests[] = {
        people_test(weaker_weights_are_turned_away_and_a_lost_shard_is_played_again),
        people_test(stronger_weights_are_kept_and_are_the_same_across_ssh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
