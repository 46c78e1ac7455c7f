/* Time and memory to read records of 100,000 and 1,000,000 nodes, in the shapes that could make
 * either grow faster than the input. Each is read in a process of its own, so that the peak is its
 * alone; the time is CPU time. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "record/record.h"

enum { BRANCHES = 4, SIZE = 15 };

typedef void node_writer(buffer *out, int depth, int point, bool last, bool leaf);

/* Each level draws on points of its own, so no line repeats one or makes a five. */
static void add_tree(buffer *out, node_writer *add, const char *close, int depth, int nodes)
{
    const int count = min_int(nodes, BRANCHES);
    for (int i = 0; i < count; i++) {
        const int below = (nodes - count) / count + (i < (nodes - count) % count);
        add(out, depth, 30 + (depth * BRANCHES + i) * 3, i == count - 1, below == 0);
        add_tree(out, add, close, depth + 1, below);
        buffer_add_text(out, close);
    }
}

static void add_sgf_move(buffer *out, int depth, int point, bool last, bool leaf)
{
    (void)last, (void)leaf;
    buffer_printf(out, "(;%c[%c%c]", "BW"[depth % 2], 'a' + point % SIZE, 'a' + point / SIZE);
}

static void add_commented(buffer *out, int depth, int point, bool last, bool leaf)
{
    add_sgf_move(out, depth, point, last, leaf);
    buffer_add_text(out, "C[a sure win]");
}

static void add_entry(buffer *out, int depth, int point, bool last, bool leaf)
{
    (void)depth;
    buffer_add_char(out, (char)(point / SIZE * 16 + point % SIZE + 1));
    buffer_add_char(out, (char)((last ? 0 : 0x80) | (leaf ? 0x40 : 0)));
}

typedef struct {
    const char *name, *start;
    node_writer *tree; /* or else `piece` is repeated */
    const char *piece, *end;
} shape;

static const shape shapes[] = {
    {"SGF tree", "(;SZ[15]", add_sgf_move, ")", ")"},
    {"SGF tree, renju", "(;RU[renju]", add_sgf_move, ")", ")"},
    {"SGF tree, comments", "(;SZ[15]", add_commented, ")", ")"},
    {"RenLib tree", "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", add_entry, "",
     ""},
    {"one long line", "(;SZ[15]", NULL, ";B[]", ")"},
    {"one wide node", "(;SZ[15]", NULL, "(;B[hh])", ")"},
    {"properties", "(;SZ[15]", NULL, "LB[aa:x]", ")"},
    {"comments in one node", "(;SZ[15]", NULL, "C[note]", ")"},
    {"games", "", NULL, "(;B[hh])\n", ""},
    {"warnings", "(;B[hh]", NULL, "(;W[hh])", ")"},
    {"move list", "h8 ", NULL, "pass ", ""},
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void measure(const shape *s, int nodes)
{
    buffer file = {0}, saved = {0};
    buffer_add_text(&file, s->start);
    if (s->tree)
        add_tree(&file, s->tree, s->piece, 0, nodes);
    for (int i = 0; !s->tree && i < nodes; i++)
        buffer_add_text(&file, s->piece);
    buffer_add_text(&file, s->end);
    record read;
    const double start = cpu_seconds();
    if (record_read(file.data, file.length, NULL, &read) != GMK_OK) {
        printf("%s\n", read.error.text);
        exit(EXIT_FAILURE);
    }
    const double loaded = cpu_seconds();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    record_write(read.game, GMK_FORMAT_SGF, &saved);
    printf("%-22s %9d %9zu %8.3f %8.1f %8.3f\n", s->name, nodes, game_node_count(read.game),
           loaded - start, (double)usage.ru_maxrss / 1024, cpu_seconds() - loaded);
    exit(EXIT_SUCCESS);
}

int main(void)
{
    printf("%-22s %9s %9s %8s %8s %8s\n", "shape", "count", "nodes", "read s", "peak MB",
           "write s");
    int failures = 0;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int nodes = 100000; nodes <= 1000000; nodes *= 10) {
            fflush(stdout);
            const pid_t child = fork();
            if (child == 0)
                measure(&shapes[i], nodes);
            int status = 1;
            failures += child < 0 || waitpid(child, &status, 0) < 0 || status != 0;
        }
    }
    return failures != 0;
}
