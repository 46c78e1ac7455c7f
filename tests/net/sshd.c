#include "net/sshd.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char port[8];

const char *sshd_port(void)
{
    return port;
}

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
                  "AcceptEnv LANG LC_*\nSetEnv HOME=%s XDG_STATE_HOME=%s XDG_CONFIG_HOME=%s "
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

void sshd_start(const char *more)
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

void sshd_start_with_terminals(void)
{
    sshd_start("");
    if (geteuid() != 0 && !succeeds(ARGV("ssh", SSH_WORDS("bo", "-tt", "true"))))
        skip(); /* on some systems only root's sshd can */
}

const char *sshd_gomoku(void)
{
    static char program[PATH_MAX];
    const char *build = getenv("GOMOKU_BUILD");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/gomoku", build ? build : "build");
    assert_non_null(realpath(path, program));
    return program;
}
