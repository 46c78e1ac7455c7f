/* The largest inputs: a RenLib library of 11 million nodes, and 60 MB of each kind of junk. Each is
 * read from a file, in a process of its own, so that the peak is its alone; the time is CPU time.
 * With an argument, writes the library there instead. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "record/load.h"
#include "record/renlib.h"

enum { LIBRARY_NODES = 11000000, JUNK_BYTES = 60000000 };

/* Near the centre, as in a real library, so that the judge has rows to look at. No move ends the
 * game, under renju either. */
static gmk_point quiet_point(const board *b, gmk_color color, rng *random)
{
    for (;;) {
        const gmk_point at = {3 + rng_below(random, 9), 3 + rng_below(random, 9)};
        if (board_is_free(b, at) && judge_point(b, at, color).verdict == LINE_SHORT &&
            (color == GMK_WHITE || !judge_foul(b, at)))
            return at;
    }
}

/* Black has one move, and White up to eight replies. One node in 500 has a label. */
static void add_tree(buffer *out, board *b, rng *random, int nodes)
{
    const gmk_color color = b->stones % 2 ? GMK_WHITE : GMK_BLACK;
    const int count = color == GMK_BLACK || nodes < 8 ? min_int(nodes, 1) : min_int(8, nodes / 4);
    for (int i = 0; i < count; i++) {
        const int below = (nodes - count) / count + (i < (nodes - count) % count);
        const gmk_point at = quiet_point(b, color, random);
        const bool labelled = rng_below(random, 500) == 0;
        buffer_add_char(out, (char)(16 * (RENLIB_SIZE - 1 - at.y) + at.x + 1));
        buffer_add_char(out,
                        (char)((i + 1 < count ? RENLIB_HAS_SIBLING : 0) |
                               (below ? 0 : RENLIB_IS_LEAF) | (labelled ? RENLIB_IS_EXTENDED : 0)));
        buffer_add(out, "\0\1a", labelled ? 4 : 0);
        board_set(b, at, color);
        add_tree(out, b, random, below);
        board_set(b, at, GMK_EMPTY);
    }
}

typedef struct {
    const char *name;
    const char *letters; /* drawn from at random; NULL for any byte but NUL, "" for any byte */
    const char *start;
} junk;

static const junk kinds[] = {
    {"random bytes", "", ""},
    {"random bytes, no NUL", NULL, ""},
    {"random bytes, UTF-16 mark", "", "\xff\xfe"},
    {"base64", "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/\n", ""},
    {"SGF's punctuation", "(()[]; \nXYZ?", "junk"},
    {"one letter", "x", ""},
    {"opening brackets", "(", ""},
    {"escapes", "\x1b[", ""},
    {"blank lines", " \n", ""},
    {"digits", "0123456789", ""},
};

static void make(const junk *kind, const char *path)
{
    buffer out = {0};
    rng random = {1};
    buffer_add_text(&out, kind ? kind->start : RENLIB_HEADER);
    const int count = kind && kind->letters ? (int)strlen(kind->letters) : 0;
    while (kind && out.length < JUNK_BYTES)
        buffer_add_char(&out, (char)(count           ? kind->letters[rng_below(&random, count)]
                                     : kind->letters ? rng_below(&random, 256)
                                                     : 1 + rng_below(&random, 255)));
    board b;
    board_init(&b, RENLIB_SIZE, GMK_RENJU);
    if (!kind)
        add_tree(&out, &b, &random, LIBRARY_NODES);
    exit(file_replace(path, out.data, out.length) != GMK_OK);
}

static void measure(const char *name, const char *path, const record_options *options, bool is_junk)
{
    loaded in = {0};
    const bool opened = load_file(path, options, &in) == GMK_OK;
    const double seconds = (double)clock() / CLOCKS_PER_SEC;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-28s %8.1f %9zu %7.2f %8.0f\n", name, (double)in.bytes.length / 1e6,
           opened ? game_node_count(in.record.game) : 0, seconds,
           (double)usage.ru_maxrss * 1024 / 1e6);
    exit(opened == is_junk);
}

/* True in a new process; in this one false, once that has ended. */
static bool in_child(int *failures)
{
    fflush(stdout);
    const pid_t child = fork();
    int status = 1;
    *failures += child != 0 && (child < 0 || waitpid(child, &status, 0) < 0 || status != 0);
    return child == 0;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        make(NULL, argv[1]);
    char path[] = "/tmp/gomoku-bench-XXXXXX";
    int failures = close(mkstemp(path)) != 0;
    printf("%-28s %8s %9s %7s %8s\n", "input", "file MB", "nodes", "CPU s", "peak MB");
    if (in_child(&failures))
        make(NULL, path);
    if (in_child(&failures))
        measure("library", path, NULL, false);
    if (in_child(&failures))
        measure("library, renju", path, &(record_options){.force_rule = true, .rule = GMK_RENJU},
                false);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (in_child(&failures))
            make(&kinds[i], path);
        if (in_child(&failures))
            measure(kinds[i].name, path, NULL, true);
    }
    unlink(path);
    return failures != 0;
}
