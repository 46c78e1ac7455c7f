/* A lobby of many real programs: how soon a change is in the list, and what the list and the
 * waiting tables cost while nothing changes. Usage: bench_lobby [TABLES] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "net/lobby.h"
#include "net/people.h"

enum { MAX_TABLES = 250, CHANGES = 20, IDLE_LOOKS = 10 };

static run hosts[MAX_TABLES];

static run enter(const char *who, int table)
{
    char name[32], home[48];
    snprintf(name, sizeof name, "table%d", table);
    snprintf(home, sizeof home, "%s%d", who, table);
    setenv("XDG_STATE_HOME", scratch_path(home), 1);
    return run_start(ARGV("gomoku", "room", name));
}

/* As a front end does: sleeps until the next look is due. */
static bool wait_and_look(lobby *l)
{
    usleep((useconds_t)(1000 * max_int64(0, l->next_look - clock_ms())));
    return lobby_refresh(l);
}

static int count_playing(const lobby *l)
{
    int count = 0;
    for (int i = 0; i < l->count; i++)
        count += table_state_of(&l->rooms[i]) == TABLE_PLAYING;
    return count;
}

static double hosts_cpu_ms(int count)
{
    double total = 0;
    for (int i = 0; i < count; i++) {
        char path[48];
        snprintf(path, sizeof path, "/proc/%d/schedstat", (int)hosts[i].pid);
        total += access(path, R_OK) == 0 ? strtod(scratch_read(path), NULL) / 1e6 : 0;
    }
    return total;
}

static void measure_idle(lobby *l, int count)
{
    const double hosts_before = hosts_cpu_ms(count);
    const clock_t before = clock();
    for (int i = 0; i < IDLE_LOOKS; i++)
        wait_and_look(l);
    const double look_ms = 1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC / IDLE_LOOKS;
    printf("A look, once in %d ms: %.2f ms of CPU\n", LOBBY_LOOK_MS, look_ms);
    printf("All the waiting tables, during %d looks: %.2f ms of CPU\n", IDLE_LOOKS,
           hosts_cpu_ms(count) - hosts_before);
}

/* Each guest starts right after a look, which is the worst moment. */
static void measure_changes(lobby *l, int count)
{
    int64_t slowest = 0;
    run guests[CHANGES];
    for (int i = 0; i < count; i++) {
        const int64_t began = clock_ms();
        guests[i] = enter("guest", i);
        while (count_playing(l) <= i)
            wait_and_look(l);
        slowest = max_int64(slowest, clock_ms() - began);
    }
    printf("From starting a guest until the list shows its game, the slowest of %d: %d ms\n", count,
           (int)slowest);
    for (int i = 0; i < count; i++)
        run_free(&guests[i]);
}

int main(int argc, char **argv)
{
    int64_t count = 200;
    if (argc > 1 && !text_to_int(argv[1], 1, MAX_TABLES, &count)) {
        fprintf(stderr, "usage: bench_lobby [TABLES (1 to %d)]\n", MAX_TABLES);
        return 2;
    }
    if (people_setup(NULL) != 0)
        return 1;
    for (int i = 0; i < count; i++) {
        hosts[i] = enter("host", i);
        run_expect(&hosts[i], "gomoku room");
    }
    lobby l = {0};
    lobby_refresh(&l);
    printf("%d tables\n", l.count);
    measure_idle(&l, (int)count);
    measure_changes(&l, min_int((int)count, CHANGES));
    lobby_free(&l);
    for (int i = 0; i < count; i++)
        run_free(&hosts[i]);
    people_teardown(NULL);
    return 0;
}
