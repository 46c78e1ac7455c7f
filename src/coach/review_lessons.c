/* The move that lost in theory is often no lesson: a win in 17 teaches a beginner nothing, and the
 * open three that they ignored four moves later teaches a lot. */
#include <math.h>

#include "base/util.h"
#include "coach/reviewer.h"

enum {
    PRAISE_PARTS = 6,
    FAIR_REACH = 5,
    FAIR_ACCURACY = 60,
    STRONG_ACCURACY = 70,
    LONGEST_LESSON = 11 /* even a tournament player learns more from the end of a longer win */
};

static const double LEAST_WEIGHT = 0.04; /* of any lesson but the first */
static const double HARD_TO_SEE =
    0.15;                             /* a lesson that weighs less needs an easier one beside it */
static const double SAME_TOPIC = 0.7; /* the weight left to a lesson that repeats one */
static const double WEAK_TOPIC = 2;   /* how much more a lesson weighs that meets a weakness */
static const double TURN = 1.25;      /* of two like mistakes, the one that lost comes first */
static const double NOISE = 0.03;     /* estimates differ this much from one move to the next */
static const double HASTE = 0.25;     /* the fall that a hastened loss counts as */
static const double STEEPNESS = 4;    /* of a move's accuracy, as its fall grows */
static const double STILL_ALIVE = 0.2;

static double fall_of(const review_move *m)
{
    return fmax(review_chance_for(m->color, m->chance_before) -
                    review_chance_for(m->color, m->chance_after),
                0);
}

static threat_gain first_gain(const board *b, gmk_color color, const solver_answer *win)
{
    return purpose_win_of(&(stand){*b, color, false}, win).gain;
}

static review_topic topic_of(const review_move *m)
{
    const bool had_win = m->outcome == BETTER_WINS && m->win.outcome == SOLVER_WIN;
    const bool loses = m->loss.outcome == SOLVER_WIN;
    move_facts facts;
    threats_of_move(&m->before, m->color, m->move, &facts);
    if (m->verdict == REVIEW_FOUL)
        return TOPIC_FOUL;
    if (had_win && m->win.moves == 1)
        return TOPIC_MISSED_FIVE;
    if (loses && m->loss.moves == 1)
        return TOPIC_IGNORED_FOUR;
    if (had_win && first_gain(&m->before, m->color, &m->win) == GAIN_OPEN_FOUR)
        return TOPIC_MISSED_BLOW;
    if (loses && m->loss.moves == 2 && facts.leaves && !facts.blocks)
        return TOPIC_IGNORED_THREE;
    /* Of a win that was missed and one that was allowed, the shorter is the lesson. */
    if (had_win && !(loses && m->loss.moves < m->win.moves))
        return first_gain(&m->before, m->color, &m->win) >= GAIN_DOUBLE_THREE ? TOPIC_MISSED_BLOW
                                                                              : TOPIC_MISSED_ATTACK;
    if (facts.blocks && facts.blocked.kind == ROW_THREE) {
        move_facts better;
        threats_of_move(&m->before, m->color, m->better, &better);
        if (better.blocks)
            return TOPIC_WRONG_BLOCK;
    }
    const board after = threats_board_after(&m->before, m->color, m->move);
    if (loses && threats_is_fork(first_gain(&after, color_other(m->color), &m->loss)))
        return TOPIC_ALLOWED_FORK;
    if (facts.makes == GAIN_THREE || facts.makes == GAIN_FOUR)
        return TOPIC_IDLE_THREAT;
    return loses ? TOPIC_ALLOWED_ATTACK : TOPIC_LOOSE_MOVE;
}

const solver_answer *review_win_of(const review_move *m)
{
    const bool loses = m->loss.outcome == SOLVER_WIN;
    const bool is_about_loss = m->topic != TOPIC_NONE && m->topic != TOPIC_MISSED_FIVE &&
                               m->topic != TOPIC_MISSED_BLOW && m->topic != TOPIC_MISSED_ATTACK;
    if (m->win.outcome == SOLVER_WIN && !(loses && is_about_loss))
        return &m->win;
    return loses ? &m->loss : NULL;
}

/* ---- Whom the lessons are for. ---- */

/* Such a game's opening sets more than the first three stones. */
static bool is_tournament(const review *r)
{
    return r->count > FIRST_STONES && r->moves[FIRST_STONES].is_set;
}

/* A side sees less than the shortest win that it missed or allowed. One that made no such mistake
 * may only have been spared, so it gets no more credit than its accuracy has earned. */
