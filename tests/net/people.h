/* Real programs as the people of a test, and a bare socket to play the other end by hand. */
#ifndef TESTS_NET_PEOPLE_H
#define TESTS_NET_PEOPLE_H

#include "net/tls.h"
#include "support/run.h"
#include "support/scratch.h"

/* Fixtures: a scratch home with a folder for rooms; the second ends whoever is still there. */
int people_setup(void **state);
int people_teardown(void **state);
#define people_test(name) cmocka_unit_test_setup_teardown(name, people_setup, people_teardown)

/* Starts a program with its state in the scratch folder `home`. It lasts until the teardown. */
run *people_start(const char *home, const char *const *argv);
#define person(home, ...) people_start(home, ARGV("gomoku", __VA_ARGS__))

/* Skips the test in a build that has no direct games. */
void people_need_tls(void);

void people_kill(run *r);

/* Waits for a program that ends by itself, and checks its status and its error. */
void people_expect_failure(run *r, int status, const char *error);

/* Checks that the process list does not show `secret`; skips the test where there is no /proc. */
void people_assert_no_argument(const run *r, const char *secret);

/* `mover` types a point, and `other` sees it. */
void people_move(run *mover, run *other, const char *announced);

/* The moves of the one saved game in `home`. */
const char *people_record(const char *home);

/* Waits for the host's invitation, and returns its HOST:PORT until the next call. */
const char *people_address(run *host);

/* Its sessions are on the code "tea". */
typedef struct {
    int fd;
    tls_session *tls; /* NULL for plain text */
    line_reader in;
} bare;

/* A connection that says nothing by itself, and sends plain text. */
bare bare_dial_plain(const char *address);
bare bare_accept_plain(int listener);

bare bare_dial(const char *address);
bare bare_dial_with(const char *address, const char *code, const char *token);

/* Listens on loopback, and writes its HOST:PORT. */
int bare_listen(char address[32]);
bare bare_accept(int listener);

/* A closed connection is no failure here. What is given before the handshake has ended leaves
 * with a later read. */
void bare_send(bare *b, const char *text);

/* The next line, or NULL if the connection or the time has ended. */
const char *bare_next(bare *b, int64_t deadline);

/* Skips to the line that starts with `start`, and returns it until the next call. */
const char *bare_expect(bare *b, const char *start);
void bare_close(bare *b);

#endif
