/* `host` and `join`, as two people use them. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "net/people.h"
#include "net/socket.h"

#define HOST_ON(address) "host", "--listen", address, "--port", "0"
#define HOST HOST_ON("127.0.0.1"), "--code", "tea"

static run *join(const char *home, const char *address)
{
    return person(home, "join", address, "--code", "TEA", "--name", home);
}

TEST(two_scripts_play_a_game_and_both_keep_the_record)
{
    people_need_tls();
    run *ann = person("ann", HOST);
    run_send(ann, "h8\ni8\nj8\nk8\nl8\n");
    run *bo = join("bo", people_address(ann));
    run_send(bo, "h9\ni9\nj9\nk9\n");
    run_expect(ann, "\nBlack wins");
    run_expect(bo, "\nBlack wins");
    run_finish(ann);
    run_finish(bo);
    assert_true(ann->status == 0 && bo->status == 0);
    assert_contains(people_record("ann"), "l8");
    assert_string_equal(people_record("ann"), people_record("bo"));
}

TEST(the_line_that_the_host_prints_works_in_a_shell_over_ipv6)
{
    socket_address found[SOCKET_MAX_ADDRESSES];
    const char *why;
    const int probe = socket_resolve("::1", 0, found, &why) ? socket_listen(found) : -1;
    if (probe < 0)
        skip();
    close(probe);
    run *ann = person("ann", HOST_ON("::1"), "--white", "--size", "9", "--code", "it's$x");
    people_address(ann);
    run_expect(ann, "\n");
    const char *line = strstr(ann->out.data, "gomoku join");
    char command[256];
    snprintf(command, sizeof command, "exec \"${GOMOKU_BUILD:-build}\"/%.*s",
             (int)strcspn(line, "\n"), line);
    run *bo = people_start("bo", ARGV("sh", "-c", command));
    run_expect(bo, "9x9");
    people_move(bo, ann, "Black e5");
}

TEST(each_game_has_a_code_of_its_own)
{
    char codes[2][16];
    for (int i = 0; i < 2; i++) {
        run *ann = person("ann", HOST_ON("127.0.0.1"));
        people_address(ann);
        const size_t start = ann->seen;
        run_expect(ann, "\n");
        assert_int_equal(sscanf(ann->out.data + start, "%15s", codes[i]), 1);
        assert_int_equal(strlen(codes[i]), 12);
        people_kill(ann);
    }
    assert_string_not_equal(codes[0], codes[1]);
}

TEST(requests_chat_and_rematch_need_the_other_side)
{
    run *ann = person("ann", HOST, "--name", "Ann");
    run *bo = join("bo", people_address(ann));
    people_move(ann, bo, "Black h8");
    run_send(bo, "hint\nsay Black wins \033[2J!\n");
    run_expect(ann, "<bo> Black wins ?[2J!");
    run_send(ann, "undo\n");
    run_expect(bo, "Ann asks to undo");
    run_send(bo, "decline\ndraw\n");
    run_expect(ann, "declined");
    run_expect(ann, "bo offers a draw");
    run_send(ann, "accept\nrematch\n");
    run_expect(bo, "\nDraw");
    run_expect(bo, "Ann asks for a rematch");
    run_send(bo, "accept\n");
    people_move(bo, ann, "Black c3");
    run_send(ann, "resign\n");
    run_expect(bo, "\nBlack wins: White resigned");
    run_finish(bo);
    assert_contains(bo->out.data, "Hints and analysis are off");
}

TEST(either_side_is_killed_and_returns_to_seat_game_and_clocks)
{
    run *ann = person("ann", HOST, "--clock", "10+600", "--rule", "renju");
    const char *address = people_address(ann);
    run *bo = join("bo", address);
    people_move(ann, bo, "Black h8");
    people_move(bo, ann, "White i9");
    people_kill(ann);
    run_expect(bo, "away");
    ann = person("ann", HOST_ON("127.0.0.1"));
    run_expect(ann, "Renju");
    run_expect(ann, "h8 i9");
    people_move(ann, bo, "Black j10");
    people_kill(bo);
    run_expect(ann, "away");

    run *stranger = join("cy", address);
    run_expect(stranger, "watching");
    bo = person("bo", "join", address);
    run_expect(bo, "Clocks: Black ");
    const size_t clocks = bo->seen;
    run_expect(bo, "\n");
    char *rest;
    assert_in_range(strtol(bo->out.data + clocks, &rest, 10), 28, 30);
    assert_in_range(strtol(strstr(rest, "White ") + strlen("White "), NULL, 10), 18, 20);
    people_move(bo, ann, "White a1");
    run_expect(stranger, "White a1");
    run_finish(ann);
    run_finish(bo);
    assert_contains(people_record("ann"), "a1");
    assert_string_equal(people_record("ann"), people_record("bo"));
}

TEST(the_friend_may_come_back_from_another_computer)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    run *bo = join("bo", address);
    people_move(ann, bo, "Black h8");
    people_kill(bo);
    run_expect(ann, "away");
    bo = person("laptop", "join", address, "--code", "tea", "--name", "bo");
    people_move(bo, ann, "White i9");
}

TEST(a_new_game_replaces_the_unfinished_one_only_when_asked_for)
{
    run *ann = person("ann", HOST);
    run *bo = join("bo", people_address(ann));
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    ann = person("ann", HOST, "--new");
    run *cy = join("cy", people_address(ann));
    people_move(ann, cy, "Black h8");
}

TEST(failures_name_their_cause)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    people_expect_failure(person("bo", "join", address, "--code", "coffee"), 1, "code is wrong");
    run_expect(ann, "wrong code");
    people_expect_failure(person("bo", "join", address), 2, "--code");
    people_expect_failure(person("bo", "join", "a:b"), 2, "HOST:PORT");
    people_expect_failure(person("bo", HOST_ON("127.0.0.1"), "--code", "a b"), 2, "--code");
    people_expect_failure(
        person("bo", "host", "--listen", "127.0.0.1", "--port", strchr(address, ':') + 1), 1,
        "in use");
}

TEST(play_goes_on_where_nothing_can_be_saved)
{
    scratch_write("file", "");
    run *ann = person("file/ann", HOST);
    run *bo = person("file/bo", "join", people_address(ann), "--code", "tea");
    people_move(ann, bo, "Black h8");
    people_move(bo, ann, "White i9");
    run_finish(bo);
    assert_contains(buffer_text(&bo->err), "seat cannot be saved");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(two_scripts_play_a_game_and_both_keep_the_record),
        people_test(the_line_that_the_host_prints_works_in_a_shell_over_ipv6),
        people_test(each_game_has_a_code_of_its_own),
        people_test(requests_chat_and_rematch_need_the_other_side),
        people_test(either_side_is_killed_and_returns_to_seat_game_and_clocks),
        people_test(the_friend_may_come_back_from_another_computer),
        people_test(a_new_game_replaces_the_unfinished_one_only_when_asked_for),
        people_test(failures_name_their_cause),
        people_test(play_goes_on_where_nothing_can_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
