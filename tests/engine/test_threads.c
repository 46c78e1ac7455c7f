/* Also run under ThreadSanitizer, by `make test-threads`. */
#include "support/check.h"

#include <pthread.h>
#include <string.h>

#include "base/util.h"
#include "engine/engine.h"
#include "engine/search/memo.h"

typedef struct {
    board board;
    engine_request request;
    engine_answer answer;
    gmk_status status;
    int threads;
    atomic_bool stop;
} errand;

static void *run_errand(void *context)
{
    errand *e = context;
    gmk_engine *engine;
    e->status = gmk_engine_new(3, &engine);
    if (e->status == GMK_OK) {
        engine_configure(engine, e->threads, 0);
        e->status = engine_think(engine, &e->board, GMK_BLACK, &e->request, &e->answer);
    }
    gmk_engine_free(engine);
    return NULL;
}

static board quiet_board(void)
{
    gmk_game *game = game_from_moves(15, GMK_FREESTYLE, "d4 f6 c9 e11");
    const board b = *game_board(game);
    gmk_game_free(game);
    return b;
}

TEST(threads_share_a_search_and_its_node_limit)
{
    errand e = {.board = quiet_board(), .request = {.level = 10, .nodes = 60000}, .threads = 4};
    run_errand(&e);
    assert_ok(e.status);
    assert_true(board_is_free(&e.board, e.answer.move));
    assert_true(e.answer.nodes >= 60000);
}

static void stop_at_depth_five(int64_t depth, UNUSED int64_t deepest, void *context)
{
    if (depth == 5)
        atomic_store(&((errand *)context)->stop, true);
}

TEST(the_stop_flag_ends_every_thread)
{
    errand e = {.board = quiet_board(), .threads = 3};
    e.request = (engine_request){
        .level = 10, .stop = &e.stop, .progress = stop_at_depth_five, .context = &e};
    run_errand(&e);
    assert_ok(e.status);
    assert_true(e.answer.depth >= 5);
}

/* A helper's move may be chosen from an iteration that it has not finished. Whether one is depends
 * on the scheduler, hence the many short searches. */
TEST(the_answer_has_the_depth_asked_for_whichever_thread_found_its_move)
{
    for (int i = 0; i < 40; i++) {
        errand e = {.board = quiet_board(), .threads = 3 + i % 4};
        e.request = (engine_request){.level = 10, .depth = 3 + i % 3};
        run_errand(&e);
        assert_ok(e.status);
        assert_int_equal(e.answer.depth, e.request.depth);
    }
}

TEST(engines_side_by_side_do_not_disturb_each_other)
{
    errand e[2] = {{.board = quiet_board(), .request = {.level = 8}, .threads = 1},
                   {.board = quiet_board(), .request = {.level = 8}, .threads = 2}};
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, run_errand, &e[1]), 0);
    run_errand(&e[0]);
    pthread_join(other, NULL);
    assert_int_equal(e[0].answer.nodes, e[1].answer.nodes);
    assert_true(point_equal(e[0].answer.move, e[1].answer.move));
}

enum { MEMO_ROUNDS = 200000 };

static memo_shortlist shortlist_for(int key)
{
    memo_shortlist list = {.count = SHORTLIST_MOVES};
    for (int i = 0; i < SHORTLIST_MOVES; i++)
        list.cells[i] = list.policies[i] = (int16_t)rng_mix((uint64_t)key * SHORTLIST_MOVES + i);
    return list;
}

/* The keys all fall in one slot. */
static void *keep_shortlists(void *memos)
{
    for (int i = 0; i < MEMO_ROUNDS; i++)
        memo_keep_shortlist(memos, i % 2 ? 2 : 4, shortlist_for(i % 2 ? 2 : 4));
    return NULL;
}

TEST(a_shortlist_that_another_thread_is_replacing_is_found_whole_or_not_at_all)
{
    memo_tables memos = {0};
    assert_true(memo_resize(&memos, 4096));
    const memo_shortlist wanted = shortlist_for(2);
    memo_shortlist found;
    assert_false(memo_find_shortlist(&memos, 2, &found));
    pthread_t writer;
    assert_int_equal(pthread_create(&writer, NULL, keep_shortlists, &memos), 0);
    int torn = 0;
    for (int i = 0; i < MEMO_ROUNDS; i++)
        torn += memo_find_shortlist(&memos, 2, &found) &&
                memcmp(&found, &wanted, offsetof(memo_shortlist, check)) != 0;
    pthread_join(writer, NULL);
    assert_int_equal(torn, 0);
    assert_true(memo_find_shortlist(&memos, 2, &found));
    assert_false(memo_find_shortlist(&memos, 4, &found));
    memo_free(&memos);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_search_and_its_node_limit),
        cmocka_unit_test(the_stop_flag_ends_every_thread),
        cmocka_unit_test(the_answer_has_the_depth_asked_for_whichever_thread_found_its_move),
        cmocka_unit_test(engines_side_by_side_do_not_disturb_each_other),
        cmocka_unit_test(a_shortlist_that_another_thread_is_replacing_is_found_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
