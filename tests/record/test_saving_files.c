/* Saving by name: no save destroys what the user was not shown and asked about. */
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/file.h"
#include "cmd/expect.h"
#include "record/backup.h"
#include "record/load.h"
#include "record/reading.h"
#include "record/save.h"
#include "support/scratch.h"

#define ANN "Club games\r\n(;SZ[15]PB[Ann] ;B[hh];W[ii])\r\n"
#define BOB "(;SZ[15]PB[Bob];B[hh];W[hi])"
#define REST "\r\n(;SZ[19]PB[Cyd];B[gg])(;GM[2]PB[Di]))W[aa] and so on"

/* A game on the board of one copy of the program. */
typedef struct {
    gmk_game *game;
    game_origin origin;
} window;

static window open_window(const char *path, int number, const char *charset)
{
    loaded in = {0};
    assert_ok(load_file(path, &(record_options){.game = number, .charset = charset}, &in));
    const window opened = {load_take(&in), in.origin};
    load_free(&in);
    return opened;
}

/* Comments on the last move and saves, answering yes. `asked` is part of the question, or "" if
 * there must be none. */
static void save(window *w, const char *comment, const char *path, save_risk risk,
                 const char *asked)
{
    save_plan plan = {0};
    buffer message = {0};
    assert_ok(node_set_comment(game_tip(w->game), comment));
    assert_true(save_prepare(&plan, w->game, path, &w->origin, &message));
    assert_int_equal(plan.risk, risk);
    assert_int_equal(plan.question.length > 0, *asked != '\0');
    assert_contains(buffer_text(&plan.question), asked);
    assert_true(save_commit(&plan, &w->origin, &message));
    assert_int_equal(strstr(buffer_text(&message), "is kept as") != NULL, *asked != '\0');
    save_plan_free(&plan);
    buffer_free(&message);
}

static const char *copy_named(const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "state/gomoku/replaced/%s", name);
    return scratch_read(scratch_path(path));
}

TEST(all_but_the_saved_game_stays_byte_for_byte)
{
    const char *path = scratch_write("club.sgf", ANN BOB REST);
    window w = open_window(path, 2, NULL);
    save(&w, "elsewhere", scratch_path("one.sgf"), SAVE_OVER_NOTHING, "");
    save(&w, "good", path, SAVE_OVER_SOURCE, "Only game 2 of its 4");
    save(&w, "better", path, SAVE_OVER_OWN_SAVE, "");
    assert_contains(scratch_read(path), ANN "(;FF[4]");
    assert_contains(scratch_read(path), "C[better])" REST);
    assert_string_equal(copy_named("1-club.sgf"), ANN BOB REST);
    gmk_game_free(w.game);
}

TEST(another_game_and_another_version_are_asked_about)
{
    const char *path = scratch_write("club.sgf", ANN BOB REST);
    window first = open_window(path, 1, NULL), second = open_window(path, 2, NULL);
    save(&first, "one", path, SAVE_OVER_SOURCE, "Overwrite it?");
    save(&second, "two", path, SAVE_WITH_LOSS, "has been changed");
    assert_contains(scratch_read(path), "C[one]");
    save(&first, "three", path, SAVE_WITH_LOSS, "has been changed");
    assert_contains(scratch_read(path), "C[two]");
    first.origin = (game_origin){0};
    save(&first, "new", path, SAVE_WITH_LOSS, "all its 4 games would be lost");
    second.origin = (game_origin){0};
    save(&second, "newer", path, SAVE_OVER_OTHER, "what it holds would be lost");
    gmk_game_free(first.game);
    gmk_game_free(second.game);
}

