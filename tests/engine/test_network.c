/* Every kernel against the scalar one, and the incremental sum against a recount. */
#include "support/check.h"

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

static void compare_arithmetic(const kernel *vector)
{
    static model m;
    rng random = {1};
    fill((void *)m.vectors, sizeof m.vectors, MOST_FEATURE, &random);
    const kernel *kernels[2] = {&kernel_scalar, vector};
    for (int round = 0; round < 300; round++) {
        point_codes codes[2][48];
        for (int i = 0; i < 2 * 2 * 48; i++)
            codes[i % 2][i / 4].of[i / 2 % 2] =
                (uint16_t)(rng_below(&random, CODES) | rng_below(&random, THREATS) << CODE_BITS);
        int16_t inputs[MODEL_INPUTS], interests[LANES];
        fill(inputs, sizeof inputs, round % 2 ? UINT16_MAX >> SUM_SHIFT : 200, &random);
        fill(interests, sizeof interests, MOST_SIGNAL, &random);
        fill((void *)m.hidden, sizeof m.hidden, MOST_WEIGHT, &random);
        fill(m.hidden_bias, sizeof m.hidden_bias, MOST_FEATURE, &random);
        const int count = round % 42;
        const gmk_color mover = (gmk_color)(round / 2 % 2);
        const model *weights = &m;
        uint16_t sums[2][LANES];
        int16_t outputs[2][LANES];
        int32_t products[2][48] = {{0}};
        for (int k = 0; k < 2; k++) {
            kernels[k]->update(weights, mover, codes[0], codes[1], count, (uint16_t *)inputs,
                               sums[k]);
            kernels[k]->layer(inputs, MODEL_INPUTS, weights->hidden, m.hidden_bias,
                              round % 3 ? 0 : -MOST_SIGNAL, outputs[k]);
            kernels[k]->match(weights, mover, interests, codes[0], count, products[k]);
        }
        assert_memory_equal(sums[0], sums[1], sizeof sums[0]);
        assert_memory_equal(outputs[0], outputs[1], sizeof outputs[0]);
        assert_memory_equal(products[0], products[1], (size_t)count * sizeof(int32_t));
    }
}

TEST(the_kernels_agree_at_the_limits_of_their_numbers)
{
    with_every_kernel(compare_arithmetic);
}

static void add_random_stones(position *pos, int count, rng *random)
{
    for (position_undo undo; count > 0; count--) {
        const gmk_point at = random_move(&pos->plain, position_to_move(pos), random);
        position_make(pos, cell_of_point(at), &undo);
    }
}

static void compare_looks(const kernel *vector)
{
    static model_look m;
    rng random = {3};
    for (int round = 0; round < 6; round++) {
        int16_t interests[LANES];
        fill((void *)&m, sizeof m, round < 2 ? MOST_LOOK : 60, &random);
        fill(interests, sizeof interests, MOST_SIGNAL, &random);
        board b;
        board_init(&b, GMK_MAX_SIZE - 3 * round, every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        add_random_stones(&pos, 2 * b.size + round, &random);
        for (int i = 0; i < b.size * b.size; i++) {
            const int cell = cell_of_point(board_point(&b, i));
            assert_int_equal(vector->look(&m, &pos, cell, interests),
                             kernel_scalar.look(&m, &pos, cell, interests));
        }
    }
}

TEST(the_kernels_agree_on_the_second_look_at_every_point)
{
    with_every_kernel(compare_looks);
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
            const model *m = model_for(b.rule, mover);
            for (int lane = 0; lane < LANES; lane++) {
                int sum = 0;
                for (int cell = 0; cell < CELLS; cell++) {
                    const point_codes *codes = &pos.points[cell].code;
                    sum += max_int(0, kernel_vector(m, mover, ROLE_MOVER, codes)[lane] +
                                          kernel_vector(m, mover, ROLE_WAITER, codes)[lane]);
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

TEST(the_lazy_sum_equals_a_recount_after_any_making_and_unmaking)
{
    static position_undo undos[60];
    static evaluator e;
    rng random = {2};
    for (int round = 0; round < 20; round++) {
        board b;
        board_init(&b, 9 + round % 14, every_rule[round % 5]);
        position pos;
        position_init(&pos, &b, GMK_BLACK);
        evaluator_init(&e, &kernel_scalar, &pos);
        for (int step = 0, height = 0; step < 120; step++) {
            if (height == COUNT_OF(undos) || (height > 0 && rng_below(&random, 3) == 0)) {
                evaluator_unmake(&e);
                position_unmake(&pos, &undos[--height]);
            } else {
                const gmk_point at = random_move(&pos.plain, position_to_move(&pos), &random);
                position_make(&pos, step % 17 ? cell_of_point(at) : NO_CELL, &undos[height]);
                evaluator_make(&e, &undos[height++]);
            }
            if (rng_below(&random, 3) == 0)
                assert_int_equal(evaluator_value(&e, &pos), evaluate(&pos));
        }
    }
}

static int value_after(const char *moves)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    position pos;
    position_init(&pos, game_board(game), gmk_game_to_move(game));
    gmk_game_free(game);
    return evaluate(&pos);
}

TEST(the_value_is_the_movers_and_ignores_how_the_board_is_turned)
{
    assert_true(value_after("h8 a1 i9 o1") > 200);
    assert_true(value_after("a1 h8 o1 i9") < -100);
    assert_int_equal(value_after("c4 e5 d6 f4 e7"), value_after("d13 e11 f12 d10 g11"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_agree_at_the_limits_of_their_numbers),
        cmocka_unit_test(the_kernels_agree_on_the_second_look_at_every_point),
        cmocka_unit_test(the_sum_over_the_largest_board_stays_within_16_bits),
        cmocka_unit_test(arm_runs_the_neon_kernel),
        cmocka_unit_test(the_lazy_sum_equals_a_recount_after_any_making_and_unmaking),
        cmocka_unit_test(the_value_is_the_movers_and_ignores_how_the_board_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
