#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/search/picker.h"
#include "train/fit.h"
#include "train/quantise.h"
#include "train/selfplay.h"

static training_game game, again;

static void play(gmk_rule rule, uint64_t nodes, uint64_t seed, training_game *into)
{
    gmk_engine *engine;
    assert_ok(gmk_engine_new(0, &engine));
    assert_ok(selfplay_game(engine, rule, nodes, seed, SELFPLAY_EXPLORING, into));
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

TEST(an_earnest_game_has_only_the_moves_that_the_search_chose)
{
    gmk_engine *engine;
    assert_ok(gmk_engine_new(0, &engine));
    for (uint64_t seed = 0; seed < 4; seed++) {
        assert_ok(selfplay_game(engine, GMK_FREESTYLE, 300, seed, SELFPLAY_EARNEST, &game));
        assert_true(game.moves[game.length - 1].searched);
        for (int i = 0; i < game.length; i++)
            assert_int_equal(game.sides[i].length, 0);
    }
    gmk_engine_free(engine);
}

TEST(the_shown_chance_is_less_sure_than_the_networks_own)
{
    assert_float_equal(engine_win_chance(280), 0.731, 0.001);
    assert_float_equal(engine_model_chance(200), 0.731, 0.001);
    assert_float_equal(engine_win_chance(0), 0.5, 0);
    assert_float_equal(engine_win_chance(-SCORE_WIN), 0, 0);
}

TEST(a_position_that_fours_win_is_not_taught)
{
    /* Black's four at k8 prepares a four and a three at k9. */
    char lines[][96] = {"freestyle 15 2 h8 g8 i8 a1 j8 a4 k11 k7 k10 o1 h9 o4 i9 a15 k8:29989",
                        "freestyle 15 2 h8 g8 i8 a1 j8 a4 k8:29989"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        sample_set set = {0};
        assert_true(games_read(lines[i], &game) && samples_add_game(&set, &game));
        assert_int_equal(samples_count(&set), i);
        samples_free(&set);
    }
}

TEST(a_side_line_is_taught_from_its_own_stones_and_scores)
{
    char line[] = "freestyle 15 1 h8 i9:0/a1/i9:400 h9:0/b2/h9:200";
    sample_set set = {0};
    assert_true(games_read(line, &game) && samples_add_game(&set, &game));
    assert_int_equal(samples_count(&set), 4);
    static const struct {
        int stones, score;
        const char *last;
    } wanted[] = {{1, 0, "h8"}, {2, 0, "i9"}, {3, 200, "b2"}, {2, 400, "a1"}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        position pos;
        samples_position(&set, samples_at(&set, (size_t)i), &pos);
        assert_int_equal(pos.plain.stones, wanted[i].stones);
        assert_point(cell_point(pos.totals.recent[0]), wanted[i].last);
        assert_float_equal(samples_at(&set, (size_t)i)->target,
                           engine_model_chance(wanted[i].score), 0.001);
    }
    samples_free(&set);
}

TEST(an_exploring_game_keeps_its_random_moves_in_side_lines)
{
    int sides = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        play(GMK_FREESTYLE, 1000, seed, &game);
        for (int i = 0; i < game.length; i++) {
            const side_line *side = &game.sides[i];
            sides += side->length > 0;
            assert_true(!side->length || !point_equal(side->moves[0].played, game.moves[i].played));
            for (int j = 0; j < side->length; j++)
                assert_int_equal(side->moves[j].searched, j > 0);
        }
    }
    assert_true(sides >= 6);
}