TEST(what_cannot_stay_is_named_first_and_kept_in_a_copy)
{
    static const char *const cases[][4] = {
        {"a.sgf", "(;B[hh];W[hh];B[aa]C[deep])", "could not be read", "1-a.sgf"},
        {"b.txt", "h8 {my plan} i9", "format drops: comments", "2-b.txt"},
        {"c.psq", "Piskvorky 15x15\n1,1,0\nPiskvorky 15x15\n2,2,0\n", "1 other game", "3-c.psq"},
        {"d.sgf", "See page 4\nh8 i9", "any text around the moves", "4-d.sgf"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_write(cases[i][0], cases[i][1]);
        window w = open_window(path, 1, NULL);
        save(&w, "note", path, SAVE_WITH_LOSS, cases[i][2]);
        assert_string_equal(copy_named(cases[i][3]), cases[i][1]);
        gmk_game_free(w.game);
    }
}

TEST(a_collection_keeps_its_charset_while_the_text_fits)
{
    const char *path = scratch_write("ru.sgf", "(;CA[cp1251];B[hh])\n(;C[\xf5\xee\xe4];B[aa])\n");
    window w = open_window(path, 1, NULL);
    save(&w, "да", path, SAVE_OVER_SOURCE, "Only game 1");
    assert_contains(scratch_read(path), "CA[cp1251]");
    assert_contains(scratch_read(path), "C[\xe4\xe0])\n(;C[\xf5\xee\xe4];B[aa])\n");
    save(&w, "好", path, SAVE_OVER_OWN_SAVE, "");
    assert_contains(scratch_read(path), "C[好]");
    assert_contains(scratch_read(path), "C[ход]");
    gmk_game_free(w.game);
}

/* Second bytes that look like SGF's own, and pairs that happen to be UTF-8's control codes. */
TEST(text_that_was_not_decoded_outlasts_a_save)
{
    static const char *const texts[][2] = {
        {"CP932", "表ゾつづく能"}, {"GBK", "乚乗好乚"}, {"BIG5", "也許功"}, {"CP1251", "Начало"}};
    static const char *const names[] = {"a.sgf", "b.lib"};
    for (int i = 0; i < COUNT_OF(texts) * COUNT_OF(names); i++) {
        buffer text = encoded(texts[i / 2][1], texts[i / 2][0]), file = {0};
        buffer_printf(&file, "(;C[%s];B[hh];W[ii])", text.data);
        window w = open_window(scratch_write("in.sgf", file.data), 1, NULL);
        remove(scratch_path(names[i % 2]));
        save(&w, "mine", scratch_path(names[i % 2]), SAVE_OVER_NOTHING, "");
        const window again = open_window(scratch_path(names[i % 2]), 1, texts[i / 2][0]);
        assert_string_equal(node_comment(game_root(again.game)), texts[i / 2][1]);
        assert_string_equal(main_line_of(again.game), "Bh8 Wi7");
        assert_lacks(scratch_read(scratch_path(names[i % 2])), "UTF-8");
        gmk_game_free(w.game);
        gmk_game_free(again.game);
        buffer_free(&text);
        buffer_free(&file);
    }
}

static void assert_not_saved(const char *path, const char *meanwhile, const char *cause)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
    save_plan plan = {0};
    buffer message = {0};
    assert_true(save_prepare(&plan, game, path, NULL, &message));
    assert_ok(file_replace(path, meanwhile, strlen(meanwhile)));
    assert_false(save_commit(&plan, NULL, &message));
    assert_contains(buffer_text(&message), cause);
    assert_string_equal(scratch_read(path), meanwhile);
    save_plan_free(&plan);
    buffer_free(&message);
    gmk_game_free(game);
}

TEST(a_yes_holds_only_for_what_was_asked)
{
    const char *path = scratch_write("a.sgf", "old");
    assert_not_saved(path, "newer", "has just been changed");
    scratch_write("state/gomoku/replaced", "a file in the folder's place");
    assert_not_saved(path, "newer", "no copy of the old file can be kept");
}

TEST(the_oldest_copies_make_room)
{
    for (int i = 1; i <= BACKUP_MOST_FILES; i++) {
        char name[64];
        snprintf(name, sizeof name, "state/gomoku/replaced/%d-a.sgf", i);
        scratch_write(name, "old");
    }
    buffer bytes = {0}, kept_as = {0};
    buffer_add_text(&bytes, "new");
    assert_ok(backup_keep("folder/b.sgf", &bytes, &kept_as));
    assert_contains(kept_as.data, "/replaced/1001-b.sgf");
    assert_string_equal(copy_named("2-a.sgf"), "old");
    assert_int_equal(file_read(scratch_path("state/gomoku/replaced/1-a.sgf"), 9, &bytes),
                     GMK_ERR_IO);
    buffer_free(&bytes);
    buffer_free(&kept_as);
}

