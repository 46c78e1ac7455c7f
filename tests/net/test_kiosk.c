#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "kiosk/prune.h"
#include "net/people.h"

/* As sshd starts a forced command. `key` is NULL for a visitor who showed none. */
static run *visit(const char *key, const char *command)
{
    unsetenv("SSH_USER_AUTH");
    if (key) {
        char line[64];
        snprintf(line, sizeof line, "publickey ssh-ed25519 %s\n", key);
        setenv("SSH_USER_AUTH", scratch_write(key, line), 1);
    }
    setenv("SSH_ORIGINAL_COMMAND", command, 1);
    return person("kiosk", "--kiosk");
}

static size_t count_files(const char *pattern, char first[4096])
{
    glob_t found = {0};
    glob(scratch_path(pattern), 0, NULL, &found);
    const size_t count = found.gl_pathc;
    if (count && first)
        snprintf(first, 4096, "%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

TEST(files_commands_and_ports_are_refused)
{
    static const char *const refused[] = {"game.sgf",
                                          "-",
                                          "-- game.sgf",
                                          "gomoku info game.sgf",
                                          "convert h8 --to sgf",
                                          "puzzle game.sgf",
                                          "--engine true",
                                          "--eng=true",
                                          "--music tune.wav",
                                          "--sound",
                                          "host --listen 127.0.0.1 --port 0",
                                          "match 1 2",
                                          "bench",
                                          "sh -c true",
                                          "room a;b",
                                          "room tea --code short"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        people_expect_failure(visit("ann", refused[i]), 2, "gomoku: ");
    unsetenv("SSH_ORIGINAL_COMMAND");
    people_expect_failure(person("kiosk", "host", "--kiosk", "--listen", "127.0.0.1"), 2, "kiosk");
}

TEST(a_game_takes_no_file_names_either)
{
    const char *secret = scratch_write("secret.sgf", "(;GM[4]SZ[15];B[aa];W[bb])");
    run *ann = visit("ann", "");
    buffer input = {0};
    buffer_printf(&input, "h8\nsave %s\nopen %s\nreview %s\nmoves\n", scratch_path("out.sgf"),
                  secret, scratch_path("out.sgf"));
    run_send(ann, input.data);
    buffer_free(&input);
    run_finish(ann);
    assert_contains(ann->out.data, "Black h8");
    assert_lacks(ann->out.data, "a15");
    assert_int_equal(count_files("out*", NULL), 0);
}

TEST(visitors_see_only_their_own_games)
{
    run *r = visit("ann", "");
    run_send(r, "c3\n");
    run_finish(r);
    static const char *const others[] = {"bo", NULL};
    for (int i = 0; i < COUNT_OF(others); i++) {
        r = visit(others[i], "");
        run_send(r, "resume\nopen 1\nmoves\n");
        run_finish(r);
        assert_lacks(r->out.data, "c3");
    }
    run_expect(visit("ann", "gomoku --resume"), "c3");
}

TEST(a_visitor_returns_to_a_seat_by_key_or_by_code_and_nobody_else_does)
{
    run *ann = visit("ann", "room tea");
    run_expect(ann, "gomoku room tea");
    run *bo = visit(NULL, "room tea");
    run_expect(bo, "--code ");
    const size_t start = bo->seen;
    people_move(ann, bo, "Black h8");
    char back[64];
    snprintf(back, sizeof back, "room tea --code %.12s", bo->out.data + start);
    people_kill(ann);
    people_kill(bo);
    run_expect(visit("cy", "room tea --new"), "waiting for a player");
    ann = visit("ann", "room tea");
    run_expect(ann, "away");
    run_expect(visit(NULL, "room tea"), "You are watching");
    people_move(visit(NULL, back), ann, "White i9");
}

TEST(a_visitor_keeps_the_name_that_they_have_played_under)
{
    run *ann = visit("ann", "room tea --name Annabel");
    run_expect(ann, "gomoku room tea");
    run_finish(ann);
    run_expect(visit("ann", "room --anyone"), "Waiting for somebody");
    run *bo = visit("bo", "");
    run_send(bo, "friend\n");
    run_expect(bo, "Choose your name");
    run_expect(bo, "Annabel is waiting");
}

TEST(puzzles_are_open_to_visitors)
{
    run *ann = visit("ann", "puzzle --number 1");
    run_finish(ann);
    assert_int_equal(ann->status, 0);
    assert_contains(buffer_text(&ann->out), "uzzle");
}

TEST(the_process_and_the_folder_are_capped)
{
    run *ann = visit("ann", "--time 3600 --level 10");
    run_expect(ann, "Your move");
    char path[4096 + 32], folder[4096];
    snprintf(path, sizeof path, "/proc/%d/limits", (int)ann->pid);
    if (access(path, R_OK) == 0)
        assert_contains(scratch_read(path), "262144");
    run_finish(ann);
    assert_int_equal(count_files("kiosk/gomoku/visitors/*", folder), 1);
    static const char filler[VISITOR_GAME_BYTES / 4 - 1];
    for (int i = 0; i < 10; i++) {
        snprintf(path, sizeof path, "%s/gomoku", folder);
        assert_ok(file_make_folders(path));
        snprintf(path, sizeof path, "%s/gomoku/%d.sgf", folder, i);
        assert_ok(file_replace(path, filler, sizeof filler));
    }
    run_finish(visit("ann", "room"));
    assert_int_equal(count_files("kiosk/gomoku/visitors/*/gomoku/*.sgf", NULL), 4);
}

TEST(a_visit_that_reaches_its_limit_says_so_and_keeps_the_game)
{
    setenv("GOMOKU_VISIT_SECONDS", "2", 1);
    run *ann = visit("ann", "--two-player");
    unsetenv("GOMOKU_VISIT_SECONDS");
    run_send(ann, "c3\n");
    run_expect(ann, "c3");
    people_expect_failure(ann, 0, "reached the kiosk's time limit.\nYour game is saved.");
    assert_contains(ann->err.data, "This visit ends soon.");
    run_expect(visit("ann", "--resume"), "c3");
}

TEST(it_says_so_in_the_middle_of_a_search_too)
{
    setenv("GOMOKU_VISIT_SECONDS", "1", 1);
    run *ann = visit("ann", "--two-player --time 5");
    unsetenv("GOMOKU_VISIT_SECONDS");
    run_send(ann, "h8\ni9\nanalysis\nanalysis\nanalysis\n");
    assert_int_equal(poll(&(struct pollfd){.fd = ann->err_fd}, 1, 60000), 1);
    run_finish(ann);
    assert_contains(buffer_text(&ann->err), "reached the kiosk's time limit.");
}

TEST(only_the_stated_cap_removes_games)
{
    char folder[4096], path[4096 + 32];
    run *ann = visit("ann", "--two-player");
    run_send(ann, "h8\n");
    run_finish(ann);
    assert_int_equal(count_files("kiosk/gomoku/visitors/*", folder), 1);
    for (int i = 0; i < 130; i++) {
        snprintf(path, sizeof path, "%s/gomoku/%d.sgf", folder, i);
        FILE *file = fopen(path, "w");
        assert_true(file && fputs("(;GM[4]SZ[15];B[hh])", file) >= 0 && fclose(file) == 0);
    }
    run_finish(visit("ann", ""));
    assert_int_equal(count_files("kiosk/gomoku/visitors/*/gomoku/*.sgf", NULL), 128);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(files_commands_and_ports_are_refused),
        people_test(a_game_takes_no_file_names_either),
        people_test(visitors_see_only_their_own_games),
        people_test(a_visitor_returns_to_a_seat_by_key_or_by_code_and_nobody_else_does),
        people_test(a_visitor_keeps_the_name_that_they_have_played_under),
        people_test(puzzles_are_open_to_visitors),
        people_test(the_process_and_the_folder_are_capped),
        people_test(it_says_so_in_the_middle_of_a_search_too),
        people_test(only_the_stated_cap_removes_games),
        people_test(a_visit_that_reaches_its_limit_says_so_and_keeps_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
