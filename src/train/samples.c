#include "train/samples.h"

#include <stdlib.h>

#include "engine/engine.h"
#include "engine/search/picker.h"

/* A position's target is the next one's for this share, and its own score for the rest. */
static const double carry = 0.6;

int samples_nearness(int difference)
{
    const int rows = (difference + CELLS + GRID / 2) / GRID - GRID;
    const int a = min_int(abs(rows), SAMPLE_DISTANCES - 1);
    const int b = min_int(abs(difference - rows * GRID), SAMPLE_DISTANCES - 1);
    return min_int(a, b) * SAMPLE_DISTANCES + max_int(a, b);
}

static sample_point point_at(const position *pos, int cell)
{
    const gmk_color mover = position_to_move(pos);
    return (sample_point){.code = {(uint16_t)position_code(pos, mover, cell),
                                   (uint16_t)position_code(pos, color_other(mover), cell)}};
}

static int add_board(sample_set *set, const position *pos)
{
    enum { SLOTS = 1024 };
    sample_point points[BOARD_MAX_POINTS];
    int16_t slots[SLOTS] = {0}; /* a hash table of places in `points`, from 1 */
    int16_t count = 0;
    for (int i = 0; i < pos->plain.size * pos->plain.size; i++) {
        const sample_point point = point_at(pos, cell_of_point(board_point(&pos->plain, i)));
        int slot = (point.code[0] * 37 + point.code[1] * 11) % SLOTS;
        while (slots[slot] && (points[slots[slot] - 1].code[0] != point.code[0] ||
                               points[slots[slot] - 1].code[1] != point.code[1]))
            slot = (slot + 1) % SLOTS;
        if (!slots[slot]) {
            points[count] = point;
            slots[slot] = ++count;
        }
        points[slots[slot] - 1].times++;
    }
    buffer_add(&set->points, points, (size_t)count * sizeof *points);
    return count;
}

static void add_move(sample_set *set, const position *pos, int cell)
{
    sample_point point = point_at(pos, cell);
    for (int i = 0; i < RECENT_MOVES; i++)
        point.nearness[i] = (uint8_t)samples_nearness(cell - pos->totals.recent[i]);
    buffer_add(&set->points, &point, sizeof point);
}

static int add_moves(sample_set *set, const position *pos, int best)
{
    int16_t cells[BOARD_MAX_POINTS];
    int moves = 1;
    add_move(set, pos, best);
    for (int i = picker_candidates(pos, cells); i-- > 0;) {
        if (cells[i] != best) {
            add_move(set, pos, cells[i]);
            moves++;
        }
    }
    return moves;
}

bool samples_is_forced(const position *pos)
{
    int cell;
    return position_count(pos, color_other(position_to_move(pos)), THREAT_FIVE) ||
           moves_quick_win(pos, &cell);
}

static void find_targets(const training_game *game, float *targets)
{
    double for_black = game->black_halves / 2.0;
    position pos;
    board b;
    board_init(&b, game->size, game->rule);
    position_init(&pos, &b, GMK_BLACK);
    bool blocks[BOARD_MAX_POINTS];
    for (int i = 0; i < game->length; i++) {
        position_undo undo;
        blocks[i] = position_count(&pos, color_other(position_to_move(&pos)), THREAT_FIVE);
        position_make(&pos, cell_of_point(game->moves[i].played), &undo);
    }
    for (int i = game->length; i-- > 0;) {
        const training_move *move = &game->moves[i];
        const double own = engine_win_chance(i % 2 ? -move->score : move->score);
        /* What follows a random move says nothing, and a forced block was not really searched. */
        if (!point_equal(move->played, move->best) || score_is_decided(move->score))
            for_black = own;
        else if (move->searched && !blocks[i])
            for_black = carry * for_black + (1 - carry) * own;
        targets[i] = (float)(i % 2 ? 1 - for_black : for_black);
    }
}

bool samples_add_game(sample_set *set, const training_game *game)
{
    float targets[BOARD_MAX_POINTS];
    find_targets(game, targets);
    board b;
    board_init(&b, game->size, game->rule);
    position pos;
    position_init(&pos, &b, GMK_BLACK);
    for (int i = 0; i < game->length; i++) {
        const training_move *move = &game->moves[i];
        if (move->searched && !samples_is_forced(&pos)) {
            const gmk_color mover = position_to_move(&pos);
            sample lesson = {.first = set->points.length / sizeof(sample_point),
                             .target = targets[i],
                             .model = model_id_for(game->rule, mover)};
            lesson.points = (uint16_t)add_board(set, &pos);
            for (int j = 0; j < ROLES * COUNTED_THREATS; j++)
                lesson.counts[j] = (uint8_t)min_int(
                    pos.totals.counts[j < COUNTED_THREATS ? mover : color_other(mover)]
                                     [j % COUNTED_THREATS],
                    MODEL_MOST_COUNTED);
            if (move->score > -SCORE_DECIDED)
                lesson.moves = (uint16_t)add_moves(set, &pos, cell_of_point(move->best));
            buffer_add(&set->samples, &lesson, sizeof lesson);
        }
        position_undo undo;
        position_make(&pos, cell_of_point(move->played), &undo);
    }
    return !set->samples.failed && !set->points.failed;
}

void samples_free(sample_set *set)
{
    buffer_free(&set->samples);
    buffer_free(&set->points);
}
