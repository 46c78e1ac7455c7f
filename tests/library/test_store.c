/* The library's file: games that it holds twice, the release before, and disks that take no writes.
 */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "library/reader.h"
#include "library/store/store.h"

#define GAME(header) "(;SZ[15]" header ";B[hh];W[hg];B[jf])"
#define SPRING "DT[2019-05-04]EV[Spring]RO[3]"

static int games_in(const char *source)
{
    return find_where("h8 h9", (library_filter){.source = source})->score.games;
}

static void remove_path(const char *path)
{
    assert_true(library_remove(user_library, path, &(library_import){0}, &(library_tally){0}));
}

static void note_path(const library_game *game, void *out)
{
    buffer_add_text(out, game->path);
}

TEST(a_game_counts_once_whichever_of_its_files_are_there)
{
    const char *first = scratch_write("a.sgf", GAME("PB[Tõnu Käär]PW[Bob]RE[B+R]" SPRING));
    const char *second =
        scratch_write("b.sgf", GAME("PB[KAAR, Tonu]PW[bob]RE[B+]DT[2019.5.4]EV[spring]RO[3]"));
    assert_int_equal(add_path(first).copies, 0);
    assert_int_equal(add_path(second).copies, 1);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(games_in(NULL), 1);
        assert_int_equal(games_in(first), 1);
        assert_int_equal(games_in(second), 1);
        add_path(first);
    }
    board empty;
    board_init(&empty, 15, GMK_FREESTYLE);
    buffer listed = {0};
    assert_true(library_games(user_library, &empty, GMK_BLACK, &(library_filter){.source = first},
                              &(library_page){0, 9, note_path, &listed}, &(int){0}));
    assert_contains(buffer_text(&listed), "a.sgf");
    buffer_free(&listed);
    remove_path(second);
    assert_int_equal(games_in(NULL), 1);
    add_path(second);
    remove_path(first);
    assert_int_equal(games_in(second), 1);
    remove_path(second);
    assert_int_equal(games_in(NULL), 0);
}

TEST(games_that_differ_in_any_one_detail_are_two)
{
    add_text("all.sgf", GAME("PB[Ann]PW[Bob]RE[B+]" SPRING) GAME("PB[Bob]PW[Ann]RE[B+]" SPRING)
                            GAME("PB[Ann]PW[Bob]RE[W+]" SPRING)
                                GAME("PB[Ann]PW[Bob]RE[B+]DT[2019-05-05]EV[Spring]RO[3]")
                                    GAME("PB[Ann]PW[Bob]RE[B+]DT[2019-05-04]EV[Autumn]RO[3]")
                                        GAME("PB[Ann]PW[Bob]RE[B+]DT[2019-05-04]EV[Spring]RO[4]"));
    add_text("longer.sgf", "(;SZ[15]PB[Ann]PW[Bob]RE[B+]" SPRING ";B[hh];W[hg];B[jf];W[aa])");
    assert_int_equal(games_in(NULL), 7);
}

/* Files of a few games from a small pool come and go in any order. */
TEST(the_count_is_always_that_of_the_different_games)
{
    enum { FILES = 5, POOL = 8 };
    unsigned held[FILES] = {0};
    rng random = {3};
    for (int round = 0; round < 60; round++) {
        const int file = rng_below(&random, FILES);
        buffer text = {0};
        held[file] = 0;
        for (int i = rng_below(&random, 4); i > 0; i--) {
            const int game = rng_below(&random, POOL);
            held[file] |= 1U << game;
            buffer_printf(&text, GAME("RO[%d]"), game);
        }
        const char *path = write_bytes((const char[]){(char)('a' + file), '\0'}, &text);
        if (held[file])
            add_path(path);
        else
            remove_path(path);
        unsigned all = 0;
        for (int i = 0; i < FILES; i++)
            all |= held[i];
        assert_int_equal(games_in(NULL), __builtin_popcount(all));
        if (held[file])
            assert_int_equal(games_in(path), __builtin_popcount(held[file]));
    }
}

/* Release 1.1.0 made it from /tmp/club: games.sgf, copy.sgf with the first of those games again,
 * book.sgf, and seeds/rif/club.rif. */
static void install_released_library(void)
{
    run unpacked = run_program(NULL, ARGV("gzip", "-dc", "tests/library/library-1.1.0.db.gz"));
    assert_int_equal(unpacked.status, 0);
    write_bytes(".local/share/gomoku/library.db", &unpacked.out);
    run_free(&unpacked);
}

static void check_released_book(void)
{
    const library_answer *answer = find("h8 h9 j10");
    assert_string_equal(answer->comment.data, "Sosei");
    assert_string_equal(row_of(answer, "i9")->comment, "Best");
    assert_string_equal(row_of(answer, "g9")->label, "c");
}

