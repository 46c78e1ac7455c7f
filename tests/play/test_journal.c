/* No edit is lost: not to a kill, a full disk or a torn file, whatever the tree's size. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "core/symmetry.h"
#include "play/archive.h"
#include "play/browse.h"
#include "play/large_tree.h"
#include "play/puppet.h"
#include "play/study.h"
#include "support/run.h"
#include "support/scratch.h"

enum { LARGE = ARCHIVE_LARGE_TREE + 20000 };

#define FOLDER "state/gomoku"

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return rng_mix(hash + (text ? edit_journal_hash(text, strlen(text)) : 0));
}

/* Of all that a player made. The root's properties hold the clocks and the date too. */
static uint64_t hash_tree(const gmk_game *game)
{
    uint64_t hash = 0;
    for (const node *n = game_root(game); n; n = node_walk(n)) {
        const int facts[] = {n->x,
                             n->y,
                             n->color,
                             n->number,
                             n->to_move,
                             node_stone_count(n),
                             n == game_tip(game),
                             !n->first_child,
                             !n->next_sibling};
        hash = hash_text(hash + edit_journal_hash(facts, sizeof facts), node_comment(n));
        for (int i = 0; i < node_property_count(n); i++) {
            const node_property *property = &n->notes->properties[i];
            if (n->parent || strcmp(property->name, "LB") == 0)
                hash = hash_text(hash_text(hash, property->name), property->value);
        }
    }
    return hash;
}

static play *study(gmk_game *game)
{
    play *p = play_new(scratch_path(FOLDER));
    play_start(p, game, &(play_state){0}, player_keyboard(), player_keyboard(), NULL);
    play_browse(p);
    return p;
}

/* As the past games do. */
static play *reopen(const char *path)
{
    loaded in = {0};
    play_state terms;
    assert_ok(load_file(path, NULL, &in));
    state_load(&terms, in.record.game);
    play *p = play_new(scratch_path(FOLDER));
    play_start(p, load_take(&in), &terms, player_keyboard(), player_keyboard(), path);
    load_free(&in);
    return p;
}

static const char *journal_of(const char *path)
{
    buffer name = {0};
    buffer_printf(&name, FOLDER "%s.journal", strrchr(path, '/'));
    const char *journal = scratch_path(name.data);
    buffer_free(&name);
    return journal;
}

static off_t size_of(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : -1;
}

static void copy_file(const char *from, const char *to)
{
    buffer bytes = {0};
    unlink(to);
    if (file_read(from, SIZE_MAX, &bytes) == GMK_OK)
        assert_ok(file_replace(to, bytes.data, bytes.length));
    buffer_free(&bytes);
}

/* Ends the play as a kill would: its files are as they stood. Gives the game's. */
static const char *kill_play(play *p)
{
    const char *path = scratch_path(strstr(play_file(p), FOLDER));
    copy_file(path, scratch_path("game"));
    copy_file(journal_of(path), scratch_path("journal"));
    play_free(p);
    copy_file(scratch_path("game"), path);
    copy_file(scratch_path("journal"), journal_of(path));
    return path;
}

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void wander(play *p, rng *random)
{
    const node *n = game_root(play_game(p));
    for (int steps = 1 + rng_below(random, 8); steps > 0 && n->first_child; steps--) {
        n = n->first_child;
        while (n->next_sibling && rng_below(random, 2))
            n = n->next_sibling;
    }
    play_go_to_node(p, n);
}

static void merge_text(play *p, const char *text)
{
    loaded file = {0};
    buffer_add_text(&file.bytes, text);
    assert_ok(record_read(text, strlen(text), NULL, &file.record));
    study_merge(p, &file, NULL, &(merge_tally){0});
    load_free(&file);
}

static void merge_at_random(play *p, rng *random)
{
    buffer text = {0};
    const int a = 'a' + rng_below(random, 4), b = 'e' + rng_below(random, 4);
    buffer_printf(&text,
                  "(;PB[Ann]RE[B+R];B[%co]C[c%c](;W[%cm]LB[ab:x];B[nn])(;AB[cc]AW[%cd]PL[W];W[]))"
                  "(;B[%co]C[again]TR[aa];W[%cc])",
                  a, b, a, b, a, b);
    merge_text(p, text.data);
    buffer_free(&text);
}

