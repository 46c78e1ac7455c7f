#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "library/made_up.h"
#include "library/reader.h"
#include "library/store/store.h"

enum { OLD_GAMES = 30, NEW_GAMES = 300 };

static const char club_rif[] = "tests/library/seeds/rif/club.rif";

static const char *write_games(const char *name, uint64_t seed, int count)
{
    buffer text = {0};
    made_up_add_collection(&text, seed, count);
    return write_bytes(name, &text);
}

/* A connection must not be open across a fork. */
static void reopen(void)
{
    library_free(user_library);
    user_library = library_of_user();
}

/* Gives the number of games, which the tables and the index must agree on. */
static int check_whole(void)
{
    const int games = find("h8")->score.games;
    store *s = user_library->store;
    store_begin_reading(s);
    assert_int_equal(sql_run(s, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL),
                     1);
    assert_int_equal(sql_run(s, "SELECT count(*) FROM games", NULL), games);
    assert_int_equal(sql_run(s, "SELECT sum(games) FROM sources", NULL), games);
    assert_int_equal(sql_run(s, "SELECT sum(entries) FROM segments", NULL),
                     games * (MADE_UP_MOVES + 1));
    assert_true(store_end(s));
    reopen();
    return games;
}

static void die_at_step(int64_t bytes, int64_t of, void *steps)
{
    (void)bytes, (void)of;
    if (--*(int *)steps == 0)
        raise(SIGKILL);
}

/* The import is killed at its `steps`th report, or when it writes past `bytes`. */
static pid_t start_import(const char *path, int steps, rlim_t bytes)
{
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        const library_import how = {.progress = die_at_step, .context = &steps};
        const bool done = library_add(user_library, &path, 1, &how, &(library_tally){0});
        library_free(user_library);
        _exit(!done);
    }
    return child;
}

static int wait_for(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_killed_import_leaves_the_old_file_or_the_new)
{
    add_path(write_games("games.sgf", 1, OLD_GAMES));
    reopen();
    const char *path = write_games("games.sgf", 2, NEW_GAMES);
    assert_true(WIFSIGNALED(wait_for(start_import(path, NEW_GAMES / 2, RLIM_INFINITY))));
    assert_int_equal(check_whole(), OLD_GAMES);
    int kills = 0;
    for (rlim_t bytes = 40000; wait_for(start_import(path, -1, bytes)) != 0; bytes += 70000) {
        const int games = check_whole();
        assert_true(games == OLD_GAMES || games == NEW_GAMES);
        kills++;
    }
    assert_true(kills > 3);
    assert_int_equal(check_whole(), NEW_GAMES);
}

static atomic_bool stopped;

static void stop_at_step(int64_t bytes, int64_t of, void *steps)
{
    (void)bytes, (void)of;
    stopped = --*(int *)steps <= 0;
}

TEST(an_interrupted_import_keeps_the_files_that_were_whole)
{
    const char *paths[] = {write_games("a.sgf", 1, OLD_GAMES), write_games("b.sgf", 2, NEW_GAMES)};
    library_tally added;
    const library_import how = {
        .stop = &stopped, .progress = stop_at_step, .context = &(int){OLD_GAMES + 50}};
    assert_false(library_add(user_library, paths, 2, &how, &added));
    assert_contains(library_error(user_library), "stopped");
    assert_int_equal(added.files, 1);
    assert_int_equal(check_whole(), OLD_GAMES);
}

TEST(a_full_disk_is_named_and_loses_nothing)
{
    add_path(write_games("games.sgf", 1, OLD_GAMES));
    const char *path = write_games("games.sgf", 2, NEW_GAMES);
    sql_run(user_library->store, "PRAGMA max_page_count = 20", NULL);
    library_tally added;
    assert_false(library_add(user_library, &path, 1, &(library_import){0}, &added));
    assert_contains(library_error(user_library), "the disk is full");
    assert_int_equal(added.games, 0);
    assert_int_equal(check_whole(), OLD_GAMES);

    run limited = run_program(
        NULL,
        ARGV("sh", "-c", "ulimit -f 200; exec \"$GOMOKU_BUILD/gomoku\" library add \"$0\"", path));
    assert_int_equal(limited.status, 1);
    assert_contains(buffer_text(&limited.err), "full");
    run_free(&limited);
    assert_int_equal(check_whole(), OLD_GAMES);
}

