#include "app/learn/puzzles.h"

#include "app/learn/course_record.h"
#include "app/learn/exercise.h"
#include "app/learn/summary.h"
#include "base/i18n.h"
#include "text/puzzle_words.h"
#include "text/wording.h"

enum {
    /* A streak starts so far below the user's rating, and each puzzle is so much harder. */
    STREAK_START = -400,
    STREAK_STEP = 40
};

typedef struct {
    exercise base;
    puzzle_set set;
    puzzle_plan plan;
    course_sitting sitting;
    int index;          /* of the latest that was set in turn */
    puzzle_entry entry; /* on the board; its row may be gone */
    bool is_own, is_daily;
    int day, rating_before;

    session session; /* if the order makes it one */
    bool is_in_results;

    /* Saved games are searched for mistakes while the puzzles go on, as if by another copy. */
    work scanning;
    course scanned;
} puzzle_sitting;

static bool is_session(const puzzle_sitting *m)
{
    return m->plan.order >= ORDER_TODAY;
}

/* A puzzle counts from its first move that tells, or its first help. */
static void add_result(puzzle_sitting *m, bool unaided)
{
    if (!is_session(m) || m->is_in_results)
        return;
    m->is_in_results = true;
    session_add(&m->session, &m->base.record, m->entry.id, unaided, m->day);
    if (session_is_over(&m->session))
        m->base.next_label = _("How it went");
}

static void describe_cost(puzzle_sitting *m, course_mark mark)
{
    exercise *e = &m->base;
    const bool is_rated = !mark.tried && !m->entry.own_row;
    const int points = is_rated ? course_cost_of_help(&e->record, m->entry.rating) : 0;
    buffer_clear(&e->cost);
    e->skip_costs = m->plan.order == ORDER_STREAK;
    if (m->plan.order == ORDER_STREAK)
        wording_add(&e->cost, "%s", _("A hint ends your streak."));
    if (points > 0)
        wording_add(&e->cost,
                    P_("A hint costs %d rating point.", "A hint costs %d rating points.", points),
                    points);
    else if (!e->cost.length && (!m->entry.own_row || m->is_own))
        wording_add(&e->cost, "%s", _("With a hint, this one will come back."));
}

static void describe(puzzle_sitting *m, const puzzle *p, const char *name)
{
    exercise *e = &m->base;
    const course_mark mark = course_mark_of(&e->record, m->entry.id);

    buffer_clear(&e->title);
    buffer_clear(&e->text);
    buffer_add_text(&e->title, name);
    puzzle_words_goal(&e->text, p);
    buffer_add_text(&e->text, "\n\n");
    puzzle_words_advice(&e->text, p, m->plan.filter.kinds == 1U << p->kind);
    describe_cost(m, mark);
    if (m->entry.own_row && !m->is_own)
        return;
    buffer_add_text(&e->text, "\n\n");
    if (m->is_own)
        wording_add(&e->text, "%s", _("You went wrong here before."));
    else if (course_is_due(&e->record, mark.id, m->day))
        wording_add(&e->text, "%s", _("This one has come back for another try."));
    else
        wording_add(&e->text, _("It is rated %d, and you are rated %d."), p->rating,
                    course_rating(&e->record));
}

static bool put(puzzle_sitting *m, const puzzle_entry *entry)
{
    exercise *e = &m->base;
    puzzle p;
    if (!puzzle_read_row(entry->row, &p))
        return false;
    const int place = puzzle_set_find(&m->set, entry->id);
    m->entry = *entry;
    m->is_in_results = false;
    m->is_own = entry->own_row && puzzle_set_find(&e->record.mistakes, entry->id) >= 0;
    m->rating_before = course_rating(&e->record);
    buffer name = {0}, title = {0};
    buffer_printf(&name, place < 0 ? _("Puzzle") : _("Puzzle %d"), place + 1);
    if (m->is_daily)
        buffer_add_text(&title, _("Today's puzzle"));
    else if (is_session(m))
        session_add_title(&title, &m->session);
    else if (place < 0)
        buffer_add_text(&title, _("One of your mistakes"));
    else
        buffer_printf(&title, _("Puzzle %d of %d"), place + 1, m->set.count);
    describe(m, &p, buffer_text(&title));
    e->next_label = _("Next puzzle");
    exercise_set_puzzle(e, &p, buffer_text(&name));
    buffer_free(&name);
    buffer_free(&title);
    return true;
}

/* Each is set once, those that are due first; then the course takes over. */
static const puzzle_entry *next_mistake(puzzle_sitting *m)
{
    exercise *e = &m->base;
    const puzzle_set *own = &e->record.mistakes;
    while (++m->index < own->count) {
        const puzzle_entry *entry = &own->entries[m->index];
        if (!course_mark_of(&e->record, entry->id).solved ||
            course_is_due(&e->record, entry->id, m->day))
            return entry;
    }
    m->plan.order = ORDER_COURSE;
    wording_add(&e->words, "%s",
                own->count > 0 ? _("No more of your mistakes are waiting, so the course goes on.")
                               : _("No mistake was found in your latest games, so here is a puzzle "
                                   "from the course."));
    return NULL;
}

