/* What the leaves remember of the search for fours. */
#include "support/check.h"

#include <stdlib.h>

#include "engine/engine.h"
#include "engine/search/searcher.h"

/* Black's four at e2 leaves a closed three on the e file, but no win. */
static const char fails[] = "b2 a2 c2 e1 d2 o15 e3 o13 e4 m15";
/* With f5 and g5, the next four, at e5, makes an open three as well. */
static const char wins[] = "b2 a2 c2 e1 d2 o15 e3 o13 e4 m15 f5 o10 g5 j15";

typedef struct {
    memo_tables memos;
    search_job job;
    searcher s;
} leaf;

static leaf *leaf_after(const char *moves)
{
    leaf *l = calloc(1, sizeof *l);
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, moves);
    assert_true(memo_resize(&l->memos, 1 << 16));
    l->job.memos = &l->memos;
    l->s.job = &l->job;
    l->s.evaluator.kernel = kernel_best();
    position_init(&l->s.pos, game_board(game), gmk_game_to_move(game));
    gmk_game_free(game);
    return l;
}

static void leaf_free(leaf *l)
{
    memo_free(&l->memos);
    free(l);
}

static int fours_at_level(leaf *l, int level)
{
    int first;
    l->job.style = level_style_of(level);
    l->s.nodes = 0;
    leaf_evaluate(&l->s, 0);
    return leaf_fours_once(&l->s, 0, &first);
}

TEST(a_failed_search_is_not_repeated_and_leaves_the_value_as_it_was)
{
    leaf *l = leaf_after(fails);
    assert_int_equal(fours_at_level(l, GMK_MAX_LEVEL), 0);
    assert_true(l->s.nodes > 0);
    const int value = l->s.plies[0].raw.value;
    assert_int_equal(fours_at_level(l, GMK_MAX_LEVEL), 0);
    assert_int_equal(l->s.nodes, 0);
    assert_int_equal(l->s.plies[0].raw.value, value);
    leaf_free(l);
}

TEST(a_weak_level_that_misses_a_win_does_not_hide_it_from_a_strong_one)
{
    leaf *l = leaf_after(wins);
    assert_int_equal(fours_at_level(l, 4), 0);
    assert_true(fours_at_level(l, GMK_MAX_LEVEL) > SCORE_DECIDED);
    assert_true(fours_at_level(l, GMK_MAX_LEVEL) > SCORE_DECIDED);
    leaf_free(l);
}

TEST(a_memo_holds_every_value_with_either_mark)
{
    leaf *l = leaf_after(fails);
    for (int value = -EVALUATE_LIMIT; value <= EVALUATE_LIMIT; value++) {
        const memo_value kept = {value, value % 3 == 0};
        memo_value found;
        memo_keep_value(&l->memos, l->s.pos.totals.key, kept);
        assert_true(memo_find_value(&l->memos, l->s.pos.totals.key, &found));
        assert_int_equal(found.value, kept.value);
        assert_int_equal(found.no_fours, kept.no_fours);
    }
    leaf_free(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_search_is_not_repeated_and_leaves_the_value_as_it_was),
        cmocka_unit_test(a_weak_level_that_misses_a_win_does_not_hide_it_from_a_strong_one),
        cmocka_unit_test(a_memo_holds_every_value_with_either_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
