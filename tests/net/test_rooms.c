#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "net/people.h"
#include "net/room.h"

#define ROOM "room", "tea"

static const char *listing(void)
{
    run *r = person("anyone", "room");
    run_finish(r);
    assert_int_equal(r->status, 0);
    return buffer_text(&r->out);
}

static run *waiting(run *r)
{
    run_expect(r, "gomoku room tea");
    return r;
}

TEST(the_first_two_play_and_later_ones_watch)
{
    assert_contains(listing(), "No room is open");
    run *ann = waiting(person("ann", ROOM, "--name", "Ann", "--opening", "swap", "--size", "11"));
    assert_contains(listing(), "tea (11x11, freestyle, Swap): Ann is waiting");
    run *bo = person("bo", "room", "TEA", "--name", "Bo \"B\"");
    run_send(ann, "f6\nf7\na1\n");
    run_send(bo, "black\n");
    people_move(ann, bo, "White g7");
    run *cy = person("cy", ROOM);
    run_expect(cy, "f6 f7 a1 g7");
    run_send(cy, "k11\nresign\n");
    people_move(bo, ann, "Black c3");
    run_expect(cy, "Black c3");
    run *json = person("anyone", "room", "--json");
    run_expect(json, "{\"rooms\": [{\"name\": \"tea\", \"state\": \"playing\", \"size\": 11, "
                     "\"rule\": \"freestyle\", \"players\": [\"Ann\", \"Bo \\\"B\\\"\"], "
                     "\"black\": 1, \"opening\": \"swap\", \"clock_ms\": 0");
    run_send(bo, "resign\n");
    run_expect(cy, "White wins");
    run_expect(ann, "White wins");
    run_finish(ann);
    assert_contains(listing(), "No room is open");
    assert_int_equal(rmdir(scratch_path("r")), 0);
}

TEST(of_many_who_come_at_once_exactly_two_play)
{
    run *crowd[6];
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = person(i < 3 ? "shared" : i == 3 ? "a" : i == 4 ? "b" : "c", ROOM);
        run_send(crowd[i], "h8\nh9\n");
    }
    int watchers = 0;
    /* Nobody leaves before all are in, or a late one would rightly get the empty seat. */
    for (int i = 0; i < COUNT_OF(crowd); i++)
        run_expect(crowd[i], "h9");
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        kill(crowd[i]->pid, SIGTERM);
        run_finish(crowd[i]);
        watchers += strstr(crowd[i]->out.data, "You are watching") != NULL;
    }
    assert_int_equal(watchers, COUNT_OF(crowd) - 2);
}

TEST(seats_are_kept_while_both_players_are_gone)
{
    run *ann = waiting(person("ann", ROOM));
    run *bo = person("bo", ROOM);
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    assert_contains(listing(), "have a game to finish");
    run *cy = person("cy", ROOM, "--new");
    run_expect(cy, "waiting for a player");
    run_send(cy, "a1\n");
    bo = person("bo", ROOM);
    run_expect(bo, "away");
    ann = person("ann", ROOM);
    people_move(bo, ann, "White i9");
    run_expect(cy, "i9");
}

TEST(two_people_on_one_account_find_their_seats_by_name)
{
    run *ann = waiting(person("shared", ROOM, "--name", "Ann"));
    run *bo = person("shared", ROOM, "--name", "Bo");
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    bo = person("shared", ROOM, "--name", "Bo");
    run_expect(bo, "away");
    run_expect(person("shared", ROOM, "--name", "Cy"), "waiting for a player");
    ann = person("shared", ROOM, "--name", "Ann");
    people_move(bo, ann, "White i9");
}

TEST(a_return_by_ssh_displaces_the_process_that_a_dead_connection_left)
{
    run *ghost = waiting(person("ann", ROOM));
    run *bo = person("bo", ROOM);
    people_move(ghost, bo, "Black h8");
    people_move(bo, ghost, "White i9");
    setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2", 1);
    run *ann = person("ann", ROOM);
    people_move(ann, bo, "Black j10");
    run_finish(ghost);
    run_finish(ann);
    assert_contains(people_record("ann"), "j10");
}

TEST(on_a_shared_account_a_return_waits_for_the_old_process_to_end)
{
    run *ann = waiting(person("shared", ROOM));
    run *ghost = person("shared", ROOM);
    people_move(ann, ghost, "Black h8");
    people_move(ghost, ann, "White i9");
    setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2", 1);
    run *bo = person("shared", ROOM);
    people_kill(ghost);
    run_send(bo, "a1\n");
    run_expect(ann, "away");
    run_send(ann, "j10\n");
    run_expect(ann, "White a1");
}

TEST(a_player_whose_pipes_are_closed_does_not_hold_the_room_with_moves_typed_ahead)
{
    run *ann = waiting(person("ann", ROOM));
    run_send(ann, "h8\n");
    close(ann->out_fd);
    ann->out_fd = -1;
    run_finish(ann);
    assert_contains(listing(), "No room is open");
}

TEST(an_abandoned_room_gives_up_its_name)
{
    people_kill(waiting(person("ann", ROOM)));
    run *bo = waiting(person("bo", ROOM));
    run *cy = person("cy", ROOM);
    people_move(bo, cy, "Black h8");
    people_kill(bo);
    people_kill(cy);
    const time_t long_ago = time(NULL) - ROOM_KEPT_SECONDS - 1;
    assert_int_equal(utime(scratch_path("r/gomoku-room-tea.0"), &(struct utimbuf){0, long_ago}), 0);
    waiting(person("di", ROOM));
}

