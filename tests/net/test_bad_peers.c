/* Peers that break the protocol or the rules get a clear refusal, and the game goes on. */
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/admission.h"
#include "net/people.h"
#include "net/remote.h"

#define HOST "host", "--listen", "127.0.0.1", "--port", "0", "--code", "tea"
#define HELLO "gomoku 3 play tea token Bo\n"
#define WELCOME "welcome 3 play\nname a Ann\n"

static void expect_refusal(bare *b, const char *lines, const char *answer)
{
    bare_send(b, lines);
    bare_expect(b, answer);
    bare_close(b);
}

static bare sit_down(const char *address)
{
    bare b = bare_dial(address);
    bare_send(&b, HELLO);
    buffer answer = {0};
    buffer_printf(&answer, "%s\n", bare_expect(&b, "sync"));
    bare_send(&b, answer.data);
    buffer_free(&answer);
    bare_expect(&b, "resume");
    return b;
}

static const char *repeated(const char *text, int times)
{
    buffer many = {0};
    for (int i = 0; i < times; i++)
        buffer_add_text(&many, text);
    const char *path = scratch_write("many", many.data);
    buffer_free(&many);
    return scratch_read(path);
}

TEST(strangers_are_refused_while_the_game_goes_on)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    run *bo = person("bo", "join", address, "--code", "tea");
    people_move(ann, bo, "Black h8");
    bare silent[ADMISSION_MAX_CALLERS + 1];
    for (int i = 0; i < COUNT_OF(silent); i++)
        silent[i] = bare_dial_plain(address);
    bare_expect(&silent[0], "refuse busy");
    const struct {
        const char *lines, *refusal;
    } cases[] = {
        {"GET / HTTP/1.0\r\n\r\n", "refuse garbage"},    {"move b 2 1 a1 0\n", "refuse garbage"},
        {"gomoku 4 play tea token\n", "refuse version"}, {repeated("x", 70000), "refuse too-long"},
        {HELLO "move b 2 1 a1 0\n", "refuse garbage"}, /* a watcher's move */
        {HELLO "say b try a1\n", "refuse garbage"},      {HELLO "show b 1 a1\n", "refuse garbage"},
        {"gomoku 3 sit tea token\n", "refuse taken"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bare b = bare_dial(address);
        expect_refusal(&b, cases[i].lines, cases[i].refusal);
    }
    people_move(bo, ann, "White i9");
    assert_lacks(ann->out.data, "a1");
    for (int i = 0; i < COUNT_OF(silent); i++)
        bare_close(&silent[i]);
}

TEST(wrong_codes_are_slowed_even_when_tried_side_by_side)
{
    run *ann = person("ann", HOST);
    const char *address = people_address(ann);
    const int64_t began = clock_ms();
    bare guesses[3];
    for (int i = 0; i < COUNT_OF(guesses); i++)
        guesses[i] = bare_dial_with(address, "coffee", "token");
    for (int i = 0; i < COUNT_OF(guesses); i++) {
        assert_null(bare_next(&guesses[i], began + 60000));
        assert_int_equal(tls_get_state(guesses[i].tls), TLS_WRONG_KEY);
        bare_close(&guesses[i]);
    }
    assert_true(clock_ms() - began >= 2000 - 2);
}

