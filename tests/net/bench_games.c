/* Many games at once between real programs: how soon the other side shows a move, whether any is
 * lost, how long joining takes, and what a player costs in memory. Usage: bench_games [GAMES
 * [MILLISECONDS_A_MOVE]] */
#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "net/people.h"
#include "record/record.h"
#include "support/screen.h"

enum { MAX_GAMES = 150, MOVES = 17, SIZE = 15, PATIENCE_US = 10000000 };

typedef struct {
    run players[2];
    int played;    /* moves that the other side has shown */
    int64_t due;   /* of the next move */
    int64_t typed; /* when the move under way was typed, or 0 */
} game;

typedef struct {
    int64_t delays[MAX_GAMES * MOVES];
    int count, kept;
    int64_t slowest_join_us;
    long memory_kb;
} figures;

static game games[MAX_GAMES];
static int serial;

/* Black's last five stones are in a row, and no others are. */
static gmk_point nth_move(int n)
{
    const bool winning = n % 2 == 0 && n >= MOVES - 9;
    return winning ? (gmk_point){n / 2, SIZE - 1} : (gmk_point){n % (SIZE - 1), n / (SIZE - 1)};
}

static const char *home_of(int index, int side)
{
    char name[48];
    snprintf(name, sizeof name, "%d-%d-%d", serial, index, side);
    return scratch_path(name);
}

/* Returns the time from starting the second program until the game has begun. */
static int64_t start_game(int index, bool tcp)
{
    game *g = &games[index];
    char name[32];
    snprintf(name, sizeof name, "%d-%d", serial, index);
    *g = (game){0};
    setenv("XDG_STATE_HOME", home_of(index, 0), 1);
    g->players[0] = run_start(
        tcp ? ARGV("gomoku", "host", "--listen", "127.0.0.1", "--port", "0", "--code", name)
            : ARGV("gomoku", "room", name));
    const char *address = tcp ? people_address(&g->players[0]) : NULL;
    if (!tcp)
        run_expect(&g->players[0], "gomoku room");
    setenv("XDG_STATE_HOME", home_of(index, 1), 1);
    const int64_t began = clock_us();
    g->players[1] = run_start(tcp ? ARGV("gomoku", "join", address, "--code", name)
                                  : ARGV("gomoku", "room", name));
    run_expect(&g->players[0], "Your move");
    return clock_us() - began;
}

static void read_output(game *g, figures *out)
{
    run *other = &g->players[1 - g->played % 2];
    char chunk[4096], wanted[32];
    const ssize_t got = read(other->out_fd, chunk, sizeof chunk);
    buffer_add(&other->out, chunk, got > 0 ? (size_t)got : 0);
    snprintf(wanted, sizeof wanted, "%s %s\n", g->played % 2 ? "White" : "Black",
             POINT_NAME(nth_move(g->played)));
    if (strstr(buffer_text(&other->out), wanted)) {
        out->delays[out->count++] = clock_us() - g->typed;
        g->typed = 0;
        g->played++;
    }
}

/* Moves come at random times, `pace_us` apart on average in each game. */
static void play_all(int count, int pace_us, figures *out)
{
    rng random = {1};
    struct pollfd fds[MAX_GAMES];
    for (int i = 0; i < count; i++)
        games[i].due = clock_us() + rng_below(&random, pace_us + 1);
    for (int64_t wake = 0; wake != INT64_MAX;) {
        wake = INT64_MAX;
        for (int i = 0; i < count; i++) {
            game *g = &games[i];
            fds[i] = (struct pollfd){.fd = -1, .events = POLLIN};
            if (g->played == MOVES || (g->typed && clock_us() - g->typed > PATIENCE_US))
                continue;
            if (!g->typed && clock_us() >= g->due) {
                g->typed = clock_us();
                g->due = g->typed + pace_us / 2 + rng_below(&random, pace_us + 1);
                dprintf(g->players[g->played % 2].in_fd, "%s\n", POINT_NAME(nth_move(g->played)));
            }
            if (g->typed)
                fds[i].fd = g->players[1 - g->played % 2].out_fd;
            const int64_t next = g->typed ? g->typed + PATIENCE_US : g->due;
            wake = next < wake ? next : wake;
        }
        if (wake != INT64_MAX)
            poll(fds, (nfds_t)count, max_int(0, (int)((wake - clock_us()) / 1000) + 1));
        for (int i = 0; i < count; i++) {
            if (fds[i].revents)
                read_output(&games[i], out);
        }
    }
}

