#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#include "engine/evaluate.h"
#include "train/fit.h"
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

static int weight(int index)
{
    int16_t value;
    memcpy(&value, (const char *)model_for(GMK_RENJU, GMK_BLACK) + 2 * index, sizeof value);
    return value;
}

TEST(a_sample_holds_the_terms_that_the_engine_adds)
{
    char line[] = "renju 15 2 h8 i9 h9 g7 j8 h7:40";
    sample_set set = {0};
    assert_true(games_read(line, &game) && samples_add_game(&set, &game, 1));
    assert_int_equal(samples_count(&set), 1);
    const sample *lesson = (const void *)set.samples.data;
    const uint16_t *words = (const void *)set.words.data;
    int value = 0, policy = 0;
    for (int i = 0; i < lesson->terms; i++)
        value += weight(words[2 * i]) * words[2 * i + 1];
    for (int i = 0; i < WEIGHTS_PER_MOVE; i++)
        policy += weight(words[2 * lesson->terms + i]);

    board b;
    board_init(&b, 15, GMK_RENJU);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    position_undo undo;
    for (int i = 0; i < 5; i++)
        position_make(&pos, cell_of_point(game.moves[i].played), &undo);
    assert_int_equal(value / MODEL_VALUE_GRAIN, evaluate(&pos));
    assert_int_equal(policy, evaluate_move(&pos, cell_of_point(point_named("h7"))));
    assert_true(lesson->target == 0);
    samples_free(&set);
}

TEST(fitting_lowers_the_loss_on_games_it_has_not_seen)
{
    sample_set sets[2] = {0};
    for (uint64_t seed = 0; seed < 90; seed++) {
        play(GMK_FREESTYLE, 100, seed, &game);
        assert_true(samples_add_game(&sets[seed % 3 == 0], &game, 0));
    }
    fitter *f = fit_new(1);
    const fit_loss before = fit_measure(f, &sets[1]);
    for (int epoch = 0; epoch < 15; epoch++)
        fit_epoch(f, &sets[0], epoch / 15.0, (uint64_t)epoch);
    const fit_loss after = fit_measure(f, &sets[1]);
    assert_true(after.value < before.value - 0.02);
    assert_true(after.policy < before.policy - 0.2);
    fit_free(f);
    samples_free(&sets[0]);
    samples_free(&sets[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_game_and_it_reads_back),
        cmocka_unit_test(a_damaged_line_is_no_game),
        cmocka_unit_test(a_sample_holds_the_terms_that_the_engine_adds),
        cmocka_unit_test(fitting_lowers_the_loss_on_games_it_has_not_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