TEST(a_damaged_line_is_no_game)
{
    char lines[][48] = {"",
                        "renju 15",
                        "chess 15 1 h8",
                        "renju 15 1 h8 h8",
                        "renju 9 1 k1",
                        "renju 15 1 h8:x",
                        "renju 15 1 h8:5:i9",
                        "renju 15 1 h8/",
                        "renju 15 1 h8 i9/h8",
                        "renju 15 1 h8/a1/a2/a3/a4/a5/a6"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_false(games_read(lines[i], &game));
}

/* The loss of the engine's own integers on a sample, as the trainer counts it. */
static void add_engines_loss(evaluator *e, const sample_set *set, const sample *example,
                             pass_loss *sum)
{
    position pos;
    samples_position(set, example, &pos);
    evaluation made;
    const double chance = engine_model_chance(evaluator_value(e, &pos, &made));
    const double target = example->target;
    sum->value += target * log(target / chance) + (1 - target) * log((1 - target) / (1 - chance));
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int count = picker_candidates(&pos, cells);
    const int bar = evaluator_policy(e, &pos, &made, cells, count, policies) - LOOK_MARGIN;
    evaluator_look_above(e, &pos, &made, bar, cells, count, policies);
    double total = 0, best = 0;
    for (int i = 0; i < count; i++) {
        const double share = exp((double)policies[i] / MODEL_POLICY_UNIT);
        total += share;
        best += cells[i] == example->best ? share : 0;
    }
    sum->policy -= log(best / total);
}

TEST(the_engines_integers_follow_the_trainers_floats)
{
    static evaluator e;
    char line[] = "renju 15 1 h8 i9 h9:90 g7:-60 j8:40 h7:0 i7:70 g9:-30 g8:0 i8:0 k9:10 h6:0";
    sample_set set = {0};
    assert_true(games_read(line, &game) && samples_add_game(&set, &game));
    assert_in_range(samples_count(&set), 6, 10);
    rows *r = quantise_undo();
    pass *p = pass_new();
    for (size_t i = 0; i < samples_count(&set); i++) {
        pass_loss floats = {0}, integers = {0};
        pass_run(p, r, &set, samples_at(&set, i), false, &floats);
        add_engines_loss(&e, &set, samples_at(&set, i), &integers);
        assert_true(fabs(integers.value - floats.value) < 0.01 + 0.05 * floats.value);
        assert_true(fabs(integers.policy - floats.policy) < 0.1);
    }
    free(p);
    rows_free(r);
    samples_free(&set);
}

TEST(a_refit_starts_from_the_engines_own_weights)
{
    static model models[MODELS];
    rows *r = quantise_undo();
    quantise(r, models);
    rows_free(r);
    assert_true(memcmp(models, model_built_in(), sizeof models) == 0);
}

TEST(a_refit_to_one_rule_leaves_the_others_as_they_were)
{
    static model models[MODELS];
    for (int renju = 0; renju < 2; renju++) {
        sample_set set = {0};
        play(renju ? GMK_RENJU : GMK_FREESTYLE, 300, 4, &game);
        assert_true(samples_add_game(&set, &game));
        rows *r = quantise_undo();
        fitter *f = fit_new(r);
        for (int epoch = 0; epoch < 8; epoch++)
            fit_epoch(f, &set, epoch, 8);
        quantise(r, models);
        for (model_id id = 0; id < MODELS; id++)
            assert_int_equal(memcmp(&models[id], &model_built_in()[id], sizeof(model)) == 0,
                             (id == MODEL_COMMON) == renju);
        fit_free(f);
        rows_free(r);
        samples_free(&set);
    }
}

TEST(two_threads_meet_every_sample_once)
{
    sample_set set = {0};
    for (uint64_t seed = 0; samples_count(&set) < 1500; seed++) {
        play(GMK_RENJU, 100, seed, &game);
        assert_true(samples_add_game(&set, &game));
    }
    rows *r = quantise_undo();
    pass *p = pass_new();
    pass_loss alone = {0};
    for (size_t i = 0; i < samples_count(&set); i++)
        pass_run(p, r, &set, samples_at(&set, i), false, &alone);
    fitter *f = fit_new(r);
    const pass_loss shared = fit_measure(f, &set);
    assert_float_equal(shared.value, alone.value, 0.001);
    assert_float_equal(shared.policy, alone.policy, 0.001);
    assert_int_equal(fit_epoch(f, &set, 0, 1).policies, alone.policies);
    fit_free(f);
    free(p);
    rows_free(r);
    samples_free(&set);
}

TEST(fitting_lowers_the_loss_on_games_it_has_not_seen)
{
    sample_set sets[2] = {0};
    for (uint64_t seed = 0; seed < 180; seed++) {
        play(GMK_FREESTYLE, 100, seed, &game);
        assert_true(samples_add_game(&sets[seed % 3 == 0], &game));
    }
    rows *r = rows_new(NULL);
    fitter *f = fit_new(r);
    const pass_loss before = fit_measure(f, &sets[1]);
    for (int epoch = 0; epoch < 8; epoch++)
        fit_epoch(f, &sets[0], epoch, 8);
    const pass_loss after = fit_measure(f, &sets[1]);
    assert_true(after.value < before.value - 0.02 * after.values);
    assert_true(after.policy < before.policy - 0.2 * after.policies);
    fit_free(f);
    rows_free(r);
    samples_free(&sets[0]);
    samples_free(&sets[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_game_and_it_reads_back),
        cmocka_unit_test(an_earnest_game_has_only_the_moves_that_the_search_chose),
        cmocka_unit_test(the_shown_chance_is_less_sure_than_the_networks_own),
        cmocka_unit_test(a_position_that_fours_win_is_not_taught),
        cmocka_unit_test(a_side_line_is_taught_from_its_own_stones_and_scores),
        cmocka_unit_test(an_exploring_game_keeps_its_random_moves_in_side_lines),
        cmocka_unit_test(a_damaged_line_is_no_game),
        cmocka_unit_test(the_engines_integers_follow_the_trainers_floats),
        cmocka_unit_test(a_refit_starts_from_the_engines_own_weights),
        cmocka_unit_test(a_refit_to_one_rule_leaves_the_others_as_they_were),
        cmocka_unit_test(two_threads_meet_every_sample_once),
        cmocka_unit_test(fitting_lowers_the_loss_on_games_it_has_not_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
