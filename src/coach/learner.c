#include "coach/learner.h"

/* Only the latest trials count, so that an old weakness is forgotten once it is mended. */
enum { TRIALS_RECALLED = 80, TRIALS_PER_THEME = 10, ENOUGH_TRIALS = 5, LEAST_FOUND = 3 };

/* Anybody is taken to see an open four coming, which is a win in 2. */
enum { LEAST_REACH = 2 };

typedef struct {
    int trials;
    int found[PUZZLE_MOST_MOVES + 1], missed[PUZZLE_MOST_MOVES + 1]; /* by the win's length */
} sight;

/* A win in n is within reach if wins that long or longer were found several times, and twice as
 * often as wins that short or shorter were missed. */
static int reach_of(const sight *s)
{
    int found = 0, missed = 0;
    for (int moves = 1; moves <= PUZZLE_MOST_MOVES; moves++)
        missed += s->missed[moves];
    for (int moves = PUZZLE_MOST_MOVES; moves > LEAST_REACH; moves--) {
        found += s->found[moves];
        if (found >= LEAST_FOUND && found >= 2 * missed)
            return moves;
        missed -= s->missed[moves];
    }
    return LEAST_REACH;
}

static void add_win(sight *s, int moves, bool found)
{
    (found ? s->found : s->missed)[clamp_int(moves, 1, PUZZLE_MOST_MOVES)]++;
    s->trials++;
}

learner learner_assess(const course *c)
{
    sight s = {0};
    learner l = {0};
    puzzle_set built_in = {0};
    if (c->trials.count > 0)
        puzzle_set_built_in(&built_in);
    for (int i = c->trials.count - 1; i >= max_int(c->trials.count - TRIALS_RECALLED, 0); i--) {
        const course_trial *trial = &c->trials.items[i];
        const puzzle_entry *entry = course_entry_of(c, &built_in, trial->id);
        if (trial->win_in_game > 0)
            add_win(&s, trial->win_in_game, true);
        if (!entry)
            continue;
        learner_theme *theme = &l.themes[entry->kind];
        if (theme->found + theme->missed < TRIALS_PER_THEME) {
            theme->found += trial->found;
            theme->missed += !trial->found;
        }
        /* A puzzle's defence can be found without seeing the whole win that it stops. */
        if (trial->is_first && (entry->own_row || !puzzle_is_defence(entry->kind)))
            add_win(&s, entry->moves, trial->found);
    }
    puzzle_set_free(&built_in);
    l.reach = s.trials >= ENOUGH_TRIALS ? reach_of(&s) : 0;
    return l;
}

static int weakness_of(const learner *l, puzzle_kind theme)
{
    const learner_theme *t = &l->themes[theme];
    return t->missed >= 2 ? t->missed - t->found : 0;
}

bool learner_is_weak(const learner *l, puzzle_kind theme)
{
    return weakness_of(l, theme) > 0;
}

int learner_weak_themes(const learner *l, puzzle_kind weak[PUZZLE_KINDS])
{
    int count = 0;
    for (int weakness = TRIALS_PER_THEME; weakness > 0; weakness--) {
        for (puzzle_kind theme = 0; theme < PUZZLE_KINDS; theme++) {
            if (weakness_of(l, theme) == weakness)
                weak[count++] = theme;
        }
    }
    return count;
}

unsigned learner_themes_of_topic(review_topic topic)
{
    enum { ATTACKS = 1 << PUZZLE_FOURS | 1 << PUZZLE_THREES };
    static const unsigned themes[TOPICS] = {
        [TOPIC_IGNORED_FOUR] = 1 << PUZZLE_BLOCK,
        [TOPIC_IGNORED_THREE] = 1 << PUZZLE_BLOCK,
        [TOPIC_WRONG_BLOCK] = 1 << PUZZLE_BLOCK | 1 << PUZZLE_COUNTER,
        [TOPIC_ALLOWED_FORK] = 1 << PUZZLE_PREVENTION,
        [TOPIC_ALLOWED_ATTACK] = 1 << PUZZLE_PREVENTION | 1 << PUZZLE_HOLD,
        [TOPIC_MISSED_FIVE] = 1 << PUZZLE_FINISH,
        [TOPIC_MISSED_BLOW] = 1 << PUZZLE_FINISH | 1 << PUZZLE_FORK,
        [TOPIC_MISSED_ATTACK] = ATTACKS,
        [TOPIC_FOUL] = 1 << PUZZLE_TRAP,
        [TOPIC_IDLE_THREAT] = 1 << PUZZLE_QUIET | 1 << PUZZLE_THREES,
        [TOPIC_LOOSE_MOVE] = 1 << PUZZLE_PREVENTION,
        [TOPIC_DECISIVE_ATTACK] = ATTACKS | 1 << PUZZLE_FORK};
    return themes[topic];
}

bool learner_is_weak_at(const learner *l, review_topic topic)
{
    for (puzzle_kind theme = 0; theme < PUZZLE_KINDS; theme++) {
        if (learner_themes_of_topic(topic) >> theme & 1 && learner_is_weak(l, theme))
            return true;
    }
    return false;
}