/* What is resident now. A direct game has had 16 MiB more for a moment, to make its key. */
static long memory_kb_of(pid_t pid)
{
    char path[48];
    snprintf(path, sizeof path, "/proc/%d/status", (int)pid);
    const char *found = strstr(scratch_read(path), "VmRSS:");
    return found ? strtol(found + strlen("VmRSS:"), NULL, 10) : 0;
}

/* How many of the moves the saved game in `home` has, in their order. */
static int moves_kept(const char *home)
{
    buffer pattern = {0};
    buffer_printf(&pattern, "%s/gomoku/*.sgf", home);
    glob_t found = {0};
    record saved = {0};
    if (glob(pattern.data, 0, NULL, &found) == 0) {
        const char *text = scratch_read(found.gl_pathv[0]);
        record_read(text, strlen(text), NULL, &saved);
    }
    int kept = 0;
    for (gmk_point at; saved.game && gmk_game_move(saved.game, kept, &at) == GMK_OK &&
                       point_equal(at, nth_move(kept));)
        kept++;
    record_free(&saved);
    globfree(&found);
    buffer_free(&pattern);
    return kept;
}

static int ascending(const void *a, const void *b)
{
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static double percentile_ms(const figures *f, int percent)
{
    const int rank = (f->count * percent + 99) / 100;
    return rank ? (double)f->delays[rank - 1] / 1000 : 0;
}

/* Returns how many moves were not shown, or not saved by both sides. */
static int measure(int count, int pace_ms, bool tcp)
{
    static figures f;
    f = (figures){0};
    serial++;
    for (int i = 0; i < count; i++)
        f.slowest_join_us = max_int64(f.slowest_join_us, start_game(i, tcp));
    play_all(count, pace_ms * 1000, &f);
    for (int i = 0; i < count; i++) {
        int kept = games[i].played;
        for (int side = 1; side >= 0; side--) {
            run *r = &games[i].players[side];
            const long memory_kb = memory_kb_of(r->pid);
            f.memory_kb = memory_kb > f.memory_kb ? memory_kb : f.memory_kb;
            run_send(r, "quit\n");
            run_finish(r);
            run_free(r);
            kept = min_int(kept, moves_kept(home_of(i, side)));
        }
        f.kept += kept;
    }
    qsort(f.delays, (size_t)f.count, sizeof *f.delays, ascending);
    printf("%-5s %5d %7d %6d %5d %7.2f %7.2f %7.2f %7.0f %7.1f\n", tcp ? "tls" : "room", count,
           pace_ms, count * MOVES, count * MOVES - f.kept, percentile_ms(&f, 50),
           percentile_ms(&f, 99), percentile_ms(&f, 100), (double)f.slowest_join_us / 1000,
           (double)f.memory_kb / 1024);
    fflush(stdout);
    return count * MOVES - f.kept;
}

static void measure_full_screen(void)
{
    screen *players[2];
    for (int side = 0; side < 2; side++) {
        players[side] = screen_open((screen_options){.arguments = SCREEN_WORDS("room", "screen")});
        screen_wait(players[side], side ? "Connected" : "gomoku room");
    }
    screen_wait(players[0], "Your move");
    screen_type(players[0], "\r");
    screen_wait(players[1], "Your move");
    printf("Full screen at 80x24: host %.1f MB, guest %.1f MB\n",
           (double)memory_kb_of(screen_pid(players[0])) / 1024,
           (double)memory_kb_of(screen_pid(players[1])) / 1024);
    screen_close(players[0]);
    screen_close(players[1]);
}

int main(int argc, char **argv)
{
    int64_t count = 100, pace_ms = 400;
    if ((argc > 1 && !text_to_int(argv[1], 1, MAX_GAMES, &count)) ||
        (argc > 2 && !text_to_int(argv[2], 0, 60000, &pace_ms))) {
        fprintf(stderr, "usage: bench_games [GAMES (1 to %d) [MILLISECONDS_A_MOVE]]\n", MAX_GAMES);
        return 2;
    }
    if (people_setup(NULL) != 0)
        return 1;
    puts("From typing a move to the other side's showing it, in plain mode, with autosave on.");
    puts("way   games ms/move  moves  lost  p50 ms  p99 ms  max ms join ms      MB");
    int lost = measure(1, 20, false);
    lost += measure((int)count, (int)pace_ms, false);
    lost += measure((int)count, (int)pace_ms, true);
    measure_full_screen();
    people_teardown(NULL);
    return lost != 0;
}