static int reach_in_game(const review *r, gmk_color color)
{
    const int accuracy = r->sides[color].accuracy;
    int reach = is_tournament(r) || accuracy >= STRONG_ACCURACY ? REVIEW_FULL_REACH
                : accuracy >= FAIR_ACCURACY                     ? FAIR_REACH
                                                                : FORK_MOVES;
    for (const review_move *m = r->moves + r->first_seen; m < r->moves + r->count; m++)
        if (m->color == color && review_is_mistake(m) && review_win_of(m))
            reach = min_int(reach, review_win_of(m)->moves - 1);
    return max_int(reach, REVIEW_LEAST_REACH);
}

static const review_pupil *pupil_of(const reviewer *v, gmk_color color)
{
    static const review_pupil stranger = {0};
    return v->request->pupil.color == color ? &v->request->pupil : &stranger;
}

/* One friendly game says too little to set a stranger the longest lessons. */
static int reach_of(const reviewer *v, gmk_color color)
{
    const int in_game = v->r->sides[color].reach;
    if (pupil_of(v, color)->reach)
        return pupil_of(v, color)->reach;
    return is_tournament(v->r) ? in_game : min_int(in_game, FAIR_REACH);
}

static int longest_lesson(const reviewer *v, gmk_color color)
{
    const int depth = review_depth_for(reach_of(v, color));
    return depth ? depth : LONGEST_LESSON;
}

/* ---- Picking the lessons. ---- */

/* How likely a player is to see a win of this length. */
static double sight_of(const solver_answer *win)
{
    const double moves = win->means == SOLVER_FOURS ? 0.75 * win->moves : win->moves;
    return moves <= FORK_MOVES ? 1 : pow(FORK_MOVES / moves, 1.5);
}

/* What the move cost, by how well the player could have seen it. */
static double weight_of(const review *r, int index)
{
    const review_move *m = &r->moves[index];
    const bool is_turn = index == r->losing_move;
    const double cost = fmax(fall_of(m), is_turn ? 0.6 : m->verdict == REVIEW_SLIP ? 0 : HASTE);
    switch (m->topic) {
    case TOPIC_IGNORED_FOUR:
    case TOPIC_IGNORED_THREE:
    case TOPIC_FOUL:
        /* Above all else, and most where it ended the game. */
        return 2 + cost + (r->count - index <= 4);
    case TOPIC_MISSED_FIVE:
        return 1 + cost;
    case TOPIC_MISSED_BLOW:
    case TOPIC_MISSED_ATTACK:
        return cost * sight_of(&m->win);
    default:
        return cost * (m->loss.outcome == SOLVER_WIN     ? sight_of(&m->loss)
                       : m->before.stones < EARLY_STONES ? 0.1
                                                         : 0.25);
    }
}

static bool is_among(int index, const int *indexes, int count)
{
    while (count > 0 && indexes[count - 1] != index)
        count--;
    return count > 0;
}

bool review_is_lesson(const review *r, int index)
{
    const review_side *side = &r->sides[r->moves[index].color];
    return is_among(index, side->lessons, side->lesson_count);
}

int review_lessons_for(const review *r, gmk_color you, int indexes[REVIEW_MAX_LESSONS])
{
    const gmk_color whose = you != GMK_EMPTY ? you : r->loser;
    int count = 0;
    for (int rank = 0; rank < REVIEW_MAX_LESSONS; rank++)
        for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++)
            if ((whose == GMK_EMPTY || whose == color) && rank < r->sides[color].lesson_count &&
                count < REVIEW_MAX_LESSONS)
                indexes[count++] = r->sides[color].lessons[rank];
    return count;
}

bool review_is_praised(const review *r, int index)
{
    const review_side *side = &r->sides[r->moves[index].color];
    return is_among(index, side->praised, side->praised_count);
}

/* A strong player knows a lost game when they see one, and may end it as they please. */
static double weight_for_pupil(const reviewer *v, int index)
{
    const review *r = v->r;
    const review_move *m = &r->moves[index];
    const review_side *side = &r->sides[m->color];
    if (m->is_difficult ||
        (m->verdict == REVIEW_HASTENED && reach_of(v, m->color) >= REVIEW_FULL_REACH))
        return 0;
    double weight = weight_of(r, index) * (index == r->losing_move ? TURN : 1);
    for (int i = 0; i < side->lesson_count; i++) {
        const review_move *taught = &r->moves[side->lessons[i]];
        if (taught->topic == m->topic)
            weight *= point_equal(taught->better, m->better) ? 0 : SAME_TOPIC;
    }
    return pupil_of(v, m->color)->is_weak_at[m->topic] ? weight * WEAK_TOPIC : weight;
}

static void pick_lessons(const reviewer *v, gmk_color color)
{
    review *r = v->r;
    review_side *side = &r->sides[color];
    while (side->lesson_count < REVIEW_MAX_LESSONS) {
        int best = -1;
        double most = side->lesson_count ? LEAST_WEIGHT : 0;
        for (int i = r->first_seen; i < r->count; i++) {
            if (r->moves[i].color != color || r->moves[i].topic == TOPIC_NONE ||
                review_is_lesson(r, i))
                continue;
            const double weight = weight_for_pupil(v, i);
            if (weight > 0 && weight >= most) {
                most = weight;
                best = i;
            }
        }
        if (best < 0)
            return;
        side->lessons[side->lesson_count++] = best;
    }
}