TEST(the_host_checks_all_that_its_guest_does)
{
    run *ann = person("ann", HOST, "--clock", "10+0", "--size", "9");
    const char *address = people_address(ann);
    bare b = sit_down(address);
    run_send(ann, "e5\n");
    bare_expect(&b, "move a 1 0 e5");
    bare_close(&b);
    const struct {
        const char *lines, *refusal;
    } cases[] = {
        {"move b 2 1 e5 1000\n", "refuse illegal"},
        {"move b 2 1 j1 1000\n", "refuse illegal"},
        {"move b 2 1 pass 1000\n", "refuse illegal"},
        {"move b 3 1 a1 1000\n", "refuse illegal"},
        {"accept b 2 1 draw\n", "refuse illegal"},
        {"move b 2 1 a1 600001\n", "refuse clock"},
        {"claim b 2 1\n", "refuse clock"},
        {"resign a 2 0\n", "refuse differ"},
        {"say a I resign\n", "refuse garbage"},
        {repeated("ping\n", 5000), "refuse flood"},
        {"move b 2 1 a2 500000\nmove b 3 1 a1 500000\n", "refuse illegal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        b = sit_down(address);
        expect_refusal(&b, cases[i].lines, cases[i].refusal);
    }
    run_expect(ann, "An illegal move or request was refused.");
    run_expect(ann, "White a2");
    b = bare_dial(address);
    expect_refusal(&b, HELLO "sync 590000 600000\n", "refuse clock");
    run_finish(ann);
    assert_lacks(ann->out.data, "a1");
    assert_lacks(ann->out.data, "wins");
}

TEST(the_guest_checks_all_that_its_host_does)
{
#define RENJU WELCOME "game id 1 15 renju free 0 0 a\n"
#define RUNNING RENJU "sync 0 0\nresume 0 0\n"
    static const struct {
        const char *lines, *error;
    } cases[] = {
        {"SSH-2.0-Other\r\n", "did not follow"},
        {"welcome 4 play\n", "different versions"},
        {"refuse version \033[2J\n", "different versions"},
        {WELCOME "sync 0 0\n", "did not follow"},
        {RENJU "move a 1 0 h8 0\nmove a 2 0 h9 0\nsync 0 0\n", "illegal"},
        {RUNNING "move b 1 0 h8 0\n", "illegal"},
        {RUNNING "move a 1 0 h8 5\n", "clock"},
        {RUNNING "claim a 1 0\n", "clock"},
        {RUNNING "remark try h8\n", "did not follow"},
        {RUNNING "move a 1 0 h8 0\nmove a 1 0 h9 0\n", "differ"},
        {RENJU "move a 1 0 h8 0\nmove b 2 1 a1 0\nmove a 3 2 i8 0\nmove b 4 3 a3 0\n"
               "move a 5 4 j9 0\nmove b 6 5 a5 0\nmove a 7 6 j10 0\nmove b 8 7 a7 0\n"
               "sync 0 0\nresume 0 0\nmove a 9 8 j8 0\n", /* a double three */
         "illegal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char address[32], home[16];
        const int listener = bare_listen(address);
        snprintf(home, sizeof home, "bo%d", i);
        run *bo = person(home, "join", address, "--code", "tea");
        bare b = bare_accept(listener);
        bare_expect(&b, "gomoku 3 play tea ");
        bare_send(&b, cases[i].lines);
        people_expect_failure(bo, 1, cases[i].error);
        assert_lacks(buffer_text(&bo->err), "\033");
        bare_close(&b);
        close(listener);
    }
}

TEST(a_host_cannot_invent_the_guests_move_during_a_break)
{
    char address[32];
    const int listener = bare_listen(address);
    run *bo = person("bo", "join", address, "--code", "tea");
    bare b = bare_accept(listener);
    bare_expect(&b, "gomoku 3");
    bare_send(&b, RUNNING "move a 1 0 h8 0\n");
    run_expect(bo, "Black h8");
    bare_close(&b);
    b = bare_accept(listener);
    expect_refusal(&b, RENJU "move a 1 0 h8 0\nmove b 2 1 a1 0\nsync 0 0\n", "refuse differ");
    people_expect_failure(bo, 1, "differ");
    close(listener);
}

/* These wait for time-outs, so the host runs in this process with a short ping. */
static play *quick_host(char address[32], int64_t clock_ms)
{
    people_need_tls();
    seat_file t = SEAT_FILE_NONE;
    strcpy(t.code, "tea");
    t.log.terms = (wire_terms){"id", 1, 15, .clock_ms = clock_ms, .opener = GUEST_SEAT};
    t.clocks[SEAT_A] = t.clocks[SEAT_B] = clock_ms;
    const remote_setup setup = {.play = play_new(NULL), .saved = &t, .name = "", .ping_ms = 100};
    assert_true(remote_host(&setup, bare_listen(address), "", ""));
    return setup.play;
}

/* Serves until `b`, which sends `nudge` now and then, gets a line that starts with `start`. */
static void serve_until(play *p, bare *b, const char *nudge, const char *start)
{
    for (const int64_t deadline = clock_ms() + 60000; clock_ms() < deadline;) {
        bare_send(b, nudge);
        usleep(50000);
        play_wait(p, NULL, 0, 0);
        for (const char *line; (line = bare_next(b, 0));) {
            if (strncmp(line, start, strlen(start)) == 0)
                return;
        }
    }
    fail_msg("no line started with \"%s\"", start);
}

TEST(silence_and_a_line_that_never_ends_are_refused)
{
    char address[32];
    play *p = quick_host(address, 0);
    static const char *const openings[] = {"", "gomoku 3 pl", HELLO "sync 0 0\nsay b "};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        bare b = bare_dial(address);
        bare_send(&b, openings[i]);
        serve_until(p, &b, i ? "a" : "", "refuse silent");
        bare_close(&b);
    }
    play_free(p);
}

TEST(a_guest_that_will_not_admit_its_time_is_up_loses_anyway)
{
    char address[32];
    play *p = quick_host(address, 100);
    bare b = bare_dial(address);
    bare_send(&b, HELLO "sync 100 100\n");
    serve_until(p, &b, "ping\n", "claim a 1 0");
    assert_int_equal(play_result(p), GMK_WHITE_WINS);
    bare_close(&b);
    play_free(p);
}

TEST(a_peer_that_never_reads_is_dropped_before_memory_grows)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    net_link l;
    assert_true(link_accept(&l, ends[0], NULL));
    wire_message message;
    wire_fault fault = FAULT_NONE;
    while (!fault) {
        link_send(&l,
                  &(wire_message){.kind = WIRE_SAY, .text = "a line of some length, many times"});
        assert_false(link_next(&l, &message, &fault));
        assert_true(l.out.length < 1 << 20);
    }
    assert_int_equal(fault, FAULT_SLOW);
    link_close(&l, fault);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(strangers_are_refused_while_the_game_goes_on),
        people_test(wrong_codes_are_slowed_even_when_tried_side_by_side),
        people_test(the_host_checks_all_that_its_guest_does),
        people_test(the_guest_checks_all_that_its_host_does),
        people_test(a_host_cannot_invent_the_guests_move_during_a_break),
        people_test(silence_and_a_line_that_never_ends_are_refused),
        people_test(a_guest_that_will_not_admit_its_time_is_up_loses_anyway),
        people_test(a_peer_that_never_reads_is_dropped_before_memory_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
