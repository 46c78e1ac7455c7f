/* Which puzzle to set. */
#include "coach/course.h"

#include <limits.h>
#include <stdlib.h>

#include "coach/learner.h"

enum {
    /* The daily puzzle is for everybody, so it is neither trivial nor long. */
    DAILY_EASIEST = 850,
    DAILY_HARDEST = 1500,
    DAILY_STRIDE = 7919, /* a prime above the number of puzzles */
    /* Rating points by which a puzzle seems further off. */
    SAME_KIND = 120,
    WEAK_THEME = 400, /* nearer, in its turn */
    EACH_MOVE = 150,  /* from the length that is wanted, or out of reach */
    STRETCH = 2,      /* moves past the reach that are still fair */
    STRANGE_RULE = 2000,
    NEWCOMER_TRIES = 8, /* until then other rules than freestyle are strange */
    UNREAL = 3000,
    TRIED = 10000,
    JUST_SET = 100000
};

course_tally course_count(const course *c, const puzzle_set *set, const puzzle_filter *filter,
                          int day)
{
    course_tally tally = {0};
    for (int i = 0; i < set->count; i++) {
        if (filter && !puzzle_filter_takes(filter, &set->entries[i]))
            continue;
        const course_mark mark = course_mark_of(c, set->entries[i].id);
        tally.puzzles++;
        tally.solved += mark.solved;
        tally.unaided += mark.unaided;
        tally.due += mark.returns > 0 && course_is_due(c, mark.id, day);
    }
    for (int i = 0; i < set->withdrawn.count; i++) {
        const course_mark mark = course_mark_of(c, set->withdrawn.items[i].id);
        if (!mark.solved || (filter && !puzzle_filter_takes(filter, &set->withdrawn.items[i])))
            continue;
        tally.puzzles++;
        tally.solved++;
        tally.unaided += mark.unaided;
    }
    return tally;
}

const puzzle_entry *course_entry_of(const course *c, const puzzle_set *set, uint64_t id)
{
    const int own = puzzle_set_find(&c->mistakes, id), index = puzzle_set_find(set, id);
    return own >= 0 ? &c->mistakes.entries[own] : index >= 0 ? &set->entries[index] : NULL;
}

/* Renju is played from the centre, so a position from elsewhere is a last resort. */
static bool is_unreal(const puzzle_entry *entry)
{
    return entry->rule == GMK_RENJU && !*entry->opening;
}

static bool suits_a_day(const puzzle_entry *entry)
{
    return entry->rating >= DAILY_EASIEST && entry->rating <= DAILY_HARDEST && !is_unreal(entry);
}

int course_daily(const puzzle_set *built_in, int day)
{
    int count = 0;
    for (int i = 0; i < built_in->count; i++)
        count += suits_a_day(&built_in->entries[i]);
    int place = (int)((int64_t)day * DAILY_STRIDE % max_int(count, 1));
    for (int i = 0; i < built_in->count; i++) {
        if (suits_a_day(&built_in->entries[i]) && place-- == 0)
            return i;
    }
    return 0;
}

int course_next_in_order(const course *c, const puzzle_set *set, int after, int day)
{
    for (int step = 1; step <= set->count; step++) {
        const int index = (after + step) % set->count;
        const uint64_t id = set->entries[index].id;
        if (!course_mark_of(c, id).solved || course_is_due(c, id, day))
            return index;
    }
    return (after + 1) % set->count;
}

/* How many puzzles ago the sitting set this one: 1 for the last, and 0 if it is not recalled. */
static int set_ago(const course_sitting *sitting, uint64_t id)
{
    for (int ago = 1; ago <= min_int(sitting->count, COURSE_RECALL); ago++) {
        if (sitting->recent[(sitting->count - ago) % COURSE_RECALL] == id)
            return ago;
    }
    return 0;
}

/* One that is skipped stays due, so it waits for a few others. */
static const puzzle_entry *find_due(const course *c, const puzzle_set *set,
                                    const puzzle_filter *filter, const course_sitting *sitting,
                                    int day)
{
    enum { WAIT = 5 };
    const puzzle_entry *best = NULL;
    int best_ago = WAIT;
    for (int i = 0; i < set->count + c->mistakes.count; i++) {
        const puzzle_entry *entry =
            i < set->count ? &set->entries[i] : &c->mistakes.entries[i - set->count];
        if (!course_is_due(c, entry->id, day) || !puzzle_filter_takes(filter, entry))
            continue;
        const int ago = set_ago(sitting, entry->id);
        if (ago == 0)
            return entry;
        if (ago > best_ago) {
            best = entry;
            best_ago = ago;
        }
    }
    return best;
}

/* How ill a puzzle suits the learner, apart from its rating. */
static int misfit_of(const puzzle_entry *entry, const learner *l, const course_sitting *sitting)
{
    const int out_of_reach = l->reach > 0 ? max_int(entry->moves - l->reach - STRETCH, 0) : 0;
    const int off_length = sitting->moves > 0 ? abs(entry->moves - sitting->moves) : 0;
    return EACH_MOVE * (out_of_reach + off_length) + (is_unreal(entry) ? UNREAL : 0) +
           (sitting->count > 0 && entry->kind == sitting->kind ? SAME_KIND : 0) -
           (!sitting->was_weak && learner_is_weak(l, entry->kind) ? WEAK_THEME : 0);
}

static const puzzle_entry *find_new(const course *c, const puzzle_set *set, course_sitting *sitting)
{
    const learner l = learner_assess(c);
    const puzzle_entry *best = set->entries;
    const int aim = c->rated > 0 ? course_rating(c) + sitting->harder_by : 0;
    int least = INT_MAX;
    for (const puzzle_entry *entry = best; entry < set->entries + set->count; entry++) {
        const course_mark mark = course_mark_of(c, entry->id);
        const int ago = set_ago(sitting, entry->id);
        const int distance =
            abs(entry->rating - aim) + (mark.tried + mark.solved + mark.unaided) * TRIED +
            misfit_of(entry, &l, sitting) +
            (c->rated < NEWCOMER_TRIES && entry->rule != GMK_FREESTYLE ? STRANGE_RULE : 0) +
            (ago > 0 ? JUST_SET * (COURSE_RECALL + 1 - ago) : 0);
        if (distance < least) {
            least = distance;
            best = entry;
        }
    }
    sitting->was_weak = learner_is_weak(&l, best->kind) && !sitting->was_weak;
    return best;
}

const puzzle_entry *course_next(const course *c, const puzzle_set *set, const puzzle_filter *filter,
                                course_sitting *sitting, int day)
{
    const puzzle_entry *entry =
        sitting->was_due || sitting->only_new ? NULL : find_due(c, set, filter, sitting, day);
    sitting->was_due = entry != NULL;
    if (!entry)
        entry = find_new(c, set, sitting);
    sitting->recent[sitting->count++ % COURSE_RECALL] = entry->id;
    sitting->kind = entry->kind;
    return entry;
}