TEST(a_command_keeps_the_other_games_or_refuses)
{
    const char *path = scratch_write("club.sgf", ANN BOB REST);
    expect(1, "all its 4 games would be lost", NULL, GOMOKU("convert", "h8", "--output", path));
    assert_string_equal(scratch_read(path), ANN BOB REST);
    expect(0, "", NULL, GOMOKU("convert", path, "--game", "2", "--output", path));
    assert_contains(scratch_read(path), ANN "(;FF[4]");
    expect(0, "", NULL, GOMOKU("merge", path, "a1", "--output", path));
    assert_contains(scratch_read(path), "Bob - ?");
    assert_contains(scratch_read(path), REST);
    expect(0, "", NULL, GOMOKU("convert", path, "--output", path));
    assert_contains(scratch_read(path), "(;GM[2]PB[Di]))W[aa] and so on");

    path = scratch_write("notes.txt", "h8 {my plan} i9");
    expect(1, "Nothing was written", NULL, GOMOKU("convert", path, "--output", path));
    path = scratch_write("labels.sgf", "(;LB[aa:mine])");
    expect(1, "would lose lines or labels", "(;LB[aa:theirs])",
           GOMOKU("merge", "-", path, "--output", path));
    expect(0, "", NULL, GOMOKU("convert", "h8", "--output", path));
    assert_string_equal(copy_named("4-labels.sgf"), "(;LB[aa:mine])");
}

TEST(a_new_game_or_a_rematch_has_not_been_saved_before)
{
    expect(0, "Overwrite it?", "h8\nsave ~/a.sgf\nnew\na1\nsave ~/a.sgf\nno\n",
           GOMOKU("--two-player"));
    expect(0, "Overwrite it?", "h8\nsave ~/b.sgf\nrematch\na1\nsave ~/b.sgf\nno\n",
           GOMOKU("--two-player"));
    assert_contains(scratch_read(scratch_path("a.sgf")), "B[hh]");
    assert_contains(scratch_read(scratch_path("b.sgf")), "B[hh]");
}

TEST(a_charset_for_the_users_files_leaves_past_games_alone)
{
    expect(0, "", "h8\ncomment 好棋\n", GOMOKU("--two-player"));
    expect(0, "", "open 1\ni9\n", GOMOKU("--two-player", "--charset", "cp1251"));
    const char *latest;
    assert_int_equal(scratch_saved_games(&latest), 1);
    assert_contains(scratch_read(latest), "C[好棋]");
    assert_contains(scratch_read(latest), "W[ig]");
}

/* Below, each comment is a numbered token, "<12>", that can be searched for. */
enum { TOKENS = 400, FILES = 4, WINDOWS = 3 };

static void find_tokens(const char *path, bool found[TOKENS])
{
    buffer bytes = {0};
    file_read(path, SIZE_MAX, &bytes);
    for (size_t i = 0; i < bytes.length; i++) {
        if (bytes.data[i] == '<')
            found[strtol(bytes.data + i + 1, NULL, 10)] = true;
    }
    buffer_free(&bytes);
}

static void find_copied_tokens(bool found[TOKENS])
{
    const char *folder = scratch_path("state/gomoku/replaced");
    DIR *list = opendir(folder);
    for (const struct dirent *entry; list && (entry = readdir(list));) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        find_tokens(path, found);
    }
    if (list)
        closedir(list);
}

