/* Every kernel against the scalar one, and an evaluator that has followed a search against a new
 * one. */
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include "engine/board/moves.h"
#include "engine/network/evaluate.h"

static void fill(int16_t *words, size_t bytes, int most, rng *random)
{
    for (size_t i = 0; i < bytes / sizeof *words; i++) {
        const int dice = rng_below(random, 4);
        words[i] = (int16_t)(dice == 0   ? most
                             : dice == 1 ? -most
                                         : rng_below(random, 2 * most + 1) - most);
    }
}

static void with_every_kernel(void (*check)(const kernel *))
{
    const kernel *const kernels[] = {kernel_avx512(), kernel_avx2(), kernel_neon()};
    for (int i = 0; i < COUNT_OF(kernels); i++)
        check(kernels[i] ? kernels[i] : &kernel_scalar);
}

static evaluator *new_evaluator(const kernel *k, const model *models)
{
    evaluator *e = calloc(1, sizeof *e);
    assert_non_null(e);
    e->kernel = k;
    e->models = models;
    return e;
}

/* All that the network says of a position. */
typedef struct {
    int value;
    evaluation made;
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH], corrected[BOARD_MAX_POINTS];
} opinion;

static int list_empty(const position *pos, int16_t *cells)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (position_is_empty(pos, cell))
            cells[count++] = (int16_t)cell;
    }
    return count;
}

static void find_opinion(evaluator *e, const position *pos, opinion *found)
{
    memset(found, 0, sizeof *found);
    int16_t cells[BOARD_MAX_POINTS];
    const int count = list_empty(pos, cells);
    found->value = evaluator_value(e, pos, &found->made);
    evaluator_policy(e, pos, &found->made, cells, count, found->policies);
    evaluator_look(e, pos, &found->made, cells, count, found->corrected);
}

static void assert_same_opinion(evaluator *a, evaluator *b, const position *pos)
{
    opinion first, second;
    find_opinion(a, pos, &first);
    find_opinion(b, pos, &second);
    assert_memory_equal(&first, &second, sizeof first);
}

static void add_random_stones(position *pos, int count, rng *random)
{
    for (position_undo undo; count > 0; count--) {
        const gmk_point at = random_move(&pos->plain, position_to_move(pos), random);
        position_make(pos, cell_of_point(at), &undo);
    }
}

/* Weights at their limits, or `times` smaller so that the signals are not all clipped. */
static void fill_model(model *m, int times, rng *random)
{
    fill((void *)m, sizeof *m, MOST_WEIGHT / times, random);
    fill((void *)m->gates, sizeof m->gates, MOST_GATE, random);
    fill((void *)m->patterns, sizeof m->patterns, MOST_LOOK / times, random);
    for (int i = 0; i < ROLES * CODES; i++) {
        int16_t(*vectors)[LANES] = m->vectors[i % ROLES][i / ROLES];
        fill(vectors[SIGNAL_FEATURES], sizeof *vectors, i < ROLES ? 0 : MOST_FEATURE / times,
             random);
        fill(vectors[SIGNAL_MESSAGE], sizeof *vectors, i < ROLES ? 0 : MOST_LOOK / times, random);
    }
}

