#include "support/check.h"

#include <math.h>
#include <string.h>

#include "engine/search/picker.h"
#include "train/look.h"
#include "train/quantise.h"
#include "train/selfplay.h"

static training_game game, again;

static void play(gmk_rule rule, uint64_t nodes, uint64_t seed, training_game *into)
{
    gmk_engine *engine;
    assert_ok(gmk_engine_new(0, &engine));
    assert_ok(selfplay_game(engine, rule, nodes, seed, into));
    gmk_engine_free(engine);
}

TEST(a_seed_gives_one_game_and_it_reads_back)
{
    buffer first = {0}, second = {0};
    play(GMK_RENJU, 300, 4, &game);
    games_write(&first, &game);
    play(GMK_RENJU, 300, 4, &again);
    games_write(&second, &again);
    assert_true(games_read(second.data, &again));
    buffer_clear(&second);
    games_write(&second, &again);
    assert_string_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_damaged_line_is_no_game)
{
    char lines[][32] = {
        "", "renju 15", "chess 15 1 h8", "renju 15 1 h8 h8", "renju 9 1 k1", "renju 15 1 h8:x"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_false(games_read(lines[i], &game));
}

/* The trainer's loss for one position shows the value that it computes there. */
TEST(the_engines_integers_follow_the_trainers_floats)
{
    static model models[MODELS];
    static evaluator e;
    char line[] = "renju 15 2 h8 i9 h9 g7 j8 h7:40";
    sample_set set = {0};
    assert_true(games_read(line, &game) && samples_add_game(&set, &game));
    assert_int_equal(samples_count(&set), 1);
    rows *r = rows_new(NULL);
    for (int epoch = 0; epoch < 3; epoch++)
        fit_epoch(r, &set, epoch, 3);
    const fit_loss loss = fit_measure(r, &set);
    quantise(r, models);

    board b;
    board_init(&b, 15, GMK_RENJU);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    evaluator_init(&e, kernel_best(), &pos);
    memset(e.plies[0].sums, 0, sizeof e.plies[0].sums);
    e.models[GMK_WHITE] = &models[MODEL_RENJU_WHITE];
    point_codes codes[15 * 15], nothing[15 * 15] = {{{0}}};
    for (int i = 0; i < 15 * 15; i++)
        codes[i] = pos.points[cell_of_point(board_point(&b, i))].code;
    uint16_t *sum = e.plies[0].sums[GMK_WHITE];
    kernel_scalar.update(e.models[GMK_WHITE], GMK_WHITE, nothing, codes, 15 * 15, sum, sum);
    position_undo undos[5];
    for (int i = 0; i < 5; i++) {
        position_make(&pos, cell_of_point(game.moves[i].played), &undos[i]);
        evaluator_make(&e, &undos[i]);
    }

    const double target = ((const sample *)(const void *)set.samples.data)->target;
    const double chance = engine_win_chance(evaluator_value(&e, &pos));
    assert_true(fabs(target * log(chance) + (1 - target) * log(1 - chance) + loss.value) < 0.02);
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int count = picker_candidates(&pos, cells);
    evaluator_policy(&e, &pos, cells, count, policies);
    double total = 0, best = 0;
    for (int i = 0; i < count; i++) {
        const double share = exp((double)policies[i] / MODEL_POLICY_UNIT);
        total += share;
        best += cells[i] == cell_of_point(point_named("h7")) ? share : 0;
    }
    assert_true(fabs(log(best / total) + loss.policy) < 0.05);
    rows_free(r);
    samples_free(&set);
}

/* The mean loss of the engine's own policy, with its second look, on the moves of `game`. */
static double policy_loss(const model models[MODELS])
{
    static evaluator e;
    board b;
    board_init(&b, game.size, game.rule);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    double loss = 0, lessons = 0;
    for (const training_move *move = game.moves; move < game.moves + game.length; move++) {
        if (move->searched && move->score > -SCORE_DECIDED && !samples_is_forced(&pos)) {
            int16_t cells[BOARD_MAX_POINTS];
            int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
            const int count = picker_candidates(&pos, cells);
            evaluator_init_with(&e, kernel_best(), &pos, models);
            const int bar = evaluator_policy(&e, &pos, cells, count, policies) - LOOK_MARGIN;
            double total = 0, best = 0;
            for (int i = 0; i < count; i++) {
                if (policies[i] >= bar)
                    evaluator_look(&e, &pos, &cells[i], 1, &policies[i]);
                const double share = exp((double)policies[i] / MODEL_POLICY_UNIT);
                total += share;
                best += cells[i] == cell_of_point(move->best) ? share : 0;
            }
            loss -= log(best / total);
            lessons++;
        }
        position_undo undo;
        position_make(&pos, cell_of_point(move->played), &undo);
    }
    return loss / lessons;
}

TEST(the_second_look_learns_a_game_and_the_engine_follows_it)
{
    static model models[MODELS];
    memcpy(models, model_built_in(), sizeof models);
    char line[] = "renju 15 2 h8 i9 h9:0 g7:0 j8:0 h7:0 i7:0 g9:0 g8:0 i8:0 k9:0 h6:0";
    look_set set = {0};
    assert_true(games_read(line, &game) && look_add_game(&set, models, &game));
    rows *r = rows_new(NULL);
    const double before = look_measure(r, &set).policy;
    for (int epoch = 0; epoch < 10; epoch++)
        look_epoch(r, &set, epoch, 10);
    const double after = look_measure(r, &set).policy;
    assert_true(after < before - 0.2);
    quantise_look(r, models);
    assert_true(fabs(policy_loss(models) - after) < 0.05);
    rows_free(r);
    look_free(&set);
}

TEST(a_refit_starts_from_the_engines_own_weights)
{
    static model models[MODELS];
    rows *r = quantise_undo();
    quantise(r, models);
    rows_free(r);
    assert_memory_equal(&models[MODEL_COMMON], model_for(GMK_FREESTYLE, GMK_BLACK), sizeof(model));
    assert_memory_equal(&models[MODEL_RENJU_BLACK], model_for(GMK_RENJU, GMK_BLACK), sizeof(model));
    assert_memory_equal(&models[MODEL_RENJU_WHITE], model_for(GMK_RENJU, GMK_WHITE), sizeof(model));
}

TEST(fitting_lowers_the_loss_on_games_it_has_not_seen)
{
    sample_set sets[2] = {0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        play(GMK_FREESTYLE, 100, seed, &game);
        assert_true(samples_add_game(&sets[seed % 3 == 0], &game));
    }
    rows *r = rows_new(NULL);
    const fit_loss before = fit_measure(r, &sets[1]);
    for (int epoch = 0; epoch < 10; epoch++)
        fit_epoch(r, &sets[0], epoch, 10);
    const fit_loss after = fit_measure(r, &sets[1]);
    assert_true(after.value < before.value - 0.02);
    assert_true(after.policy < before.policy - 0.2);
    rows_free(r);
    samples_free(&sets[0]);
    samples_free(&sets[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_game_and_it_reads_back),
        cmocka_unit_test(a_damaged_line_is_no_game),
        cmocka_unit_test(the_engines_integers_follow_the_trainers_floats),
        cmocka_unit_test(the_second_look_learns_a_game_and_the_engine_follows_it),
        cmocka_unit_test(a_refit_starts_from_the_engines_own_weights),
        cmocka_unit_test(fitting_lowers_the_loss_on_games_it_has_not_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
