/* A player's SSH line goes dead without closing: the real client is stopped, on that player's turn.
 * The clock is shorter than the silence, so without the refund the flag would fall. */
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "net/sshd.h"
#include "support/screen.h"

#define CLOCK "--clock", "0.3"
#define QUESTION "\033[6n"

typedef struct {
    run *other;
    size_t from;
    const char *text;
} listener;

static screen *log_in(const char *key, const char *room, const char *front_end)
{
    return screen_open((screen_options){
        .program = "ssh",
        .arguments = SCREEN_WORDS(
            "-t", SSH_WORDS(key, sshd_gomoku(), "room", room, CLOCK, "--name", key, front_end))});
}

static bool was_asked_thrice(screen *s, UNUSED const void *context)
{
    const char *at = screen_output(s);
    for (int i = 0; at && i < 3; i++)
        at = strstr(at + 1, QUESTION);
    return at != NULL;
}

static void stop_on_own_turn(screen *s)
{
    screen_wait(s, "Your move");
    screen_wait_until(s, was_asked_thrice, NULL);
    assert_int_equal(kill(screen_pid(s), SIGSTOP), 0);
}

/* A terminal answers only while it is read, so it is read while the other player is listened to. */
static bool other_has_heard(UNUSED screen *s, const void *context)
{
    const listener *l = context;
    if (poll(&(struct pollfd){.fd = l->other->out_fd, .events = POLLIN}, 1, 0) > 0)
        run_expect(l->other, "\n");
    assert_lacks(l->other->out.data, "wins");
    return strstr(l->other->out.data + l->from, l->text) != NULL;
}

static void go_on(screen *s, run *other, const char *keys, const char *announced)
{
    run_expect(other, "is away");
    const size_t from = other->seen = other->out.length;
    assert_int_equal(kill(screen_pid(s), SIGCONT), 0);
    screen_wait_until(s, other_has_heard, &(listener){other, from, "Connected with"});
    screen_wait(s, "Your connection was silent for ");
    while (screen_read(s, 300))
        continue;
    screen_type(s, keys);
    screen_wait_until(s, other_has_heard, &(listener){other, from, announced});
}

/* Both at once, since each takes twenty seconds: a host on the screen, and a guest in plain mode.
 */
TEST(a_stopped_client_is_noticed_and_its_clock_refunded)
{
    sshd_start_with_terminals();
    screen *ann = log_in("ann", "tea", "--ascii");
    screen_wait(ann, "gomoku room tea");
    run *bo = person("bo", "room", "tea");
    stop_on_own_turn(ann);

    run *di = person("di", "room", "coffee", CLOCK, "--white");
    run_expect(di, "gomoku room coffee");
    screen *cy = log_in("cy", "coffee", "--plain");
    stop_on_own_turn(cy);

    go_on(ann, bo, "/h8\r", "Black h8");
    screen_type(ann, "q");
    assert_int_equal(screen_wait_exit(ann), 0);

    /* The terminal's answers neither show nor spoil a line, which can still be edited. */
    go_on(cy, di, "oops\025j1\1779\r", "Black j9");
    assert_lacks(screen_text(cy), "R");
    assert_lacks(screen_text(cy), "oops");
    screen_type(cy, "quit\r");
    assert_int_equal(screen_wait_exit(cy), 0);
    screen_close(ann);
    screen_close(cy);
}

TEST(without_a_terminal_the_silence_before_a_hang_up_is_refunded)
{
    sshd_start("");
    const char *const *argv = ARGV("ssh", SSH_WORDS("ann", sshd_gomoku(), "room", "tea"));
    run *bo = person("bo", "room", "tea", "--clock", "1", "--white");
    run_expect(bo, "gomoku room tea");
    run *ann = people_start("state", argv);
    run_expect(ann, "Clocks: Black ");
    sleep(3);
    people_kill(ann);
    run_expect(bo, "is away");
    ann = people_start("state", argv);
    run_expect(ann, "Clocks: Black ");
    run_expect(ann, ", White");
    assert_true(strstr(ann->out.data, "Black 1:00,") || strstr(ann->out.data, "Black 0:59,"));
    run_send(ann, "quit\n");
    run_finish(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        people_test(a_stopped_client_is_noticed_and_its_clock_refunded),
        people_test(without_a_terminal_the_silence_before_a_hang_up_is_refunded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