TEST(a_library_of_the_last_release_opens_whole_without_its_files)
{
    install_released_library();
    check_released_book();
    assert_memory_equal(&find("")->score, (&(library_score){5, 2, 1, 2, 0, 0}),
                        sizeof(library_score));
    assert_int_equal(sql_run(user_library->store, "PRAGMA user_version", NULL), 2);
    assert_int_equal(find_where("h8", (library_filter){.player = "kaar"})->score.won, 1);
    assert_int_equal(games_in("/tmp/club/games.sgf"), 1);
    run picked = run_gomoku(NULL, "library", "games", "--player", "kaar", "--pick", "1");
    assert_contains(buffer_text(&picked.out),
                    "PB[Tõnu Käär]PW[Bob]DT[2019-05-04]EV[Spring]RE[B+R]");
    assert_contains(buffer_text(&picked.out), ";B[hh];W[hg];B[jf];W[ig])");
    run_free(&picked);

    remove_path("/tmp/club/copy.sgf");
    assert_int_equal(find("h8 h9 j10 i9")->score.games, 1);
    assert_int_equal(
        add_text("new.sgf", "(;SZ[15]PB[Bob]PW[Ann Lee]DT[2021]RE[0];B[hh];W[ig];B[jh])").copies,
        1);
}

typedef enum { DISK_FULL, DISK_READ_ONLY } disk_state;

/* The superuser may write anywhere, so it reads as another user. */
static void restrict_writing(disk_state disk)
{
    signal(SIGXFSZ, SIG_IGN);
    if (disk == DISK_FULL)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
    else if (geteuid() == 0 && setuid(UINT16_MAX - 1) != 0)
        _exit(EXIT_FAILURE);
}

static void change_modes(const char *modes)
{
    run changed = run_program(NULL, ARGV("chmod", "-R", modes, scratch_path(".")));
    assert_int_equal(changed.status, 0);
    run_free(&changed);
}

/* In a child: the games of h8 as its exit status, provided that an import is refused. */
static int games_read_on(disk_state disk)
{
    const char *path = scratch_write("more.sgf", "(;SZ[15];B[hh])");
    library_free(user_library);
    user_library = library_of_user();
    change_modes(disk == DISK_READ_ONLY ? "a=rX" : "u+w");
    const pid_t child = fork();
    if (child == 0) {
        restrict_writing(disk);
        static library_answer answer;
        gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
        int total;
        const bool good =
            library_find(user_library, game_board(game), GMK_WHITE, &(library_filter){0},
                         &answer) &&
            library_games(user_library, game_board(game), GMK_WHITE, &(library_filter){0},
                          &(library_page){0, 9, note_path, &(buffer){0}}, &total) &&
            !library_add(user_library, &path, 1, &(library_import){0}, &(library_tally){0}) &&
            strstr(library_error(user_library), disk == DISK_FULL ? "full" : "cannot be written");
        _exit(good && total == answer.score.games ? total : UINT8_MAX);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    change_modes("u+w");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(a_library_is_read_on_a_full_disk_and_in_a_read_only_home)
{
    add_text("games.sgf", GAME("RO[1]") GAME("RO[2]"));
    assert_int_equal(games_read_on(DISK_FULL), 2);
    assert_int_equal(games_read_on(DISK_READ_ONLY), 2);
}

/* Until it can be brought up to date, the game that it has twice counts twice. */
TEST(so_is_one_of_the_last_release)
{
    install_released_library();
    assert_int_equal(games_read_on(DISK_FULL), 5);
    assert_int_equal(games_read_on(DISK_READ_ONLY), 5);
    assert_int_equal(find("h8")->score.games, 4);
    check_released_book();
}

TEST(so_is_one_whose_writer_was_killed_with_games_in_its_log)
{
    const char *path = scratch_write("games.sgf", GAME("RO[1]") GAME("RO[2]"));
    const pid_t child = fork();
    if (child == 0)
        _exit(!library_add(user_library, &path, 1, &(library_import){0}, &(library_tally){0}));
    assert_int_equal(waitpid(child, &(int){0}, 0), child);
    assert_int_equal(unlink(scratch_path(".local/share/gomoku/library.db-shm")), 0);
    assert_int_equal(games_read_on(DISK_READ_ONLY), 2);
    assert_int_equal(games_read_on(DISK_FULL), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        library_test(a_game_counts_once_whichever_of_its_files_are_there),
        library_test(games_that_differ_in_any_one_detail_are_two),
        library_test(the_count_is_always_that_of_the_different_games),
        library_test(a_library_of_the_last_release_opens_whole_without_its_files),
        library_test(a_library_is_read_on_a_full_disk_and_in_a_read_only_home),
        library_test(so_is_one_of_the_last_release),
        library_test(so_is_one_whose_writer_was_killed_with_games_in_its_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
