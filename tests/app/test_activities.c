/* Seeded random visits to activities, one inside another. Whatever is done in one, the activity
 * below is as it was when the user comes back. */
#include <string.h>

#include "app/game/game.h"
#include "app/work.h"
#include "record/record.h"
#include "support/scratch.h"

enum { SEEDS = 8, VISITS = 4, DEEDS = 12, MOST_DEPTH = 3, SIZE = 15, WORK_MS = 10 };

static const struct {
    action_id id;
    const char *argument;
} doors[] = {{ACTION_STUDY, ""},   {ACTION_SETUP, ""},     {ACTION_REVIEW, ""},
             {ACTION_SOLVE, ""},   {ACTION_LEARN, "2"},    {ACTION_PUZZLES, "finish"},
             {ACTION_LIBRARY, ""}, {ACTION_DRILL, "black"}};

static rng random_source;
static int visits_made[COUNT_OF(doors)];

/* ---- A front end that shows nothing, and says yes. ---- */

static const char *name_action(UNUSED const app *a, action_id id, UNUSED char text[KEY_NAME_SIZE])
{
    return action_get(id)->name;
}

static void say(UNUSED app *a, UNUSED say_kind kind, UNUSED const char *text)
{
}

static void ask(app *a, const question *q)
{
    const bool wants_text = q->kind == ASK_LINE || q->kind == ASK_LINES;
    if (q->kind != ASK_FILE_NAME)
        q->then(&(action_call){a, ACTION_NONE, wants_text ? "2" : q->fallback ? q->fallback : ""});
}

static void list(UNUSED app *a, listing *l)
{
    listing_free(l);
}

static void show(UNUSED app *a, document *d)
{
    document_free(d);
}

static void form(UNUSED app *a, UNUSED const form_request *request)
{
}

static void copy(UNUSED app *a, UNUSED const char *label, UNUSED const char *text)
{
}

static action_handler *const no_handlers[ACTION_COUNT];
static const front_end silent = {.place = ON_SCREEN,
                                 .handlers = no_handlers,
                                 .name_action = name_action,
                                 .add_prompt = buffer_add_text,
                                 .has_cursor = true,
                                 .keeps_aids = true,
                                 .list_rows = 10,
                                 .say = say,
                                 .ask = ask,
                                 .list = list,
                                 .show = show,
                                 .form = form,
                                 .copy = copy};

/* ---- The visits. ---- */

/* Waits for any work, and makes the page. */
static void settle(app *a)
{
    app_update(a);
    while (work_in_sight(a)) {
        app_wait(a, NULL, 0, -1);
        app_update(a);
    }
    page shown;
    app_describe(a, &shown);
    page_free(&shown);
}

static void act(app *a, action_id id, const char *argument)
{
    app_run(a, id, argument);
    settle(a);
}

static buffer describe_board(const activity *self)
{
    buffer text = {0};
    const gmk_game *game = play_game(self->play);
    for (const node *n = game_root(game); n; n = node_walk(n)) {
        buffer_printf(&text, "%d %s %d %s%s\n", n->number,
                      node_has_move(n) ? POINT_NAME(node_point(n)) : "-", node_stone_count(n),
                      node_comment(n) ? node_comment(n) : "",
                      n == game_current(game) ? " is shown" : "");
    }
    buffer_printf(&text, "mode %d, result %d, paused %d, clock %d", play_get_mode(self->play),
                  play_result(self->play), play_is_paused(self->play),
                  play_running_clock(self->play));
    return text;
}

/* These are meant to leave the activity, or to put their position in the place of one below. */
static bool hands_over(action_id id)
{
    return id == ACTION_RETURN || id == ACTION_SETUP_DONE || id == ACTION_PLAY_ON ||
           id == ACTION_RETRY || action_get(id)->group == GROUP_FILES;
}

static void do_something(app *a)
{
    int count = 0;
    while (a->top->type->bindings[count].id)
        count++;
    const action_id id = a->top->type->bindings[rng_below(&random_source, count)].id;
    const gmk_point at = {rng_below(&random_source, SIZE), rng_below(&random_source, SIZE)};
    if (rng_below(&random_source, 3) == 0 && activity_binding(a->top, ACTION_PLACE))
        act(a, ACTION_PLACE, POINT_NAME(at));
    else if (!hands_over(id))
        act(a, id, "");
}

static bool is_covered(const app *a, uint64_t serial)
{
    const activity *each = a->top->below;
    while (each && each->serial != serial)
        each = each->below;
    return each != NULL;
}

static void visit(app *a, int depth)
{
    const uint64_t home = a->top->serial;
    const int door = rng_below(&random_source, COUNT_OF(doors));
    buffer before = describe_board(a->top);
    app_run_word(a, doors[door].id, doors[door].argument);
    settle(a);
    if (is_covered(a, home)) {
        visits_made[door]++;
        for (int i = 0; i < DEEDS && is_covered(a, home); i++) {
            if (depth < MOST_DEPTH && i == DEEDS / 2 && !a->top->type->gives_way)
                visit(a, depth + 1);
            else
                do_something(a);
        }
        while (is_covered(a, home))
            act(a, ACTION_RETURN, "");
        buffer after = describe_board(a->top);
        assert_int_equal(a->top->serial, home);
        assert_string_equal(buffer_text(&after), buffer_text(&before));
        buffer_free(&after);
    }
    buffer_free(&before);
}

static void begin(app *a)
{
    app_init(a, &silent);
    a->computer.time_ms = WORK_MS;
    game_begin(a);
    app_attach(a, a);
    act(a, ACTION_NEW, "opponent=person clock=60");
    static const char *const moves[] = {"h8", "a1", "i8", "a3", "j9", "a5", "j10", "c7"};
    for (int i = 0; i < COUNT_OF(moves); i++)
        act(a, ACTION_PLACE, moves[i]);
    assert_int_equal(game_tip(play_game(a->game->play))->number, COUNT_OF(moves));
}

TEST(the_activity_below_is_as_it_was_left)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        random_source = (rng){(uint64_t)seed};
        app a;
        begin(&a);
        for (int i = 0; i < VISITS; i++)
            visit(&a, 1);
        app_attach(&a, NULL);
        app_free(&a);
    }
    /* Without SQLite there is no library to visit. */
    for (int door = 0; door < COUNT_OF(doors); door++)
        assert_true(visits_made[door] > 0 || action_get(doors[door].id)->group == GROUP_LIBRARY);
}

static buffer describe_page(const app *a)
{
    page shown;
    app_describe(a, &shown);
    buffer text = {0};
    for (int i = 0; i < shown.sections.count; i++)
        buffer_add_text(&text, buffer_text(&shown.sections.items[i]->text));
    page_free(&shown);
    return text;
}

TEST(a_review_is_not_changed_by_another_above_it)
{
    app a;
    begin(&a);
    act(&a, ACTION_REVIEW, "1");
    act(&a, ACTION_REVEAL, "");
    const activity *review = a.top;
    buffer before = describe_page(&a);
    act(&a, ACTION_LESSON, "");
    act(&a, ACTION_STUDY, "");
    act(&a, ACTION_PLACE, "o15");
    act(&a, ACTION_REVIEW, "");
    assert_true(a.top->below != a.game && a.top->type == review->type);
    while (a.top != review)
        act(&a, ACTION_RETURN, "");
    buffer after = describe_page(&a);
    assert_string_equal(buffer_text(&after), buffer_text(&before));
    buffer_free(&before);
    buffer_free(&after);
    app_attach(&a, NULL);
    app_free(&a);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_activity_below_is_as_it_was_left),
        scratch_test(a_review_is_not_changed_by_another_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