static void change_at_random(play *p, rng *random)
{
    const gmk_game *game = play_game(p);
    char text[32];
    snprintf(text, sizeof text, "%d ]\\\n好", rng_below(random, 1000));
    const int choice = rng_below(random, 20);
    if (rng_below(random, 2))
        wander(p, random);
    if (choice < 5)
        play_move(p, random_move(game_board(game), gmk_game_to_move(game), random));
    else if (choice < 7)
        play_set_comment(p, rng_below(random, 4) ? text : "");
    else if (choice < 8)
        study_label(p, (gmk_point){rng_below(random, 15), 14}, rng_below(random, 4) ? "A" : "");
    else if (choice < 10 && gmk_game_move_count(game) > 2)
        study_delete(p);
    else if (choice < 12)
        study_promote(p);
    else if (choice < 13)
        study_turn(p, rng_below(random, SYMMETRIES));
    else if (choice < 14)
        merge_at_random(p, random);
    else if (choice < 18)
        study_undo(p, choice == 17);
    else if (choice < 19)
        play_undo(p);
    else if (rng_below(random, 2))
        play_from_here(p);
}

/* Of every tree that undoing and redoing lead to. */
static uint64_t hash_history(play *p)
{
    uint64_t hash = hash_tree(play_game(p));
    int steps = 0;
    while (study_undo(p, false) != EDIT_NONE)
        steps--;
    for (; study_undo(p, true) != EDIT_NONE; steps++)
        hash = rng_mix(hash + hash_tree(play_game(p)));
    for (; steps > 0; steps--)
        study_undo(p, false);
    return hash;
}

/* While the disk is full, what is on it is a state that the game was in, since its last save. */
static play *fail_at_random(play *p, rng *random)
{
    enum { CHANGES = 3 };
    const char *path = scratch_path(strstr(play_file(p), FOLDER));
    const off_t near = size_of(rng_below(random, 2) ? path : journal_of(path));
    uint64_t states[CHANGES + 1] = {hash_tree(play_game(p))};
    int last_saved = 0;
    limit_files((rlim_t)max_int64(0, near + rng_below(random, 160) - 40));
    for (int i = 1; i <= CHANGES; i++) {
        change_at_random(p, random);
        states[i] = hash_tree(play_game(p));
        last_saved = play_is_unsaved(p) ? last_saved : i;
    }
    limit_files(RLIM_INFINITY);
    if (rng_below(random, 2) || !play_file(p) || strcmp(play_file(p), path) != 0) {
        assert_true(play_save_again(p));
        return p;
    }
    p = reopen(kill_play(p));
    int found = CHANGES;
    while (found >= 0 && states[found] != hash_tree(play_game(p)))
        found--;
    assert_true(found >= last_saved);
    return p;
}

static void lose_nothing(uint64_t seed, size_t nodes, int rounds)
{
    rng random = {seed};
    play *p = study(large_tree(nodes, 7));
    play_set_comment(p, "first");
    for (int round = 0; round < rounds; round++) {
        for (int i = rng_below(&random, 6); i > 0; i--)
            change_at_random(p, &random);
        if (rng_below(&random, 2))
            p = fail_at_random(p, &random);
        const bool is_small = nodes < LARGE;
        const uint64_t expected = is_small ? hash_history(p) : hash_tree(play_game(p));
        assert_false(play_is_unsaved(p));
        const char *path = scratch_path(strstr(play_file(p), FOLDER));
        if (rng_below(&random, 3))
            kill_play(p);
        else
            play_free(p);
        p = reopen(path);
        assert_string_equal(play_file(p), path);
        assert_int_equal(is_small ? hash_history(p) : hash_tree(play_game(p)), expected);
    }
    play_free(p);
}

TEST(random_edits_kills_and_full_disks_lose_nothing)
{
    const char *more = getenv("GOMOKU_SEEDS");
    const uint64_t seeds = more ? strtoul(more, NULL, 10) : 8;
    for (uint64_t seed = 1; seed <= seeds; seed++)
        lose_nothing(seed, 30, 12);
    for (uint64_t seed = 1; seed <= seeds / 8; seed++)
        lose_nothing(seed, LARGE, 8);
}

static void expect_said(run r, const char *text)
{
    assert_int_equal(r.status, 0);
    assert_contains(buffer_text(&r.out), text);
    run_free(&r);
}

