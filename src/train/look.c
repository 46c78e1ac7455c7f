#include "train/look.h"

#include <math.h>
#include <string.h>

#include "base/rng.h"
#include "engine/search/picker.h"

static const float most_signal = (float)MOST_SIGNAL / (1 << SIGNAL_BITS);
/* A move sums dozens of rows, so a step of the usual size overshoots. */
static const float pace = 0.25F;
/* Slopes smaller than this are not worth adding. */
static const float least_slope = 0.004F;

typedef struct {
    uint16_t mover, waiter; /* codes */
    uint8_t pair;
} look_point;

typedef struct {
    look_point neighbours[DIRECTIONS][LOOK_NEIGHBOURS];
    look_point own;
    uint8_t pairs[DIRECTIONS];
    float policy; /* the first, in nats below the likeliest move's */
} look_move;

typedef struct {
    size_t first; /* in `moves`, which holds only the shortlist */
    int count;
    int best;          /* its place in the shortlist, or -1 */
    float best_policy; /* if it is not there */
    float rest;        /* the summed shares of the moves that are not there */
    model_id model;
    int16_t hidden[LANES];
} look_lesson;

static look_point point_at(const position *pos, int cell, int direction)
{
    const gmk_color mover = position_to_move(pos);
    return (look_point){(uint16_t)position_code(pos, mover, cell),
                        (uint16_t)position_code(pos, color_other(mover), cell),
                        (uint8_t)model_shape_pair(&pos->points[cell], mover, direction)};
}

static void add_move(look_set *set, const position *pos, int cell, float policy)
{
    look_move move = {.own = point_at(pos, cell, 0), .policy = policy};
    for (int d = 0; d < DIRECTIONS; d++) {
        move.pairs[d] = point_at(pos, cell, d).pair;
        for (int i = 0; i < LOOK_NEIGHBOURS; i++)
            move.neighbours[d][i] = point_at(pos, cell + model_neighbour(d, i), d);
    }
    buffer_add(&set->moves, &move, sizeof move);
}

static void add_lesson(look_set *set, evaluator *e, const position *pos, int best_cell)
{
    int16_t cells[BOARD_MAX_POINTS];
    int32_t policies[BOARD_MAX_POINTS + KERNEL_BATCH];
    const int count = picker_candidates(pos, cells);
    const int most = evaluator_policy(e, pos, cells, count, policies);
    int best = 0;
    while (best < count && cells[best] != best_cell)
        best++;
    if (best == count)
        return;
    look_lesson lesson = {.first = set->moves.length / sizeof(look_move),
                          .best = -1,
                          .best_policy = (float)(policies[best] - most) / MODEL_POLICY_UNIT,
                          .model = model_id_for(pos->plain.rule, position_to_move(pos))};
    memcpy(lesson.hidden, evaluator_hidden(e, pos), sizeof lesson.hidden);
    for (int i = 0; i < count; i++) {
        const float policy = (float)(policies[i] - most) / MODEL_POLICY_UNIT;
        if (policies[i] >= most - LOOK_MARGIN) {
            lesson.best = i == best ? lesson.count : lesson.best;
            add_move(set, pos, cells[i], policy);
            lesson.count++;
        } else {
            lesson.rest += expf(policy);
        }
    }
    buffer_add(&set->lessons, &lesson, sizeof lesson);
}

bool look_add_game(look_set *set, const model models[MODELS], const training_game *game)
{
    board b;
    board_init(&b, game->size, game->rule);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    for (const training_move *move = game->moves; move < game->moves + game->length; move++) {
        if (move->searched && move->score > -SCORE_DECIDED && !samples_is_forced(&pos)) {
            evaluator e;
            evaluator_init_with(&e, kernel_best(), &pos, models);
            add_lesson(set, &e, &pos, cell_of_point(move->best));
        }
        position_undo undo;
        position_make(&pos, cell_of_point(move->played), &undo);
    }
    return !set->lessons.failed && !set->moves.failed;
}

size_t look_count(const look_set *set)
{
    return set->lessons.length / sizeof(look_lesson);
}

void look_free(look_set *set)
{
    buffer_free(&set->lessons);
    buffer_free(&set->moves);
}

/* One lesson on its way through the second look. */
typedef struct {
    rows *rows;
    model_id model;
} pass;

/* A move's sums, before they are clipped. */
typedef struct {
    row lines[DIRECTIONS], whole;
} move_sums;

static inline const float *weights(pass p, int index)
{
    return rows_weights(p.rows, p.model, index);
}

static inline float *slopes(pass p, int index)
{
    return p.rows->slopes[p.model][index].lane;
}

static inline float clip(float signal)
{
    return fminf(fmaxf(signal, 0), most_signal);
}

/* The slope before a clip, from the slope after it. */
static inline row through_clip(const row *sum, const row *slope)
{
    row passed;
    for (int i = 0; i < LANES; i++)
        passed.lane[i] = sum->lane[i] > 0 && sum->lane[i] < most_signal ? slope->lane[i] : 0;
    return passed;
}

/* The vectors of a point's codes, and the row `index`. */
static inline row with_codes(pass p, look_point point, int index)
{
    const float *mover = weights(p, ROW_LOOK_VECTORS + point.mover);
    const float *waiter = weights(p, ROW_LOOK_VECTORS + CODES + point.waiter);
    const float *more = weights(p, index);
    row sum;
    for (int i = 0; i < LANES; i++)
        sum.lane[i] = mover[i] + waiter[i] + more[i];
    return sum;
}

