/* Private rooms, and playing whoever else asks. */
#include <stdio.h>

#include "net/lobby.h"
#include "net/people.h"

#define ROOM "room", "tea"
#define ANYONE "room", "--anyone"

/* Waits for the invitation, and returns its key until the next call. */
static const char *key_of(run *owner)
{
    static char key[SECRET_MAX + 1];
    run_expect(owner, " --key ");
    const size_t start = owner->seen;
    run_expect(owner, "\n");
    assert_int_equal(sscanf(owner->out.data + start, "%64s", key), 1);
    return key;
}

TEST(a_private_room_is_unlisted_and_entered_only_by_its_line)
{
    run *ann = person("ann", ROOM, "--private", "--name", "Annabel", "--rule", "renju");
    const char *key = key_of(ann);
    assert_int_equal(strlen(key), 12);
    run *list = person("cy", "room");
    run_finish(list);
    assert_contains(list->out.data, "No room is open");
    const char *about = scratch_read(scratch_path("r/gomoku-room-tea.0/about"));
    assert_lacks(about, "Annabel");
    assert_lacks(about, "renju");
    assert_lacks(about, key);

    people_expect_failure(person("cy", ROOM), 1, "room tea is private");
    people_expect_failure(person("cy", ROOM, "--watch"), 1, "room tea is private");
    people_expect_failure(person("cy", ROOM, "--key", "guess"), 1, "key is wrong");
    char id[SECRET_TOKEN_LENGTH + 1];
    snprintf(id, sizeof id, "%s", about);
    people_expect_failure(person("cy", ROOM, "--key", id), 1, "key is wrong");
    run_expect(person("cy", ANYONE, "--rule", "renju"), "Waiting for somebody");

    run *bo = person("bo", ROOM, "--key", key);
    people_move(ann, bo, "Black h8");
    people_assert_no_argument(bo, key);
    run_expect(person("di", ROOM, "--key", key), "You are watching");
}

TEST(a_private_room_stays_private_when_its_players_come_back)
{
    run *ann = person("ann", ROOM, "--private");
    run *bo = person("bo", ROOM, "--key", key_of(ann));
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    people_expect_failure(person("cy", ROOM), 1, "room tea is private");
    ann = person("ann", ROOM);
    run_expect(ann, "away");
    bo = person("bo", ROOM);
    people_move(bo, ann, "White i9");
    people_expect_failure(person("cy", ROOM), 1, "room tea is private");
    people_kill(bo);
    people_kill(ann);
    key_of(person("ann", ROOM, "--new"));
}

TEST(who_asks_for_privacy_never_ends_up_in_a_public_room)
{
    people_expect_failure(person("bo", ROOM, "--key", "abc"), 1, "room tea has been closed");
    run *ann = person("ann", ROOM);
    run_expect(ann, "gomoku room tea");
    people_expect_failure(person("bo", ROOM, "--private"), 1, "choose another name");
    people_expect_failure(person("bo", ROOM, "--key", "abc"), 1, "not private");
    people_move(ann, person("bo", ROOM), "Black h8");
    people_kill(ann);
    people_expect_failure(person("ann", ROOM, "--private"), 1, "give --new");
    run_expect(person("ann", ROOM), "h8");
    key_of(person("cy", "room", "--private"));
}

TEST(anyone_takes_the_table_that_fits_or_opens_one)
{
    run *ann = person("ann", ROOM, "--rule", "renju");
    run_expect(ann, "gomoku room tea");
    run *bo = person("bo", ANYONE, "--clock", "5+3");
    run_expect(bo, "Waiting for somebody");
    people_move(bo, person("cy", ANYONE), "Black c3");
    people_move(ann, person("di", ANYONE, "--rule", "renju"), "Black h8");
}

TEST(all_who_ask_at_the_same_moment_are_paired)
{
    run *crowd[8];
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        const char home[] = {(char)('a' + i), '\0'};
        crowd[i] = person(home, ANYONE);
        run_send(crowd[i], "h8\nh9\n");
    }
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        run_expect(crowd[i], "White h9");
        assert_lacks(crowd[i]->out.data, "atching");
    }
    lobby l = {0};
    lobby_refresh(&l);
    assert_int_equal(l.count, COUNT_OF(crowd) / 2);
    lobby_free(&l);
}

TEST(options_that_contradict_each_other_are_refused)
{
    people_expect_failure(person("ann", ROOM, "--anyone"), 2, "--anyone");
    people_expect_failure(person("ann", ANYONE, "--private"), 2, "--anyone");
    people_expect_failure(person("ann", ANYONE, "--watch"), 2, "--anyone");
    people_expect_failure(person("ann", "room", "--key", "abc"), 2, "name of a room");
    people_expect_failure(person("ann", ROOM, "--key", "a b"), 2, "--key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(a_private_room_is_unlisted_and_entered_only_by_its_line),
        people_test(a_private_room_stays_private_when_its_players_come_back),
        people_test(who_asks_for_privacy_never_ends_up_in_a_public_room),
        people_test(anyone_takes_the_table_that_fits_or_opens_one),
        people_test(all_who_ask_at_the_same_moment_are_paired),
        people_test(options_that_contradict_each_other_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
