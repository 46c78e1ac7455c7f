/* Real programs as the people of a test, and a bare socket to play the other end by hand. */
#ifndef TESTS_NET_PEOPLE_H
#define TESTS_NET_PEOPLE_H

#include "base/lines.h"
#include "support/run.h"
#include "support/scratch.h"

/* Fixtures: a scratch home with a folder for rooms; the second ends whoever is still there. */
int people_setup(void **state);
int people_teardown(void **state);
#define people_test(name) cmocka_unit_test_setup_teardown(name, people_setup, people_teardown)

/* Starts a program with its state in the scratch folder `home`. It lasts until the teardown. */
run *people_start(const char *home, const char *const *argv);
#define person(home, ...) people_start(home, ARGV("gomoku", __VA_ARGS__))

void people_kill(run *r);

/* Waits for a program that ends by itself, and checks its status and its error. */
void people_expect_failure(run *r, int status, const char *error);

/* `mover` types a point, and `other` sees it. */
void people_move(run *mover, run *other, const char *announced);

/* The moves of the one saved game in `home`. */
const char *people_record(const char *home);

/* Waits for the host's invitation, and returns its HOST:PORT until the next call. */
const char *people_address(run *host);

typedef struct {
    int fd;
    line_reader in;
} bare;

bare bare_dial(const char *address);

/* Listens on loopback, and writes its HOST:PORT. */
int bare_listen(char address[32]);
bare bare_accept(int listener);

/* A closed connection is no failure here. */
void bare_send(bare *b, const char *text);

/* Skips to the line that starts with `start`, and returns it until the next call. */
const char *bare_expect(bare *b, const char *start);
void bare_close(bare *b);

#endif