static bool go(exercise *e, UNUSED int way)
{
    puzzle_sitting *m = (puzzle_sitting *)e;
    const puzzle_entry *entry = NULL;
    if (m->plan.order == ORDER_STREAK && e->is_set)
        add_result(m, false); /* if it was skipped */
    if (is_session(m) && session_is_over(&m->session)) {
        summary_open(e->base.app, &m->session, m->plan.filter, &e->record, m->day);
        return true;
    }
    if (is_session(m) && e->is_set && !m->is_in_results)
        wording_add(&e->words, "%s", _("Here is another in its place."));
    /* Five that were begun before midnight stay that day's. */
    if (m->plan.order != ORDER_TODAY)
        m->day = course_today();
    m->is_daily = m->plan.order == ORDER_DAILY;
    course_refresh(&e->record);
    if (m->is_daily) {
        entry = &m->set.entries[course_daily(&m->set, m->day)];
        m->plan.order = ORDER_COURSE;
    } else if (m->plan.order == ORDER_IN_TURN) {
        m->index = m->plan.number > 0 ? m->plan.number - 1
                                      : course_next_in_order(&e->record, &m->set, m->index, m->day);
        m->plan.number = 0;
        entry = &m->set.entries[m->index];
    } else if (m->plan.order == ORDER_MISTAKES) {
        entry = next_mistake(m);
    } else if (m->plan.order == ORDER_STREAK) {
        m->sitting.harder_by = STREAK_START + STREAK_STEP * m->session.results.count;
    }
    return put(m, entry ? entry
                        : course_next(&e->record, &m->set, &m->plan.filter, &m->sitting, m->day));
}

/* Only the built-in puzzles are rated: anybody can make a file of easy ones. */
static void note(exercise *e, course_event event)
{
    puzzle_sitting *m = (puzzle_sitting *)e;
    const bool built_in = !m->entry.own_row;
    if (event == COURSE_FAILED && !built_in) /* so that one from a file comes back too */
        course_keep_mistakes(&e->record, &(puzzle_set){&m->entry, .count = 1}, m->day);
    exercise_record(e, event, m->entry.id, built_in ? m->entry.rating : 0);
    add_result(m, event == COURSE_UNAIDED);
    puzzle_words_rating_since(&e->words, &e->record, m->rating_before);
    m->rating_before = course_rating(&e->record);
    if (event < COURSE_SOLVED)
        return;
    e->verdict = _("Solved!");
    if (m->is_daily) {
        /* The day on which it was set, which may have ended since. */
        if (!course_daily_is_done(&e->record, m->day))
            course_note(&e->record, COURSE_DAILY, 0, 0, m->day);
        puzzle_words_streak(&e->words, &e->record, m->day);
    } else if (!is_session(m) && puzzle_set_find(&m->set, m->entry.id) >= 0) {
        const course_tally tally = course_count(&e->record, &m->set, NULL, m->day);
        wording_add(&e->words, _("That makes %d of %d."), tally.solved, tally.puzzles);
    }
    if (event == COURSE_SOLVED && (built_in || m->is_own || e->failed))
        wording_add(&e->words, "%s",
                    e->failed ? _("It took more than one try, so it will come back.")
                              : _("With a hint it is not unaided, so it will come back."));
}

static void scan(void *context)
{
    puzzle_sitting *m = context;
    course_open(&m->scanned);
    course_scan_games(&m->scanned, &m->scanning.job.stop, NULL, NULL);
}

static void end_scan(void *context)
{
    puzzle_sitting *m = context;
    exercise *e = &m->base;
    course_refresh(&e->record);
    course_keep_mistakes(&e->record, &m->scanned.mistakes, course_today());
    if (!e->is_set && m->scanning.was_stopped)
        activity_close(&e->base);
    else if (!e->is_set)
        go(e, 1);
}

static void release(exercise *e)
{
    puzzle_sitting *m = (puzzle_sitting *)e;

    ARRAY_FREE(&m->session.results);
    course_free(&m->scanned);
    puzzle_set_free(&m->set);
}

static void begin_session(puzzle_sitting *m)
{
    m->day = course_today();
    m->session = session_begin(m->plan.order, &m->base.record, m->day);
    m->sitting.only_new = m->plan.order != ORDER_TODAY;
    m->sitting.moves = m->plan.moves;
    for (int i = 0; i < m->session.results.count; i++)
        m->sitting.recent[m->sitting.count++] = m->session.results.items[i].id;
}

void puzzles_start(app *a, puzzle_set *set, puzzle_plan plan)
{
    static const exercise_ops ops = {.go = go, .note = note, .release = release};
    puzzle_sitting *m = (puzzle_sitting *)exercise_begin(a, &ops, sizeof *m);

    m->set = *set;
    *set = (puzzle_set){0};
    m->plan = plan;
    m->index = -1;
    if (is_session(m))
        begin_session(m);
    const char *doing =
        plan.order == ORDER_MISTAKES ? _("Looking through your latest games.") : NULL;
    const bool scans =
        plan.order != ORDER_IN_TURN && work_start(a, &m->base.base, &m->scanning,
                                                  (work_plan){doing, scan, end_scan, .context = m});
    if (!scans || !doing) {
        go(&m->base, 1);
        return;
    }
    buffer_add_text(&m->base.title, _("Your mistakes"));
    buffer_add_text(&m->base.text, _("Wins that you missed, and defences that you did not find."));
    exercise_set_puzzle(&m->base, NULL, _("Puzzle"));
}

bool puzzles_start_like(app *a, review_topic topic, int moves, gmk_rule rule)
{
    puzzle_plan plan = {
        ORDER_LIKE, {.kinds = learner_themes_of_topic(topic), .rule = rule}, .moves = moves};
    puzzle_set set = {0};
    if (!plan.filter.kinds)
        return false;
    memory_check(puzzle_set_built_in(&set) == GMK_OK);
    puzzle_set_narrow(&set, &plan.filter);
    for (int i = 0; i < set.count; i++)
        plan.filter.by_rule |= set.entries[i].rule == rule;
    puzzle_set_narrow(&set, &plan.filter);
    puzzles_start(a, &set, plan);
    return true;
}
