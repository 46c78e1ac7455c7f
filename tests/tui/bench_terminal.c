/* What the game costs a terminal, beside the gomoku of Debian's bsdgames or another build of ours
 * in the same run. Usage: bench_terminal [BUILD]. Reads /proc, so it needs Linux. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "tui/display.h"
#include "tui/user.h"

enum { STARTS = 41, STEPS = 24, QUIET_MS = 100, IDLE_MS = 3000 };

typedef struct {
    const char *name, *program;
    const char *last_drawn; /* the first frame is whole when this shows */
    const char *to_begin;   /* keys that bring it to the player's first move */
    int64_t starts_us[STARTS], resident_kb[STARTS], step_bytes[STEPS];
    int64_t idle_bytes, idle_ns;
} subject;

static int compare(const void *a, const void *b)
{
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static int64_t median(int64_t *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

static int64_t read_proc(const screen *s, const char *file, const char *label)
{
    char path[64];
    buffer text = {0};
    snprintf(path, sizeof path, "/proc/%d/%s", (int)screen_pid(s), file);
    const char *found =
        file_read(path, 1 << 16, &text) == GMK_OK ? strstr(buffer_text(&text), label) : NULL;
    const int64_t value = found ? strtoll(found + strlen(label), NULL, 10) : -1;
    buffer_free(&text);
    return value;
}

/* Returns how many bytes came. */
static int64_t press(screen *s, const char *keys)
{
    const size_t before = screen_output_length(s);
    screen_type(s, keys);
    while (screen_read(s, QUIET_MS))
        continue;
    return (int64_t)(screen_output_length(s) - before);
}

static int64_t time_first_frame(const subject *who)
{
    const int64_t began = clock_us();
    screen *s = screen_open((screen_options){.program = who->program});
    screen_wait_until(s, screen_shows, who->last_drawn);
    const int64_t took = clock_us() - began;
    screen_close(s);
    return took;
}

static void measure_play(subject *who)
{
    static const char *const steps[] = {"l", "k", "h", "j"};
    screen *s = screen_open((screen_options){.program = who->program});
    screen_wait(s, who->last_drawn);
    press(s, who->to_begin);
    for (int i = 0; i < STEPS; i++)
        who->step_bytes[i] = press(s, steps[i % COUNT_OF(steps)]);

    const size_t written = screen_output_length(s);
    const int64_t busy_ns = read_proc(s, "schedstat", ""), until = clock_ms() + IDLE_MS;
    while (clock_ms() < until)
        screen_read(s, QUIET_MS);
    who->idle_bytes = (int64_t)(screen_output_length(s) - written);
    who->idle_ns = read_proc(s, "schedstat", "") - busy_ns;
    screen_close(s);
}

/* After a move and its answer. It varies by a tenth with the addresses that a run is given. */
static int64_t measure_memory(const subject *who)
{
    screen *s = screen_open((screen_options){.program = who->program});
    screen_wait(s, who->last_drawn);
    press(s, who->to_begin);
    press(s, " ");
    const int64_t resident_kb = read_proc(s, "status", "VmHWM:");
    screen_close(s);
    return resident_kb;
}

/* The CPU time is the game's own, on a walk round a square that starts among stones. */
static void report_painter(const char *name, screen_options options)
{
    static const char *const steps[] = {"l", "k", "h", "j"};
    int64_t bytes[STEPS], busy_ns[STEPS];
    options.arguments = SCREEN_WORDS("--two-player", "h8i8i9h9j10k11g7f6g8g10");
    screen *s = screen_open(options);
    screen_wait(s, "q Quit");
    press(s, "");
    const size_t first_board = screen_output_length(s);
    for (int i = 0; i < STEPS; i++) {
        const int64_t before_ns = read_proc(s, "schedstat", "");
        bytes[i] = press(s, steps[i / (STEPS / COUNT_OF(steps))]);
        busy_ns[i] = read_proc(s, "schedstat", "") - before_ns;
    }
    const size_t written = screen_output_length(s);
    screen_read(s, IDLE_MS / 3);
    const size_t idle_bytes = screen_output_length(s) - written;
    screen_close(s);
    const int64_t typical_ns = median(busy_ns, STEPS);
    printf("%-6s %3dx%d %12zu %8d %8d %9.2f %9.2f %6zu\n", name, options.columns, options.rows,
           first_board, (int)median(bytes, STEPS), user_dearest_step(options),
           (double)typical_ns / 1e6, (double)busy_ns[STEPS - 1] / 1e6, idle_bytes);
}

static void report_painters(void)
{
    static const int sizes[][2] = {{80, 24}, {110, 38}, {160, 50}};
    static const char *const painters[][2] = {
        {"kitty", AS_KITTY}, {"sixel", AS_SIXEL}, {"large", AS_VTE}, {"plain", NULL}};
    printf("%13s %12s %17s %19s %6s\n", "", "first board", "bytes a move", "CPU ms a move", "idle");
    printf("%13s %12s %8s %8s %9s %9s %6s\n", "", "bytes", "median", "most", "median", "most",
           "bytes");
    for (int i = 0; i < COUNT_OF(painters); i++)
        for (int k = 0; k < COUNT_OF(sizes); k++)
            report_painter(painters[i][0], (screen_options){.columns = sizes[k][0],
                                                            .rows = sizes[k][1],
                                                            .introduction = painters[i][1]});
}

int main(int argc, char **argv)
{
    subject both[] = {
        {.name = "gomoku", .last_drawn = "q Quit", .to_begin = ""},
        {.name = "bsdgames",
         .program = "/usr/games/gomoku",
         .last_drawn = "black or white?",
         .to_begin = "black\r"},
    };
    report_painters();
    if (argc > 1) {
        both[1] = both[0];
        both[1].name = "other";
        both[1].program = argv[1];
    }
    if (access(both[1].program, X_OK) != 0) {
        fprintf(stderr, "%s is missing%s\n", both[1].program, argc > 1 ? "" : ": install bsdgames");
        return 1;
    }
    for (int run = 0; run < STARTS; run++)
        for (int i = 0; i < COUNT_OF(both); i++)
            both[i].starts_us[run] = time_first_frame(&both[i]);

    printf("%-10s %12s %12s %18s %11s %9s\n", "", "first frame", "resident", "bytes a cursor move",
           "idle bytes", "idle CPU");
    for (int i = 0; i < COUNT_OF(both); i++) {
        subject *who = &both[i];
        measure_play(who);
        for (int run = 0; run < STARTS; run++)
            who->resident_kb[run] = measure_memory(who);
        const int64_t typical = median(who->step_bytes, STEPS);
        printf("%-10s %9.2f ms %9.2f MB %7d (most %4d) %11d %6.2f ms\n", who->name,
               (double)median(who->starts_us, STARTS) / 1000,
               (double)median(who->resident_kb, STARTS) / 1024, (int)typical,
               (int)who->step_bytes[STEPS - 1], (int)who->idle_bytes, (double)who->idle_ns / 1e6);
    }
    printf("first frame, as a ratio: %.2f\n",
           (double)median(both[0].starts_us, STARTS) / (double)median(both[1].starts_us, STARTS));
    return 0;
}
