/* An opening with offers is worth what Black's Nth best fifth move is, since White keeps the worst
 * of N. So a position is surveyed, by ranking the fifth moves after each likely fourth, and the
 * rule's remaining steps are played out on that table. Scores are for whoever holds Black. */
#include "engine/tournament.h"

#include <stdlib.h>

#include "base/util.h"
#include "engine/allotment.h"
#include "engine/balance.h"

enum {
    FOURTH = 4,        /* the stones on the board when fifth moves are offered */
    BEST_FOURTHS = 5,  /* White's best, which a survey tries */
    OTHER_FOURTHS = 3, /* picked by chance, where White may need a weaker one to make it even */
    NEAR = 7,          /* the central square that they are taken from */
    THIRDS = 6,        /* third stones that the nodes are shared among */
    THIRD_OFFERS = 10, /* an opening that needs more to be even is not worth placing */
    EVEN_ENOUGH = 40,
    SCORE_CAP = 800 /* scores are cut to this, so that one bad line does not outweigh all */
};

typedef struct {
    gmk_point fourth;
    int fifths[OPENING_MAX_OFFERS]; /* best first */
} branch;

/* The likely fourth moves, each with the scores of its best fifth moves. */
typedef struct {
    int ranked; /* fifth moves in each branch */
    int count;
    branch branches[BEST_FOURTHS + OTHER_FOURTHS];
} survey;

/* The points that may be picked, by board_point index, and as a list in random order. */
typedef struct {
    bool open[BOARD_MAX_POINTS];
    gmk_point list[BOARD_MAX_POINTS];
    int count;
} point_set;

/* Removes `picked`, and every point that a symmetry of the stones makes the same move. */
static void remove_equivalents(point_set *f, const board *b, gmk_point picked)
{
    const opening_offers one = {1, {picked}};
    int kept = 0;
    for (int i = 0; i < f->count; i++) {
        const gmk_point at = f->list[i];
        f->open[at.y * b->size + at.x] = opening_find_twin(&one, b, at) < 0;
        if (f->open[at.y * b->size + at.x])
            f->list[kept++] = at;
    }
    f->count = kept;
}

static void list_open_points(point_set *f, const board *b, task t, rng *random)
{
    f->count = 0;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        f->open[i] = board_is_free(b, at) && task_allows(t, b, at);
        if (!f->open[i])
            continue;
        const int place = rng_below(random, f->count + 1);
        f->list[f->count] = at;
        f->list[f->count++] = f->list[place];
        f->list[place] = at;
    }
}

static board with_stone(const board *b, gmk_point at, gmk_color color)
{
    board next = *b;
    board_set(&next, at, color);
    return next;
}

