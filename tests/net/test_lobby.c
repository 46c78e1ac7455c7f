/* The list of the machine's tables, and who hears whom at one. */
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/lobby.h"
#include "net/people.h"

enum { PATIENCE_MS = 60000 };

static run *opened(run *r)
{
    run_expect(r, "gomoku room ");
    return r;
}

static bool look_now(lobby *l)
{
    l->next_look = l->next_look ? 1 : 0;
    return lobby_refresh(l);
}

static const room_about *await_state(lobby *l, table_state state)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    for (look_now(l); l->count != 1 || table_state_of(l->rooms) != state; look_now(l))
        assert_true(clock_ms() < deadline);
    return &l->rooms->about;
}

TEST(the_list_follows_a_table_from_its_opening_to_its_result)
{
    lobby l = {0};
    assert_true(lobby_refresh(&l));
    assert_false(look_now(&l));
    run *ann = opened(person("ann", "room", "tea", "--name", "Ann", "--rule", "renju", "--opening",
                             "pro", "--clock", "5+3", "--white"));
    assert_true(look_now(&l));
    const room_about *about = await_state(&l, TABLE_WAITING);
    assert_string_equal(about->players[HOST_SEAT], "Ann");
    assert_true(about->terms.rule == GMK_RENJU && about->terms.opening == OPENING_PRO);
    assert_true(about->terms.clock_ms == 300000 && about->terms.increment_ms == 3000);
    assert_false(look_now(&l));

    run *bo = person("bo", "room", "tea", "--name", "Bo\033[2J");
    assert_string_equal(await_state(&l, TABLE_PLAYING)->players[GUEST_SEAT], "Bo?[2J");
    people_kill(bo);
    await_state(&l, TABLE_PAUSED);
    run_send(ann, "resign\n");
    about = await_state(&l, TABLE_OVER);
    assert_true(about->result == GMK_BLACK_WINS && about->black == GUEST_SEAT);
    run_finish(ann);
    assert_true(look_now(&l));
    assert_int_equal(l.count, 0);
    lobby_free(&l);
}

TEST(a_game_that_both_have_left_is_not_playing)
{
    run *ann = opened(person("ann", "room", "tea"));
    run *bo = person("bo", "room", "tea");
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    people_kill(bo);
    run *json = person("cy", "room", "--json");
    run_finish(json);
    assert_contains(json->out.data, "\"paused\"");
    assert_lacks(json->out.data, "playing");
}

TEST(a_look_does_not_call_a_room)
{
    room r;
    lobby l = {0};
    assert_ok(room_enter(&r, "tea", "", true));
    r.about.terms = (wire_terms){.round = 1, .size = 15};
    room_publish(&r);
    lobby_refresh(&l);
    assert_true(l.count == 1 && l.rooms->attended);
    assert_int_equal(poll(&(struct pollfd){.fd = r.listener, .events = POLLIN}, 1, 0), 0);
    close(r.listener);
    room_leave(&r);
    lobby_free(&l);
}

TEST(a_room_that_an_earlier_release_left_is_listed)
{
    scratch_write("r/gomoku-room-old.0/about",
                  "00000000abcdefghijkmnpqr\nplaying\n13\nrenju\nAnn\nBo\n");
    lobby l = {0};
    const room_about *about = await_state(&l, TABLE_PAUSED);
    assert_true(about->terms.size == 13 && about->terms.rule == GMK_RENJU);
    assert_string_equal(about->players[GUEST_SEAT], "Bo");
    lobby_free(&l);
}

TEST(only_a_table_that_fits_is_picked)
{
    opened(person("ann", "room", "renju", "--rule", "renju"));
    opened(person("bo", "room", "timed", "--clock", "5+3"));
    char name[ROOM_NAME_SIZE];
    assert_true(lobby_pick(&(wire_terms){.size = 15, .rule = GMK_RENJU}, "", name));
    assert_string_equal(name, "renju");
    assert_true(lobby_pick(&(wire_terms){.size = 15}, "tim renju ", name));
    assert_string_equal(name, "timed");
    assert_false(lobby_pick(&(wire_terms){.size = 15}, "renju timed ", name));
    assert_false(lobby_pick(&(wire_terms){.size = 15, .clock_ms = 60000}, "", name));
}

TEST(players_and_watchers_each_talk_among_themselves)
{
    run *ann = opened(person("ann", "room", "tea", "--name", "Ann"));
    run *bo = person("bo", "room", "tea", "--name", "Bo");
    people_move(ann, bo, "Black h8");
    run *cy = person("cy", "room", "tea", "--name", "Cy");
    run_expect(cy, "Now watching: Cy");
    run_send(cy, "say anybody there\n");
    run_expect(cy, "there are none yet");
    run *di = person("di", "room", "tea", "--name", "Di Di");
    run_expect(ann, "Now watching: Cy, Di Di");
    run_expect(bo, "Now watching: Cy, Di Di");
    run_send(di, "say try j10 \033[2J\n");
    run_expect(cy, "<Di Di> try j10 ?[2J");
    run_send(ann, "say between us\n");
    run_expect(bo, "<Ann> between us");
    run_send(bo, "say between us too\n");
    run_expect(ann, "<Bo> between us too");
    people_move(bo, ann, "White i9");
    run_expect(cy, "White i9");
    assert_lacks(cy->out.data, "between us");
    people_kill(cy);
    people_kill(di);
    run_expect(ann, "Nobody is watching now");
    run_expect(bo, "Nobody is watching now");
    assert_lacks(ann->out.data, "j10");
    assert_lacks(bo->out.data, "j10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(the_list_follows_a_table_from_its_opening_to_its_result),
        people_test(a_game_that_both_have_left_is_not_playing),
        people_test(a_look_does_not_call_a_room),
        people_test(a_room_that_an_earlier_release_left_is_listed),
        people_test(only_a_table_that_fits_is_picked),
        people_test(players_and_watchers_each_talk_among_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