TEST(imports_at_once_all_arrive_even_in_a_new_library)
{
    const char *paths[] = {write_games("a.sgf", 1, NEW_GAMES), write_games("b.sgf", 2, OLD_GAMES)};
    for (int round = 0; round < 5; round++) {
        unlink(library_file());
        pid_t children[4];
        for (int i = 0; i < COUNT_OF(children); i++)
            children[i] = start_import(paths[i % 2], -1, RLIM_INFINITY);
        for (int i = 0; i < COUNT_OF(children); i++)
            assert_int_equal(wait_for(children[i]), 0);
        assert_int_equal(check_whole(), NEW_GAMES + OLD_GAMES);
    }
}

static void look_up_meanwhile(int64_t bytes, int64_t of, void *context)
{
    (void)context;
    if (of && bytes == of)
        assert_int_equal(find("h8")->score.games, OLD_GAMES);
}

TEST(a_look_up_does_not_wait_for_an_import)
{
    add_path(write_games("games.sgf", 1, OLD_GAMES));
    scratch_write("state/gomoku/ended.sgf", "(;SZ[15]RE[W+R];B[hh])");
    const char *path = write_games("games.sgf", 2, NEW_GAMES);
    library *other = library_of_user();
    assert_true(library_add(other, &path, 1, &(library_import){.progress = look_up_meanwhile},
                            &(library_tally){0}));
    library_free(other);
    assert_int_equal(find("h8")->score.games, NEW_GAMES + 1);
}

