/* A real sshd on loopback, with its own keys and settings in the scratch folder. */
#ifndef TESTS_NET_SSHD_H
#define TESTS_NET_SSHD_H

#include "net/people.h"

/* For a people_test, whose teardown ends it. `more` is lines for sshd_config. It lets this account
 * in with the keys "ann", "bo" and "cy". Skips the test where OpenSSH cannot run. */
void sshd_start(const char *more);
const char *sshd_port(void);

/* The same, and skips the test where this sshd cannot hand out a terminal. */
void sshd_start_with_terminals(void);

/* The program under test, by a path that a remote command can use. */
const char *sshd_gomoku(void);

/* The arguments of ssh, for logging in with `key` and running a command. */
#define SSH_WORDS(key, ...)                                                                        \
    "-F", "none", "-p", sshd_port(), "-i", scratch_path(key), "-oIdentitiesOnly=yes",              \
        "-oBatchMode=yes", "-oIdentityAgent=none", "-oStrictHostKeyChecking=no",                   \
        "-oUserKnownHostsFile=/dev/null", "-oLogLevel=error", "-oSendEnv=LANG", "127.0.0.1",       \
        __VA_ARGS__

#endif
