#include "net/people.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "net/socket.h"

enum { MAX_PEOPLE = 64, PATIENCE_MS = 60000 };

static run people[MAX_PEOPLE];
static int people_count;

int people_setup(void **state)
{
    if (scratch_setup(state) != 0)
        return -1;
    unsetenv("SSH_CONNECTION");
    unsetenv("SSH_ORIGINAL_COMMAND");
    unsetenv("SSH_USER_AUTH");
    const char *rooms = scratch_path("r");
    setenv("GOMOKU_ROOMS", rooms, 1);
    return mkdir(rooms, 0700) || chmod(rooms, 01777);
}

int people_teardown(void **state)
{
    while (people_count > 0)
        run_free(&people[--people_count]);
    return scratch_teardown(state);
}

run *people_start(const char *home, const char *const *argv)
{
    assert_true(people_count < MAX_PEOPLE);
    setenv("XDG_STATE_HOME", scratch_path(home), 1);
    people[people_count] = run_start(argv);
    return &people[people_count++];
}

void people_need_tls(void)
{
    if (!tls_is_available())
        skip();
}

void people_kill(run *r)
{
    kill(r->pid, SIGKILL);
    run_finish(r);
}

void people_expect_failure(run *r, int status, const char *error)
{
    struct pollfd hung_up = {.fd = r->err_fd};
    assert_int_equal(poll(&hung_up, 1, PATIENCE_MS), 1);
    run_finish(r);
    assert_contains(buffer_text(&r->err), error);
    assert_int_equal(r->status, status);
}

void people_assert_no_argument(const run *r, const char *secret)
{
    char path[32];
    buffer arguments = {0};
    snprintf(path, sizeof path, "/proc/%d/cmdline", (int)r->pid);
    if (file_read(path, 4096, &arguments) != GMK_OK)
        skip();
    assert_non_null(memmem(arguments.data, arguments.length, "gomoku", strlen("gomoku")));
    assert_null(memmem(arguments.data, arguments.length, secret, strlen(secret)));
    buffer_free(&arguments);
}

void people_move(run *mover, run *other, const char *announced)
{
    run_send(mover, strchr(announced, ' ') + 1);
    run_send(mover, "\n");
    run_expect(other, announced);
}

const char *people_record(const char *home)
{
    buffer pattern = {0};
    buffer_printf(&pattern, "%s/gomoku/*.sgf", scratch_path(home));
    glob_t found = {0};
    glob(buffer_text(&pattern), 0, NULL, &found);
    assert_int_equal(found.gl_pathc, 1);
    run *info = person(home, "convert", found.gl_pathv[0], "--to", "moves");
    globfree(&found);
    buffer_free(&pattern);
    run_finish(info);
    return buffer_text(&info->out);
}

const char *people_address(run *host)
{
    static char address[SOCKET_HOST_TEXT];
    people_need_tls();
    run_expect(host, "gomoku join ");
    const size_t start = host->seen;
    run_expect(host, " --code ");
    const char *text = host->out.data + start;
    text += *text == '\'';
    snprintf(address, sizeof address, "%.*s", (int)strcspn(text, "' "), text);
    return address;
}

static void wait_for(int fd, short events)
{
    assert_int_equal(poll(&(struct pollfd){.fd = fd, .events = events}, 1, PATIENCE_MS), 1);
}

static socket_address address_of(const char *text)
{
    char host[SOCKET_HOST_TEXT];
    socket_address found[SOCKET_MAX_ADDRESSES];
    int port = 0;
    const char *why;
    assert_true(socket_split(text, host, &port) && socket_resolve(host, port, found, &why));
    return found[0];
}

bare bare_dial_plain(const char *address)
{
    const socket_address to = address_of(address);
    const bare b = {.fd = socket_dial(&to)};
    assert_true(b.fd >= 0);
    wait_for(b.fd, POLLOUT);
    return b;
}

int bare_listen(char address[32])
{
    const socket_address loopback = address_of("127.0.0.1");
    const int listener = socket_listen(&loopback);
    assert_true(listener >= 0);
    snprintf(address, 32, "127.0.0.1:%d", socket_port(listener));
    return listener;
}

bare bare_accept_plain(int listener)
{
    socket_origin origin;
    people_need_tls();
    wait_for(listener, POLLIN);
    return (bare){.fd = socket_accept(listener, &origin)};
}

/* Keys are slow to make, so each is kept. */
static tls_key *key_of(const char *code)
{
    static struct {
        const char *code;
        tls_key *key;
    } kept[8];
    int i = 0;
    while (kept[i].code && strcmp(kept[i].code, code) != 0)
        assert_true(++i < COUNT_OF(kept));
    if (!kept[i].code) {
        kept[i].code = code;
        kept[i].key = tls_key_new(code);
    }
    return kept[i].key;
}

bare bare_dial_with(const char *address, const char *code, const char *token)
{
    tls_key *key = key_of(code);
    bare b = bare_dial_plain(address);
    b.tls = tls_connect(key, token);
    bare_send(&b, "");
    return b;
}

bare bare_dial(const char *address)
{
    return bare_dial_with(address, "tea", "token");
}

bare bare_accept(int listener)
{
    bare b = bare_accept_plain(listener);
    b.tls = tls_accept(key_of("tea"));
    return b;
}

void bare_send(bare *b, const char *text)
{
    buffer bytes = {0};
    buffer_add_text(&bytes, text);
    if (b->tls) {
        tls_send(b->tls, &bytes);
        buffer_clear(&bytes);
        tls_take_output(b->tls, &bytes);
    }
    ssize_t put = 0;
    for (size_t sent = 0; sent < bytes.length && put >= 0; sent += (size_t)put) {
        wait_for(b->fd, POLLOUT);
        put = send(b->fd, bytes.data + sent, bytes.length - sent, MSG_NOSIGNAL);
    }
    buffer_free(&bytes);
}

const char *bare_next(bare *b, int64_t deadline)
{
    char *line, bytes[4096];
    if (!b->tls)
        return lines_wait(&b->in, b->fd, deadline, &line) == LINES_LINE ? line : NULL;
    while (lines_next(&b->in, &line) != LINES_LINE) {
        const int wait_ms = (int)max_int64(0, deadline - clock_ms());
        if (poll(&(struct pollfd){.fd = b->fd, .events = POLLIN}, 1, wait_ms) != 1)
            return NULL;
        const ssize_t got = read(b->fd, bytes, sizeof bytes);
        if (got <= 0)
            return NULL;
        tls_receive(b->tls, bytes, (size_t)got, &b->in);
        if (tls_get_state(b->tls) == TLS_AWAITS_CHECK)
            tls_check_key(b->tls);
        bare_send(b, "");
    }
    return line;
}

const char *bare_expect(bare *b, const char *start)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    for (const char *line; (line = bare_next(b, deadline));) {
        if (strncmp(line, start, strlen(start)) == 0)
            return line;
        if (strncmp(line, "refuse ", strlen("refuse ")) == 0)
            fail_msg("\"%s\" came instead of \"%s\"", line, start);
    }
    fail_msg("no line started with \"%s\"", start);
    return "";
}

void bare_close(bare *b)
{
    close(b->fd);
    tls_free(b->tls);
    lines_free(&b->in);
}
