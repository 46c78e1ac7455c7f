/* What somebody on the way between two players, or beside them on the machine, can learn and do. */
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/people.h"
#include "net/table.h"
#include "play/puppet.h"

#define HOST "host", "--listen", "127.0.0.1", "--port", "0", "--code", "tea"
#define HELLO "gomoku 3 play tea token Bo\n"

enum { PING_MS = 100, PATIENCE_MS = 60000 };

static table t;

static void move(seat who, const char *point)
{
    assert_int_equal(play_move(t.plays[who], point_named(point)), PLAY_DONE);
}

static void open_with_two_moves(void)
{
    table_open_over_tcp(&t, PING_MS);
    move(HOST_SEAT, "h8");
    table_settle(&t);
    move(GUEST_SEAT, "i9");
    table_settle(&t);
}

/* A game's redial may take longer than the calm that table_settle waits for. */
static void await_game(const char *game)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    while (strcmp(table_game(&t, HOST_SEAT), game) != 0 ||
           strcmp(table_game(&t, GUEST_SEAT), game) != 0) {
        table_step(&t);
        assert_null(play_abort_text(t.plays[GUEST_SEAT]));
        assert_true(clock_ms() < deadline);
    }
    table_settle(&t);
}

TEST(the_line_carries_no_code_token_name_move_or_chat)
{
    open_with_two_moves();
    assert_int_equal(play_chat(t.plays[GUEST_SEAT], "meet at noon"), PLAY_DONE);
    table_settle(&t);
    assert_contains(buffer_text(&t.notices[HOST_SEAT]), "<guest> meet at noon");
    char token[SECRET_TOKEN_LENGTH + 1];
    snprintf(token, sizeof token, "%s",
             strstr(scratch_read(table_seat_file(GUEST_SEAT)), "token=") + 6);
    const char *const secrets[] = {TABLE_CODE, token, "guest", "move a", "move b", "at noon"};
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        assert_true(t.carried[s].length > 0);
        for (int i = 0; i < COUNT_OF(secrets); i++)
            assert_null(
                memmem(t.carried[s].data, t.carried[s].length, secrets[i], strlen(secrets[i])));
    }
    table_close(&t);
}

TEST(a_changed_byte_anywhere_in_a_call_costs_only_another_call)
{
    open_with_two_moves();
    for (seat from = SEAT_A; from <= SEAT_B; from++) {
        for (size_t at = 0; at < 500; at += at < 6 ? 1 : 61) {
            table_cut(&t);
            t.spoil_at[from] = t.carried[from].length + at;
            for (const int64_t deadline = clock_ms() + PATIENCE_MS;
                 t.carried[from].length <= t.spoil_at[from]; table_step(&t))
                assert_true(clock_ms() < deadline);
            await_game("h8 i9 open");
        }
    }
    move(HOST_SEAT, "j10");
    await_game("h8 i9 j10 open");
    table_close(&t);
}

TEST(a_changed_move_is_refused_and_the_true_one_arrives)
{
    open_with_two_moves();
    t.spoil_at[HOST_SEAT] = t.carried[HOST_SEAT].length + 16;
    move(HOST_SEAT, "j10");
    await_game("h8 i9 j10 open");
    t.spoil_at[GUEST_SEAT] = t.carried[GUEST_SEAT].length + 16;
    move(GUEST_SEAT, "a1");
    await_game("h8 i9 j10 a1 open");
    assert_contains(buffer_text(&t.notices[HOST_SEAT]), "Data was changed on its way");
    table_close(&t);
}

TEST(a_replayed_line_is_not_heard_twice)
{
    table_open_over_tcp(&t, 10 * PING_MS);
    const buffer *sent = &t.carried[GUEST_SEAT];
    const size_t before = sent->length;
    play_chat(t.plays[GUEST_SEAT], "once");
    table_settle(&t);
    buffer_clear(&t.notices[HOST_SEAT]);
    assert_true(write(t.ends[HOST_SEAT], sent->data + before, sent->length - before) > 0);
    table_settle(&t);
    move(HOST_SEAT, "h8");
    await_game("h8 open");
    assert_contains(buffer_text(&t.notices[HOST_SEAT]), "Data was changed on its way");
    assert_lacks(buffer_text(&t.notices[HOST_SEAT]), "once");
    table_close(&t);
}

TEST(a_replayed_call_gets_neither_the_seat_nor_the_game)
{
    open_with_two_moves();
    const int fd = socket_dial(table_host_address());
    assert_int_equal(poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, PATIENCE_MS), 1);
    assert_true(write(fd, t.carried[GUEST_SEAT].data, t.carried[GUEST_SEAT].length) > 0);
    char bytes[4096];
    for (const int64_t deadline = clock_ms() + PATIENCE_MS; read(fd, bytes, sizeof bytes) != 0;
         table_step(&t))
        assert_true(clock_ms() < deadline);
    close(fd);
    assert_lacks(buffer_text(&t.notices[HOST_SEAT]), "atching");
    table_settle(&t);
    move(HOST_SEAT, "j10");
    await_game("h8 i9 j10 open");
    table_close(&t);
}

TEST(a_handshake_that_stalls_is_given_up_and_made_again)
{
    open_with_two_moves();
    table_cut(&t);
    t.held[HOST_SEAT] = true;
    const int calls = t.calls;
    for (const int64_t deadline = clock_ms() + PATIENCE_MS; t.calls < calls + 2; table_step(&t))
        assert_true(clock_ms() < deadline);
    table_settle(&t);
    move(HOST_SEAT, "j10");
    await_game("h8 i9 j10 open");
    table_close(&t);
}