static inline void teach_codes(pass p, look_point point, int index, const row *slope)
{
    row_add(slopes(p, ROW_LOOK_VECTORS + point.mover), slope->lane, 1);
    row_add(slopes(p, ROW_LOOK_VECTORS + CODES + point.waiter), slope->lane, 1);
    row_add(slopes(p, index), slope->lane, 1);
}

static inline int neighbour_row(const look_move *move, int direction, int number)
{
    return ROW_LOOK_NEIGHBOURS + number / 2 * SHAPE_PAIRS +
           move->neighbours[direction][number].pair;
}

static inline int line_row(const look_move *move, int direction)
{
    return ROW_LOOK_LINES + direction / 2 * SHAPE_PAIRS + move->pairs[direction];
}

static float judge_move(pass p, const look_move *move, const row *interests, move_sums *sums)
{
    sums->whole = with_codes(p, move->own, ROW_LOOK_BIAS);
    for (int d = 0; d < DIRECTIONS; d++) {
        row line;
        memcpy(&line, weights(p, line_row(move, d)), sizeof line);
        for (int n = 0; n < LOOK_NEIGHBOURS; n++) {
            const row sent = with_codes(p, move->neighbours[d][n], neighbour_row(move, d, n));
            for (int i = 0; i < LANES; i++)
                line.lane[i] += fmaxf(sent.lane[i], 0);
        }
        for (int i = 0; i < LANES; i++)
            sums->whole.lane[i] += clip(line.lane[i]);
        sums->lines[d] = line;
    }
    float policy = move->policy;
    for (int i = 0; i < LANES; i++)
        policy += clip(sums->whole.lane[i]) * interests->lane[i];
    return policy;
}

static void teach_move(pass p, const look_move *move, const move_sums *sums, const row *slope)
{
    const row whole = through_clip(&sums->whole, slope);
    teach_codes(p, move->own, ROW_LOOK_BIAS, &whole);
    for (int d = 0; d < DIRECTIONS; d++) {
        const row line = through_clip(&sums->lines[d], &whole);
        row_add(slopes(p, line_row(move, d)), line.lane, 1);
        for (int n = 0; n < LOOK_NEIGHBOURS; n++) {
            const int index = neighbour_row(move, d, n);
            const row sent = with_codes(p, move->neighbours[d][n], index);
            const row passed = through_clip(&sent, &line);
            teach_codes(p, move->neighbours[d][n], index, &passed);
        }
    }
}

static float hidden_signal(const look_lesson *lesson, int lane)
{
    return (float)lesson->hidden[lane] / (1 << SIGNAL_BITS);
}

static void run(rows *r, const look_set *set, size_t index, bool learning, fit_loss *loss)
{
    const look_lesson *lesson = (const look_lesson *)(const void *)set->lessons.data + index;
    const look_move *moves = (const look_move *)(const void *)set->moves.data + lesson->first;
    const pass p = {r, lesson->model};
    row interests, interest_slope = {{0}};
    memcpy(&interests, weights(p, ROW_LOOK_INTEREST_BIAS), sizeof interests);
    for (int i = 0; i < LANES; i++)
        row_add(interests.lane, weights(p, ROW_LOOK_INTERESTS + i), hidden_signal(lesson, i));

    move_sums sums[BOARD_MAX_POINTS];
    float shares[BOARD_MAX_POINTS], total = lesson->rest, most = 0;
    for (int m = 0; m < lesson->count; m++) {
        shares[m] = expf(fminf(fmaxf(judge_move(p, &moves[m], &interests, &sums[m]), -30), 30));
        total += shares[m];
        most = fmaxf(most, shares[m]);
    }
    loss->policy +=
        logf(total) - (lesson->best < 0 ? lesson->best_policy : logf(shares[lesson->best]));
    loss->top_move += lesson->best >= 0 && shares[lesson->best] >= most;
    if (!learning)
        return;

    for (int m = 0; m < lesson->count; m++) {
        const float slope = shares[m] / total - (float)(m == lesson->best);
        if (fabsf(slope) < least_slope)
            continue;
        row move_slope;
        for (int i = 0; i < LANES; i++) {
            interest_slope.lane[i] += slope * clip(sums[m].whole.lane[i]);
            move_slope.lane[i] = slope * interests.lane[i];
        }
        teach_move(p, &moves[m], &sums[m], &move_slope);
    }
    row_add(slopes(p, ROW_LOOK_INTEREST_BIAS), interest_slope.lane, 1);
    for (int i = 0; i < LANES; i++)
        row_add(slopes(p, ROW_LOOK_INTERESTS + i), interest_slope.lane, hidden_signal(lesson, i));
}

static fit_loss mean_loss(fit_loss sum, const look_set *set)
{
    const double count = fmax((double)look_count(set), 1);
    return (fit_loss){0, sum.policy / count, sum.top_move / count};
}

fit_loss look_epoch(rows *r, const look_set *set, int epoch, int epochs)
{
    const uint64_t count = look_count(set);
    fit_loss sum = {0};
    for (uint64_t done = 1, at = rng_mix((uint64_t)epoch) % count; done <= count; done++) {
        run(r, set, at, true, &sum);
        fit_advance(r, pace, done, count, epoch, epochs);
        at = fit_next(at, count, epoch);
    }
    return mean_loss(sum, set);
}

fit_loss look_measure(rows *r, const look_set *set)
{
    fit_loss sum = {0};
    for (size_t i = 0; i < look_count(set); i++)
        run(r, set, i, false, &sum);
    return mean_loss(sum, set);
}