static bool may_teach(const review_move *m, gmk_color color)
{
    return m->color == color && !m->is_set;
}

/* How far a win's length is from the one wanted; one that is too long is far worse. */
static int misfit(const solver_answer *win, int wanted)
{
    return win->moves > wanted ? wanted + win->moves : wanted - win->moves;
}

/* The loser's last move before a win that is as long as they can be asked to find. It is not
 * before the turn, where the winner may still have let the game go. */
static void add_decisive_attack(const reviewer *v)
{
    review *r = v->r;
    review_side *side = &r->sides[r->loser];
    const int wanted = clamp_int(reach_of(v, r->loser), FORK_MOVES + 1, REVIEW_FULL_REACH);
    int decisive = -1;
    for (int i = v->turned < r->count ? v->turned : r->first_seen; i < r->count; i++) {
        const review_move *m = &r->moves[i];
        if (may_teach(m, r->loser) && m->topic == TOPIC_NONE && m->loss.outcome == SOLVER_WIN &&
            (decisive < 0 || misfit(&m->loss, wanted) <= misfit(&r->moves[decisive].loss, wanted)))
            decisive = i;
    }
    /* A four that could not be stopped teaches less than any mistake. */
    if (decisive < 0 || r->moves[decisive].loss.moves < FORK_MOVES) {
        if (!side->lesson_count && r->losing_move >= 0)
            side->lessons[side->lesson_count++] = r->losing_move;
        if (decisive < 0 || side->lesson_count)
            return;
    }
    side->lesson_count = min_int(side->lesson_count, REVIEW_MAX_LESSONS - 1);
    r->moves[decisive].topic = TOPIC_DECISIVE_ATTACK;
    side->lessons[side->lesson_count++] = decisive;
}

/* For a side without a mistake: the move that cost the most, if it cost more than `least`. */
static void add_costliest_move(reviewer *v, gmk_color color, double least)
{
    review *r = v->r;
    int costliest = -1;
    for (int i = r->first_seen; i < r->count; i++) {
        const review_move *m = &r->moves[i];
        if (may_teach(m, color) && !point_equal(spot_before(v, i)->best, m->move) &&
            m->loss.outcome != SOLVER_WIN && m->before.stones >= FIRST_STONES &&
            (costliest < 0 || fall_of(m) > fall_of(&r->moves[costliest])))
            costliest = i;
    }
    if (costliest < 0 || reviewer_compare(v, costliest) <= least)
        return;
    r->moves[costliest].topic = topic_of(&r->moves[costliest]);
    r->sides[color].lessons[r->sides[color].lesson_count++] = costliest;
}

/* A lesson that rests on an estimate cannot be played out to a five. */
static bool has_lesson_to_see(const review *r, const review_side *side)
{
    for (int i = 0; i < side->lesson_count; i++) {
        const review_move *m = &r->moves[side->lessons[i]];
        if ((review_win_of(m) || m->verdict == REVIEW_FOUL) &&
            weight_of(r, side->lessons[i]) >= HARD_TO_SEE)
            return true;
    }
    return false;
}

static void find_lessons(reviewer *v, gmk_color color)
{
    review *r = v->r;
    const review_side *side = &r->sides[color];
    pick_lessons(v, color);
    if (color == r->loser && !has_lesson_to_see(r, side))
        add_decisive_attack(v);
    if (!side->lesson_count)
        add_costliest_move(v, color, color == r->loser ? 0 : 2 * NOISE);
}

/* A slower win is no mistake, but a five that is not taken is worth a word. */
static void note_slow_five(review_move *m, const spot *after)
{
    if (m->win.outcome != SOLVER_WIN || m->win.moves > 1 || after->over)
        return;
    m->topic = TOPIC_MISSED_FIVE;
    m->better = m->win.line[0];
    m->outcome = BETTER_WINS;
    m->chance_better = review_chance_for(m->color, 1);
}