TEST(a_delete_in_a_past_game_is_undone_another_day)
{
    expect_said(run_gomoku("h8\ni9\nj10\nresign\n", "--two-player"), "Black wins");
    expect_said(run_gomoku("open 1\nback\ndelete\nyes\n", "--plain"), "2 moves are deleted.");
    expect_said(run_gomoku("open 1\nundo-edit\nlast\nmoves\n", "--plain"), "Moves: h8 i9 j10\n");
    const char *path;
    assert_int_equal(scratch_saved_games(&path), 1);
    assert_contains(scratch_read(path), "RE[B+R]");
    expect_said(run_gomoku("open 1\nredo-edit\n", "--plain"), "The moves are deleted again.");
}

TEST(playing_on_after_a_delete_leaves_it_to_be_undone)
{
    play *p = study(game_from_moves(15, GMK_FREESTYLE, "h8 i9 j10"));
    assert_ok(study_delete(p));
    const char *path = scratch_path(strstr(play_file(p), FOLDER));
    assert_int_equal(play_from_here(p), PLAY_DONE);
    keyboard_moves(p, "a1");
    play_free(p);
    p = reopen(path);
    assert_int_equal(study_undo(p, false), EDIT_DELETE);
    assert_point(node_point(game_tip(play_game(p))), "j10");
    play_free(p);
}

static const char *write_large_file(void)
{
    gmk_game *game = large_tree(LARGE, 0);
    buffer text = {0};
    assert_ok(record_write(game, GMK_FORMAT_SGF, &text));
    const char *path = scratch_write("large.sgf", text.data);
    buffer_free(&text);
    gmk_game_free(game);
    return path;
}

static size_t nodes_in(const char *path)
{
    loaded in = {0};
    assert_ok(load_file(path, NULL, &in));
    const size_t nodes = game_node_count(in.record.game);
    load_free(&in);
    return nodes;
}

TEST(a_large_tree_comes_back_after_a_kill_without_its_source)
{
    static const char *const edits[] = {"comment precious\n", "flip\nyes\ncomment precious\n"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const char *source = write_large_file(), *path;
        run r = run_start(ARGV("gomoku", "--plain", "--two-player", source));
        run_send(&r, edits[i]);
        run_send(&r, "redo-edit\n");
        run_expect(&r, "There is no edit to make again.");
        kill(r.pid, SIGKILL);
        run_finish(&r);
        run_free(&r);
        unlink(source);
        expect_said(run_gomoku("save ~/back.sgf\n", "--resume"), "Saved as");
        assert_contains(scratch_read(scratch_path("back.sgf")), "C[precious]");
        assert_int_equal(nodes_in(scratch_path("back.sgf")), LARGE);
        scratch_saved_games(&path);
        assert_int_equal(nodes_in(path), LARGE);
        unlink(path);
        unlink(scratch_path("back.sgf"));
    }
}

TEST(a_large_tree_is_whole_when_it_is_opened_over_itself)
{
    expect_said(run_gomoku("o15\nopen 1\nsave ~/back.sgf\n", "--two-player", write_large_file()),
                "Saved as");
    assert_int_equal(nodes_in(scratch_path("back.sgf")), LARGE + 1);
}

TEST(a_save_that_is_cut_at_any_byte_leaves_the_one_before)
{
    play *p = study(large_tree(30, 7));
    assert_ok(study_delete(p));
    const char *path = scratch_path(strstr(play_file(p), FOLDER)), *journal = journal_of(path);
    const uint64_t before = hash_tree(play_game(p));
    const off_t old_size = size_of(journal);
    copy_file(path, scratch_path("old game"));
    play_set_comment(p, "torn");
    const uint64_t after = hash_tree(play_game(p));
    play_free(p);
    const off_t new_size = size_of(journal);
    copy_file(journal, scratch_path("new journal"));
    for (off_t size = old_size; size <= new_size; size++) {
        copy_file(scratch_path("old game"), path);
        copy_file(scratch_path("new journal"), journal);
        assert_int_equal(truncate(journal, size), 0);
        p = reopen(path);
        assert_int_equal(hash_tree(play_game(p)), size == new_size ? after : before);
        play_set_comment(p, "next");
        p = reopen(kill_play(p));
        assert_int_equal(study_undo(p, false), EDIT_COMMENT);
        assert_int_equal(study_undo(p, false), size == new_size ? EDIT_COMMENT : EDIT_DELETE);
        play_free(p);
    }
}

TEST(a_game_that_another_program_changed_outranks_its_journal)
{
    play *p = study(game_from_moves(15, GMK_FREESTYLE, "h8 i9"));
    assert_ok(study_delete(p));
    const char *path = kill_play(p), *text = "(;GM[4];B[aa])";
    assert_ok(file_replace(path, text, strlen(text)));
    p = reopen(path);
    assert_point(node_point(game_tip(play_game(p))), "a15");
    assert_int_equal(study_undo(p, false), EDIT_NONE);
    play_free(p);
}