/* Gives whether the disk refused. A token may leave the file only if the question named a loss. */
static bool save_at_random(window *w, const char *path, rng *random)
{
    bool before[TOKENS] = {false}, after[TOKENS] = {false}, copied[TOKENS] = {false};
    save_plan plan = {0};
    buffer message = {0};
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    find_tokens(path, before);
    assert_true(save_prepare(&plan, w->game, path, &w->origin, &message));
    const bool agreed = !plan.question.length || rng_below(random, 3);
    if (rng_below(random, 3) == 0)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){rng_below(random, 400), usual.rlim_max});
    const bool saved = agreed && save_commit(&plan, &w->origin, &message);
    setrlimit(RLIMIT_FSIZE, &usual);
    find_tokens(path, after);
    find_copied_tokens(copied);
    for (int i = 0; i < TOKENS; i++)
        assert_true(!before[i] || after[i] || (saved && plan.risk >= SAVE_OVER_OTHER && copied[i]));
    assert_true(saved || memcmp(before, after, sizeof before) == 0);
    for (const node *n = game_root(w->game); saved && !strstr(path, ".psq") && n; n = node_walk(n))
        assert_true(!node_comment(n) || after[strtol(node_comment(n) + 1, NULL, 10)]);
    save_plan_free(&plan);
    buffer_free(&message);
    return agreed && !saved;
}

static void edit_at_random(gmk_game *game, int token, rng *random)
{
    char comment[16];
    snprintf(comment, sizeof comment, "<%d>", token);
    if (gmk_game_result(game) != GMK_OPEN || rng_below(random, 4) == 0)
        gmk_game_undo(game);
    gmk_game_play(game, random_move(game_board(game), gmk_game_to_move(game), random));
    if (!node_comment(game_current(game)))
        assert_ok(node_set_comment(game_current(game), comment));
}

static int run_session(rng *random)
{
    const char *const paths[FILES] = {
        scratch_write("a.sgf", "<1>\n(;B[hh]C[<2>])(;B[aa]C[<3>\xff];W[aa]C[<4>])(;B[bb]))W[<5>"),
        scratch_write("b.sgf", "(;CA[cp1251];B[hh]C[<6>\xe0])\n(;B[gg]C[<7>])\n"),
        scratch_write("c.lib", "h8 {<8>} i9"), scratch_write("d.psq", "(;B[hh]C[<9>])")};
    window windows[WINDOWS];
    int failures = 0;
    for (int i = 0; i < WINDOWS; i++)
        windows[i] = open_window(paths[0], i + 1, NULL);
    for (int token = 10; token < 70; token++) {
        window *w = &windows[rng_below(random, WINDOWS)];
        const char *path = paths[rng_below(random, FILES)];
        if (rng_below(random, 5) == 0) {
            const window first = open_window(path, 1, NULL);
            gmk_game_free(w->game);
            *w = open_window(path, 1 + rng_below(random, first.origin.games), NULL);
            gmk_game_free(first.game);
        }
        edit_at_random(w->game, token, random);
        char own[PATH_MAX];
        memcpy(own, w->origin.path, sizeof own);
        failures += save_at_random(w, rng_below(random, 6) ? own : path, random);
    }
    for (int i = 0; i < WINDOWS; i++)
        gmk_game_free(windows[i].game);
    return failures;
}

TEST(random_edits_saves_and_full_disks_lose_nothing)
{
    signal(SIGXFSZ, SIG_IGN);
    int failures = 0;
    for (int seed = 0; seed < 12; seed++) {
        failures += run_session(&(rng){(uint64_t)seed});
        /* The next round uses the same tokens. */
        char aside[32];
        snprintf(aside, sizeof aside, "state-%d", seed);
        assert_int_equal(rename(scratch_path("state"), scratch_path(aside)), 0);
    }
    assert_true(failures > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(all_but_the_saved_game_stays_byte_for_byte),
        scratch_test(another_game_and_another_version_are_asked_about),
        scratch_test(what_cannot_stay_is_named_first_and_kept_in_a_copy),
        scratch_test(a_collection_keeps_its_charset_while_the_text_fits),
        scratch_test(text_that_was_not_decoded_outlasts_a_save),
        scratch_test(a_yes_holds_only_for_what_was_asked),
        scratch_test(the_oldest_copies_make_room),
        scratch_test(a_command_keeps_the_other_games_or_refuses),
        scratch_test(a_new_game_or_a_rematch_has_not_been_saved_before),
        scratch_test(a_charset_for_the_users_files_leaves_past_games_alone),
        scratch_test(random_edits_saves_and_full_disks_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
