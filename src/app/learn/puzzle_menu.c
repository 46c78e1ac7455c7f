/* The action that lists the choices of puzzles, or starts the one that it is given. */
#include "app/learn/course_record.h"
#include "app/learn/puzzles.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "core/names.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU};

static void offer(listing *menu, const app *a, const char *word, const char *label, buffer *note)
{
    listing_offer(menu, a, ACTION_PUZZLES, word, label, buffer_text(note));
    buffer_clear(note);
}

static void add_count(buffer *note, course_tally tally)
{
    wording_add(note, _("%d of %d solved."), tally.solved, tally.puzzles);
}

static bool list_choices(app *a, const puzzle_set *set)
{
    course c = {0};
    listing menu = {.title = _("Puzzles")};
    buffer note = {0};
    const int day = course_today();
    course_open(&c);
    wording_add(&note, _("%d of %d are done."), course_five_of(&c, day).done, COURSE_FIVE);
    puzzle_words_streak(&note, &c, day);
    offer(&menu, a, "today", _("Today's five puzzles"), &note);
    wording_add(&note, "%s", _("They get harder until you miss one."));
    if (c.best_run > 0)
        wording_add(&note, _("Your best is %d."), c.best_run);
    offer(&menu, a, "streak", _("Streak"), &note);
    wording_add(&note, _("Chosen for your rating, %d."), course_rating(&c));
    add_count(&note, course_count(&c, set, NULL, day));
    offer(&menu, a, "next", _("Next puzzle"), &note);
    wording_add(&note, "%s",
                course_daily_is_done(&c, day) ? _("The daily puzzle is solved.")
                                              : _("The same for everybody, and new each day."));
    offer(&menu, a, "daily", _("The daily puzzle"), &note);
    buffer_add_text(&note, _("Wins that you missed, and defences that you did not find."));
    offer(&menu, a, "mistakes", _("Your mistakes"), &note);
    listing_offer(&menu, a, ACTION_STATS, "", NULL, NULL);
    listing_start_group(&menu, _("Kind"));
    buffer_add_text(&note, _("First work out how the other side would win."));
    add_count(&note, course_count(&c, set, &(puzzle_filter){.kinds = PUZZLE_DEFENCES}, day));
    offer(&menu, a, "defence", _("Defence"), &note);
    for (puzzle_kind kind = 0; kind < PUZZLE_KINDS; kind++) {
        buffer_add_text(&note, puzzle_words_kind_help(kind));
        add_count(&note, course_count(&c, set, &(puzzle_filter){.kinds = 1U << kind}, day));
        offer(&menu, a, puzzle_kind_names[kind], puzzle_words_kind(kind), &note);
    }
    listing_start_group(&menu, _("Rule"));
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const puzzle_filter filter = {.by_rule = true, .rule = rules[i]};
        buffer_add_text(&note, _("Only puzzles under this rule."));
        add_count(&note, course_count(&c, set, &filter, day));
        offer(&menu, a, rule_name(rules[i]), wording_rule(rules[i]), &note);
    }
    buffer_free(&note);
    course_free(&c);
    return app_list(a, &menu);
}

/* A kind and a rule may be given together. */
static bool read_plan(const char *text, puzzle_plan *plan)
{
    static const char *const orders[] = {[ORDER_COURSE] = "next",
                                         [ORDER_DAILY] = "daily",
                                         [ORDER_MISTAKES] = "mistakes",
                                         [ORDER_TODAY] = "today",
                                         [ORDER_STREAK] = "streak"};
    const int order = WORDS_FIND(text, orders);
    if (order >= 0) {
        plan->order = (puzzle_order)order;
        return true;
    }
    int64_t number;
    for (char word[32]; words_next(&text, " \t", word, sizeof word);) {
        if (puzzle_kinds_named(word)) {
            plan->filter.kinds |= puzzle_kinds_named(word);
        } else if (rule_from_name(word, &plan->filter.rule)) {
            plan->filter.by_rule = true;
        } else if (text_to_int(word, 1, INT32_MAX, &number)) {
            plan->order = ORDER_IN_TURN;
            plan->number = (int)number;
        } else {
            return false;
        }
    }
    return true;
}

bool do_puzzles(const action_call *call)
{
    app *a = call->app;
    puzzle_set set = {0};
    puzzle_plan plan = {0};
    const bool is_known = read_plan(call->argument, &plan);
    memory_check(puzzle_set_built_in(&set) == GMK_OK);
    puzzle_set_narrow(&set, &plan.filter);
    bool done = true;
    if (!*call->argument)
        list_choices(a, &set);
    else if (!is_known || set.count < max_int(plan.number, 1))
        done = app_say(a, SAY_BAD, _("There are no such puzzles. %s for the list."),
                       APP_PROMPT(a, ACTION_PUZZLES));
    else
        puzzles_start(a, &set, plan);
    puzzle_set_free(&set);
    return done;
}