static void compare_kernel(const kernel *vector)
{
    static model models[MODELS];
    rng random = {1};
    for (int round = 0; round < 6; round++) {
        if (round < 4) {
            fill_model(&models[0], 1 + 7 * round, &random);
            models[1] = models[2] = models[0];
        }
        evaluator *plain = new_evaluator(&kernel_scalar, round < 4 ? models : NULL);
        evaluator *other = new_evaluator(vector, round < 4 ? models : NULL);
        board b;
        board_init(&b, GMK_MAX_SIZE - 5 * (round % 4), every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        while (pos.plain.stones < b.size * b.size / 3) {
            assert_same_opinion(plain, other, &pos);
            add_random_stones(&pos, b.size | 1, &random);
        }
        free(plain);
        free(other);
    }
}

TEST(the_kernels_agree_on_every_point_up_to_the_limits_of_their_numbers)
{
    with_every_kernel(compare_kernel);
}

/* The kernels add modulo 2^16, so weights that passed this would misjudge without a sign. */
TEST(the_sum_over_the_largest_board_stays_within_16_bits)
{
    rng random = {4};
    int most = 0;
    for (int round = 0; round < 10; round++) {
        board b;
        board_init(&b, GMK_MAX_SIZE, every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        while (pos.plain.stones < 200) {
            add_random_stones(&pos, 5, &random);
            const gmk_color mover = position_to_move(&pos);
            const model *m = &model_built_in()[model_id_for(b.rule, mover)];
            for (int lane = 0; lane < LANES; lane++) {
                int sum = 0;
                for (int cell = 0; cell < CELLS; cell++) {
                    int feature = 0;
                    for (model_role role = 0; role < ROLES; role++)
                        feature += m->vectors[role][model_code(pos.codes[cell], mover, role)]
                                             [SIGNAL_FEATURES][lane];
                    sum += max_int(0, feature) >> POINT_SHIFT;
                }
                most = max_int(most, sum);
            }
        }
    }
    assert_in_range(most, 1, UINT16_MAX);
}

TEST(arm_runs_the_neon_kernel)
{
#ifdef __aarch64__
    assert_string_equal(kernel_best()->name, "neon");
#else
    assert_null(kernel_neon());
#endif
}

TEST(an_evaluator_is_not_swayed_by_the_positions_that_it_saw_before)
{
    static position_undo undos[60];
    evaluator *used = new_evaluator(NULL, NULL);
    rng random = {2};
    for (int round = 0; round < 15; round++) {
        board b;
        board_init(&b, GMK_MAX_SIZE - round / 2 * 2, every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        for (int step = 0, height = 0; step < 80; step++) {
            if (height == COUNT_OF(undos) || (height > 0 && rng_below(&random, 3) == 0)) {
                position_unmake(&pos, &undos[--height]);
            } else {
                const gmk_point at = random_move(&pos.plain, position_to_move(&pos), &random);
                position_make(&pos, step % 17 ? cell_of_point(at) : NO_CELL, &undos[height++]);
            }
            if (rng_below(&random, 4) == 0) {
                evaluator *fresh = new_evaluator(NULL, NULL);
                assert_same_opinion(used, fresh, &pos);
                free(fresh);
            }
        }
    }
    free(used);
}

TEST(a_look_above_a_bar_corrects_just_the_cells_that_reach_it)
{
    evaluator *e = new_evaluator(NULL, NULL);
    rng random = {3};
    board b;
    board_init(&b, 15, GMK_FREESTYLE);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    add_random_stones(&pos, 30, &random);
    opinion all;
    find_opinion(e, &pos, &all);
    int16_t cells[BOARD_MAX_POINTS];
    const int count = list_empty(&pos, cells);
    const int bars[] = {INT32_MIN, all.policies[count / 2], INT32_MAX};
    for (int round = 0; round < COUNT_OF(bars); round++) {
        opinion some = all;
        evaluator_look_above(e, &pos, &all.made, bars[round], cells, count, some.policies);
        for (int i = 0; i < count; i++)
            assert_int_equal(some.policies[i] - all.policies[i],
                             all.policies[i] >= bars[round] ? all.corrected[i] : 0);
    }
    assert_true(all.corrected[count / 2] != 0);
    free(e);
}

static int value_after(const char *moves)
{
    static evaluator e;
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    position pos;
    position_init(&pos, game_board(game), gmk_game_to_move(game));
    gmk_game_free(game);
    evaluation made;
    return evaluator_value(&e, &pos, &made);
}

TEST(the_value_is_the_movers_and_ignores_how_the_board_is_turned)
{
    assert_true(value_after("h8 a1 i9 o1") > 200);
    assert_true(value_after("a1 h8 o1 i9") < -100);
    assert_int_equal(value_after("c4 e5 d6 f4 e7"), value_after("d13 e11 f12 d10 g11"));
    assert_int_equal(value_after("a2 c5 b3 d5 b5 f2"), value_after("o2 m5 n3 l5 n5 j2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_agree_on_every_point_up_to_the_limits_of_their_numbers),
        cmocka_unit_test(the_sum_over_the_largest_board_stays_within_16_bits),
        cmocka_unit_test(arm_runs_the_neon_kernel),
        cmocka_unit_test(an_evaluator_is_not_swayed_by_the_positions_that_it_saw_before),
        cmocka_unit_test(a_look_above_a_bar_corrects_just_the_cells_that_reach_it),
        cmocka_unit_test(the_value_is_the_movers_and_ignores_how_the_board_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
