/* The library's import, look-ups and dossier, on generated games of 40 moves, a generated book and
 * a generated Rapfi database, each at a tenth of the full size and at the full size. Times are CPU
 * time, and each import runs in a process of its own, so that the peak is its alone.
 *
 * Usage: bench_library [sgf|rif|folder|book|db]... [small]; without a form, sgf, book and db. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "library/dossier.h"
#include "library/made_up.h"
#include "support/scratch.h"

enum { GAMES = 200000, NODES = 11000000, POSITIONS = 1000000, REPEATS = 9, MB = 1 << 20 };

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void write_input(const char *form, int count)
{
    buffer bytes = {0}, name = {0};
    rng random = {1};
    mkdir(scratch_path("input"), 0700);
    const char *folder = scratch_path("input");
    const int files = strcmp(form, "folder") == 0 ? count : 1;
    for (int i = 0; i < files; i++) {
        const made_up_game game = made_up(&random, MADE_UP_MOVES);
        if (files > 1)
            made_up_add_psq(&bytes, &game);
        else if (strcmp(form, "book") == 0)
            made_up_add_book(&bytes, count);
        else if (strcmp(form, "db") == 0)
            made_up_add_database(&bytes, count);
        else
            (strcmp(form, "rif") == 0 ? made_up_add_rif : made_up_add_collection)(&bytes, 1, count);
        buffer_printf(&name, "%s/%d", folder, i);
        FILE *file = fopen(name.data, "wb");
        if (!file || fwrite(bytes.data, bytes.length, 1, file) != 1 || fclose(file) != 0)
            exit(EXIT_FAILURE);
        buffer_clear(&bytes);
        buffer_clear(&name);
    }
}

static void import(const char *form, int count)
{
    const int64_t began = clock_ms();
    library *lib = library_new(scratch_path("library.db"), NULL);
    library_tally added;
    if (!library_add(lib, (const char *[]){scratch_path("input")}, 1, &(library_import){0},
                     &added) ||
        added.games + added.book_moves < count) {
        printf("%s: not all was added: %s\n", form, library_error(lib));
        exit(EXIT_FAILURE);
    }
    library_free(lib);
    struct rusage usage;
    struct stat facts = {0};
    getrusage(RUSAGE_SELF, &usage);
    stat(scratch_path("library.db"), &facts);
    printf("%-6s %8d  import %5.1f s (%.1f s by the clock), peak %ld MB, disk %.0f MB\n", form,
           count, cpu_ms() / 1000, (double)(clock_ms() - began) / 1000, usage.ru_maxrss / 1024,
           (double)facts.st_size / MB);
}

static void pass_over(const library_game *game, void *context)
{
    (void)game, (void)context;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static library_answer answer;

/* The median, with the opening of the library counted in each time. */
static double look_up(const board *b, const library_filter *filter, bool list_games)
{
    double times[REPEATS];
    const gmk_color mover = (gmk_color)(b->stones % 2);
    const char *file = scratch_path("library.db");
    for (int i = 0; i < REPEATS; i++) {
        const double began = cpu_ms();
        library *lib = library_new(file, NULL);
        const library_page page = {0, 20, pass_over, NULL};
        if (!(list_games ? library_games(lib, b, mover, filter, &page, &(int){0})
                         : library_find(lib, b, mover, filter, &answer)))
            exit(EXIT_FAILURE);
        library_free(lib);
        times[i] = cpu_ms() - began;
    }
    qsort(times, REPEATS, sizeof *times, compare_times);
    return times[REPEATS / 2];
}

/* Along the most played line, from the empty board on. */
static void look_ups(const char *form, int count)
{
    (void)form, (void)count;
    const library_filter none = {0},
                         narrow = {.player = "player", .since = library_parse_date("2000")};
    double slowest[3] = {0}, last = 0;
    board b;
    board_init(&b, 15, GMK_FREESTYLE);
    for (int depth = 0; depth < 10; depth++) {
        const double times[] = {look_up(&b, &narrow, false), look_up(&b, &narrow, true),
                                last = look_up(&b, &none, false)};
        for (int i = 0; i < COUNT_OF(times); i++)
            slowest[i] = times[i] > slowest[i] ? times[i] : slowest[i];
        look_up(&b, &none, false);
        if (!answer.count)
            break;
        board_set(&b, answer.moves[0].at, answer.to_move);
    }
    printf("%17sslowest look-up %.1f ms, filtered %.1f ms, its games %.1f ms; a late one %.1f ms\n",
           "", slowest[2], slowest[0], slowest[1], last);
}

/* Against a book, on one player and on the most games that a dossier reads. */
static void dossiers(const char *form, int count)
{
    (void)form;
    buffer book = {0};
    made_up_add_database(&book, count / 2);
    const char *path = scratch_path("book.db"), *const names[] = {"Player p7x", "player"};
    library *lib = library_new(scratch_path("library.db"), NULL);
    if (file_replace(path, book.data, book.length) != GMK_OK ||
        !library_add(lib, &path, 1, &(library_import){0}, &(library_tally){0}))
        exit(EXIT_FAILURE);
    library_free(lib);
    for (int i = 0; i < COUNT_OF(names); i++) {
        static dossier made;
        const dossier_request request = {{.player = names[i]}, 15, NULL, labels_usually_bad()};
        double times[REPEATS];
        for (int k = 0; k < REPEATS; k++) {
            const double began = cpu_ms();
            lib = library_new(scratch_path("library.db"), NULL);
            if (!dossier_make(lib, &request, &made))
                exit(EXIT_FAILURE);
            library_free(lib);
            times[k] = cpu_ms() - began;
        }
        qsort(times, REPEATS, sizeof *times, compare_times);
        printf("%17sa dossier of %d games %.0f ms\n", "", made.score.games, times[REPEATS / 2]);
    }
}

static bool apart(void (*work)(const char *form, int count), const char *form, int count)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        work(form, count);
        exit(EXIT_SUCCESS);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool measure(const char *form, bool small)
{
    const int full = strcmp(form, "book") == 0 ? NODES
                     : strcmp(form, "db") == 0 ? POSITIONS
                                               : GAMES;
    bool done = true;
    for (int count = full / 10; done && count <= (small ? full / 10 : full); count *= 10) {
        done = scratch_setup(NULL) == 0 && apart(write_input, form, count) &&
               apart(import, form, count) && apart(look_ups, form, count) &&
               (full != GAMES || apart(dossiers, form, count));
        scratch_teardown(NULL);
    }
    return done;
}

int main(int argc, char **argv)
{
    const bool small = argc > 1 && strcmp(argv[argc - 1], "small") == 0;
    bool done = argc - small > 1 ||
                (measure("sgf", small) && measure("book", small) && measure("db", small));
    for (int i = 1; done && i < argc - small; i++)
        done = measure(argv[i], small);
    return !done;
}
