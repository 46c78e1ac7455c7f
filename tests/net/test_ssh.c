/* A real sshd on loopback, with its own keys and settings, and real ssh clients. */
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "net/people.h"
#include "support/screen.h"

static char port[8], program[PATH_MAX];

static bool succeeds(const char *const *argv)
{
    run r = run_program(NULL, argv);
    const bool done = r.status == 0;
    run_free(&r);
    return done;
}

static const char *find_sshd(void)
{
    static const char *const places[] = {"/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (access(places[i], X_OK) == 0)
            return places[i];
    }
    return NULL;
}

static void write_settings(const char *more)
{
    static const char *const keys[] = {"host_key", "ann", "bo", "cy"};
    buffer allowed = {0}, settings = {0};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_true(succeeds(
            ARGV("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", scratch_path(keys[i]))));
        char name[16];
        snprintf(name, sizeof name, "%s.pub", keys[i]);
        buffer_add_text(&allowed, i ? scratch_read(scratch_path(name)) : "");
    }
    char address[32];
    close(bare_listen(address));
    snprintf(port, sizeof port, "%s", strchr(address, ':') + 1);
    buffer_printf(&settings,
                  "ListenAddress %s\nHostKey %s\nAuthorizedKeysFile %s\nPidFile none\n"
                  "StrictModes no\nUsePAM no\nAuthenticationMethods publickey\nPermitUserRC no\n"
                  "PrintMotd no\nPrintLastLog no\nDisableForwarding yes\n"
                  "KexAlgorithms curve25519-sha256\n"
                  "SetEnv LANG=C.UTF-8 HOME=%s XDG_STATE_HOME=%s XDG_CONFIG_HOME=%s "
                  "GOMOKU_ROOMS=%s\n%s",
                  address, scratch_path("host_key"), scratch_write("allowed", allowed.data),
                  scratch_path(""), scratch_path("state"), scratch_path("config"),
                  scratch_path("r"), more);
    scratch_write("sshd_config", settings.data);
    buffer_free(&allowed);
    buffer_free(&settings);
}

/* Root's sshd wants /run/sshd, and writes log-in records. Mounts of its own keep both off the
 * machine. */
#define PRIVATE_MOUNTS "mount -t tmpfs none /run && mkdir /run/sshd && mount -t tmpfs none /var/log"

static void start_sshd(const char *more)
{
    const char *sshd = find_sshd();
    const bool root = geteuid() == 0;
    const bool mounts = root && succeeds(ARGV("unshare", "-m", "sh", "-c", PRIVATE_MOUNTS));
    if (!sshd || !succeeds(ARGV("ssh", "-V")) || !getpwuid(geteuid()) ||
        (root && !mounts && access("/run/sshd", F_OK) != 0)) {
        print_message("OpenSSH is missing, or its server cannot run here\n");
        skip();
    }
    write_settings(more);
    const char *const script =
        mounts ? PRIVATE_MOUNTS " && exec \"$0\" -Def \"$1\" 2>&1" : "exec \"$0\" -Def \"$1\" 2>&1";
    const char *const *argv =
        ARGV("unshare", "-m", "sh", "-c", script, sshd, scratch_path("sshd_config"));
    run_expect(people_start("state", mounts ? argv : argv + 2), "Server listening");
}

#define SSH_WORDS(key, ...)                                                                        \
    "-F", "none", "-p", port, "-i", scratch_path(key), "-oIdentitiesOnly=yes", "-oBatchMode=yes",  \
        "-oIdentityAgent=none", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null",    \
        "-oLogLevel=error", "127.0.0.1", __VA_ARGS__
#define ssh(key, ...) people_start("state", ARGV("ssh", SSH_WORDS(key, __VA_ARGS__)))

/* The remote programs must have gone before their folder is removed. */
static void leave(run *r)
{
    run_send(r, "quit\n");
    run_finish(r);
    assert_int_equal(r->status, 0);
}

TEST(two_clients_play_in_a_room_and_one_is_killed_and_returns)
{
    start_sshd("");
    run *ann = ssh("ann", program, "room", "tea", "--name", "Ann");
    run_expect(ann, "gomoku room tea");
    const screen_options terminal = {
        .program = "ssh",
        .arguments = SCREEN_WORDS("-t", SSH_WORDS("bo", program, "room", "tea", "--name", "Bo"))};
    screen *bo = screen_open(terminal);
    run_send(ann, "h8\ni8\nj8\nk8\n");
    screen_wait(bo, "Your move");
    screen_type(bo, "/a1\r");
    run_expect(ann, "Black i8");
    screen_close(bo);
    run_expect(ann, "away");

    bo = screen_open(terminal);
    static const char *const turns[][3] = {
        {"i8", "/a3\r", "White a3"}, {"j8", "/a5\r", "White a5"}, {"k8", "/a7\r", "White a7"}};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        screen_wait(bo, turns[i][0]);
        screen_wait(bo, "Your move");
        screen_type(bo, turns[i][1]);
        run_expect(ann, turns[i][2]);
    }
    run_send(ann, "l8\n");
    run_expect(ann, "\nBlack wins");
    screen_wait(bo, "Black wins");
    assert_true(screen_bells(bo) > 0);
    screen_type(bo, "q");
    assert_int_equal(screen_wait_exit(bo), 0);
    screen_close(bo);
    leave(ann);
    assert_int_equal(scratch_saved_games(NULL), 2);
}

TEST(a_kiosk_tells_visitors_apart_by_key_and_runs_nothing_else)
{
    char settings[PATH_MAX + 64];
    snprintf(settings, sizeof settings, "ExposeAuthInfo yes\nForceCommand %s --kiosk\n", program);
    start_sshd(settings);
    people_expect_failure(ssh("cy", "touch", scratch_path("made")), 2, "gomoku: ");
    assert_int_not_equal(access(scratch_path("made"), F_OK), 0);
    run *ann = ssh("ann", "room", "tea");
    run_expect(ann, "gomoku room tea");
    run *bo = ssh("bo", "gomoku", "room", "tea");
    people_move(ann, bo, "Black h8");
    people_move(bo, ann, "White i9");
    people_kill(ann);
    run_expect(bo, "away");
    run *cy = ssh("cy", "room", "tea");
    run_expect(cy, "waiting for a player");
    ann = ssh("ann", "room", "tea");
    people_move(ann, bo, "Black j10");
    run_expect(cy, "j10");
    leave(cy);
    leave(bo);
    leave(ann);
}

int main(void)
{
    const char *build = getenv("GOMOKU_BUILD");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/gomoku", build ? build : "build");
    if (!realpath(path, program))
        return 1;
    const struct CMUnitTest tests[] = {
        people_test(two_clients_play_in_a_room_and_one_is_killed_and_returns),
        people_test(a_kiosk_tells_visitors_apart_by_key_and_runs_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
