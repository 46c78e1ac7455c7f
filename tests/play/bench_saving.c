/* How long an edit in a tree of a million nodes takes to reach the disk. The time is that of the
 * whole call, which returns after fsync. Usage: bench_saving [NODES]; TMPDIR picks the disk. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "core/symmetry.h"
#include "play/browse.h"
#include "play/large_tree.h"
#include "play/study.h"
#include "support/scratch.h"

enum { ROUNDS = 9, COMMENT_GAP = 10 };

typedef void action(play *p);

static void comment(play *p)
{
    const bool has_one = node_comment(game_current(play_game(p))) != NULL;
    assert_int_equal(play_set_comment(p, has_one ? "" : "Worth another look."), PLAY_DONE);
}

static void add_move(play *p)
{
    assert_int_equal(play_move(p, (gmk_point){14, gmk_game_move_count(play_game(p))}), PLAY_DONE);
}

static void delete_line(play *p)
{
    play_go_to_move(p, 2);
    assert_ok(study_delete(p));
}

static void flip(play *p)
{
    assert_ok(study_turn(p, SYMMETRY_FLIP_X));
}

static void undo_edit(play *p)
{
    assert_int_not_equal(study_undo(p, false), EDIT_NONE);
}

static int in_order(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* `before` may be NULL. */
static void measure(const char *name, size_t nodes, bool browsed, action *before, action *timed)
{
    double wall_ms[ROUNDS], cpu_ms[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        scratch_setup(NULL);
        play *p = play_new(scratch_path("games"));
        play_start(p, large_tree(nodes, COMMENT_GAP), &(play_state){0}, player_keyboard(),
                   player_keyboard(), NULL);
        if (browsed)
            play_browse(p);
        if (before)
            before(p);
        const int64_t started_us = clock_us();
        const clock_t started_cpu = clock();
        timed(p);
        cpu_ms[i] = (double)(clock() - started_cpu) * 1000 / CLOCKS_PER_SEC;
        wall_ms[i] = (double)(clock_us() - started_us) / 1000;
        assert_true(play_file(p) && !play_is_unsaved(p));
        play_free(p);
        scratch_teardown(NULL);
    }
    qsort(wall_ms, ROUNDS, sizeof *wall_ms, in_order);
    qsort(cpu_ms, ROUNDS, sizeof *cpu_ms, in_order);
    printf("%-22s %9.1f %9.1f %9.1f\n", name, wall_ms[ROUNDS / 2], wall_ms[ROUNDS - 1],
           cpu_ms[ROUNDS / 2]);
}

int main(int argc, char **argv)
{
    const size_t nodes = argc > 1 ? strtoul(argv[1], NULL, 10) : 1000000;
    printf("%zu nodes, every tenth with a comment; milliseconds, of %d rounds\n", nodes, ROUNDS);
    printf("%-22s %9s %9s %9s\n", "", "median", "worst", "CPU");
    measure("first edit: comment", nodes, true, NULL, comment);
    measure("first edit: delete", nodes, true, NULL, delete_line);
    measure("first edit: flip", nodes, true, NULL, flip);
    measure("later edit: comment", nodes, true, comment, comment);
    measure("later edit: move", nodes, true, comment, add_move);
    measure("later edit: delete", nodes, true, comment, delete_line);
    measure("later edit: flip", nodes, true, comment, flip);
    measure("undoing a delete", nodes, true, delete_line, undo_edit);
    measure("a move, playing on", nodes, false, add_move, add_move);
    return 0;
}