static void check_refused_untouched(const char *cause)
{
    buffer before = {0}, after = {0};
    assert_ok(file_read(library_file(), SIZE_MAX / 2, &before));
    scratch_write("state/gomoku/ended.sgf", "(;SZ[15]RE[W+R];B[hh])");
    static const char *const words[] = {"add", "remove", "find", "games"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        run refused = run_gomoku(NULL, "library", words[i], scratch_write("one.txt", "h8 h9"));
        assert_int_equal(refused.status, 1);
        assert_contains(buffer_text(&refused.err), cause);
        run_free(&refused);
    }
    assert_ok(file_read(library_file(), SIZE_MAX / 2, &after));
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(a_library_of_a_later_release_is_left_alone)
{
    add_text("one.txt", "h8 h9");
    sql_run(user_library->store, "PRAGMA user_version = 3", NULL);
    assert_false(library_remove(user_library, "/", &(library_import){0}, &(library_tally){0}));
    reopen();
    check_refused_untouched("later release");
}

TEST(a_file_that_is_no_library_is_left_alone)
{
    scratch_write(".local/share/gomoku/library.db", "Some notes that were put here by mistake.");
    check_refused_untouched("not a library");
}

TEST(a_folder_gives_all_below_it_once_and_names_what_is_bad)
{
    scratch_write("in/one.txt", "h8 h9");
    scratch_write("in/deep/er/two.sgf", "(;B[hh])(;GM[3];B[hh])(;RO[2];B[hh];W[hh])");
    scratch_write("in/.hidden/three.txt", "h8");
    scratch_write("in/notes.md", "Nothing to see.");
    scratch_write("inside.txt", "h8 i9");
    assert_int_equal(symlink("..", scratch_path("in/deep/up")), 0);
    assert_int_equal(symlink("one.txt", scratch_path("in/same.txt")), 0);
    assert_int_equal(mkfifo(scratch_path("in/pipe"), 0600), 0);
    add_path(scratch_path("inside.txt"));
    for (int round = 0; round < 2; round++) {
        const library_tally added = add_path(scratch_path("in"));
        assert_memory_equal(&added, (&(library_tally){2, 3, 0, 2, 0}), sizeof added);
        assert_int_equal(find("h8")->score.games, 4);
    }
    assert_contains(complaints.data, "notes.md: not a game record");
    assert_contains(complaints.data, "pipe: not a regular file (skipped)");
    assert_contains(complaints.data, "two.sgf:1:");

    assert_int_equal(add_text("in/one.txt", "No longer a game.").skipped, 1);
    assert_int_equal(find("h8 h9")->score.games, 1);
    assert_int_equal(rename(scratch_path("in"), scratch_path("out")), 0);
    library_tally removed;
    assert_true(library_remove(user_library, scratch_path("in/"), &(library_import){0}, &removed));
    assert_int_equal(removed.files, 2);
    assert_int_equal(find("h8")->score.games, 1);
}

TEST(names_and_search_terms_stay_data)
{
    const char *path =
        scratch_write("'); DROP TABLE games; --%_\x1b[2J.sgf",
                      "(;PB[x'); DELETE FROM games; --]PW[\x1b[31m\"100%\\\\];B[hh])");
    add_path(path);
    add_text("plain.sgf", "(;PB[Ann]PW[Bob];B[hh])");
    static const struct {
        const char *term;
        int games;
    } cases[] = {{"%", 1}, {"_", 0}, {"' OR 1=1 --", 0}, {"x');", 1}, {"A*", 0}, {"\xff", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(find_where("", (library_filter){.player = cases[i].term})->score.games,
                         cases[i].games);
    library_tally removed;
    assert_true(library_remove(user_library, scratch_path("%"), &(library_import){0}, &removed));
    assert_int_equal(removed.files, 0);
    for (int i = 0; i < 4; i++) {
        run shown = run_gomoku(NULL, "library", i % 2 ? "games" : "list", i / 2 ? "--json" : NULL);
        assert_contains(buffer_text(&shown.out), i % 2 ? "DELETE FROM" : "DROP TABLE");
        assert_lacks(buffer_text(&shown.out), "\x1b");
        run_free(&shown);
    }
}

static void check_club_games(void)
{
    assert_memory_equal(&find("")->score, (&(library_score){3, 1, 1, 1, 0, 0}),
                        sizeof(library_score));
    assert_int_equal(find_where("h8 g7", (library_filter){.player = "o'neil"})->score.black, 1);
    assert_int_equal(find_where("", (library_filter){.player = "王博"})->score.games, 3);
    assert_int_equal(
        find_where("", (library_filter){.since = library_parse_date("2020")})->score.games, 2);
    assert_int_equal(
        find_where("", (library_filter){.has_rule = true, .rule = GMK_STANDARD})->score.draws, 1);
}

TEST(a_renjunet_database_is_read_gzipped_or_not)
{
    assert_int_equal(add_text("club.rif", scratch_read(club_rif)).games, 3);
    check_club_games();
    run zipped = run_program(NULL, ARGV("gzip", "-c", club_rif));
    buffer cut = {0};
    buffer_add(&cut, zipped.out.data, zipped.out.length - 20);
    assert_int_equal(add_path(write_bytes("club.rif", &zipped.out)).games, 3);
    check_club_games();
    assert_int_equal(add_path(write_bytes("club.rif", &cut)).skipped, 1);
    assert_contains(complaints.data, "cut short");
    check_club_games();
    run_free(&zipped);
}

TEST(tables_may_follow_the_games_and_a_bad_move_ends_one)
{
    add_text("late.rif",
             "<database><games><game black='1' bresult='1'><move>H8\nh9&#160;h8 j8</move></game>"
             "</games><players><player id='1' name='Ann'/></players></database>");
    assert_contains(complaints.data, "late.rif:2: h8 is already taken (move 3)\n");
    assert_int_equal(find_where("h8 h9", (library_filter){.player = "Ann"})->score.black, 1);
}

static void list_date(const library_game *game, void *out)
{
    buffer_printf(out, "%s;", game->date);
}

TEST(a_tournament_has_as_much_of_a_date_as_is_known)
{
    static const char *const dates[] = {"start='2024-05-00' end='2024-06-02'",
                                        "start='0000-00-00' end='2023-03-04' year='2023'",
                                        "start='' year='2022' month='7'",
                                        "start='2021-00-00' year='2021' month='0'",
                                        "year='2020'",
                                        "year='0'"};
    buffer text = {0};
    buffer_add_text(&text, "<database>");
    for (int i = 0; i < COUNT_OF(dates); i++)
        buffer_printf(&text,
                      "<tournaments><tournament id='%d' %s/></tournaments><games><game "
                      "tournament='%d'><move>h8</move></game></games>",
                      i, dates[i], i);
    buffer_add_text(&text, "</database>");
    add_path(write_bytes("dates.rif", &text));
    const library_answer *all = find("");
    assert_true(library_games(user_library, &all->board, GMK_BLACK, &(library_filter){0},
                              &(library_page){0, 9, list_date, &text}, &(int){0}));
    assert_string_equal(text.data, "2024-05;2023-03-04;2022-07;2021;2020;;");
    buffer_free(&text);
}

#define IVAN_IN_CP1251                                                                             \
    "<database><players><player id='1' name='\xc8\xe2\xe0\xed'/></players><games><game black='1'>" \
    "<move>h8</move></game></games></database>"

static int games_of_ivan(const char *text, record_options options)
{
    assert_true(library_add(user_library, (const char *[]){scratch_write("ivan.rif", text)}, 1,
                            &(library_import){.options = options}, &(library_tally){0}));
    const library_filter filter = {
        .player = "иван", .has_rule = true, .rule = options.force_rule ? options.rule : GMK_RENJU};
    return find_where("h8", filter)->score.games;
}

TEST(a_database_has_the_charset_that_is_named_or_declared_and_the_rule_that_is_named)
{
    assert_int_equal(add_text("ivan.rif", IVAN_IN_CP1251).games, 1);
    assert_contains(complaints.data, "not UTF-8: add it again with --charset");
    assert_int_equal(games_of_ivan(IVAN_IN_CP1251, (record_options){0}), 0);
    assert_int_equal(games_of_ivan("<?xml version='1.0' encoding='windows-1251'?>" IVAN_IN_CP1251,
                                   (record_options){0}),
                     1);
    assert_int_equal(
        games_of_ivan(
            "<?xml version='1.0' encoding='UTF-8'?>" IVAN_IN_CP1251,
            (record_options){.charset = "cp1251", .force_rule = true, .rule = GMK_STANDARD}),
        1);
    assert_int_equal(add_text("odd.rif", "<?xml version='1.0' encoding='odd'?><database/>").skipped,
                     1);
    assert_contains(complaints.data, "\"odd\" is unknown");
}

TEST(a_character_may_straddle_what_is_read_at_once)
{
    buffer text = {0};
    buffer_add_text(&text, "<database><!--");
    while (text.length < 900000)
        buffer_add_text(&text, "王");
    buffer_add_text(&text, "-->\n<games\n><game><move>h8 h8</move></game></games></database>");
    add_path(write_bytes("long.rif", &text));
    assert_contains(complaints.data, "long.rif:3: h8 is already taken");
    assert_lacks(complaints.data, "charset");
}

static void check_xml_refused(const char *start, const char *piece, int times, const char *end,
                              const char *cause)
{
    buffer text = {0};
    buffer_add_text(&text, start);
    while (times--)
        buffer_add_text(&text, piece);
    buffer_add_text(&text, end);
    buffer_clear(&complaints);
    const library_tally added = add_path(write_bytes("bad.rif", &text));
    assert_int_equal(added.skipped, 1);
    assert_contains(complaints.data, cause);
    assert_int_equal(find("")->score.games, 0);
}

TEST(hostile_xml_reads_no_file_and_takes_little_memory)
{
    static const char game[] =
        "]><database><games><game><move>&b;</move></game></games></database>";
    check_xml_refused("<!DOCTYPE database [<!ENTITY a 'h8 '><!ENTITY b '", "&a;", 1000,
                      "'>]><database>&b;</database>", "entity");
    check_xml_refused("<!DOCTYPE database [<!ENTITY b SYSTEM '", scratch_write("secret", "h8"), 1,
                      "'>]><database><games><game><move>&b;</move></game></games></database>",
                      "entity");
    check_xml_refused("<!DOCTYPE database [<!ENTITY % p SYSTEM 'secret'>", "%p;", 1, game,
                      "entity");
    check_xml_refused("<database>", "<a>", 1000000, "", "too deep");
    check_xml_refused("<database a='", "0123456789abcdef0123456789abcdef", 300000, "'/>",
                      "too long");
    check_xml_refused("<database><games>", "<game><move>h8</move></game>", 9, "",
                      "ends in the middle");
    check_xml_refused("<?xml version='1.0'?>", "<svg/>", 1, "", "not a RenjuNet database");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        library_test(a_killed_import_leaves_the_old_file_or_the_new),
        library_test(an_interrupted_import_keeps_the_files_that_were_whole),
        library_test(a_full_disk_is_named_and_loses_nothing),
        library_test(imports_at_once_all_arrive_even_in_a_new_library),
        library_test(a_look_up_does_not_wait_for_an_import),
        library_test(a_library_of_a_later_release_is_left_alone),
        library_test(a_file_that_is_no_library_is_left_alone),
        library_test(a_folder_gives_all_below_it_once_and_names_what_is_bad),
        library_test(names_and_search_terms_stay_data),
        library_test(a_renjunet_database_is_read_gzipped_or_not),
        library_test(tables_may_follow_the_games_and_a_bad_move_ends_one),
        library_test(a_tournament_has_as_much_of_a_date_as_is_known),
        library_test(
            a_database_has_the_charset_that_is_named_or_declared_and_the_rule_that_is_named),
        library_test(a_character_may_straddle_what_is_read_at_once),
        library_test(hostile_xml_reads_no_file_and_takes_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