TEST(an_outline_whose_journal_is_damaged_says_so_and_is_left_alone)
{
    play *p = study(large_tree(LARGE, 0));
    play_set_comment(p, "one");
    play_set_comment(p, "two");
    const char *path = kill_play(p), *journal = journal_of(path);
    const off_t sizes[] = {size_of(journal) - 1, 100};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(truncate(journal, sizes[i]), 0);
        p = reopen(path);
        assert_contains(expect_event(p, EVENT_WARNING).text, i ? "main line" : "last edits");
        assert_int_equal(game_has_more_nodes(play_game(p), LARGE - 1), i == 0);
        play_set_comment(p, "three");
        play_free(p);
        assert_int_equal(size_of(journal), sizes[i]);
    }
}

TEST(a_journal_stays_bounded_and_keeps_the_latest_edits)
{
    enum { EDITS = 40000, BATCH = 500, MOST_BYTES = 400 << 10 };
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "h8");
    edit_history history = {0};
    edit_journal journal = {0};
    const char *path = scratch_path("journal");
    for (int i = 1; i <= EDITS; i++) {
        char text[32];
        snprintf(text, sizeof text, "comment number %d", i);
        assert_ok(edit_comment(&history, game, text));
        edit_journal_note_edit(&journal, game, &history);
        if (i % BATCH == 0) {
            assert_ok(edit_journal_write(&journal, path, game, &history, (sgf_hashes){0}));
            assert_in_range(size_of(path), 1, MOST_BYTES);
        }
    }
    buffer bytes = {0};
    edit_journal_contents read;
    assert_ok(file_read(path, SIZE_MAX, &bytes));
    assert_ok(edit_journal_read(bytes.data, bytes.length, &read));
    for (int i = 0; i < EDIT_JOURNAL_KEPT_EDITS; i++)
        assert_int_equal(edit_undo(&read.history, read.game), EDIT_COMMENT);
    assert_string_equal(node_comment(game_tip(read.game)), "comment number 39000");
    edit_journal_contents_free(&read);
    buffer_free(&bytes);
    edit_journal_reset(&journal);
    edit_history_free(&history);
    gmk_game_free(game);
}

TEST(a_journal_is_made_again_if_it_goes_and_goes_with_its_game)
{
    play *p = study(game_from_moves(15, GMK_FREESTYLE, "h8 i9"));
    assert_ok(study_delete(p));
    unlink(journal_of(play_file(p)));
    play_set_comment(p, "hello");
    const char *path = kill_play(p);
    p = reopen(path);
    assert_int_equal(study_undo(p, false), EDIT_COMMENT);
    assert_int_equal(study_undo(p, false), EDIT_DELETE);
    play_free(p);
    unlink(path);
    p = study(game_from_moves(15, GMK_FREESTYLE, "h8 i9"));
    assert_ok(study_delete(p));
    play_free(p);
    assert_false(archive_has_journal(path));
}

TEST(saving_an_edit_keeps_the_variation_that_a_step_follows)
{
    play *p = study(large_tree(30, 0));
    play_go_to_node(p, game_tip(play_game(p))->next_sibling);
    const node *variation = game_current(play_game(p));
    play_go_to_move(p, 2);
    play_set_comment(p, "first");
    play_set_comment(p, "second");
    play_go_to_move(p, variation->number);
    assert_ptr_equal(game_current(play_game(p)), variation);
    play_free(p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(random_edits_kills_and_full_disks_lose_nothing),
        scratch_test(a_delete_in_a_past_game_is_undone_another_day),
        scratch_test(playing_on_after_a_delete_leaves_it_to_be_undone),
        scratch_test(a_large_tree_comes_back_after_a_kill_without_its_source),
        scratch_test(a_large_tree_is_whole_when_it_is_opened_over_itself),
        scratch_test(a_save_that_is_cut_at_any_byte_leaves_the_one_before),
        scratch_test(a_game_that_another_program_changed_outranks_its_journal),
        scratch_test(an_outline_whose_journal_is_damaged_says_so_and_is_left_alone),
        scratch_test(a_journal_stays_bounded_and_keeps_the_latest_edits),
        scratch_test(a_journal_is_made_again_if_it_goes_and_goes_with_its_game),
        scratch_test(saving_an_edit_keeps_the_variation_that_a_step_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