TEST(guessers_do_not_keep_the_guest_from_its_seat)
{
    enum { GUESSES = 20 }; /* the host gives up on the last of them before their turn */
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    bare guest = bare_dial(address), guesses[GUESSES];
    bare_send(&guest, HELLO);
    bare_expect(&guest, "welcome 3 play");
    bare_close(&guest);
    for (int i = 0; i < GUESSES; i++)
        guesses[i] = bare_dial_with(address, "coffee", "guess");
    guest = bare_dial(address);
    bare_send(&guest, HELLO);
    bare_expect(&guest, "welcome 3 play");
    bare_close(&guest);
    for (int i = 0; i < GUESSES; i++)
        bare_close(&guesses[i]);
}

TEST(a_guest_whose_code_is_no_longer_taken_is_told_and_keeps_its_game)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    run *bo = person("bo", "join", address, "--code", "tea");
    people_move(ann, bo, "Black h8");
    people_kill(ann);
    person("cy", "host", "--listen", "127.0.0.1", "--port", strchr(address, ':') + 1);
    run_expect(bo, "no longer takes this join code");
    run_send(bo, "moves\n");
    run_expect(bo, "h8");
}

TEST(a_server_with_a_certificate_but_not_the_code_is_told_nothing)
{
    people_need_tls();
    const char *pem = scratch_path("server.pem");
    run *made = people_start("x", ARGV("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes",
                                       "-subj", "/CN=host", "-keyout", pem, "-out", pem));
    run_finish(made);
    if (made->status != 0)
        skip(); /* there is no openssl command */
    char address[32];
    close(bare_listen(address));
    run *server = people_start(
        "x", ARGV("openssl", "s_server", "-cert", pem, "-accept", address, "-naccept", "2"));
    run_expect(server, "ACCEPT");
    people_expect_failure(person("bo", "join", address, "--code", "tea"), 1, "code is wrong");
    run_finish(server);
    assert_lacks(server->out.data, "gomoku 3");
}

TEST(an_older_guest_is_told_to_upgrade_and_gets_nothing_else)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    static const char *const greetings[] = {"gomoku 1 play tea token Bo\n",
                                            "gomoku 2 play tea token Bo\n", HELLO};
    for (int i = 0; i < COUNT_OF(greetings); i++) {
        bare old = bare_dial_plain(address);
        bare_send(&old, greetings[i]);
        const char *answer = bare_next(&old, clock_ms() + PATIENCE_MS);
        assert_contains(answer, "refuse version ");
        assert_contains(answer, "Upgrade");
        assert_null(bare_next(&old, clock_ms() + PATIENCE_MS));
        bare_close(&old);
    }
    run_expect(ann, "needs to upgrade");
}

TEST(a_host_that_answers_in_plain_text_is_never_played)
{
    static const char *const cases[][2] = {
        {"refuse garbage A line did not follow the gomoku protocol.\n", "Ask them to upgrade"},
        {"welcome 3 play\ngame id 1 15 renju free 0 0 a\nsync 0 0\nresume 0 0\n", "did not follow"},
        {"SSH-2.0-Other\r\n", "did not follow"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char address[32];
        const int listener = bare_listen(address);
        run *bo = person("bo", "join", address, "--code", "tea");
        bare calls[2];
        for (int call = 0; call < COUNT_OF(calls); call++) {
            calls[call] = bare_accept_plain(listener);
            bare_send(&calls[call], cases[i][0]);
        }
        people_expect_failure(bo, 1, cases[i][1]);
        for (int call = 0; call < COUNT_OF(calls); call++)
            bare_close(&calls[call]);
        close(listener);
    }
}

TEST(the_code_leaves_the_process_list)
{
    run *ann =
        person("ann", "host", "--code", "plum-river", "--listen", "127.0.0.1", "--port", "0");
    run *bo = person("bo", "join", "--code=plum-river", people_address(ann));
    people_move(ann, bo, "Black h8");
    people_assert_no_argument(ann, "river");
    people_assert_no_argument(bo, "river");
}

TEST(without_openssl_host_and_join_say_so)
{
    if (tls_is_available())
        skip();
    people_expect_failure(person("ann", HOST), 1, "OpenSSL");
    people_expect_failure(person("bo", "join", "127.0.0.1:1", "--code", "tea"), 1, "OpenSSL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_line_carries_no_code_token_name_move_or_chat),
        scratch_test(a_changed_byte_anywhere_in_a_call_costs_only_another_call),
        scratch_test(a_changed_move_is_refused_and_the_true_one_arrives),
        scratch_test(a_replayed_line_is_not_heard_twice),
        scratch_test(a_replayed_call_gets_neither_the_seat_nor_the_game),
        scratch_test(a_handshake_that_stalls_is_given_up_and_made_again),
        people_test(guessers_do_not_keep_the_guest_from_its_seat),
        people_test(a_guest_whose_code_is_no_longer_taken_is_told_and_keeps_its_game),
        people_test(a_server_with_a_certificate_but_not_the_code_is_told_nothing),
        people_test(an_older_guest_is_told_to_upgrade_and_gets_nothing_else),
        people_test(a_host_that_answers_in_plain_text_is_never_played),
        people_test(the_code_leaves_the_process_list),
        people_test(without_openssl_host_and_join_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