TEST(at_the_cap_the_longest_abandoned_game_gives_way_and_can_still_be_finished)
{
    run *ann = waiting(person("ann", ROOM));
    run *bo = person("bo", ROOM);
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    const char *about = scratch_read(scratch_path("r/gomoku-room-tea.0/about"));
    for (int i = 1; i < ROOM_MAX_PER_ACCOUNT; i++) {
        char name[64];
        snprintf(name, sizeof name, "r/gomoku-room-left%d.0", i);
        assert_int_equal(mkdir(scratch_path(name), 0755), 0);
        snprintf(name, sizeof name, "r/gomoku-room-left%d.0/about", i);
        FILE *file = fopen(scratch_path(name), "w");
        assert_true(file && fputs(about, file) >= 0 && fclose(file) == 0);
    }
    const struct utimbuf earlier = {0, time(NULL) - 600};
    assert_int_equal(utime(scratch_path("r/gomoku-room-tea.0"), &earlier), 0);
    run_expect(person("cy", "room", "new"), "gomoku room new");
    assert_lacks(listing(), "tea");
    assert_contains(listing(), "left1 ");
    ann = person("ann", ROOM);
    run_expect(ann, "away");
    people_move(person("bo", ROOM), ann, "White i9");
}

TEST(whatever_else_lies_in_the_folder_is_left_alone)
{
    assert_int_equal(symlink(scratch_path("elsewhere"), scratch_path("r/gomoku-room-tea.0")), 0);
    const char *kept = scratch_write("elsewhere/about", "mine");
    scratch_write("r/gomoku-room-tea.1", "a file");
    scratch_write("r/gomoku-room-odd.0/about", "\033[2J");
    run *ann = waiting(person("ann", ROOM));
    people_move(ann, person("bo", ROOM), "Black h8");
    assert_lacks(listing(), "odd");
    assert_string_equal(scratch_read(kept), "mine");
}

TEST(failures_name_their_cause)
{
    people_expect_failure(person("ann", "room", "../x"), 2, "room's name");
    people_expect_failure(person("ann", ROOM, "--watch"), 1, "no room tea");
    chmod(scratch_path("r"), 0777);
    people_expect_failure(person("ann", ROOM), 1, "sticky");
}

/* Numbers that stand for accounts; none has to exist. */
#define AS(account, ...)                                                                           \
    people_start("homes/" account, ARGV("setpriv", "--reuid", account, "--regid", account,         \
                                        "--clear-groups", __VA_ARGS__))

TEST(another_account_can_play_but_not_take_replace_or_remove)
{
    const char *program = scratch_path("gomoku"), *folder = scratch_path("r/gomoku-room-tea.0");
    run *r = people_start("root",
                          ARGV("sh", "-c",
                               "cp \"${GOMOKU_BUILD:-build}/gomoku\" ~ && cd && chmod 755 . gomoku "
                               "&& mkdir -m 1777 homes"));
    run_finish(r);
    r = AS("61001", program, "--version");
    run_finish(r);
    if (r->status != 0)
        skip(); /* only root can act as several accounts */
    const mode_t mask = umask(077);
    people_kill(waiting(AS("61001", program, ROOM)));
    run *bo = waiting(AS("61002", program, ROOM));
    run_finish(bo);
    run *ann = waiting(AS("61001", program, ROOM));
    bo = AS("61002", program, ROOM);
    umask(mask);
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);

    people_expect_failure(AS("61003", "rm", "-r", folder), 1, "rm:");
    people_expect_failure(AS("61003", "mv", folder, scratch_path("r/x")), 1, "mv:");
    people_expect_failure(AS("61003", "ls", scratch_path("homes/61002/gomoku/seats")), 2, "ls:");
    run *cy = AS("61003", program, ROOM, "--new");
    run_expect(cy, "You are watching");
    run_expect(cy, "waiting for a player");
    ann = AS("61001", program, ROOM);
    run_expect(AS("61004", program, ROOM), "You are watching");
    people_move(AS("61002", program, ROOM), ann, "White i9");
    run_expect(cy, "i9");
}

TEST(a_copy_of_a_room_by_another_account_does_not_draw_its_players)
{
    if (geteuid() != 0)
        skip(); /* only root can give a folder away */
    const char *first = scratch_path("r/gomoku-room-tea.0");
    assert_int_equal(symlink("nowhere", first), 0);
    run *ann = waiting(person("ann", ROOM));
    run *bo = person("bo", ROOM);
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    unlink(first);
    scratch_write("r/gomoku-room-tea.0/about",
                  scratch_read(scratch_path("r/gomoku-room-tea.1/about")));
    if (chown(first, 61003, 61003) != 0)
        skip();
    bo = person("bo", ROOM);
    people_move(bo, person("ann", ROOM), "White i9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(the_first_two_play_and_later_ones_watch),
        people_test(of_many_who_come_at_once_exactly_two_play),
        people_test(seats_are_kept_while_both_players_are_gone),
        people_test(two_people_on_one_account_find_their_seats_by_name),
        people_test(a_return_by_ssh_displaces_the_process_that_a_dead_connection_left),
        people_test(on_a_shared_account_a_return_waits_for_the_old_process_to_end),
        people_test(a_player_whose_pipes_are_closed_does_not_hold_the_room_with_moves_typed_ahead),
        people_test(an_abandoned_room_gives_up_its_name),
        people_test(at_the_cap_the_longest_abandoned_game_gives_way_and_can_still_be_finished),
        people_test(whatever_else_lies_in_the_folder_is_left_alone),
        people_test(failures_name_their_cause),
        people_test(another_account_can_play_but_not_take_replace_or_remove),
        people_test(a_copy_of_a_room_by_another_account_does_not_draw_its_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