static int highest_first(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static void rank_fifths(allotment *left, const board *b, int count, int *scores)
{
    point_set f;
    list_open_points(&f, b, (task){.kind = TASK_MOVE}, engine_random(left->engine));
    for (int i = 0; i < count; i++) {
        const engine_line best = allotment_search_share(left, b, GMK_BLACK, f.open, count - i);
        scores[i] = clamp_int(best.score, -SCORE_CAP, SCORE_CAP);
        remove_equivalents(&f, b, best.moves[0]);
    }
    qsort(scores, (size_t)count, sizeof *scores, highest_first);
}

static task task_of(const opening_step *step)
{
    return opening_task(&(opening_progress){.step = step}, GMK_WHITE);
}

/* The fourth stone is on the board, or is the next stone among the steps. */
static void make_survey(allotment *left, const board *b, const opening_step *step, int declared,
                        int most, survey *s)
{
    s->ranked = min_int(opening_most_offers(step, declared), most);
    s->count = 1;
    if (b->stones == FOURTH) {
        rank_fifths(left, b, s->ranked, s->branches[0].fifths);
        return;
    }
    while (task_is_decision(task_of(step)))
        step++;
    point_set f;
    list_open_points(&f, b,
                     (task){.kind = TASK_PLACE, .within = step->within ? step->within : NEAR},
                     engine_random(left->engine));
    const int wanted = BEST_FOURTHS + (opening_swaps(step) ? OTHER_FOURTHS : 0);
    for (s->count = 0; s->count < wanted && f.count > 0; s->count++) {
        allotment share = allotment_take(left, wanted - s->count);
        branch *to = &s->branches[s->count];
        to->fourth = s->count >= BEST_FOURTHS
                         ? f.list[0]
                         : allotment_search_share(&share, b, GMK_WHITE, f.open, 4).moves[0];
        remove_equivalents(&f, b, to->fourth);
        const board next = with_stone(b, to->fourth, GMK_WHITE);
        rank_fifths(&share, &next, s->ranked, to->fifths);
        allotment_return(left, &share);
        /* Every search gets a minimum of nodes, so they may run out before the last branch. */
        if (s->count > 0 && allotment_is_spent(left))
            f.count = 0;
    }
}

static int for_actor(const opening_step *step, int score)
{
    return step->actor == GMK_BLACK ? score : -score;
}

/* How near to even Black can make the game with one fifth move. Past the ranked moves there are
 * always weaker ones. */
static int least_imbalance(const survey *s, const branch *line)
{
    int least = line->fifths[s->ranked - 1] > 0 ? EVEN_ENOUGH : SCORE_CAP;
    for (int i = 0; i < s->ranked; i++)
        least = min_int(least, abs(line->fifths[i]));
    return least;
}

/* The score if both play the steps well; `line` is NULL until the fourth stone. Where the first
 * step is a number or that stone, `best` gets the one to pick, or its branch. */
/* NOLINTNEXTLINE(misc-no-recursion): one level for each of the rule's few steps */
static int minimax_steps(const survey *s, const opening_step *step, const branch *line,
                         int declared, int *best)
{
    int unused;
    if (step->kind == TASK_OFFER)
        return line->fifths[opening_most_offers(step, declared) - 1];
    if (task_is_choice(task_of(step))) {
        const int taken = abs(minimax_steps(s, step + 1, line, declared, &unused));
        return step->fork ? max_int(taken, minimax_steps(s, step->fork, line, declared, &unused))
                          : for_actor(step, taken);
    }
    const bool declares = step->kind == TASK_DECLARE;
    if (line && !declares)
        return -least_imbalance(s, line);
    int most = INT32_MIN;
    for (int i = 0; i < (declares ? s->ranked : s->count); i++) {
        const int score = declares ? minimax_steps(s, step + 1, line, i + 1, &unused)
                                   : minimax_steps(s, step + 1, &s->branches[i], declared, &unused);
        if (for_actor(step, score) > most) {
            most = for_actor(step, score);
            *best = i + declares;
        }
    }
    return for_actor(step, most);
}

/* Tries third stones in turn, and takes the first that leaves the opponent little to gain. */
static gmk_point place_third(allotment *left, const board *b, const opening_step *step,
                             point_set *f)
{
    gmk_point best = f->list[0];
    int least = INT32_MAX, unused;
    for (int tried = 0; least > EVEN_ENOUGH && f->count > 0 && !allotment_is_spent(left); tried++) {
        const gmk_point at = f->list[0];
        const board next = with_stone(b, at, GMK_BLACK);
        allotment share = allotment_take(left, max_int(THIRDS - tried, 1));
        survey s;
        make_survey(&share, &next, step + 1, 0, THIRD_OFFERS, &s);
        allotment_return(left, &share);
        const int loss = -minimax_steps(&s, step + 1, NULL, 0, &unused);
        best = loss < least ? at : best;
        least = min_int(least, loss);
        remove_equivalents(f, b, at);
    }
    return best;
}

typedef struct {
    int score; /* first, for highest_first */
    gmk_point at;
} candidate;

/* The stone that is best for the other colour, or else the most even. Each round of searches drops
 * the worse half, so the close ones get the longest. */
static gmk_point pick_by_halving(allotment *left, const board *b, gmk_color color, point_set *f,
                                 bool for_opponent)
{
    candidate all[BOARD_MAX_POINTS] = {{0}};
    int count = 0, rounds = 0;
    for (; f->count > 0; remove_equivalents(f, b, f->list[0]))
        all[count++].at = f->list[0];
    while (1 << rounds < count)
        rounds++;
    for (; rounds > 0; rounds--, count = (count + 1) / 2) {
        allotment share = allotment_take(left, rounds);
        for (int i = 0; i < count; i++) {
            const board next = with_stone(b, all[i].at, color);
            const int score =
                allotment_search_share(&share, &next, color_other(color), NULL, count - i).score;
            all[i].score = for_opponent ? score : -abs(score);
        }
        allotment_return(left, &share);
        qsort(all, (size_t)count, sizeof *all, highest_first);
        if (allotment_is_spent(left))
            break;
    }
    return all[0].at;
}

/* The steps from the third stone up to the offers. */
static void decide_by_survey(allotment *left, const board *b, const opening_progress *so_far,
                             opening_decision *decision)
{
    const opening_step *step = so_far->step;
    survey s;
    make_survey(left, b, step, so_far->declared, OPENING_MAX_OFFERS, &s);
    const branch *line = b->stones == FOURTH ? s.branches : NULL;
    int best = 0;
    if (!task_is_choice(task_of(step))) {
        minimax_steps(&s, step, line, so_far->declared, &best);
        if (step->kind == TASK_DECLARE)
            decision->number = best;
        else
            decision->at = s.branches[best].fourth;
        return;
    }
    const int score = minimax_steps(&s, step + 1, line, so_far->declared, &best);
    /* With another swap to come, White can at best make it even. Where it can, White is still the
     * side to have: it sets the problem, and the opponent has to solve it. */
    const int margin = !line && opening_swaps(step + 1) ? 2 * EVEN_ENOUGH : 0;
    decision->choice = score > margin ? OPENING_TAKE_BLACK : OPENING_TAKE_WHITE;
    if (step->fork && minimax_steps(&s, step->fork, line, 0, &best) > abs(score))
        decision->choice = OPENING_OFFER;
}

gmk_status opening_decide(gmk_engine *engine, const board *b, gmk_color to_move,
                          const opening_progress *so_far, const engine_request *request,
                          opening_decision *decision)
{
    const task next = opening_task(so_far, to_move);
    const bool offers_to_come = opening_most_offers(so_far->step, 1) > 0;
    allotment left = allotment_for(engine, request);
    point_set f;
    list_open_points(&f, b, next, engine_random(engine));
    *decision = (opening_decision){.at = f.count > 0 ? f.list[0] : POINT_PASS};
    if (next.kind == TASK_OFFER) {
        decision->at = allotment_search_share(&left, b, to_move, f.open, next.count).moves[0];
    } else if (offers_to_come && b->stones >= FOURTH - 1) {
        decide_by_survey(&left, b, so_far, decision);
    } else if (offers_to_come && task_is_choice(next)) {
        /* Too early to tell: leave the next stone to the opponent, and keep the swap after it. */
        decision->choice = to_move == GMK_WHITE ? OPENING_TAKE_BLACK : OPENING_TAKE_WHITE;
    } else if (offers_to_come) {
        /* Either second stone leads to even openings. */
        if (b->stones == 2)
            decision->at = place_third(&left, b, so_far->step, &f);
    } else if (task_is_choice(next)) {
        return opening_choose(engine, b, to_move, next.kind == TASK_CHOOSE_OR_ADD, request,
                              &decision->choice);
    } else if (next.kind == TASK_KEEP || (next.kind == TASK_PLACE && next.within)) {
        decision->at = pick_by_halving(&left, b, to_move, &f, next.kind == TASK_KEEP);
    } else if (next.kind == TASK_PLACE) {
        return opening_balance(engine, b, to_move, 1, request, &decision->at);
    } else {
        decision->at = allotment_search_share(&left, b, to_move, f.open, 1).moves[0];
    }
    return left.status;
}