static review_praise praise_for(reviewer *v, int index)
{
    review_move *m = &v->r->moves[index];
    const spot *before = spot_before(v, index), *after = before + 1;
    const bool was_winning = index >= 2 && m[-2].chance_after == review_chance_for(m->color, 1) &&
                             m[-1].chance_after == m[-2].chance_after;
    const bool wins = after->lost && !after->over && !was_winning && m->win.moves >= FORK_MOVES;
    const bool is_best = point_equal(before->best, m->move);
    const bool is_open =
        !after->lost && 1 - after->chance >= STILL_ALIVE && m->before.stones >= FIRST_STONES;
    if (m->topic != TOPIC_NONE || (!wins && (!is_open || (!is_best && fall_of(m) > NOISE))))
        return PRAISE_NONE;
    if (!wins && reviewer_left(v) <= 0)
        return PRAISE_NONE;
    const purpose *why = &m->why;
    purpose_find(&v->p, &before->at, m->move, v->share / PRAISE_PARTS, &m->why);
    if (wins)
        return PRAISE_WIN;
    for (int i = 0; i < why->other_count; i++)
        if (why->others[i].loses_to.moves)
            return PRAISE_RIGHT_BLOCK;
    return why->facts.blocks   ? PRAISE_NONE
           : why->meets_danger ? PRAISE_DEFENCE
           : why->threat.moves ? PRAISE_THREAT
           : is_best           ? PRAISE_BEST
                               : PRAISE_NONE;
}

/* Keeps the best few, the later of two that are equal. */
static void add_praise(review *r, int index)
{
    review_side *side = &r->sides[r->moves[index].color];
    const review_praise praise = r->moves[index].praise;
    int at = side->praised_count;
    for (; at > 0 && r->moves[side->praised[at - 1]].praise < praise; at--)
        if (at < REVIEW_MAX_PRAISED)
            side->praised[at] = side->praised[at - 1];
    if (at < REVIEW_MAX_PRAISED)
        side->praised[at] = index;
    side->praised_count += side->praised_count < REVIEW_MAX_PRAISED;
}

/* A forced block is no choice, and neither is a move that can only lose as the others do. */
static int accuracy_of(const reviewer *v, gmk_color color)
{
    double sum = 0;
    int count = 0;
    for (int i = v->r->first_seen; i < v->r->count; i++) {
        const review_move *m = &v->r->moves[i];
        const spot *before = spot_before(v, i);
        move_facts facts;
        if (!may_teach(m, color))
            continue;
        threats_of_move(&m->before, color, m->move, &facts);
        if (!review_is_mistake(m) &&
            (before->lost || before->hopeless || (facts.blocks && facts.blocked.kind != ROW_THREE)))
            continue;
        const double fall = review_is_mistake(m)                 ? fmax(fall_of(m), HASTE)
                            : point_equal(before->best, m->move) ? 0
                                                                 : fmax(fall_of(m) - NOISE, 0);
        sum += exp(-STEEPNESS * fall);
        count++;
    }
    return count ? (int)lround(100 * sum / count) : REVIEW_NO_ACCURACY;
}

static void explain_better(reviewer *v, int index, int64_t effort)
{
    review_move *m = &v->r->moves[index];
    purpose_find(&v->p, &spot_before(v, index)->at, m->better, effort, &m->why);
    if (m->outcome == BETTER_WINS)
        purpose_settle(&m->why, OUTLOOK_WON);
    else if (m->outcome == BETTER_LOSES || m->verdict == REVIEW_HASTENED)
        purpose_settle(&m->why, OUTLOOK_LOST);
    /* The other block is the move itself, whose fault is told already. */
    if (m->topic == TOPIC_WRONG_BLOCK)
        m->why.other_count = 0;
    purpose_keep_within(&m->why, longest_lesson(v, m->color));
}

void reviewer_teach(reviewer *v)
{
    review *r = v->r;
    for (int i = r->first_seen; i < r->count; i++) {
        if (review_is_mistake(&r->moves[i]))
            r->moves[i].topic = topic_of(&r->moves[i]);
        else if (!r->moves[i].is_set)
            note_slow_five(&r->moves[i], spot_before(v, i) + 1);
    }
    for (gmk_color color = GMK_BLACK; color <= GMK_WHITE; color++) {
        review_side *side = &r->sides[color];
        side->accuracy = accuracy_of(v, color);
        side->reach = reach_in_game(r, color);
        for (review_move *m = r->moves + r->first_seen; m < r->moves + r->count; m++)
            if (m->color == color && review_is_mistake(m) && review_win_of(m))
                m->is_difficult = review_win_of(m)->moves > longest_lesson(v, color);
        find_lessons(v, color);
        for (int i = 0; i < side->lesson_count; i++)
            if (review_has_better(&r->moves[side->lessons[i]]))
                explain_better(v, side->lessons[i], v->share / 2);
    }
    for (int i = r->count - 1; i >= r->first_seen; i--) {
        review_move *m = &r->moves[i];
        if (!review_has_better(m))
            m->better = POINT_PASS;
        else if (!review_is_lesson(r, i))
            explain_better(v, i, reviewer_shares(v, 1) / PRAISE_PARTS);
        m->praise = m->is_set ? PRAISE_NONE : praise_for(v, i);
        if (m->praise != PRAISE_NONE)
            add_praise(r, i);
    }
}
